"""A dial from cold to hot, and apart from it the needle, which swings."""

from pygame import Surface

from sprites.controls.label import stamp
from sprites.drawing import svg
from sprites.drawing.ornament import Point, disc, edged, line, polar, polygon, polyline
from sprites.drawing.palette import CREAM, GOLD, INK, Colour, mix, to_hex
from sprites.drawing.pictures import Box, picture

HEATS: tuple[Colour, ...] = (
    (0x6C, 0xB4, 0xFF),
    (0xA8, 0xE0, 0xF0),
    CREAM,
    (0xFF, 0xC0, 0x58),
    (0xFF, 0x7C, 0x5C),
)
# Both stand on the same foot, with the hub this far above it.
DIAL_SIZE, NEEDLE_SIZE, _HUB = (228, 88), (148, 84), 10
_RADIUS, _SWING = 66, 80


@picture
def dial(box: Box, band: int | None) -> Surface:
    """With one `band` of the HEATS lit."""
    hub, unit, body = _hub(box), box.scale, ""
    for place, colour in enumerate(HEATS):
        start, sweep = _SWING * (2 * place / len(HEATS) - 1) + 1.5, 2 * _SWING / len(HEATS) - 3
        arc = polyline(polar(_RADIUS * unit, start + sweep * n / 8, hub) for n in range(9))
        shade = colour if place == band else mix(colour, INK, 0.4)
        body += line(arc, to_hex(shade), (20 if place == band else 13) * unit)
    surface = svg.render(body, box.size)
    for name, way in (("cold", -1), ("hot", 1)):
        end = svg.picture(f"tour/{name}", (box.px(30),) * 2)
        stamp(surface, end, hub[0] + way * 97 * unit, hub[1] - 14 * unit)
    return surface


@picture
def needle(box: Box, heat: float | None) -> Surface:
    """At a heat from 0 to 1. Without any, there is only the hub."""
    hub, unit, body = _hub(box), box.scale, ""
    if heat is not None:
        angle = _SWING * (2 * heat - 1)
        ends = (polar(5 * unit, angle + side, hub) for side in (-90, 90))
        pointer = polygon([polar((_RADIUS + 4) * unit, angle, hub), *ends])
        body = edged(pointer, to_hex(CREAM), to_hex(INK), 1.5 * unit)
    return svg.render(body + edged(disc(*hub, 7 * unit), to_hex(GOLD), to_hex(INK), unit), box.size)


def _hub(box: Box) -> Point:
    return box.width / 2, box.height - _HUB * box.scale
