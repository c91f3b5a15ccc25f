"""A chart as it is printed: which rows appear, and the label that sums up each cell."""

from game.coach.cells import COLUMNS, LOWEST_RESCUE, MOST_CARDS, SUITINGS, row_name
from game.coach.row_map import counts_cards
from game.coach.strategy import BONUS_SIGNS, Label, Rows
from game.rules.settings import Doubling
from game.rules.table import Table

HARD_ROWS = range(5, 21)
SOFT_ROWS = range(13, 21)


def printed_sections(table: Table, rows: Rows, width: int) -> dict[str, Rows]:
    """`rows` has the codes of every row, by `row_name`."""
    splits = table.max_hands > 1
    listed = {"hard": map(str, HARD_ROWS), "soft": map(str, SOFT_ROWS), "pairs": COLUMNS * splits}
    if table.free_splits and splits:
        listed |= {"free_hard": map(str, HARD_ROWS), "free_soft": map(str, SOFT_ROWS)}
    if table.double_rescue and table.double != Doubling.NONE:
        listed["rescue"] = _rescue_rows(rows, "rescue", width)
        if table.free_doubles or "free_hard" in listed:
            listed["free_rescue"] = _rescue_rows(rows, "free_rescue", width)
    return {
        section: {
            row: tuple(str(_label(table, rows, section, row, column)) for column in range(width))
            for row in names
        }
        for section, names in listed.items()
    }


def _rescue_rows(rows: Rows, section: str, width: int) -> tuple[str, ...]:
    """Up to the highest total that is ever given up."""
    totals = range(LOWEST_RESCUE, 21)
    given_up = [total for total in totals if "Rs" in rows[row_name(section, total)][:width]]
    return tuple(map(str, range(LOWEST_RESCUE, max(given_up, default=LOWEST_RESCUE) + 1)))


def _label(table: Table, rows: Rows, section: str, row: str, column: int) -> Label:
    code = rows[row_name(section, row)][column]

    def hits_from(parts: dict[str, str]) -> str:
        """The first of the row's parts from which all hit."""
        found = ""
        for mark, name in reversed(parts.items()):
            if name in rows:
                if rows[name][column] != "H":
                    break
                found = mark
        return found

    sizes = {str(size): row_name(section, row, size) for size in range(3, MOST_CARDS + 1)}
    suitings = (row_name(section, row, suiting=suiting) for suiting in SUITINGS)
    # A longer hand cannot surrender, and at most tables cannot double.
    longer_hits = code in ("H", "Rh") or (code == "Dh" and not table.double_any_cards)
    return Label(
        _with_free_move(table, section, row, code),
        hits_from(sizes) if counts_cards(table) and not longer_hits else "",
        hits_from(dict(zip(BONUS_SIGNS, suitings, strict=True))) if code != "H" else "",
    )


def _with_free_move(table: Table, section: str, row: str, code: str) -> str:
    value = 1 if row == "A" else int(row)
    if code == "P":
        return "Pf" if table.free_splits and table.splits_free(value) else code
    total = 2 * value if section == "pairs" else value
    return "Df" if code == "Dh" and table.doubles_free(2, total) else code
