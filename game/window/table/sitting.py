"""All that a scene or a mode may ask of the table."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from pygame import FRect

from game.locales import Words
from game.modes.tally import SeatTally
from game.rules.events import Event
from game.rules.moves import Move
from game.session import Session
from game.window.kit.controls import Control
from game.window.kit.intents import Intent
from game.window.kit.screen import Ui
from game.window.table.frame import Frame
from game.window.table.stage import Stage
from game.window.table.tableau import Tableau
from sounds.cue import Cue


class Sitting(Protocol):
    """A game at the table. The `session` runs ahead; all else is as far as it has been shown."""

    ui: Ui
    session: Session
    stage: Stage
    people: list[int]  # the seats that no computer plays
    tallies: list[SeatTally]
    attended: bool  # somebody is playing, and not just watching
    hover: str  # the control under the pointer
    hurried: bool  # the player has asked not to be kept waiting

    @property
    def words(self) -> Words: ...
    @property
    def tableau(self) -> Tableau: ...
    @property
    def frame(self) -> Frame: ...
    @property
    def round_number(self) -> int: ...
    @property
    def animating(self) -> bool: ...
    @property
    def waits_for_person(self) -> bool: ...

    def submit(self, move: Move) -> None: ...
    def play_back(self, events: Sequence[Event]) -> None: ...
    def catch_up(self, events: Sequence[Event]) -> None: ...
    def move_on(self) -> None: ...
    def update(self, **changes: Any) -> None: ...
    def cue(self, cue: Cue, step: int = 0) -> None: ...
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
    ) -> Control: ...
