"""The house edge of a table that may be changing faster than it can be computed."""

from game.adviser import Adviser
from game.coach.answers import Chart
from game.locales import Words
from game.locales.phrases import edge_line
from game.rules.table import Table
from game.worker import Job


class HouseEdge:
    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._asked: tuple[Table, Job[Chart]] | None = None
        self.value: float | None = None

    def follow(self, table: Table) -> bool:
        """Once a tick. True if the value changed; it is None until it is this very table's."""
        if self._asked is None or (self._asked[1].done and self._asked[0] != table):
            self._asked = table, self._adviser.chart(table)
        asked, job = self._asked
        before = self.value
        self.value = job.result().house_edge if job.done and asked == table else None
        return self.value != before

    def words(self, words: Words) -> str:
        return words("chart.edge_pending") if self.value is None else edge_line(words, self.value)
