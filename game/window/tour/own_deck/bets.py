"""The bets that are made and dealt with one key, and the gauge by which to choose among them."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.locales.figures import short_yen, signed_share
from game.modes.tour import outlook
from game.modes.tour.payouts import Payout
from game.modes.tour.showdown import BetSize
from game.modes.tour.tour import Tour
from game.rules.moves import Action, Move
from game.storage.settings import Coaching
from game.window.kit.controls import Control, Item, Part, row_of
from game.window.kit.intents import Intent
from game.window.table.sitting import Sitting
from game.window.tour.own_deck import places
from game.worker import ready
from sprites.controls.button import State
from sprites.controls.readouts import bet_tile, gauge
from sprites.drawing.pictures import Picture
from sprites.drawing.tween import Span, overshoot

ENOUGH = "enough"
BET_KEYS = {
    BetSize.SMALL: Intent.SMALL_BET,
    BetSize.MEDIUM: Intent.MEDIUM_BET,
    BetSize.LARGE: Intent.LARGE_BET,
    ENOUGH: Intent.ENOUGH_BET,
}
_HEAT_WORDS, _WARM, _SWING_TICKS = 5, 3, 22


class Bets:
    """The choice before one hand."""

    def __init__(self, table: Sitting, tour: Tour) -> None:
        self._table, self._terms, self._run = table, tour.terms, tour.run
        self._range, self._money = tour.bet_range, tour.money
        self.amounts = {str(size): bet for size, bet in outlook.quick_bets(tour).items()}
        if enough := outlook.just_enough(tour):
            self.amounts[ENOUGH] = enough
        self._swing: Span | None = None

    @property
    def looks_warm(self) -> bool:
        """Whether the gauge says so, or better."""
        forecast = ready(self._table.session.forecast())
        return forecast is not None and forecast.heat * _HEAT_WORDS >= _WARM

    def is_large(self, amount: int) -> bool:
        return amount in self._range and self._terms.size_of(self._run, amount) == BetSize.LARGE

    def spot(self, name: str) -> FRect:
        return self._spots()[list(BET_KEYS).index(name)]

    def buttons(self, amount: int, ask_amount: Callable[[], None]) -> Iterator[Part]:
        table = self._table
        for name, hot in BET_KEYS.items():
            tile = self._tile(f"deal {name}", self.spot(name), name, self.amounts.get(name), hot)
            yield tile._replace(focusable=False)
        yield self._tile("deal", self._spots()[-1], "in_hand", amount, Intent.CONFIRM)
        rect = FRect(330, table.frame.lower + 498, 104, 32)
        other = table.button("amount", rect, table.words("own.bet.other"), ask_amount)
        yield other._replace(enabled=table.waits_for_person, focusable=False)

    def gauge(self) -> Iterator[Item]:
        if (asked := self._table.session.forecast()) is None:
            return
        ui, words, forecast = self._table.ui, self._table.words, ready(asked)
        heat, band, word, detail = 0.5, None, "…", words("own.heat.pending")
        if forecast:
            if self._swing is None:
                self._swing = Span(ui.ticks, 0 if self._table.stage.calm else _SWING_TICKS)
                ui.redraw(until=round(self._swing.end) + 1)
            swung = overshoot(self._swing.share(ui.ticks))
            heat = round(0.5 + (forecast.heat - 0.5) * swung, 2)
            band = min(_HEAT_WORDS - 1, int(forecast.heat * _HEAT_WORDS))
            word, detail = words(f"own.heat.{band}"), ""
            if ui.settings.coach != Coaching.OFF:
                detail = words("own.heat.value", value=signed_share(forecast.value, 0))
        yield Item(
            places.gauge(self._table.frame),
            gauge(heat, band, word, words("own.heat.title"), detail),
        )

    def _spots(self) -> list[FRect]:
        return row_of(places.bets(self._table.frame), len(BET_KEYS) + 1, 177)

    def _promise(self, bet: int) -> str:
        """A plain win is only the least, while some charm waits for the rest of the hand."""
        words, terms, run = self._table.words, self._terms, self._run
        plain = outlook.plain_win(terms, run, bet)
        counted = {line.source for line in plain.lines}
        charms = terms.working_charms(run, run.room)
        waiting = any(charm.has(Payout) and charm.id not in counted for charm in charms)
        key = "own.wins_at_least" if waiting else "own.bet.wins"
        return words(key, amount=short_yen(words, plain.pays, 9))

    def _tile(self, key: str, rect: FRect, name: str, amount: int | None, hot: Intent) -> Control:
        table, words, run = self._table, self._table.words, self._run
        bet, charges = amount or 0, (0, 0)
        figure = "—" if amount is None else short_yen(words, bet, 10)
        if bet in self._range:
            detail = self._promise(bet)
        elif name == BetSize.LARGE and not run.charges.large:
            detail = words("own.bet.spent")
        else:
            detail = words("own.bet.too_far" if name == ENOUGH else "own.bet.closed")
        if name == BetSize.LARGE:
            whole = self._terms.charges(run, run.room).large
            charges = run.charges.large, max(run.charges.large, whole)
        elif self.is_large(bet):
            figure = words("own.bet.is_large", amount=figure)
        title = words("own.bet.all_in" if bet == self._money else f"own.bet.{name}")
        prompt = table.ui.prompt(hot)

        def look(state: State) -> Picture:
            return bet_tile(state, title, figure, detail, prompt, hot == Intent.CONFIRM, charges)

        deal = partial(table.submit, Move(Action.BET, bet))
        enabled = table.waits_for_person and bet in self._range
        return Control(key, rect, look, deal, hot=hot, enabled=enabled, urgent=enabled)
