"""The slow reveal: when it comes, and how time and the light change while it lasts."""

import math

from game.rules.cards import DECK, total_of
from game.rules.settings import Ties
from game.rules.table import Table
from game.rules.view import HandView, SeatView
from game.window.table.rule_words import sure_win

_ROUNDS_BETWEEN = 4
_TIE_SIGNS = {Ties.PUSH: 0, Ties.DEALER: -1, Ties.PLAYER: 1}
# Ticks of the table to one of the clock, for a card that turns where it lies and one that is dealt.
_TURNING_PACE, _DEALT_PACE = 0.14, 0.22
_FADE_TICKS, _SHADES, _DARKEST = 18, 3, 0.43
_ONE_OF_EACH_RANK = tuple({card.rank: card for card in DECK}.values())


def hangs_on_a_card(seat: SeatView, dealer: HandView, table: Table, large_stake: float) -> bool:
    """Whether the dealer's next card, whatever it is, could win a large stake and could lose it."""
    live = [hand for hand in seat.hands if _is_live(hand) and not sure_win(table, hand)]
    if sum(hand.stake for hand in live) < max(1, large_stake):
        return False
    totals = (total_of((*dealer.shown, card)) for card in _ONE_OF_EACH_RANK)
    ends = [t.best for t in totals if t.bust or not table.dealer_draws(t.best, t.soft)]
    best = max(hand.total.best for hand in live)
    return {1, -1} <= {_sign(table, best, end) for end in ends}


def _sign(table: Table, total: int, dealers: int) -> int:
    if dealers > 21:
        return int(not (table.dealer_22_pushes and dealers == 22))
    return _TIE_SIGNS[table.ties] if total == dealers else 1 if total > dealers else -1


def _is_live(hand: HandView) -> bool:
    return not (hand.total.bust or hand.natural or hand.surrendered)


class Suspense:
    """While it is on, the table's clock runs at `pace`, and the room sinks to `light`."""

    def __init__(self) -> None:
        self.pace: float = 1
        self._last_in, self._dark_ticks = -_ROUNDS_BETWEEN, 0

    @property
    def on(self) -> bool:
        return self.pace < 1

    @property
    def light(self) -> float:
        """In a few steps, since each repaints the whole window."""
        shade = math.ceil(self._dark_ticks * _SHADES / _FADE_TICKS)
        return 1 - (1 - _DARKEST) * shade / _SHADES

    def is_due(self, round_number: int, *, last_round: bool) -> bool:
        return round_number - self._last_in >= (1 if last_round else _ROUNDS_BETWEEN)

    def begin(self, round_number: int, *, dealt: bool) -> None:
        self._last_in, self.pace = round_number, _DEALT_PACE if dealt else _TURNING_PACE

    def end(self, *, at_once: bool) -> None:
        self.pace = 1
        if at_once:
            self._dark_ticks = 0

    def tick(self) -> None:
        self._dark_ticks = min(_FADE_TICKS, max(0, self._dark_ticks + (1 if self.on else -2)))
