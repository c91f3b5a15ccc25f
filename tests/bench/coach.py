"""The coach's speed against its targets: `python -m tests.bench.coach`."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

from game.coach.deviations import deviation_question

from game.coach import chart, odds, simulate
from game.coach.charting import chart_from
from game.rules import TABLES
from game.rules.cards import is_natural
from tests.coach.cases import cards, read_cases, table_of

# The most hands to weigh that a table file can ask for.
HEAVIEST = TABLES["strip"].changed(
    decks=8,
    jokers=8,
    dealer_hits_soft_17=True,
    resplit_aces=True,
    hit_split_aces=True,
    play_out=True,
)
FLOOR = ("macau", "sydney", "spanish", "free_bet", "exposure")
HANDS_DEALT = 200
SIMULATED_ROUNDS = 200_000
RUNS = 7
RATE = "simulate, rounds a second"


def milliseconds(work: Callable[[], object]) -> float:
    """Of processor time, which other programs on the machine disturb least."""
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def against_strip() -> dict[str, tuple[float, int]]:
    """Each of the floor's tables as a multiple of `strip`, asked in turn."""
    generator, tables = Random(1), {name: TABLES[name] for name in ("strip", *FLOOR)}
    times: dict[str, list[float]] = {name: [] for name in tables}
    while len(times["strip"]) < HANDS_DEALT:
        first, second, *shown = generator.sample(TABLES["strip"].cards, 4)
        if is_natural(shown):
            continue
        for name, table in tables.items():
            ask = partial(odds, table, (first, second), shown[: 1 + table.exposed])
            times[name].append(milliseconds(ask))
    medians = {name: statistics.median(taken) for name, taken in times.items()}
    figures = {}
    for name in FLOOR:
        plain, own = (milliseconds(partial(chart_from, tables[key])) for key in ("strip", name))
        figures[f"odds, {name} / strip"] = medians[name] / medians["strip"], 3
        figures[f"chart, {name} / strip"] = own / plain, 10
    return figures


def measure() -> dict[str, tuple[float, int]]:
    """Each figure with its target, in milliseconds unless its name says otherwise."""
    strip = TABLES["strip"]
    # First, so that nothing at all is cached for it.
    pair = milliseconds(lambda: odds(strip, cards("2 2"), cards("2")[0]))
    times = []
    for case in read_cases("odds.jsonl"):
        hand, (up,), seen = (cards(case[key]) for key in ("hand", "up", "seen"))
        times.append(milliseconds(partial(odds, table_of(case["table"]), hand, up, seen)))
    figures = {
        "odds, median": (statistics.median(times), 3),
        "odds, 99th percentile": (statistics.quantiles(times, n=100)[98], 100),
        "odds, 2,2 against a 2": (pair, 74),
    }
    tables = {name: table for name, table in TABLES.items() if name not in FLOOR}
    tables |= {"heaviest": HEAVIEST, "heaviest, Charlie": HEAVIEST.changed(charlie=7)}
    for name, table in tables.items():
        figures[f"chart, {name}"] = milliseconds(partial(chart, table)), 3000
    figures |= against_strip()

    ask = partial(deviation_question, strip, chart(strip), Random(1))
    figures["count drill, slowest of 40"] = max(milliseconds(ask) for _ in range(40)), 300

    start = time.perf_counter()
    simulate(strip, SIMULATED_ROUNDS, seed=1)
    figures[RATE] = SIMULATED_ROUNDS / (time.perf_counter() - start), 40_000
    return figures


def main() -> int:
    """Each run is a fresh process. The middle one is held against the target."""
    command = [sys.executable, "-m", "tests.bench.coach", "--once"]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(RUNS)]
    print(f"{'':<30}{'best':>10}{'middle':>10}{'worst':>10}{'target':>10}")
    missed = False
    for name, (_, target) in runs[0].items():
        figures = sorted((run[name][0] for run in runs), reverse=name == RATE)
        middle = figures[RUNS // 2]
        met = middle >= target if name == RATE else middle <= target
        shown = "".join(f"{figures[place]:>10,.1f}" for place in (0, RUNS // 2, -1))
        print(f"{name:<30}{shown}{target:>10,}{'' if met else '  MISSED'}")
        missed = missed or not met
    return int(missed)


if __name__ == "__main__":
    if sys.argv[1:] == ["--once"]:
        print(json.dumps(measure()))
    else:
        sys.exit(main())
