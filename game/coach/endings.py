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

# A dealer's totals, up to the 22 that may push.
TOTALS = 23
_LOW_KINDS = 3
# Shoes are taken so many at a time, which keeps the work in the processor's cache.
_BATCH = 160


@dataclass(frozen=True)
class Group:
    """The endings on one total: for each, its two parts, its size and its legal orders."""

    total: int
    low: Ints
    high: Ints
    sizes: Ints
    orders: Floats


@dataclass(frozen=True)
class Endings:
    """Naturals are not among them, nor busts but for a 22 that pushes.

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
        """For each shoe, the chance of each total; maybe zero below its `totals`."""
        order = totals.argsort(kind="stable")
        counts = shoes.take(order, 0).T.copy()
        sizes = counts.sum(axis=0)
        ordered = np.zeros((TOTALS, len(shoes)))
        heights = (self.low_parts.shape[1], self.high_parts.shape[1])
        tallest = max((*heights, *(len(group.low) for group in self.groups)))
        # One block for all the large steps, as arrays made for each would each cost page faults.
        spaces = np.empty((4, tallest * _BATCH))
        for first in range(0, len(shoes), _BATCH):
            batch, least = slice(first, first + _BATCH), totals[order[first]]
            factors, ways = self._factors(counts[:, batch], sizes[batch])
            whole = 1 / np.maximum(ways, 1)
            low = _product([(factors, row) for row in self.low_parts], spaces[0], spaces[3])
            high = _product([(factors, row) for row in self.high_parts], spaces[1], spaces[3])
            for group in self.groups:
                if group.total >= least:
                    terms = [(low, group.low), (high, group.high), (whole, group.sizes)]
                    each = _product(terms, spaces[2], spaces[3])
                    np.dot(group.orders, each, ordered[group.total, batch])
        chances = np.empty((len(shoes), TOTALS))
        chances[order] = ordered.T
        return chances

    def _factors(self, counts: Ints, sizes: Ints) -> tuple[Floats, Floats]:
        """For each shoe, every factor, and the ways to draw each number of cards."""
        if counts.dtype.kind == "f":
            # The average shoe at a count holds fractions of cards, which no table lists.
            factors = _falling(counts, int(self.depths.max()))[self.depths, self.kinds]
            return factors, _falling(sizes, self.longest)
        falling = _falling_factorials(1 << int(sizes.max()).bit_length())
        starts = self.depths[:, None] * falling.shape[1]
        lengths = np.arange(self.longest + 1)[:, None] * falling.shape[1]
        return falling.take(counts.take(self.kinds, 0) + starts), falling.take(sizes + lengths)


@lru_cache(maxsize=16)
def draw_rule(table: Table) -> DrawRule:
    hands = ((total, soft) for total in range(22) for soft in (False, True))
    return frozenset(hand for hand in hands if table.dealer_draws(*hand))


def takes_card(rule: DrawRule, holding: Holding) -> bool:
    total = holding.total
    return holding.size < 2 or (total, total > holding.lowest) in rule


@lru_cache(maxsize=128)
def endings_from(rule: DrawRule, start: Holding, jokers: bool, highest: int) -> Endings:
    """The dealer's endings on totals up to `highest`."""
    return endings_of(*_list_endings(rule, start, KINDS if jokers else JOKER, highest))


def endings_of(multisets: NDArray[np.int64], totals: Ints, orders: Floats) -> Endings:
    drawn = unpacked(multisets).astype(np.intp)
    widths = drawn.max(axis=0, initial=0) + 1
    factors = drawn + widths.cumsum() - widths
    depths = np.concatenate([np.arange(width) for width in widths]).astype(np.intp)
    high, low = np.divmod(multisets, PACKED[_LOW_KINDS])
    _, low_samples, low = np.unique(low, return_index=True, return_inverse=True)
    _, high_samples, high = np.unique(high, return_index=True, return_inverse=True)
    sizes = drawn.sum(axis=1)
    members = {total: np.flatnonzero(totals == total) for total in set(totals.tolist())}
    return Endings(
        tuple(Group(n, low[own], high[own], sizes[own], orders[own]) for n, own in members.items()),
        np.repeat(np.arange(KINDS), widths),
        depths,
        _without_ones(factors[low_samples, :_LOW_KINDS].T, depths),
        _without_ones(factors[high_samples, _LOW_KINDS:].T, depths),
        int(sizes.max(initial=0)),
    )


def _list_endings(
    rule: DrawRule, start: Holding, kinds: int, highest: int
) -> tuple[NDArray[np.int64], Ints, Floats]:
    """The packed multiset, the total and the number of legal orders of each."""
    draws_on = np.array(
        [[(total, soft) in rule for soft in (False, True)] for total in range(TOTALS)]
    )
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
        rows, added = np.nonzero(draws[:, None] & (lowest[:, None] + VALUES[:kinds] <= highest))
        multisets, places = np.unique(multisets[rows] + PACKED[added], return_inverse=True)
        orders, size = np.bincount(places, orders[rows]).astype(float), size + 1
    multisets, totals, orders = map(np.concatenate, zip(*ended, strict=True))
    return multisets, totals, orders


def _without_ones(parts: Ints, depths: Ints) -> Ints:
    """Drawing none of a kind is a factor of one. Those are sorted last, and mostly cut off."""
    idle = depths[parts] == 0
    rows = (~idle).sum(axis=0).max(initial=1)
    return np.take_along_axis(parts, idle.argsort(axis=0, kind="stable"), 0)[:rows].copy()


def _product(terms: list[tuple[Floats, Ints]], space: Floats, spare: Floats) -> Floats:
    """Each term is some rows of an array. Their product is left in `space`."""
    (source, rows), *others = terms
    shape = len(rows), source.shape[1]
    product: Floats = np.ndarray(shape, float, space)
    term: Floats = np.ndarray(shape, float, spare)
    # Only "clip" writes straight to the place that it is given.
    source.take(rows, 0, product, "clip")
    for source, rows in others:
        product *= source.take(rows, 0, term, "clip")
    return product


@lru_cache(maxsize=12)
def _falling_factorials(limit: int) -> Floats:
    """At [k, n], the number of ways to draw k cards in order from n."""
    return _falling(np.arange(limit), 21)


def _falling(counts: Ints, most: int) -> Floats:
    """At [k], the number of ways to draw k cards in order from each of `counts`."""
    ways = np.maximum(counts - np.arange(-1.0, most).reshape(-1, *[1] * counts.ndim), 0)
    ways[0] = 1
    for drawn in range(1, most):
        ways[drawn + 1] *= ways[drawn]
    return ways
