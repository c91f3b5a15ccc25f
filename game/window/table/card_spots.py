"""Every card on the table and its place, whether it is in a hand or lies loose."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.rules.cards import Card
from game.window.table.layout import Layout
from game.window.table.tableau import Tableau, is_dimmed

# The round and the card's number in it, or the name of a loose card's place and a number.
CardKey = tuple[int | str, int]


class CardSpot(NamedTuple):
    """The dealer's cards have no `seat`."""

    key: CardKey
    card: Card | None
    rect: FRect
    seat: int | None
    dimmed: bool = False


def card_spots(tableau: Tableau, layout: Layout) -> Iterator[CardSpot]:
    """Those that lie on top come last."""
    placed, frame = tableau.placed, layout.frame
    dimmed = {
        number
        for seat, seated in enumerate(tableau.shown.seats)
        for place, hand in enumerate(seated.hands)
        if is_dimmed(hand) and tableau.totals and not tableau.can_be_saved(seat, place)
        for number in hand.ids
    }
    spots = [(seat, spot) for seat, place in enumerate(layout.seats) for spot in place.hands]
    for hand, (owner, spot) in zip(placed.hands, [(None, layout.dealer), *spots], strict=True):
        for card, number, rect in zip(hand.cards, hand.ids, spot.cards, strict=True):
            yield CardSpot((placed.rounds_dealt, number), card, rect, owner, number in dimmed)
    if own := tableau.own:
        loose = (
            CardSpot(("lead", own.leads), own.lead, frame.lead, tableau.focus),
            CardSpot(("sleeve", 0), own.sleeve, frame.sleeve, tableau.focus),
            CardSpot(("foreseen", 0), placed.foreseen, frame.own_deck, tableau.focus),
        )
        yield from (spot for spot in loose if spot.card)
