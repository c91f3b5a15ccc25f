"""The coach's speed against its targets: `python -m tests.bench.coach`."""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

from game.coach import chart, odds, simulate
from game.coach.deviations import deviation_question
from game.rules import TABLES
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
SIMULATED_ROUNDS = 200_000


def milliseconds(work: Callable[[], object]) -> float:
    """Of processor time, which other programs on the machine disturb least."""
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def report(name: str, figure: float, unit: str, limit: float, *, floor: bool = False) -> bool:
    met = figure >= limit if floor else figure <= limit
    verdict = "" if met else "  MISSED"
    print(f"{name:<36}{figure:>10,.1f} {unit:<9} target {limit:,}{verdict}", flush=True)
    return met


def main() -> int:
    strip = TABLES["strip"]
    # First, so that nothing at all is cached for it.
    pair = milliseconds(lambda: odds(strip, cards("2 2"), cards("2")[0]))
    times = []
    for case in read_cases("odds.jsonl"):
        hand, (up,), seen = (cards(case[key]) for key in ("hand", "up", "seen"))
        times.append(milliseconds(partial(odds, table_of(case["table"]), hand, up, seen)))
    met = [
        report("odds, median", statistics.median(times), "ms", 3),
        report("odds, 99th percentile", statistics.quantiles(times, n=100)[98], "ms", 100),
        report("odds, 2,2 against a 2", pair, "ms", 74),
    ]
    tables = {**TABLES, "heaviest": HEAVIEST, "heaviest, Charlie": HEAVIEST.changed(charlie=7)}
    for name, table in tables.items():
        met.append(report(f"chart, {name}", milliseconds(partial(chart, table)), "ms", 3000))

    ask = partial(deviation_question, strip, chart(strip), Random(1))
    slowest = max(milliseconds(ask) for _ in range(40))
    met.append(report("count drill, slowest of 40", slowest, "ms", 300))

    start = time.perf_counter()
    simulate(strip, SIMULATED_ROUNDS, seed=1)
    rate = SIMULATED_ROUNDS / (time.perf_counter() - start)
    met.append(report("simulate, by the clock", rate, "rounds/s", 40_000, floor=True))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
