"""Holds the coach's advice against exhaustive play."""

from typing import Any

import pytest

from game.coach import Odds, chart
from game.coach.advice import advise
from game.rules import Action, Table
from game.rules.table import SettingError
from tests.coach.cases import cards, tiny
from tests.coach.exhaustive import Decision, Exhaustive

_SWITCHES = (
    "natural_beats_natural dealer_22_pushes any_21_wins bonus_21 double_any_cards double_rescue "
    "free_doubles free_splits dealer_hits_soft_17 play_out insurance double_after_split"
)
_CHOICES = dict.fromkeys(_SWITCHES.split(), (False, True)) | {
    "hole_card": ("peek", "no_peek", "none"),
    "face_down": ("second", "none"),
    "natural_takes": ("all", "original", "busted_plus_one"),
    "surrender": ("none", "late", "early", "early_not_ace"),
    "ties": ("push", "dealer", "player"),
    "double": ("any", "9-11"),
    "charlie": (0, 5),
}


def random_table(generator, shoe, **fixed):
    while True:
        try:
            return tiny(shoe, **{k: generator.choice(v) for k, v in _CHOICES.items()} | fixed)
        except SettingError:
            continue


def explore(table: Table, hand: str, up: str, **options: Any) -> Exhaustive:
    (first, second), (shown, *also) = cards(hand), cards(up) or (None,)
    opening = [first, None, second, shown] if table.dealer_hidden[0] else [first, shown, second]
    return Exhaustive(table, opening + also, **options)


def assert_agrees(table: Table, hand: str, up: str, **options: Any) -> Exhaustive:
    """Every decision that can follow the deal is put to the coach. Splitting is only bounded."""
    played = explore(table, hand, up, **options)
    assert played.decisions
    for decision in played.decisions:
        odds = advise(table, decision.view, 0, decision.hand, decision.legal)
        assert set(odds.ev) == set(decision.nets)
        assert sum(odds.dealer.values()) == pytest.approx(1)
        hands = decision.view.seats[0].hands
        stake = hands[decision.hand].stake
        if table.natural_takes == "busted_plus_one" and decision.hand < len(hands) - 1:
            _assert_near_for_the_seat(odds, decision, stake)
            continue
        for move, nets in decision.nets.items():
            if move != Action.SPLIT:
                net = sum(nets) if Action.DECLINE in decision.legal else nets[decision.hand]
                assert odds.ev[move] == pytest.approx(net / stake, abs=1e-9), (move, decision)
            elif len(hands) == 1:
                assert -1e-9 <= sum(nets[:-1]) / stake - odds.ev[move] < 0.12, decision
    return played


def _assert_near_for_the_seat(odds: Odds, decision: Decision, stake: int) -> None:
    """A bust passes the natural's one bet on to a later hand, so the whole seat is compared."""
    for move, nets in decision.nets.items():
        gain = (sum(nets) - sum(decision.nets[Action.STAND])) / stake
        assert odds.ev[move] - odds.ev[Action.STAND] == pytest.approx(gain, abs=0.05), decision


def assert_edge_is_exact(table):
    strategy = chart(table)

    def policy(view, place, legal):
        hand = view.seats[0].hands[place]
        return strategy.action(hand.shown, view.dealer.shown, legal, hand.house_share)

    played = Exhaustive(table, policy=policy)
    assert strategy.house_edge == pytest.approx(-sum(played.nets) / 100, abs=1e-9), table
