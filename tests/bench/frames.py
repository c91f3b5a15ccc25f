"""Frame times of the real game against their targets, beside a checkout of release 1.0.

python -m tests.bench.frames RELEASE [--runs N] [WxH,LANGUAGE ...]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game.cli.arguments import parse
from game.cli.context import Context
from game.cli.window import go_live, open_game

ROOT = Path(__file__).parents[2]
ROUNDS, ROOMS = 3, 2
CLOCKS = ("clock", "processor")
MOST_OF_RELEASE, MOST_ON_OPENING = 1.2, 2
FRAME = 1 / 60
# The first seat is dealt a blackjack in the first round; the seed deals all the rest.
GAME = ("--mode", "endless", "--players", "Aki,Ben,さくら,Dan", "--cpu", "3", "--seed", "4")
BLACKJACK = "AS 9H 5D 8C 7S 4H 10D 6C KD"


class Run:
    """Frames at a real 60 a second, with the disk, the coach and the sound on their threads.

    Each of `frames` is its milliseconds by the clock and on the processor, and whether it drew.
    """

    def __init__(self, folder, size, lang, *argv):
        context = Context(folder, lang)
        self.app = app = open_game(parse([*argv, "--size", size]), context)
        go_live(app, context)
        app.change(coach="full")
        app.draw()
        # What a player finds made after a few seconds at the title. The release makes only sounds.
        app.mixer.start()
        if hasattr(app, "warm_up"):
            app.warm_up()
            app.loading.result()
        app.mixer.wait_until_ready()
        self.frames, self.blits, self.longest = [], [], {}

    def frame(self, events=(), act=lambda: None):
        started, used = time.perf_counter(), time.thread_time()
        act()
        drawn = self.app.frame(FRAME, list(events))
        spent = time.perf_counter() - started
        self.frames.append((spent * 1e3, (time.thread_time() - used) * 1e3, drawn))
        time.sleep(max(0, FRAME - spent))

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.frame()

    def press(self, key):
        self.frame([pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0)])
        self.frame([pygame.Event(pygame.KEYUP, key=key, scancode=0, mod=0)])

    def play(self):
        table, other = self.app.top, self.app.canvas.surface.copy()
        self.app.adviser.chart(table.tableau.table).result()
        self.wait(2)
        while table.session.game.rounds_played < ROUNDS or table.animating:
            if not table.waits_for_person:
                self.frame()
                continue
            self.wait(0.3)
            started = time.thread_time()
            other.blit(self.app.canvas.surface, (0, 0))
            self.blits.append((time.thread_time() - started) * 1e3)
            legal, hand = table.session.legal_moves, table.session.deciding
            if hand is None:
                self.press(pygame.K_RETURN)
            elif "decline" in legal or "split" in legal:
                self.press(pygame.K_n if "decline" in legal else pygame.K_p)
            else:
                self.press(pygame.K_h if hand.total.best < 14 else pygame.K_s)

    def opens(self, name, act):
        """Note the longest frame from the act until the new picture has faded in."""
        self.frames = []
        act()
        self.wait(0.3)
        while self.app.canvas.held:
            self.frame()
        self.longest[name] = [max(frame[n] for frame in self.frames) for n in range(len(CLOCKS))]

    def visit(self, name, act):
        self.opens(f"screen: {name}", act)
        self.opens(f"screen: back from {name}", partial(self.press, pygame.K_ESCAPE))

    def open_screens(self):
        """From the title, all for the first time: each menu, a table, and what opens over that."""
        from game.window.kit.places import Menu

        self.wait(0.3)
        for place in Menu:
            if place not in (Menu.TITLE, Menu.PAUSE, Menu.QUIT):
                go = partial(self.app.go, place)
                self.visit(place.name.lower(), partial(self.frame, act=go))
        for name in ("play", "the table"):
            self.opens(f"screen: {name}", partial(self.press, pygame.K_RETURN))
        self.app.adviser.chart(self.app.top.tableau.table).result()
        for name, key in (
            ("pause", pygame.K_ESCAPE),
            ("rules", pygame.K_F1),
            ("chart", pygame.K_t),
        ):
            self.visit(name, partial(self.press, key))

    def change_rooms(self, folder):
        """From each shop, through a door, to the next room's first bet."""
        from tests.window import between_rooms
        from tests.window.driver import LiveDriver

        game = LiveDriver(folder, draws=True, app=self.app)
        game.step = lambda: self.frame(pygame.event.get())
        for number in range(ROOMS):
            between_rooms.finish_room(game)
            self.opens(f"room: {number + 2}", partial(between_rooms.enter_next_room, game))

    def close(self):
        self.app.close()
        self.app.mixer.close()
        self.app.display.window.destroy()


