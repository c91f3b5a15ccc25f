"""Working out a table's index plays, and its figures by count."""

from dataclasses import replace

import numpy as np

from game.coach.counting.depths import leans_for, round_starts
from game.coach.counting.indexing import ColumnIndexer, Found
from game.coach.counting.leaning import Leaning
from game.coach.counting.limits import FEWEST_UNSEEN, deepest_start
from game.coach.counting.ramps import Ramp, usual_ramp
from game.coach.counting.sampling import sample
from game.coach.counting.spreads import Progress, Study
from game.coach.counting.systems import System
from game.coach.counting.tallies import Tallies
from game.coach.counting.valuing import Valuer
from game.coach.kinds import Floats
from game.coach.strategy import Chart
from game.rules.table import Table

# The counts at each end are lumped together until they have this share of the rounds.
_END_SHARE = 1e-6
# About the share of the work that comes before the shoes are valued, the chart's included.
_PRELUDE = 0.35
_DECIMALS = 8


def study(table: Table, system: System, chart: Chart, progress: Progress = lambda _: None) -> Study:
    """For a table that has no `study_refusal`."""
    progress(_PRELUDE / 3)
    leaning, rounds = Leaning(table, system), sample(table, chart)
    progress(_PRELUDE * 3 / 4)
    fewest = max(leaning.size - deepest_start(table), FEWEST_UNSEEN)
    # Far counts come only deep in a shoe, and a shallow cut should not leave them without indices.
    fewest_for_indices = min(fewest, leaning.size // 2)
    leans = leans_for(leaning, fewest_for_indices)
    wide = round_starts(leaning, rounds.rounds, leans, fewest_for_indices)
    tallies = Tallies(leaning, wide.down_to(fewest), wide)
    progress(_PRELUDE)

    valuer, charted, found = Valuer(leaning, leans, chart), np.zeros((2, len(leans))), []
    for number, up in enumerate(valuer.ups, 1):
        column = ColumnIndexer(table, valuer.against(up), chart, rounds, tallies)
        charted += column.charted()
        found += column.plays()
        progress(_PRELUDE + (1 - _PRELUDE) * number / len(valuer.ups))
    return _summary(tallies, charted @ tallies.by_bet.T, found, usual_ramp(table, system))


def _summary(tallies: Tallies, charted: Floats, found: list[Found], stated: Ramp) -> Study:
    first = int((tallies.shares.cumsum() >= _END_SHARE).argmax())
    end = len(tallies.shares) - int((tallies.shares[::-1].cumsum() >= _END_SHARE).argmax())
    lumps = [0, *range(first + 1, end)]
    shares = np.add.reduceat(tallies.shares, lumps)

    def averages(figures: Floats) -> tuple[tuple[float, ...], tuple[float, ...]]:
        lumped = np.add.reduceat(figures, lumps, axis=1) / np.where(shares > 0, shares, 1)
        wins, squares = lumped.round(_DECIMALS).tolist()
        return tuple(wins), tuple(squares)

    bets = [stated.bet(tallies.lowest + place) for place in range(len(tallies.shares))]
    gains = [100 * float(one.figures[0] @ bets) for one in found]
    ranked = sorted(zip(gains, found, strict=True), key=lambda pair: -pair[0])
    return Study(
        tallies.lowest + first,
        tuple(shares.tolist()),
        *averages(charted),
        tuple(replace(one.play, gain=round(max(gain, 0.0), _DECIMALS)) for gain, one in ranked),
        tuple(averages(one.figures) for _, one in ranked),
    )
