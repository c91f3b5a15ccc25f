"""The disk's side of one game in progress: its save, its history and its record."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from pathlib import Path

from game.messages import InputError
from game.rules.view import View
from game.storage.disk import move_aside, write_atomically
from game.storage.journal import Entry, is_whole
from game.storage.records import is_outgrown, record_bytes
from game.storage.saves import SavedGame, Slot
from game.storage.store import Store


class Saver:
    """Everything here is queued on the store's disk worker, and so happens in order."""

    def __init__(
        self, store: Store, slot: Slot, record: Path | None = None, moves_before: int = 0
    ) -> None:
        self._store = store
        self._slot = slot
        self._record = record
        self._record_is_ours = False
        self._latest: Future[object] | None = None
        try:
            self._recorded = slot.moves_before(moves_before) if record else []
        except InputError:
            slot.release()
            raise

    @property
    def idle(self) -> bool:
        return self._latest is None or self._latest.done()

    def add(self, entry: Entry) -> None:
        def work() -> None:
            self._slot.journal.unwritten += (entry,)
            if self._record is not None:
                self._recorded += entry.moves

        self._queue(work)

    def save(self, saved: SavedGame, *, milestone: bool = False) -> None:
        def work() -> None:
            self._slot.write(saved)
            if self._record is not None:
                with self._store.folder.writing("record"):
                    moves = [*self._recorded, *saved.moves]
                    self._write_record(self._record, record_bytes(saved.setup, moves))
            if milestone:
                self._store.add_to_career(saved)
            if not self._store.folder.failing("game"):
                self._store.catch_up()

        self._queue(work)

    def past(self, saved: SavedGame) -> Iterator[tuple[View, tuple[str, ...]]]:
        """The settled rounds, the latest first, each with the later moves that were in no round."""
        since: tuple[str, ...] = ()
        for entry in self._slot.journal.backwards(saved.moves_before):
            if entry.view is None:
                since = entry.moves + since
            elif is_whole(entry.view, len(saved.tallies)):
                yield entry.view, since

    def close(self, saved: SavedGame) -> None:
        def work() -> None:
            self._slot.write(saved)
            if saved.over and self._store.enter(saved):
                if self._store.endings.wanted:
                    self._store.endings.keep(saved)
                self._slot.remove()
            self._slot.release()
            self._store.folder.give_up("record")

        self._queue(work)

    def _write_record(self, path: Path, record: bytes) -> None:
        if not self._record_is_ours and path.is_file() and not is_outgrown(path, record):
            self._store.folder.tell("file_kept", move_aside(path, f"{path.stem}.old", path.suffix))
        write_atomically(path, record)
        self._record_is_ours = True

    def _queue(self, work: Callable[[], object]) -> None:
        self._latest = self._store.disk.submit(work)
