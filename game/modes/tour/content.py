"""The kinds of thing that an edition of the Tour lists, and the edition itself."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any, ClassVar, TypeVar

from game.modes.tour.effects import Charges, Effect
from game.modes.tour.feats import Challenge
from game.modes.tour.house_rules import HouseRule
from game.modes.tour.payouts import Grows, Payout
from game.rules.cards import Card
from game.rules.table import Table

E = TypeVar("E", bound=Effect)


class Kind(StrEnum):
    PAYOUT = "payout"
    RULE = "rule"
    TRICK = "trick"


class Build(StrEnum):
    """Charms of one build make each other stronger."""

    HIGH_CARDS = "high_cards"
    LONG_HANDS = "long_hands"
    DOUBLES = "doubles"
    PATIENCE = "patience"
    TRICKS = "tricks"
    SEVENS = "sevens"
    HEARTS = "hearts"
    SLEEVE = "sleeve"
    LEAD = "lead"
    MARKS = "marks"
    THIN_DECK = "thin_deck"


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"


class Place(Enum):
    """Where a marked card must be for its mark to pay."""

    IN_HAND = auto()
    AS_LEAD = auto()
    IN_SLEEVE = auto()
    FROM_SLEEVE = auto()


@dataclass(frozen=True, eq=False)
class Entry:
    """Something with effects. Its `section` and `id` name its words and its picture."""

    id: str
    effects: tuple[Effect, ...] = ()
    section: ClassVar[str] = "stake"

    @property
    def source(self) -> str:
        """Its name in a payout line."""
        return f"{self.section}.{self.id}"

    @property
    def figures(self) -> dict[str, float]:
        return {name: n for effect in self.effects for name, n in effect.figures.items()}

    def has(self, kind: type[E]) -> tuple[E, ...]:
        if (found := self._by_kind.get(kind)) is None:
            found = self._by_kind[kind] = tuple(e for e in self.effects if isinstance(e, kind))
        return found

    @cached_property
    def _by_kind(self) -> dict[type, tuple[Any, ...]]:
        return {}


@dataclass(frozen=True, eq=False)
class Charm(Entry):
    """Where the shop takes tokens, the `rarity` sets its price. Elsewhere it takes `cost` percent
    of the goal just reached.
    """

    cost: int = 0
    builds: tuple[Build, ...] = ()
    unlocked_by: str = ""
    rarity: Rarity = Rarity.COMMON
    section = "charm"

    @property
    def source(self) -> str:
        return self.id

    @property
    def kind(self) -> Kind:
        if self.has(Charges):
            return Kind.TRICK
        return Kind.RULE if self.has(HouseRule) or not self.has(Payout) else Kind.PAYOUT

    @cached_property
    def has_levels(self) -> bool:
        return any(effect.raised for effect in self.effects)


@dataclass(frozen=True, eq=False)
class Mark(Entry):
    place: Place = Place.IN_HAND
    section = "mark"


@dataclass(frozen=True, eq=False)
class Favour(Entry):
    """Used once, before a bet. Its deeds are done at once, and its other effects last the hand."""

    section = "favour"


@dataclass(frozen=True, eq=False)
class HarshRule(Entry):
    """What makes a high-roller's room harder."""

    section = "harsh"


@dataclass(frozen=True, eq=False)
class Boss(Entry):
    """A dealer, who may hold rooms `earliest` to `latest`. Its effects are its twist.

    Its `move` is announced a hand ahead. After a win, from `from_share` percent of the way to
    the goal, the boss that it `becomes` takes over.
    """

    move: tuple[Effect, ...] = ()
    earliest: int = 0
    latest: int = 7
    becomes: str = ""
    from_share: int = 0
    section = "boss"

    @property
    def moving(self) -> "Boss":
        """The boss with its move for its effects."""
        return Boss(self.id, self.move)


@dataclass(frozen=True, eq=False)
class Guest(Entry):
    """Who plays. A guest without a `deck` draws from the house's shoe."""

    charms: tuple[str, ...] = ()
    deck: tuple[Card, ...] = ()
    unlocked_by: str = ""
    section = "guest"


