"""What the cards are played in and on: the place, the table and its lights."""

from functools import lru_cache

from pygame import FRect

from game.window.table.frame import Frame
from sprites.drawing.canvas import Canvas, Point
from sprites.drawing.pictures import Picture
from sprites.places.catalogue import scenery_of
from sprites.places.scenery import Area
from sprites.table import table_props
from sprites.table.rail import FAR_RAIL_HEIGHT, bulb_positions

# Each bulb lights twice a second at any speed, which is under the limit of three flashes.
_CHASE_STEPS_PER_SECOND, _CHASE_SPACING = 10, 5
# The bar is in two wings, and the dealer's head is between them.
_BAR_GAP = 196
_LIFE_STEPS_PER_SECOND = 10


class PlaceClock:
    """The time in the place behind the table. It goes in steps, so that few frames are drawn."""

    def __init__(self) -> None:
        self.seconds = self._exact = self._drawn = 0.0

    def advance(self, seconds: float) -> bool:
        """True if it has made a step."""
        self._exact, before = self._exact + seconds, self.seconds
        self.seconds = int(self._exact * _LIFE_STEPS_PER_SECOND) / _LIFE_STEPS_PER_SECOND
        return self.seconds != before

    def draw(self, canvas: Canvas, frame: Frame, place: str) -> None:
        """What moves in the place, as it is now."""
        # The thread that paints the backdrop is putting the place together.
        if canvas.unseen:
            return

        def draw_life() -> None:
            for life in scenery_of(place).life:
                life.draw(canvas, frame.figure.midbottom, self.seconds)

        canvas.layer("life", draw_life, self.seconds == self._drawn)
        self._drawn = self.seconds


def backdrop(canvas: Canvas, frame: Frame, felt: str, place: str) -> Picture:
    edge = round(canvas.to_pixels(*frame.figure.midbottom)[1])
    return table_props.table_top(_rim(canvas, frame), edge, felt, place)


def draw_edges(canvas: Canvas, frame: Frame) -> None:
    """The bar above the dealer, and the rail in front of them."""
    canvas.draw(table_props.bar_wings(_BAR_GAP), frame.bar)
    rail = FRect(frame.bounds.left, frame.figure.bottom - 2, frame.bounds.width, FAR_RAIL_HEIGHT)
    canvas.draw(table_props.far_rail(), rail)


def draw_chase(canvas: Canvas, frame: Frame, seconds: float) -> None:
    """The rail's bulbs, lighting from the middle outwards."""
    bulbs = _bulbs(canvas.size, _rim(canvas, frame), canvas.scale)
    lit = canvas.image(table_props.bulb(), 1, 1)
    step = int(seconds * _CHASE_STEPS_PER_SECOND)
    for number, place in enumerate(bulbs):
        x, y = canvas.to_stage(*place)
        on = (abs(number - len(bulbs) // 2) - step) % _CHASE_SPACING < 2
        if on and y > frame.figure.bottom + FAR_RAIL_HEIGHT:
            canvas.place(lit, (x, y))


@lru_cache(maxsize=1)
def _bulbs(size: tuple[int, int], rim: Area, scale: float) -> list[Point]:
    return bulb_positions(size, FRect(rim), scale)


def _rim(canvas: Canvas, frame: Frame) -> Area:
    rim = frame.rim
    return *canvas.to_pixels(*rim.topleft), rim.width * canvas.scale, rim.height * canvas.scale
