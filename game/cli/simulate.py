"""`simulate`: the computer plays through the real rules."""

import json

from game import coach
from game.cli.arguments import Arguments
from game.cli.context import Context
from game.cli.options import (
    read_mode,
    read_rounds,
    read_table,
    read_tour_options,
    refuse_tour_options,
)
from game.cli.progress import progress_bar
from game.locales.figures import percent
from game.locales.table_phrases import table_name
from game.modes.setup import Mode
from game.readers.typed import read_choice, read_number, read_seed
from game.rules.table import MAX_AMOUNT
from game.storage.charts import cached_chart

_DEFAULT_ROUNDS = 200_000
_DEFAULT_RUNS = 400
_TOUR_KEYS = ("runs", "win_rate", "shops_used", "clock_used", "quick_clears")


def run(arguments: Arguments, context: Context) -> int:
    seed = arguments.read("seed", read_seed, None)
    if read_mode(arguments, (Mode.ENDLESS, Mode.TOUR)) == Mode.TOUR:
        _simulate_tours(arguments, context, seed)
    else:
        _simulate_rounds(arguments, context, seed)
    return 0


def _simulate_rounds(arguments: Arguments, context: Context, seed: int | None) -> None:
    refuse_tour_options(arguments, "bot", "runs")
    table, rounds = read_table(arguments, context.store), read_rounds(arguments, _DEFAULT_ROUNDS)
    chart = cached_chart(context.root, table)
    with progress_bar(rounds) as progress:
        result = coach.simulate(table, rounds, seed, progress, chart)
    # One round, or a few that all end alike, show no spread to estimate an error from.
    error = result.standard_error or None
    if arguments.has("json"):
        figures = {"rounds": rounds, "house_edge": result.house_edge, "standard_error": error}
        print(json.dumps(figures))
        return
    words, edge = context.words, percent(result.house_edge, 3)
    if error is not None:
        edge = words("simulate.with_error", edge=edge, error=percent(error, 3))
    print(words("simulate.rounds", table=table_name(words, table), count=rounds, edge=edge))
    if error is None:
        print(words("simulate.too_few"))
    print(words("simulate.computed", edge=percent(chart.house_edge, 3)))


def _simulate_tours(arguments: Arguments, context: Context, seed: int | None) -> None:
    from game.modes.tour.bots.simulation import bots_of, simulate_tour
    from game.modes.tour.editions import EDITIONS

    arguments.refuse(("table", "rule", "rounds"), "--mode tour")
    options = read_tour_options(arguments)
    bots = bots_of(EDITIONS[options.edition])
    bot = arguments.read("bot", lambda name: read_choice("value", name, bots), "good")
    runs = arguments.read("runs", lambda text: read_number(text, 1, MAX_AMOUNT), _DEFAULT_RUNS)
    with progress_bar(runs) as progress:
        result = simulate_tour(bots[bot], options, runs, seed, progress)
    if arguments.has("json"):
        print(json.dumps({key: getattr(result, key) for key in _TOUR_KEYS}))
    else:
        rate = percent(result.win_rate, 1)
        print(context.words("simulate.tours", bot=bot, count=runs, rate=rate))
