"""What the player means, whatever device it came from."""

from enum import Enum, auto
from typing import NamedTuple


class Intent(Enum):
    CONFIRM = auto()
    BACK = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ERASE = auto()
    CLEAR = auto()
    MAXIMUM = auto()
    PAIRS = auto()
    POKER = auto()
    LADIES = auto()
    MAIN_BET = auto()
    HIT = auto()
    STAND = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    YES = auto()
    NO = auto()
    FORESEE = auto()
    BURN = auto()
    SPY = auto()
    SLEEVE = auto()
    SMALL_BET = auto()
    MEDIUM_BET = auto()
    LARGE_BET = auto()
    ENOUGH_BET = auto()
    FIRST_FAVOUR = auto()
    SECOND_FAVOUR = auto()
    DECK = auto()
    COACH = auto()
    CHART = auto()
    PAUSE = auto()
    HELP = auto()
    FULLSCREEN = auto()
    MUTE = auto()


DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    PAD = auto()


class Press(NamedTuple):
    """A key or a pad's button. It may mean several things, of which a screen takes one."""

    name: str
    intents: tuple[Intent, ...] = ()
    device: Device = Device.KEYBOARD

    @property
    def digit(self) -> int | None:
        return int(self.name) if len(self.name) == 1 and self.name.isdigit() else None


class Pointer(NamedTuple):
    """The mouse, in stage units. `button` is 0 as it moves, 1 for left and 3 for right."""

    position: tuple[float, float]
    button: int = 0


class Wheel(NamedTuple):
    steps: int


class Typed(NamedTuple):
    """Text for a field. While `composing`, the input method is still working on it."""

    text: str
    composing: bool = False


Input = Press | Pointer | Wheel | Typed
