"""Which row and column of a chart a hand falls in."""

from collections.abc import Sequence

from game.rules.cards import Card, Suit, best_total
from game.rules.checks import expect_cards

COLUMNS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")
JOKER_COLUMN = len(COLUMNS)
# Where both of the dealer's cards show. A soft 18 or more stands, so it goes by its total.
EXPOSED_COLUMNS = (*map(str, range(4, 21)), "A,A", *(f"A,{pips}" for pips in range(2, 7)))
# Only a joker leads to those that are not printed.
ALL_EXPOSED_COLUMNS = (*EXPOSED_COLUMNS, "21", *(f"JK,{pips}" for pips in range(2, 7)))
# The rows for this many cards serve longer hands too.
MOST_CARDS = 6
# Every lower total is rescued as this one is.
LOWEST_RESCUE = 16
# How two cards can be suited, from the least that a bonus pays to the most.
SUITINGS = ("mixed", "suited", "spades")
# The values of two cards that one more makes into 6-7-8 or 7-7-7, and the value of that card.
BONUS_DRAWS = {(6, 7): 8, (6, 8): 7, (7, 7): 7, (7, 8): 6}

# What the dealer shows: a card, nothing, or a list of the cards.
Showing = Card | Sequence[Card] | None


def cards_shown(up: Showing) -> tuple[Card, ...]:
    return (up,) if isinstance(up, Card) else expect_cards(() if up is None else up)


def column_of(up: Showing) -> int:
    """Two cards have a column among the exposed ones. With none, every column is alike."""
    if isinstance(up, Card):
        return JOKER_COLUMN if up.is_joker else (up.value - 2) % 10
    if not up:
        return 0
    if len(up) == 1:
        return column_of(up[0])
    section, total = row_of(up)
    if section == "hard" or total > 17:
        return ALL_EXPOSED_COLUMNS.index(str(total))
    other = "A" if total == 12 else total - 11
    return ALL_EXPOSED_COLUMNS.index(f"{'A' if section == 'soft' else 'JK'},{other}")


def pair_row(card: Card) -> str:
    return "A" if card.is_ace else str(card.value)


def make_up(cards: Sequence[Card]) -> tuple[int, int, int]:
    """The lowest total, the aces and the jokers."""
    lowest = aces = jokers = 0
    for card in cards:
        lowest += card.value
        aces += card.is_ace
        jokers += card.is_joker
    return lowest, aces, jokers


def row_of(cards: Sequence[Card]) -> tuple[str, int]:
    lowest, aces, jokers = make_up(cards)
    total = best_total(lowest, aces, jokers)
    return section_of(lowest, total, jokers), total


def section_of(lowest: int, total: int, jokers: int) -> str:
    """A joker's hand has rows of its own while no card can bust it; after that it is a hard 21."""
    if jokers:
        return "joker" if lowest <= 11 else "hard"
    return "soft" if total > lowest else "hard"


def suiting_of(cards: Sequence[Card]) -> str:
    """Which of `SUITINGS` two cards are, if they can make 6-7-8 or 7-7-7; else empty."""
    if tuple(sorted(card.value for card in cards)) not in BONUS_DRAWS:
        return ""
    first, second = cards
    if first.suit is None or first.suit != second.suit:
        return "mixed"
    return "spades" if first.suit == Suit.SPADES else "suited"


def row_name(section: str, row: int | str, size: int = 0, suiting: str = "") -> str:
    """`hard 16`; or for part of that row, `hard 16 in 4` cards or `hard 14 in spades`."""
    part = suiting or min(size, MOST_CARDS)
    return f"{section} {row} in {part}" if part else f"{section} {row}"
