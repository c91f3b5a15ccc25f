"""What stands in for a table's figures while they are being worked out."""

from collections.abc import Iterator

from pygame import FRect

from game.window.kit.controls import Item
from game.window.kit.sheet import prose
from sprites.controls.plate import meter
from sprites.drawing.palette import MINT


def waiting(area: FRect, text: str, progress: float) -> Iterator[Item]:
    """The words over a progress bar, in the middle of the area."""
    bar = FRect(0, 0, 500, 18).move_to(midtop=area.center).move(0, 28)
    yield prose(FRect(area.left, bar.top - 106, area.width, 90), text, 24)
    yield Item(bar, meter(progress, MINT))
