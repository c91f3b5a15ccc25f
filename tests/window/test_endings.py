"""A game's ending is seen, and its score named, however the player leaves."""

import shutil

import pytest

from game.rules.moves import Move
from game.storage.store import Store
from tests.window import between_rooms
from tests.window.driver import texts


def in_the_last_hand(start):
    """A short game that is over, though the table has not shown it yet."""
    game = start("--mode", "five", "--seed", "1")
    while not game.session.over:
        game.rest()
        game.tap("enter" if game.scene == "Bet" else "n" if "decline" in game.enabled() else "s")
    return game


def quit_now(game):
    game.app.running = False
    game.close()


@pytest.fixture(autouse=True)
def ranked_though_seeded(monkeypatch):
    monkeypatch.setattr("game.cli.options._UNRANKED", ())


@pytest.mark.parametrize("moment", ["last hand", "killed", "results", "typing"])
def test_the_next_start_shows_the_ending_and_asks_for_the_name(moment, start, tmp_path):
    game, folder = in_the_last_hand(start), tmp_path
    if moment == "killed":
        folder = shutil.copytree(tmp_path, tmp_path / "copy", ignore=lambda *_: ["copy", "locks"])
    elif moment != "last hand":
        game.play_out()
        game.keys("enter" if moment == "typing" else "")
    quit_now(game)
    game = start(folder=folder)
    game.wait(1.2)
    assert (game.screen, game.top.focus) == ("Final", "name")
    game.keys("enter")
    game.type("Aki")
    game.keys("enter")
    quit_now(game)
    store = Store(folder)
    assert [score.name for board in store.scores.load().boards for score in board.scores] == ["Aki"]
    assert store.statistics.load().games == 1
    assert start(folder=folder).screen == "Title"


def test_a_result_that_waits_for_the_coach_says_so(start, monkeypatch):
    game = in_the_last_hand(start)
    with monkeypatch.context() as slow_coach:
        slow_coach.setattr(type(game.session), "grading", True)
        game.rest()
        game.keys("enter")
        assert "GRADING YOUR PLAY…" in texts(game)
    game.until(lambda: game.screen == "Final", 1)


def test_resuming_shows_it_too_and_leaving_the_results_is_final(start):
    quit_now(in_the_last_hand(start))
    game = start("--resume")
    game.wait(1.2)
    assert game.screen == "Final"
    game.keys("esc")
    quit_now(game)
    assert start().screen == "Title"


@pytest.mark.parametrize("edition", ["1", "2"])
def test_a_tour_that_was_lost_unseen_opens_on_its_results(edition, start):
    game = start("--mode", "tour", "--edition", edition, "--seed", "5")
    session = game.session
    while not session.over:
        wanted = ("bet", "hit", "decline", "stand", "next")
        action = next(move for move in wanted if move in session.legal_moves)
        bet = f" {session.game.bet_range[-1]}" if action == "bet" else ""
        session.play(Move.parse(action + bet))
    quit_now(game)
    game = start(draws=True)
    assert game.screen == "Final"


@pytest.mark.parametrize("in_the_shop", [True, False])
def test_a_run_can_be_ended_between_rounds_and_keeps_its_rooms(start, tmp_path, in_the_shop):
    game = start(*between_rooms.SEEDED)
    between_rooms.finish_room(game)
    if not in_the_shop:
        between_rooms.enter_next_room(game)
    score = game.session.game.run.score
    game.keys("esc")
    game.click("leave", "0")
    game.wait(4)
    assert game.screen == "Final" and "The Tour ends here" in texts(game)
    quit_now(game)
    store = Store(tmp_path)
    assert not store.unfinished() and store.career.load().runs == 1
    (board,) = store.scores.load().boards
    assert [entry.score for entry in board.scores] == [score]
    assert start().screen == "Final"
