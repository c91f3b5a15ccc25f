"""The pictures of a bet spread: the advantage at a count, the bet there, and likely bankrolls."""

import pygame
from pygame import Surface

from sprites.controls.button import State, arrow, tile
from sprites.controls.label import Align, fitted, stamp
from sprites.drawing import svg
from sprites.drawing.ornament import GILT, disc, fill, line, polygon, polyline
from sprites.drawing.palette import CREAM, FADED, GOLD, LILAC, MINT, ROSE, Colour, mix, to_hex
from sprites.drawing.pictures import Box, picture

# Where the chips of a step lie, as shares of its width.
CHIPS_FROM, CHIPS_TO = 0.11, 0.77
_FIGURE_ROOM = 58
_LABEL_ROOM = 92


@picture
def advantage_bar(box: Box, advantage: float, lowest: float, highest: float, words: str) -> Surface:
    """One bar of a plot that runs from `lowest` to `highest`. The figure faces it across zero."""
    surface, room = box.blank(), box.px(_FIGURE_ROOM)
    per_unit = min(box.width / (highest - lowest), (box.width - room) / max(highest, -lowest))
    zero = round(min(max(-lowest * per_unit, room), box.width - room))
    length, colour = max(1, round(abs(advantage) * per_unit)), MINT if advantage > 0 else ROSE
    bar = pygame.Rect(
        zero - length * (advantage <= 0), box.height * 0.24, length, box.height * 0.52
    )
    pygame.draw.rect(surface, colour, bar, border_radius=box.px(2))
    surface.fill(LILAC, (zero, 0, max(1, box.px(1)), box.height))
    way, align = (-1, Align.RIGHT) if advantage > 0 else (1, Align.LEFT)
    figure = fitted(box.resized(room, box.height), words, 18, colour)
    stamp(surface, figure, zero + way * box.px(6), box.height / 2, align)
    return surface


@picture
def ramp_step(box: Box, state: State, units: int, most: int, idle: str) -> Surface:
    """A bet as chips on edge in a tray, between two arrows. `idle` stands in for none."""
    surface, middle = tile(state).render(box), box.height / 2
    left, pitch = box.width * CHIPS_FROM, box.width * (CHIPS_TO - CHIPS_FROM) / most
    width, height = max(2, round(pitch * 0.74)), round(box.height * 0.56)
    for place in range(most if units else 0):
        chip = pygame.Rect(round(left + place * pitch), middle - height / 2, width, height)
        if place < units:
            pygame.draw.rect(surface, GOLD, chip, border_radius=box.px(2))
            surface.fill(CREAM, chip.inflate(0, -height * 0.72))
        else:
            surface.fill(mix(FADED, (0, 0, 0), 0.5), chip.inflate(-width * 0.4, -height * 0.8))
    if not units:
        words = fitted(box.resized(most * pitch, 1), idle, 17, FADED)
        stamp(surface, words, left, middle, Align.LEFT)
    stamp(surface, fitted(box, str(units), 21, GOLD if units else FADED), box.width * 0.84, middle)
    for x, way in ((box.px(14), -1), (box.width - box.px(14), 1)):
        stamp(surface, arrow(box, way, GOLD if state == State.LIT else LILAC), x, middle)
    return surface


@picture
def bankroll_fan(
    box: Box, curves: tuple[tuple[float, ...], ...], ends: tuple[str, ...], axis: tuple[str, ...]
) -> Surface:
    """Five curves, the lowest first, as multiples of the bankroll at even steps of time.

    `ends` says where the lowest, the middle and the highest finish, and `axis` what stands at the
    start, at ruin and at the end of time.
    """
    unit, top = box.scale, max(2, *curves[-1])
    left, right = 10 * unit, box.width - box.px(_LABEL_ROOM)
    upper, lower = 12 * unit, box.height - 24 * unit

    def level(amount: float) -> float:
        return lower - (lower - upper) * amount / top

    paths = [
        [(left + (right - left) * n / (len(curve) - 1), level(at)) for n, at in enumerate(curve)]
        for curve in curves
    ]
    colour = MINT if curves[2][-1] > 1 else ROSE
    body = (
        fill(polygon([*paths[0], *reversed(paths[4])]), to_hex(colour), 0.16)
        + fill(polygon([*paths[1], *reversed(paths[3])]), to_hex(colour), 0.24)
        + f'<path d="M{left} {level(1)}H{right}" stroke="{GILT}" stroke-width="{unit}" '
        f'stroke-dasharray="{4 * unit} {4 * unit}"/>'
        + line(f"M{left} {lower}H{right}", to_hex(ROSE), 1.5 * unit, 0.8)
        + line(polyline(paths[2]), to_hex(colour), 2.5 * unit)
        + fill(disc(*paths[2][-1], 3.5 * unit) + disc(*paths[2][0], 3.5 * unit), to_hex(CREAM))
    )
    surface = svg.render(body, box.size)

    def write(words: str, ink: Colour, x: float, y: float, align: Align = Align.LEFT) -> None:
        room = box.px(_LABEL_ROOM - 12) if x > right else box.width / 3
        stamp(surface, fitted(box.resized(room, 1), words, 17, ink), x, y, align)

    # The three figures keep apart however narrow the fan is.
    gap = 18 * unit
    middle = min(max(paths[2][-1][1], upper + gap), lower + 10 * unit - gap)
    heights = max(paths[0][-1][1], middle + gap), middle, min(paths[4][-1][1], middle - gap)
    for words, ink, y in zip(ends, (LILAC, colour, LILAC), heights, strict=True):
        write(words, ink, right + 8 * unit, y)
    start, ruin, end = axis
    write(start, GOLD, left, upper + 2 * unit)
    write(ruin, ROSE, left, lower + 12 * unit)
    write(end, LILAC, right, lower + 12 * unit, Align.RIGHT)
    return surface
