"""The coach at work in the background: every answer comes as a job."""

from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event, Lock
from typing import Generic, TypeVar

from game.coach.answers import Question, StaleError
from game.coach.strategy import Chart
from game.rules.table import Table
from game.storage.charts import cached_chart, chart_table
from game.worker import Worker

T = TypeVar("T")
_CHARTS_HELD = 8


@dataclass(frozen=True)
class Answer(Generic[T]):
    """The coach's first answer to a question, and the one that refines it."""

    first: Future[T]
    refined: Future[T]
    stale: Event

    @property
    def latest(self) -> Future[T]:
        return self.refined if self.refined.done() else self.first


class Adviser:
    def __init__(self, root: Path, *, background: bool = True) -> None:
        self._root = root
        # Apart, so that a chart that takes a second never holds up a hand's odds.
        self.quick = Worker(inline=not background)
        self.slow = Worker(inline=not background)
        self._charts: dict[Table, Future[Chart]] = {}
        # A saved game is opened on the disk's thread, and asks for its chart from there.
        self._lock = Lock()

    def ask(self, question: Question[T]) -> Answer[T]:
        # In the terminal nobody else checks, and the jobs would pile up.
        self.quick.check()
        first, stale = self.quick.submit(question.first), Event()
        if (refine := question.refine) is None:
            return Answer(first, first, stale)

        def refined() -> T:
            with suppress(StaleError):
                if not stale.is_set():
                    return refine(first.result(), stale)
            return first.result()

        return Answer(first, self.quick.submit(refined), stale)

    def chart(self, table: Table) -> Future[Chart]:
        """Other charts that are not yet begun are dropped, so flipping past tables is free."""
        key = chart_table(table)
        work = partial(cached_chart, self._root, key)
        with self._lock:
            job = self._charts.pop(key, None) or self.slow.submit(work)
            others = [(other, held) for other, held in self._charts.items() if not held.cancel()]
            self._charts = dict([*others, (key, job)][-_CHARTS_HELD:])
        return job
