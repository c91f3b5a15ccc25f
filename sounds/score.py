"""The lounge tune: sixteen bars of slow swing in F."""

from dataclasses import dataclass

BEAT_SECONDS = 0.625  # 96 a minute
SWING = 0.64  # where in the beat an off-beat eighth falls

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
}


@dataclass(frozen=True)
class Bar:
    """Piano and melody are eight eighths each: `-` holds and `.` rests."""

    piano: str
    bass: str
    melody: str


BARS = (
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

BEATS = 4 * len(BARS)
SECONDS = BEATS * BEAT_SECONDS


def read(line: str) -> list[tuple[str, float, float]]:
    """The names in a line of eighths, each with its start and length in seconds."""
    notes: list[tuple[str, float, float]] = []
    for eighth, token in enumerate(line.split()):
        start, end = _swung(eighth), _swung(eighth + 1)
        if token == "-":
            name, start, _ = notes.pop()
            notes.append((name, start, end - start))
        elif token != ".":
            notes.append((token, start, end - start))
    return notes


def _swung(eighth: int) -> float:
    return (eighth // 2 + SWING * (eighth % 2)) * BEAT_SECONDS
