"""Every hand that can grow from a given one. The order of its cards makes no difference."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.coach.bonuses import LONGEST_BONUS, long_extra
from game.coach.kinds import (
    JOKER,
    KINDS,
    PACKED,
    VALUES,
    Flags,
    Floats,
    Holding,
    Ints,
    hand_of,
    unpacked,
)
from game.rules.choices import open_actions
from game.rules.moves import Action
from game.rules.payouts import is_charlie
from game.rules.seats import Player
from game.rules.table import Table

# The columns of a table of moves, in the order that settles ties.
MOVES = (Action.STAND, Action.HIT, Action.DOUBLE)
STAND, HIT, DOUBLE = range(3)


@dataclass(frozen=True)
class Hands:
    """A row for each multiset `drawn` that does not bust, the empty one first.

    `levels` slices the rows by number of cards. `children` gives the row after each kind of card,
    or one past the last for a bust. Rows in the same group have the same moves, and `samples`
    has the cards drawn in one row of each group.
    """

    drawn: NDArray[np.int8]
    children: NDArray[np.int16]
    levels: tuple[slice, ...]
    sizes: NDArray[np.int8]
    totals: NDArray[np.int8]
    grows: Flags
    groups: NDArray[np.int16]
    samples: tuple[tuple[int, ...], ...]

    def __len__(self) -> int:
        return len(self.drawn)


def hands_from(table: Table, held: tuple[int, ...], jokers: bool, risks_21: bool = True) -> Hands:
    """Without `risks_21`, a 21 that a card could bust draws no more: a chart never has it do so."""
    size, lowest, aces, wild = Holding().plus(*held)
    # Starts that grow alike share an entry in the cache.
    aces = int(aces > 0 and lowest <= 11)
    longest = LONGEST_BONUS if table.charlie or table.bonus_21 else 3
    start = Holding(min(size, longest), lowest, aces, min(wild, 2))
    # Drawing to 21 can only gain by a Charlie, a double or a bonus.
    gains = table.play_out and (table.charlie > 0 or table.double_any_cards or table.bonus_21)
    open_21 = 0 if not gains else 21 if risks_21 else 11
    return _grow(start, jokers, table.charlie, table.play_out, open_21)


def open_moves(
    table: Table, hands: Hands, held: tuple[int, ...], *, from_split: bool, funded: bool
) -> Flags:
    """Which of `MOVES` the rules offer in each row. A hand short of two cards must hit."""
    moves: Flags = _offered(table, held, hands.samples, from_split, funded)[hands.groups]
    moves[:, HIT:] &= hands.grows[:, None]
    return moves


@lru_cache(maxsize=256)
def _offered(
    table: Table,
    held: tuple[int, ...],
    samples: tuple[tuple[int, ...], ...],
    from_split: bool,
    funded: bool,
) -> Flags:
    player = Player("", int(funded))
    offered = []
    for sample in samples:
        hand = hand_of((*held, *sample), 1, from_split)
        actions = open_actions(table, player, hand) if len(hand.cards) > 1 else (Action.HIT,)
        offered.append([move in actions for move in MOVES])
    return np.array(offered)


def sure_wins(table: Table, hands: Hands) -> Flags:
    """The rows that only a dealer's natural can beat."""
    by_size = np.array([is_charlie(table, size, 21) for size in range(int(hands.sizes[-1]) + 1)])
    flags: Flags = by_size[hands.sizes]
    return flags | (hands.totals == 21) if table.any_21_wins else flags


def free_doubles(table: Table, hands: Hands) -> Ints:
    """The rows in which the house would stake a double."""
    by_total = np.array([table.doubles_free(2, total) for total in range(22)])
    return np.flatnonzero((hands.sizes == 2) & by_total[hands.totals])


def long_bonuses(hands: Hands, bet: int) -> Floats:
    """What `bonus_21` adds to a win in each row, for the number of its cards."""
    by_size = np.array([long_extra(size, bet) for size in range(LONGEST_BONUS + 1)])
    extras: Floats = by_size.take(hands.sizes, mode="clip") * (hands.totals == 21)
    return extras


@lru_cache(maxsize=48)
def _grow(start: Holding, jokers: bool, charlie: int, play_out: bool, open_21: int) -> Hands:
    """A 21 draws on while its lowest total is at most `open_21`."""
    multisets = np.zeros(1, np.int64)
    drawn, children, totals, grows = [], [], [], []
    levels: list[slice] = []
    first = 0
    while len(multisets):
        size, end = start.size + len(levels), first + len(multisets)
        cards = unpacked(multisets)
        lowest, total = start.totals_with(cards)
        draws_at_21 = (lowest <= open_21) | (play_out and (size <= 2 or not levels))
        growing = ((total < 21) | draws_at_21) & (not 0 < charlie <= size)
        fits = growing[:, None] & (lowest[:, None] + VALUES <= 21)
        fits[:, JOKER] &= jokers
        multisets, places = np.unique((multisets[:, None] + PACKED)[fits], return_inverse=True)
        following = np.full(fits.shape, -1, np.int16)
        following[fits] = end + places
        drawn.append(cards)
        children.append(following)
        totals.append(total.astype(np.int8))
        grows.append(growing)
        levels.append(slice(first, end))
        first = end

    all_drawn, all_totals = np.concatenate(drawn), np.concatenate(totals)
    links = np.concatenate(children)
    links[links < 0] = first
    sizes = start.size + all_drawn.sum(axis=1)
    # Two cards may be a natural; beyond that only the total and a Charlie matter to the rules.
    alike = np.where(sizes <= 2, -1 - np.arange(first), all_totals + 32 * (sizes == charlie))
    _, rows, groups = np.unique(alike, return_index=True, return_inverse=True)
    samples = tuple(tuple(np.repeat(np.arange(KINDS), all_drawn[row]).tolist()) for row in rows)
    return Hands(
        all_drawn,
        links,
        tuple(levels),
        sizes.astype(np.int8),
        all_totals,
        np.concatenate(grows),
        groups.astype(np.int16),
        samples,
    )
