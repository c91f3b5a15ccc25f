"""Each table's indices and figures by count, kept so that they are worked out once."""

from pathlib import Path

from game.coach.counting.spreads import STUDY_VERSION, Progress, Study
from game.coach.counting.systems import System
from game.coach.strategy import CHART_VERSION
from game.rules.table import Table
from game.storage.charts import cached, cached_chart, chart_table
from game.storage.document import Format


def _check(study: Study) -> None:
    by_count = (study.advantages, study.squares, *(row for rows in study.added for row in rows))
    whole = len(study.added) == len(study.plays) and abs(sum(study.shares) - 1) < 0.001
    if not whole or any(len(row) != len(study.shares) for row in by_count):
        raise ValueError(study)
    if not all(at.share > 0 and at.square > 0 for at in study.by_count().values()):
        raise ValueError(study)


# The shape of the file. The versions in its name are those of the mathematics.
STUDY_FORMAT = Format(Study, check=_check)


def study_table(table: Table) -> Table:
    """The table less what its study does not depend on."""
    return chart_table(table).changed(penetration=table.penetration)


def cached_study(
    root: Path, table: Table, system: System, progress: Progress = lambda _: None
) -> Study:
    """For a table that has no `study_refusal`."""
    table = study_table(table)

    def work() -> Study:
        from game.coach.counting.study import study  # A cached study needs no NumPy.

        return study(table, system, cached_chart(root, table), progress)

    name = f"study-{CHART_VERSION}.{STUDY_VERSION}-{system}"
    return cached(root, name, table, STUDY_FORMAT, work)
