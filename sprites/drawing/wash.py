"""Quick ways to cover a whole window, where SVG would take tens of milliseconds."""

import math
from collections.abc import Sequence

import pygame

from sprites.drawing.svg import document, render


def wash(size: tuple[int, int], *lights: str) -> pygame.Surface:
    """An opaque sum of soft gradients, given in the surface's pixels but worked out small."""
    return pygame.transform.smoothscale(_small(size, (96, 54), lights), size)


def patient_wash(size: tuple[int, int], *lights: str) -> pygame.Surface:
    """Half as fast as `wash`, which stops every other thread while it clears its surface."""
    zoom = math.ceil(max(size) / 96)
    small = _small(size, [max(2, math.ceil(side / zoom)) for side in size], lights)
    return pygame.transform.rotozoom(small, 0, zoom).subsurface((0, 0), size)


def tiled(tile: pygame.Surface, size: tuple[int, int], axis: int = 0) -> pygame.Surface:
    """An opaque surface of tiles, one column of them starting at `axis`."""
    sheet = pygame.Surface(size, 0, 32)
    columns = range(axis % tile.width - tile.width, size[0], tile.width)
    sheet.fblits([(tile, (x, y)) for x in columns for y in range(0, size[1], tile.height)])
    return sheet


def _small(whole: tuple[int, int], size: Sequence[int], lights: Sequence[str]) -> pygame.Surface:
    small = pygame.Surface(size, 0, 32)
    for light in lights:
        small.blit(render(document(light, *whole), small.size), (0, 0), None, pygame.BLEND_RGB_ADD)
    return small
