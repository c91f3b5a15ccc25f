"""Loading the window: pygame-ce before any other module, and most screens after the first."""

import contextlib
import gc
import os
import textwrap
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module

from game import window
from game.locales import Words, system_language
from game.messages import MachineError
from game.platforms import set_sdl_hints

_BOX_COLUMNS = 80


def load_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    set_sdl_hints()
    try:
        import pygame
    except ImportError:
        raise MachineError("plain_pygame") from None
    if not getattr(pygame, "IS_CE", False):
        raise MachineError("plain_pygame")


def load_ahead(words: Words, wanted: Callable[[], bool]) -> Future[None]:
    """Load every screen and all the words on another thread, so that no frame has to.

    What fails here fails again when it is needed, and is reported then.
    """

    def load() -> None:
        from pkgutil import walk_packages

        for module in walk_packages(window.__path__, f"{window.__name__}."):
            if not wanted():
                return
            import_module(module.name)
        list(words.templates)
        # It all stays for good, and a collection that walked it would drop a frame.
        gc.freeze()

    return ThreadPoolExecutor(1).submit(load)


def desktop_language() -> str:
    """The system's language, which outside a terminal only SDL may know."""
    import pygame

    return system_language(locale["language"] for locale in pygame.system.get_pref_locales())


def show_error(title: str, text: str) -> None:
    """In a box of the system's own, if there can be one."""
    with contextlib.suppress(MachineError):
        load_pygame()
        import pygame

        # X11's box never breaks a line.
        columns = _BOX_COLUMNS if text.isascii() else _BOX_COLUMNS * 2 // 3
        lines = (textwrap.fill(line, columns) for line in text.splitlines())
        with contextlib.suppress(pygame.error):
            pygame.display.quit()  # The box would lie under a window that fills the screen.
            pygame.display.message_box(title, "\n".join(lines), message_type="error")
