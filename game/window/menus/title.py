"""The title screen, and the game that plays itself behind it when nobody does."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.locales import LANGUAGES
from game.storage.saves import SavedGame
from game.window.kit.controls import Item, Part, cycled
from game.window.kit.display import TICKS_PER_SECOND
from game.window.kit.intents import Input, Intent, Press
from game.window.kit.places import Menu, Resume
from game.window.kit.question import Answer, Question
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import draw_border, line, rows
from sprites.city.props import marquee
from sprites.controls.plate import GILDED, tag
from sprites.drawing.canvas import Canvas
from sprites.drawing.palette import LILAC
from sprites.drawing.text import load_type

if TYPE_CHECKING:
    from game.window.table.presenter import Presenter

_LOGO = FRect(328, 26, 624, 260)
IDLE_TICKS = 25 * TICKS_PER_SECOND
_DEMONSTRATION_TICKS = 45 * TICKS_PER_SECOND


class Title(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, "play")
        self.demonstration: Presenter | None = None
        self._idle = 0
        self._caught_up = self._reading = False
        # The game that was just left is among the saves once the disk has caught up.
        ui.wait(ui.store.disk.caught_up(), self._offer_continue)

    @property
    def saves(self) -> list[SavedGame]:
        return self.ui.stored.saves if self._caught_up else []

    def parts(self) -> Iterator[Part]:
        ui, words, bounds = self.ui, self.words, self.ui.display.canvas.bounds
        if self.demonstration is not None:
            yield Item(self.demonstration.frame.left_box.inflate(20, -9), marquee())
            yield line(FRect(770, bounds.top + 12, 490, 28), words("title.pretend"), 22, LILAC)
            yield Item(FRect(440, bounds.bottom - 62, 400, 46), tag(words("title.press"), GILDED))
            return
        yield Item(_LOGO, marquee())
        column = rows(460, 302 if self.saves else 322, 360, 58, 10)
        if self.saves:
            several = words("title.saves", count=len(self.saves))
            detail = several if self.saves[1:] else self._describe(self.saves[0])
            rect, text = next(column), words("title.continue")
            yield self.button("continue", rect, text, self._continue, primary=True, detail=detail)
        play = partial(ui.go, Menu.SETUP)
        yield self.button("play", next(column), words("title.play"), play, primary=not self.saves)
        for mode, place in (("tour", Menu.TOUR), ("trainer", Menu.TRAINER)):
            text, detail = words(f"mode.{mode}.name"), words(f"title.{mode}")
            yield self.button(mode, next(column), text, partial(ui.go, place), detail=detail)
        other = cycled(LANGUAGES, words.language, 1)
        lesser: dict[str, Callable[[], object]] = {
            "scores": partial(ui.go, Menu.SCORES),
            "statistics": partial(ui.go, Menu.STATISTICS),
            "settings": partial(ui.go, Menu.SETTINGS),
            "help": partial(ui.go, Menu.HELP),
            "language": partial(ui.change, language=other),
            "quit": partial(ui.go, Menu.QUIT),
        }
        for number, (name, press) in enumerate(lesser.items()):
            text = words(f"language.{other}" if name == "language" else f"title.{name}")
            yield self.button(name, FRect(135 + 170 * number, 596, 160, 46), text, press)
        yield line(FRect(340, bounds.bottom - 56, 600, 26), words("title.pretend"), 18, LILAC)

    def handle(self, given: Input) -> None:
        self._idle = 0
        if self.demonstration is not None:
            self._demonstrate(None)
            if not (isinstance(given, Press) and Intent.CONFIRM in given.intents):
                return
        super().handle(given)

    def rehearse(self) -> Iterator[object]:
        return load_type(japanese=self.words.language == "ja")

    def back(self) -> None:
        self.focus = "quit"

    def uncovered(self) -> None:
        self._idle, self.demonstration = 0, None

    def tick(self) -> bool:
        if not self._reading and any(saved.glanced for saved in self.saves):
            # The launch left this until the title had been drawn.
            self._reading = True
            self.ui.store.disk.submit(self.ui.stored.read)
            self.ui.redraw()
        # Wayland never says that a window is hidden, so only one with the focus plays by itself.
        self._idle = self._idle + 1 if self.ui.display.focused else 0
        if not self._idle and self.demonstration is not None:
            self._demonstrate(None)
        if self._idle == IDLE_TICKS and not self.ui.settings.reduced_motion:
            from game.window.play.unattended import Demonstration

            self._demonstrate(Demonstration(self.ui))
        elif self._idle == IDLE_TICKS + _DEMONSTRATION_TICKS:
            self._idle = 0
            self._demonstrate(None)
        return self.demonstration is not None and self.demonstration.tick()

    def stirs(self) -> bool:
        return self.demonstration is not None and self.demonstration.stirs()

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self.demonstration is None:
            canvas.order(marquee(), *_LOGO.size)  # while the sky is being painted
            super().draw(canvas, blend)
        else:
            self.demonstration.draw(canvas, blend)
            self.draw_parts(canvas)

    def draw_scenery(self, canvas: Canvas) -> None:
        draw_border(canvas)

    def _offer_continue(self, _: None) -> None:
        self._caught_up = True
        self.focus = "continue" if self.saves else self.focus

    def _describe(self, saved: SavedGame) -> str:
        if saved.glanced:
            return self.words(f"mode.{saved.setup.mode}.name")
        from game.window.menus.reports import report_of  # Not needed without a saved game.

        return report_of(saved.setup.mode).describe(self.words, saved)

    def _demonstrate(self, screen: "Presenter | None") -> None:
        self.ui.cross_fade()
        self.demonstration = screen

    def _continue(self) -> None:
        ui, words = self.ui, self.words
        answers = tuple(Answer(self._describe(s), partial(ui.go, Resume(s.id))) for s in self.saves)
        if len(answers) == 1:
            answers[0].choose()
        else:
            ui.push(Question(ui, words("title.continue"), words("title.which"), *answers))
