"""A number that is typed or stepped to, in a table's row of buttons."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.window.kit.controls import Item, Part
from game.window.kit.intents import Intent, Press
from game.window.table.presenter import Presenter
from sprites.controls import plate

_MOST_COUNT = 199
_STEP_WIDTH, _FIELD_WIDTH, _GAP = 112, 200, 8


class NumberEntry:
    """With `steps` under 1 it takes a fraction, whose digits are typed without the point."""

    def __init__(
        self,
        value: float = 0,
        limits: tuple[float, float] = (-_MOST_COUNT, _MOST_COUNT),
        steps: tuple[float, float] = (1, 5),
    ) -> None:
        self.value, self._limits, self._steps = value, limits, steps
        self._typed = ""

    def type(self, press: Press) -> bool:
        """Whether the key was one that types."""
        erases = Intent.ERASE in press.intents
        if not (erases or press.digit is not None or (press.name == "-" and self._limits[0] < 0)):
            return False
        typed = self._typed[:-1] if erases else self._typed + press.name
        if not self._limits[0] <= self._read(typed) <= self._limits[1] and not erases:
            # A digit too many starts afresh, so a slip needs no erasing.
            typed = press.name
        self._typed = typed
        self._set(self._read(typed))
        return True

    def parts(
        self,
        screen: Presenter,
        shown: str,
        words: str,
        answer: Callable[[], None],
        name: str = "go",
    ) -> Iterator[Part]:
        row, (small, large) = screen.frame.buttons, self._steps
        steps = (
            ("much less", -large, Intent.DOWN),
            ("less", -small, Intent.LEFT),
            ("more", small, Intent.RIGHT),
            ("much more", large, Intent.UP),
        )
        left = row.left
        for step_name, step, hot in steps:
            if step == small:
                field = FRect(left, row.top + 3, _FIELD_WIDTH, row.height - 8)
                yield Item(field, plate.tag(shown, plate.MONEY, True))
                left = field.right + _GAP
            rect, text = FRect(left, row.top, _STEP_WIDTH, row.height), f"{step:+g}"
            press = partial(self._add, step)
            button = screen.button(step_name, rect, text.replace("-", "−"), press, hot=hot)
            yield button._replace(focusable=False)
            left = rect.right + _GAP
        rect = FRect(left, row.top, row.right - left, row.height)
        button = screen.button(name, rect, words, answer, hot=Intent.CONFIRM, primary=True)
        yield button._replace(focusable=False)

    def _read(self, typed: str) -> float:
        digits, small = typed.replace("-", "") or "0", self._steps[0]
        if small < 1:
            return round(float(f"{digits[0]}.{digits[1:]}") / small) * small
        return -int(digits) if typed.count("-") % 2 else int(digits)

    def _add(self, step: float) -> None:
        self._typed = ""
        self._set(self.value + step)

    def _set(self, value: float) -> None:
        self.value = max(self._limits[0], min(self._limits[1], value))
