"""The tables that play by themselves: the title's demonstration and a replay."""

import json

from game.cli.arguments import parse
from game.cli.context import Context
from game.cli.window import open_replay
from game.readers.records import read_record_bytes
from game.storage.store import Store
from game.window.menus.title import IDLE_TICKS
from sprites.effects import Flight
from tests.window.driver import WIN, Driver, texts


def test_the_title_plays_by_itself_when_idle_and_saves_nothing(start, tmp_path):
    game = start()
    game.wait(IDLE_TICKS / 60 + 20)
    assert game.top.demonstration.session.game.rounds_played >= 1
    game.keys("x")
    assert game.top.demonstration is None
    assert not Store(tmp_path).unfinished()


def test_watching_a_record_with_pause_and_step(tmp_path):
    record = {
        "table": "strip",
        "players": ["Aki"],
        "cards": WIN * 2,
        "moves": ["bet 100", "stand"] * 2,
    }
    records = [read_record_bytes(json.dumps(record).encode())]
    game = Driver(tmp_path, app=open_replay(records, parse([]), Context(tmp_path, "en")))
    game.keys("space")
    game.wait(5)
    assert game.shown.rounds_dealt == 0
    game.keys("right right")
    game.wait(5)
    assert (game.shown.rounds_dealt, game.shown.seats[0].money) == (1, 10_100)
    game.keys("space")
    game.wait(10)
    assert game.shown.seats[0].money == 10_200
    assert "The record ends here." in texts(game)
    game.tap("esc")
    assert not game.app.running
    game.close()


def test_a_rescue_that_nobody_at_the_keys_made_is_called_a_rescue(tmp_path):
    moves = ["bet 100", "double", "surrender"]
    record = {"table": "spanish", "players": ["Aki"], "cards": "6D KH 5C 9S 2D", "moves": moves}
    records = [read_record_bytes(json.dumps(record).encode())]
    game = Driver(tmp_path, app=open_replay(records, parse([]), Context(tmp_path, "en")))
    game.until(lambda: any(hand.surrendered for hand in game.shown.seats[0].hands))
    called = [e.drawing.arguments[0] for e in game.table.stage.effects if isinstance(e, Flight)]
    assert "Rescue" in called and "Rescue" in texts(game)
    game.close()
