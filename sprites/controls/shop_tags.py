"""Small things on the Tour's goods: prices, levels, stakes, and a deck at a glance."""

from pygame import SRCALPHA, Surface

from sprites.controls.label import Align, fitted, stamp
from sprites.controls.plate import QUIET, Tone, rounded
from sprites.drawing import svg
from sprites.drawing.ornament import box as outline
from sprites.drawing.ornament import disc, edged, fill, line, lozenge, moved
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
    mix,
    to_hex,
)
from sprites.drawing.pictures import Box, Picture, picture

ADDS = Tone((0x1C, 0x54, 0xB0), SKY, CREAM)
MULTIPLIES = Tone((0xFF, 0x9A, 0x48), mix(GOLD, CREAM, 0.5), INK)
OUT_OF_REACH = QUIET._replace(ink=ROSE)
UNCOMMON = Tone((0x0C, 0x4A, 0x44), MINT, CREAM)
RARE = Tone((0x62, 0x1E, 0x8C), (0xE2, 0xA8, 0xFF), CREAM)
_STAKE_COLOURS = (
    (CREAM, INK),
    (WINE, CREAM),
    ((0x0E, 0x6B, 0x45), CREAM),
    (INK, CREAM),
    (GOLD, INK),
)


@picture
def price(box: Box, tokens: int, tone: Tone, before: str = "", after: str = "") -> Surface:
    """A token and a number on a pill, with words on either side."""
    surface, height = rounded(box, tone, box.height / box.scale * 0.36), box.height
    side, gap, size = round(height * 0.8), height * 0.16, height / box.scale * 0.72
    figure = fitted(box, str(tokens), size, tone.ink)
    room = box.resized(box.width - side - figure.width - 5.5 * gap, height)
    pieces = [
        *([fitted(room, before, size, tone.ink)] if before else []),
        box.keep(("token", side), lambda: svg.picture("tour/token", (side, side))),
        figure,
        *([fitted(room, f" {after}", size * 0.84, tone.ink)] if after else []),
    ]
    x = (box.width - sum(piece.width + gap for piece in pieces) + gap) / 2
    for piece in pieces:
        stamp(surface, piece, x, height / 2, Align.LEFT)
        x += piece.width + gap
    return surface


@picture
def level_gems(box: Box, level: int, top: int) -> Surface:
    """A column of gems, filled from the bottom."""
    step, body = box.height / top, ""
    for place in range(top):
        gem = lozenge(box.width / 2, box.height - step * (place + 0.5), step * 0.36, step * 0.42)
        body += fill(gem, to_hex(GOLD)) if place < level else line(gem, to_hex(VIOLET), box.scale)
    return svg.render(body, box.size)


@picture
def rank_bars(box: Box, ranks: tuple[tuple[str, int, int], ...]) -> Surface:
    """For each rank, its name under a stack of its plain cards and its marked ones, in gold."""
    step, floor = box.width / len(ranks), box.height - 17 * box.scale
    rise, body = floor / max(4, *(plain + marked for _, plain, marked in ranks)), ""
    for place, (_, plain, marked) in enumerate(ranks):
        for count in range(plain + marked):
            brick = outline(
                step * (place + 0.12), floor - rise * (count + 0.9), step * 0.76, rise * 0.78, 1
            )
            body += fill(brick, to_hex(VIOLET if count < plain else GOLD))
    surface = svg.render(body, box.size)
    for place, (name, _, _) in enumerate(ranks):
        image = fitted(box.resized(step, box.height), name, 15, LILAC)
        stamp(surface, image, step * (place + 0.5), floor + 9 * box.scale)
    return surface


@picture
def stake_chip(box: Box, stake: int) -> Surface:
    """A chip in the stake's colour, with its number."""
    ground, ink = _STAKE_COLOURS[min(stake, len(_STAKE_COLOURS) - 1)]
    spots = "".join(
        moved(fill(outline(-6, -47, 12, 13, 1), to_hex(ink)), 50, 50, 1, turn)
        for turn in range(0, 360, 45)
    )
    body = edged(disc(50, 50, 48), to_hex(ground), to_hex(CREAM), 3) + spots
    body += line(disc(50, 50, 29), to_hex(ink), 2)
    surface = svg.render(svg.document(body, 100, 100), box.size)
    number = fitted(box, str(stake), box.height / box.scale * 0.52, ink)
    stamp(surface, number, box.width / 2, box.height / 2)
    return surface


@picture
def badged(box: Box, face: Picture, stake: int | None, locked: bool) -> Surface:
    """A picture with a padlock on it, or in its corner the chip of the hardest stake won."""
    image, small = face.render(box), box.resized(box.height * 0.4, box.height * 0.4)
    surface = Surface(image.size, SRCALPHA)
    surface.blit(image)
    if locked:
        stamp(surface, svg.picture("tour/lock", small.size), image.width / 2, image.height / 2)
    elif stake is not None:
        corner = image.width - small.width, image.height - small.height
        surface.blit(stake_chip(stake).render(small), corner)
    return surface
