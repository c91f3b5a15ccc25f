"""The casino test: a shoe at a full table, with marks for the count, the bets and the plays."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.coach.counting.drills import deck_parts
from game.coach.counting.ramps import Ramp
from game.coach.counting.systems import System, count_in, count_of
from game.coach.standards import Grading, Standard
from game.modes.setup import Mode, Setup
from game.modes.start import entrants
from game.modes.tally import Mistake
from game.rules.table import MAX_AMOUNT, MAX_SEATS, Table
from game.rules.view import View

# A full table gets through a small shoe in a round or two, so the test goes on into the next.
FEWEST_ROUNDS = 8
# It also goes on until a player who sits rounds out has played a few, but not for ever.
FEWEST_PLAYED, MOST_ROUNDS = 3, 30
# The last to play, who sees the most cards.
SEAT = MAX_SEATS - 1
# Enough of the largest bet that money never decides a move.
_BETS_IN_HAND = 100


class Checked(NamedTuple):
    """A count that was given, or a bet in units. `at` is the count at the bet."""

    round: int
    given: int
    right: int
    at: int = 0

    @property
    def correct(self) -> bool:
        return self.given == self.right


class Part(NamedTuple):
    right: int
    asked: int

    @property
    def share(self) -> float:
        return self.right / self.asked if self.asked else 1.0


@dataclass
class Exam:
    """`unit` is in yen. A bet of 0 units sits the round out."""

    table: Table
    system: System
    ramp: Ramp
    unit: int
    counts: list[Checked] = field(default_factory=list)
    bets: list[Checked] = field(default_factory=list)
    misplays: list[Mistake] = field(default_factory=list)
    decisions: int = 0

    @property
    def grading(self) -> Grading:
        return Grading(Standard.INDICES, self.system, leeway=1 / deck_parts(self.table))

    @property
    def least_units(self) -> int:
        return min(1, *self.ramp.bets)

    @property
    def most_units(self) -> int:
        allowed = self.table.bet_range(MAX_AMOUNT)[-1] // self.unit
        return max(1, min(allowed, max(self.ramp.bets)))

    @property
    def parts(self) -> dict[str, Part]:
        counts, bets = (
            Part(sum(check.correct for check in checks), len(checks))
            for checks in (self.counts, self.bets)
        )
        plays = Part(self.decisions - len(self.misplays), self.decisions)
        return {"counts": counts, "bets": bets, "plays": plays}

    @property
    def mark(self) -> float:
        """That of the weakest part, as any one of them can give the whole advantage away."""
        return min(part.share for part in self.parts.values())

    def setup(self, name: str, seed: int) -> Setup:
        money = min(MAX_AMOUNT, self.unit * self.most_units * _BETS_IN_HAND)
        player, *others = entrants(Mode.ENDLESS, (name,), SEAT, money)
        return Setup(Mode.ENDLESS, self.table, (*others, player), seed)

    def owes_count(self, view: View) -> bool:
        return view.settled and len(self.counts) < view.rounds_dealt

    def has_dealt_enough(self, view: View) -> bool:
        played = sum(bet.given > 0 for bet in self.bets)
        rounds = FEWEST_ROUNDS if played >= FEWEST_PLAYED else MOST_ROUNDS
        return view.settled and view.shuffle_due and view.rounds_dealt >= rounds

    def give_count(self, view: View, running: int) -> None:
        right = count_of(self.table, self.system, view.seen).running
        self.counts.append(Checked(view.rounds_dealt, running, right))

    def give_bet(self, view: View, units: int) -> None:
        """Any bet is right that a fair look at the discard tray would lead to."""
        count = count_in(self.table, self.system, view)
        fair = [self.units_at(value) for value in self.grading.counts(count)]
        right = units if units in fair else fair[0]
        self.bets.append(Checked(view.rounds_dealt + 1, units, right, count.value))

    def units_at(self, count: int) -> int:
        return min(self.most_units, self.ramp.bet(count))
