"""Card counting: systems, index plays and bet spreads."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.cards import DECK, Card
from game.rules.table import Table
from game.rules.view import View


@dataclass(frozen=True)
class HiLo:
    """The count at one moment. `true` is the running count for each deck not yet seen."""

    running: int
    true: float
    decks_left: float


def tag(card: Card) -> int:
    """1 for a 2 to 6, -1 for a ten-value card or an ace, and 0 for the rest, jokers too."""
    if card.is_ace or card.value == 10:
        return -1
    return 1 if 2 <= card.value <= 6 else 0


def count_of(table: Table, seen: Iterable[Card]) -> HiLo:
    shown = Counter(seen)
    running = sum(tag(card) * copies for card, copies in shown.items())
    # Card by card, as a stacked card that the shoe lacked took nothing out of it.
    unseen = (Counter(table.cards) - shown).total()
    return HiLo(running, running * len(DECK) / max(unseen, 1), unseen / len(DECK))


def hi_lo(table: Table, view: View) -> HiLo:
    """The count of the cards shown; that of a full shoe once a shuffle is due."""
    return count_of(table, () if view.shuffle_due else view.seen)
