"""The lit sign over each table. Its shape and its neon are those of the table's place."""

import math
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from sprites.controls.label import fitted, stamp, write_lines
from sprites.drawing import svg, text
from sprites.drawing.canvas import Point
from sprites.drawing.fonts import Face
from sprites.drawing.ornament import BRASS, disc, edged, fill, line, polygon
from sprites.drawing.palette import CREAM, GOLD, Colour, mix, to_hex
from sprites.drawing.pictures import Box, picture
from sprites.places.fittings import SHADOW, shaded
from sprites.table.felt import FELTS

# About the middle of the name.
SIGN = FRect(-220, -62, 440, 116)
NAME_SIZE = 330, 60
_BULB_GAP = 17
_PINK, _AQUA, _AMBER, _ICE = (255, 170, 205), (150, 245, 235), (255, 205, 130), (215, 230, 255)


class _Style(NamedTuple):
    """`half` is the right half of the outline, from top to bottom."""

    neon: Colour
    half: tuple[Point, ...]


def _arc(x: float, y: float, wide: float, tall: float, start: int, end: int) -> list[Point]:
    """Part of an ellipse. Angles run clockwise from straight up."""
    angles = (math.radians(start + (end - start) * step / 12) for step in range(13))
    return [(x + wide * math.sin(angle), y - tall * math.cos(angle)) for angle in angles]


# fmt: off
_STYLES = {
    "boulevard": _Style(_PINK, (
        (0, -54), (54, -54), (54, -46), (110, -46), (110, -38), (186, -38), (212, 2), (186, 42),
    )),
    "club": _Style(GOLD, (*_arc(198, -42, 18, 18, 270, 180), *_arc(198, 42, 18, 18, 360, 270))),
    "saloon": _Style(_AMBER, (*_arc(0, -34, 120, 20, 0, 80), (200, -38), (186, 2), (200, 42))),
    "riviera": _Style(_ICE, tuple(_arc(160, 0, 42, 42, 0, 180))),
    "carnival": _Style(_AQUA, (
        (0, -56), (40, -40), (84, -52), (120, -40), (200, -48), (186, -16), (212, 0), (186, 16),
        (200, 46), (120, 40),
    )),
    "clock_tower": _Style(_ICE, ((0, -56), (192, -34), (192, 30), (176, 42))),
    "salon": _Style(GOLD, ((0, -50), *_arc(130, -54, 82, 22, 180, 100), (186, -22), (186, 42))),
    "harbour": _Style(_AQUA, (*_arc(0, -10, 206, 44, 0, 90), (206, 22), (170, 42))),
    "patio": _Style(_AMBER, (*_arc(0, -30, 56, 26, 0, 66), *_arc(168, 1, 40, 42, -10, 190))),
    "champagne_bar": _Style(CREAM, (*_arc(0, -20, 200, 34, 0, 90), *_arc(150, 0, 50, 44, 90, 180))),
    "studio": _Style(_ICE, ((0, -42), (200, -42), *_arc(200, 0, 16, 16, 360, 180), (200, 42))),
    "": _Style(CREAM, ((0, -42), (180, -42), (196, -26), (196, 26), (180, 42))),
}
# fmt: on


def _outline(place: str) -> list[Point]:
    half = _STYLES[place].half
    half = (0, half[0][1]), *half, (0, half[-1][1])
    return [*half, *((-x, y) for x, y in reversed(half))]


@cache
def bulbs(place: str) -> tuple[Point, ...]:
    """Evenly spaced round the sign, clockwise from the top."""
    sides = [(pygame.Vector2(a), pygame.Vector2(b)) for a, b in pairwise(_outline(place))]
    around = sum(start.distance_to(end) for start, end in sides)
    gap, ahead, found = around / (4 * round(around / _BULB_GAP / 4)), 0.0, []
    for start, end in sides:
        while ahead < start.distance_to(end) - 1e-6:
            found.append(start.move_towards(end, ahead))
            ahead += gap
        ahead -= start.distance_to(end)
    return tuple((bulb.x, bulb.y) for bulb in found)


@picture
def signboard(area: Box, place: str, felt: str) -> Surface:
    cloth, shape = FELTS[felt], polygon(_outline(place))
    lamps = "".join(disc(x, y, 2.5) for x, y in bulbs(place))
    body = (
        BRASS
        + '<g stroke-linejoin="round">'
        + line(shape, SHADOW, 16, 0.6)
        + shaded(shape, to_hex(mix(cloth.shade, cloth.lit, 0.55)), to_hex(cloth.shade))
        + edged(shape, "none", "url(#brass)", 12)
        + line(shape, "#3a1030", 8.4)
        + fill(lamps, "#ffe2a0")
        + "</g>"
    )
    return svg.render(svg.document(body, *SIGN.size, *SIGN.topleft), area.size)


@picture
def neon(area: Box, words: str, place: str) -> Surface:
    """A name in glowing tubes. A long one takes two lines, in plainer letters."""
    colour, surface = _STYLES[place].neon, area.blank()
    size = area.height / area.scale * 0.74
    room = round(area.width * 0.94)
    surface.fill((*colour, 0))
    if text.fit_line(words, Face.DISPLAY, size * area.scale, room).cut:
        fit = text.fit_paragraph(words, Face.BODY, size * area.scale * 0.54, room, area.height)
        write_lines(surface, fit, colour)
    else:
        letters = fitted(area.resized(room, area.height), words, size, colour, Face.DISPLAY)
        stamp(surface, letters, area.width / 2, area.height / 2)
    # Blurred small, which is as soft and far quicker.
    small = pygame.transform.smoothscale(surface, (NAME_SIZE[0] // 4, NAME_SIZE[1] // 4))
    halo = pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), area.size)
    halo.fill((255, 255, 255, 150), None, pygame.BLEND_RGBA_MULT)
    halo.blit(surface)
    return halo
