"""Records the README's animated picture from real play: `python -m docs.make_demo`."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from PIL import Image

from game.modes.setup import TourSetup
from game.modes.tour.bots.second.players import Good
from game.modes.tour.bots.simulation import new_tour
from game.session import Session
from game.storage.store import Store
from tests.window.driver import Driver

Keys = tuple[tuple[str, float], ...]

TARGET = Path(__file__).with_name("demo.gif")
SIZE = (640, 360)
FRAMES_PER_SECOND = 15
FLOOR = ("--mode", "five", "--rule", "side_bets=true", "--cards", "8D 6S 8H QC 3D JH KC 9S")
# Each key, and the seconds that follow it.
FLOOR_KEYS = (("q", 0.7), ("enter", 4.0), ("p", 1.4), ("d", 2.0), ("s", 4.2))
TOUR_KEYS = (("w", 2.2), ("k", 1.3), ("d", 8.5))
# The good bot plays this run as far as the first bet of its fourth room.
TOUR_SEED, TOUR_ROOM = 6, 3


def save_a_tour(folder: Path) -> None:
    tour = new_tour(TOUR_SEED, TourSetup(edition=2))
    bot, session = Good(tour), Session.start(tour.setup, Store(folder), None)
    while tour.run.room < TOUR_ROOM or "bet" not in tour.legal_moves:
        session.play(bot.step())
    session.close()


def frames(folder: Path, argv: tuple[str, ...], keys: Keys) -> Iterator[Image.Image]:
    game = Driver(folder, *argv, size="1280x720", fps=FRAMES_PER_SECOND)
    game.app.change(coach="full", hints=False)
    game.wait(5)
    for key, seconds in (("", 0.7), *keys):
        if key:
            game.tap(key)
        for _ in range(round(seconds * FRAMES_PER_SECOND)):
            game.step()
            small = pygame.transform.smoothscale(game.picture(), SIZE)
            yield Image.frombytes("RGB", SIZE, pygame.image.tobytes(small, "RGB"))
    game.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as floor, tempfile.TemporaryDirectory() as tour:
        save_a_tour(Path(tour))
        pictures = [
            *frames(Path(floor), FLOOR, FLOOR_KEYS),
            *frames(Path(tour), ("--resume",), TOUR_KEYS),
        ]
    # One palette for all, so that what does not move costs nothing from frame to frame.
    samples = pictures[::12]
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for place, picture in enumerate(samples):
        sheet.paste(picture, (0, SIZE[1] * place))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=8)
    first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
    first.save(TARGET, save_all=True, append_images=rest, duration=1000 / FRAMES_PER_SECOND, loop=0)
    print(f"{TARGET.name}: {TARGET.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
