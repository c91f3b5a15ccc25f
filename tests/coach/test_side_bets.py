from fractions import Fraction
from itertools import permutations

import pytest

from game.coach.side_bets import side_bet_edges, side_bet_values
from game.rules import TABLES, View
from game.rules.cards import is_natural
from game.rules.side_bets import PAYS, SideBet, line_of
from tests.coach.cases import cards, tiny


@pytest.mark.parametrize(
    ("decks", "percents"), [(6, [6.1093, 4.6210, 24.7089]), (8, [4.0964, 3.7039, 24.0460])]
)
def test_edges_from_a_full_shoe(decks, percents):
    edges = side_bet_edges(TABLES["strip"].changed(decks=decks))
    assert [round(100 * edges[bet], 4) for bet in SideBet] == percents


def test_values_are_those_of_every_deal_from_the_cards_left():
    left = "QH QH QH QD QS KH AH 2H 3C 9H JK"
    table, view = tiny(f"{left} QH 5S"), View((), seen=cards("QH 5S"))
    deals = list(permutations(cards(left), 4))
    for bet, value in side_bet_values(table, view).items():
        lines = (line_of(bet, *deal[:3], is_natural(deal[2:])) for deal in deals)
        assert value == pytest.approx(
            Fraction(sum(PAYS[bet].get(n, -1) for n in lines), len(deals))
        )


def test_the_cards_seen_are_forgotten_once_a_shuffle_is_due():
    table = TABLES["sydney"]
    values = side_bet_values(table, View((), seen=table.cards[:100], shuffle_due=True))
    assert values == {bet: -edge for bet, edge in side_bet_edges(table).items()}
