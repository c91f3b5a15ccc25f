"""The chart played through the real rules, on every core.

Rounds are played in batches, each with a shoe and a seed of its own, so the result does not
depend on who plays which.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from math import sqrt
from random import Random
from types import ModuleType

from game.coach.answers import Simulation
from game.coach.batches import BatchPlan, Tally
from game.coach.strategy import Chart
from game.rules.table import Table

_MOST_WORKERS = 8


def simulate(
    table: Table,
    rounds: int,
    seed: int | None = None,
    progress: Callable[[int], None] | None = None,
    chart: Chart | None = None,
) -> Simulation:
    """One seat plays flat bets by the chart. `progress` is told the rounds played so far."""
    if rounds < 1:
        raise ValueError(rounds)
    if chart is None:
        from game.coach import charting

        chart = charting.chart(table)
    plan = BatchPlan(table, chart, rounds, int(Random(seed).random() * 2**53))
    played = net = squares = 0
    with closing(_tallies(plan)) as tallies:
        for tally in tallies:
            played, net, squares = played + tally.rounds, net + tally.net, squares + tally.squares
            if progress is not None:
                progress(played)
    variance = (rounds * squares - net**2) / (rounds * max(1, rounds - 1) * plan.bet**2)
    return Simulation(rounds, -net / (rounds * plan.bet), sqrt(variance / rounds))


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _tallies(plan: BatchPlan) -> Generator[Tally, None, None]:
    """Each batch's tally, in order. Workers that cannot start, or that die, cost only time."""
    workers, done = min(plan.batches, _cores(), _MOST_WORKERS), 0
    if workers > 1 and not multiprocessing.current_process().daemon:
        spawn = multiprocessing.get_context("spawn")
        with (
            suppress(BrokenExecutor, NotImplementedError, OSError),
            ProcessPoolExecutor(workers, spawn, _follow_parent) as pool,
        ):
            with _starting_workers():
                ahead = deque(pool.submit(plan.play, batch) for batch in range(workers))
            for batch in range(workers, plan.batches + workers):
                if batch < plan.batches:
                    ahead.append(pool.submit(plan.play, batch))
                yield ahead.popleft().result()
                done += 1
    yield from map(plan.play, range(done, plan.batches))


@contextmanager
def _starting_workers() -> Iterator[None]:
    """Hide the main module, which each worker would run again, and hold Ctrl-C back."""
    # In a frozen program a worker is the program itself, which may have come as far as this.
    multiprocessing.freeze_support()
    with ExitStack() as undo:
        undo.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        sys.modules["__main__"] = ModuleType("__main__")
        if sys.platform != "win32":
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield


def _follow_parent() -> None:
    """In a worker: end without a word on Ctrl-C, or if the caller is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    threading.Thread(target=watch, daemon=True).start()
