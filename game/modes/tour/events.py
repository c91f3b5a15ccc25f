"""What happens in a Tour, besides the events of its rounds."""

from dataclasses import dataclass
from enum import StrEnum

from game.modes.career import Milestone
from game.modes.tour.run import Run, Ware
from game.rules.cards import Card
from game.rules.events import BonusPaid, Event


@dataclass(frozen=True, slots=True)
class RunChanged(Event):
    """The last event of every move that changes the run."""

    run: Run


@dataclass(frozen=True, slots=True)
class RoomCleared(Event):
    """The prize, in the shop's money, is paid by an event that follows."""

    room: int
    prize: int


@dataclass(frozen=True, slots=True)
class RoomEntered(Event):
    room: int


@dataclass(frozen=True, slots=True)
class FeatEarned(Milestone):
    """For the first time in this run; an earlier run may have earned it too."""

    feat: str


@dataclass(frozen=True, slots=True)
class CharmBought(Event):
    """It goes from place `offer` on the shelf to place `slot` among the charms held."""

    charm: str
    offer: int
    slot: int


@dataclass(frozen=True, slots=True)
class CharmSold(Event):
    charm: str
    slot: int


@dataclass(frozen=True, slots=True)
class Restocked(Event):
    pass


@dataclass(frozen=True, slots=True)
class WareBought(Event):
    """From place `offer` among the wares."""

    ware: Ware
    offer: int


@dataclass(frozen=True, slots=True)
class CharmGained(Event):
    """Outside the shop."""

    charm: str
    slot: int


@dataclass(frozen=True, slots=True)
class CharmRaised(Event):
    charm: str
    level: int


@dataclass(frozen=True, slots=True)
class CharmGrew(Event):
    charm: str
    steps: int


@dataclass(frozen=True, slots=True)
class CharmsSwapped(Event):
    """The charm in this slot has changed places with the next."""

    slot: int


@dataclass(frozen=True, slots=True)
class SlotAdded(Event):
    pass


@dataclass(frozen=True, slots=True)
class FavourGained(Event):
    """Outside the shop."""

    favour: str


@dataclass(frozen=True, slots=True)
class FavourUsed(Event):
    favour: str


class TokenCause(StrEnum):
    PRIZE = "prize"
    SPARE_ROUNDS = "spare_rounds"
    OVER_GOAL = "over_goal"
    INTEREST = "interest"
    CHARM = "charm"
    MARK = "mark"
    TRADE = "trade"


@dataclass(frozen=True, slots=True)
class TokensChanged(Event):
    amount: int
    cause: TokenCause


@dataclass(frozen=True, slots=True)
class DeckChanged(Event):
    """For good, the `old` card has left the deck, or the `new` has joined it, or both."""

    old: Card | None
    new: Card | None


@dataclass(frozen=True, slots=True)
class Shattered(DeckChanged):
    pass


@dataclass(frozen=True, slots=True)
class CardTaken(Event):
    """A boss keeps it until the room ends."""

    card: Card


@dataclass(frozen=True, slots=True)
class PocketEarned(Event):
    pass


@dataclass(frozen=True, slots=True)
class LeadDealt(Event):
    """The next hand's first card lies face up, and will be dealt to it once the bet is made."""

    card: Card


@dataclass(frozen=True, slots=True)
class LinePaid(BonusPaid):
    """One step of a hand's pay: less than nothing where the house takes its part.

    `rise` is in percent, where the step multiplied. `total` is the hand's pay so far.
    """

    hand: int
    rise: int
    total: int


@dataclass(frozen=True, slots=True)
class BossThreatened(Event):
    """The boss will make its move in the hand after the coming one."""

    boss: str


@dataclass(frozen=True, slots=True)
class BossMoved(Event):
    boss: str


@dataclass(frozen=True, slots=True)
class BossChanged(Event):
    """The boss has gone on to its next phase."""

    boss: str


@dataclass(frozen=True, slots=True)
class EncounterBegan(Event):
    encounter: str


@dataclass(frozen=True, slots=True)
class Chose(Event):
    encounter: str
    choice: str
