"""The drill of the true count: judge the discard tray, and divide by the decks that are left."""

from collections.abc import Iterator
from enum import Enum, auto

from pygame import FRect

from game.coach.counting.drills import tray_key, tray_question
from game.locales.figures import signed_number
from game.rules.table import Table
from game.window.kit.controls import Item, Part, row_of
from game.window.kit.intents import Intent, Press
from game.window.kit.screen import Ui
from game.window.kit.sheet import band, figure_row, prose
from game.window.table import bar
from game.window.trainer.drill import Drill
from game.window.trainer.number_entry import NumberEntry
from sprites.controls import plate
from sprites.drawing.palette import LILAC, MINT, ROSE
from sprites.table.discard_tray import discard_tray


class _Step(Enum):
    DECKS = auto()
    TRUE_COUNT = auto()
    DONE = auto()


class TrayDrill(Drill):
    """A system that goes by the running count is asked only for the decks."""

    has_focus, _title = False, "trainer.tray"

    def __init__(self, ui: Ui, table: Table) -> None:
        super().__init__(ui, table)
        self.update(printed=False)
        self._pose()

    @property
    def asks(self) -> object:
        return self.asked, self._step

    def press(self, press: Press) -> None:
        if self._step == _Step.DONE or not self._entry.type(press):
            super().press(press)

    def _own_parts(self) -> Iterator[Part]:
        words, frame, question = self.words, self.frame, self.question
        board = FRect(170, 0, 940, 348).move_to(bottom=frame.hands.bottom - 6)
        decks = words("tray.shoe", decks=round(question.shoe, 1))
        marks = 0 if self._step == _Step.DECKS else question.parts
        tray = discard_tray(
            question.shoe - question.left, question.shoe, marks, words("tray.one_deck"), decks
        )
        yield Item(board, plate.well(plate.GILDED))
        yield Item(FRect(board.left + 16, board.top + 16, 560, board.height - 32), tray)
        yield from self._working(FRect(board.left + 600, board.top + 18, 316, board.height - 28))
        if self._step == _Step.DONE:
            yield self._verdict()
            rect, text = row_of(frame.buttons, 1, 300)[0], words("tray.next")
            yield self.button("next", rect, text, self._pose, hot=Intent.CONFIRM, primary=True)
        elif self._step == _Step.DECKS:
            yield bar.caption(frame, words("tray.ask_decks"))
            shown = words("tray.decks", decks=self.decks.value)
            yield from self.decks.parts(self, shown, words("count.answer"), self._answer)
        else:
            yield bar.caption(frame, words("tray.ask_true"))
            shown = signed_number(self.true.value)
            yield from self.true.parts(self, shown, words("count.answer"), self._answer)

    @property
    def _entry(self) -> NumberEntry:
        return self.decks if self._step == _Step.DECKS else self.true

    def _working(self, area: FRect) -> Iterator[Item]:
        """The sum, filled in as far as it has been answered."""
        words, question, step = self.words, self.question, self._step
        near = question.is_near(self.decks.value)
        rows = [("tray.left", "?" if step == _Step.DECKS else f"{question.rounded:g}")]
        if self.system.balanced:
            true = signed_number(question.true) if step == _Step.DONE else "?"
            rows.insert(0, ("drill.running_count", signed_number(question.running)))
            rows.append(("drill.true_count", true))
        for number, (name, figure) in enumerate(rows):
            row = band(area, 52 * number, 46)
            yield Item(row, plate.tag("", plate.DARK, True))
            yield from figure_row(row.inflate(-28, -8), words(name), figure, share=0.72)
        if step != _Step.DECKS:
            key = "tray.near" if near else "tray.far"
            judged = words(key, guess=self.decks.value, left=question.left)
            yield prose(band(area, 162, 56), judged, 20, MINT if near else ROSE)
        how = words("tray.how" if self.system.balanced else "tray.how_unbalanced")
        yield prose(band(area, 224, area.height - 224), how, 18, LILAC)

    def _verdict(self) -> Item:
        words, question = self.words, self.question
        text = words("drill.right" if self._correct else "drill.wrong")
        if self.system.balanced:
            text = words(
                "tray.sum" if self.true.value == question.true else "tray.wrong_sum",
                running=signed_number(question.running),
                decks=question.rounded,
                exact=signed_number(question.running / question.rounded, 1),
                true=signed_number(question.true),
                guess=signed_number(self.true.value),
            )
        return bar.caption(self.frame, text, plate.WON if self._correct else plate.LOST)

    @property
    def _correct(self) -> bool:
        divided = not self.system.balanced or self.true.value == self.question.true
        return self.question.is_near(self.decks.value) and divided

    def _pose(self) -> None:
        self.question = question = tray_question(self.tableau.table, self.system, self._chance)
        step = 1 / question.parts
        middle = round(question.shoe / 2 / step) * step
        self.decks = NumberEntry(middle, (0, question.shoe // step * step), (step, 1))
        self.true, self._step = NumberEntry(), _Step.DECKS

    def _answer(self) -> None:
        if self._step == _Step.DECKS and self.system.balanced:
            self._step = _Step.TRUE_COUNT
        else:
            self._step = _Step.DONE
            self._judge(self._correct, tray_key(self.system), banner=False)
