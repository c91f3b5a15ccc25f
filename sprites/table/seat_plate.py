"""A seat's plate, its row in the standings, and the medal of a player without a face."""

from pygame import Surface

from sprites.controls.label import Align, fitted, squeezed, stamp
from sprites.controls.plate import Tone, rounded
from sprites.drawing import svg
from sprites.drawing.ornament import BRASS, disc, fill, line, star
from sprites.drawing.palette import GOLD, PANEL, Colour, to_hex
from sprites.drawing.pictures import Box, picture


@picture
def seat_plate(box: Box, name: str, money: str, tone: Tone, ink: Colour, spare: float) -> Surface:
    """A name over its money. A square is left free for a face, and `spare` units on the right."""
    surface, left = rounded(box, tone, 10), box.height + box.px(5)
    room = box.resized(box.width - left - box.px(spare + 6), box.height * 0.56)
    for image, y in (
        (squeezed(room, name, 17, tone.ink), 0.28),
        (fitted(room, money, 17, ink), 0.73),
    ):
        stamp(surface, image, left + image.width / 2, box.height * y)
    return surface


@picture
def standing(box: Box, place: int, name: str, money: str, tone: Tone) -> Surface:
    """One row of the standings."""
    surface, middle, left = rounded(box, tone, 6), box.height / 2, box.px(26)
    size = min(19, box.height / box.scale * 0.8)
    figure = fitted(box.resized(box.width * 0.45, box.height), money, size, tone.ink)
    room = box.resized(box.width - left - figure.width - box.px(13), box.height)
    stamp(surface, fitted(box, str(place), size, tone.ink), box.px(13), middle)
    stamp(surface, squeezed(room, name, size, tone.ink), left, middle, Align.LEFT)
    stamp(surface, figure, box.width - box.px(8), middle, Align.RIGHT)
    return surface


@picture
def medal(box: Box, number: int) -> Surface:
    body = fill(star(0, 0, 17.5, 15.5, 16), "url(#brass)") + fill(disc(0, 0, 13.6), to_hex(PANEL))
    ring = line(disc(0, 0, 11.8), to_hex(GOLD), 0.6, 0.6)
    surface = svg.render(svg.document(BRASS + body + ring, 38, 38, -19, -19), box.size)
    stamp(surface, fitted(box, str(number), 19, GOLD), box.width / 2, box.height / 2)
    return surface
