"""The drills that deal a hand and ask for its move."""

from collections.abc import Iterator
from concurrent.futures import Future
from random import Random
from typing import TYPE_CHECKING, Generic, TypeVar

from pygame import FRect

from game.coach.drills import Kind, Question, strategy_question
from game.coach.strategy import Chart
from game.locales.phrases import percent, signed_number
from game.rules.moves import Action
from game.rules.table import Table
from game.rules.view import HandView, SeatView, View
from game.window.kit.controls import Control, Item, Part, row_of
from game.window.kit.intents import Device, Input, Intent, Press
from game.window.kit.places import Asked, StrategyChart
from game.window.kit.screen import Ui
from game.window.table import bar, flourishes
from game.window.table.buttons import play_buttons
from game.window.table.pieces import Tableau
from game.window.table.presenter import Presenter, felt_of, place_of
from sounds.cue import Cue
from sprites.controls import plate
from sprites.drawing.palette import MINT, ROSE

if TYPE_CHECKING:
    from game.coach.deviations import Deviation

Q = TypeVar("Q", Question, "Deviation")
_PRAISE_TICKS = 40


def drill_tableau(table: Table) -> Tableau:
    empty = View((SeatView("", 0),))
    return Tableau(table, felt_of(table), place_of(table), empty, empty, stakes=False)


def leave_button(drill: Presenter, hot: Intent) -> Control:
    rect = FRect(drill.frame.buttons.left - 166, drill.frame.buttons.top + 6, 156, 46)
    leave = drill.button("back", rect, drill.words("common.back"), drill.ui.pop, hot=hot)
    return leave._replace(focusable=False)


def announce_verdict(drill: Presenter, correct: bool) -> None:
    drill.ui.play(Cue.CORRECT if correct else Cue.WRONG)
    words = drill.words("drill.right" if correct else "drill.wrong")
    flourishes.banner(drill.stage, words, MINT if correct else ROSE, 0.7)


class Progress:
    """How well the player knows each cell of the chart. Each answer is stored as it is given."""

    def __init__(self, ui: Ui) -> None:
        self.mastery, self._store = ui.stored.mastery, ui.store

    def note(self, key: str, correct: bool) -> None:
        self.mastery, store = self.mastery.after(key, correct), self._store
        store.disk.submit(lambda: store.mastery.update(lambda old: old.after(key, correct)))


class _HandDrill(Presenter, Generic[Q]):
    """`_verdict` is None while the question stands, and then whether the answer was right."""

    _title, _ask = "", "drill.ask"
    _moves_on_when_right = True

    def __init__(self, ui: Ui, table: Table, chart: Chart) -> None:
        super().__init__(ui, drill_tableau(table))
        self._chart, self._chance = chart, Random()
        self.question: Q | None = None
        self._verdict: bool | None = None
        self._chosen = Action.STAND
        self._asked = self._right = self._streak = self._answered_at = 0

    @property
    def asks(self) -> object:
        return self._asked, self.stage.moving

    def parts(self) -> Iterator[Part]:
        words, frame, question = self.words, self.frame, self.question
        yield bar.title(frame, words(self._title))
        if self._streak:
            yield bar.middle(frame, words("drill.streak", count=self._streak))
        yield bar.figure(frame, words("drill.score", right=self._right, of=self._asked))
        if question is None or self._verdict is None:
            yield bar.caption(frame, words(self._ask if question else "drill.finding"))
            turned = self.tableau.shown == self.tableau.placed
            legal = question.legal if question and turned else ()
            yield from play_buttons(self, legal, self._answer)
        else:
            tone = plate.WON if self._verdict else plate.LOST
            yield bar.caption(frame, self._explanation(question), tone)
            rect, text = row_of(frame.buttons, 1, 300)[0], words("drill.next")
            yield self.button("next", rect, text, self._move_on, hot=Intent.CONFIRM, primary=True)
        yield leave_button(self, Intent.PAUSE)
        rect = FRect(frame.buttons.right + 10, frame.buttons.top + 6, 156, 46)
        chart = self.button("chart", rect, words("hud.chart"), self._open_chart, hot=Intent.CHART)
        yield chart._replace(focusable=False)

    def handle(self, given: Input) -> None:
        if isinstance(given, Press) and given.device == Device.PAD:
            self.focus = ""
        if self.tableau.shown != self.tableau.placed and self.skips(given):
            self.stage.snap()
        else:
            super().handle(given)

    def back(self) -> None:
        """The pad's B is a move; leaving goes through its button."""

    def tick(self) -> bool:
        praised = self._verdict and self.ui.ticks >= self._answered_at + _PRAISE_TICKS
        if praised and self._moves_on_when_right:
            self._move_on()
        if self.question is None and (question := self._next_question()) is not None:
            self._deal(question)
        if not self.stage.moving:
            # The totals come once the cards have turned.
            self.update(shown=self.tableau.placed)
        return super().tick() or self.stage.moving

    def _next_question(self) -> Q | None:
        raise NotImplementedError

    def _explanation(self, question: Q) -> str:
        raise NotImplementedError

    def _graded(self, question: Q, correct: bool) -> None:
        """The question has been answered."""

    def _deal(self, question: Q) -> None:
        self.question = question
        hand = HandView(question.cards, tuple(range(len(question.cards))))
        cards = tuple(None if down else question.up for down in self.tableau.table.dealer_hidden)
        dealer = HandView(cards, tuple(range(-len(cards), 0)))
        view = View((SeatView("", 0, hands=(hand,)),), dealer, self._asked + 1, settled=False)
        self.update(placed=view, shown=drill_tableau(self.tableau.table).shown, turn=(0, 0))
        self.ui.play(Cue.DEAL)

    def _answer(self, action: Action) -> None:
        assert self.question is not None
        self._chosen = action
        self._verdict = correct = action == self.question.answer
        self._asked, self._right = self._asked + 1, self._right + correct
        self._streak, self._answered_at = self._streak + 1 if correct else 0, self.ui.ticks
        self.focus = ""
        announce_verdict(self, correct)
        self._graded(self.question, correct)

    def _move_on(self) -> None:
        self.question, self._verdict, self.focus = None, None, ""

    def _open_chart(self) -> None:
        question = self.question
        asked = Asked(question.cards, question.up, question.legal) if question else None
        self.ui.go(StrategyChart(self.tableau.table, asked))


