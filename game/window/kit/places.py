"""The places that a screen can ask to go to. `routes.py` knows the way to each."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.coach.cells import Showing
from game.modes.setup import Setup
from game.readers.records import Record
from game.rules.cards import Card
from game.rules.table import Table
from game.storage.saves import SavedGame


class Asked(NamedTuple):
    """A hand to mark on a chart. `house` is the share of its stake that the house put up."""

    cards: tuple[Card, ...]
    dealer: Showing
    legal: tuple[str, ...]
    house: float = 0


class Menu(Enum):
    """The places that need no details."""

    TITLE = auto()
    SETUP = auto()
    TOUR = auto()
    TRAINER = auto()
    SCORES = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    HELP = auto()
    PAUSE = auto()
    QUIT = auto()


class NewGame(NamedTuple):
    setup: Setup


class NextTour(NamedTuple):
    """The Tour's start, with the last run's guest and stake."""

    guest: str
    stake: int


class Resume(NamedTuple):
    game_id: str


class StrategyChart(NamedTuple):
    table: Table
    asked: Asked | None = None
    indices: bool = False


class BetSpread(NamedTuple):
    table: Table


class FinalScore(NamedTuple):
    game: SavedGame


class Replay(NamedTuple):
    records: Sequence[Record]


Place = Menu | NewGame | NextTour | Resume | StrategyChart | BetSpread | FinalScore | Replay
