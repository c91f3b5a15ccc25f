"""What a catalogue entry does while it is in force. Payouts, rules and deeds have own files."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from operator import add
from typing import Any, ClassVar, Self


@dataclass(frozen=True)
class Figured:
    """Something whose words quote its numbers, by their field names."""

    @property
    def figures(self) -> dict[str, float]:
        return {name: value for name, value in vars(self).items() if type(value) is int}


class Effect(Figured):
    """One thing that a catalogue entry does. A charm's level raises the fields in `raised`."""

    raised: ClassVar[tuple[str, ...]] = ()

    def at_level(self, level: int) -> Self:
        """Each level adds half of the first, rounded up."""
        fields: dict[str, Any] = {
            name: -(-getattr(self, name) * (level + 1) // 2) for name in self.raised
        }
        return replace(self, **fields)


@dataclass(frozen=True)
class Charges(Effect):
    """How often in a room the player may use each trick, pocket a card and make a large bet."""

    foresee: int = 0
    burn: int = 0
    spy: int = 0
    pocket: int = 0
    large: int = 0
    raised = ("foresee", "burn", "spy", "pocket", "large")

    def __add__(self, other: "Charges") -> "Charges":
        sums = map(add, vars(self).values(), vars(other).values())
        return Charges(*[max(0, left) for left in sums])

    def of(self, use: str) -> int:
        return int(getattr(self, use))

    @property
    def figures(self) -> dict[str, float]:
        return {use: abs(left) for use, left in vars(self).items()}


@dataclass(frozen=True)
class BansTricks(Effect):
    """No trick and no pocketing in this room."""


@dataclass(frozen=True)
class EarnsPockets(Effect):
    """With no pocket left, a hand that wins on `least_total` or more earns one."""

    least_total: int


@dataclass(frozen=True)
class MoreRounds(Effect):
    extra_rounds: int
    raised = ("extra_rounds",)


@dataclass(frozen=True)
class FewerRounds(Effect):
    fewer_rounds: int


@dataclass(frozen=True)
class LossCostsRounds(Effect):
    """A round that is not won takes this many more off the clock."""

    rounds: int


@dataclass(frozen=True)
class StealsFirstCharm(Effect):
    """The first of the charms that still work does nothing."""


@dataclass(frozen=True)
class HidesLead(Effect):
    """The bet is made before the first card is seen."""


@dataclass(frozen=True)
class RepeatsNeighbour(Effect):
    """The charm before this one pays again."""


@dataclass(frozen=True)
class RepeatsMarks(Effect):
    """Every mark pays twice."""


@dataclass(frozen=True)
class Shatters(Effect):
    """A card with this mark leaves the deck after one win `in` so many."""

    one_in: int


@dataclass(frozen=True)
class WinsTokens(Effect):
    """Tokens for each win in which the mark fires."""

    tokens: int


@dataclass(frozen=True)
class TokensARoom(Effect):
    tokens: int
    raised = ("tokens",)


class Occasion(Enum):
    """What makes a charm grow, away from the hands."""

    CARD_ADDED = auto()
    CARD_REMOVED = auto()
    CARD_SHATTERED = auto()
    ROOM_CLEARED = auto()


@dataclass(frozen=True)
class DearerShop(Effect):
    markup: int


@dataclass(frozen=True)
class SmallerPrizes(Effect):
    prize_cut: int


@dataclass(frozen=True)
class HigherGoals(Effect):
    higher_goals: int


@dataclass(frozen=True)
class RestlessBosses(Effect):
    """Bosses make a move in every so many `hands`."""

    hands: int
