"""Frozen dataclasses that are quick to define, for the modules that every launch loads.

`dataclass` compiles six methods for each class, which came to a quarter of the time to the title.
Here three of them are shared instead.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(*, slots: bool = False) -> Callable[[type[T]], type[T]]:
    """Like `dataclass(frozen=True)`."""

    def define(plain: type[T]) -> type[T]:
        made: Any = dataclass(frozen=True, slots=slots, eq=False, repr=False)(plain)
        compared = [part.name for part in fields(made) if part.compare]
        values = attrgetter(*compared) if compared else lambda _: ()

        def equals(one: T, other: object) -> Any:
            return values(one) == values(other) if type(other) is type(one) else NotImplemented

        shared = {"__eq__": equals, "__hash__": lambda one: hash(values(one)), "__repr__": _shown}
        for name, method in shared.items():
            if vars(made).get(name) is None:
                setattr(made, name, method)
        defined: type[T] = made
        return defined

    return define


def _shown(value: Any) -> str:
    parts = (f"{part.name}={getattr(value, part.name)!r}" for part in fields(value) if part.repr)
    return f"{type(value).__qualname__}({', '.join(parts)})"
