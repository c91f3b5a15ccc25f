"""The title's city, logo and icon."""

import pygame

from sprites.card_art import card_back
from sprites.fonts import Face, font
from sprites.palette import GOLD, INK


def menu_backdrop(size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 32)
    surface.fill(INK)
    return surface


def logo(width: int) -> pygame.Surface:
    surface = pygame.Surface((width, round(width / 2.4)), pygame.SRCALPHA)
    surface.blit(font(Face.DISPLAY, width // 7).render("MIDNIGHT\nBLACKJACK", True, GOLD))
    return surface


def window_icon(side: int) -> pygame.Surface:
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    surface.blit(card_back("burgundy", side), (side // 7, 0))
    return surface
