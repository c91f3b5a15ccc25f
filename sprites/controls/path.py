"""A step of a path: an arrow-shaped plate with a number, a name and a meter."""

from pygame import Surface

from sprites.controls.button import State
from sprites.controls.label import Align, fitted, stamp
from sprites.controls.plate import meter
from sprites.drawing import svg
from sprites.drawing.ornament import GILT, disc, edged, polygon
from sprites.drawing.palette import BUTTON, CREAM, GOLD, INK, LILAC, MINT, VIOLET, mix, to_hex
from sprites.drawing.pictures import Box, picture


@picture
def path_step(
    box: Box, state: State, number: int, name: str, status: str, share: float, chosen: bool
) -> Surface:
    """A step that is complete has a star in place of its number."""
    unit, width, height = box.scale, box.width, box.height
    lit, tip, edge = state in (State.LIT, State.PRESSED), 16 * unit, 2 * unit
    left, right, top, bottom = edge, width - edge, edge, height - edge
    corners = [(left, top), (right - tip, top), (right, height / 2), (right - tip, bottom)]
    corners += [(left, bottom), *([(left + tip * 0.8, height / 2)] if number > 1 else [])]
    ground = BUTTON if chosen else mix(INK, BUTTON, 0.3)
    rim = to_hex(CREAM) if lit else GILT if chosen else to_hex(mix(INK, VIOLET, 0.6))
    medal = MINT if share >= 1 else GOLD if chosen else LILAC
    body = edged(polygon(corners), to_hex(ground), rim, (3.2 if lit or chosen else 1.5) * unit)
    body += edged(disc(36 * unit, 27 * unit, 14 * unit), to_hex(medal), to_hex(INK), unit)
    surface, inner = svg.render(body, box.size), box.resized(width - box.px(50), height)
    stamp(surface, fitted(box, "★" if share >= 1 else str(number), 20, INK), 36 * unit, 27 * unit)
    title = fitted(box.resized(width - box.px(78), height), name, 24, GOLD if chosen else CREAM)
    stamp(surface, title, 57 * unit, 27 * unit, Align.LEFT)
    bar = meter(share, MINT).render(inner.resized(inner.width, box.px(9)))
    stamp(surface, bar, width / 2, 54 * unit)
    stamp(surface, fitted(inner, status, 17, CREAM if chosen else LILAC), width / 2, 75 * unit)
    return surface
