"""Each mode's report."""

from collections.abc import Iterator

from pygame import FRect

from game.locales import Words
from game.locales.figures import signed_number
from game.modes.setup import Mode
from game.modes.tally import SeatTally
from game.storage.saves import SavedGame
from game.window.kit.controls import Item
from game.window.kit.report import ModeReport
from game.window.kit.sheet import figure_row, rows, stripe


class DuelReport(ModeReport):
    score_title = "final.margin"
    leave_title, leave_text = "pause.leave_duel", "leave.text_duel"

    def score_text(self, score: int) -> str:
        return signed_number(score)

    def summary(
        self, words: Words, saved: SavedGame, tally: SeatTally, area: FRect
    ) -> Iterator[Item]:
        names = ("rounds", "wins", "losses", "ties", "naturals", "best_streak")
        for name, row in zip(names, rows(area.left + 20, area.top + 26, 312, 34, 27), strict=False):
            figure = f"{getattr(tally.counts, name):,}"
            yield stripe(row.inflate(40, 20))
            yield from figure_row(row, words(f"statistics.{name}"), figure, share=0.7)


def report_of(mode: Mode) -> ModeReport:
    if mode == Mode.TOUR:
        from game.window.tour.report import TourReport  # Not needed to reach the title.

        return TourReport()
    return DuelReport() if mode == Mode.DUEL else ModeReport()
