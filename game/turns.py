"""Frames and other work take turns, as two threads of Python at once each go at half speed."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

# In seconds. Where frames follow one another without a gap, the work must still get on.
_LEAST_TURN, _LONGEST_WAIT = 0.004, 0.05


class Turns:
    def __init__(self) -> None:
        self._between_frames = Event()
        self._between_frames.set()
        self._turn_ends = 0.0

    @contextmanager
    def frame(self) -> Iterator[None]:
        self._between_frames.clear()
        try:
            yield
        finally:
            self._between_frames.set()

    def give_way(self) -> None:
        """On another thread: wait for the end of any frame that is being made."""
        if not self._between_frames.is_set() and time.perf_counter() > self._turn_ends:
            if not self._between_frames.wait(_LONGEST_WAIT):
                # So long a frame may be waiting for this very work, and has had its turn.
                self._between_frames.set()
            self._turn_ends = time.perf_counter() + _LEAST_TURN
