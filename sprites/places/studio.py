"""The Studio: a film set, where the lamps and the cameras leave nothing hidden."""

from sprites.drawing.ornament import box, disc, edged, fill, line, moved, polar, polygon, star
from sprites.places import fittings as fit
from sprites.places.fittings import BRASS, CANDLE, LAMP, OLD_BRASS, stroke
from sprites.places.guests import LINEN, body, couple
from sprites.places.scenery import Life, Scenery

_IRON, _STEEL, _ARC = "#090a12", "#7c86a4", "#cfe0ff"
_SET, _CAMERA = 436, -400
_LENS = (0, -62)


def scenery() -> Scenery:
    quilting = "".join(f"M{x} 0l160-160M{x} -160l160 160" for x in range(-1040, 880, 32))
    still = (
        fit.wall("#080912", "#181c30", "#30364e")
        + line(quilting, _IRON, 1, 0.3)
        + _film(-190)
        + fit.along(_stage_set(), (_SET, -770))
        + fit.light(_CAMERA, -60, 170, _ARC, 0.5, 0.6)
        + _iris()
        + fit.both(moved(_lamp(), 226, 0))
        + moved(fit.flipped(_lamp()), 612, 0)
        + moved(_lamp(), -612, 0)
        + moved(_camera(), _CAMERA, 0)
        + moved(_cameraman(), _CAMERA - 56, 10, 1)
        + moved(_chair(), -534, 0)
        + moved(_clapper(), -300, -24, 1, -8)
        + moved(_chair(), 740, 0)
        + moved(couple(_IRON, "#d8dcec"), _SET, -12, 0.84)
        + fit.dusk()
    )
    reels = (_reel(_CAMERA + across, -112) for across in (-17, 17))
    return Scenery(still, (*reels, fit.glint(_SET - 62, -104, 3.6), fit.glint(_SET + 70, -88, 4.4)))


def _film(top: float) -> str:
    """A strip of it, for a frieze."""
    holes = "".join(box(x, top + y, 3.4, 3) for x in range(-880, 880, 8) for y in (2, 29))
    frames = "".join(box(x, top + 7.4, 28, 19, 2) for x in range(-878, 880, 32))
    strip = fill(fit.band(top, 34), _IRON) + fill(holes, _STEEL, 0.7)
    return strip + fit.shaded(frames, "#8a6a3c", "#3c2c20")


