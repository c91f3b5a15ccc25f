import pytest

from tests.window.driver import Driver


@pytest.fixture
def start(tmp_path):
    """Opens the game, as the command line would, on a data folder that lasts for the test."""
    games = []

    def open_game(*argv, folder=tmp_path, **options):
        games.append(Driver(folder, *argv, **options))
        return games[-1]

    yield open_game
    for game in games:
        game.close()


@pytest.fixture
def deal(start):
    """A game at the table, with these cards on top of the shoe."""

    def sit(cards, *argv, mode="endless", **options):
        return start("--mode", mode, "--seed", "1", "--cards", cards, *argv, **options)

    return sit
