"""Strategy charts, kept so that each is computed once. Losing one costs only time."""

import contextlib
import json
import math
from pathlib import Path

from game.coach.strategy import CHART_VERSION, Chart
from game.readers.versions import NewerFormatError
from game.rules.table import Table
from game.storage.disk import write_atomically
from game.storage.document import Format
from game.storage.plain import to_plain

# The shape of the file. `CHART_VERSION`, in its name, is that of the mathematics.
CHART_FORMAT = Format(Chart)


def chart_table(table: Table) -> Table:
    """The table less what its chart does not depend on."""
    return table.changed(name="", penetration=0.0, min_bet=1, max_bet=0, side_bets=False)


def digest_of(table: Table) -> str:
    import hashlib  # Not needed to reach the title.

    return hashlib.sha256(json.dumps(to_plain(table)).encode()).hexdigest()[:20]


def cached_chart(root: Path, table: Table) -> Chart:
    table = chart_table(table)
    path = root / "cache" / f"chart-{CHART_VERSION}-{digest_of(table)}.json"
    with contextlib.suppress(OSError, ValueError, OverflowError, NewerFormatError):
        chart = Chart.from_plain(CHART_FORMAT.upgraded(path.read_bytes()))
        if (
            math.isfinite(chart.house_edge)
            and chart.hard
            and chart.soft
            and chart.plays
            and chart.sections
        ):
            return chart
    from game import coach

    chart = coach.chart(table)
    with contextlib.suppress(OSError):
        write_atomically(path, CHART_FORMAT.encode(chart))
    return chart
