"""The standards that a move can be graded by."""

from enum import StrEnum

from game.coach.counting.systems import System
from game.rules.frozen import frozen


class Standard(StrEnum):
    CHART = "chart"
    INDICES = "indices"  # the chart, but for the plays that the count changes
    EXACT = "exact"  # the best move for a player who remembers every card


@frozen()
class Grading:
    """An index play is right at any count that misjudging the decks left by `leeway` gives."""

    standard: Standard = Standard.CHART
    system: System = System.HI_LO
    leeway: float = 0.0
