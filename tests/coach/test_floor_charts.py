"""The charts and odds of the casino floor's own tables."""

import json
from dataclasses import asdict
from itertools import combinations_with_replacement

import pytest

from game.coach import Chart, HandError, chart, odds
from game.coach.answers import Fault
from game.coach.seating import opening_actions
from game.rules import TABLES, Action, Card
from game.rules.cards import DECK, Rank
from tests.coach.cases import cards

SPANISH, FREE_BET, EXPOSURE = (TABLES[name] for name in ("spanish", "free_bet", "exposure"))
RESCUE = (Action.STAND, Action.SURRENDER)


def play(table, hand, up, legal=(), house=0):
    held = cards(hand)
    return chart(table).action(held, cards(up), legal or opening_actions(table, held), house)


@pytest.mark.parametrize(
    ("name", "percent", "within"),
    [
        ("macau", 0.16, 0.03),
        ("sydney", 0.59, 0.03),
        ("spanish", 0.40, 0.06),
        ("free_bet", 1.04, 0.05),
        ("exposure", 0.77, 0.04),
    ],
)
def test_edges_are_near_independent_figures(name, percent, within):
    found = chart(TABLES[name])
    assert 100 * found.house_edge == pytest.approx(percent, abs=within)
    assert Chart.from_plain(json.loads(json.dumps(asdict(found)))) == found


def test_spanish_goes_by_the_number_of_cards_and_by_suit():
    assert chart(SPANISH).sections["hard"]["15"][2] == "S5^"
    stands = ("K 5", "2 3 4 6", "7H 8H", "7S 8H")
    assert {play(SPANISH, hand, "4") for hand in stands} == {Action.STAND}
    hits = ("2 2 3 4 4", "A 2 2 2 2 3 3", "8S 7S")
    assert {play(SPANISH, hand, "4") for hand in hits} == {Action.HIT}
    assert play(SPANISH, "6 5 3", "9", RESCUE) == Action.SURRENDER
    assert play(SPANISH, "6 5 6", "9", RESCUE) == Action.STAND


def test_the_printed_spanish_chart_fits_every_short_hand():
    found = chart(SPANISH)
    for size in (2, 3, 4):
        for hand in combinations_with_replacement(DECK[1:10], size):
            if 5 <= sum(card.value for card in hand) <= 20:
                legal = opening_actions(SPANISH, hand)
                assert all(found.cell(hand, up, legal) for up in DECK[:10]), hand


def test_a_free_hand_is_played_more_boldly():
    assert (play(FREE_BET, "K 7", "8"), play(FREE_BET, "K 7", "8", house=1)) == ("stand", "hit")
    legal = (Action.HIT, Action.STAND)
    assert chart(FREE_BET).cell(cards("K 7"), cards("8"), legal, 1) == ("free_hard", "17", 6)
    printed = chart(FREE_BET).sections
    assert (printed["hard"]["9"][-1], printed["pairs"]["4"][0]) == ("Df", "Pf")


def test_exposure_goes_by_the_dealers_total():
    assert (play(EXPOSURE, "K 9", "K 9"), play(EXPOSURE, "K 9", "A 7")) == ("hit", "stand")
    assert (play(EXPOSURE, "K K", "K 6"), play(EXPOSURE, "K K", "A 5")) == ("split", "stand")
    assert play(EXPOSURE, "K 9", "JK K") == Action.HIT
    with pytest.raises(ValueError, match="both of the dealer's cards"):
        play(EXPOSURE, "K 9", "K")


@pytest.mark.parametrize(
    ("table", "hand", "up", "fault"),
    [
        (EXPOSURE, "K 6", "9", Fault.NEEDS_TWO_UP),
        (EXPOSURE, "K 6", "A K", Fault.DEALER_NATURAL),
        (FREE_BET, "K 6", "9 9", Fault.NEEDS_ONE_UP),
        (SPANISH.changed(decks=1), "7S 7S", "9", Fault.NOT_IN_SHOE),
    ],
)
def test_cards_that_cannot_be(table, hand, up, fault):
    with pytest.raises(HandError) as caught:
        odds(table, cards(hand), cards(up))
    assert caught.value.fault == fault


def test_an_unknown_suit_is_the_mean_of_those_that_it_may_be():
    def hit(second):
        return odds(SPANISH, (Card.parse("6S"), second), cards("5")).ev[Action.HIT]

    each = [hit(card) for card in cards("8S 8H 8D 8C")]
    assert each[0] > each[1] == each[2]
    assert hit(Card(Rank.EIGHT)) == pytest.approx(sum(each) / 4)
