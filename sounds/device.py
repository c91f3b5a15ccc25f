"""Opening the audio device without a word on the terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from sounds.pcm import RATE

# 23 ms: prompt enough for a card game, and few enough wake-ups to idle cheaply.
BUFFER_FRAMES = 1024


def open_device() -> bool:
    """Open the default output in our format, and say whether there is one."""
    with _stderr_discarded():
        try:
            # A device left open in another format would misread our raw buffers.
            if pygame.mixer.get_init() not in (None, (RATE, -16, 2)):
                pygame.mixer.quit()
            pygame.mixer.init(RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
        except (pygame.error, NotImplementedError):  # the latter: built without SDL_mixer
            return False
    return True


@contextmanager
def _stderr_discarded() -> Iterator[None]:
    """ALSA complains from C, so replacing `sys.stderr` would not be enough."""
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
