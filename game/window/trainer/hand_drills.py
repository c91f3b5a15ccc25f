"""The drills that deal a hand and ask for its move."""

from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from game.coach.answers import Odds
from game.coach.counting.drills import IndexList, IndexQuestion
from game.coach.drills import Kind, Question, strategy_question
from game.coach.strategy import Chart
from game.locales.coach_phrases import advice_sentence
from game.locales.count_phrases import play_name
from game.locales.figures import signed_number
from game.locales.phrases import action_name
from game.rules.moves import Action
from game.rules.table import Table
from game.rules.view import SeatView
from game.window.kit.controls import Item, Part, row_of
from game.window.kit.intents import Device, Input, Intent, Press
from game.window.kit.places import Asked, StrategyChart
from game.window.kit.screen import Ui
from game.window.table import bar
from game.window.table.buttons import play_buttons, rule_faces
from game.window.trainer import explanation
from game.window.trainer.drill import EMPTY, Drill, corner_button
from game.worker import ready
from sounds.cue import Cue
from sprites.controls import plate

Q = TypeVar("Q", Question, IndexQuestion)
_PRAISE_TICKS = 40


class _HandDrill(Drill, Generic[Q]):
    """`_chosen` is None while the question stands."""

    _leaves_by = Intent.PAUSE
    _moves_on_when_right = True

    def __init__(self, ui: Ui, table: Table) -> None:
        super().__init__(ui, table)
        self.question: Q | None = None
        self._chosen: Action | None = None
        self._odds: Future[Odds | None] | None = None
        self._streak = self._answered_at = 0

    @property
    def asks(self) -> object:
        return self.asked, self.stage.moving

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
        right = self.question is not None and self._chosen == self.question.answer
        praised = right and self.ui.ticks >= self._answered_at + _PRAISE_TICKS
        if self.question is None or (praised and self._moves_on_when_right):
            self._deal()
        if not self.stage.moving:
            # The totals come once the cards have turned.
            self.update(shown=self.tableau.placed)
        return super().tick() or self.stage.moving

    def _own_parts(self) -> Iterator[Part]:
        words, frame, question = self.words, self.frame, self.question
        if self._streak:
            yield bar.middle(frame, words("drill.streak", count=self._streak))
        if question is not None and self._chosen is None:
            yield bar.caption(frame, self._ask(question))
            yield from self._answer_buttons(question)
        elif question is not None and self._chosen is not None:
            correct = self._chosen == question.answer
            yield bar.caption(frame, self._verdict(question), plate.WON if correct else plate.LOST)
            if (odds := ready(self._odds)) and not (correct and self._moves_on_when_right):
                reason = self._reason(question, odds)
                hand, table = self.tableau.placed.seats[0].hands[0], self.tableau.table
                names = {move: action_name(words, move, hand, table) for move in odds.ev}
                yield from explanation.parts(frame, words, odds, names, self._chosen, reason)
            rect, text = row_of(frame.buttons, 1, 300)[0], words("drill.next")
            yield self.button("next", rect, text, self._deal, hot=Intent.CONFIRM, primary=True)
        yield corner_button(self, "chart", words("hud.chart"), self._open_chart, Intent.CHART)

    def _answer_buttons(self, question: Q) -> Iterator[Part]:
        turned = self.tableau.shown == self.tableau.placed
        if Action.INSURE not in question.legal:
            table, hand = self.tableau.table, self.tableau.placed.seats[0].hands[0]
            own = rule_faces(self.words, table, hand, question.legal)
            if question.doubled:
                # A drill has no money to give back.
                own = {move: face._replace(detail="") for move, face in own.items()}
            yield from play_buttons(self, question.legal if turned else (), self._answer, own=own)
            return
        rects = row_of(self.frame.buttons, 2, 300)
        for move, hot, rect in zip(question.legal, (Intent.YES, Intent.NO), rects, strict=True):
            text, choose = self.words(f"action.{move}").upper(), partial(self._answer, move)
            yield self.button(move, rect, text, choose, hot=hot, enabled=turned)

    def _next_question(self) -> Q | None:
        raise NotImplementedError

    def _ask(self, question: Q) -> str:
        raise NotImplementedError

    def _verdict(self, question: Q) -> str:
        raise NotImplementedError

    def _reason(self, question: Q, odds: Odds) -> str:
        view = question.view(self.tableau.table)
        if max(odds.ev.values()) > odds.ev[odds.best]:
            return self.words("drill.close_call")
        return advice_sentence(self.words, odds, view.seats[0].hands[0], view.dealer)

    def _deal(self) -> None:
        table, system = self.tableau.table, self.system
        self.question = question = self._next_question()
        self._chosen, self.focus = None, ""
        if question is None:
            self.ui.pop()
            return

        def work_out() -> Odds | None:
            from game.coach.drill_odds import odds_of  # NumPy loads with it, on the coach's thread.

            return odds_of(table, system, question)

        # Worked out while the player thinks, so that the explanation is there with the verdict.
        self._odds = self.ui.adviser.quick.submit(work_out)
        view = question.view(table)
        # A drill shows no money, not even the house's.
        hand = replace(view.seats[0].hands[0], stake=0, house_stake=0)
        view = replace(view, seats=(SeatView("", 0, hands=(hand,)),), rounds_dealt=self.asked + 1)
        self.update(placed=view, shown=EMPTY, turn=(0, 0))
        self.ui.play(Cue.DEAL)

    def _answer(self, action: Action) -> None:
        assert self.question is not None
        correct = action == self.question.answer
        self._chosen, self.focus = action, ""
        self._streak, self._answered_at = self._streak + 1 if correct else 0, self.ui.ticks
        self._judge(correct, self.question.key)

    def _open_chart(self) -> None:
        question = self.question
        if question is not None:
            asked = Asked(question.cards, question.dealer, question.legal, question.house)
            indexed = isinstance(question, IndexQuestion)
            self.ui.go(StrategyChart(self.tableau.table, asked, indexed))


