"""Frame times of the real game, beside a full-window blit timed in the same run.

python -m tests.bench.frames
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game.cli.arguments import parse
from game.cli.context import Context
from game.cli.window import go_live, open_game

ROUNDS = 3
FRAME = 1 / 60
# The first seat is dealt a blackjack in the first round; the seed deals all the rest.
GAME = ("--mode", "endless", "--players", "Aki,Ben,さくら,Dan", "--cpu", "3", "--seed", "4")
BLACKJACK = "AS 9H 5D 8C 7S 4H 10D 6C KD"


class Run:
    """Frames at a real 60 a second, with the disk, the coach and the sound on their threads.

    Each of `frames` is its seconds by the clock and on the processor, and whether it drew.
    """

    def __init__(self, folder, size, lang):
        context = Context(folder, lang)
        self.app = open_game(parse([*GAME, "--cards", BLACKJACK, "--size", size]), context)
        go_live(self.app, context)
        self.app.change(coach="full")
        self.app.draw()
        self.app.mixer.start()
        # A player who comes by way of the title and the set-up screen finds these made.
        self.app.mixer.wait_until_ready()
        self.app.adviser.chart(self.app.top.tableau.table).result()
        self.frames, self.blits, self.lags = [], [], []
        self._other = self.app.canvas.surface.copy()

    def frame(self, events=()):
        started, used = time.perf_counter(), time.thread_time()
        drawn = self.app.frame(FRAME, list(events))
        spent = time.perf_counter() - started
        self.frames.append((spent, time.thread_time() - used, drawn))
        time.sleep(max(0, FRAME - spent))

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.frame()

    def press(self, key):
        surface = self.app.canvas.surface
        before, frames = surface.get_buffer().raw, 1
        self.frame([pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0)])
        while surface.get_buffer().raw == before:
            self.frame()
            frames += 1
        self.lags.append(frames)

    def time_blits(self):
        for _ in range(10):
            started = time.perf_counter()
            self._other.blit(self.app.canvas.surface, (0, 0))
            self.blits.append(time.perf_counter() - started)

    def play(self):
        table = self.app.top
        self.wait(2)
        while table.session.game.rounds_played < ROUNDS or table.animating:
            if not table.waits_for_person:
                self.frame()
                continue
            self.wait(0.3)
            self.time_blits()
            legal, hand = table.session.legal_moves, table.session.deciding
            if hand is None:
                self.press(pygame.K_RETURN)
            elif "decline" in legal or "split" in legal:
                self.press(pygame.K_n if "decline" in legal else pygame.K_p)
            else:
                self.press(pygame.K_h if hand.total.best < 14 else pygame.K_s)

    def slowest_opening(self):
        """The pause menu, the help and the chart, none of which has been drawn before."""
        self.frames = []
        for key in (pygame.K_ESCAPE, pygame.K_F1, pygame.K_t):
            for pressed in (key, pygame.K_ESCAPE):
                self.press(pressed)
                self.wait(0.4)
        return max(self.frames)[0]

    def close(self):
        self.app.close()
        self.app.mixer.close()
        self.app.display.window.destroy()


def measure(size, lang):
    with tempfile.TemporaryDirectory() as folder:
        run = Run(Path(folder), size, lang)
        run.play()
        frames, opening = run.frames, run.slowest_opening()
        run.close()
    blit, times = statistics.median(run.blits), sorted(spent for spent, _, drawn in frames if drawn)
    high, (clock, processor, _) = times[int(len(times) * 0.99)], zip(*frames, strict=True)
    print(f"{size}, {lang}: {len(times):,} frames drawn; a blit takes {blit * 1e3:.2f} ms")
    print(f"  median           {statistics.median(times) * 1e3:5.1f} ms")
    print(f"  99th percentile  {high * 1e3:5.1f} ms, {high / blit:.1f} blits")
    print(
        f"  slowest          {max(clock) * 1e3:5.1f} ms, {max(clock) / blit:.1f} blits;"
        f" {max(processor) * 1e3:.1f} ms on the processor;"
        f" {sum(spent > 0.016 for spent in clock)} over 16 ms"
    )
    print(f"  opening a screen {opening * 1e3:5.1f} ms")
    print(f"  key to picture   {max(run.lags):5} frame", flush=True)


if __name__ == "__main__":
    asked = [word.split(",") for word in sys.argv[1:]]
    for size, lang in asked or [("1920x1080", "en"), ("1920x1080", "ja"), ("3840x2160", "en")]:
        measure(size, lang)
