"""Studies for the tests to share, as each takes seconds."""

from functools import cache

from game import coach
from game.coach.counting.study import study
from game.coach.counting.systems import System


@cache
def studied(table, system=System.HI_LO):
    return study(table, system, coach.chart(table))
