"""A player's own deck: its stack, the empty sleeve, and a card that breaks."""

import math
from random import Random

import pygame
from pygame import FRect, Surface

from sprites.cards.card import Deck, card
from sprites.drawing import svg
from sprites.drawing.canvas import Canvas
from sprites.drawing.ornament import GILT, fill, line, polar, polygon
from sprites.drawing.ornament import box as outline
from sprites.drawing.pictures import Box, Picture, picture
from sprites.drawing.tween import Span

_MOST_LAYERS, _LAYER_STEP = 6, 1.7
_SHARDS, _GRAVITY = 7, 900


def _slot(box: Box) -> Surface:
    edge = box.scale
    shape = outline(edge, edge, box.width - 2 * edge, box.height - 2 * edge, 5 * edge)
    return svg.render(fill(shape, "#000010", 0.25) + line(shape, GILT, 1.5 * edge, 0.6), box.size)


@picture
def stack(box: Box, layers: int, deck: Deck) -> Surface:
    """Its top card fills the box."""
    if not layers:
        return _slot(box)
    back, step = card(None, deck).render(box), _LAYER_STEP * box.scale
    depth = round(step * _MOST_LAYERS)
    surface = box.resized(back.width + 2 * depth, back.height + 2 * depth).blank()
    for layer in reversed(range(min(layers, _MOST_LAYERS))):
        surface.blit(back, (depth + step * layer, depth + step * layer))
    return surface


@picture
def empty_sleeve(box: Box) -> Surface:
    surface, side = _slot(box), round(box.width * 0.8)
    cuff = svg.picture("tour/sleeve", (side, side))
    cuff.set_alpha(150)
    surface.blit(cuff, cuff.get_rect(center=surface.get_rect().center))
    return surface


@picture
def _shard(box: Box, whole: Picture, number: int) -> Surface:
    """One wedge of the picture, where it lies in the whole."""
    image = whole.render(box).copy()
    middle, reach = (image.width / 2, image.height / 2), image.height * 2
    angles = (360 * (number + end) / _SHARDS for end in (0, 1))
    wedge = polygon([middle, *(polar(reach, angle, middle) for angle in angles)])
    image.blit(svg.render(fill(wedge, "#ffffff"), image.size), (0, 0), None, pygame.BLEND_RGBA_MULT)
    return image


class Shattering:
    """A card that flies apart, or with reduced motion only cracks and fades."""

    def __init__(self, whole: Picture, rect: FRect, now: float, chance: Random, calm: bool) -> None:
        self.span = Span(now, 0.9)
        self._whole, self._rect, self._calm = whole, rect, calm
        self._speeds = [chance.uniform(110, 240) for _ in range(_SHARDS)]

    def draw(self, canvas: Canvas, now: float) -> None:
        age = 0.04 if self._calm else now - self.span.start
        opacity = min(1, 2.5 * (1 - self.span.share(now)))
        for number, speed in enumerate(self._speeds):
            angle = math.tau * (number + 0.5) / _SHARDS
            x, y = math.sin(angle) * speed * age, -math.cos(angle) * speed * age
            rect = self._rect.move(x, y + _GRAVITY * age**3 / 2)
            canvas.draw(_shard(self._whole, number), rect, opacity)
