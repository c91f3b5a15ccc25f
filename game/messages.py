"""Things to tell the player, as keys into the language files."""

import errno


class Message:
    """A detail may itself be a message, which is then put into words too."""

    def __init__(self, key: str, /, **details: object) -> None:
        self.key = key
        self.details = details

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.details!r})"


class PlayerFacingError(Exception):
    exit_status = 1

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key, details)
        self.message = Message(f"error.{key}", **details)


class InputError(PlayerFacingError):
    """Something that the player typed or saved cannot be used."""

    exit_status = 2
    _unplaced: "InputError | None" = None

    def at(self, place: object) -> "InputError":
        """The same error, with the file, key or option in which it was found."""
        placed = InputError("at", place=place, cause=self.message)
        placed._unplaced = self.without_place()
        return placed

    def without_place(self) -> "InputError":
        return self._unplaced or self


class MachineError(PlayerFacingError):
    """The machine lacks something."""


def describe_os_error(error: OSError) -> Message:
    """The cause in the player's language, where it is a common one."""
    known = {
        errno.ENOENT: "missing",
        errno.EACCES: "denied",
        errno.EPERM: "denied",
        errno.EROFS: "denied",
        errno.EISDIR: "is_folder",
        errno.ENOTDIR: "not_folder",
        errno.EEXIST: "not_folder",
        errno.ENOSPC: "full",
    }
    if error.errno in known:
        return Message(f"disk.{known[error.errno]}")
    return Message("disk.other", reason=error.strerror or type(error).__name__)
