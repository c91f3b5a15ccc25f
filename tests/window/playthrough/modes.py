"""Five rounds, endless and the duel, with the menus around them."""

from game.storage.settings import Speed
from game.window.kit.intents import Device, Intent
from game.window.menus.help import Help
from tests.window.playthrough.steps import cash_out, enter_name, play_until, see_final, visit

# Eights against an ace, to insure, split, double, hit and stand; then a sixteen to surrender.
EVERY_MOVE = "8S AH 8D 6C 3H 9S 2C 5D KS KH 6D 9C"


def five(game):
    game.see("Title")
    game.press("settings")
    game.press("speed", way=-1)
    assert game.app.settings.speed == Speed.INSTANT
    game.see("SettingsScreen")
    game.press("back")
    game.press("play")
    game.press("computers", way=1)
    game.see("SetupScreen")
    game.press("start")
    game.device.make_bet(700)
    game.see("Bet", "700")
    game.press("deal")
    assert game.top.session.view.seats[0].hands[0].stake == 700
    play_until(game, "Bet")
    visit(game, "HELP", "Help", *["later"] * (len(Help(game.app, game.app.screens).pages) - 1))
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
    visit(game, "statistics", "StatisticsScreen")


def endless(game):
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


def leave_and_continue(game):
    before = game.top.session.view
    game.press("PAUSE", "title")
    game.see("Title", "saved")
    game.press("continue")
    assert game.top.session.view == before


def duel(game):
    game.press("play")
    game.press("mode", way=-1)
    game.press("start")
    assert game.top.session.setup.mode == "duel"
    for _ in range(2):
        game.press("deal")
        play_until(game, "Bet")
    game.see("Bet")
    cash_out(game)


def company(game):
    """Two people and a computer at a table of their own, with a key of their own."""
    rebind_stand(game)
    game.press("play", "add")
    game.press("computers", way=1)
    game.press("walk", "previous")
    game.see("FloorWalk", "editor")
    game.press("choose")
    game.press("jokers", "page", way=1)
    game.see("TableEditor", "second")
    name = enter_name(game, "save")
    game.see("SetupScreen", "own")
    game.press("start", "deal", "deal")
    setup = game.top.session.setup
    assert (setup.table.name, len(setup.players)) == (name, 3)
    play_until(game, "Final")
    see_final(game)
    game.press("reviewed", way=1)
    game.press("again")
    game.see("Bet", "again")
    game.press("PAUSE", "title")


def rebind_stand(game):
    """A mouse has nothing to bind, but must be able to back out."""
    device = game.device
    game.press("settings", "controls")
    game.see("Rebinding")
    game.press("stand pad" if device.kind == Device.PAD else "stand keyboard")
    game.see("Listening")
    if device.kind == Device.MOUSE:
        game.press("back")
    else:
        device.tap(key := "R3" if device.kind == Device.PAD else "J")
        assert game.app.bindings(device.kind).shown(Intent.STAND) == key
    game.press("back", "back")


# With no seed, the five rounds are ranked and end by asking for a name.
CHAPTERS = {
    "five": (five, "--speed", "1"),
    "endless": (endless, "--seed", "1", "--cards", EVERY_MOVE),
    "duel": (duel, "--seed", "1"),
    "company": (company, "--seed", "1"),
}
