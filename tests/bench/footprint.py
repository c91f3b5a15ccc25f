"""Launch time, waiting and memory of the real game against their targets. Needs Linux and Xvfb.

python -m tests.bench.footprint RELEASE [launch] [idle] [rooms] [endless]

RELEASE is a checkout of release 1.0. `endless` takes minutes, and is left out unless it is named.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from contextlib import ExitStack
from pathlib import Path

from tests.bench.targets import Targets
from tests.window.xvfb import ROOT, virtual_screen

LAUNCHES = 9
# By then the music has been made, and the dealer has finished greeting.
SETTLING_SECONDS, IDLE_SECONDS = 18, 15
MOST_LAUNCH, MOST_MEBIBYTES, MOST_GROWTH = 3, 160, 4
ROUNDS, RESIZES = 10_000, 200

BARE = """
import os, pygame
pygame.display.init()
window = pygame.Window("bare", (1280, 720))
window.get_surface().fill("navy")
window.flip()
os._exit(0)
"""
# The real entry point, stopped as soon as its first frame has been shown.
TO_TITLE = """
import os, runpy, sys, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
sys.path.insert(0, ".")
runpy.run_path("main.py", run_name="__main__")
"""
# Xvfb has no window manager to send this event. The icon is set once the window is up.
AFTER_EVENT = """
import runpy, sys, threading, pygame
class Window(pygame.Window):
    def set_icon(self, icon):
        threading.Timer(1, pygame.event.post, [pygame.Event(pygame.{})]).start()
