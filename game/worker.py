"""Work done in order on a background thread, so that no frame waits for it."""

import atexit
import contextlib
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

T = TypeVar("T")
# A hold ends by itself, so that whoever holds a worker may still wait for its jobs.
_LONGEST_HOLD = 0.02


class Job(Generic[T]):
    def __init__(self, task: Callable[[], T]) -> None:
        self._task: Callable[[], T] | None = task
        self._finished = threading.Event()
        self.error: Exception | None = None

    @property
    def done(self) -> bool:
        return self._finished.is_set()

    def run(self) -> None:
        task, self._task = self._task, None
        assert task is not None
        try:
            self._value = task()
        except Exception as error:
            self.error = error
        self._finished.set()

    def result(self) -> T:
        """Waits for the job, and raises what it raised."""
        self._finished.wait()
        if self.error is not None:
            raise self.error
        return self._value


class Worker:
    """An `inline` worker runs each job at once, on the caller's thread."""

    def __init__(self, *, inline: bool = False) -> None:
        self._inline = inline
        self._queue: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._failure: Exception | None = None
        self._exiting = False
        self._free = threading.Event()
        self._free.set()

    def submit(self, task: Callable[[], T]) -> Job[T]:
        job = Job(task)
        if self._inline:
            job.run()
            job.result()
            return job
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
            atexit.register(self._abandon)
        self._queue.put(job)
        return job

    def hold(self) -> None:
        """Start no job until `release`: threads take turns in Python, and a frame comes first."""
        self._free.clear()

    def release(self) -> None:
        self._free.set()

    def check(self) -> None:
        """Raise what a job raised, so that no failure goes unseen."""
        failure, self._failure = self._failure, None
        if failure is not None:
            raise failure

    def finish(self) -> None:
        """Wait for every job. The worker can be used again afterwards."""
        # A job may submit another, so the queue is done only when it is empty behind a marker.
        while self._thread is not None:
            self.submit(lambda: None).result()
            if self._queue.empty():
                break
        atexit.unregister(self._abandon)
        self._join()
        self.check()

    def _join(self) -> None:
        thread, self._thread = self._thread, None
        if thread is not None:
            self._queue.put(None)
            thread.join()

    def _abandon(self) -> None:
        """Let the job at hand end: a thread inside NumPy can crash a process that is exiting."""
        self._exiting = True
        with contextlib.suppress(KeyboardInterrupt):
            self._join()

    def _serve(self) -> None:
        while (job := self._queue.get()) is not None and not self._exiting:
            if not self._free.wait(_LONGEST_HOLD):
                self.release()
            job.run()
            self._failure = self._failure or job.error
