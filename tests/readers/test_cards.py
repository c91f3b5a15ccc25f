import pytest

from game.readers.cards import read_cards, read_hand, read_ranks
from game.rules.cards import format_cards
from tests.readers.refusal import refusal


@pytest.mark.parametrize(
    "typed",
    [
        "AS 10H QD JK",
        "AsTh Qd/JK",
        "as,th,qd,jk",
        " A♠, T♥  q♦ joker",
        "ＡＳ　１０Ｈ、ＱＤ，ＪＫ",
        "♠️A ♡10 ♢Q JK",
    ],
)
def test_every_form_of_cards(typed: str) -> None:
    assert format_cards(read_cards(typed)) == "AS 10H QD JK"


@pytest.mark.parametrize("word", ["1S", "11H", "A", "AX", "SAS", "??", "ASK", "11"])
def test_a_bad_card_is_named(word: str) -> None:
    assert f'"{word}"' in refusal(read_cards, f"AS {word}")


def test_bare_ranks_where_they_are_allowed() -> None:
    assert [card.value for card in read_ranks("a t 10 k 5h")] == [1, 10, 10, 10, 5]


@pytest.mark.parametrize(
    ("typed", "ranks"),
    [
        ("A7", "A 7"),
        ("88", "8 8"),
        ("22", "2 2"),
        ("t6", "10 6"),
        ("106", "10 6"),
        ("1010", "10 10"),
        ("A10", "A 10"),
        ("8/8", "8 8"),
        ("A-7", "A 7"),
        ("10 + 6", "10 6"),
        ("Ａ・７", "A 7"),
        ("AsKh", "A K"),
        ("♠A♥K", "A K"),
        ("A23", "A 2 3"),
        ("ace king", "A K"),
        ("11 5", "A 5"),
        ("JK", "J K"),
        ("JK 5", "JK 5"),
        (88, "8 8"),
        ([10, 6], "10 6"),
        (["A", 7], "A 7"),
        ([1, 11], "A A"),
    ],
)
def test_a_hand_as_players_write_it(typed: object, ranks: str) -> None:
    assert [card.rank for card in read_hand(typed)] == ranks.split()


@pytest.mark.parametrize(
    "typed", ["16", "１６", 16, [16], "11", "9", "21", "soft 18", "H16", "ハード16"]
)
def test_a_total_is_no_hand(typed: object) -> None:
    assert "is ambiguous: many hands have that total" in refusal(read_hand, typed)


@pytest.mark.parametrize(
    "typed", ["16 5", "A1", "10 -6", "8/", "10 0", [10, 6.5], [10, None], [[10, 6]], True]
)
def test_what_is_no_card_is_never_guessed(typed: object) -> None:
    assert "is not a card" in refusal(read_hand, typed)


def test_a_jack_and_a_king_are_not_taken_for_a_joker() -> None:
    assert "ambiguous" in refusal(read_ranks, "5JK")


@pytest.mark.parametrize("typed", ["11", 11, "1", "a", "Ace", [11]])
def test_an_ace_showing(typed: object) -> None:
    assert [card.rank for card in read_ranks(typed)] == ["A"]
