"""Editing every table setting, and saving the result under a name."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import Any

from pygame import FRect

from game.locales.table_phrases import edge_line, setting_value, table_name
from game.messages import InputError
from game.readers.tables import MAX_TABLE_NAME_LENGTH, with_settings
from game.readers.typed import keyword, read_name
from game.rules.built_in import TABLES, namesake
from game.rules.settings import CHOICES, Ratio
from game.rules.table import SETTINGS, Table
from game.storage.last_game import differences
from game.window.kit.controls import Part, cycled
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import FULL, back_button, footer, line, paged, prose, sheet
from game.window.kit.text_entry import NUMBER_KEYS, RATIO_KEYS, TextEntry
from game.worker import ready
from sprites.drawing.palette import GOLD, ROSE

_PER_COLUMN = 9
_REMARK = FRect(92, 536, 1096, 40)
_AMOUNTS = (1, 10, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 50_000, 100_000, 1_000_000)
_RATIOS = tuple(Ratio(*pays) for pays in ((1, 1), (6, 5), (7, 5), (3, 2), (2, 1), (3, 1)))
_TYPED = ("blackjack_pays", "min_bet", "max_bet")


def house_edge(ui: Ui, table: Table) -> str:
    chart = ready(ui.adviser.chart(table))
    return edge_line(ui.words, chart.house_edge) if chart else ui.words("chart.edge_pending")


def _changed_with(key: str, before: Table, after: Table) -> list[str]:
    return [other for other in differences(after, before) if other != key]


class TableEditor(Screen):
    def __init__(self, ui: Ui, table: Table, take: Callable[[Table], None]) -> None:
        super().__init__(ui, SETTINGS[0])
        self.table = table
        self._take = take
        self._pages = paged(SETTINGS, 2 * _PER_COLUMN)
        self._page = 0
        self._saved = False
        # The values that had to give way, which come back as soon as they can.
        self._displaced: dict[str, Any] = {}
        # The setting that was changed last, and the others that changed with it.
        self._knock_on: tuple[str, list[str]] = "", []

    @property
    def offers(self) -> Table:
        return self.table

    def parts(self) -> Iterator[Part]:
        words = self.words
        yield from sheet(FULL, words("editor.title"))
        keys = self._pages[self._page]
        for place, key in enumerate(keys):
            column, row = divmod(place, ceil(len(keys) / 2))
            rect = FRect(92 + 556 * column, 118 + 46 * row, 540, 43)
            name, value = words(f"rule.{key}.name"), setting_value(words, self.table, key)
            option = self.option(key, rect, name, value, partial(self._step, key))
            yield option._replace(press=partial(self._type, key)) if key in _TYPED else option
        if len(self._pages) > 1:
            number = words("editor.page", page=self._page + 1, of=len(self._pages))
            yield self.option("page", FRect(948, 578, 240, 36), "", number, self._turn_page)
        focus = self.focus
        about = f"rule.{focus}.about" if focus in SETTINGS else f"editor.about_{focus}"
        cause, others = self._knock_on
        if others and focus == cause:
            yield prose(_REMARK, self._told_of(others), 21, ROSE)
        elif about in words.templates:
            yield prose(_REMARK, words(about), 21)
        yield line(FRect(340, 580, 600, 32), house_edge(self.ui, self.table), 24, GOLD)
        back, use, save = footer(FULL, 3, 290)
        yield back_button(self, back, "common.cancel")
        yield self.button("use", use, words("editor.use"), self._use)
        yield self.button("save", save, words("editor.save"), self._ask_name, primary=True)

    def uncovered(self) -> None:
        if self._saved:
            self._use()

    def _turn_page(self, way: int) -> None:
        self._page = (self._page + way) % len(self._pages)

    def _choices(self, key: str) -> Sequence[Any]:
        table = self.table
        match key:
            case "penetration":
                return sorted({step / 20 for step in range(19)} | {table.penetration})
            case "blackjack_pays":
                ratios = {*_RATIOS, table.blackjack_pays}
                return sorted(ratios, key=lambda pays: pays.won / pays.staked)
            case "min_bet":
                amounts = sorted({*_AMOUNTS, table.min_bet})
                return [amount for amount in amounts if not 0 < table.max_bet < amount]
            case "max_bet":
                return [0, *(n for n in sorted({*_AMOUNTS, table.max_bet}) if n >= table.min_bet)]
        return CHOICES[key]

    def _step(self, key: str, way: int) -> None:
        before = self.table
        table = before.fitted(key, cycled(self._choices(key), getattr(before, key), way))
        self._displaced.pop(key, None)
        for other in _changed_with(key, before, table):
            self._displaced.setdefault(other, getattr(before, other))
        for other, value in list(self._displaced.items()):
            if not table.unmet_need(**{other: value}):
                table = table.changed(**{other: self._displaced.pop(other)})
        self.table, others = table, _changed_with(key, before, table)
        # One more step on the same setting must not hide what is still displaced.
        if others or key != self._knock_on[0] or not self._displaced:
            self._knock_on = key, others

    def _told_of(self, keys: Sequence[str]) -> str:
        words = self.words
        changes = (
            words(
                "editor.change",
                setting=words(f"rule.{key}.name"),
                value=setting_value(words, self.table, key),
            )
            for key in keys
        )
        told = "editor.gave_way" if self._displaced.keys() & keys else "editor.came_back"
        return words(told, changes=words("common.list_separator").join(changes))

    def _type(self, key: str) -> None:
        def accept(text: str) -> None:
            try:
                self.table = with_settings(self.table, {key: text})
            except InputError as error:
                # The sheet already names the setting.
                raise error.without_place() from None

        title, value = self.words(f"rule.{key}.name"), str(getattr(self.table, key))
        keys = RATIO_KEYS if key == "blackjack_pays" else NUMBER_KEYS
        about = self.words(f"rule.{key}.about")
        self.ui.push(TextEntry(self.ui, title, value, accept, keys, 17, about))

    def _use(self) -> None:
        self._take(self.table)
        self.ui.pop()

    def _names_taken(self) -> set[str]:
        """A built-in table holds both its id and the name on its sign."""
        signs = (table_name(self.words, table) for table in TABLES.values())
        return {*TABLES, *map(keyword, (*signs, *(table.name for table in self.ui.stored.tables)))}

    def _ask_name(self) -> None:
        own = "" if namesake(self.table) else self.table.name

        def accept(text: str) -> None:
            name, store = read_name(text, MAX_TABLE_NAME_LENGTH), self.ui.store
            if name != own and keyword(name) in self._names_taken():
                raise InputError("table_name_taken", name=name)
            self.table, self._saved = self.table.changed(name=name), True
            store.disk.submit(partial(store.tables.save, self.table))
            store.disk.submit(self.ui.stored.read)

        title = self.words("entry.table_name")
        self.ui.push(TextEntry(self.ui, title, own, accept, longest=MAX_TABLE_NAME_LENGTH))
