"""The changes that charms and twists make to a table. Any of them may follow any other."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from game.modes.tour.lines import Figures
from game.rules.cards import DECK, Card, Rank, Suit
from game.rules.table import CHOICES, Ratio, Table, Ties

Change = Callable[[Table, Figures], Table]

_TIES = (Ties.DEALER, Ties.PUSH, Ties.PLAYER)


def _varied(table: Table, **variant: Any) -> Table:
    return table.changed(variant=replace(table.variant, **variant))


def setting(**settings: Any) -> Change:
    return lambda table, _: table.changed(**settings)


def variant(**settings: Any) -> Change:
    return lambda table, _: _varied(table, **settings)


def both(first: Change, second: Change) -> Change:
    return lambda table, figures: second(first(table, figures), figures)


def adding(cards: Sequence[Card]) -> Change:
    """Puts `count` of these cards in the shoe, going round them. A removed rank stays out."""

    def change(table: Table, figures: Figures) -> Table:
        allowed = [card for card in cards if card.rank not in table.variant.removed_ranks]
        added = tuple(islice(cycle(allowed), figures["count"]))
        return _varied(table, extra_cards=table.variant.extra_cards + added)

    return change


def adding_ranks(*ranks: Rank) -> Change:
    return adding([card for card in DECK if card.rank in ranks])


def adding_suit(suit: Suit) -> Change:
    return adding([card for card in DECK if card.suit == suit])


def removing(*ranks: Rank) -> Change:
    def change(table: Table, _: Figures) -> Table:
        extra = tuple(card for card in table.variant.extra_cards if card.rank not in ranks)
        return _varied(table, removed_ranks=table.variant.removed_ranks + ranks, extra_cards=extra)

    return change


def tilting_ties(step: int) -> Change:
    """A step toward the player or the dealer, so that a charm and a twist cancel out."""

    def change(table: Table, _: Figures) -> Table:
        place = _TIES.index(table.variant.ties) + step
        return _varied(table, ties=_TIES[max(0, min(len(_TIES) - 1, place))])

    return change


def more_jokers(table: Table, figures: Figures) -> Table:
    return table.changed(jokers=min(max(CHOICES["jokers"]), table.jokers + figures["count"]))


def charlie(table: Table, figures: Figures) -> Table:
    return table.changed(charlie=figures["cards"])


def natural_odds(table: Table, figures: Figures) -> Table:
    return table.changed(blackjack_pays=Ratio(figures["odds"], 1))


def dealer_draws_to(table: Table, figures: Figures) -> Table:
    return _varied(table, dealer_stands_on=figures["total"])


def higher_minimum(table: Table, figures: Figures) -> Table:
    return table.changed(min_bet=min(table.max_bet, table.min_bet * figures["times"]))
