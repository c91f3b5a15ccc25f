"""Where a run stands, and what follows from that: tables, goals and prices."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from game.modes.tour.bosses import BOSSES, Boss
from game.modes.tour.charms import CHARMS, MAX_CHARMS, Charm
from game.modes.tour.rooms import ROOMS, hardship
from game.rules.events import Event
from game.rules.moves import Action
from game.rules.table import Table

SHOP_SLOTS = 3
NO_OFFERS = ("",) * SHOP_SLOTS
TRICKS = (Action.FORESEE, Action.BURN, Action.SPY)

_REROLL_COST = 3  # a percentage of the goal, and as much again for each reroll in this shop
_PRICE_STEP = 50
_NO_BOSS = Boss("")


class Phase(StrEnum):
    PLAYING = "playing"
    SHOP = "shop"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Charges:
    foresee: int = 0
    burn: int = 0
    spy: int = 0

    def of(self, trick: str) -> int:
        return int(getattr(self, trick))


@dataclass(frozen=True)
class Earning:
    charm: str = ""
    amount: int = 0


@dataclass(frozen=True)
class Standing:
    """All of a run but its money and its shoe. In the shop, `room` is the room just cleared.

    `peak` and `trough` are the most and the least money held in this room.
    """

    phase: Phase = Phase.PLAYING
    room: int = 0
    rounds_left: int = 0
    goal: int = 0
    bosses: tuple[str, ...] = ("",) * len(ROOMS)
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

    @property
    def rooms_cleared(self) -> int:
        return self.room + (self.phase in (Phase.SHOP, Phase.WON))

    def check(self) -> None:
        """ValueError if no run could stand so, as after a save was damaged."""
        sound = (
            0 <= self.room < len(ROOMS) - (self.phase == Phase.SHOP)
            and self.rounds_left >= (self.phase == Phase.PLAYING)
            and self.goal > 0
            and len(self.bosses) == len(ROOMS)
            and set(self.bosses) <= {"", *BOSSES}
            and len(set(self.charms)) == len(self.charms) <= MAX_CHARMS
            and {*self.charms, *(earning.charm for earning in self.earnings)} <= set(CHARMS)
            and len(self.offers) == SHOP_SLOTS
            and set(self.offers) <= {"", *CHARMS} - set(self.charms)
            and min(self.rerolls, self.streak, *map(self.charges.of, TRICKS)) >= 0
        )
        if not sound:
            raise ValueError(self)


@dataclass(frozen=True, slots=True)
class StandingChanged(Event):
    standing: Standing


@dataclass(frozen=True, slots=True)
class RoomCleared(Event):
    """The prize is paid by the MoneyChanged that follows."""

    room: int
    prize: int


@dataclass(frozen=True, slots=True)
class RoomEntered(Event):
    room: int


@dataclass(frozen=True, slots=True)
class FeatEarned(Event):
    """For the first time in this run; an earlier run may have earned it too."""

    feat: str


def boss_of(standing: Standing, room: int) -> Boss:
    """The room's boss, or one with no id and no twist."""
    return BOSSES.get(standing.bosses[room], _NO_BOSS)


def active_charms(standing: Standing, room: int) -> tuple[str, ...]:
    """The charms held, less those that the room's boss steals."""
    return standing.charms[boss_of(standing, room).figures.get("stolen", 0) :]


def goal_of(room: int, stake: int = 0) -> int:
    return _rounded(ROOMS[room].goal * (100 + hardship(stake, "higher_goals")) // 100)


def prize_of(room: int, stake: int = 0) -> int:
    return ROOMS[room].prize * (100 - hardship(stake, "prize_cut")) // 100


def rounds_of(standing: Standing, room: int, stake: int = 0) -> int:
    fewer = hardship(stake, "fewer_rounds") + boss_of(standing, room).figures.get("fewer_rounds", 0)
    return ROOMS[room].rounds + _granted(standing, room, "extra_rounds") - fewer


def charges_of(standing: Standing, room: int) -> Charges:
    """The charges with which the player would enter the room."""
    if boss_of(standing, room).bans_tricks:
        return Charges()
    return Charges(*(_granted(standing, room, trick) for trick in TRICKS))


def table_of(standing: Standing, room: int) -> Table:
    """The room's table under the charms held and its boss. It is the same at every stake."""
    held = active_charms(standing, room)
    changers = tuple(charm.id for charm in CHARMS.values() if charm.change and charm.id in held)
    return _table(room, changers, standing.bosses[room])


def price(standing: Standing, charm: str, stake: int = 0) -> int:
    return _marked_up(standing, CHARMS[charm].cost, stake)


def sell_price(standing: Standing, charm: str) -> int:
    """Half of what it would cost now at the lowest stake."""
    return _rounded(price(standing, charm) // 2)


def reroll_price(standing: Standing, stake: int = 0) -> int:
    return _marked_up(standing, _REROLL_COST * (standing.rerolls + 1), stake)


def reserve(standing: Standing) -> int:
    """What the shop leaves in the player's pocket: the next room's least bet."""
    return table_of(standing, standing.room + 1).min_bet


@lru_cache(maxsize=512)
def _table(room: int, charms: tuple[str, ...], boss: str) -> Table:
    table = ROOMS[room].table
    entries: list[Charm | Boss] = [CHARMS[charm] for charm in charms]
    entries.append(BOSSES.get(boss, _NO_BOSS))
    for entry in entries:
        if entry.change:
            table = entry.change(table, entry.figures)
    return table


def _granted(standing: Standing, room: int, figure: str) -> int:
    return sum(CHARMS[charm].figures.get(figure, 0) for charm in active_charms(standing, room))


def _marked_up(standing: Standing, percent: int, stake: int) -> int:
    markup = 100 + hardship(stake, "markup")
    return _rounded(goal_of(standing.room, stake) * percent * markup // 10_000)


def _rounded(amount: int) -> int:
    return amount - amount % _PRICE_STEP
