"""Rasterises SVG at the size it will be shown."""

import io
import re
from functools import cache
from pathlib import Path

import pygame

_ROOT = re.compile(r"<svg\b[^>]*>")
_LAYER = re.compile(r'<g id="([^"]*)">')
_VIEW_BOX = re.compile(r'viewBox="([^"]*)"')
_BAND_BYTES = 1 << 16


def render(markup: str, size: tuple[int, int]) -> pygame.Surface:
    """Stretch a document's viewBox over exactly `size`; bare shapes are taken to be in pixels."""
    width, height = size
    if width < 1 or height < 1:
        return pygame.Surface((max(0, width), max(0, height)), pygame.SRCALPHA)
    root = _ROOT.search(markup)
    found = _VIEW_BOX.search(root[0]) if root else None
    box = found[1] if found else f"0 0 {width} {height}"
    sized = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{box}" preserveAspectRatio="none">{_inside(markup)}</svg>'
    )
    return _as_bgra(pygame.image.load(io.BytesIO(sized.encode()), "art.svg"))


def picture(name: str, size: tuple[int, int]) -> pygame.Surface:
    return render(_source(name), size)


def shapes(name: str) -> str:
    """What an art file draws, for use inside another document."""
    return _inside(_source(name))


@cache
def layers(name: str) -> dict[str, str]:
    """An art file's `defs`, and what each of its named groups draws. These may not be nested."""
    first, *rest = _LAYER.split(shapes(name))
    drawn = (group[: group.rindex("</g>")] for group in rest[1::2])
    defs = first.partition("<defs>")[2].partition("</defs>")[0]
    return {"defs": defs, **dict(zip(rest[::2], drawn, strict=True))}


def document(body: str, width: float, height: float, left: float = 0, top: float = 0) -> str:
    return f'<svg viewBox="{left} {top} {width} {height}">{body}</svg>'


def _as_bgra(image: pygame.Surface) -> pygame.Surface:
    """The loader's RGBA blits thirty times slower than BGRA, and convert() is slower than this."""
    pixels = memoryview(image.get_buffer())  # type: ignore[arg-type]
    # In place and in bands, between which a frame can take over from a painter's thread.
    for start in range(0, len(pixels), _BAND_BYTES):
        band = bytearray(pixels[start : start + _BAND_BYTES])
        band[0::4], band[2::4] = band[2::4], band[0::4]
        pixels[start : start + _BAND_BYTES] = band
    return pygame.image.frombuffer(pixels, image.size, "BGRA")


@cache
def _source(name: str) -> str:
    return (Path(__file__).parents[1] / "art" / f"{name}.svg").read_text(encoding="utf-8")


def _inside(markup: str) -> str:
    root = _ROOT.search(markup)
    return markup[root.end() : markup.rfind("</svg>")] if root else markup
