"""Short-lived shows: things in flight, bursts, and banners."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from pygame import FRect, Surface

from sprites.controls.label import headline, stamp
from sprites.controls.plate import BLACK, widened
from sprites.drawing import svg
from sprites.drawing.canvas import Canvas, Point
from sprites.drawing.ornament import BRASS, disc, edged, fill, gradient, line, polygon, star
from sprites.drawing.palette import CREAM, GOLD, MINT, RAIL, Colour, mix, to_hex
from sprites.drawing.pictures import Box, Picture, picture
from sprites.drawing.tween import Easing, Span, ease_in_out, overshoot

_GRAVITY = 620
_SPARK_COLOURS = (GOLD, CREAM, GOLD, MINT)


class Effect(Protocol):
    span: Span

    def draw(self, canvas: Canvas, now: float) -> None: ...


class UnderWords:
    """An effect that a table draws beneath its words, so as to hide none of them."""


@dataclass(eq=False)
class Flight:
    """A picture that goes from place to place. With `waits` it is seen before it sets off."""

    drawing: Picture
    size: Point
    path: tuple[Point, Point]
    span: Span
    arc: float = 0
    fades: bool = False
    waits: float = 0
    easing: Easing = ease_in_out

    def draw(self, canvas: Canvas, now: float) -> None:
        if now < self.span.start - self.waits:
            return
        share = self.span.share(now)
        (x0, y0), (x1, y1), eased = *self.path, self.easing(share)
        lift = self.arc * math.sin(math.pi * share)
        opacity = min(1, 4 * (1 - share)) if self.fades else 1
        if (image := canvas.image_in_time(self.drawing, *self.size)) is not None:
            canvas.place(image, (x0 + (x1 - x0) * eased, y0 + (y1 - y0) * eased - lift), opacity)


@picture
def spark(box: Box, colour: Colour) -> Surface:
    return svg.render(svg.document(fill(star(10, 10, 10, 3, 4), to_hex(colour)), 20, 20), box.size)


@picture
def coin(box: Box) -> Surface:
    body = (
        BRASS
        + edged(disc(10, 10, 9), "url(#brass)", "#7a5216", 1)
        + line(disc(10, 10, 6.6), "#7a5216", 0.6, 0.7)
        + fill(star(10, 10, 4.6, 1.7, 4), "#fff6d6")
    )
    return svg.render(svg.document(body, 20, 20), box.size)


class Burst(UnderWords):
    """Sparks, and with `coins` some of those too, thrown up from one place."""

    def __init__(
        self, origin: Point, count: int, now: float, chance: Random, *, coins: bool = False
    ) -> None:
        self.span = Span(now, 1.5 if coins else 0.9)
        self._origin = origin
        self._parts = []
        for number in range(count):
            angle = chance.uniform(0, math.tau)
            speed = chance.uniform(120, 640 if coins else 340)
            look = coin() if coins and number % 3 == 0 else spark(chance.choice(_SPARK_COLOURS))
            velocity = math.cos(angle) * speed, math.sin(angle) * speed * 0.8 - 200
            self._parts.append((look, velocity, chance.uniform(0.6, 1), chance.uniform(5, 11)))

    def draw(self, canvas: Canvas, now: float) -> None:
        age = now - self.span.start
        if age < 0:
            return
        travel = (1 - math.exp(-1.8 * age)) / 1.8
        for look, (vx, vy), life, spin in self._parts:
            left = 1 - age / (self.span.length * life)
            if left > 0:
                # A few sizes only, so that all are cached.
                size = 6 * min(4, math.ceil(left * 7))
                turning = size * math.ceil(abs(math.cos(spin * age)) * 3) / 3
                width = size if look.arguments else turning
                x = self._origin[0] + vx * travel
                y = self._origin[1] + vy * travel + _GRAVITY * age * age / 2
                if (image := canvas.image_in_time(look, width, size)) is not None:
                    canvas.place(image, (x, y))


class Shower:
    """Coins from each place in turn. Its clock starts at 0."""

    def __init__(self, places: Sequence[Point], count: int, start: float, apart: float) -> None:
        chance = Random()
        self._bursts = [
            Burst(place, count, start + apart * turn, chance, coins=True)
            for turn, place in enumerate(places)
        ]
        self.span = Span(0, max((burst.span.end for burst in self._bursts), default=0))

    def draw(self, canvas: Canvas, now: float) -> None:
        for burst in self._bursts:
            burst.draw(canvas, now)


@picture
def ribbon(box: Box, words: str, colour: Colour) -> Surface:
    def draw(width: int, height: int) -> str:
        def shape(inset: float) -> str:
            left, right, point = inset * 1.4, width - inset * 1.4, height * 0.42
            top = [(left + point - inset, inset), (right - point + inset, inset)]
            bottom = [(x, height - inset) for x, _ in reversed(top)]
            return polygon([(left, height / 2), *top, (right, height / 2), *bottom])

        dark, unit = to_hex(mix(RAIL, BLACK, 0.4)), box.scale
        return (
            gradient("g", dark, "#621a44", dark)
            + edged(shape(2 * unit), "url(#g)", to_hex(colour), 3.5 * unit)
            + line(shape(9 * unit), to_hex(colour), unit, 0.6)
        )

    surface = widened(box, ("ribbon", colour), round(box.height * 0.6), draw)
    inner = box.resized(box.width - box.height * 1.2, box.height)
    title = headline(inner, words, box.height / box.scale * 0.6, colour)
    stamp(surface, title, box.width / 2, box.height / 2)
    return surface


class Pulse:
    """A picture that swells over its twin, and settles back onto it."""

    def __init__(self, drawing: Picture, rect: FRect, now: float, swell: float = 0.3) -> None:
        self.span = Span(now, 0.2)
        self._drawing, self._rect, self._swell = drawing, rect, swell

    def draw(self, canvas: Canvas, now: float) -> None:
        zoom = 1 + self._swell * (1 - ease_in_out(self.span.share(now)))
        canvas.draw(self._drawing, self._rect, 1, zoom, slot=self)


def popping_up(span: Span, now: float, *, still: bool) -> tuple[float, float]:
    """The opacity and the zoom of a sign that springs up, and fades at the end of its span."""
    arriving = Span(span.start, 0.2).share(now)
    opacity = min(1, 0.3 + arriving * 2, (span.end - now) / 0.2)
    return opacity, 1 if still else 0.55 + 0.45 * overshoot(arriving)


class Banner:
    def __init__(self, drawing: Picture, rect: FRect, span: Span, *, still: bool = False) -> None:
        self.span = span
        self._drawing, self._rect, self._still = drawing, rect, still

    def draw(self, canvas: Canvas, now: float) -> None:
        if now < self.span.start:
            return
        opacity, zoom = popping_up(self.span, now, still=self._still)
        canvas.draw(self._drawing, self._rect, opacity, zoom, slot=self)
