"""The Patio: horseshoe arches, tiles and orange trees in Seville, with a dancer and a fountain."""

from random import Random

from sprites.drawing.ornament import (
    box,
    disc,
    fan,
    fill,
    line,
    lozenge,
    moved,
    polar,
    polygon,
    star,
)
from sprites.places import fittings as fit
from sprites.places.fittings import BRASS, CANDLE, LAMP, SHADOW, stroke
from sprites.places.guests import lady
from sprites.places.scenery import HEIGHT, Life, Scenery

_BRICK, _STONE, _IRON, _COBALT = "#8a2c1c", "#b8966c", "#140a0c", "#1c3c7c"
_ARCHES = tuple(side * x for x in (276, 444, 612, 780) for side in (-1, 1))
_PIERS = (192, 360, 528, 696, 864)
_FOUNTAIN, _DANCER = -444, 444


def scenery() -> Scenery:
    openings = "".join(_horseshoe(x, -88, 56) for x in _ARCHES)
    stucco = "".join(star(x, y, 9, 5.4, 8) for x in range(-870, 880, 24) for y in (-186, -210))
    still = (
        fit.wall("#070a2c", "#182058", "#8a4a5c")
        + fit.stars(420, -70)
        + fit.moon(-292, -116, 9)
        + moved(_bell_tower(), 282, -24)
        + _roofs()
        + "".join(moved(_orange_tree(x), x, 0) for x in (-612, -256, 612, 780, -780))
        + fit.shaded(fit.band(-HEIGHT, HEIGHT) + openings, "#24100c", "#54281a", "#8a5430")
        + line(stucco, _STONE, 0.8, 0.3)
        + fit.along(_voussoirs(56, 17, 15), _ARCHES, -88)
        + _alcove()
        + fit.both(fit.along(_pier(), _PIERS))
        + fit.both(fit.along(_lantern(), _PIERS, -112))
        + moved(_fountain(), _FOUNTAIN, 0)
        + fit.light(_DANCER, -44, 70, LAMP, 0.5)
        + fit.dusk()
    )
    glows = (fit.glimmer(x, -112, 26, 4.4) for x in (-360, 360))
    return Scenery(still, (_jets(), _dancer(), *glows))


def _horseshoe(x: float, y: float, radius: float) -> str:
    """An opening down to the floor, whose arch is centred here."""
    across, down = polar(radius, 120)
    arc = f"A{radius} {radius} 0 1 1 {x + across:.1f} {y + down:.1f}"
    return f"M{x - radius} 0V{y + down:.1f}H{x - across:.1f}{arc}H{x + radius}V0Z"


def _voussoirs(radius: float, depth: float, count: int) -> str:
    """The stones of an arch about the origin, brick and white by turns."""
    step, stones = 240 / count, ["", ""]
    for number in range(count):
        start, middle, end = (-120 + step * (number + share) for share in (0, 0.5, 1))
        inner = [polar(radius - 1, turn) for turn in (start, middle, end)]
        outer = [polar(radius + depth, turn) for turn in (end, middle, start)]
        stones[number % 2] += polygon(inner + outer)
    return (
        fill(stones[0], _BRICK) + fill(stones[1], _STONE) + line("".join(stones), _IRON, 0.6, 0.5)
    )


def _alcove() -> str:
    """Tiled with stars."""
    spots = [(x, y) for x in range(-140, 141, 28) for y in range(-182, 1, 28)]
    stars = [(x, y) for x, y in spots if x * x + (y + 56) ** 2 < 140**2]
    knots = [(x + 14, y + 14) for x, y in spots if (x + 14) ** 2 + (y + 70) ** 2 < 140**2]
    return (
        fit.shaded(_horseshoe(0, -56, 142), "#0c1c48", "#1c4878")
        + fill("".join(star(x, y, 12, 8.4, 8) for x, y in stars), "#2c7c8c", 0.6)
        + fill("".join(star(x, y, 4.6, 2.6, 8) for x, y in stars), _STONE, 0.6)
        + fill("".join(lozenge(x, y, 4, 4) for x, y in knots), BRASS, 0.6)
        + fit.light(0, -80, 150, LAMP, 0.42)
        + moved(_voussoirs(140, 24, 27), 0, -56)
    )


def _pier() -> str:
    tiles = [(x, y) for x in (-21, -7, 7, 21) for y in (-35, -21, -7)]
    return (
        fit.shaded(box(-31, -62, 62, 6), _STONE, "#6a4828")
        + fill(box(-28, -44, 56, 44), "#b8ac98")
        + fill("".join(lozenge(x, y, 7, 7) for x, y in tiles), _COBALT)
        + fill("".join(star(x, y, 3.4, 1.6, 4) for x, y in tiles), "#e0a838")
        + fill(box(-29, -46, 58, 3), _COBALT)
    )