@dataclass(frozen=True, eq=False)
class Encounter(Entry):
    """Something that happens behind a door. The last of its `choices` is always open."""

    choices: tuple[Entry, ...] = ()
    section = "encounter"


@dataclass(frozen=True)
class Room:
    """The player must hold `goal` at the end of one of `rounds` rounds.

    With a `buy_in`, that is the money at the start, and a bet over `medium_bet` takes a charge.
    `boss` names one who is always here.
    """

    id: str
    felt: str
    table: Table
    rounds: int
    goal: int
    prize: int
    has_boss: bool = False
    buy_in: int = 0
    medium_bet: int = 0
    boss: str = ""


@dataclass(frozen=True)
class Feat:
    """A challenge that unlocks the charms and guests that name it, and perhaps a card `back`."""

    id: str
    challenge: Challenge
    back: str = ""


@dataclass(frozen=True)
class Tariff:
    """The shop's prices in tokens, and what earns tokens besides a room's prize.

    The charms on offer are a level higher after every `rooms_a_level` rooms.
    """

    charms: Mapping[Rarity, int]
    card: int
    marked_card: int
    favour: int
    mark: int
    removal: int
    upgrade: int
    slot: int
    reroll: int
    rooms_a_level: int
    spare_rounds_a_token: int
    percent_over_a_token: int
    most_for_over: int
    saved_a_token: int
    most_interest: int


@dataclass(frozen=True, eq=False)
class Edition:
    """All the content of a Tour. Once released it never changes, so that its records replay.

    `difficulties` has what each stake adds to those below it. The parts that an edition leaves
    empty are switched off: without a `tariff`, money carries over and buys the charms, which pay
    once a round; without `harsh_rules` there are no doors, and the run ends at dawn.
    """

    number: int
    rooms: tuple[Room, ...]
    charms: Mapping[str, Charm]
    bosses: Mapping[str, Boss]
    difficulties: tuple[Entry, ...]
    feats: Mapping[str, Feat]
    guests: Mapping[str, Guest]
    marks: Mapping[str, Mark] = field(default_factory=dict)
    favours: Mapping[str, Favour] = field(default_factory=dict)
    harsh_rules: Mapping[str, HarshRule] = field(default_factory=dict)
    encounters: Mapping[str, Encounter] = field(default_factory=dict)
    tariff: Tariff | None = None

    @property
    def has_doors(self) -> bool:
        return bool(self.harsh_rules)

    @property
    def starting_charms(self) -> tuple[str, ...]:
        return tuple(charm.id for charm in self.charms.values() if not charm.unlocked_by)

    def unlocked_charms(self, feats: Iterable[str]) -> tuple[str, ...]:
        """The charms that these feats add to the starting set."""
        earned = set(feats) - {""}
        return tuple(charm.id for charm in self.charms.values() if charm.unlocked_by in earned)

    def open_guests(self, feats: Iterable[str]) -> tuple[str, ...]:
        earned = {"", *feats}
        return tuple(guest.id for guest in self.guests.values() if guest.unlocked_by in earned)

    def guest(self, name: str = "") -> Guest:
        """The guest of this id, or without one the guest who is open from the start."""
        return self.guests[name or self.open_guests(())[0]]


@lru_cache(maxsize=4096)
def charm_at(charm: Charm, level: int, growth: int) -> Charm:
    """The charm with the figures that it has at this level, after growing that many steps."""
    gain = growth * sum(grows.step for grows in charm.has(Grows))
    grown = (
        replace(effect, percent=max(0, effect.percent + gain))
        if isinstance(effect, Payout)
        else effect
        for effect in charm.effects
    )
    return replace(charm, effects=tuple(effect.at_level(level) for effect in grown))


Listed = TypeVar("Listed", bound=Entry | Feat)


def by_id(*entries: Listed) -> Mapping[str, Listed]:
    return MappingProxyType({entry.id: entry for entry in entries})
