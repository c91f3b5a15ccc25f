"""What was played and saved with release 1.0 must go the same way. Never record it again."""

import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli.arguments import parse
from game.cli.options import read_table
from game.readers.records import read_record_file
from game.rules import TABLES, Move
from game.session import Session
from game.storage.settings import Settings
from game.storage.store import Store
from tests.cli.running import run
from tests.released import RELEASED, play_on, position, released_games
from tests.storage.keeping import notices

STORED = json.loads((RELEASED / "stored.json").read_text("utf-8"))


def unpacked(name: str, into: Path) -> Store:
    with zipfile.ZipFile(RELEASED / "folders.zip") as folders:
        folders.extractall(into, [n for n in folders.namelist() if n.startswith(f"{name}/")])
    return Store(into / name)


def boards(store: Store) -> list[list]:
    return [
        [b.mode, b.table.name, b.stake, b.daily, [[s.name, s.score] for s in b.scores]]
        for b in store.scores.load().boards
    ]


@pytest.mark.parametrize("name", released_games())
def test_a_record_plays_as_it_did(name: str, tmp_path: Path) -> None:
    game, path = released_games()[name], tmp_path / "record.json"
    path.write_text(json.dumps(game["record"]))
    session = Session.unsaved(read_record_file(path).setup)
    assert play_on(session, game["record"]["moves"]) == game["result"]
    assert json.loads(run(tmp_path, "replay", path, "--json").out) == game["replay"]


@pytest.mark.parametrize("name", STORED["saves"])
def test_a_save_resumes_where_it_was_and_goes_on_as_it_did(name: str, tmp_path: Path) -> None:
    expected, store = STORED["saves"][name], unpacked(name, tmp_path)
    (saved,) = store.unfinished()
    session = Session.resume(saved.id, store, None, tmp_path / "record.json")
    assert position(session) == expected["resumes_to"]
    assert play_on(session, expected["then"].split(",")) == expected["result"]
    session.close()
    assert (boards(store), notices(store)) == (expected["boards"], [])
    # The history that was saved with it is whole, or the record would lead elsewhere.
    record = read_record_file(tmp_path / "record.json")
    again = Session.unsaved(record.setup)
    play_on(again, map(str, record.moves))
    assert position(again) == position(session)


def test_scores_and_progress_open_whole(tmp_path: Path) -> None:
    store = unpacked("scores", tmp_path)
    progress, statistics = store.career.load(), store.statistics.load()
    assert boards(store) == STORED["boards"]
    assert [list(progress.feats), progress.open_stake] == STORED["progress"]
    assert [statistics.games, statistics.counts.wins] == STORED["games_and_wins"]
    assert notices(store) == []


@pytest.mark.parametrize("name", STORED["entered"])
def test_a_new_score_joins_its_old_board(name: str, tmp_path: Path) -> None:
    store, path = unpacked("scores", tmp_path), tmp_path / "record.json"
    game = released_games()[name]
    path.write_text(json.dumps(game["record"]))
    session = Session.unsaved(replace(read_record_file(path).setup, ranked=True))
    play_on(session, game["record"]["moves"])
    store.enter(session.snapshot())
    *_, joined = now = boards(store)
    assert len(now) == len(STORED["boards"])
    assert joined == STORED["entered"][name]


def test_settings_and_mastery_open_whole(tmp_path: Path) -> None:
    store = unpacked("own-tables", tmp_path)
    chosen = {"speed": "instant", "music": 6, "coach": "hint", "count": True, "hints": False}
    assert store.settings.load() == Settings(**chosen, four_colour=True, score_name="Mio")
    mastery = store.mastery.load()
    assert mastery.knows("pairs 8 v 8: split")
    assert sum(mastery.knows(key) for key in mastery.levels if ":" in key) == 14
    assert notices(store) == []


def test_a_table_whose_name_is_now_built_in_is_found_and_keeps_its_board(tmp_path: Path) -> None:
    store, strip = unpacked("own-tables", tmp_path), TABLES["strip"]
    own = {"spanish": strip.changed(decks=7, charlie=5), "Free Bet": strip.changed(max_hands=1)}
    for name, table in own.items():
        assert read_table(parse(["chart", "--table", name]), store) == table
    (saved,) = store.unfinished()
    session = Session.resume(saved.id, store, None)
    while not session.over:
        moves = (Move("bet", 500), Move("decline"), Move("stand"))
        session.play(next(filter(session.game.allows, moves)))
    session.close()
    assert boards(store)[-1] == ["five", "spanish", 0, False, [["Mio", 10750], ["", 9000]]]
