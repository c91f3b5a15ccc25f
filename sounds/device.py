"""Opening the audio device without a word on the terminal."""

import pygame

from sounds.pcm import RATE
from sounds.quiet import stderr_discarded

# 23 ms: prompt enough for a card game, and few enough wake-ups to idle cheaply.
BUFFER_FRAMES = 1024


def open_device() -> bool:
    """Open the default output in our format, and say whether there is one."""
    with stderr_discarded():
        try:
            # A device left open in another format would misread our raw buffers.
            if pygame.mixer.get_init() not in (None, (RATE, -16, 2)):
                pygame.mixer.quit()
            pygame.mixer.init(RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
        except (pygame.error, NotImplementedError):  # the latter: built without SDL_mixer
            return False
    return True
