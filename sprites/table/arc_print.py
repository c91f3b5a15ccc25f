"""Words printed on the felt along an arc."""

import math
from functools import lru_cache
from itertools import accumulate, pairwise

import pygame
from pygame import Surface

from sprites.drawing.fonts import Face, font
from sprites.drawing.ornament import GILT, Point, fill, line, lozenge, moved, polar, polyline
from sprites.drawing.svg import document, render

PRINT_COLOUR = (0xFF, 0xF0, 0xC2)

# Glyphs are turned at a multiple of their size and then reduced, which keeps the baseline smooth.
_FINEST, _FINE_PIXELS = 3, 80


def print_arc(
    surface: Surface, text: str, face: Face, pixels: int, lowest: Point, radius: float
) -> None:
    """Print `text` with the middle of its letters on the smile whose lowest point is given."""
    fineness, centre = _fineness(pixels), (lowest[0], lowest[1] - radius)
    typeface = font(face, pixels * fineness)
    middles, length = spaced(text, face, pixels)
    model = typeface.render("国" if face is Face.JAPANESE else "H", True, PRINT_COLOUR)
    sag = (model.height / 2 - model.get_bounding_rect().centery) / fineness
    for letter, middle in zip(text, middles, strict=True):
        if letter.strip() and typeface.size(letter)[0]:
            turn = math.degrees((middle - length / 2) / radius)
            glyph = typeface.render(letter, True, PRINT_COLOUR)
            _set_glyph(surface, glyph, polar(radius + sag, 180 - turn, centre), turn, fineness)


# A ribbon is measured for its words just before they are printed on it.
@lru_cache(maxsize=2)
def spaced(text: str, face: Face, pixels: int) -> tuple[list[float], float]:
    """How far along the arc each letter's middle lies, and where the last letter ends."""
    fineness = _fineness(pixels)
    typeface = font(face, pixels * fineness)
    tracking = pixels * (0.03 if face is Face.JAPANESE else 0.07)
    # Measuring each letter with the one before it keeps the typeface's kerning.
    widths = {letter: typeface.size(letter)[0] / fineness for letter in set(text)}
    steps = (typeface.size(a + b)[0] / fineness - widths[a] + tracking for a, b in pairwise(text))
    ends = list(accumulate(steps, initial=widths[text[0]]))
    return [end - widths[letter] / 2 for letter, end in zip(text, ends, strict=True)], ends[-1]


def _fineness(pixels: int) -> int:
    return min(_FINEST, math.ceil(_FINE_PIXELS / pixels))


def _set_glyph(surface: Surface, glyph: Surface, at: Point, turn: float, fineness: int) -> None:
    turned = pygame.transform.rotozoom(glyph, turn, 1)
    left, across = divmod(round(at[0] * fineness - turned.width / 2), fineness)
    top, down = divmod(round(at[1] * fineness - turned.height / 2), fineness)
    size = (turned.width // fineness + 2, turned.height // fineness + 2)
    fine = Surface((size[0] * fineness, size[1] * fineness), pygame.SRCALPHA)
    fine.fill((*PRINT_COLOUR, 0))
    fine.blit(turned, (across, down), None, pygame.BLEND_RGBA_MAX)
    surface.blit(pygame.transform.smoothscale(fine, size), (left, top))


def print_ribbon(
    surface: Surface, length: float, pixels: int, lowest: Point, radius: float
) -> None:
    """A dark band between gold rules, with pointed ends, for words of this length and size."""
    centre = lowest[0], lowest[1] - radius
    reach, half = length / 2 + pixels * 1.2, pixels * 0.86
    spread = math.degrees(reach / radius)

    def arc(offset: float) -> list[Point]:
        return [polar(radius + offset, 180 + spread * step / 24) for step in range(-1, 25)]

    tip = polar(radius, 180 + spread + math.degrees(half / radius))
    outline = polyline([*arc(-half), tip, *reversed(arc(half))])
    stroke = max(1, half / 13)
    finial = line(
        "M-5-10L-15 0L-5 10M-11-8L-19 0L-11 8M-30 0H-46", GILT, stroke * 10 / half, 0.85
    ) + fill(lozenge(-27, 0, 5, 3.4) + lozenge(-48, 0, 2.4, 1.6) + lozenge(-1, 0, 3, 3), GILT)
    body = (
        fill(outline, "#04060f", 0.3)
        + line(outline, GILT, stroke, 0.9)
        + line(polyline(arc(-half * 1.24)) + polyline(arc(half * 1.24)), GILT, stroke * 0.6, 0.45)
        + moved(finial, *polar(radius, 180 + spread), half / 10, spread)
    )
    end_x, end_y = polar(radius, 180 + spread)
    wide = math.ceil((radius if spread > 90 else -end_x) + half * 5.5)
    top = math.floor(centre[1] + end_y - half * 5.5)
    tall = math.ceil(centre[1] + radius + half * 1.5) - top
    left_half = render(document(body, wide, tall, -wide, top - centre[1]), (wide, tall))
    surface.blit(left_half, (round(centre[0]) - wide, top))
    surface.blit(pygame.transform.flip(left_half, True, False), (round(centre[0]), top))
