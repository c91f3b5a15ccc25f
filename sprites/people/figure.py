"""The figure behind the table, put together from a body, a head and two arms."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from sprites.drawing import svg
from sprites.drawing.canvas import Canvas, Point
from sprites.drawing.pictures import Box, Picture, wordless_picture
from sprites.people import expressions
from sprites.people.arms import Arm, forearm, upper_arm
from sprites.people.cast import Person
from sprites.people.expressions import Face

_Limb = Callable[[Person, Arm], tuple[str, FRect]]

_LIMBS_KEPT = 128
# In the units of the portraits, whose origin is the middle of the face.
_TABLE_EDGE, _NECK = 108, 30
_BODY, _HEAD = FRect(-90, -68, 180, 68 + _TABLE_EDGE), FRect(-68, -92, 136, 150)
_FEATURES = FRect(-50, -38, 104, 94)
_OUTLINE = 'stroke="#12142b" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round"'


class Pose(NamedTuple):
    """The head is moved by `lean`, and turned clockwise by `tilt` degrees."""

    person: Person
    face: Face
    left: Arm
    right: Arm
    lean: Point = (0, 0)
    tilt: int = 0


def _render(person: Person, shapes: str, area: FRect, size: tuple[int, int]) -> Surface:
    paints = svg.layers(f"dealer/{person.art}")["defs"]
    markup = f"<defs>{paints}</defs><g {_OUTLINE}>{shapes}</g>"
    return svg.render(svg.document(markup, area.width, area.height, area.left, area.top), size)


def _trimmed(image: Surface) -> Surface:
    """Without the blank margins that it can lose and keep its middle: they are slow to paint."""
    whole, inked = image.get_rect(), image.get_bounding_rect()
    across, down = min(inked.x, whole.w - inked.right), min(inked.y, whole.h - inked.bottom)
    return image.subsurface(whole.inflate(-2 * across, -2 * down)).copy()


@wordless_picture
def body(box: Box, person: Person) -> Surface:
    return _trimmed(_render(person, svg.layers(f"dealer/{person.art}")["body"], _BODY, box.size))


@wordless_picture
def headpiece(box: Box, person: Person, layer: str, tilt: int) -> Surface:
    """The `head`, which lies under the features, or the `hat`, which lies over them."""
    shapes = svg.layers(f"dealer/{person.art}").get(layer, "")
    return _trimmed(_render(person, _tilted(shapes, tilt), _HEAD, box.size))


@wordless_picture
def features(box: Box, person: Person, face: Face, tilt: int) -> Surface:
    layers = svg.layers(f"dealer/{person.art}")
    shapes = (
        layers.get("cheeks", "")
        + expressions.eyes(person, face)
        + expressions.mouth(person, face)
        + layers.get("over", "")
    )
    # They slide a little after the eyes, which reads as a turn of the head.
    turned = f'<g transform="translate({face.gaze[0] * 1.8} {face.gaze[1] * 1.6})">{shapes}</g>'
    return _trimmed(_render(person, _tilted(turned, tilt), _FEATURES, box.size))


def _tilted(shapes: str, tilt: int) -> str:
    return f'<g transform="rotate({tilt} 0 {_NECK})">{shapes}</g>'


def units(person: Person, room: FRect) -> float:
    """Stage units to one of the portraits', for the figure to fill its room."""
    return room.height / (_TABLE_EDGE - person.top)


def on_stage(person: Person, room: FRect, x: float, y: float) -> Point:
    scale = units(person, room)
    return room.centerx + x * scale, room.bottom + (y - _TABLE_EDGE) * scale


def pictures(person: Person, face: Face, tilt: int, room: FRect) -> list[tuple[Picture, FRect]]:
    """The body, and then the layers of the head, each in its place."""
    scale, tilt = units(person, room), 0 if person.rigid else tilt
    parts = (
        (body(person), _BODY),
        (headpiece(person, "head", tilt), _HEAD),
        (features(person, face, tilt), _FEATURES),
        (headpiece(person, "hat", tilt), _HEAD),
    )
    return [
        (drawing, FRect(on_stage(person, room, *area.topleft), (area.w * scale, area.h * scale)))
        for drawing, area in parts
    ]


def draw(canvas: Canvas, pose: Pose, room: FRect) -> None:
    """All but the forearms, which go over the cards."""
    left, right = _to_the_elbow(pose.left), _to_the_elbow(pose.right)
    _draw_limbs(canvas, upper_arm, pose._replace(left=left, right=right), room)
    (trunk, place), *head = pictures(pose.person, pose.face, pose.tilt, room)
    canvas.draw(trunk, place)
    # By whole pixels, so that the layers move as one.
    x, y = (round(far * canvas.scale) / canvas.scale for far in pose.lean)
    lean = (0, 0) if pose.person.rigid else (x, y)
    canvas.draw_slow(pose.person.art, *((drawing, rect.move(lean)) for drawing, rect in head))


def draw_hands(canvas: Canvas, pose: Pose, room: FRect) -> None:
    _draw_limbs(canvas, forearm, pose, room)


def prepare_arm(canvas: Canvas, person: Person, side: int, arm: Arm, room: FRect) -> None:
    """Rasterise it on another thread. `side` is -1 for the left and 1 for the right."""
    pixels = units(person, room) * canvas.scale
    canvas.meanwhile(partial(_limb, upper_arm, person, _to_the_elbow(arm), side, pixels))
    canvas.meanwhile(partial(_limb, forearm, person, arm, side, pixels))


def _to_the_elbow(arm: Arm) -> Arm:
    """An upper arm is the same whatever the hand does."""
    return Arm(arm.elbow_x, arm.elbow_y, 0, 0, 0)


def _draw_limbs(canvas: Canvas, part: _Limb, pose: Pose, room: FRect) -> None:
    if canvas.unseen:
        return
    pixels = units(pose.person, room) * canvas.scale
    x, y = map(round, canvas.to_pixels(*on_stage(pose.person, room, 0, 0)))
    for side, arm in ((-1, pose.left), (1, pose.right)):
        image, (across, down) = _limb(part, pose.person, arm, side, pixels)
        canvas.place(image, canvas.to_stage(x + across, y + down))


# Arms take so many poses that, kept by the canvas, they would push out everything else.
@lru_cache(maxsize=_LIMBS_KEPT)
def _limb(part: _Limb, person: Person, arm: Arm, side: int, pixels: float) -> tuple[Surface, Point]:
    """With its middle, in pixels from the origin. On whole pixels an arm's halves always meet."""
    shapes, area = part(person, arm)
    area.centerx *= side
    whole = Rect([round(length * pixels) for length in area])
    view = FRect([length / pixels for length in whole])
    image = _render(person, f'<g transform="scale({side} 1)">{shapes}</g>', view, whole.size)
    inked = image.get_bounding_rect()
    return image.subsurface(inked).copy(), FRect(inked.move(whole.topleft)).center
