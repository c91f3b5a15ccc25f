"""Quick copies of the frozen dataclasses that every move changes."""

from typing import Any, Self


class Changeable:
    def changed(self, **fields: Any) -> Self:
        """Like `dataclasses.replace`, in a tenth of the time."""
        copy, values = object.__new__(type(self)), vars(self) | fields
        assert len(values) == len(vars(self)), fields
        object.__setattr__(copy, "__dict__", values)
        return copy
