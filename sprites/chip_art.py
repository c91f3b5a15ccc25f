"""Casino chips, singly and in piles."""

import pygame

from sprites.svg import document, render

DENOMINATIONS = tuple(lead * 10**power for power in range(13) for lead in (1, 5))[:-1]
_CHIP = document('<circle cx="5" cy="5" r="5" fill="#d92b4b"/>', 10, 10)


def chips_for(amount: int) -> list[int]:
    chips: list[int] = []
    for value in reversed(DENOMINATIONS):
        count, amount = divmod(amount, value)
        chips += [value] * count
    return chips


def chip_top(value: int, diameter: int) -> pygame.Surface:
    return render(_CHIP, (diameter, diameter))


def chip_pile(amount: int, size: tuple[int, int]) -> pygame.Surface:
    return render(_CHIP, size)
