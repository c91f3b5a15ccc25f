"""What a place is made of, and how it is drawn.

Its origin is the middle of the table's far edge, so all of it is above zero. A 16:9 window shows
640 units to either side and 198 upwards, of which the dealer hides the middle and the bar the top.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from sprites.drawing import svg
from sprites.drawing.canvas import Canvas, Point
from sprites.drawing.pictures import Box, wordless_picture

HALF_WIDTH, HEIGHT = 880, 320
Area = tuple[float, float, float, float]
_LIGHT_LEVELS = 12


class Life(NamedTuple):
    """A part of a place that moves, over and over every `period` seconds.

    It goes back and forth through its `poses`, which are drawn within `area`; it dims to `faintest`
    and brightens again; or it travels by `path`, to be seen only through the `panes`.
    """

    poses: tuple[str, ...]
    area: Area
    period: float
    phase: float = 0
    faintest: float = 1
    path: Point = (0, 0)
    panes: tuple[Area, ...] = ()

    def draw(self, canvas: Canvas, origin: Point, seconds: float) -> None:
        share = (seconds / self.period + self.phase) % 1
        swing = (1 - math.cos(share * math.tau)) / 2
        rect = FRect(self.area).move(origin).move(self.path[0] * share, self.path[1] * share)
        if not rect.colliderect(canvas.bounds):
            return
        pose = self.poses[round(swing * (len(self.poses) - 1))]
        if canvas.opening:
            painted = [canvas.is_painted(_pose(each, self.area), rect) for each in self.poses]
            if not all(painted):
                return
        image = canvas.image(_pose(pose, self.area), *rect.size)
        light = round((1 - (1 - self.faintest) * swing) * _LIGHT_LEVELS) / _LIGHT_LEVELS
        if not self.panes:
            canvas.place(image, rect.center, light)
        for pane in rect.move(-origin[0], -origin[1]).collideobjectsall(self.panes):
            canvas.place_within(image, rect.center, FRect(pane).move(origin), light)

    def rehearse(self, canvas: Canvas) -> Iterator[Surface]:
        return (canvas.image(_pose(pose, self.area), *FRect(self.area).size) for pose in self.poses)


class Scenery(NamedTuple):
    """`still` is SVG, and covers the whole place."""

    still: str
    life: tuple[Life, ...]

    def paint(self, surface: Surface, foot: int, scale: float) -> None:
        """Over the top of the surface, down to row `foot`. A wider surface gets mirror images."""
        width = min(surface.width, 2 * int(HALF_WIDTH * scale))
        height = min(foot, int(HEIGHT * scale))
        across, down = width / scale, height / scale
        image = svg.render(
            svg.document(self.still, across, down, -across / 2, -down), (width, height)
        )
        left, top = (surface.width - width) // 2, foot - height
        surface.fill((0, 0, 0), (0, 0, surface.width, foot))
        surface.blit(image, (left, top))
        for turn in range(1, math.ceil(left / width) + 1):
            image = pygame.transform.flip(image, True, False)
            surface.fblits([(image, (left + side * turn * width, top)) for side in (-1, 1)])


@wordless_picture
def _pose(box: Box, body: str, area: Area) -> Surface:
    left, top, width, height = area
    return svg.render(svg.document(body, width, height, left, top), box.size)
