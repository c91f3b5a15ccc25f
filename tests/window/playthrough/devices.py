"""A mouse, a keyboard and a pad, each of which works the running game's controls by itself.

They read the app to know where to point or which arrow to press, and act only as a person could.
"""

import ctypes
import subprocess
from copy import copy
from pathlib import Path
from types import SimpleNamespace

import pygame

from game.window.kit.intents import DIRECTIONS, Device, Intent
from game.window.kit.key_names import TRIGGER_NAMES
from tests.window.driver import PAD_CODES

KEYSYMS = {"Enter": "Return", "Esc": "Escape", "Bksp": "BackSpace", "F1": "F1"}
KEYSYMS |= {"↑": "Up", "↓": "Down", "←": "Left", "→": "Right"}
TRIGGERS = {name: axis for axis, name in TRIGGER_NAMES.items()}
# The counting drill's options, and the arrows that lower and raise each.
OWN_ARROWS = {"turned": "←→", "pace": "←→", "length": "↓↑"}


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


class _Device:
    def __init__(self, game):
        self.game = game

    def type(self, text):
        """With the keys on screen."""
        entry = self.game.top
        for letter in text:
            while letter not in entry._pages[entry._page]:
                self.game.press("page")
            self.game.press(f"key {entry._pages[entry._page].index(letter)}")


class Mouse(_Device):
    kind, release = Device.MOUSE, pygame.MOUSEBUTTONUP

    def reachable(self):
        controls, bounds = self.game.top.controls(), self.game.app.canvas.bounds
        centres = (c.rect.center for c in controls if bounds.contains(c.rect))
        return {next(c.id for c in controls if c.rect.collidepoint(at)) for at in centres}

    def work(self, control, way):
        rect, share = control.rect, control.value_share
        along = 1 - share * {-1: 0.9, 0: 0.5, 1: 0.1}[way] if share else 0.5
        place = self.game.app.canvas.to_pixels(rect.left + rect.width * along, rect.centery)
        (x, y), move = map(round, place), ("mousemove", "--window", self.game.window)
        with self.game.one_input():
            # In two steps, as a pointer that has not stirred since Deal is ignored.
            xdotool(*move, x - 6, y, *move, x, y, "mousedown", 1, "mouseup", 1)

    def make_bet(self, amount):
        scene = self.game.top.scene
        self.game.press("amount")
        self.game.enter(str(amount * 2))
        self.game.press("clear")
        while short := amount - scene.amount:
            self.game.press(f"chip {max(chip for chip in scene.rack if chip <= short)}")


class _Buttons(_Device):
    """Presses the key that a control shows, and walks the focus to one that shows none."""

    def reachable(self):
        controls = self.game.top.controls()
        # Digits and arrows stand in for the chips, the number pad and the plan of the floor.
        needless = {c.id for c in controls if c.id.startswith(("chip ", "amount", "bay "))}
        # Left and right on the trainer's step lead to the others.
        needless |= {c.id for c in controls if c.id.startswith("step ") and not c.focusable}
        # The deck's own key shows all that a click on the table's strip or charms does.
        if any(c.hot == Intent.DECK for c in controls):
            needless |= {c.id for c in controls if c.id.startswith(("strip", "charm "))}
        # Where any key may be the answer, giving none is the way to cancel.
        needless |= {"back"} if self.game.top.takes_any_key else set()
        shown = {c.id for c in controls if self._key(c.hot) or c.id in OWN_ARROWS}
        return shown | set(self._routes()) | needless

    def work(self, control, way):
        if control.id in OWN_ARROWS:
            self.tap(OWN_ARROWS[control.id][way > 0])
            return
        if key := self._key(control.hot):
            self.tap(key)
            return
        for arrow in self._routes()[control.id]:
            self.tap(self._key(arrow))
        assert self.game.top.focus == control.id, f"the arrows missed {control.id}"
        self.tap(self._key({-1: Intent.LEFT, 0: Intent.CONFIRM, 1: Intent.RIGHT}[way]))

    def _key(self, intent):
        return self.game.app.bindings(self.kind).shown(intent) if intent else ""

    def _routes(self):
        """The fewest arrows to each control, tried out on a copy of the screen."""
        controls = self.game.top.controls()
        by_id = {control.id: control for control in controls}
        probe = copy(self.game.top)
        probe.ui = SimpleNamespace(play=lambda cue: None)
        routes, queue = {probe.focus: []}, [probe.focus]
        for start in queue:
            focused = by_id.get(start)
            for arrow, way in DIRECTIONS.items():
                if (way[0] and focused and focused.adjust) or any(c.hot == arrow for c in controls):
                    continue
                probe.focus = start
                probe._move_focus(controls, focused, way)
                if probe.focus not in routes:
                    routes[probe.focus] = [*routes[start], arrow]
                    queue.append(probe.focus)
        return routes


class Keyboard(_Buttons):
    kind, release = Device.KEYBOARD, pygame.KEYUP

    def tap(self, key):
        with self.game.one_input():
            xdotool("key", "--delay", 0, KEYSYMS.get(key, key.lower()))

    def drum(self, key, times):
        """Twenty-five presses a second, with no wait for the game."""
        xdotool("key", "--delay", 40, *[KEYSYMS[key]] * times)
        self.game.wait(20)

    def type(self, text):
        xdotool("type", text)
        self.game.until(lambda: self.game.top.text == text, f"the text {text}")
        self.game.wait(3)

    def make_bet(self, amount):
        for digit in str(amount):
            self.tap(digit)


class Pad(_Buttons):
    kind, release = Device.PAD, pygame.CONTROLLERBUTTONUP

    def __init__(self, game):
        super().__init__(game)
        (library,) = Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*")
        self._sdl = sdl = ctypes.CDLL(str(library))
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        game.until(lambda: game.app.pads._open, "the pad being noticed")
        self._pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def tap(self, key):
        if key in TRIGGERS:
            self._pull(TRIGGERS[key])
            return
        with self.game.one_input():
            for down in (1, 0):
                self._sdl.SDL_JoystickSetVirtualButton(self._pad, PAD_CODES[key], down)
                self.game.next_frame()

    def _pull(self, axis):
        with self.game.one_input(pygame.CONTROLLERAXISMOTION):
            for value in (32_767, -32_768):
                self._sdl.SDL_JoystickSetVirtualAxis(self._pad, axis, value)
                self.game.wait(2)

    def make_bet(self, amount):
        scene = self.game.top.scene
        self.tap("→")
        for _ in range(20):
            if scene.amount != amount:
                self.tap("↑" if scene.amount < amount else "↓")


DEVICES = {"mouse": Mouse, "keyboard": Keyboard, "pad": Pad}
