"""An input that changes what the player is asked must not answer the new question too."""

from game.window.kit.intents import Input, Pointer, Press

# For how long a second press of the same key, or of the mouse, is taken for a bounce.
_KEY_BOUNCE_TICKS, _DOUBLE_CLICK_TICKS = 14, 24


class BounceGuard:
    def __init__(self) -> None:
        self.ends = 0
        self._source = ""

    def stops(self, given: Input, now: int) -> bool:
        return now < self.ends and _source_of(given) == self._source

    def raise_after(self, given: Input, now: int) -> None:
        if source := _source_of(given):
            ticks = _DOUBLE_CLICK_TICKS if isinstance(given, Pointer) else _KEY_BOUNCE_TICKS
            self._source, self.ends = source, now + ticks


def _source_of(given: Input) -> str:
    if isinstance(given, Press):
        return f"{given.device.name} {given.name}"
    return "mouse" if isinstance(given, Pointer) else ""