pygame.Window = Window
sys.path.insert(0, ".")
runpy.run_path("main.py", run_name="__main__")
"""


def launch(env, folder, release, targets):
    from tests.window.test_launch import released

    def timed(checkout, *argv):
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", *argv], env=env, cwd=checkout, check=True)
        return time.perf_counter() - started

    # As for a player after the first start, the bytecode is compiled: the first turn does that.
    env = {name: value for name, value in env.items() if name != "PYTHONDONTWRITEBYTECODE"}
    env["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
    cases = {"en": (), "ja": (), "ja, with scores and a save": ("scores", "endless-mid-split")}
    for number, (case, stored) in enumerate(cases.items()):
        data = [released(Path(folder, f"{side}{number}"), *stored) for side in ("this", "release")]
        options = ("--lang", case[:2], "--data-dir")
        _, *turns = (
            (
                timed(ROOT, BARE),
                timed(ROOT, TO_TITLE, *options, data[0]),
                timed(release, TO_TITLE, *options, data[1]),
            )
            for _ in range(LAUNCHES + 1)
        )
        bare, ours, theirs = (statistics.median(times) for times in zip(*turns, strict=True))
        detail = f"{ours * 1e3:.0f} to {bare * 1e3:.0f} ms; the release {theirs / bare:.2f}x"
        targets.check(f"launch to a bare window's, {case}", ours / bare, MOST_LAUNCH, "x", detail)


def cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def idle(_, folder, release, targets):
    """All four games wait at once, each on a screen of its own."""
    cases = {"waiting at the table": ("GAINED", 3), "waiting without the focus": ("LOST", 1)}
    with ExitStack() as stack:

        def started(checkout, focus):
            argv = ["-c", AFTER_EVENT.format(f"WINDOWFOCUS{focus}"), "--mode", "endless"]
            argv += ["--data-dir", tempfile.mkdtemp(dir=folder)]
            env = stack.enter_context(virtual_screen())
            game = subprocess.Popen([sys.executable, *argv], env=env, cwd=checkout)
            stack.enter_context(game)
            stack.callback(game.terminate)
            return game.pid

        def shares(seconds):
            before = [cpu_seconds(pid) for pid in games]
            time.sleep(seconds)
            pairs = zip(games, before, strict=True)
            return [100 * (cpu_seconds(pid) - spent) / seconds for pid, spent in pairs]

        games = [started(side, focus) for focus, _ in cases.values() for side in (ROOT, release)]
        time.sleep(SETTLING_SECONDS)
        # On a slow machine they may still be at work.
        for _ in range(20):
            if max(shares(2)) < 6:
                break
        measured = iter(shares(IDLE_SECONDS))
    for case, (_, most) in cases.items():
        ours, theirs = next(measured), next(measured)
        targets.check(f"{case}, of a core", ours, most, "%", f"the release {theirs:.2f}%")


def mebibytes(field):
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def judge_memory(name, argv, env, targets):
    """In Japanese, whose font makes it the heavier language."""
    argv = [sys.executable, "-m", "tests.bench.footprint", *argv, "ja"]
    ran = subprocess.run(argv, env=env, cwd=ROOT, check=True, stdout=subprocess.PIPE)
    sizes = list(map(float, ran.stdout.split()))
    detail = "peaks of " + ", ".join(f"{size:.0f}" for size in sizes)
    targets.check(f"peak memory at 720p, {name}", sizes[-1], MOST_MEBIBYTES, " MiB")
    targets.check(
        "  its growth in the last lap", sizes[-1] - sizes[-2], MOST_GROWTH, " MiB", detail
    )


def endless(env, folder, _, targets):
    judge_memory(f"{ROUNDS} rounds and {RESIZES} resizes", ["--play", folder], env, targets)


def play(folder, lang):
    """In a process of its own: sound, the full coach, and a drawn frame for every move."""
    import pygame

    from game.cli.arguments import parse
    from game.cli.context import Context
    from game.cli.window import go_live, open_game

    context = Context(Path(folder) / lang, lang)
    argv = ["--mode", "endless", "--money", "1000000000", "--seed", "1", "--size", "1280x720"]
    app = open_game(parse([*argv, "--speed", "instant", "--rule", "max_bet=5000"]), context)
    go_live(app, context)
    app.change(coach="full", count=True)
    app.warm_up()
    app.mixer.wait_until_ready()
    table = app.top
    table.session.advice()
    app.adviser.chart(table.tableau.table).result()
    while table.session.game.rounds_played < ROUNDS:
        legal, hand = table.session.legal_moves, table.session.deciding
        key = "\r" if hand is None else "n" if "decline" in legal else "hs"[hand.total.best > 15]
        app.frame(0.25, [pygame.Event(pygame.KEYDOWN, key=ord(key), scancode=0, mod=0)])
        app.store.disk.finish()
        app.frame(0.05, pygame.event.get())
    print(mebibytes("VmHWM"))
    for number in range(1, RESIZES + 1):
        app.display.resize((1280 - number * 37 % 320, 720 - number * 23 % 180))
        for _ in range(4):
            app.frame(1 / 60, pygame.event.get())
        if number % (RESIZES // 2) == 0:
            print(mebibytes("VmHWM"))
    app.close()
    app.mixer.close()


def rooms(env, folder, _, targets):
    judge_memory("thrice through all rooms", ["--tour", folder], env, targets)


def tour(folder, lang):
    """In a process of its own: a hand and the shop in every room, three times round the Tour."""
    from game.cli.arguments import parse
    from game.cli.context import Context
    from game.cli.window import go_live, open_game
    from tests.window import between_rooms
    from tests.window.driver import LiveDriver

    context = Context(Path(folder) / "tour", lang)
    app = open_game(parse([*between_rooms.SEEDED, "--size", "1280x720"]), context)
    go_live(app, context)
    app.change(coach="full")
    app.warm_up()
    app.loading.result()
    app.mixer.wait_until_ready()
    game = LiveDriver(Path(folder), fps=10, draws=True, app=app)
    for _ in range(3):
        for _ in game.session.game.edition.rooms:
            # Only its last phase lets the House be beaten in one hand.
            bosses = game.session.game.run.bosses
            bosses = tuple("house_3" if boss == "house" else boss for boss in bosses)
            between_rooms.finish_room(game, bosses=bosses)
            between_rooms.enter_next_room(game)
            # What a player's idle moments bring: the room's music, and all the cards.
            app.mixer.wait_until_ready()
            deque(game.table.rehearse(), maxlen=0)
        print(mebibytes("VmHWM"))
    app.close()
    app.mixer.close()


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("release", type=Path)
    parser.add_argument("measures", nargs="*", default=["launch", "idle", "rooms"])
    asked, targets = parser.parse_args(), Targets()
    measures = {measure.__name__: measure for measure in (launch, idle, rooms, endless)}
    with virtual_screen() as env, tempfile.TemporaryDirectory() as folder:
        for name in asked.measures:
            measures[name](env, folder, asked.release, targets)
    targets.conclude()


if __name__ == "__main__":
    if inner := {"--play": play, "--tour": tour}.get("".join(sys.argv[1:2])):
        inner(*sys.argv[2:])
    else:
        main()
