"""One stored JSON file with a version, a spare copy and a way back from damage."""

import contextlib
import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from game.storage.disk import locked, write_atomically
from game.storage.folder import DataFolder
from game.storage.plain import from_plain, to_plain

T = TypeVar("T")
FORMAT = 1


class NewerFormatError(Exception):
    pass


def encode(value: object) -> bytes:
    return json.dumps({"format": FORMAT, **to_plain(value)}, separators=(",", ":")).encode()


def parse(kind: type[T], data: bytes) -> T:
    """ValueError if the data is damaged."""
    try:
        plain = json.loads(data)
    except RecursionError as error:
        raise ValueError(kind) from error
    version = plain.get("format", FORMAT) if isinstance(plain, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError(version)
    if version > FORMAT:
        raise NewerFormatError
    return from_plain(kind, plain)


class Document(Generic[T]):
    """`off_limits` is set by a read that found a newer version, or was not allowed."""

    def __init__(
        self,
        folder: DataFolder,
        path: Path,
        kind: type[T],
        check: Callable[[T], None] = lambda _: None,
    ) -> None:
        self._check = check
        self.path = path
        self.off_limits = False
        self._folder = folder
        self._spare = path.with_name(path.name + ".bak")
        self._kind = kind

    def read(self) -> T | None:
        damaged = []
        self.off_limits = False
        for path in (self.path, self._spare):
            try:
                data = path.read_bytes()
                value = parse(self._kind, data)
                self._check(value)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except ValueError:
                damaged.append(path)
                continue
            except (NewerFormatError, OSError) as error:
                self.off_limits = True
                self._folder.tell("unreadable" if isinstance(error, OSError) else "newer", path)
                return None
            if damaged:
                self._folder.tell("recovered", self._keep_aside(self.path))
                with contextlib.suppress(OSError):
                    write_atomically(self.path, data)
            return value
        if damaged:
            kept = [self._keep_aside(path) for path in damaged]
            self._folder.tell("damaged", kept[0])
        return None

    def write(self, value: T) -> None:
        # The spare is written second and holds the same, so falling back on it undoes nothing.
        data = encode(value)
        write_atomically(self.path, data)
        write_atomically(self._spare, data)

    @staticmethod
    def _keep_aside(path: Path) -> Path:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            return path.rename(next(name for name in names if not name.exists()))
        except OSError:
            return path


class SharedDocument(Generic[T]):
    """A file that every running copy changes: each change is applied to what is on disk now.

    A change that cannot be written is kept, shown by `load`, and tried again with the next.
    """

    def __init__(self, folder: DataFolder, name: str, kind: type[T]) -> None:
        self._folder = folder
        self._name = name
        self._kind = kind
        self._document = Document(folder, folder.root / f"{name}.json", kind)
        self._unwritten: tuple[Callable[[T], T], ...] = ()

    def load(self) -> T:
        changes = self._unwritten
        stored = self._document.read()
        value = self._kind() if stored is None else stored
        for change in changes:
            value = change(value)
        return value

    def update(self, change: Callable[[T], T]) -> bool:
        """True once the change is on disk."""
        self._unwritten += (change,)
        lock = self._folder.root / "locks" / self._name
        with self._folder.writing(self._name), locked(lock):
            value = self.load()
            if not self._document.off_limits:
                self._document.write(value)
                self._unwritten = ()
        return not self._unwritten
