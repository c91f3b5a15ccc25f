import json
from typing import Any

import pytest

from game.modes.setup import Entrant, Mode
from game.readers.records import MAX_RECORD_BYTES, read_record_bytes
from game.rules.built_in import TABLES
from game.rules.moves import Move
from tests.readers.refusal import refusal

RECORD: dict[str, Any] = {
    "format": 1,
    "table": {"base": "strip", "decks": 2},
    "players": [{"name": "あき", "money": 1000}],
    "seed": 7,
    "cards": "10S 9H",
    "moves": ["bet 100", "hit"],
}


def record(**changes: object) -> bytes:
    return json.dumps(RECORD | changes).encode()


def nested(depth: int) -> object:
    return json.loads("[" * depth + "]" * depth)


def test_a_record_and_its_defaults() -> None:
    read = read_record_bytes(record(anything={"else": [1]}, model="x", speed=2, note="y"))
    assert (read.setup.mode, read.setup.rounds, read.setup.seed) == (Mode.ENDLESS, 0, 7)
    assert read.setup.table == TABLES["strip"].changed(decks=2)
    assert read.setup.players == (Entrant("あき", 1000),)
    assert read.moves == (Move("bet", 100), Move("hit"))
    assert read_record_bytes(record(mode="five")).setup.rounds == 5


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_record_as_people_write_and_save_it(encoding: str) -> None:
    loose = {
        "Format": "1",
        "MODE": "Endless",
        "Table": {"Base": "STRIP", "decks": "２", "Dealer hits-soft 17": "False"},
        "Players": [{"Name": "あき", "Money": "1,000円"}],
        "Seed": "7",
        "Cards": ["ts", "9h"],
        "Moves": ["BET 100", " Hit"],
    }
    text = json.dumps(loose, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert read_record_bytes(text.encode(encoding)) == read_record_bytes(record())


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"format": 4}, "newer"),
        ({"format": 4, "decks": 1}, "newer"),
        ({"sead": 3}, 'Did you mean "seed"'),
        ({"Decks": 1}, 'inside "table"'),
        ({"mode": "trainer"}, "mode: "),
        ({"table": None}, '"table" is missing'),
        ({"table": {"decks": None}}, 'table: decks: "null"'),
        ({"table": {"deck": 2}}, 'Did you mean "decks"'),
        ({"players": []}, "1 to 7"),
        ({"players": ["A"] * 8}, "1 to 7"),
        ({"players": ["A", "B"], "mode": "duel"}, "one player"),
        ({"players": [{"name": "A", "money": -1}]}, "money: "),
        ({"players": [{"name": "A", "money": 1.5}]}, "money: "),
        ({"players": [{"name": "A", "money": 10**12 + 1}]}, "1,000,000,000,000"),
        ({"players": [{"name": "A\x07"}]}, "control"),
        ({"seed": "x"}, "seed: "),
        ({"cards": {}}, 'cards: "{…}"'),
        ({"moves": "hit"}, "moves: "),
        ({"moves": ["bet 100", 5]}, "move 2: "),
        ({"moves": ["bet ten"]}, "move 1: "),
    ],
)
def test_a_refusal_names_the_key_and_the_cause(changes: dict[str, object], told: str) -> None:
    assert told in refusal(read_record_bytes, record(**changes))


def test_the_limit_on_depth() -> None:
    assert read_record_bytes(record(extra=nested(19), about='\\"' + "[" * 50)).moves
    assert "20" in refusal(read_record_bytes, record(extra=nested(20)))
    assert "20" in refusal(read_record_bytes, b"[" * 200_000)


def test_the_limit_on_size() -> None:
    assert "32 MB" in refusal(read_record_bytes, record().ljust(MAX_RECORD_BYTES + 1))


def test_a_cut_off_record_says_where() -> None:
    assert "line 1, column" in refusal(read_record_bytes, record()[:-5])


def test_an_empty_record_is_called_that() -> None:
    assert refusal(read_record_bytes, b" \n") == "It is empty."
