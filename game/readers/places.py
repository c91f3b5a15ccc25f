"""Saying where in a file or a command an error was found."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.messages import InputError, Message
from game.readers.typed import printable


@contextmanager
def reading(place: object) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(place if isinstance(place, Message) else printable(str(place))) from None
