"""Drawing in stage units on a surface of any size, with each picture rasterised once."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache, partial

import pygame
from pygame import FRect, Surface

from sprites.drawing.allowance import Allowance
from sprites.drawing.compositor import OPAQUE, Blit, Compositor
from sprites.drawing.images import Images
from sprites.drawing.painters import Painters
from sprites.drawing.pictures import Box, Picture

Point = tuple[float, float]

# The stage always fits whole and centred; a window of another shape shows more around it.
STAGE = FRect(0, 0, 1280, 720)
# In windows' worth of pixels. The faces of a whole deck take one and a half.
_CACHED_WINDOWS, _KEPT_WINDOWS = 4, 2
_SHADE_ROWS = 32


class _PartNotPaintedError(Exception):
    """A picture has to wait for a part of it."""


def stage_bounds(size: tuple[int, int]) -> FRect:
    """The whole of a surface of this size, in stage units."""
    scale = min(size[0] / STAGE.width, size[1] / STAGE.height)
    bounds = FRect(0, 0, size[0] / scale, size[1] / scale)
    bounds.center = STAGE.center
    return bounds


class Canvas:
    """A frame is `unfinished` if some picture had to wait for a later one. In a `resting` frame,
    nothing has changed but the scenery.
    """

    def __init__(self, surface: Surface) -> None:
        self.unfinished = self.resting = self.opening = False
        self._painters = Painters()
        self._allowance = Allowance()
        self.size = (0, 0)
        self.shift: Point = (0.0, 0.0)
        self._blits: list[Blit] = []
        self.attach(surface)

    def attach(self, surface: Surface) -> None:
        self.surface = surface
        self._compositor = Compositor()
        self.held = 0.0  # the share of the surface that is still the picture from before `hold`
        if surface.size != self.size:
            self.size = surface.size
            self.bounds = stage_bounds(surface.size)
            self.scale = surface.width / self.bounds.width
            self._images = Images(_CACHED_WINDOWS * surface.width * surface.height)
            self._kept = Images(_KEPT_WINDOWS * surface.width * surface.height)
            self._spare: dict[tuple[int, int], Surface] = {}
            self._backdrops: dict[Callable[..., Surface], tuple[Picture, Surface]] = {}
            self._prepared: dict[Callable[..., Surface], tuple[Picture, Future[Surface]]] = {}
            self._layers: dict[Hashable, list[Blit]] = {}
            self._last_layers: dict[Hashable, list[Blit]] = {}

    @property
    def unseen(self) -> bool:
        """Whether this frame will not be painted, as the screen that is opening is not ready."""
        return self.opening and self.unfinished

    def to_stage(self, x: float, y: float) -> Point:
        return self.bounds.left + x / self.scale, self.bounds.top + y / self.scale

    def to_pixels(self, x: float, y: float) -> Point:
        return (x - self.bounds.left) * self.scale, (y - self.bounds.top) * self.scale

    def box(self, width: float, height: float) -> Box:
        scale = self.scale
        return Box(max(1, round(width * scale)), max(1, round(height * scale)), scale, self._keep)

    def image(self, drawing: Picture, width: float, height: float) -> Surface:
        key = self._key(drawing, width, height)
        image = self._images.get(key) or self._images.wait_for(key)
        return image or self._make(key, drawing, self.box(width, height))

    def begin(self, deadline: float, now: float, *, opening: bool = False) -> None:
        """Start a frame, in which new pictures may wait once `perf_counter` is past the deadline.

        While a screen is `opening` any picture may wait, as the last screen's still covers it.
        No wait is long by the game's clock, which reads `now`.
        """
        self._allowance.renew(deadline, now, behind=self.unfinished, opening=opening)
        self.opening, self.unfinished = opening, False
        self._images.take_deliveries(insist=not opening)

    def image_in_time(self, drawing: Picture, width: float, height: float) -> Surface | None:
        key = self._key(drawing, width, height)
        if image := self._images.get(key):
            return image
        hands_over = self.opening and self._allowance.limited
        if hands_over and drawing.wordless:
            self.order(drawing, width, height)
        elif not self._allowance.limited:
            return self.image(drawing, width, height)
        elif self._allowance.grants(drawing.paint):
            box = self.box(width, height)
            box = box._replace(part=self._part) if hands_over else box
            with suppress(_PartNotPaintedError):
                return self._make(key, drawing, box)
        self.unfinished = True
        return None

    def order(self, drawing: Picture, width: float, height: float) -> None:
        """Have another thread begin on a wordless picture."""
        key = self._key(drawing, width, height)
        if not (self._images.get(key) or self._images.expects(key)):
            box = self.box(width, height)._replace(keep=_unkept)
            job = self._painters.picture(partial(drawing.render, box), opening=self.opening)
            self._images.expect(key, job)

    def is_painted(self, drawing: Picture, rect: FRect) -> bool:
        """Whether a wordless picture can be drawn now. If not, another thread paints it.

        A frame without a deadline has the time to paint it itself.
        """
        key = self._key(drawing, *rect.size)
        if not self._allowance.limited or self._images.get(key):
            return True
        self.order(drawing, *rect.size)
        self.unfinished = True
        return False

    def draw_slow(self, slot: Hashable, *layers: tuple[Picture, FRect]) -> None:
        """Until every layer `is_painted`, the slot shows those that it did, if there were any."""
        images: list[Surface | None] = []
        if False in [self.is_painted(*layer) for layer in layers]:
            images = [self._compositor.showing((slot, n)) for n in range(len(layers))]
        if not (images and (self.opening or all(images))):
            images = [self.image(drawing, *rect.size) for drawing, rect in layers]
        for number, (image, (_, rect)) in enumerate(zip(images, layers, strict=True)):
            if image:
                self.place(image, rect.center, 1, (slot, number))

    def draw(
        self,
        drawing: Picture,
        rect: FRect,
        opacity: float = 1,
        zoom: float = 1,
        *,
        slot: Hashable = None,
        urgent: bool = False,
    ) -> None:
        """A picture in a `slot` may wait, unless `urgent`. The slot then shows what it did."""
        may_wait = self.opening or not (urgent or slot is None)
        make = self.image_in_time if may_wait else self.image
        image = make(drawing, rect.width, rect.height)
        if image is None and not self.opening:
            image, zoom = self._compositor.showing(slot), 1
        if image is not None:
            zoomed = image if zoom == 1 else stretched(image, zoom, zoom)
            self.place(zoomed, rect.center, opacity, slot)

    def place(
        self, image: Surface, centre: Point, opacity: float = 1, slot: Hashable = None
    ) -> None:
        if opacity > 0:
            x, y = self.to_pixels(centre[0] + self.shift[0], centre[1] + self.shift[1])
            alpha = OPAQUE if opacity >= 1 else round(OPAQUE * opacity)
            left, top = round(x - image.width / 2), round(y - image.height / 2)
            self._blits.append(Blit(image, left, top, alpha, 0, slot))

    def place_within(self, image: Surface, centre: Point, pane: FRect, opacity: float = 1) -> None:
        """Only as much of it as shows through the pane."""
        whole = image.get_rect(center=self.to_pixels(*centre))
        seen = whole.clip(self.to_pixels(*pane.topleft), self.box(*pane.size).size)
        if seen:
            part = image if seen == whole else image.subsurface(seen.move(-whole.x, -whole.y))
            self.place(part, self.to_stage(*FRect(seen).center), opacity)

    def layer(self, name: Hashable, draw: Callable[[], None], still: bool) -> None:
        """Draw, or while it stays `still` repeat the last time, until `forget_layers`."""
        kept = self._layers.pop(name, None)
        if still and kept is not None:
            self._blits += kept
        else:
            start = len(self._blits)
            draw()
            kept = self._blits[start:]
        if still and not self.unfinished:
            self._layers[name] = kept

    def layer_in_time(
        self, name: Hashable, draw: Callable[[], None], still: bool, *, urgent: bool
    ) -> None:
        """Unless it is `urgent`, a late frame repeats this `layer` and leaves it to the next."""
        last, start = self._last_layers.get(name), len(self._blits)
        kept = still and name in self._layers
        if last is None or kept or urgent or not self._allowance.may_put_off():
            self.layer(name, draw, still)
            self._last_layers[name] = self._blits[start:]
        else:
            self._layers.pop(name, None)
            self._blits += last
            self.unfinished = True

    def forget_layers(self) -> None:
        self._layers.clear()

    def hold(self, over: tuple[FRect, Picture] | None = None) -> None:
        """Leave the last frame on the surface, with one more picture, and go on out of sight."""
        if not self.held:
            self._compositor = Compositor()
        self.held = 1
        if over is not None:
            image = self.image(over[1], *over[0].size)
            self.surface.blit(image, image.get_rect(center=self.to_pixels(*over[0].center)))

    def present(self, held: float = 0) -> None:
        """Paint everything drawn since the last time, and fade what is `held` down to this."""
        blits, self._blits = self._blits, []
        if not self.unseen:
            self._paint(blits, held)
        self._painters.end_frame()

    def prepare_to_hold(self) -> None:
        """Memory that is in use fills three times as fast as new memory."""
        self._painters.backdrop(self._out_of_sight)

    def meanwhile(self, work: Callable[[], object]) -> None:
        """Do after this frame, on another thread and without fonts, what a later one will need."""
        if self._allowance.limited:
            self._painters.put_aside(work)

    def prepare(self, drawing: Picture) -> Future[Surface]:
        """Start on a backdrop, on another thread. It may use no fonts."""
        begun = self._prepared.get(drawing.paint)
        if begun is None or begun[0] != drawing:
            box = Box(*self.size, self.scale, _unkept)
            job = self._painters.backdrop(partial(drawing.render, box))
            begun = self._prepared[drawing.paint] = drawing, job
        return begun[1]

    def backdrop(self, drawing: Picture) -> None:
        """Only the latest backdrop of each kind is kept: they are as large as the window.

        A frame with a deadline does not wait for a new one, but keeps the old.
        """
        held = self._backdrops.get(drawing.paint)
        if held is None or held[0] != drawing:
            job = self.prepare(drawing)
            if self._allowance.limited and self._backdrops and not job.done():
                self.unfinished = True
                held = held or next(iter(self._backdrops.values()))
            else:
                held = self._backdrops[drawing.paint] = drawing, job.result()
                del self._prepared[drawing.paint]
        self._blits = [Blit(held[1], 0, 0)]

    def dim(self, light: float) -> None:
        def shade() -> Surface:
            level = round(255 * light)
            strip = Surface((self.size[0], _SHADE_ROWS), 0, self.surface)
            strip.fill((level, level, min(255, level + 24)))
            return strip

        strip = self._keep(("dim", light), shade)
        rows = range(0, self.size[1], strip.height)
        self._blits += (Blit(strip, 0, y, OPAQUE, pygame.BLEND_RGB_MULT) for y in rows)

    def _paint(self, blits: list[Blit], held: float) -> None:
        target = self._out_of_sight() if self.held else self.surface
        has_time = self._allowance.has_time if self.opening else lambda: True
        self.unfinished |= not self._compositor.paint(blits, target, has_time)
        if held < self.held:
            # Each step is laid over the last, so a frame of a fade costs one blit.
            target.set_alpha(round(OPAQUE * (1 - held / self.held)) if held else None)
            self.surface.blit(target)
            target.set_alpha(None)
            self.held = held

    def _out_of_sight(self) -> Surface:
        # By size, as the window may be resized while a painter makes it.
        size = self.size
        return self._spare.get(size) or self._spare.setdefault(size, Surface(size, 0, self.surface))

    def _part(self, drawing: Picture, box: Box) -> Surface:
        image = self.image_in_time(drawing, box.width / box.scale, box.height / box.scale)
        if image is None:
            raise _PartNotPaintedError
        return image

    def _make(self, key: Hashable, drawing: Picture, box: Box) -> Surface:
        began = time.thread_time()
        image = drawing.render(box)
        self._allowance.charge(drawing.paint, time.thread_time() - began)
        # Painting can wait for the next frame too.
        self.unfinished |= self.opening and not self._allowance.has_time()
        return self._images.add(key, image)

    def _key(self, drawing: Picture, width: float, height: float) -> Hashable:
        return drawing, round(width * self.scale), round(height * self.scale)

    def _keep(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self._kept.get(key) or self._kept.add(key, make())


def _unkept(_: Hashable, make: Callable[[], Surface]) -> Surface:
    """The painter shares no surface, as one that it had locked could not be blitted."""
    return make()


def stretched(image: Surface, across: float, down: float) -> Surface:
    """Quick and rough, for what is moving."""
    if across == down == 1:
        return image
    size = max(1, round(image.width * across)), max(1, round(image.height * down))
    return image if size == image.size else _scaled(image, size)


# Cards that are swept away together all ask for the same back and the same shadow.
@lru_cache(maxsize=4)
def _scaled(image: Surface, size: tuple[int, int]) -> Surface:
    return pygame.transform.scale(image, size)
