"""A way to play against one of the dealer's showings, by the rows of a `RowMap`."""

from dataclasses import dataclass

import numpy as np

from game.coach.cells import LOWEST_RESCUE
from game.coach.hands import DOUBLE, HIT, STAND, Hands
from game.coach.kinds import Flags, Ints
from game.coach.row_map import Lone
from game.coach.splits import Strategy
from game.coach.stakes import Stake


@dataclass(frozen=True)
class Plan:
    """For each row: whether to double where that is open, and else whether to hit.

    `chases` has the rows and suitings that hit for 6-7-8 or 7-7-7 instead. `rescues` says which
    doubled hands to give up, by the seat's own stake and the total.
    """

    hits: Flags
    doubles: Flags
    chases: frozenset[tuple[int, str]] = frozenset()
    rescues: Flags | None = None

    def strategy(self, moves: Flags, rows: Ints) -> Flags:
        double = moves[:, DOUBLE] & self.doubles[rows]
        hit = ~double & moves[:, HIT] & (self.hits[rows] | ~moves[:, STAND])
        return np.column_stack((~double & ~hit, hit, double))

    def after_split(self, lone: Lone, stake: Stake) -> Strategy:
        moves = self.strategy(lone.moves, lone.rows)
        draws = []
        for draw in lone.draws:
            hand = lone.hands.children[0, draw.second]
            chased = (lone.rows[hand], draw.suiting) in self.chases
            draws.append((draw, HIT if chased else int(moves[hand].argmax())))
        return Strategy(stake, moves, rescues_by_hand(self.rescues, lone.hands), tuple(draws))


def rescue_rows(hands: Hands) -> Ints:
    """The row that each hand is rescued by, with one more entry for a bust."""
    return np.append(hands.totals.clip(min=LOWEST_RESCUE).astype(np.intp), 21)


def rescues_by_hand(rescues: Flags | None, hands: Hands) -> Flags | None:
    return None if rescues is None else rescues[:, rescue_rows(hands)]
