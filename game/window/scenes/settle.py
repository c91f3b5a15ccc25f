"""Settle: each hand is paid or lost; the last result of a game or a room lingers."""

from collections.abc import Iterator

from game.locales.figures import signed_yen
from game.modes.tally import round_sign
from game.rules import events as ev
from game.rules.payouts import BONUS_PAYS
from game.window.kit.controls import Part, row_of
from game.window.kit.intents import Intent
from game.window.scenes.scene import Scene
from game.window.table import chip_flights, flourishes, ledger, side_shows, win_sizes, wins
from game.window.table.pieces import net_tone
from game.window.table.rule_words import sure_win
from sounds.cue import Cue
from sprites.drawing.palette import MINT

STREAK_FROM = 2
# How long the last result of a game or a room stays before the next screen comes by itself.
_LINGER_TICKS = 150
_CUES = {1: Cue.WIN, 0: Cue.PUSH, -1: Cue.LOSE}


class Settle(Scene):
    _lingered = 0

    @property
    def _held_up(self) -> bool:
        """The player would go on, but the final score needs the coach's verdict on every move."""
        table = self.table
        return table.hurried and table.session.over and table.session.grading

    def parts(self) -> Iterator[Part]:
        table, seat = self.table, self.table.tableau.shown.seats[self.table.tableau.focus]
        several = (seat.hands[1:] or seat.insurance) and not seat.side_bets
        if ledger.has_sum(seat):
            yield from ledger.round_sum(table.frame.ledger, seat, table.words)
        if own := self.mode.result_caption():
            yield own
        elif several and not table.tableau.own and seat.hands and seat.hands[0].outcome:
            total = table.words("settle.total", net=signed_yen(seat.net))
            yield self.caption(total, net_tone(seat.net))
        if table.animating:
            yield from self.idle_buttons()
            return
        (rect,) = row_of(table.frame.buttons, 1, 340)
        text = table.words("settle.grading") if self._held_up else self.mode.onward()
        yield table.button("on", rect, text, self._hurry_on, hot=Intent.CONFIRM, primary=True)

    def tick(self) -> bool:
        table = self.table
        if not table.animating:
            self._lingered += not self.mode.waits_at_results
            due = table.hurried or self._lingered >= _LINGER_TICKS
            if due and not (table.session.over and table.session.grading):
                self._lingered = 0
                table.move_on()
        return False

    def shown(self, event: ev.Event) -> None:
        table, stage = self.table, self.table.stage
        match event:
            case ev.InsuranceSettled(seat, returned, net):
                chip_flights.settle(
                    stage, seat, chip_flights.insurance_spot(stage, seat), returned, net
                )
            case ev.SideBetSettled():
                side_shows.settle(table, event)
            case ev.HandSettled(seat, hand, outcome, returned, net):
                self._mark_rule(seat, hand, outcome)
                chip_flights.settle(
                    stage, seat, chip_flights.stake_spot(stage, seat, hand), returned, net
                )
                if seat in table.people and outcome != ev.Outcome.BUST:
                    table.cue(_CUES[outcome.sign])
                if seat in table.people and outcome.sign > 0:
                    flourishes.burst(stage, stage.layout.seats[seat].hands[hand].area.center, 18)
                    flourishes.chase(stage, 1.0)
                    side_shows.swell_total(table, seat)
            case ev.RoundEnded():
                self._cheer_streak()
                self._celebrate()

    def _mark_rule(self, seat: int, place: int, outcome: ev.Outcome) -> None:
        """Show what a less usual rule has done to a hand."""
        table, stage = self.table, self.table.stage
        hand = table.tableau.shown.seats[seat].hands[place]
        if hand.house_stake:
            chip_flights.pass_free_button(
                stage, chip_flights.stake_spot(stage, seat, place), back=True
            )
        if seat not in table.people or not table.tableau.stakes:
            return
        if outcome in BONUS_PAYS and not sure_win(table.tableau.table, hand):
            wins.cheer_21(table, seat, place, outcome)
        elif outcome in (ev.Outcome.SPARED, ev.Outcome.ONE_BET_LOST):
            flourishes.banner(stage, wins.credited(table, seat, table.words("banner.spared")), MINT)

    def _hurry_on(self) -> None:
        self.table.hurried = True

    def _cheer_streak(self) -> None:
        table = self.table
        streak = self.mode.streak()
        if streak >= STREAK_FROM:
            flourishes.burst(
                table.stage, self.mode.streak_badge(streak).rect.center, min(48, 8 * streak)
            )

    def _celebrate(self) -> None:
        """The largest win of a person gets a show of its size."""
        table, words, view = self.table, self.table.words, self.table.tableau.shown
        # Lost side bets may have cost more than the hand won.
        played = (n for n in table.people if view.seats[n].hands and view.seats[n].net >= 0)
        winners = (seat for seat in played if round_sign(view.seats[seat]) > 0)
        ranked = ((self.mode.win_size(seat), view.seats[seat].net, seat) for seat in winners)
        size, net, seat = max(ranked, default=(win_sizes.WinSize.PLAIN, 0, 0))
        if size == win_sizes.WinSize.PLAIN:
            return
        title = wins.credited(table, seat, words(f"banner.win.{size.name.lower()}"))
        # A sum with charms in it has been counted up already, line by line.
        figures = wins.roll_to(words, net)[-1 if view.seats[seat].bonuses else 0 :]
        if not table.tableau.stakes:
            title = words("hud.streak_detail") if size > win_sizes.WinSize.BIG else ""
            figures = [words("hud.streak", count=table.tallies[seat].streak)]
        wins.celebrate(table, size, title, figures)
