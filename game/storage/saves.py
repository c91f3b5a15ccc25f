"""Saved games: a folder each, locked by the copy of the game that is playing it."""

import contextlib
import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path

from game.messages import InputError, Message, describe_os_error
from game.modes.game import Checkpoint, Game
from game.modes.phase import Progress
from game.modes.setup import Setup
from game.modes.start import new_game, progress_class
from game.modes.tally import Counts, Graph, SeatTally, opening_tallies
from game.readers.files import patiently
from game.readers.records import version_of
from game.readers.typed import printable
from game.readers.versions import Plain, Versions, unchanged
from game.rules.moves import Move
from game.rules.view import View
from game.storage.checks import check_setup, check_tally
from game.storage.disk import Lock, flush_folder, try_lock
from game.storage.document import Document, Format
from game.storage.folder import DataFolder
from game.storage.journal import Journal, is_whole
from game.storage.plain import from_plain

BACKUPS_KEPT = 20
_UNREAD = Progress()


@dataclass(frozen=True)
class SavedGame:
    """The game as it last stood at rest, and the `moves` of the round begun since.

    `standing` is the stored name of the mode's progress.
    """

    id: str
    setup: Setup
    checkpoint: Checkpoint
    view: View
    tallies: tuple[SeatTally, ...]
    standing: Progress | None = None
    moves_before: int = 0
    moves: tuple[str, ...] = ()
    over: bool = False
    saved_at: float = 0.0

    @staticmethod
    def opening(setup: Setup) -> "SavedGame":
        game = new_game(setup)
        view = game.opening_view()
        saved = SavedGame(
            os.urandom(6).hex(), setup, game.checkpoint(), view, opening_tallies(view)
        )
        return saved.resting_at(game, view)

    def resting_at(self, game: Game, view: View, moves: int = 0) -> "SavedGame":
        """The save once the game has come to rest again, that many moves later."""
        return replace(
            self,
            checkpoint=game.checkpoint(),
            view=view,
            standing=game.progress,
            moves_before=self.moves_before + moves,
        )

    def game_at_rest(self) -> Game:
        game = new_game(self.setup)
        game.restore(self.checkpoint, self.standing)
        return game

    @cached_property
    def game(self) -> Game:
        """The game at rest, to be looked at and not played."""
        return self.game_at_rest()

    def check(self) -> None:
        """ValueError if the parts cannot belong to one game."""
        seats = len(self.setup.players)
        holds = (
            len(self.tallies) == seats,
            is_whole(self.view, seats),
            tuple(seat.money for seat in self.view.seats) == self.checkpoint.money,
            self.id.isalnum(),
            self.moves_before >= 0,
            self.view.rounds_dealt == self.checkpoint.rounds_played >= 0,
            all(seat.bet is None for seat in self.view.seats),
            [seat.name for seat in self.view.seats] == [p.name for p in self.setup.players],
        )
        if not all(holds):
            raise ValueError(self.id)
        check_setup(self.setup)
        for tally in self.tallies:
            check_tally(tally)
        for move in self.moves:
            Move.parse(move)
        try:
            if not self.glanced:
                self.game_at_rest()
        except (LookupError, OverflowError) as error:
            raise ValueError(self.id) from error

    @property
    def glanced(self) -> bool:
        """Whether its progress was left unread, so that it can only be listed."""
        return self.standing is _UNREAD

    @property
    def has_moves(self) -> bool:
        return bool(self.moves_before or self.moves)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.setup.players) if not player.computer]

    @property
    def counts(self) -> Counts:
        return sum((self.tallies[seat].counts for seat in self.people), Counts())

    @property
    def graph(self) -> Graph:
        has_money = self.people and self.game.stakes
        return self.tallies[self.people[0]].graph if has_money else Graph()

    @property
    def ranking(self) -> list[tuple[int, int]]:
        """Places and seats, the best first. Equal scores share a place."""
        scores = [self.score(seat) for seat in range(len(self.tallies))]
        places = (1 + sum(other > score for other in scores) for score in scores)
        return sorted((place, seat) for seat, place in enumerate(places))

    def score(self, seat: int) -> int:
        return self.game.score(seat, self.tallies[seat].counts)


def _without_progress(kind: type[SavedGame], plain: Plain) -> SavedGame:
    saved = from_plain(kind, plain | {"standing": None})
    return saved if plain.get("standing") is None else replace(saved, standing=_UNREAD)


