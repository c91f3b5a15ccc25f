"""Putting a frame's blits on the surface, but only where they differ from the last frame's."""

from collections.abc import Callable, Hashable, Iterable
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

OPAQUE = 255
# Painting one more region takes about as long as painting this many more pixels.
_REGION_COST = 6_000
_REACH = 100
_BANDS = 4


class Blit(NamedTuple):
    """Its image is never drawn on afterwards, so an equal blit gives equal pixels.

    `slot` says what it is a picture of, from one frame to the next.
    """

    image: Surface
    x: int
    y: int
    alpha: int = OPAQUE
    flags: int = 0
    slot: Hashable = None


class Compositor:
    """A frame must begin with a blit that covers the surface."""

    def __init__(self) -> None:
        self._last: list[Blit] = []
        self._known: set[Blit] = set()
        self._owed: list[Rect] = []

    def showing(self, slot: Hashable) -> Surface | None:
        return next((blit.image for blit in self._last if blit.slot == slot), None)

    def paint(self, blits: list[Blit], surface: Surface, has_time: Callable[[], bool]) -> bool:
        """On a surface that shows the last frame. True if it now shows this one.

        A wholly new picture is painted in bands, and those for which there is no time are left.
        """
        # What is new on top of the pile needs nothing beneath it painted again.
        top = len(blits)
        while top and blits[top - 1] not in self._known:
            top -= 1
        if not top:
            top, self._owed = len(blits), _bands(surface.get_rect())
            self._last, self._known = blits, set(blits)
        beneath = blits[:top]
        known = set(beneath)
        regions = self._changed(beneath, known)
        rects = _rects(beneath) if regions or self._owed else []

        def repaint(region: Rect) -> None:
            surface.set_clip(region)
            _blit(surface, [beneath[place] for place in region.collidelistall(rects)])

        for region in regions:
            repaint(region)
        while self._owed:
            repaint(self._owed.pop())
            if not has_time():
                break
        surface.set_clip(None)
        _blit(surface, blits[top:])
        known.update(blits[top:])
        self._last, self._known = blits, known
        return not self._owed

    def _changed(self, blits: list[Blit], now: set[Blit]) -> list[Rect]:
        before = self._known
        changed = before ^ now
        kept_before = [blit for blit in self._last if blit in now]
        kept_now = [blit for blit in blits if blit in before]
        if kept_before != kept_now:
            # Some have changed places in the pile, or are drawn a different number of times.
            for pair in zip_longest(kept_before, kept_now):
                if pair[0] != pair[1]:
                    changed.update(filter(None, pair))
        regions: list[Rect] = []
        # In a fixed order, the largest first, as those take in most of the others.
        for rect in sorted(_rects(changed), key=lambda rect: (-rect.w * rect.h, rect.x, rect.y)):
            _join(regions, rect)
        return regions


def _blit(surface: Surface, blits: list[Blit]) -> None:
    for image, x, y, alpha, flags, _ in blits:
        if alpha == OPAQUE:
            surface.blit(image, (x, y), None, flags)
        else:
            image.set_alpha(alpha)
            surface.blit(image, (x, y))
            # With any alpha at all, a solid picture would from now on be blended, not copied.
            image.set_alpha(OPAQUE if image.get_masks()[3] else None)


def _bands(whole: Rect) -> list[Rect]:
    height = -(-whole.height // _BANDS)
    return [Rect(0, y, whole.width, height) for y in range(0, whole.height, height)]


def _rects(blits: Iterable[Blit]) -> list[Rect]:
    return [Rect(x, y, image.width, image.height) for image, x, y, _, _, _ in blits]


def _join(regions: list[Rect], rect: Rect) -> None:
    """Regions may overlap, as each is painted from the backdrop up. They join where that pays."""
    for place in rect.inflate(_REACH, _REACH).collidelistall(regions):
        region = regions[place]
        if region.contains(rect):
            return
        both = region.union(rect)
        if both.w * both.h <= region.w * region.h + rect.w * rect.h + _REGION_COST:
            del regions[place]
            _join(regions, both)
            return
    regions.append(rect)
