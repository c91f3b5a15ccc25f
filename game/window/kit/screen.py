"""What every screen is, and all that it may ask of the app."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import Any, Protocol, TypeVar

from pygame import FRect

from game.adviser import Adviser
from game.locales import Words
from game.modes.setup import Setup
from game.rules.table import Table
from game.storage.settings import Settings
from game.storage.store import Store
from game.window.kit.bindings import Bindings
from game.window.kit.controls import Control, Item, Part, cycled, neighbour, reachable
from game.window.kit.display import Display
from game.window.kit.intents import DIRECTIONS, Device, Input, Intent, Pointer, Press, Wheel
from game.window.kit.notices import Notices
from game.window.kit.places import Place
from game.window.kit.stored import Stored
from sounds.cue import Cue
from sounds.music import Music
from sprites.city.props import night_sky
from sprites.controls.button import OPTION_VALUE_SHARE, State, button, option, tile
from sprites.controls.keycap import NO_PROMPT, Prompt
from sprites.drawing.canvas import Canvas, Point
from sprites.drawing.pictures import Picture

T = TypeVar("T")
_PRESSED_TICKS = 7


class Ui(Protocol):
    """The app, as a screen sees it."""

    words: Words
    settings: Settings
    preset: Setup  # the game that the set-up screen offers
    ticks: int
    running: bool  # False once the player has quit
    display: Display
    notices: Notices
    adviser: Adviser
    store: Store  # only to be touched in a job on `store.disk`
    stored: Stored

    @property
    def device(self) -> Device: ...
    @property
    def top(self) -> "Screen": ...
    def bindings(self, device: Device) -> Bindings: ...
    def prompt(self, *intents: Intent, device: Device | None = None) -> Prompt: ...
    def prompt_in(self, bindings: Bindings, *intents: Intent) -> Prompt: ...
    def go(self, place: Place) -> None: ...
    def push(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def switch(self, make: Callable[[], "Screen"]) -> object: ...
    def play(self, cue: Cue, step: int = 0) -> None: ...
    def duck(self, on: bool) -> None: ...
    def change(self, **settings: Any) -> None: ...
    def redraw(self, until: int = 0) -> None: ...
    def cross_fade(self) -> None: ...
    def wait(self, job: Future[T], then: Callable[[T], object]) -> None: ...


class Screen:
    """A list of pictures and controls, which subclasses give in `parts`."""

    overlay = False  # it lies over the screen below
    typing = False  # letters are text, and not hot keys
    takes_any_key = False  # even those that work everywhere, such as Help
    has_focus = True  # if not, every button is worked by a key of its own
    wraps = True  # an arrow goes on from the last control round to the first
    closes_by: Intent | None = None  # besides Back: the key that opened it
    keeps_pace = False  # a new picture may come a frame late, so that no frame does
    notice_spot: FRect | None = None  # where the usual place for a notice would hide too much
    music: Music | None = None  # without any, that of the screen below goes on

    def __init__(self, ui: Ui, focus: str = "") -> None:
        self.ui = ui
        self.focus = focus
        self.hover = ""
        self._pressed: Control | None = None
        self.pressed_until = 0

    @property
    def words(self) -> Words:
        return self.ui.words

    @property
    def asks(self) -> object:
        """What the player is being asked. An input that changes it is not taken twice running."""
        return None

    @property
    def face(self) -> FRect | None:
        """Somebody's on the screen, which a notice steps aside from."""
        return None

    @property
    def offers(self) -> Table | None:
        """The table that is being chosen here, whose rules the help then gives."""
        return None

    def parts(self) -> Iterable[Part]:
        raise NotImplementedError

    def tick(self) -> bool:
        """One fixed step. True if there is something new to draw."""
        return False

    def stirs(self) -> bool:
        """Called every tick. True if the scenery has moved, which needs one frame and no parts."""
        return False

    def rehearse(self) -> Iterator[object]:
        """Work for idle frames, a small piece a step."""
        return iter(())

    def uncovered(self) -> None:
        """The screen above this one has closed."""

    def closed(self) -> None:
        """This screen has left the stack."""

    def back(self) -> None:
        self.ui.pop()

    def draw(self, canvas: Canvas, blend: float) -> None:
        """`blend` is how far the clock has got towards the next tick."""
        if self.overlay:
            canvas.dim(0.32)
        else:
            canvas.backdrop(night_sky())
        self.draw_scenery(canvas)
        self.draw_parts(canvas)

    def draw_scenery(self, canvas: Canvas) -> None:
        """What lies between the backdrop and the parts."""

    def draw_parts(self, canvas: Canvas) -> None:
        for part in self.parts():
            if isinstance(part, Item):
                canvas.draw(part.picture, part.rect, slot=(part.picture.paint, part.rect.topleft))
            else:
                state = self._state_of(part)
                answers = part.urgent or state in (State.LIT, State.PRESSED)
                canvas.draw(part.look(state), part.rect, slot=part.id, urgent=answers)

    def pressed_look(self) -> Item | None:
        """The button that is down, which a screen that is left at once has no frame to show."""
        held = self._pressed
        if held is None or self.ui.ticks >= self.pressed_until or held.look is tile:
            return None
        return Item(held.rect, held.look(State.PRESSED))

    def button(
        self,
        name: str,
        rect: FRect,
        words: str,
        press: Callable[[], object],
        *,
        hot: Intent | None = None,
        primary: bool = False,
        detail: str = "",
        enabled: bool = True,
    ) -> Control:
        prompt = self.ui.prompt(hot) if hot else NO_PROMPT

        def look(state: State) -> Picture:
            return button(state, words, prompt, primary, detail)

        return Control(name, rect, look, press, hot=hot, enabled=enabled, focusable=self.has_focus)

    def option(
        self,
        name: str,
        rect: FRect,
        words: str,
        value: str,
        adjust: Callable[[int], object],
        *,
        level: float | None = None,
        enabled: bool = True,
    ) -> Control:
        def look(state: State) -> Picture:
            return option(state, words, value, level)

        share = OPTION_VALUE_SHARE if words else 1
        control = Control(name, rect, look, None, adjust, enabled=enabled, value_share=share)
        return control._replace(focusable=self.has_focus)

    def controls(self) -> list[Control]:
        return [part for part in self.parts() if isinstance(part, Control)]

    def handle(self, given: Input) -> None:
        match given:
            case Pointer(position, 0):
                self.point_at(position)
            case Pointer(position, mouse_button):
                if control := self.point_at(position):
                    self._click(control, position, mouse_button)
            case Wheel(steps):
                control = self._find(self.hover)
                if control and control.adjust:
                    self.work(control, steps)
            case Press():
                self.press(given)

    def point_at(self, position: Point) -> Control | None:
        under = next((c for c in self.controls() if c.rect.collidepoint(position)), None)
        name = under.id if under else ""
        if name != self.hover:
            self.hover = name
            self.ui.redraw()
            if under and under.enabled:
                self.ui.play(Cue.FOCUS)
        if under and under.enabled and under.focusable and self.focus not in ("", name):
            self.focus = name
            self.ui.redraw()
        return under

    def press(self, press: Press) -> None:
        controls = self.controls()
        focused = next((c for c in controls if c.id == self.focus), None)
        hot = [control for control in controls if control.hot in press.intents]
        intent = next(iter(press.intents), None)
        if self.closes_by in press.intents:
            self.back()
        # A key that is also some button's own works that button, as its prompt says.
        elif intent == Intent.CONFIRM and focused and all(c.hot == intent for c in hot):
            self.work(focused)
        elif hot:
            self.work(next((control for control in hot if control.enabled), hot[0]))
        elif intent == Intent.BACK:
            self.back()
        elif intent in (Intent.LEFT, Intent.RIGHT) and focused and focused.adjust:
            self.work(focused, DIRECTIONS[intent][0])
        elif intent in DIRECTIONS:
            self._move_focus(controls, focused, DIRECTIONS[intent])
        elif intent in (Intent.NEXT, Intent.PREVIOUS):
            self._step_focus(controls, 1 if intent == Intent.NEXT else -1)

    def work(self, control: Control, way: int = 0) -> None:
        """Press the control, or with a `way` adjust it."""
        if not control.enabled:
            self.ui.play(Cue.DENIED)
            return
        self._pressed, self.pressed_until = control, self.ui.ticks + _PRESSED_TICKS
        self.ui.redraw(until=self.pressed_until)
        if control.cue:
            self.ui.play(control.cue)
        if control.adjust and (way or not control.press):
            control.adjust(way or 1)
        elif control.press:
            control.press()

    def _click(self, control: Control, position: Point, mouse_button: int) -> None:
        along = (position[0] - control.rect.left) / control.rect.width
        if mouse_button != 1:
            if control.adjust:
                self.work(control, -1)
        elif control.value_share:
            share = 1 - (1 - along) / control.value_share
            self.work(control, -1 if -0.1 < share < 0.3 else 1 if share > 0.7 else 0)
        else:
            self.work(control)

    def _find(self, name: str) -> Control | None:
        return next((control for control in self.controls() if control.id == name), None)

    def _step_focus(self, controls: list[Control], way: int) -> None:
        if order := [control.id for control in reachable(controls)]:
            self.focus, self.hover = cycled(order, self.focus, way), ""
            self.ui.play(Cue.FOCUS)

    def _move_focus(
        self, controls: list[Control], focused: Control | None, way: tuple[int, int]
    ) -> None:
        others = [control for control in reachable(controls) if control is not focused]
        target = (
            neighbour(focused, others, way, self.wraps) if focused else next(iter(others), None)
        )
        if focused and focused.adjust:
            # Left and right are an option's own, so up and down run on from column to column.
            following = cycled(reachable(controls), focused, way[1])
            target = following if following.adjust or target is None else target
        if target:
            self.focus, self.hover = target.id, ""
            self.ui.play(Cue.FOCUS)

    def _state_of(self, control: Control) -> State:
        if self._pressed and control.id == self._pressed.id and self.ui.ticks < self.pressed_until:
            return State.PRESSED
        if not control.enabled:
            return State.DISABLED
        return State.LIT if control.id in (self.focus, self.hover) else State.IDLE
