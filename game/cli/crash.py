"""The log of an unexpected error."""

import contextlib
import os
import sys
import time
from pathlib import Path

from game.messages import Message
from game.readers.typed import printable


def log_crash(error: BaseException, root: Path | None) -> Message:
    """In the data folder, or else the temporary one. Returns where to look."""
    import tempfile
    import traceback

    name = f"midnight-blackjack-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.log"
    text = f"Python {sys.version} on {sys.platform}\n" + "".join(traceback.format_exception(error))
    for place in (root, None):
        with contextlib.suppress(OSError):
            folder = place / "logs" if place else Path(tempfile.gettempdir())
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8", errors="backslashreplace")
            return Message("error.log_at", path=printable(str(folder / name)))
    return Message("error.no_log")
