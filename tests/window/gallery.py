"""Every screen, reached as a player would reach it.

`python -m tests.window.gallery FOLDER LANGUAGE WxH` saves a picture of each.
"""

import os
import sys
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game.rules.built_in import TABLES
from game.window.kit.places import BetSpread, StrategyChart
from game.window.menus.primer import offer_primer
from game.window.menus.title import IDLE_TICKS
from tests.window import floor_walks, own_deck_walks, trainer_walks
from tests.window.between_rooms import after_dawn, hold, second_shop, setting_out
from tests.window.driver import BLACKJACK, Driver

LONG_NAMES = "WWWWWWWWWWWWWWWW,寿限無寿限無五劫の擦り切れ海砂利,Aki,さくら,Ben,Иван,{0}%s/"


def menus(start):
    game = start()
    yield "title", game
    game.keys("enter")
    yield "setup", game
    game.click("edit")
    yield "editor", game
    game.keys("esc")
    game.click("add", "add", "computers", "computers", "name 0")
    game.type("さくら")
    game.post(pygame.TEXTEDITING, text="もち", start=0, length=0)
    game.step()
    yield "entry", game
    game.type("餅")
    game.keys("enter")
    yield "setup-players", game
    game.keys("esc")
    game.click("settings")
    yield "settings", game
    game.click("controls", "hit keyboard")
    yield "rebind-listening", game
    game.keys("s")
    yield "rebind-clash", game
    game.keys("esc")
    for page in range(len(game.top.pages)):
        yield f"rebind-{page}", game
        game.click("page")
    game.keys("esc esc f1")
    for number, (page, _) in enumerate(game.top.pages):
        yield f"help-{number}-{page}", game
        game.keys("enter")
    game.wait(IDLE_TICKS / 60 + 9)
    yield "attract", game


def floor(start):
    game = start()
    game.click("play", "table")
    for name in (*TABLES, "editor"):
        if name in ("spanish", "editor"):
            game.wait(0.5)
            yield f"floor-{name}", game
        game.tap("right")
    game.keys("left left enter")
    yield "setup-exposure", game
    for name in ("macau", "sydney", "spanish", "free_bet", "exposure"):
        offer_primer(game.app, TABLES[name])
        yield f"primer-{name}", game
        game.app.pop()


def floor_charts(start):
    game = start()
    for name in ("spanish", "free_bet", "exposure"):
        game.app.go(StrategyChart(TABLES[name]))
        yield f"chart-{name}", game
        if "later" in game.enabled():
            game.keys("right")
            yield f"chart-{name}-2", game
        game.keys("esc")


def bet_spread(start):
    game = start("--mode", "trainer")
    game.app.go(BetSpread(TABLES["strip"]))
    game.rest()
    yield "spread", game
    game.click("step9", along=0.13)
    yield "spread-losing", game


def one_seat(start):
    cards = "KS AH 6D 7C 4H  8S 5D 8H KC 3D 9S AD 10S " + BLACKJACK + "10C 7H 6S KD QH"
    game = start("--mode", "five", "--cards", cards)
    yield "bet", game
    game.app.change(count=True)
    game.keys("2 5 0 0 enter")
    yield "insurance", game
    game.keys("y c c")
    yield "coach", game
    game.keys("t")
    yield "chart", game
    game.keys("esc h s enter p")
    yield "split", game
    game.keys("d s")
    yield "split-settled", game
    game.keys("enter enter h")
    yield "bust", game
    game.keys("esc")
    yield "pause", game
    game.click("history")
    game.keys("left left")
    yield "history", game
    game.keys("esc")
    game.click("statistics")
    yield "statistics", game
    game.keys("esc")
    game.click("title")
    yield "title-saved", game
    game.click("play", "start")
    yield "replace", game
    game.click("1")
    game.play_out()
    game.wait(3)
    yield "final", game
    game.keys("esc")
    game.click("scores")
    yield "scores", game


