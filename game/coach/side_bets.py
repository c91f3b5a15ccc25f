"""What each side bet wins on average, for the very cards that are left. It needs no NumPy."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from game.rules.cards import DECK, Card, Suit
from game.rules.side_bets import PAYS, Line, SideBet, ladies_line, pairs_line, poker_line
from game.rules.table import Table
from game.rules.view import View

# A seat's first two cards, and the dealer's.
_CARDS_JUDGED = 4
# `DECK` has these in each suit in turn.
_RANKS = tuple(dict.fromkeys(card.rank for card in DECK))


def side_bet_values(table: Table, view: View) -> dict[SideBet, float]:
    """Per unit staked on the coming deal."""
    left = Counter(table.cards) - Counter(() if view.shuffle_due else view.seen)
    # So few cards are topped up from the discards before they can be judged.
    return _values(table, left if left.total() >= _CARDS_JUDGED else Counter(table.cards))


def side_bet_edges(table: Table) -> dict[SideBet, float]:
    """The house edge of each, from a full shoe."""
    return {bet: -value for bet, value in _values(table, Counter(table.cards)).items()}


def _values(table: Table, left: Counter[Card]) -> dict[SideBet, float]:
    chances = _two_card_chances(left)
    # With no card on show, `poker` has no third card.
    if not table.variant.hides_both:
        chances |= _poker_chances(left)
    return {
        bet: sum(chances.get(line, 0) * (won + 1) for line, won in pays.items()) - 1
        for bet, pays in PAYS.items()
    }


def _two_card_chances(left: Counter[Card]) -> dict[Line, float]:
    """The chance of each line of `pairs` and `ladies`."""
    counts, deals = [left[card] for card in DECK], comb(left.total(), 2)
    chances: dict[Line, float] = defaultdict(float)
    for first, second, line in _two_card_lines():
        ways = comb(counts[first], 2) if first == second else counts[first] * counts[second]
        chances[line] += ways / deals
    aces = sum(count for card, count in left.items() if card.is_ace)
    other_tens = sum(count for card, count in left.items() if card.value == 10) - 2
    natural = aces * other_tens / comb(left.total() - 2, 2)
    chances[Line.QUEENS_AND_NATURAL] = chances[Line.QUEENS] * natural
    chances[Line.QUEENS] *= 1 - natural
    return chances


def _poker_chances(left: Counter[Card]) -> dict[Line, float]:
    suits = [[left[Card(rank, suit)] for rank in _RANKS] for suit in Suit]
    any_suit, deals = list(map(sum, zip(*suits, strict=True))), comb(left.total(), 3)
    chances: dict[Line, float] = defaultdict(float)
    for ranks, in_suit, mixed in _poker_lines():
        suited = sum(_ways(counts, ranks) for counts in suits)
        chances[in_suit] += suited / deals
        if mixed:
            chances[mixed] += (_ways(any_suit, ranks) - suited) / deals
    return chances


def _ways(counts: list[int], ranks: Counter[int]) -> int:
    return prod([comb(counts[rank], copies) for rank, copies in ranks.items()])


@cache
def _two_card_lines() -> list[tuple[int, int, Line]]:
    """Every two places in `DECK` whose cards make a line, as the rules judge them."""
    return [
        (one, other, line)
        for (one, first), (other, second) in combinations_with_replacement(enumerate(DECK), 2)
        for line in (pairs_line(first, second), ladies_line(first, second, dealer_natural=False))
        if line
    ]


@cache
def _poker_lines() -> list[tuple[Counter[int], Line, Line | None]]:
    """Every three places in `_RANKS`, with their line in one suit and in mixed suits."""
    lines = []
    for low, middle, high in combinations_with_replacement(range(len(_RANKS)), 3):
        first, second = DECK[low], DECK[middle]
        in_suit, mixed = (poker_line(first, second, DECK[high + on]) for on in (0, len(_RANKS)))
        assert in_suit is not None
        lines.append((Counter((low, middle, high)), in_suit, mixed))
    return lines
