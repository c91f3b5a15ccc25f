"""A settled round, as charms and feats look at it."""

from dataclasses import dataclass

from game.rules.cards import Card
from game.rules.events import Outcome
from game.rules.seats import Hand


@dataclass(slots=True)
class Showdown:
    """`streak`, `lost_last` and `rounds_left` are as they were when the bet was placed."""

    bet: int
    hands: list[Hand]
    outcomes: list[Outcome]
    money: int
    streak: int = 0
    lost_last: bool = False
    rounds_left: int = 0
    used_trick: bool = False
    net: int = 0  # of the hands alone, without insurance or charms
    insurance_net: int = 0
    bonus: int = 0  # what the charms have paid, for a charm that echoes them

    @property
    def won(self) -> list[Hand]:
        pairs = zip(self.hands, self.outcomes, strict=True)
        return [hand for hand, outcome in pairs if outcome.sign > 0]

    @property
    def winning_cards(self) -> list[Card]:
        return [card for hand in self.won for card in hand.cards]

    def share(self, percent: int) -> int:
        return self.bet * percent // 100
