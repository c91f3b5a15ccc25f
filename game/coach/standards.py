"""The standards that a move can be graded by."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.coach.counting.systems import Count, System


class Standard(StrEnum):
    CHART = "chart"
    INDICES = "indices"  # the chart, but for the most valuable plays that the count changes
    EXACT = "exact"  # the best move for a player who remembers every card


@dataclass(frozen=True)
class Grading:
    """An index play is right at any count that misjudging the decks left by `leeway` gives."""

    standard: Standard = Standard.CHART
    system: System = System.HI_LO
    leeway: float = 0.0

    def counts(self, count: Count) -> list[int]:
        """The count that indices and bets go by, and then the others that are as right."""
        slack = round(self.leeway * count.deck)
        # However little is left, nobody takes it for less than half of what it is.
        unseen = max(count.unseen - slack, count.unseen // 2), count.unseen + slack
        low, high = sorted(replace(count, unseen=cards).value for cards in unseen)
        return [count.value, *(value for value in range(low, high + 1) if value != count.value)]
