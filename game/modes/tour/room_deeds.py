"""Deeds at the table: on the lead card, the cards in play, the clock and the charges."""

from dataclasses import dataclass
from itertools import cycle, islice

from game.modes.tour.change import Change, Deed
from game.modes.tour.counts import pips
from game.modes.tour.deck import LEAST_CARDS, in_order, marked, without
from game.modes.tour.effects import BansTricks, Charges
from game.modes.tour.events import CardTaken, LeadDealt
from game.rules.cards import Card, Rank


class _OnLead(Deed):
    """When it leaves no lead card, another is dealt."""

    def is_possible(self, change: Change) -> bool:
        return change.run.deck.lead is not None

    def do(self, change: Change) -> None:
        assert change.run.deck.lead is not None
        self.do_to(change.run.deck.lead, change)

    def do_to(self, lead: Card, change: Change) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class RedrawsLead(_OnLead):
    def do_to(self, lead: Card, change: Change) -> None:
        change.set_deck(lead=None, spent=(*change.run.deck.spent, lead))


@dataclass(frozen=True)
class LeadsWithBest(_OnLead):
    """The card in play that counts the most changes places with the lead card."""

    def is_possible(self, change: Change) -> bool:
        deck = change.run.deck
        return deck.lead is not None and max(map(pips, deck.pile + deck.spent)) > pips(deck.lead)

    def do_to(self, lead: Card, change: Change) -> None:
        deck = change.run.deck
        best = max(in_order(deck.pile + deck.spent), key=pips)
        deck = deck.lifted(best)
        change.set_deck(pile=deck.pile, spent=(*deck.spent, lead), lead=best)
        change.tell(LeadDealt(best))


@dataclass(frozen=True)
class SleevesLead(_OnLead):
    """A card that was in the sleeve is spent."""

    def do_to(self, lead: Card, change: Change) -> None:
        deck = change.run.deck
        change.set_deck(lead=None, sleeve=lead, spent=(*deck.spent, *filter(None, [deck.sleeve])))


@dataclass(frozen=True)
class MarksLead(_OnLead):
    mark: str

    def is_possible(self, change: Change) -> bool:
        lead = change.run.deck.lead
        return lead in change.run.deck.cards and lead is not None and lead.mark != self.mark

    def do_to(self, lead: Card, change: Change) -> None:
        new = marked(lead, self.mark)
        change.swap_card(lead, new)
        change.set_deck(spent=without(change.run.deck.spent, new), lead=new)


@dataclass(frozen=True)
class CopiesLead(_OnLead):
    def do_to(self, lead: Card, change: Change) -> None:
        change.swap_card(None, lead)


@dataclass(frozen=True)
class RemovesLead(_OnLead):
    def is_possible(self, change: Change) -> bool:
        return change.run.deck.can_lose(change.run.deck.lead)

    def do_to(self, lead: Card, change: Change) -> None:
        change.swap_card(lead, None)


@dataclass(frozen=True)
class LendsCards(Deed):
    """For this room, `count` of these cards join the pile, going round them."""

    count: int
    among: tuple[Card, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(islice(cycle(self.among), self.count))

    def do(self, change: Change) -> None:
        deck, cards = change.run.deck, self.cards
        change.set_deck(lent=deck.lent + cards, pile=deck.pile + cards)


@dataclass(frozen=True)
class LendsToSleeve(Deed):
    card: Card

    def is_possible(self, change: Change) -> bool:
        return change.run.deck.sleeve is None

    def do(self, change: Change) -> None:
        change.set_deck(lent=(*change.run.deck.lent, self.card), sleeve=self.card)


@dataclass(frozen=True)
class SlipsLead(Deed):
    """The next hand is led by this card, which then stays in play for the room."""

    card: Card

    @property
    def figures(self) -> dict[str, float]:
        return {"rank": self.card.value}

    def do(self, change: Change) -> None:
        change.set_deck(lent=(*change.run.deck.lent, self.card), lead=self.card)
        change.tell(LeadDealt(self.card))


@dataclass(frozen=True)
class SetsAside(Deed):
    """The plain cards of these ranks sit this room out, while the smallest deck is left."""

    ranks: tuple[Rank, ...]

    @property
    def figures(self) -> dict[str, float]:
        return {"least": LEAST_CARDS}

    def do(self, change: Change) -> None:
        for card in change.run.deck.pile:
            if (
                card.rank in self.ranks
                and not card.mark
                and len(change.run.deck.pile) > LEAST_CARDS
            ):
                _set_aside(card, change)


@dataclass(frozen=True)
class TakesBest(Deed):
    """The highest card in play sits out the rest of the room; with `marks`, a marked one first."""

    marks: bool = False

    def is_possible(self, change: Change) -> bool:
        return change.run.deck.can_spare

    def do(self, change: Change) -> None:
        cards = reversed(in_order(change.run.deck.pile + change.run.deck.spent))
        best = max(cards, key=lambda card: (self.marks and bool(card.mark), pips(card)))
        _set_aside(best, change)
        change.tell(CardTaken(best))


@dataclass(frozen=True)
class AddsRounds(Deed):
    rounds: int

    def do(self, change: Change) -> None:
        change.set(rounds_left=change.run.rounds_left + self.rounds)


@dataclass(frozen=True)
class Recharges(Deed):
    """Gives charges, or takes those that are below zero."""

    charges: Charges

    @property
    def figures(self) -> dict[str, float]:
        return self.charges.figures

    def is_possible(self, change: Change) -> bool:
        bans = change.terms.in_force(change.run, change.run.room).effects(BansTricks)
        return not bans or self.charges == Charges(large=self.charges.large)

    def do(self, change: Change) -> None:
        change.set(charges=change.run.charges + self.charges)


def _set_aside(card: Card, change: Change) -> None:
    deck = change.run.deck.lifted(card)
    change.set_deck(pile=deck.pile, spent=deck.spent, aside=(*deck.aside, card))
