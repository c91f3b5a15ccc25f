"""Every multiset of cards on which the dealer stands, and the chance of each from many shoes.

All orders of a multiset are equally likely. The chance of one is a falling factorial for each
kind of card, over one for the whole shoe. A thousand endings share a few hundred parts, their
low cards and their high cards, so each part is multiplied out once and then looked up.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.coach.kinds import JOKER, KINDS, PACKED, VALUES, Floats, Holding, Ints, unpacked
from game.rules.table import Table

# The (total, soft) on which the dealer draws.
DrawRule = frozenset[tuple[int, bool]]

_LOW_KINDS = 3
# So many endings times shoes are worked out at once: larger arrays would leave the processor's
# cache, and be fetched from the system afresh each time.
_BATCH_CELLS = 16_000


@dataclass(frozen=True)
class Group:
    """The endings on one total: their two parts, and their legal orders in a row for each size."""

    total: int
    low: Ints
    high: Ints
    orders: Floats


@dataclass(frozen=True)
class Endings:
    """Naturals and busts are not among them.

    Factor `i` is for drawing `depths[i]` cards of kind `kinds[i]`. A column of `low_parts` or
    `high_parts` lists the factors of one part.
    """

    groups: tuple[Group, ...]
    kinds: Ints
    depths: Ints
    low_parts: Ints
    high_parts: Ints
    longest: int

    def chances(self, shoes: Ints, totals: Ints) -> Floats:
        """For each shoe, the chance of each total up to 21; maybe zero below its `totals`."""
        order = totals.argsort(kind="stable")
        counts = shoes.take(order, 0).T
        sizes = counts.sum(axis=0)
        falling = _falling_factorials(1 << int(sizes.max()).bit_length())
        starts = self.depths[:, None] * falling.shape[1]
        whole = 1 / np.maximum(falling[: self.longest + 1].take(sizes, 1), 1)
        ordered = np.zeros((22, len(shoes)))
        step = max(32, _BATCH_CELLS // max((len(group.low) for group in self.groups), default=1))
        for first in range(0, len(shoes), step):
            batch, least = slice(first, first + step), totals[order[first]]
            factors = falling.take(counts[:, batch].take(self.kinds, 0) + starts)
            low, high = _products(factors, self.low_parts), _products(factors, self.high_parts)
            for group in self.groups:
                if group.total >= least:
                    ways = low.take(group.low, 0)
                    ways *= high.take(group.high, 0)
                    by_size = group.orders @ ways
                    by_size *= whole[:, batch]
                    np.add.reduce(by_size, out=ordered[group.total, batch])
        chances = np.empty((len(shoes), 22))
        chances[order] = ordered.T
        return chances


@lru_cache(maxsize=16)
def draw_rule(table: Table) -> DrawRule:
    hands = ((total, soft) for total in range(22) for soft in (False, True))
    return frozenset(hand for hand in hands if table.dealer_draws(*hand))


def takes_card(rule: DrawRule, holding: Holding) -> bool:
    total = holding.total
    return holding.size < 2 or (total, total > holding.lowest) in rule


@lru_cache(maxsize=128)
def endings_from(rule: DrawRule, start: Holding, jokers: bool) -> Endings:
    multisets, totals, orders = _list_endings(rule, start, KINDS if jokers else JOKER)
    drawn = unpacked(multisets).astype(np.intp)
    widths = drawn.max(axis=0, initial=0) + 1
    factors = drawn + widths.cumsum() - widths
    depths = np.concatenate([np.arange(width) for width in widths]).astype(np.intp)
    high, low = np.divmod(multisets, PACKED[_LOW_KINDS])
    _, low_samples, low = np.unique(low, return_index=True, return_inverse=True)
    _, high_samples, high = np.unique(high, return_index=True, return_inverse=True)
    sizes = drawn.sum(axis=1)
    longest = int(sizes.max(initial=0))
    by_size = (sizes == np.arange(longest + 1)[:, None]) * orders
    members = {total: np.flatnonzero(totals == total) for total in set(totals.tolist())}
    return Endings(
        tuple(Group(n, low[own], high[own], by_size.take(own, 1)) for n, own in members.items()),
        np.repeat(np.arange(KINDS), widths),
        depths,
        _without_ones(factors[low_samples, :_LOW_KINDS].T, depths),
        _without_ones(factors[high_samples, _LOW_KINDS:].T, depths),
        longest,
    )


def _list_endings(
    rule: DrawRule, start: Holding, kinds: int
) -> tuple[NDArray[np.int64], Ints, Floats]:
    """The packed multiset, the total and the number of legal orders of each."""
    draws_on = np.array([[(total, soft) in rule for soft in (False, True)] for total in range(22)])
    multisets, orders, size = np.zeros(1, np.int64), np.ones(1), start.size
    ended = []
    while len(multisets):
        drawn = unpacked(multisets)
        lowest, totals = start.totals_with(drawn)
        draws = draws_on[totals, (totals > lowest).astype(np.intp)] | (size < 2)
        stands = ~draws
        if size == 2:
            stands &= [not start.plus(*np.repeat(range(KINDS), row)).natural for row in drawn]
        ended.append((multisets[stands], totals[stands], orders[stands]))
        rows, added = np.nonzero(draws[:, None] & (lowest[:, None] + VALUES[:kinds] <= 21))
        multisets, places = np.unique(multisets[rows] + PACKED[added], return_inverse=True)
        orders, size = np.bincount(places, orders[rows]).astype(float), size + 1
    multisets, totals, orders = map(np.concatenate, zip(*ended, strict=True))
    return multisets, totals, orders


def _without_ones(parts: Ints, depths: Ints) -> Ints:
    """Drawing none of a kind is a factor of one. Those are sorted last, and mostly cut off."""
    idle = depths[parts] == 0
    rows = (~idle).sum(axis=0).max(initial=1)
    return np.take_along_axis(parts, idle.argsort(axis=0, kind="stable"), 0)[:rows].copy()


def _products(factors: Floats, parts: Ints) -> Floats:
    products: Floats = factors.take(parts[0], 0)
    for row in parts[1:]:
        products *= factors.take(row, 0)
    return products


@lru_cache(maxsize=12)
def _falling_factorials(limit: int) -> Floats:
    """At [k, n], the number of ways to draw k cards in order from n."""
    terms = np.maximum(np.arange(limit, dtype=float) - np.arange(21)[:, None], 0)
    return np.vstack((np.ones(limit), terms.cumprod(axis=0)))
