"""What stands on the dealer's side of the table."""

import pygame

from sprites.svg import document, render

_BOX = document('<rect width="10" height="10" rx="1" fill="#3a1030"/>', 10, 10)


def shoe(size: tuple[int, int], fullness: float, back: str) -> pygame.Surface:
    return render(_BOX, size)


def tray(size: tuple[int, int], fullness: float, back: str) -> pygame.Surface:
    return render(_BOX, size)


def chip_rack(size: tuple[int, int]) -> pygame.Surface:
    return render(_BOX, size)
