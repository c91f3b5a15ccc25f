"""The chance that split hands bust, which `busted_plus_one` turns on.

Each order of cards that busts a hand under a fixed strategy is listed as the dealer's endings are.
"""

import numpy as np

from game.coach.endings import Endings, endings_of
from game.coach.hands import DOUBLE, HIT, Hands
from game.coach.kinds import KINDS, PACKED, VALUES, Floats, Ints, unpacked, without
from game.coach.play import visits


class Busts:
    """Every way for one card of `kind` to bust. `shares` has how often each move is made, by row.

    `unpaired` leaves out those whose second card is of the same kind.
    """

    def __init__(self, hands: Hands, kind: int, shares: Floats, *, unpaired: bool = False) -> None:
        each = np.ones((len(hands), KINDS))
        each[0, kind] = not unpaired
        takes_card = visits(hands, each, shares[:, HIT]) * (shares[:, HIT] + shares[:, DOUBLE])
        lowest = VALUES[kind] + hands.drawn @ VALUES
        rows, last = np.nonzero((takes_card > 0)[:, None] & (lowest[:, None] + VALUES > 21))
        ways = hands.drawn[rows].astype(np.int64) @ PACKED + PACKED[last]
        self._multisets, places = np.unique(ways, return_inverse=True)
        self._orders = np.bincount(places, takes_card[rows]).astype(float)
        self._endings: Endings | None = None
        if len(rows):
            one_total = np.zeros(len(self._orders), np.intp)
            self._endings = endings_of(self._multisets, one_total, self._orders)

    def chances(self, shoes: Ints) -> Floats:
        if self._endings is None or not len(shoes):
            return np.zeros(len(shoes))
        return self._endings.chances(shoes, np.zeros(len(shoes), np.intp))[:, 0]

    def chance(self, shoe: Ints) -> float:
        return float(self.chances(shoe[None])[0])

    def chance_with(self, second: "Busts", shoe: Ints) -> float:
        """That this hand busts, and then another from the cards that are left."""
        drawn = unpacked(self._multisets).astype(np.intp)
        ways = _falling(shoe)[drawn, np.arange(KINDS)].prod(axis=1)
        whole = _falling(shoe.sum(keepdims=True))[drawn.sum(axis=1), 0]
        firsts = self._orders * ways / np.maximum(whole, 1)
        return float(firsts @ second.chances(without(shoe, drawn)))


def _falling(counts: Ints) -> Floats:
    """At [k, i], the number of ways to draw k cards in order from `counts[i]`."""
    terms = np.maximum(counts - np.arange(21.0)[:, None], 0)
    return np.vstack((np.ones(len(counts)), terms.cumprod(axis=0)))
