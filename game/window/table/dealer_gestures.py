"""What a dealer's arms can do, as key poses, and the manner in which each boss uses them."""

from typing import NamedTuple

from sprites.people.arms import Arm, Grip
from sprites.people.expressions import Mood

# Each pose with the seconds that it takes to get there. The arm then goes back to rest.
Keys = tuple[tuple[float, Arm], ...]


class Gesture(NamedTuple):
    """An arm with no keys goes on with what it was doing."""

    left: Keys = ()
    right: Keys = ()

    def mirrored(self) -> "Gesture":
        return Gesture(self.right, self.left)


RESTING = Arm(74, 95, 58, 102, -98)
HOLDING = Arm(69, 101, 80, 72, 6, Grip.PROP)
_AT_SHOE = Arm(84, 86, 130, 100, -262, Grip.OFFER)
_PITCHED = Arm(68, 98, 66, 126, -168, Grip.OFFER)
_AT_RACK = Arm(64, 94, 34, 98, -112, Grip.PINCH)
_AT_CARD = Arm(72, 90, 64, 108, -160, Grip.PINCH)
_REACHING = Arm(62, 98, 48, 122, -146)
_RAISED = Arm(72, 100, 82, 66, 6, Grip.SPREAD)
_FIST_UP = Arm(76, 96, 80, 58, -6, Grip.FIST)
_FIST_DOWN = Arm(72, 96, 58, 110, -112, Grip.FIST)
_APART = Arm(64, 102, 36, 92, -14, Grip.OFFER)
_TOGETHER = Arm(56, 102, 18, 94, -20, Grip.OFFER)
_PALM_UP = Arm(64, 101, 96, 96, 72, Grip.OFFER)


def _both(*keys: tuple[float, Arm]) -> Gesture:
    return Gesture(keys, keys)


def _to_and_fro(one: Arm, other: Arm, seconds: float, times: int) -> Keys:
    return ((0.2, one), *((seconds, other), (seconds, one)) * times)


# The work of the table. The times are those of the cards and the chips.
DEAL = Gesture(right=((0.03, _AT_SHOE), (0.13, _PITCHED), (0.16, _PITCHED._replace(turn=-178))))
READY_TO_DEAL = Gesture(right=((0.28, _AT_SHOE), (0.2, _AT_SHOE)))
SWEEP = Gesture(left=((0.07, _REACHING._replace(wrist_x=22)), (0.13, _PITCHED), (0.16, _AT_SHOE)))
PEEK = Gesture(
    left=((0.14, Arm(56, 96, 14, 106, -120)), (0.36, Arm(56, 96, 12, 105, -120))),
    right=((0.1, _AT_CARD), (0.16, Arm(73, 86, 64, 98, -150, Grip.PINCH)), (0.22, _AT_CARD)),
)
READY_TO_FLIP = Gesture(right=((0.28, _AT_CARD), (0.4, _AT_CARD)))
FLIP = Gesture(
    right=(
        (0.03, _AT_CARD),
        (0.14, Arm(74, 86, 66, 100, -166, Grip.PINCH)),
        (0.2, Arm(68, 98, 92, 108, -240, Grip.OFFER)),
        (0.15, _PALM_UP),
    )
)
PAY = Gesture(
    right=((0.05, _AT_RACK), (0.2, Arm(68, 99, 84, 124, -212, Grip.OFFER)), (0.2, _PITCHED))
)
COLLECT = Gesture(right=((0.14, _REACHING), (0.34, _AT_RACK), (0.1, _AT_RACK)))
KNOCK = Gesture(right=_to_and_fro(_FIST_DOWN, _FIST_DOWN._replace(wrist_y=101, turn=-95), 0.07, 2))
SHUFFLE = _both(*_to_and_fro(_REACHING, Arm(68, 96, 60, 116, -140, Grip.PINCH), 0.09, 3))

