"""The tables that are beyond the method, and why."""

from bisect import bisect_right

from game.messages import Message
from game.rules.settings import Variant
from game.rules.table import Table

# With fewer cards behind the cut card, the last round often goes on into the discards.
FEWEST_UNSEEN = 10


def deepest_start(table: Table) -> int:
    """The most cards that can have been dealt when a round begins without a shuffle."""
    size = len(table.cards)
    # The same sum as the shoe's own, so that they round alike.
    return bisect_right(range(size), table.penetration, key=lambda dealt: dealt / size) - 1


def study_refusal(table: Table) -> Message | None:
    """Why no indices can be worked out for the table, if none can."""
    if table.exposed:
        return Message("error.count_exposed")
    return Message("error.count_variant") if table.variant != Variant() else None


def always_shuffled(table: Table) -> bool:
    # No round takes fewer than four cards.
    return deepest_start(table) < 4


def refusal(table: Table) -> Message | None:
    """Why counting cannot be practised at the table, if it cannot."""
    return Message("error.count_shuffled") if always_shuffled(table) else study_refusal(table)


def spread_refusal(table: Table) -> Message | None:
    """Why no spread can be worked out at the table, if none can."""
    left = len(table.cards) - deepest_start(table)
    if left < FEWEST_UNSEEN:
        return Message("error.count_too_deep", left=left, least=FEWEST_UNSEEN)
    return refusal(table)
