"""The side bets: what each pays, and which line a seat's first two cards make."""

from collections.abc import Mapping
from enum import StrEnum

from game.rules.cards import Card, Rank, Suit, total_of


class SideBet(StrEnum):
    PAIRS = "pairs"
    POKER = "poker"
    LADIES = "ladies"


class Line(StrEnum):
    """A line of a side bet's pay table."""

    SUITED_PAIR = "suited_pair"
    COLOURED_PAIR = "coloured_pair"
    MIXED_PAIR = "mixed_pair"
    SUITED_THREE = "suited_three"
    STRAIGHT_FLUSH = "straight_flush"
    THREE_OF_A_KIND = "three_of_a_kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    QUEENS_AND_NATURAL = "queens_and_natural"
    QUEENS = "queens"
    IDENTICAL_20 = "identical_20"
    SUITED_20 = "suited_20"
    ANY_20 = "any_20"


# The side bets that go with one main bet, each with its amount.
SideStakes = tuple[tuple[SideBet, int], ...]

# To 1, the best line first.
PAYS: Mapping[SideBet, Mapping[Line, int]] = {
    SideBet.PAIRS: {Line.SUITED_PAIR: 25, Line.COLOURED_PAIR: 12, Line.MIXED_PAIR: 6},
    SideBet.POKER: {
        Line.SUITED_THREE: 100,
        Line.STRAIGHT_FLUSH: 40,
        Line.THREE_OF_A_KIND: 30,
        Line.STRAIGHT: 10,
        Line.FLUSH: 5,
    },
    SideBet.LADIES: {
        Line.QUEENS_AND_NATURAL: 1000,
        Line.QUEENS: 125,
        Line.IDENTICAL_20: 19,
        Line.SUITED_20: 9,
        Line.ANY_20: 4,
    },
}

_RED = (Suit.HEARTS, Suit.DIAMONDS)
_ACE_TO_ACE = (*(rank for rank in Rank if rank != Rank.JOKER), Rank.ACE)
_STRAIGHTS = {frozenset(_ACE_TO_ACE[low : low + 3]) for low in range(len(_ACE_TO_ACE) - 2)}


def pairs_line(first: Card, second: Card) -> Line | None:
    if first.rank != second.rank or first.is_joker:
        return None
    if first.suit == second.suit:
        return Line.SUITED_PAIR
    return Line.COLOURED_PAIR if (first.suit in _RED) == (second.suit in _RED) else Line.MIXED_PAIR


def poker_line(first: Card, second: Card, up: Card) -> Line | None:
    ranks = frozenset((first.rank, second.rank, up.rank))
    if Rank.JOKER in ranks:
        return None
    suited = first.suit == second.suit == up.suit
    if len(ranks) == 1:
        return Line.SUITED_THREE if suited else Line.THREE_OF_A_KIND
    if ranks in _STRAIGHTS:
        return Line.STRAIGHT_FLUSH if suited else Line.STRAIGHT
    return Line.FLUSH if suited else None


def ladies_line(first: Card, second: Card, dealer_natural: bool) -> Line | None:
    if first.is_joker or second.is_joker or total_of((first, second)).best != 20:
        return None
    if first.suit != second.suit:
        return Line.ANY_20
    if first.rank != second.rank:
        return Line.SUITED_20
    if (first.rank, first.suit) != (Rank.QUEEN, Suit.HEARTS):
        return Line.IDENTICAL_20
    return Line.QUEENS_AND_NATURAL if dealer_natural else Line.QUEENS


def line_of(
    bet: SideBet, first: Card, second: Card, up: Card | None, dealer_natural: bool = False
) -> Line | None:
    """The best line that the cards make. Where the dealer shows no card, `poker` has none."""
    match bet:
        case SideBet.PAIRS:
            return pairs_line(first, second)
        case SideBet.POKER:
            return None if up is None else poker_line(first, second, up)
        case SideBet.LADIES:
            return ladies_line(first, second, dealer_natural)
