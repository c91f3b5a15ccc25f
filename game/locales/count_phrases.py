"""Index plays and the figures of a spread, in words."""

from typing import NamedTuple

from game.coach.counting.plays import ANY_HAND, IndexPlay
from game.coach.counting.spreads import Spread
from game.locales import Words
from game.locales.figures import percent, signed_number, signed_yen, yen

_NO_FIGURE = "–"
_LEAST_RISK = 0.001


class Figure(NamedTuple):
    name: str
    value: str
    about: str


def play_name(words: Words, play: IndexPlay) -> str:
    if play.hand == ANY_HAND:
        return words("indices.any", up=play.up)
    return words(f"indices.{play.section}", row=play.row, up=play.up)


def spread_figures(words: Words, spread: Spread, unit: int | None, bankroll: float) -> list[Figure]:
    """Money is in yen, or without a `unit` in units. `bankroll` is in units."""
    if unit is None:
        win = words("spread.in_units", units=signed_number(spread.win_per_100, 2))
        deviation = words("spread.in_units", units=f"±{spread.sd_per_100:,.1f}")
        purse = words("spread.in_units", units=f"{bankroll:,.0f}")
    else:
        win, deviation = signed_yen(spread.win_per_100 * unit), f"±{yen(spread.sd_per_100 * unit)}"
        purse = yen(bankroll * unit)
    risk, wins = spread.risk_of_ruin(bankroll), spread.win > 0
    # The figures are not good to more than three digits.
    long_run = float(f"{spread.n0 or 0:.3g}")
    values = {
        "win": win,
        "deviation": deviation,
        "n0": words("spread.rounds", number=f"{long_run:,.0f}") if wins else _NO_FIGURE,
        "score": f"{spread.score:,.1f}" if wins else _NO_FIGURE,
        "risk": percent(risk, 1) if risk >= _LEAST_RISK else f"< {percent(_LEAST_RISK, 1)}",
    }

    def about(key: str) -> str:
        ending = "about" if wins or key in ("win", "deviation") else "losing"
        return words(f"spread.{key}.{ending}", bankroll=purse)

    return [Figure(words(f"spread.{key}.name"), value, about(key)) for key, value in values.items()]
