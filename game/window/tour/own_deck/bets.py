"""The bets that are made and dealt with one key."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.locales.figures import short_yen
from game.modes.tour import outlook
from game.modes.tour.payouts import Payout
from game.modes.tour.showdown import BetSize
from game.modes.tour.tour import Tour
from game.rules.moves import Action, Move
from game.window.kit.controls import Control, Part, row_of
from game.window.kit.intents import Intent
from game.window.table.sitting import Sitting
from game.window.tour.own_deck import places
from game.window.tour.own_deck.gauge import Gauge
from sprites.controls.button import State
from sprites.controls.readouts import bet_tile
from sprites.drawing.pictures import Picture

ENOUGH = "enough"
BET_KEYS = {
    BetSize.SMALL: Intent.SMALL_BET,
    BetSize.MEDIUM: Intent.MEDIUM_BET,
    BetSize.LARGE: Intent.LARGE_BET,
    ENOUGH: Intent.ENOUGH_BET,
}


class Bets:
    """The choice before one hand."""

    def __init__(self, table: Sitting, tour: Tour) -> None:
        self._table, self._terms, self._run = table, tour.terms, tour.run
        self._range, self._money = tour.bet_range, tour.money
        self.amounts = {str(size): bet for size, bet in outlook.quick_bets(tour).items()}
        if enough := outlook.just_enough(tour):
            self.amounts[ENOUGH] = enough
        self.gauge = Gauge(table)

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
