"""The table of transitions between the scenes."""

import re
from pathlib import Path

from game.rules.moves import Move
from game.window.scenes import machine
from game.window.scenes.machine import TRANSITIONS


def test_the_manual_draws_every_transition():
    manual = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
    assert re.findall(r"(\w+) --> (\w+): (\S+)", manual) == [
        (scene.__name__, following.__name__, getattr(trigger, "__name__", str(trigger)))
        for (scene, trigger), following in TRANSITIONS.items()
    ]


def test_play_rests_in_the_right_scene_and_uses_every_transition(deal, start, monkeypatch):
    used, after = set(), machine.after
    monkeypatch.setattr(
        machine, "after", lambda scene, by: used.add((type(scene), by)) or after(scene, by)
    )
    blackjacks, insured, plain = "AS AH 9C KS KH 8C ", "KS KH AC 9S 9H 8C ", "KS KH 9C 9S 9H 8C "
    game = deal(
        blackjacks + insured + plain * 2,
        "--players",
        "Aki,Ben",
        "--speed",
        "instant",
        "--rule",
        "side_bets",
    )
    for moves in ("", "insure decline stand stand", "stand stand", "stand"):
        first_bet = "bet 100" if moves else "bet 100 pairs=5"
        for move in (first_bet, "bet 100", *moves.split()):
            game.table.submit(Move.parse(move))
            assert game.scene == ("Bet" if game.session.view.settled else "PlayerTurn")
    game.close()
    assert start("--resume").scene == "PlayerTurn"
    assert used >= set(TRANSITIONS)
