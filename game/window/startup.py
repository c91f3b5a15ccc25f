"""Loading pygame-ce, which has to come before any other module of the window."""

import os

from game.messages import MachineError


def load_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        import pygame
    except ImportError:
        raise MachineError("plain_pygame") from None
    if not getattr(pygame, "IS_CE", False):
        raise MachineError("plain_pygame")
