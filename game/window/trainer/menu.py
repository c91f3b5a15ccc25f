"""The trainer: choosing a table and a drill."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from pygame import FRect

from game.coach.drills import Kind, mastered
from game.locales.phrases import table_name
from game.window.kit.controls import Item, Part
from game.window.kit.places import Menu
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import back_button, footer, prose, sheet, subtitle
from game.window.menus.setup import next_table, offered_tables
from game.window.trainer.counting_drill import CountingDrill
from game.window.trainer.hand_drills import DeviationDrill, Progress, StrategyDrill
from game.window.trainer.mastery_map import MasteryMap
from game.worker import ready
from sprites.controls.plate import meter
from sprites.drawing.palette import LILAC, MINT

_RECT = FRect(170, 26, 940, 668)
_DRILLS = {kind: (220, 218 + 74 * row) for row, kind in enumerate(("all", "hard", "soft", "pairs"))}
_DRILLS |= {"count": (650, 218), "deviations": (650, 292), "map": (650, 440)}


class Trainer(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, "all")
        self.table, self._tables = ui.preset.table, offered_tables(ui)
        self._progress = Progress(ui)

    def parts(self) -> Iterator[Part]:
        words, chart = self.words, ready(self.ui.adviser.chart(self.table))
        yield from sheet(_RECT, words("mode.trainer.name"))
        rect, name = FRect(400, 120, 480, 50), table_name(words, self.table)
        yield self.option("table", rect, words("setup.table"), name, self._change_table)
        yield subtitle(FRect(220, 184, 410, 30), words("trainer.strategy"))
        yield subtitle(FRect(650, 184, 410, 30), words("trainer.counting"))
        for name, corner in _DRILLS.items():
            text, detail = words(f"trainer.{name}"), words(f"trainer.{name}_detail")
            rect, press = FRect(corner, (410, 66)), partial(self._open, name)
            possible = chart is not None and (name != "pairs" or bool(chart.pairs))
            yield self.button(
                name, rect, text, press, detail=detail, primary=name == "all", enabled=possible
            )
        yield subtitle(FRect(650, 404, 410, 30), words("trainer.progress"))
        if chart is None:
            yield prose(FRect(300, 530, 680, 40), words("chart.pending"), 22, LILAC)
        else:
            known, cells = mastered(self.table, chart, self._progress.mastery)
            summary = words("trainer.mastered", known=known, cells=cells)
            yield prose(FRect(300, 528, 680, 34), summary, 22)
            yield Item(FRect(340, 568, 600, 16), meter(known / cells, MINT))
        yield back_button(self, footer(_RECT, 1)[0])

    def back(self) -> None:
        self.ui.go(Menu.TITLE)

    def _change_table(self, way: int) -> None:
        self.table = next_table(self._tables, self.table, way)

    def _open(self, name: str) -> None:
        ui, table, chart = self.ui, self.table, self.ui.adviser.chart(self.table).result()
        if name == "count":
            ui.push(CountingDrill(ui, table))
        elif name == "deviations":
            ui.push(DeviationDrill(ui, table, chart))
        elif name == "map":
            ui.push(MasteryMap(ui, table, self._progress.mastery))
        else:
            ui.push(StrategyDrill(ui, table, chart, cast(Kind, name), self._progress))