def _iris() -> str:
    """A lens, with its blades half open."""
    blades = "".join(
        edged(
            polygon(
                [
                    polar(92, turn),
                    *(polar(146, turn + 21 + step * 10) for step in range(5)),
                    polar(92, turn + 40),
                ]
            ),
            ("#2c344e", "#3a4462", "#485476")[turn // 40 % 3],
            _IRON,
            1.2,
        )
        for turn in range(0, 360, 40)
    )
    grip = "".join(f"M{x:.1f} {y:.1f}l{x / 22:.1f} {y / 22:.1f}" for x, y in _round(153, 3))
    lens = (
        fit.shaded(disc(0, 0, 146), "#1c4478", "#5c6c88")
        + blades
        + line(disc(0, 0, 155), _IRON, 22)
        + line(grip, _STEEL, 1.4, 0.7)
        + line(disc(0, 0, 145) + disc(0, 0, 166), BRASS, 1.6)
    )
    return moved(lens, *_LENS) + fit.light(0, -84, 140, CANDLE, 0.36)


def _round(radius: float, every: int) -> list[tuple[float, float]]:
    return [polar(radius, turn) for turn in range(-114, 115, every)]


def _stage_set() -> str:
    """A paper moon and tin stars, over a white staircase."""
    flat = box(-122, -144, 244, 144)
    hung = ((-62, -104, 8), (70, -88, 9), (-96, -78, 6), (98, -118, 6), (-30, -126, 5))
    stars = "".join(star(x, y, size, size * 0.42, 5) for x, y, size in hung)
    wires = "".join(f"M{x} {y}V-144" for x, y, _ in hung)
    moon = "M14-132A50 50 0 1 1-34-52A44 44 0 0 0 14-132Z"
    steps = "".join(
        fit.shaded(box(-half, top, 2 * half, 7), "#d8dcec", "#56608c")
        for half, top in ((56, -20), (76, -13), (96, -6))
    )
    return (
        fit.shaded(flat, "#101c4c", "#3c5c9c")
        + fit.light(0, -64, 116, _ARC, 0.5, 0.7)
        + line(wires, _STEEL, 0.5)
        + fill(stars, CANDLE, 0.9)
        + fit.shaded(moon, CANDLE, "#c8984c")
        + steps
        + fit.both(moved(fit.drape(44, 144, "#2c0a18", "#8a2038"), -122, 0))
        + line(flat, _IRON, 4)
    )


def _lamp() -> str:
    """On a tripod. It shines to the right."""
    stand = stroke("M0-96V-30M0-34L-18 0M0-34L18 0M0-30V0M-11-110V-96H11V-110", _IRON, 2.6)
    barrel = fit.shaded(box(-17, -13, 32, 26, 5), _STEEL, _IRON)
    fins = line("M-11-13V13M-6-13V13M-1-13V13", _IRON, 1.2)
    doors = fill("M14-13L30-23L31-20L16-10ZM14 13L30 23L31 20L16 10Z", _IRON)
    beam = "".join(
        fill(f"M16-11L{far} {-far * 0.3}Q{far * 1.2} 0 {far} {far * 0.3}L16 11Z", _ARC, 0.045)
        for far in range(50, 171, 24)
    )
    glass = fit.light(18, 0, 44, _ARC, 0.8) + fill(disc(16, 0, 3.6, 3.2), "#ffffff")
    return stand + moved(beam + barrel + fins + glass + doors, 0, -114, 1, 16)


def _camera() -> str:
    legs = stroke("M0-62L-26 0M0-62L26 0M0-62V0M-15-26H15", "#5c3c1c", 3)
    case = edged(box(-24, -96, 48, 30, 3), _IRON, _STEEL, 0.8) + fill(box(-9, -66, 18, 6), _IRON)
    lens = fill(box(24, -87, 12, 12), OLD_BRASS) + fill("M36-87L52-95V-67L36-75Z", _IRON)
    crank = line(disc(-2, -81, 7), BRASS, 1.2) + stroke("M-2-81L-12-73H-17", BRASS, 1.6)
    return legs + case + lens + crank


def _reel(x: float, y: float) -> Life:
    def turned(angle: int) -> str:
        holes = "".join(disc(*polar(9.6, angle + turn), 3.6) for turn in range(0, 360, 72))
        reel = edged(disc(0, 0, 16), _IRON, _STEEL, 1) + fill(holes, _STEEL)
        return moved(reel + fill(disc(0, 0, 2), BRASS), x, y)

    return Life(tuple(map(turned, range(0, 72, 12))), (x - 18, y - 18, 36, 36), 4)


def _cameraman() -> str:
    cap = fill("M-12-94L-6-96C-6-103 6-103 6-95Z", "#56608c")
    return body(_IRON) + stroke("M-6-78L12-70L38-83M8-78L22-84L32-96", LINEN, 4) + cap


def _chair() -> str:
    frame = stroke("M-17-66V-32L17 0M17-66V-32L-17 0M-21-42H-13M13-42H21", "#8a6234", 2.6)
    canvas = fill(box(-18, -66, 36, 15) + box(-18, -34, 36, 4), "#8a2038")
    return frame + canvas + fill(star(0, -58.4, 5.4, 2.2, 5), LAMP)


def _clapper() -> str:
    def stick(turn: int) -> str:
        stripes = "".join(f"M{x} 0l4-6h5l-4 6z" for x in range(1, 36, 10))
        return moved(fill(box(0, -6, 42, 6), _IRON) + fill(stripes, "#d8dcec"), -21, -14, 1, turn)

    chalk = line("M-17-4H17M-17 5H17M-4-4V12M7-4V12", "#d8dcec", 0.8, 0.8)
    return (
        edged(box(-21, -14, 42, 30), _IRON, _STEEL, 0.8)
        + chalk
        + stick(0)
        + moved(stick(-22), 0, -6)
    )