def _lantern() -> str:
    glass = "M-8-10H8L10 4L5 12H-5L-10 4Z"
    cap = fill("M-9-10Q-7-19 0-22Q7-19 9-10Z" + lozenge(0, 15, 2.4, 4), _IRON)
    leads = line(glass + "M-3-10L-4 4L-2 12M3-10L4 4L2 12M-10 4H10M0-22V-210", _IRON, 1)
    return fit.light(0, 0, 60, LAMP, 0.6) + fit.shaded(glass, CANDLE, "#f09838") + leads + cap


def _roofs() -> str:
    chance, houses, windows = Random(4), "", ""
    for x in range(-880, 880, 30):
        tall = chance.uniform(26, 50)
        houses += f"M{x} 0V{-tall:.0f}l16-7l16 7V0Z"
        windows += fit.arch(x + chance.uniform(8, 22), 8 - tall, 1.8, 15 - tall)
    return f'<path d="{houses}" fill="#241c44"/>' + fill(windows, LAMP, 0.7)


def _bell_tower() -> str:
    tower = "M-12 0V-62H-14V-66H-10V-80H-6V-90H-3V-97L0-106L3-97V-90H6V-80H10V-66H14V-62H12V0Z"
    bells = "".join(fit.arch(x, -77, 1.7, -68) for x in (-6, 0, 6))
    slits = "".join(fit.arch(x, y, 1.6, y + 9) for x in (-4, 4) for y in (-54, -36))
    lit = fit.turned(tower, "#e0a858", "#7a4428")
    return fit.light(0, -60, 50, LAMP, 0.3) + lit + fill(bells + slits, "#241420")


def _orange_tree(seed: int) -> str:
    chance = Random(seed)

    def scattered(count: int, reach: float, radius: float, paint: str) -> str:
        spots = (
            polar(reach * chance.random() ** 0.5, chance.uniform(0, 360), (0, -66))
            for _ in range(count)
        )
        return f'<path d="{"".join(disc(x, y, radius) for x, y in spots)}" fill="{paint}"/>'

    crown = scattered(40, 23, 8, "#0c2c20") + scattered(30, 23, 4, "#1c5030")
    pot = fit.turned("M-14-24H14V-20H12L8 0H-8L-12-20H-14Z", "#4a1c10", "#b85c30", "#4a1c10")
    return stroke("M0-22V-54", _IRON, 3) + crown + scattered(13, 25, 2.4, "#f08c24") + pot


def _fountain() -> str:
    bowls = "M-26-44H26Q22-33 4-32V-16H-4V-32Q-22-33-26-44Z"
    bowls += "M-12-64H12Q10-57 2-56V-44H-2V-56Q-10-57-12-64Z"
    tiles = "".join(lozenge(x, -8, 5, 5) for x in range(-40, 41, 10))
    return (
        fit.light(0, -44, 64, "#62c0e0", 0.4)
        + fit.turned(bowls, "#6a5c58", "#dcd0bc", "#6a5c58")
        + fill(box(-47, -16, 94, 16), "#b8ac98")
        + fill(tiles + box(-49, -18, 98, 3), _COBALT)
    )


def _jets() -> Life:
    def falling(seed: int) -> str:
        chance = Random(seed)
        streams = "M0-64Q2-98 10-76T17-45M24-44Q34-42 37-19"
        drops = (disc(chance.uniform(4, 40), chance.uniform(-60, -20), 0.8) for _ in range(9))
        water = line(streams, "#bce4f4", 1.1, 0.7) + fill("".join(drops), "#e4f6ff", 0.8)
        return moved(fit.both(water), _FOUNTAIN, 0)

    return Life(tuple(map(falling, range(4))), (_FOUNTAIN - 44, -90, 88, 74), 2.4)


def _dancer() -> Life:
    def swaying(swing: int) -> str:
        arms = f"M-7-75L-16-88L{swing - 7}-104M6.6-75L17-78L{24 + swing}-90"
        flounces = "".join(
            fit.shaded(_flounce(top, half, swing * (top + 56) / 16), "#d83030", "#7a1018")
            for top, half in ((-20, 27), (-33, 19), (-46, 12))
        )
        held = moved(fill(fan(15, -50, 70, 6), CANDLE), 24 + swing, -90)
        figure = lady(SHADOW, "#c02428", arms) + flounces + held
        return moved(figure, _DANCER, 0, 0.92, swing * 0.8)

    return Life(tuple(map(swaying, range(-4, 5, 2))), (_DANCER - 46, -106, 92, 106), 3.6)


def _flounce(top: float, half: float, swing: float) -> str:
    scallops = f"q{-half / 5:.1f} 6 {-half / 2.5:.1f} 0" * 5
    return f"M{-half * 0.55:.1f} {top}H{half * 0.5:.1f}L{half + swing:.1f} {top + 16}{scallops}Z"
