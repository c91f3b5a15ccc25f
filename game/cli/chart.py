"""`chart`: a table's strategy and house edge."""

import json
import os

from game.cli.arguments import Arguments
from game.cli.context import Context
from game.cli.options import read_table
from game.coach.cells import COLUMNS
from game.locales.phrases import chart_legend, chart_row_name, edge_line, setting_value, table_name
from game.platforms import switch_on_colour
from game.storage.charts import cached_chart
from game.text.console import on_terminal, padded

# Black on green, yellow, cyan, magenta and white, by the code's first letter.
_BACKGROUNDS = {"H": 42, "S": 43, "D": 46, "P": 45, "R": 47}


def run(arguments: Arguments, context: Context) -> int:
    table = read_table(arguments, context.store)
    chart = cached_chart(context.root, table)
    sections = {name: rows for name in ("hard", "soft", "pairs") if (rows := getattr(chart, name))}
    if arguments.has("json"):
        print(json.dumps({"house_edge": chart.house_edge} | sections))
        return 0
    words = context.words
    colour = on_terminal() and not os.environ.get("NO_COLOR") and switch_on_colour()
    print(words("chart.title", table=table_name(words, table)))
    print(edge_line(words, chart.house_edge))
    if table.penetration:
        print(words("chart.cut_card", share=setting_value(words, table, "penetration")))
    for section, rows in sections.items():
        print("\n" + padded(words(f"chart.{section}"), 8) + "".join(f" {up:<3}" for up in COLUMNS))
        for row, codes in rows.items():
            cells = "".join(_cell(code, colour) for code in codes)
            print(padded(chart_row_name(section, row), 8) + cells)
    print()
    for code, meaning in chart_legend(words, chart):
        print(_cell(code, colour), meaning)
    return 0


def _cell(code: str, colour: bool) -> str:
    text = f" {code:<3}"
    return f"\x1b[30;{_BACKGROUNDS[code[0]]}m{text}\x1b[0m" if colour else text
