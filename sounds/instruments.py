"""The house band. Each instrument plays one mono note: a frequency, for so many seconds."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from sounds.synth import HIGHEST_HERTZ, Wave, burst, clock, decay, fade, glide, sine, struck, swell

Instrument = Callable[[float, float], Wave]

_CYCLE = 4096  # samples in one cycle of a held note


def electric_piano(hertz: float, seconds: float) -> Wave:
    """Frequency modulation that barks at first and mellows, with the ping of the tine."""
    time = clock(seconds)
    bark = (0.7 + 1.3 * decay(time, 0.3)) * sine(time, hertz)
    wave: Wave = np.sin(time * (math.tau * hertz) + bark) * decay(time, 1.1)
    wave += struck(hertz, seconds, ((5.0, 0.07, 0.3), (7.0, 0.07, 0.06), (13.9, 0.025, 0.015)))
    return fade(wave, 0.004, min(0.14, seconds / 2))


def vibraphone(hertz: float, seconds: float) -> Wave:
    """Bars are tuned 1 : 4 : 10, and the motor's fans make the tremolo."""
    wave = struck(hertz, seconds, ((1, 1, 0.9), (4, 0.22, 0.18), (10, 0.04, 0.035)))
    wave *= 0.84 + 0.16 * sine(clock(seconds), 4.6)
    return fade(wave, 0.002, min(0.3, seconds / 2))


def upright_bass(hertz: float, seconds: float) -> Wave:
    """Strong overtones carry the line on speakers too small for the fundamental."""
    partials = (
        (1, 0.8, 0.55),
        (2, 0.6, 0.36),
        (3, 0.33, 0.22),
        (4.01, 0.18, 0.14),
        (5.02, 0.1, 0.08),
        (7.04, 0.05, 0.04),
        (11.1, 0.025, 0.015),
    )
    return fade(struck(hertz, seconds, partials), 0.007, min(0.09, seconds / 2))


def marimba(hertz: float, seconds: float) -> Wave:
    partials = ((1, 1, seconds / 4), (3.98, 0.3, seconds / 14), (9.2, 0.08, 0.006))
    return fade(struck(hertz, seconds, partials), 0.001, seconds / 3)


def bell(hertz: float, seconds: float) -> Wave:
    """A celesta, more or less: the close pair of modes shimmers."""
    life = seconds / 3.5
    partials = (
        (1, 0.8, life),
        (1.003, 0.2, life),
        (2, 0.28, life / 2),
        (3.01, 0.12, life / 3),
        (5.43, 0.06, life / 7),
    )
    return fade(struck(hertz, seconds, partials), 0.001, seconds / 3)


def gong(hertz: float, seconds: float) -> Wave:
    ratios = (1, 1.52, 2.02, 2.47, 2.98, 3.55, 4.21, 5.13, 6.37, 7.9, 9.6)
    partials = tuple((ratio, 0.5 / ratio**0.7, seconds / (2.5 + ratio / 2)) for ratio in ratios)
    return fade(struck(hertz, seconds, partials), 0.006, seconds / 3)


def horn(hertz: float, seconds: float) -> Wave:
    """Brass: it scoops up to the note, brightens as it is blown, and ends on a vibrato."""
    time = clock(seconds)
    breath = fade(0.65 + 0.35 * decay(time, 0.12), 0.025, min(0.3, seconds / 2))
    scoop = 0.0006 * (decay(time, 0.02) - 1)
    vibrato = 0.00016 * sine(time, 5.5) * (1 - decay(time, 0.5))
    phase = (time + scoop + vibrato) * (math.tau * hertz)
    # The closed form of a series in which each harmonic is `ratio` times the one below.
    ratio = breath * min(0.8, math.exp(-hertz / 2000))
    wave: Wave = breath * (1 - ratio**2) * np.sin(phase)
    wave /= 1 + ratio * (ratio - 2 * np.cos(phase))
    return wave


def soft_horn(hertz: float, seconds: float) -> Wave:
    return 0.65 * horn(hertz, seconds)


def piano(hertz: float, seconds: float) -> Wave:
    """Stiff strings stretch the overtones a little sharp."""
    levels = (0.8, 0.45, 0.22, 0.16, 0.08, 0.05)
    partials = tuple(
        (n * (1 + 0.0003 * n * n), level, 1.0 / n**0.8) for n, level in enumerate(levels, 1)
    )
    return fade(struck(hertz, seconds, partials), 0.003, min(0.12, seconds / 2))


def honky_tonk(hertz: float, seconds: float) -> Wave:
    """Each note's two strings disagree."""
    return 0.6 * (piano(hertz * 0.996, seconds) + piano(hertz * 1.004, seconds))


def guitar(hertz: float, seconds: float) -> Wave:
    partials = ((1, 0.85, 0.5), (2, 0.5, 0.25), (3, 0.3, 0.14), (4, 0.12, 0.08), (6, 0.08, 0.04))
    return fade(struck(hertz, seconds, partials), 0.003, min(0.08, seconds / 2))


