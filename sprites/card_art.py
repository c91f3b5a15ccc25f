"""Card faces and backs."""

import pygame

from sprites.fonts import Face, font
from sprites.palette import INK, RED
from sprites.svg import document, render

CARD_ASPECT = 5 / 7
BACKS = ("burgundy", "midnight", "emerald", "sunburst", "peacock", "ivory")


def card_face(rank: str, suit: str, height: int, four_colour: bool = False) -> pygame.Surface:
    card = _blank("#fbf3df", height)
    ink = RED if suit in ("H", "D") else INK
    card.blit(font(Face.BOLD, height // 5).render(f"{rank}\n{suit}", True, ink), (height // 30, 0))
    return card


def card_back(design: str, height: int) -> pygame.Surface:
    return _blank("#5a1230", height)


def _blank(fill: str, height: int) -> pygame.Surface:
    body = f'<rect width="250" height="350" rx="16" fill="{fill}" stroke="#998" stroke-width="3"/>'
    return render(document(body, 250, 350), (round(height * CARD_ASPECT), height))
