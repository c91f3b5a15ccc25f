"""The chart played through the real rules, on every core.

Rounds are played in batches, each with a shoe and a seed of its own, so the result does not
depend on who plays which. Workers are fresh interpreters on pipes: `multiprocessing` would run
the caller's main module again on Windows and macOS.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from math import sqrt
from pathlib import Path
from random import Random

from game.coach.answers import Chart, Simulation
from game.coach.batches import Job, Tally
from game.rules.table import Table

_MOST_WORKERS = 8
_WORKER = "import sys; sys.path.append(sys.argv[1]); from game.coach.batches import serve; serve()"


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
    job = Job(table, chart, rounds, int(Random(seed).random() * 2**53))
    count = min(job.batches, _cores(), _MOST_WORKERS)
    played = net = squares = 0
    with ExitStack() as stack:
        workers = [_start(job, first, count, stack) for first in range(count)] if count > 1 else []
        for batch in range(job.batches):
            # A worker that is missing or has died costs only time.
            tally = (_read(workers[batch % count]) if workers else None) or job.play(batch)
            played, net, squares = played + tally.rounds, net + tally.net, squares + tally.squares
            if progress is not None:
                progress(played)
    variance = (rounds * squares - net**2) / (rounds * max(1, rounds - 1) * job.bet**2)
    return Simulation(rounds, -net / (rounds * job.bet), sqrt(variance / rounds))


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _start(job: Job, first: int, step: int, stack: ExitStack) -> subprocess.Popen[bytes] | None:
    """A worker for every `step`th batch from `first`, which ends when `stack` does."""
    if not sys.executable or getattr(sys, "frozen", False):
        return None
    try:
        worker = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _WORKER, str(Path(__file__).parents[2])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Ctrl-C reaches the workers too, and only the caller should answer it.
            stderr=subprocess.DEVNULL,
        )
    except OSError:
        return None
    stack.enter_context(worker)
    stack.callback(worker.kill)
    if worker.stdin is not None:
        with suppress(OSError), worker.stdin:
            pickle.dump((job, first, step), worker.stdin)
    return worker


def _read(worker: subprocess.Popen[bytes] | None) -> Tally | None:
    line = worker.stdout.readline() if worker is not None and worker.stdout else b""
    return Tally(*map(int, line.split())) if line.endswith(b"\n") else None