class StrategyDrill(_HandDrill[Question]):
    def __init__(self, ui: Ui, table: Table, chart: Chart, kind: Kind, progress: Progress) -> None:
        super().__init__(ui, table, chart)
        self._kind, self._progress, self._title = kind, progress, f"trainer.{kind}"
        self._latest: Question | None = None

    def _next_question(self) -> Question:
        table, mastery = self.tableau.table, self._progress.mastery
        self._latest = strategy_question(
            table, self._chart, self._kind, mastery, self._chance, self._latest
        )
        return self._latest

    def _explanation(self, question: Question) -> str:
        answer = self.words(f"action.{question.answer}")
        key = "drill.chart_agrees" if self._verdict else "drill.chart_says"
        return self.words(key, move=answer, chosen=self.words(f"action.{self._chosen}"))

    def _graded(self, question: Question, correct: bool) -> None:
        self._progress.note(question.key, correct)


class DeviationDrill(_HandDrill["Deviation"]):
    _title, _ask = "trainer.deviations", "drill.ask_by_count"
    _moves_on_when_right = False

    def __init__(self, ui: Ui, table: Table, chart: Chart) -> None:
        super().__init__(ui, table, chart)
        self._coming = self._search()

    def parts(self) -> Iterator[Part]:
        yield from super().parts()
        if self.question is not None:
            box, count = self.frame.left_box, signed_number(self.question.true_count, 1)
            badge = plate.two_lines(count, self.words("drill.true_count"), plate.ACTIVE)
            yield Item(FRect(box.left + 20, box.top + 20, 216, 90), badge)

    def _search(self) -> "Future[Deviation]":
        table, chart, chance = self.tableau.table, self._chart, Random(self._chance.random())

        def search() -> "Deviation":
            from game.coach.deviations import deviation_question

            return deviation_question(table, chart, chance)

        return self.ui.adviser.slow.submit(search)

    def _next_question(self) -> "Deviation | None":
        if not self._coming.done():
            return None
        # The next one is searched for while the player thinks about this.
        found, self._coming = self._coming.result(), self._search()
        return found

    def _explanation(self, question: "Deviation") -> str:
        chart, move = (self.words(f"action.{m}") for m in (question.chart_move, question.answer))
        key = "drill.count_changes" if question.changed else "drill.count_keeps"
        return self.words(key, chart=chart, move=move, lead=percent(question.lead, 1))
