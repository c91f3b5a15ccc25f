"""The band's tunes. They are in F or in D minor, so the cues agree with all of them."""

from dataclasses import dataclass
from functools import cached_property

# Rootless voicings, each a step or so from its neighbours.
VOICINGS = {
    "Fmaj9": "A3 C4 E4 G4",
    "Am7": "G3 C4 E4",
    "D7b9": "F#3 C4 Eb4",
    "Gm9": "F3 A3 Bb3 D4",
    "C13": "E3 A3 Bb3 D4",
    "C7b9": "E3 Bb3 Db4",
    "Cm9": "Eb3 Bb3 D4",
    "F13": "Eb3 A3 D4",
    "Bbmaj9": "F3 A3 C4 D4",
    "Eb9": "G3 Bb3 Db4 F4",
    "Abdim": "F3 B3 D4",
    "Bb9": "Ab3 C4 D4",
    "F6": "A3 C4 D4",
    "Dm6": "F3 A3 B3 D4",
    "Dm": "F3 A3 D4",
    "Gm": "G3 Bb3 D4",
    "Em7b5": "G3 Bb3 D4",
    "A7": "G3 C#4 E4",
    "C7": "G3 Bb3 E4",
    "C": "G3 C4 E4",
    "Csus": "G3 C4 D4",
    "Dm7": "F3 A3 C4 D4",
    "Bb": "F3 Bb3 D4",
}


@dataclass(frozen=True)
class Bar:
    """Piano and melody are in eighths, where `-` holds and `.` rests. The bass is in beats."""

    piano: str
    bass: str
    melody: str


@dataclass(frozen=True)
class Tune:
    """The `pedal` is a note that can be held under all of it."""

    pedal: str
    bars: tuple[Bar, ...]

    @property
    def beats(self) -> int:
        """In a bar."""
        return len(self.bars[0].bass.split())

    @property
    def piano(self) -> str:
        return " ".join(bar.piano for bar in self.bars)

    @property
    def melody(self) -> str:
        return " ".join(bar.melody for bar in self.bars)

    @cached_property
    def walk(self) -> list[str]:
        return [name for bar in self.bars for name in bar.bass.split()]

    @property
    def changes(self) -> str:
        """A line in which each chord is held until the next, or to the end of its bar."""
        chords = [self.chord_at(eighth) for eighth in range(2 * len(self.walk))]
        return " ".join(
            "-" if eighth % (2 * self.beats) and chord == chords[eighth - 1] else chord
            for eighth, chord in enumerate(chords)
        )

    def chord_at(self, eighth: int) -> str:
        """A bar has one chord, or one to each half."""
        bar, within = divmod(eighth, 2 * self.beats)
        chords = read(self.bars[bar].piano)
        return chords[0 if within < self.beats else -1][0]


