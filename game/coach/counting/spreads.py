"""What a ramp of bets wins and risks, from a table's figures by count. It needs no NumPy."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from math import exp, sqrt
from typing import NamedTuple

from game.coach.counting.plays import IndexPlay
from game.coach.counting.ramps import Ramp

# Raise this whenever `study` may answer differently, so that cached studies are dropped.
STUDY_VERSION = 2
# A rarer count has no say in the best ramp.
_TELLING_SHARE = 1e-4

# It is told the share of the work that is done.
Progress = Callable[[float], None]


class AtCount(NamedTuple):
    """A count's share of rounds, and the mean win of one unit there and its mean square."""

    share: float
    advantage: float
    square: float


@dataclass(frozen=True)
class Study:
    """All that indices and spreads need of one table and system.

    The figures are by count from `lowest` up, and the counts at each end take in those beyond.
    For each of `plays`, `added` has what it adds to the advantages and to the squares.
    """

    lowest: int
    shares: tuple[float, ...]
    advantages: tuple[float, ...]
    squares: tuple[float, ...]
    plays: tuple[IndexPlay, ...]
    added: tuple[tuple[tuple[float, ...], tuple[float, ...]], ...]

    def by_count(self, plays: int = 0) -> dict[int, AtCount]:
        """For someone who adds so many of the best plays to the chart."""
        known = self.added[:plays]
        advantages = map(sum, zip(self.advantages, *(wins for wins, _ in known), strict=True))
        squares = map(sum, zip(self.squares, *(squares for _, squares in known), strict=True))
        figures = enumerate(map(AtCount, self.shares, advantages, squares), self.lowest)
        return {count: at for count, at in figures if at.share}


@dataclass(frozen=True)
class Spread:
    """The figures of one round, in units. A round that is sat out is still a round."""

    win: float
    variance: float
    average_bet: float
    played: float

    @staticmethod
    def of(by_count: dict[int, AtCount], ramp: Ramp) -> "Spread":
        bets = [(ramp.bet(count), at) for count, at in by_count.items()]
        win = sum(at.share * bet * at.advantage for bet, at in bets)
        return Spread(
            win,
            sum(at.share * bet**2 * at.square for bet, at in bets) - win**2,
            sum(at.share * bet for bet, at in bets),
            sum(at.share for bet, at in bets if bet),
        )

    @property
    def win_per_100(self) -> float:
        return 100 * self.win

    @property
    def sd_per_100(self) -> float:
        return sqrt(100 * self.variance)

    @property
    def n0(self) -> float | None:
        """The rounds after which the average result is one standard deviation from nothing."""
        return self.variance / self.win**2 if self.win else None

    @property
    def score(self) -> float:
        return 1e6 / self.n0 if self.n0 else 0.0

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing so many units, for someone who never changes the unit."""
        return exp(-2 * self.win * bankroll / self.variance) if self.win > 0 else 1.0

    def result_after(self, rounds: float, deviations: float) -> float:
        """The total win that lies so many standard deviations above the average."""
        return self.win * rounds + deviations * sqrt(self.variance * rounds)


def best_ramp(by_count: dict[int, AtCount], top: int, bankroll: float) -> Ramp:
    """The ramp from 1 to `top` units under which a bankroll of so many units grows fastest.

    That is Kelly's bet at each count, kept within those limits and never falling as counts rise.
    """
    kelly = {
        count: min(max(round(bankroll * at.advantage / at.square), 1), top)
        for count, at in by_count.items()
        if at.share >= _TELLING_SHARE
    }
    peak = max(kelly, key=lambda count: (kelly[count], count))
    downwards = [count for count in reversed(kelly) if count <= peak]
    bets = accumulate((kelly[count] for count in downwards), min)
    return Ramp.through(dict(zip(downwards, bets, strict=True)))
