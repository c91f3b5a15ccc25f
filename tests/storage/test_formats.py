"""Files written by earlier versions must always open. Never regenerate these samples."""

import json
import shutil
from pathlib import Path

import pytest

from game.modes.setup import Mode
from game.readers.records import read_record_file
from game.rules.built_in import TABLES
from game.rules.cards import format_cards
from game.session import Session
from game.storage.store import Store
from tests.cli.running import DATA, run
from tests.storage.keeping import assert_opened_whole, notices

SAMPLES = DATA / "formats" / "1"
HOME_GAME = TABLES["downtown"].changed(blackjack_pays=(6, 5), max_bet=5000)


@pytest.fixture
def store(tmp_path: Path) -> Store:
    return Store(shutil.copytree(SAMPLES, tmp_path / "data"))


@pytest.mark.parametrize("name", ["settings", "scores", "statistics", "tour", "trainer"])
def test_each_shared_file_opens_whole(store: Store, name: str) -> None:
    document = getattr(store, {"tour": "career", "trainer": "mastery"}.get(name, name))
    assert_opened_whole((SAMPLES / f"{name}.json").read_bytes(), document.load())
    assert notices(store) == []


@pytest.mark.parametrize("mode", [Mode.ENDLESS, Mode.TOUR])
def test_each_save_opens_whole_with_its_history(store: Store, mode: Mode) -> None:
    (sample,) = SAMPLES.glob(f"saves/{mode}-*")
    slot, saved = store.claim(sample.name.partition("-")[2])
    slot.release()
    assert_opened_whole((sample / "game.json").read_bytes(), saved)
    lines = (sample / "history.jsonl").read_bytes().strip().splitlines()
    for line, entry in zip(
        reversed(lines), slot.journal.backwards(saved.moves_before), strict=True
    ):
        assert_opened_whole(line, entry)
    assert notices(store) == []


def test_the_game_resumes_in_mid_hand_and_its_record_agrees(store: Store, tmp_path: Path) -> None:
    (saved,) = (game for game in store.unfinished() if game.setup.mode == Mode.ENDLESS)
    session = Session.resume(saved.id, store, None, tmp_path / "again.json")
    session.close()
    assert [format_cards(hand.cards) for hand in session.view.hands] == [
        "6C ??",
        "8S 3H",
        "8D",
        "9H 9D",
    ]
    assert read_record_file(tmp_path / "again.json") == read_record_file(SAMPLES / "record.json")
    assert json.loads(run(tmp_path, "replay", SAMPLES / "record.json", "--json").out) == {
        "money": [9300, 10000],
        "dealer": "6C ??",
        "hands": [["8S 3H", "8D"], ["9H 9D"]],
        "legal": ["hit", "stand", "double"],
    }


def test_the_tour_resumes_in_mid_hand(store: Store) -> None:
    (saved,) = (game for game in store.unfinished() if game.setup.mode == Mode.TOUR)
    session = Session.resume(saved.id, store, None)
    session.close()
    assert (session.game.progress, notices(store)) == (saved.game.progress, [])
    assert session.deciding is not None
    assert session.view.seats[0].money + session.deciding.stake == 10_900


def test_the_table_file_opens(store: Store) -> None:
    (table,) = store.tables.load()
    assert (table, table.name) == (HOME_GAME, "Home game")
