import pytest

from game.messages import InputError
from game.readers.typed import (
    action_named,
    parse_amount,
    read_amount,
    read_cards,
    read_move,
    read_name,
    read_names,
)
from game.rules.cards import format_cards
from game.rules.moves import Action, Move
from tests.readers.refusal import refusal


@pytest.mark.parametrize(
    "typed",
    [
        "1000",
        "1,000",
        "¥1000",
        "1000円",
        "１０００",
        " 1000\t",
        "　￥１，０００　",
        "\\1000",
        "1 000",
    ],
)
def test_every_form_of_an_amount(typed: str) -> None:
    assert read_amount(typed) == 1000


@pytest.mark.parametrize(("typed", "amount"), [("1万", 10_000), ("2万500円", 20_500), ("－５", -5)])
def test_japanese_amounts(typed: str, amount: int) -> None:
    assert parse_amount(typed) == amount


@pytest.mark.parametrize(
    "typed", ["", "abc", "1.5", "1.000", "1,00", "10,0000", "1e3", "1²", "--5", "1 2", "$5", True]
)
def test_what_is_not_plainly_a_whole_number_is_never_guessed(typed: object) -> None:
    assert parse_amount(typed) is None


@pytest.mark.parametrize("typed", ["1,000,000,000,001", "9" * 100_000], ids=["just", "far"])
def test_the_limit_on_amounts_is_named(typed: str) -> None:
    assert read_amount("1,000,000,000,000") == 10**12
    assert "¥1,000,000,000,000" in refusal(read_amount, typed)


@pytest.mark.parametrize(
    "typed",
    [
        "AS 10H QD JK",
        "as,th,qd,jk",
        " A♠, T♥  q♦ joker",
        "ＡＳ　１０Ｈ、ＱＤ，ＪＫ",
        "♠️A ♡10 ♢Q JK",
    ],
)
def test_every_form_of_cards(typed: str) -> None:
    assert format_cards(read_cards(typed)) == "AS 10H QD JK"


@pytest.mark.parametrize("word", ["1S", "11H", "A", "AX", "SAS", "??"])
def test_a_bad_card_is_named(word: str) -> None:
    assert f'"{word}"' in refusal(read_cards, f"AS {word}")


def test_bare_ranks_where_they_are_allowed() -> None:
    assert [card.value for card in read_cards("a t 10 k 5h", bare_ranks=True)] == [1, 10, 10, 10, 5]


@pytest.mark.parametrize("name", ["A", "x" * 16, "山田　太郎", "Зоя", "{0}%s/\\", "👩‍🎨", "محمد"])
def test_names_of_any_script(name: str) -> None:
    assert read_name(f" {name} ") == name


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 17, "a\tb", "a\n", "\x1b[31m", "a\u202eb", "\udc80"]
)
def test_bad_names(name: str) -> None:
    with pytest.raises(InputError):
        read_name(name)


def test_a_list_of_names() -> None:
    assert read_names("Aki, Ben、ちえ，Zoe\u0308\xa0B") == ("Aki", "Ben", "ちえ", "Zoë B")


@pytest.mark.parametrize("typed", ["h", "H", "Hit", " HIT ", "ｈ", "ヒット"])
def test_every_form_of_a_menu_answer(typed: str) -> None:
    assert action_named(typed, (Action.STAND, Action.HIT)) == Action.HIT
    assert action_named(typed, (Action.STAND,)) is None


def test_moves_as_people_write_them() -> None:
    assert read_move(" Bet  ¥1,000") == Move("bet", 1000)
    assert read_move("Double Down") == Move("double")
