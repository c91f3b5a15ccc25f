"""One game in progress: takes a move, records it, saves, and returns what happened."""

import time
from collections import deque
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from game.adviser import Adviser, Answer
from game.coach.answers import Forecast, Odds
from game.coach.standards import Grading, Standard
from game.grader import Decision, Grader, Situation
from game.messages import Message
from game.modes.career import Milestone
from game.modes.rivals import rival_bet, temperament_of, usual_bet
from game.modes.setup import Setup
from game.modes.tally import Mistake
from game.rules import events as ev
from game.rules.moves import Action, IllegalMoveError, Move
from game.rules.side_bets import SideStakes
from game.rules.view import HandView
from game.storage.journal import Entry
from game.storage.saver import Saver
from game.storage.saves import SavedGame, Slot
from game.storage.store import Store


class Session:
    """Without a saver nothing is saved, and without an adviser nothing is graded."""

    def __init__(self, saved: SavedGame, saver: Saver | None, adviser: Adviser | None) -> None:
        self.setup = saved.setup
        self.game = saved.game_at_rest()
        self.view = saved.view
        self.tallies = list(saved.tallies)
        self.saver = saver
        self._adviser = adviser
        self._rest = saved
        self._moves: tuple[str, ...] = ()
        self._left = saved.over
        self._advice: Answer[Odds] | None = None
        self._forecast: Answer[Forecast] | None = None
        self._ungraded: deque[Decision] = deque()
        self._grader: Grader | None = None
        self.grade_by(Grading())
        if adviser is not None and any(player.computer for player in self.setup.players):
            adviser.chart(self.game.table)

    @staticmethod
    def unsaved(setup: Setup, adviser: Adviser | None = None) -> "Session":
        return Session(SavedGame.opening(setup), None, adviser)

    @staticmethod
    def start(
        setup: Setup, store: Store, adviser: Adviser | None, record: Path | None = None
    ) -> "Session":
        saved = SavedGame.opening(setup)
        session = Session(saved, Saver(store, Slot.of(store.folder, saved), record), adviser)
        session._save()
        return session

    @staticmethod
    def resume(
        game_id: str, store: Store, adviser: Adviser | None, record: Path | None = None
    ) -> "Session":
        slot, saved = store.claim(game_id)
        session = Session(saved, Saver(store, slot, record, saved.moves_before), adviser)
        try:
            for move in saved.moves:
                session._advance(Move.parse(move))
        except IllegalMoveError:
            # The rules have been corrected since: the round stands as far as it still can.
            store.folder.notices.append(Message("notice.rules_changed"))
        session._save()
        return session

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return () if self._left else self.game.legal_moves

    @property
    def over(self) -> bool:
        return not self.legal_moves

    @property
    def seat(self) -> int:
        return self.game.round.seat

    @property
    def hand(self) -> int:
        return self.game.round.hand

    @property
    def deciding(self) -> HandView | None:
        """The hand that waits for a move, if cards are in play."""
        return None if self.view.settled else self.view.seats[self.seat].hands[self.hand]

    @property
    def computer_to_move(self) -> bool:
        return not self.over and self.setup.players[self.seat].computer

    @property
    def offered_bet(self) -> int:
        """The seat's last bet, brought within what it may and can bet now."""
        last = self.tallies[self.seat].last_bet
        return self._possible_bet(last or usual_bet(self.view.seats[self.seat].money))

    def offered_side_bets(self, bet: int) -> SideStakes:
        """The seat's last side bets, cut down to what it may put beside this main bet."""
        left, offered = self.view.seats[self.seat].money - bet, []
        for side, last in self.tallies[self.seat].last_side_bets:
            if amounts := self.game.table.side_bet_range(bet, left):
                offered.append((side, min(last, amounts[-1])))
                left -= offered[-1][1]
        return tuple(offered)

    @property
    def saved(self) -> bool:
        """Whether the last move has reached the disk, or has failed to."""
        return self.saver is None or self.saver.idle

    @property
    def grading(self) -> bool:
        return bool(self._ungraded)

    @property
    def standard(self) -> Standard:
        return self._grader.grading.standard if self._grader else Standard.EXACT

    def grade_by(self, grading: Grading) -> None:
        """A game that has no chart is graded exactly all the same."""
        if self._adviser is not None:
            exact = replace(grading, standard=Standard.EXACT)
            self._grader = Grader(self._adviser, grading if self.game.has_chart else exact)
            if self.standard == Standard.INDICES:
                # Begun now, so that the first mistake does not wait for them.
                self._adviser.indices(self.game.table, grading.system)

    def standard_move(self, *, wait: bool) -> Action | None:
        """The chart's or the index's move, where that is the standard and has been worked out."""
        situation = self._situation()
        moves = situation and self._grader and self._grader.moves(situation, wait=wait)
        return moves[0] if moves else None

    def advice(self) -> Future[Odds] | None:
        """The odds of the decision at hand, and never of an earlier one.

        Ask again for every use: a first answer may give way to a better one.
        """
        if self._advice is None and self._adviser is not None and self.deciding is not None:
            self._advice = self._adviser.ask(self.game.advice_question(self.view))
        return self._advice.latest if self._advice else None

    def forecast(self) -> Future[Forecast] | None:
        """What the coming hand is worth, while a bet is awaited in a game with a lead card.

        Like advice, it may give way to a better answer.
        """
        unasked = self._forecast is None and not self.over
        if unasked and self._adviser and (question := self.game.forecast_question()):
            self._forecast = self._adviser.ask(question)
        return self._forecast.latest if self._forecast else None

    def computer_move(self, *, wait: bool) -> Move | None:
        """The chart's move. Without `wait`, None while the chart is still being computed."""
        hand = self.deciding
        if hand is None:
            bet = self._possible_bet(self._rival_bet())
            return Move(Action.BET, bet) if self.game.stakes else Move(Action.START)
        assert self._adviser is not None
        chart = self._adviser.chart(self.game.table)
        if not (wait or chart.done()):
            return None
        shown, legal = self.view.dealer.shown, self.legal_moves
        return Move(chart.result().action(hand.shown, shown, legal, hand.house_share))

    def play(self, move: Move) -> list[ev.Event]:
        """Make the move and start saving it. Show its events only once `saved` holds."""
        if self.over:
            raise IllegalMoveError(move, ())
        seat, situation = self.seat, self._situation()
        odds = None if self.computer_to_move else self.advice()
        when = self.game.room_and_round or (0, self.view.rounds_dealt)
        events = self._advance(move)
        if odds is not None and situation is not None:
            self._ungraded.append(Decision(seat, situation, Action(move.action), odds, when))
        self._save(milestone=any(isinstance(event, Milestone) for event in events))
        if not self.computer_to_move:
            self.advice()
        return events

    def grade(self, *, wait: bool = False) -> list[Mistake]:
        """Count the decisions that can be graded by now. Returns the mistakes among them."""
        mistakes, grader = [], self._grader
        while grader and self._ungraded and (wait or grader.can_grade(self._ungraded[0])):
            decision = self._ungraded.popleft()
            if not decision.had_a_choice:
                continue
            if mistake := grader.mistake(decision):
                mistakes.append(mistake)
            self.tallies[decision.seat] = self.tallies[decision.seat].after_decision(mistake)
        return mistakes

    def leave(self) -> None:
        """End the game between rounds. Stakes placed for the next round go back."""
        if not self.view.settled:
            raise IllegalMoveError(Move("leave"), self.legal_moves)
        self._left, self._moves, self.view = True, (), self._rest.view
        self._drop_answers()
        self._save()

    def snapshot(self) -> SavedGame:
        tallies = tuple(self.tallies)
        return replace(
            self._rest, tallies=tallies, moves=self._moves, over=self.over, saved_at=time.time()
        )

    def close(self) -> None:
        """Let go of the saved game. One that is over is entered and removed."""
        self._drop_answers()
        if self.saver is not None:
            self.grade()
            self.saver.close(self.snapshot())
            self.saver = None

    def _situation(self) -> Situation | None:
        hand = self.deciding
        if hand is None:
            return None
        return Situation(self.game.table, self.view, hand, self.legal_moves)

    def _advance(self, move: Move) -> list[ev.Event]:
        seat = self.seat
        events = self.game.push(move)
        self.view = self.view.after(events)
        self._moves += (str(move),)
        self._drop_answers()
        if move.action == Action.BET and move.amount:
            self.tallies[seat] = replace(
                self.tallies[seat], last_bet=move.amount, last_side_bets=move.side_bets
            )
        if self.game.at_rest:
            self._come_to_rest(events)
        return events

    def _drop_answers(self) -> None:
        """Stop refining them, so that they do not hold up the next."""
        for answer in (self._advice, self._forecast):
            if answer is not None:
                answer.stale.set()
        self._advice = self._forecast = None

    def _come_to_rest(self, events: list[ev.Event]) -> None:
        settled = None
        if any(isinstance(event, ev.RoundEnded) for event in events):
            settled = replace(self.view, seen=())
            seats = zip(self.tallies, self.view.seats, strict=True)
            self.tallies = [tally.after_round(seat) for tally, seat in seats]
        if self.saver is not None:
            self.saver.add(Entry(self._rest.moves_before, self._moves, settled))
        self._rest = self._rest.resting_at(self.game, self.view, len(self._moves))
        self._moves = ()

    def _save(self, *, milestone: bool = False) -> None:
        if self.saver is not None:
            self.saver.save(self.snapshot(), milestone=milestone)

    def _rival_bet(self) -> int:
        seats, seat = self._rest.view.seats, self.seat
        money, last = seats[seat].money, self.game.rounds_played + 1 == self.setup.rounds
        gap = max(other.money for other in seats) - money if last else 0
        return rival_bet(temperament_of(seats[seat].name), money, self.tallies[seat], gap)

    def _possible_bet(self, wanted: int) -> int:
        bets = self.game.bet_range
        return max(bets.start, min(wanted, bets.stop - 1))
