"""Saving a move and resuming, after 100,000 rounds against after 100.

Run with `python -m tests.bench.saving [ROUNDS]`. It exits 1 if either takes over twice as long.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest.mock import patch

from game.modes.setup import Entrant, Mode, Setup
from game.rules.built_in import TABLES
from game.rules.moves import Action, Move
from game.session import Session
from game.storage.saver import Saver
from game.storage.store import Store

SHORT, LONG = 100, 100_000
TURNS, MOVES_A_TURN = 40, 10
TARGET = 2.0


def next_move(session: Session) -> Move:
    legal = session.legal_moves
    if Action.BET in legal:
        return Move(Action.BET, 100)
    return Move(Action.STAND if Action.STAND in legal else Action.DECLINE)


def prepare(root: Path, rounds: int) -> None:
    """A game really played this far, with its whole history, but saved only now and then."""
    setup = Setup(Mode.ENDLESS, TABLES["strip"], (Entrant("Aki", 10**9),), seed=1)
    Session.start(setup, Store(root), None).close()
    for played in range(0, rounds, 1000):
        session = resume(root)
        with patch.object(Saver, "save", lambda *_, **__: None):
            while session.game.rounds_played < min(rounds, played + 1000):
                session.play(next_move(session))
        session.close()


def resume(root: Path) -> Session:
    store = Store(root)
    store.tidy()
    return Session.resume(store.unfinished()[0].id, store, None)


def main() -> int:
    lengths = SHORT, int(sys.argv[1]) if len(sys.argv) > 1 else LONG
    seconds: dict[str, tuple[list[float], list[float]]] = {"move": ([], []), "resume": ([], [])}
    with tempfile.TemporaryDirectory() as scratch:
        roots = Path(scratch, "short"), Path(scratch, "long")
        for root, rounds in zip(roots, lengths, strict=True):
            prepare(root, rounds)
        # Turn about, so that both meet the same load on the machine.
        for _ in range(TURNS):
            for which, root in enumerate(roots):
                start = time.perf_counter()
                session = resume(root)
                seconds["resume"][which].append(time.perf_counter() - start)
                for _ in range(MOVES_A_TURN):
                    start = time.perf_counter()
                    session.play(next_move(session))
                    seconds["move"][which].append(time.perf_counter() - start)
                session.close()
        history = next(roots[1].rglob("history.jsonl")).stat().st_size
    ratios = []
    for name, times in seconds.items():
        short, long = (median(each) * 1000 for each in times)
        ratios.append(long / short)
        print(
            f"{name:<7}{short:6.2f} ms after {lengths[0]:,} rounds, "
            f"{long:6.2f} ms after {lengths[1]:,}: {ratios[-1]:.2f}x"
        )
    print(f"history {history / lengths[1]:.0f} bytes a round")
    return int(max(ratios) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
