"""The ways that a round can begin, summed by count."""

from functools import cache

import numpy as np

from game.coach.counting.depths import Starts
from game.coach.counting.leaning import Leaning
from game.coach.counting.systems import count_like
from game.coach.kinds import Floats, Ints

_LOWEST, _HIGHEST = -6, 10
# Counts are told apart this far past the indices, and the rest are lumped with the last.
_MARGIN = 4


class Tallies:
    """The weights of `Starts`, summed by the count of the bet and by the count of a move.

    The two differ by the cards on the table. Indices are found from the starts of `wide`, which
    may go deeper than the table's own.
    """

    def __init__(self, leaning: Leaning, starts: Starts, wide: Starts) -> None:
        table, system = leaning.table, leaning.system
        self._leaning, self._starts, self._wide = leaning, starts, wide
        fresh = count_like(table, system, 0)
        ends = [
            fresh + end if system.balanced else count_like(table, system, end)
            for end in (_LOWEST, _HIGHEST)
        ]
        self.indices = range(round(ends[0]), round(ends[1]) + 1)
        self.move_counts = np.arange(self.indices.start - _MARGIN, self.indices.stop + _MARGIN)
        counts = leaning.count(starts.running, starts.unseen)
        self.lowest = int(counts.min())
        self._bets = counts - self.lowest
        self._each = starts.rounds / starts.rounds.sum()
        self.shares = np.bincount(self._bets, self._each).astype(float)
        self.by_bet = _summed(self._bets, self._each, starts.weights, len(self.shares))
        self.by_move, self.by_both = cache(self._by_move), cache(self._by_both)

    def _places(self, starts: Starts, cards: int, tags: int) -> Ints:
        counts = self._leaning.count(starts.running + tags, starts.unseen - cards)
        return (counts - int(self.move_counts[0])).clip(0, len(self.move_counts) - 1)

    def _by_move(self, cards: int, tags: int) -> Floats:
        wide, size = self._wide, len(self.move_counts)
        return _summed(self._places(wide, cards, tags), wide.rounds, wide.weights, size)

    def _by_both(self, cards: int, tags: int) -> Floats:
        shape = len(self.shares), len(self.move_counts)
        places = self._bets * shape[1] + self._places(self._starts, cards, tags)
        summed = _summed(places, self._each, self._starts.weights, shape[0] * shape[1])
        return summed.reshape(*shape, -1)


def _summed(places: Ints, rounds: Floats, weights: Floats, size: int) -> Floats:
    return np.array([np.bincount(places, rounds * each, size) for each in weights.T], float).T
