"""Overseas rules and variants. Cards are dealt seat, dealer, seat, dealer, and then as drawn."""

import pytest

from game.modes.game import Game
from game.rules import TABLES, SettingError, Table
from game.rules import events as ev
from game.rules.cards import Rank
from game.rules.settings import CHOICES, Ties, Variant
from tests.rules.playing import push, set_up


def played(table, cards, moves, money=1000, **rules):
    """The game, and the outcome and net of each hand settled."""
    game = Game(set_up(table, cards, (money,), **rules))
    events = push(game, f"bet 101, {moves}".rstrip(", "))
    return game, [(e.outcome, e.net) for e in events if isinstance(e, ev.HandSettled)]


def results(*arguments, **rules):
    return played(*arguments, **rules)[1]


def open_moves(*arguments, **rules):
    return " ".join(played(*arguments, **rules)[0].legal_moves)


@pytest.mark.parametrize(
    ("hand", "outcome", "net"),
    [
        ("2S 3H 4D 5C 7C", "five_card_21", 151),
        ("2S 3H 4D 2C 3C 7C", "six_card_21", 202),
        ("2S 3H 2D 2C 3C 2H 7C", "seven_card_21", 303),
        ("2S 3H 2D 2C 3C 2H 2H 5C", "seven_card_21", 303),
        ("2S 3H 4D 5C JK", "five_card_21", 151),
        ("8S 6H 7S", "mixed_678", 151),
        ("7H 8H 6H", "suited_678", 202),
        ("6S 7S 8S", "spades_678", 303),
        ("7S 7S 7C", "mixed_777", 151),
        ("7D 7D 7D", "suited_777", 202),
        ("7S 7S 7S", "spades_777", 303),
        ("7S 7S JK", "twenty_one", 101),
        ("6S 8S JK", "twenty_one", 101),
        ("5S 7S 9S", "twenty_one", 101),
        ("2S 4S 7S 8S", "twenty_one", 101),
    ],
)
def test_every_line_of_the_bonus(hand, outcome, net):
    first, second, *drawn = hand.split()
    cards = f"{first} KH {second} 9H {' '.join(drawn)}"
    assert results("spanish", cards, ", ".join(["hit"] * len(drawn))) == [(outcome, net)]


