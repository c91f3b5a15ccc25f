"""The duel: one player against the dealer, for wins and not for money."""

from game.modes.game import Game
from game.modes.setup import Setup
from game.modes.tally import Counts


class Duel(Game):
    stakes = False

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        # With no money there is nothing to double, split, surrender, insure or bet on the side.
        self.table = self.table.changed(
            double="none", max_hands=1, surrender="none", insurance=False, side_bets=False
        )
        self._open_round()

    def score(self, seat: int, counts: Counts) -> int:
        return counts.wins - counts.losses
