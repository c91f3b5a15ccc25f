"""The dealer's side of a hand, for many shoes at once: a row of counts by kind is a shoe.

The hole card is one of the unseen cards. After a peek every chance here is conditional on the
dealer having no natural, those of the player's own draws included.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from game.coach.endings import TOTALS, DrawRule, draw_rule, endings_from, takes_card
from game.coach.kinds import (
    ACE,
    JOKER,
    KINDS,
    NATURALS,
    ONE,
    TEN,
    VALUES,
    Flags,
    Floats,
    Holding,
    Ints,
    without,
)
from game.rules.settings import NaturalTakes, Ties
from game.rules.table import Table

_BUST = TOTALS
_TOTALS = np.arange(TOTALS)
# For each of the player's totals, the dealer's that beat it.
_HIGHER = np.triu(np.ones((TOTALS, TOTALS)), 1) * (_TOTALS <= 21)
_COMPLETES = [bool(row.any()) for row in NATURALS]
# A product with this sums short rows several times as fast as `sum` does.
_EACH = np.ones(KINDS)


@dataclass(frozen=True)
class Opponent:
    """`reserve` counts the cards that play goes on with if the shoe runs out.

    One serves one question on one thread: it keeps what it has worked out.
    """

    table: Table
    shown: tuple[int, ...]
    peeked: bool
    reserve: Ints
    _played_out: dict[tuple[Holding, bytes], Floats] = field(default_factory=dict, init=False)
    _finishes: dict[bytes, Floats] = field(default_factory=dict, init=False)

    @property
    def hidden(self) -> int:
        return max(0, len(self.table.dealer_hidden) - len(self.shown))

    @property
    def highest(self) -> int:
        """The highest total that is not simply a bust."""
        return 22 if self.table.dealer_22_pushes else 21

    @property
    def may_spare(self) -> bool:
        """Whether a natural can still turn up that takes less than all the stakes."""
        if self.peeked or self.table.natural_takes == NaturalTakes.ALL:
            return False
        return bool(self.rest_of_natural.sum() + len(self.shown) == 2)

    @property
    def rest_of_natural(self) -> Ints:
        """The cards of a natural that are not on show."""
        return without(ONE[ACE] + ONE[TEN], ONE[list(self.shown)].sum(axis=0))

    @property
    def most_pips(self) -> int:
        """The most that the dealer can draw, aces and jokers as 1, and still want a card."""
        return max(17, self.table.variant.dealer_stands_on) - 1 - self._holding.lowest

    @cached_property
    def _holding(self) -> Holding:
        return Holding().plus(*self.shown)

    @cached_property
    def _rule(self) -> DrawRule:
        return draw_rule(self.table)

    def natural_before_peek(self, shoes: Ints) -> Floats:
        if len(self.shown) > 1:
            return np.full(len(shoes), float(self._holding.natural))
        if self.shown and not _COMPLETES[self.shown[0]]:
            return np.zeros(len(shoes))
        shoes = self._refilled(shoes)
        size = shoes @ _EACH
        if self.shown:
            chance: Floats = shoes @ NATURALS[self.shown[0]] / size
        else:
            ways = np.einsum("si,ij,sj->s", shoes, NATURALS, shoes)
            chance = ways / np.maximum(size * (size - 1), 1)
        return chance

    def natural(self, shoes: Ints) -> Floats:
        return np.zeros(len(shoes)) if self.peeked else self.natural_before_peek(shoes)

    def may_run_dry(self, shoes: Ints) -> Flags:
        thin: Flags = shoes @ VALUES <= self.most_pips
        return thin

    def next_card(self, shoes: Ints) -> Floats:
        """The chance of each kind being the player's next card."""
        cards = shoes.astype(float)
        spent = cards @ _EACH <= self.hidden
        if self.peeked:
            holes = cards * (1 - NATURALS[self.shown[0]])
            cards -= holes / np.maximum(holes @ _EACH, 1)[:, None]
        cards[spent] = self.reserve
        cards /= (cards @ _EACH)[:, None]
        return cards

    def showdown(self, shoes: Ints, totals: Ints) -> tuple[Floats, Floats]:
        """The chances that a hand standing on each total wins, and loses."""
        # The first shoe is that of the hand as it lies, whose finishes will be asked for next.
        ends, natural = self._ends(shoes, np.concatenate(((0,), totals[1:])))
        self._finishes[shoes[0].tobytes()] = np.concatenate((ends[0], natural[:1]))
        return self._judged(ends, natural, totals)

    def finishes(self, shoe: Ints, coming: int | None = None) -> Floats:
        """The chance of ending on each total up to `highest`, and last that of a natural.

        `coming` is a card outside `shoe`, known to be the next that the dealer draws.
        """
        if coming is not None:
            return self._finishes_with(shoe, coming)
        if shoe.tobytes() not in self._finishes:
            self.showdown(shoe[None], _TOTALS[:1])
        return self._finishes[shoe.tobytes()]

    def showdown_with(self, finishes: Floats, total: int) -> tuple[float, float]:
        """`showdown` for one hand, against what `finishes` gave."""
        win, loss = self._judged(finishes[None, :-1], finishes[-1:], np.array([total]))
        return float(win[0]), float(loss[0])

    def _judged(self, ends: Floats, natural: Floats, totals: Ints) -> tuple[Floats, Floats]:
        beaten = natural + np.einsum("st,st->s", ends, _HIGHER.take(totals, 0))
        level, ties = ends[np.arange(len(ends)), totals], self.table.ties
        loss = beaten + level if ties == Ties.DEALER else beaten
        return 1 - ends[:, 22] - (beaten if ties == Ties.PLAYER else beaten + level), loss

    def _finishes_with(self, shoe: Ints, coming: int) -> Floats:
        if not self.hidden:
            draws = takes_card(self._rule, self._holding)
            if draws and self._holding.plus(coming).lowest > self.highest:
                return np.zeros(_BUST + 1)
            return self._showing(coming).finishes(shoe) if draws else self.finishes(shoe)
        holes = self._refilled(shoe[None])[0].astype(float)
        if self.peeked:
            holes *= 1 - NATURALS[self.shown[0]]
        chances = np.zeros(_BUST + 1)
        for hole in np.flatnonzero(holes).tolist():
            turned = self._showing(hole).finishes(without(shoe, ONE[hole]), coming)
            chances += turned * holes[hole] / holes.sum()
        return chances

    def _showing(self, kind: int) -> "Opponent":
        return replace(self, shown=tuple(sorted((*self.shown, kind))), peeked=False)

    def _refilled(self, shoes: Ints) -> Ints:
        sizes = shoes @ VALUES
        return shoes if sizes.all() else np.where(sizes[:, None], shoes, self.reserve)

    def _ends(self, shoes: Ints, totals: Ints) -> tuple[Floats, Floats]:
        """The chances of each total and of a natural. Those below `totals` may be left at zero."""
        shoes = self._refilled(shoes)
        natural, thin = self.natural_before_peek(shoes), self.may_run_dry(shoes)
        # The endings take a bust to be all the rest, which is false if the cards may run out.
        if thin.any():
            ends = np.zeros((len(shoes), _BUST))
            if not thin.all():
                ends[~thin] = self._listed(shoes[~thin], totals[~thin])
            for row in np.flatnonzero(thin):
                played = self._play_out(self._holding, shoes[row])
                ends[row] = played[:_BUST] / max(played.sum(), 1e-12) * (1 - natural[row])
        else:
            ends = self._listed(shoes, totals)
        if self.peeked:
            return ends / np.maximum(1 - natural, 1e-12)[:, None], np.zeros(len(shoes))
        return ends, natural

    def _listed(self, shoes: Ints, totals: Ints) -> Floats:
        jokers = bool(shoes[:, JOKER].any())
        return endings_from(self._rule, self._holding, jokers, self.highest).chances(shoes, totals)

    def _play_out(self, holding: Holding, shoe: Ints) -> Floats:
        """The chance of each total, then of a bust, card by card. Naturals are left out."""
        key = holding._replace(size=min(holding.size, 3), aces=min(holding.aces, 2)), shoe.tobytes()
        if key in self._played_out:
            return self._played_out[key]
        ends = np.zeros(_BUST + 1)
        if takes_card(self._rule, holding):
            cards = (shoe if shoe.any() else self.reserve).tolist()
            for kind, count in enumerate(cards):
                if count:
                    after = self._play_out(holding.plus(kind), without(shoe, ONE[kind]))
                    ends += after * (count / sum(cards))
        elif not holding.natural:
            ends[holding.total if holding.total <= self.highest else _BUST] = 1
        self._played_out[key] = ends
        return ends
