"""Tables at which nobody plays: a record being watched, and the game behind an idle title."""

from collections import deque
from collections.abc import Iterator, Sequence

from game.locales.figures import yen
from game.locales.phrases import name_in
from game.modes.setup import Mode, Setup
from game.modes.start import entrants, fresh_seed
from game.readers.records import Record
from game.rules.built_in import TABLES
from game.rules.moves import Action, Move
from game.session import Session
from game.storage.settings import Speed
from game.window.kit.controls import Part, cycled, row_of
from game.window.kit.intents import Input, Intent
from game.window.kit.places import Menu, Replay
from game.window.kit.screen import Screen, Ui
from game.window.play import hud
from game.window.play.screen import TableScreen
from game.window.table.mode import ModeAtTable
from sounds.cue import Cue

_THINKING_TICKS, _RESULT_TICKS = 30, 100


class _Unattended(TableScreen):
    attended = False
    _waited = 0

    @property
    def waits_for_person(self) -> bool:
        return False

    def move_on(self) -> None:
        """There is no shop to visit and no score to enter."""

    def _has_thought(self) -> bool:
        view = self.session.view
        showing_result = view.settled and self.session.game.at_rest and view.dealer.cards
        self._waited += self.speed
        if self._waited < (_RESULT_TICKS if showing_result else _THINKING_TICKS):
            return False
        self._waited = 0
        return True


class Demonstration(_Unattended):
    def __init__(self, ui: Ui) -> None:
        players = entrants(Mode.ENDLESS, (), 3)
        setup = Setup(Mode.ENDLESS, TABLES["strip"], players, fresh_seed())
        super().__init__(ui, Session.unsaved(setup, ui.adviser))
        self.people = list(range(len(players)))

    def parts(self) -> Iterator[Part]:
        return iter(())

    def cue(self, cue: Cue, step: int = 0) -> None:
        """The title keeps its quiet."""

    def automatic_move(self) -> Move | None:
        return super().automatic_move() if self._has_thought() else None


class Watch(_Unattended):
    """Plays the first of `records`, and then offers the next."""

    has_focus = False

    def __init__(self, ui: Ui, records: Sequence[Record], mode: type[ModeAtTable]) -> None:
        self._moves = deque(records[0].moves)
        self._records = records
        self._paused = self._stepping = False
        self._last_move = ""
        super().__init__(ui, Session.unsaved(records[0].setup), mode)
        self.people = list(range(len(self.session.view.seats)))

    def parts(self) -> Iterator[Part]:
        ui, words = self.ui, self.words
        yield from hud.parts(self, self.mode)
        ended, total = not self._moves and not self.animating, len(self._records[0].moves)
        progress = words(
            "replay.move", number=total - len(self._moves), of=total, move=self._last_move
        )
        yield self.scene.caption(words("replay.end") if ended else progress)
        play, step, speed, leave = row_of(self.frame.buttons, 4, 224)
        text = words("replay.play" if self._paused else "replay.pause")
        yield self.button(
            "play", play, text, self._toggle, hot=Intent.CONFIRM, primary=True, enabled=not ended
        )
        yield self.button(
            "step", step, words("replay.step"), self._step, hot=Intent.RIGHT, enabled=not ended
        )
        text = words("replay.speed", speed=words(f"settings.speeds.{ui.settings.speed}"))
        faster = cycled(list(Speed), ui.settings.speed, 1)
        yield self.button("speed", speed, text, lambda: ui.change(speed=faster), hot=Intent.UP)
        text = words("replay.next" if len(self._records) > 1 else "common.close")
        yield self.button("leave", leave, text, self._leave, hot=Intent.BACK)

    def handle(self, given: Input) -> None:
        Screen.handle(self, given)

    def tick(self) -> bool:
        self._stepping = self._stepping and (self.animating or self.stage.moving)
        return super().tick() if self._stepping or not self._paused else False

    def automatic_move(self) -> Move | None:
        return (
            self._take_move() if self._moves and not self._paused and self._has_thought() else None
        )

    def _take_move(self) -> Move:
        move = self._moves.popleft()
        action = self.name_of(move)
        amount = f" {yen(move.amount or 0)}" if move.action == Action.BET else ""
        amount += "".join(f" + {yen(stake)}" for _, stake in move.side_bets)
        name = name_in(self.words, self.session.view, self.session.seat, self.tableau.computers)
        self._last_move = self.words("replay.who", name=name, action=action + amount)
        return move

    def _toggle(self) -> None:
        self._paused = not self._paused

    def _step(self) -> None:
        self._paused = self._stepping = True
        if self.animating:
            self.finish_animation()
        elif self._moves:
            self.submit(self._take_move())

    def _leave(self) -> None:
        self.ui.go(Replay(self._records[1:]) if self._records[1:] else Menu.QUIT)