@pytest.mark.parametrize(
    ("table", "cards", "moves", "rules", "expected"),
    [
        # A bonus is for a 21 that wins undoubled, split or not.
        ("spanish", "6S KH 7S 9H 8S", "double", {}, [("twenty_one", 202)]),
        ("spanish", "7S KH 7S 9H 7S 7S KD", "split, hit, stand", {},
         [("spades_777", 303), ("lower", -101)]),
        ("strip", "6S KH 7S 6H 8S 5D", "hit", {"bonus_21": True}, [("equal", 0)]),
        ("strip", "6S KH 7S 6H 8S 5D", "hit", {"bonus_21": True, "ties": "player"},
         [("spades_678", 303)]),
        ("strip", "2S KH 3H 9H 4D 5C 7C", "hit, hit, hit", {"bonus_21": True, "charlie": 5},
         [("five_card_21", 151)]),
        ("free_bet", "7S KH 7S 9H KD 7S 7S", "split, stand, hit", {"bonus_21": True},
         [("lower", -101), ("spades_777", 303)]),
        # Only a dealer's natural beats a 21, and ties do not reach two naturals.
        ("european", "6S KH 7S 8S AH", "hit", {"any_21_wins": True}, [("dealer_natural", -101)]),
        ("classic", "6S KH 7S 6H 8S 5D", "hit", {"any_21_wins": True}, [("twenty_one", 101)]),
        ("strip", "AS KH KS AH", "", {"ties": "dealer"}, [("both_natural", 0)]),
        ("spanish", "AS AH KS KH", "decline", {}, [("natural_beats_natural", 151)]),
        ("exposure", "AS AH KS KH", "", {}, [("natural_beats_natural", 101)]),
        ("exposure", "KS KH 9S AH", "", {}, [("dealer_natural", -101)]),
        ("exposure", "KS KH 9S 9H", "stand", {}, [("tie_lost", -101)]),
        # 22 pushes what is still contested.
        ("free_bet", "KS KH 9S 6H 6D", "stand", {"ties": "dealer"}, [("dealer_22", 0)]),
        ("free_bet", "KS KH 9S 6H 7D", "stand", {}, [("dealer_bust", 101)]),
        ("free_bet", "2S KH 3S 6H 2D 3D 4D 6D", "hit, hit, hit", {"charlie": 5, "play_out": True},
         [("charlie", 101)]),
        ("free_bet", "AS 6H KS KH 6D", "", {"play_out": True}, [("natural", 151)]),
        # The house's stake wins for the seat, and is all that a free hand loses.
        ("free_bet", "6S KH 5S 8H KD", "double", {}, [("higher", 202)]),
        ("free_bet", "6S KH 5S 8H 7D", "double", {}, [("equal", 0)]),
        ("free_bet", "6S KH 5S 8H 2D", "double", {}, [("lower", -101)]),
        ("free_bet", "2S KH 3S 8H 6D 2D", "hit, double", {"double_any_cards": True},
         [("lower", -202)]),
        ("free_bet", "8S KH 8D 9H KD 3D KD", "split, stand, double", {},
         [("lower", -101), ("higher", 202)]),
        ("free_bet", "8S KH 8D 9H KD 3D 2D", "split, stand, double", {},
         [("lower", -101), ("lower", 0)]),
        ("free_bet", "8S KH 8D 9H KD 4D 2D", "split, stand, double", {},
         [("lower", -101), ("lower", -101)]),
        ("free_bet", "KS KH QD 9H 2D 3D", "split, stand, stand", {},
         [("lower", -101), ("lower", -101)]),
        # A rescue gives back half of the seat's own stake.
        ("spanish", "6S KH 5S 8H 2D", "double, surrender", {"surrender": "none"},
         [("rescued", -101)]),
        ("free_bet", "6S KH 5S 8H 2D", "double, surrender", {"double_rescue": True},
         [("rescued", -51)]),
        ("free_bet", "8S KH 8D 9H KD 3D 2D", "split, stand, double, surrender",
         {"double_rescue": True}, [("lower", -101), ("rescued", 0)]),
        # What a late natural takes.
        ("macau", "6S KH 5S 2D AH", "double", {}, [("one_bet_lost", -101)]),
        ("macau", "KS KH 5S KD AH", "double", {}, [("one_bet_lost", -101)]),
        ("macau", "8S KH 8D 3D KD KD KD AH", "split, double, hit", {},
         [("one_bet_lost", -101), ("spared", 0)]),
        ("macau", "KS KH 6S AH", "surrender", {}, [("surrendered", -51)]),
        ("sydney", "8S KH 8D KD KD 3D 2D AH", "split, hit, double", {},
         [("bust", -101), ("one_bet_lost", -101)]),
        ("sydney", "8S KH 8D KD KD KD KD AH", "split, hit, hit", {},
         [("bust", -101), ("bust", -101)]),
        ("sydney", "8S KH 8D KD KD AH", "split, stand, stand", {},
         [("dealer_natural", -101), ("spared", 0)]),
        ("sydney", "KS KH 6S AH", "surrender", {"surrender": "late"}, [("surrender_void", -101)]),
    ],
)  # fmt: skip
def test_what_a_hand_comes_to(table, cards, moves, rules, expected):
    assert results(table, cards, moves, **rules) == expected


