"""The coach's speed against its targets, and against a checkout of release 1.0.

python -m tests.bench.coach RELEASE
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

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

    start = time.perf_counter()
    simulate(strip, SIMULATED_ROUNDS, seed=1)
    figures[RATE] = SIMULATED_ROUNDS / (time.perf_counter() - start), 40_000
    return figures


def once(checkout: str) -> dict[str, list[float]]:
    command = [sys.executable, "-m", "tests.bench.coach", "--once"]
    return json.loads(subprocess.check_output(command, cwd=checkout))


def main(release: str) -> int:
    """Each run is a fresh process, ours and the release's by turns. The middle one counts."""
    turns = [(once("."), once(release)) for _ in range(RUNS)]
    print(f"{'':<30}{'middle':>10}{'target':>10}{'to it':>10}{'to the release':>16}")
    missed = False
    for name, (_, target) in turns[0][0].items():
        middle = statistics.median(ours[name][0] for ours, _ in turns)
        ratios = [ours[name][0] / theirs[name][0] for ours, theirs in turns if name in theirs]
        beside = f"{statistics.median(ratios):>16.2f}" if ratios else ""
        met = middle >= target if name == RATE else middle <= target
        figures = f"{middle:>10,.1f}{target:>10,}{middle / target:>10.2f}{beside}"
        print(f"{name:<30}{figures}{'' if met else '  MISSED'}")
        missed = missed or not met
    return int(missed)


if __name__ == "__main__":
    if sys.argv[1:] == ["--once"]:
        print(json.dumps(measure()))
    else:
        sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
