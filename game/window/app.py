"""The fixed-timestep loop and the stack of screens. Screens see it only as a `Ui`."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pygame

from game.adviser import Adviser
from game.locales import Words
from game.messages import Message
from game.modes.setup import Setup
from game.platforms import share_one_heap
from game.storage.settings import FULL_VOLUME, Settings
from game.storage.store import Store
from game.window.kit.bindings import DEFAULTS, STORED_IN, Bindings
from game.window.kit.bounce import BounceGuard
from game.window.kit.display import TICKS_PER_SECOND, Display
from game.window.kit.input_map import InputMap
from game.window.kit.intents import Device, Input, Intent, Pointer, Press
from game.window.kit.notices import Notices
from game.window.kit.pacing import Pacer
from game.window.kit.pads import Pads
from game.window.kit.places import Menu, Place
from game.window.kit.screen import Screen
from game.window.kit.stored import Stored
from game.window.startup import desktop_language, load_ahead
from sounds.cue import Cue
from sounds.mixer import Mixer
from sounds.music import Music
from sprites.city.scenery import window_icon
from sprites.controls.keycap import Prompt

T = TypeVar("T")
S = TypeVar("S", bound=Screen)
_LONGEST_FRAME = 0.25
_FADE_TICKS = 11
# With nothing to do for a second, the loop wakes less often; and less still if nobody is looking.
_DOZING_RATE, _UNWATCHED_RATE = 30, 4
# A desktop does not count a pad as use, so after each press the screen is kept on for this long.
_AWAKE_TICKS = 5 * 60 * TICKS_PER_SECOND


class App:
    """`settings` may differ from the stored ones by what the command line asked for."""

    def __init__(
        self,
        display: Display,
        store: Store,
        settings: Settings,
        words: Words,
        preset: Setup,
        follow: Callable[["App", Place], None],
    ) -> None:
        self.display, self.canvas = display, display.canvas
        self.store, self.stored = store, Stored(store)
        self.settings, self.words, self.preset = settings, words, preset
        self.record: Path | None = None  # where the next game is recorded
        self.adviser = Adviser(store.folder.root)
        self.mixer = Mixer()
        self.pads = Pads()
        self.inputs = InputMap(display.locate, self.bindings)
        self.bounce = BounceGuard()
        self.notices = Notices(store.folder, self.canvas)
        self.screens: list[Screen] = []
        self.ticks = 0
        self.running = True
        self.loading: Future[None] | None = None
        self.budget = math.inf  # seconds into a frame, after which what can wait is put off
        self._follow = follow
        self._waits: deque[tuple[Future[Any], Callable[[Any], object]]] = deque()
        self._accumulated = 0.0
        self._draw_until = self._busy_at = self._fade_ends = 0
        self._stale = self._all_new = True
        self._moving = self._stirred = self._opening = False
        self._awake_until = 0
        self._rehearsal: Iterator[object] = iter(())
        self._set_volumes()
        self._bindings = _bindings_in(settings)
        if any(b.changes != getattr(settings, STORED_IN[d]) for d, b in self._bindings.items()):
            self.notices.add(Message("notice.bindings"))

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def device(self) -> Device:
        return self.inputs.device

    def bindings(self, device: Device) -> Bindings:
        if device == Device.PAD:
            return self._bindings[device]
        # In a text field any letter may be wanted, so Enter and Esc are as they always are.
        typing = self.screens and self.top.typing
        return (DEFAULTS if typing else self._bindings)[Device.KEYBOARD]

    def prompt(self, *intents: Intent, device: Device | None = None) -> Prompt:
        """What to press for these intents, by default on the device in use."""
        return self.prompt_in(self.bindings(device or self.device), *intents)

    def prompt_in(self, bindings: Bindings, *intents: Intent) -> Prompt:
        pad = self.pads.family if bindings.device == Device.PAD else None
        return Prompt.of(*map(bindings.shown, intents), pad=pad)

    def go(self, place: Place) -> None:
        self._follow(self, place)

    def push(self, screen: Screen) -> None:
        self.cross_fade()
        self.screens.append(screen)

    def pop(self) -> None:
        self.cross_fade()
        self.screens.pop().closed()
        if self.screens:
            self.top.uncovered()
        else:
            self.running = False

    def switch(self, make: Callable[[], S]) -> S:
        """Close every screen, and only then make the new one."""
        self.cross_fade()
        if self.screens:
            self._close_screens()
            self.store.disk.submit(self.stored.read)
        self.screens.append(screen := make())
        return screen

    def wait(self, job: Future[T], then: Callable[[T], object]) -> None:
        """Hand the job's result to `then`. Until it has come, frames go on but input waits."""
        if job.done() and not self._waits:
            then(job.result())
        else:
            self._waits.append((job, then))

    def change(self, **changes: Any) -> None:
        """Apply settings at once, and remember just these."""
        self.settings = replace(self.settings, **changes)
        self.store.disk.submit(lambda: self.store.settings.update(lambda s: replace(s, **changes)))
        if "language" in changes:
            self.words, self._all_new = Words(self.settings.language or desktop_language()), True
        if changes.keys() & STORED_IN.values():
            self._bindings = _bindings_in(self.settings)
        if "size" in changes and self.settings.size:
            self.display.resize(self.settings.size)
        self.display.set_fullscreen(self.settings.fullscreen)
        self._set_volumes()
        self.redraw()

    def play(self, cue: Cue, step: int = 0) -> None:
        self.mixer.play(cue, step)

    def duck(self, on: bool) -> None:
        self.mixer.duck(on)

    def redraw(self, until: int = 0) -> None:
        """Something has changed. Draw the next frame afresh, and go on drawing until that tick."""
        self._stale, self._draw_until = True, max(self._draw_until, until)
        self.canvas.forget_layers()

    def cross_fade(self) -> None:
        self._all_new = True
        if self.screens and self.ticks:
            self.canvas.hold(self.top.pressed_look())
        self.redraw()

    def run(self) -> None:
        self.draw()
        self.warm_up()
        pacer, drawn = Pacer(), True
        while self.running:
            drawn = self.frame(pacer.wait(self.rate(drawn)), pygame.event.get())

    def warm_up(self) -> None:
        """Begin on all that can wait until there is something to look at."""
        share_one_heap()
        self.display.window.set_icon(window_icon(128))
        self.canvas.prepare_to_hold()
        self.mixer.start()
        self.pads.start()
        self.loading = load_ahead(self.words, lambda: self.running)

    def rate(self, drawn: bool) -> float:
        """Frames a second, after one that was `drawn` or not."""
        display = self.display
        if display.minimised:
            return _UNWATCHED_RATE
        if self.ticks > self._busy_at + TICKS_PER_SECOND:
            return _DOZING_RATE if display.focused else _UNWATCHED_RATE
        return display.refresh_rate if drawn else TICKS_PER_SECOND

    def frame(self, seconds: float, events: list[pygame.Event]) -> bool:
        """Take the input, run the ticks that are due, and draw. False if nothing was drawn."""
        with self.adviser.turns.frame():
            return self._frame(seconds, events)

    def _frame(self, seconds: float, events: list[pygame.Event]) -> bool:
        deadline = time.perf_counter() + self.budget
        for event in events:
            if self.running:
                self._receive(event)
        self.display.keep_awake(self.ticks < self._awake_until and not self.display.minimised)
        if self.display.minimised or not self.running:
            return False
        self._accumulated += min(seconds, _LONGEST_FRAME) * TICKS_PER_SECOND
        if self._accumulated >= 1 - 1e-6 and self._moving:
            self._moving, self._stale = False, True
        while self._accumulated >= 1 - 1e-6 and self.running:
            self._accumulated -= 1
            self._tick()
        if events or self._stale or self._moving:
            self._busy_at = self.ticks
        if self.running and (self._stale or self._moving or self._stirred or self.canvas.held):
            self.canvas.resting = not (self._stale or self._moving)
            self.draw(deadline)
            return True
        for _ in self._rehearsal:
            self._busy_at = self.ticks
            if time.perf_counter() > deadline:
                break
        return False

    def draw(self, deadline: float = math.inf) -> None:
        canvas, blend = self.canvas, max(0.0, self._accumulated)
        # A new screen is made over several frames, behind the picture of the old one. With no such
        # picture it is made whole, however long that takes.
        opening = bool(canvas.held) and (self._all_new or self._opening)
        paced = opening or (self.top.keeps_pace and not self._all_new)
        now = self.ticks / TICKS_PER_SECOND
        canvas.begin(deadline if paced else math.inf, now, opening=opening)
        first = max((i for i, screen in enumerate(self.screens) if not screen.overlay), default=0)
        for screen in self.screens[first:]:
            covered = screen is not self.top
            draw = partial(screen.draw, canvas, 0 if covered else blend)
            canvas.layer(id(screen), draw, covered or (canvas.resting and not self._stirred))
        self.notices.spot, self.notices.clear_of = self.top.notice_spot, self.top.face
        self.notices.draw(self.words)
        if opening:
            self._fade_ends = self.ticks + _FADE_TICKS
        canvas.present(1 if opening else self._old_picture_left(blend))
        self._opening = opening and canvas.unfinished
        # After its first frame, which shows the press, an opening screen changes nothing in sight.
        if self._all_new or not opening:
            self.display.show()
        if self._all_new:
            self._rehearsal = self.top.rehearse()
        self._stale, self._all_new = canvas.unfinished, False
        self._stirred = canvas.resting = False

    def close(self) -> None:
        self.adviser.stop()
        self.running = False
        self._close_screens()
        self.store.disk.finish()

    def _old_picture_left(self, blend: float) -> float:
        left = max(0, self._fade_ends - self.ticks - blend) / _FADE_TICKS
        return 0 if self.settings.reduced_motion else 0.8 * left * left

    def _close_screens(self) -> None:
        while self.screens:
            self.screens.pop().closed()

    def _tick(self) -> None:
        self.ticks += 1
        # Making the music would take a core from the pictures of a screen that is opening.
        if not self.canvas.held:
            self.mixer.perform(next((s.music for s in reversed(self.screens) if s.music), Music()))
        self.mixer.update()
        # Any job that has ended may be one whose result a screen shows.
        if self.store.disk.check() | self.adviser.check():
            self.redraw()
        if self.ticks == self._draw_until:
            self.redraw()
        while self._waits and self._waits[0][0].done():
            job, then = self._waits.popleft()
            then(job.result())
            self.redraw()
        if held := self.inputs.repeat():
            self._handle(held)
        moved = self.running and self.top.tick()
        self._stirred |= self.running and self.top.stirs()
        if self.notices.tick() or moved or self.ticks <= self._draw_until:
            self._moving = True

    def _receive(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        minimised = self.display.minimised
        if self.display.notice(event):
            self._all_new = True
            self.redraw()
        if minimised != self.display.minimised:
            self.mixer.pause(self.display.minimised)
        prompts = self.device == Device.PAD, self.pads.family
        self.pads.notice(event)
        given = self.inputs.translate(event)
        if isinstance(given, Press) and given.device == Device.PAD:
            self.pads.use(event)
            self._awake_until = self.ticks + _AWAKE_TICKS
        if prompts != (self.device == Device.PAD, self.pads.family):
            self.redraw()
        if given is not None:
            self._handle(given)

    def _handle(self, given: Input) -> None:
        if isinstance(given, Pointer) and not given.button:
            self.top.handle(given)
            return
        self.redraw()
        if self.bounce.stops(given, self.ticks):
            return
        top = self.top
        asked = top.asks, len(self._waits)
        self._dispatch(given)
        # A key that opened a screen is not guarded against: Enter, Enter is the way into a game.
        left = top not in (self.screens[-1:] if isinstance(given, Pointer) else self.screens)
        if left or asked != (top.asks, len(self._waits)):
            self.bounce.raise_after(given, self.ticks)

    def _dispatch(self, given: Input) -> None:
        intents = given.intents if isinstance(given, Press) and not self.top.takes_any_key else ()
        if Intent.FULLSCREEN in intents:
            self.change(fullscreen=not self.settings.fullscreen)
        elif Intent.MUTE in intents and not self.top.typing:
            self.change(muted=not self.settings.muted)
            self.notices.flash("notice.muted" if self.settings.muted else "notice.unmuted")
        elif Intent.HELP in intents and not (self.top.typing or self._waits):
            # By its button, if there is one, so that the press shows at once.
            button = next((c for c in self.top.controls() if c.hot == Intent.HELP), None)
            if button:
                self.top.work(button)
            else:
                self.go(Menu.HELP)
        elif not (self.notices.dismiss(given) or self._waits):
            self.top.handle(given)

    def _set_volumes(self) -> None:
        share = 0 if self.settings.muted else 1 / FULL_VOLUME
        self.mixer.set_volumes(self.settings.effects * share, self.settings.music * share)


def _bindings_in(settings: Settings) -> dict[Device, Bindings]:
    return {d: DEFAULTS[d].with_changes(getattr(settings, name)) for d, name in STORED_IN.items()}
