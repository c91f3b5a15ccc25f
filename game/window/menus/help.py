"""Help: blackjack in pictures, this table's rules, and the controls."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.locales.table_phrases import table_name
from game.modes.setup import Mode
from game.window.kit.controls import Item, Part
from game.window.kit.intents import Intent, Press
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import (
    FULL,
    back_button,
    band,
    figure_row,
    footer,
    line,
    page_button,
    paged,
    prose,
    sheet,
    stripe,
    subtitle,
)
from game.window.menus.controls_help import CONTROL_PAGES, controls_page
from game.window.menus.floor_walk import FloorWalk
from game.window.menus.pay_tables import bonus_page, side_bets_page
from game.window.menus.primer import primer_page, primer_pages
from game.window.menus.rule_rows import RuleRow, rule_rows
from game.window.play.screen import TableScreen
from game.window.table.card_row import card_row, sample
from game.window.table.presenter import Presenter
from game.window.tour.guide import tour_guide
from sprites.controls import plate
from sprites.controls.label import Align, paragraph
from sprites.drawing.palette import LILAC

# For each page in pictures: a lesson's key, its cards, and the tag under them.
_LESSONS = {
    "goal": (
        ("numbers", "2C 7D 9S", "18"),
        ("faces", "JS QH", "20"),
        ("aces", "AH 6C", "7 / 17"),
        ("bust", "KD 6S 9H", "25"),
    ),
    "moves": (
        ("hit", "7C 5H 8S", "12 → 20"),
        ("stand", "10D 9C", "19"),
        ("double", "6H 5S KC", "× 2"),
        ("split", "8S 8H", "8  |  8"),
        ("surrender", "10C 6D", "÷ 2"),
    ),
    "pays": (
        ("win", "KH QS", "20 > 19"),
        ("natural", "AS KD", "21"),
        ("insurance", "AD ??", "2 : 1"),
        ("charlie", "2H 3C 4D 2S 5C", "16"),
        ("joker", "JK 9H", "10 / 20"),
    ),
}
_PER_COLUMN = 9


class Help(Screen):
    overlay = True
    has_focus = False

    def __init__(self, ui: Ui, below: Sequence[Screen]) -> None:
        """The rules are those of the uppermost table among the screens `below`."""
        super().__init__(ui)
        tables = [(s.tableau.table, s.table_name()) for s in below if isinstance(s, Presenter)]
        choosing = [s.offers for s in below if s.offers]
        offered = choosing[-1] if choosing else ui.preset.table
        table, name = tables[-1] if tables else (offered, table_name(ui.words, offered))
        playing = [s for s in below if isinstance(s, TableScreen)]
        own_deck = any(s.tableau.own for s in playing)
        # Against the player's own deck, the house shuffles its cards for every hand.
        table = table.changed(penetration=0) if own_deck else table
        rows = rule_rows(ui.words, table)
        # Shared out evenly, so that no page has just a row or two.
        per_page = ceil(len(rows) / ceil(len(rows) / (2 * _PER_COLUMN)))
        rules = (partial(self._rules, name, page) for page in paged(rows, per_page))
        self.pages: list[tuple[str, Callable[[], Iterator[Item]]]] = [
            *((page, partial(self._lessons, page)) for page in _LESSONS),
            *(("rules", page) for page in rules),
            *[("side_bets", partial(side_bets_page, ui, table))] * table.side_bets,
            *[("bonus", partial(bonus_page, ui))] * table.bonus_21,
            *(("controls", partial(controls_page, ui, intents)) for intents in CONTROL_PAGES),
        ]
        if own_deck or not tables:
            place = 0 if own_deck else len(self.pages)
            self.pages.insert(place, ("tour", lambda: tour_guide(self.words)))
        in_tour = any(s.session.setup.mode == Mode.TOUR for s in playing)
        unusual = primer_pages(table) if (tables or choosing) and not in_tour else []
        self.pages[:0] = (("primer", partial(primer_page, ui, table, page)) for page in unusual)
        # On the floor, it is the table that the player wants to know about.
        on_floor = isinstance(below[-1], FloorWalk) and not unusual
        self._page = len(_LESSONS) if on_floor else 0

    def parts(self) -> Iterator[Part]:
        words, (page, contents) = self.words, self.pages[self._page]
        yield from sheet(FULL, words(f"help.{page}.title"))
        yield from contents()
        _, back, later = footer(FULL, 3)
        yield back_button(self, back, "common.close")
        for way, text in ((-1, words("help.earlier")), (1, words("help.later"))):
            there = 0 <= self._page + way < len(self.pages)
            yield page_button(self, way, text, self._turn, primary=way > 0)._replace(enabled=there)
        number = f"{self._page + 1} / {len(self.pages)}"
        yield line(FRect(later.right + 10, later.top + 12, 90, 28), number, 20, LILAC)

    def press(self, press: Press) -> None:
        if Intent.CONFIRM in press.intents:
            # Confirming reads on, and closes the last page.
            last = self._page == len(self.pages) - 1
            press = press._replace(intents=(Intent.BACK if last else Intent.RIGHT,))
        super().press(press)

    def _turn(self, way: int) -> None:
        self._page += way

    def _lessons(self, page: str) -> Iterator[Item]:
        words, lessons = self.words, _LESSONS[page]
        yield prose(FRect(130, 116, 1020, 66), words(f"help.{page}.intro"), 23)
        width = 1104 / len(lessons)
        for place, (name, codes, figure) in enumerate(lessons):
            cell = FRect(92 + width * place, 192, width - 8, 414)
            inner = cell.inflate(-24, 0)
            yield Item(cell, plate.well())
            yield subtitle(band(inner, 10, 32), words(f"help.{page}.{name}_title"))
            yield from card_row(self.ui, sample(codes), band(inner, 48, 160))
            tone = plate.LOST if name == "bust" else plate.ACTIVE
            yield Item(band(inner, 216, 34), plate.tag(figure, tone))
            text = paragraph(words(f"help.{page}.{name}"), 21, top=True)
            yield Item(band(inner, 260, 148), text)

    def _rules(self, title: str, rules: Sequence[RuleRow]) -> Iterator[Item]:
        yield subtitle(FRect(240, 112, 800, 30), title)
        for place, rule in enumerate(rules):
            column, row = divmod(place, ceil(len(rules) / 2))
            cell = FRect(88 + 558 * column, 144 + 52 * row, 546, 49)
            rect = FRect(cell.left + 14, cell.top + 1, cell.width - 28, 27)
            yield stripe(cell)
            yield from figure_row(rect, rule.name, rule.value)
            yield line(band(rect, 26, 20), rule.about, 16, LILAC, Align.LEFT)
