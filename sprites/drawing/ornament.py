"""The art-deco vocabulary that the drawings share, as fragments of SVG."""

import math
from collections.abc import Iterable

from sprites.drawing.palette import CREAM, GOLD, to_hex
from sprites.drawing.svg import shapes

Point = tuple[float, float]
# A gradient's offset, colour and opacity.
Stop = tuple[float, str, float]

GILT = to_hex(GOLD)
PALE_GILT = "#ffe9a6"
DARK_GILT = "#b9822a"
PAPER = to_hex(CREAM)
SUIT_NAMES = {"S": "spade", "H": "heart", "D": "diamond", "C": "club", "": "star"}


def fill(path: str, paint: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{paint}" fill-rule="evenodd" opacity="{opacity}"/>'


def line(path: str, paint: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width:.2f}" '
        f'opacity="{opacity}"/>'
    )


def edged(path: str, paint: str, edge: str, width: float) -> str:
    return f'<path d="{path}" fill="{paint}" stroke="{edge}" stroke-width="{width:.2f}"/>'


def moved(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn}) scale({scale})">{body}</g>'


def suit_mark(suit: str, paint: str, edge: str = "none", width: float = 0) -> str:
    """A suit's sign, 100 high about the origin."""
    body = shapes(f"suits/{SUIT_NAMES[suit]}")
    return f'<g fill="{paint}" stroke="{edge}" stroke-width="{width}">{body}</g>'


def gradient(name: str, *colours: str) -> str:
    """Evenly spaced colours down a shape."""
    stops = _stops((index / (len(colours) - 1), colour, 1) for index, colour in enumerate(colours))
    return f'<linearGradient id="{name}" x2="0%" y2="100%">{stops}</linearGradient>'


def glow(name: str, centre: Point, radius: float, *stops: Stop) -> str:
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{centre[0]:.2f}" '
        f'cy="{centre[1]:.2f}" r="{radius:.2f}">{_stops(stops)}</radialGradient>'
    )


def shading(name: str, *stops: Stop) -> str:
    """A see-through gradient across a shape, to make it look round."""
    return f'<linearGradient id="{name}" x2="100%" y2="0%">{_stops(stops)}</linearGradient>'


def _stops(stops: Iterable[Stop]) -> str:
    return "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, colour, opacity in stops
    )


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """Angles run clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def box(left: float, top: float, width: float, height: float, corner: float = 0) -> str:
    if not corner:
        return f"M{left:.2f} {top:.2f}h{width:.2f}v{height:.2f}h{-width:.2f}z"
    c, w, h = (round(side, 2) for side in (corner, width - 2 * corner, height - 2 * corner))
    arc = f"a{c} {c} 0 0 1"
    return (
        f"M{left + c:.2f} {top:.2f}h{w}{arc} {c} {c}v{h}{arc} {-c} {c}"
        f"h{-w}{arc} {-c} {-c}v{-h}{arc} {c} {-c}z"
    )


def disc(x: float, y: float, radius: float, squash: float = 1) -> str:
    arc = f"a{radius:.2f} {radius * squash:.2f} 0 1 0"
    return f"M{x - radius:.2f} {y:.2f}{arc} {2 * radius:.2f} 0{arc} {-2 * radius:.2f} 0z"


def lozenge(x: float, y: float, wide: float, tall: float) -> str:
    return polygon([(x, y - tall), (x + wide, y), (x, y + tall), (x - wide, y)])


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    return polygon(
        polar(inner if step % 2 else outer, step * 180 / points, (x, y))
        for step in range(points * 2)
    )


def rays(inner: float, outer: float, angles: Iterable[float], spread: float) -> str:
    """Wedges about the origin, each `spread` degrees to either side of its angle."""
    return "".join(
        polygon([polar(inner, angle), polar(outer, angle - spread), polar(outer, angle + spread)])
        for angle in angles
    )


def fan(radius: float, start: float, end: float, leaves: int) -> str:
    """Pointed leaves spread about the origin, with a gap between each pair."""
    step = (end - start) / leaves
    leaf = ((0.14, 0), (0.84, -0.4), (1, 0), (0.84, 0.4))  # how far out, and how far round
    return "".join(
        polygon(polar(radius * out, angle + step * turn) for out, turn in leaf)
        for angle in (start + step * (number + 0.5) for number in range(leaves))
    )


BRASS = gradient("brass", PALE_GILT, GILT, DARK_GILT)
