"""A hand's odds, and the chart, for the average shoe at a count."""

from collections.abc import Sequence

from game.coach.advice import check_hand, odds_from, shoe_without
from game.coach.answers import Odds
from game.coach.cells import Showing, cards_shown
from game.coach.charting import chart_from
from game.coach.counting.leaning import Leaning
from game.coach.counting.systems import System
from game.coach.strategy import Chart
from game.rules.cards import Card
from game.rules.table import Table


def chart_at(table: Table, system: System, count: float) -> Chart:
    """`count` is that before the deal. See `Leaning.lean_at`."""
    leaning = Leaning(table, system)
    return chart_from(table, leaning.shoe(leaning.lean_at(count)))


def odds_at(table: Table, system: System, count: float, hand: Sequence[Card], up: Showing) -> Odds:
    """`count` takes in the cards on the table, as an index does. Raises HandError."""
    shown = cards_shown(up)
    check_hand(table, hand, shown)
    leaning = Leaning(table, system)
    shoe = leaning.leant(shoe_without(table, (*hand, *shown)), leaning.lean_at(count))
    return odds_from(table, hand, shown, shoe)
