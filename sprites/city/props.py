"""The menus' backdrop, the logo and icons, as pictures."""

import pygame
from pygame import Surface

from sprites.city.scenery import menu_backdrop
from sprites.drawing import svg
from sprites.drawing.palette import Colour
from sprites.drawing.pictures import Box, picture, wordless_picture


@picture
def night_sky(box: Box, dawn: bool = False) -> Surface:
    return menu_backdrop(box.size, dawn)


@wordless_picture
def marquee(box: Box) -> Surface:
    return svg.picture("logo", (box.width, round(box.width / 2.4)))


@picture
def frame_corner(box: Box, right: bool, low: bool) -> Surface:
    return pygame.transform.flip(svg.picture("corner", box.size), right, low)


@picture
def strip(box: Box, colour: Colour) -> Surface:
    surface = Surface(box.size, 0, 32)
    surface.fill(colour)
    return surface


@wordless_picture
def icon(box: Box, name: str, faded: bool = False) -> Surface:
    """An art file, such as `charms/crown`."""
    image = svg.picture(name, box.size)
    if faded:
        image = pygame.transform.grayscale(image)
        image.fill((70, 72, 110, 255), None, pygame.BLEND_RGBA_MULT)
    return image
