"""The Tour in the menus: its saves, its scores, and how a run went."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from game.locales import Words
from game.locales.figures import short_yen, yen
from game.locales.tour_phrases import source_name
from game.modes.phase import Phase
from game.modes.setup import Mode, Setup
from game.modes.tally import SeatTally
from game.modes.tour.editions import EDITIONS, LATEST
from game.modes.tour.run import Run
from game.modes.tour.seeds import seed_code
from game.modes.tour.tour import Tour
from game.storage.saves import SavedGame
from game.storage.scores import Board
from game.window.kit.controls import Item
from game.window.kit.places import NewGame, NextTour, Place
from game.window.kit.report import ModeReport, Review
from game.window.kit.screen import Ui
from game.window.kit.sheet import figure_row, line, prose, rows
from game.window.kit.stored import Stored
from game.window.tour.downfall import downfall
from game.window.tour.looks import deck_bars
from game.window.tour.unlocks import new_run, unrevealed
from sprites.city.props import icon
from sprites.controls import plate
from sprites.controls.label import Align
from sprites.drawing.palette import GOLD, LILAC, MINT

_BEST_EARNERS = 3
_SECONDS_ON_SHOW = 3


def _tour_of(saved: SavedGame) -> Tour:
    assert isinstance(saved.game, Tour)
    return saved.game


def _edition_label(words: Words, number: int) -> list[str]:
    """The latest edition goes without saying."""
    key = f"tour.edition_{number}"
    return [words(key)] if number != LATEST.number and key in words.templates else []


class TourReport(ModeReport):
    again_title = "final.next_run"
    leave_title, leave_text = "pause.leave_tour", "leave.text_tour"
    asks_name = False

    def progress(self, words: Words, saved: SavedGame) -> str:
        run = _tour_of(saved).run
        between = run.phase in (Phase.SHOP, Phase.ENCOUNTER, Phase.DAWN)
        return words(f"tour.saved.{run.phase}" if between else "title.room", number=run.room + 1)

    def describe(self, words: Words, saved: SavedGame) -> str:
        tour = _tour_of(saved)
        guest = [words(f"guest.{tour.run.guest}.name")] if tour.run.guest else []
        money = [] if tour.edition.tariff else [yen(saved.checkpoint.money[0])]
        name = _edition_label(words, tour.edition.number) or [words("mode.tour.name")]
        return " · ".join([*name, *guest, self.progress(words, saved), *money])

    def may_be_left(self, setup: Setup) -> bool:
        """A room that can no longer be cleared need not be played out."""
        return True

    def pause_remarks(self, words: Words, setup: Setup) -> list[str]:
        return [words("tour.seed", code=seed_code(setup.seed))]

    def score_text(self, score: int) -> str:
        return f"{score:,}"

    def usual_board(self, mode: Mode) -> Board:
        return replace(super().usual_board(mode), edition=LATEST.number)

    def board_title(self, words: Words, board: Board) -> str:
        stake = f"stake.{board.stake}.name"
        detail = words("tour.daily" if board.daily or stake not in words.templates else stake)
        name = _edition_label(words, board.edition) or [words("mode.tour.name")]
        return "  ·  ".join([*name, detail])

    def verdict(self, saved: SavedGame) -> str:
        return "final.tour_won" if _tour_of(saved).run.won else "final.tour_lost"

    def is_defeat(self, saved: SavedGame) -> bool:
        return not _tour_of(saved).run.won

    def downfall(self, ui: Ui, saved: SavedGame) -> list[Item]:
        tour = _tour_of(saved)
        lost = tour.edition.has_doors and tour.phase == Phase.LOST
        return list(downfall(ui, tour, saved.view)) if lost else []

    def seconds_on_show(self, saved: SavedGame) -> float:
        return _SECONDS_ON_SHOW if _tour_of(saved).edition.has_doors else 0

    def review(self, saved: SavedGame) -> Review:
        plain = super().review(saved).gains
        marks = bool(_tour_of(saved).edition.marks)
        bonus = "review.charms_and_marks" if marks else "statistics.bonus"
        gains = {"net": plain["net"], "bonus": bonus} | plain
        return Review(gains, "review.about_build" if marks else "review.about_tour")

    def again(self, setup: Setup, stored: Stored) -> Place:
        tour = setup.tour
        if self._news(setup, stored):
            return NextTour(tour.guest, tour.stake)
        edition, name = EDITIONS[tour.edition], setup.players[0].name
        # A guest who was only tried from the command line has to be earned for a run that counts.
        guest = tour.guest if tour.guest in edition.open_guests(stored.career.feats) else ""
        return NewGame(new_run(edition, stored.career, tour.stake, guest, name))

    def again_detail(self, words: Words, setup: Setup, stored: Stored) -> str:
        count = self._news(setup, stored)
        return words("final.unlocks", count=count) if count else ""

    @staticmethod
    def _news(setup: Setup, stored: Stored) -> int:
        latest = setup.tour.edition == LATEST.number and LATEST.has_doors
        return len(unrevealed(LATEST, stored.career)) if latest else 0

    def summary(
        self, words: Words, saved: SavedGame, tally: SeatTally, area: FRect
    ) -> Iterator[Item]:
        tour, inner = _tour_of(saved), area.inflate(-16, 0)
        run, rooms = tour.run, len(tour.edition.rooms)
        figures = {
            "rooms": f"{run.rooms_cleared} / {rooms if run.rooms_cleared <= rooms else '∞'}",
            "money": short_yen(words, saved.checkpoint.money[0], 12),
            "goal": short_yen(words, run.goal, 12),
            "best_round": short_yen(words, run.best_round, 12, signed=True),
            "best_streak": str(run.best_streak),
            "seed": seed_code(saved.setup.seed),
        }
        column = rows(inner.left, area.top, inner.width, *((26, 0) if run.guest else (28, 1)))
        for name, figure in figures.items():
            yield from figure_row(next(column), words(f"summary_of_tour.{name}"), figure)
        if run.guest:
            yield from _guest(words, run, FRect(area.left, area.top + 162, area.width, 88))
            yield from _earners(words, tour, FRect(inner.left, area.top + 254, inner.width, 130))
        else:
            yield from _earners(words, tour, FRect(inner.left, area.top + 182, inner.width, 146))
            how = FRect(area.left, area.bottom - 50, area.width, 50)
            yield prose(how, words("summary_of_tour.how"), 16, LILAC)


def _guest(words: Words, run: Run, area: FRect) -> Iterator[Item]:
    """Who played, and the deck that they ended with."""
    yield Item(area, plate.well())
    yield Item(FRect(area.left + 8, area.top + 8, 72, 72), icon(f"guests/{run.guest}"))
    text = FRect(area.left + 90, area.top + 3, area.width - 102, 24)
    name, cards = words(f"guest.{run.guest}.name"), run.deck.cards
    yield line(
        text, words("summary_of_tour.guest", name=name, cards=len(cards)), 19, GOLD, Align.LEFT
    )
    yield Item(FRect(text.left, text.bottom + 2, text.width, 56), deck_bars(cards))


def _earners(words: Words, tour: Tour, area: FRect) -> Iterator[Item]:
    edition = tour.edition
    entries = (*edition.charms.values(), *edition.marks.values())
    pictures = {entry.source: icon(f"{entry.section}s/{entry.id}") for entry in entries}
    earned = (one for one in tour.run.earnings if one.charm in pictures and one.amount > 0)
    best = sorted(earned, key=lambda earning: -earning.amount)[:_BEST_EARNERS]
    if best:
        title = words("summary_of_tour.earners" if edition.marks else "summary_of_tour.charms")
        yield line(FRect(area.topleft, (area.width, 24)), title, 19, LILAC)
    side = (area.height - 26) / _BEST_EARNERS - 2
    for earning, row in zip(
        best, rows(area.left, area.top + 26, area.width, side, 2), strict=False
    ):
        yield Item(FRect(row.topleft, (side, side)), pictures[earning.charm])
        text = FRect(row.left + side + 8, row.centery - 14, row.width - side - 8, 28)
        amount = short_yen(words, earning.amount, 10, signed=True)
        yield from figure_row(text, source_name(words, earning.charm), amount, MINT)
