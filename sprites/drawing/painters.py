"""The threads that paint for a canvas. What they paint may use no fonts."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface

_FEW_CORES = (os.cpu_count() or 1) <= 2


class Painters:
    """There are two, so that a face need not wait for a backdrop."""

    def __init__(self) -> None:
        self._backdrops, self._pictures = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._chores: list[Callable[[], object]] = []

    def backdrop(self, paint: Callable[[], Surface]) -> Future[Surface]:
        return self._backdrops.submit(paint)

    def picture(self, paint: Callable[[], Surface], *, opening: bool) -> Future[Surface]:
        # An opening screen would keep both busy, and leave its own frames no core.
        return (self._backdrops if opening and _FEW_CORES else self._pictures).submit(paint)

    def put_aside(self, chore: Callable[[], object]) -> None:
        """Until the frame has ended, which it would slow by sharing Python's lock."""
        self._chores.append(chore)

    def end_frame(self) -> None:
        for chore in self._chores:
            self._pictures.submit(chore)
        self._chores.clear()
