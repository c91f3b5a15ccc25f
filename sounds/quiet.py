"""Keeping what SDL's back ends print off the terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def stderr_discarded() -> Iterator[None]:
    """ALSA and Wayland complain from C, so replacing `sys.stderr` would not be enough."""
    try:
        saved = os.dup(2)
    except OSError:  # a windowed program may have no stderr
        yield
        return
    try:
        with Path(os.devnull).open("wb") as sink:
            os.dup2(sink.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
