"""The coach against exhaustive play of the real rules, for what the reference cases lack."""

from typing import Any

import pytest

from game.coach.advice import advise
from game.rules import Action
from game.rules.settings import Ratio, Ties
from tests.coach.agreement import assert_agrees, assert_edge_is_exact, explore
from tests.coach.cases import tiny

MIXED = "A A A 4 4 4 7 7 7 10 10 10 10 10"
WILD = "JK JK A A 6 6 6 10 10 10 10 10"
LOW = "A A A 2 2 2 2 9 9 9 10 10 10 10"
ACES = "A A A A A 9 9 9 10 10 10 10 10"
EIGHTS = "8 8 8 8 8 3 A 10 10 10 10 10 10 10"
HOLES = ("peek", "no_peek", "none")


@pytest.mark.parametrize("hole_card", HOLES)
@pytest.mark.parametrize("surrender", ["late", "early"])
@pytest.mark.parametrize("up", ["A", "10", "4"])
def test_hole_card_surrender_and_insurance(hole_card: str, surrender: str, up: str) -> None:
    assert_agrees(tiny(MIXED, hole_card=hole_card, surrender=surrender), "7 4", up)


@pytest.mark.parametrize("hole_card", HOLES)
@pytest.mark.parametrize("pays", [Ratio(3, 2), Ratio(6, 5)])
def test_even_money_and_an_insured_natural(hole_card: str, pays: Ratio) -> None:
    assert_agrees(tiny(MIXED, hole_card=hole_card, blackjack_pays=pays), "A 10", "A", bet=33)


@pytest.mark.parametrize(
    ("shoe", "hand", "up", "settings"),
    [
        (MIXED, "A 4", "A", {"dealer_hits_soft_17": True, "face_down": "first"}),
        (MIXED, "A 7", "7", {"play_out": True, "double": "9-11"}),
        (LOW, "A 2", "10", {"charlie": 5}),
        (LOW, "A 2", "A", {"charlie": 5, "hole_card": "none", "play_out": True}),
        (LOW, "A 2", "9", {"charlie": 6, "double_any_cards": True}),
        (WILD, "JK 6", "A", {"dealer_hits_soft_17": True}),
        (WILD, "10 6", "JK", {"dealer_hits_soft_17": True}),
        (WILD, "A 6", "6", {"hole_card": "none"}),
        (WILD, "JK 10", "10", {"play_out": True}),
        (WILD, "JK A", "10", {"play_out": True, "charlie": 5, "hole_card": "no_peek"}),
        (WILD, "A 6", "10", {"play_out": True, "double_any_cards": True}),
        (MIXED, "7 4", "10", {"ties": Ties.DEALER}),
        (MIXED, "7 4", "A", {"ties": Ties.PLAYER, "hole_card": "no_peek"}),
        (MIXED, "7 4", "4", {"dealer_stands_on": 15, "dealer_hits_soft_17": True}),
        (MIXED, "7 4", "7", {"dealer_stands_on": 18}),
        (MIXED, "10 4", "", {"hides_both": True}),
    ],
)
def test_settings_and_variants(shoe: str, hand: str, up: str, settings: dict[str, Any]) -> None:
    assert_agrees(tiny(shoe, **settings), hand, up)


@pytest.mark.parametrize(("bet", "money"), [(1, 10), (7, 100), (100, 150), (100, 220)])
def test_odd_stakes_and_short_money(bet: int, money: int) -> None:
    assert_agrees(tiny(MIXED, surrender="early"), "7 4", "A", bet=bet, money=money)


@pytest.mark.parametrize("trick", [Action.FORESEE, Action.SPY, Action.BURN])
@pytest.mark.parametrize(
    "settings", [{}, {"hole_card": "no_peek"}, {"hole_card": "none"}, {"hides_both": True}]
)
def test_tricks(trick: Action, settings: dict[str, Any]) -> None:
    up = "" if "hides_both" in settings else "10"
    assert_agrees(tiny("A A 5 5 5 5 10 10 10 10 10", **settings), "10 5", up, trick=trick)


@pytest.mark.parametrize(
    ("shoe", "pair", "up", "settings"),
    [
        (ACES, "A A", "9", {"hit_split_aces": True, "double": "none"}),
        (EIGHTS, "8 8", "10", {"hole_card": "none", "double": "9-11"}),
        (EIGHTS, "8 8", "10", {"free_split": True, "double": "9-11"}),
    ],
)
def test_hands_after_a_split(shoe: str, pair: str, up: str, settings: dict[str, Any]) -> None:
    played = assert_agrees(tiny(shoe, max_hands=2, **settings), pair, up)
    assert any(decision.hand == 1 for decision in played.decisions)


@pytest.mark.parametrize("hole_card", HOLES)
@pytest.mark.parametrize(
    ("settings", "money", "trick"),
    [
        ({"resplit_aces": False}, 1000, None),
        ({"max_hands": 3}, 1000, None),
        ({}, 1000, None),
        ({}, 300, None),
        ({"free_split": True}, 100, None),
        ({}, 1000, Action.FORESEE),
    ],
)
def test_splitting_aces_is_exact(
    hole_card: str, settings: dict[str, Any], money: int, trick: Action | None
) -> None:
    """Split aces have no strategy to fix, beyond splitting again."""
    table = tiny(ACES, hole_card=hole_card, **{"resplit_aces": True} | settings)

    def policy(_view: object, _hand: int, legal: Any) -> Action:
        return next(move for move in (trick, Action.SPLIT, Action.STAND) if move and move in legal)

    played = explore(table, "A A", "10", money=money, trick=trick, policy=policy)
    firsts = [d for d in played.decisions if len(d.view.seats[0].hands) == 1 and d.nets]
    assert firsts
    for first in firsts:
        odds = advise(table, first.view, 0, 0, first.legal)
        assert odds.ev[Action.SPLIT] == pytest.approx(sum(first.nets[Action.SPLIT]) / 100)


@pytest.mark.parametrize(
    ("shoe", "settings"),
    [
        ("A A 8 8 8 8 8 10 10 10 10 10 10 10", {"surrender": "early"}),
        ("A A A A 9 9 9 10 10 10 10 10 10 10", {"resplit_aces": True, "hole_card": "no_peek"}),
        ("A A 6 6 6 10 10 10 10 10 10 10 10", {"hole_card": "none", "max_hands": 2}),
        ("A A 8 8 8 8 10 10 10 10 10 10 10", {"free_split": True, "max_hands": 3}),
        ("JK JK A 7 7 10 10 10 10 10", {"play_out": True, "charlie": 5, "max_hands": 1}),
        ("A A 2 2 2 2 10 10 10 10", {"charlie": 5, "double_any_cards": True, "max_hands": 1}),
        ("A A 6 6 6 10 10 10 10 10", {"hides_both": True, "ties": Ties.DEALER, "max_hands": 1}),
    ],
)
def test_the_house_edge_is_that_of_playing_the_chart(shoe: str, settings: dict[str, Any]) -> None:
    assert_edge_is_exact(tiny(shoe, blackjack_pays=Ratio(6, 5), **settings))
