import json
from dataclasses import asdict
from random import Random
from typing import Any

import pytest

from game.coach import Chart, chart
from game.coach.seating import opening_actions
from game.rules import TABLES, Action, Move, Player, Round, Shoe, Table
from game.rules.cards import Rank
from game.rules.settings import Variant
from tests.coach.cases import cards, read_cases, table_of

STRIP = TABLES["strip"]
HIT_OR_STAND = (Action.HIT, Action.STAND)


def play(table: Table, hand: str, up: str, legal: tuple[Action, ...] = ()) -> Action:
    held = cards(hand)
    return chart(table).action(held, cards(up)[0], legal or opening_actions(table, held))


@pytest.mark.parametrize("case", read_cases("charts.jsonl"), ids=lambda case: case["name"])
def test_reference_charts(case: dict[str, Any]) -> None:
    found = chart(table_of(case["table"]))
    assert found.house_edge == pytest.approx(case["house_edge"], abs=1e-7)
    for section, rows in found.sections.items():
        assert list(rows) == list(case.get(section, {}))
        for row, codes in rows.items():
            for column, code in enumerate(codes):
                key = f"{section} {row} v {found.columns[column]}"
                assert key in case["close"] or code == case[section][row][column], key


def test_a_chart_survives_json() -> None:
    plain = json.loads(json.dumps(asdict(chart(STRIP))))
    assert Chart.from_plain(plain) == chart(STRIP)
    for damaged in (
        {"house_edge": 0},
        plain | {"hard": 3},
        plain | {"plays": {"hard 5": ["X"] * 11}},
    ):
        with pytest.raises(ValueError):
            Chart.from_plain(damaged)


def test_a_move_that_is_not_open_gives_way_to_the_next() -> None:
    assert play(STRIP, "8 8", "6") == Action.SPLIT
    assert play(STRIP, "8 8", "6", HIT_OR_STAND) == Action.STAND
    assert play(STRIP, "A A", "6", HIT_OR_STAND) == Action.HIT
    assert play(STRIP, "2 2", "6", HIT_OR_STAND) == Action.HIT
    assert play(STRIP, "A 3 4", "4") == Action.STAND
    assert play(STRIP, "10 2 3", "10") == Action.HIT
    assert play(STRIP, "10 10", "A", (Action.INSURE, Action.DECLINE)) == Action.DECLINE
    assert play(TABLES["classic"], "10 5 6", "10") == Action.STAND


def test_a_stacked_joker_at_a_table_without_any() -> None:
    assert play(STRIP, "JK 3", "9") == play(STRIP, "10 3", "JK") == Action.HIT


def test_early_surrender() -> None:
    table = STRIP.changed(surrender="early", max_hands=2)
    offer = (Action.SURRENDER, Action.DECLINE)
    assert chart(table).pairs["8"][-2:] == ("Rp", "Rp")
    assert play(table, "4 3", "A", offer) == play(table, "3 3", "A", offer) == Action.SURRENDER
    assert play(table, "6 5", "A", offer) == play(table, "2 2", "A", offer) == Action.DECLINE


def test_the_cell_to_mark() -> None:
    def cell(table: Table, hand: str, up: str, legal: tuple[Action, ...] = HIT_OR_STAND) -> object:
        return chart(table).cell(cards(hand), cards(up)[0], legal)

    assert cell(STRIP, "K 10", "A", (*HIT_OR_STAND, Action.SPLIT)) == ("pairs", "10", 9)
    assert cell(STRIP, "8 8", "2") == ("hard", "16", 0)
    assert cell(STRIP, "A 2 4", "Q") == ("soft", "17", 8)
    joker = TABLES["joker"]
    assert cell(joker, "JK 4", "5") is cell(joker, "10 4", "JK") is None
    assert cell(joker, "10 4", "6") == ("hard", "14", 4)
    assert cell(joker, "2 3 4 5", "6") is None
    assert play(joker, "2 3 4 5", "6") == Action.HIT


@pytest.mark.parametrize(
    "table",
    [
        TABLES["joker"].changed(play_out=True, surrender="early", max_hands=2, decks=1),
        STRIP.changed(variant=Variant(hides_both=True, removed_ranks=(Rank.FIVE, Rank.ACE))),
    ],
)
def test_the_chart_has_a_legal_move_for_every_decision(table: Table) -> None:
    shoe, generator, strategy = Shoe(table, 1), Random(1), chart(table)
    for _ in range(1500):
        player = Player("", generator.choice((100, 200, 900)))
        deal = Round(table, shoe, [player])
        deal.push(Move(Action.BET, 100))
        up = None if table.variant.hides_both else deal.dealer.cards[0]
        while legal := deal.legal_moves:
            assert strategy.action(player.hands[deal.hand].cards, up, legal) in legal
            deal.push(Move(generator.choice(legal)))
