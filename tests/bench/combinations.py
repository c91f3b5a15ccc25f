"""The coach against exhaustive play at random tables, splits and charts included.

`python -m tests.bench.combinations [TABLES]`
"""

import sys
from random import Random

from tests.coach.agreement import assert_agrees, assert_edge_is_exact, random_table

TABLES = 60
# Each with some hands and what the dealer may show. Enough tens keep a shoe from running out.
SHOES = (
    ("A 3 6S 7S 7S 7H 8S" + " 10" * 7, ("7S 7H", "6S 8S", "7S 3"), ("A 6S", "10 10")),
    ("A A 5 6 6 6" + " 10" * 7, ("6 6", "6 5", "A A", "A 5"), ("10 6", "10 5")),
    ("A A 2 2 3 4" + " 10" * 7, ("2 3", "A 4", "2 2"), ("A 3", "10 10")),
    ("JK A 4 8 8 8" + " 10" * 7, ("8 8", "JK 4", "10 4"), ("A 8", "10 8")),
)
CHART_SHOES = tuple(
    few + " 10" * 8 for few in ("A 6 6 6", "5 6 6 6", "6S 7S 7H 8S", "A A 4 4", "JK 3 8 8")
)


def main(tables: int) -> None:
    decisions = 0
    for seed in range(tables):
        generator = Random(seed)
        shoe, hands, showings = generator.choice(SHOES)
        table = random_table(generator, shoe, max_hands=2)
        shown = generator.choice(showings)
        up = shown if table.exposed else shown.split()[0]
        money = generator.choice((7, 14, 100))
        played = assert_agrees(table, generator.choice(hands), up, bet=7, money=money)
        decisions += len(played.decisions)
        assert_edge_is_exact(random_table(generator, generator.choice(CHART_SHOES), max_hands=2))
    print(f"{decisions:,} decisions and {tables} charts agree")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else TABLES)
