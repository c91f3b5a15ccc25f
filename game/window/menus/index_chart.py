"""The chart with its indices written in, and the whole list of them."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.coach.cells import COLUMNS
from game.coach.counting.plays import ANY_HAND, CORE_PLAYS, QUESTIONS, IndexPlay
from game.coach.drills import Cell
from game.coach.strategy import CODES, Chart, Label
from game.locales.count_phrases import play_name
from game.locales.figures import signed_number
from game.rules.moves import Action
from game.rules.table import Table
from game.window.kit.controls import Part, row_of
from game.window.kit.places import Asked
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import (
    FULL,
    back_button,
    band,
    footer,
    line,
    page_button,
    paged,
    sheet,
    stripe,
)
from game.window.menus.chart import ChartScreen
from game.window.menus.chart_layout import Page
from sprites.controls.graphs import INDEXED, CellColours
from sprites.controls.label import Align
from sprites.drawing.palette import CREAM, GOLD, LILAC, Colour

_LETTERS = {Action.STAND: "S", Action.DOUBLE: "D", Action.SPLIT: "P", Action.SURRENDER: "R"}
_LIST = FRect(88, 116, 1104, 460)
_ROWS, _ROW_HEIGHT = 13, 32
# Each of the list's columns, as where it starts and how wide it is.
_FIELDS = ((4, 30), (44, 176), (222, 84), (312, 112), (428, 112))


class IndexChart(ChartScreen):
    """Until the indices have been worked out it is the plain chart."""

    _title = "trainer.index_chart"

    def __init__(self, ui: Ui, table: Table, asked: Asked | None = None) -> None:
        super().__init__(ui, table, asked)
        self._system = ui.settings.system
        self._plays = ui.adviser.indices(table, self._system)

    def tick(self) -> bool:
        waited = self._plays is None
        if waited:
            self._plays = self.ui.adviser.indices(self._table, self._system)
        return super().tick() or (waited and self._plays is not None)

    def parts(self) -> Iterator[Part]:
        yield from super().parts()
        if plays := self._plays:
            rect, text = footer(FULL, 3)[0].move_to(left=88, width=166), self.words("indexed.list")
            yield self.button("list", rect, text, lambda: self.ui.push(IndexPages(self.ui, plays)))

    def _cell(self, cell: Cell, code: str) -> tuple[str, CellColours]:
        plays = self._plays or ()
        play = _play_in(cell, code, plays)
        if play is None:
            return super()._cell(cell, code)
        side = "" if play.move == play.above else "<"
        core = play in plays[:CORE_PLAYS]
        colours = INDEXED if core else super()._cell(cell, code)[1]
        # Without its sign, the zero of "S0" or "D0" reads as a letter.
        index = signed_number(play.index) if play.index or side else "+0"
        return f"{_LETTERS[play.move]}{side}{index}", colours

    def _legend(self, chart: Chart) -> list[tuple[tuple[str, CellColours], str]]:
        return [*super()._legend(chart), (("S+2", INDEXED), self.words("indexed.key"))]

    def _remarks(self, chart: Chart, page: Page) -> tuple[str, str]:
        words, plays, label = self.words, self._plays, self._system.label
        if plays is None:
            return label, words("indexed.pending")
        index = next((play.index for play in plays if play.hand == ANY_HAND), None)
        insure = words("indexed.insure", system=label, index=signed_number(index or 0))
        count = words("indexed.by_true" if self._system.balanced else "indexed.by_running")
        return label if index is None else insure, words("indexed.how", by=count, core=CORE_PLAYS)


def _play_in(cell: Cell, code: str, plays: Sequence[IndexPlay]) -> IndexPlay | None:
    """The play about the printed move; or else the most valuable that would come before it."""
    hand = f"{cell.section.removesuffix('s')} {cell.row}"
    here = [play for play in plays if (play.hand, play.up) == (hand, COLUMNS[cell.column])]
    if not here:
        return None
    order = (*QUESTIONS, Action.HIT).index
    printed = CODES[Label.parse(code).code][0]
    open_plays = (play for play in here if order(play.move) <= order(printed))
    return min(open_plays, key=lambda play: play.move != printed, default=None)


class IndexPages(Screen):
    overlay = True

    def __init__(self, ui: Ui, plays: Sequence[IndexPlay]) -> None:
        super().__init__(ui, "back")
        self._pages, self._page = paged(list(enumerate(plays, 1)), 2 * _ROWS), 0

    def parts(self) -> Iterator[Part]:
        words = self.words
        yield from sheet(FULL, words("indexed.list_title", system=self.ui.settings.system.label))
        heads = ("", *(words(f"indices.{name}") for name in ("hand", "index", "above", "below")))
        columns = paged(self._pages[self._page], _ROWS)
        for plays, area in zip(columns, row_of(_LIST, 2, 544, 16), strict=False):
            yield from _row(band(area, 0, 28), heads, (LILAC,) * len(heads), 17)
            for place, (rank, play) in enumerate(plays):
                row = band(area, 30 + _ROW_HEIGHT * place, _ROW_HEIGHT - 3)
                moves = (words(f"action.{move}") for move in (play.above, play.below))
                texts = str(rank), play_name(words, play), signed_number(play.index), *moves
                yield stripe(row)
                yield from _row(row, texts, (LILAC, CREAM, GOLD, CREAM, CREAM), 20)
        yield line(band(_LIST, 458, 28), words("indices.order"), 18, LILAC)
        yield back_button(self, footer(FULL, 1)[0])
        for way in (-1, 1):
            if 0 <= self._page + way < len(self._pages):
                (first, _), (last, _) = (self._pages[self._page + way][end] for end in (0, -1))
                yield page_button(self, way, f"{first}–{last}", self._turn)

    def _turn(self, way: int) -> None:
        self._page += way


def _row(
    row: FRect, texts: Sequence[str], colours: Sequence[Colour], size: float
) -> Iterator[Part]:
    for number, (text, colour) in enumerate(zip(texts, colours, strict=True)):
        (left, width), align = _FIELDS[number], Align.LEFT if number == 1 else Align.CENTRE
        if text:
            yield line(row.move_to(left=row.left + left, width=width), text, size, colour, align)
