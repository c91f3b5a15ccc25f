"""The room everything is heard in: small, carpeted, and different at each ear."""

from collections.abc import Iterator
from random import Random

import numpy as np

from sounds.pcm import RATE
from sounds.synth import Wave, clock, decay, fade, frames, noise

BLOCK = 1 << 15  # short transforms keep both memory and each hold of the GIL small
TAIL_SECONDS = BLOCK / RATE


class Reverb:
    def __init__(self) -> None:
        random = Random(0)
        self._ears = [np.fft.rfft(_impulse(random), 2 * BLOCK) for _ in range(2)]

    def echo(self, block: Wave) -> Iterator[Wave]:
        """What each ear hears of at most BLOCK mono frames: twice BLOCK long."""
        spectrum = np.fft.rfft(block, 2 * BLOCK)
        for ear in self._ears:
            yield np.fft.irfft(spectrum * ear).astype(np.float32, copy=False)

    def apply(self, wave: Wave, amount: float) -> None:
        """Add the room to a stereo wave in place, without lengthening it."""
        dry = (wave[0] + wave[1]) * (amount / 2)
        for start in range(0, len(dry), BLOCK):
            for side, echo in zip(wave, self.echo(dry[start : start + BLOCK]), strict=True):
                stretch = side[start : start + len(echo)]
                stretch += echo[: len(stretch)]


def _impulse(random: Random) -> Wave:
    """Treble dies first, and the bass is left dry so that it stays clear."""
    time = clock(TAIL_SECONDS)
    impulse = noise(random, TAIL_SECONDS, 300, 2200) * decay(time, 0.19)
    impulse += 0.5 * noise(random, TAIL_SECONDS, 2200, 6500) * decay(time, 0.09)
    impulse = np.roll(fade(impulse, 0.01, 0.25), frames(0.012))
    impulse[: frames(0.012)] = 0
    # Unit gain in the middle of the band, so that `amount` reads as wet over dry.
    impulse *= 0.35 / float(np.sqrt(np.square(impulse).sum()))
    return impulse
