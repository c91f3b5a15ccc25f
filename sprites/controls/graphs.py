"""Figures as pictures: a line of money, bars of chances, and a grid of moves."""

import pygame
from pygame import Surface

from sprites.controls.label import Align, fitted, squeezed, stamp
from sprites.drawing import svg
from sprites.drawing.ornament import GILT, disc, fill, polygon, polyline
from sprites.drawing.palette import (
    CREAM,
    GOLD,
    INK,
    LILAC,
    MINT,
    ROSE,
    SKY,
    VIOLET,
    WINE,
    Colour,
    to_hex,
)
from sprites.drawing.pictures import Box, picture

# A cell's ground and ink.
CellColours = tuple[Colour, Colour]
MOVE_COLOURS: dict[str, CellColours] = {
    "H": ((0x17, 0x6B, 0x66), CREAM),
    "S": (WINE, CREAM),
    "D": (GOLD, INK),
    "P": (SKY, INK),
    "R": (CREAM, INK),
}
INDEXED: CellColours = ((0x5A, 0x23, 0x94), CREAM)
UNSEEN: CellColours = ((0x26, 0x29, 0x52), LILAC)
LEVEL_COLOURS: tuple[CellColours, ...] = (
    (WINE, CREAM),
    ((0x1B, 0x5E, 0x62), CREAM),
    ((0x3F, 0xB8, 0x9C), INK),
    (MINT, INK),
)


@picture
def money_line(box: Box, points: tuple[tuple[float, int], ...], high: str, low: str) -> Surface:
    """Each point is how far along it lies, from 0 to 1, and its amount."""
    amounts = [amount for _, amount in points]
    top, bottom, unit = max(amounts), min(amounts), box.scale
    left, right, upper, lower = 8 * unit, box.width - 8 * unit, 22 * unit, box.height - 22 * unit

    def level(amount: int) -> float:
        share = (amount - bottom) / (top - bottom) if top > bottom else 0.5
        return lower - (lower - upper) * share

    path = [(left + (right - left) * along, level(amount)) for along, amount in points]
    colour = to_hex(MINT if amounts[-1] >= amounts[0] else ROSE)
    dots = path if len(path) <= 24 else path[-1:]
    body = (
        fill(polygon([*path, (right, lower), (left, lower)]), colour, 0.13)
        + f'<path d="M{left} {level(amounts[0])}H{right}" stroke="{GILT}" stroke-width="{unit}" '
        f'stroke-dasharray="{4 * unit} {4 * unit}" opacity="0.7"/>'
        f'<path d="{polyline(path)}" fill="none" stroke="{colour}" stroke-width="{2.5 * unit}" '
        'stroke-linejoin="round"/>'
        + "".join(fill(disc(x, y, 3.5 * unit), to_hex(CREAM)) for x, y in dots)
    )
    surface = svg.render(body, box.size)
    stamp(surface, fitted(box, high, 15, LILAC), left, 9 * unit, Align.LEFT)
    stamp(surface, fitted(box, low, 15, LILAC), left, box.height - 9 * unit, Align.LEFT)
    return surface


@picture
def bars(box: Box, columns: tuple[tuple[str, float, str, bool], ...], size: float = 14) -> Surface:
    """Each column is its name, its chance, that chance in words, and whether it is good news."""
    surface, step, line = box.blank(), box.width / len(columns), box.px(size + 2)
    tallest = max(chance for _, chance, _, _ in columns) or 1
    cell = box.resized(step, line)
    for number, (name, chance, figure, good) in enumerate(columns):
        x = (number + 0.5) * step
        height = max(1, round((box.height - 2 * line) * chance / tallest))
        bar = pygame.Rect(x - step * 0.32, box.height - line - height, step * 0.64, height)
        surface.fill(MINT if good else VIOLET, bar)
        stamp(surface, fitted(cell, figure, size, LILAC), x, bar.top - line / 2)
        stamp(surface, fitted(cell, name, size, CREAM), x, box.height - line / 2 + box.scale)
    return surface


@picture
def grid(
    box: Box,
    columns: tuple[str, ...],
    rows: tuple[tuple[str, tuple[tuple[str, CellColours], ...]], ...],
    marked: tuple[int, int] | None = None,
) -> Surface:
    """Headed rows of lettered cells. `marked` is a row and a column."""
    surface, gap = box.blank(), max(1, box.px(2))
    width, height = box.width / (len(columns) + 1.6), box.height / (len(rows) + 1.2)
    size = min(17, height / box.scale * 0.8)
    letters: dict[tuple[str, Colour], Surface] = {}

    def place(row: int, column: int) -> pygame.Rect:
        left, top = round((column + 1.4) * width), round((row + 1) * height)
        right, bottom = round((column + 2.4) * width), round((row + 2) * height)
        return pygame.Rect(left, top, right - left - gap, bottom - top - gap)

    def write(words: str, ink: Colour, x: float, y: float, room: float = width - 2 * gap) -> None:
        if (words, ink) not in letters:
            letters[words, ink] = squeezed(box.resized(room, height), words, size, ink)
        stamp(surface, letters[words, ink], x, y)

    marked_row, marked_column = marked or (None, None)
    for column, name in enumerate(columns):
        write(name, MINT if column == marked_column else LILAC, *place(-1, column).center)
    for row, (name, cells) in enumerate(rows):
        ink = MINT if row == marked_row else LILAC
        write(name, ink, width * 0.65, place(row, 0).centery, width * 1.3)
        for column, (words, (ground, ink)) in enumerate(cells):
            surface.fill(ground, place(row, column))
            write(words, ink, *place(row, column).center)
    if marked:
        # A line from each heading leads to the marked cell.
        cell = place(*marked)
        for line in (cell.union(place(marked[0], 0)), cell.union(place(0, marked[1]))):
            pygame.draw.rect(surface, MINT, line.inflate(2 * gap, 2 * gap), gap)
        for grow, colour in ((7, INK), (5, MINT)):
            ring = cell.inflate(box.px(grow) * 2, box.px(grow) * 2)
            pygame.draw.rect(surface, colour, ring, box.px(grow - 1), box.px(5))
    return surface
