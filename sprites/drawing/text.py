"""Text in any script, fitted to its place."""

import math
import re
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, repeat
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Surface

from sprites.drawing.fonts import Face, font, font_path
from sprites.drawing.palette import Colour
from sprites.drawing.wrapping import PATTERNS, Fits, wrap, wrap_at_clauses

if TYPE_CHECKING:
    import pygame.freetype

LINE_HEIGHT = 1.3
_BASELINE = 1.0
# Japanese glyphs fill their square, and look as large as the Latin ones at this share of the size.
_FALLBACK_SHARE = 0.86
_SMALLEST_SHARE = 0.55
_STRAY_SHARE = 0.25
# Sizes come from a ladder, so that few fonts are open at once.
_LADDER_STEP = 1.07
_KANA_AND_KANJI = "\u3000", "\u9fff"
# By pygame's names, which on macOS are those of the files.
_SYSTEM_FONTS = (
    *("dejavusans", "notosans", "notoemoji", "symbola"),
    *("segoeui", "tahoma", "nirmalaui", "segoeuisymbol"),
    *("arialunicode", "arialunicodems", "applesymbols"),
)
_VARIATION_SELECTORS = "\ufe00", "\ufe0f"
# Stands in for a letter of a name that was stored where there were other fonts, or a terminal.
_MISSING = "?"


class Fit(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    cut: bool


@lru_cache(maxsize=16)
def _outlines(path: Path) -> "pygame.freetype.Font":
    import pygame.freetype

    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)


def has_glyph(path: Path, letter: str) -> bool:
    return _outlines(path).get_metrics(letter) not in ([], [None])


@cache
def _system_fonts() -> tuple[Path, ...]:
    with warnings.catch_warnings(action="ignore"):
        found = (pygame.font.match_font(name) for name in _SYSTEM_FONTS)
        return tuple(Path(path) for path in found if path)


def _source(letter: str, face: Face) -> Face | Path | None:
    """Our own fonts have every letter of the game; a player's name may need the system's."""
    if _KANA_AND_KANJI[0] <= letter <= _KANA_AND_KANJI[1]:
        return Face.JAPANESE
    if letter.isascii() or letter in "¥·" or has_glyph(font_path(face), letter):
        return face
    if has_glyph(font_path(Face.JAPANESE), letter):
        return Face.JAPANESE
    return next((path for path in _system_fonts() if has_glyph(path, letter)), None)


def _has_no_shape(letter: str) -> bool:
    selects = _VARIATION_SELECTORS[0] <= letter <= _VARIATION_SELECTORS[1]
    return selects or unicodedata.category(letter) in ("Cc", "Cf", "Cs")


def can_draw(letter: str) -> bool:
    if letter.isspace() or _has_no_shape(letter):
        return True
    source = _source(letter, Face.BOLD)
    return source is not None and (
        source is not Face.JAPANESE or has_glyph(font_path(source), letter)
    )


