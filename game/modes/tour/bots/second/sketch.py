"""A quick model of one build: an endless deck like the player's, paid by kind of hand.

It is far quicker than the coach, and good enough to play, bet and shop by.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from game.modes.tour.bots.second.samples import (
    BANDS,
    MOST_CARDS,
    NATURAL,
    Ending,
    Floats,
    band,
    plain,
)
from game.rules.cards import Card, best_total
from game.rules.settings import Surrender, Ties
from game.rules.table import Table

# A hand's state is its lowest total, and whether it has a card that may count ten more.
_BUST = 22
_STATES = [(lowest, soft) for soft in (0, 1) for lowest in range(_BUST + 1)]
_TOTALS = np.array([min(_BUST, best_total(lowest, soft, 0)) for lowest, soft in _STATES])
_BANDS = np.array([band(total) for total in _TOTALS])
_BUSTED = _TOTALS == _BUST
_TWENTY_ONE = _TOTALS == 21
# For each state, the ending of a win that stands on two cards, on three, and so on.
_STOOD = np.array([plain(cards, 0) + _BANDS for cards in range(2, MOST_CARDS + 1)])[..., None]
_UP_CARDS = tuple((value,) for value in range(1, 11))
_HARD = {total: (total // 2, total - total // 2) for total in range(4, 21)}
_BOTH_CARDS = (*_HARD.values(), *((1, value) for value in range(1, 11)))
_UP_CHANCES = np.array([1] * 9 + [4]) / 13
_TIES = {Ties.PLAYER: (1, 0), Ties.PUSH: (0, 0), Ties.DEALER: (0, 1)}


def _state(lowest: int, soft: int) -> int:
    return soft * (_BUST + 1) + max(0, min(_BUST, lowest))


# A card's kind is its value, and whether it may count ten more.
_LEAST = -3
_KINDS = [(value, soft) for value in range(_LEAST, 11) for soft in (0, 1)]
_AFTER = [
    [_state(_BUST if lowest == _BUST else lowest + value, was | soft) for value, soft in _KINDS]
    for lowest, was in _STATES
]
_STEPS = np.ravel([[state * len(_STATES) + to for to in row] for state, row in enumerate(_AFTER)])


def state_of(cards: Sequence[Card]) -> int:
    lowest = soft = 0
    for card in cards:
        lowest += card.value
        soft |= card.stretches or card.is_joker
    return _state(lowest, soft)


def states_after(cards: Sequence[Card], draws: Sequence[Card]) -> list[int]:
    after = _AFTER[state_of(cards)]
    return [after[kind] for kind in _kinds(draws)]


def _kinds(cards: Sequence[Card]) -> list[int]:
    """Their places in `_KINDS`."""
    return [2 * (card.value - _LEAST) + (card.stretches or card.is_joker) for card in cards]


@lru_cache(maxsize=16)
def _draws(kinds: tuple[int, ...]) -> Floats:
    """The chance of going from each state to each other with one card."""
    shares = np.bincount(kinds, minlength=len(_KINDS)) / len(kinds)
    steps = np.bincount(_STEPS, np.tile(shares, len(_STATES)), len(_STATES) ** 2)
    return np.asarray(steps.reshape(len(_STATES), -1), float)


@lru_cache(maxsize=1024)
def _against(table: Table, shown: tuple[tuple[int, ...], ...]) -> tuple[Floats, Floats, Floats]:
    """For each state and each dealer shown, the chances to win and to lose; and of a natural."""
    values = [card.value for card in table.cards]
    chances = {value: values.count(value) / len(values) for value in set(values)}

    @lru_cache(maxsize=256)
    def ends(lowest: int, ace: bool, cards: int) -> Floats:
        total = best_total(lowest, ace, 0)
        if cards >= 2 and not table.dealer_draws(total, total > lowest):
            return np.asarray(
                np.eye(_BUST + 2)[_BUST + 1 if (total, cards) == (21, 2) else min(_BUST, total)]
            )
        drawn = (ends(lowest + v, ace or v == 1, min(3, cards + 1)) * p for v, p in chances.items())
        return np.asarray(sum(drawn))

    finishes = np.array([ends(sum(cards), 1 in cards, len(cards)) for cards in shown]).T
    natural = finishes[-1].copy()
    if table.peeks:
        finishes[-1] = 0
        finishes /= np.maximum(1e-9, 1 - natural)
    below, equal = finishes.cumsum(0) - finishes, finishes
    wins, loses = _TIES[table.ties]
    win = finishes[_BUST] + below + wins * equal
    lose = 1 - finishes[_BUST] - below - equal + loses * equal
    return win[_TOTALS], lose[_TOTALS], natural * table.peeks


class Sketch:
    """Values are in bets, by the cards held, the state and the dealer `shown`."""

    def __init__(
        self,
        table: Table,
        deck: Sequence[Card],
        pays: Floats,
        shown: tuple[tuple[int, ...], ...] = (),
    ) -> None:
        shown = shown or (((),) if table.variant.hides_both else _UP_CARDS)
        self.table, self.deck, self.pays, self.shown = table, deck, pays, shown
        self._ups = _UP_CHANCES if shown == _UP_CARDS else np.ones(1)
        self._draw = _draws(tuple(_kinds(deck)))
        win, lose, self._natural = _against(table, shown)
        self._win, self._lose = win, lose
        bust, loss = pays[Ending.BUST], pays[Ending.LOSS]
        self.doubled = win * pays[Ending.DOUBLED + _BANDS, None] + lose * (loss - 1)
        self.doubled[_BUSTED] = bust - 1
        totals = table.double_totals
        may_double = (totals.start <= _TOTALS) & (totals.stop > _TOTALS)
        self._double = double = np.where(may_double[:, None], self._draw @ self.doubled, -np.inf)
        self.standing: dict[int, Floats] = {}
        self.best: dict[int, Floats] = {}
        stands = win * pays[_STOOD] + lose * loss
        if 0 < table.charlie <= MOST_CARDS:
            stands[table.charlie - 2] = pays[Ending.CHARLIE]
        stands[:, _BUSTED] = bust
        for cards in range(MOST_CARDS, 1, -1):
            stand = stands[cards - 2]
            longer = self.best.get(cards + 1, stand)
            best = stand if cards == table.charlie else np.maximum(stand, self._draw @ longer)
            if cards == 2 or (table.double_any_cards and cards != table.charlie):
                best = np.maximum(best, double)
            if cards == 2 and table.surrender != Surrender.NONE:
                best = np.maximum(best, pays[Ending.SURRENDER])
            self.standing[cards], self.best[cards] = stand, best
        self.best[1] = self._draw @ self.best[2]

    def seeing(self, shown: tuple[int, ...]) -> tuple["Sketch", int]:
        """A sketch that has this dealer, and its column."""
        if shown in self.shown:
            return self, self.shown.index(shown)
        # Both cards are known, and so only their total and an ace among them matter.
        column = _BOTH_CARDS.index((1, sum(shown) - 1) if 1 in shown else _HARD[sum(shown)])
        return self._with_both_cards, column

    @cached_property
    def _with_both_cards(self) -> "Sketch":
        return Sketch(self.table, self.deck, self.pays, _BOTH_CARDS)

    @cached_property
    def openings(self) -> Floats:
        """The worth of a hand by the state of its first two cards."""
        opening = self.best[2].copy()
        opening[_TWENTY_ONE] = self.pays[NATURAL]
        peeked = opening * (1 - self._natural) + self._natural * self.pays[Ending.LOSS]
        return np.asarray(peeked @ self._ups)

    @cached_property
    def _leads(self) -> list[float]:
        """The worth of a hand by the kind of its first card."""
        return list((self._draw @ self.openings).take(_AFTER[0]).tolist())

    @cached_property
    def worth(self) -> float:
        """Of a hand not yet dealt."""
        return float(self._draw[0] @ self._draw @ self.openings)

    @cached_property
    def endings(self) -> Floats:
        """The chance of each kind of hand, a lost double counting as two losses."""
        chances = np.zeros(len(self.pays))
        held = (self._draw[0] @ self._draw)[:, None] * self._ups * (1 - self._natural)
        chances[NATURAL], chances[Ending.LOSS] = (
            held[_TWENTY_ONE].sum(),
            self._natural @ self._ups,
        )
        held[_TWENTY_ONE] = 0

        def settle(hands: Floats, first: int, stakes: int) -> None:
            won = (hands * self._win).sum(1) * ~_BUSTED
            chances[first : first + BANDS] += np.bincount(_BANDS, won, BANDS)
            chances[Ending.BUST] += (bust := hands[_BUSTED].sum())
            chances[Ending.LOSS] += (
                stakes * (hands * self._lose)[~_BUSTED].sum() + (stakes - 1) * bust
            )

        for cards in range(2, MOST_CARDS + 1):
            stands = (self.best[cards] <= self.standing[cards] + 1e-9) | (cards == MOST_CARDS)
            doubles = ~stands & (self.best[cards] == self._double)
            if cards == self.table.charlie:
                chances[Ending.CHARLIE], held = held[~_BUSTED].sum(), held * _BUSTED[:, None]
            settle(held * stands, plain(cards, 0), 1)
            settle(self._draw.T @ (held * doubles), Ending.DOUBLED, 2)
            held = self._draw.T @ (held * ~(stands | doubles))
        return chances

    def lead(self, card: Card) -> float:
        return self._leads[_kinds([card])[0]]
