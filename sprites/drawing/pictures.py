"""What is to be drawn, apart from where and when a canvas draws it."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import Surface

P = ParamSpec("P")


class Box(NamedTuple):
    """The pixels that a picture has to fill. `keep` holds parts that other pictures share.

    `part` gives a picture within this one. While a screen opens it may be made in a frame of its
    own, or on another thread if it is wordless.
    """

    width: int
    height: int
    scale: float
    keep: Callable[[Hashable, Callable[[], Surface]], Surface]
    part: Callable[["Picture", "Box"], Surface] = lambda drawing, box: drawing.render(box)

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def resized(self, width: float, height: float) -> "Box":
        return self._replace(width=max(1, round(width)), height=max(1, round(height)))

    def blank(self) -> Surface:
        return Surface(self.size, pygame.SRCALPHA)


class Picture(NamedTuple):
    """What to draw, but not yet at what size. The result is centred on its place."""

    paint: Callable[..., Surface]
    arguments: tuple[Any, ...]
    options: tuple[tuple[str, Any], ...]
    wordless: bool = False

    def render(self, box: Box) -> Surface:
        return self.paint(box, *self.arguments, **dict(self.options))


def picture(paint: Callable[Concatenate[Box, P], Surface]) -> Callable[P, Picture]:
    """Turns `paint(box, ...)` into `paint(...)`, which gives a Picture. Arguments must hash."""

    @wraps(paint)
    def describe(*arguments: P.args, **options: P.kwargs) -> Picture:
        return Picture(paint, arguments, tuple(options.items()))

    return describe


def wordless_picture(paint: Callable[Concatenate[Box, P], Surface]) -> Callable[P, Picture]:
    """A slow `picture` that uses no font, which lets another thread paint it."""

    @wraps(paint)
    def describe(*arguments: P.args, **options: P.kwargs) -> Picture:
        return Picture(paint, arguments, tuple(options.items()), wordless=True)

    return describe
