"""Along the casino floor, with a round at every table that shows what sets it apart."""

from dataclasses import replace

from game.rules.built_in import TABLES
from game.rules.cards import parse_cards
from game.rules.side_bets import SideBet
from tests.window.playthrough.steps import cash_out, play_until, visit

# The top of the shoe, the moves, and what they win on ¥500 and ¥100 on each side bet.
ROUNDS = {
    "strip": ("AS 9H KD 8C", "", 750),
    "classic": ("5S 9H 6D 8C 9D", "hit stand", 500),
    "downtown": ("6S 6H 5D KC 9D KH", "double", 1000),
    "european": ("8S 9H 8D KC KD 8C", "split stand stand", 1000),
    "joker": ("2S 9H 3D 8C 2H 4D 5C", "hit hit hit", 500),
    "duel": ("KS 9H 5D 8C 4S", "hit stand", 500),
    "macau": ("8S KH 8H 9C", "surrender", 150),
    "sydney": ("6S KH 5D 9C AS", "double", -800),
    "spanish": ("6D KH 5C 9S 2D", "double surrender", -500),
    "free_bet": ("8S 6H 8D KC 3H 9C 2D 7S 2S", "split double double", 1400),
    "exposure": ("KS 9H 8D 9C", "stand", -500),
}


def floor(game):
    game.press("play")
    game.press("mode", way=1)
    for name, table in TABLES.items():
        cards, moves, win = ROUNDS[name]
        # As `--cards` would, which holds for only one game.
        game.app.preset = replace(game.app.preset, cards=tuple(parse_cards(cards)))
        walk_to(game, name)
        game.press("start")
        if game.screen == "Question":
            game.see("Question", "replace")
            game.press("1")
        game.until(lambda: game.screen in ("Primer", "Bet"), "the table")
        while game.screen == "Primer":
            game.see("Primer", f"{name}{len(game.top._pages)}")
            game.press("on")
        assert game.top.session.setup.table == table
        play_round(game, name, moves.split(), win)
        if table.side_bets:
            game.press("deal")
            play_until(game, "Bet")
            cash_out(game)
        else:
            game.press("PAUSE", "title")
        game.press("play")
    game.press("back")


def walk_to(game, name):
    game.press("walk")
    while game.top.table.name != name:
        game.press("next")
    if name in ("spanish", "exposure"):
        game.until(lambda: not game.top.gliding, "the end of the walk")
        game.see("FloorWalk", name)
        visit(game, "chart", "ChartScreen")
    game.press("choose")


def play_round(game, name, moves, win):
    session = game.top.session
    before = session.view.seats[0].money
    if session.setup.table.side_bets:
        game.press(*SideBet)
        game.see("Bet", "spots")
        game.press("main")
    game.press("deal")
    for move in moves:
        game.see("PlayerTurn", f"{name}-{move}")
        game.press(move)
    game.see("Bet", name)
    assert (won := session.view.seats[0].money - before) == win, f"won {won} at {name}"


CHAPTERS = {"floor": (floor,)}
