"""The flourishes that go with events: flying chips, a shuffle, banners and bursts."""

from pygame import FRect

from game.locales.phrases import chip_units
from game.window.table.piece_sprites import TOSS_SECONDS
from game.window.table.stage import Stage
from sprites.cards.card import Deck, card
from sprites.controls.plate import ACTIVE, LOST, note, tag
from sprites.drawing.canvas import Picture, Point
from sprites.drawing.palette import GOLD, Colour
from sprites.drawing.tween import Span, ease_out
from sprites.effects import Banner, Burst, Flight, ribbon
from sprites.fanfare import Beams, Marquee
from sprites.table.side_spots import free_button
from sprites.table.table_props import chip, pile

SMALL_PILE = (56, 34)
BANNER_SIZE = (480, 70)
_RIFFLE_CARDS = 12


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


def toss_chip(stage: Stage, value: int, origin: Point, target: Point, delay: float = 0) -> None:
    span = Span(stage.now + delay, TOSS_SECONDS)
    face = chip(value, chip_units(stage.words))
    stage.effects.append(Flight(face, (44, 44), (origin, target), span, arc=46, fades=True))


def add_stake(stage: Stage, spot: FRect, amount: int) -> None:
    path = (spot.centerx, spot.centery + 110), spot.center
    span = Span(stage.now, TOSS_SECONDS)
    chips = pile(amount, chip_units(stage.words))
    stage.effects.append(Flight(chips, spot.size, path, span, fades=True, easing=ease_out))


def pass_free_button(stage: Stage, spot: FRect, *, back: bool = False) -> None:
    """From the dealer's rack to a hand that the house stakes, or `back`."""
    rack, button = stage.layout.frame.rack.center, free_button(stage.words("hand.free"))
    path = (spot.center, rack) if back else (rack, spot.center)
    span = Span(stage.now, 0.4 if back else TOSS_SECONDS)
    stage.effects.append(Flight(button, (50, 50), path, span, arc=30, fades=True))


def settle_chips(stage: Stage, seat: int, spot: FRect, returned: int, net: int) -> None:
    """What was lost goes to the dealer; what was won comes over, and then all of it goes home."""
    now, rack, home = stage.now, stage.layout.frame.rack.center, purse(stage, seat)

    def send(amount: int, path: tuple[Point, Point], span: Span, waits: float = 0) -> None:
        if amount > 0:
            fades = path[1] in (rack, home)
            chips = pile(amount, chip_units(stage.words))
            stage.effects.append(Flight(chips, spot.size, path, span, fades=fades, waits=waits))

    beside = spot.centerx - spot.width * 0.8, spot.centery
    send(-net, (spot.center, rack), Span(now + 0.1, 0.4), waits=0.1)
    send(net, (rack, beside), Span(now, 0.26))
    send(net, (beside, home), Span(now + 0.34, 0.28), waits=0.08)
    send(min(returned, returned - net), (spot.center, home), Span(now + 0.34, 0.28), waits=0.34)


def from_shoe(stage: Stage, drawing: Picture, spot: FRect) -> None:
    path, span = (stage.shoe_mouth, spot.center), Span(stage.now, 0.27)
    stage.effects.append(Flight(drawing, spot.size, path, span, easing=ease_out))


def shuffle(stage: Stage, deck: Deck) -> None:
    """Two piles are riffled in the middle of the table, and go back to the shoe."""
    frame, now, size = stage.layout.frame, stage.now, (100, 100)
    x, y = frame.dealer.center
    if any(isinstance(effect, Banner) for effect in stage.effects):
        # A boss may be standing there.
        y = frame.banner.bottom + 140
    back = card(None, deck)
    for side in (-1, 1):
        path = frame.tray.center, (x + side * 100, y)
        stage.effects.append(Flight(back, size, path, Span(now, 0.16), easing=ease_out))
    for number in range(_RIFFLE_CARDS):
        side, start = 1 if number % 2 else -1, 0.16 + number * 0.03
        middle = x, y - number * 1.2
        tilted = card(None, deck, angle=side * 12)
        riffle = Span(now + start, 0.12)
        path = (x + side * 100, y - number * 0.6), middle
        stage.effects.append(Flight(tilted, size, path, riffle, arc=16, waits=start - 0.16))
        home = Span(now + 0.66 + number * 0.004, 0.17)
        waits = home.start - riffle.end
        stage.effects.append(
            Flight(back, size, (middle, stage.shoe_mouth), home, waits=waits, fades=True)
        )


def clear_banners(stage: Stage) -> None:
    """With a win's marquee, which would hide the next cards."""
    stage.effects = [e for e in stage.effects if not isinstance(e, Banner | Marquee | Beams)]


def banner(
    stage: Stage, words: str, colour: Colour = GOLD, seconds: float = 1.3, at: FRect | None = None
) -> None:
    """A marquee that is in its way is cut short, but only once it can have been read."""
    stage.effects = [effect for effect in stage.effects if not isinstance(effect, Banner)]
    usual = FRect((0, 0), BANNER_SIZE).move_to(center=stage.layout.frame.banner.center)
    rect, start = at or usual, stage.now
    for effect in stage.effects:
        if isinstance(effect, Marquee) and effect.rect.inflate(0, -16).colliderect(rect):
            start = effect.cut_short(stage.now)
    stage.effects.append(
        Banner(ribbon(words, colour), rect, Span(start, seconds), still=stage.calm)
    )


def speak(stage: Stage, seat: int, words: str) -> None:
    """A move that nobody at the keys made, rising from its seat."""
    place = stage.layout.seats[seat]
    x, y = (place.plate or place.area).center
    path, span = ((x, y), (x, y - 16)), Span(stage.now, 0.7)
    stage.effects = [e for e in stage.effects if not (isinstance(e, Flight) and e.path == path)]
    stage.effects.append(
        Flight(tag(words, ACTIVE), (170, 30), path, span, fades=True, easing=ease_out)
    )


def entrance(stage: Stage, words: str) -> None:
    """Sparks for a boss who takes the dealer's place, and their twist."""
    frame, span = stage.layout.frame, Span(stage.now, 2.6)
    burst(stage, frame.figure.center, 40)
    line = FRect(340, frame.dealer.top + 40, 600, 44)
    if words:
        stage.effects.append(Banner(note(words, 26, LOST), line, span, still=stage.calm))


def burst(stage: Stage, origin: Point, count: int, *, coins: bool = False) -> None:
    if not stage.calm:
        stage.effects.append(Burst(origin, count, stage.now, stage.chance, coins=coins))


def chase(stage: Stage, seconds: float) -> None:
    if not stage.calm:
        stage.chasing = Span(stage.now, seconds)
