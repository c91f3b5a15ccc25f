"""The coach at the table, the count, and the trainer's drills."""

from concurrent.futures import Future
from threading import Event

import pygame

from game.adviser import Answer
from game.storage.store import Store
from sounds.cue import Cue
from tests.coach.cases import go_on
from tests.window.driver import texts


def test_the_coach_marks_the_best_move_and_prices_a_mistake(deal):
    game = deal("6S 6H 5D KC 9S", "--rounds", "1")
    game.keys("1 0 0 0 enter")
    assert "BEST" not in texts(game)
    game.keys("c")
    assert "DOUBLE | BEST" in texts(game)
    game.keys("c")
    assert "DOUBLE | avg +68.3%  BEST" in texts(game)
    game.keys("t")
    assert game.app.adviser.chart(game.top._table).result().cell(*game.top._asked) == (
        "hard",
        "11",
        4,
    )
    game.keys("t s")
    assert "Double was better: Stand cost you ¥833" in texts(game)
    game.play_out()
    assert "Stand cost ¥833" in texts(game)


def test_no_frame_waits_for_the_coach_and_a_late_answer_is_never_shown(deal):
    game = deal("2S 6H 3D KC 9S")
    game.keys("c c")
    jobs = []

    def answer_slowly(question):
        jobs.append((job := Future(), question.first(go_on)))
        return Answer(job, job, Event())

    game.app.adviser.ask = answer_slowly
    game.keys("enter h")
    Future.set_result(*jobs[0])
    game.wait(0.1)
    assert "BEST" not in texts(game)
    Future.set_result(*jobs[1])
    game.wait(0.1)
    assert "Stand, and let the dealer" in texts(game)


def test_the_count_takes_in_the_hole_card_only_once_it_is_turned(deal):
    game = deal("KS 9H QD AC")
    game.app.change(count=True)
    game.keys("enter")
    assert "Hi-Lo count −2" in texts(game)
    game.keys("s")
    assert "Hi-Lo count −3" in texts(game)


def test_drills_are_graded_and_mastery_is_kept(start, tmp_path):
    game = start("--mode", "trainer")
    game.click("soft")
    game.wait(0.5)
    first = game.top.question
    game.click("hit" if first.answer == "stand" else "stand")
    game.keys("enter")
    game.wait(0.5)
    second = game.top.question
    game.click(second.answer)
    assert [cue for cue in game.cues if cue in (Cue.WRONG, Cue.CORRECT)] == [Cue.WRONG, Cue.CORRECT]
    assert Store(tmp_path).mastery.load().levels == {first.key: 0, second.key: 1}


def test_the_counting_drill_keeps_its_pace_and_checks_the_count(start):
    game = start("--mode", "trainer")
    game.click("step counting", "count")
    game.click("pace", along=0.05)
    game.pad("→ → → → A")
    game.until(lambda: "more" in game.enabled(), seconds=4)
    game.keys(" ".join(str(game.top.count - 1)) + " right enter")
    assert "1 of 1 right" in texts(game)


def test_a_remark_on_a_mistake_ends_with_the_next_move(deal):
    game = deal("KS 6H 3D 8C 5H", "--speed", "instant")
    game.keys("enter c h")
    assert "Stand was better" in texts(game)
    game.keys("s")
    assert "was better" not in texts(game)


def test_a_count_below_zero_can_be_typed_on_the_keypad(start):
    game = start("--mode", "trainer")
    game.click("step counting", "count", "go")
    game.until(lambda: "more" in game.enabled())
    for key in (pygame.K_KP_MINUS, pygame.K_KP3):
        game.post(pygame.KEYDOWN, key=key, scancode=0, mod=0)
    game.step()
    assert game.top.entry.value == -3
