"""A run followed event by event, so that the table never shows more than has been played out."""

from dataclasses import replace

from game.modes.tour import events as told
from game.modes.tour.deck import OwnDeck, in_order, without
from game.modes.tour.effects import Charges
from game.modes.tour.run import Run
from game.rules import events as ev


def run_after(run: Run, event: ev.Event) -> Run:
    """What no event tells of waits for the `RunChanged` that ends the move."""
    match event:
        case told.TokensChanged(amount):
            return replace(run, tokens=run.tokens + amount)
        case told.CharmGrew(charm, steps):
            grown = replace(run.upgrade(charm), growth=run.upgrade(charm).growth + steps)
            return replace(run, upgrades=(*without(run.upgrades, run.upgrade(charm)), grown))
        case told.FavourUsed(favour):
            return replace(run, favours=without(run.favours, favour), boosts=(*run.boosts, favour))
        case told.BossThreatened(boss):
            return replace(run, threat=boss)
        case told.BossMoved(boss):
            return replace(run, threat="", boss_move=boss)
        case told.BossChanged(boss):
            return replace(run, bosses=(*run.bosses[: run.room], boss))
        case ev.Gathered():
            return replace(run, boss_move="", boosts=())
        case told.PocketEarned():
            return replace(run, charges=run.charges + Charges(pocket=1))
        case ev.Pocketed():
            run = replace(run, charges=run.charges + Charges(pocket=-1))
    return replace(run, deck=deck_after(run.deck, event))


def deck_after(deck: OwnDeck, event: ev.Event) -> OwnDeck:
    match event:
        case ev.CardDealt(source=ev.Source.SLEEVE):
            return replace(deck, sleeve=None)
        case ev.CardDealt() if deck.lead:
            return replace(deck, lead=None)
        case ev.CardDealt(card=card):
            return replace(deck, pile=without(deck.pile, card))
        case ev.Pocketed(card=card):
            return replace(deck, sleeve=card)
        case ev.DeckShuffled(cards=cards):
            return replace(deck, pile=cards, spent=())
        case told.LeadDealt(card):
            return replace(deck, lead=card, pile=without(deck.pile, card))
        case told.CardTaken(card):
            return replace(deck.lifted(card), aside=(*deck.aside, card))
        case told.DeckChanged(old, new):
            kept = (card for card in without((*deck.cards, new), old) if card)
            lead = new if old and old == deck.lead else deck.lead
            return replace(deck, cards=in_order(kept), lead=lead)
    return deck


def on_entering(run: Run) -> Run:
    """The run in a room that it has just entered, before the boss speaks and the lead is dealt."""
    deck = run.deck
    pile = (*deck.pile, deck.lead) if deck.lead else deck.pile
    return replace(run, threat="", deck=replace(deck, pile=pile, lead=None))
