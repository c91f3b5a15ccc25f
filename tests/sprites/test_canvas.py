"""What a canvas holds on to, and what it puts off."""

import math

import pygame
import pytest

from sprites.controls.label import paragraph
from sprites.drawing import text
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


def test_with_no_time_to_spare_an_opening_paragraph_is_set_a_line_a_frame(monkeypatch):
    words, lines, render = paragraph("一行目\n二行目\n三行目", 20), [], text.render_line
    whole = Canvas(pygame.Surface((640, 360))).image(words, 300, 120)
    monkeypatch.setattr(text, "render_line", lambda *a: lines[-1].append(a[0]) or render(*a))
    canvas = Canvas(pygame.Surface((640, 360)))
    for frame in range(5):
        lines.append([])
        canvas.begin(0, frame / 60, opening=True)
        image = canvas.image_in_time(words, 300, 120)
    assert [line for line in lines if line] == [["一行目"], ["二行目"], ["三行目"]]
    assert pygame.image.tobytes(image, "RGBA") == pygame.image.tobytes(whole, "RGBA")


@pytest.mark.parametrize(
    ("deadline", "urgent", "shown"),
    [(0, False, [1, 1, 3, 3, 5]), (0, True, [1, 2, 3, 4, 5]), (math.inf, False, [1, 2, 3, 4, 5])],
)
def test_a_layer_that_may_wait_is_never_more_than_a_frame_behind(deadline, urgent, shown):
    canvas, seen = Canvas(pygame.Surface((64, 36))), []

    def draw():
        sheet = pygame.Surface(canvas.size)
        sheet.fill((frame, 0, 0))
        canvas.place(sheet, canvas.bounds.center)

    for frame in range(1, 6):
        canvas.begin(deadline, frame / 60)
        canvas.layer_in_time("all", draw, still=False, urgent=urgent)
        canvas.present()
        seen.append(canvas.surface.get_at((0, 0)).r)
        assert canvas.unfinished == (seen[-1] != frame)
    assert seen == shown
