"""A table's strategy chart, with the present hand marked."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.coach.drills import Cell
from game.coach.strategy import Chart
from game.locales.coach_phrases import chart_legend, chart_row_name
from game.locales.table_phrases import edge_line, table_name
from game.rules.table import Table
from game.window.kit.controls import Item, Part
from game.window.kit.intents import Intent
from game.window.kit.places import Asked
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import (
    FULL,
    back_button,
    band,
    corner_note,
    footer,
    line,
    page_button,
    prose,
    sheet,
    subtitle,
)
from game.window.menus.chart_layout import HEADING, Page, pages_of
from game.window.table.presenter import Presenter
from game.worker import ready
from sprites.controls.graphs import MOVE_COLOURS, CellColours, grid
from sprites.controls.label import Align
from sprites.controls.plate import Tone, tag
from sprites.drawing.palette import CREAM, LILAC

_Cell = tuple[str, CellColours]
_Row = tuple[str, tuple[_Cell, ...]]


class ChartScreen(Screen):
    overlay, closes_by = True, Intent.CHART
    _title = "chart.screen_title"

    def __init__(self, ui: Ui, table: Table, asked: Asked | None = None) -> None:
        super().__init__(ui, "back")
        self._table, self._asked = table, asked
        self._turned = 0
        # A Tour's table goes by the name of its room.
        below, own = ui.top, table_name(ui.words, table)
        self._name = below.table_name() if isinstance(below, Presenter) else own

    def parts(self) -> Iterator[Part]:
        words, chart = self.words, ready(self.ui.adviser.chart(self._table))
        yield from sheet(FULL, words(self._title))
        yield corner_note(self._name, Align.LEFT)
        yield back_button(self, footer(FULL, 1)[0], "common.close")
        if chart is None:
            yield prose(FRect(340, 320, 600, 60), words("chart.pending"), 26)
            return
        marked, legend = chart.cell(*self._asked) if self._asked else None, self._legend(chart)
        pages = pages_of(chart, len(legend))
        # It opens at the hand in play.
        first = next((n for n, page in enumerate(pages) if marked and marked[0] in page.grids), 0)
        number = first + self._turned
        page = pages[number]
        for section, rect in page.grids.items():
            yield from self._section(chart, section, rect, marked)
        yield from _key(legend, page.key)
        headline, remark = self._remarks(chart, page)
        yield subtitle(page.headline, headline)
        yield prose(page.remark, remark, 18, LILAC)
        for way in (-1, 1):
            if 0 <= number + way < len(pages):
                yield page_button(self, way, self._page_name(pages[number + way]), self._turn)

    def _section(
        self, chart: Chart, section: str, rect: FRect, marked: tuple[str, str, int] | None
    ) -> Iterator[Item]:
        rows, mark = chart.sections[section], None
        if marked and marked[0] == section:
            mark = list(rows).index(marked[1]), marked[2]
        yield subtitle(band(rect, -HEADING, HEADING - 2), self.words(f"chart.{section}"))
        cells = tuple(self._row(section, row, codes) for row, codes in rows.items())
        yield Item(rect, grid(chart.columns, cells, mark))

    def _page_name(self, page: Page) -> str:
        if all(section.startswith("free_") for section in page.grids):
            return self.words("chart.free_page")
        return " · ".join(self.words(f"chart.{section}") for section in page.grids)

    def _turn(self, way: int) -> None:
        self._turned += way

    def _row(self, section: str, row: int | str, codes: Sequence[str]) -> _Row:
        cells = (self._cell(Cell(section, str(row), n), code) for n, code in enumerate(codes))
        return chart_row_name(section, row), tuple(cells)

    def _cell(self, cell: Cell, code: str) -> _Cell:
        return code, MOVE_COLOURS[code[0]]

    def _legend(self, chart: Chart) -> list[tuple[_Cell, str]]:
        legend = chart_legend(self.words, chart)
        return [((code, MOVE_COLOURS[code[0]]), text) for code, text in legend]

    def _remarks(self, chart: Chart, page: Page) -> tuple[str, str]:
        free = any(section.startswith("free_") for section in page.grids)
        how = "how_free" if free else "how_exposed" if self._table.exposed else "how"
        return edge_line(self.words, chart.house_edge), self.words(f"chart.{how}")


def _key(legend: Sequence[tuple[_Cell, str]], area: FRect) -> Iterator[Item]:
    step = min(26, area.height / len(legend))
    for place, ((sample, (ground, ink)), meaning) in enumerate(legend):
        row = band(area, step * place, step * 0.9)
        yield Item(row.move_to(width=36), tag(sample, Tone(ground, ground, ink), True))
        yield line(
            row.move_to(left=row.left + 44, width=row.width - 44), meaning, 18, CREAM, Align.LEFT
        )
