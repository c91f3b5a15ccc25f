"""Words on their own."""

from enum import Enum

from pygame import Surface
from pygame.transform import smoothscale

from sprites.drawing import text
from sprites.drawing.fonts import Face
from sprites.drawing.palette import CREAM, GOLD, Colour
from sprites.drawing.pictures import Box, picture

_MOST_SQUEEZE = 1.3
_HAIRLINES_HOLD_FROM = 56


class Align(float, Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


def fitted(box: Box, words: str, size: float, colour: Colour, face: Face = Face.BOLD) -> Surface:
    """One line, no wider than the box."""
    fit = text.fit_line(words, face, size * box.scale, box.width)
    return text.render_line(fit.lines[0], face, fit.pixels, colour)


def squeezed(box: Box, words: str, size: float, colour: Colour) -> Surface:
    """Like `fitted`, but narrowed rather than cut, as befits a name."""
    line = fitted(box.resized(box.width * _MOST_SQUEEZE, box.height), words, size, colour)
    return line if line.width <= box.width else smoothscale(line, (box.width, line.height))


def stamp(
    surface: Surface, image: Surface, x: float, y: float, align: Align = Align.CENTRE
) -> None:
    """Blit with the image's middle at `y`."""
    surface.blit(image, (round(x - image.width * align.value), round(y - image.height / 2)))


@picture
def label(
    box: Box, words: str, size: float, colour: Colour = CREAM, align: Align = Align.CENTRE
) -> Surface:
    line = fitted(box, words, size, colour)
    if align == Align.CENTRE:
        return line
    surface = box.resized(box.width, line.height).blank()
    stamp(surface, line, box.width * align.value, line.height / 2, align)
    return surface


@picture
def heading(
    box: Box, words: str, size: float, align: Align = Align.CENTRE, colour: Colour = GOLD
) -> Surface:
    """Display type with a shadow under it."""
    line = fitted(box, words, size, colour, Face.DISPLAY)
    drop = max(1, round(line.height / 26))
    width = line.width if align == Align.CENTRE else box.width
    surface = box.resized(width, line.height + 2 * drop).blank()
    x, y = width * align.value, surface.height / 2
    stamp(surface, fitted(box, words, size, (6, 6, 18), Face.DISPLAY), x, y + drop, align)
    # Small, the face's hairlines are fainter than a pixel until they are printed over.
    for _ in range(3 if line.height < _HAIRLINES_HOLD_FROM else 1):
        stamp(surface, line, x, y, align)
    return surface


def headline(box: Box, words: str, size: float, colour: Colour) -> Surface:
    """A `heading` that is reduced as far as need be, and never cut."""
    line = heading(words, size, colour=colour).render(box.resized(2 * box.width, box.height))
    share = box.width / line.width
    return line if share >= 1 else smoothscale(line, (box.width, round(line.height * share)))


@picture
def paragraph(
    box: Box,
    words: str,
    size: float,
    colour: Colour = CREAM,
    align: Align = Align.CENTRE,
    top: bool = False,
) -> Surface:
    fit = text.fit_paragraph(words, Face.BODY, size * box.scale, box.width, box.height)
    # Each line is a part, as in Japanese all of them may take more than a frame to set.
    lines = [box.part(_line(line, fit.pixels, colour), box) for line in fit.lines]
    surface = box.blank()
    _stack(surface, lines, fit.pixels, align, top)
    return surface


def write_lines(surface: Surface, fit: text.Fit, colour: Colour) -> None:
    """In the middle of the surface."""
    lines = [text.render_line(line, Face.BODY, fit.pixels, colour) for line in fit.lines]
    _stack(surface, lines, fit.pixels, Align.CENTRE, top=False)


@picture
def _line(_: Box, words: str, pixels: int, colour: Colour) -> Surface:
    return text.render_line(words, Face.BODY, pixels, colour)


def _stack(surface: Surface, lines: list[Surface], pixels: int, align: Align, top: bool) -> None:
    step = pixels * text.LINE_HEIGHT
    y = step / 2 if top else (surface.height - step * (len(lines) - 1)) / 2
    for number, line in enumerate(lines):
        stamp(surface, line, surface.width * align.value, y + number * step, align)
