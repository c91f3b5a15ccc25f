"""`chart`: a table's strategy and house edge."""

import json
import os
from collections.abc import Iterator

from game.cli.arguments import Arguments
from game.cli.context import Context
from game.cli.counting import chosen_count, count_line
from game.cli.options import read_table
from game.coach.cells import COLUMNS
from game.coach.side_bets import side_bet_edges
from game.coach.strategy import Chart
from game.locales import Words
from game.locales.coach_phrases import chart_legend, chart_row_name
from game.locales.figures import signed_percent
from game.locales.table_phrases import edge_line, setting_value, table_name
from game.platforms import switch_on_colour
from game.rules.table import Table
from game.storage.charts import cached_chart
from game.text.console import on_terminal, padded, width_of
from game.text.side_bets import side_value_lines

# Black on green, yellow, cyan, magenta and white, by the code's first letter.
_BACKGROUNDS = {"H": 42, "S": 43, "D": 46, "P": 45, "R": 47}
_MARGIN, _USUAL_WIDTH = 8, 3


def run(arguments: Arguments, context: Context) -> int:
    table = read_table(arguments, context.store)
    if at_count := chosen_count(arguments, context, table):
        from game.coach.counting.asking import chart_at  # A cached chart needs no NumPy.

        # The side bets' edges are those of a full shoe.
        table, chart = table.changed(side_bets=False), chart_at(table, *at_count)
    else:
        chart = cached_chart(context.root, table)
    if arguments.has("json"):
        print(json.dumps(_as_plain(table, chart)))
        return 0
    words = context.words
    colour = on_terminal() and not os.environ.get("NO_COLOR") and switch_on_colour()
    print(words("chart.title", table=table_name(words, table)))
    if at_count:
        print(count_line(words, "chart.at_count", *at_count))
        edge = signed_percent(-chart.house_edge, 2)
        print(words("chart.edge_at_count", edge=edge))
    else:
        print(edge_line(words, chart.house_edge))
    if table.penetration and not at_count:
        print(words("chart.cut_card", share=setting_value(words, table, "penetration")))
    print(*_grid_lines(words, chart, colour), "", sep="\n")
    for label, meaning in chart_legend(words, chart):
        print(_cell(label, _USUAL_WIDTH, colour), meaning)
    if table.side_bets:
        values = {bet: -edge for bet, edge in side_bet_edges(table).items()}
        print("", words("chart.side_bets"), *side_value_lines(words, values), sep="\n")
    return 0


def _as_plain(table: Table, chart: Chart) -> dict[str, object]:
    """The keys after `pairs` are given only where the table needs them."""
    codes = {name: rows for name in ("hard", "soft", "pairs") if (rows := getattr(chart, name))}
    labels = {name: rows for name, rows in chart.sections.items() if rows}
    says_more = json.dumps(labels) != json.dumps(codes)
    extras = {
        "columns": table.exposed and chart.columns,
        "labels": says_more and labels,
        "side_bets": table.side_bets and side_bet_edges(table),
    }
    needed = {key: value for key, value in extras.items() if value}
    return {"house_edge": chart.house_edge} | codes | needed


def _grid_lines(words: Words, chart: Chart, colour: bool) -> Iterator[str]:
    # Many columns are set close, to fit in 80 characters.
    headings = [heading.replace(",", "") for heading in chart.columns]
    labels = (label for rows in chart.sections.values() for row in rows.values() for label in row)
    width = max(_USUAL_WIDTH if chart.columns == COLUMNS else 0, *map(len, (*headings, *labels)))
    for section, rows in chart.sections.items():
        if not rows:
            continue
        title = words(f"chart.{section}")
        yield ""
        if width_of(title) > _MARGIN:
            yield title
            title = ""
        yield padded(title, _MARGIN) + "".join(_cell(heading, width) for heading in headings)
        for row, cells in rows.items():
            name = padded(chart_row_name(section, row), _MARGIN)
            yield name + "".join(_cell(label, width, colour) for label in cells)


def _cell(label: str, width: int, colour: bool = False) -> str:
    text = f" {label:<{width}}"
    return f"\x1b[30;{_BACKGROUNDS[label[0]]}m{text}\x1b[0m" if colour else text
