"""The three typefaces, found in the packages that ship them."""

from enum import Enum
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame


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


@lru_cache(maxsize=48)
def font(face: Face, pixels: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(font_path(face), max(1, pixels))
