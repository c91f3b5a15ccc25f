"""Who holds cards: hands, players and the dealer."""

from dataclasses import dataclass, field

from game.rules.cards import Card, best_total, is_natural
from game.rules.moves import Action
from game.rules.shoe import Deck


class Hand:
    """Cards and their stake. The totals are kept up card by card, as simulation needs speed."""

    __slots__ = (
        "_aces",
        "_jokers",
        "cards",
        "doubled",
        "even_money",
        "from_split",
        "house_stake",
        "kept",
        "lowest",
        "natural",
        "pocketed",
        "sleeved",
        "stake",
        "surrendered",
        "total",
        "tricked",
    )

    def __init__(self, stake: int = 0, from_split: bool = False) -> None:
        self.cards: list[Card] = []
        self.stake = stake
        self.house_stake = 0  # the part of the stake that the house put up, in a free move
        self.from_split = from_split
        self.lowest = self.total = self._aces = self._jokers = 0
        self.natural = self.doubled = self.surrendered = self.even_money = self.tricked = False
        self.pocketed: Card | None = None  # what this hand put in the sleeve
        self.sleeved: int | None = None  # the place of the card that it took from there
        self.kept: Card | None = None  # what the sleeve held when the hand was finished

    @property
    def soft(self) -> bool:
        return self.total > self.lowest

    @property
    def own_stake(self) -> int:
        return self.stake - self.house_stake

    def copy(self) -> "Hand":
        """Field by field, which is several times as fast as `copy.copy`."""
        hand = Hand(self.stake, self.from_split)
        hand.cards, hand.house_stake = list(self.cards), self.house_stake
        hand.lowest, hand.total, hand.natural = self.lowest, self.total, self.natural
        hand._aces, hand._jokers = self._aces, self._jokers
        hand.doubled, hand.tricked = self.doubled, self.tricked
        hand.surrendered, hand.even_money = self.surrendered, self.even_money
        hand.pocketed, hand.sleeved, hand.kept = self.pocketed, self.sleeved, self.kept
        return hand

    def add(self, card: Card) -> None:
        self.cards.append(card)
        self.lowest = total = self.lowest + card.value
        if card.stretches or card.is_joker or self._aces or self._jokers:
            self._aces += card.stretches
            self._jokers += card.is_joker
            total = best_total(total, self._aces, self._jokers)
        self.total = total
        self.natural = total == 21 and not self.from_split and is_natural(self.cards)

    def double(self, cost: int) -> None:
        """The house puts up whatever the seat does not pay."""
        self.house_stake += self.stake - cost
        self.stake *= 2
        self.doubled = True

    def split(self, cost: int) -> "Hand":
        """Part the pair. Returns the new hand, of whose stake the seat pays `cost`."""
        self.from_split = True
        new = Hand(self.stake, from_split=True)
        new.house_stake = self.stake - cost
        new.add(self.take_last())
        return new

    def play_from_sleeve(self, card: Card) -> None:
        self.sleeved = len(self.cards)
        self.add(card)

    def take_last(self) -> Card:
        *kept, last = self.cards
        self.cards = []
        self.lowest = self._aces = self._jokers = 0
        for card in kept:
            self.add(card)
        if self.sleeved == len(kept):
            self.sleeved = None
        return last


@dataclass(slots=True)
class Player:
    """A seat. `money` is what it holds off the table. With a `deck`, it draws from that.

    One that `may_sit_out` is offered `decline` beside `bet`.
    """

    name: str
    money: int
    hands: list[Hand] = field(default_factory=list, init=False)
    insurance: int = field(default=0, init=False)
    charges: dict[Action, int] = field(default_factory=dict, init=False)
    deck: Deck | None = field(default=None, init=False, repr=False)
    sleeve: Card | None = field(default=None, init=False, repr=False)
    may_sit_out: bool = field(default=False, init=False, repr=False)


class Dealer(Hand):
    __slots__ = ("hidden",)

    def __init__(self) -> None:
        Hand.__init__(self)
        self.hidden: list[int] = []  # the places of the cards that lie face down
