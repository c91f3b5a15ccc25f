"""A hand about to move, and all that its value depends on."""

from dataclasses import dataclass, field
from functools import cached_property

from game.coach.bonuses import Pool
from game.coach.dealer import Opponent
from game.coach.kinds import ACE, JOKER, TEN, Ints, hand_of, kinds_of
from game.rules.cards import Card
from game.rules.payouts import amount_returned, judge
from game.rules.seats import Hand
from game.rules.table import Table

# Stakes enough to split to four hands and double them all.
AMPLE = 8
_NATURAL, _NO_NATURAL = hand_of((ACE, TEN)), hand_of((TEN, TEN))


@dataclass(frozen=True)
class Position:
    """`shoe` counts the unseen cards, which leaves out `coming`. `pool` has their suits.

    `funds` is how many more stakes the seat can pay, `room` how many more hands it may hold, and
    `waiting` has its split cards that have yet to get a second. `house` is the share of the stake
    that the house put up. Where a natural takes one opening bet, the hand is `liable` unless an
    earlier one stands to lose it. `coming` is the next card, where known; it is the dealer's
    after a stand if this is the `last` hand to play. `rivals` is the most pips that hands
    after this one could draw.
    """

    dealer: Opponent
    shoe: Ints
    cards: tuple[Card, ...]
    stake: int
    room: int
    pool: Pool = field(default_factory=Pool)
    funds: int = AMPLE
    from_split: bool = False
    doubled: bool = False
    waiting: tuple[Card, ...] = ()
    house: float = 0
    liable: bool = True
    coming: Card | None = None
    last: bool = True
    rivals: int = 0

    @property
    def table(self) -> Table:
        return self.dealer.table

    @cached_property
    def held(self) -> tuple[int, ...]:
        return kinds_of(self.cards)

    @cached_property
    def hand(self) -> Hand:
        """To put questions to the rules. Change only a copy."""
        hand = hand_of(self.held, self.stake, self.from_split)
        hand.doubled, hand.house_stake = self.doubled, round(self.house * self.stake)
        return hand

    @property
    def natural_chance(self) -> float:
        return float(self.dealer.natural(self.shoe[None])[0])

    @property
    def has_jokers(self) -> bool:
        return bool(self.shoe[JOKER] or self.dealer.reserve[JOKER])


def decided_value(table: Table, hand: Hand, natural: float) -> float:
    """The value of a hand that only the dealer's chance of a `natural` still bears on."""
    with_natural, otherwise = (
        (amount_returned(table, hand, judge(table, hand, dealer)) - hand.own_stake) / hand.stake
        for dealer in (_NATURAL, _NO_NATURAL)
    )
    return otherwise + natural * (with_natural - otherwise)
