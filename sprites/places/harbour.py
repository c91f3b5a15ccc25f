"""The Harbour: a terrace in Sydney, between the bridge and the sails, on a night of fireworks."""

from random import Random

from sprites.drawing.ornament import box, disc, fill, line, moved, polar, polyline
from sprites.places import fittings as fit
from sprites.places.fittings import BRASS, CANDLE, LAMP, stroke
from sprites.places.guests import gentleman, lady
from sprites.places.scenery import Life, Scenery

_HORIZON = -46
_STEEL, _NIGHT, _SANDSTONE = "#7f9cc4", "#081226", ("#4a3428", "#b8946a")
_BRIDGE, _SAILS = -400, 372
_FIREWORKS = (-250, -124, "#ff7ab0", 5.0), (-566, -122, "#62e0d8", 6.2), (540, -116, LAMP, 5.6)


def scenery() -> Scenery:
    still = (
        fit.wall("#040820", "#0a1c48", "#1c6a8c")
        + fit.stars(260, -100)
        + moved(fit.skyline(12, 52, "#12305a", 0.22), 0, _HORIZON)
        + fit.shaded(fit.band(_HORIZON, -_HORIZON), "#14507a", "#061630")
        + _reflections(_BRIDGE, 190, LAMP)
        + _reflections(_SAILS, 110, CANDLE)
        + moved(_bridge(), _BRIDGE, _HORIZON)
        + moved(_opera_house(), _SAILS, _HORIZON)
        + "".join(_burst(x - 44, y - 46, 20, colour) for x, y, colour, _ in _FIREWORKS)
        + _railing()
        + _shell()
        + fit.both(fit.along(_lamp_post(), (186, 626, 850)))
        + moved(gentleman(_NIGHT), 548, 14, 0.84)
        + moved(fit.flipped(lady(_NIGHT, "#e08a5a")), 588, 14, 0.84)
        + fit.dusk()
    )
    panes = (196, -60, 330, 36), (-616, -60, 420, 36)
    ferry = Life((_ferry(-660),), (-690, -54, 60, 26), 150, 0.2, path=(1240, 0), panes=panes)
    bursts = (
        Life((_burst(x, y, 27, colour),), (x - 40, y - 40, 80, 80), period, x / 97, 0)
        for x, y, colour, period in _FIREWORKS
    )
    return Scenery(still, (ferry, *bursts))


