"""Random input over every screen. `python -m tests.window.monkey INPUTS SEED` runs a long one.

That is split among the cores, in shares of 10,000 inputs whose seeds count up from SEED.
"""

import math
import os
import pkgutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from itertools import count, islice
from pathlib import Path
from random import Random

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game import window
from game.cli.arguments import parse
from game.cli.context import Context
from game.cli.window import open_replay
from game.coach.counting.systems import System
from game.modes.tour.editions import SECOND
from game.readers.records import read_record_bytes
from game.storage.settings import Speed
from game.window.kit.places import Menu
from game.window.kit.screen import Screen
from tests.window import gallery
from tests.window.between_rooms import SEEDED, alter, career, finish_room, meet, reach_dawn
from tests.window.driver import KEY_CODES, PAD_CODES, Driver
from tests.window.trainer_walks import TRAINER, answer_in_the_test, open_drill, sit_the_test

KEYS = [*KEY_CODES, *"hsdprynctmaxfbvkqwegui0123456789", *["enter"] * 8, *"hs" * 3]
TEXTS = [
    "Aki",
    "さくら",
    "{0}%s",
    "\x00",
    "\ud800",
    "\u200d",
    "مرحبا",
    "🂡",
    "3:2",
    "1,000",
    "9" * 30,
    " ",
]
# By the step of the trainer that has each.
DRILLS = {
    "count": "counting",
    "deck": "counting",
    "tray": "counting",
    "indices": "indices",
    "index_chart": "indices",
    "spread": "betting",
    "exam": "exam",
    "report": "exam",
}
STARTS = [
    (),
    ("--mode", "trainer", "--table", "classic"),
    ("--mode", "tour", "--edition", "1", "--money", "5000000"),
    ("--mode", "endless", "--players", "Aki,Ben,Cho", "--cpu", "4", "--table", "downtown"),
    ("--mode", "five", "--rule", "surrender=early", "--money", "1000000000000"),
    ("--mode", "duel", "--rule", "jokers=8"),
    ("--mode", "five", "--rule", "dealer_22_pushes=true", "--rule", "side_bets=true"),
    "replay",
    "sunrise",
    "rebinding",
    ("--mode", "tour"),
    "shop",
    "charm",
    "encounter",
    "dawn",
    "reveal",
    *(f"trainer {drill}" for drill in DRILLS),
]
NEVER_ON_TOP = {"Screen", "Presenter", "Demonstration", "BetweenRooms", "Drill"}
SHARE = 10_000


def begin(start, folder, lang, chance):
    """Chance alone would never get to a replay, or to the end of a Tour."""
    if start == "replay":
        cases = (Path(__file__).parents[1] / "data" / "rounds.jsonl").read_bytes().splitlines()
        records = [read_record_bytes(case) for case in chance.sample(cases, 30)]
        return Driver(
            folder, app=open_replay(records, parse([]), Context(folder, lang)), fps=15, primers=True
        )
    if start == "rebinding":
        game = Driver(folder, lang=lang, fps=15, primers=True)
        game.app.go(Menu.SETTINGS)
        game.click("controls")
        return game
    if not isinstance(start, str):
        return Driver(folder, *start, lang=lang, fps=15, primers=True)
    if start.startswith("trainer "):
        return in_the_trainer(Driver(folder, *TRAINER, lang=lang, fps=15), start.split()[1])
    rich = ("--mode", "tour", "--edition", "1", "--money", str(10**10), "--speed", "instant")
    argv = {"sunrise": (*rich, "--seed", "5"), "reveal": ()}.get(start, SEEDED)
    game = Driver(folder, *argv, lang=lang, fps=15)
    if start == "sunrise":
        game.keys("enter")
        game.play_out(until="Sunrise")
    elif start == "reveal":
        career(game, feats=tuple(SECOND.feats), open_stake=2, revealed=())
        game.app.go(Menu.TITLE)  # A game that the last life ended unseen opens on its score.
        game.click("tour")
    elif start == "dawn":
        reach_dawn(game)
    else:
        finish_room(game)
        alter(game, tokens=chance.choice((3, 60)))
        if start == "charm":
            game.click("charm 0")
        elif start == "encounter":
            meet(game, chance.choice(list(SECOND.encounters)))
    return game


def in_the_trainer(game, drill):
    game.app.change(system=System.HI_LO)
    if drill != "report":
        open_drill(game, DRILLS[drill], drill)
        return game
    game.app.settings = replace(game.app.settings, speed=Speed.INSTANT)
    sit_the_test(game)
    while game.screen != "ReportCard":
        answer_in_the_test(game)
    return game


