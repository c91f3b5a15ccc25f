"""The versions of a stored format, and the way from an older one to the newest."""

from collections.abc import Callable
from typing import Any

Plain = dict[str, Any]


class NewerFormatError(Exception):
    """The file was written by a later version of the game."""


def unchanged(data: Plain) -> Plain:
    """The migration to a version that only adds keys, whose defaults say what older data meant."""
    return data


class Versions:
    """A format's migrations: the first takes version 1 to 2, the next 2 to 3, and so on."""

    def __init__(self, *migrations: Callable[[Plain], Plain]) -> None:
        self._migrations = migrations
        self.newest = 1 + len(migrations)

    def upgraded(self, data: Plain, version: int) -> Plain:
        """The data in the newest version. ValueError if it is too damaged to migrate."""
        if version > self.newest:
            raise NewerFormatError
        try:
            for migrate in self._migrations[version - 1 :]:
                data = migrate(data)
        except (AttributeError, LookupError, TypeError) as error:
            raise ValueError(version) from error
        return data
