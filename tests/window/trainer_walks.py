"""The gallery's walks through the trainer, and the moves that its tests share."""

from game.coach.counting.systems import count_in, count_of
from game.modes.exam import Exam
from game.window.trainer.exam_table import ExamTable

TRAINER = ("--mode", "trainer")


def open_drill(game, step, name):
    game.click(f"step {step}", name)
    game.wait(0.5)


def miss(game):
    question = game.top.question
    game.click(next(move for move in question.legal if move != question.answer))
    game.wait(0.8)


def enter_number(game, number):
    for key in f"{number:g}".replace(".", ""):
        game.tap(key)
    game.keys("enter")


def turn_the_deck(game):
    game.keys("enter")
    while "turn" in game.enabled():
        game.tap("enter")
        game.wait(0.1)
    game.wait(0.7)


def sit_the_test(game, seed=1):
    app, table = game.app, game.top.table
    system, betting = app.settings.system, app.stored.betting
    exam = Exam(table, system, betting.ramp(table, system), betting.unit_at(table))
    app.push(ExamTable(app, exam, seed))
    game.until(lambda: game.top.entry)
    game.wait(0.3)
    return exam


def answer_in_the_test(game, *, right=True):
    """Whatever is asked now: the count, the bet or a move."""
    screen, view = game.top, game.session.view
    exam, entry = screen.exam, screen.entry
    if entry is screen.count:
        enter_number(game, count_of(exam.table, exam.system, view.seen).running + (not right))
    elif entry is screen.units:
        units = exam.units_at(count_in(exam.table, exam.system, view).value)
        enter_number(game, units if right else 7)
    else:
        move = game.session.standard_move(wait=True)
        game.click(move if right else game.session.legal_moves[-1])
    game.until(lambda: game.top is not screen or screen.entry or screen.waits_for_person)


def the_chart(start):
    game = start(*TRAINER)
    yield "trainer", game
    game.click("all")
    game.wait(0.5)
    yield "drill", game
    miss(game)
    yield "drill-missed", game
    for _ in range(3):
        game.keys("enter")
        game.wait(0.6)
        game.click(game.top.question.answer)
    game.keys("esc")
    game.click("map")
    yield "mastery", game


def counting(start):
    game = start(*TRAINER, "--system", "zen")
    game.click("step counting")
    yield "trainer-counting", game
    game.click("count")
    yield "counting-tags", game
    game.click("length", "length", "pace", "pace", "pace", along=0.9)
    game.click("go")
    game.wait(1)
    yield "counting", game
    game.until(lambda: "more" in game.enabled())
    game.keys("right")
    yield "counting-question", game
    game.keys("enter")
    yield "counting-answer", game
    game.keys("esc")
    game.click("deck", "go")
    yield "deck", game
    turn_the_deck(game)
    enter_number(game, game.top.count)
    yield "deck-best", game
    game.keys("esc")
    game.click("tray")
    yield "tray", game
    game.keys("enter enter")
    yield "tray-answer", game


def indices_and_the_test(start):
    game = start(*TRAINER, "--speed", "instant")
    game.click("step indices")
    yield "trainer-indices", game
    game.click("indices")
    game.wait(0.5)
    yield "index-drill", game
    miss(game)
    game.keys("enter")
    game.wait(0.5)
    miss(game)
    yield "index-missed", game
    game.keys("esc")
    game.click("index_chart")
    yield "index-chart", game
    game.click("list")
    yield "index-list", game
    game.keys("esc esc")
    game.click("step exam")
    yield "trainer-test", game
    exam = sit_the_test(game)
    yield "test-bet", game
    while game.top.entry is not game.top.count:
        answer_in_the_test(game, right=False)
    yield "test-count", game
    while game.screen != "ReportCard":
        answer_in_the_test(game, right=len(exam.counts) > 5)
    yield "report-card", game


WALKS = (the_chart, counting, indices_and_the_test)
