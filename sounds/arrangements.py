"""How the band plays in each place: its tune, pace, instruments and rhythms."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from sounds import instruments as band
from sounds import score
from sounds.instruments import Instrument
from sounds.music import Music

_STRAIGHT, _SWUNG, _SHUFFLED = 0.5, 0.64, 0.67
_BOSS_HASTE = 1.08


@dataclass(frozen=True)
class Arrangement:
    """`swing` is where in the beat an off-beat eighth falls. A rhythm is one bar of eighths, in
    which `-` holds and `.` rests.

    In `comping`, `x` is the chord and a digit one note of it; without any, the chords are played
    as the tune has them. In `bass_line`, `w` walks as written, and a number is semitones over the
    chord's root. In `drums`, `X` is struck harder than `x`.
    """

    tune: score.Tune
    beats_a_minute: float
    swing: float
    lead: Instrument
    chords: Instrument
    comping: str
    bass_line: str
    drums: Mapping[str, str]
    lead_octave: int = 0
    pad: Instrument | None = None  # holds each chord, softly
    room: float = 0.45

    @property
    def beat_seconds(self) -> float:
        return 60 / self.beats_a_minute


_WALK, _TWO_FEEL, _OOM_PAH = "w - w - w - w -", "0 - - . 7 - - .", "0 - . . 7 - . ."
_BRUSHES = {"stir": "x . x . x . x .", "ride": "X . X x X . X x", "brush": ". . X . . . X ."}

# fmt: off
ARRANGEMENTS = {
    # The menus.
    "lounge": Arrangement(
        score.STANDARD, 96, _SWUNG, band.vibraphone, band.electric_piano, "", _WALK, _BRUSHES,
    ),
    # The rooms of the Tour.
    "lobby": Arrangement(
        score.STANDARD, 104, _SWUNG, band.piano, band.guitar, "x . x . x . x .", _TWO_FEEL,
        {"stir": "x . x . x . x .", "brush": ". . x . . . x ."},
    ),
    "jazz_cellar": Arrangement(
        score.BLUES, 100, _SHUFFLED, band.muted_horn, band.piano, "", _WALK,
        {"ride": "X . X x X . X x", "brush": ". . X . . . X x", "kick": "x . . . . . . ."},
        room=0.3,
    ),
    "palm_court": Arrangement(  # a bossa nova
        score.STANDARD, 122, _STRAIGHT, band.flute, band.guitar, "x - . x - x - .",
        "0 - - 7 7 - - 0", {"shaker": "X x x X x x X x", "rim": "X . . x . . x ."},
    ),
    "night_express": Arrangement(  # a boogie, over the beat of the wheels
        score.BLUES, 138, 0.6, band.reeds, band.piano, ". x . x . x . x", "0 0 7 7 12 12 7 7",
        {"brush": "X x x x X x x x", "shaker": "x X x X x X x X", "kick": "x . . . x . . ."},
        room=0.3,
    ),
    "masquerade": Arrangement(
        score.WALTZ, 126, _STRAIGHT, band.strings, band.harpsichord, ". . x . x .", "w - - . . .",
        {"shaker": ". . x . x x"}, room=0.6,
    ),
    "ballroom": Arrangement(  # a big band
        score.STANDARD, 132, _SWUNG, band.clarinet, band.soft_horn, "x - . x . . . .", _WALK,
        {**_BRUSHES, "kick": "x . . . x . . ."}, pad=band.strings, room=0.6,
    ),
    "vault": Arrangement(  # on tiptoe, while the tumblers click
        score.NOIR, 100, _STRAIGHT, band.vibraphone, band.marimba, "1 . 3 2 . 3 . 2",
        "0 . . 0 . . 7 .", {"rim": ". . x . . x . x", "kick": "X . . x . . . ."}, room=0.75,
    ),
    "penthouse": Arrangement(
        score.STANDARD, 98, 0.56, band.soft_horn, band.piano, "1 2 3 4 3 2 3 2", _TWO_FEEL,
        {"ride": "X . x . X . x x", "tom": "X . . . . . . x"}, pad=band.strings, room=0.7,
    ),
    # The families of tables.
    "boulevard": Arrangement(
        score.STANDARD, 116, _SWUNG, band.muted_horn, band.organ, "", _WALK,
        {"ride": "X . X x X . X x", "rim": ". . x . . . x .", "kick": "x . . . x . . ."},
    ),
    "club": Arrangement(
        score.STANDARD, 100, _SWUNG, band.clarinet, band.piano, "", _WALK, _BRUSHES, lead_octave=-1,
    ),
    "saloon": Arrangement(  # stride piano
        score.BLUES, 120, 0.6, band.honky_tonk, band.honky_tonk, ". . x . . . x .", _OOM_PAH,
        {"block": ". . X . . x X .", "kick": "x . . . x . . ."}, room=0.25,
    ),
    "riviera": Arrangement(  # a musette
        score.WALTZ, 150, 0.55, band.reeds, band.guitar, ". . x . x .", "w - . . . .",
        {"stir": "x . . . . .", "brush": ". . x . x ."},
    ),
    "carnival": Arrangement(  # a fairground organ
        score.WALTZ, 172, _STRAIGHT, band.flute, band.organ, ". . x . x .", "w . . . . .",
        {"kick": "X . . . . .", "ride": ". . X . X ."}, lead_octave=1,
    ),
    "clock_tower": Arrangement(
        score.NOIR, 104, _STRAIGHT, band.bell, band.harpsichord, "1 3 2 3 1 3 2 3",
        "0 - - - - - . .", {"block": "X . . . X . . .", "rim": ". . X . . . X ."}, room=0.7,
    ),
    "salon": Arrangement(
        score.PENTATONIC, 92, _STRAIGHT, band.zither, band.zither, "1 2 3 . 2 3 1 .",
        "w - - - w - - .", {"block": "X . . x . . x .", "tom": "x . . . . . . ."}, pad=band.flute,
        room=0.65,
    ),
    "harbour": Arrangement(  # a calypso
        score.STANDARD, 128, _STRAIGHT, band.marimba, band.electric_piano, ". x . x . . x .",
        "0 - . 7 - . 0 .", {"shaker": "X x X x X x X x", "tom": ". . . x . . X ."}, room=0.55,
    ),
    "patio": Arrangement(
        score.FANDANGO, 126, _STRAIGHT, band.guitar, band.guitar, "x . x x x .", "w - - . w .",
        {"castanet": "X . x x X x", "clap": ". . X . X .", "kick": "x . . . . ."}, room=0.5,
    ),
    "champagne_bar": Arrangement(  # a Charleston
        score.BLUES, 142, 0.6, band.clarinet, band.piano, "x - . x - - . .", _TWO_FEEL,
        {"ride": "X . . X . . x x", "clap": ". . x . . . x .", "kick": "x . . x . . . ."},
    ),
    "studio": Arrangement(  # a film's score, over the whirr of the camera
        score.NOIR, 112, 0.58, band.strings, band.vibraphone, "x - - . . x - .", _WALK,
        {"castanet": "x x x x x x x x", "brush": ". . X . . . X ."}, room=0.65,
    ),
}
# fmt: on


def arrangement_of(music: Music) -> Arrangement:
    """For a boss the same band plays faster, and in the minor."""
    usual = ARRANGEMENTS[music.place]
    if not music.boss:
        return usual
    tune = score.NOIR if usual.tune.beats == score.NOIR.beats else score.WALTZ
    return replace(usual, tune=tune, beats_a_minute=usual.beats_a_minute * _BOSS_HASTE)
