"""The trainer's path: its drills, the spread screen and the casino test."""

from game.window.kit.intents import Device
from tests.window.playthrough.devices import Mouse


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
    game.press("go", "turn", "turn")
    game.see("DeckDrill")
    game.press("back")
    open_drill(game, "indices", "index_chart")
    game.see("IndexChart")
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
    sit_a_round(game)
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
    assert game.app.stored.betting.has_ramp(game.app.settings.system)
    game.see("SpreadScreen", "best")
    game.press("back")


def sit_a_round(game):
    test = game.top
    game.until(lambda: test.entry, "the bet")
    game.see("Bet", "units")
    game.press("more", "deal")
    while test.entry is not test.count:
        game.until(lambda: test.entry or test.waits_for_person, "a question")
        if not test.entry:
            game.press("decline" if "decline" in game.enabled() else "stand")
    game.see("Bet", "count")
    game.press("less", "go")
    game.until(lambda: test.entry is test.units, "the next bet")
    game.press("back", "0")


CHAPTERS = {"drills": (drills,), "betting": (betting,)}
