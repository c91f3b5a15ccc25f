"""The panel beside the dealer: a side bet's pay table, or the sum of a round with side bets."""

from collections.abc import Iterator

from pygame import FRect

from game.locales import Words
from game.locales.phrases import short_yen, signed_percent
from game.rules.side_bets import PAYS, SideBet
from game.rules.view import SeatView
from game.window.kit.controls import Item
from game.window.kit.sheet import gain_colour, line, rows
from game.window.table.pieces import net_tone
from sprites.controls import plate
from sprites.controls.label import Align
from sprites.drawing.palette import CREAM, GOLD, LILAC, Colour

_ROW, _TOTAL_HEIGHT, _MARGIN = 21, 38, 12


def pay_table(box: FRect, bet: SideBet, value: float | None, words: Words) -> Iterator[Item]:
    """With the coach on, it ends on the bet's `value`."""
    lines = [(words(f"side.line.{won}"), f"{odds}:1", GOLD) for won, odds in PAYS[bet].items()]
    box = box.move_to(height=_ROW * (len(lines) + (value is not None)) + 32)
    yield Item(box, plate.well(plate.GILDED))
    title = FRect(box.left + _MARGIN, box.top + 4, box.width - 2 * _MARGIN, 22)
    yield line(title, words("spot.pays", name=words(f"side.{bet}.name")), 18, GOLD)
    places = rows(title.left, title.bottom + 1, title.width, _ROW, 0)
    for (name, odds, colour), row in zip(lines, places, strict=False):
        yield from _row(row, name, odds, CREAM, colour, 0.78)
    if value is not None:
        row = row.move(0, _ROW)
        figure, colour = signed_percent(value, 2), gain_colour(value * 10_000)
        yield from _row(row, words("spot.value"), figure, LILAC, colour, 0.72)


def has_sum(seat: SeatView) -> bool:
    return any(side.net for side in seat.side_bets)


def round_sum(box: FRect, seat: SeatView, words: Words) -> Iterator[Item]:
    """A line for each bet as it is settled, over the total so far."""
    lines = [(words(f"side.{side.bet}.name"), side.net) for side in seat.side_bets if side.net]
    if seat.insurance_net:
        lines.insert(0, (words("spot.insurance"), seat.insurance_net))
    if any(hand.outcome for hand in seat.hands):
        lines.append((words("spot.main"), sum(hand.net for hand in seat.hands)))
    box = _sum_box(box, seat)
    yield Item(box, plate.well(plate.GILDED))
    places = rows(box.left + _MARGIN, box.top + 6, box.width - 2 * _MARGIN, _ROW, 0)
    for (name, net), row in zip(lines, places, strict=False):
        figure = short_yen(words, net, 9, signed=True)
        yield from _row(row, name, figure, CREAM, gain_colour(net), 0.5)
    total = sum_total(box, seat, words)
    yield line(
        total.rect.move(-62, 0).move_to(width=60), words("spot.total"), 17, LILAC, Align.LEFT
    )
    yield total


def sum_total(box: FRect, seat: SeatView, words: Words) -> Item:
    box = _sum_box(box, seat)
    rect = FRect(0, 0, box.width - 2 * _MARGIN - 62, _TOTAL_HEIGHT)
    figure = short_yen(words, seat.net, 9, signed=True)
    picture = plate.tag(figure, net_tone(seat.net), True)
    return Item(rect.move_to(bottomright=(box.right - _MARGIN, box.bottom - 7)), picture)


def _sum_box(box: FRect, seat: SeatView) -> FRect:
    lines = len(seat.side_bets) + bool(seat.insurance) + 1
    return box.move_to(height=_ROW * lines + _TOTAL_HEIGHT + 15)


def _row(
    row: FRect, name: str, figure: str, ink: Colour, figure_ink: Colour, share: float
) -> Iterator[Item]:
    left = row.move_to(width=row.width * share)
    yield line(left, name, 16, ink, Align.LEFT)
    right = FRect(left.right, row.top, row.width - left.width, row.height)
    yield line(right, figure, 17, figure_ink, Align.RIGHT)
