"""Files with rules that the first release lacks. Never regenerate the samples."""

import json
import shutil
import tomllib

import pytest

from game.readers.records import read_record_bytes, read_record_file
from game.readers.tables import read_table_bytes
from game.rules.built_in import TABLES
from game.session import Session
from game.storage.records import record_bytes, table_bytes
from game.storage.store import Store
from tests.cli.running import DATA
from tests.readers.refusal import refusal
from tests.rules.playing import set_up
from tests.storage.keeping import WIN, assert_opened_whole, leave_game, notices, played, resumed

SAMPLES = DATA / "formats" / "3"


def version(path):
    return json.loads(path.read_bytes())["format"]


def test_the_samples_open_whole(tmp_path):
    store = Store(shutil.copytree(SAMPLES, tmp_path / "data"))
    assert_opened_whole((SAMPLES / "scores.json").read_bytes(), store.scores.load())
    assert_opened_whole((SAMPLES / "statistics.json").read_bytes(), store.statistics.load())
    (save,) = SAMPLES.glob("saves/*/game.json")
    assert_opened_whole(save.read_bytes(), store.unfinished()[0])
    assert store.tables.load() == [TABLES["spanish"].changed(side_bets=True)]
    session = resumed(store, tmp_path / "again.json")
    session.close()
    assert read_record_file(tmp_path / "again.json") == read_record_file(SAMPLES / "record.json")
    (seat,) = session.view.seats
    assert [(side.bet, side.line) for side in seat.side_bets] == [("ladies", "queens")]
    assert notices(store) == []


@pytest.mark.parametrize(
    ("rules", "later"),
    [
        ({"decks": 2}, False),
        ({"pip_tens": False}, True),
        ({"surrender": "early_not_ace"}, True),
        ({"face_down": "none", "insurance": False}, True),
    ],
)
def test_only_a_table_that_needs_it_raises_a_files_version(tmp_path, rules, later):
    setup = set_up(cards="KS 9H QD 8C", **rules)
    save = leave_game(tmp_path, setup, "bet 100, stand")
    record, table = record_bytes(setup, []), table_bytes(setup.table)
    versions = version(save), version(save.with_name("history.jsonl")), json.loads(record)["format"]
    assert versions == (3 if later else 1,) * 3
    assert tomllib.loads(table.decode())["format"] == (2 if later else 1)
    assert read_table_bytes(table) == read_record_bytes(record).setup.table == setup.table
    assert b"side_bets" not in record + table


def test_side_bets_have_their_own_board_and_leave_the_others_as_they_were(tmp_path):
    store, versions = Store(tmp_path), []
    for side_bets, bet in ((False, "bet 100"), (True, "bet 100 pairs=5")):
        setup = set_up(cards=WIN, rounds=1, ranked=True, side_bets=side_bets)
        played(Session.start(setup, store, None), f"{bet}, stand").close()
        versions.append([version(tmp_path / f"{name}.json") for name in ("scores", "statistics")])
    assert versions == [[1, 1], [3, 2]]
    boards = [(board.table.side_bets, len(board.scores)) for board in store.scores.load().boards]
    assert boards == [(False, 1), (True, 1)]


def test_the_last_side_bets_are_offered_again_as_far_as_they_fit(tmp_path):
    leave_game(tmp_path, set_up("free_bet", WIN), "bet 300 pairs=200 poker=50, stand")
    session = resumed(Store(tmp_path))
    session.close()
    assert session.view.seats[0].money == 1050
    assert dict(session.offered_side_bets(100)) == {"pairs": 100, "poker": 50}
    assert dict(session.offered_side_bets(1000)) == {"pairs": 50}


def test_a_note_may_have_the_name_of_a_later_setting():
    def record(**notes):
        return json.dumps({"table": "strip", "players": ["A"], "moves": []} | notes).encode()

    assert read_record_bytes(record(ties=3, tips="none")).setup.table == TABLES["strip"]
    assert "table setting" in refusal(read_record_bytes, record(ties="dealer"))
    assert "table setting" in refusal(read_record_bytes, record(side_bets=True))
