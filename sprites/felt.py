"""The table."""

import math

import pygame

from sprites.fonts import Face, font
from sprites.palette import CREAM, INK, RAIL

_NAMES = "teal green blue crimson violet amber slate rose forest indigo copper onyx"
FELTS = dict.fromkeys(_NAMES.split(), (16, 110, 110))


def table_backdrop(
    size: tuple[int, int], rim: pygame.FRect, scale: float, felt: str
) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 32)
    surface.fill(INK)
    pygame.draw.ellipse(surface, RAIL, rim.inflate(52 * scale, 52 * scale))
    pygame.draw.ellipse(surface, FELTS[felt], rim)
    surface.fill(FELTS[felt], (0, 0, size[0], rim.centery))
    return surface


def bulb_positions(
    size: tuple[int, int], rim: pygame.FRect, scale: float
) -> list[tuple[float, float]]:
    a, b = rim.w / 2 + 13 * scale, rim.h / 2 + 13 * scale
    turns = (step * math.pi / 50 for step in range(51))
    return [(rim.centerx - a * math.cos(t), rim.centery + b * math.sin(t)) for t in turns]


def lit_bulb(scale: float) -> pygame.Surface:
    bulb = pygame.Surface((10 * scale, 10 * scale), pygame.SRCALPHA)
    pygame.draw.ellipse(bulb, CREAM, bulb.get_rect())
    return bulb


def print_arc(
    surface: pygame.Surface,
    text: str,
    face: Face,
    pixels: int,
    lowest: tuple[float, float],
    radius: float,
    lines: bool,
) -> None:
    words = font(face, pixels).render(text, True, CREAM)
    surface.blit(words, words.get_rect(center=lowest))
