"""Putting a frame's blits on the surface, but only where they differ from the last frame's."""

from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

OPAQUE = 255
# Each region costs a pass over the blits, so near ones are joined until few are left.
_MOST_REGIONS = 8


class Blit(NamedTuple):
    """Its image is never drawn on afterwards, so an equal blit gives equal pixels."""

    image: Surface
    x: int
    y: int
    alpha: int = OPAQUE
    flags: int = 0

    @property
    def rect(self) -> Rect:
        return Rect((self.x, self.y), self.image.size)


class Compositor:
    """A frame must begin with a blit that covers the surface."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._last: list[Blit] = []

    def paint(self, blits: list[Blit]) -> None:
        surface, regions = self._surface, self._changed(blits)
        self._last = blits
        rects = [blit.rect for blit in blits] if regions else []
        for region in regions:
            surface.set_clip(region)
            for place in region.collidelistall(rects):
                image, x, y, alpha, flags = blits[place]
                if alpha == OPAQUE:
                    surface.blit(image, (x, y), None, flags)
                else:
                    image.set_alpha(alpha)
                    surface.blit(image, (x, y))
                    image.set_alpha(OPAQUE)
        surface.set_clip(None)

    def _changed(self, blits: list[Blit]) -> list[Rect]:
        before, now = set(self._last), set(blits)
        changed = before ^ now
        kept_before = [blit for blit in self._last if blit in now]
        kept_now = [blit for blit in blits if blit in before]
        if kept_before != kept_now:
            # Some have changed places in the pile, or are drawn a different number of times.
            changed.update(
                blit
                for pair in zip_longest(kept_before, kept_now)
                if pair[0] != pair[1]
                for blit in pair
                if blit
            )
        regions: list[Rect] = []
        for blit in changed:
            _join(regions, blit.rect)
        return regions


def _join(regions: list[Rect], rect: Rect) -> None:
    """Add the rectangle, keeping the regions apart from each other, and few."""
    while True:
        place = rect.collidelist(regions)
        if place < 0 and len(regions) < _MOST_REGIONS:
            regions.append(rect)
            return
        if place < 0:
            growth = [_area(region.union(rect)) - _area(region) for region in regions]
            place = growth.index(min(growth))
        rect = rect.union(regions.pop(place))


def _area(rect: Rect) -> int:
    return rect.width * rect.height
