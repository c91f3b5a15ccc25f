"""The player's own deck, and where each of its cards is."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from game.modes.tour.changeable import Changeable
from game.rules.cards import MINUS, TWO_FACED, Card, Rank, Suit

T = TypeVar("T")
LEAST_CARDS = 16
# However many cards sit a room out, this many stay in play.
_LEAST_IN_PLAY = 12
WILD = "wild"
_RANK_ORDER = {rank: place for place, rank in enumerate(Rank)} | {Rank.ACE: len(Rank) - 1.5}
# These marks say what a card counts, so they give it the rank that goes with that.
_RANK_OF_MARK = {TWO_FACED: Rank.TWO, MINUS: Rank.THREE}


@dataclass(frozen=True)
class OwnDeck(Changeable):
    """`cards` is what the player owns, lowest first; `lent` is added to them for one room.

    Between rounds each is in the `pile` still to be drawn, among the `spent`, set `aside` for the
    room, in the `sleeve`, or face up as the `lead`.
    """

    cards: tuple[Card, ...] = ()
    lent: tuple[Card, ...] = ()
    pile: tuple[Card, ...] = ()
    spent: tuple[Card, ...] = ()
    aside: tuple[Card, ...] = ()
    sleeve: Card | None = None
    lead: Card | None = None

    @staticmethod
    def of(cards: Iterable[Card]) -> "OwnDeck":
        """These cards, all in the pile."""
        owned = in_order(cards)
        return OwnDeck(owned, pile=owned)

    @property
    def in_play(self) -> tuple[Card, ...]:
        """The cards that can still come up in this room."""
        return *self.pile, *self.spent, *filter(None, (self.sleeve, self.lead))

    @property
    def is_whole(self) -> bool:
        return Counter(self.cards + self.lent) == Counter(self.in_play + self.aside)

    @property
    def can_spare(self) -> bool:
        """Whether one more card may sit this room out."""
        return len(self.in_play) > _LEAST_IN_PLAY

    def can_lose(self, card: Card | None) -> bool:
        """Whether this card, which is in play, may leave the deck for good."""
        return card in self.cards and len(self.cards) > LEAST_CARDS and self.can_spare

    def swapped(self, old: Card | None, new: Card | None) -> "OwnDeck":
        """For good, `old` leaves the deck and `new` joins it, among the spent cards."""
        deck = self if old is None else replace(self.lifted(old), cards=without(self.cards, old))
        if new is None:
            return deck
        return replace(deck, cards=in_order((*deck.cards, new)), spent=(*deck.spent, new))

    def lifted(self, card: Card) -> "OwnDeck":
        """The card is taken from where it lies, to be put elsewhere."""
        if card == self.lead:
            return replace(self, lead=None)
        if card in self.spent:
            return replace(self, spent=without(self.spent, card))
        return replace(self, pile=without(self.pile, card))


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """From the twos up to the aces, and then jokers."""
    return tuple(sorted(cards, key=lambda c: (_RANK_ORDER[c.rank], c.suit or "", c.mark)))


def without(things: tuple[T, ...], one: T) -> tuple[T, ...]:
    """The things less one copy of this one, if they have it."""
    place = things.index(one) if one in things else len(things)
    return things[:place] + things[place + 1 :]


def marked(card: Card, mark: str) -> Card:
    if mark in _RANK_OF_MARK:
        # A joker has no suit to keep.
        return Card(_RANK_OF_MARK[mark], card.suit or Suit.SPADES, mark)
    return Card(card.rank, card.suit, mark)
