"""The Salon: red lacquer and lanterns in Macau, with a moon gate and junks on the river."""

from random import Random

from sprites.drawing.ornament import box, disc, fill, line, moved, polar
from sprites.places import fittings as fit
from sprites.places.fittings import BRASS, CANDLE, LAMP, OLD_BRASS, SHADOW, stroke
from sprites.places.guests import gentleman, lady
from sprites.places.scenery import Life, Scenery

_LACQUER, _EBONY = ("#3a060c", "#a82420"), "#160608"
_COLUMNS = (186, 404, 622, 840)
_WINDOWS, _SCREENS = (295, 731), 513
_LANTERNS = tuple(side * x for x in _COLUMNS[:3] for side in (-1, 1))
_WATER = -56


def scenery() -> Scenery:
    still = (
        fit.wall("#140406", "#3a0a10", "#5c1418")
        + _fret(-182)
        + "".join(moved(_window(side * x), side * x, 0) for x in _WINDOWS for side in (-1, 1))
        + fit.along(_screen(), (-_SCREENS, _SCREENS))
        + _moon_gate()
        + fit.both(fit.along(fit.column(12, 320, *_LACQUER), _COLUMNS))
        + fit.both(fit.along(_bracket(), _COLUMNS, -166))
        + fit.along(_lantern(), (*_LANTERNS, -_COLUMNS[3], _COLUMNS[3]), -112)
        + fit.both(moved(_vase(), 438, 0))
        + moved(gentleman(_EBONY), 548, 14, 0.9)
        + moved(fit.flipped(lady(_EBONY, "#1f8a6a")), 590, 14, 0.9)
        + fit.dusk()
    )
    panes = tuple((side * _WINDOWS[0] - 76, -110, 152, 66) for side in (-1, 1))
    junk = Life((_junk(-400),), (-430, -98, 60, 52), 140, 0.14, path=(800, 0), panes=panes)
    glows = (fit.glimmer(x, -112, 34, 5, "#ff8a48") for x in _LANTERNS[2:])
    return Scenery(still, (junk, *glows))


def _fret(top: float) -> str:
    """A band of square spirals."""
    keys = "".join(f"M{x} {top + 13}v-10h12v7h-5v-3m-7 6h16" for x in range(-880, 880, 16))
    rules = fit.band(top - 1, 1.2) + fit.band(top + 16, 1.2)
    return fill(fit.band(top, 16), _EBONY) + line(keys, OLD_BRASS, 1.1) + fill(rules, BRASS, 0.7)


def _moon_gate() -> str:
    """With waves of gold leaf inside it."""
    waves = "".join(
        fit.arch(x, y - radius, radius, y)[:-1]
        for row, y in enumerate(range(-176, 10, 16))
        for x in range(-160 + row % 2 * 16, 161, 32)
        for radius in (15, 10, 5)
        if x * x + (y + 52) ** 2 < 134**2
    )
    studs = "".join(disc(*polar(153, turn, (0, -58)), 2) for turn in range(-112, 113, 8))
    return (
        fit.shaded(disc(0, -58, 150), "#5a2c10", "#a8682a", "#6a3414")
        + line(waves, "#e0b060", 1, 0.36)
        + fit.light(0, -84, 150, LAMP, 0.42)
        + line(disc(0, -58, 153), _EBONY, 20)
        + line(disc(0, -58, 153), "#7a1418", 11)
        + line(disc(0, -58, 144) + disc(0, -58, 162), BRASS, 1.2, 0.8)
        + fill(studs, BRASS)
    )


def _window(seed: int) -> str:
    """On the river, under hills with a pagoda."""
    chance, opening = Random(seed), box(-78, -138, 156, 102)
    way = 1 if seed > 0 else -1
    far = f"M-78 {_WATER}V-78Q-60-104-44-82Q-26-112-6-80Q16-92 34-72Q56-88 78-70V{_WATER}Z"
    near = f"M78 {_WATER}V-80Q52-84 36-70T-14 {_WATER}Z"
    ripples = "".join(
        box(chance.uniform(-74, 62), y, chance.uniform(4, 12), 0.7)
        for y in range(_WATER + 2, -38, 2)
        for _ in range(3)
    )
    land = fill(far, "#1c3458") + fill(near, "#0c1830") + moved(_pagoda(), 42, -72)
    corner = (
        "M78-112H66V-126H52V-138M78-126H72V-132H66V-138M78-62H66V-48H52V-36M78-48H72V-42H66V-36"
    )
    bars = "".join(box(x, -28, 20, 20) + box(x + 5, -23, 10, 10) for x in range(-75, 70, 26))
    return (
        fit.shaded(opening, "#0a1438", "#24507a", "#c8805a")
        + (fit.moon(-36, -116, 9) if way > 0 else "")
        + (land if way > 0 else fit.flipped(land))
        + fit.shaded(box(-78, _WATER, 156, 20), "#24486a", "#0c1c38")
        + fill(ripples, LAMP, 0.5)
        + fit.both(line(corner, _EBONY, 2.6))
        + line(box(-81, -141, 162, 108), _EBONY, 7)
        + line(box(-85, -145, 170, 116), BRASS, 1, 0.8)
        + line(bars, OLD_BRASS, 1.1, 0.8)
    )


