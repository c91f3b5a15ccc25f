"""The Champagne Bar: towers of glasses and a pouring bottle, where it is all on the house."""

from random import Random

from sprites.drawing.ornament import box, disc, fan, fill, line, lozenge, moved, rays
from sprites.places import fittings as fit
from sprites.places.fittings import BRASS, CANDLE, LAMP, OLD_BRASS, stroke
from sprites.places.guests import LINEN, body, couple, gentleman, lady
from sprites.places.scenery import Life, Scenery

_VELVET, _COAT, _WINE = ("#1c0a1e", "#6a2450"), "#120812", "#f4cc74"
_PIERS = (188, 412, 636, 860)
_TOWERS = (-300, 300)
_BAYS = tuple(side * x for x in (300, 524, 748) for side in (-1, 1))


def scenery() -> Scenery:
    still = (
        fit.wall("#10060f", "#2c1028", "#481a38")
        + fit.frieze(-184, _VELVET[0], BRASS)
        + fit.along(_bay(), _BAYS)
        + _shell()
        + fit.both(fit.along(fit.column(11, 320, *_VELVET), _PIERS))
        + fit.both(fit.along(fit.sconce(), _PIERS, -92, 0.7))
        + fit.along(_tower(), _TOWERS, -22)
        + fit.both(moved(_bottle(), 300, -116))
        + moved(_waiter(), -560, 12, 0.95)
        + moved(fit.flipped(lady(_COAT, "#d8b060")), -490, 12, 0.95)
        + moved(couple(_COAT, "#2f9a8a"), 524, 10, 0.95)
        + fit.along(gentleman(_COAT, hat=True), (-760, 740), 12, 0.95)
        + "".join(moved(_balloons(x), x, 0) for x in (-604, -444, 446, 602))
        + _confetti()
        + fit.dusk()
    )
    glints = (fit.glint(x + dx, y, 3.4) for x in _TOWERS for dx, y in ((-24, -68), (38, -50)))
    return Scenery(still, (*map(_fizz, _TOWERS), *glints))


def _bay() -> str:
    niche = fit.arch(0, -156, 92)
    beams = moved(fill(rays(0, 90, range(-84, 85, 12), 3), "#c8709a", 0.16), 0, -64)
    return fit.shaded(niche, "#34122e", "#8a3c58") + beams + fit.framed(niche, 2)


def _shell() -> str:
    """A fan of gold, in a ring of bubbles."""
    chance, niche = Random(3), fit.arch(0, -200, 166)
    bubbles = "".join(
        disc(side * chance.uniform(70, 140), chance.uniform(-120, -10), chance.uniform(2, 7))
        for side in (-1, 1)
        for _ in range(12)
    )
    leaves = fit.shaded(fan(162, -90, 90, 13), "#a87430", "#5c3418")
    leaves += fit.shaded(fan(118, -83, 83, 12), "#d0a050", "#7a4820")
    return (
        fit.shaded(niche, "#24101c", "#4a2424")
        + moved(leaves, 0, -32)
        + fit.light(0, -80, 156, LAMP, 0.42)
        + fill(bubbles, CANDLE, 0.14)
        + line(bubbles, CANDLE, 0.8, 0.6)
        + line(niche, _VELVET[0], 10)
        + fit.framed(niche, 2.4)
    )


def _tower() -> str:
    coupe = fit.shaded("M-9.4-16H9.4Q8.6-8.4 0-8Q-8.6-8.4-9.4-16Z", CANDLE, "#d89838") + line(
        "M0-8V-.6M-4.6-.6H4.6", "#f0e0c8", 1, 0.85
    )
    tiers = "".join(
        fit.along(coupe, range(-10 * (4 - tier), 10 * (4 - tier) + 1, 20), -16.4 * tier)
        for tier in range(5)
    )
    folds = "".join(f"M{x} 3V22" for x in range(-54, 55, 12))
    cloth = fit.shaded(box(-64, 0, 128, 22, 2), "#d8ccc4", "#6a5460") + line(folds, _COAT, 1, 0.2)
    return fit.light(0, -40, 90, LAMP, 0.5) + tiers + cloth


def _bottle() -> str:
    """It hangs on ribbons, and pours onto the origin."""
    glass = "M0-2.4H14Q22-7 30-7H54V7H30Q22 7 14 2.4H0Z"
    bottle = fit.shaded(glass, "#3c8a54", "#0c2c1c") + fill(box(0, -2.8, 14, 5.6), BRASS)
    bottle += fill(box(33, -5, 13, 10), CANDLE, 0.85) + fill(lozenge(39.5, 0, 3, 3), "#a81838")
    ribbons = line("M26-22V-44M50-30V-34", OLD_BRASS, 1)
    return ribbons + stroke("M6-9Q0-6 0 12", _WINE, 1.8) + moved(bottle, 6, -9, 1, -20)


def _waiter() -> str:
    arms = stroke("M-9-78L-13-62L-4-56M8.6-78L18-70L26-84", _COAT, 4.4)
    flutes = "".join(f"M{x - 1.8}-99h3.6l-1.3 8v4h-1v-4z" for x in (18, 26, 34))
    tray = stroke("M13-86.4H39", LINEN, 1.6) + fill(flutes, _WINE)
    return body(_COAT) + arms + tray + fill(box(-10, -60, 6, 14), LINEN)


def _balloons(seed: int) -> str:
    chance, bunch = Random(seed), ""
    for across, paint in ((-13, "#b8862c"), (13, "#b85c84"), (0, "#d8ccc4")):
        y = chance.uniform(-112, -100) - 18 * (not across)
        bunch += line(f"M{across} {y:.0f}Q{across} -50 0 0", CANDLE, 0.5, 0.4)
        bunch += fill(disc(across, y, 10, 1.2), paint)
        bunch += fill(disc(across - 3.4, y - 4.6, 2, 1.6), "#ffffff", 0.45)
    return bunch


def _confetti() -> str:
    chance = Random(11)
    flakes = (
        lozenge(chance.uniform(-880, 880), chance.uniform(-240, -20), 1.2, chance.uniform(1, 2.6))
        for _ in range(220)
    )
    return fill("".join(flakes), _WINE, 0.55)


def _fizz(x: int) -> Life:
    chance = Random(x)
    bubbles = "".join(
        disc(x + across, chance.uniform(-58, -24), chance.uniform(1.2, 3))
        for across in (-72, -64, -55, 55, 63, 71)
    )
    rising = line(bubbles, CANDLE, 0.8, 0.8)
    pane = x - 78, -112, 156, 52
    return Life((rising,), (x - 78, -62, 156, 42), 11, 0.4 + x / 1500, path=(0, -94), panes=(pane,))
