"""The state of a run of the Tour, as plain data."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from game.modes.phase import Phase, Progress
from game.modes.tour.changeable import Changeable
from game.modes.tour.deck import OwnDeck
from game.modes.tour.effects import Charges
from game.rules.cards import Card
from game.rules.moves import Action

CHARM_SLOTS = 5
MOST_FAVOURS = 2
TOP_LEVEL = 5
SHOP_SLOTS = 3
NO_OFFERS = ("",) * SHOP_SLOTS
TRICKS = (Action.FORESEE, Action.BURN, Action.SPY)
_IN_THE_ROOM = (Phase.PLAYING, Phase.LOST)


class TourAction(StrEnum):
    """The moves that a Tour adds. The comments say what a move's number counts, from 0."""

    BUY = "buy"  # the charms on offer, and after them the wares
    SELL = "sell"  # the charms held
    REROLL = "reroll"
    NEXT = "next"
    UPGRADE = "upgrade"  # the charms held
    SWAP = "swap"  # the charms held: this one changes places with the next
    REMOVE = "remove"  # the cards of the deck
    MARK = "mark"  # the cards of the deck
    WIDEN = "widen"
    DOOR = "door"  # the doors
    CHOOSE = "choose"  # an encounter's choices
    USE = "use"  # the favours held
    ENCORE = "encore"
    RETIRE = "retire"


@dataclass(frozen=True)
class Earning:
    """What a charm, or another source of payout lines, has brought in."""

    charm: str = ""
    amount: int = 0


@dataclass(frozen=True)
class Upgrade:
    """A charm's level, and how many steps it has grown."""

    charm: str
    level: int = 1
    growth: int = 0


_as_bought = cache(Upgrade)


@dataclass(frozen=True)
class Ware:
    """A card or a favour on the shop's shelf. One with neither has been sold."""

    card: Card | None = None
    favour: str = ""


@dataclass(frozen=True)
class Door:
    """A way into a room: with its boss, a harsh `rule` or an `encounter`, by their ids."""

    high_roller: bool = False
    boss: str = ""
    rule: str = ""
    encounter: str = ""


_PLAIN_DOOR = Door()


@dataclass(frozen=True)
class Run(Progress, Changeable):
    """Where a run stands, but for its money and the house's shoe.

    Between rooms, `room` is the one just cleared. `peak` and `trough` are the most and the least
    money held in it.
    """

    phase: Phase = Phase.PLAYING
    room: int = 0
    rounds_left: int = 0
    goal: int = 0
    bosses: tuple[str, ...] = ()
    charms: tuple[str, ...] = ()
    charges: Charges = Charges()
    offers: tuple[str, ...] = NO_OFFERS
    rerolls: int = 0
    streak: int = 0
    lost_last: bool = False
    peak: int = 0
    trough: int = 0
    feats: tuple[str, ...] = ()
    score: int = 0
    best_round: int = 0
    best_streak: int = 0
    earnings: tuple[Earning, ...] = ()
    # The first edition leaves all that follows as it is.
    guest: str = ""
    number: int = 0  # among the player's runs
    deck: OwnDeck = OwnDeck()
    upgrades: tuple[Upgrade, ...] = ()
    slots: int = CHARM_SLOTS
    tokens: int = 0
    favours: tuple[str, ...] = ()
    boosts: tuple[str, ...] = ()  # the favours that were used on the coming hand
    wares: tuple[Ware, ...] = ()
    mark_on_offer: str = ""
    removals: int = 0
    doors: tuple[Door, ...] = ()  # on offer now
    path: tuple[Door, ...] = ()  # the door taken into each room
    buy_in: int = 0
    rounds_here: int = 0
    threat: str = ""  # the boss who has announced a move for the next hand
    boss_move: str = ""  # the boss whose move holds for this hand
    draws: int = 0  # how often chance has been asked, so that no two draws share a seed
    dawned: bool = False
    takings: tuple[Earning, ...] = ()  # the tokens for the last room cleared, by their causes
    won_with: tuple[str, ...] = ()  # the charms held at dawn

    @property
    def rooms_cleared(self) -> int:
        return self.room + (self.phase not in _IN_THE_ROOM)

    @property
    def won(self) -> bool:
        """A run that goes on after dawn is won, however it ends."""
        return self.dawned or self.phase == Phase.WON

    def upgrade(self, charm: str) -> Upgrade:
        for known in self.upgrades:
            if known.charm == charm:
                return known
        return _as_bought(charm)

    def door(self, room: int) -> Door:
        return self.path[room] if room < len(self.path) else _PLAIN_DOOR

    def share_of_goal(self, money: int) -> float:
        """How far this money is from the buy-in to the goal."""
        return max(0, money - self.buy_in) / max(1, self.goal - self.buy_in)
