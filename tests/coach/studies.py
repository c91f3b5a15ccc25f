"""Studies for the tests to share, as each takes seconds."""

from functools import cache

from game import coach
from game.coach.counting.study import study
from game.coach.counting.systems import System
from game.storage.studies import study_table


def studied(table, system=System.HI_LO):
    return _studied(study_table(table), system)


@cache
def _studied(table, system):
    return study(table, system, coach.chart(table))
