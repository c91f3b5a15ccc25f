"""What the dealer says: which occasion a round's result is, and a line for it."""

from itertools import count, takewhile
from random import Random

from game.locales import Words
from game.modes.tally import SeatTally, round_sign
from game.rules.events import Outcome
from game.rules.payouts import BONUS_PAYS
from game.rules.view import SeatView, View

_RUN = 3
_SPARED = (Outcome.SPARED, Outcome.ONE_BET_LOST)
_MANY_CARDS = 5
_ROUNDS_BETWEEN_LINES, _ROUNDS_BEFORE_A_REPEAT = 2, 12


def occasion_of(view: View, seat: SeatView, tally: SeatTally, streak: int) -> str:
    """What there is to say of a settled round, if anything. The `streak` is the badge's."""
    sign, dealer = round_sign(seat), view.dealer
    hand = max(seat.hands, key=lambda hand: (not hand.total.bust, hand.total.best))
    if sign > 0:
        occasions = {
            "natural": hand.natural,
            "bonus": hand.outcome in BONUS_PAYS,
            "free": any(held.house_stake and held.net > 0 for held in seat.hands),
            "streak": streak >= _RUN,
            "doubled": hand.doubled,
            "long_hand": len(hand.cards) >= _MANY_CARDS,
            "bust": hand.outcome == Outcome.DEALER_BUST,
        }
    elif sign < 0:
        occasions = {
            "spared": any(held.outcome in _SPARED for held in seat.hands),
            "own_natural": dealer.natural,
            "tie_lost": hand.outcome == Outcome.TIE_LOST,
            "bad_beat": hand.outcome == Outcome.LOWER and hand.total.best >= 19,
            "cold": tally.recent[-_RUN:] == (-1,) * _RUN,
            "one_over": hand.total.best == 22,
        }
    else:
        occasions = {"on_22": hand.outcome == Outcome.DEALER_22, "tie": hand.total.best >= 20}
    return next((name for name, holds in occasions.items() if holds), "")


class Lines:
    """Picks from `says.WHO.OCCASION_1`, `_2` and so on in the language files."""

    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)
        self._said: dict[str, int] = {}  # each line's key, and the round in which it last was
        self._last = ""

    def is_time(self, round_number: int) -> bool:
        """Whether there has been quiet for long enough to remark on something."""
        return not self._last or round_number - self._said[self._last] >= _ROUNDS_BETWEEN_LINES

    def pick(self, words: Words, who: str, occasion: str, round_number: int) -> str:
        """The key of a line, or nothing if all that would fit have been said lately."""
        keys = takewhile(
            words.templates.__contains__, (f"says.{who}.{occasion}_{n}" for n in count(1))
        )
        lately = round_number - _ROUNDS_BEFORE_A_REPEAT
        fresh = [key for key in keys if self._said.get(key, lately) <= lately and key != self._last]
        if not fresh:
            return ""
        self._last = self._chance.choice(fresh)
        self._said[self._last] = round_number
        return self._last
