"""How much to bet at each count."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from game.coach.counting.systems import System, count_like
from game.rules.table import Table

MOST_UNITS = 1000
USUAL_TOP = 12
# More index plays than any table has.
ALL_PLAYS = 999
# Past any count that a bet could usefully wait for, KO's start with eight decks of 48 included.
FARTHEST_COUNT = 99
# By Hi-Lo true count.
_USUAL_STEPS = ((2, 2), (3, 4), (4, 6), (5, 8))


@dataclass(frozen=True)
class Ramp:
    """`first` units, and from each step's count on, that step's. A bet of 0 sits the round out."""

    first: int = 1
    steps: tuple[tuple[int, int], ...] = ()

    def __str__(self) -> str:
        return ",".join([str(self.first), *(f"{count}:{units}" for count, units in self.steps)])

    @property
    def bets(self) -> tuple[int, ...]:
        return self.first, *(units for _, units in self.steps)

    def bet(self, count: int) -> int:
        return self.bets[sum(count >= start for start, _ in self.steps)]

    @staticmethod
    def through(bets: dict[int, int]) -> "Ramp":
        """The ramp with these bets by count. The lowest count's holds below it too."""
        counts = sorted(bets)
        steps = pairwise(counts)
        changes = tuple((count, bets[count]) for last, count in steps if bets[count] != bets[last])
        return Ramp(bets[counts[0]], changes)


def usual_ramp(table: Table, system: System) -> Ramp:
    """From one unit to eight, as the books have it."""
    steps = {round(count_like(table, system, count)): units for count, units in _USUAL_STEPS}
    return Ramp(1, tuple(steps.items()))


@dataclass(frozen=True)
class Betting:
    """What the player chose on the spread screen. `ramps` is by system, and money is in yen.

    `indices` is how many of the best index plays its figures count on.
    """

    ramps: dict[str, Ramp] = field(default_factory=dict)
    unit: int = 100
    bankroll: int = 100_000
    indices: int = 0

    def has_ramp(self, system: System) -> bool:
        return system in self.ramps

    def ramp(self, table: Table, system: System) -> Ramp:
        return self.ramps.get(system) or usual_ramp(table, system)

    def with_ramp(self, system: System, ramp: Ramp) -> "Betting":
        return replace(self, ramps=self.ramps | {system.value: ramp})

    def unit_at(self, table: Table) -> int:
        return min(max(self.unit, table.min_bet), table.max_bet or max(self.unit, table.min_bet))
