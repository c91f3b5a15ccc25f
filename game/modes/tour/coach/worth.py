"""What a finished hand is worth: judged by the rules against every finish, and paid as in play."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from game.coach.dealer import Opponent
from game.coach.endings import TOTALS
from game.coach.kinds import Floats, kinds_of, tally
from game.modes.tour.coach.snapshot import Snapshot
from game.modes.tour.showdown import Showdown
from game.rules.cards import Card
from game.rules.events import Outcome
from game.rules.payouts import amount_returned, judge
from game.rules.seats import Hand
from game.rules.table import Table

# The rows of a worth, in yen. It has a column for each thing that the dealer may show.
PAID = 0  # with all that is in force
BARE = 1  # the same rules, but no payout lines
GUARDED = 2  # as PAID, if one bust could be undone
CLEARS = 3  # not yen, but the chance that the hand by itself clears the room

# A dealer's finishes are the totals, and then these.
NATURAL, BUST = TOTALS, TOTALS + 1
_TOO_RARE = 1e-12


@lru_cache(maxsize=512)
def finishes(table: Table, shown: tuple[Card, ...]) -> Floats:
    """The chance of each finish, before any peek. The house shuffles for every hand."""
    unseen = tally((Counter(table.cards) - Counter(shown)).elements())
    ends = Opponent(table, kinds_of(shown), False, tally(table.cards)).finishes(unseen)
    return np.append(ends, max(0.0, 1 - ends.sum()))


def after_peek(chances: Floats) -> Floats:
    possible = np.where(np.arange(len(chances)) == NATURAL, 0, chances)
    return possible / float(possible.sum())


class Appraiser:
    """Values hands on this bet against dealers with these `chances` of each finish.

    It becomes `unsure` on meeting a fine that another hand may leave no money for.
    """

    def __init__(self, snapshot: Snapshot, bet: int, chances: Sequence[Floats]) -> None:
        self.table, self.unsure = snapshot.in_force.table, False
        self._in_force, self._run, self._bet = snapshot.in_force, snapshot.run, bet
        self._goal = snapshot.goal
        self._size = snapshot.terms.size_of(snapshot.run, bet)
        columns = np.array(chances).T
        ends = np.flatnonzero(columns.max(axis=1) > _TOO_RARE)
        self._dealers, self._chances = [_finished(int(end)) for end in ends], columns[ends]
        self._by_outcome: dict[tuple[Outcome, ...], tuple[list[Outcome], Floats]] = {}

    def worth(self, hand: Hand, lead: Card, money: int) -> Floats:
        """`money` is what the player holds off the table."""
        table = self.table
        outcomes, chances = self._summed(tuple([judge(table, hand, d) for d in self._dealers]))
        paid, bare = zip(*[self.pays(hand, o, lead, money) for o in outcomes], strict=True)
        short = self.short_of_goal(hand, money)
        worth: Floats = np.dot((paid, bare, paid, [won >= short for won in paid]), chances)
        return worth

    def short_of_goal(self, hand: Hand, money: int) -> float:
        """What the hand must win to clear the room."""
        return self._goal - (money + hand.stake - hand.house_stake)

    def lines(self, hand: Hand, lead: Card, money: int) -> Iterator[tuple[str, float]]:
        """What each source adds to the hand on average, against the first of the dealers."""
        outcomes, chances = self._summed(tuple(judge(self.table, hand, d) for d in self._dealers))
        for outcome, chance in zip(outcomes, chances[:, 0], strict=True):
            for line in self._in_force.lines(self._showdown(hand, outcome, lead, money)):
                yield line.source, line.amount * float(chance)

    def against_natural(self, hand: Hand, lead: Card, money: int) -> int:
        return self.pays(hand, judge(self.table, hand, _finished(NATURAL)), lead, money)[0]

    def pays(self, hand: Hand, outcome: Outcome, lead: Card, money: int) -> tuple[int, int]:
        """What the hand wins by this outcome, with its payout lines and without."""
        show = self._showdown(hand, outcome, lead, money)
        paid, net, money = self._in_force.pay(show), show.net, show.money
        # The house cannot take more than there is, and split hands share what there is.
        self.unsure |= hand.from_split and paid < net and money < 2 * (hand.stake + net - paid)
        return max(paid, net - money), net

    def _showdown(self, hand: Hand, outcome: Outcome, lead: Card, money: int) -> Showdown:
        returned = amount_returned(self.table, hand, outcome)
        net, money = returned - hand.stake + hand.house_stake, money + returned
        return Showdown(self._bet, [hand], [outcome], self._run, net, money, 0, lead, self._size)

    def _summed(self, judged: tuple[Outcome, ...]) -> tuple[list[Outcome], Floats]:
        """The outcomes that these finishes come to, and the chance of each."""
        if (known := self._by_outcome.get(judged)) is None:
            outcomes = list(dict.fromkeys(judged))
            gives = [[float(end is outcome) for end in judged] for outcome in outcomes]
            known = self._by_outcome[judged] = outcomes, np.dot(gives, self._chances)
        return known


def _finished(end: int) -> Hand:
    dealer = Hand()
    dealer.total, dealer.natural = 21 if end == NATURAL else end, end == NATURAL
    return dealer
