"""What each kind of hand pays, measured on a few such hands dealt from the player's deck."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.modes.tour.content import Mark, Place
from game.modes.tour.in_force import InForce
from game.modes.tour.payouts import Count, Multiplies, Payout, Pays, TakesCut
from game.modes.tour.run import Run
from game.modes.tour.showdown import BetSize, Showdown
from game.rules.cards import Card
from game.rules.events import Outcome
from game.rules.seats import Hand

Floats = NDArray[np.float64]
MOST_CARDS = 5
BANDS = 3  # of totals: to 16, to 20, and 21
_BET = 1000
_EACH = 4  # samples of each kind of hand, one in each of these circumstances:
_STREAKS, _ROUNDS_LEFT = (0, 0, 1, 3), (14, 12, 10, 7)
_SIZES = (BetSize.MEDIUM, BetSize.LARGE, BetSize.LARGE, BetSize.MEDIUM)
_MEAN = np.ones(_EACH) / _EACH
_SHUFFLES = 3
# The share of hands in which a marked card is in its place, for each card that the hand holds.
_PLACED = {Place.AS_LEAD: 0.6, Place.IN_SLEEVE: 0.5, Place.FROM_SLEEVE: 0.25, Place.IN_HAND: 1}


class Ending:
    """The kinds of hand. Before these come the plain wins, by their cards and band of totals."""

    DOUBLED = (MOST_CARDS - 1) * BANDS  # and the two bands after it
    CHARLIE = DOUBLED + BANDS
    SPLIT = CHARLIE + 1
    BUST = SPLIT + 1
    LOSS = BUST + 1
    SURRENDER = LOSS + 1


def band(total: int) -> int:
    return (total > 16) + (total > 20)


def plain(cards: int, of_band: int) -> int:
    return (cards - 2) * BANDS + of_band


NATURAL = plain(2, 2)
_LOST = {
    Ending.BUST: Outcome.BUST,
    Ending.LOSS: Outcome.LOWER,
    Ending.SURRENDER: Outcome.SURRENDERED,
}
_LIKE = {Ending.CHARLIE: plain(5, 1), Ending.SPLIT: plain(2, 1), Ending.BUST: plain(3, 1)}


class Samples:
    def __init__(self, run: Run, marks: Mapping[str, Mark], whim: Random) -> None:
        self._marks, cards = marks, run.deck.in_play
        hands = _hands_by_kind(cards, whim)
        runs = [
            run.changed(streak=streak, lost_last=not streak, rounds_left=left)
            for streak, left in zip(_STREAKS, _ROUNDS_LEFT, strict=True)
        ]
        self.shows = [
            _showdown(kind, hands, turn, runs[turn], whim.choice(cards))
            for kind in range(Ending.SURRENDER + 1)
            for turn in range(_EACH)
        ]
        self._nets = np.array([show.net / _BET for show in self.shows])
        self._sizes = np.array([len(show.hands[0].cards) for show in self.shows])
        self._won = self._nets > 0
        self._by_marks: dict[object, tuple[Floats, Floats]] = {}
        self._counted: dict[object, Floats] = {}

    def pays(self, in_force: InForce, deck: Sequence[Card]) -> Floats:
        """What each kind of hand pays, in bets."""
        payouts = (payout for _, payout in in_force.steps)
        return self.paid_by(payouts, marks_of(deck), len(deck), in_force.mark_repeats)

    def paid_by(
        self, payouts: Iterable[Payout], marks: tuple[str, ...], cards: int, repeats: int
    ) -> Floats:
        """The same, in a deck of so many `cards`, of which the `marks` count by their share."""
        if (key := (marks, cards, repeats)) not in self._by_marks:
            self._by_marks[key] = self._marked(*key)
        start, factor = self._by_marks[key]
        total = start.copy()
        for payout in payouts:
            if isinstance(payout, Multiplies):
                total += total * self._of(payout)
            elif isinstance(payout, TakesCut):
                total -= (total - self._nets) * payout.percent / 100
            else:
                total += self._of(payout)
        return np.asarray((total * factor).reshape(-1, _EACH).dot(_MEAN))

    def usual_sum(self, in_force: InForce) -> float:
        """What a win comes to with the payouts that add, in bets."""
        adding = (self._of(payout) for _, payout in in_force.steps if type(payout) is Pays)
        return float(sum(adding, self._nets)[self._won].mean())

    def counted(self, count: Count) -> Floats:
        if count not in self._counted:
            self._counted[count] = np.fromiter(map(count, self.shows), float, len(self.shows))
        return self._counted[count]

    def by_kind(self, count: Count) -> Floats:
        return np.asarray(self.counted(count).reshape(-1, _EACH) @ _MEAN)

    def _of(self, payout: Payout) -> Floats:
        """What the payout adds to each sample, or by what share it raises it."""
        if (known := self._counted.get(payout)) is not None:
            return known
        if type(payout) is Pays:
            each = self.counted(payout.each) * (payout.percent / 100)
        elif type(payout) is Multiplies:
            each = self.counted(payout.each) * self._won * (payout.percent / 100)
        elif isinstance(payout, Multiplies):
            each = np.array([payout.rise(show) / 100 for show in self.shows])
        else:
            each = np.array([payout.amount(show) / _BET for show in self.shows])
        return self._counted.setdefault(payout, each)

    def _marked(self, marks: tuple[str, ...], cards: int, repeats: int) -> tuple[Floats, Floats]:
        """What each sample comes to before the charms, and the factor after them."""
        total, factor = self._nets.copy(), np.ones(len(self.shows))
        for name in dict.fromkeys(marks):
            mark = self._marks[name]
            share = marks.count(name) * _PLACED[mark.place] * repeats / cards
            for payout in mark.has(Payout):
                sums = factor if isinstance(payout, Multiplies) else total
                sums += self._of(payout) * self._sizes * share
        return total, factor


def marks_of(deck: Iterable[Card]) -> tuple[str, ...]:
    return tuple(sorted([card.mark for card in deck if card.mark]))


def _hands_by_kind(cards: Sequence[Card], whim: Random) -> list[list[list[Card]]]:
    """A kind that chance does not deal is made of the lowest cards."""
    found: list[list[list[Card]]] = [[] for _ in range(Ending.DOUBLED)]
    low = sorted(cards, key=lambda card: card.value)
    # Hands of many cards are rare, so every other shuffle is of the low cards alone.
    piles = (
        whim.sample(pile, len(pile)) for pile in [cards, low[: max(10, len(low) // 2)]] * _SHUFFLES
    )
    starts = ((n, pile[at:]) for n, pile in enumerate(piles) for at in range(0, len(pile) - 4, 3))
    for attempt, start in starts:
        hand = Hand()
        for card in start[:MOST_CARDS]:
            hand.add(card)
            if hand.total > 21:
                break
            if len(hand.cards) > 1 and (len(hand.cards) > 2 or not attempt % 2):
                found[plain(len(hand.cards), band(hand.total))].append(hand.cards[:])
    for kind, hands in enumerate(found):
        size = kind // BANDS + 2
        hands += found[kind - 1][:1] if not hands and kind % BANDS else [low[:size]] * (not hands)
    return found


def _showdown(
    kind: int, dealt: list[list[list[Card]]], turn: int, run: Run, spare: Card
) -> Showdown:
    doubled = Ending.DOUBLED <= kind < Ending.CHARLIE
    like = plain(3, kind - Ending.DOUBLED) if doubled else kind
    like = like if like < Ending.DOUBLED else _LIKE.get(kind, plain(2, 0))
    hand = Hand(_BET * (1 + doubled), kind == Ending.SPLIT)
    hand.cards = dealt[like][turn % len(dealt[like])]
    hand.total, hand.natural, hand.doubled = (14, 19, 21)[like % BANDS], kind == NATURAL, doubled
    hand.kept = spare if turn % 2 else None
    hand.pocketed, hand.tricked = spare if turn == 3 else None, turn == 1
    hand.sleeved = 2 if turn == 2 and len(hand.cards) > 2 and not doubled else None
    if kind >= Ending.BUST:
        outcome, net = _LOST[kind], -_BET // (1 + (kind == Ending.SURRENDER))
    elif kind in (NATURAL, Ending.CHARLIE):
        outcome, net = (Outcome.NATURAL, _BET * 3 // 2) if hand.natural else (Outcome.CHARLIE, _BET)
    else:
        outcome, net = (
            Outcome.DEALER_BUST if turn < 2 or hand.total < 17 else Outcome.HIGHER,
            hand.stake,
        )
    return Showdown(_BET, [hand], [outcome], run, net, lead=hand.cards[0], size=_SIZES[turn])
