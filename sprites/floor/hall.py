"""The hall that the tables stand in: a ceiling, a wall, columns and a carpet."""

import math

import pygame
from pygame import FRect, Surface

from sprites.drawing import svg
from sprites.drawing.canvas import Canvas
from sprites.drawing.ornament import DARK_GILT, GILT, box, fan, fill, line, lozenge, moved
from sprites.drawing.pictures import Box, picture, wordless_picture
from sprites.drawing.wash import tiled
from sprites.places import fittings as fit
from sprites.places.fittings import BRASS, OLD_BRASS, SHADOW

WALL_TOP, FLOOR_TOP = 66, 384
COLUMN = FRect(-56, 34, 112, 366)
_STRIP, _STRIPS_AT_ONCE = 68, 5
_DADO = 300
_PLUM = "#1c0c24", "#4c2450"
# The first row of the carpet's fans is this deep, and each nearer one is deeper by so much.
_FARTHEST_ROW, _PERSPECTIVE = 9, 1.16
_LIT_WIDTH, _DUSK_WIDTH = 600, 420


def draw_hall(canvas: Canvas, walked: float) -> None:
    """From a point that far along it. It covers the window, so no backdrop need lie beneath."""
    bounds = canvas.bounds
    image = canvas.image_in_time(_hall(bounds.top), _STRIP, bounds.height)
    if image is None:
        return
    # By whole pixels, or the seams would show.
    first = round(canvas.size[0] / 2 - walked * canvas.scale) % image.width - image.width
    for left in range(first, canvas.size[0], image.width):
        canvas.place(image, (canvas.to_stage(left + image.width / 2, 0)[0], bounds.centery))


def draw_dusk(canvas: Canvas) -> None:
    """Darkens both sides, so that a table comes into the light as it is reached."""
    bounds = canvas.bounds
    width = (bounds.width - _LIT_WIDTH) / 2
    for right, x in enumerate((bounds.left + width / 2, bounds.right - width / 2)):
        image = canvas.image(_dusk(bool(right)), width + 2, 90)
        for top in range(0, canvas.size[1], image.height):
            canvas.place(image, (x, canvas.to_stage(0, top + image.height / 2)[1]))


@picture
def _dusk(area: Box, right: bool) -> Surface:
    row = Surface((area.width, 1), pygame.SRCALPHA)
    for x in range(area.width):
        share = min(1, x / area.px(_DUSK_WIDTH))
        row.set_at((x, 0), (4, 3, 14, round(170 * math.sin(share * math.pi / 2) ** 2)))
    return pygame.transform.scale(pygame.transform.flip(row, not right, False), area.size)


def opaque(markup: str, size: tuple[int, int]) -> Surface:
    """A picture that fills its rectangle, which is far quicker to paint without transparency."""
    surface = Surface(size, 0, 32)
    surface.blit(svg.render(markup, size))
    return surface


@wordless_picture
def _hall(area: Box, top: float) -> Surface:
    """From the ceiling to the nearest carpet. A wide strip is the quicker to paint."""
    height = area.height / area.scale
    body = _ceiling(top) + moved(_carpet(top + height - FLOOR_TOP), 0, FLOOR_TOP) + _wall()
    strip = opaque(svg.document(body, _STRIP, height, 0, top), area.size)
    return tiled(strip, (_STRIPS_AT_ONCE * strip.width, strip.height))


def _across(top: float, height: float) -> str:
    return box(-2, top, _STRIP + 4, height)


def _ceiling(top: float) -> str:
    coffers = "".join(
        lozenge(_STRIP / 2, y, 34, 17) + lozenge(_STRIP / 2, y, 20, 10)
        for y in range(WALL_TOP - 17, int(top) - 17, -34)
    )
    whole = _across(top - 1, WALL_TOP - top + 2)
    return (
        fill(whole, "#24143c") + line(coffers, OLD_BRASS, 1) + fit.fading(whole, SHADOW, 0.95, 0.2)
    )


def _wall() -> str:
    fans = fit.along(fill(fan(19, -70, 70, 5), BRASS), (17, 51), WALL_TOP + 27)
    panel = box(7, _DADO + 14, 54, 52)
    return (
        fit.shaded(_across(WALL_TOP, _DADO - WALL_TOP), _PLUM[0], "#140a20")
        + fans
        + fill(_across(WALL_TOP, 3) + _across(WALL_TOP + 30, 1.6), BRASS)
        + fit.shaded(_across(_DADO, FLOOR_TOP - _DADO), "#341838", "#180a1e")
        + fill(panel, SHADOW, 0.3)
        + line(panel + lozenge(34, _DADO + 40, 9, 15), OLD_BRASS, 1)
        + fit.shaded(_across(_DADO - 2, 7), BRASS, "#4a3418")
        + fill(_across(FLOOR_TOP - 9, 10), SHADOW)
        + fill(_across(FLOOR_TOP - 10, 1.4), OLD_BRASS)
    )


def _carpet(depth: float) -> str:
    pattern, top, tall, row = "", 0.0, float(_FARTHEST_ROW), 0
    shell = line(fit.arch(0, -34, 34)[:-1], "#c08a3c", 2, 0.5)
    shell += fill(fan(27, -72, 72, 5), "#a83450", 0.7)
    while top < depth:
        top, tall, row = top + tall, min(34, tall * _PERSPECTIVE), row + 1
        shells = fit.along(shell, (0, _STRIP) if row % 2 else (_STRIP / 2,))
        pattern += f'<g transform="translate(0 {top:.1f}) scale(1 {tall / 38:.3f})">{shells}</g>'
    # It darkens towards the player, where the words are.
    shades = fit.fading(_across(0, 60), SHADOW, 0.75, 0)
    shades += fit.fading(_across(70, depth), SHADOW, 0, 0.9)
    shades += fit.fading(_across(70, depth), SHADOW, 0, 1)
    return fill(_across(0, depth + 2), "#4c1028") + pattern + shades


@wordless_picture
def column(area: Box) -> Surface:
    """It stands between two tables."""
    top = -COLUMN.height + 6
    steps = box(-30, top + 30, 60, 8) + box(-26, top + 40, 52, 5) + box(-28, -10, 56, 10)
    body = (
        fit.column(21, -top - 34, *_PLUM)
        + fit.turned(steps, OLD_BRASS, GILT, OLD_BRASS)
        + moved(fit.shaded(fan(34, -64, 64, 5), GILT, DARK_GILT), 0, top + 32)
        + moved(fit.sconce(), 0, -190, 0.95)
    )
    return svg.render(svg.document(body, *COLUMN.size, COLUMN.left, top), area.size)
