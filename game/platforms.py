"""What each operating system and desktop needs. Only the disk's needs are elsewhere, in storage."""

import contextlib
import os
import sys
from pathlib import Path

# The longest that the coach's thread may keep the window's waiting, in seconds. Python on Windows
# waits in whole milliseconds, so there a shorter wait would be a busy loop.
THREAD_SLICE = 0.001 if sys.platform == "win32" else 0.0001
WAYLAND_FIRST = "wayland,x11"
_SDL_HINTS = {
    # Windows: sizes are in points, so that the window is as large at 200% as at 100%.
    "SDL_WINDOWS_DPI_SCALING": "1",
    # Windows: an input method shows its own list of candidates.
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # KDE would switch off the whole desktop's effects while the game is open.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    # By this name a Linux desktop finds the game's icon, and does not call it Python.
    "SDL_VIDEO_X11_WMCLASS": "blackjack",
    "SDL_VIDEO_WAYLAND_WMCLASS": "blackjack",
    # A Steam Deck would lay its keys over the game's own.
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",
}
_WINDOWS_STDOUT, _WINDOWS_ESCAPE_CODES = -11, 0x4
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def set_sdl_hints() -> None:
    """Before SDL starts. What the player has set holds."""
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    # SDL tries X11 first, which a scaled Wayland desktop blurs.
    if os.environ.get("WAYLAND_DISPLAY") and _wayland_has_title_bars():
        os.environ.setdefault("SDL_VIDEODRIVER", WAYLAND_FIRST)


def _wayland_has_title_bars() -> bool:
    """GNOME leaves them to each program, and SDL draws them only with libdecor."""
    if "GNOME" not in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        return True
    import ctypes

    try:
        ctypes.CDLL("libdecor-0.so.0")
    except OSError:
        return False
    return True


def share_one_heap() -> None:
    """glibc would give each new thread a heap of its own, whose gaps no other can use.

    It would also learn to put backdrops and music in the heap, which then never shrinks.
    """
    if sys.platform == "linux":
        import ctypes

        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
            mallopt(_M_ARENA_MAX, 1)
            mallopt(_M_MMAP_THRESHOLD, 2 << 20)
            mallopt(_M_TRIM_THRESHOLD, 2 << 20)


def preferred_languages() -> list[str]:
    """The player's locales, such as `ja_JP`, best first. macOS names them only in a terminal."""
    variables = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, variables), "")
    # As in gettext, a script that asks for the C locale gets no translation.
    listed = "" if locale in ("C", "POSIX") else os.environ.get("LANGUAGE", "")
    names = list(filter(None, (*listed.split(":"), locale)))
    if sys.platform == "win32" and not names:
        import ctypes
        from locale import windows_locale

        names = [windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return names


def switch_on_colour() -> bool:
    """Whether the terminal now reads escape codes. A Windows console has to be asked to."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        kernel, mode = ctypes.windll.kernel32, wintypes.DWORD()
        kernel.GetStdHandle.restype = wintypes.HANDLE
        console = wintypes.HANDLE(kernel.GetStdHandle(_WINDOWS_STDOUT))
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | _WINDOWS_ESCAPE_CODES)
        )
    return os.environ.get("TERM") != "dumb"


def errors_go_unread() -> bool:
    """Whether standard error is missing, or leads where a desktop sends it after a double click.

    A pipe or a file is some program's choice, and that program must not be kept waiting.
    """
    # Windows gives a program without a console no streams, and cannot tell a pipe from NUL.
    if sys.stderr is None or sys.platform == "win32":
        return sys.stderr is None
    with contextlib.suppress(OSError, ValueError, RuntimeError):
        if sys.stderr.isatty() or (sys.stdin and sys.stdin.isatty()):
            return False
        ours = os.fstat(sys.stderr.fileno())
        logs = Path(os.devnull), Path.home() / ".xsession-errors"
        return os.environ.get("JOURNAL_STREAM") == f"{ours.st_dev}:{ours.st_ino}" or any(
            log.exists() and os.path.samestat(ours, log.stat()) for log in logs
        )
    return False