def all_screens():
    for module in pkgutil.walk_packages(window.__path__, "game.window."):
        import_module(module.name)
    found, names = [Screen], set()
    while found:
        screen = found.pop()
        found += screen.__subclasses__()
        names.add(screen.__name__)
    return {name for name in names if not name.startswith("_")} - NEVER_ON_TOP


def poke(game, chance):
    roll = chance.random()
    controls = game.top.controls()
    if roll < 0.35:
        game.tap(chance.choice(KEYS))
    elif roll < 0.7 and controls:
        game.press_mouse(
            game.place_of(chance.choice(controls).id, chance.random()), chance.choice((1, 1, 1, 3))
        )
    elif roll < 0.76:
        game.press_mouse(
            [chance.uniform(-20, side + 20) for side in game.app.canvas.size], chance.randint(1, 5)
        )
    elif roll < 0.92:
        code = chance.choice(list(PAD_CODES.values()))
        game.post(pygame.CONTROLLERBUTTONDOWN, button=code)
        game.post(pygame.CONTROLLERBUTTONUP, button=code)
    elif roll < 0.94:
        game.post(
            pygame.CONTROLLERAXISMOTION,
            axis=chance.randrange(6),
            value=chance.choice((0, 0, -32768, 32767)),
        )
    elif roll < 0.96:
        game.post(pygame.MOUSEWHEEL, y=chance.choice((-1, 1)))
    elif roll < 0.995:
        kind = chance.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING))
        game.app.frame(0, [pygame.Event(kind, text=chance.choice(TEXTS))])
    else:
        game.resize(chance.randint(960, 1300), chance.randint(540, 760))


def monkey(game, chance, inputs, draw_every):
    """Every input lays its screen out. Returns each screen's share."""
    seen, game.fps = Counter(), 15
    del game.app.cross_fade  # The real one, so that screens open as they do for a player.
    for number in range(inputs):
        if not game.app.running:
            break
        seen[game.screen] += 1
        poke(game, chance)
        game.wait(chance.choice((0, 0.07, 0.27, 0.47)))
        if game.app.running and number % draw_every == 0:
            # Now and then as on a machine that is too slow for new pictures.
            game.draw(chance.choice((math.inf, math.inf, 0)))
    return seen


def run(folder, inputs, seed, draw_every=8, life=400):
    """Starts afresh every `life` inputs, on the same folder."""
    chance, seen, lives = Random(seed), Counter(), count(seed * 7)
    while seen.total() < inputs:
        game = begin(STARTS[next(lives) % len(STARTS)], folder, chance.choice(("en", "ja")), chance)
        seen += monkey(game, chance, min(life, inputs - seen.total()), draw_every)
        game.app.change(keys={}, pad_buttons={})  # The next start may need the usual keys.
        game.close()
    return seen


def walk(scratch, through, lang="en"):
    return closing(gallery.walk(through, Path(tempfile.mkdtemp(dir=scratch)), lang, "960x540"))


@cache
def ways_in(scratch):
    """For each screen in the gallery, a walk and the number of its first stop there."""
    ways = {}
    for through in gallery.WALKS:
        with walk(scratch, through) as stops:
            for number, (_, game) in enumerate(stops):
                ways.setdefault(game.screen, (through, number))
    return ways


def share(scratch, seed, inputs):
    """A few inputs on each screen of the gallery, as chance finds some too seldom; then a run."""
    chance, seen, ways = Random(seed), Counter(), ways_in(scratch)
    for through, number in ways.values():
        with walk(scratch, through, chance.choice(("en", "ja"))) as stops:
            _, game = next(islice(stops, number, None))
            seen += monkey(game, chance, max(1, inputs // 5 // len(ways)), draw_every=8)
    seen += run(Path(tempfile.mkdtemp(dir=scratch)), inputs - seen.total(), seed)
    print(f"seed {seed}: {seen.total()} inputs on {len(seen)} screens", flush=True)
    return seen


def main(inputs, seed):
    sizes = [min(SHARE, inputs - done) for done in range(0, inputs, SHARE)]
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor() as pool:
        reached = sum(pool.map(partial(share, scratch), count(seed), sizes), Counter())
    print(dict(reached.most_common()))
    if missed := all_screens() - set(reached):
        sys.exit(f"No input reached {sorted(missed)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
