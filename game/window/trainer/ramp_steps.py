"""A ramp as the spread screen holds it: a bet for each of a few rows of counts."""

from bisect import bisect_right

from game.coach.counting.ramps import Ramp
from game.coach.counting.spreads import AtCount
from game.coach.counting.systems import System, count_like
from game.locales.figures import signed_number
from game.rules.table import Table

# The Hi-Lo true counts of the rows. Another system has the counts that say as much.
_ROWS = range(-2, 8)


class Steps:
    """`counts` has each row's lowest count. The first row takes in all lower ones too."""

    def __init__(self, table: Table, system: System, ramp: Ramp) -> None:
        counts = sorted({round(count_like(table, system, count)) for count in _ROWS})
        if lacking := len(_ROWS) - len(counts):
            counts = [counts[0] - lacking // 2 + row for row in range(len(_ROWS))]
        self.counts = counts
        self.bets: list[int] = []
        self.take(ramp)

    @property
    def ramp(self) -> Ramp:
        return Ramp.through(dict(zip(self.counts, self.bets, strict=True)))

    def take(self, ramp: Ramp) -> None:
        self.bets = [ramp.bet(count) for count in self.counts]

    def move(self, row: int, units: int) -> None:
        """The other rows give way, so that a higher count never has a smaller bet."""
        # The last row always plays, or no round would be.
        units = max(units, row == len(self.bets) - 1, 0)
        lower, higher = self.bets[:row], self.bets[row + 1 :]
        self.bets = [*(min(b, units) for b in lower), int(units), *(max(b, units) for b in higher)]

    def name(self, row: int) -> str:
        if row == len(self.counts) - 1:
            return f"≥ {signed_number(self.counts[row])}"
        low, high = signed_number(self.counts[row]), signed_number(self.counts[row + 1] - 1)
        return f"≤ {high}" if not row else low if low == high else f"{low}…{high}"

    def merged(self, by_count: dict[int, AtCount]) -> dict[int, AtCount]:
        """The figures of each row that ever comes, by its count."""
        rows: dict[int, list[AtCount]] = {}
        for count, at in by_count.items():
            row = max(bisect_right(self.counts, count) - 1, 0)
            rows.setdefault(self.counts[row], []).append(at)
        return {count: _mean(figures) for count, figures in rows.items()}


def _mean(figures: list[AtCount]) -> AtCount:
    share = sum(at.share for at in figures)
    advantage = sum(at.share * at.advantage for at in figures) / share
    return AtCount(share, advantage, sum(at.share * at.square for at in figures) / share)
