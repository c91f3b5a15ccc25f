"""The parts of the game, each taught once, in one line, at the moment that it matters."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.modes.tour.showdown import BetSize
from game.modes.tour.tour import Tour
from game.rules.cards import Card, total_of
from game.rules.moves import Action
from game.window.table.sitting import Sitting
from game.window.tour.looks import entry_thing
from game.window.tour.own_deck import places
from game.window.tour.own_deck.bets import ENOUGH, Bets

_GOOD_TOTALS = range(17, 22)
_DOUBLING_TOTALS = range(9, 12)


class Lesson(NamedTuple):
    """`about` is where the thing that it teaches lies."""

    id: str
    text: str
    about: FRect


def next_lesson(table: Sitting, tour: Tour, bets: Bets | None) -> Lesson | None:
    due = _before_a_bet(table, tour, bets) if bets else _on_a_hand(table, tour)
    return next((one for one in due if one.id not in table.ui.stored.career.lessons), None)


def mark_line(table: Sitting, tour: Tour, card: Card) -> str:
    mark = entry_thing(table.words, tour.edition, tour.edition.marks[card.mark])
    return mark.in_a_line(table.words)


def _lesson(table: Sitting, name: str, about: FRect, **details: object) -> Lesson:
    return Lesson(name, table.words(f"own.lesson.{name}", **details), about)


def _about_mark(table: Sitting, tour: Tour, card: Card, about: FRect) -> Lesson:
    """Each kind of mark is a lesson of its own."""
    lesson = _lesson(table, "mark", about, line=mark_line(table, tour, card))
    return lesson._replace(id=f"mark.{card.mark}")


def _before_a_bet(table: Sitting, tour: Tour, bets: Bets) -> Iterator[Lesson]:
    """The most pressing first."""
    frame, run, lead = table.frame, tour.run, tour.run.deck.lead
    if lead:
        yield _lesson(table, "lead", frame.lead.union(places.gauge(frame)))
    if run.threat:
        yield _lesson(table, "boss", places.house(frame))
    if lead and lead.mark:
        yield _about_mark(table, tour, lead, frame.lead)
    if tour.tour_moves():
        yield _lesson(table, "favour", places.favour(frame, 0))
    if BetSize.LARGE in bets.amounts and lead and bets.gauge.looks_warm:
        yield _lesson(table, "large", bets.spot(BetSize.LARGE))
    yield _lesson(table, "deck", frame.strip)
    if ENOUGH in bets.amounts:
        yield _lesson(table, "enough", bets.spot(ENOUGH))


def _on_a_hand(table: Sitting, tour: Tour) -> Iterator[Lesson]:
    frame, hand, legal = table.frame, table.session.deciding, table.session.legal_moves
    if hand is None:
        return
    if hand.total.bust and Action.POCKET in legal:
        yield _lesson(table, "pocket", frame.sleeve_mat, total=total_of(hand.shown[:-1]).best)
    if hand.total.bust:
        return
    if (kept := tour.run.deck.sleeve) and Action.SLEEVE in legal:
        total = total_of((*hand.shown, kept)).best
        if total in _GOOD_TOTALS and total > hand.total.best:
            yield _lesson(table, "sleeve", frame.sleeve_mat, total=total)
    spots = table.stage.layout.seats[0].hands[table.session.hand].cards
    for card in hand.shown:
        if card.mark:
            yield _about_mark(table, tour, card, spots[0].unionall(spots))
    # The first hand is left to the hint on how to play one.
    if tour.rounds_played:
        yield _lesson(table, "pay", places.pay(frame))
        if Action.DOUBLE in legal and hand.total.best in _DOUBLING_TOTALS:
            yield _lesson(table, "double", places.pay(frame))
