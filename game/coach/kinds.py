"""Cards as the engine counts them: eleven kinds, the ace to the ten and then the joker."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules import cards
from game.rules.cards import Card, best_total, is_natural
from game.rules.seats import Hand
from game.rules.table import Table

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

SAMPLES = (*cards.DECK[:10], cards.JOKER)
KINDS = len(SAMPLES)
ACE, TEN, JOKER = 0, 9, 10
_KIND_OF_RANK = {card.rank: card.value - 1 for card in cards.DECK} | {cards.JOKER.rank: JOKER}
VALUES = np.array([card.value for card in SAMPLES], np.intp)
ONE = np.eye(KINDS, dtype=np.intp)
NATURALS = np.array([[is_natural((one, other)) for other in SAMPLES] for one in SAMPLES], float)

# A multiset of cards packs into one integer, five bits a kind.
_SHIFTS = 5 * np.arange(KINDS, dtype=np.int64)
PACKED = np.left_shift(np.int64(1), _SHIFTS)

# By lowest total, aces and jokers: a third of either adds nothing.
_TOTALS = np.array(
    [
        [[best_total(low, aces, jokers) for jokers in range(3)] for aces in range(3)]
        for low in range(23)
    ],
    np.intp,
)


class Holding(NamedTuple):
    """All that the rest of a hand depends on."""

    size: int = 0
    lowest: int = 0
    aces: int = 0
    jokers: int = 0

    @property
    def total(self) -> int:
        return best_total(self.lowest, self.aces, self.jokers)

    @property
    def natural(self) -> bool:
        return self in _NATURAL_HOLDINGS

    def plus(self, *kinds: int) -> "Holding":
        size, lowest, aces, jokers = self
        for kind in kinds:
            size += 1
            lowest += SAMPLES[kind].value
            aces += kind == ACE
            jokers += kind == JOKER
        return Holding(size, lowest, aces, jokers)

    def totals_with(self, drawn: NDArray[np.int8]) -> tuple[Ints, Ints]:
        """The lowest and the best total with each row of counts added. None may pass 22."""
        lowest = self.lowest + drawn @ VALUES
        aces = np.minimum(self.aces + drawn[:, ACE], 2)
        jokers = np.minimum(self.jokers + drawn[:, JOKER], 2)
        return lowest, _TOTALS[lowest, aces, jokers]


_NATURAL_HOLDINGS = {Holding().plus(*pair) for pair in np.argwhere(NATURALS).tolist()}


def kind_of(card: Card) -> int:
    return _KIND_OF_RANK[card.rank]


def kinds_of(held: Iterable[Card]) -> tuple[int, ...]:
    return tuple([_KIND_OF_RANK[card.rank] for card in held])


def tally(held: Iterable[Card]) -> Ints:
    """How many there are of each kind."""
    return np.bincount(np.array(kinds_of(held), np.intp), minlength=KINDS)


@lru_cache(maxsize=16)
def full_shoe(table: Table) -> Ints:
    counts = tally(table.cards)
    counts.flags.writeable = False
    return counts


def without(counts: Ints, taken: Ints) -> Ints:
    """A card that is not there, as a stacked one may not be, takes nothing away."""
    left: Ints = np.maximum(counts - taken, 0)
    return left


def unpacked(multisets: NDArray[np.int64]) -> NDArray[np.int8]:
    counts: NDArray[np.int8] = ((multisets[:, None] >> _SHIFTS) & 31).astype(np.int8)
    return counts


def hand_of(kinds: Iterable[int], stake: int = 0, from_split: bool = False) -> Hand:
    """A real hand, to put questions to the rules."""
    hand = Hand(stake, from_split)
    for kind in kinds:
        hand.add(SAMPLES[kind])
    return hand
