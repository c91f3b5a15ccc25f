"""Text being typed."""

from pygame import Surface

from sprites.controls.label import Align, fitted, stamp
from sprites.controls.plate import GILDED, rounded
from sprites.drawing.palette import CREAM, GOLD, INK
from sprites.drawing.pictures import Box, picture

_SIZE = 34


@picture
def text_field(box: Box, text: str, composing: str, selected: bool) -> Surface:
    """`composing` is underlined, as an input method's unfinished text usually is."""
    surface, middle = rounded(box, GILDED), box.height / 2
    inner = box.resized(box.width - box.px(40), box.height)
    draft = fitted(inner.resized(inner.width * 0.6, box.height), composing, _SIZE, GOLD)
    marked = selected and not composing
    kept = "" if selected and composing else text
    room = inner.resized(inner.width - draft.width, box.height)
    typed = fitted(room, kept, _SIZE, INK if marked else CREAM)
    left = (box.width - typed.width - draft.width) / 2
    if marked:
        surface.fill(GOLD, typed.get_rect(midleft=(left, middle)).inflate(box.px(8), 0))
    stamp(surface, typed, left, middle, Align.LEFT)
    stamp(surface, draft, left + typed.width, middle, Align.LEFT)
    if composing:
        surface.fill(GOLD, (left + typed.width, middle + box.px(19), draft.width, box.px(2)))
    if not marked:
        caret = left + typed.width + draft.width + box.px(2)
        surface.fill(GOLD, (caret, middle - box.px(17), box.px(2), box.px(34)))
    return surface
