"""The effects that change the table. Any of them may follow any other."""

from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Any

from game.modes.tour.effects import Effect
from game.rules.cards import DECK, Card, Rank, Suit
from game.rules.settings import CHOICES, Ratio, Ties
from game.rules.table import SETTINGS, Table

_TIES = (Ties.DEALER, Ties.PUSH, Ties.PLAYER)


class HouseRule(Effect):
    def applied(self, table: Table) -> Table:
        raise NotImplementedError


@dataclass(frozen=True)
class Sets(HouseRule):
    """Gives a setting of the table, or of its variant, a value."""

    setting: str
    value: Any

    def applied(self, table: Table) -> Table:
        change = {self.setting: self.value}
        return table.changed(**change) if self.setting in SETTINGS else _varied(table, **change)


@dataclass(frozen=True)
class AddsCards(HouseRule):
    """Puts `count` of these cards in the shoe, going round them. A removed rank stays out."""

    count: int
    among: tuple[Card, ...]

    def applied(self, table: Table) -> Table:
        allowed = [card for card in self.among if card.rank not in table.variant.removed_ranks]
        added = tuple(islice(cycle(allowed), self.count))
        return _varied(table, extra_cards=table.variant.extra_cards + added)


@dataclass(frozen=True)
class RemovesRanks(HouseRule):
    ranks: tuple[Rank, ...]

    def applied(self, table: Table) -> Table:
        variant = table.variant
        extra = tuple(card for card in variant.extra_cards if card.rank not in self.ranks)
        return _varied(table, removed_ranks=variant.removed_ranks + self.ranks, extra_cards=extra)


@dataclass(frozen=True)
class TiltsTies(HouseRule):
    """One step toward the player or the dealer, so that a charm and a twist cancel out."""

    toward: Ties

    def applied(self, table: Table) -> Table:
        place = _TIES.index(table.ties) + (1 if self.toward == Ties.PLAYER else -1)
        return table.changed(ties=_TIES[max(0, min(len(_TIES) - 1, place))])


@dataclass(frozen=True)
class AddsJokers(HouseRule):
    count: int

    def applied(self, table: Table) -> Table:
        return table.changed(jokers=min(max(CHOICES["jokers"]), table.jokers + self.count))


@dataclass(frozen=True)
class Charlie(HouseRule):
    cards: int

    def applied(self, table: Table) -> Table:
        return table.changed(charlie=self.cards)


@dataclass(frozen=True)
class BlackjackPays(HouseRule):
    odds: int

    def applied(self, table: Table) -> Table:
        return table.changed(blackjack_pays=Ratio(self.odds, 1))


@dataclass(frozen=True)
class DealerDrawsTo(HouseRule):
    total: int

    def applied(self, table: Table) -> Table:
        return _varied(table, dealer_stands_on=self.total)


@dataclass(frozen=True)
class RaisesMinimum(HouseRule):
    times: int

    def applied(self, table: Table) -> Table:
        return table.changed(min_bet=min(table.max_bet, table.min_bet * self.times))


def every(*kinds: Rank | Suit) -> tuple[Card, ...]:
    """The cards of one deck that have one of these ranks or suits."""
    return tuple(card for card in DECK if card.rank in kinds or card.suit in kinds)


def _varied(table: Table, **variant: Any) -> Table:
    return table.changed(variant=replace(table.variant, **variant))
