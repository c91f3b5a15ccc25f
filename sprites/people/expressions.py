"""A face's eyes, brows and mouth, as SVG shapes in the units of the portraits."""

import math
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from sprites.drawing import svg
from sprites.drawing.canvas import Point
from sprites.drawing.ornament import polyline
from sprites.people.cast import Brows, Eyes, Person

# In degrees. There is just the one, as each takes new pictures of the whole head.
TILT = 4
_INK, _DRAWN_LIPS = "#12142b", "#d92b4b"
_HALF_EYE, _EYE_APART, _IRIS = 7.4, 13, 3.7
_ACROSS = [step / 5 for step in range(-5, 6)]


class Expression(NamedTuple):
    """`opening` and `cheek` move the upper and the lower lid. `brows` lifts the left and right."""

    mouth: str
    opening: float = 1
    cheek: float = 0
    glare: float = 0
    brows: Point = (0, 0)
    tilt: int = 0
    stoop: float = 0


class Mood(Enum):
    CALM = Expression("soft")
    STERN = Expression("flat", 0.92)
    PLEASED = Expression("smile", 1, 0.6, -0.1, (1.5, 1.5), TILT)
    DELIGHTED = Expression("laugh", 0, 1, -0.2, (2.5, 2.5), -TILT)
    SLY = Expression("smirk", 0.72, 0.3, 0.1, (-0.5, 3.5), -TILT)
    SORRY = Expression("frown", 0.85, 0, -1, (0.5, 0.5), TILT)
    STARTLED = Expression("gasp", 1.35, -0.3, -0.4, (4.5, 4.5), stoop=-3)
    INTENT = Expression("flat", 0.7, 0.35, 0.55, (-1, -1), stoop=4)
    CROSS = Expression("snarl", 0.9, 0.3, 1, (-1, -1), stoop=3)


class Face(NamedTuple):
    """`gaze` runs from -1 to 1, rightwards and downwards."""

    mood: Mood = Mood.CALM
    gaze: Point = (0, 0)
    blinking: bool = False
    talking: bool = False


def eyes(person: Person, face: Face) -> str:
    style, expression = person.eyes, face.mood.value
    glare = max(-1, min(1.4, style.glare + expression.glare))
    # The lids follow the eyes down.
    opening = style.opening * expression.opening * (1 - 0.16 * face.gaze[1]) * (not face.blinking)
    shapes = ""
    for side, lift in zip((-1, 1), expression.brows, strict=True):
        gaze = face.gaze[0] * side, face.gaze[1]
        eye = _eye(style, opening, expression.cheek, glare, gaze, side)
        brow = _brow(person.brows, lift + 3 * (style.opening - 1), glare)
        place = f"translate({side * _EYE_APART * style.size**0.8} {style.level})"
        size = f"scale({side * style.size} {style.size})"
        shapes += f'<g transform="{place} {size}">{eye}{brow}</g>'
    return shapes


def mouth(person: Person, face: Face) -> str:
    shape = face.mood.value.mouth
    if face.talking:
        shape = "smile" if shape == "laugh" else "talk"
    if person.rigid:
        grim = "grim" if shape in ("flat", "frown", "snarl") else "shut"
        gaping = shape in ("talk", "laugh", "gasp")
        return svg.layers(f"dealer/{person.art}")[f"mouth-{'open' if gaping else grim}"]
    shapes = svg.layers("dealer/mouths")[f"{shape}-painted" if person.lips else shape]
    painted = shapes.replace(_DRAWN_LIPS, person.lips)
    return f'<g transform="translate(0 {person.mouth})">{painted}</g>'


def _eye(style: Eyes, opening: float, cheek: float, glare: float, gaze: Point, side: int) -> str:
    """The right eye, about its middle. SDL cannot clip, so the iris is cut to the lids here."""

    def lid(along: float, height: float, slant: float = 0) -> float:
        return 0.6 - 0.6 * along - (1 - along**2) * (height + slant * along)

    def lower(along: float) -> float:
        return lid(along, 3.4 * cheek if cheek >= 1 else -2.9 * (1 - cheek))

    def upper(along: float) -> float:
        return (
            min(lower(along), lid(along, 4.6 * opening, 2.4 * glare)) if opening else lower(along)
        )

    def disc(x: float, y: float, radius: float, colour: str) -> str:
        turns = (math.tau * step / 14 for step in range(14))
        ring = ((x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns)
        cut = ((a, max(upper(a / _HALF_EYE), min(lower(a / _HALF_EYE), b))) for a, b in ring)
        return _filled(cut, colour)

    top, bottom = ([(a * _HALF_EYE, edge(a)) for a in _ACROSS] for edge in (upper, lower))
    crease = [(a * _HALF_EYE * 1.1, lid(a, max(6.2, 4.6 * opening + 1.6), glare)) for a in _ACROSS]
    shapes = _filled([*crease, *top[::-1]], style.lid)
    if opening:
        x, y = gaze[0] * 2.7 - 0.3, gaze[1] * 1.3 - 0.5
        shapes += (
            f'<path d="{polyline([*top, *bottom[::-1]])}Z" fill="{style.white}" stroke-width=".7"/>'
        )
        shapes += disc(x, y, _IRIS * (0.7 if style.iris == _INK else 1), style.iris)
        shapes += disc(x, y, 1.9, _INK) + disc(x - 1.3 * side, y - 1.2, 0.95, "#ffffff")
    lash = "l3 -2.4" if style.lashes else ""
    return f'{shapes}<path d="{polyline(top)}{lash}" fill="none" stroke-width="1.9"/>'


def _brow(style: Brows, lift: float, glare: float) -> str:
    inner, outer = -9.6 - lift + 3.2 * glare, -9.4 - lift * 0.6 - 2.2 * glare
    arch = (inner + outer) / 2 - 4.4 + 2.6 * abs(glare) - 0.4 * lift
    shape = (
        f"M-7.5 {inner:.1f}Q2 {arch:.1f} 9.5 {outer:.1f}v{-style.weight * 0.3:.1f}"
        f"Q2 {arch - style.weight * 1.2:.1f} -7 {inner - style.weight * 0.85:.1f}Z"
    )
    edge = 'stroke-width=".9"' if style.outlined else f'stroke="{style.colour}" stroke-width=".5"'
    return f'<path d="{shape}" fill="{style.colour}" {edge}/>'


def _filled(points: Iterable[Point], colour: str) -> str:
    return f'<path d="{polyline(points)}Z" fill="{colour}" stroke="none"/>'