def seven_seats(start):
    first = "8S 10H AS 5D 8D KC 9C 6H 8H 9D 6C 6D 8C AD 7S 10S"
    game = start(
        "--mode",
        "endless",
        "--players",
        "Aki,さくら,Ben,Mio,はると",
        "--cpu",
        "2",
        "--seed",
        "3",
        "--cards",
        first + " 3C 8C 10D JH 9S",
    )
    game.keys("enter enter")
    yield "seven-betting", game
    game.keys("enter enter enter p s p c c")
    yield "seven-splitting", game
    while game.scene == "PlayerTurn":
        game.keys("p" if "split" in game.enabled() else "s")
    yield "seven-settled", game
    game.keys("esc")
    game.click("leave", "0")
    game.wait(3)
    yield "seven-final", game


def extremes(start):
    """Seven seats of four hands, an eleven-card hand, long names and the largest sums."""
    cards = "2S " * 7 + "AH " + "2D " * 7 + "9C " + "2H 2C 2S" + " AS" * 9 + " 9D 9D 9D"
    game = start(
        "--mode",
        "endless",
        "--players",
        LONG_NAMES,
        "--money",
        str(10**12),
        "--cards",
        cards + " 2H 2C 9S 9D KH 3C" * 6,
    )
    game.app.change(count=True)
    for _ in range(7):
        game.keys("1 2 3 4 5 6 7 8 9 0 1 2 enter")
    game.keys("y " * 7 + "p p p" + " h" * 9 + " c c")
    yield "extreme-hand", game
    while game.scene == "PlayerTurn":
        last = game.session.seat == 6 and game.session.hand == 3
        if last:
            yield "extreme-seats", game
        game.keys("p" if "split" in game.enabled() else "s")
    yield "extreme-settled", game
    game.keys("esc")
    game.click("leave", "0")
    game.wait(3)
    yield "extreme-final", game


def duel(start):
    game = start(
        "--mode", "duel", "--rule", "jokers=2", "--cards", "JK 2H 4D 2C 3S 2S 2D 3H AC AD 3C 5H"
    )
    game.keys("enter h")
    yield "duel", game
    game.keys("s")
    yield "duel-settled", game
    game.keys("esc")
    game.click("leave", "0")
    game.wait(3)
    yield "duel-final", game


def tour(start):
    game = start(
        "--mode", "tour", "--edition", "1", "--seed", "5", "--cards", BLACKJACK + "KS 9H 6D 8C 9S"
    )
    yield "tour-intro", game
    game.keys("enter")
    yield "tour-bet", game
    game.keys("a enter")
    game.until(lambda: game.screen == "Shop")
    game.wait(0.5)
    yield "shop", game
    hold(game, ("crystal_ball", "lighter", "monocle", "top_hat", "mirror"))
    yield "shop-full", game
    game.click("next")
    yield "tour-boss", game
    game.keys("enter c c f")
    game.wait(1)
    yield "tour-tricks", game
    game.play_out(bet="a enter")
    game.wait(3)
    yield "tour-final", game


def tour_won(start):
    game = start(
        "--mode",
        "tour",
        "--edition",
        "1",
        "--seed",
        "5",
        "--money",
        str(10**10),
        "--speed",
        "instant",
    )
    game.keys("enter")
    game.play_out(until="Sunrise")
    game.wait(0.7)
    yield "sunrise", game
    game.keys("enter")
    game.wait(1)
    yield "tour-won", game


WALKS = (
    menus,
    floor,
    floor_charts,
    bet_spread,
    *trainer_walks.WALKS,
    one_seat,
    seven_seats,
    extremes,
    duel,
    tour,
    tour_won,
    setting_out,
    second_shop,
    after_dawn,
    *own_deck_walks.WALKS,
    *floor_walks.WALKS,
)


def walk(through, folder, lang, size):
    games = []

    def start(*argv):
        games.append(Driver(folder, *argv, lang=lang, size=size))
        return games[-1]

    try:
        yield from through(start)
    finally:
        for game in games:
            game.close()


def main(target, lang, size):
    Path(target).mkdir(parents=True, exist_ok=True)
    for through in WALKS:
        with tempfile.TemporaryDirectory() as folder:
            for name, game in walk(through, Path(folder), lang, size):
                pygame.image.save(game.picture(), Path(target) / f"{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
