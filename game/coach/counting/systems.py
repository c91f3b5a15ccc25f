"""The count systems, and the count at one moment."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.coach.cells import column_of
from game.rules.cards import DECK, Card
from game.rules.table import Table
from game.rules.view import View


class System(StrEnum):
    HI_LO = "hi-lo"
    KO = "ko"
    ZEN = "zen"
    OMEGA_2 = "omega-2"

    @property
    def label(self) -> str:
        return _ROWS[self].label

    @property
    def tags(self) -> tuple[int, ...]:
        """For the 2 to the 10, and then the ace."""
        return _ROWS[self].tags

    @property
    def balanced(self) -> bool:
        """Whether a deck counts to 0. An unbalanced system goes by the running count."""
        return not self.pivot

    @cached_property
    def pivot(self) -> int:
        """What one deck counts to, which is also where the count of any shoe ends."""
        return sum(map(self.tag, DECK))

    def tag(self, card: Card) -> int:
        return 0 if card.is_joker else self.tags[column_of(card)]

    def start(self, table: Table) -> int:
        """The running count after a shuffle. Cards that the decks lack count as already seen."""
        return _start(self, table)


class _Row(NamedTuple):
    label: str
    tags: tuple[int, ...]


_ROWS = {
    System.HI_LO: _Row("Hi-Lo", (1, 1, 1, 1, 1, 0, 0, 0, -1, -1)),
    System.KO: _Row("KO", (1, 1, 1, 1, 1, 1, 0, 0, -1, -1)),
    System.ZEN: _Row("Zen", (1, 1, 2, 2, 2, 1, 0, 0, -2, -1)),
    System.OMEGA_2: _Row("Omega II", (1, 1, 2, 2, 2, 1, 0, -1, -2, 0)),
}


@dataclass(frozen=True)
class Count:
    """`unseen` and `deck` are numbers of cards."""

    system: System
    running: int
    unseen: int
    deck: int = len(DECK)

    @property
    def decks_left(self) -> float:
        return self.unseen / self.deck

    @property
    def true(self) -> float:
        return self.running * self.deck / max(self.unseen, 1)

    @property
    def value(self) -> int:
        """What indices and bets go by: the true count rounded down, or KO's running count."""
        if not self.system.balanced:
            return self.running
        return self.running * self.deck // max(self.unseen, 1)


@lru_cache(maxsize=64)
def _start(system: System, table: Table) -> int:
    return system.pivot - sum(map(system.tag, table.cards))


@lru_cache(maxsize=16)
def deck_size(table: Table) -> int:
    """The cards in one of the table's decks, jokers aside."""
    return len(set(DECK) & set(table.cards)) or len(DECK)


@lru_cache(maxsize=16)
def _full_shoe(table: Table) -> Counter[Card]:
    return Counter(table.cards)


def count_of(table: Table, system: System, seen: Iterable[Card] = ()) -> Count:
    shown = Counter(seen)
    running = system.start(table) + sum(system.tag(card) * n for card, n in shown.items())
    # Card by card, as a stacked card that the shoe lacked took nothing out of it.
    unseen = len(table.cards) - (shown & _full_shoe(table)).total()
    return Count(system, running, unseen, deck_size(table))


def count_in(table: Table, system: System, view: View) -> Count:
    """The count of the cards shown; that of a full shoe once a shuffle is due."""
    return count_of(table, system, () if view.shuffle_due else view.seen)


def count_like(table: Table, system: System, hi_lo: float) -> float:
    """The count that says about as much as this Hi-Lo true count does, half way into the shoe.

    With decks that lack cards, `hi_lo` is taken from where a fresh shoe stands.
    """
    fresh = count_of(table, system)
    if not system.balanced:
        return (fresh.running + system.pivot + hi_lo * fresh.decks_left) / 2
    own, plain = (sum(one.tag(card) ** 2 for card in DECK) for one in (system, System.HI_LO))
    return float(fresh.true + hi_lo * (own / plain) ** 0.5)
