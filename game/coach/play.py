"""What standing, hitting and doubling are worth in every hand that a start can grow into.

A table of `moves` flags the choices in each row. With one flag a row it is a fixed strategy.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.coach.dealer import Opponent
from game.coach.hands import (
    DOUBLE,
    HIT,
    MOVES,
    STAND,
    Hands,
    free_doubles,
    long_bonuses,
    sure_wins,
)
from game.coach.kinds import Flags, Floats, Ints, without
from game.coach.stakes import Stake
from game.rules.table import Table

# Moves that differ by less than rounding does are equal, and the plainer one is taken.
TIE = 1e-12
# How many opening bets of its own a seat can have on a doubled hand.
OWN_STAKES = (0, 1, 2)
# With jokers there can be 15,000 rows, and all at once they would take many megabytes.
_ROWS_AT_ONCE = 3072
# With fewer rows, finding those that are needed takes longer than working them all out.
_WORTH_SIFTING = 500


@dataclass(frozen=True)
class Outlook:
    """For each row, the chance of each next card, and of winning and losing if it ends there.

    `natural` is the chance of a dealer's natural, where one would spare part of a stake. It, `win`
    and `loss` have one more entry, for a bust.
    """

    table: Table
    hands: Hands
    draws: Floats
    win: Floats
    loss: Floats
    natural: Floats | None

    def values(
        self, moves: Flags, stake: Stake, rescues: Flags | None = None
    ) -> tuple[Floats, Floats]:
        """The value of each of `MOVES` in each row, and of each row under its best open move.

        `rescues` fixes which doubled hands are given up; without it they are played as is best.
        The bonus for 6-7-8 and 7-7-7 is left out, as it goes by suit: see `hit_to_win`.
        """
        table, children = self.table, self._children
        best = self._ended(stake, 1, stake.own)
        if table.bonus_21:
            best[:-1] += self.win[:-1] * long_bonuses(self.hands, stake.bet)
        values = np.empty((len(self.hands), len(MOVES)))
        values[:, STAND] = best[:-1]
        values[:, DOUBLE] = self._double(slice(None), stake, stake.own + 1, rescues)
        if table.free_doubles and len(free := free_doubles(table, self.hands)):
            values[free, DOUBLE] = self._double(free, stake, stake.own, rescues)
        barred = np.where(moves, 0, -np.inf)
        at_once = np.maximum(*(values[:, move] + barred[:, move] for move in (STAND, DOUBLE)))
        for level in reversed(self.hands.levels):
            hit = np.einsum("hk,hk->h", self.draws[level], best.take(children[level]))
            if self.natural is not None:
                hit += stake.spared(table, stake.own, bust=True) * self._bust_and_natural[level]
            values[level, HIT] = hit
            best[level] = np.maximum(at_once[level], hit + barred[level, HIT])
        return values, best

    def hit_to_win(self, row: int, kind: int) -> float:
        """The chance that the next card is of this kind, and that the hand then wins."""
        return float(self.draws[row, kind] * self.win[self.hands.children[row, kind]])

    def rescue_gains(self, stake: Stake) -> Floats:
        """What giving up a doubled hand gains, for each of `OWN_STAKES` and in each row."""
        gains = [stake.rescued(own) - self._ended(stake, 2, own) for own in OWN_STAKES]
        return np.array(gains) * self._may_rescue

    @cached_property
    def _children(self) -> Ints:
        return self.hands.children.astype(np.intp)

    @cached_property
    def _may_rescue(self) -> Flags:
        return np.append((self.hands.totals < 21) & ~sure_wins(self.table, self.hands), False)

    @cached_property
    def _bust_and_natural(self) -> Floats:
        """The chance that the next card busts the hand, and that the dealer has a natural too."""
        assert self.natural is not None
        unbusted = np.einsum("hk,hk->h", self.draws, self.natural.take(self._children))
        chances: Floats = self.natural[:-1] - unbusted
        return chances

    def _ended(self, stake: Stake, whole: float, own: float) -> Floats:
        """The value of ending in each row, with so much on the hand and so much the seat's own."""
        values = whole * self.win - own * self.loss
        if self.natural is not None:
            values += stake.spared(self.table, own, bust=False) * self.natural
        return values

    def _double(
        self, rows: slice | Ints, stake: Stake, own: float, rescues: Flags | None
    ) -> Floats:
        ended = self._ended(stake, 2, own)
        if self.table.double_rescue:
            rescued = stake.rescued(own)
            wanted = rescued > ended if rescues is None else rescues[round(own)]
            ended[wanted & self._may_rescue] = rescued
        values: Floats = np.einsum("hk,hk->h", self.draws[rows], ended.take(self._children[rows]))
        if self.natural is not None:
            values += stake.spared(self.table, own, bust=True) * self._bust_and_natural[rows]
        return values


def look_ahead(dealer: Opponent, hands: Hands, shoe: Ints, moves: Flags | None = None) -> Outlook:
    """Given `moves`, the rows in which they cannot end may be left out."""
    shoes = without(shoe, hands.drawn.astype(np.intp))
    draws = dealer.next_card(shoes)
    sure = sure_wins(dealer.table, hands)
    wanted = ~sure
    if moves is not None and (len(hands) > _WORTH_SIFTING or dealer.may_run_dry(shoes).any()):
        wanted &= _ends(hands, draws, moves)
    win, loss = np.zeros(len(hands) + 1), np.ones(len(hands) + 1)
    (contested,) = wanted.nonzero()
    for start in range(0, len(contested), _ROWS_AT_ONCE):
        rows = contested[start : start + _ROWS_AT_ONCE]
        totals = hands.totals.take(rows).astype(np.intp)
        win[rows], loss[rows] = dealer.showdown(shoes.take(rows, 0), totals)
    if len(rows := sure.nonzero()[0]):
        loss[rows] = dealer.natural(shoes[rows])
        win[rows] = 1 - loss[rows]
    natural = np.append(dealer.natural(shoes), 0) if dealer.may_spare else None
    return Outlook(dealer.table, hands, draws, win, loss, natural)


def best_moves(values: Floats, moves: Flags) -> Flags:
    """The fixed strategy that takes the best open move in each row."""
    best = (np.where(moves, values, -np.inf) - TIE * np.arange(len(MOVES))).argmax(axis=1)
    strategy: Flags = best[:, None] == np.arange(len(MOVES))
    return strategy


def _ends(hands: Hands, draws: Floats, moves: Flags) -> Flags:
    reached = visits(hands, draws, moves[:, HIT]) > 0
    ends = np.append(reached & moves[:, STAND], False)
    ends[hands.children[reached & moves[:, DOUBLE]]] = True
    return ends[:-1]


def visits(
    hands: Hands, draws: Floats, hits: Flags | Floats, starts: Floats | None = None
) -> Floats:
    """The chance of being in each row, entering at `starts` or the first, and drawing on `hits`."""
    chances = np.append(np.eye(1, len(hands)) if starts is None else starts, 0)
    for level in hands.levels[:-1]:
        flow = draws[level] * (chances[level] * hits[level])[:, None]
        chances += np.bincount(hands.children[level].ravel(), flow.ravel(), len(chances))
    return chances[:-1]
