import errno
import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from game.rules.built_in import TABLES
from game.session import Session
from game.storage.settings import Settings
from game.storage.store import Store
from tests.cli.running import play, run
from tests.rules.playing import set_up
from tests.storage.keeping import (
    LOSS,
    WIN,
    failing_disk,
    files_in,
    leave_game,
    notices,
    played,
    resumed,
)

DAMAGE: dict[str, Callable[[bytes], bytes]] = {
    "cut off": lambda data: data[: len(data) // 2],
    "empty": lambda _: b"",
    "zeros": lambda data: bytes(len(data)),
    "garbled": lambda data: data[:20] + b"\xff\xfe\x00" + data[23:],
    "a list": lambda _: b"[]",
    "null": lambda _: b"null",
    "other keys": lambda _: b'{"colour": "red"}',
    "deep": lambda _: b"[" * 100_000,
    "bad version": lambda data: data.replace(b'"format":1', b'"format":"one"'),
}
WRONG_VALUES: dict[str, object] = {
    "checkpoint.money": [-1],
    "checkpoint.money.0": "1100",
    "checkpoint.rounds_played": -1,
    "checkpoint.shoe.generator": "00",
    "checkpoint.shoe.remaining": "ZZ",
    "setup.mode": "tour",
    "setup.players": [],
    "setup.table.name": "\ud800",
    "setup.table.decks": 0,
    "setup.table.blackjack_pays": [3, 0],
    "setup.table.variant.removed_ranks": [*"A23456789JQK", "10"],
    "view.seats.0.name": "\x1b[2J",
    "view.seats.0.bet": 5,
    "view.seats.0.hands.0.outcome": None,
    "view.settled": False,
    "tallies": [],
    "tallies.0.counts.net": 10**400,
    "moves": ["bet x"],
    "moves_before": -1,
    "saved_at": float("nan"),
    "id": "../x",
}


def in_mid_hand(root: Path) -> Path:
    return leave_game(root, set_up(cards=WIN + LOSS), "bet 100, stand, bet 300")


def assert_recovers(save: Path, damaged: bytes) -> None:
    save.write_bytes(damaged)
    ran = play(save.parents[2], "2", "--resume")
    assert (ran.status, ran.err.count("\n")) == (0, 1)
    assert "¥800" in ran.lines[-1]
    assert "game.json.damaged-1" in ran.err
    assert save.with_name("game.json.damaged-1").read_bytes() == damaged


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_kept_aside_and_the_hand_goes_on(tmp_path: Path, damage: str) -> None:
    save = in_mid_hand(tmp_path)
    assert_recovers(save, DAMAGE[damage](save.read_bytes()))


@pytest.mark.parametrize("place", WRONG_VALUES)
def test_a_wrong_value_is_damage_too(tmp_path: Path, place: str) -> None:
    save = in_mid_hand(tmp_path)
    part = data = json.loads(save.read_bytes())
    keys: list[Any] = [int(key) if key.isdigit() else key for key in place.split(".")]
    for key in keys[:-1]:
        part = part[key]
    part[keys[-1]] = WRONG_VALUES[place]
    assert_recovers(save, json.dumps(data).encode())


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_settings_come_back_from_the_spare(tmp_path: Path, damage: str) -> None:
    Store(tmp_path).settings.update(lambda old: replace(old, music=2))
    path = tmp_path / "settings.json"
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    for told in (["recovered"], []):
        store = Store(tmp_path)
        assert (store.settings.load().music, notices(store)) == (2, told)


def test_whichever_command_meets_the_damage_tells_of_it(tmp_path: Path) -> None:
    (tmp_path / "settings.json").write_bytes(b'{"music": 99}')
    ran = run(tmp_path, "--version")
    assert (ran.status, "settings.json.damaged-1" in ran.err) == (0, True)


def test_with_no_good_copy_both_are_kept_and_a_new_game_starts(tmp_path: Path) -> None:
    save = in_mid_hand(tmp_path)
    for path in save.parent.glob("game.json*"):
        path.write_bytes(b"{")
    ran = play(tmp_path, "", "--resume")
    assert (ran.status, ran.err.count("\n"), "no good copy" in ran.err) == (2, 2, True)
    assert play(tmp_path, "", "--mode", "endless").err == ""
    assert len(list(save.parent.glob("*.damaged-1"))) == 2


def test_files_from_a_newer_version_are_left_untouched(tmp_path: Path) -> None:
    newer = b'{"format": 99, "language": ["of the future"]}'
    in_mid_hand(tmp_path).write_bytes(newer)
    for name in ("settings", "scores", "statistics"):
        (tmp_path / f"{name}.json").write_bytes(newer)
    before = files_in(tmp_path)
    assert play(tmp_path, "", "--resume").status == 2
    ran = play(tmp_path, "2 " * 10)
    assert (ran.status, ran.err.count("newer version")) == (0, 4)
    assert not Store(tmp_path).settings.update(lambda old: replace(old, music=1))
    assert before.items() <= files_in(tmp_path).items()


def test_a_missing_folder_is_made_and_missing_keys_take_defaults(tmp_path: Path) -> None:
    root = tmp_path / "not" / "yet"
    save = in_mid_hand(root)
    data = json.loads(save.read_bytes())
    del data["format"], data["saved_at"], data["setup"]["table"]["jokers"], data["setup"]["tour"]
    save.write_bytes(json.dumps(data).encode())
    (root / "settings.json").write_bytes(b'{"music": 2, "unheard_of": 1}')
    assert Store(root).settings.load() == Settings(music=2)
    ran = play(root, "2", "--resume")
    assert (ran.err, "¥800" in ran.lines[-1]) == ("", True)


def test_play_goes_on_where_no_folder_can_be_made(tmp_path: Path) -> None:
    (tmp_path / "file").write_bytes(b"")
    ran = play(tmp_path / "file" / "data", "100 2", "--rounds", 1, "--cards", WIN)
    assert (ran.status, ran.lines[-1]) == (0, "Your score is ¥10,100")
    assert ran.err.count("\n") == ran.err.count("Not saving") == 1


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def test_everything_is_saved_once_the_disk_works_again(tmp_path: Path, code: int) -> None:
    store, record = Store(tmp_path), tmp_path / "game.json"
    session = played(Session.start(set_up(cards=WIN * 3), store, None), "bet 100")
    with failing_disk(code):
        played(session, "stand, bet 200, stand")
        store.settings.update(lambda old: replace(old, music=2))
        store.tables.save(TABLES["joker"].changed(name="Mine"))
    assert (store.folder.saving, notices(store)) == (False, ["not_saving"])
    assert (store.settings.load().music, len(store.tables.load())) == (2, 1)
    assert Store(tmp_path).unfinished()[0].moves == ("bet 100",)
    assert not list(tmp_path.rglob("*.tmp"))

    played(session, "bet 300").close()
    assert store.folder.saving
    store = Store(tmp_path)
    assert (store.settings.load().music, store.tables.load()) == (2, [TABLES["joker"]])
    resumed(store, record).close()
    assert json.loads(record.read_bytes())["moves"][::2] == ["bet 100", "bet 200", "bet 300"]


def test_a_change_counts_once_when_only_its_spare_fails(tmp_path: Path) -> None:
    store = Store(tmp_path)
    with failing_disk(after=1):
        store.mastery.update(lambda old: old.after("hard 16 v 10", True))
    assert not store.folder.saving
    store.catch_up()
    assert (store.folder.saving, store.mastery.load().right) == (True, {"hard 16 v 10": 1})


def test_a_bad_table_file_is_told_once_and_hides_no_other(tmp_path: Path) -> None:
    store = Store(tmp_path)
    for name in ("夜", "朝", "夜"):
        store.tables.save(TABLES["joker"].changed(name=name))
    (tmp_path / "tables" / "bad.toml").write_bytes(b"decks = 99")
    store.tables.load()
    assert [table.name for table in store.tables.load()] == ["夜", "朝"]
    assert len(notices(store)) == 1


def test_an_unexpected_error_keeps_the_save_and_writes_a_log(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    in_mid_hand(tmp_path)
    with monkeypatch.context() as fault:
        fault.setattr("game.text.narrator.Narrator.tell", lambda *_: 1 // 0)
        ran = play(tmp_path, "2", "--resume")
    (log,) = (tmp_path / "logs").iterdir()
    assert (ran.status, ran.err.count("\n"), log.name in ran.err) == (1, 2, True)
    assert b"ZeroDivisionError" in log.read_bytes()
    assert Store(tmp_path).unfinished()[0].checkpoint.money == (800,)
