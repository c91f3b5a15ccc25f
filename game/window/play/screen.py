"""The table screen. It hands moves to the session, and plays their events to the scenes."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.coach.standards import Grading
from game.locales.coach_phrases import mistake_notice
from game.locales.phrases import action_name
from game.rules import events as ev
from game.rules.moves import Action, Move
from game.session import Session
from game.storage.settings import Coaching, Speed
from game.window.kit.controls import Part
from game.window.kit.intents import Device, Input, Pointer, Press
from game.window.kit.screen import Ui
from game.window.play import hud
from game.window.scenes import machine
from game.window.scenes.machine import Wanted
from game.window.scenes.player_turn import HINTED_ROUNDS
from game.window.scenes.scene import Scene
from game.window.table import flourishes
from game.window.table.mode import ModeAtTable
from game.window.table.playback import Beat, Playback
from game.window.table.presenter import Presenter
from game.window.table.tableau import Tableau
from sounds.cue import Cue
from sprites.drawing.canvas import Point

_REMARK_TICKS = 240
_STIRRED = 4  # stage units that the pointer must move
_TICK_EVERY = 4  # ticks between the clicks of money being counted up


class TableScreen(Presenter):
    """Scenes and the mode see it only as a `Sitting`."""

    keeps_pace = attended = True

    def __init__(self, ui: Ui, session: Session, mode: type[ModeAtTable] = ModeAtTable) -> None:
        game, view = session.game, session.view
        self.ui, self.session, self.tallies = ui, session, list(session.tallies)
        session.grade_by(self._grading())
        self.people = [n for n, player in enumerate(session.setup.players) if not player.computer]
        self.mode = mode(self)
        computers = session.setup.computers
        focus = self.people[0] if self.people else 0
        looks = self.mode.felt(), self.mode.place()
        tableau = Tableau(game.table, *looks, view, view, focus, stakes=game.stakes)
        super().__init__(ui, self.mode.opening(replace(tableau, computers=computers)))
        self.playback = Playback(self.mode.timings)
        self.hurried = False
        self.remark, self._remark_ends = "", 0
        self._unsaved: list[ev.Event] | None = None
        self._counted, self._counting_ticks = (focus, view.seats[focus].money), 0
        self._dealt_at: Point | None = None
        self._skipped_cues: list[Cue] | None = None
        self.scene: Scene = machine.FIRST_SCENE(self, self.mode)
        self._await_next()
        self.stage.snap()
        if not session.over:
            self.mode.dealer.greet()

    @property
    def asks(self) -> object:
        return self.scene, self.animating, self.hurried

    @property
    def animating(self) -> bool:
        return self._unsaved is not None or self.playback.busy

    @property
    def waits_for_person(self) -> bool:
        return not (self.animating or self.session.over or self.session.computer_to_move)

    @property
    def round_number(self) -> int:
        return self.tableau.shown.rounds_dealt + self.scene.opens_round

    def table_name(self) -> str:
        return self.mode.table_name()

    def parts(self) -> Iterator[Part]:
        yield from hud.parts(self, self.mode)
        yield from self.mode.dealer.parts()
        if notice := self.mode.notice(self.remark):
            yield notice
        yield from (part for part in self.scene.parts() if not notice or part.rect != notice.rect)
        yield from hud.corner_buttons(self, self.mode)

    @property
    def is_watched(self) -> bool:
        return self.playback.busy and self.ui.ticks >= self.pressed_until

    def submit(self, move: Move) -> None:
        """Make the move. Its events are played once it has been saved."""
        if not self.session.computer_to_move:
            # Clear the last remark, or it would seem to judge this move.
            self.remark = ""
        self.play_back(self.session.play(move))

    def play_back(self, events: Sequence[ev.Event]) -> None:
        """Play the events of the last move, wherever it was made."""
        self._unsaved = list(events)
        self._start_if_saved()

    def catch_up(self, events: Sequence[ev.Event]) -> None:
        """Take on at once the events of a move that was made on another screen."""
        self._perform(Beat(0, event, places=True, shows=True) for event in events)
        self.update(table=self.session.game.table)
        self.stage.snap()

    def cue(self, cue: Cue, step: int = 0) -> None:
        if self._skipped_cues is None:
            self.ui.play(cue, step)
        else:
            self._skipped_cues.append(cue)

    def finish_animation(self) -> None:
        """Show at once all that has been saved. Of the sounds passed over, the last is played."""
        self._start_if_saved()
        self._skipped_cues = []
        if self.playback.busy:
            self._perform(self.playback.finish())
            self._await_next()
        self.stage.snap()
        cues, self._skipped_cues = self._skipped_cues, None
        if cues:
            self.cue(cues[-1])

    def handle(self, given: Input) -> None:
        if (self.animating or self.session.computer_to_move) and self.skips(given):
            self.hurried = True
            self.finish_animation()
        elif not (self._is_stray(given) or self.scene.handle(given)):
            super().handle(given)

    def back(self) -> None:
        """Esc pauses, through its button; the pad's B is a move."""

    def tick(self) -> bool:
        self._take_remarks()
        self.mode.dealer.tick()
        self._start_if_saved()
        if changed := self.playback.busy:
            self._perform(self.playback.advance(self.pace))
            if not self.playback.busy:
                self._await_next()
        if not self.animating and (move := self.automatic_move()):
            if self.session.deciding is not None:
                flourishes.speak(self.stage, self.session.seat, self.name_of(move))
            self.submit(move)
            changed = True
        self._tick_with_money()
        return self.scene.tick() | super().tick() | changed

    def automatic_move(self) -> Move | None:
        return self.session.computer_move(wait=False) if self.session.computer_to_move else None

    def name_of(self, move: Move) -> str:
        """As it is called for the hand in play, where a surrender may be a rescue."""
        hand, table = self.session.deciding, self.tableau.table
        if move.action == Action.DECLINE and hand is not None:
            # An onlooker has not seen the question.
            even = table.is_even_money(hand.natural)
            insures = Action.INSURE in self.session.legal_moves and not even
            return self.words("play.declines_insurance" if insures else "play.declines")
        return action_name(self.words, move.action, hand, table)

    def move_on(self) -> None:
        """The last result has had its moment, and there is no next round to bet on."""
        self.hurried = False
        if self.session.over:
            self.session.grade()
            self.mode.end(self.session.snapshot())
        else:
            self.mode.between_rounds()

    def closed(self) -> None:
        taught = self.session.view.rounds_dealt >= HINTED_ROUNDS and self.session.saver
        if taught and self.ui.settings.hints:
            self.ui.change(hints=False)
        self.ui.duck(False)
        self.session.close()

    def _grading(self) -> Grading:
        return self.ui.settings.grading

    def _start_if_saved(self) -> None:
        if self._unsaved is None or not self.session.saved:
            return
        self.playback.start(self._unsaved, self.tableau.shown, self.people)
        self._unsaved = None
        self.ui.redraw()
        if not self.playback.busy:
            self._await_next()
        elif self.hurried or self.ui.settings.speed == Speed.INSTANT:
            self.finish_animation()
        else:
            self._perform(self.playback.advance(0))

    def _perform(self, beats: Iterable[Beat]) -> None:
        for _, event, places, shows in beats:
            self.scene, tableau = machine.after(self.scene, type(event)), self.tableau
            placed = tableau.placed.after([event]) if places else tableau.placed
            shown = tableau.shown.after([event]) if shows else tableau.shown
            self.stage.follow(replace(tableau, placed=placed, shown=shown, draft=None))
            self._follow(event)
            if places:
                self.mode.dealer.placed(event)
                self.mode.placed(event)
                self.scene.placed(event)
            if shows:
                self.mode.shown(event)
                self.mode.dealer.shown(event)
                self.scene.shown(event)

    def _follow(self, event: ev.Event) -> None:
        """What an event changes besides the View: whose turn it is, and the tallies."""
        match event:
            case ev.RoundStarted():
                playing = (seat for seat in self.people if self.tableau.shown.seats[seat].hands)
                self.focus = self.remark = ""
                self.update(focus=next(playing, self.tableau.focus), insurance_lost=False)
                self.update(dealing=True)
            case ev.Peeked():
                self.update(dealing=False)
            case ev.CardDealt(seat, hand) if self.scene.takes_moves:
                self.update(turn=(seat, hand))
            case ev.DealerTurnBegan():
                self.update(turn=None, dealing=False)
            case ev.RoundEnded():
                self.tallies = list(self.session.tallies)

    def _await_next(self) -> None:
        """All has been shown: turn to the seat that is next, and to its scene."""
        session, wanted = self.session, machine.wanted_by(self.session)
        self.hurried, self.focus = self.hurried and session.computer_to_move, ""
        if wanted != Wanted.NOTHING:
            follows, moving = session.seat in self.people or not self.people, wanted == Wanted.MOVE
            focus = session.seat if follows else self.tableau.focus
            if moving and focus != self.tableau.focus:
                flourishes.clear_banners(self.stage)
            turn = (session.seat, session.hand) if moving else None
            # Play goes on after a peek only if it found no blackjack.
            self.update(focus=focus, turn=turn, insurance_lost=moving and session.view.peeked)
        self.update(table=session.game.table, dealing=False)
        self.mode.rested()
        self.scene = machine.after(self.scene, wanted)
        self.music = self.mode.music() if self.attended else None
        self.mode.dealer.rested(self.mode.is_last_round())

    def _is_stray(self, given: Input) -> bool:
        """Whether the input would make a move that the player has not chosen."""
        if isinstance(given, Press) and given.device == Device.PAD and self.scene.takes_moves:
            # On a pad each move has its own button, so there is no focus for A to confirm.
            self.focus = ""
            return not any(control.hot in given.intents for control in self.controls())
        if not isinstance(given, Pointer):
            return False
        # A move's button comes up where Deal was; a pointer that has not stirred does not mean it.
        if given.button and self.hover.startswith("deal") and self.scene.opens_round:
            self._dealt_at = given.position
        elif self._dealt_at and math.dist(self._dealt_at, given.position) > _STIRRED:
            self._dealt_at = None
        return self._dealt_at is not None and self.scene.takes_moves

    def _tick_with_money(self) -> None:
        (seat, before), focus = self._counted, self.tableau.focus
        self._counted = focus, self.stage.money(focus)
        rising = seat == focus and self._counted[1] > before
        if rising and self._counting_ticks % _TICK_EVERY == 0 and self.stage.moving:
            self.cue(Cue.TICK, self._counting_ticks // _TICK_EVERY)
        self._counting_ticks = self._counting_ticks + 1 if rising else 0

    def _take_remarks(self) -> None:
        before = self.remark
        if self.ui.ticks >= self._remark_ends:
            self.remark = ""
        for mistake in self.session.grade():
            if self.mode.coached and self.ui.settings.coach != Coaching.OFF:
                lines = mistake_notice(self.words, mistake), self.mode.coach_caveat()
                self.remark = self.words.sentences(*lines)
                self._remark_ends = self.ui.ticks + _REMARK_TICKS
        if self.remark != before:
            self.ui.redraw()
