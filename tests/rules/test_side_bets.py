from collections import Counter
from itertools import product

import pytest

from game.modes.game import Game
from game.modes.tally import SeatTally
from game.rules import IllegalMoveError, Move
from game.rules import events as ev
from game.rules.cards import DECK, parse_cards
from game.rules.side_bets import PAYS, Line, SideBet, line_of
from tests.rules.playing import push, set_up


@pytest.mark.parametrize(
    ("bet", "cards", "line"),
    [
        ("pairs", "8H 8H 2C", "suited_pair"),
        ("pairs", "8S 8C 2C", "coloured_pair"),
        ("pairs", "8H 8C JK", "mixed_pair"),
        ("pairs", "KH QH 2C", None),
        ("pairs", "JK JK 2C", None),
        ("poker", "7D 7D 7D", "suited_three"),
        ("poker", "QS AS KS", "straight_flush"),
        ("poker", "7D 7D 7H", "three_of_a_kind"),
        ("poker", "3D AS 2S", "straight"),
        ("poker", "9D JS 10S", "straight"),
        ("poker", "KD AS 2S", None),
        ("poker", "KS AS 2S", "flush"),
        ("poker", "7S 7S 8S", "flush"),
        ("poker", "JK JK JK", None),
        ("poker", "7S 8S JK", None),
        ("ladies", "QH QH 2C", "queens"),
        ("ladies", "QD QD 2C", "identical_20"),
        ("ladies", "AH 9H 2C", "suited_20"),
        ("ladies", "QH QD JK", "any_20"),
        ("ladies", "JK 9H 2C", None),
        ("ladies", "AH KH 2C", None),
    ],
)
def test_the_best_line_is_found(bet, cards, line):
    assert line_of(SideBet(bet), *parse_cards(cards)) == line


def test_the_pairs_bet_has_its_published_edge_at_eight_decks():
    ways = Counter()
    for first, second in product(DECK, repeat=2):
        ways[line_of(SideBet.PAIRS, first, second, None)] += 8 * (8 - (first == second))
    net = sum(count * PAYS[SideBet.PAIRS].get(line, -1) for line, count in ways.items())
    assert -net / ways.total() == pytest.approx(0.040964, abs=1e-6)


@pytest.mark.parametrize("hole_card", ["peek", "no_peek"])
def test_the_top_line_waits_until_the_dealers_natural_shows(hole_card):
    natural, other = (
        Game(set_up("macau", f"QH AS QH {hole}", hole_card=hole_card)) for hole in ("KS", "7S")
    )
    dealt = push(natural, "bet 100 ladies=10")
    assert dealt == push(other, "bet 100 ladies=10")
    assert dealt[-1] == ev.SideBetHit(0, SideBet.LADIES, Line.QUEENS)
    rest = push(natural, "decline" if hole_card == "peek" else "decline, stand")
    kinds = [type(event) for event in rest]
    assert rest[kinds.index(ev.HoleTurned) + 1].line == Line.QUEENS_AND_NATURAL
    assert natural.players[0].money == 1000 - 100 + 10_000


def test_side_bets_go_by_the_cards_as_dealt_and_are_counted_apart():
    game = Game(set_up("macau", "8S KH 8S KD KD KC"))
    opening = game.opening_view()
    (seat,) = opening.after(push(game, "bet 100 pairs=25 poker=10, split, stand, stand")).seats
    assert [(side.line, side.net) for side in seat.side_bets] == [("suited_pair", 625), (None, -10)]
    assert (seat.money, seat.net) == (1415, 415)
    counts = SeatTally().after_round(seat).counts
    assert (counts.losses, counts.luck, counts.net) == (1, -200, 415)
    assert (counts.side_bets, counts.side_hits, counts.side_staked) == (2, 1, 35)


@pytest.mark.parametrize(
    ("table", "move"),
    [
        ("strip", "bet 100 pairs=1"),
        ("macau", "bet 100 pairs=0"),
        ("macau", "bet 100 pairs=-5"),
        ("macau", "bet 100 pairs=101"),
        ("macau", "bet 100 pairs=1 pairs=1"),
        ("macau", "bet 400 pairs=300 poker=301"),
    ],
)
def test_a_side_bet_that_cannot_be_moves_no_money(table, move):
    game = Game(set_up(table))
    with pytest.raises(IllegalMoveError):
        game.push(Move.parse(move))
    assert (game.players[0].money, game.at_rest) == (1000, True)
