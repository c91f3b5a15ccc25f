"""What the menus have in common: a gilded sheet with a title, and rows to put things in."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import TypeVar

from pygame import FRect

from game.window.kit.controls import Control, Item, row_of
from game.window.kit.intents import Intent
from game.window.kit.screen import Screen
from sprites.city.props import frame_corner, strip
from sprites.controls.label import Align, heading, label, paragraph
from sprites.controls.plate import Tone, divider, panel, tag
from sprites.drawing.canvas import Canvas
from sprites.drawing.palette import CREAM, GOLD, INK, LILAC, MINT, ROSE, Colour

T = TypeVar("T")
FULL = FRect(56, 26, 1168, 668)
_RULES = ((9, 2, (0xC9, 0x9A, 0x3E)), (14, 1, (0x6A, 0x52, 0x34)))
_STRIPE = Tone(INK, INK, CREAM)


def sheet(rect: FRect, title: str) -> Iterator[Item]:
    yield Item(rect, panel())
    yield Item(FRect(rect.left + 50, rect.top + 16, rect.width - 100, 54), heading(title, 38))
    yield Item(FRect(rect.centerx - 170, rect.top + 70, 340, 14), divider())


def corner_note(words: str, side: Align) -> Item:
    """What a full sheet is about, to one side of its title."""
    return line(FRect(100 if side == Align.LEFT else 900, 56, 280, 30), words, 22, LILAC, side)


def draw_border(canvas: Canvas) -> None:
    """A gilded frame round the window, for the screens that have no sheet."""
    bounds = canvas.bounds
    for inset, weight, colour in _RULES:
        edge = bounds.inflate(-2 * inset, -2 * inset)
        for x, y in ((edge.left, edge.top), (edge.left, edge.bottom - weight)):
            canvas.draw(strip(colour), FRect(x, y, edge.width, weight))
        for x, y in ((edge.left, edge.top), (edge.right - weight, edge.top)):
            canvas.draw(strip(colour), FRect(x, y, weight, edge.height))
    for right, low in product((False, True), repeat=2):
        x, y = bounds.left + (bounds.width - 110) * right, bounds.top + (bounds.height - 110) * low
        canvas.draw(frame_corner(right, low), FRect(x, y, 110, 110))


def stripe(rect: FRect) -> Item:
    """A band under a row, which keeps a name and its figure together."""
    return Item(rect, tag("", _STRIPE, True))


def rows(left: float, top: float, width: float, height: float, gap: float = 6) -> Iterator[FRect]:
    while True:
        yield FRect(left, top, width, height)
        top += height + gap


def band(area: FRect, down: float, height: float) -> FRect:
    """A place across the area, that far down it."""
    return FRect(area.left, area.top + down, area.width, height)


def paged(entries: Sequence[T], per_page: int) -> list[Sequence[T]]:
    return [entries[first : first + per_page] for first in range(0, len(entries), per_page)]


def footer(rect: FRect, count: int, width: float = 250) -> list[FRect]:
    """Places for buttons along the foot of a sheet. The one that leads on is the last."""
    return row_of(FRect(rect.left, rect.bottom - 76, rect.width, 54), count, width, 14)


def back_button(screen: Screen, rect: FRect, key: str = "common.back") -> Control:
    return screen.button("back", rect, screen.words(key), screen.back, hot=Intent.BACK)


def page_button(
    screen: Screen, way: int, words: str, turn: Callable[[int], object], primary: bool = False
) -> Control:
    """At one side of a full sheet's footer, where the arrow that works it points."""
    name, hot = ("later", Intent.RIGHT) if way > 0 else ("earlier", Intent.LEFT)
    rect = footer(FULL, 3)[1 + way]
    button = screen.button(name, rect, words, lambda: turn(way), hot=hot, primary=primary)
    return button._replace(focusable=False)


def line(
    rect: FRect, words: str, size: float, colour: Colour = CREAM, align: Align = Align.CENTRE
) -> Item:
    return Item(rect, label(words, size, colour, align))


def subtitle(rect: FRect, words: str, align: Align = Align.CENTRE) -> Item:
    return Item(rect, label(words, 22, GOLD, align))


def prose(
    rect: FRect, words: str, size: float = 20, colour: Colour = CREAM, align: Align = Align.CENTRE
) -> Item:
    return Item(rect, paragraph(words, size, colour, align))


def gain_colour(amount: float) -> Colour:
    return MINT if round(amount) > 0 else ROSE if round(amount) < 0 else CREAM


def figure_row(
    rect: FRect, name: str, figure: str, colour: Colour = GOLD, share: float = 0.55
) -> Iterator[Item]:
    """A name on the left, which gets `share` of the width, and its figure on the right."""
    split, size = rect.width * share, min(22, rect.height * 0.72)
    yield Item(FRect(rect.topleft, (split - 4, rect.height)), label(name, size, CREAM, Align.LEFT))
    right = FRect(rect.left + split, rect.top, rect.width - split, rect.height)
    yield Item(right, label(figure, size, colour, Align.RIGHT))
