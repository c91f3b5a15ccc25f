import json
from pathlib import Path
from random import Random

import pytest

from game.modes.game import Game
from game.rules.cards import format_cards
from game.storage.records import record_bytes
from tests.cli.running import DATA, run
from tests.rules.playing import random_move, set_up

CASES = b"".join(
    (DATA / name).read_bytes() for name in ("rounds.jsonl", "floor.jsonl")
).splitlines()


def written(folder: Path, records: list[bytes]) -> list[Path]:
    paths = [folder / f"{number}.json" for number in range(len(records))]
    for path, record in zip(paths, records, strict=True):
        path.write_bytes(record)
    return paths


def test_every_case(tmp_path: Path) -> None:
    ran = run(tmp_path, "replay", *written(tmp_path, CASES), "--json")
    assert (ran.status, ran.err, len(CASES)) == (0, "", 440)
    for case, line in zip(map(json.loads, CASES), ran.lines, strict=True):
        assert json.loads(line) == case["expect"], case.get("about")


@pytest.mark.parametrize(
    ("language", "ending"), [("en", "Money off the table"), ("ja", "の持ち金：")]
)
def test_every_case_can_be_read(tmp_path: Path, language: str, ending: str) -> None:
    cases = CASES[language == "ja" :: 2]  # Each in one language.
    ran = run(tmp_path, "replay", *written(tmp_path, cases), "--lang", language)
    staked = [case for case in map(json.loads, cases) if case.get("mode") != "duel"]
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.count(ending) == sum(len(case["players"]) for case in staked)


def test_a_game_cut_short_at_any_move_shows_what_its_players_saw(tmp_path: Path) -> None:
    setup, chance = set_up(money=(5000, 300, 5000), max_bet=200), Random(4)
    game, made, records, views = Game(setup), list[str](), [], [Game(setup).opening_view()]
    for _ in range(80):
        move = random_move(game, chance)
        views.append(views[-1].after(game.push(move)))
        made.append(str(move))
        records.append(record_bytes(setup, made))
    ran = run(tmp_path, "replay", *written(tmp_path, records), "--json")
    for view, seen in zip(views[1:], map(json.loads, ran.lines), strict=True):
        assert seen["money"] == [seat.money for seat in view.seats]
        assert seen["dealer"] == format_cards(view.dealer.cards)
        assert seen["hands"] == [[format_cards(h.cards) for h in seat.hands] for seat in view.seats]


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        (["bet 100", "split"], ("Move 2", "hit, stand, double, surrender")),
        (["bet 5"], ("Move 1", "bet 100-1000")),
        (["bet 1000", "stand", "bet 100"], ("Move 3", "over")),
    ],
)
def test_an_illegal_move_is_numbered_and_the_other_files_go_on(
    tmp_path: Path, moves: list[str], told: tuple[str, ...]
) -> None:
    bad = record_bytes(set_up(cards="10S 9H 6D 9C"), moves)
    ran = run(tmp_path, "replay", *written(tmp_path, [bad, CASES[0]]), "--json")
    assert (ran.status, len(ran.lines), ran.err.count("\n")) == (2, 1, 1)
    assert all(part in ran.err for part in (*told, "0.json"))


def test_a_replay_never_gives_away_the_hole_card(tmp_path: Path) -> None:
    record = record_bytes(set_up(cards="10S 9H 6H 4D"), ["bet 100"])
    out = run(tmp_path, "replay", *written(tmp_path, [record])).out
    assert "9 of Hearts" in out
    assert "Diamonds" not in out


def test_a_duel_ends_with_its_tally(tmp_path: Path) -> None:
    duel = {"mode": "duel", "table": "duel", "players": ["A"], "cards": "10S 9H KD 9C"}
    record = json.dumps(duel | {"moves": ["start", "stand"]}).encode()
    assert "Won 1  ·  Lost 0" in run(tmp_path, "replay", *written(tmp_path, [record])).out
