"""Plays every mode to its end in a real window, by each device alone, in each language.

    python -m tests.window.playthrough [FOLDER] [mouse|keyboard|pad] [en|ja] [five|tour|...]

Screenshots go to FOLDER; the other words narrow the run. Needs Xvfb, xdotool and ImageMagick.
"""

import itertools
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.locales import LANGUAGES
from game.storage.settings import Speed
from game.window.menus.help import Help
from tests.window.devices import DEVICES, Keyboard, Mouse
from tests.window.live import LiveGame
from tests.window.xvfb import ROOT, virtual_screen

# Eights against an ace, to insure, split, double, hit and stand; then a sixteen to surrender.
EVERY_MOVE = "8S AH 8D 6C 3H 9S 2C 5D KS KH 6D 9C"
# In the first edition, standing on the largest bet soon reaches a trick, and soon loses.
SHORT_TOUR = "09H6H9"
FIRST_TOUR = ("--mode", "tour", "--edition", "1")
RICH = ("--seed", "5", "--money", str(10**10))
LONGEST_CHAPTER = 300  # seconds


def visit(game, control, screen, *inside):
    home = game.top
    game.press(control)
    game.see(screen)
    for number, name in enumerate(inside):
        game.press(name)
        game.see(screen, f"{name}{number}")
    game.press("back")
    assert game.top is home, f"{screen} did not lead back"


def hurry(game):
    game.press("settings")
    game.press("speed", way=-1)
    assert game.app.settings.speed == Speed.INSTANT
    game.see("SettingsScreen")
    game.press("back")


def enter_name(game, control):
    kana = game.app.words.language == "ja" and not isinstance(game.device, Keyboard)
    name = "アキ" if kana else "Aki"
    game.press(control)
    game.enter(name)
    return name


def leave_and_continue(game):
    before = game.top.session.view
    game.press("PAUSE", "title")
    game.see("Title", "saved")
    game.press("continue")
    assert game.top.session.view == before


def play_until(game, screen, *bet):
    """Use a trick where there is one, and else stand."""
    for _ in range(400):
        if game.screen == screen:
            return
        game.see(game.screen, "trick" if "foresee" in game.enabled() else "")
        if game.screen == "Bet":
            game.press(*bet, "deal")
        elif game.screen == "Settle":
            game.press("on")
            game.until(lambda: game.screen != "Settle", "the next screen")
        else:
            choices = (
                "foresee",
                "decline",
                "stand",
                "next",
                "door 0",
                "choice 1",
                "choice 0",
                "on",
            )
            game.press(next(name for name in choices if name in game.enabled()))
    raise AssertionError(f"never reached {screen}")


def see_final(game):
    # A key pressed while the score counts up only finishes the count.
    game.until(lambda: game.screen == "Final" and game.top._now > 1.1, "the final score")
    game.see("Final")


def cash_out(game):
    game.press("PAUSE", "leave")
    game.see("Question")
    game.press("0")
    see_final(game)
    game.press("back")


def trade(game):
    game.see("Shop")
    tour = game.top.tour
    (first,), offer = tour.run.charms, tour.run.offers[0]
    game.press("buy 0", "sell 0")
    game.see("Question")
    game.press("0")
    assert tour.run.charms == (offer,), f"{first} was not traded for {offer}"
    game.press("reroll")
    game.see("Shop", "traded")


def five(game):
    game.see("Title")
    hurry(game)
    game.press("play")
    game.press("computers", way=1)
    game.see("SetupScreen")
    game.press("start")
    game.device.make_bet(700)
    game.see("Bet", "700")
    game.press("deal")
    assert game.top.session.view.seats[0].hands[0].stake == 700
    play_until(game, "Bet")
    visit(game, "HELP", "Help", *["later"] * (len(Help(game.app, ()).pages) - 1))
    visit(game, "CHART", "ChartScreen")
    game.press("PAUSE")
    game.see("Pause")
    visit(game, "history", "History", "seat")
    visit(game, "statistics", "StatisticsScreen")
    visit(game, "settings", "SettingsScreen")
    game.press("resume")
    play_until(game, "Final")
    see_final(game)
    name = enter_name(game, "name")
    game.press("back")
    assert game.app.stored.scores.boards[0].scores[0].name == name
    visit(game, "scores", "Scores")


