"""A table's strategy chart and house edge."""

from functools import lru_cache

from game.coach.cells import COLUMNS, JOKER_COLUMN, row_name
from game.coach.column import Column, ColumnSolver, RowMap
from game.coach.kinds import ACE, JOKER
from game.coach.strategy import Chart
from game.rules.checks import expect
from game.rules.table import Table

_UP_KINDS = (*range(ACE + 1, JOKER), ACE, JOKER)
_HARD_ROWS = range(5, 21)
_SOFT_ROWS = range(13, 21)


@lru_cache(maxsize=16)
def chart(table: Table) -> Chart:
    """The best play by total from a full shoe, and the house edge against exactly that play."""
    expect(table, Table)
    row_map = RowMap(table)
    shares = row_map.shoe / row_map.shoe.sum()
    if table.variant.hides_both:
        columns = [ColumnSolver(row_map, ()).column()] * len(_UP_KINDS)
    else:
        columns = [ColumnSolver(row_map, (kind,)).column() for kind in _UP_KINDS[:JOKER_COLUMN]]
        # A joker can be stacked at a table that has none. It is then met as an ace is.
        columns.append(ColumnSolver(row_map, (JOKER,)).column() if shares[JOKER] else columns[-1])
    value = sum(
        shares[kind] * column.value for kind, column in zip(_UP_KINDS, columns, strict=True)
    )
    plays = _plays(columns)
    hard = {total: plays[row_name("hard", total)][:JOKER_COLUMN] for total in _HARD_ROWS}
    soft = {total: plays[row_name("soft", total)][:JOKER_COLUMN] for total in _SOFT_ROWS}
    pairs = {face: plays[f"pairs {face}"][:JOKER_COLUMN] for face in COLUMNS if row_map.lone}
    sections = {
        "hard": {str(total): codes for total, codes in hard.items()},
        "soft": {str(total): codes for total, codes in soft.items()},
        "pairs": pairs,
    }
    insures = any(column.insures for column in columns)
    return Chart(-float(value), hard, soft, pairs, plays, insures, sections)


def _plays(columns: list[Column]) -> dict[str, tuple[str, ...]]:
    """Rows for longer hands are kept only where they differ from the row for two cards."""
    rows = {row: tuple(column.codes[row] for column in columns) for row in sorted(columns[0].codes)}
    return {
        row: codes
        for row, codes in rows.items()
        if " in " not in row or codes != rows.get(row.partition(" in ")[0])
    }