def _pagoda() -> str:
    roofs, windows = "M-.5-44h1v8h-1z", ""
    for floor in range(4):
        half, y = 12 - 2 * floor, -6 - 9 * floor
        roofs += f"M{-half} {y - 2}Q-4 {y - 1} 0 {y - 6}Q4 {y - 1} {half} {y - 2}l-3 3H{3 - half}z"
        roofs += box(-half / 2, y, half, 7)
        windows += box(-1.2, y + 1.6, 2.4, 3)
    return f'<path d="{roofs}" fill="#0c1830"/>' + fill(windows, LAMP)


def _screen() -> str:
    """Four gilded leaves, across which a plum tree flowers."""
    chance = Random(8)
    boughs = (
        ("M-70-24C-58-50-40-52-30-74S0-92 22-104S54-110 70-124", 4.4),
        ("M-30-74C-40-92-52-98-58-118M-4-92C8-80 30-78 52-66M22-104C18-116 8-122 4-130", 2.2),
    )
    twigs = ((-56, -112), (-42, -92), (-22, -84), (6, -126), (22, -102), (48, -112), (66, -122))
    twigs_below = ((20, -80), (46, -68), (-48, -52))
    flowers = [
        (x + chance.gauss(0, 6), y + chance.gauss(0, 5))
        for x, y in (*twigs, *twigs_below)
        for _ in range(5)
    ]
    petals = "".join(disc(x, y, 2.5) for x, y in flowers)
    leaves = "".join(box(x, -142, 42, 150) for x in range(-84, 84, 42))
    return (
        fit.shaded(box(-84, -142, 168, 142), "#8a5c24", "#c0903e", "#6a4018")
        + fill(box(-42, -142, 42, 142) + box(42, -142, 42, 142), SHADOW, 0.16)
        + "".join(stroke(path, "#241008", width) for path, width in boughs)
        + f'<path d="{petals}" fill="#b82434"/>'
        + fill("".join(disc(x, y, 0.8) for x, y in flowers), CANDLE)
        + fill(box(-84, -22, 168, 22), _EBONY)
        + line(leaves, _EBONY, 3)
    )


def _bracket() -> str:
    arm = "M12 0H50Q48 8 38 8Q36 16 26 15Q24 24 12 26Z"
    return fit.both(fill(arm, "#14483c") + line(arm, BRASS, 1, 0.8))


def _lantern() -> str:
    ribs = "".join(disc(0, 0, wide, 17 / wide) for wide in (6, 14))
    return (
        fit.light(0, 0, 66, "#ff7a3c", 0.55)
        + line("M0-18V-54", BRASS, 1.2)
        + fit.turned(disc(0, 0, 22, 0.8), "#a81818", "#ff6a34", "#ffb060", "#ff6a34", "#a81818")
        + line(ribs, "#8a1410", 0.8, 0.7)
        + fill(box(-8, -20, 16, 4, 1) + box(-8, 16, 16, 4, 1) + disc(0, 25, 2), BRASS)
        + line("M0 20V44M-1.6 27L-2.6 43M1.6 27L2.6 43", "#e0b060", 1)
    )


def _vase() -> str:
    shape = "M-7 0C-9-14-17-26-15-38C-13-46-5-46-5-52L-8-60H8L5-52C5-46 13-46 15-38C17-26 9-14 7 0Z"
    pattern = "M-13-41H13M-9-12H9M-5-53H5M-12-28q4-9 8 0t8 0t8 0" + disc(0, -20, 3)
    return fit.turned(shape, "#6a7494", "#dcdce4", "#56608c") + line(pattern, "#24408c", 1.5)


def _junk(x: int) -> str:
    sails = "M-4-7V-40Q12-36 15-9ZM-8-8V-28Q-19-24-21-9ZM17-9V-22Q24-19 25-10Z"
    battens = "M-4-33L8-32M-4-26L12-25M-4-19L14-18M-4-13L15-13M-8-22L-17-21M-8-15L-20-15"
    hull = fill("M-27-9L-16-5H14L18-9H28L22 2H-18Z", _EBONY) + line("M-10-2H16", LAMP, 0.9)
    return moved(fill(sails, "#c8402c") + line(battens, _EBONY, 0.7) + hull, x, -50)
