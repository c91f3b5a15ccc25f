"""What the largest wins bring on: a marquee, beams of light, and a rain of coins."""

import math
from collections.abc import Sequence
from random import Random

import pygame
from pygame import FRect, Surface

from sprites.controls.label import heading, headline, stamp
from sprites.controls.plate import widened
from sprites.drawing import svg
from sprites.drawing.canvas import Canvas, Point
from sprites.drawing.ornament import GILT, disc, edged, fill, glow, gradient, line, polygon, rays
from sprites.drawing.palette import CREAM, GOLD, Colour, to_hex
from sprites.drawing.pictures import Box, Picture, picture, wordless_picture
from sprites.drawing.tween import Span, ease_out
from sprites.effects import UnderWords, coin, popping_up

_ROLL_SECONDS, _READ_SECONDS, _FALL_SECONDS = 0.8, 1.9, 1.1
_BEAM_PIXELS = 400


@picture
def sign(box: Box, title: str, grounds: tuple[str, str], edge: Colour) -> Surface:
    """A theatre's sign with stepped ends, ringed with bulbs. Its lower half is for a figure."""
    unit = box.scale

    def draw(width: int, height: int) -> str:
        def shape(inset: float) -> str:
            steps = ((0, 40), (14, 40), (14, 18), (30, 18), (30, 0))
            corner = [((x + inset) * unit, (y + inset) * unit) for x, y in steps]
            top = [*corner, *((width - x, y) for x, y in reversed(corner))]
            return polygon([*top, *((x, height - y) for x, y in reversed(top))])

        ground = gradient("g", grounds[0], grounds[1], grounds[0])
        rim = edged(shape(2.5), "url(#g)", to_hex(edge), 4.5 * unit)
        return ground + rim + line(shape(19), to_hex(edge), 1.2 * unit, 0.7)

    surface = widened(box, ("sign", grounds, edge), box.px(54), draw)
    halo = glow("halo", (0, 0), 8, (0.4, GILT, 0.8), (1, GILT, 0))
    lit = halo + fill(disc(0, 0, 8), "url(#halo)") + fill(disc(0, 0, 3.6), "#fffbe8")
    bulb = svg.render(svg.document(lit, 16, 16, -8, -8), box.resized(16 * unit, 16 * unit).size)
    span = box.width - box.px(88)
    gaps = round(span / box.px(22))
    for x in (box.px(44) + span * n / gaps for n in range(gaps + 1)):
        for y in (box.px(11.5), box.height - box.px(11.5)):
            stamp(surface, bulb, x, y)
    inner = box.resized(box.width - box.px(110), box.height)
    stamp(
        surface,
        headline(inner, title, box.height / unit * 0.23, edge),
        box.width / 2,
        box.height * 0.31,
    )
    return surface


@wordless_picture
def beams(box: Box) -> Surface:
    """They are soft, so they are drawn small and enlarged, which is far quicker."""
    light = glow("light", (0, 0), 50, (0.2, "#fff0b8", 0.85), (1, to_hex(GOLD), 0))
    body = light + fill(rays(0, 50, range(0, 360, 15), 3.6), "url(#light)")
    small = svg.render(svg.document(body, 100, 100, -50, -50), (_BEAM_PIXELS, _BEAM_PIXELS))
    smooth = pygame.transform.smoothscale(small, (2 * _BEAM_PIXELS, 2 * _BEAM_PIXELS))
    return pygame.transform.scale(smooth, box.size)


class Marquee:
    """A `sign` whose figure rolls up through `figures`, and stays on the last."""

    def __init__(
        self, board: Picture, figures: Sequence[str], rect: FRect, span: Span, *, still: bool
    ) -> None:
        self.span, self.figures = span, figures[-1:] if still else figures
        self._board, self.rect, self._still = board, rect, still

    def cut_short(self, now: float) -> float:
        """Returns when it will now be gone."""
        start, length = self.span
        self.span = Span(start, min(length, max(_READ_SECONDS, now - start + 0.2)))
        return self.span.end

    def draw(self, canvas: Canvas, now: float) -> None:
        rect, start = self.rect, self.span.start
        rolled = Span(start, _ROLL_SECONDS).share(now)
        opacity, zoom = popping_up(self.span, now, still=self._still)
        canvas.draw(self._board, rect, opacity, zoom, slot=self)
        if rolled == 1 and not self._still:
            zoom += 0.22 * (1 - ease_out(Span(start + _ROLL_SECONDS, 0.25).share(now)))
        figure = self.figures[int(rolled * (len(self.figures) - 1))]
        place = rect.inflate(-110, 0).move(0, rect.height * 0.14)
        words = heading(figure, rect.height * 0.38, colour=CREAM)
        canvas.draw(words, place, opacity, zoom, slot=(self, "figure"))


class Beams(UnderWords):
    """They shine from behind a marquee, for as long as it lasts."""

    def __init__(self, marquee: Marquee) -> None:
        self.span, self._marquee = marquee.span, marquee

    def draw(self, canvas: Canvas, now: float) -> None:
        span, rect = self._marquee.span, self._marquee.rect.inflate(380, 330)
        opacity = min(1, (now - span.start) / 0.3, (span.end - now) / 0.3)
        if canvas.is_painted(beams(), rect):
            canvas.draw(beams(), rect, opacity)


class Rain(UnderWords):
    """Coins that fall through the whole of an area, turning as they go."""

    def __init__(self, area: FRect, count: int, span: Span, chance: Random) -> None:
        self.span, self._area = span, area
        gap = (span.length - _FALL_SECONDS) / count
        self._coins = [
            (Span(span.start + gap * n, _FALL_SECONDS), chance.random(), chance.uniform(5, 11))
            for n in range(count)
        ]

    def draw(self, canvas: Canvas, now: float) -> None:
        for number, (fall, across, spin) in enumerate(self._coins):
            if fall.start < now < fall.end:
                size = (26, 34, 46)[number % 3]
                width = size * math.ceil(abs(math.cos(spin * now)) * 4) / 4
                if (image := canvas.image_in_time(coin(), width, size)) is not None:
                    canvas.place(image, self._place(across, fall.share(now)), 12 * fall.share(now))

    def _place(self, across: float, share: float) -> Point:
        area = self._area
        return area.left + area.width * across, area.top + area.height * share * (1 + share) / 2