def endless(game):
    hurry(game)
    game.press("play")
    game.press("mode", way=1)
    name = enter_name(game, "name 0")
    game.press("walk", "next")
    game.see("FloorWalk")
    assert game.top.table.name == "classic"
    game.press("previous", "choose", "edit")
    game.press("decks", way=-1)
    game.see("TableEditor")
    table = game.top.table
    game.press("use")
    game.see("SetupScreen")
    game.press("start", "COACH", "COACH", "deal")
    setup = game.top.session.setup
    assert (setup.mode, setup.table, setup.players[0].name) == ("endless", table, name)
    for move in ("insure", "split", "double", "hit", "stand", "deal", "surrender"):
        if move == "double":
            leave_and_continue(game)
        game.see(game.screen, move)
        game.press(move)
    cash_out(game)


def duel(game):
    hurry(game)
    game.press("play")
    game.press("mode", way=-1)
    game.press("start")
    assert game.top.session.setup.mode == "duel"
    for _ in range(2):
        game.press("deal")
        play_until(game, "Bet")
    game.see("Bet")
    cash_out(game)


def tour(game):
    """A first run, the guest that it unlocks, and a friend's seed."""
    hurry(game)
    game.press("tour")
    game.see("TourStart")
    visit(game, "collection", "Collection", "page", "guests", "bosses", "feats")
    game.press("new")
    play_until(game, "Final")
    see_final(game)
    game.press("again")
    game.see("Reveal")
    while game.screen == "Reveal":
        game.press("on")
    game.see("TourStart", "unlocked")
    game.press("seed")
    game.enter(SHORT_TOUR)
    game.see("Bet")
    assert game.top.session.game.run.guest == "heiress"
    game.press("PAUSE", "title")


def between_rooms(game):
    """With this much money every room takes one hand, which leaves the shops, doors and dawn."""
    game.press("PAUSE")
    hurry(game)
    game.press("resume")
    tour = game.top.session.game
    play_until(game, "Shop")
    game.see("Shop")
    size = len(tour.run.deck.cards)
    game.press("buy 0", "swap 0", "remove")
    game.see("DeckPicker")
    game.press("card 3")
    assert (tour.run.charms[1], len(tour.run.deck.cards)) == ("matchbook", size - 1)
    game.press("next")
    game.see("Doors")
    game.press("back", "next", "door 1")
    play_until(game, "Shop")
    game.press("charm 1")
    game.see("CharmSheet")
    game.press("raise", "mark", "card 9", "reroll")
    assert tour.run.upgrade("matchbook").level == 2
    game.see("Shop", "traded")
    play_until(game, "Dawn")
    assert any(door.encounter for door in tour.run.path)
    game.see("Dawn")
    game.press("retire")
    see_final(game)
    game.press("back")


def first_edition(game):
    game.press("go", "PAUSE")
    hurry(game)
    game.press("resume")
    play_until(game, "Shop", "most")
    trade(game)
    game.press("menu", "title", "continue", "next")
    game.see("Bet", "boss")
    play_until(game, "Final", "most")
    see_final(game)
    game.press("back")


def sunrise(game):
    """Only `--mode tour` takes starting money, so this run comes to the title by the menu."""
    game.press("go", "PAUSE")
    hurry(game)
    game.press("title", "continue", "go")
    play_until(game, "Sunrise")
    game.see("Sunrise")
    game.press("on")
    see_final(game)
    game.press("back")


def trainer(game):
    hurry(game)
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
    open_drill(game, "exam", "exam")
    sit_a_round(game)
    open_drill(game, "chart", "map")
    game.see("MasteryMap")
    game.press("back", "back")