@lru_cache(maxsize=8)
def _system_font(path: Path, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(path, pixels)


@lru_cache(maxsize=8192)
def _setting(letter: str, face: Face) -> tuple[Face | Path, str] | None:
    """The font for a letter, and what to set in it. None if the letter takes no room."""
    if letter.isspace() and letter != "\u3000":
        return face, " "
    if _has_no_shape(letter):
        return None
    source = _source(letter, face)
    return (source, letter) if source else (face, _MISSING)


def _runs(text: str, face: Face, pixels: int) -> list[tuple[pygame.font.Font, str]]:
    if text.isascii() and text.isprintable():
        return [(font(face, pixels), text)]
    runs = []
    smaller = max(1, round(pixels * _FALLBACK_SHARE))
    for source, letters in groupby(filter(None, map(_setting, text, repeat(face))), itemgetter(0)):
        run = "".join(map(itemgetter(1), letters))
        if isinstance(source, Path):
            runs.append((_system_font(source, smaller), run))
        else:
            runs.append((font(source, pixels if source is face else smaller), run))
    return runs


def _oversampling(pixels: int) -> int:
    # Letters advance by whole pixels, which spaces small type badly unless it is set larger.
    return 3 if pixels < 15 else 2 if pixels < 24 else 1


@lru_cache(maxsize=2048)
def width_of(text: str, face: Face, pixels: int) -> int:
    times = _oversampling(pixels)
    runs = _runs(text, face, pixels * times)
    return math.ceil(sum(chosen.size(run)[0] for chosen, run in runs) / times)


def render_line(text: str, face: Face, pixels: int, colour: Colour) -> Surface:
    size = max(1, width_of(text, face, pixels)), round(pixels * LINE_HEIGHT)
    times = _oversampling(pixels)
    surface, x = Surface((size[0] * times, size[1] * times), pygame.SRCALPHA), 0
    # Clear pixels carry the colour too, so that reducing leaves no dark fringe.
    surface.fill((*colour, 0))
    for chosen, run in _runs(text, face, pixels * times):
        image = chosen.render(run, True, colour) if chosen.size(run)[0] else None
        if image is not None:
            top = round(pixels * _BASELINE) * times - chosen.get_ascent()
            surface.blit(image, (x, top), None, pygame.BLEND_RGBA_MAX)
            x += image.width
    return surface if times == 1 else pygame.transform.smoothscale(surface, size)


def load_type(*, japanese: bool) -> Iterator[object]:
    """In small steps, what the first paragraph would otherwise have to load."""
    yield has_glyph(font_path(Face.BOLD), "…")
    if japanese:
        yield has_glyph(font_path(Face.JAPANESE), "…")
    yield from map(re.compile, PATTERNS)


def on_ladder(pixels: float) -> int:
    return max(1, round(math.pow(_LADDER_STEP, round(math.log(max(1, pixels), _LADDER_STEP)))))


def _smaller(pixels: int) -> int:
    return min(pixels - 1, on_ladder(pixels / _LADDER_STEP))


def fit_line(text: str, face: Face, pixels: float, width: int) -> Fit:
    """Smaller type if need be, and as a last resort an ellipsis."""
    size, smallest = on_ladder(pixels), max(2, pixels * _SMALLEST_SHARE)
    if (natural := width_of(text, face, size)) > width:
        size = min(size, on_ladder(max(smallest, size * width / natural)))
    while width_of(text, face, size) > width and _smaller(size) >= smallest:
        size = _smaller(size)
    kept = text
    while len(kept) > 1 and width_of(kept, face, size) > width:
        kept = kept[:-2] + "…"
    return Fit((kept,), size, kept != text)


def _room_for(text: str, face: Face, pixels: int) -> int:
    """A shade over `width_of`, and far quicker: kana and kanji are squares that need no font."""
    if text.isascii():
        return width_of(text, face, pixels)
    first, last = _KANA_AND_KANJI
    others, times = "".join(c for c in text if not first <= c <= last), _oversampling(pixels)
    side = round(pixels * times * (1 if face is Face.JAPANESE else _FALLBACK_SHARE)) / times
    return width_of(others, face, pixels) + math.ceil(side * (len(text) - len(others)))


def _within(width: float, face: Face, pixels: int) -> Fits:
    return lambda line: _room_for(line, face, pixels) <= width


def _balanced(text: str, lines: list[str], face: Face, pixels: int, width: int) -> list[str]:
    """As many lines, but of more even length, where the last would be a stray word or two."""
    if _room_for(lines[-1], face, pixels) > width * _STRAY_SHARE:
        return lines
    for share in (0.66, 0.76, 0.86):
        even = wrap(text, _within(width, face, pixels), _within(width * share, face, pixels))
        if len(even) == len(lines):
            return even
    return lines


def _best_lines(text: str, face: Face, pixels: int, width: int, room: int) -> list[str]:
    fits = _within(width, face, pixels)
    lines = wrap(text, fits)
    if not 1 < len(lines) <= room:
        return lines
    clauses = wrap_at_clauses(text, fits) if "、" in text or "。" in text else []
    shortest = min((_room_for(line, face, pixels) for line in clauses), default=0)
    if len(clauses) <= min(room, len(lines) + 1) and shortest >= width * _STRAY_SHARE:
        return clauses
    return _balanced(text, lines, face, pixels, width)


def fit_paragraph(text: str, face: Face, pixels: float, width: int, height: int) -> Fit:
    size = on_ladder(pixels)
    length = sum(_room_for(line, face, size) for line in text.split("\n")) / size
    while True:
        room = max(1, int((height + 0.15 * size) / (size * LINE_HEIGHT)))
        smallest = _smaller(size) < max(2, pixels * _SMALLEST_SHARE)
        # Measuring loads every glyph anew, so sizes that are plainly too large are passed over.
        if smallest or length * size <= width * room * 1.02:
            lines = _best_lines(text, face, size, width, room)
            if len(lines) <= room:
                return Fit(tuple(lines), size, False)
            if smallest:
                return Fit((*lines[: room - 1], lines[room - 1][:-1] + "…"), size, True)
        size = _smaller(size)
