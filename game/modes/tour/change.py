"""A run while a move changes it, and the events that tell of each step."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from game.modes.tour import events as told
from game.modes.tour.content import Edition, Entry
from game.modes.tour.effects import Effect, Occasion
from game.modes.tour.payouts import Grows
from game.modes.tour.run import Run
from game.modes.tour.seeds import derived_seed
from game.modes.tour.terms import Terms
from game.rules.cards import Card
from game.rules.events import Event, MoneyChanged


@dataclass
class Change:
    """`pool` holds the charms that the run may come by."""

    terms: Terms
    seed: int
    pool: Collection[str]
    run: Run
    events: list[Event] = field(default_factory=list)

    @property
    def edition(self) -> Edition:
        return self.terms.edition

    def set(self, **fields: Any) -> None:
        self.run = self.run.changed(**fields)

    def set_deck(self, **fields: Any) -> None:
        self.set(deck=self.run.deck.changed(**fields))

    def tell(self, *events: Event) -> None:
        self.events += events

    def next_seed(self) -> int:
        self.set(draws=self.run.draws + 1)
        return derived_seed(self.seed, "draw", self.run.room, self.run.draws)

    def chance(self) -> Random:
        return Random(self.next_seed())

    def do(self, entry: Entry) -> None:
        """Do those of the entry's deeds that can be done."""
        for deed in entry.has(Deed):
            if deed.is_possible(self):
                deed.do(self)

    def can_do(self, entry: Entry) -> bool:
        return all(deed.is_possible(self) for deed in entry.has(Deed))

    def earn(self, amount: int, cause: told.TokenCause) -> None:
        """In the shop's money: tokens, or without a tariff the yen that the Tour then moves."""
        if amount and self.edition.tariff:
            self.set(tokens=self.run.tokens + amount)
            self.tell(told.TokensChanged(amount, cause))
        elif amount:
            self.tell(MoneyChanged(0, amount))

    def swap_card(self, old: Card | None, new: Card | None, *, shatters: bool = False) -> None:
        """Take a card from the deck, add one, or change one into another, for good."""
        self.set(deck=self.run.deck.swapped(old, new))
        self.tell((told.Shattered if shatters else told.DeckChanged)(old, new))
        if old is None:
            self.befall(Occasion.CARD_ADDED)
        elif new is None:
            self.befall(Occasion.CARD_SHATTERED if shatters else Occasion.CARD_REMOVED)

    def befall(self, occasion: Occasion) -> None:
        for charm in self.run.charms:
            if any(grows.on is occasion for grows in self.edition.charms[charm].has(Grows)):
                self.grow(charm, 1)

    def grow(self, charm: str, steps: int) -> None:
        self._upgrade(charm, growth=self.run.upgrade(charm).growth + steps)
        self.tell(told.CharmGrew(charm, steps))

    def raise_level(self, charm: str) -> None:
        level = self.run.upgrade(charm).level + 1
        self._upgrade(charm, level=level)
        self.tell(told.CharmRaised(charm, level))

    def give_level(self, charm: str, level: int) -> None:
        """To a charm that arrives with it."""
        if level > 1:
            self._upgrade(charm, level=level)

    def _upgrade(self, charm: str, **fields: Any) -> None:
        others = tuple(known for known in self.run.upgrades if known.charm != charm)
        self.set(upgrades=(*others, replace(self.run.upgrade(charm), **fields)))


class Deed(Effect):
    """An effect that is done once: by a charm or a twist as a room begins, by a boss's move, by a
    favour or by a choice.
    """

    def is_possible(self, change: Change) -> bool:
        return True

    def do(self, change: Change) -> None:
        raise NotImplementedError
