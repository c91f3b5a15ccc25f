"""The side bets' pay tables and values as lines of text."""

from collections.abc import Iterator, Mapping

from game.coach.side_bets import side_bet_values
from game.locales import Words
from game.locales.figures import signed_percent
from game.rules.side_bets import PAYS, Line, SideBet
from game.rules.table import Table
from game.rules.view import View
from game.text.console import in_columns, padded, width_of


def pay_table_lines(words: Words, table: Table, view: View) -> Iterator[str]:
    """Each with what it is worth for the cards left."""
    names = {line: words(f"side.line.{line}") for line in Line}
    widest = max(map(width_of, names.values()))
    for bet, value in side_bet_values(table, view).items():
        yield words("text.side_heading", word=bet, about=words(f"side.{bet}.about"))
        for line, odds in PAYS[bet].items():
            yield f"  {padded(names[line], widest)} {odds:>5,}:1"
        yield words("text.side_value", value=signed_percent(value))


def side_value_lines(words: Words, values: Mapping[SideBet, float]) -> Iterator[str]:
    """What each side bet wins on average."""
    rows = [[words(f"side.{bet}.name"), signed_percent(value, 2)] for bet, value in values.items()]
    return (f"  {line}" for line in in_columns(rows, "<>"))
