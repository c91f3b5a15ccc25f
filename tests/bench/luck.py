"""How much of a round's result was the luck of its cards.

A card's luck is what it made the hands worth, less the average of that over the very cards left in
the shoe. That averages exactly 0 however roughly hands are valued, so a result less its luck has
the same mean as before, and far less noise. The values here are those of an endless shoe.
"""

from collections import Counter
from functools import cache
from operator import mul
from typing import NamedTuple

from game.coach.cells import row_name
from game.coach.strategy import CODES
from game.rules import events as ev
from game.rules.moves import Action

VALUES = range(1, 11)


class Held(NamedTuple):
    """A hand, with aces as 1. `first` is its first card, and `size` stops at 3."""

    lowest: int = 0
    ace: bool = False
    size: int = 0
    first: int = 0
    own: int = 1
    stake: int = 1
    split: bool = False
    last_card: bool = False

    @property
    def total(self):
        return self.lowest + 10 if self.ace and self.lowest <= 11 else self.lowest

    @property
    def natural(self):
        return self.size == 2 and self.total == 21 and not self.split


@cache
def plus(hand, value):
    first = (hand.first or value) if hand.size < 2 else 0
    return Held(
        hand.lowest + value, hand.ace or value == 1, min(hand.size + 1, 3), first, *hand[4:]
    )


class Luck:
    """For one seat at a table without jokers."""

    def __init__(self, table, chart):
        self._table, self._chart = table, chart
        counts = Counter(card.value for card in table.cards)
        self._full = [counts[value] for value in VALUES]
        self._chances = [count / len(table.cards) for count in self._full]
        for name in ("_played", "_stood", "_hand_draws", "_dealer_draws"):
            setattr(self, name, cache(getattr(self, name)))
        self.shuffle()

    def shuffle(self):
        self._left = list(self._full)

    def of_round(self, events, game, unit):
        """In units. It must be told of every round since the shuffle."""
        hands, dealer, luck, left = [Held()], Held(), 0.0, self._left
        dealers, finished = iter(game.dealer.cards), False
        for event in events:
            match event:
                case ev.CardDealt(_, place, card):
                    worths = self._hand_draws(hands[place], dealer)
                    hands[place] = plus(hands[place], card.value)
                case ev.DealerDealt():
                    card = next(dealers)
                    each = [self._dealer_draws(hand, dealer, finished) for hand in hands]
                    worths = list(map(sum, zip(*each, strict=True))) if len(each) > 1 else each[0]
                    dealer = plus(dealer, card.value)
                case ev.Doubled(_, place, cost):
                    hands[place] = _doubled(hands[place], cost // unit)
                    continue
                case ev.Split(_, place, cost):
                    hands[place : place + 1] = self._parted(hands[place], cost // unit)
                    continue
                case ev.Surrendered() | ev.Rescued():
                    place = getattr(event, "hand", 0)
                    hands[place] = hands[place]._replace(own=0, stake=0)
                    continue
                case ev.Insured() | ev.EvenMoneyTaken():
                    # Half a unit at 2 to 1. To whoever insures, a hole card is still unseen.
                    tens, unseen = left[-1] + dealer.natural, sum(left) + (dealer.size == 2)
                    luck += 1.5 * (game.dealer.natural - tens / unseen)
                    continue
                case ev.DealerTurnBegan():
                    finished = True
                    continue
                case ev.Shuffled():
                    # The shoe ran out, and will be shuffled before the next round.
                    break
                case _:
                    continue
            luck += worths[card.value - 1] - sum(map(mul, left, worths)) / sum(left)
            left[card.value - 1] -= 1
        return luck

    def _hand_draws(self, hand, dealer):
        return [self._played(plus(hand, value), dealer) for value in VALUES]

    def _dealer_draws(self, hand, dealer, finished):
        worth = self._stood if finished else self._played
        return [worth(hand, plus(dealer, value)) for value in VALUES]

    def _mean(self, worths):
        return sum(map(mul, self._chances, worths))

    def _played(self, hand, dealer):
        table = self._table
        if not dealer.size:
            return self._mean(self._dealer_draws(hand, dealer, False))
        if hand.size < 2:
            return self._mean(self._hand_draws(hand, dealer))
        if hand.last_card or hand.total >= 21 or dealer.natural:
            return self._stood(hand, dealer)
        column, two = (dealer.first - 2) % 10, hand.size == 2
        pair = two and hand.lowest == 2 * hand.first and not hand.split
        if pair and self._chart.pairs[_PAIR_ROWS[hand.first]][column].startswith("P"):
            parted = self._parted(hand, int(not table.free_splits))
            return sum(self._played(one, dealer) for one in parted)
        section = "soft" if hand.total > hand.lowest else "hard"
        codes = self._chart.plays.get(row_name(("" if hand.own else "free_") + section, hand.total))
        code = codes[column] if codes else "H"
        move = CODES[code][0 if two else -1]
        if move == Action.DOUBLE:
            hand = _doubled(hand, int(code != "Df"))
        if move in (Action.HIT, Action.DOUBLE):
            return self._mean(self._hand_draws(hand, dealer))
        return -0.5 if move == Action.SURRENDER else self._stood(hand, dealer)

    def _parted(self, hand, cost):
        one_card = hand.first == 1 and not self._table.hit_split_aces
        return [
            plus(Held(own=own, split=True, last_card=one_card), hand.first)
            for own in (hand.own, cost)
        ]

    def _stood(self, hand, dealer):
        table, total = self._table, hand.total
        if total > 21:
            return -hand.own
        if table.dealer_draws(dealer.total, dealer.total > dealer.lowest):
            return self._mean(self._dealer_draws(hand, dealer, True))
        if hand.natural and (table.natural_beats_natural or not dealer.natural):
            return hand.stake * table.blackjack_pays[0] / table.blackjack_pays[1]
        if dealer.natural:
            return 0 if hand.natural else -hand.own
        if total == 21 and table.any_21_wins:
            return hand.stake
        if dealer.total == total or (dealer.total == 22 and table.dealer_22_pushes):
            return 0
        return hand.stake if dealer.total > 21 or total > dealer.total else -hand.own


_PAIR_ROWS = {1: "A"} | {value: str(value) for value in range(2, 11)}


def _doubled(hand, cost):
    return hand._replace(own=hand.own + cost, stake=2 * hand.stake, last_card=True)
