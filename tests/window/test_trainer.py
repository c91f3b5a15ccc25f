"""The trainer's drills and its casino test, played through the window."""

from dataclasses import replace
from threading import Event

from game.adviser import Studying
from game.coach.counting.ramps import Betting, Ramp
from game.coach.counting.systems import System
from game.modes.exam import MOST_ROUNDS, SEAT, Exam
from game.rules.built_in import TABLES
from game.rules.view import View
from game.storage.settings import Coaching
from game.storage.store import Store
from game.window.kit.controls import Item
from game.worker import Worker
from tests.coach.studies import studied
from tests.window.driver import texts
from tests.window.trainer_walks import (
    TRAINER,
    answer_in_the_test,
    enter_number,
    miss,
    open_drill,
    sit_the_test,
    turn_the_deck,
)


def test_a_missed_hand_gets_its_reason_and_its_cost(start):
    game = start(*TRAINER, fps=15)
    game.keys("enter")
    game.top._chance.seed(1)
    game.click(game.top.question.answer)
    game.wait(1.2)
    game.top._odds.result()
    miss(game)
    assert f"{game.top.question.answer.title()}" in texts(game)
    assert "The miss costs" in texts(game)


def test_the_count_and_the_standard_are_chosen_in_the_trainer(start, tmp_path):
    game = start(*TRAINER, fps=15)
    game.click("system", "standard", along=0.95)
    settings = Store(tmp_path).settings.load()
    assert (settings.system, settings.standard) == ("ko", "indices")
    open_drill(game, "counting", "count")
    assert "Start at −20" in texts(game)


def test_a_kind_of_hand_is_explained_before_it_is_drilled(start):
    game = start(*TRAINER, fps=15)
    game.top.point_at(game.control("soft").rect.center)
    assert "an ace that counts 11" in texts(game)


def test_the_help_gives_the_rules_of_the_table_being_trained_for(start):
    game = start(*TRAINER, fps=15)
    game.click("table", along=0.95)
    game.keys("f1 right right right")
    assert "Classic" in texts(game)


def test_only_a_right_count_sets_a_best_time(start, tmp_path):
    game = start(*TRAINER, fps=15)
    open_drill(game, "counting", "deck")
    turn_the_deck(game)
    enter_number(game, game.top.count + 1)
    assert not Store(tmp_path).mastery.load().deck_seconds
    turn_the_deck(game)
    enter_number(game, game.top.count)
    assert Store(tmp_path).mastery.load().deck_seconds == {"hi-lo": game.top.seconds}
    assert 3 < game.top.seconds < 8


def test_a_tray_needs_both_the_decks_and_the_true_count(start):
    game = start(*TRAINER, fps=15)
    open_drill(game, "counting", "tray")
    for decks_off, count_off in ((0, 0), (-1, 0), (0, 1)):
        question = game.top.question
        enter_number(game, question.rounded + decks_off)
        enter_number(game, question.true + count_off)
        game.keys("enter")
    assert "1 of 3 right" in texts(game)


def test_the_index_drill_says_the_index(start):
    game = start(*TRAINER, fps=15)
    open_drill(game, "indices", "indices")
    miss(game)
    assert "the index is +3. Insurance at +3 or over; under it, Decline." in texts(game)


def test_a_table_that_is_always_shuffled_says_why_it_has_no_test(start):
    game = start(*TRAINER, "--table", "classic", fps=15)
    game.click("step exam")
    assert "exam" not in game.enabled()
    assert "shuffles after every round" in texts(game)


def test_the_chart_has_indices_only_for_whoever_is_graded_by_them(deal):
    for options, screen in (((), "ChartScreen"), (("--grade", "indices"), "IndexChart")):
        game = deal("10S 3H 2D 8C", *options, fps=15)
        game.keys("t")
        assert game.screen == screen
        game.close()


def test_the_chart_is_named_as_its_table_is(start):
    game = start("--mode", "tour", "--edition", "1", fps=15)
    game.keys("enter t")
    assert f"Strategy chart | {game.app.words('room.lobby.name')} |" in texts(game)


def test_a_flawless_shoe_passes_the_test(start, tmp_path):
    game = start(*TRAINER, "--speed", "instant", fps=10)
    game.app.change(coach=Coaching.FULL, count=True)
    exam = sit_the_test(game)
    while game.screen != "ReportCard":
        assert "Hi-Lo" not in texts(game) and "BEST" not in texts(game)
        answer_in_the_test(game)
    assert game.session.view.shuffle_due
    assert all(part.right == part.asked >= 8 for part in exam.parts.values())
    assert "Passed!" in texts(game)
    assert Store(tmp_path).mastery.load().test_marks == {"hi-lo": 1}
    assert not Store(tmp_path).statistics.load().games
    game.keys("esc")
    assert game.screen == "Trainer"


def test_a_ramp_of_nothing_sits_the_round_out_in_the_test(start):
    game = start(*TRAINER, "--speed", "instant", fps=10)
    game.app.stored.betting = Betting().with_ramp(System.HI_LO, Ramp(0, ((2, 4),)))
    exam = sit_the_test(game)
    answer_in_the_test(game)
    seat = game.session.view.seats[SEAT]
    assert (game.top.entry, game.session.view.rounds_dealt, seat.hands) == (game.top.count, 1, ())
    assert "ROUND 1" in texts(game)
    answer_in_the_test(game)
    assert "Sit out" in texts(game)
    assert exam.parts == {"counts": (1, 1), "bets": (1, 1), "plays": (0, 0)}
    ended = View((), rounds_dealt=12, shuffle_due=True)
    assert not exam.has_dealt_enough(ended)
    assert exam.has_dealt_enough(replace(ended, rounds_dealt=MOST_ROUNDS))


def test_a_bar_shows_how_far_the_indices_are(start):
    game, worker, go = start(*TRAINER, fps=15), Worker(), Event()

    def work(progress):
        go.wait(60)
        return studied(TABLES["strip"])

    job = Studying(worker, work)
    game.app.adviser.study = lambda *_: job
    game.click("step indices")
    job.progress = 0.625
    game.step()
    shown = [part.picture.arguments for part in game.top.parts() if isinstance(part, Item)]
    go.set()
    assert any(0.625 in arguments for arguments in shown)
    worker.finish()
    game.step()
    assert "indices" in game.enabled()


def test_the_mark_is_that_of_the_weakest_part():
    exam, view = Exam(TABLES["strip"], System.HI_LO, Ramp(0, ((2, 4),)), 100), View(())
    for given in (0, 0, 0, 1):
        exam.give_count(view, given)
    for units in (0, 1):
        exam.give_bet(view, units)
    assert (exam.parts["counts"], exam.parts["bets"], exam.mark) == ((3, 4), (1, 2), 0.5)
