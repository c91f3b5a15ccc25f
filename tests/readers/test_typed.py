import pytest

from game.messages import InputError
from game.readers.bets import parse_bet, read_bet
from game.readers.moves import action_named, read_move
from game.readers.spelling import nearest
from game.readers.typed import (
    parse_amount,
    read_amount,
    read_name,
    read_names,
    read_number,
    read_seed,
)
from game.rules.moves import Action, Move
from game.rules.table import SETTINGS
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


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        ("1万", 10_000),
        ("2万500円", 20_500),
        ("－５", -5),
        ("1k", 1000),
        ("¥2.5K", 2500),
        ("1.15 k", 1150),
        ("1m", 10**6),
        ("1.5万", 15_000),
        ("千円", 1000),
        ("2万5千", 25_000),
        ("1億2千万", 120_000_000),
        ("1,000万", 10**7),
    ],
)
def test_amounts_with_units(typed: str, amount: int) -> None:
    assert parse_amount(typed) == amount


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "abc",
        "1.5",
        "1.000",
        "1,00",
        "10,0000",
        "1e3",
        "1²",
        "--5",
        "1 2",
        "$5",
        True,
        "k",
        "1k5",
        "1.000k",
        "1,5k",
        "1万万",
        "1万20000",
        "1.5万5",
        "5千2千",
        "円",
    ],
)
def test_what_is_not_plainly_a_whole_number_is_never_guessed(typed: object) -> None:
    assert parse_amount(typed) is None


@pytest.mark.parametrize("typed", ["1,000,000,000,001", "9" * 100_000], ids=["just", "far"])
def test_the_limit_on_amounts_is_named(typed: str) -> None:
    assert read_amount("1,000,000,000,000") == 10**12
    assert "¥1,000,000,000,000" in refusal(read_amount, typed)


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


def test_a_count_takes_units_but_a_seed_does_not() -> None:
    assert read_number("2M", 1, 10**9) == read_number("200万", 1, 10**9) == 2_000_000
    assert "not a seed" in refusal(read_seed, "7K")


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        ("all", 1001),
        ("All in", 1001),
        ("全額", 1001),
        ("オールイン", 1001),
        ("max", 800),
        ("最大", 800),
        ("min", 100),
        ("half", 500),
        ("半分", 500),
        ("10%", 100),
        ("１２．５ ％", 125),
        ("1k", 1000),
        ("%", None),
        ("-5%", None),
        ("most", None),
    ],
)
def test_a_bet_as_a_share_of_the_money(typed: str, amount: int | None) -> None:
    assert parse_bet(typed, 1001, range(100, 801)) == amount


@pytest.mark.parametrize(
    ("typed", "told"), [("0", "¥100 to ¥800"), ("all", "¥100 to ¥800"), ("lots", "not a bet")]
)
def test_a_bet_that_cannot_be_made(typed: str, told: str) -> None:
    assert told in refusal(lambda text: read_bet(text, 1001, range(100, 801)), typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dekcs", "decks"),
        ("deck", "decks"),
        ("surender", "surrender"),
        ("insurence", "insurance"),
        ("soft_17", "dealer_hits_soft_17"),
        ("dax", None),
        ("dealt", None),
        ("split", None),
        ("bet", None),
        ("", None),
    ],
)
def test_only_what_is_near_is_suggested(typed: str, meant: str | None) -> None:
    assert nearest(typed, SETTINGS) == meant