class StrategyDrill(_HandDrill[Question]):
    def __init__(self, ui: Ui, table: Table, chart: Chart, kind: Kind) -> None:
        super().__init__(ui, table)
        self._chart, self._kind, self._title = chart, kind, f"trainer.{kind}"

    def _next_question(self) -> Question:
        table, mastery = self.tableau.table, self.ui.stored.mastery
        return strategy_question(
            table, self._chart, self._kind, mastery, self._chance, self.question
        )

    def _ask(self, question: Question) -> str:
        if question.doubled:
            return self.words("drill.ask_free_rescue" if question.house else "drill.ask_rescue")
        return self.words("drill.ask_free" if question.house else "drill.ask")

    def _verdict(self, question: Question) -> str:
        hand, table = self.tableau.placed.seats[0].hands[0], self.tableau.table
        moves = question.answer, self._chosen or question.answer
        move, chosen = (action_name(self.words, one, hand, table) for one in moves)
        key = "drill.chart_agrees" if self._chosen == question.answer else "drill.chart_says"
        return self.words(key, move=move, chosen=chosen)


class IndexDrill(_HandDrill[IndexQuestion]):
    _title = "trainer.indices"
    _moves_on_when_right = False

    def __init__(self, ui: Ui, plays: IndexList) -> None:
        super().__init__(ui, plays.table)
        self._plays = plays

    def _own_parts(self) -> Iterator[Part]:
        yield from super()._own_parts()
        if (question := self.question) is None:
            return
        words, frame = self.words, self.frame
        name = words("drill.true_count" if self.system.balanced else "drill.running_count")
        badge = plate.two_lines(signed_number(question.count), name, plate.ACTIVE)
        card = FRect(24, frame.shoe.bottom + 10, 300, 150)
        yield Item(FRect(card.left + 20, card.top - 110, card.width - 40, 100), badge)
        if self._chosen is not None:
            rank = words("indexed.rank", rank=question.rank, of=len(self._plays.plays))
            yield from explanation.index_card(card, words, question.play, question.count, rank)

    def _next_question(self) -> IndexQuestion | None:
        return self._plays.question(self.ui.stored.mastery, self._chance, self.question)

    def _ask(self, question: IndexQuestion) -> str:
        return self.words(
            "indexed.ask_insure" if Action.INSURE in question.legal else "indexed.ask"
        )

    def _verdict(self, question: IndexQuestion) -> str:
        play, words = question.play, self.words
        above, below = (words(f"action.{move}") for move in (play.above, play.below))
        hand, index = play_name(words, play), signed_number(play.index)
        return words("indexed.verdict", hand=hand, index=index, above=above, below=below)
