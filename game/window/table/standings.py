"""Who leads at a table of several seats, and what the last round needs."""

from collections.abc import Iterator

from pygame import FRect

from game.locales import Words
from game.locales.figures import short_yen
from game.locales.phrases import brief_name, name_in
from game.rules.view import SeatView
from game.window.kit.controls import Item
from game.window.table.tableau import Tableau
from sprites.controls import plate
from sprites.table.seat_plate import standing

_TALLEST_ROW = 30


def worth(seat: SeatView) -> int:
    """Its money, with the stakes that are still to be settled."""
    open_stakes = sum(hand.own_stake for hand in seat.hands if hand.outcome is None)
    open_stakes += sum(side.stake for side in seat.side_bets + seat.next_side_bets if not side.net)
    insured = 0 if seat.insurance_net else seat.insurance
    return seat.money + (seat.bet or 0) + open_stakes + insured


def parts(area: FRect, tableau: Tableau, words: Words) -> Iterator[Item]:
    """Equal sums share a place. The seat at the centre is picked out."""
    view = tableau.shown
    sums = [worth(seat) for seat in view.seats]
    height = min(_TALLEST_ROW, area.height // len(sums))
    for row, seat in enumerate(sorted(range(len(sums)), key=lambda seat: -sums[seat])):
        place = 1 + sum(other > sums[seat] for other in sums)
        name = brief_name(name_in(words, view, seat, tableau.computers))
        tone = plate.ACTIVE if seat == tableau.focus else plate.DARK
        rect = FRect(area.left, area.top + height * row, area.width, height - 1)
        yield Item(rect, standing(place, name, short_yen(words, sums[seat], 7), tone))


def last_round_line(tableau: Tableau, seat: int, words: Words) -> str:
    """What the seat needs against the best of the others, as things stand."""
    view = tableau.shown
    others = (other for other in range(len(view.seats)) if other != seat)
    rival = max(others, key=lambda other: worth(view.seats[other]))
    lead = worth(view.seats[seat]) - worth(view.seats[rival])
    key = "ahead" if lead > 0 else "behind" if lead else "level"
    name = name_in(words, view, rival, tableau.computers)
    return words(f"standings.{key}", name=name, amount=short_yen(words, abs(lead), 12))
