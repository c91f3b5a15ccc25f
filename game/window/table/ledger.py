"""The panel beside the dealer: a pay table, or the sum of a round with side bets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.locales import Words
from game.locales.figures import short_yen, signed_percent
from game.rules.side_bets import PAYS, SideBet
from game.rules.view import SeatView
from game.window.kit.controls import Item
from game.window.kit.sheet import gain_colour, line, rows
from game.window.table.pieces import net_tone
from game.window.table.rule_words import bonus_rows
from sprites.controls import plate
from sprites.controls.label import Align
from sprites.drawing.palette import CREAM, GOLD, LILAC, Colour

_ROW, _TOTAL_HEIGHT, _MARGIN = 21, 38, 12


class _Line(NamedTuple):
    """The name takes this `share` of the width."""

    name: str
    figure: str
    figure_ink: Colour = GOLD
    share: float = 0.5
    name_ink: Colour = CREAM


def pay_table(box: FRect, bet: SideBet, value: float | None, words: Words) -> Iterator[Item]:
    """With the coach on, it ends on the bet's `value`."""
    lines = [
        _Line(words(f"side.line.{won}"), f"{odds}:1", share=0.78) for won, odds in PAYS[bet].items()
    ]
    if value is not None:
        figure, colour = signed_percent(value, 2), gain_colour(value * 10_000)
        lines.append(_Line(words("spot.value"), figure, colour, 0.72, LILAC))
    return _titled(box, words("spot.pays", name=words(f"side.{bet}.name")), lines)


def bonus_table(box: FRect, words: Words) -> Iterator[Item]:
    """For a felt that has no room to print it."""
    lines = [_Line(name, pays, share=0.84) for name, pays in bonus_rows(words)]
    return _titled(box, words("felt.bonus_title"), lines)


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
    sums = [_Line(name, short_yen(words, n, 9, signed=True), gain_colour(n)) for name, n in lines]
    yield from _listed(box, box.top + 6, sums)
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


def _titled(box: FRect, title: str, lines: Sequence[_Line]) -> Iterator[Item]:
    box = box.move_to(height=_ROW * len(lines) + 32)
    yield Item(box, plate.well(plate.GILDED))
    heading = FRect(box.left + _MARGIN, box.top + 4, box.width - 2 * _MARGIN, 22)
    yield line(heading, title, 18, GOLD)
    yield from _listed(box, heading.bottom + 1, lines)


def _listed(box: FRect, top: float, lines: Sequence[_Line]) -> Iterator[Item]:
    places = rows(box.left + _MARGIN, top, box.width - 2 * _MARGIN, _ROW, 0)
    for one, row in zip(lines, places, strict=False):
        left = row.move_to(width=row.width * one.share)
        yield line(left, one.name, 16, one.name_ink, Align.LEFT)
        right = FRect(left.right, row.top, row.width - left.width, row.height)
        yield line(right, one.figure, 17, one.figure_ink, Align.RIGHT)