@pytest.mark.parametrize(
    ("table", "cards", "moves", "rules", "expected"),
    [
        ("free_bet", "6S KH 5S 8H", "", {"money": 101}, "hit stand double"),
        ("free_bet", "4S KH 4D 8H", "", {"money": 101}, "hit stand split"),
        ("free_bet", "KS KH KD 8H", "", {"money": 101}, "hit stand"),
        ("free_bet", "AS KH 9D 8H", "", {"money": 101}, "hit stand"),
        ("free_bet", "4S KH 5D 8H", "", {"double": "10-11"}, "hit stand"),
        ("free_bet", "2S KH 3S 8H 6D", "hit", {"money": 101, "double_any_cards": True},
         "hit stand"),
        ("spanish", "6S KH 5S 8H 9D", "double", {}, "stand surrender"),
        ("spanish", "6S KH 5S 8H KD", "double", {"any_21_wins": False, "play_out": True}, "bet"),
        ("spanish", "2S KH 3S 8H 2D 3D 2C", "hit, hit, double", {"charlie": 5}, "bet"),
        ("macau", "KS AH 6S", "decline", {}, "hit stand double"),
        ("macau", "KS KH 6S", "", {}, "hit stand double surrender"),
        ("macau", "KS AH 6S 9H", "", {"hole_card": "peek"}, "insure decline"),
        ("macau", "KS KH 6S 9H", "", {"hole_card": "peek"}, "surrender decline"),
        ("macau", "KS KH 6S 9H", "decline", {"hole_card": "peek"}, "hit stand double surrender"),
    ],
)  # fmt: skip
def test_the_moves_that_are_open(table, cards, moves, rules, expected):
    assert open_moves(table, cards, moves, **rules) == expected


def test_a_natural_that_always_wins_buys_ordinary_insurance():
    game, _ = played("spanish", "AS AH KS KH", "insure")
    assert game.players[0].money == 1000 + 151 + 100


def test_the_dealer_does_not_draw_against_a_21_that_has_won_or_a_rescue():
    for moves, card in (("hit", "KD"), ("double, surrender", "2D")):
        game = Game(set_up("spanish", f"6S KH 5S 2H {card}"))
        view = game.opening_view().after(push(game, f"bet 100, {moves}"))
        assert (view.settled, len(view.dealer.cards)) == (True, 2)


def test_open_cards_are_both_dealt_face_up_and_never_peeked_at():
    events = push(Game(set_up("exposure", "KS 5H 9S AH")), "bet 100")
    assert [str(e.card) for e in events if isinstance(e, ev.DealerDealt)] == ["5H", "AH"]
    assert not any(isinstance(event, ev.Peeked) for event in events)


def test_a_deck_without_pip_tens_keeps_its_pictures():
    ranks = [card.rank for card in TABLES["spanish"].cards]
    assert (len(ranks), ranks.count(Rank.TEN), ranks.count(Rank.KING)) == (6 * 48, 0, 24)


@pytest.mark.parametrize(
    ("table", "key", "value", "named"),
    [
        ("strip", "face_down", "none", "face_down insurance"),
        ("exposure", "hole_card", "no_peek", "face_down hole_card"),
        ("exposure", "side_bets", True, "face_down side_bets"),
        ("exposure", "surrender", "early", "face_down surrender"),
        ("exposure", "surrender", "early_not_ace", "face_down surrender"),
        ("spanish", "hole_card", "none", "double_rescue hole_card"),
        ("classic", "free_doubles", True, "free_doubles hole_card"),
        ("european", "free_splits", True, "free_splits hole_card"),
    ],
)
def test_a_table_that_cannot_be_names_both_keys(table, key, value, named):
    with pytest.raises(SettingError) as refused:
        TABLES[table].changed(**{key: value})
    assert all(name in str(refused.value) for name in named.split())


@pytest.mark.parametrize("table", ["macau", "spanish", "free_bet", "exposure"])
def test_any_setting_can_be_fitted_to_any_table(table):
    for key, values in CHOICES.items():
        assert [getattr(TABLES[table].fitted(key, value), key) for value in values] == list(values)


def test_ties_and_doubling_given_as_a_variant_are_the_settings():
    varied = Table(variant=Variant(ties=Ties.PLAYER, double_any_cards=True))
    assert varied == Table(ties="player", double_any_cards=True)
