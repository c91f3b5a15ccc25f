"""Everything in one data folder, and what happens to a game when it is over or replaced."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from game.coach.counting.ramps import Betting
from game.coach.mastery import Mastery
from game.messages import InputError
from game.modes.career import Career
from game.modes.setup import Mode
from game.modes.tally import Counts, Graph
from game.readers.versions import Plain, Versions, unchanged
from game.rules.table import later_rules
from game.storage import checks
from game.storage.document import Format, SharedDocument
from game.storage.endings import Endings
from game.storage.folder import DataFolder
from game.storage.old_mastery import with_moves
from game.storage.records import SavedTables
from game.storage.saves import SavedGame, Slot, all_slots, why_unavailable
from game.storage.scores import Board, HighScores, Score
from game.storage.settings import Settings
from game.storage.statistics import Statistics
from game.worker import Worker


def _scores_version(scores: HighScores) -> int:
    """Version 1 knows no editions and 2 not every rule, so they would mix up boards."""
    if any(later_rules(board.table) for board in scores.boards):
        return 3
    return 1 if all(board.edition == 1 for board in scores.boards) else 2


def _statistics_version(statistics: Statistics) -> int:
    """Version 1 would drop the figures of side bets."""
    return 2 if statistics.counts.side_bets else 1


def _with_prizes_shown(career: Plain) -> Plain:
    """Version 1 showed a feat's prizes as it was earned."""
    return {"revealed": career.get("feats", [])} | career


_SETTINGS = Format(Settings, check=checks.check_settings)
_SCORES = Format(HighScores, Versions(unchanged, unchanged), checks.check_scores, _scores_version)
_STATISTICS = Format(Statistics, Versions(unchanged), checks.check_statistics, _statistics_version)
_CAREER = Format(Career, Versions(_with_prizes_shown), checks.check_career)
_BETTING = Format(Betting, check=checks.check_betting)
_MASTERY = Format(Mastery, Versions(with_moves), checks.check_mastery)


class Store:
    """Whoever must not wait for the disk hands its calls to `disk`."""

    def __init__(self, root: Path) -> None:
        self.folder = folder = DataFolder(root)
        self.disk = Worker(inline=True)
        self.settings = SharedDocument(folder, "settings", _SETTINGS)
        self.scores = SharedDocument(folder, "scores", _SCORES)
        self.statistics = SharedDocument(folder, "statistics", _STATISTICS)
        self.career = SharedDocument(folder, "tour", _CAREER)
        self.mastery = SharedDocument(folder, "trainer", _MASTERY)
        self.betting = SharedDocument(folder, "betting", _BETTING)
        self.tables = SavedTables(folder)
        self.endings = Endings(folder)

    def go_background(self, before: Callable[[], None] = lambda: None) -> None:
        """From now on `disk` works on a thread of its own, and calls `before` ahead of each job."""
        self.disk = Worker(before=before)

    def catch_up(self) -> None:
        """Write what could not be written before."""
        documents = self.settings, self.scores, self.statistics, self.career, self.mastery
        for held_back in (*documents, self.betting, self.tables):
            held_back.catch_up()

    def unfinished(self, *, glance: bool = False) -> list[SavedGame]:
        """The saved game of each mode, the latest first."""
        listed = all_slots(self.folder, glance=glance)
        games = sorted((saved for _, saved in listed), key=lambda g: -g.saved_at)
        latest: dict[Mode, SavedGame] = {}
        for saved in games:
            if not saved.over:
                latest.setdefault(saved.setup.mode, saved)
        return list(latest.values())

    def claim(self, game_id: str) -> tuple[Slot, SavedGame]:
        for slot, listed in all_slots(self.folder):
            if listed.id == game_id:
                if not slot.claim():
                    raise InputError("in_use")
                # The other copy may have moved on between the listing and the lock.
                if (saved := slot.read()) is not None:
                    return slot, saved
                slot.release()
        raise why_unavailable(self.folder, f"*-{game_id}") or InputError("save_gone")

    def make_room(self, mode: Mode) -> list[Path]:
        """Replace the mode's games unasked, but none that was said to be left untouched."""
        backups = (
            self._put_away(slot)
            for slot, listed in all_slots(self.folder)
            if listed.setup.mode == mode and not slot.left_untouched
        )
        return list(filter(None, backups))

    def replace(self, game_id: str) -> None:
        """Replace the one game that the player agreed to give up."""
        for slot, listed in all_slots(self.folder):
            if listed.id == game_id:
                self._put_away(slot)

    def _put_away(self, slot: Slot) -> Path | None:
        """Move an unfinished game to the backups, unless it is being played."""
        with self._idle(slot) as saved:
            if saved is None or saved.over:
                return None
            if not saved.has_moves:
                slot.remove()  # It would push a played game out of the backups.
                return None
            if backup := slot.move_to_backups():
                self.enter(saved)
            return backup

    def tidy(self) -> None:
        """Enter the games that ended just before a crash."""
        for slot, listed in all_slots(self.folder, glance=True):
            if listed.over:
                with self._idle(slot) as saved:
                    if saved is not None and self.enter(saved):
                        self.endings.keep(saved)
                        slot.remove()

    def enter(self, saved: SavedGame) -> bool:
        """Add a game to the scores and statistics; twice is the same as once. True if written."""
        written = [
            self.statistics.update(lambda old: old.with_game(saved.id, saved.counts, saved.graph)),
            self.add_to_career(saved),
        ]
        if scores := scores_of(saved):
            written.append(
                self.scores.update(lambda old: old.entered(Board.of(saved.game), scores))
            )
        return all(written)

    def add_to_career(self, saved: SavedGame) -> bool:
        earns = saved.setup.ranked and saved.game.progress is not None
        return not earns or self.career.update(saved.game.added_to)

    def lifetime(self, playing: SavedGame | None = None) -> tuple[Counts, Graph]:
        """The figures of all games, those still open too, and the latest game's graph."""
        statistics = self.statistics.load()
        for saved in [*filter(None, [playing]), *reversed(self.unfinished())]:
            statistics = statistics.with_game(saved.id, saved.counts, saved.graph)
        return statistics.counts, statistics.last_graph

    @staticmethod
    @contextmanager
    def _idle(slot: Slot) -> Iterator[SavedGame | None]:
        try:
            yield slot.read() if slot.claim() else None
        finally:
            slot.release()


def scores_of(saved: SavedGame) -> tuple[Score, ...]:
    if not (saved.over and saved.setup.ranked and saved.checkpoint.rounds_played):
        return ()
    today = date.today().isoformat()
    scores = (
        Score(f"{saved.id}-{seat}", saved.setup.players[seat].name, saved.score(seat), today)
        for seat in saved.people
    )
    return tuple(score for score in scores if score.score > 0)
