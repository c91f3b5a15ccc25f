"""The command line, run in this process or as a process of its own."""

import contextlib
import io
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

from game.cli import main
from game.locales import Words

PROJECT = Path(__file__).parents[2]
DATA = PROJECT / "tests" / "data"
# Reading a language file takes longer than most commands do.
_WORDS = cache(Words)


@dataclass(frozen=True)
class Ran:
    status: int
    out: str
    err: str

    @property
    def lines(self) -> list[str]:
        return self.out.splitlines()


class Terminal(io.StringIO):
    def isatty(self) -> bool:
        return True


def run(
    folder: Path,
    *argv: object,
    typed: str | io.TextIOBase = "",
    screen: Callable[[], io.StringIO] = io.StringIO,
) -> Ran:
    out, err = screen(), screen()
    keys = io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8") if type(typed) is str else typed
    with (
        patch("sys.stdin", keys),
        patch("game.cli.Words", _WORDS),
        patch("game.cli.context.Words", _WORDS),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        status = main(["--data-dir", str(folder), *map(str, argv)])
    return Ran(status, out.getvalue(), err.getvalue())


def play(folder: Path, answers: str, *argv: object) -> Ran:
    """The text game, with the lines to type between spaces."""
    return run(folder, "text", *argv, typed="".join(f"{line}\n" for line in answers.split()))


def spawn(
    folder: Path, *argv: object, env: dict[str, str] | None = None, before: str = "", **pipes: Any
) -> subprocess.Popen[bytes]:
    """`before` is Python to run first."""
    code = f"import runpy, sys\n{before}\nrunpy.run_path('main.py', run_name='__main__')"
    piped = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | pipes
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {})
    return subprocess.Popen(
        [sys.executable, "-c", code, "--data-dir", str(folder), *map(str, argv)],
        cwd=PROJECT,
        env={name: value for name, value in environment.items() if value},
        **piped,
    )


def finish(process: subprocess.Popen[bytes], typed: bytes = b"", encoding: str = "utf-8") -> Ran:
    try:
        streams = process.communicate(typed, timeout=120)
    finally:
        process.kill()
    out, err = ((data or b"").decode(encoding).replace("\r\n", "\n") for data in streams)
    return Ran(process.returncode, out, err)


def read_until(process: subprocess.Popen[bytes], text: str) -> str:
    assert process.stdout is not None
    while text not in (line := process.stdout.readline().decode()):
        assert line, f"The output ended before {text!r}"
    return line


def send(process: subprocess.Popen[bytes], line: str) -> None:
    assert process.stdin is not None
    process.stdin.write(f"{line}\n".encode())
    process.stdin.flush()
