"""Launch time, idle CPU and memory of the real game. Needs Linux and Xvfb.

python -m tests.bench.footprint [launch] [idle] [memory]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.window.xvfb import ROOT, virtual_screen

LAUNCHES = 15
IDLE_SECONDS = 10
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
MINIMISED = """
import runpy, sys, threading, pygame
threading.Timer(1, pygame.event.post, [pygame.Event(pygame.WINDOWMINIMIZED)]).start()
sys.path.insert(0, ".")
runpy.run_path("main.py", run_name="__main__")
"""


def launch(env, folder):
    def timed(*argv):
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", *argv], env=env, cwd=ROOT, check=True)
        return time.perf_counter() - started

    # As for a player after the first start, the bytecode is already compiled.
    env = {name: value for name, value in env.items() if name != "PYTHONDONTWRITEBYTECODE"}
    for lang in ("en", "ja"):
        game = (TO_TITLE, "--data-dir", folder, "--lang", lang)
        pairs = [(timed(BARE), timed(*game)) for _ in range(LAUNCHES)]
        bare, title = (statistics.median(times) for times in zip(*pairs, strict=True))
        times = f"{title * 1e3:.0f} ms, bare window {bare * 1e3:.0f} ms"
        print(f"launch, {lang}: {times}: {title / bare:.2f}x")


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def idle(env, folder):
    cases = {
        "title": ["main.py"],
        "table": ["main.py", "--mode", "endless"],
        "minimised": ["-c", MINIMISED, "--mode", "five"],
    }
    for name, argv in cases.items():
        with subprocess.Popen(
            [sys.executable, *argv, "--data-dir", folder], env=env, cwd=ROOT
        ) as game:
            time.sleep(5)
            before = cpu_seconds(game.pid)
            time.sleep(IDLE_SECONDS)
            print(
                f"waiting, {name}: {(cpu_seconds(game.pid) - before) / IDLE_SECONDS:.1%} of a core"
            )
            game.terminate()


def mebibytes(field):
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def memory(env, folder):
    # Japanese, whose font makes it the heavier language.
    argv = [sys.executable, "-m", "tests.bench.footprint", "--play", folder, "ja"]
    subprocess.run(argv, env=env, cwd=ROOT, check=True)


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
    app.mixer.start()
    app.mixer.wait_until_ready()
    table, marks = app.top, {}
    table.session.advice()
    app.adviser.chart(table.tableau.table).result()
    while (played := table.session.game.rounds_played) < ROUNDS:
        if played % (ROUNDS // 4) == 0:
            marks.setdefault(played, mebibytes("VmRSS"))
        legal, hand = table.session.legal_moves, table.session.deciding
        key = "\r" if hand is None else "n" if "decline" in legal else "hs"[hand.total.best > 15]
        app.frame(0.25, [pygame.Event(pygame.KEYDOWN, key=ord(key), scancode=0, mod=0)])
        app.store.disk.finish()
        app.frame(0.05, pygame.event.get())
    marks[ROUNDS] = mebibytes("VmRSS")
    print(
        f"memory, {lang}, MiB by round:", ", ".join(f"{n}: {size:.0f}" for n, size in marks.items())
    )
    marks = {}
    for number in range(1, RESIZES + 1):
        app.display.resize((1280 - number * 37 % 320, 720 - number * 23 % 180))
        for _ in range(4):
            app.frame(1 / 60, pygame.event.get())
        if number % (RESIZES // 4) == 0:
            marks[number] = mebibytes("VmRSS")
    print(
        f"memory, {lang}, MiB by resize:",
        ", ".join(f"{n}: {size:.0f}" for n, size in marks.items()),
    )
    print(f"memory, {lang}, peak: {mebibytes('VmHWM'):.0f} MiB")
    app.close()
    app.mixer.close()


def main(asked):
    with virtual_screen() as env, tempfile.TemporaryDirectory() as folder:
        for measure in (launch, idle, memory):
            if not asked or measure.__name__ in asked:
                measure(env, folder)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        play(*sys.argv[2:])
    else:
        main(sys.argv[1:])
