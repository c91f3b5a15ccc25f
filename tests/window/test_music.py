"""Which music the window asks for."""

from game.modes.tour.editions import EDITIONS
from game.rules.built_in import TABLES
from game.window.table.decor import place_of
from sounds.arrangements import ARRANGEMENTS
from sounds.music import Music
from tests.window.driver import BLACKJACK, WIN


def heard(game):
    asked = []
    game.app.mixer.perform = asked.append
    game.step()
    return asked[-1]


def test_every_room_and_table_has_an_arrangement():
    rooms = {room.id for edition in EDITIONS.values() for room in edition.rooms}
    assert rooms | set(map(place_of, TABLES.values())) == ARRANGEMENTS.keys() - {"lounge"}


def test_the_music_follows_a_game_and_tightens_on_its_last_round(deal):
    game = deal(WIN * 2, "--rounds", "2", "--table", "downtown", mode="five")
    assert heard(game) == Music("saloon")
    game.keys("enter s")
    assert heard(game) == Music("saloon", last_round=True)
    game.keys("enter esc")
    assert heard(game) == Music("saloon", last_round=True)
    game.keys("esc")
    game.play_out()
    assert heard(game) == Music("lounge")


def test_the_music_changes_with_the_room_and_for_its_boss(deal):
    game = deal(BLACKJACK, "--edition", "1", mode="tour")
    game.keys("enter a enter")
    game.until(lambda: game.screen == "Shop")
    assert heard(game) == Music("lobby")
    game.click("next")
    assert heard(game) == Music("jazz_cellar", boss=True)
