"""What a hand has at risk. Amounts are in opening bets."""

from dataclasses import dataclass

from game.rules.settings import NaturalTakes
from game.rules.table import Table


@dataclass(frozen=True)
class Stake:
    """`bet` is the opening bet in yen, for rounding. `house` is the share that the house put up.

    Where a dealer's natural takes just one opening bet from a seat, `forfeit` is how much of that
    falls on this hand.
    """

    bet: int
    house: float = 0
    forfeit: float = 1

    @property
    def own(self) -> float:
        return 1 - self.house

    def rescued(self, own: float) -> float:
        """The value of giving up a doubled hand, with so much of the seat's own on it."""
        return (round(own * self.bet) // 2) / self.bet - own

    def spared(self, table: Table, own: float, *, bust: bool) -> float:
        """How much of `own` comes back when the dealer turns out to have a natural."""
        takes = table.natural_takes
        if takes == NaturalTakes.ALL or (bust and takes == NaturalTakes.BUSTED_PLUS_ONE):
            return 0
        return own - self.forfeit
