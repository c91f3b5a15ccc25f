"""The three typefaces, found in the packages that ship them."""

from collections import OrderedDict
from enum import Enum
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pygame

# Each open copy of the Japanese font takes 2.5 MB, and resizing one is far quicker than opening it.
_OPEN_JAPANESE, _OPEN_LATIN = 2, 24


class Face(tuple[str, str], Enum):
    DISPLAY = ("fontpkg_abril_fatface", "files/AbrilFatface-Regular.ttf")
    BOLD = ("fontpkg_barlow_condensed", "files/BarlowCondensed-Bold.ttf")
    BODY = ("fontpkg_barlow_condensed", "files/BarlowCondensed-SemiBold.ttf")
    JAPANESE = ("noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf")


@cache
def font_path(face: Face) -> Path:
    package, file = map(str, face.value)
    # Locating the package is much quicker than importing it.
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name=package)
    return Path(spec.origin).parent / file


def font(face: Face, pixels: int) -> pygame.font.Font:
    """For use at once: a later call may give the same object another size."""
    pixels, held = max(1, pixels), _open_fonts(face)
    if pixels in held:
        held.move_to_end(pixels)
    elif len(held) < (_OPEN_JAPANESE if face is Face.JAPANESE else _OPEN_LATIN):
        pygame.font.init()
        held[pixels] = pygame.font.Font(font_path(face), pixels)
    else:
        held[pixels] = held.popitem(last=False)[1]
        held[pixels].point_size = pixels
    return held[pixels]


@cache
def _open_fonts(face: Face) -> OrderedDict[int, pygame.font.Font]:
    """By size, the least recently used first."""
    return OrderedDict()
