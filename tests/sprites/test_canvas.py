"""What a canvas holds on to."""

import pygame

from sprites.drawing.canvas import Canvas


def test_shared_parts_are_made_once_and_the_stalest_make_room():
    box, made = Canvas(pygame.Surface((640, 360))).box(100, 100), []

    def keep(key):
        box.keep(key, lambda: made.append(key) or box.blank())

    keep("stale")
    for other in range(1000):
        keep(other)
        keep("in use")
    keep("stale")
    assert (made.count("in use"), made.count("stale")) == (1, 2)
