"""The table: lit cloth inside a rail, on a deco carpet."""

import math
from random import Random
from typing import NamedTuple

import pygame

from sprites.drawing.ornament import box, fill, glow
from sprites.drawing.palette import Colour, mix, to_hex
from sprites.drawing.svg import picture
from sprites.drawing.wash import patient_wash, tiled
from sprites.table.rail import RAIL_WIDTH, draw_rail, half_width


class Felt(NamedTuple):
    lit: Colour
    shade: Colour


# No cloth is so bright that the print loses its 4.5:1 contrast, even without a band behind it.
FELTS: dict[str, Felt] = {
    "teal": Felt((2, 108, 104), (2, 28, 46)),
    "green": Felt((12, 110, 54), (2, 32, 24)),
    "blue": Felt((18, 92, 168), (4, 18, 56)),
    "crimson": Felt((150, 22, 42), (40, 2, 18)),
    "violet": Felt((106, 52, 162), (26, 8, 54)),
    "amber": Felt((134, 88, 8), (44, 20, 4)),
    "slate": Felt((72, 94, 116), (14, 20, 36)),
    "rose": Felt((156, 56, 102), (48, 10, 40)),
    "forest": Felt((44, 82, 36), (6, 20, 12)),
    "indigo": Felt((56, 54, 156), (10, 8, 46)),
    "copper": Felt((148, 66, 32), (42, 12, 10)),
    "onyx": Felt((48, 48, 58), (4, 4, 10)),
    "jade": Felt((0, 110, 80), (2, 26, 24)),
    "ocean": Felt((4, 100, 140), (2, 20, 44)),
    "sangria": Felt((132, 26, 70), (36, 4, 24)),
    "bronze": Felt((132, 80, 30), (42, 12, 26)),
    "navy": Felt((36, 58, 112), (6, 10, 30)),
}


def table_backdrop(
    size: tuple[int, int], rim: pygame.FRect, scale: float, felt: str
) -> pygame.Surface:
    surface = _lamplight(size, rim, FELTS[felt])
    cloth = _cloth(scale)
    weave = tiled(cloth, (size[0], cloth.height), round(rim.centerx))
    for y in range(0, size[1], weave.height):
        surface.blit(weave, (0, y), None, pygame.BLEND_RGB_ADD)
    _lay_carpet(surface, rim, scale)
    draw_rail(surface, rim, scale)
    return surface


def _lamplight(size: tuple[int, int], rim: pygame.FRect, felt: Felt) -> pygame.Surface:
    bottom = min(rim.bottom, size[1])
    radius = max(size[0] * 0.6, bottom * 0.9)
    stops = (
        (step / 8, to_hex(mix(felt.lit, felt.shade, (1 - math.cos(step * math.pi / 8)) / 2)), 1.0)
        for step in range(9)
    )
    squash = min(1, bottom * 1.05 / radius)
    lamp = glow("lamp", (rim.centerx, bottom * 0.62 / squash), radius, *stops)
    cloth = fill(box(0, 0, size[0], size[1] / squash + 1), "url(#lamp)")
    return patient_wash(size, f'{lamp}<g transform="scale(1 {squash:.4f})">{cloth}</g>')


def _cloth(scale: float) -> pygame.Surface:
    """What a tile of weave and woven-in fans adds to the light."""
    side = max(8, round(84 * scale))
    tile = tiled(picture("damask", (side, side)), (2 * side, 2 * side))
    fibres = Random(21).randbytes(tile.width * tile.height)
    grain = pygame.image.frombuffer(fibres, tile.size, "P")
    grain.set_palette([(level // 37,) * 3 for level in range(256)])
    tile.blit(tiled(grain, tile.size), (0, 0), None, pygame.BLEND_RGB_ADD)
    return tile


def _lay_carpet(surface: pygame.Surface, rim: pygame.FRect, scale: float) -> None:
    side = 8 * max(1, round(8 * scale))
    width, height = surface.size
    carpet = tiled(picture("carpet", (side, side)), (width, side), round(rim.centerx))
    # In strips that end at the middle of the rail, which hides the steps.
    strip = side // 8
    for y in range(0, height, strip):
        reach = half_width(rim, RAIL_WIDTH / 2 * scale, y + strip / 2)
        left, right = round(rim.centerx - reach), round(rim.centerx + reach)
        if left > 0:
            surface.blit(carpet, (0, y), (0, y % side, left, strip))
        if right < width:
            surface.blit(carpet, (right, y), (right, y % side, width - right, strip))
