"""The casino test at the real table: before each bet it asks for the count."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.coach.counting.systems import count_in, count_of
from game.coach.mastery import Mastery
from game.coach.standards import Grading
from game.locales.figures import signed_number, yen
from game.modes.exam import SEAT, Exam
from game.modes.start import fresh_seed
from game.rules.moves import Action, Move
from game.session import Session
from game.window.kit.controls import Item, Part
from game.window.kit.intents import Input, Intent, Press
from game.window.kit.question import Answer, Question
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import line
from game.window.play import hud
from game.window.play.screen import TableScreen
from game.window.table import bar
from game.window.table.mode import ModeAtTable
from game.window.trainer.drill import corner_button, count_verdict, keep
from game.window.trainer.number_entry import NumberEntry
from game.window.trainer.report_card import ReportCard
from sounds.cue import Cue
from sprites.controls import plate
from sprites.drawing.palette import LILAC
from sprites.table.discard_tray import discard_tray


class _ExamAtTable(ModeAtTable):
    has_count = has_standings = coached = False

    def table_name(self) -> str:
        return self.table.words("trainer.exam")

    def streak(self) -> int:
        """Luck is not what is tested, and the tray stands where the badge would."""
        return 0

    def offered_bet(self) -> int:
        return 0


class ExamTable(TableScreen):
    def __init__(self, ui: Ui, exam: Exam, seed: int | None = None) -> None:
        self.exam = exam
        self.count = NumberEntry(exam.system.start(exam.table))
        self.units = self._units_entry(1)
        setup = exam.setup(ui.words("seat.you"), fresh_seed() if seed is None else seed)
        session = Session.unsaved(setup, ui.adviser)
        session.game.players[SEAT].may_sit_out = True
        super().__init__(ui, session, _ExamAtTable)

    @property
    def entry(self) -> NumberEntry | None:
        """The number that is being asked for between two rounds, if one is."""
        if self.animating or not self.session.view.settled:
            return None
        if self.exam.owes_count(self.session.view):
            return self.count
        return self.units if self.waits_for_person else None

    @property
    def asks(self) -> object:
        return super().asks, len(self.exam.counts)

    @property
    def round_number(self) -> int:
        """A round lasts until its count has been given, as the report card numbers it."""
        return min(super().round_number, len(self.exam.counts) + 1)

    def parts(self) -> Iterator[Part]:
        words, entry = self.words, self.entry
        yield from hud.parts(self, self.mode)
        yield from self.mode.dealer.parts()
        yield from self._tray()
        if entry is self.count:
            yield bar.caption(self.frame, words("exam.ask_count"))
            shown = signed_number(entry.value)
            yield from entry.parts(self, shown, words("count.answer"), self._give_count)
        elif entry is self.units:
            yield self._last_count("exam.ask_bet")
            staked = words("exam.units", count=entry.value, amount=yen(self._stake))
            shown = staked if entry.value else words("spread.sit_out")
            yield from entry.parts(self, shown, words("bet.deal"), self._give_bet, "deal")
        elif self.session.game.at_rest and not self.animating:
            yield self._last_count("")
        else:
            yield from self.scene.parts()
        yield corner_button(self, "back", words("common.back"), self._ask_to_leave, Intent.PAUSE)

    def handle(self, given: Input) -> None:
        entry = self.entry
        if entry is None:
            super().handle(given)
        elif not ((isinstance(given, Press) and entry.type(given)) or self._is_stray(given)):
            Screen.handle(self, given)

    def tick(self) -> bool:
        exam, session = self.exam, self.session
        exam.misplays += session.grade()
        if self.entry is self.units:
            self.update(draft=self._stake)
        elif self._is_over and not (self.animating or session.grading):
            self._report()
        return super().tick()

    def automatic_move(self) -> Move | None:
        """The others wait to bet until the count has been given, so the cards stay in view."""
        waiting = self._is_over or self.exam.owes_count(self.session.view)
        return None if waiting else super().automatic_move()

    def move_on(self) -> None:
        """Even for a player who has gone broke, the report card is the only ending."""

    @property
    def _is_over(self) -> bool:
        session = self.session
        ended = session.over or self.exam.has_dealt_enough(session.view)
        return ended and not self.exam.owes_count(session.view)

    @property
    def _stake(self) -> int:
        return min(int(self.units.value) * self.exam.unit, self.session.game.bet_range[-1])

    def _grading(self) -> Grading:
        return self.exam.grading

    def _take_remarks(self) -> None:
        """Mistakes are kept for the report card."""

    def _tray(self) -> Iterator[Item]:
        """To scale, as the little tray on the table is too small to judge."""
        exam, view, box = self.exam, self.tableau.shown, self.frame.left_box
        shoe = count_of(exam.table, exam.system).decks_left
        left = count_of(exam.table, exam.system, view.seen).decks_left
        board = FRect(box.left, box.top - 2, 132, box.height + 24)
        yield Item(board, plate.well())
        yield Item(board.inflate(-8, -30).move(0, -10), discard_tray(shoe - left, shoe))
        text = self.words("tray.shoe", decks=round(shoe, 1))
        yield line(FRect(board.left + 4, board.bottom - 24, 124, 20), text, 16, LILAC)

    def _last_count(self, question: str) -> Item:
        """A wrong count is put right, so that one slip does not spoil every later answer."""
        exam, view, words = self.exam, self.session.view, self.words
        lines, tone = [], plate.GILDED
        if exam.counts:
            verdict, tone = count_verdict(words, exam.counts[-1].given, exam.counts[-1].right)
            lines.append(verdict)
        if question and (view.shuffle_due or not exam.counts):
            lines.append(words("exam.fresh", start=signed_number(exam.system.start(exam.table))))
        lines += [words(question)] if question else []
        text = words.sentences(*lines) or words("trainer.exam")
        return bar.caption(self.frame, text, tone)

    def _give_count(self) -> None:
        exam, view = self.exam, self.session.view
        exam.give_count(view, int(self.count.value))
        self.ui.play(Cue.CORRECT if exam.counts[-1].correct else Cue.WRONG)
        self.count = NumberEntry(count_in(exam.table, exam.system, view).running)
        self.hurried = True

    def _give_bet(self) -> None:
        self.exam.give_bet(self.session.view, int(self.units.value))
        self.submit(Move(Action.BET, self._stake) if self._stake else Move(Action.DECLINE))
        self.units = self._units_entry(self.units.value)

    def _units_entry(self, units: float) -> NumberEntry:
        return NumberEntry(units, (self.exam.least_units, self.exam.most_units))

    def _report(self) -> None:
        exam, counts = self.exam, self.session.tallies[SEAT].counts
        exam.decisions = counts.decisions
        keep(self.ui, partial(Mastery.after_test, system=exam.system, mark=exam.mark))
        self.ui.push(ReportCard(self.ui, exam, counts.net, self._again))

    def _again(self) -> None:
        self.ui.push(ExamTable(self.ui, replace(self.exam, counts=[], bets=[], misplays=[])))

    def _ask_to_leave(self) -> None:
        ui, words = self.ui, self.words
        leave = Answer(words("exam.leave_yes"), ui.pop, for_good=True)
        ui.push(Question(ui, words("exam.leave"), words("exam.leave_text"), leave))
