"""Count systems, ramps, and the chart with indices laid over it."""

import pytest

from game import coach
from game.coach.counting.plays import IndexPlay, indexed_action
from game.coach.counting.ramps import Ramp, usual_ramp
from game.coach.counting.systems import Count, System, count_of
from game.coach.seating import opening_actions
from game.rules.built_in import TABLES
from game.rules.cards import Rank, parse_cards
from game.rules.moves import Action
from game.rules.settings import Variant

STRIP = TABLES["strip"]
NO_TENS = STRIP.changed(variant=Variant(removed_ranks=(Rank.TEN,)))
HIT, STAND, DOUBLE, SPLIT = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT
SURRENDER, INSURE, DECLINE = Action.SURRENDER, Action.INSURE, Action.DECLINE
PLAYS = (
    IndexPlay("any", "A", 3, INSURE, DECLINE),
    IndexPlay("hard 16", "10", 0, STAND, HIT),
    IndexPlay("hard 15", "10", 0, SURRENDER, HIT),
    IndexPlay("hard 15", "10", 4, STAND, HIT),
    IndexPlay("hard 10", "10", 4, DOUBLE, HIT),
    IndexPlay("hard 13", "2", -1, STAND, HIT),
    IndexPlay("pair 10", "5", 5, SPLIT, STAND),
    IndexPlay("pair 6", "2", -2, SPLIT, HIT),
    IndexPlay("hard 16", "9", -1, SURRENDER, HIT),
)


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize("table", [STRIP, TABLES["joker"], NO_TENS])
def test_a_whole_shoe_counts_to_zero_and_ko_to_four(system, table):
    assert count_of(table, system, table.cards).running == (4 if system == System.KO else 0)


def test_where_a_count_starts():
    assert [count_of(STRIP, system).value for system in System] == [0, -20, 0, 0]
    assert count_of(STRIP.changed(decks=1), System.KO).value == 0
    assert count_of(NO_TENS, System.HI_LO) == Count(System.HI_LO, -24, 288, 48)


def test_the_tags():
    seen = parse_cards("2S 4S 7S 9S KS AS JK")
    assert [[system.tag(card) for card in seen] for system in System] == [
        [1, 1, 0, 0, -1, -1, 0],
        [1, 1, 1, 0, -1, -1, 0],
        [1, 2, 1, 0, -2, -1, 0],
        [1, 2, 1, -1, -2, 0, 0],
    ]


def test_the_true_count_is_rounded_down():
    values = [Count(System.ZEN, running, 156).value for running in (-4, -3, -1, 0, 2, 3)]
    assert values == [-2, -1, -1, 0, 0, 1]


def test_a_ramp():
    ramp = Ramp.through({-1: 0, 0: 0, 1: 1, 2: 4, 3: 4})
    assert str(ramp) == "0,1:1,2:4"
    assert [ramp.bet(count) for count in (-9, 0, 1, 2, 30)] == [0, 0, 1, 4, 4]
    assert str(usual_ramp(STRIP, System.HI_LO)) == "1,2:2,3:4,4:6,5:8"
    assert str(usual_ramp(STRIP, System.KO)) == "1,-2:2,1:4,4:6,7:8"


@pytest.mark.parametrize(
    ("hand", "up", "count", "move"),
    [
        ("10S 6S", "KS", 5, SURRENDER),
        ("10S 4S 2S", "KS", 0, STAND),
        ("10S 4S 2S", "KS", -1, HIT),
        ("10S 5S", "KS", 9, SURRENDER),
        ("10S 5S", "KS", -1, HIT),
        ("5S 5H", "KS", 4, DOUBLE),
        ("5S 3H 2H", "KS", 4, HIT),
        ("10S 3S", "2S", -2, HIT),
        ("KS QS", "5S", 5, SPLIT),
        ("KS QS", "5S", 4, STAND),
        ("6S 6H", "2S", -3, HIT),
        ("8S 8H", "9S", 2, SPLIT),
        ("9S 7H", "9S", -2, HIT),
        ("AS 5H", "KS", 2, HIT),
    ],
)
def test_indices_overrule_the_chart(hand, up, count, move):
    cards, (card,) = parse_cards(hand), parse_cards(up)
    legal = opening_actions(STRIP, cards)
    assert indexed_action(coach.chart(STRIP), PLAYS, count, cards, card, legal) == move


@pytest.mark.parametrize(
    ("up", "legal", "count", "move"),
    [
        ("AS", (INSURE, DECLINE), 3, INSURE),
        ("AS", (INSURE, DECLINE), 2, DECLINE),
        ("KS", (SURRENDER, DECLINE), 0, SURRENDER),
        ("KS", (SURRENDER, DECLINE), -1, DECLINE),
    ],
)
def test_indices_answer_offers(up, legal, count, move):
    cards, (card,) = parse_cards("10S 5S"), parse_cards(up)
    assert indexed_action(coach.chart(STRIP), PLAYS, count, cards, card, legal) == move
