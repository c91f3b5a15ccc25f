"""All the hands that can be dealt against one thing that the dealer shows."""

import numpy as np

from game.coach.dealer import Opponent
from game.coach.kinds import ACE, NATURALS, ONE, TEN, Floats, hand_of, without
from game.coach.plans import Plan
from game.coach.play import TIE, look_ahead
from game.coach.position import decided_value
from game.coach.row_map import RowMap
from game.coach.splits import Split, SplitHand, split_value
from game.coach.stakes import Stake


class Deal:
    """Values are those after the peek, if any, until `value` sums them.

    `chances` is that of each hand being dealt, and `weights` that of its being played too.
    """

    def __init__(self, row_map: RowMap, shown: tuple[int, ...]) -> None:
        self.row_map, self.table = row_map, row_map.table
        hands, table, opening = row_map.hands, row_map.table, row_map.opening
        self.shoe = without(row_map.shoe, ONE[list(shown)].sum(axis=0))
        peeks = table.peeks and len(shown) == 1 and bool(NATURALS[shown[0]].any())
        self.dealer = Opponent(table, shown, peeks, row_map.shoe)
        row_map.pause()
        self.outlook = look_ahead(self.dealer, hands, self.shoe)

        ways = self.shoe[:, None] * (self.shoe - ONE)
        self.chances = np.zeros(len(hands))
        np.add.at(self.chances, row_map.dealt, ways / ways.sum())
        self.naturals = self.dealer.natural_before_peek(
            without(self.shoe, hands.drawn[opening].astype(np.intp))
        )
        self.weights = self.chances.copy()
        self.weights[opening] *= 1 - self.naturals * peeks
        # Half a stake at 2:1. Even money comes to the same.
        self.insurance = (3 * self.naturals - 1) / 2
        offered = table.insurance and shown == (ACE,)
        self.insures = bool(offered and (self.chances[opening] * self.insurance).sum() > TIE)
        self.insurance *= self.insures
        self.surrender = np.full(len(hands), -np.inf)
        if table.offers_surrender(shown == (ACE,)):
            self.surrender[opening] = self._surrender_values()
            self.surrender[row_map.blackjack] = -np.inf

    def value(self, worth: Floats) -> float:
        """What a round wins on average, given what each hand of two cards is worth in play."""
        row_map, naturals = self.row_map, self.naturals
        worth = worth[row_map.opening].copy()
        if self.dealer.peeked:
            worth = (1 - naturals) * worth - naturals
        place = row_map.blackjack - row_map.opening.start
        worth[place] = decided_value(self.table, hand_of((ACE, TEN), row_map.bet), naturals[place])
        return float((self.chances[row_map.opening] * (worth + self.insurance)).sum())

    def split_hands(self, kind: int, plan: Plan, free_plan: Plan) -> tuple[SplitHand, SplitHand]:
        """The first hand of a split and each later one. `free_plan` is for the house's stake."""
        lone, bet = self.row_map.lone[kind], self.row_map.bet
        strategies = [plan.after_split(lone, Stake(bet, forfeit=0))]
        if self.table.splits_free(kind + 1):
            strategies.append(free_plan.after_split(lone, Stake(bet, house=1, forfeit=0)))
        split = Split(self.dealer, lone.hands, without(self.shoe, 2 * ONE[kind]), kind, strategies)
        hands = [SplitHand(split, strategy) for strategy in strategies]
        return hands[0], hands[-1]

    def split(self, hands: tuple[SplitHand, SplitHand], *, again: bool) -> float:
        """The value of `split_hands`, split `again` at every chance or never."""
        may = again and (hands[0].split.kind != ACE or self.table.resplit_aces)
        return split_value(hands, hands[1], self.table.max_hands - 2 if may else 0)

    def _surrender_values(self) -> Floats:
        hand = hand_of((TEN, TEN), self.row_map.bet)
        hand.surrendered = True
        plain, beaten = (decided_value(self.table, hand, natural) for natural in (0, 1))
        values = plain + self.naturals * (beaten - plain)
        if not self.dealer.peeked:
            return values
        if self.table.surrenders_early:
            values -= self.insurance
        # What it would have to be worth after the peek to come to the same.
        return (values + self.naturals) / np.maximum(1 - self.naturals, 1e-12)
