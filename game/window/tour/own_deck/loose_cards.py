"""The player's cards that are in no hand: the deck, the lead card and the sleeve's."""

from dataclasses import replace

from game.modes.phase import Phase
from game.modes.tour import events as told
from game.modes.tour.deck import OwnDeck
from game.modes.tour.run import Run
from game.modes.tour.tour import Tour
from game.rules.events import Event
from game.window.table.sitting import Sitting
from game.window.table.tableau import OwnCards
from game.window.tour.own_deck import shows
from game.window.tour.own_deck.following import deck_after


def can_be_saved(table: Sitting) -> bool:
    """The hand is over 21, and its last card may yet be taken back."""
    hand = table.session.deciding
    return hand is not None and hand.total.bust


def as_found(table: Sitting, deck: OwnDeck) -> OwnCards:
    return OwnCards(len(deck.pile), deck.lead, deck.sleeve, reprieve=can_be_saved(table))


def lay(table: Sitting, deck: OwnDeck) -> None:
    own = table.tableau.own
    assert own is not None
    table.update(own=replace(own, left=len(deck.pile), lead=deck.lead, sleeve=deck.sleeve))


def move(table: Sitting, tour: Tour, run: Run, event: Event) -> None:
    """They set off as an event is placed, and so are ahead of `run`, the one that is shown."""
    own = table.tableau.own
    assert own is not None
    if isinstance(event, told.DeckChanged) and run.phase == Phase.PLAYING:
        shows.change_card(table, event)
    deck = deck_after(replace(run.deck, lead=own.lead, sleeve=own.sleeve), event)
    own = replace(own, left=len(deck.pile), lead=deck.lead, sleeve=deck.sleeve)
    if isinstance(event, told.LeadDealt):
        # A favour may have put the last lead card in the sleeve.
        own = replace(own, leads=own.leads + 1, sleeve=tour.run.deck.sleeve)
    table.update(own=replace(own, reprieve=can_be_saved(table)))