def playing(folder, size, lang):
    run = Run(folder, size, lang, *GAME, "--cards", BLACKJACK)
    run.play()
    run.close()
    times = [sorted(frame[n] for frame in run.frames if frame[2]) for n in range(len(CLOCKS))]
    return {
        "blit": statistics.median(run.blits),
        "median": [statistics.median(column) for column in times],
        "high": [column[int(len(column) * 0.99)] for column in times],
    }


def screens(folder, size, lang):
    run = Run(folder, size, lang, "--seed", "4")
    run.open_screens()
    run.close()
    return run.longest


def rooms(folder, size, lang):
    run = Run(folder, size, lang, "--mode", "tour", "--edition", "2", "--seed", "5")
    run.change_rooms(folder)
    run.close()
    return run.longest


def together(case, *jobs):
    """Each (checkout, measure) in its own process, all at once: the machine's speed drifts."""
    processes = [
        subprocess.Popen(
            [sys.executable, __file__, "--measure", measure.__name__, *case.split(",")],
            env=os.environ | {"PYTHONPATH": str(checkout)},
            stdout=subprocess.PIPE,
        )
        for checkout, measure in jobs
    ]
    return [json.loads(process.communicate()[0]) for process in processes]


def judge(case, release, runs, targets):
    pairs = [together(case, (ROOT, playing), (release, playing)) for _ in range(runs)]
    opened = [
        [together(case, (ROOT, measure))[0] for _ in range(runs)] for measure in (screens, rooms)
    ]
    print(f"{case}: a full-window blit takes {pairs[0][0]['blit']:.1f} ms")
    for n, clock in enumerate(CLOCKS):
        ratios = [ours["high"][n] / theirs["high"][n] for ours, theirs in pairs]
        ours, theirs = pairs[ratios.index(statistics.median_high(ratios))]
        high, old = ours["high"][n], theirs["high"][n]
        medians = f"medians {ours['median'][n]:.1f} and {theirs['median'][n]:.1f}"
        detail = f"{high:.1f} to {old:.1f} ms; {medians}; {min(ratios):.2f} to {max(ratios):.2f}x"
        name = f"{case}, {clock}: 99th percentile to the release's"
        targets.check(name, high / old, MOST_OF_RELEASE, "x", detail)
        for tries in opened:
            longest, which = max((min(run[name][n] for run in tries), name) for name in tries[0])
            kind, _, which = which.partition(": ")
            name = f"{case}, {clock}: a new {kind} to that frame"
            targets.check(name, longest / high, MOST_ON_OPENING, "x", f"{longest:.1f} ms: {which}")


def main():
    from tests.bench.targets import Targets

    parser = argparse.ArgumentParser()
    parser.add_argument("release", type=Path)
    parser.add_argument(
        "--runs", type=int, default=5, help="the middle game and least opening count"
    )
    parser.add_argument("cases", nargs="*", default=["1920x1080,ja", "3840x2160,en"])
    asked, targets = parser.parse_intermixed_args(), Targets()
    for case in asked.cases:
        judge(case, asked.release, asked.runs, targets)
    targets.conclude()


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        with tempfile.TemporaryDirectory() as scratch:
            print(json.dumps(globals()[sys.argv[2]](Path(scratch), *sys.argv[3:])))
    else:
        main()
