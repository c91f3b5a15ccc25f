"""Random input over every screen. `python -m tests.window.monkey INPUTS SEED` runs a long one."""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from tests.window.driver import KEY_CODES, PAD_CODES, Driver

KEYS = [*KEY_CODES, *"hsdprynctmaxfbv0123456789", *["enter"] * 8, *"hs" * 3]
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
STARTS = [
    (),
    ("--mode", "trainer", "--table", "classic"),
    ("--mode", "tour", "--money", "5000000"),
    ("--mode", "endless", "--players", "Aki,Ben,Cho", "--cpu", "4", "--table", "downtown"),
    ("--mode", "five", "--rule", "surrender=early", "--money", "1000000000000"),
    ("--mode", "duel", "--rule", "jokers=8"),
]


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


def run(folder, inputs, seed, draw_every=1, life=400):
    """Starts afresh every `life` inputs, on the same folder. Returns each screen's share."""
    chance, seen, lives = Random(seed), Counter(), 0
    while seen.total() < inputs:
        argv = STARTS[(seed + lives) % len(STARTS)]
        game = Driver(folder, *argv, lang=chance.choice(("en", "ja")), fps=15)
        lives += 1
        for number in range(life):
            if not game.app.running:
                break
            seen[game.screen] += 1
            poke(game, chance)
            game.wait(chance.choice((0, 0.07, 0.27, 0.47)))
            if game.app.running and number % draw_every == 0:
                game.draw()
        game.close()
    return seen


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(dict(run(Path(scratch), int(sys.argv[1]), int(sys.argv[2])).most_common()))
