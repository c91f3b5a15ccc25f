"""A table on screen, with no game behind it: the base of play, history and the drills."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.locales.table_phrases import table_name
from game.storage.settings import Speed
from game.window.kit.controls import Control
from game.window.kit.display import TICKS_PER_SECOND
from game.window.kit.intents import Input, Intent, Pointer, Press
from game.window.kit.screen import Screen, Ui
from game.window.table.frame import Frame
from game.window.table.rehearsal import rehearse
from game.window.table.stage import Stage
from game.window.table.tableau import Tableau
from sprites.cards.card import Deck
from sprites.cards.card_backs import BACKS
from sprites.drawing.canvas import Canvas, Point

TICK_SECONDS = 1 / TICKS_PER_SECOND
_AT_ONCE = (Intent.PAUSE, Intent.HELP, Intent.COACH, Intent.CHART)


def deck_of(ui: Ui) -> Deck:
    back = ui.settings.card_back
    return Deck(back if back in BACKS else BACKS[0], ui.settings.four_colour)


class Presenter(Screen):
    """A screen that shows a `Tableau`."""

    def __init__(self, ui: Ui, tableau: Tableau) -> None:
        super().__init__(ui)
        bounds = ui.display.canvas.bounds
        self.stage = Stage(tableau, bounds, ui.words, lambda: ui.settings.reduced_motion)

    @property
    def tableau(self) -> Tableau:
        return self.stage.tableau

    @property
    def frame(self) -> Frame:
        self.stage.fit(self.ui.display.canvas.bounds, self.words)
        return self.stage.layout.frame

    @property
    def face(self) -> FRect:
        return self.stage.layout.frame.figure.inflate(-120, 0)

    @property
    def speed(self) -> int:
        """Ticks of the table to one of the clock. At `instant`, only chips and the like move."""
        return 4 if self.ui.settings.speed == Speed.INSTANT else int(self.ui.settings.speed)

    @property
    def pace(self) -> float:
        """The speed, but for a slow reveal."""
        return self.speed * self.stage.suspense.pace

    @property
    def is_watched(self) -> bool:
        """Whether an animation is playing, with no press to show."""
        return False

    def table_name(self) -> str:
        return table_name(self.words, self.tableau.table)

    def update(self, **changes: Any) -> None:
        tableau = replace(self.tableau, **changes)
        if tableau != self.tableau:
            self.stage.follow(tableau)

    def skips(self, given: Input) -> bool:
        """Whether, during an animation, the input is to finish that and do nothing else."""
        if isinstance(given, Pointer) and given.button:
            under = (c for c in self.controls() if c.rect.collidepoint(given.position))
            return not any(control.hot in _AT_ONCE for control in under)
        return isinstance(given, Press) and not any(intent in _AT_ONCE for intent in given.intents)

    def tick(self) -> bool:
        dealer = self.stage.dealer
        moving, dealer.awake = self.stage.moving or dealer.gesturing, self.ui.display.focused
        self.stage.advance(TICK_SECONDS, self.pace)
        return moving

    def stirs(self) -> bool:
        lively = self.ui.display.focused and not self.stage.calm
        stepped = lively and self.stage.place_clock.advance(TICK_SECONDS)
        return self.stage.dealer.has_stirred() or stepped

    def point_at(self, position: Point) -> Control | None:
        control = super().point_at(position)
        self.stage.point_at(None if control else position)
        return control

    def draw(self, canvas: Canvas, blend: float) -> None:
        ahead, deck = blend * self.pace * TICK_SECONDS, deck_of(self.ui)
        self.stage.fit(canvas.bounds, self.words)
        self.stage.draw(canvas, deck, ahead)
        still = canvas.resting or (self.is_watched and not self.stage.counting)
        draw = partial(self.draw_parts, canvas)
        canvas.layer_in_time("parts", draw, still, urgent=not self.is_watched)
        self.stage.draw_above(canvas, deck, ahead)

    def rehearse(self) -> Iterator[object]:
        canvas = self.ui.display.canvas
        for drawing, rect in self.stage.dealer.usual_heads(self.frame.figure):
            yield canvas.image(drawing, *rect.size)
        yield from rehearse(canvas, self.frame, self.tableau, deck_of(self.ui), self.words)
