"""Why a run was lost, on either side of the final score's title."""

from collections.abc import Iterator

from pygame import FRect

from game.locales.figures import short_yen
from game.locales.tour_phrases import room_title
from game.modes.tour.tour import Tour
from game.rules.view import View
from game.window.kit.controls import Item
from game.window.kit.screen import Ui
from game.window.kit.sheet import gain_colour, line
from game.window.table.card_row import card_row
from game.window.tour.looks import money
from sprites.controls import plate
from sprites.controls.label import Align
from sprites.drawing.palette import CREAM, LILAC

_CAUSE = FRect(112, 44, 332, 66)
_LAST_HAND = FRect(836, 44, 332, 66)


def downfall(ui: Ui, tour: Tour, view: View) -> Iterator[Item]:
    words, run, inner = ui.words, tour.run, _CAUSE.inflate(-20, 0)
    if run.rounds_left:
        cause = words("final.broke")
    else:
        cause = words("final.short", amount=money(words, run.goal - tour.money))
    yield Item(_CAUSE, plate.well(plate.LOST))
    yield line(FRect(inner.left, inner.top + 5, inner.width, 32), cause, 25)
    room = room_title(words, tour.edition, run.room)
    yield line(FRect(inner.left, inner.top + 37, inner.width, 24), room, 19)
    if view.seats[0].hands:
        yield from _last_hand(ui, view, _LAST_HAND)


def _last_hand(ui: Ui, view: View, area: FRect) -> Iterator[Item]:
    words, seat = ui.words, view.seats[0]
    yield Item(area, plate.well())
    text = FRect(area.left + 10, area.top + 7, 92, 24)
    yield line(text, words("final.last_hand"), 17, CREAM, Align.LEFT)
    net = short_yen(words, seat.net, 7, signed=True)
    yield line(text.move(0, 26), net, 20, gain_colour(seat.net), Align.LEFT)
    held = FRect(text.right + 4, area.top + 7, 112, 52)
    shown = FRect(held.right + 22, held.top, 84, held.height)
    yield line(FRect(held.right, area.centery - 11, 22, 22), words("review.against"), 15, LILAC)
    share = held.width / len(seat.hands)
    places = [FRect(held.left + n * share, held.top, share, 52) for n in range(len(seat.hands))]
    for hand, place in zip((*seat.hands, view.dealer), (*places, shown), strict=True):
        yield from card_row(ui, hand.cards, place)
