"""The final score: the ranking, the coach's review, the top ten, and another game."""

from collections.abc import Iterator

from pygame import FRect

from game.locales.coach_phrases import mistake_cost, mistake_move, mistake_round, right_move
from game.locales.figures import percent, short_yen
from game.locales.phrases import name_in
from game.modes.tally import Mistake
from game.readers.typed import read_name
from game.storage.saves import SavedGame
from game.storage.scores import Board, HighScores
from game.window.kit.controls import Item, Part, cycled
from game.window.kit.display import TICKS_PER_SECOND
from game.window.kit.haste import HasteGuard
from game.window.kit.intents import Intent, Press
from game.window.kit.places import Menu
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import (
    FULL,
    figure_row,
    footer,
    gain_colour,
    line,
    prose,
    rows,
    sheet,
    subtitle,
)
from game.window.kit.text_entry import TextEntry
from game.window.menus.reports import report_of
from game.window.menus.scores import board_name, board_rows
from game.window.table.card_row import card_row
from sounds.cue import Cue
from sprites.controls import plate
from sprites.controls.label import Align, heading
from sprites.drawing.canvas import Canvas
from sprites.drawing.palette import CREAM, GOLD, INK, LILAC, MINT, ROSE
from sprites.drawing.tween import Span, ease_out
from sprites.effects import Shower

_COUNTING = Span(0.15, 0.9)
_COLUMN = 352


