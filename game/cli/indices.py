"""`indices`: the plays that the count changes, the most valuable first."""

import json
from dataclasses import asdict

from game.cli.arguments import Arguments
from game.cli.context import Context
from game.cli.counting import chosen_system, studied
from game.cli.options import read_table
from game.coach.counting.limits import always_shuffled, study_refusal
from game.coach.counting.ramps import usual_ramp
from game.locales.count_phrases import play_name
from game.locales.figures import signed_number
from game.locales.table_phrases import table_name
from game.text.console import in_columns, warn


def run(arguments: Arguments, context: Context) -> int:
    table, system = read_table(arguments, context.store), chosen_system(arguments, context)
    plays = studied(context, table, system, study_refusal(table)).plays
    if always_shuffled(table):
        warn(context.words("indices.shuffled"))
    if arguments.has("json"):
        print(json.dumps({"plays": [asdict(play) for play in plays]}))
        return 0
    words = context.words
    print(words("indices.title", table=table_name(words, table), system=system.label))
    start = signed_number(system.start(table))
    print(words("indices.by_true" if system.balanced else "indices.by_running", start=start))
    heads = ["", *(words(f"indices.{key}") for key in ("hand", "index", "above", "below", "gain"))]
    rows = [
        [
            str(number),
            play_name(words, play),
            signed_number(play.index),
            words(f"action.{play.above}"),
            words(f"action.{play.below}"),
            f"{play.gain:.4f}",
        ]
        for number, play in enumerate(plays, 1)
    ]
    print("", *in_columns([heads, *rows], "><><<>"), "", sep="\n")
    print(words("indices.stated", bets=usual_ramp(table, system)))
    print(words("indices.order"))
    return 0
