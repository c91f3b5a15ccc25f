"""Drawing in stage units on a surface of any size, with each picture rasterised once."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import FRect, Surface

from sprites.compositor import OPAQUE, Blit, Compositor

P = ParamSpec("P")
Point = tuple[float, float]

# The stage always fits whole and centred; a window of another shape shows more around it.
STAGE = FRect(0, 0, 1280, 720)
_CACHED_WINDOWS = 4


class Box(NamedTuple):
    """The pixels that a picture has to fill. `keep` holds parts for as long as the scale lasts."""

    width: int
    height: int
    scale: float
    keep: Callable[[Hashable, Callable[[], Surface]], Surface]

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def resized(self, width: float, height: float) -> "Box":
        return Box(max(1, round(width)), max(1, round(height)), self.scale, self.keep)

    def blank(self) -> Surface:
        return Surface(self.size, pygame.SRCALPHA)


class Picture(NamedTuple):
    """What to draw, but not yet at what size. The result is centred on its place."""

    paint: Callable[..., Surface]
    arguments: tuple[Any, ...]
    options: tuple[tuple[str, Any], ...]

    def render(self, box: Box) -> Surface:
        return self.paint(box, *self.arguments, **dict(self.options))


def picture(paint: Callable[Concatenate[Box, P], Surface]) -> Callable[P, Picture]:
    """Turns `paint(box, ...)` into `paint(...)`, which gives a Picture. Arguments must hash."""

    @wraps(paint)
    def describe(*arguments: P.args, **options: P.kwargs) -> Picture:
        return Picture(paint, arguments, tuple(options.items()))

    return describe


def stage_bounds(size: tuple[int, int]) -> FRect:
    """The whole of a surface of this size, in stage units."""
    scale = min(size[0] / STAGE.width, size[1] / STAGE.height)
    bounds = FRect(0, 0, size[0] / scale, size[1] / scale)
    bounds.center = STAGE.center
    return bounds


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.size = (0, 0)
        self.shift: Point = (0.0, 0.0)
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()
        self._kept: dict[Hashable, Surface] = {}
        self._backdrops: dict[Callable[..., Surface], tuple[Picture, Surface]] = {}
        self._layers: dict[str, tuple[object, list[Blit]]] = {}
        self._blits: list[Blit] = []
        self.attach(surface)

    def attach(self, surface: Surface) -> None:
        self.surface = surface
        self._compositor = Compositor(surface)
        if surface.size != self.size:
            self.size = surface.size
            self.bounds = stage_bounds(surface.size)
            self.scale = surface.width / self.bounds.width
            self._images.clear()
            self._kept.clear()
            self._layers.clear()
            self._backdrops.clear()
            self._room = _CACHED_WINDOWS * surface.width * surface.height

    def to_stage(self, x: float, y: float) -> Point:
        return self.bounds.left + x / self.scale, self.bounds.top + y / self.scale

    def to_pixels(self, x: float, y: float) -> Point:
        return (x - self.bounds.left) * self.scale, (y - self.bounds.top) * self.scale

    def box(self, width: float, height: float) -> Box:
        scale = self.scale
        return Box(max(1, round(width * scale)), max(1, round(height * scale)), scale, self._keep)

    def image(self, drawing: Picture, width: float, height: float) -> Surface:
        key = (drawing, round(width * self.scale), round(height * self.scale))
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = drawing.render(self.box(width, height))
        self._room -= _cost(image)
        while self._room < 0 and len(self._images) > 1:
            self._room += _cost(self._images.popitem(last=False)[1])
        return image

    def draw(self, drawing: Picture, rect: FRect, opacity: float = 1, zoom: float = 1) -> None:
        image = self.image(drawing, rect.width, rect.height)
        if zoom != 1:
            size = max(1, round(image.width * zoom)), max(1, round(image.height * zoom))
            image = pygame.transform.scale(image, size)
        self.place(image, rect.center, opacity)

    def place(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        if opacity > 0:
            x, y = self.to_pixels(centre[0] + self.shift[0], centre[1] + self.shift[1])
            alpha = OPAQUE if opacity >= 1 else round(OPAQUE * opacity)
            self._blits.append(
                Blit(image, round(x - image.width / 2), round(y - image.height / 2), alpha)
            )

    def layer(self, name: str, version: object, draw: Callable[[], None]) -> None:
        """Draw, or repeat what was drawn last time if `version` is the same and not None."""
        held = self._layers.get(name)
        if held is not None and version is not None and held[0] == version:
            self._blits += held[1]
        else:
            start = len(self._blits)
            draw()
            self._layers[name] = version, self._blits[start:]

    def present(self) -> None:
        """Put everything drawn since the last time on the surface."""
        blits, self._blits = self._blits, []
        self._compositor.paint(blits)

    def backdrop(self, drawing: Picture) -> None:
        """Only the latest backdrop of each kind is kept: they are as large as the window."""
        held = self._backdrops.get(drawing.paint)
        if held is None or held[0] != drawing:
            image = drawing.render(Box(*self.size, self.scale, self._keep))
            held = self._backdrops[drawing.paint] = drawing, image
        self._blits = [Blit(held[1], 0, 0)]

    def dim(self, light: float) -> None:
        def shade() -> Surface:
            level = round(255 * light)
            strip = Surface((self.size[0], 64), 0, self.surface)
            strip.fill((level, level, min(255, level + 24)))
            return strip

        strip = self._keep(("dim", light), shade)
        rows = range(0, self.size[1], strip.height)
        self._blits += (Blit(strip, 0, y, OPAQUE, pygame.BLEND_RGB_MULT) for y in rows)

    def _keep(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        image = self._kept.get(key)
        if image is None:
            image = self._kept[key] = make()
        return image


def _cost(image: Surface) -> int:
    return image.width * image.height + 256
