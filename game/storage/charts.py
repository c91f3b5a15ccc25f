"""Strategy charts, kept so that each is computed once. Losing one costs only time."""

import contextlib
import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.coach.answers import Pause
from game.coach.strategy import CHART_VERSION, Chart
from game.readers.versions import NewerFormatError
from game.rules.table import Table
from game.storage.disk import write_atomically
from game.storage.document import Format
from game.storage.plain import to_plain

T = TypeVar("T")


def _check(chart: Chart) -> None:
    parts = chart.hard, chart.soft, chart.plays, chart.sections
    if not (math.isfinite(chart.house_edge) and all(parts)):
        raise ValueError(chart)


# The shape of the file. `CHART_VERSION`, in its name, is that of the mathematics.
CHART_FORMAT = Format(Chart, check=_check, build=lambda _, plain: Chart.from_plain(plain))


def chart_table(table: Table) -> Table:
    """The table less what its chart does not depend on."""
    return table.changed(name="", penetration=0.0, min_bet=1, max_bet=0, side_bets=False)


def cached(root: Path, name: str, table: Table, stored_as: Format[T], work: Callable[[], T]) -> T:
    """What `work` gives for this table, from the cache unless it is missing or damaged there."""
    import hashlib  # Not needed to reach the title.

    digest = hashlib.sha256(json.dumps(to_plain(table)).encode()).hexdigest()[:20]
    path = root / "cache" / f"{name}-{digest}.json"
    with contextlib.suppress(OSError, ValueError, OverflowError, NewerFormatError):
        return stored_as.parse(path.read_bytes())
    found = work()
    with contextlib.suppress(OSError):
        write_atomically(path, stored_as.encode(found))
    return found


def cached_chart(root: Path, table: Table, pause: Pause = lambda: None) -> Chart:
    table = chart_table(table)

    def work() -> Chart:
        from game.coach.charting import chart_from  # A cached chart needs no NumPy.

        return chart_from(table, pause=pause)

    return cached(root, f"chart-{CHART_VERSION}", table, CHART_FORMAT, work)
