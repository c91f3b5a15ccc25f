"""One stored JSON file with a version, a spare copy and a way back from damage."""

import contextlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from game.readers.versions import NewerFormatError, Plain, Versions
from game.storage.disk import locked, move_aside, write_atomically
from game.storage.folder import DataFolder
from game.storage.plain import from_plain, to_plain

T = TypeVar("T")


@dataclass(frozen=True)
class Format(Generic[T]):
    """How one dataclass is stored: at version 1 until it is given `versions` with a migration.

    `check` raises ValueError for a value that no game could have written. A value is written as the
    newest version, unless `version_of` names an older one that holds all of it. `build` makes
    the value from its plain data.
    """

    kind: type[T]
    versions: Versions = Versions()
    check: Callable[[T], None] = lambda _: None
    version_of: Callable[[T], int | None] = lambda _: None
    build: Callable[[type[T], Plain], T] = from_plain

    def encode(self, value: T, version: int | None = None) -> bytes:
        version = version or self.version_of(value) or self.versions.newest
        plain = {"format": version, **to_plain(value)}
        return json.dumps(plain, separators=(",", ":")).encode()

    def parse(self, data: bytes) -> T:
        """ValueError if the data is damaged."""
        value = self.build(self.kind, self.upgraded(data))
        self.check(value)
        return value

    def upgraded(self, data: bytes) -> Plain:
        try:
            plain = json.loads(data)
        except RecursionError as error:
            raise ValueError(self.kind) from error
        version = plain.get("format", 1) if isinstance(plain, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError(version)
        # Every key may be missing, but then some other program's JSON would pass for an empty file.
        if plain.keys().isdisjoint({"format", *self.kind.__annotations__}):
            raise ValueError(self.kind)
        return self.versions.upgraded(plain, version)


@dataclass(frozen=True)
class Reading(Generic[T]):
    """A file that is `off_limits` is from a newer version, or could not be opened."""

    value: T | None = None
    off_limits: bool = False
    damaged: tuple[Path, ...] = ()


class Document(Generic[T]):
    def __init__(self, folder: DataFolder, path: Path, stored_as: Format[T]) -> None:
        self.path = path
        self._folder = folder
        self._spare = path.with_name(path.name + ".bak")
        self._format = stored_as

    def look(self) -> Reading[T]:
        """The last good copy, changing nothing on disk."""
        damaged: tuple[Path, ...] = ()
        for path in (self.path, self._spare):
            try:
                value = self._format.parse(self._folder.read(path))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except ValueError:
                damaged += (path,)
            except (NewerFormatError, OSError) as error:
                self._folder.tell("unreadable" if isinstance(error, OSError) else "newer", path)
                return Reading(off_limits=True)
            else:
                return Reading(value, damaged=damaged)
        return Reading(damaged=damaged)

    def read(self) -> Reading[T]:
        """The last good copy, which takes the place of a damaged file."""
        found = self.look()
        if kept := [self._keep_aside(path) for path in found.damaged]:
            self._folder.tell("damaged" if found.value is None else "recovered", kept[0])
            if found.value is not None and kept[0] != self.path:
                with contextlib.suppress(OSError):
                    write_atomically(self.path, self._format.encode(found.value))
        return found

    def write(self, value: T, written: Callable[[], None] = lambda: None) -> None:
        """`written` is called once the value would be read back, though the spare may yet fail."""
        # The spare is written second and holds the same, so falling back on it undoes nothing.
        data = self._format.encode(value)
        write_atomically(self.path, data)
        written()
        write_atomically(self._spare, data)

    def remove(self) -> None:
        for path in (self._spare, self.path):
            path.unlink(missing_ok=True)

    @staticmethod
    def _keep_aside(path: Path) -> Path:
        try:
            return move_aside(path, f"{path.name}.damaged")
        except OSError:
            return path


class SharedDocument(Generic[T]):
    """A file that every running copy changes: each change is applied to what is on disk now.

    A change that cannot be written is kept, shown by `load`, and tried again with the next.
    """

    def __init__(self, folder: DataFolder, name: str, stored_as: Format[T]) -> None:
        self._folder = folder
        self._name = name
        self._kind = stored_as.kind
        self._document = Document(folder, folder.root / f"{name}.json", stored_as)
        self._lock = folder.root / "locks" / name
        self._unwritten: list[Callable[[T], T]] = []

    def load(self) -> T:
        found = self._document.look()
        if found.damaged:
            with contextlib.ExitStack() as held:
                # Without the lock, a repair could put aside what another copy has just written.
                with contextlib.suppress(OSError):
                    held.enter_context(locked(self._lock))
                found = self._document.read()
        return self._changed(found)

    def update(self, change: Callable[[T], T]) -> bool:
        """True once the change is on disk."""
        self._unwritten.append(change)
        self._write()
        return not self._unwritten

    def catch_up(self) -> None:
        """Try again, if the last write failed or the file could not be read for it."""
        if self._unwritten or self._folder.failing(self._name):
            self._write()

    def _write(self) -> None:
        with self._folder.writing(self._name), locked(self._lock):
            found = self._document.read()
            if not found.off_limits:
                self._document.write(self._changed(found), self._unwritten.clear)

    def _changed(self, found: Reading[T]) -> T:
        value = self._kind() if found.value is None else found.value
        for change in tuple(self._unwritten):
            value = change(value)
        return value
