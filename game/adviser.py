"""The coach at work in the background: every answer comes as a job."""

from pathlib import Path

from game.coach.answers import Chart, Odds
from game.rules.table import Table
from game.rules.view import View
from game.storage.charts import cached_chart, chart_table
from game.worker import Job, Worker

_CHARTS_HELD = 8


class Adviser:
    def __init__(self, root: Path, *, background: bool = True) -> None:
        self._root = root
        # Apart, so that a chart that takes a second never holds up a hand's odds.
        self.quick = Worker(inline=not background)
        self.slow = Worker(inline=not background)
        self._charts: dict[Table, Job[Chart]] = {}

    def odds(
        self, table: Table, view: View, seat: int, hand: int, legal: tuple[str, ...]
    ) -> Job[Odds]:
        def work() -> Odds:
            from game.coach.advice import advise

            return advise(table, view, seat, hand, legal)

        return self.quick.submit(work)

    def chart(self, table: Table) -> Job[Chart]:
        key = chart_table(table)
        job = self._charts.pop(key, None) or self.slow.submit(lambda: cached_chart(self._root, key))
        self._charts[key] = job
        if len(self._charts) > _CHARTS_HELD:
            del self._charts[next(iter(self._charts))]
        return job
