"""Things that words sit on: tags, cards of text, panels and the top bar."""

from collections.abc import Callable, Hashable
from mmap import ACCESS_COPY, mmap
from typing import NamedTuple

import pygame
from pygame import Surface

from sprites.controls.label import fitted, squeezed, stamp, write_lines
from sprites.drawing import svg, text
from sprites.drawing.fonts import Face
from sprites.drawing.ornament import GILT, edged, fan, fill, gradient, line, lozenge, moved, polygon
from sprites.drawing.ornament import box as outline
from sprites.drawing.palette import (
    BUTTON,
    CREAM,
    FADED,
    GOLD,
    INK,
    LILAC,
    MINT,
    PANEL,
    ROSE,
    VIOLET,
    WINE,
    Colour,
    mix,
    to_hex,
)
from sprites.drawing.pictures import Box, picture, wordless_picture

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
_LEAST_SHARE = 0.62  # of a tag's usual size of type


class Tone(NamedTuple):
    ground: Colour
    edge: Colour
    ink: Colour


DARK = Tone(INK, (0x4A, 0x4E, 0x8C), CREAM)
MONEY = DARK._replace(ink=GOLD)
HOUSE = Tone(INK, MINT, MINT)
GILDED = Tone(INK, GOLD, CREAM)
QUIET = Tone(INK, (0x33, 0x36, 0x66), LILAC)
ACTIVE = Tone(GOLD, CREAM, INK)
WON = Tone(MINT, CREAM, INK)
LOST = Tone(WINE, ROSE, CREAM)
PLAIN = TIED = Tone(BUTTON, VIOLET, CREAM)
DISABLED = Tone((0x1B, 0x1D, 0x3A), (0x2E, 0x31, 0x5C), FADED)


def widened(box: Box, key: Hashable, end: int, draw: Callable[[int, int], str]) -> Surface:
    """A shape whose middle is the same all along: its ends are drawn once, and it is stretched."""
    width, height = box.size
    if width <= 2 * end + 1:
        return svg.render(draw(width, height), box.size)
    short = 2 * end + 1
    source = box.keep((key, end, height), lambda: svg.render(draw(short, height), (short, height)))
    return _stretch_across(source, end, width)


def _stretch_across(source: Surface, end: int, width: int) -> Surface:
    height = source.height
    surface = Surface((width, height), pygame.SRCALPHA)
    middle = surface.subsurface(end, 0, width - 2 * end, height)
    pygame.transform.scale(source.subsurface(end, 0, 1, height), middle.size, middle)
    surface.blit(source, (0, 0), (0, 0, end, height))
    surface.blit(source, (width - end, 0), (end + 1, 0, end, height))
    return surface


def framed(box: Box, key: Hashable, end: int, draw: Callable[[int], str]) -> Surface:
    """Like `widened`, but both ways. `draw` is given the side of the square of four corners."""
    side, size = 2 * end + 1, box.size
    source = box.keep(key, lambda: svg.render(draw(side), (side, side)))
    if min(size) <= 2 * end:
        return pygame.transform.smoothscale(source, size)
    wide, (width, height) = _stretch_across(source, end, size[0]), size
    surface = _untouched(size)
    middle = surface.subsurface(0, end, width, height - 2 * end)
    pygame.transform.scale(wide.subsurface(0, end, width, 1), middle.size, middle)
    surface.blit(wide, (0, 0), (0, 0, width, end))
    surface.blit(wide, (0, height - end), (0, end + 1, width, end))
    return surface


def _untouched(size: tuple[int, int]) -> Surface:
    """A clear surface. SDL would clear it itself, and stop every other thread meanwhile."""
    pixels = mmap(-1, 4 * size[0] * size[1], access=ACCESS_COPY)
    return pygame.image.frombuffer(pixels, size, "BGRA")


def rounded(box: Box, tone: Tone, radius: float = 10) -> Surface:
    corner = min(radius * box.scale, box.height / 2)
    edge = max(1, 1.5 * box.scale)

    def draw(width: int, height: int) -> str:
        shape = outline(edge / 2, edge / 2, width - edge, height - edge, corner - edge / 2)
        shades = to_hex(mix(tone.ground, WHITE, 0.06)), to_hex(mix(tone.ground, BLACK, 0.08))
        return gradient("g", *shades) + edged(shape, "url(#g)", to_hex(tone.edge), edge)

    return widened(box, tone, round(corner) + 2, draw)


@picture
def tag(box: Box, words: str, tone: Tone = DARK, wide: bool = False, brief: str = "") -> Surface:
    """A pill that hugs its words, unless `wide`. `brief` stands in where they have no room."""
    padding, size = min(box.height * 0.7, box.width * 0.14), box.height / box.scale * 0.74
    text_box, least = box.resized(box.width - padding, box.height), box.px(size * _LEAST_SHARE)
    if brief and text.width_of(words, Face.BOLD, text.on_ladder(least)) > text_box.width:
        words = brief
    image = fitted(text_box, words, size, tone.ink)
    width = box.width if wide else min(box.width, max(box.height * 1.5, image.width + padding))
    surface = rounded(box.resized(width, box.height), tone, box.height / box.scale * 0.36)
    stamp(surface, image, surface.width / 2, surface.height / 2)
    return surface


