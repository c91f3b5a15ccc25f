"""The average shoe at a count.

A shoe's lean is how far its tags have moved from a full shoe's, for each deck. With ordinary
decks and a balanced system, it is the true count before rounding.
"""

from typing import cast

import numpy as np

from game.coach.counting.systems import System, deck_size
from game.coach.kinds import SAMPLES, Floats, Ints, full_shoe
from game.rules.table import Table


class Leaning:
    """How the unseen cards of one table change with one system's count."""

    def __init__(self, table: Table, system: System) -> None:
        self.table, self.system = table, system
        self.tags = np.array([system.tag(card) for card in SAMPLES], np.intp)
        self.size, self.deck = len(table.cards), deck_size(table)
        self._shares = full_shoe(table) / self.size
        self._mean = float(self._shares @ self.tags)
        self.deviation = float(self._shares @ (self.tags - self._mean) ** 2) ** 0.5

    def lean(self, running: Floats | Ints | float, unseen: Ints | float) -> Floats:
        return np.asarray(self.deck * (self._mean - (self.system.pivot - running) / unseen))

    def lean_at(self, count: float) -> float:
        """Of a true count; for KO, of a running count half way through the shoe."""
        return float(self.lean(count, self.deck if self.system.balanced else self.size / 2))

    def after(self, leans: Floats, tags: Ints, unseen: int) -> Floats:
        """The lean once a card of each tag has been drawn from so many."""
        return (leans * unseen + self.deck * (tags - self._mean)) / (unseen - 1)

    def count(self, running: Ints, unseen: Ints) -> Ints:
        """`Count.value`, for many at once."""
        return running * self.deck // np.maximum(unseen, 1) if self.system.balanced else running

    def shares(self, leans: Floats) -> Floats:
        """Each kind's share of the unseen cards, along a last axis."""
        return self._tilted(self._shares, leans)

    def shoe(self, lean: float) -> Ints:
        """A shoe of full size."""
        return self.leant(full_shoe(self.table), lean) if lean else full_shoe(self.table)

    def leant(self, shoe: Ints, lean: float) -> Ints:
        """As many cards, with this lean. The counts are fractions, which the engine can take."""
        return cast(Ints, self._tilted(shoe / shoe.sum(), np.array(lean)) * shoe.sum())

    def _tilted(self, shares: Floats, leans: Floats) -> Floats:
        """Each kind grows or shrinks in step with its tag, as it does on average."""
        mean = shares @ self.tags
        slopes = (self.tags - mean) / (shares @ (self.tags - mean) ** 2)
        shifts = self._mean - leans[..., None] / self.deck - mean
        tilted = np.maximum(shares * (1 + shifts * slopes), 0)
        return cast(Floats, tilted / tilted.sum(axis=-1, keepdims=True))
