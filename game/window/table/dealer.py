"""The dealer in motion: a pose for any moment, from what they were last told to do and feel."""

import math
from collections.abc import Callable, Iterator
from itertools import product

from pygame import FRect

from game.window.table.dealer_gestures import HOLDING, MANNERS, RESTING, Gesture, Keys, Manner
from sprites.drawing.canvas import Canvas, Point
from sprites.drawing.pictures import Picture
from sprites.drawing.tween import PAST, Span, Tween, ease_in_out
from sprites.people.arms import Arm
from sprites.people.cast import CAST
from sprites.people.expressions import Face, Mood
from sprites.people.figure import Pose, pictures, prepare_arm

AT_THE_PLAYER: Point = (0, 0)
_RETURN_SECONDS, _TURN_SECONDS = 0.3, 0.22
_BLINK_SECONDS, _BREATH_SECONDS, _SYLLABLE_SECONDS = 0.13, 2.6, 0.17
_ASIDE = 150


class _Swing:
    """An arm that passes through key poses, and comes back to rest."""

    def __init__(self, rest: Arm, origin: Arm, keys: Keys = (), start: float = 0) -> None:
        self._rest, self._origin, self._start = rest, origin, start
        self._keys = (*keys, (_RETURN_SECONDS, rest)) if keys else ()
        self.ends_at = start + sum(seconds for seconds, _ in self._keys)

    def at(self, now: float) -> Arm:
        last, start = self._origin, self._start
        for seconds, arm in self._keys if now < self.ends_at else ():
            if now < start + seconds:
                return last.towards(arm, ease_in_out(Span(start, seconds).share(now)))
            last, start = arm, start + seconds
        return self._rest

    def then(self, keys: Keys, now: float) -> "_Swing":
        return _Swing(self._rest, self.at(now), keys, now) if keys else self


class Dealer:
    """The arms keep the table's time, `now`. The face keeps real time, whatever the speed.

    One who is calm changes expression and nothing else. One who is not `awake` does not blink.
    """

    def __init__(self, who: str, is_calm: Callable[[], bool]) -> None:
        self.awake, self._is_calm = True, is_calm
        self._last_pose: Pose | None = None
        self._ticks = 0
        self._now = self._seconds = 0.0
        self.become(who)

    @property
    def manner(self) -> Manner:
        return MANNERS[self.who]

    @property
    def gesturing(self) -> bool:
        return any(self._now < arm.ends_at for arm in self._arms)

    def become(self, who: str) -> None:
        self.who, self._gaze = who, AT_THE_PLAYER
        self._mood, self._feeling, self._talking = self.manner.resting, PAST, PAST
        self._head = Tween.resting(*self._carriage())
        self.snap()

    def snap(self) -> None:
        left, right = self._rest()
        self._arms, self._held = (_Swing(left, left), _Swing(right, right)), [left, right]
        self._head = self._head.finished()
        self._coming: tuple[int, Arm] | None = None

    def do(self, gesture: Gesture) -> None:
        if not self._is_calm():
            left, right = self._arms
            self._arms = left.then(gesture.left, self._now), right.then(gesture.right, self._now)

    def feel(self, mood: Mood, seconds: float = 2.4) -> None:
        self._mood, self._feeling = mood, Span(self._seconds, seconds)

    def talk(self, seconds: float) -> None:
        self._talking = Span(self._seconds, seconds)

    def look(self, gaze: Point) -> None:
        self._gaze = gaze

    def watch(self, spot: FRect, room: FRect) -> None:
        """Look down at something on the table, from the `room` in which the figure stands."""
        aside = spot.centerx - room.centerx
        self._gaze = math.copysign(1, aside) if abs(aside) > _ASIDE else 0, 1

    def advance(self, now: float, seconds: float) -> None:
        step, self._now, self._seconds = now - self._now, now, self._seconds + seconds
        # The arms move on alternate ticks, as in a cartoon, so that no frame has both to draw.
        self._ticks += 1
        side = self._ticks % 2
        self._held[side], coming = (self._arms[side].at(now + n * step) for n in (0, 2))
        self._coming = None if coming == self._held[side] else (2 * side - 1, coming)
        if self._seconds >= self._feeling.end:
            self._mood = self.manner.resting
        self._head = self._head.towards(self._carriage(), self._seconds, _TURN_SECONDS)

    def has_stirred(self) -> bool:
        """Since this was last asked."""
        before, self._last_pose = self._last_pose, self.pose()
        return before != self._last_pose

    def pose(self) -> Pose:
        person, seconds = CAST[self.who], self._seconds
        if self._is_calm():
            return Pose(person, Face(self._mood), *self._rest())
        left, right = self._held
        talking = seconds < self._talking.end and int(seconds / _SYLLABLE_SECONDS) % 2 == 0
        x, y = self._head.at(seconds)
        breath = 0.7 * (self.awake and int(seconds / _BREATH_SECONDS) % 2)
        face = Face(self._mood, self._gaze, self._is_blinking(), talking)
        return Pose(person, face, left, right, (x, y + breath), self._mood.value.tilt)

    def draw_ahead(self, canvas: Canvas, room: FRect) -> None:
        """Have the pose that an arm will take next rasterised meanwhile."""
        if self._coming:
            prepare_arm(canvas, CAST[self.who], *self._coming, room)
            self._coming = None

    def usual_heads(self, room: FRect) -> Iterator[tuple[Picture, FRect]]:
        """Those that every round has, to be rasterised beforehand."""
        gazes, manner = (AT_THE_PLAYER, (0, 1), (-1, 1), (1, 1)), self.manner
        for mood, gaze in product((manner.resting, manner.won[0], manner.lost[0]), gazes):
            yield from pictures(CAST[self.who], Face(mood, gaze), mood.value.tilt, room)

    def _rest(self) -> tuple[Arm, Arm]:
        return HOLDING if self.manner.holds else RESTING, RESTING

    def _carriage(self) -> Point:
        """Where the head is held: it follows the eyes, and each mood has its own way."""
        across, down = self._gaze
        return 3 * across, 2 * down + self._mood.value.stoop

    def _is_blinking(self) -> bool:
        # Two blinks to a cycle, unevenly spaced, so that they do not tick like a clock.
        every = self.manner.blinks_every
        into = self._seconds % (2 * every)
        return self.awake and any(0 <= into - at * every < _BLINK_SECONDS for at in (0.6, 1.35))
