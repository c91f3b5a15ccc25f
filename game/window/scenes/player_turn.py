"""PlayerTurn: a hand, or an offer of insurance or surrender, waits for a move."""

from collections.abc import Iterator
from functools import partial

from game.coach.answers import Odds
from game.locales.coach_phrases import advice_caveat, advice_sentence, move_figure
from game.locales.figures import yen
from game.locales.phrases import action_name, name_in
from game.rules import events as ev
from game.rules.moves import Action, Move
from game.rules.view import HandView
from game.storage.settings import Coaching
from game.window.kit.controls import Control, Part, row_of
from game.window.kit.intents import Intent
from game.window.scenes.scene import Scene
from game.window.table import chip_flights, coach_panel, flourishes, wins
from game.window.table.buttons import play_buttons, rule_faces
from game.window.table.rule_words import is_rescue, rule_remark, sure_win
from game.worker import ready
from sounds.cue import Cue

HINTED_ROUNDS = 3
_PATIENCE_TICKS = 12


class PlayerTurn(Scene):
    takes_moves = True
    _waited = 0

    def tick(self) -> bool:
        # A computer cannot move until its table's chart is there.
        stuck = self.table.session.computer_to_move and not self.table.animating
        self._waited = self._waited + 1 if stuck and self.table.session.saver else 0
        return self._waited == _PATIENCE_TICKS + 1

    def parts(self) -> Iterator[Part]:
        table, hand = self.table, self.table.session.deciding
        if hand is None or not table.waits_for_person:
            if self._waited > _PATIENCE_TICKS:
                yield self.caption(table.words("chart.pending"))
            yield from super().parts()
            yield from self.mode.move_buttons((), {}, None)
            return
        legal, coaching = table.session.legal_moves, table.ui.settings.coach
        coached = self.mode.coached and coaching != Coaching.OFF
        odds = ready(table.session.advice()) if coached else None
        details = self._details(odds, full=coaching == Coaching.FULL) if odds else {}
        best = odds.best if odds else None
        if Action.DECLINE in legal:
            yield from self._offer_buttons(Action(legal[0]), hand, details, best)
        else:
            own = rule_faces(table.words, table.tableau.table, hand, legal)
            own.update(self.mode.move_faces(legal))
            yield from play_buttons(table, legal, self._choose, details, best, own)
        yield from self.mode.move_buttons(legal, details, best)
        if odds and coaching == Coaching.FULL:
            yield from coach_panel.parts(table.frame.right_box, odds, table.words)
        if caption := self._caption(hand, odds if coaching == Coaching.FULL else None):
            yield self.caption(caption)

    def shown(self, event: ev.Event) -> None:
        table, stage = self.table, self.table.stage
        match event:
            case ev.CardDealt(seat, place):
                hand = table.tableau.shown.seats[seat].hands[place]
                total, won = hand.total, sure_win(table.tableau.table, hand)
                if total.bust and table.tableau.can_be_saved(seat, place):
                    table.cue(Cue.PUSH)
                elif total.bust and seat in table.people:
                    table.cue(Cue.BUST)
                    flourishes.shake(stage, 0.32)
                elif won and seat in table.people:
                    wins.cheer_21(table, seat, place, won)
                elif total.best == 21:
                    flourishes.burst(stage, stage.layout.seats[seat].hands[place].total.center, 12)
            case ev.Doubled(seat, place, cost) | ev.Split(seat, place, cost):
                table.cue(Cue.CHIPS)
                spot = chip_flights.stake_spot(stage, seat, place + isinstance(event, ev.Split))
                if cost or not table.tableau.stakes:
                    chip_flights.add_stake(stage, seat, spot, cost)
                else:
                    table.cue(Cue.BUY)
                    chip_flights.pass_free_button(stage, spot)
            case ev.Insured(seat, cost):
                table.cue(Cue.CHIPS)
                chip_flights.add_stake(stage, seat, chip_flights.insurance_spot(stage, seat), cost)
            case _:
                super().shown(event)

    def _choose(self, action: Action) -> None:
        self.table.submit(Move(action))

    def _details(self, odds: Odds, *, full: bool) -> dict[Action, str]:
        words = self.table.words
        details = {move: move_figure(words, odds, move) if full else "" for move in odds.ev}
        for move, mark in self._marks(odds).items():
            details[move] = f"{details[move]}  {words(mark)}".strip()
        return details

    def _marks(self, odds: Odds) -> dict[Action, str]:
        """The standard's move is marked too, as it is never a mistake."""
        session = self.table.session
        move = session.standard_move(wait=False)
        marks = {move: f"standard.{session.standard}.mark"} if move and move in odds.ev else {}
        return marks | {odds.best: "coach.best"}

    def _offer_buttons(
        self, offer: Action, hand: HandView, details: dict[Action, str], best: Action | None
    ) -> Iterator[Control]:
        table = self.table
        choices = zip((offer, Action.DECLINE), (Intent.YES, Intent.NO), strict=True)
        for (action, hot), rect in zip(choices, row_of(table.frame.buttons, 2, 300), strict=True):
            name = action_name(table.words, action, hand, table.tableau.table).upper()
            choose, detail = partial(self._choose, action), details.get(action, "")
            yield table.button(
                action, rect, name, choose, hot=hot, primary=action == best, detail=detail
            )

    def _caption(self, hand: HandView, odds: Odds | None) -> str:
        table, words, view = self.table, self.table.words, self.table.tableau.shown
        session, lines = table.session, []
        hands = len(view.seats[session.seat].hands)
        hinted = table.ui.settings.hints and self.mode.coached
        if len(table.people) > 1:
            lines.append(words("play.whose", name=name_in(words, view, session.seat)))
        if hands > 1:
            lines.append(words("play.which_hand", number=session.hand + 1, of=hands))
        lines.append(self.mode.hand_remark(hand))
        remark = rule_remark(words, table.tableau.table, hand, view.dealer, session.legal_moves)
        if odds and not is_rescue(hand, session.legal_moves):
            lines += advice_sentence(words, odds, hand, view.dealer), advice_caveat(words, odds)
            lines.append(self.mode.coach_caveat())
        elif Action.INSURE in session.legal_moves:
            cost = table.tableau.table.insurance_cost(hand.stake)
            even = table.tableau.table.is_even_money(hand.natural)
            lines.append(words("play.even_money" if even else "play.insurance", cost=yen(cost)))
        elif Action.DECLINE in session.legal_moves:
            lines.append(words("play.early_surrender"))
        elif Action.BURN in session.legal_moves and Action.HIT not in session.legal_moves:
            lines.append(words("play.burn"))
        elif remark:
            lines.append(remark)
        elif hinted and hands == 1 and view.rounds_dealt <= HINTED_ROUNDS:
            lines.append(words(self._hint(hand, view.rounds_dealt)))
        return words.sentences(*lines)

    def _hint(self, hand: HandView, round_number: int) -> str:
        # A newcomer would take the hint for advice, and break up a 20.
        if Action.SPLIT in self.table.session.legal_moves and hand.total.best != 20:
            return "hint.split"
        if hand.total.soft:
            return "hint.soft"
        uncoached = self.table.ui.settings.coach == Coaching.OFF
        return "hint.coach" if round_number == HINTED_ROUNDS and uncoached else "hint.play"
