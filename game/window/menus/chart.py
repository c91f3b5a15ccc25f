"""A table's strategy chart, with the present hand marked."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.coach.cells import COLUMNS
from game.coach.drills import Cell
from game.coach.strategy import Chart
from game.locales.phrases import chart_legend, chart_row_name, edge_line
from game.rules.table import Table
from game.window.kit.controls import Item, Part
from game.window.kit.intents import Intent
from game.window.kit.places import Asked
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import FULL, back_button, footer, line, prose, sheet, subtitle
from game.worker import ready
from sprites.controls.graphs import MOVE_COLOURS, CellColours, grid
from sprites.controls.label import Align
from sprites.controls.plate import Tone, tag
from sprites.drawing.palette import CREAM, LILAC

_Cell = tuple[str, CellColours]
_Row = tuple[str, tuple[_Cell, ...]]
_ROW_HEIGHT = 27
_LEFTS = {"hard": 84, "soft": 458, "pairs": 832}


class ChartScreen(Screen):
    overlay, closes_by = True, Intent.CHART
    _title = "chart.screen_title"

    def __init__(self, ui: Ui, table: Table, asked: Asked | None = None) -> None:
        super().__init__(ui, "back")
        self._table, self._asked = table, asked

    def parts(self) -> Iterator[Part]:
        words, chart = self.words, ready(self.ui.adviser.chart(self._table))
        yield from sheet(FULL, words(self._title))
        yield back_button(self, footer(FULL, 1)[0], "common.close")
        if chart is None:
            yield prose(FRect(340, 320, 600, 60), words("chart.pending"), 26)
            return
        marked = chart.cell(*self._asked) if self._asked else None
        for section, rows in chart.sections.items():
            if not rows:
                continue
            yield subtitle(FRect(_LEFTS[section], 114, 360, 28), words(f"chart.{section}"))
            cells = tuple(self._row(section, row, codes) for row, codes in rows.items())
            mark = None
            if marked and marked[0] == section:
                mark = list(map(str, rows)).index(marked[1]), marked[2]
            rect = FRect(_LEFTS[section], 144, 360, _ROW_HEIGHT * (len(rows) + 1))
            yield Item(rect, grid(COLUMNS, cells, mark))
        for place, ((sample, (ground, ink)), meaning) in enumerate(self._legend(chart)):
            top = 400 + 26 * place
            yield Item(FRect(502, top, 36, 23), tag(sample, Tone(ground, ground, ink), True))
            yield line(FRect(548, top, 276, 23), meaning, 18, CREAM, Align.LEFT)
        headline, remark = self._remarks(chart)
        yield subtitle(FRect(860, 456, 332, 32), headline)
        yield prose(FRect(860, 492, 332, 112), remark, 18, LILAC)

    def _row(self, section: str, row: int | str, codes: Sequence[str]) -> _Row:
        cells = (self._cell(Cell(section, str(row), n), code) for n, code in enumerate(codes))
        return chart_row_name(section, row), tuple(cells)

    def _cell(self, cell: Cell, code: str) -> _Cell:
        return code, MOVE_COLOURS[code[0]]

    def _legend(self, chart: Chart) -> list[tuple[_Cell, str]]:
        legend = chart_legend(self.words, chart)
        return [((code, MOVE_COLOURS[code[0]]), text) for code, text in legend]

    def _remarks(self, chart: Chart) -> tuple[str, str]:
        return edge_line(self.words, chart.house_edge), self.words("chart.how")
