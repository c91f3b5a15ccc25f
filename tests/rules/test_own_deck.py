"""A seat that draws from its own deck, and its sleeve."""

from collections import Counter
from random import Random

import pytest

from game.rules import Action, Card, Move, Player, Round, SeatView, Shoe, Table, View
from game.rules import events as ev
from game.rules.cards import parse_cards, total_of
from game.rules.settings import Variant
from game.rules.shoe import Deck

TABLE = Table(
    decks=1,
    insurance=False,
    surrender="none",
    variant=Variant(doubles_are_final=True, plays_soft_21=True),
)
OWN = parse_cards("AS 2S 2C*two_faced 3D*minus 3C 4S 9D KD*glass")


def dealt(cards, sleeve="", pockets=2, table=TABLE):
    """After the bet. Cards go to the player, the dealer, the player, the dealer, then as drawn."""
    shoe, player = Shoe(table, 1, parse_cards(cards)), Player("", 1000)
    player.deck, player.charges = Deck(shoe, OWN, (), 1), {Action.POCKET: pockets}
    player.sleeve = Card.parse(sleeve) if sleeve else None
    game = Round(table, shoe, [player])
    game.push(Move("bet", 100))
    return game


@pytest.mark.parametrize(
    ("cards", "sleeve", "moves", "hand", "kept", "legal"),
    [
        ("10S 9C 6D 9H KD", "", "hit", "10S 6D KD", "", "stand pocket"),
        ("10S 9C 6D 9H KD", "", "hit pocket", "10S 6D", "KD", "hit stand double"),
        ("10S 9C 6D 9H 10H", "", "pocket", "10S 10H", "6D", "hit stand double split"),
        ("10S 9C 6D 9H KD", "", "double", "10S 6D KD", "", ""),
        ("10S 9C 6D 9H 5D", "", "hit", "10S 6D 5D", "", ""),
        ("AS 9C KD 9H", "", "", "AS KD", "", ""),
        ("AS 9C 6D 9H 4D", "", "hit", "AS 6D 4D", "", "hit stand pocket"),
        ("10S 9C 2D 9H", "4H", "", "10S 2D", "4H", "hit stand double sleeve"),
        ("10S 9C 2D 9H", "4H", "sleeve", "10S 2D 4H", "", "hit stand"),
        ("10S 9C 2D 9H", "KH", "sleeve", "10S 2D KH", "", ""),
        ("10S 9C 2D 9H KD", "4H", "sleeve hit pocket", "10S 2D 4H", "KD", "hit stand"),
        ("10S 9C 2D 9H KD", "4H", "hit", "10S 2D KD", "4H", ""),
        ("10S 9C 2D 9H 3S", "9S", "double", "10S 2D 3S", "9S", ""),
        (
            "8S 9C 8D 9H 3S 9D 2S",
            "",
            "split pocket stand",
            "8D 2S",
            "3S",
            "hit stand double sleeve",
        ),
        ("AS 9C AD 9H 3S 2S", "9S", "split", "AD 2S", "9S", ""),
    ],
)
def test_the_sleeve(cards, sleeve, moves, hand, kept, legal):
    game = dealt(cards, sleeve)
    for move in moves.split():
        game.push(Move(move))
    (player,) = game.players
    assert tuple(player.hands[game.hand].cards) == parse_cards(hand)
    assert (str(player.sleeve or ""), list(game.legal_moves)) == (kept, legal.split())
    assert player.charges[Action.POCKET] == 2 - moves.count("pocket")


def test_without_a_charge_nothing_is_pocketed_but_the_sleeve_may_be_emptied():
    assert "pocket" not in dealt("10S 9C 6D 9H", pockets=0).legal_moves
    assert "sleeve" in dealt("10S 9C 6D 9H", "2S", pockets=0).legal_moves


@pytest.mark.parametrize(
    ("cards", "best"),
    [
        ("2C*two_faced 9D", 21),
        ("2C*two_faced KD", 12),
        ("2C*two_faced AS", 13),
        ("3D*minus 2S", -1),
        ("3D*minus AS AH", 19),
        ("KD QD 3D*minus 4S", 21),
        ("KD*glass AS", 21),
    ],
)
def test_what_marked_cards_count(cards, best):
    assert total_of(parse_cards(cards)).best == best


@pytest.mark.parametrize("size", range(2, len(OWN) + 1))
def test_a_deck_that_runs_dry_in_mid_hand_keeps_its_cards(size):
    chance, own = Random(size), OWN[:size]
    shoe, player = Shoe(TABLE, size), Player("", 10**6)
    view, pile, spent, shuffles = View((SeatView("", 10**6),)), own, (), 0
    for number in range(60):
        deck = player.deck = Deck(shoe, pile, spent, number)
        player.charges = dict.fromkeys((Action.POCKET, Action.FORESEE, Action.BURN), 1)
        game = Round(TABLE, shoe, [player])
        events = game.push(Move("bet", 100))
        while game.legal_moves:
            events += game.push(Move(chance.choice(game.legal_moves)))
        view, pile, spent = view.after(events), deck.remaining, deck.discards
        shuffles += any(type(event) is ev.DeckShuffled for event in events)
        assert Counter([*pile, *spent, *filter(None, [player.sleeve])]) == Counter(own)
        assert [list(hand.cards) for hand in view.seats[0].hands] == [h.cards for h in player.hands]
        assert view.seats[0].money == player.money
        assert Counter(view.seen) == Counter(shoe.discards)
    assert shuffles > 10
