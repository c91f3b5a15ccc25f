"""Short words cut tight to their ink, so that they can be centred exactly."""

import pygame

from sprites.fonts import Face, font


def inked(text: str, pixels: int, colour: str, widest: int) -> pygame.Surface:
    """`text` in the bold face, squeezed if it would be wider than `widest`."""
    words = font(Face.BOLD, max(4, pixels)).render(text, True, colour)
    words = words.subsurface(words.get_bounding_rect(16))
    if words.width > widest:
        return pygame.transform.smoothscale(words, (max(1, widest), words.height))
    return words
