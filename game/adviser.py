"""The coach at work in the background: every answer comes as a job."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event, Lock
from typing import TYPE_CHECKING, Generic, TypeVar

from game.coach.answers import Question, StaleError
from game.coach.counting.systems import System
from game.coach.strategy import Chart
from game.rules.table import Table
from game.storage.charts import cached_chart, chart_table
from game.turns import Turns
from game.worker import Worker

if TYPE_CHECKING:
    from game.coach.counting.plays import IndexPlay
    from game.coach.counting.spreads import Progress, Study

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


class Studying:
    """A table's study under way. `progress` is the share of it that is done."""

    def __init__(self, worker: Worker, work: Callable[["Progress"], "Study"]) -> None:
        self.progress, self._dropped = 0.0, Event()
        self.study = worker.submit(lambda: work(self._report))

    def drop(self) -> bool:
        """Give it up, unless it is done. Returns whether it was given up."""
        if not self.study.done():
            self._dropped.set()
            self.study.cancel()
        return self._dropped.is_set()

    def _report(self, progress: float) -> None:
        if self._dropped.is_set():
            raise CancelledError
        self.progress = progress


class Adviser:
    def __init__(self, root: Path, *, background: bool = True) -> None:
        self._root = root
        self.turns = Turns()
        # Apart, so that a chart that takes a second never holds up a hand's odds.
        self.quick = Worker(inline=not background, before=self.turns.give_way)
        self.slow = Worker(inline=not background, before=self.turns.give_way)
        self.slowest = Worker(inline=not background)
        self._studies: dict[tuple[Table, System], Studying] = {}
        self._charts: dict[Table, Future[Chart]] = {}
        # A saved game is opened on the disk's thread, and asks for its chart from there.
        self._lock = Lock()

    def ask(self, question: Question[T]) -> Answer[T]:
        # In the terminal nobody else checks, and the jobs would pile up.
        self.quick.check()
        first, stale = self.quick.submit(partial(question.first, self.turns.give_way)), Event()
        if (refine := question.refine) is None:
            return Answer(first, first, stale)

        def pause() -> None:
            if stale.is_set():
                raise StaleError
            self.turns.give_way()

        def refined() -> T:
            with suppress(StaleError):
                pause()
                return refine(first.result(), pause)
            return first.result()

        return Answer(first, self.quick.submit(refined), stale)

    def chart(self, table: Table) -> Future[Chart]:
        """Other charts that are not yet begun are dropped, so flipping past tables is free."""
        key = chart_table(table)
        work = partial(cached_chart, self._root, key, self.turns.give_way)
        with self._lock:
            job = self._charts.pop(key, None) or self.slow.submit(work)
            others = [(other, held) for other, held in self._charts.items() if not held.cancel()]
            self._charts = dict([*others, (key, job)][-_CHARTS_HELD:])
        return job

    def study(self, table: Table, system: System) -> Studying:
        """For a table that has no `study_refusal`. Any other study that is not done is dropped."""
        # Not needed to reach the title.
        from game.storage.studies import cached_study, study_table

        key = study_table(table), system
        with self._lock:
            if key not in self._studies:
                self._drop_studies()
                self._studies[key] = Studying(self.slowest, partial(cached_study, self._root, *key))
            return self._studies[key]

    def indices(
        self, table: Table, system: System, *, wait: bool = False
    ) -> tuple["IndexPlay", ...] | None:
        """The most valuable first, or none where the table has a `refusal`.

        Without `wait`, None while they are being worked out.
        """
        from game.coach.counting.limits import refusal

        if refusal(table):
            return ()
        job = self.study(table, system).study
        return job.result().plays if wait or job.done() else None

    def check(self) -> bool:
        """Whether any job has ended since the last check."""
        return self.quick.check() | self.slow.check() | self.slowest.check()

    def stop(self) -> None:
        """Give up any study, or the program could not end until it did."""
        with self._lock:
            self._drop_studies()

    def _drop_studies(self) -> None:
        self._studies = {key: job for key, job in self._studies.items() if not job.drop()}