_STANDARD = (
    Bar("Fmaj9 - - Fmaj9 - - . .", "F2 A2 C3 Bb2", ". . A4 C5 E5 - - D5"),
    Bar("Am7 - - D7b9 - - - .", "A2 E2 D2 F#2", "C5 - - - - - . ."),
    Bar("Gm9 - - - . Gm9 . .", "G2 A2 Bb2 B2", ". . Bb4 D5 F5 - - E5"),
    Bar(". C13 - - - - . .", "C3 G2 E2 G2", "D5 - - A4 - - . ."),
    Bar("Am7 - - Am7 - - . .", "A2 C3 E2 Eb2", ". . C5 E5 G5 - E5 C5"),
    Bar("D7b9 - - - . D7b9 . .", "D2 F#2 A2 Ab2", "Eb5 - - C5 A4 - . ."),
    Bar("Gm9 - - C13 - - - .", "G2 Bb2 C3 B2", "Bb4 D5 - A4 - - G4 -"),
    Bar("Cm9 - - . F13 - - .", "C3 G2 F2 A2", ". . . . . C5 D5 F5"),
    Bar("Bbmaj9 - - Bbmaj9 - - . .", "Bb2 A2 F2 D2", "A5 - - - - F5 D5 -"),
    Bar("Eb9 - - - - Eb9 . .", "Eb2 G2 Db3 Bb2", "G5 - - F5 Db5 - . ."),
    Bar(". Am7 - - - - . .", "A2 E2 G2 A2", "E5 - - - - C5 A4 -"),
    Bar("Abdim - - Abdim - - . .", "Ab2 B2 F2 Ab2", "D5 - - B4 - - . ."),
    Bar("Gm9 - - - . Gm9 . .", "G2 D2 G2 Bb2", ". Bb4 D5 F5 A5 - G5 -"),
    Bar("C13 - - C13 - - . .", "C3 E2 G2 Bb2", "E5 - D5 A4 - - G4 -"),
    Bar("Am7 - - D7b9 - - - .", "A2 E2 D2 F#2", "A4 - - - - - . ."),
    Bar("Gm9 - - . C7b9 - - .", "G2 Bb2 C3 E2", ". . . . . . . ."),
)
_BLUES = (
    Bar("F13 - - F13 . . . .", "F2 A2 C3 D3", ". C5 D5 F5 Ab5 - F5 D5"),
    Bar("Bb9 - - Bb9 . . . .", "Bb2 Ab2 F2 E2", "F5 - - - . . . ."),
    Bar("F13 - - F13 . . . .", "F2 Eb2 D2 E2", ". C5 D5 F5 Ab5 G5 F5 D5"),
    Bar(". F13 - . . F13 . .", "F2 G2 A2 B2", "Eb5 - - C5 - - . ."),
    Bar("Bb9 - - Bb9 . . . .", "Bb2 D2 F2 G2", ". F5 G5 Bb5 Ab5 - G5 F5"),
    Bar("Bb9 - - . Abdim - - .", "Bb2 F2 Ab2 B2", "D5 - - F5 - - . ."),
    Bar("F13 - - F13 . . . .", "C3 A2 F2 Eb2", ". C5 D5 F5 A5 - F5 D5"),
    Bar(". D7b9 - - - - . .", "D2 F#2 A2 F#2", "C5 - A4 F#4 - - . ."),
    Bar("Gm9 - - Gm9 . . . .", "G2 A2 Bb2 B2", ". G4 Bb4 D5 F5 - D5 -"),
    Bar("C13 - - C13 . . . .", "C3 Bb2 G2 E2", "E5 G5 - E5 C5 - Bb4 Ab4"),
    Bar("F13 - - D7b9 - - . .", "F2 A2 D2 F#2", "A4 F4 - - - - . ."),
    Bar("Gm9 - - C7b9 - - . .", "G2 Bb2 C3 E2", ". . . . . . . ."),
)
_NOIR = (
    Bar("Dm6 - - Dm6 - - . .", "D2 F2 A2 F2", "A4 - - D5 F5 - E5 D5"),
    Bar("Dm6 - - - . Dm6 . .", "D2 E2 F2 A2", "G#4 A4 - - - - . ."),
    Bar("Bb9 - - Bb9 - - . .", "Bb2 F2 Ab2 Bb2", "Ab4 - - D5 F5 - E5 D5"),
    Bar("A7 - - - . A7 . .", "A2 G2 E2 Eb2", "C#5 - - - - - . ."),
    Bar("Dm6 - - Dm6 - - . .", "D2 F2 A2 D3", "A4 - - D5 F5 - G5 A5"),
    Bar("D7b9 - - - . D7b9 . .", "C3 A2 F#2 D2", "F#5 - - Eb5 D5 - C5 -"),
    Bar("Gm9 - - Gm9 - - . .", "G2 A2 Bb2 A2", "Bb4 - - - - D5 G5 A5"),
    Bar("Gm9 - - . C7b9 - - .", "G2 Bb2 C3 E2", "Bb5 - A5 G5 E5 - . ."),
    Bar("Fmaj9 - - Fmaj9 - - . .", "F2 G2 A2 C3", "A5 - - - - G5 F5 E5"),
    Bar("Bbmaj9 - - - . Bbmaj9 . .", "Bb2 A2 G2 F2", "F5 - - D5 - - . ."),
    Bar("Em7b5 - - Em7b5 - - . .", "E2 G2 Bb2 G2", "G5 - - - - F5 E5 D5"),
    Bar("A7 - - - . A7 . .", "A2 G2 F2 E2", "E5 - - C#5 - - . ."),
    Bar("Dm6 - - Dm6 - - . .", "D2 F2 A2 B2", "A4 - - D5 F5 - E5 D5"),
    Bar("Bb9 - - . A7 - - .", "Bb2 F2 A2 E2", "F5 - D5 - E5 - C#5 -"),
    Bar("Dm6 - - Dm6 - - . .", "D2 A2 F2 D2", "D5 - - - - - . ."),
    Bar("Em7b5 - - . A7 - - .", "E2 Bb2 A2 Eb2", ". . . . . . . ."),
)
_WALTZ = (
    Bar("Dm - - - - -", "D2 F2 A2", "A4 - D5 - F5 -"),
    Bar("Dm - - - - -", "A2 F2 D2", "A5 - - G#5 A5 -"),
    Bar("Gm - - - - -", "G2 Bb2 D3", "Bb5 - - A5 G5 -"),
    Bar("Gm - - - - -", "D2 G2 Bb2", "D5 - - - . ."),
    Bar("C7 - - - - -", "C3 G2 E2", "G4 - C5 - E5 -"),
    Bar("C7 - - - - -", "G2 E2 G2", "G5 - - F#5 G5 -"),
    Bar("F6 - - - - -", "F2 A2 C3", "A5 - G5 F5 E5 F5"),
    Bar("A7 - - - - -", "A2 G2 E2", "E5 - - - . ."),
    Bar("Dm - - - - -", "D2 F2 A2", "A4 - D5 - F5 -"),
    Bar("D7b9 - - - - -", "F#2 A2 D2", "A5 - - F#5 D5 -"),
    Bar("Gm - - - - -", "G2 Bb2 D3", "G5 A5 Bb5 A5 G5 F5"),
    Bar("Em7b5 - - - - -", "E2 G2 Bb2", "E5 - - - G5 -"),
    Bar("Dm - - - - -", "A2 F2 D2", "F5 - - E5 D5 -"),
    Bar("A7 - - - - -", "A2 G2 E2", "C#5 D5 E5 - A4 -"),
    Bar("Dm - - - - -", "D2 F2 A2", "D5 - - - - -"),
    Bar("A7 - - - - -", "A2 G2 E2", ". . . . . ."),
)
# The waltz ends in the major.
_WALTZ_TRIO = (
    Bar("F6 - - - - -", "F2 A2 C3", "C5 - - - A4 C5"),
    Bar("F6 - - - - -", "C3 A2 F2", "F5 - - - E5 D5"),
    Bar("C7 - - - - -", "G2 E2 G2", "E5 - - - Bb4 -"),
    Bar("C7 - - - - -", "C3 G2 E2", "Bb4 C5 D5 E5 F5 G5"),
    Bar("F6 - - - - -", "F2 A2 C3", "A5 - - - F5 -"),
    Bar("Bbmaj9 - - - - -", "Bb2 F2 D2", "D5 - F5 - D5 -"),
    Bar("Em7b5 - - - - -", "E2 G2 Bb2", "Bb4 - D5 - G5 F5"),
    Bar("A7 - - - - -", "A2 G2 E2", "E5 - C#5 - . ."),
)
# The melody keeps to five notes.
_PENTATONIC = (
    Bar("F6 - - - - - - -", "F2 A2 C3 A2", "A4 - A4 C5 D5 F5 F5 D5"),
    Bar("Csus - - - - - - -", "C3 G2 C3 D3", "C5 - C5 D5 C5 - - ."),
    Bar("Dm7 - - - - - - -", "D2 A2 D3 A2", "D5 - F5 G5 A5 - G5 F5"),
    Bar("Am7 - - - - - - -", "A2 E2 A2 C3", "D5 C5 A4 - - - . ."),
    Bar("Bbmaj9 - - - - - - -", "Bb2 F2 Bb2 A2", "F5 - - G5 F5 D5 C5 D5"),
    Bar("F6 - - - - - - -", "F2 C3 A2 F2", "A4 - C5 - F4 - G4 A4"),
    Bar("Gm9 - - - - - - -", "G2 D2 G2 A2", "G4 - D5 - C5 A4 G4 F4"),
    Bar("Csus - - - - - - -", "C3 G2 C3 G2", "G4 - - - . . C5 D5"),
    Bar("Dm7 - - - - - - -", "D2 A2 D3 C3", "F5 - A5 - G5 F5 D5 -"),
    Bar("Bbmaj9 - - - - - - -", "Bb2 F2 D2 F2", "G5 F5 D5 C5 D5 - - F5"),
    Bar("Gm9 - - - Csus - - -", "G2 D2 C3 G2", "C5 - A4 G4 A4 C5 G4 -"),
    Bar("F6 - - - - - - -", "F2 C3 F2 G2", "F4 - - - - - . ."),
)
# On the Andalusian cadence, which falls by steps to the dominant.
_FANDANGO = (
    Bar("Dm - - - - -", "D3 A2 D3", "A4 D5 E5 F5 E5 D5"),
    Bar("C - - - - -", "C3 G2 C3", "E5 - - D5 C5 -"),
    Bar("Bb - - - - -", "Bb2 F2 Bb2", "D5 C5 Bb4 C5 D5 Bb4"),
    Bar("A7 - - - - -", "A2 E2 A2", "A4 - - - . ."),
    Bar("Dm - - - - -", "D3 A2 D3", "D5 F5 G5 A5 G5 F5"),
    Bar("C - - - - -", "C3 G2 C3", "G5 - - F5 E5 -"),
    Bar("Bb - - - - -", "Bb2 F2 Bb2", "F5 E5 D5 E5 F5 D5"),
    Bar("A7 - - - - -", "A2 E2 A2", "E5 - C#5 - A4 -"),
    Bar("Gm - - - - -", "G2 D2 G2", "Bb4 - D5 - G5 -"),
    Bar("C7 - - - - -", "C3 G2 E2", "G5 A5 Bb5 A5 G5 E5"),
    Bar("F6 - - - - -", "F2 A2 C3", "A5 - - G5 F5 -"),
    Bar("Bb - - - - -", "Bb2 F2 Bb2", "F5 G5 F5 E5 D5 -"),
    Bar("Gm - - - - -", "G2 D2 G2", "G5 F5 E5 D5 C5 Bb4"),
    Bar("A7 - - - - -", "A2 E2 A2", "A4 Bb4 C#5 D5 E5 -"),
    Bar("Bb - - - - -", "Bb2 F2 Bb2", "F5 - D5 C5 Bb4 -"),
    Bar("A7 - - - - -", "A2 E2 A2", "A4 - - - . ."),
)

STANDARD = Tune("C3", _STANDARD)
BLUES = Tune("F3", _BLUES)
NOIR = Tune("D3", _NOIR)
WALTZ = Tune("A3", _WALTZ + _WALTZ_TRIO)
PENTATONIC = Tune("C3", _PENTATONIC)
FANDANGO = Tune("A3", _FANDANGO)


def root_of(chord: str) -> str:
    """In the bass's lowest octave."""
    return f"{chord[: 2 if chord[1:2] == 'b' else 1]}2"


def read(line: str) -> list[tuple[str, int, int]]:
    """The names in a line of eighths, each with the eighths on which it starts and ends."""
    notes: list[tuple[str, int, int]] = []
    for eighth, token in enumerate(line.split()):
        if token == "-":
            name, start, _ = notes.pop()
            notes.append((name, start, eighth + 1))
        elif token != ".":
            notes.append((token, eighth, eighth + 1))
    return notes
