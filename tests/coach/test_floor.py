"""The coach at the casino floor's settings, against exhaustive play of the real rules."""

from random import Random

import pytest

from game.coach.advice import advise
from game.rules import Action
from tests.coach.agreement import assert_agrees, assert_edge_is_exact, explore, random_table
from tests.coach.cases import tiny

MIXED = "A A 4 4 4 7 7 10 10 10 10 10"
STIFF = "A A 5 6 6 6 10 10 10 10 10 10"
LOW = "A A 2 2 2 3 10 10 10 10 10"
SUITS = "6S 6H 7S 7S 7H 8S 8H 8D 10 10 10 10"
EIGHTS = "8 8 8 3 A 10 10 10 10 10 10"
ACES = "A A A A A 9 9 10 10 10 10 10"
NO_HOLE = {"hole_card": "none"}
ORIGINAL = {"natural_takes": "original"}
BUSTED = {"natural_takes": "busted_plus_one"}
EXPOSED = {"face_down": "none", "insurance": False}
BONUS = {"bonus_21": True}
RESCUE = {"double_rescue": True}
FREE = {"free_doubles": True, "free_splits": True}
TWO_HANDS = {"max_hands": 2}


@pytest.mark.parametrize(
    ("shoe", "hand", "up", "settings"),
    [
        (STIFF, "6 6", "10", NO_HOLE | ORIGINAL | {"max_hands": 1}),
        (MIXED, "10 4", "A", NO_HOLE | BUSTED),
        (MIXED, "7 4", "A", {"hole_card": "no_peek"} | BUSTED | {"double_any_cards": True}),
        (MIXED, "10 4", "A", {"surrender": "early_not_ace"}),
        (MIXED, "10 4", "10", {"surrender": "early_not_ace"}),
        (MIXED, "10 4", "10", NO_HOLE | {"surrender": "early_not_ace"}),
        (MIXED, "7 4", "A 4", EXPOSED | {"ties": "dealer"}),
        (MIXED, "10 4", "10 10", EXPOSED | {"ties": "player"}),
        (MIXED, "A 10", "A", {"natural_beats_natural": True}),
        (MIXED, "A 10", "A", NO_HOLE | {"natural_beats_natural": True}),
        (STIFF, "10 5", "6", {"dealer_22_pushes": True, "ties": "player"}),
        ("JK A 6 6 6 10 10 10 10 10", "10 6", "6", {"dealer_22_pushes": True}),
        (LOW, "A 2", "2", {"dealer_22_pushes": True, "charlie": 5}),
        (MIXED, "7 4", "A", NO_HOLE | {"any_21_wins": True, "play_out": True}),
        (LOW, "A 2", "10", BONUS | {"double_any_cards": True, "play_out": True}),
        (LOW, "A 3", "10", BONUS | {"charlie": 5, "any_21_wins": True}),
        (SUITS, "6S 7S", "10", BONUS),
        (SUITS, "8H 6H", "7S", BONUS | {"any_21_wins": True, "play_out": True}),
        (SUITS, "7S 8D", "6H", BONUS | {"play_out": True}),
        (MIXED, "7 4", "10", RESCUE | {"surrender": "none"}),
        (STIFF, "6 5", "10", RESCUE | FREE),
        (LOW, "A 2", "10", RESCUE | {"double_any_cards": True, "charlie": 5}),
        (LOW, "2 3", "10", FREE | {"double_any_cards": True}),
    ],
)
def test_each_setting(shoe, hand, up, settings):
    assert_agrees(tiny(shoe, **settings), hand, up, bet=7)


@pytest.mark.parametrize(
    ("shoe", "pair", "up", "settings", "money"),
    [
        (EIGHTS, "8 8", "10", NO_HOLE | ORIGINAL | {"double": "9-11"}, 1000),
        (EIGHTS, "8 8", "10", NO_HOLE | BUSTED | {"double": "9-11"}, 1000),
        (EIGHTS, "8 8", "10", FREE | RESCUE | {"double": "9-11"}, 1000),
        (EIGHTS, "8 8", "10", FREE | {"surrender": "none"}, 7),
        ("6S 7S 7S 7H 8S 8H 10 10 10 10 10", "7S 7H", "10", BONUS | {"double": "none"}, 1000),
    ],
)
def test_hands_after_a_split(shoe, pair, up, settings, money):
    played = assert_agrees(tiny(shoe, **TWO_HANDS, **settings), pair, up, bet=7, money=money)
    assert any(decision.hand == 1 for decision in played.decisions)


@pytest.mark.parametrize("settings", [NO_HOLE | ORIGINAL, NO_HOLE | BUSTED, FREE])
def test_resplitting_aces_is_exact(settings):
    table = tiny(ACES, resplit_aces=True, **settings)
    played = explore(table, "A A", "10", policy=lambda _view, _hand, _legal: Action.SPLIT)
    first = played.decisions[-1]
    odds = advise(table, first.view, 0, 0, first.legal)
    assert odds.ev[Action.SPLIT] == pytest.approx(sum(first.nets[Action.SPLIT]) / 100)


@pytest.mark.parametrize(
    ("shoe", "hand", "settings"),
    [
        ("A 5 5 6 6 10 10 10 10 10", "6 5", RESCUE | FREE | {"dealer_22_pushes": True}),
        ("A 5 5 6 6 10 10 10 10 10", "10 6", NO_HOLE | BUSTED),
        ("6S 7S 8S 8H 10 10 10 10 10", "6S 7S", BONUS),
    ],
)
def test_a_foreseen_card(shoe, hand, settings):
    assert_agrees(tiny(shoe, **settings), hand, "10", trick=Action.FORESEE)


@pytest.mark.parametrize(
    ("shoe", "settings"),
    [
        (
            "A 8 8 8 10 10 10 10 10 10",
            NO_HOLE | ORIGINAL | TWO_HANDS | {"surrender": "early_not_ace"},
        ),
        ("A 6 6 6 6 10 10 10 10 10 10", NO_HOLE | BUSTED | TWO_HANDS | {"surrender": "none"}),
        (
            "A 6 10 10 10 10 10 10 10",
            EXPOSED | TWO_HANDS | {"natural_beats_natural": True, "ties": "dealer"},
        ),
        ("5 6 6 6 10 10 10 10 10 10 10", FREE | RESCUE | TWO_HANDS | {"dealer_22_pushes": True}),
        ("6S 7S 7S 7H 8S 10 10 10 10", BONUS | TWO_HANDS | {"any_21_wins": True}),
    ],
)
def test_the_house_edge_is_that_of_playing_the_chart(shoe, settings):
    assert_edge_is_exact(tiny(shoe, **settings))


@pytest.mark.parametrize("seed", range(12))
def test_random_combinations(seed):
    generator = Random(seed)
    table = random_table(generator, "A A 3 6S 7S 7H 8S 10 10 10 10", max_hands=1)
    hand = generator.choice(("6S 7S", "7H 3", "A 6S", "7S 7H", "10 3"))
    up = generator.choice(("10 8S", "A 8S") if table.exposed else ("A", "10", "8S"))
    assert_agrees(table, hand, up, bet=7, money=generator.choice((7, 12, 100)))