def _reflections(x: int, reach: int, colour: str) -> str:
    chance = Random(x)
    dashes = (
        box(x + chance.uniform(-reach, reach), _HORIZON + row, chance.uniform(4, 15), 0.7)
        for row in range(2, 30, 2)
        for _ in range(reach // 16)
    )
    return fill("".join(dashes), colour, 0.42)


def _bridge() -> str:
    posts = range(-144, 145, 12)
    lower = [(x, -80 + 76 * (x / 144) ** 2) for x in posts]
    upper = [(x, -93 + 52 * (x / 144) ** 2) for x in posts]
    struts = "".join(polyline(pair) for pair in zip(lower, upper, strict=True))
    braces = polyline((lower, upper)[step % 2][step] for step in range(len(posts)))
    hangers = "".join(f"M{x} {y:.1f}V-24" for x, y in lower)
    tower = "M146 0L149-56H152V-62H168V-56H171L174 0Z"
    pylon = fit.shaded(tower, _SANDSTONE[1], _SANDSTONE[0]) + fill(
        fit.arch(160, -46, 3, -32), _NIGHT
    )
    return (
        fit.light(0, -44, 190, "#62b0e0", 0.26, 0.45)
        + line(hangers, _STEEL, 0.7, 0.6)
        + line(struts + braces, _STEEL, 1, 0.85)
        + line(polyline(lower) + polyline(upper), "#a8c0e0", 2.4)
        + fill(box(-230, -26, 460, 4.4), _NIGHT)
        + fill("".join(disc(x, -27, 1) for x in range(-228, 229, 8)), LAMP)
        + fit.both(pylon + fill(box(200, -22, 5, 22), _NIGHT))
    )


def _opera_house() -> str:
    def sail(x: float, size: float, way: int = 1) -> str:
        glass = fit.shaded("M-30-68Q-14-40-20 0H4Z", "#6a3c1c", LAMP)
        shell = fit.turned("M-34-72C4-68 38-40 50 0H2Q-8-42-34-72Z", "#fff6e0", "#7f8cb8")
        ribs = line("M2 0Q0-40-18-69M2 0Q10-34 2-61M2 0Q20-24 22-46M2 0Q26-12 38-26", _STEEL, 0.7)
        whole = glass + shell + ribs
        return moved(whole if way > 0 else fit.flipped(whole), x, -12, size)

    sails = sail(96, 0.5, -1) + sail(52, 0.74, -1) + sail(4, 1.12) + sail(-42, 0.86)
    podium = fit.shaded("M-124 0V-7H-112V-13H124V-7H134V0Z", _SANDSTONE[1], _SANDSTONE[0])
    lamps = fill("".join(disc(x, -4, 1) for x in range(-118, 130, 9)), CANDLE)
    return fit.light(0, -40, 150, CANDLE, 0.3, 0.5) + sails + sail(-82, 0.6) + podium + lamps


def _burst(x: float, y: float, radius: float, colour: str) -> str:
    trails = "".join(
        polyline([polar(radius * 0.3, turn), polar(radius * (0.66 + turn % 30 / 75), turn)])
        for turn in range(0, 360, 15)
    )
    sparks = "".join(disc(*polar(radius, turn), 1.1) for turn in range(0, 360, 15))
    burst = stroke(trails, colour, 0.9, 0.9) + fill(sparks, CANDLE)
    return fit.light(x, y, radius * 1.45, colour, 0.4) + moved(burst, x, y)


def _railing() -> str:
    """A liner's, with a rail of teak."""
    posts = "".join(f"M{x}-20V0" for x in range(-880, 881, 40))
    wires = line(posts, _NIGHT, 2.4) + line("M-880-13H880M-880-6H880", _NIGHT, 1.2)
    return wires + fit.shaded(fit.band(-23, 4), "#a8743c", "#3c2414")


def _shell() -> str:
    """A bandstand of pointed vaults, one inside another."""
    body = ""
    for half, top in ((178, 232), (152, 204), (126, 176), (100, 148)):
        side = f"C{half} {-top * 0.5} {half * 0.6} {-top * 0.86} 0 {-top}"
        back = f"C{-half * 0.6} {-top * 0.86} {-half} {-top * 0.5} {-half} 0Z"
        vault = f"M{half} 0{side}{back}"
        body += line(vault, _NIGHT, 6, 0.4) + fit.shaded(vault, "#14285c", "#2c5080", "#5c6480")
        body += line(vault, "#d8d4c8", 1.4, 0.7)
    return body + fit.light(0, -70, 150, LAMP, 0.42)


def _lamp_post() -> str:
    globes = "".join(disc(x, y, 5.4) for x, y in ((-13, -98), (0, -112), (13, -98)))
    post = stroke("M0 0V-106M-13-92Q-13-82 0-82T13-92", _NIGHT, 2.6) + fill(
        box(-4, -30, 8, 30), _NIGHT
    )
    collar = fill(box(-4, -32, 8, 2) + box(-3, -78, 6, 2), BRASS)
    return fit.light(0, -102, 54, LAMP, 0.55) + post + collar + fit.shaded(globes, CANDLE, LAMP)


def _ferry(x: int) -> str:
    windows = "".join(box(across, -9, 2.6, 2.6) for across in range(-17, 17, 5))
    decks = fill(box(-20, -11, 40, 6, 2) + box(-12, -15, 24, 4, 1), "#d8c488")
    hull = fill("M-27-5H27L22 2H-22Z", "#14583c") + fill(box(-2, -21, 5, 6), _NIGHT)
    return moved(decks + fill(windows, "#fff6dc") + hull, x, -31)
