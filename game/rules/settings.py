"""The values that a table's settings may take, and which of them cannot go together."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple

from game.rules.cards import Card, Rank


class HoleCard(StrEnum):
    PEEK = "peek"
    NO_PEEK = "no_peek"
    NONE = "none"


class FaceDown(StrEnum):
    FIRST = "first"
    SECOND = "second"
    NONE = "none"


class Doubling(StrEnum):
    NONE = "none"
    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_TO_ELEVEN = "10-11"


class Surrender(StrEnum):
    NONE = "none"
    LATE = "late"
    EARLY = "early"
    EARLY_NOT_ACE = "early_not_ace"


class NaturalTakes(StrEnum):
    ALL = "all"
    ORIGINAL = "original"
    BUSTED_PLUS_ONE = "busted_plus_one"


class Ties(StrEnum):
    PUSH = "push"
    DEALER = "dealer"
    PLAYER = "player"


class Ratio(NamedTuple):
    won: int
    staked: int

    def __str__(self) -> str:
        return f"{self.won}:{self.staked}"


@dataclass(frozen=True)
class Variant:
    """Departures from casino blackjack. Modes set them; table files cannot.

    Old files give `ties` and `double_any_cards` here, and a `Table` moves them to its settings.
    `free_split` is `free_splits` for ten-values too, at any table.
    """

    ties: Ties = Ties.PUSH
    hides_both: bool = False
    dealer_stands_on: int = 17
    double_any_cards: bool = False
    free_split: bool = False
    extra_cards: tuple[Card, ...] = ()
    removed_ranks: tuple[Rank, ...] = ()
    doubles_are_final: bool = False
    plays_soft_21: bool = False


class Need(NamedTuple):
    """While `key` is `value`, `other` must be one of `allowed`."""

    key: str
    value: Any
    other: str
    allowed: tuple[Any, ...]


NEEDS = (
    Need("face_down", FaceDown.NONE, "hole_card", (HoleCard.PEEK,)),
    Need("face_down", FaceDown.NONE, "insurance", (False,)),
    Need("face_down", FaceDown.NONE, "side_bets", (False,)),
    Need("face_down", FaceDown.NONE, "surrender", (Surrender.NONE, Surrender.LATE)),
    Need("double_rescue", True, "hole_card", (HoleCard.PEEK,)),
    Need("free_doubles", True, "hole_card", (HoleCard.PEEK,)),
    Need("free_splits", True, "hole_card", (HoleCard.PEEK,)),
)
_SWITCH = (False, True)
# The settings with a closed list of values; the other four are checked in `Table`.
CHOICES: Mapping[str, tuple[Any, ...]] = MappingProxyType(
    {
        "decks": tuple(range(1, 9)),
        "jokers": tuple(range(9)),
        "dealer_hits_soft_17": _SWITCH,
        "hole_card": tuple(HoleCard),
        "face_down": tuple(FaceDown),
        "double": tuple(Doubling),
        "double_after_split": _SWITCH,
        "max_hands": (1, 2, 3, 4),
        "resplit_aces": _SWITCH,
        "hit_split_aces": _SWITCH,
        "surrender": tuple(Surrender),
        "insurance": _SWITCH,
        "charlie": (0, 5, 6, 7),
        "play_out": _SWITCH,
        "side_bets": _SWITCH,
        "pip_tens": _SWITCH,
        "ties": tuple(Ties),
        "natural_takes": tuple(NaturalTakes),
        "natural_beats_natural": _SWITCH,
        "dealer_22_pushes": _SWITCH,
        "any_21_wins": _SWITCH,
        "bonus_21": _SWITCH,
        "double_any_cards": _SWITCH,
        "double_rescue": _SWITCH,
        "free_doubles": _SWITCH,
        "free_splits": _SWITCH,
    }
)
