"""What the player has chosen in the settings."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.coach.counting.systems import System
from game.coach.standards import Grading, Standard
from game.locales import LANGUAGES
from game.storage.last_game import LastGame

MIN_SIZE = (960, 540)
MAX_SIZE = (7680, 4320)
FULL_VOLUME = 10


class Speed(StrEnum):
    ONE = "1"
    TWO = "2"
    FOUR = "4"
    INSTANT = "instant"


class Coaching(StrEnum):
    OFF = "off"
    HINT = "hint"
    FULL = "full"


@dataclass(frozen=True)
class Settings:
    """An empty `language` follows the system; a `size` of None follows the desktop.

    `keys` and `pad_buttons` hold, by intent, only what differs from the defaults. `explained`
    names the unusual rules whose pictures have been seen.
    """

    language: str = ""
    speed: Speed = Speed.ONE
    effects: int = 8
    music: int = 5
    muted: bool = False
    fullscreen: bool = False
    size: tuple[int, int] | None = None
    coach: Coaching = Coaching.OFF
    count: bool = False
    standard: Standard = Standard.CHART
    system: System = System.HI_LO
    four_colour: bool = False
    reduced_motion: bool = False
    card_back: str = "burgundy"
    hints: bool = True
    dealer_talks: bool = True
    score_name: str = ""
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)
    pad_buttons: dict[str, tuple[str, ...]] = field(default_factory=dict)
    last_game: LastGame = field(default_factory=LastGame)
    explained: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        volumes_fit = all(0 <= volume <= FULL_VOLUME for volume in (self.effects, self.music))
        if not volumes_fit or self.language not in ("", *LANGUAGES):
            raise ValueError(self)

    @property
    def grading(self) -> Grading:
        return Grading(self.standard, self.system)
