"""Casino chips, singly and in piles."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from sprites.drawing.fonts import Face
from sprites.drawing.lettering import inked
from sprites.drawing.ornament import (
    DARK_GILT,
    GILT,
    PAPER,
    disc,
    edged,
    fill,
    glow,
    line,
    polar,
    polygon,
    shading,
)
from sprites.drawing.svg import document, render

DENOMINATIONS: tuple[int, ...] = tuple(lead * 10**power for power in range(13) for lead in (1, 5))[
    :-1
]


class Clay(NamedTuple):
    body: str
    stripes: str


# Thirteen bodies go round twice; the second time, from five million, they are striped in gold.
_BODIES = (
    "#c9ccd8", "#d92b4b", "#2468d8", "#e8741c", "#23243a", "#8a3cc8", "#e0a81c",
    "#c81e50", "#2a58c8", "#3f9e34", "#e0559c", "#1498b8", "#7a3a1c",
)  # fmt: skip
CLAYS = {
    value: Clay(
        _BODIES[index % len(_BODIES)],
        "#2b2f63" if index % len(_BODIES) == 0 else PAPER if index < len(_BODIES) else "#ffd96a",
    )
    for index, value in enumerate(DENOMINATIONS)
}

_SQUASH = 0.62
_STRIPES = range(0, 360, 45)
_SMALL_PIXELS = 30
_TALLEST_STACK = 12


def chips_for(amount: int) -> list[int]:
    """The fewest chips that make `amount`, largest first."""
    return [value for value, count in _counts(amount) for _ in range(count)]


def chip_pile(amount: int, units: str, size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    pile = pygame.Surface(size, pygame.SRCALPHA)
    stacks = _stacks(amount)
    diameter = int(min(width * (0.42 if len(stacks) > 2 else 0.47), height * 0.8))
    if not stacks or diameter < 4:
        return pile
    depth = round(diameter * _SQUASH)
    margin = max(1, diameter // 16)
    reach = min(diameter * 0.8, (width - diameter) / 2 - margin / 2)
    # Back to front, as how far across and how far back; the shortest hides least, so it leads.
    places = {
        1: [(0.0, 0.0)],
        2: [(-diameter * 0.46, 0.2), (diameter * 0.46, 0.0)],
        3: [(-reach, 0.42), (reach, 0.42), (0.0, 0.0)],
    }[len(stacks)]
    stacks.sort(key=len, reverse=True)
    room = height - margin - depth - round(depth * places[0][1])
    thickness = max(1, min(round(diameter * 0.115), max(2, room // len(stacks[0]))))
    feet = [
        (round((width - diameter) / 2 + across), height - margin - depth - round(depth * back))
        for across, back in places
    ]
    for left, top in feet:
        pile.blit(_shadow(diameter + 2 * margin, depth + 2 * margin), (left - margin, top - margin))
    for stack, (left, top) in zip(stacks, feet, strict=True):
        shown = stack[: max(1, room // thickness)]
        for level, value in enumerate(reversed(shown), 1):
            edge = _edge(value, diameter, depth, thickness, level % 2)
            pile.blit(edge, (left, top - level * thickness))
        face = _lying_face(shown[0], units, diameter, depth)
        pile.blit(face, (left, top - len(shown) * thickness))
    return pile


def _counts(amount: int) -> Iterator[tuple[int, int]]:
    left = max(0, amount)
    for value in reversed(DENOMINATIONS):
        count, left = divmod(left, value)
        yield value, count


def _stacks(amount: int) -> list[list[int]]:
    """Up to three stacks, each listed from its top; the third takes all the small change."""
    chips = [value for value, count in _counts(amount) for _ in range(min(count, _TALLEST_STACK))]
    stacks = [list(same) for _, same in groupby(chips)]
    change = [value for stack in stacks[2:] for value in stack]
    return [*stacks[:2], change[:_TALLEST_STACK]] if change else stacks


def chip_caption(value: int, units: str) -> str:
    """`units` names powers of ten in a language's way, as in `3=K 6=M`."""
    named = [(0, ""), *((int(n), unit) for n, unit in (pair.split("=") for pair in units.split()))]
    power, unit = max((power, unit) for power, unit in named if 10**power <= value)
    return f"{value // 10**power}{unit}"


