"""A table's strategy chart and house edge."""

from functools import lru_cache
from itertools import combinations_with_replacement

from game.coach.answers import Pause
from game.coach.cells import ALL_EXPOSED_COLUMNS, COLUMNS, EXPOSED_COLUMNS, column_of, row_name
from game.coach.column import Column, ColumnSolver
from game.coach.kinds import ACE, JOKER, KINDS, NATURALS, ONE, SAMPLES, TEN, Ints, hand_of, without
from game.coach.labels import HARD_ROWS, SOFT_ROWS, printed_sections
from game.coach.position import decided_value
from game.coach.row_map import RowMap
from game.coach.strategy import Chart, Rows
from game.rules.checks import expect
from game.rules.table import Table

_UP_KINDS = (*range(ACE + 1, JOKER), ACE, JOKER)


@lru_cache(maxsize=16)
def chart(table: Table) -> Chart:
    """The best play by total from a full shoe, and the house edge against exactly that play."""
    expect(table, Table)
    return chart_from(table)


def chart_from(table: Table, shoe: Ints | None = None, pause: Pause = lambda: None) -> Chart:
    """The same from any shoe."""
    row_map = RowMap(table, shoe, pause)
    if table.exposed:
        headings, columns = EXPOSED_COLUMNS, _exposed_columns(row_map)
        value = _against_shown_natural(row_map)
    else:
        headings, columns, value = COLUMNS, _up_card_columns(row_map), 0.0
    value += sum(column.value for column in columns)
    rows = {row: tuple(column.codes[row] for column in columns) for row in sorted(columns[0].codes)}
    width, faces = len(headings), COLUMNS if row_map.lone else ()
    return Chart(
        house_edge=-value,
        hard={total: rows[row_name("hard", total)][:width] for total in HARD_ROWS},
        soft={total: rows[row_name("soft", total)][:width] for total in SOFT_ROWS},
        pairs={face: rows[row_name("pairs", face)][:width] for face in faces},
        plays=_without_repeats(rows),
        insures=any(column.insures for column in columns),
        sections=printed_sections(table, rows, width),
        columns=headings,
    )


def _up_card_columns(row_map: RowMap) -> list[Column]:
    if row_map.table.variant.hides_both:
        only = ColumnSolver(row_map, {(): 1.0}).column()
        return [only, *[_copy(only)] * (len(_UP_KINDS) - 1)]
    shares = row_map.shoe / row_map.shoe.sum()
    columns = [
        ColumnSolver(row_map, {(kind,): shares[kind]}).column()
        for kind in _UP_KINDS
        if kind != JOKER or shares[JOKER]
    ]
    # A joker can be stacked at a table that has none. It is then met as an ace is.
    return columns if shares[JOKER] else [*columns, _copy(columns[-1])]


def _exposed_columns(row_map: RowMap) -> list[Column]:
    showings: list[dict[tuple[int, ...], float]] = [{} for _ in ALL_EXPOSED_COLUMNS]
    for shown in combinations_with_replacement(range(KINDS if row_map.shoe[JOKER] else JOKER), 2):
        if not NATURALS[shown]:
            column = column_of([SAMPLES[kind] for kind in shown])
            showings[column][shown] = _chance_of(row_map.shoe, *shown)
    columns: list[Column] = []
    for heading, showing in zip(ALL_EXPOSED_COLUMNS, showings, strict=True):
        if showing:
            columns.append(ColumnSolver(row_map, showing).column())
        else:
            # Here too a stacked joker is met as an ace is, and its 21 as a 20.
            like = "20" if heading == "21" else heading.replace("JK", "A")
            columns.append(_copy(columns[ALL_EXPOSED_COLUMNS.index(like)]))
    return columns


def _against_shown_natural(row_map: RowMap) -> float:
    """The part of a round's value that is settled before any column is used."""
    both = _chance_of(without(row_map.shoe, ONE[ACE] + ONE[TEN]), ACE, TEN)
    value = both * decided_value(row_map.table, hand_of((ACE, TEN), row_map.bet), 1) - (1 - both)
    return _chance_of(row_map.shoe, ACE, TEN) * value


def _chance_of(shoe: Ints, first: int, second: int) -> float:
    """That two cards are of these kinds, in either order."""
    ways = shoe[first] * (shoe[first] - 1 if first == second else 2 * shoe[second])
    return float(ways / (shoe.sum() * (shoe.sum() - 1)))


def _copy(column: Column) -> Column:
    """The same play, for a column that adds nothing to a round's value."""
    return Column(column.codes, 0, column.insures)


def _without_repeats(rows: Rows) -> Rows:
    """A part of a row, by size or suiting, is kept only where it differs from the row."""
    return {
        row: codes
        for row, codes in rows.items()
        if " in " not in row or codes != rows.get(row.partition(" in ")[0])
    }
