"""Chips on their way between a purse, a bet and the dealer's rack."""

from pygame import FRect

from game.locales.figures import chip_units
from game.window.table.piece_sprites import TOSS_SECONDS
from game.window.table.stage import Stage
from sprites.drawing.canvas import Point
from sprites.drawing.tween import Span, ease_out
from sprites.effects import Flight, UnderWords
from sprites.table.side_spots import free_button
from sprites.table.table_props import chip, pile

SMALL_PILE = (56, 34)


class _Passing(Flight, UnderWords):
    """Chips that slide beneath the tags and panels in their way."""


def stake_spot(stage: Stage, seat: int, hand: int) -> FRect:
    place = stage.layout.seats[seat]
    spot = place.hands[hand] if hand < len(place.hands) else place.bet
    # A small seat has no chips of its own, and those that pass must not hide its result.
    above = spot.cards[0].unionall(spot.cards).move(0, -12) if spot.cards else spot.area
    return spot.chips or FRect((0, 0), SMALL_PILE).move_to(center=above.center)


def insurance_spot(stage: Stage, seat: int) -> FRect:
    return FRect((0, 0), SMALL_PILE).move_to(midbottom=stage.layout.seats[seat].insurance.midtop)


def purse(stage: Stage, seat: int) -> Point:
    """Where the seat's money is written."""
    plate, bar = stage.layout.seats[seat].plate, stage.layout.frame.bar
    return (plate.right - 40, plate.centery) if plate else (bar.right - 90, bar.centery)


def toss(stage: Stage, value: int, origin: Point, target: Point, delay: float = 0) -> None:
    span = Span(stage.now + delay, TOSS_SECONDS)
    face = chip(value, chip_units(stage.words))
    stage.effects.append(_Passing(face, (44, 44), (origin, target), span, arc=46, fades=True))


def add_stake(stage: Stage, seat: int, spot: FRect, amount: int) -> None:
    """From the rail, or for a seat at the side, from its plate."""
    central = seat == stage.tableau.focus
    path = spot.move(0, 110).center if central else purse(stage, seat), spot.center
    span = Span(stage.now, TOSS_SECONDS)
    stack = pile(amount, chip_units(stage.words))
    stage.effects.append(_Passing(stack, spot.size, path, span, fades=True, easing=ease_out))


def pass_free_button(stage: Stage, spot: FRect, *, back: bool = False) -> None:
    """From the dealer's rack to a hand that the house stakes, or `back`."""
    rack, button = stage.layout.frame.rack.center, free_button(stage.words("hand.free"))
    path = (spot.center, rack) if back else (rack, spot.center)
    span = Span(stage.now, 0.4 if back else TOSS_SECONDS)
    stage.effects.append(_Passing(button, (50, 50), path, span, arc=30, fades=True))


def settle(stage: Stage, seat: int, spot: FRect, returned: int, net: int) -> None:
    """What was lost goes to the dealer; what was won comes over, and then all of it goes home."""
    now, rack, home = stage.now, stage.layout.frame.rack.center, purse(stage, seat)

    def send(amount: int, path: tuple[Point, Point], span: Span, waits: float = 0) -> None:
        if amount > 0:
            fades = path[1] in (rack, home)
            stack = pile(amount, chip_units(stage.words))
            stage.effects.append(_Passing(stack, spot.size, path, span, fades=fades, waits=waits))

    beside = spot.centerx - spot.width * 0.8, spot.centery
    send(-net, (spot.center, rack), Span(now + 0.1, 0.4), waits=0.1)
    send(net, (rack, beside), Span(now, 0.26))
    send(net, (beside, home), Span(now + 0.34, 0.28), waits=0.08)
    send(min(returned, returned - net), (spot.center, home), Span(now + 0.34, 0.28), waits=0.34)
