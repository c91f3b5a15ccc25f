"""A bar for work that takes a while."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_BAR_WIDTH = 40


@contextmanager
def progress_bar(total: float = 1) -> Iterator[Callable[[float], None]]:
    """On standard error, and only on a terminal."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda _: None
        return

    def show(done: float) -> None:
        filled = int(_BAR_WIDTH * done / total)
        bar = f"\r[{'█' * filled:·<{_BAR_WIDTH}}] {done / total:4.0%}"
        print(bar, end="", file=sys.stderr, flush=True)

    try:
        show(0)
        yield show
    finally:
        print("\r" + " " * (_BAR_WIDTH + 8) + "\r", end="", file=sys.stderr, flush=True)
