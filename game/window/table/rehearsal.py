"""Rasterising in idle frames what play will soon need, so that no first use costs a frame."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from pygame import FRect

from game.coach.answers import Odds
from game.coach.reasons import Reason
from game.locales import Words
from game.locales.figures import chip_units
from game.rules.cards import DECK, JOKER
from game.rules.events import Outcome
from game.rules.moves import Action
from game.rules.side_bets import SideBet
from game.rules.view import HandView, SeatView, SideBetView
from game.window.kit.controls import Item
from game.window.table import bar, coach_panel, ledger
from game.window.table.chip_flights import SMALL_PILE
from game.window.table.flourishes import BANNER_SIZE
from game.window.table.frame import Frame
from game.window.table.layout import lay_out
from game.window.table.pieces import Piece, pieces_of
from game.window.table.stage import face_of
from game.window.table.tableau import Tableau
from sprites.cards.card import Deck, master
from sprites.drawing.canvas import Canvas
from sprites.drawing.palette import GOLD
from sprites.effects import ribbon
from sprites.places.catalogue import scenery_of
from sprites.table import table_props
from sprites.table.chip_art import DENOMINATIONS

_STAKES = [2 * value for value in DENOMINATIONS[2:10]]


def rehearse(
    canvas: Canvas, frame: Frame, tableau: Tableau, deck: Deck, words: Words
) -> Iterator[object]:
    """Each step is one small piece of work."""
    for card in (None, *DECK, JOKER):
        yield master(canvas.box(1, 1), face_of(card), deck)
    for life in scenery_of(tableau.place).life:
        yield from life.rehearse(canvas)
    for sample in _samples(frame, tableau, deck, words):
        yield canvas.image(sample.picture, *sample.rect.size)


def _samples(frame: Frame, tableau: Tableau, deck: Deck, words: Words) -> Iterator[Item | Piece]:
    """One of each kind opens its fonts and draws its plate, which the real ones then share."""
    yield Item(FRect((0, 0), BANNER_SIZE), ribbon(words("banner.blackjack"), GOLD))
    yield bar.remark(frame, words.templates["coach.mistake"])
    for key in ("hint.play", *(f"reason.{why}" for why in Reason)):
        yield bar.caption(frame, words.templates[key])
    for seat in tableau.shown.seats:
        yield bar.caption(frame, words("bet.whose", name=seat.name))
    odds = Odds({Action.HIT: 0}, Action.HIT, {"17": 0.5, "bust": 0.5}, 0.5)
    yield from coach_panel.parts(frame.right_box, odds, words)
    hands = [HandView(DECK[:2], (0, 1), stake=stake) for stake in _STAKES]
    hands += (replace(hands[0], outcome=ended) for ended in (Outcome.HIGHER, Outcome.LOWER))
    for hand, count in product(hands, range(3)):
        seats = [replace(s, bet=hand.stake, hands=(hand,) * count) for s in tableau.shown.seats]
        view = replace(tableau.shown, seats=tuple(seats))
        sample = replace(tableau, placed=view, shown=view, focus=0, turn=(0, 0), draft=None)
        yield from pieces_of(sample, lay_out(view, frame, 0, 0), words)
        yield Item(FRect((0, 0), SMALL_PILE), table_props.pile(hand.stake, chip_units(words)))
    for bet in SideBet if frame.side_bets else ():
        yield from ledger.pay_table(frame.ledger, bet, None, words)
    for net in (-1, 1) if frame.side_bets else ():
        sides = tuple(SideBetView(bet, 1, net=net) for bet in SideBet)
        yield from ledger.round_sum(frame.ledger, SeatView("", 0, side_bets=sides), words)
