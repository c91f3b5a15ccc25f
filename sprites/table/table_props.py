"""The table and what stands on it, as pictures."""

from pygame import FRect, Surface, transform

from sprites.drawing import svg, text
from sprites.drawing.canvas import Point
from sprites.drawing.fonts import Face
from sprites.drawing.ornament import GILT, disc, fill, line
from sprites.drawing.palette import INK, to_hex
from sprites.drawing.pictures import Box, picture, wordless_picture
from sprites.places.catalogue import scenery_of
from sprites.table import chip_art, felt, furniture, rail
from sprites.table.arc_print import print_arc, print_ribbon, spaced

_ARC_RADIUS = 2200
# Of the main line, and of the lesser one between side seats and on open felt.
_PRINT_WIDTH, _LESSER_WIDTHS = 380, (410, 520)
PRINT_SIZE = (600, 80)


@picture
def table_top(
    box: Box, rim: tuple[float, float, float, float], edge: int, cloth: str, place: str
) -> Surface:
    """The table, and the place behind its far `edge`. Both are given in pixels."""
    surface = felt.table_backdrop(box.size, FRect(rim), box.scale, cloth)
    scenery_of(place).paint(surface, edge, box.scale)
    return surface


@picture
def main_print(box: Box, words: str, face: Face, ribbon: bool) -> Surface:
    """A line of the felt's print, whose lowest point is the middle of the picture."""
    pixels = _type_size(box, words, face, 17, _PRINT_WIDTH)
    _, length = spaced(words, face, pixels)
    surface = box.part(_ribbon(length, pixels), box).copy() if ribbon else box.blank()
    print_arc(surface, words, face, pixels, *_arc(box))
    return surface


@picture
def lesser_print(box: Box, words: str, face: Face, ribbon: bool) -> Surface:
    """The line below the `main_print`, in a picture of the same place and size."""
    surface, pixels = box.blank(), _type_size(box, words, face, 14, _LESSER_WIDTHS[ribbon])
    print_arc(surface, words, face, pixels, *_arc(box, 26 if ribbon else 20))
    return surface


@wordless_picture
def _ribbon(box: Box, length: float, pixels: int) -> Surface:
    surface = box.blank()
    print_ribbon(surface, length, pixels, *_arc(box))
    return surface


def _type_size(box: Box, words: str, face: Face, size: float, room: float) -> int:
    wide = text.width_of(words, face, 40) / 40
    return box.px(min(size * (0.88 if face == Face.JAPANESE else 1), room / wide))


def _arc(box: Box, drop: float = 0) -> tuple[Point, float]:
    """Its lowest point and its radius."""
    return (box.width / 2, box.height / 2 + box.px(drop)), (_ARC_RADIUS + drop) * box.scale


@picture
def far_rail(box: Box) -> Surface:
    return rail.far_rail(box.size)


@picture
def bar_wings(box: Box, gap: float) -> Surface:
    """A dark bar with a gap in the middle, where its ends are stepped."""
    tall, end = box.height / box.scale, box.px(24)
    steps = f"M-2 {tall - 1}H6V{tall - 12}H12V{tall - 26}H18V-2"
    shape = fill(f"{steps}H-2Z", to_hex(INK), 0.88) + line(steps, GILT, 2)
    tip = svg.render(svg.document(shape, 24, tall), (end, box.height))
    surface, length = box.blank(), (box.width - box.px(gap)) // 2 - end
    wing = surface.subsurface(0, 0, length + end, box.height)
    wing.blit(transform.scale(tip.subsurface(0, 0, 1, box.height), (length, box.height)))
    wing.blit(tip, (length, 0))
    surface.blit(transform.flip(wing, True, False), (box.width - wing.width, 0))
    return surface


@picture
def chip(box: Box, value: int, units: str) -> Surface:
    return chip_art.chip_face(value, units, box.height, box.height)


@picture
def pile(box: Box, amount: int, units: str) -> Surface:
    return chip_art.chip_pile(amount, units, box.size)


@picture
def bet_circle(box: Box) -> Surface:
    x, y, squash = box.width / 2, box.height / 2, box.height / box.width
    outer, inner = (disc(x, y, x - inset * box.scale, squash) for inset in (2, 8))
    rings = line(outer, GILT, 2 * box.scale, 0.75) + line(inner, GILT, box.scale, 0.35)
    return svg.render(fill(outer, "#000000", 0.16) + rings, box.size)


@wordless_picture
def shoe(box: Box, fullness: float, back: str) -> Surface:
    return furniture.shoe(box.size, fullness, back)


@wordless_picture
def tray(box: Box, fullness: float, back: str) -> Surface:
    return furniture.tray(box.size, fullness, back)


@wordless_picture
def rack(box: Box) -> Surface:
    return furniture.chip_rack(box.size)


@picture
def bulb(box: Box) -> Surface:
    return rail.lit_bulb(box.scale)
