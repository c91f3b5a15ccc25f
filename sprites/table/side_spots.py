"""The side bets' spots on the felt, their emblems, and the button that is the house's stake."""

from pygame import Surface

from sprites.controls.button import State
from sprites.controls.keycap import Prompt, keycap
from sprites.controls.label import Align, fitted, squeezed, stamp
from sprites.controls.plate import Tone, rounded
from sprites.drawing import svg
from sprites.drawing.canvas import Point
from sprites.drawing.fonts import Face
from sprites.drawing.lettering import inked
from sprites.drawing.ornament import (
    BRASS,
    GILT,
    PAPER,
    disc,
    edged,
    fill,
    line,
    lozenge,
    moved,
    polygon,
    star,
    suit_mark,
)
from sprites.drawing.ornament import box as outline
from sprites.drawing.palette import CREAM, GOLD, INK, to_hex
from sprites.drawing.pictures import Box, Picture, picture
from sprites.table.arc_print import PRINT_COLOUR

_RED, _BLACK, _JADE = "#d92b4b", to_hex(INK), "#0b6b52"
_LEAST_LETTERED = 30  # stage units across a button


def _card(suit: str, x: float, y: float, turn: float) -> str:
    mark = moved(suit_mark(suit, _RED if suit in ("H", "D") else _BLACK), 0, 0, 0.13)
    return moved(edged(outline(-10, -14, 20, 28, 2.5), PAPER, _BLACK, 1.2) + mark, x, y, 1, turn)


def _emblem(bet: str) -> str:
    """In a square of 44 about the origin."""
    if bet == "pairs":
        return _card("D", -9, 0, -9) + _card("D", 9, 0, 9)
    if bet == "poker":
        fanned = ((-8, 2, -22), (0, -1, 0), (8, 2, 22))
        return "".join(_card("S", *place) for place in fanned)
    crown = [(-11, -8), (-14, -19), (-6, -14), (0, -21), (6, -14), (14, -19), (11, -8)]
    heart = moved(suit_mark("H", _RED, PAPER, 6), 0, 7, 0.28)
    return edged(polygon(crown), to_hex(GOLD), _BLACK, 1) + heart


@picture
def emblem(box: Box, bet: str) -> Surface:
    return svg.render(svg.document(_emblem(bet), 44, 44, -22, -22), (box.height, box.height))


@picture
def ring(box: Box, bet: str, empty: bool) -> Surface:
    """Where a side bet's chips go. While it is `empty` its emblem shows."""
    x, y, unit = box.width / 2, box.height / 2, box.scale
    oval = disc(x, y, x - 4 * unit, (y - 2 * unit) / (x - 4 * unit))
    gems = "".join(lozenge(end, y, 3.5 * unit, 5 * unit) for end in (4 * unit, 2 * x - 4 * unit))
    body = fill(oval, "#000010", 0.26) + line(oval, GILT, 1.5 * unit, 0.8) + fill(gems, GILT)
    return svg.render(body + (moved(_emblem(bet), x, y, y / 27) if empty else ""), box.size)


@picture
def printed(box: Box, words: str) -> Surface:
    """A line in the felt's own ink."""
    return squeezed(box, words, box.height / box.scale * 0.84, PRINT_COLOUR)


@picture
def printed_table(box: Box, title: str, rows: tuple[tuple[str, str], ...]) -> Surface:
    """A pay table in the felt's own ink."""
    unit, margin = box.scale, box.px(12)
    frame = outline(unit, unit, box.width - 2 * unit, box.height - 2 * unit, 10 * unit)
    step = (box.height - box.px(38)) / len(rows)
    rule = line(f"M{margin} {box.px(31)}H{box.width - margin}", GILT, unit, 0.6)
    surface = svg.render(
        fill(frame, "#04060f", 0.3) + line(frame, GILT, unit, 0.7) + rule, box.size
    )
    room = box.resized(box.width - 2 * margin, step)
    stamp(surface, fitted(room, title, 17, GOLD), box.width / 2, box.px(17))
    for number, (name, pays) in enumerate(rows):
        y, figure = box.px(34) + step * (number + 0.5), fitted(room, pays, 16, GOLD)
        words = squeezed(room.resized(room.width - figure.width - margin, step), name, 15, CREAM)
        stamp(surface, words, margin, y, Align.LEFT)
        stamp(surface, figure, box.width - margin, y, Align.RIGHT)
    return surface


@picture
def aim(box: Box, state: State, prompt: Prompt, chosen: bool, key_at: Point) -> Surface:
    """The key of a spot that takes chips, and a frame while it is `chosen` or pointed at."""
    surface, edge = box.blank(), box.scale * (2.5 if chosen else 1.5)
    if chosen or state in (State.LIT, State.PRESSED):
        frame = outline(edge / 2, edge / 2, box.width - edge, box.height - edge, 9 * box.scale)
        ink = to_hex(GOLD if chosen else CREAM)
        surface = svg.render(fill(frame, ink, 0.1) + line(frame, ink, edge), box.size)
    if prompt.text:
        cap = keycap(box, prompt, box.px(21), state == State.DISABLED)
        stamp(surface, cap, box.px(key_at[0]), box.px(key_at[1]), Align.LEFT)
    return surface


@picture
def free_button(box: Box, word: str, count: int = 1) -> Surface:
    """Brass, and toothed unlike any chip. There is one for each stake that the house put up."""
    side = min(box.size)
    coin = (
        edged(star(0, 0, 19, 16.6, 18), "url(#brass)", "#5a3a0c", 0.8)
        + fill(disc(0, 0, 14.6), _JADE)
        + line(disc(0, 0, 13.2), GILT, 0.6)
    )
    lettered = bool(word) and side >= _LEAST_LETTERED * box.scale
    mark = "" if lettered else fill(star(0, 0, 11, 4.6, 5), PAPER)
    face = svg.render(svg.document(BRASS + coin + mark, 40, 40, -20, -20), (side, side))
    if lettered:
        font = Face.BOLD if word.isascii() else Face.JAPANESE
        letters = inked(word, round(side * 0.32), PAPER, round(side * 0.58), font)
        stamp(face, letters, side / 2, side / 2)
    step = round(side * 0.16)
    surface = box.resized(side, side + step * (count - 1)).blank()
    for level in reversed(range(count)):
        surface.blit(face, (0, step * level))
    return surface


@picture
def badge(box: Box, words: str, tone: Tone, sign: Picture) -> Surface:
    """A tag with a small picture before its words."""
    surface, side = rounded(box, tone, 7), box.height - box.px(3)
    stamp(surface, sign.render(box.resized(side, side)), box.px(3), box.height / 2, Align.LEFT)
    room = box.resized(box.width - side - box.px(7), box.height)
    image = squeezed(room, words, box.height / box.scale * 0.74, tone.ink)
    stamp(surface, image, side + box.px(4) + room.width / 2, box.height / 2)
    return surface
