"""Where everything on the table lies: a pure function of the View and the frame."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pygame import FRect

from game.rules.side_bets import SideBet
from game.rules.view import SeatView, View
from game.window.table.frame import Frame
from sprites.cards.card_art import CARD_ASPECT
from sprites.drawing.canvas import Point

# The share of a card's width from one card to the next: with room to show each whole, and at the
# least that still shows its index.
_WIDEST_STEP, _INDEX_STEP = 1.05, 0.26
_PLATE_HEIGHT, _BADGE_HEIGHT, _BET_COLUMN = 38, 20, 124
# A split hand this wide has its tags beside its cards, and not under them.
_WIDE_HAND = 250


@dataclass(frozen=True)
class HandLayout:
    """`result`, `chips` and `stake` are None where the hand is too small to have them.

    A `large` hand belongs to the seat in play.
    """

    area: FRect
    cards: tuple[FRect, ...]
    total: FRect
    stake: FRect | None
    chips: FRect | None = None
    result: FRect | None = None
    large: bool = False


class Home(NamedTuple):
    """A seat's own place at the side, which it keeps all game.

    `face` and `chips` are on the plate, the second for the stakes of hands too small for their own.
    """

    area: FRect
    plate: FRect
    face: FRect
    chips: FRect


class SpotLayout(NamedTuple):
    """A side bet of the seat in play. Its `note` is for its odds or its value.

    `key` is where the left of its prompt goes.
    """

    area: FRect
    name: FRect
    chips: FRect
    stake: FRect
    note: FRect
    key: Point


@dataclass(frozen=True)
class SeatLayout:
    """`bet` is where the next round's stake goes. The seat in play has its `name` over its cards,
    if it has company. A side seat whose hands are too small for figures has their `sum`.

    The seat in play has `spots` for side bets; a side seat has a `badge` for each that it made.
    """

    area: FRect
    hands: tuple[HandLayout, ...]
    bet: HandLayout
    insurance: FRect
    home: Home | None = None
    name: FRect | None = None
    sum: FRect | None = None
    spots: Mapping[SideBet, SpotLayout] = field(default_factory=dict)
    badges: Mapping[SideBet, FRect] = field(default_factory=dict)

    @property
    def plate(self) -> FRect | None:
        return self.home.plate if self.home else None


@dataclass(frozen=True, eq=False)
class Layout:
    frame: Frame
    dealer: HandLayout
    seats: tuple[SeatLayout, ...]


def lay_out(
    view: View, frame: Frame, focus: int, active_hand: int | None, *, betting: bool = False
) -> Layout:
    """The cards of the `focus` seat are large and central, and its `active_hand` the largest.

    If the frame has a slot too few, that seat is always the focus and needs none. If it is
    `betting`, its last round's hands make room for the new bet.
    """
    count = len(view.seats)
    at_sides = [seat for seat in range(count) if seat != focus or len(frame.slots) == count]
    homes = dict(zip(at_sides, map(_home, frame.slots), strict=True))
    seats = (
        _central(seated, frame, active_hand, homes.get(seat), betting)
        if seat == focus
        else _small(seated, homes[seat])
        for seat, seated in enumerate(view.seats)
    )
    return Layout(frame, _dealer(view, frame.dealer), tuple(seats))


def over_the_lead(layout: Layout) -> Layout:
    """The layout between the hands of an own deck, with a banner and the felt's print moved
    up out of the lead card's way.
    """
    frame = layout.frame
    banner = frame.banner.move_to(bottom=min(frame.banner.bottom, frame.lead.top - 4))
    return replace(layout, frame=frame._replace(banner=banner, ribbon_y=banner.centery - 6))


def fan(count: int, area: FRect, height: float) -> tuple[FRect, ...]:
    """Cards side by side, centred. A long hand gets smaller before it gets too tight to read."""
    fitting = area.width / (1 + _INDEX_STEP * max(1, count - 1)) / CARD_ASPECT
    # Whole, even heights keep the number of card sizes to rasterise small.
    height = min(height, area.width / CARD_ASPECT, max(fitting, height * 0.5)) // 2 * 2
    width = height * CARD_ASPECT
    step = min(width * _WIDEST_STEP, (area.width - width) / max(1, count - 1))
    left = area.centerx - (width + step * (count - 1)) / 2
    top = area.centery - height / 2
    return tuple(FRect(left + step * place, top, width, height) for place in range(count))


def _left_of(cards: tuple[FRect, ...], row: FRect, limit: float, width: float) -> FRect:
    """For a total, which keeps close to its cards."""
    right = (cards[0].left if cards else row.centerx) - 6
    left = max(limit, right - width)
    return FRect(left, row.centery - 21, right - left, 42)


def _dealer(view: View, room: FRect) -> HandLayout:
    cards = fan(len(view.dealer.cards), room.inflate(-48, 0), room.height)
    area = room.inflate(92, 0)
    total = _left_of(cards, room, area.left, 92)
    return HandLayout(area, cards, total, None)


def _central(
    seat: SeatView, frame: Frame, active: int | None, home: Home | None, betting: bool
) -> SeatLayout:
    area, bet, name = frame.hands, _only_hand(0, frame.hands), None
    # Insurance is a bet on the dealer's hand, and lies beside it if no seat is there.
    insurance = FRect(frame.dealer.left - 136, frame.dealer.bottom - 42, 152, 28)
    if frame.slots:
        name = FRect(550, area.top - 30, 180, 27)
        insurance = FRect(name.right + 4, name.top, 134, name.height)
    if len(seat.hands) < 2:
        hands = tuple(_only_hand(len(hand.cards), area) for hand in seat.hands)
    elif name:
        hands, stake = _split_hands(seat, area, active), FRect(458, name.top, 88, name.height)
        bet = replace(bet, chips=FRect(412, name.top - 2, 44, 30), stake=stake)
    else:
        row = FRect(area.topleft, (bet.area.right - _BET_COLUMN - area.left, area.height))
        hands = _split_hands(seat, row if betting else area, active)
    spots = dict(zip(SideBet, map(_spot, frame.side_bets), strict=False))
    return SeatLayout(area, hands, bet, insurance, home, name, spots=spots)


def _spot(area: FRect) -> SpotLayout:
    """Upright where it stands on open felt, and on its side in a strip under the cards."""
    left, top, width, height = area.inflate(-8, -6)
    if height > width:
        name, chips = FRect(left + 2, top + 1, width - 4, 21), FRect(left, top + 23, width, 54)
        stake, note = FRect(left, top + 79, width, 23), FRect(left, top + 103, width, 19)
    else:
        name, note = FRect(left, top, 76, 18), FRect(left + 78, top, width - 78, 18)
        chips, stake = (
            FRect(left + 24, top + 16, 48, 29),
            FRect(left + 73, top + 20, width - 73, 22),
        )
    return SpotLayout(area, name, chips, stake, note, (left, top + 32))


def _only_hand(count: int, area: FRect) -> HandLayout:
    """Its total is on the left and its bet on the right."""
    cell = area.inflate(min(0, 690 - area.width), 0)
    column = min(_BET_COLUMN, cell.width * 0.18)
    cards = fan(count, cell.inflate(-2 * column - 16, 0), cell.height)
    chips = FRect(cell.right - column, cell.centery - 52, column, column / 2)
    stake = FRect(chips.left, chips.bottom + 12, column, 30)
    result = FRect(0, 0, 260, 56).move_to(midbottom=cell.midbottom)
    total = _left_of(cards, cell, cell.left, 116)
    return HandLayout(cell, cards, total, stake, chips, result, large=True)


def _split_hands(seat: SeatView, area: FRect, active: int | None) -> tuple[HandLayout, ...]:
    weights = [
        (1.6 + _INDEX_STEP * max(1, len(hand.cards) - 1)) * (1.3 if place == active else 1)
        for place, hand in enumerate(seat.hands)
    ]
    left, hands = area.left, []
    wide = area.width >= _WIDE_HAND * len(weights)
    for place, (hand, weight) in enumerate(zip(seat.hands, weights, strict=True)):
        width = area.width * weight / sum(weights)
        cell = FRect(left + 5, area.top, width - 10, area.height)
        share = 1 if active in (place, None) else 0.86
        hands.append((_wide_hand if wide else _narrow_hand)(len(hand.cards), cell, share))
        left += width
    return tuple(hands)


def _wide_hand(count: int, cell: FRect, share: float) -> HandLayout:
    column = 84
    row = FRect(cell.left + column + 4, cell.top, cell.width - column - 4, cell.height)
    cards = fan(count, row, cell.height * share)
    total = _left_of(cards, row, cell.left, column).move(0, -44).clamp(cell)
    chips = FRect(total.left, cell.centery - 13, total.width, 42)
    stake = FRect(total.left, chips.bottom + 4, total.width, 26)
    result = FRect(0, 0, min(row.width, 220), 50).move_to(midbottom=row.midbottom)
    return HandLayout(cell, cards, total, stake, chips, result, large=True)


def _narrow_hand(count: int, cell: FRect, share: float) -> HandLayout:
    row = FRect(cell.topleft, (cell.width, cell.height - 32))
    width = min(cell.width, 170)
    total = FRect(cell.centerx - width / 2, row.bottom + 2, width * 0.46, 30)
    stake = FRect(total.right + 2, total.top + 3, width * 0.54 - 2, 24)
    result = FRect(0, 0, min(row.width, 220), 46).move_to(midbottom=row.midbottom)
    cards = fan(count, row, row.height * share)
    return HandLayout(cell, cards, total, stake, result=result, large=True)


def _home(slot: FRect) -> Home:
    plate = FRect(slot.left, slot.bottom - _PLATE_HEIGHT, slot.width, _PLATE_HEIGHT)
    face = FRect(plate.left + 2, plate.top + 1, 36, 36)
    return Home(slot, plate, face, FRect(plate.right - 48, plate.top + 4, 44, 30))


def _small(seat: SeatView, home: Home) -> SeatLayout:
    slot, count = home.area, len(seat.hands)
    area = FRect(slot.left + 3, slot.top + 3, slot.width - 4, slot.height - _PLATE_HEIGHT - 4)
    sides = [side.bet for side in seat.next_side_bets or (() if seat.bet else seat.side_bets)]
    badges = {}
    if sides:
        area.height -= _BADGE_HEIGHT
        width = min(area.width / len(sides), 94)
        first = FRect(area.left, area.bottom + 1, width - 2, _BADGE_HEIGHT - 1)
        badges = {side: first.move(width * n, 0) for n, side in enumerate(sides)}
    bet, figure = _side_hand(0, area), None
    insurance = FRect(home.plate.right - 88, home.plate.bottom - 20, 86, 18)
    if count > 1:
        width, height = area.width / 2, area.height / (2 if count > 2 else 1)
        cell = FRect(area.topleft, (width - 2, height - 1))
        lay = _side_quarter if count > 2 else _side_half
        hands = tuple(
            lay(len(hand.cards), cell.move(width * (n % 2), height * (n // 2)))
            for n, hand in enumerate(seat.hands)
        )
        # The last round's hands may still lie where the next bet goes.
        if count > 2:
            figure = insurance
            bet = replace(bet, chips=None, stake=figure)
        else:
            bet = replace(bet, chips=home.chips, stake=hands[-1].stake)
    else:
        hands = tuple(_side_hand(len(hand.cards), area) for hand in seat.hands)
    if not count:
        chips = FRect(0, 0, 100, 56).move_to(center=area.move(0, -16).center)
        stake = FRect(0, 0, 120, 26).move_to(midtop=chips.move(0, 4).midbottom)
        bet = replace(bet, chips=chips, stake=stake)
    return SeatLayout(slot, hands, bet, insurance, home, sum=figure, badges=badges)


def _side_hand(count: int, cell: FRect) -> HandLayout:
    column = cell.width // 3
    row = FRect(cell.topleft, (cell.width - column - 4, cell.height - 1))
    total = FRect(row.right + 2, cell.centery - min(52, cell.height / 2), column, 30)
    stake = FRect(total.left, cell.centery + min(51, cell.height / 2) - 25, column, 25)
    chips = FRect(total.left, total.bottom + 4, column, stake.top - total.bottom - 7)
    result = FRect(row.left, row.bottom - 24, row.width, 24)
    return HandLayout(cell, fan(count, row, row.height), total, stake, chips, result)


def _side_half(count: int, cell: FRect) -> HandLayout:
    total = FRect(cell.left, cell.bottom - 22, cell.width / 2 - 1, 22)
    row = FRect(cell.topleft, (cell.width, cell.height - 24))
    cards = tuple(card.move_to(top=row.top) for card in fan(count, row, row.height))
    return HandLayout(cell, cards, total, total.move(total.width + 2, 0))


def _side_quarter(count: int, cell: FRect) -> HandLayout:
    """Its verdict takes the place of its chips."""
    total = FRect(cell.right - 34, cell.top, 34, min(24, cell.height / 2))
    row = FRect(cell.topleft, (cell.width - total.width - 1, cell.height))
    chips = FRect(total.left, total.bottom + 1, total.width, cell.height - total.height - 1)
    result = FRect(chips.topleft, (chips.width, min(20, chips.height)))
    return HandLayout(cell, fan(count, row, row.height), total, None, chips, result)
