"""A key, or a pad's button as its maker marks it."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import Surface

from sprites.controls.label import Align, fitted, stamp
from sprites.controls.plate import Tone, rounded
from sprites.drawing import svg
from sprites.drawing.ornament import line
from sprites.drawing.palette import CREAM, GOLD, INK, LILAC, MINT, ROSE, SKY, Colour, to_hex
from sprites.drawing.pictures import Box, picture


class Family(Enum):
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()


_PINK = (0xF5, 0xA3, 0xE8)
# What is printed on each button, by its Xbox name. SDL already names Nintendo's A, B, X and Y so.
_MARKS = {
    Family.XBOX: {},
    Family.PLAYSTATION: {"A": "×", "B": "○", "X": "□", "Y": "△"}
    | {"LB": "L1", "RB": "R1", "LT": "L2", "RT": "R2", "Back": "Share", "Start": "Options"},
    Family.NINTENDO: {"LB": "L", "RB": "R", "LT": "ZL", "RT": "ZR", "Back": "−", "Start": "+"},
}
_COLOURS: dict[Family | None, dict[str, Colour]] = {
    Family.XBOX: {"A": MINT, "B": ROSE, "X": SKY, "Y": GOLD},
    Family.PLAYSTATION: {"×": SKY, "○": ROSE, "□": _PINK, "△": MINT},
}
_SHAPES = {
    "×": "M5 5L19 19M19 5L5 19",
    "○": "M4 12a8 8 0 1 0 16 0a8 8 0 1 0 -16 0Z",
    "□": "M5 5H19V19H5Z",
    "△": "M12 3.4L19.8 17H4.2Z",
}


class Prompt(NamedTuple):
    """The keys, or the buttons of a `pad`, that work a control. Spaces part them."""

    text: str = ""
    pad: Family | None = None

    @staticmethod
    def of(*names: str, pad: Family | None = None) -> "Prompt":
        marks = _MARKS[pad] if pad else {}
        return Prompt(" ".join(marks.get(name, name) for name in names if name), pad)


NO_PROMPT = Prompt()


def keycap(box: Box, prompt: Prompt, height: float, faint: bool = False) -> Surface:
    ink = LILAC if faint else _COLOURS.get(prompt.pad, {}).get(prompt.text, CREAM)
    room = box.resized(height * 3, height)
    marks = [_mark(room, name, ink) for name in prompt.text.split() or [""]]
    gap = height * 0.15
    length = sum(mark.width + gap for mark in marks) - gap
    width = height if len(prompt.text) == 1 else max(height, length + height * 0.4)
    tone = Tone(INK, (0x3C, 0x40, 0x74) if faint else ink if prompt.pad else LILAC, ink)
    cap = rounded(box.resized(width, height), tone, height if prompt.pad else 5)
    left = (cap.width - length) / 2
    for mark in marks:
        stamp(cap, mark, left, cap.height / 2, Align.LEFT)
        left += mark.width + gap
    return cap


@picture
def key(box: Box, prompt: Prompt) -> Surface:
    """As high as its place, unless it would then be too wide for it."""
    cap = keycap(box, prompt, box.height)
    return (
        cap if cap.width <= box.width else keycap(box, prompt, box.height * box.width / cap.width)
    )


def _mark(box: Box, name: str, ink: Colour) -> Surface:
    if name not in _SHAPES:
        return fitted(box, name, box.height / box.scale * 0.66, ink)
    # An even margin keeps the shape in the very middle of its button.
    side = max(1, box.height - 2 * round(box.height * 0.15))
    return svg.render(svg.document(line(_SHAPES[name], to_hex(ink), 2.6), 24, 24), (side, side))
