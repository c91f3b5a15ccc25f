"""Each built-in table's computed edge against play.

`python -m tests.bench.edges [ROUNDS [TABLE ...]]`
"""

import sys

from game.coach import chart, simulate
from game.rules import TABLES

ROUNDS = 2_000_000
MOST_ERRORS = 3


def main(rounds: int, names: list[str]) -> int:
    print("| Table | Computed edge | Simulated edge | Standard error | Errors apart |")
    print("|---|---:|---:|---:|---:|")
    furthest = 0.0
    for seed, (name, built_in) in enumerate(TABLES.items()):
        if name not in names:
            continue
        # The computed edge is for a full shoe.
        table = built_in.changed(penetration=0.0)
        edge, played = chart(table).house_edge, simulate(table, rounds, seed)
        apart = (played.house_edge - edge) / played.standard_error
        furthest = max(furthest, abs(apart))
        figures = (f"{share:.3%}" for share in (edge, played.house_edge, played.standard_error))
        print(f"| `{name}` | {' | '.join(figures)} | {apart:+.1f} |", flush=True)
    return 0 if furthest <= MOST_ERRORS else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else ROUNDS, sys.argv[2:] or list(TABLES)))
