"""The hall that the tables stand in: a wall, columns and a carpet, laid in narrow strips."""

import math

import pygame
from pygame import FRect, Surface

from sprites.drawing import svg
from sprites.drawing.canvas import Box, Canvas, Picture, picture
from sprites.drawing.ornament import DARK_GILT, GILT, box, fan, fill, line, lozenge, moved
from sprites.places import fittings as fit
from sprites.places.fittings import BRASS, OLD_BRASS, SHADOW

WALL_TOP, FLOOR_TOP = 66, 384
COLUMN = FRect(-56, 34, 112, 366)
_STRIP = 68
_DADO = 300
_PLUM = "#1c0c24", "#4c2450"
# The first row of the carpet's fans is this deep, and each nearer one is deeper by so much.
_FARTHEST_ROW, _PERSPECTIVE = 9, 1.16
_LIT_WIDTH, _DUSK_WIDTH = 600, 420


def draw_hall(canvas: Canvas, walked: float) -> None:
    """The wall and the carpet, from a point that far along them."""
    depth = canvas.bounds.bottom - FLOOR_TOP + 1
    _lay(canvas, _carpet(), FLOOR_TOP, depth, walked)
    _lay(canvas, _wall(), WALL_TOP, FLOOR_TOP + 1 - WALL_TOP, walked)


def _lay(canvas: Canvas, strip: Picture, top: float, height: float, walked: float) -> None:
    # By whole pixels, or the seams would show.
    image, y = canvas.image(strip, _STRIP, height), top + height / 2
    first = round(canvas.size[0] / 2 - walked * canvas.scale) % image.width - image.width
    for left in range(first, canvas.size[0], image.width):
        canvas.place(image, (canvas.to_stage(left + image.width / 2, 0)[0], y))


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


@picture
def _wall(area: Box) -> Surface:
    def across(top: float, height: float) -> str:
        return box(-2, top, _STRIP + 4, height)

    fans = fit.along(fill(fan(19, -70, 70, 5), BRASS), (17, 51), WALL_TOP + 27)
    panel = box(7, _DADO + 14, 54, 52)
    body = (
        fit.shaded(across(WALL_TOP, _DADO - WALL_TOP), _PLUM[0], "#140a20")
        + fans
        + fill(across(WALL_TOP, 3) + across(WALL_TOP + 30, 1.6), BRASS)
        + fit.shaded(across(_DADO, 90), "#341838", "#180a1e")
        + fill(panel, SHADOW, 0.3)
        + line(panel + lozenge(34, _DADO + 40, 9, 15), OLD_BRASS, 1)
        + fit.shaded(across(_DADO - 2, 7), BRASS, "#4a3418")
        + fill(across(FLOOR_TOP - 9, 12), SHADOW)
        + fill(across(FLOOR_TOP - 10, 1.4), OLD_BRASS)
    )
    return opaque(svg.document(body, _STRIP, area.height / area.scale, 0, WALL_TOP), area.size)


@picture
def _carpet(area: Box) -> Surface:
    depth = area.height / area.scale
    pattern, top, tall, row = "", 0.0, float(_FARTHEST_ROW), 0
    shell = line(fit.arch(0, -34, 34)[:-1], "#c08a3c", 2, 0.5)
    shell += fill(fan(27, -72, 72, 5), "#a83450", 0.7)
    while top < depth:
        top, tall, row = top + tall, min(34, tall * _PERSPECTIVE), row + 1
        shells = fit.along(shell, (0, _STRIP) if row % 2 else (_STRIP / 2,))
        pattern += f'<g transform="translate(0 {top:.1f}) scale(1 {tall / 38:.3f})">{shells}</g>'
    body = (
        fill(box(-2, 0, _STRIP + 4, depth), "#4c1028")
        + pattern
        + fit.fading(box(-2, 0, _STRIP + 4, 60), SHADOW, 0.75, 0)
        + fit.fading(box(-2, 70, _STRIP + 4, 150), SHADOW, 0, 0.8)
        + fill(box(-2, 220, _STRIP + 4, depth), SHADOW, 0.8)
    )
    return opaque(svg.document(body, _STRIP, depth), area.size)


@picture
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
