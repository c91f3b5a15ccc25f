"""The discard tray seen from the side, to scale, so that the decks in it can be judged."""

from pygame import Surface

from sprites.controls.label import Align, fitted, stamp
from sprites.drawing import svg
from sprites.drawing.ornament import GILT, edged, fill, line, polygon
from sprites.drawing.ornament import box as outline
from sprites.drawing.palette import CREAM, GOLD, LILAC
from sprites.drawing.pictures import Box, picture

# In millimetres. A card is 0.3 thick.
_CARD_LENGTH, _DECK_HEIGHT, _CARDS = 88.0, 15.6, 52
_WALL, _FOOT, _HEADROOM, _TOP_FACE = 4.0, 7.0, 7.0, 1.2
_RULER, _SAMPLE_GAP = 22.0, 16.0
_PAPERS = ("#f4ead2", "#e2d4b2", "#efe3c6", "#d6c6a0", "#f8f0dc")


@picture
def discard_tray(
    box: Box, decks: float, shoe: float, marks: int = 0, sample: str = "", full: str = ""
) -> Surface:
    """`decks` lie in a tray whose gilt line, named `full`, is as high as the whole `shoe`.

    With `marks` to a deck, a ruler measures the gap below that line.
    With a `sample`, one deck of that name lies beside it.
    """
    tall = _FOOT + shoe * _DECK_HEIGHT + _HEADROOM
    tray = _CARD_LENGTH + 2 * _WALL + 4
    wide = tray + (_RULER + _SAMPLE_GAP + _CARD_LENGTH if sample else 0)
    scale = min(box.width / wide, box.height / tall)
    floor, left = tall - _FOOT, (_RULER if sample else 0) + _WALL + 2
    brim = floor - shoe * _DECK_HEIGHT
    body = fill(outline(left - _WALL, 2, _CARD_LENGTH + 2 * _WALL, floor - 2, 2), "#9fb4ff", 0.13)
    body += _stack(left, floor, decks)
    for x in (left - _WALL, left + _CARD_LENGTH + 0.8):
        wall = outline(x, 2, _WALL - 0.8, floor - 2, 1.2)
        body += fill(wall, "#cfe0ff", 0.3) + line(wall, "#e8f0ff", 0.4, 0.7)
    body += line(f"M{left - _WALL} {brim}h{_CARD_LENGTH + 2 * _WALL}", GILT, 0.7)
    body += edged(
        outline(left - _WALL - 1.5, floor, tray - 1, _FOOT - 1, 1.5), "#5a1842", GILT, 0.7
    )
    steps = range(int(shoe * marks) + 1) if marks else range(0)
    for step in steps:
        y, whole = brim + step * _DECK_HEIGHT / marks, step % marks == 0
        body += line(f"M{left - _WALL - 1} {y}h{-6 if whole else -3}", GILT, 0.6)
        body += line(f"M{left} {y}h{_CARD_LENGTH}", "#a81838", 0.5, 0.8) if whole and step else ""
    beside = wide - _CARD_LENGTH - 1
    body += _stack(beside, tall - 1, 1) if sample else ""
    size = round(wide * scale), round(tall * scale)
    surface = svg.render(svg.document(body, wide, tall), size)
    room = box.resized(_CARD_LENGTH * scale, box.height)
    for step in steps[:: marks or 1]:
        y = (brim + step * _DECK_HEIGHT / marks) * scale
        number = fitted(room, str(step // marks), 18, GOLD)
        stamp(surface, number, (left - _WALL - 9) * scale, y, Align.RIGHT)
    if sample:
        y = (tall - _DECK_HEIGHT - _TOP_FACE - 1) * scale - box.px(14)
        stamp(surface, fitted(room, sample, 20, CREAM), (beside + _CARD_LENGTH / 2) * scale, y)
        x = (left + _CARD_LENGTH + _WALL + 3) * scale
        stamp(surface, fitted(room, full, 20, LILAC), x, brim * scale, Align.LEFT)
    return surface


def _stack(left: float, floor: float, decks: float) -> str:
    """Cards never lie quite square, and their edges differ a little in shade."""
    cards, thick, body = round(decks * _CARDS), _DECK_HEIGHT / _CARDS, ""
    for low in range(0, cards, 2):
        shift, high = (low * low // 4 * 7 % 5 - 2) * 0.22, min(cards, low + 2)
        edge = outline(left + shift, floor - high * thick, _CARD_LENGTH, (high - low + 1) * thick)
        body = fill(edge, _PAPERS[low * low // 4 * 3 % 7 % len(_PAPERS)]) + body
    top, right = floor - cards * thick, left + _CARD_LENGTH
    back = [(left, top), (left + 3, top - _TOP_FACE), (right - 3, top - _TOP_FACE), (right, top)]
    return body + edged(polygon(back), "#7a1430", GILT, 0.3) if cards else ""
