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
    """Frames at a real 60 a second, with the disk, the coach and the sound on their threads."""

    def __init__(self, folder, size, lang):
        context = Context(folder, lang)
        self.app = open_game(parse([*GAME, "--cards", BLACKJACK, "--size", size]), context)
        go_live(self.app, context)
        self.app.change(coach="full")
        self.app.draw()
        self.app.mixer.start()
        self.times, self.blits, self.lags = [], [], []
        self._other = self.app.canvas.surface.copy()
        self.slowest = 0
        self.wait(2)
        self.times, self.slowest = [], 0

    def frame(self, events=()):
        started = time.perf_counter()
        drawn = self.app.frame(FRAME, list(events))
        spent = time.perf_counter() - started
        self.slowest = max(self.slowest, spent)
        if drawn:
            self.times.append(spent)
        time.sleep(max(0, FRAME - spent))
        return drawn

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
        self.app.close()
        self.app.mixer.close()
        self.app.display.window.destroy()


def main(sizes):
    print("size       lang  frames  blit ms  median ms  99% ms  99% in blits  slowest ms  key lag")
    for size, lang in sizes:
        with tempfile.TemporaryDirectory() as folder:
            run = Run(Path(folder), size, lang)
            run.play()
        blit, times = statistics.median(run.blits), sorted(run.times)
        high = times[int(len(times) * 0.99)]
        median, slowest = statistics.median(times), run.slowest
        print(
            f"{size:10} {lang:4} {len(times):7} {blit * 1e3:8.2f} {median * 1e3:10.2f}"
            f" {high * 1e3:7.2f} {high / blit:13.1f} {slowest * 1e3:11.1f} {max(run.lags):2} frame"
        )


if __name__ == "__main__":
    asked = [tuple(word.split(",")) for word in sys.argv[1:]]
    main(asked or [("1920x1080", "en"), ("1920x1080", "ja"), ("3840x2160", "en")])
