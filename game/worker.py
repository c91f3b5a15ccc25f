"""Jobs done in order on a background thread, so that no frame waits for them."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


def ready(job: Future[T] | None) -> T | None:
    """The job's result, or None until there is one."""
    return job.result() if job is not None and job.done() else None


class Worker:
    """One thread of `concurrent.futures`. An `inline` worker runs each job at once instead.

    On the thread, `before` is called ahead of each job.
    """

    def __init__(self, *, inline: bool = False, before: Callable[[], None] = lambda: None) -> None:
        self._before = before
        self._pool = None if inline else ThreadPoolExecutor(1)
        self._unchecked: deque[Future[Any]] = deque()

    def submit(self, task: Callable[[], T]) -> Future[T]:
        if self._pool is None:
            job = Future[T]()
            job.set_result(task())
        else:
            job = self._pool.submit(self._run, task)
            self._unchecked.append(job)
        return job

    def caught_up(self) -> Future[None]:
        """A job that ends when all earlier ones have."""
        return self.submit(lambda: None)

    def check(self) -> bool:
        """Whether a job has ended since the last check. Raises what it raised, if anything."""
        ended = False
        while self._unchecked and self._unchecked[0].done():
            job, ended = self._unchecked.popleft(), True
            with suppress(CancelledError):
                job.result()
        return ended

    def finish(self) -> None:
        """Wait for every job, and for those that they submit."""
        while not all(job.done() for job in list(self._unchecked)):
            self.caught_up().result()
        self.check()

    def _run(self, task: Callable[[], T]) -> T:
        self._before()
        return task()
