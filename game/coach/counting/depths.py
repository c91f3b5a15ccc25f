"""How often a round begins at each depth and running count, and what is expected of it there.

The engine values a few shoes of full size, each with another lean. Whatever a round wins on
average is very nearly a polynomial in the lean, so at any depth and count it is a weighted sum of
its values in those shoes. This file finds the weights.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.polynomial.chebyshev import chebvander

from game.coach.counting.leaning import Leaning
from game.coach.kinds import Floats, Ints
from game.rules.cards import Card

# The farthest shoe's lean, in standard deviations of one card's tag: 12 to 24 with Hi-Lo.
_SPANS = 14, 27
# How many shoes are valued, up to that span and past it.
_FEW_SHOES, _NARROW, _MANY_SHOES = 5, 18, 7
# Running counts are followed for this many of their standard deviations each way.
_REACH = 6.5
# A round is taken to end at so many cards, or when its tags sum to so many of the largest tag.
_LONGEST_ROUND, _LOWEST_SUM, _HIGHEST_SUM = 10, -5, 6
_RARE = 1e-15


@dataclass(frozen=True)
class Starts:
    """A row for each way that a round can begin.

    `rounds` is how many do so in one shoe, on average. `weights` has a column for each lean.
    """

    unseen: Ints
    running: Ints
    rounds: Floats
    weights: Floats

    def down_to(self, unseen: int) -> "Starts":
        kept = self.unseen >= unseen
        return Starts(self.unseen[kept], self.running[kept], self.rounds[kept], self.weights[kept])


def leans_for(leaning: Leaning, fewest: int) -> Floats:
    """The leans to value, 0 in the middle, for rounds that begin with as few cards unseen."""
    drift = leaning.deck * (1 / fewest - 1 / leaning.size) ** 0.5
    span = np.clip(2.2 * drift, *_SPANS)
    angles = np.linspace(-np.pi / 2, np.pi / 2, _FEW_SHOES if span <= _NARROW else _MANY_SHOES)
    leans: Floats = leaning.deviation * span * np.sin(angles).round(12)
    return leans


def round_starts(
    leaning: Leaning, rounds: Sequence[Sequence[Card]], leans: Floats, fewest: int
) -> Starts:
    """`rounds` is a sample of the cards that rounds take."""
    reach = int(_REACH * leaning.deviation * leaning.size**0.5 / 2)
    ends = leaning.system.start(leaning.table), leaning.system.pivot
    running = np.arange(min(ends) - reach, max(ends) + reach + 1)
    unseen = np.arange(leaning.size, fewest - 1, -1)
    begun = _begun(leaning, _ending_chances(leaning, rounds), running, unseen)
    depths, places = np.nonzero(begun > _RARE)
    # A polynomial says nothing far outside the shoes that it was drawn through.
    own = (leaning.lean(running[places], unseen[depths]) / leans[-1]).clip(-1.6, 1.6)
    curves = _curves(leaning, leans, unseen)
    weights = np.einsum("sc,scl->sl", chebvander(own, len(leans) - 1), curves[depths])
    return Starts(unseen[depths], running[places], begun[depths, places], weights)


def _ending_chances(leaning: Leaning, rounds: Sequence[Sequence[Card]]) -> Floats:
    """The chance that a round ends, by the cards that it has taken and the sum of their tags.

    Low cards make long rounds, so a round tends to begin at a slightly lower count than a card
    picked at random does. That is the effect of the cut card.
    """
    largest = int(leaning.tags.max())
    width = (_HIGHEST_SUM - _LOWEST_SUM) * largest + 1
    reached, ended = np.zeros((2, _LONGEST_ROUND + 1, width))
    tags = {card: leaning.system.tag(card) for card in set(leaning.table.cards)}
    for cards in rounds:
        place = -_LOWEST_SUM * largest
        for taken, card in enumerate(cards[:_LONGEST_ROUND], 1):
            place = min(max(place + tags[card], 0), width - 1)
            reached[taken, place] += 1
        ended[taken, place] += 1
    usual = ended.sum(axis=1) / np.maximum(reached.sum(axis=1), 1)
    usual[-1] = 1
    chances: Floats = np.where(reached > 0, ended / np.maximum(reached, 1), usual[:, None])
    chances[:, :largest] = chances[:, -largest:] = 1
    return chances


def _begun(leaning: Leaning, ending: Floats, running: Ints, unseen: Ints) -> Floats:
    """The chance that a round begins, by depth and running count, found a card at a time."""
    tags = np.unique(leaning.tags)
    margin = int(tags.max())
    by_tag = (leaning.tags[:, None] == tags).astype(float)
    draws = leaning.shares(leaning.lean(running, unseen[:, None])) @ by_tag
    begun = np.zeros((len(unseen), len(running)))
    begun[0] = running == leaning.system.start(leaning.table)
    # By the cards taken in this round, the sum of their tags, and the running count.
    going = np.zeros((len(ending) - 1, ending.shape[1], len(running)))
    for depth in range(len(unseen) - 1):
        going[0, -_LOWEST_SUM * margin] = begun[depth]
        drawn = np.zeros((len(going), *(size + 2 * margin for size in going.shape[1:])))
        for tag, chances in zip(tags.tolist(), draws[depth].T, strict=True):
            moved = slice(margin + tag, tag - margin or None)
            drawn[:, moved, moved] += going * chances
        drawn = drawn[:, margin:-margin, margin:-margin]
        begun[depth + 1] = np.einsum("ks,ksr->r", ending[1:], drawn)
        going[1:] = drawn[:-1] * (1 - ending[1:-1, :, None])
    return begun


def _curves(leaning: Leaning, leans: Floats, unseen: Ints) -> Floats:
    """For each depth, the matrix from values in the full shoes to a polynomial's coefficients.

    Burning a card changes nothing on average. So the value at one depth is the mean of those a
    card deeper, and that is solved for the deeper ones. It is why the same true count is worth
    more late in a shoe.
    """
    shares, span = leaning.shares(leans), leans[-1]
    here = chebvander(leans / span, len(leans) - 1)
    curves = [np.linalg.inv(here)]
    for cards in unseen[:-1].tolist():
        onward = chebvander(
            leaning.after(leans[:, None], leaning.tags, cards) / span, len(leans) - 1
        )
        curves.append(np.linalg.solve(np.einsum("lk,lkc->lc", shares, onward), here @ curves[-1]))
    return np.array(curves)
