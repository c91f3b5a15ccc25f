"""The spread screen."""

from threading import Event

import pytest

from game.adviser import Studying
from game.coach.counting.ramps import Ramp, usual_ramp
from game.coach.counting.systems import System
from game.rules.built_in import TABLES
from game.storage.store import Store
from game.window.kit.places import BetSpread
from game.window.trainer.ramp_steps import Steps
from game.worker import Worker
from tests.coach.studies import studied
from tests.window.driver import texts

STRIP = TABLES["strip"]


def opened(start, table=STRIP):
    game = start("--mode", "trainer")
    game.app.go(BetSpread(table))
    game.rest()
    return game


def ramp_of(game):
    return str(game.app.stored.betting.ramp(STRIP, System.HI_LO))


def test_steps_move_by_key_pad_and_mouse_and_are_remembered(start, tmp_path):
    game = opened(start)
    before = game.top.spread.win
    game.keys("right down right")
    game.pad("↓ → →")
    assert ramp_of(game) == "1,2:2,3:5,4:7,5:10"
    game.click("step2", along=0.03)
    game.click("step4", along=0.3)
    assert ramp_of(game) == "0,1:1,2:6,4:7,5:10"
    assert game.top.spread.win > before
    game.click("unit", "bankroll", along=0.97)
    game.close()
    stored = Store(tmp_path).betting.load()
    assert (stored.unit, stored.bankroll) == (200, 200_000)
    assert str(stored.ramps["hi-lo"]) == "0,1:1,2:6,4:7,5:10"
    assert "¥200,000" in texts(opened(start))


def test_the_best_ramp_and_index_plays_each_win_more(start):
    game = opened(start)
    wins = [game.top.spread.win]
    for control in ("best", "plays"):
        game.click(control)
        wins.append(game.top.spread.win)
    assert wins == sorted(set(wins))


def test_no_step_passes_the_table_s_limit(start):
    game = opened(start, STRIP.changed(max_bet=500))
    game.click("step9", along=0.97)
    assert ramp_of(game) == "1,2:2,3:4,4:5"


def test_a_table_beyond_the_method_says_so(start):
    game = start("--mode", "trainer", "--table", "classic", fps=15)
    game.click("step betting")
    assert "shuffles after every round" in texts(game)
    assert "spread" not in game.enabled()


def test_frames_go_on_while_the_study_is_made(start):
    game, worker, go = start("--mode", "trainer"), Worker(), Event()

    def work(progress):
        progress(0.5)
        go.wait(60)
        return studied(STRIP)

    job = Studying(worker, work)
    game.app.adviser.study = lambda *_: job
    game.app.go(BetSpread(STRIP))
    game.rest()
    assert "Working out" in texts(game)
    go.set()
    worker.finish()
    game.step()
    assert "Risk of ruin" in texts(game)


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_the_rows_hold_the_usual_ramp_and_some_round_is_always_played(system, decks):
    table = STRIP.changed(decks=decks)
    steps = Steps(table, system, usual_ramp(table, system))
    assert steps.ramp == usual_ramp(table, system)
    steps.move(len(steps.bets) - 1, 0)
    assert steps.ramp == Ramp(1)
