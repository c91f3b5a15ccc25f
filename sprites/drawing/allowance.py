"""Which new pictures a frame has the time to rasterise."""

import math
import time
from collections.abc import Hashable

_PATIENT_FRAMES = 2
# A screen whose pictures keep changing would otherwise never be ready.
_MOST_OPENING_FRAMES = 120
_SLOW_SECONDS = 0.003
# Nothing moves while a screen opens, so its frames may be this much longer.
_OPENING_SECONDS = 0.008


class Allowance:
    """Past the deadline, by `perf_counter`, pictures wait.

    The longer they have waited, the more of them are made all the same, but one slow one is enough.
    """

    def __init__(self) -> None:
        self._deadline = math.inf
        self._opening = False
        self._frames_behind = self._overtime = 0
        self._last_took: dict[Hashable, float] = {}

    @property
    def limited(self) -> bool:
        return self._deadline < math.inf

    def has_time(self, needed: float = _SLOW_SECONDS) -> bool:
        """A new screen has much that is slow, so there each piece must be likely to end in time."""
        spare = _OPENING_SECONDS - needed if self._opening else 0
        return time.perf_counter() <= self._deadline + spare

    def renew(self, deadline: float, *, behind: bool, opening: bool) -> None:
        self._deadline, self._opening = deadline, opening
        self._frames_behind = self._frames_behind + 1 if behind else 0
        if opening and self._frames_behind > _MOST_OPENING_FRAMES:
            self._deadline = math.inf
        self._overtime = int(behind) if opening else max(0, self._frames_behind - _PATIENT_FRAMES)

    def grants(self, kind: Hashable) -> bool:
        if self.has_time(self._last_took.get(kind, _SLOW_SECONDS)):
            return True
        self._overtime -= 1
        return self._overtime >= 0

    def charge(self, kind: Hashable, seconds: float) -> None:
        self._last_took[kind] = seconds
        if self._opening or seconds > _SLOW_SECONDS:
            self._overtime = 0
