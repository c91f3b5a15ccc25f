"""Every multiset of cards on which the dealer stands, and the chance of each from many shoes.

All orders of a multiset are equally likely. The chance of one is a falling factorial for each
kind of card, over one for the whole shoe. A thousand endings share a few hundred parts, their
low cards and their high cards, so each part is multiplied out once and then looked up.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import numpy as np

from game.coach.kinds import JOKER, KINDS, PACKED, Floats, Holding, Ints, unpacked
from game.rules.table import Table

# The (total, soft) on which the dealer draws.
DrawRule = frozenset[tuple[int, bool]]

_LOW_KINDS = 3
# Shoes are taken so many at a time, which keeps the work in the processor's cache.
_BATCH = 192


@dataclass(frozen=True)
class Group:
    """The endings on one total: for each, its legal orders, its two parts and its size."""

    total: int
    orders: Floats
    low: Ints
    high: Ints
    sizes: Ints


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
        """For each shoe, the chance of each total up to 21; zero below its entry in `totals`."""
        sizes = shoes.sum(axis=1)
        falling = _falling_factorials(1 << int(sizes.max()).bit_length())
        chances = np.zeros((len(shoes), 22))
        order = totals.argsort(kind="stable")
        for start in range(0, len(order), _BATCH):
            rows = order[start : start + _BATCH]
            factors = falling[self.depths[:, None], shoes[rows].T[self.kinds]]
            low, high = (factors[part].prod(axis=0) for part in (self.low_parts, self.high_parts))
            whole = 1 / np.maximum(falling[: self.longest + 1, sizes[rows]], 1)
            counts = totals[rows].searchsorted([group.total for group in self.groups], "right")
            for group, count in zip(self.groups, counts.tolist(), strict=True):
                if count:
                    each = low[group.low, :count]
                    each *= high[group.high, :count]
                    each *= whole[group.sizes, :count]
                    chances[rows[:count], group.total] = np.einsum("e,es->s", group.orders, each)
        return chances


def draw_rule(table: Table) -> DrawRule:
    hands = ((total, soft) for total in range(22) for soft in (False, True))
    return frozenset(hand for hand in hands if table.dealer_draws(*hand))


def takes_card(rule: DrawRule, holding: Holding) -> bool:
    total = holding.total
    return holding.size < 2 or (total, total > holding.lowest) in rule


@lru_cache(maxsize=128)
def endings_from(rule: DrawRule, start: Holding, jokers: bool) -> Endings:
    ended = _list_endings(rule, start, KINDS if jokers else JOKER)
    multisets = np.array([multiset for _, multiset, _ in ended], np.int64)
    orders = np.array([count for _, _, count in ended], float)
    drawn = unpacked(multisets).astype(np.intp)
    widths = drawn.max(axis=0, initial=0) + 1
    factors = drawn + widths.cumsum() - widths
    high, low = np.divmod(multisets, PACKED[_LOW_KINDS])
    _, low_samples, low = np.unique(low, return_index=True, return_inverse=True)
    _, high_samples, high = np.unique(high, return_index=True, return_inverse=True)
    sizes = drawn.sum(axis=1)
    groups = []
    for total, members in groupby(range(len(ended)), lambda place: ended[place][0]):
        own = list(members)
        groups.append(Group(total, orders[own], low[own], high[own], sizes[own]))
    return Endings(
        tuple(groups),
        np.repeat(np.arange(KINDS), widths),
        np.concatenate([np.arange(width) for width in widths]).astype(np.intp),
        factors[low_samples, :_LOW_KINDS].T.copy(),
        factors[high_samples, _LOW_KINDS:].T.copy(),
        int(sizes.max(initial=0)),
    )


def _list_endings(rule: DrawRule, start: Holding, kinds: int) -> list[tuple[int, int, int]]:
    """The total, the packed multiset and the number of legal orders of each, by total."""
    units = PACKED.tolist()[:kinds]
    ended: list[tuple[int, int, int]] = []
    # Multisets that leave the dealer in the same state are drawn to together.
    drawing = {start: {0: 1}}
    while drawing:
        following: dict[Holding, dict[int, int]] = {}
        for holding, ways in drawing.items():
            if not takes_card(rule, holding):
                ended += ((holding.total, *way) for way in ways.items())
                continue
            for kind, unit in enumerate(units):
                after = holding.plus(kind)
                if after.lowest <= 21 and not after.natural:
                    grown = following.setdefault(after, {})
                    for multiset, orders in ways.items():
                        grown[multiset + unit] = grown.get(multiset + unit, 0) + orders
        drawing = following
    return sorted(ended)


@lru_cache(maxsize=12)
def _falling_factorials(limit: int) -> Floats:
    """At [k, n], the number of ways to draw k cards in order from n."""
    terms = np.maximum(np.arange(limit, dtype=float) - np.arange(21)[:, None], 0)
    return np.vstack((np.ones(limit), terms.cumprod(axis=0)))
