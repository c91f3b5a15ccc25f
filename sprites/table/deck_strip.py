"""The strip of what is left of a player's own deck."""

from collections import Counter
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from sprites.cards.marks import colour_of
from sprites.controls.label import Align, fitted, squeezed, stamp
from sprites.controls.plate import Tone, well
from sprites.drawing import svg
from sprites.drawing.ornament import PAPER
from sprites.drawing.palette import CREAM, FADED, GOLD, LILAC
from sprites.drawing.pictures import Box, picture


class Column(NamedTuple):
    """The cards of one value: the mark of each that is `left`, and how many more are `out`."""

    name: str
    left: tuple[str, ...]
    out: int


@picture
def strip(box: Box, title: str, columns: tuple[Column, ...], tone: Tone) -> Surface:
    """A pile for each value, with the cards that are out left hollow, under the marks to come."""
    surface, margin = well(tone).render(box), box.px(10)
    marks = Counter(mark for column in columns for mark in column.left if mark)
    heading = fitted(box.resized(box.width * (0.55 if marks else 0.92), 1), title, 18, GOLD)
    stamp(surface, heading, margin, box.px(16), Align.LEFT)
    _add_emblems(surface, box, marks, box.width - heading.width - 2.6 * margin)
    across, floor = (box.width - 2 * margin) / len(columns), box.height - box.px(27)
    tallest = max(len(column.left) + column.out for column in columns)
    step = min(box.px(15), (floor - box.px(46)) / max(1, tallest))
    cell = box.resized(across, 1)
    for place, column in enumerate(columns):
        x, count = margin + across * (place + 0.5), len(column.left)
        for level in range(count + column.out):
            top, foot = (round(floor - step * n) for n in (level + 1, level))
            rect = pygame.Rect(
                x - across * 0.39, top, across * 0.78, max(1, foot - top - box.px(1.4))
            )
            held = column.left[level] if level < count else None
            colour = "#3c4074" if held is None else colour_of(held) if held else PAPER
            pygame.draw.rect(surface, colour, rect, box.px(1) if held is None else 0, box.px(2))
        if count:
            above = floor - step * (count + column.out) - box.px(9)
            stamp(surface, fitted(cell, str(count), 14, LILAC), x, above)
        name = squeezed(box.resized(across * 0.86, 1), column.name, 19, CREAM if count else FADED)
        stamp(surface, name, x, floor + box.px(12))
    return surface


def _add_emblems(surface: Surface, box: Box, marks: Counter[str], room: float) -> None:
    """One for each kind of mark, smaller where they are many, with its count if that fits."""
    side, right = (
        max(1, min(box.px(21), int(room / max(1, len(marks))) - 1)),
        box.width - box.px(10),
    )
    counts = {mark: fitted(box, str(n), 15, CREAM) for mark, n in marks.items() if n > 1}
    if len(marks) * (side + 1) + sum(count.width + box.px(3) for count in counts.values()) > room:
        counts = {}
    for mark in reversed(marks):
        if mark in counts:
            stamp(surface, counts[mark], right - box.px(2), box.px(16), Align.RIGHT)
            right -= counts[mark].width + box.px(3)
        draw = partial(svg.picture, f"marks/{mark}", (side, side))
        stamp(surface, box.keep(("emblem", mark, side), draw), right, box.px(16), Align.RIGHT)
        right -= side + 1
