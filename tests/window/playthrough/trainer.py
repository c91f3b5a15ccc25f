"""The trainer's path: its drills, the spread screen and the casino test."""

from game.window.kit.intents import Device
from tests.window.playthrough.devices import Mouse
from tests.window.playthrough.steps import visit


def drills(game):
    game.press("trainer")
    for name, screen in (("all", "StrategyDrill"), ("indices", "IndexDrill")):
        open_drill(game, "chart" if name == "all" else name, name)
        for right in (False, True):
            answer_hand(game, screen, right=right)
        game.press("back")
    open_drill(game, "counting", "count")
    game.press("pace", "pace", "pace", way=1)
    game.see("CountingDrill")
    game.press("go")
    game.until(lambda: "more" in game.enabled(), "the question")
    count = game.top.count
    game.press("more", "less", *["more" if count > 0 else "less"] * abs(count))
    game.see("CountingDrill", "asks")
    game.press("go")
    assert game.top.right == 1
    game.see("CountingDrill", "answered")
    game.press("back")
    game.see("Trainer")
    open_drill(game, "counting", "tray")
    game.see("TrayDrill")
    game.press("more", "go", "much more", "go")
    game.see("TrayDrill", "answered")
    game.press("next", "back")
    open_drill(game, "counting", "deck")
    game.press("turned", way=1)
    game.press("go", "turn", "turn")
    game.see("DeckDrill")
    while "turn" in game.enabled():
        game.press("turn")
    # Enter is taken for one turn too many until there has been a pause.
    game.wait(40)
    game.press("go")
    game.see("DeckDrill", "answered")
    assert game.top.asked == 1
    game.press("back")
    open_drill(game, "indices", "index_chart")
    game.see("IndexChart")
    visit(game, "list", "IndexPages", "later")
    game.press("back")
    open_drill(game, "chart", "map")
    game.see("MasteryMap")
    game.press("back", "back")


def open_drill(game, step, name):
    game.until(lambda: game.top.course, "the chart")
    while not game.enabled()[f"step {step}"].focusable:
        (shown,) = (n for n, c in game.enabled().items() if n.startswith("step ") and c.focusable)
        game.press(f"step {step}" if isinstance(game.device, Mouse) else shown, way=1)
    game.see("Trainer", step)
    game.press(name)


def answer_hand(game, screen, *, right):
    drill = game.top
    game.until(lambda: drill.question and drill.tableau.shown == drill.tableau.placed, "a hand")
    game.see(screen)
    game.press(next(m for m in drill.question.legal if (m == drill.question.answer) == right))
    assert drill.right == right
    if not right:
        game.see(screen, "wrong")
        game.press("next")


def betting(game):
    game.press("trainer")
    plan_bets(game)
    open_drill(game, "exam", "exam")
    sit_the_test(game)
    game.press("back")


def plan_bets(game):
    open_drill(game, "betting", "spread")
    game.until(lambda: "best" in game.enabled(), "the study")
    game.see("SpreadScreen")
    steps = game.top._steps
    top = steps.bets[-1]
    game.press("step9", "step9", "step9", way=1)
    assert steps.bets[-1] == top + 3
    if game.device.kind == Device.KEYBOARD:
        game.device.drum("←", 9)
        assert steps.bets[-1] == top - 6, "a quick press was lost"
    game.press("unit", "bankroll", "plays", way=1)
    game.press("best")
    game.press("step0", way=-1)
    assert steps.bets[0] == 0
    assert game.app.stored.betting.has_ramp(game.app.settings.system)
    game.see("SpreadScreen", "best")
    game.press("back")


def sit_the_test(game):
    """Sit the first round out, and then stand on one unit until the report card."""
    test = game.top
    game.until(lambda: test.entry, "the bet")
    game.press("much less")
    game.see("Bet", "sit-out")
    game.press("deal")
    game.until(lambda: test.entry is test.count, "the count")
    game.see(game.screen, "sat-out")
    game.press("less", "go")
    game.until(lambda: test.entry is test.units, "the next bet")
    game.see("Bet", "units")
    game.press("more")
    while game.top is test:
        if test.entry:
            game.press("go" if test.entry is test.count else "deal")
        else:
            game.press("decline" if "decline" in game.enabled() else "stand")
        game.until(lambda: game.top is not test or is_asking(test), "a question")
    assert [bet.given for bet in test.exam.bets[:2]] == [0, 1]
    game.see("ReportCard")
    game.press("again")
    game.until(lambda: game.top.entry, "another shoe")
    game.press("back", "0")


def is_asking(test):
    return test.entry or (test.waits_for_person and test.session.deciding)


CHAPTERS = {"drills": (drills,), "betting": (betting,)}