# Feelings. The left hand does what is done high up, since speech is on the right.
WAVE = Gesture(left=_to_and_fro(_RAISED, _RAISED._replace(wrist_x=90, turn=26), 0.2, 2))
APPLAUD = _both(*_to_and_fro(_APART, _TOGETHER, 0.13, 3))
SHRUG = _both((0.22, _PALM_UP), (0.7, _PALM_UP._replace(wrist_y=92, turn=66)))
STEEPLE = _both((0.3, _TOGETHER), (1.1, _TOGETHER._replace(wrist_y=90)))
RUB = Gesture(
    _to_and_fro(_TOGETHER, _TOGETHER._replace(wrist_y=86), 0.11, 3),
    _to_and_fro(_TOGETHER._replace(wrist_y=86), _TOGETHER, 0.11, 3),
)
POUND = Gesture(left=((0.26, _FIST_UP), (0.12, _FIST_UP), (0.07, _FIST_DOWN), (0.6, _FIST_DOWN)))
POUND_BOTH = _both(*POUND.left)
HALT = Gesture(left=((0.22, _RAISED), (1.1, _RAISED._replace(wrist_y=62))))
WAG = Gesture(
    left=_to_and_fro(
        _RAISED._replace(turn=-10, grip=Grip.POINT),
        _RAISED._replace(wrist_x=88, turn=22, grip=Grip.POINT),
        0.17,
        3,
    )
)
_ALOFT = Arm(78, 92, 90, 54, 10, Grip.PROP)
BRANDISH = Gesture(left=((0.18, HOLDING), (0.22, _ALOFT), (0.9, _ALOFT._replace(turn=0))))
FLUTTER = Gesture(left=_to_and_fro(HOLDING, HOLDING._replace(wrist_x=70, turn=-22), 0.15, 3))


class Manner(NamedTuple):
    """A face at rest, and a face and a gesture for when the player has `lost` and has `won`.

    The `flourish` goes with a greeting and with a boss's move. One who `holds` something keeps it
    in the left hand.
    """

    resting: Mood
    lost: tuple[Mood, Gesture]
    won: tuple[Mood, Gesture]
    flourish: Gesture
    holds: bool = False
    blinks_every: float = 4.4


_STILL = Gesture()
MANNERS = {
    "dealer": Manner(Mood.CALM, (Mood.SORRY, _STILL), (Mood.PLEASED, _STILL), WAVE),
    "baron": Manner(Mood.SLY, (Mood.DELIGHTED, BRANDISH), (Mood.STARTLED, POUND), BRANDISH, True),
    "bouncer": Manner(Mood.STERN, (Mood.SLY, RUB), (Mood.CROSS, POUND), POUND_BOTH, False, 7),
    "clockmaker": Manner(Mood.STERN, (Mood.CALM, WAG), (Mood.INTENT, FLUTTER), BRANDISH, True, 4),
    "conductor": Manner(Mood.STERN, (Mood.PLEASED, WAVE), (Mood.STARTLED, HALT), BRANDISH),
    "countess": Manner(Mood.CALM, (Mood.DELIGHTED, FLUTTER), (Mood.CROSS, FLUTTER), BRANDISH, True),
    "deacon": Manner(Mood.STERN, (Mood.CALM, STEEPLE), (Mood.CROSS, WAG), HALT, False, 6),
    "inspector": Manner(Mood.INTENT, (Mood.SLY, WAG), (Mood.STARTLED, BRANDISH), BRANDISH, True),
    "magpie": Manner(Mood.SLY, (Mood.PLEASED, FLUTTER), (Mood.STARTLED, SHRUG), BRANDISH, False, 3),
    "miser": Manner(Mood.SLY, (Mood.DELIGHTED, RUB), (Mood.SORRY, POUND), BRANDISH, False, 3.4),
    "phantom": Manner(Mood.SLY, (Mood.PLEASED, SHRUG), (Mood.INTENT, STEEPLE), BRANDISH, False, 8),
    "professor": Manner(Mood.CALM, (Mood.PLEASED, WAG), (Mood.STARTLED, SHRUG), BRANDISH, False, 3),
    "widow": Manner(Mood.SORRY, (Mood.SLY, FLUTTER), (Mood.INTENT, _STILL), BRANDISH, True, 6),
    "house": Manner(Mood.CALM, (Mood.DELIGHTED, STEEPLE), (Mood.INTENT, KNOCK), SHRUG, False, 8),
    "house_2": Manner(Mood.STERN, (Mood.SLY, RUB), (Mood.STARTLED, POUND), POUND, False, 5),
    "house_3": Manner(Mood.CROSS, (Mood.PLEASED, SHRUG), (Mood.STARTLED, POUND_BOTH), POUND_BOTH),
}
