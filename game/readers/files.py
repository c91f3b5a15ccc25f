"""A file's bytes as text, and JSON within its limits."""

import contextlib
import json
import math
import os
import re
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from game.messages import InputError, describe_os_error
from game.readers.typed import keyword, shown

T = TypeVar("T")
MAX_DEPTH = 20
_WIDE_ENCODINGS = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
_NARROW_ENCODINGS = ["utf_16", "cp932", "cp1252"]
_SQUARED = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(code for code in range(128) if code not in b"[]{}")
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


def read_path(name: str) -> Path:
    """With `~` for the home folder, which not every shell expands."""
    # Path.expanduser would raise for a name such as `~draft.json`.
    return Path(os.path.expanduser(name))  # noqa: PTH111


def patiently(attempt: Callable[[], T]) -> T:
    """Try for a quarter of a second: a virus scanner may have the file open for a moment."""
    for pause in (0.01, 0.05, 0.2):
        try:
            return attempt()
        except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
            raise
        except OSError:
            time.sleep(pause)
    return attempt()


def read_limited(path: Path, limit: int) -> bytes:
    """One byte past the limit at most, so that an endless file is refused at once too."""
    try:
        with patiently(lambda: path.open("rb")) as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError("unreadable", cause=describe_os_error(error)) from None


def decode(data: bytes) -> str:
    return _text(data).lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _text(data: bytes) -> str:
    # The game writes UTF-8, which must never be left to a guess. Zero bytes belong to UTF-16.
    wide = b"\0" in data
    if not wide:
        with contextlib.suppress(UnicodeDecodeError):
            return data.decode()
    from charset_normalizer import from_bytes

    # With any threshold, a line or two of settings may be refused as too unlike prose.
    encodings = _WIDE_ENCODINGS if wide else _NARROW_ENCODINGS
    if not (readings := from_bytes(data, cp_isolation=encodings, threshold=math.inf)):
        raise InputError("encoding")
    # Left to choose, the library takes Shift_JIS names for Western ones.
    return str(min(readings, key=lambda reading: reading.encoding == "cp1252"))


def by_keyword(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """The pairs under their plain keys. A key with two different values is ambiguous."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(keyword(key), value) is not value and found[keyword(key)] != value:
            raise InputError("twice", key=shown(key))
    return found


class JsonObject(list[tuple[str, Any]]):
    """A JSON object as written, so that `read_object` can see a repeated key."""


def _too_deep(text: str) -> bool:
    bare = _JSON_STRING.sub("", text).encode("ascii", "ignore")
    # Close what was left open, and then take off the innermost level, pass by pass.
    brackets = bare.translate(_SQUARED, _NOT_BRACKETS) + b"]" * (MAX_DEPTH + 1)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets


def read_json(text: str) -> object:
    if _too_deep(text):
        raise InputError("too_deep", limit=MAX_DEPTH)
    try:
        # No limit needs more digits than this, and converting a million of them is slow.
        return json.loads(text, object_pairs_hook=JsonObject, parse_int=lambda s: int(s[:50]))
    except json.JSONDecodeError as error:
        raise InputError("json", line=error.lineno, column=error.colno) from None


def read_object(value: object, known: Iterable[str] | None = None) -> dict[str, Any]:
    """With `known`, other keys are passed over."""
    if not isinstance(value, JsonObject):
        raise InputError("not_object", value=shown(value))
    wanted = None if known is None else set(known)
    return by_keyword(pair for pair in value if wanted is None or keyword(pair[0]) in wanted)


def read_list(value: object) -> list[Any]:
    if not isinstance(value, list) or isinstance(value, JsonObject):
        raise InputError("not_list")
    return value
