"""The real game, started as `main.py` starts it, with a script that runs between its frames."""

import math
import os
import threading
import time
import traceback
from contextlib import contextmanager
from unittest.mock import patch

import pygame

from game.cli import main
from game.window.app import App
from game.window.play.screen import TableScreen
from game.window.trainer.exam_table import ExamTable
from tests.window.playthrough.devices import xdotool

FRAME_RATE = 20  # Enough to play by, and drawing is most of the cost.
PATIENCE = 150  # seconds, as a busy machine may take that long over the indices


class LiveGame:
    """The loop and the script take turns, so the script never sees half a frame."""

    def __init__(self, device, pictures):
        self._make_device, self._pictures = device, pictures
        self._script_turn, self._loop_turn = threading.Semaphore(0), threading.Semaphore(0)
        self._events, self._seen, self._finished = [], [], False

    def run(self, script, argv):
        """The game's exit status. A script that fails ends the process."""
        real_frame = App.frame

        def frame(app, seconds, events):
            # No picture is put off, so that on a busy machine too a screen shows before it is used.
            app.budget = math.inf
            drawn = real_frame(app, seconds, events)
            self.app = app
            self._events += (event.type for event in events)
            self._script_turn.release()
            self._loop_turn.acquire()
            return drawn

        threading.Thread(target=self._follow, args=(script,), daemon=True).start()
        with patch.multiple(App, frame=frame, rate=lambda app, drawn: FRAME_RATE):
            status = main(argv)
        assert self._finished, "the game ended before the script did"
        return status

    def _follow(self, script):
        self._script_turn.acquire()
        try:
            self.window = xdotool("search", "--sync", "--onlyvisible", "--pid", os.getpid())
            xdotool("windowfocus", "--sync", self.window)
            self.wait(10)
            self.device = self._make_device(self)
            script(self)
            assert not self.app.running, "the game did not quit"
        except Exception:
            traceback.print_exc()
            self._photograph("FAILED")
            os._exit(1)
        self._finished = True
        self._loop_turn.release()

    @property
    def top(self):
        return self.app.top

    @property
    def screen(self):
        """At the table, the name of the scene."""
        return type(self.top.scene if isinstance(self.top, TableScreen) else self.top).__name__

    def enabled(self):
        return {control.id: control for control in self.top.controls() if control.enabled}

    def next_frame(self):
        if self.app.running:
            self._loop_turn.release()
            self._script_turn.acquire()

    def until(self, holds, what):
        end = time.monotonic() + PATIENCE
        while self.app.running and not holds():
            assert time.monotonic() < end, f"dead end on {self.screen}, waiting for {what}"
            self.next_frame()

    def wait(self, ticks):
        end = self.app.ticks + ticks
        self.until(lambda: self.app.ticks >= end, "the clock")

    def rest(self):
        """Until the game wants something of a person, and no input can be taken for a bounce."""

        def resting():
            app, top = self.app, self.top
            busy = isinstance(top, TableScreen) and (top.animating or top.session.computer_to_move)
            if busy and not (isinstance(top, ExamTable) and top.entry):
                return False
            return not app._waits and app.canvas.held < 1 and app.ticks >= app.bounce.ends

        self.until(resting, "a person's turn")

    @contextmanager
    def one_input(self, last_event=None):
        # A frame may hold no tick, and two presses within one tick could not be told apart.
        self.wait(1)
        self._events.clear()
        yield
        self.until(
            lambda: (last_event or self.device.release) in self._events, "the input to arrive"
        )
        assert self.app.inputs.device == self.device.kind
        self.rest()

    def press(self, *names, way=0):
        """Work each control, and check that it was that one which answered."""
        for name in names:
            self.until(lambda name=name: name in self.enabled(), f"the control {name}")
            self._check_reach()
            # Some screens make sure of being looked at.
            if haste := getattr(self.top, "_haste", None):
                self.wait(haste._until - self.app.ticks)
            screen, before = self.top, self.top.pressed_until
            self.device.work(self.enabled()[name], way)
            answered = screen._pressed.id if screen.pressed_until > before else "nothing"
            # The app takes the help key before any screen does.
            answered = "HELP" if name == "HELP" and self.screen == "Help" else answered
            assert answered == name, f"{answered} answered for {name} on {type(screen).__name__}"

    def enter(self, text):
        self.device.type(text)
        assert self.top.text == text
        self.see("TextEntry", text)
        self.press("ok")

    def see(self, screen, detail=""):
        """Wait for the screen, and photograph it the first time."""
        self.until(lambda: self.screen == screen, screen)
        self._check_reach()
        name = f"{screen}-{detail}".strip("-")
        if self._pictures and name not in self._seen:
            self._seen.append(name)
            self.wait(20)
            self._photograph(name)

    def _check_reach(self):
        # One that only shows a tip under the pointer has nothing to be worked.
        working = {name for name, c in self.enabled().items() if c.press or c.adjust}
        missed = working - self.device.reachable()
        assert not missed, f"out of reach on {self.screen}: {sorted(missed)}"

    def _photograph(self, name):
        if self._pictures:
            path = f"{self._pictures}-{len(self._seen):02}-{name}.jpg"
            pygame.image.save(self.app.display.window.get_surface(), path)
