"""The parts of a screen, and the way from one control to the next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.window.kit.intents import Intent
from sounds.cue import Cue
from sprites.controls.button import State
from sprites.drawing.pictures import Picture

T = TypeVar("T")


class Item(NamedTuple):
    """A picture in its place."""

    rect: FRect
    picture: Picture


class Control(NamedTuple):
    """Something to press or adjust. `hot` is the intent that works it from anywhere.

    `adjust` takes -1 or 1, by arrows at the two ends of the last `value_share` of its width.
    """

    id: str
    rect: FRect
    look: Callable[[State], Picture]
    press: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    hot: Intent | None = None
    enabled: bool = True
    focusable: bool = True
    cue: Cue | None = Cue.BUTTON
    value_share: float = 0
    urgent: bool = False  # drawn at once, however busy the frame


Part = Item | Control


def row_of(area: FRect, count: int, width: float, gap: float = 10) -> list[FRect]:
    """Places side by side, centred in the area."""
    left = area.centerx - (count * (width + gap) - gap) / 2
    return [FRect(left + n * (width + gap), area.top, width, area.height) for n in range(count)]


def cycled(choices: Sequence[T], current: T, way: int) -> T:
    """The next or the previous choice, round the end."""
    place = choices.index(current) + way if current in choices else 0
    return choices[place % len(choices)]


def reachable(controls: list[Control]) -> list[Control]:
    return [control for control in controls if control.enabled and control.focusable]


def neighbour(
    start: Control, others: list[Control], way: tuple[int, int], wraps: bool = True
) -> Control | None:
    """The nearest control that way, best of all in line; from the last one, round to the first."""
    here = start.rect

    def ahead(control: Control) -> float:
        there = control.rect
        return (there.centerx - here.centerx) * way[0] + (there.centery - here.centery) * way[1]

    def aside(control: Control) -> float:
        there = control.rect
        if way[0]:
            return max(0, there.top - here.bottom + 1, here.top - there.bottom + 1)
        return max(0, there.left - here.right + 1, here.left - there.right + 1)

    def rank(control: Control) -> tuple[bool, float]:
        return aside(control) > 0, ahead(control) + 2 * aside(control)

    reach = (here.width if way[0] else here.height) / 2
    beyond = [control for control in others if ahead(control) > reach]
    behind = [control for control in others if wraps and ahead(control) < -reach]
    return min(beyond or behind, key=rank, default=None)
