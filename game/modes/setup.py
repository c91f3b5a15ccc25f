"""Everything that is settled before a game's first move."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.cards import Card
from game.rules.table import Table

STARTING_MONEY = 10_000
FIVE_ROUNDS = 5
# How many each edition of the Tour has, so that stored files are checked without loading one.
STAKES_BY_EDITION = {1: 5, 2: 5}


class Mode(StrEnum):
    FIVE = "five"
    ENDLESS = "endless"
    DUEL = "duel"
    TRAINER = "trainer"
    TOUR = "tour"


# Those that the set-up screen and the text game offer.
PLAIN_MODES = (Mode.FIVE, Mode.ENDLESS, Mode.DUEL)
# Those that are saved, recorded and scored.
GAME_MODES = (*PLAIN_MODES, Mode.TOUR)


@dataclass(frozen=True)
class Entrant:
    """An empty name is the lone player, whom each language calls "you"."""

    name: str = ""
    money: int = STARTING_MONEY
    computer: bool = False


@dataclass(frozen=True)
class TourSetup:
    """`unlocked` names the charms on offer beyond the starting set; `daily` is an ISO date.

    `guest` is who plays, if not the edition's first. It is the player's `number`th run.
    """

    stake: int = 0
    unlocked: tuple[str, ...] = ()
    daily: str = ""
    edition: int = 1
    guest: str = ""
    number: int = 0


@dataclass(frozen=True)
class Setup:
    """`rounds` is 0 for no limit. A game that is not `ranked` enters no high-score table."""

    mode: Mode
    table: Table
    players: tuple[Entrant, ...]
    seed: int
    cards: tuple[Card, ...] = ()
    rounds: int = 0
    ranked: bool = False
    tour: TourSetup = TourSetup()

    @property
    def computers(self) -> tuple[int, ...]:
        """The seats that they play."""
        return tuple(seat for seat, player in enumerate(self.players) if player.computer)

    @property
    def open_ended(self) -> bool:
        """Whether the player may end the game between any two rounds, and keep the score."""
        return self.mode not in (Mode.FIVE, Mode.TOUR)
