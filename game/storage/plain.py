"""Frozen dataclasses to and from JSON's plain data, guided by their type hints.

Field names are the stored keys: to rename one is to change a format.
"""

import types
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from game.rules.cards import Card, format_cards, parse_cards

T = TypeVar("T")
_CARDS = tuple[Card, ...]
# Past any seed or fortune, and well short of where arithmetic with floats overflows.
_LARGEST = 10**60


@cache
def _hints(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind) if field.init}


def stored_keys(kind: type) -> tuple[str, ...]:
    return tuple(_hints(kind))


def to_plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, dict):
        return {str(key): to_plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [to_plain(item) for item in value]
    return {
        name: (format_cards if hint == _CARDS else to_plain)(getattr(value, name))
        for name, hint in _hints(value.__class__).items()
    }


def from_plain(kind: type[T], data: object) -> T:
    """Missing keys take their defaults. ValueError if the data is of another shape."""
    try:
        value: T = _build(kind, data)
    except TypeError as error:
        raise ValueError(kind) from error
    return value


def _build(kind: Any, data: Any) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind == _CARDS:
        return parse_cards(_expect(str, data))
    if kind is Card:
        return Card.parse(_expect(str, data))
    if origin in (Union, types.UnionType):
        return None if data is None else _build(arguments[0], data)
    if origin is tuple:
        items = _expect(list, data)
        kinds = arguments[:1] * len(items) if arguments[-1] is ... else arguments
        return tuple(_build(*pair) for pair in zip(kinds, items, strict=True))
    if origin is dict:
        return {arguments[0](k): _build(arguments[1], v) for k, v in _expect(dict, data).items()}
    if is_dataclass(kind) and isinstance(kind, type):
        hints = _hints(kind)
        return kind(
            **{k: _build(hints[k], v) for k, v in _expect(dict, data).items() if k in hints}
        )
    if issubclass(kind, tuple):
        return kind(*_build(tuple[*get_type_hints(kind).values()], data))  # type: ignore[misc]
    if issubclass(kind, Enum):
        return kind(data)
    if type(data) in (int, float) and not abs(data) < _LARGEST:
        raise ValueError(kind)
    return _expect(kind, float(data) if kind is float and type(data) is int else data)


def _expect(kind: type[T], data: Any) -> T:
    if type(data) is not kind:
        raise TypeError(kind)
    return data
