"""Which recipe makes each cue, how loud it is, and the takes that keep repeats fresh."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random

from sounds import foley, jingles
from sounds.cue import Cue
from sounds.reverb import Reverb
from sounds.synth import Samples, Wave, fade, pitch, retune, to_samples

# Pentatonic, so any run of steps agrees with the music.
SCALE = ("F4", "G4", "A4", "C5", "D5", "F5", "G5", "A5", "C6", "D6", "F6", "G6")

Takes = list[Samples]


@dataclass(frozen=True)
class Noise:
    """Performed afresh for each take. Having no key, it can stray far in pitch."""

    make: Callable[[Random], Wave]
    peak: float
    cents: tuple[int, ...] = (0, -110, -55, 55, 110)


@dataclass(frozen=True)
class Jingle:
    """Performed once in the room, and retuned too little to sound out of tune."""

    make: Callable[[Random], Wave]
    peak: float
    cents: tuple[int, ...] = (0, 10)


@dataclass(frozen=True)
class Ladder:
    """One note on each step of the scale."""

    make: Callable[[Random, float], Wave]
    peak: float
    octave: int
    cents: tuple[int, ...] = (-6, 6)


RECIPES: Mapping[Cue, Noise | Jingle | Ladder] = {
    Cue.DEAL: Noise(foley.deal, 0.32),
    Cue.FLIP: Noise(foley.flip, 0.38),
    Cue.CHIP: Noise(foley.chip, 0.4),
    Cue.CHIPS: Noise(foley.chips, 0.32, (0, -70, 70)),
    Cue.SHUFFLE: Noise(foley.shuffle, 0.38, (-30, 30)),
    Cue.SWEEP: Noise(foley.sweep, 0.26, (0, -70, 70)),
    Cue.BUTTON: Noise(foley.button, 0.24, (0, -50, 50)),
    Cue.FOCUS: Noise(foley.focus, 0.06, (0, -50, 50)),
    Cue.DENIED: Noise(foley.denied, 0.32, (0, -30, 30)),
    Cue.TICK: Ladder(foley.tick, 0.14, octave=1),
    Cue.WIN: Jingle(jingles.win, 0.25, (0, -10, 10)),
    Cue.BIG_WIN: Jingle(jingles.big_win, 0.48),
    Cue.BLACKJACK: Jingle(jingles.blackjack, 0.6),
    Cue.PUSH: Jingle(jingles.push, 0.18),
    Cue.LOSE: Jingle(jingles.lose, 0.19, (0, -10, 10)),
    Cue.BUST: Jingle(jingles.bust, 0.5, (0, -25, 25)),
    Cue.GAME_OVER: Jingle(jingles.game_over, 0.32),
    Cue.HIGH_SCORE: Jingle(jingles.high_score, 0.46),
    Cue.CHARM: Ladder(jingles.charm, 0.2, octave=0),
    Cue.BUY: Jingle(jingles.buy, 0.22),
    Cue.BOSS: Jingle(jingles.boss, 0.56),
    Cue.ROOM_CLEAR: Jingle(jingles.room_clear, 0.46),
    Cue.CORRECT: Jingle(jingles.correct, 0.18, (0, -10, 10)),
    Cue.WRONG: Jingle(jingles.wrong, 0.3, (0, -10, 10)),
}


def render() -> Iterator[tuple[Cue, list[Takes]]]:
    """Each cue in turn, with its takes for each step. Only a ladder has more than one step."""
    reverb = Reverb()
    for cue, recipe in RECIPES.items():
        yield cue, _steps(recipe, Random(cue.name), reverb)


def _steps(recipe: Noise | Jingle | Ladder, random: Random, reverb: Reverb) -> list[Takes]:
    def take(wave: Wave, cents: int) -> Samples:
        return to_samples(fade(retune(wave, cents), 0.0003, 0.015), recipe.peak)

    match recipe:
        case Noise():
            return [[take(recipe.make(random), cents) for cents in recipe.cents]]
        case Jingle():
            wave = recipe.make(random)
            reverb.apply(wave, 0.3)
            fade(wave, 0, 0.18)
            return [[take(wave, cents) for cents in recipe.cents]]
        case Ladder():
            notes = (recipe.make(random, pitch(name) * 2**recipe.octave) for name in SCALE)
            return [[take(note, cents) for cents in recipe.cents] for note in notes]
