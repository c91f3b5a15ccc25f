"""Building blocks. A wave is float32: mono `(frames,)` or stereo `(2, frames)`."""

import math
from random import Random

import numpy as np
from numpy.typing import NDArray

from sounds.pcm import FULL_SCALE, RATE

Wave = NDArray[np.float32]
Samples = NDArray[np.int16]  # (frames, 2), as the device takes them
Partial = tuple[float, float, float]  # frequency ratio, level, seconds to fall to 1/e

HIGHEST_HERTZ = 15_000  # leaves room to retune a wave without aliasing


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float32) / np.float32(RATE)


def pitch(name: str) -> float:
    """The frequency of a note such as `A4`, `Bb2` or `F#5`."""
    semitone = "C D EF G A B".index(name[0]) + name.count("#") - name.count("b")
    return 440 * math.pow(2, int(name[-1]) - 4 + (semitone - 9) / 12)


def decay(time: Wave, seconds: float) -> Wave:
    # The floor keeps clear of denormal numbers, which are very slow.
    fall: Wave = np.exp(np.maximum(time * (-1 / seconds), -30))
    return fall


def sine(time: Wave, hertz: float) -> Wave:
    wave: Wave = np.sin(time * (math.tau * hertz))
    return wave


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Bring both ends smoothly to zero, in place."""
    length = wave.shape[-1]
    rise, fall = min(frames(attack), length), min(frames(release), length)
    wave[..., :rise] *= _ramp(rise)
    wave[..., length - fall :] *= _ramp(fall)[::-1]
    return wave


def _ramp(length: int) -> Wave:
    ramp: Wave = np.sin(np.arange(length, dtype=np.float32) * (math.pi / 2 / max(length, 1))) ** 2
    return ramp


def struck(hertz: float, seconds: float, partials: tuple[Partial, ...]) -> Wave:
    """Something hit or plucked: a few modes, each dying at its own rate."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for ratio, level, life in partials:
        if hertz * ratio < HIGHEST_HERTZ:
            alive = time[: frames(9 * life)]
            wave[: len(alive)] += level * sine(alive, hertz * ratio) * decay(alive, life)
    return wave


def glide(start: float, end: float, seconds: float, life: float) -> Wave:
    """A dying sine whose pitch drops or rises, like a drum skin."""
    time = clock(seconds)
    turns = end * time + (start - end) * life * (1 - decay(time, life))
    return fade(np.sin(math.tau * turns) * decay(time, life), 0.001, seconds / 3)


def noise(random: Random, seconds: float, low: float, high: float) -> Wave:
    """A band of noise with soft edges, peaking near 1."""
    length = frames(seconds)
    size = 1 << length.bit_length()
    white = np.frombuffer(random.randbytes(2 * size), dtype="<i2").astype(np.float32)
    hertz = np.linspace(1, RATE / 2, size // 2 + 1, dtype=np.float32)
    band = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    wave: Wave = np.fft.irfft(np.fft.rfft(white) * band)[:length].astype(np.float32)
    wave *= 0.3 / float(wave.std())
    return wave


def burst(random: Random, life: float, low: float, high: float) -> Wave:
    """A snap of noise."""
    seconds = 7 * life
    return fade(noise(random, seconds, low, high) * decay(clock(seconds), life), 0.0004, life)


def swell(random: Random, rise: float, fall: float, low: float, high: float) -> Wave:
    """Noise that comes and goes: one thing sliding over another."""
    return fade(noise(random, rise + fall, low, high), rise, fall)


def spread(pan: float) -> tuple[float, float]:
    """Left and right levels of equal power, for a pan from -1 to 1."""
    angle = (pan + 1) * math.pi / 4
    return math.cos(angle), math.sin(angle)


class Track:
    """A stretch of stereo to lay mono waves on."""

    def __init__(self, seconds: float) -> None:
        self.wave: Wave = np.zeros((2, frames(seconds)), dtype=np.float32)

    def add(self, at: float, wave: Wave, level: float = 1.0, pan: float = 0.0) -> None:
        for side, share in zip(self.wave, spread(pan), strict=True):
            stretch = side[frames(at) :][: len(wave)]
            stretch += wave[: len(stretch)] * (level * share)


def retune(wave: Wave, cents: float) -> Wave:
    """Play a stereo wave faster or slower, by cubic interpolation."""
    if cents == 0:
        return wave.copy()
    position = np.arange(0, wave.shape[1] - 1, 2 ** (cents / 1200))
    index = position.astype(np.intp)
    t = (position - index).astype(np.float32)
    padded = np.pad(wave, ((0, 0), (1, 2)))
    retuned = np.empty((2, len(index)), dtype=np.float32)
    for side, source in zip(retuned, padded, strict=True):
        a, b, c, d = (source[shift:].take(index) for shift in range(4))
        side[:] = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return retuned


def to_samples(wave: Wave, peak: float) -> Samples:
    """Quantise a stereo wave so that its loudest sample is `peak` of full scale."""
    scaled = wave * (math.floor(peak * FULL_SCALE) / float(np.abs(wave).max()))
    samples: Samples = np.rint(scaled, out=scaled).T.astype(np.int16, order="C")
    return samples