def open_drill(game, step, name):
    game.until(lambda: game.top.course, "the chart")
    while not game.enabled()[f"step {step}"].focusable:
        (shown,) = (n for n, c in game.enabled().items() if n.startswith("step ") and c.focusable)
        game.press(f"step {step}" if isinstance(game.device, Mouse) else shown, way=1)
    # The indices may take longer than anything else is given.
    while step == "indices" and game.top.course.plays is None:
        game.wait(30)
    game.press(name)


def sit_a_round(game):
    test = game.top
    game.until(lambda: test.entry, "the bet")
    game.press("more", "deal")
    while test.entry is not test.count:
        game.until(lambda: test.entry or test.waits_for_person, "a question")
        if not test.entry:
            game.press("decline" if "decline" in game.enabled() else "stand")
    game.see("Bet", "count")
    game.press("less", "go")
    game.until(lambda: test.entry is test.units, "the next bet")
    game.press("back", "0")


def answer_hand(game, screen, *, right):
    drill = game.top
    game.until(lambda: drill.question and drill.tableau.shown == drill.tableau.placed, "a hand")
    game.see(screen)
    game.press(next(m for m in drill.question.legal if (m == drill.question.answer) == right))
    assert drill.right == right
    if not right:
        game.see(screen, "wrong")
        game.press("next")


# With no seed, the five rounds are ranked and end by asking for a name.
CHAPTERS = {
    "five": (five,),
    "endless": (endless, "--seed", "1", "--cards", EVERY_MOVE),
    "duel": (duel, "--seed", "1"),
    "tour": (tour,),
    "rooms": (between_rooms, "--mode", "tour", *RICH),
    "first": (first_edition, *FIRST_TOUR, "--seed", SHORT_TOUR),
    "sunrise": (sunrise, *FIRST_TOUR, *RICH),
    "trainer": (trainer,),
}


def play(device, language, chapter, folder, pictures):
    """One chapter, in this process."""
    steps, *options = CHAPTERS[chapter]

    def script(game):
        steps(game)
        game.see("Title")
        game.press("quit")

    argv = [*options, "--size", "960x540", "--lang", language, "--data-dir", folder]
    return LiveGame(DEVICES[device], pictures).run(script, argv)


def launch(case, target, env):
    """What went wrong with the case, in a process of its own; empty if nothing did."""
    pictures = str(target / "-".join(case)) if target else ""
    # Off the window, where it lights no button.
    subprocess.run(["xdotool", "mousemove", "0", "0"], env=env, check=True)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", __spec__.name, "--play", *case, folder, pictures]
        try:
            ended = subprocess.run(
                command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=LONGEST_CHAPTER
            )
        except subprocess.TimeoutExpired:
            return f"still running after {LONGEST_CHAPTER} s"
        fault = f"exit status {ended.returncode}\n" * bool(ended.returncode) + ended.stderr
        return fault + "".join(log.read_text("utf-8") for log in Path(folder).rglob("*.log"))


def main(words):
    axes = (DEVICES, LANGUAGES, CHAPTERS)
    others = [word for word in words if not any(word in axis for axis in axes)]
    if others not in ([], words[:1]) or any(word.startswith("-") for word in others):
        return __doc__
    target = Path(others[0]).resolve() if others else None
    if target:
        target.mkdir(parents=True, exist_ok=True)
    cases = list(itertools.product(*([n for n in axis if n in words] or axis for axis in axes)))
    failed = 0
    with virtual_screen() as env:
        for case in cases:
            began = time.monotonic()
            fault = launch(case, target, env)
            failed += bool(fault)
            verdict = f"FAILED\n{fault}" if fault else "ok"
            print(f"{' '.join(case):20} {time.monotonic() - began:3.0f} s  {verdict}", flush=True)
    print(f"{len(cases) - failed} of {len(cases)} played through")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(play(*sys.argv[2:]) if sys.argv[1:2] == ["--play"] else main(sys.argv[1:]))
