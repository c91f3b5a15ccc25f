"""A line of the dealer's."""

from pygame import Surface

from sprites.controls.label import write_lines
from sprites.drawing import svg, text
from sprites.drawing.fonts import Face
from sprites.drawing.palette import CREAM, GOLD, INK, to_hex
from sprites.drawing.pictures import Box, picture

_TAIL, _MARGIN, _CORNER, _SIZE = 14, 12, 12, 19


@picture
def bubble(box: Box, words: str) -> Surface:
    """It hugs the words, and keeps to the lower left, where its tail points at the speaker."""
    tail, margin, corner, edge = box.px(_TAIL), box.px(_MARGIN), box.px(_CORNER), box.px(2)
    room = box.width - tail - 2 * margin, box.height - 4 * edge
    fit = text.fit_paragraph(words, Face.BODY, _SIZE * box.scale, *room)
    widest = max(text.width_of(line, Face.BODY, fit.pixels) for line in fit.lines)
    height = box.height if fit.lines[1:] else box.px(40)
    right, top, foot = (
        tail + widest + 2 * margin - edge,
        box.height - height + edge,
        box.height - edge,
    )
    outline = (
        f"M{edge} {foot}Q{tail} {foot - corner / 2} {tail} {foot - corner * 1.5}V{top + corner}"
        f"q0 {-corner} {corner} {-corner}H{right - corner}q{corner} 0 {corner} {corner}"
        f"V{foot - corner}q0 {corner} {-corner} {corner}Z"
    )
    shape = f'<path d="{outline}" stroke-linejoin="round" fill="{to_hex(CREAM)}"'
    rims = (INK, 2 * edge), (GOLD, edge * 0.8)
    drawn = "".join(f'{shape} stroke="{to_hex(ink)}" stroke-width="{w}"/>' for ink, w in rims)
    surface = svg.render(drawn, box.size)
    write_lines(surface.subsurface(tail, top, right - tail, foot - top), fit, INK)
    return surface
