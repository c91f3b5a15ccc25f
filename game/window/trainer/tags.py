"""A count system's tags, as words and under cards."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pygame import FRect

from game.coach.cells import COLUMNS
from game.coach.counting.systems import System
from game.locales import Words
from game.locales.figures import signed_number
from game.rules.cards import Card, parse_cards
from game.window.kit.controls import Item, row_of
from game.window.kit.screen import Ui
from game.window.kit.sheet import band, subtitle
from game.window.table.card_row import card_picture
from game.window.table.pieces import RESULT_TONES
from sprites.cards.card_art import CARD_ASPECT
from sprites.controls import plate

EACH_RANK = parse_cards("2S 3H 4C 5D 6S 7H 8C 9D 10S AH")
_TAG_HEIGHT = 24


def tags_line(words: Words, system: System) -> str:
    """Such as `2–6: +1   7–9: 0   10–A: −1`."""
    parts = []
    for tag, run in groupby(zip(COLUMNS, system.tags, strict=True), key=lambda pair: pair[1]):
        first, *rest = (rank for rank, _ in run)
        ranks = words("count.ranks", first=first, last=rest[-1]) if rest else first
        parts.append(words("count.tag", ranks=ranks, tag=signed_number(tag)))
    return "     ".join(parts)


def tags_board(ui: Ui, system: System, board: FRect) -> Iterator[Item]:
    yield Item(board, plate.well(plate.GILDED))
    yield subtitle(band(board, 14, 32), ui.words("count.tags", system=system.label))
    yield from tagged_cards(ui, system, EACH_RANK, band(board, 62, 128))


def tagged_cards(ui: Ui, system: System, cards: Sequence[Card], area: FRect) -> Iterator[Item]:
    """A row of cards as high as the area allows, each with its tag under it."""
    height = area.height - _TAG_HEIGHT - 2
    for one, place in zip(cards, row_of(area, len(cards), height * CARD_ASPECT, 7), strict=True):
        tag = system.tag(one)
        yield Item(FRect(place.topleft, (place.width, height)), card_picture(ui, one))
        mark = plate.tag(signed_number(tag), RESULT_TONES[(tag > 0) - (tag < 0)])
        yield Item(FRect(place.left, place.bottom - _TAG_HEIGHT, place.width, _TAG_HEIGHT), mark)
