"""Which new pictures a frame has the time to rasterise."""

import math
import time
from collections.abc import Hashable

_PATIENT_FRAMES = 2
# In seconds: for a picture in sight, and for a screen that is opening behind the last.
_LONGEST_WAIT, _LONGEST_OPENING = 0.1, 1.5
# Where frames come more slowly than this, there is no smooth pace for an opening to keep.
_SMOOTH_FRAME, _GRACE = 1 / 40, 0.2
_SLOW_SECONDS = 0.003
# Nothing moves while a screen opens, so its frames may be this much longer.
_OPENING_SECONDS = 0.005


class Allowance:
    """Past the deadline, by `perf_counter`, pictures wait.

    The longer they have waited, the more of them are made all the same, but one slow one is enough.
    On a machine that never has time to spare, all are made once they are overdue.
    """

    def __init__(self) -> None:
        self._deadline = math.inf
        self._opening = self._overdue = False
        self._frames_behind = self._overtime = 0
        self._now = self._behind_since = 0.0
        self._last_took: dict[Hashable, float] = {}

    @property
    def limited(self) -> bool:
        return self._deadline < math.inf

    def has_time(self, needed: float = _SLOW_SECONDS) -> bool:
        """A new screen has much that is slow, so there each piece must be likely to end in time."""
        spare = _OPENING_SECONDS - needed if self._opening else 0
        return time.perf_counter() <= self._deadline + spare

    def renew(self, deadline: float, now: float, *, behind: bool, opening: bool) -> None:
        """`now` is the game's time in seconds, by which a wait is measured."""
        if not behind or opening != self._opening:
            self._behind_since = now
        waited, step = now - self._behind_since, now - self._now
        self._deadline, self._opening, self._now = deadline, opening, now
        self._frames_behind = self._frames_behind + 1 if behind else 0
        if opening:
            self._overtime = int(behind)
            if waited > min(_LONGEST_OPENING, _GRACE + self._frames_behind * _SMOOTH_FRAME):
                self._deadline = math.inf
        else:
            self._overtime = max(0, self._frames_behind - _PATIENT_FRAMES)
        # The next frame, if it took as long as the last, would come too late.
        self._overdue = not opening and waited > 0 and waited + step > _LONGEST_WAIT

    def grants(self, kind: Hashable) -> bool:
        if self._overdue or self.has_time(self._last_took.get(kind, _SLOW_SECONDS)):
            return True
        if self._opening:
            # Until something is charged for: a picture may only lead to a part of it.
            return self._overtime > 0
        self._overtime -= 1
        return self._overtime >= 0

    def may_put_off(self) -> bool:
        """Whether this frame is late, and the last one left nothing to it."""
        return not (self._opening or self._frames_behind or self.has_time())

    def charge(self, kind: Hashable, seconds: float) -> None:
        self._last_took[kind] = seconds
        if self._opening or seconds > _SLOW_SECONDS:
            self._overtime = 0
