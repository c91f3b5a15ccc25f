import json
import shutil
import threading
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.locales import Words
from game.locales.tour_phrases import room_title
from game.messages import InputError
from game.modes.game import Game
from game.modes.setup import Mode
from game.modes.tour.bots.first.players import Good
from game.modes.tour.editions.first import FIRST
from game.modes.tour.tour import Tour
from game.session import Session
from game.storage.saves import BACKUPS_KEPT
from game.storage.scores import Board, HighScores, Score
from game.storage.store import Store
from tests.cli.running import play, run
from tests.rules.playing import moves, random_move, set_up
from tests.storage.keeping import LOSS, WIN, leave_game, notices, played, resumed


def state_of(session: Session) -> object:
    game = session.game
    return (
        session.view,
        session.tallies,
        session.legal_moves,
        session.game.progress,
        game.checkpoint(),
    )


@pytest.mark.parametrize("table", ["joker", "free_bet"])
def test_a_game_resumed_after_every_move_is_the_same_game(tmp_path: Path, table: str) -> None:
    setup = set_up(table, "8S 8H 9C AD 8D 8C 2H 5D", (5000, 150, 5000), decks=1, max_bet=200)
    steady, chance = Session.unsaved(setup), Random(2)
    Session.start(setup, Store(tmp_path), None).close()
    for _ in range(40):
        session = resumed(Store(tmp_path))
        assert state_of(session) == state_of(steady)
        move = random_move(steady.game, chance)
        assert session.play(move) == steady.play(move)
        session.close()


def test_a_tour_is_saved_and_recorded_through_its_shops(tmp_path: Path) -> None:
    setup = set_up(cards=WIN * 30, money=(10_000,), mode=Mode.TOUR)
    steady, record = Session.unsaved(setup), tmp_path / "tour.json"
    Session.start(setup, Store(tmp_path), None).close()
    assert isinstance(steady.game, Tour)
    while steady.game.run.room < 2:
        session = resumed(Store(tmp_path), record)
        assert state_of(session) == state_of(steady)
        move = Good(steady.game).move()
        assert session.play(move) == steady.play(move)
        session.close()
    replayed = json.loads(run(tmp_path, "replay", record, "--json").out)
    assert (replayed["money"], replayed["legal"]) == ([steady.game.money], ["bet"])
    told, words = run(tmp_path, "replay", record).out, Words("en")
    assert all(room_title(words, FIRST, room) in told for room in range(3))
    for charm in set(steady.game.run.charms) - {"matchbook"}:
        assert f"P1 buys {words(f'charm.{charm}.name')}." in told


def test_a_record_is_kept_from_the_start_and_after_every_move(tmp_path: Path) -> None:
    record = tmp_path / "game.json"
    session = Session.start(set_up(cards=WIN), Store(tmp_path), None, record)
    assert json.loads(record.read_bytes())["moves"] == []
    assert json.loads(record.read_bytes())["seed"] == 1
    played(session, "bet 100")
    assert json.loads(record.read_bytes())["moves"] == ["bet 100"]
    session.close()


def test_a_record_begun_on_resuming_holds_the_whole_game(tmp_path: Path) -> None:
    record = tmp_path / "new" / "game.json"
    play(tmp_path, "100 2 200", "--cards", WIN + LOSS)
    play(tmp_path, "2", "--resume", "--record", record)
    assert json.loads(record.read_bytes())["moves"] == ["bet 100", "stand", "bet 200", "stand"]
    assert json.loads(run(tmp_path, "replay", record, "--json").out)["money"] == [9900]


def test_a_lost_history_costs_only_the_record(tmp_path: Path) -> None:
    save = leave_game(tmp_path, set_up(cards=WIN), "bet 100, stand")
    save.with_name("history.jsonl").write_bytes(b"\xff{")
    assert play(tmp_path, "", "--resume", "--record", tmp_path / "game.json").status == 2
    assert "¥1,100" in play(tmp_path, "", "--resume").out


def test_history_passes_over_torn_and_unconfirmed_lines(tmp_path: Path) -> None:
    save = leave_game(tmp_path, set_up(cards=WIN + LOSS + "2S"), "bet 100, stand, bet 200")
    before, history = save.read_bytes(), save.with_name("history.jsonl")
    played(resumed(Store(tmp_path)), "surrender").close()
    # As if the process had died between writing the history and writing the save.
    save.write_bytes(before)
    history.write_bytes(history.read_bytes() + b'\n{"format":1,"mov')
    session = played(resumed(Store(tmp_path)), "hit, stand")
    assert session.saver is not None
    assert [view.seats[0].net for view, _ in session.saver.past(session.snapshot())] == [-200, 100]
    session.close()


