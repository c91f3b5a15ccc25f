"""The flourishes that go with events: a shuffle, banners and bursts."""

from pygame import FRect

from game.window.kit.controls import Item
from game.window.table.stage import Stage
from sprites.cards.card import Deck, card
from sprites.controls.plate import ACTIVE, LOST, note, tag
from sprites.drawing.canvas import Point
from sprites.drawing.palette import GOLD, Colour
from sprites.drawing.pictures import Picture
from sprites.drawing.tween import Span, ease_out
from sprites.effects import Banner, Burst, Flight, Pulse, ribbon
from sprites.fanfare import Beams, Marquee

BANNER_SIZE = (480, 62)
_PRINT_MIDDLE = 9  # of both lines, below the first
_RIFFLE_CARDS = 12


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
    rect, start = at or _banner_spot(stage), stage.now
    for effect in stage.effects:
        if isinstance(effect, Marquee) and effect.rect.inflate(0, -16).colliderect(rect):
            start = effect.cut_short(stage.now)
    stage.effects.append(
        Banner(ribbon(words, colour), rect, Span(start, seconds), still=stage.calm)
    )


def _banner_spot(stage: Stage) -> FRect:
    """Over the whole of the felt's print, and clear of the name of the seat in play."""
    frame, name = stage.layout.frame, stage.layout.seats[stage.tableau.focus].name
    spot = FRect((0, 0), BANNER_SIZE).move_to(center=frame.banner.center)
    if not stage.tableau.own:
        spot.centery = frame.ribbon_y + _PRINT_MIDDLE
    return spot.move_to(bottom=min(spot.bottom, name.top)) if name else spot


def speak(stage: Stage, seat: int, words: str) -> None:
    """A move that nobody at the keys made, rising over its seat's cards."""
    place = stage.layout.seats[seat]
    x, y = place.area.center
    if place.home and seat != stage.tableau.focus:
        # Clear of the totals, which are below the cards or to their right.
        x, y = place.area.left + place.area.width / 3, place.home.plate.top - 42
    call_out(stage, tag(words, ACTIVE), FRect(0, 0, 126, 30).move_to(center=(x, y)), 0.7)


def call_out(stage: Stage, words: Picture, spot: FRect, seconds: float = 1) -> None:
    """Words that rise from a spot and fade. They replace any that are still there."""
    path = spot.center, spot.move(0, 0 if stage.calm else -16).center
    stage.effects = [e for e in stage.effects if not (isinstance(e, Flight) and e.path == path)]
    span = Span(stage.now, seconds)
    stage.effects.append(Flight(words, spot.size, path, span, fades=True, easing=ease_out))


def pulse(stage: Stage, item: Item, swell: float) -> None:
    if not stage.calm:
        stage.effects.append(Pulse(item.picture, item.rect, stage.now, swell))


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


def shake(stage: Stage, seconds: float) -> None:
    if not stage.calm:
        stage.shaking = Span(stage.now, seconds)


def chase(stage: Stage, seconds: float) -> None:
    if not stage.calm:
        stage.chasing = Span(stage.now, seconds)
