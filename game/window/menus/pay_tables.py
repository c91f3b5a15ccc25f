"""The help's pages of pay tables: the side bets, and the bonus 21s."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.coach.side_bets import side_bet_edges
from game.locales import Words
from game.locales.table_phrases import edge_line
from game.rules.payouts import BONUS_PAYS, LINES_678, LINES_777, LONG_21S
from game.rules.side_bets import PAYS, SideBet
from game.rules.table import Table
from game.window.kit.controls import Item
from game.window.kit.screen import Ui
from game.window.kit.sheet import figure_row, line, prose, rows, stripe, subtitle
from game.window.table.card_row import card_row, sample
from sprites.controls import plate
from sprites.drawing.palette import LILAC

_SAMPLES = {SideBet.PAIRS: "8H 8D", SideBet.POKER: "9S 10S JS", SideBet.LADIES: "QH QH"}


class _Column(NamedTuple):
    title: str
    sample: str
    about: str
    pays: Sequence[tuple[str, str]]
    foot: str = ""


def side_bets_page(ui: Ui, table: Table) -> Iterator[Item]:
    words = ui.words
    columns = [
        _Column(
            words(f"side.{bet}.name"),
            _SAMPLES[bet],
            words(f"side.{bet}.about"),
            [(words(f"side.line.{made}"), f"{odds:,}:1") for made, odds in PAYS[bet].items()],
            edge_line(words, edge),
        )
        for bet, edge in side_bet_edges(table).items()
    ]
    return _page(ui, words("help.side_bets.intro"), columns)


def bonus_page(ui: Ui) -> Iterator[Item]:
    return _page(ui, ui.words("help.bonus.intro"), list(_bonus_columns(ui.words)))


def _bonus_columns(words: Words) -> Iterator[_Column]:
    suits = ("mixed", "suited", "spades")
    for kind, cards, names, lines in (
        ("long", "2H 3C 4D 5S 7C", ("five", "six", "seven"), LONG_21S.values()),
        ("run", "6H 7H 8H", suits, LINES_678),
        ("sevens", "7S 7S 7S", suits, LINES_777),
    ):
        pays = [
            (words(f"help.bonus.{name}"), str(BONUS_PAYS[outcome]))
            for name, outcome in zip(names, lines, strict=True)
        ]
        yield _Column(words(f"help.bonus.{kind}_title"), cards, words(f"help.bonus.{kind}"), pays)


def _page(ui: Ui, intro: str, columns: Sequence[_Column]) -> Iterator[Item]:
    yield prose(FRect(130, 114, 1020, 56), intro, 21)
    width = 1104 / len(columns)
    for place, column in enumerate(columns):
        cell = FRect(92 + width * place, 174, width - 8, 434)
        left, across = cell.left + 12, cell.width - 24
        yield Item(cell, plate.well())
        yield subtitle(FRect(left, 180, across, 32), column.title)
        yield from card_row(ui, sample(column.sample), FRect(left, 216, across, 116))
        yield prose(FRect(left, 338, across, 56), column.about, 19)
        for (name, odds), rect in zip(column.pays, rows(left, 398, across, 31, 3), strict=False):
            yield stripe(rect)
            yield from figure_row(rect.inflate(-20, -3), name, odds, share=0.76)
        if column.foot:
            yield line(FRect(left, 572, across, 28), column.foot, 19, LILAC)
