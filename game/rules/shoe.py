"""The shoe: every card is in it, on the table or among the discards."""

import struct
from collections.abc import Iterable
from dataclasses import dataclass
from math import floor
from random import Random

from game.rules.cards import Card
from game.rules.checks import expect, expect_cards
from game.rules.table import Table

_GENERATOR_WORDS = struct.Struct("<625I")


@dataclass(frozen=True)
class ShoeState:
    """A shoe between rounds, as plain data."""

    remaining: tuple[Card, ...]
    discards: tuple[Card, ...]
    generator: str
    stacked: tuple[Card, ...] = ()
    foreseen: Card | None = None


class Shoe:
    """Deals uniformly at random; `stacked` cards come first, in order, across shuffles.

    Each draw picks among the cards left, which is a Fisher-Yates shuffle done one card at a
    time. It rests on `Random.random` alone, which Python keeps stable between versions.
    """

    def __init__(self, table: Table, seed: int | None = None, stacked: Iterable[Card] = ()) -> None:
        expect(table, Table)
        self._full = table.cards
        self._penetration = table.penetration
        self._generator = Random(seed)
        self._stacked = list(expect_cards(stacked))[::-1]
        self._foreseen: Card | None = None
        self._borrowed = False
        self.remaining = list(self._full)
        self.on_table: list[Card] = []
        self.discards: list[Card] = []

    @property
    def shuffle_due(self) -> bool:
        size = len(self._full)
        return (size - len(self.remaining)) / size > self._penetration

    @property
    def empty(self) -> bool:
        return not self.remaining and not self._stacked

    @property
    def stacked(self) -> tuple[Card, ...]:
        return tuple(reversed(self._stacked))

    def shuffle(self) -> None:
        """Gather every card. For use between rounds."""
        self.remaining = list(self._full)
        self.discards = []
        self._foreseen = None

    def refill(self) -> bool:
        """Go on after running out in mid-round. True if a fresh set had to be opened."""
        if self.discards:
            self.remaining, self.discards = self.discards, []
            return False
        self.remaining = list(self._full)
        self._borrowed = True
        return True

    def foresee(self) -> Card:
        """The card that the next draw will give."""
        if self._stacked:
            return self._stacked[-1]
        if self._foreseen is None:
            self._foreseen = self.remaining[floor(self._generator.random() * len(self.remaining))]
        return self._foreseen

    def draw(self) -> Card:
        if self._stacked or self._foreseen is not None:
            return self._draw_known()
        remaining = self.remaining
        place = floor(self._generator.random() * len(remaining))
        card = remaining[place]
        remaining[place] = remaining[-1]
        remaining.pop()
        self.on_table.append(card)
        return card

    def _draw_known(self) -> Card:
        card = self.foresee()
        self._foreseen = None
        if self._stacked:
            self._stacked.pop()
        # A stacked card that the shoe lacks is a visitor, and never joins the discards.
        if card in self.remaining:
            self.remaining.remove(card)
            self.on_table.append(card)
        return card

    def clear_table(self) -> None:
        if self._borrowed:
            # The fresh set goes back in its box, which leaves our own cards all dealt.
            self.remaining, self.discards = [], list(self._full)
            self._borrowed, self._foreseen = False, None
        else:
            self.discards += self.on_table
        self.on_table = []

    def state(self) -> ShoeState:
        words = _GENERATOR_WORDS.pack(*self._generator.getstate()[1])
        return ShoeState(
            tuple(self.remaining),
            tuple(self.discards),
            words.hex(),
            self.stacked,
            self._foreseen,
        )

    @staticmethod
    def restored(table: Table, state: ShoeState) -> "Shoe":
        """The shoe that `state` came from; ValueError if it cannot be one."""
        packed = bytes.fromhex(state.generator)
        if len(packed) != _GENERATOR_WORDS.size:
            raise ValueError(state.generator)
        shoe = Shoe(table, 0, state.stacked)
        shoe._generator.setstate((3, _GENERATOR_WORDS.unpack(packed), None))
        shoe.remaining, shoe.discards = list(state.remaining), list(state.discards)
        shoe._foreseen = state.foreseen
        return shoe


class Deck(Shoe):
    """A seat's own cards for one round. They are dealt through before they are shuffled.

    A `lead` card has been drawn already, and is dealt first. Stacked cards come from the house's
    stack, in the one order of dealing.
    """

    def __init__(
        self,
        house: Shoe,
        remaining: Iterable[Card],
        discards: Iterable[Card],
        seed: int,
        lead: Card | None = None,
    ) -> None:
        self.remaining, self.discards = list(remaining), list(discards)
        self.on_table = [lead] if lead else []
        self._full = (*self.remaining, *self.discards, *self.on_table)
        self._penetration, self._generator = 1, Random(seed)
        self._stacked, self._lead = house._stacked, lead
        self._foreseen, self._borrowed = None, False

    @property
    def empty(self) -> bool:
        return self._lead is None and super().empty

    @property
    def foreseen(self) -> Card | None:
        return self._foreseen

    def draw(self) -> Card:
        lead, self._lead = self._lead, None
        return lead or super().draw()

    def hand_over(self, card: Card) -> None:
        """A card on the table leaves the deck, for the sleeve."""
        if card in self.on_table:
            self.on_table.remove(card)
        if card in self._full:
            place = self._full.index(card)
            self._full = self._full[:place] + self._full[place + 1 :]

    def take_back(self, card: Card) -> None:
        self.on_table.append(card)
        self._full += (card,)
