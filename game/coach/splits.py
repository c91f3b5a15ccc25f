"""What splitting is worth when every hand is played by a fixed strategy.

Cards taken by other hands do not change a hand's prospects unless something is known of them.
Resplitting tells just this: how many were of the pair's kind, and how many were not. So every
case follows from the value of one hand with a few more of the pair's kind gone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from game.coach.bonuses import BonusDraw
from game.coach.busts import Busts
from game.coach.dealer import Opponent
from game.coach.hands import DOUBLE, HIT, MOVES, Hands, free_doubles
from game.coach.kinds import ONE, Flags, Floats, Ints, without
from game.coach.play import Outlook, look_ahead, visits
from game.coach.stakes import Stake
from game.rules.settings import NaturalTakes


@dataclass(frozen=True)
class Strategy:
    """How a split hand is staked and played. `moves` and `rescues` are as in `Outlook.values`.

    `draws` has the move for each two cards that can make 6-7-8 or 7-7-7.
    """

    stake: Stake
    moves: Flags
    rescues: Flags | None = None
    draws: tuple[tuple[BonusDraw, int], ...] = ()

    def shares(self, hands: Hands) -> Floats:
        """How often each move is made in each row."""
        shares = self.moves.astype(float)
        for draw, move in self.draws:
            row = hands.children[0, draw.second]
            shares[row] += draw.share * (np.eye(len(MOVES))[move] - self.moves[row])
        return shares.round(12)


class Split:
    """The cards that the hands of a split of `kind` are played from, by any of `strategies`.

    `outlook` is that from `shoe` itself, if it is at hand.
    """

    def __init__(
        self,
        dealer: Opponent,
        hands: Hands,
        shoe: Ints,
        kind: int,
        strategies: Sequence[Strategy],
        outlook: Outlook | None = None,
    ) -> None:
        self.dealer, self.hands, self.shoe, self.kind = dealer, hands, shoe, kind
        self._used: Flags = np.logical_or.reduce([strategy.moves for strategy in strategies])
        for strategy in strategies:
            for draw, move in strategy.draws:
                self._used[hands.children[0, draw.second], move] = True
        self._outlooks = {} if outlook is None else {0: outlook}

    def look(self, pairs: int) -> Outlook:
        """The outlook with so many more of the pair's kind gone."""
        if pairs not in self._outlooks:
            shoe = self._less(pairs)
            self._outlooks[pairs] = look_ahead(self.dealer, self.hands, shoe, self._used)
        return self._outlooks[pairs]

    def chance_of(self, pairs: int) -> float:
        """That the next so many cards are all of the pair's kind."""
        if not pairs:
            return 1.0
        shoes = np.array([self._less(gone) for gone in range(pairs)])
        chances: Floats = self.dealer.next_card(shoes)[:, self.kind]
        return float(chances.prod())

    def _less(self, pairs: int) -> Ints:
        return without(self.shoe, pairs * ONE[self.kind])


@dataclass
class SplitHand:
    """One card of a split. Its stake has no `forfeit`: `split_value` charges that to the seat."""

    split: Split
    strategy: Strategy
    _weighed: dict[int, tuple[float, float]] = field(default_factory=dict, init=False)

    def any_card(self, pairs: int, others: int) -> float:
        """The hand's value after one order of so many pair and other cards, times its chance."""
        if others:
            return self.any_card(pairs, others - 1) - self.any_card(pairs + 1, others - 1)
        return self._weigh(pairs)[0]

    def unpaired(self, pairs: int, others: int) -> float:
        """The same for a hand whose own second card is one of the `others`."""
        if others > 1:
            return self.unpaired(pairs, others - 1) - self.unpaired(pairs + 1, others - 1)
        return self._weigh(pairs)[1]

    def paid_doubling_chance(self) -> float:
        hands, shares = self.split.hands, self.strategy.shares(self.split.hands)
        shares[free_doubles(self.split.dealer.table, hands), DOUBLE] = 0
        return float(visits(hands, self.split.look(0).draws, shares[:, HIT]) @ shares[:, DOUBLE])

    @cached_property
    def busts(self) -> Busts:
        return Busts(self.split.hands, self.split.kind, self.strategy.shares(self.split.hands))

    @cached_property
    def unpaired_busts(self) -> Busts:
        hands = self.split.hands
        return Busts(hands, self.split.kind, self.strategy.shares(hands), unpaired=True)

    def _weigh(self, pairs: int) -> tuple[float, float]:
        if pairs not in self._weighed:
            self._weighed[pairs] = 0.0, 0.0
            if chance := self.split.chance_of(pairs):
                parts = chance * self._by_second_card(self.split.look(pairs))
                whole = float(parts.sum())
                self._weighed[pairs] = whole, whole - float(parts[self.split.kind])
        return self._weighed[pairs]

    def _by_second_card(self, outlook: Outlook) -> Floats:
        """The hand's value with each second card, times that card's chance."""
        strategy, rows = self.strategy, outlook.hands.children[0]
        values, best = outlook.values(strategy.moves, strategy.stake, strategy.rescues)
        seconds = best[rows]
        for draw, move in strategy.draws:
            row = rows[draw.second]
            bonus = draw.extra * outlook.hit_to_win(row, draw.wanted) if move == HIT else 0
            seconds[draw.second] += draw.share * (values[row, move] + bonus - best[row])
        parts: Floats = outlook.draws[0] * seconds
        return parts


def split_value(
    waiting: Sequence[SplitHand], fresh: SplitHand, spare: int, forfeit: float = 1
) -> float:
    """The value of these hands, split again at every chance up to `spare` times.

    Each such split adds a `fresh` hand. `forfeit` is as in `Stake`, for all of them together.
    """
    value, split = _played(waiting, fresh, spare), fresh.split
    if not (forfeit and split.dealer.may_spare):
        return value
    if split.dealer.table.natural_takes == NaturalTakes.BUSTED_PLUS_ONE:
        forfeit *= 1 - _all_bust(waiting, fresh, spare)
    return value - forfeit * float(split.dealer.natural(split.shoe[None])[0])


def _played(
    waiting: Sequence[SplitHand],
    fresh: SplitHand,
    spare: int,
    done: Sequence[SplitHand] = (),
    pairs: int = 0,
) -> float:
    if waiting and spare:
        first, *rest = waiting
        paired = _played((first, fresh, *rest), fresh, spare - 1, done, pairs + 1)
        return paired + _played(rest, fresh, spare, (*done, first), pairs)
    finished = sum(hand.unpaired(pairs, len(done)) for hand in done)
    return finished + sum(hand.any_card(pairs, len(done)) for hand in waiting)


def _all_bust(waiting: Sequence[SplitHand], fresh: SplitHand, spare: int) -> float:
    """The chance that every hand busts, given that the dealer has a natural.

    It is exact for two hands. More are taken to draw from the same cards.
    """
    split = fresh.split
    shoe = without(split.shoe, split.dealer.rest_of_natural)
    if len(waiting) == 2 and not spare:
        return waiting[0].busts.chance_with(waiting[1].busts, shoe)
    plain = fresh.busts.chance(shoe)
    unpaired = fresh.unpaired_busts.chance(shoe) if spare else 0
    paired = float(shoe[split.kind] / max(shoe.sum(), 1))

    def onward(hands: int, spare: int) -> float:
        if hands and spare:
            return paired * onward(hands + 1, spare - 1) + unpaired * onward(hands - 1, spare)
        return plain**hands

    return onward(len(waiting), spare)