@picture
def two_lines(box: Box, first: str, second: str, tone: Tone) -> Surface:
    """A large line over a small one, as on a hand's result."""
    inner, height = box.resized(box.width * 0.92, box.height), box.height / box.scale
    top = fitted(inner, first, height * 0.5, tone.ink)
    bottom = fitted(inner, second, height * 0.31, tone.ink)
    width = min(box.width, max(top.width, bottom.width) + box.px(26))
    surface = rounded(box.resized(width, box.height), tone)
    stamp(surface, top, width / 2, box.height * 0.34)
    stamp(surface, bottom, width / 2, box.height * 0.75)
    return surface


@picture
def pair(box: Box, left: str, right: str, tone: Tone, right_ink: Colour) -> Surface:
    """A name at one end and a figure at the other."""
    surface, margin = rounded(box, tone, 8), box.px(9)
    size = box.height / box.scale * 0.7
    figure = fitted(box.resized(box.width * 0.45, box.height), right, size, right_ink)
    room = box.width - figure.width - 2.5 * margin
    name = squeezed(box.resized(room, box.height), left, size, tone.ink)
    stamp(surface, name, margin + name.width / 2, box.height / 2)
    stamp(surface, figure, box.width - margin - figure.width / 2, box.height / 2)
    return surface


@picture
def note(box: Box, words: str, size: float, tone: Tone = GILDED, wide: bool = False) -> Surface:
    """A sentence or two, on a plate that hugs them unless `wide`."""
    margin = box.px(16)
    room = box.width - 2 * margin, box.height - box.px(4)
    fit = text.fit_paragraph(words, Face.BODY, size * box.scale, *room)
    widest = max(text.width_of(words, Face.BODY, fit.pixels) for words in fit.lines)
    surface = rounded(box if wide else box.resized(widest + 2 * margin, box.height), tone)
    write_lines(surface, fit, tone.ink)
    return surface


@picture
def well(box: Box, tone: Tone = QUIET) -> Surface:
    """A plain area within a panel, or on the felt."""
    edge = max(1, 1.5 * box.scale)

    def corners(side: int) -> str:
        shape = outline(edge / 2, edge / 2, side - edge, side - edge, 12 * box.scale)
        return edged(shape, to_hex(tone.ground), to_hex(tone.edge), edge)

    return framed(box, ("well", tone), box.px(12) + 2, corners)


@picture
def mat(box: Box) -> Surface:
    """A shaded patch of felt, which holds a seat's things together."""
    shape = outline(1, 1, box.width - 2, box.height - 2, 9 * box.scale)
    return svg.render(fill(shape, "#000010", 0.24) + line(shape, GILT, box.scale, 0.25), box.size)


@wordless_picture
def panel(box: Box) -> Surface:
    """A sheet with stepped, gilded corners."""

    def frame(inset: float) -> str:
        a, b, c = inset, inset + 7, inset + 18
        corner = [(a, c), (b, c), (b, b), (c, b), (c, a)]
        turned = [corner]
        for _ in range(3):
            turned.append([(93 - y, x) for x, y in turned[-1]])
        return polygon(point for points in turned for point in points)

    def corners(_: int) -> str:
        leaves = fill(fan(20, 90, 180, 4), GILT, 0.55)
        places = ((17, 17, 0), (76, 17, 90), (76, 76, 180), (17, 76, 270))
        body = (
            edged(frame(1.5), to_hex(PANEL), GILT, 2.4)
            + line(frame(7), GILT, 0.8, 0.5)
            + "".join(moved(leaves, x, y, 1, turn) for x, y, turn in places)
        )
        return svg.document(body, 93, 93)

    return framed(box, "panel", box.px(46), corners)


@picture
def divider(box: Box) -> Surface:
    width, middle, unit = box.width, box.height / 2, box.scale
    gap = 22 * unit
    rules = f"M0 {middle}H{width / 2 - gap}M{width / 2 + gap} {middle}H{width}"
    gems = "".join(
        lozenge(width / 2 + shift * unit, middle, size * unit, size * unit)
        for shift, size in ((-13, 3), (0, 5.5), (13, 3))
    )
    return svg.render(line(rules, GILT, max(1, unit), 0.6) + fill(gems, GILT), box.size)


@picture
def meter(box: Box, share: float, colour: Colour) -> Surface:
    surface = rounded(box, DARK, box.height)
    if share > 0:
        filled = box.resized(max(box.height, box.width * min(1, share)), box.height)
        surface.blit(rounded(filled, Tone(colour, colour, INK), box.height))
    return surface


@picture
def result_marks(box: Box, results: tuple[int, ...], slots: int) -> Surface:
    """A mark a round: up for a win, down for a loss, a bar for a tie, and hollow if to come."""
    half = box.height / 2 - 1
    step, body = half * 2.9, ""
    for slot in range(slots):
        x, y = box.width / 2 + (slot - (slots - 1) / 2) * step, box.height / 2
        if slot >= len(results):
            body += line(lozenge(x, y, half * 0.85, half * 0.85), to_hex(LILAC), box.scale * 1.2)
        elif sign := results[slot]:
            tip, base = y - sign * half, y + sign * half * 0.8
            shape = polygon([(x, tip), (x + half, base), (x - half, base)])
            body += fill(shape, to_hex(MINT) if sign > 0 else "#ff5a76")
        else:
            body += fill(outline(x - half, y - half * 0.35, 2 * half, half * 0.7), GILT)
    return svg.render(body, box.size)
