"""Lines in and out, on whatever terminal or pipe there is."""

import codecs
import contextlib
import io
import os
import sys
import time
import unicodedata
from collections.abc import Sequence
from typing import TextIO

_LONGEST_LINE = 1024 * 1024
_LOOKALIKES = {"¥": "Y", "−": "-", "±": "+/-", "⇒": "=>", "…": "...", "·": "-", "’": "'", "█": "#"}


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    unwritable = error.object[error.start : error.end]
    return "".join(_LOOKALIKES.get(letter, "?") for letter in unwritable), error.end


def prepare_streams() -> None:
    """Make sure that no character, read or written, can raise."""
    codecs.register_error("lookalike", _lookalike)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "lookalike"),
        (sys.stderr, "lookalike"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def can_show_japanese() -> bool:
    try:
        "あ".encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def on_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def width_of(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def padded(text: str, width: int) -> str:
    return text + " " * max(0, width - width_of(text))


def in_columns(rows: Sequence[Sequence[str]], aligned: str) -> list[str]:
    """`aligned` has `<` or `>` for each column."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]

    def cell(text: str, width: int, side: str) -> str:
        return padded(text, width) if side == "<" else " " * (width - width_of(text)) + text

    return ["  ".join(map(cell, row, widths, aligned)).rstrip() for row in rows]


def warn(line: str) -> None:
    try:
        if sys.stderr is not None:
            print(line, file=sys.stderr, flush=True)
    except OSError:
        drop(sys.stderr)


def drop(stream: TextIO) -> None:
    """Give up on a stream. Python flushes it once more as it exits, and would complain then."""
    with contextlib.suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class Console:
    """`beat` is the seconds between the dealer's cards; a pipe never waits."""

    def __init__(self, beat: float = 0.0) -> None:
        self._beat = beat if on_terminal() else 0.0

    def say(self, line: str = "") -> None:
        print(line)

    def warn(self, line: str) -> None:
        """In its place among the other lines, where both streams go to one file."""
        print(end="", flush=True)
        warn(line)

    def pause(self) -> None:
        if self._beat:
            print(end="", flush=True)
            time.sleep(self._beat)

    def ask(self) -> str:
        """EOFError at the end of input."""
        print(end="", flush=True)
        try:
            line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
            while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
                line, rest = "…", sys.stdin.readline(_LONGEST_LINE)
        except OSError:
            line = ""  # The terminal has hung up.
        if not line:
            raise EOFError
        return line
