"""Holding a move against the one that the chosen standard makes."""

from concurrent.futures import Future
from dataclasses import dataclass

from game.adviser import Adviser
from game.coach.answers import Odds
from game.coach.counting.plays import fair_actions
from game.coach.counting.systems import count_in
from game.coach.reasons import cost
from game.coach.standards import Grading, Standard
from game.modes.tally import Mistake
from game.rules.moves import Action
from game.rules.table import Table
from game.rules.view import HandView, View

# Less than this share of the stake is under the precision that the coach shows.
_NEGLIGIBLE_LOSS = 0.0005


@dataclass(frozen=True)
class Situation:
    """A hand that waits for a move, with all that its player can see."""

    table: Table
    view: View
    hand: HandView
    legal: tuple[str, ...]


@dataclass(frozen=True)
class Decision:
    seat: int
    situation: Situation
    chosen: Action
    odds: Future[Odds]
    room_and_round: tuple[int, int]

    @property
    def had_a_choice(self) -> bool:
        graded = self.odds.result().graded
        return self.chosen in graded and len(graded) > 1

    @property
    def shortfall(self) -> float:
        """What the move gives up against the exact best, per unit of the stake."""
        return cost(self.odds.result(), self.chosen, 1)


@dataclass(frozen=True)
class Grader:
    adviser: Adviser
    grading: Grading

    def can_grade(self, decision: Decision) -> bool:
        """Whether `mistake` would answer at once."""
        if not decision.odds.done():
            return False
        flawless = decision.shortfall < _NEGLIGIBLE_LOSS
        return flawless or self.moves(decision.situation, wait=False) is not None

    def moves(self, situation: Situation, *, wait: bool) -> tuple[Action, ...] | None:
        """What the standard plays, the surest first; nothing if that is the exact best.

        Without `wait`, None while its chart or its indices are being worked out.
        """
        if self.grading.standard == Standard.EXACT:
            return ()
        table, view, hand = situation.table, situation.view, situation.hand
        chart = self.adviser.chart(table)
        if not (wait or chart.done()):
            return None
        dealer, legal = view.dealer.shown, situation.legal
        charted = chart.result().action(hand.shown, dealer, legal, hand.house_share)
        # No index is worked out for a hand that the house has staked.
        if self.grading.standard == Standard.CHART or hand.house_stake:
            return (charted,)
        plays = self.adviser.indices(table, self.grading.system, wait=wait)
        if plays is None:
            return None
        if not plays:
            return (charted,)
        counts = self.grading.counts(count_in(table, self.grading.system, view))
        return fair_actions(chart.result(), plays, counts, hand.shown, dealer[0], legal)

    def mistake(self, decision: Decision) -> Mistake | None:
        """None for a move that is at least as good as the standard's."""
        if decision.shortfall < _NEGLIGIBLE_LOSS:
            return None
        odds, situation = decision.odds.result(), decision.situation
        moves = [move for move in self.moves(situation, wait=True) or () if move in odds.graded]
        moves = moves or [odds.best_graded]
        losses = [decision.shortfall - cost(odds, move, 1) for move in moves]
        if min(losses) < _NEGLIGIBLE_LOSS:
            return None
        hand, (room, number) = situation.hand, decision.room_and_round
        return Mistake(
            number,
            hand.shown,
            situation.view.dealer.shown,
            decision.chosen,
            moves[0],
            losses[0],
            losses[0] * hand.stake,
            situation.table.is_even_money(hand.natural),
            room,
            Standard.EXACT if moves[0] == odds.best_graded else self.grading.standard,
            hand.doubled,
        )