def test_each_mode_has_a_save_and_the_latest_is_resumed(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    for moment, (mode, money) in enumerate([("endless", 111), ("five", 222)]):
        monkeypatch.setattr("time.time", lambda moment=moment: float(moment))
        assert play(tmp_path, "", "--mode", mode, "--money", money).err == ""
    assert "¥222" in play(tmp_path, "", "--resume").out
    assert "¥111" in play(tmp_path, "", "--resume", "--mode", "endless").out
    assert play(tmp_path, "", "--resume", "--mode", "duel").status == 2


def test_a_replaced_game_is_backed_up_and_can_be_put_back_again_and_again(tmp_path: Path) -> None:
    play(tmp_path, "100 2", "--cards", WIN)
    ran = play(tmp_path, "100 2", "--rounds", 1, "--cards", LOSS)
    (backup,) = (tmp_path / "backups").iterdir()
    assert (ran.err.count("\n"), backup.name in ran.err) == (1, True)
    shutil.copytree(backup, tmp_path / "saves" / backup.name)
    assert "¥10,100" in play(tmp_path, "", "--resume").out
    assert "backup" in play(tmp_path, "").err
    assert [len(list((tmp_path / name).iterdir())) for name in ("saves", "backups")] == [1, 2]


def test_only_so_many_backups_are_kept(tmp_path: Path) -> None:
    store = Store(tmp_path)
    for _ in range(BACKUPS_KEPT + 2):
        leave_game(tmp_path, set_up(), "bet 100")
        assert len(store.make_room(Mode.ENDLESS)) == 1
    assert len(list((tmp_path / "backups").iterdir())) == BACKUPS_KEPT


def test_a_game_in_play_is_neither_resumed_nor_replaced(tmp_path: Path) -> None:
    session = Session.start(set_up(), Store(tmp_path), None)
    assert Store(tmp_path).make_room(Mode.ENDLESS) == []
    with pytest.raises(InputError, match="in_use"):
        resumed(Store(tmp_path))
    session.close()


def test_money_outlives_a_move_that_the_rules_no_longer_allow(tmp_path: Path) -> None:
    save = leave_game(tmp_path, set_up(cards=WIN * 2), "bet 100, stand, bet 300")
    save.write_bytes(save.read_bytes().replace(b'"bet 300"', b'"bet 300","split"'))
    store = Store(tmp_path)
    session = played(resumed(store), "stand")
    assert (session.view.seats[0].money, notices(store)) == (1400, ["rules_changed"])
    session.close()


def test_a_slow_disk_holds_up_no_move(tmp_path: Path) -> None:
    store, disk_wakes = Store(tmp_path), threading.Event()
    store.go_background()
    store.disk.submit(lambda: disk_wakes.wait(60))
    session = played(Session.start(set_up(cards=WIN), store, None), "bet 100, stand")
    assert not session.saved
    disk_wakes.set()
    store.disk.finish()
    assert session.saved
    assert store.unfinished()[0].checkpoint.money == (1100,)
    session.close()
    store.disk.finish()


@pytest.mark.parametrize("dies_in", ["Store.enter", "Store.add_to_career", "Slot.remove"])
def test_a_game_is_entered_once_across_a_crash(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, dies_in: str
) -> None:
    def die(*_: object) -> None:
        raise SystemExit

    setup = set_up(cards=WIN, mode=Mode.FIVE, rounds=1, ranked=True)
    session = played(Session.start(setup, Store(tmp_path), None), "bet 100, stand")
    with monkeypatch.context() as crash, pytest.raises(SystemExit):
        crash.setattr(f"game.storage.store.{dies_in}", die)
        session.close()
    assert session.saver is not None
    session.saver._slot.release()
    store = Store(tmp_path)
    store.tidy()
    store.tidy()
    assert [score.score for score in store.scores.load().board(Board.of(Game(setup))).scores] == [
        1100
    ]
    assert (store.statistics.load().games, list((tmp_path / "saves").iterdir())) == (1, [])


@pytest.mark.parametrize("option", ["", "--seed=1", "--cards=2S", "--money=10000", "--rounds=5"])
def test_only_an_ordinary_game_enters_the_scores(tmp_path: Path, option: str) -> None:
    # A 2 stands, or after a natural is the next bet.
    play(tmp_path, "2 " * 10, *option.split())
    store = Store(tmp_path)
    assert store.statistics.load().counts.rounds == 5
    assert len(store.scores.load().boards) == (option == "")


def test_a_board_keeps_the_top_ten_of_one_mode_and_set_of_rules() -> None:
    board, scores = Board.of(Game(set_up())), HighScores()
    for number in (5, 12, 1, 7, 3, 9, 11, 2, 8, 4, 10, 6):
        scores = scores.entered(board, (Score(str(number), "", number),))
    renamed = replace(board, table=board.table.changed(name="mine"))
    top = scores.renamed("12", "Aki").board(renamed).scores
    assert ([score.score for score in top], top[0].name) == (list(range(12, 2, -1)), "Aki")
    assert scores.board(Board.of(Game(set_up(decks=2)))).scores == ()
    assert scores.board(Board.of(Game(set_up(mode=Mode.FIVE)))).scores == ()


def test_statistics_count_finished_and_open_games_once(tmp_path: Path) -> None:
    leave_game(tmp_path, set_up(cards=WIN * 2, rounds=2), "bet 100, stand, bet 300, stand")
    store = Store(tmp_path)
    assert store.lifetime()[1].points == (1000, 1100, 1400)
    session = Session.start(set_up(cards=LOSS), store, None)
    for move in moves("bet 500, stand"):
        session.play(move)
    counts, graph = store.lifetime(session.snapshot())
    assert (counts.rounds, counts.best_streak, counts.biggest_win, counts.net) == (3, 2, 300, -100)
    assert graph.points == (1000, 500)
    session.close()
