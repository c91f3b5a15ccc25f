"""The places behind the table, cards under the pointer, and screens that open in steps."""

import math
import re

import pygame
import pytest

from game.modes.tour.editions import FIRST, SECOND
from game.rules.built_in import TABLES
from game.window.table.decor import place_of
from sprites.places.catalogue import PLACES, scenery_of
from tests.window import between_rooms
from tests.window.driver import WIN


def pixels(game):
    return pygame.image.tobytes(game.app.canvas.surface, "RGB")


def test_each_room_and_each_table_has_a_place_of_its_own():
    rooms = {room.id for edition in (FIRST, SECOND) for room in edition.rooms}
    tables = [place_of(table) for table in TABLES.values()]
    assert sorted([*rooms, *tables]) == sorted(PLACES)


@pytest.mark.parametrize("place", PLACES)
def test_a_place_fills_any_window_and_has_life_that_does_not_flash(place):
    scenery, surface = scenery_of(place), pygame.Surface((500, 80), 0, 32)
    markup = scenery.still + "".join(pose for life in scenery.life for pose in life.poses)
    assert not re.search("<(text|use|clipPath|mask|filter|pattern)", markup)
    scenery.paint(surface, 80, 0.25)
    assert all(surface.get_at((x, y))[:3] != (0, 0, 0) for x in range(500) for y in (30, 70))
    assert scenery.life and all(life.period > 1 for life in scenery.life)


def test_the_place_is_still_with_reduced_motion_or_without_the_focus(deal):
    game = deal(WIN)
    clock = game.table.stage.place_clock

    def lives():
        before = clock.seconds
        game.wait(1)
        return clock.seconds > before

    assert lives()
    game.post(pygame.WINDOWFOCUSLOST)
    assert not lives()
    game.post(pygame.WINDOWFOCUSGAINED)
    assert lives()
    game.app.change(reduced_motion=True)
    assert not lives()


def test_the_next_room_is_painted_in_the_shop_and_is_then_the_place(start):
    game = start(*between_rooms.SEEDED, draws=True, fps=10)
    between_rooms.finish_room(game)
    ((painted, _),) = game.app.canvas._prepared.values()
    between_rooms.enter_next_room(game)
    assert game.table.tableau.place == painted.arguments[-1] == SECOND.rooms[1].id
    assert not game.app.canvas._prepared


def test_a_card_lifts_under_the_pointer_tilts_with_it_and_lies_down_again(deal):
    game = deal(WIN, draws=True)
    game.keys("enter")
    game.post(pygame.WINDOWFOCUSLOST)
    canvas, card = game.app.canvas, game.table.stage.layout.seats[0].hands[0].cards[0]
    around = pygame.Rect(canvas.to_pixels(*card.topleft), canvas.box(*card.size).size)

    def pointed_at(x):
        game.post(pygame.MOUSEMOTION, pos=canvas.to_pixels(x, card.centery))
        game.wait(0.3)
        return pygame.image.tobytes(canvas.surface.subsurface(around), "RGB")

    away, *over, again = map(pointed_at, (20, card.left + 4, card.centerx, card.right - 4, 20))
    assert len({away, *over}) == 4 and again == away


def test_a_screen_that_opens_with_no_time_to_spare_ends_up_whole(start, tmp_path):
    pictures = []
    for budget in (math.inf, -1):
        game = start(draws=True, folder=tmp_path / str(budget))
        game.app.budget = budget
        game.tap("f1")
        assert game.app.canvas.unfinished == (budget < 0)
        game.wait(2)
        pictures.append(pixels(game))
    assert pictures[0] == pictures[1]


def test_the_loop_dozes_when_idle_and_any_input_wakes_it(deal):
    game = deal(WIN, draws=True)
    game.wait(5)
    dozing = game.app.rate(True)
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(1.5)
    unwatched = game.app.rate(True)
    game.tap("enter")
    assert unwatched < dozing < 60 <= game.app.rate(True)
