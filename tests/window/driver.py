"""Drives the real app with posted events and a clock that the test owns."""

import pygame

from game.adviser import Adviser, Studying
from game.cli.arguments import parse
from game.cli.context import Context
from game.cli.window import open_game
from game.coach.answers import Question
from game.window.kit.key_names import BUTTON_NAMES
from game.window.play.screen import TableScreen
from game.window.trainer.exam_table import ExamTable
from game.worker import Worker

KEY_CODES = {
    "enter": pygame.K_RETURN,
    "esc": pygame.K_ESCAPE,
    "space": pygame.K_SPACE,
    "tab": pygame.K_TAB,
    "backspace": pygame.K_BACKSPACE,
    "up": pygame.K_UP,
    "down": pygame.K_DOWN,
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
    "f1": pygame.K_F1,
    "f11": pygame.K_F11,
}
PAD_CODES = {name: code for code, name in BUTTON_NAMES.items()}
# Charts and odds depend on no data folder, so every test can share them.
_ADVISERS = []
# Longer than any key's bounce or a double click.
PAUSE = 0.45
WIN = "KS 9H QD 8C "
BLACKJACK = "AS 9H KD 8C "


def _shared_study(table, system):
    from tests.coach.studies import studied  # It loads NumPy.

    return Studying(Worker(inline=True), lambda _: studied(table, system))


def texts(game):
    """All the words among the top screen's pictures."""
    pictures = (part.picture if len(part) == 2 else part.look(1) for part in game.top.parts())
    return " | ".join(a for picture in pictures for a in picture.arguments if isinstance(a, str))


class Driver:
    """Without `draws`, frames run but nothing is rasterised, which is many times quicker.

    Without `primers`, the pictures that explain a new table are passed over.
    """

    def __init__(
        self, folder, *argv, lang="en", size="960x540", fps=60, draws=False, app=None, primers=False
    ):
        self.fps, self._primers = fps, primers
        self.app = app = app or open_game(parse([*argv, "--size", size]), Context(folder, lang))
        if not _ADVISERS:
            _ADVISERS.append(Adviser(folder / "charts", background=False))
        self._share_adviser()
        self._open = True
        self.cues = []
        app.mixer.play = lambda cue, step=0: self.cues.append(cue)
        self.draw = app.draw
        if not draws:
            app.draw = self._without_drawing
            app.cross_fade = self._without_copy
        pygame.event.clear()
        self.step()

    def _share_adviser(self):
        own, shared = self.app.adviser, _ADVISERS[0]
        own.quick.finish()
        own.slow.finish()
        own.chart, own.study, own.slow = shared.chart, _shared_study, shared.slow
        # The Tour's first answers will do here, and refining them takes ten times as long.
        own.ask = lambda question: shared.ask(Question(question.first))

    def _without_drawing(self, deadline):
        pass

    def _without_copy(self):
        self.app.redraw()

    @property
    def top(self):
        return self.app.top

    @property
    def screen(self):
        return type(self.top).__name__

    @property
    def table(self):
        return next(s for s in reversed(self.app.screens) if isinstance(s, TableScreen))

    @property
    def session(self):
        return self.table.session

    @property
    def scene(self):
        return type(self.table.scene).__name__

    @property
    def shown(self):
        return self.table.tableau.shown

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def step(self):
        if not self._primers and self.app.screens and self.screen == "Primer":
            self.app.pop()
        return self.app.frame(1 / self.fps, pygame.event.get())

    def wait(self, seconds):
        for _ in range(round(seconds * self.fps)):
            self.step()

    def until(self, holds, seconds=60):
        for _ in range(round(seconds * self.fps)):
            if holds():
                return
            self.step()
        raise AssertionError(f"still on {self.screen} after {seconds} s")

    def rest(self):
        """Until the game wants something of a person, and no input can be taken for a bounce."""

        def resting():
            top = self.top
            if isinstance(top, ExamTable) and top.entry:
                return True
            return not isinstance(top, TableScreen) or not (
                top.animating or top.session.computer_to_move
            )

        if self.app.running:
            self.until(resting)
            self.wait(PAUSE)

    def tap(self, name):
        code = KEY_CODES.get(name) or ord(name)
        self.post(pygame.KEYDOWN, key=code, scancode=0, mod=0)
        self.post(pygame.KEYUP, key=code, scancode=0, mod=0)
        return self.step()

    def keys(self, names):
        for name in names.split():
            self.tap(name)
            self.rest()

    def play_out(self, bet="enter", until="Final"):
        """Stand on everything, and leave every shop, until the final score."""
        for _ in range(400):
            if self.screen == until:
                self.wait(1.1)
                return
            if self.screen == "Shop":
                self.click("next")
            elif self.scene == "PlayerTurn":
                self.keys("n" if "decline" in self.enabled() else "s")
            else:
                self.keys(bet if self.scene == "Bet" else "enter")
        raise AssertionError("the game does not end")

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def pad(self, names):
        for name in names.split():
            self.post(pygame.CONTROLLERBUTTONDOWN, button=PAD_CODES[name], instance_id=0)
            self.post(pygame.CONTROLLERBUTTONUP, button=PAD_CODES[name], instance_id=0)
            self.step()
            self.rest()

    def control(self, name):
        return next(control for control in self.top.controls() if control.id == name)

    def enabled(self):
        return [control.id for control in self.top.controls() if control.enabled]

    def place_of(self, name, along=0.5):
        rect = self.control(name).rect
        return self.app.canvas.to_pixels(rect.left + rect.width * along, rect.centery)

    def press_mouse(self, position, button=1):
        self.post(pygame.MOUSEMOTION, pos=position)
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.step()

    def click(self, *names, along=0.5):
        for name in names:
            self.press_mouse(self.place_of(name, along))
            self.rest()

    def resize(self, width, height):
        self.app.display.window.size = width, height
        self.post(pygame.WINDOWSIZECHANGED, x=width, y=height)
        self.step()

    def picture(self):
        self.draw()
        for screen in self.app.screens:
            if hasattr(screen, "easel"):
                screen.easel.finish()
                self.app.redraw()
                self.draw()
        return self.app.canvas.surface.copy()

    def close(self):
        if self._open:
            self._open = False
            self.app.close()
            self.app.display.window.destroy()


class LiveDriver(Driver):
    """For benchmarks: the app keeps its own coach, which thinks on its threads."""

    def rest(self):
        # The game's time passes faster here than the disk's.
        self.app.store.disk.caught_up().result()
        super().rest()

    def _share_adviser(self):
        pass