def chip_face(value: int, units: str, width: int, height: int) -> pygame.Surface:
    clay = CLAYS[value]
    insert = ((38.5, -10), (49, -9), (49.6, 0), (49, 9), (38.5, 10))
    stripes = "".join(polygon(polar(r, angle + turn) for r, turn in insert) for angle in _STRIPES)
    studs = "".join(disc(*polar(43.5, angle + 22.5), 1.7) for angle in _STRIPES)
    # A small chip has larger figures, and a wider inlay to hold them.
    small = width < _SMALL_PIXELS
    inlay = 39 if small else 33
    body = (
        glow("sheen", (-24, -32), 92, (0, "#ffffff", 0.3), (0.5, "#ffffff", 0), (1, "#000000", 0.3))
        + fill(disc(0, 0, 49.6), clay.body)
        + fill(stripes, clay.stripes)
        + fill(studs, GILT)
        + fill(disc(0, 0, 49.6), "url(#sheen)")
        + line(disc(0, 0, 48.8), "#ffffff", 1.6, 0.3)
        + fill(disc(0, 0.6, inlay + 3), "#000000", 0.35)
        + edged(disc(0, 0, inlay), PAPER, GILT, 2.6)
        + (line(disc(0, 0, 30), DARK_GILT, 0.7) if width > 70 else "")
    )
    face = render(document(body, 100, 100, -50, -50), (width, height))
    caption = chip_caption(value, units)
    # Lying down, the figures are foreshortened less than the chip, to stay readable.
    narrow_letters = sum(1 if letter.isascii() else 2 for letter in caption)
    pixels = (0.5, 0.48, 0.41, 0.34, 0.31)[narrow_letters - 1] * (width + 2 * height) / 3
    # Kanji are taller than figures.
    font, share = (Face.BOLD, 1) if caption.isascii() else (Face.JAPANESE, 0.88)
    pixels, widest = pixels * share * (1.25 if small else 1), 0.62 if small else 0.54
    words = inked(caption, round(pixels), "#12142b", round(width * widest), font)
    face.blit(words, ((width - words.width + 1) // 2, (height - words.height) // 2))
    return face


_lying_face = lru_cache(maxsize=96)(chip_face)


@lru_cache(maxsize=256)
def _edge(value: int, diameter: int, depth: int, thickness: int, twist: int) -> pygame.Surface:
    """The side of a chip whose face would fill the top `depth` rows."""
    clay = CLAYS[value]
    a, b = diameter / 2, depth / 2

    def band(start: float, end: float) -> str:
        (x0, y0), (x1, y1) = (
            (a + a * math.sin(math.radians(t)), b + b * math.cos(math.radians(t)))
            for t in (max(-90, start), min(90, end))
        )
        return (
            f"M{x0:.2f} {y0 - 1:.2f}v{thickness + 1}A{a} {b} 0 0 0 {x1:.2f} {y1 + thickness:.2f}"
            f"v{-thickness - 1}A{a} {b} 0 0 1 {x0:.2f} {y0 - 1:.2f}z"
        )

    stripes = "".join(band(t - 9, t + 9) for t in range(-90 + 20 * twist, 91, 45))
    shade = ((0, 0.5), (0.3, 0.08), (0.6, 0.25), (1, 0.65))
    seam = f"M0 {b + thickness - 0.4}A{a} {b} 0 0 0 {diameter} {b + thickness - 0.4}"
    body = (
        shading("round", *((offset, "#08061a", opacity) for offset, opacity in shade))
        + fill(band(-90, 90), clay.body)
        + fill(stripes, clay.stripes)
        + fill(band(-90, 90), "url(#round)")
        + line(seam, "#08061a", max(0.6, thickness / 6), 0.6)
    )
    return render(body, (diameter, depth + thickness))


@lru_cache(maxsize=8)
def _shadow(width: int, height: int) -> pygame.Surface:
    soft = glow("soft", (1, 1), 1, (0.78, "#000000", 0.55), (1, "#000000", 0))
    return render(document(soft + fill(disc(1, 1, 1), "url(#soft)"), 2, 2), (width, height))