def zither(hertz: float, seconds: float) -> Wave:
    """A long string, pressed up to its note behind the bridge and then shaken."""
    time = clock(seconds)
    bent = time + 0.0016 * (decay(time, 0.04) - 1)
    bent += 0.0003 * sine(time, 5) * (1 - decay(time, 0.4))
    wave = np.zeros_like(time)
    for n, level in enumerate((0.7, 0.42, 0.24, 0.14, 0.07), 1):
        wave += level * sine(bent, n * hertz) * decay(time, 0.7 / n)
    return fade(wave, 0.002, min(0.15, seconds / 2))


def harpsichord(hertz: float, seconds: float) -> Wave:
    levels = (0.45, 0.4, 0.3, 0.2, 0.22, 0.12, 0.05, 0.1, 0.07)
    partials = tuple((n, level, 0.6 / n**0.5) for n, level in enumerate(levels, 1))
    return fade(struck(hertz, seconds, partials), 0.002, min(0.08, seconds / 2))


def clarinet(hertz: float, seconds: float) -> Wave:
    """A closed pipe has hardly any even harmonics."""
    return _held(hertz, seconds, (0.5, 0.02, 0.26, 0.03, 0.13, 0.02, 0.05), 0.03, 0.002)


def flute(hertz: float, seconds: float) -> Wave:
    return _held(hertz, seconds, (0.52, 0.14, 0.05, 0.015), 0.05, 0.005)


def muted_horn(hertz: float, seconds: float) -> Wave:
    """The mute takes the body out of the note, and leaves its edge."""
    return _held(hertz, seconds, (0.26, 0.3, 0.26, 0.15, 0.07, 0.03), 0.025, 0.005)


def organ(hertz: float, seconds: float) -> Wave:
    wave = _held(hertz, seconds, (0.42, 0.25, 0.2, 0.08, 0, 0.05), 0.008, 0)
    wave *= 0.85 + 0.15 * sine(clock(seconds), 6.2)
    return wave


def reeds(hertz: float, seconds: float) -> Wave:
    """An accordion or a mouth organ: two reeds, tuned apart so that they beat."""
    levels = (0.3, 0.16, 0.17, 0.08, 0.07, 0.03, 0.025)
    flat = _held(hertz - 1.6, seconds, levels, 0.03, 0)
    return flat + _held(hertz + 1.6, seconds, levels, 0.04, 0)


def strings(hertz: float, seconds: float) -> Wave:
    levels = tuple(0.3 / n**1.25 for n in range(1, 10))
    first, second = (_held(hertz * apart, seconds, levels, 0.09, 0.004) for apart in (0.998, 1.002))
    return first + second


def _held(
    hertz: float, seconds: float, harmonics: tuple[float, ...], attack: float, vibrato: float
) -> Wave:
    """Something blown or bowed: one cycle of these harmonics, read over and over."""
    turn = np.arange(_CYCLE, dtype=np.float32) / np.float32(_CYCLE)
    cycle = np.zeros_like(turn)
    for n, level in enumerate(harmonics, 1):
        if n * hertz < HIGHEST_HERTZ:
            cycle += level * sine(turn, n)
    time = clock(seconds)
    waver = vibrato / (math.tau * 5.3) * sine(time, 5.3) * (1 - decay(time, 0.3))
    wave: Wave = cycle.take(((time + waver) * (hertz * _CYCLE)).astype(np.intp) % _CYCLE)
    wave *= 0.7 + 0.3 * decay(time, 0.4)
    return fade(wave, min(attack, seconds / 4), min(0.26, seconds / 2))


class Drum(NamedTuple):
    """A stroke that swells begins `early`, by that many seconds."""

    stroke: Callable[[Random], Wave]
    level: float
    pan: float
    early: float = 0


def _wood(hertz: float, life: float) -> Wave:
    return fade(struck(hertz, 0.12, ((1, 1, life), (2.4, 0.4, life / 2))), 0.0006, 0.03)


DRUMS = {
    "stir": Drum(lambda random: swell(random, 0.3, 0.42, 1500, 5500), 0.023, 0, early=0.2),
    "ride": Drum(lambda random: fade(burst(random, 0.045, 4500, 9500), 0.003, 0.05), 0.047, 0.4),
    "brush": Drum(lambda random: fade(burst(random, 0.03, 700, 5000), 0.004, 0.05), 0.07, -0.1),
    "shaker": Drum(lambda random: swell(random, 0.015, 0.06, 4000, 8500), 0.035, 0.45, early=0.01),
    "rim": Drum(lambda random: _wood(random.uniform(1150, 1200), 0.009), 0.08, -0.3),
    "block": Drum(lambda random: _wood(random.uniform(780, 800), 0.018), 0.08, 0.3),
    "castanet": Drum(lambda random: _wood(random.uniform(1900, 2100), 0.006), 0.06, 0.4),
    "clap": Drum(lambda random: fade(burst(random, 0.018, 900, 3200), 0.002, 0.03), 0.07, -0.4),
    "kick": Drum(lambda random: glide(random.uniform(105, 115), 52, 0.22, 0.05), 0.14, 0),
    "tom": Drum(lambda random: glide(random.uniform(145, 155), 88, 0.35, 0.08), 0.14, -0.1),
}
