"""The lead card, the sleeve and the bets."""

from dataclasses import replace

import pytest

from game.modes.tour import events as told
from game.modes.tour.editions.second import SECOND
from game.modes.tour.effects import Charges
from game.modes.tour.outlook import if_won, just_enough, quick_bets
from game.rules import events as ev
from game.rules.cards import Card
from game.rules.moves import Move
from tests.tour.second import staging as s
from tests.tour.second.staging import BET, LARGE, SMALL, WIN, seated


def test_the_lead_is_dealt_before_the_bet_and_begins_the_hand():
    tour = seated("", WIN, "5D 5C / 10C 8C")
    assert tour.run.deck.lead == Card.parse("10S") not in tour.run.deck.pile
    events = s.play(tour, WIN)
    assert s.of_kind(ev.CardDealt, events)[0].card == Card.parse("10S")
    assert s.of_kind(told.LeadDealt, events) == [told.LeadDealt(Card.parse("5D"))]


def test_the_deck_is_dealt_through_before_it_is_shuffled():
    tour, events = seated(), []
    while not s.of_kind(ev.DeckShuffled, events):
        events += s.push(tour, f"bet {SMALL}" if tour.at_rest else "stand")
    dealt = [str(event.card) for event in s.of_kind(ev.CardDealt, events)]
    assert sorted(dealt[:26]) == sorted(s.PLAIN_DECK.split())


def test_a_soft_21_may_take_the_card_that_makes_a_charlie():
    tour = s.seated("fan", cards="3S 6C 3H 2C AD 4D")
    s.push(tour, f"bet {tour.bet_range.start}, hit, hit")
    assert tour.players[0].hands[0].total == 21
    assert s.outcomes(s.push(tour, "hit")) == ["charlie"]


def test_pocketing_spends_a_charge_and_the_card_waits_for_a_later_round():
    nineteen = "6S 4D / 10C 8C / sleeve, stand"
    tour = s.amend(seated("", s.POCKET, nineteen, s.BUST), charges=Charges(pocket=1))
    s.play(tour, s.POCKET)
    assert (tour.run.deck.sleeve, tour.run.charges.pocket) == (Card.parse("9C"), 0)
    assert s.outcomes(s.play(tour, nineteen)) == ["higher"]
    assert tour.run.deck.sleeve is None and Card.parse("9C") in tour.run.deck.spent
    assert s.outcomes(s.push(tour, f"bet {BET}, hit")) == ["bust"]


def test_every_bet_over_the_medium_spends_a_large_one():
    tour = s.amend(seated("", s.DOUBLE, WIN, WIN), charges=Charges(large=2))
    for written, bet, left in [(s.DOUBLE, BET, 2), (WIN, BET + 1, 1), (WIN, LARGE, 0)]:
        assert tour.bet_range == range(SMALL, LARGE + 1)
        s.play(tour, written, bet)
        assert tour.run.charges.large == left
    assert not tour.allows(Move("bet", BET + 1))
    s.push(s.amend(tour, favours=("credit",)), "use 0")
    assert tour.allows(Move("bet", LARGE))


@pytest.mark.parametrize(
    ("place", "changes", "bets"),
    [
        ({}, {}, {"small": SMALL, "medium": BET, "large": LARGE}),
        ({}, {"charges": Charges()}, {"small": SMALL, "medium": BET}),
        ({}, {"money": 3000}, {"small": SMALL, "medium": BET, "large": 3000}),
        ({}, {"money": 1500}, {"small": SMALL, "medium": 1500}),
        ({}, {"money": SMALL}, {"small": SMALL}),
        ({"boss": "baron"}, {}, {"medium": BET, "large": LARGE}),
    ],
)
def test_the_quick_bets_are_those_that_can_be_made(place, changes, bets):
    assert quick_bets(s.amend(seated(**place), **changes)) == bets


@pytest.mark.parametrize("charms", ["", "matchbook cigar", "penny", "velvet_rope spotlight"])
@pytest.mark.parametrize("short", [1, 2600, 4999])
def test_just_enough_is_the_least_bet_that_clears(charms, short):
    def before():
        return s.amend(seated(charms, WIN, rule="rake"), goal=s.BUY_IN + short)

    def clears(bet):
        s.play(tour := before(), WIN, bet)
        return tour.phase == "shop"

    bet = just_enough(before())
    assert clears(bet) and (bet == SMALL or not clears(bet - 1))


def test_no_bet_is_enough_for_a_far_goal():
    assert just_enough(seated("matchbook")) is None


@pytest.mark.parametrize("charm", SECOND.charms)
def test_any_win_on_just_enough_clears_while_the_sleeve_stays(charm):
    for written in ("6S 5D 9H / 10C 9C", "6S 2S / 10C 6C KC"):
        tour = seated(charm, written)
        deck = replace(tour.run.deck, sleeve=Card.parse("9H*velvet"))
        s.amend(tour, goal=s.BUY_IN + 4000, deck=deck)
        s.play(tour, written, just_enough(tour))
        assert tour.phase == "shop"


@pytest.mark.parametrize("written", ["KD*glass QH*gilded / 10C 8C", "10H 2H / 10C 6C KC"])
def test_what_a_win_would_pay_is_what_it_pays(written):
    tour = seated("crown locket champagne turtle diamond", written, boss="miser")
    s.push(tour, f"bet {BET}")
    prospect = if_won(tour)
    lines = s.of_kind(told.LinePaid, s.push(tour, "stand"))
    assert prospect.lines == [(line.source, line.amount, line.rise) for line in lines]
    assert prospect.pays == tour.money - s.BUY_IN


@pytest.mark.parametrize(
    ("written", "left", "boss", "earned"),
    [
        ("10S KD / 10C 8C", 0, "", 1),
        (s.NATURAL, 0, "", 1),
        ("9S 9D AS 2H / 10C 8C / split, stand, stand", 0, "", 1),
        (WIN, 0, "", 0),
        ("10S KD / 10C KC", 0, "", 0),
        ("10S KD / 10C 8C", 1, "", 0),
        ("10S KD / 10C 8C", 0, "inspector", 0),
    ],
)
def test_a_high_win_earns_a_pocket_once_none_is_left(written, left, boss, earned):
    tour = s.amend(seated("", written, boss=boss), charges=Charges(pocket=left))
    assert s.play(tour, written).count(told.PocketEarned()) == earned
    assert tour.run.charges.pocket == left + earned