def _with_progress(kind: type[SavedGame], plain: Plain) -> SavedGame:
    saved = _without_progress(kind, plain)
    if not saved.glanced:
        return saved
    return replace(saved, standing=from_plain(progress_class(saved.setup.mode), plain["standing"]))


SAVE_FORMAT = Format(
    SavedGame,
    Versions(unchanged, unchanged),
    SavedGame.check,
    lambda saved: version_of(saved.setup),
    _with_progress,
)


class Slot:
    """One saved game's folder."""

    def __init__(self, folder: DataFolder, name: str) -> None:
        self.path = folder.root / "saves" / name
        self.journal = Journal(self.path / "history.jsonl")
        self._folder = folder
        self._document = Document(folder, self.path / "game.json", SAVE_FORMAT)
        self._lock_path = folder.root / "locks" / name
        self._lock: Lock | None = None

    @staticmethod
    def of(folder: DataFolder, saved: SavedGame) -> "Slot":
        return Slot(folder, f"{saved.setup.mode}-{saved.id}")

    def read(self) -> SavedGame | None:
        return self._document.read().value

    def glance(self) -> SavedGame | None:
        """Like `read`, but without the mode's progress, whose code is slow to load."""
        stored_as = replace(SAVE_FORMAT, build=_without_progress)
        found = Document(self._folder, self._document.path, stored_as).look()
        # A repair writes what was read, so it has to be of the whole.
        return self.read() if found.damaged else found.value

    @property
    def left_untouched(self) -> bool:
        """Whether the player has been told so, because it could not be read."""
        return any(
            key == "unreadable" and path.parent == self.path for key, path in self._folder.told
        )

    def claim(self) -> bool:
        """False if another copy is playing this game."""
        try:
            self._lock = self._lock or try_lock(self._lock_path)
        except OSError:
            return True  # Where no lock can be written, no save can be either.
        return self._lock is not None

    def release(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None
            if not self.path.exists():
                with contextlib.suppress(OSError):
                    self._lock_path.unlink()

    def write(self, saved: SavedGame) -> None:
        with self._folder.writing("game"):
            self.claim()
            if not self.path.is_dir():
                self.path.mkdir(parents=True)
                flush_folder(self.path.parent)
            self.journal.flush(version_of(saved.setup))
            self._document.write(saved)

    def moves_before(self, made: int) -> list[str]:
        """The game's first `made` moves, from its history."""
        stretches = [entry.moves for entry in self.journal.backwards(made)]
        moves = [move for stretch in reversed(stretches) for move in stretch]
        if len(moves) != made:
            raise InputError("history_lost")
        return moves

    def remove(self) -> None:
        # Damaged copies were promised a place, so a folder that holds one stays.
        if any(self.path.glob("*.damaged-*")):
            self.move_to_backups()
        else:
            shutil.rmtree(self.path, ignore_errors=True)

    def move_to_backups(self) -> Path | None:
        backups = self._folder.root / "backups"
        try:
            backups.mkdir(exist_ok=True)
            # A game that was restored by copying still has its old backup.
            names = (self.path.name + (f"-{n}" if n > 1 else "") for n in count(1))
            free = next(backups / name for name in names if not (backups / name).exists())
            moved = patiently(lambda: self.path.rename(free))
            moved.touch()
            oldest_first = sorted(backups.iterdir(), key=lambda path: path.stat().st_mtime)
        except OSError:
            return None
        for path in oldest_first[:-BACKUPS_KEPT]:
            shutil.rmtree(path, ignore_errors=True)
        return moved


def all_slots(folder: DataFolder, *, glance: bool = False) -> Iterator[tuple[Slot, SavedGame]]:
    for path in folder.entries("saves"):
        slot = Slot(folder, path.name)
        if (saved := slot.glance() if glance else slot.read()) is not None:
            yield slot, saved


def why_unavailable(folder: DataFolder, *patterns: str) -> InputError | None:
    """What kept `all_slots` from giving a save with a name such as `five-*`, if anything did."""
    saves = folder.root / "saves"
    try:
        list(saves.iterdir())
    except OSError as error:
        # Windows says "not found" also where a file stands in place of a folder.
        if any(map(os.path.isfile, saves.parents)):
            cause = Message("disk.not_folder")
        elif isinstance(error, FileNotFoundError):
            return None
        else:
            cause = describe_os_error(error)
        return InputError("unreadable", cause=cause).at(printable(str(saves)))
    for key, path in folder.told:
        wanted = path.parent.parent == saves and any(map(path.parent.match, patterns))
        if wanted and key in ("newer", "unreadable", "damaged"):
            return InputError(f"save_{key}")
    return None
