"""A settled round or hand, as charms, marks and feats look at it."""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import compress

from game.modes.tour.run import Run
from game.rules.cards import Card
from game.rules.events import Outcome
from game.rules.seats import Hand

_WINS = frozenset(outcome for outcome in Outcome if outcome.sign > 0)


class BetSize(StrEnum):
    """A bet is large once it is over the room's medium bet, and small only at the minimum."""

    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


@dataclass(slots=True)
class Showdown:
    """`run` is as it was when the bet was placed. `won` holds the hands that won."""

    bet: int
    hands: list[Hand]
    outcomes: list[Outcome]
    run: Run
    net: int  # of the hands alone, without insurance or charms
    money: int = 0
    insurance_net: int = 0
    lead: Card | None = None
    size: BetSize = BetSize.MEDIUM
    bonus: int = 0  # what the lines before have paid
    won: list[Hand] = field(init=False)

    def __post_init__(self) -> None:
        self.won = list(compress(self.hands, map(_WINS.__contains__, self.outcomes)))

    def of_one(self, hand: Hand, outcome: Outcome, net: int) -> "Showdown":
        """The same round with only this hand in it, and nothing paid yet."""
        circumstances = self.money, self.insurance_net, self.lead, self.size
        return Showdown(self.bet, [hand], [outcome], self.run, net, *circumstances)

    @property
    def winning_cards(self) -> list[Card]:
        return [card for hand in self.won for card in hand.cards]

    def share(self, percent: int) -> int:
        return self.bet * percent // 100
