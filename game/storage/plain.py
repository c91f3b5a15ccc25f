"""Frozen dataclasses to and from JSON's plain data. Field names are the stored keys.

cattrs could do this, but it adds a tenth to the launch.
"""

from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from game.rules.cards import Card, format_cards, parse_cards
from game.rules.table import LATER_SETTINGS, Table, later_rules

T = TypeVar("T")
_CARDS = tuple[Card, ...]
# Past any seed or fortune, and well short of where arithmetic with floats overflows.
_LARGEST = 10**60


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
    # The first release would refuse a table file or a record that named these.
    unsaid = set(LATER_SETTINGS) - later_rules(value) if isinstance(value, Table) else ()
    return {
        name: (format_cards if hint == _CARDS else to_plain)(getattr(value, name))
        for name, hint in _hints(value.__class__).items()
        if name not in unsaid
    }


def from_plain(kind: type[T], data: object) -> T:
    """Missing keys take their defaults. ValueError if the data is of another shape."""
    try:
        value: T = _build(kind, data)
    except TypeError as error:
        raise ValueError(kind) from error
    return value


def _build(kind: Any, data: Any) -> Any:
    if kind in (str, int, bool, NoneType):
        return _only(data, kind)
    if kind is float:
        return float(_only(data, int, float))
    if kind is Card:
        return Card.parse(_only(data, str))
    if kind == _CARDS:
        return parse_cards(_only(data, str))
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _member(arguments, data)
    if origin is Literal:
        return arguments[arguments.index(data)]
    if origin is tuple:
        items = _only(data, list)
        kinds = arguments[:1] * len(items) if arguments[-1] is ... else arguments
        return tuple(_build(*pair) for pair in zip(kinds, items, strict=True))
    if origin is dict:
        return {arguments[0](k): _build(arguments[1], v) for k, v in _only(data, dict).items()}
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(_only(data, str, int))
    if isinstance(kind, type) and issubclass(kind, tuple):
        parts = zip(get_type_hints(kind).values(), _only(data, list), strict=True)
        return kind(*(_build(*part) for part in parts))
    if isinstance(kind, type) and is_dataclass(kind):
        hints = _hints(kind)
        return kind(**{k: _build(hints[k], v) for k, v in _only(data, dict).items() if k in hints})
    # A fault in the code, which must not pass for damage to a file.
    raise NotImplementedError(kind)


def _member(kinds: tuple[Any, ...], data: Any) -> Any:
    """The one member of a union that the data can be."""
    if data is None and NoneType in kinds:
        return None
    values = []
    for kind in kinds:
        with suppress(TypeError, ValueError):
            values.append(_build(kind, data))
    (value,) = values
    return value


def _only(data: Any, *shapes: type) -> Any:
    if type(data) not in shapes or (isinstance(data, int | float) and not abs(data) < _LARGEST):
        raise ValueError(data)
    return data


@cache
def _hints(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind) if field.init}
