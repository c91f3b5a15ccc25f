"""The chart, coloured by how well each of its cells is known."""

from game.coach.drills import Cell, cell_key, mastered
from game.coach.mastery import TOP_LEVEL, Mastery
from game.coach.strategy import Chart
from game.rules.table import Table
from game.window.kit.screen import Ui
from game.window.menus.chart import ChartScreen
from game.window.menus.chart_layout import Page
from sprites.controls.graphs import LEVEL_COLOURS, UNSEEN, CellColours

_Look = tuple[str, CellColours]


class MasteryMap(ChartScreen):
    _title = "trainer.map"

    def __init__(self, ui: Ui, table: Table, mastery: Mastery) -> None:
        super().__init__(ui, table)
        self._mastery = mastery

    def _cell(self, cell: Cell, code: str) -> _Look:
        key = cell_key(self.ui.adviser.chart(self._table).result(), cell)
        return _level_look(self._mastery.level(key) if key in self._mastery.levels else None)

    def _legend(self, chart: Chart) -> list[tuple[_Look, str]]:
        levels = {None: "unseen"} | {level: str(level) for level in range(TOP_LEVEL + 1)}
        return [(_level_look(n), self.words(f"trainer.level.{name}")) for n, name in levels.items()]

    def _remarks(self, chart: Chart, page: Page) -> tuple[str, str]:
        known, cells = mastered(self._table, chart, self._mastery)
        headline = self.words("trainer.mastered", known=known, cells=cells)
        return headline, self.words("trainer.map_how")


def _level_look(level: int | None) -> _Look:
    return ("·", UNSEEN) if level is None else ("×12★"[level], LEVEL_COLOURS[level])