class Final(Screen):
    notice_spot = FRect(92, 522, 724, 84)

    def __init__(self, ui: Ui, saved: SavedGame) -> None:
        super().__init__(ui, "again")
        self._saved = saved
        self._reviewed = next(iter(saved.people), 0)
        self._report = report_of(saved.setup.mode)
        self._haste = HasteGuard(ui, self._report.seconds_on_show(saved))
        self._board = Board.of(saved.game)
        self._new: list[str] = []
        self._shower = Shower((), 0, 0, 0)
        self._now = 0.0
        # This game is among the stored scores once the disk has caught up.
        ui.wait(ui.store.disk.caught_up(), self._find_places)

    @property
    def asks(self) -> object:
        return self._now < _COUNTING.end

    def parts(self) -> Iterator[Part]:
        words, saved = self.words, self._saved
        panel, verdict, divider = sheet(FULL, words(self._report.verdict(saved)))
        if downfall := self._report.downfall(self.ui, saved):
            verdict = verdict._replace(rect=verdict.rect.inflate(376 - verdict.rect.width, 0))
        yield from (panel, verdict, divider, *downfall)
        yield from self._ranking()
        yield from self._review(464)
        yield subtitle(FRect(836, 116, _COLUMN, 30), self._board_title())
        yield line(FRect(836, 146, _COLUMN, 22), board_name(words, self._board), 17, LILAC)
        # The new places are filled once their scores have been counted up.
        hidden = self._new if self._now < _COUNTING.end else ()
        area = FRect(836, 174, _COLUMN, 380)
        yield from board_rows(words, self._board, area, self._new, hidden)
        if self._new:
            yield self.button(
                "name", FRect(836, 558, _COLUMN, 48), words("final.enter_name"), self._ask_name
            )
        elif not saved.setup.ranked:
            yield prose(FRect(836, 558, _COLUMN, 48), words("final.unranked"), 17, LILAC)
        title, again = footer(FULL, 2, 300)
        yield self.button("back", title, words("pause.title"), self.back, hot=Intent.BACK)
        text = words(self._report.again_title)
        detail = self._report.again_detail(words, saved.setup, self.ui.stored)
        yield self.button("again", again, text, self._again, primary=True, detail=detail)

    def press(self, press: Press) -> None:
        # A key meant for the last hand must not carry the player past the result.
        hasty = self._haste.stops(press)
        if self._now < _COUNTING.end:
            self._now = _COUNTING.end
        elif not hasty:
            super().press(press)

    def back(self) -> None:
        self.ui.go(Menu.TITLE)

    def closed(self) -> None:
        """Whoever quits before the score is counted up and named comes back here next time."""
        if self.ui.running or not (self._unnamed or self._now < _COUNTING.end):
            store = self.ui.store
            store.disk.submit(lambda: store.endings.forget(self._saved.id))

    def tick(self) -> bool:
        counting = self._now < _COUNTING.end
        self._now += 1 / TICKS_PER_SECOND
        if counting and round(self._now * TICKS_PER_SECOND) % 5 == 0:
            self.ui.play(Cue.TICK, round(11 * _COUNTING.share(self._now)))
        return counting or self._now < self._shower.span.end

    def draw_scenery(self, canvas: Canvas) -> None:
        if self.ui.top is self:
            self._shower.draw(canvas, self._now)

    @property
    def _unnamed(self) -> bool:
        return any(not score.name for score in self._board.scores if score.id in self._new)

    def _board_title(self) -> str:
        places = (n for n, score in enumerate(self._board.scores, 1) if score.id in self._new)
        best = next(places, 0)
        key = "final.new_score" if best == 1 else "final.placed" if best else "title.scores"
        return self.words(key, place=best)

    def _again(self) -> None:
        self.ui.go(self._report.again(self._saved.setup, self.ui.stored))

    def _find_places(self, _: None) -> None:
        self._board = self.ui.stored.scores.board(self._board)
        self._new = [s.id for s in self._board.scores if s.id.startswith(f"{self._saved.id}-")]
        if self._unnamed and self._report.asks_name:
            self.focus = "name"
        self.ui.play(Cue.HIGH_SCORE if self._new else Cue.GAME_OVER)
        lost = self._report.is_defeat(self._saved)
        if self._new and not (lost or self.ui.settings.reduced_motion):
            # Out from behind the sheet, so that none crosses a word.
            spots = [(x, y) for y in (560, 380, 200, 60) for x in (FULL.left, FULL.right)]
            self._shower = Shower(spots, 40, max(self._now, _COUNTING.end), 0.16)

    def _counted(self, seat: int) -> str:
        share, score = ease_out(_COUNTING.share(self._now)), self._saved.score(seat)
        return self._report.score_text(score if share == 1 else round(score * share))

    def _ranking(self) -> Iterator[Item]:
        words, saved = self.words, self._saved
        if len(saved.tallies) == 1:
            yield subtitle(FRect(92, 116, _COLUMN, 30), words(self._report.score_title))
            yield Item(FRect(92, 146, _COLUMN, 74), heading(self._counted(0), 56, colour=CREAM))
            top = 222.0
        else:
            yield subtitle(FRect(92, 116, _COLUMN, 30), words("final.ranking"))
            for (place, seat), row in zip(
                saved.ranking, rows(92, 152, _COLUMN, 34, 4), strict=False
            ):
                colours = (plate.ACTIVE, INK) if place == 1 else (plate.DARK, GOLD)
                name = f"{place}.  {name_in(words, saved.view, seat, saved.setup.computers)}"
                yield Item(row, plate.pair(name, self._counted(seat), *colours))
            top = row.bottom + 6
        area = FRect(92, top, _COLUMN, 606 - top)
        yield from self._report.summary(words, saved, saved.tallies[self._reviewed], area)

    def _review(self, left: float) -> Iterator[Part]:
        words, saved = self.words, self._saved
        tally = saved.tallies[self._reviewed]
        counts, head = tally.counts, FRect(left, 114, _COLUMN, 36)
        if len(saved.people) > 1:
            yield self.option(
                "reviewed", head, "", name_in(words, saved.view, self._reviewed), self._review_next
            )
        else:
            yield subtitle(head, words("review.title"))
        yield Item(FRect(left, 154, _COLUMN, 452), plate.well())
        left, width = left + 16, _COLUMN - 32
        accuracy = "–" if counts.accuracy is None else percent(counts.accuracy)
        figures = [("statistics.accuracy", accuracy, GOLD)]
        review = self._report.review(saved)
        if saved.game.stakes:
            for name, key in review.gains.items():
                amount = getattr(counts, name)
                figures.append(
                    (key, short_yen(words, amount, 13, signed=True), gain_colour(amount))
                )
        else:
            figures.append(("statistics.mistakes", f"{counts.mistakes:,}", GOLD))
        height = 27 if len(figures) > 4 else 31
        for (key, figure, colour), row in zip(
            figures, rows(left, 162, width, height, 1), strict=False
        ):
            yield from figure_row(row, words(key), figure, colour)
        top = row.bottom + 16
        if saved.game.stakes:
            about = words(review.note, hits=counts.side_hits, placed=counts.side_bets)
            yield prose(FRect(left, row.bottom + 6, width, 48), about, 16, LILAC)
            top = 364
        yield subtitle(FRect(left, top, width, 30), words("review.costliest"))
        for mistake, row in zip(tally.costliest, rows(left, top + 32, width, 66, 2), strict=False):
            yield from self._mistake(mistake, row)
        if not tally.costliest:
            text = words("review.flawless" if counts.decisions else "review.no_decisions")
            yield prose(FRect(left, top + 46, width, 120), text, 22, MINT)

    def _mistake(self, mistake: Mistake, row: FRect) -> Iterator[Item]:
        words = self.words
        held = FRect(row.left - 6, row.top + 2, 82, 62)
        shown = FRect(held.right + 15, held.top, 57, held.height)
        yield from card_row(self.ui, mistake.cards, held)
        yield from card_row(self.ui, mistake.dealer or (None,), shown)
        yield line(FRect(held.right, row.top + 22, 20, 22), words("review.against"), 15, LILAC)
        chosen, best = mistake_move(words, mistake, mistake.chosen), right_move(words, mistake)
        text = FRect(row.left + 152, row.top + (0 if mistake.room else 7), row.width - 146, 26)
        chose = words("review.chose", chosen=chosen, cost=mistake_cost(words, mistake))
        if not self._saved.game.stakes:
            chose = words("review.chose_only", chosen=chosen)
        yield line(text, chose, 20, ROSE, Align.LEFT)
        when = mistake_round(words, mistake)
        if mistake.room:
            yield line(text.move(0, 21), best, 17, CREAM, Align.LEFT)
            yield line(text.move(0, 40), when, 16, LILAC, Align.LEFT)
        else:
            better = words("review.was_best", round=when, best=best)
            yield line(text.move(0, 26), better, 17, CREAM, Align.LEFT)

    def _review_next(self, way: int) -> None:
        self._reviewed = cycled(self._saved.people, self._reviewed, way)

    def _ask_name(self) -> None:
        """With several new entries, each press takes the next."""
        ui, score_id = self.ui, self._new[0]
        self._new = [*self._new[1:], score_id]
        score = next(score for score in self._board.scores if score.id == score_id)

        def accept(text: str) -> None:
            name = read_name(text)
            self._board = HighScores((self._board,)).renamed(score_id, name).boards[0]
            ui.store.disk.submit(
                lambda: ui.store.scores.update(lambda old: old.renamed(score_id, name))
            )
            ui.change(score_name=name)
            self.focus = "again"

        title = self.words("final.name_for", score=self._report.score_text(score.score))
        ui.push(TextEntry(ui, title, score.name or ui.settings.score_name, accept))
