import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.coach import HandError, Odds, chart, odds
from game.coach.answers import Fault
from game.rules import TABLES, Action, Table
from game.rules.cards import is_natural, total_of
from tests.coach.cases import cards, read_cases, table_of, tiny
from tests.rules.playing import choices

STRIP = TABLES["strip"]
CASES = read_cases("odds.jsonl")


def ask(table: Table, hand: str, up: str, seen: str = "") -> Odds:
    return odds(table, cards(hand), cards(up)[0], cards(seen))


def answer(case: dict[str, Any]) -> Odds:
    return ask(table_of(case["table"]), case["hand"], case["up"], case["seen"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['hand']} v {case['up']}")
def test_reference_cases(case: dict[str, Any]) -> None:
    found = answer(case)
    assert set(found.ev) == set(case["ev"])
    for move, value in case["ev"].items():
        within = case["split_within"] if move == "split" else 1e-9
        assert found.ev[move] == pytest.approx(value, abs=within)
    assert found.ev[found.best] == max(found.ev.values())


def test_a_peek_changes_the_players_draws_too() -> None:
    found = ask(STRIP.changed(decks=1), "6 5", "A")
    assert found.ev[Action.DOUBLE] == pytest.approx(0.240, abs=5e-4)
    assert found.dealer["natural"] == 0
    assert found.insurance == pytest.approx((3 * 16 / 49 - 1) / 2)


def test_the_dealers_finishes_and_the_chance_of_busting() -> None:
    found = ask(TABLES["classic"], "10 6", "10")
    assert list(found.dealer) == ["17", "18", "19", "20", "21", "natural", "bust"]
    assert found.dealer["natural"] == pytest.approx(4 / 49)
    assert found.ev[Action.STAND] == pytest.approx(2 * found.dealer["bust"] - 1)
    assert found.bust_chance == pytest.approx(29 / 49)
    assert (found.insurance, found.approximate, found.omits) == (None, False, ())


@pytest.mark.parametrize(
    ("table", "hand", "value"), [("strip", "A K", 1.5), ("joker", "2 3 2 3 2", 1.0)]
)
def test_a_finished_hand_can_only_stand(table: str, hand: str, value: float) -> None:
    assert ask(TABLES[table], hand, "10").ev == {Action.STAND: value}


@pytest.mark.parametrize(
    ("hand", "seen", "fields"),
    [
        ("10", "", (Fault.TOO_FEW_CARDS, 1, 2, "")),
        ("10 9 5", "", (Fault.BUST, 24, 21, "")),
        ("5 5", "5 5", (Fault.NOT_IN_SHOE, 5, 4, "5")),
        ("JK 5", "", (Fault.NOT_IN_SHOE, 1, 0, "JK")),
    ],
)
def test_impossible_hands_are_refused(hand: str, seen: str, fields: tuple[object, ...]) -> None:
    with pytest.raises(HandError) as caught:
        ask(TABLES["classic"], hand, "5", seen)
    error = caught.value
    assert (error.fault, error.found, error.limit, error.rank) == fields


def test_ten_values_are_counted_together() -> None:
    assert ask(TABLES["classic"], "10 10", "10", "10 " * 13).bust_chance == pytest.approx(32 / 36)


def test_a_shoe_that_runs_out_is_no_dealer_bust() -> None:
    # The dealer reaches 14 on the last card, and then draws the discarded 5.
    found = ask(tiny("10 8 10 2 2 5", hole_card="no_peek"), "10 8", "10", "5")
    assert found.approximate
    assert found.dealer["19"] == 1
    assert found.ev[Action.STAND] == -1


def test_a_peek_that_no_unseen_card_could_pass_is_approximate() -> None:
    found = ask(tiny("9 9 A 10 10 10 10 10 10 10"), "9 9", "A")
    assert found.approximate
    assert found.insurance == 1


def test_a_shoe_of_nothing_but_the_pairs_rank() -> None:
    found = ask(tiny("8 " * 30, double="none"), "8 8", "8")
    assert found.ev[Action.SPLIT] == pytest.approx(4)


@settings(max_examples=60, deadline=None)
@given(
    choices(),
    st.data(),
)
def test_the_last_cards_of_a_shoe_give_sane_odds(
    rules: dict[str, Any], data: st.DataObject
) -> None:
    table = Table(**rules).changed(decks=1)
    first, second, *rest = data.draw(st.permutations(table.cards))
    up = [rest.pop() for _ in range(1 + table.exposed)]
    assume(not is_natural(up))
    found = odds(table, (first, second), up, rest[data.draw(st.integers(0, 9)) :])
    assert sum(found.dealer.values()) == pytest.approx(1)
    assert all(0 <= chance <= 1 + 1e-12 for chance in (*found.dealer.values(), found.bust_chance))
    assert all(abs(value) <= 8 + 1e-9 for value in found.ev.values())
    assert found.bust_chance == 0 or total_of((first, second)).lowest > 11


def test_threads_get_the_same_answers() -> None:
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(answer, CASES[:40])) == list(map(answer, CASES[:40]))


def test_the_light_modules_leave_numpy_unloaded() -> None:
    light = ("answers", "reasons", "counting", "drills", "batches", "simulation")
    imports = "; ".join(f"import game.coach.{name}" for name in light)
    check = f"import sys; {imports}; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=Path(__file__).parents[2])


EARLY = STRIP.changed(surrender="early")


def test_early_surrender_is_weighed_before_the_peek() -> None:
    found = ask(EARLY, "10 7", "A")
    assert found.best == Action.SURRENDER
    assert found.before_peek == pytest.approx({"surrender": -0.5, "decline": -0.6373}, abs=5e-5)
    assert found.ev == ask(STRIP, "10 7", "A").ev


@pytest.mark.parametrize(
    ("table", "hand", "up"),
    [
        (STRIP, "10 7", "A"),
        (EARLY, "10 7", "9"),
        (EARLY, "10 4 3", "A"),
        (EARLY, "A K", "A"),
        (EARLY.changed(hole_card="none"), "10 7", "A"),
    ],
)
def test_no_early_surrender_is_weighed_where_none_is_offered(
    table: Table, hand: str, up: str
) -> None:
    assert ask(table, hand, up).before_peek is None


@pytest.mark.parametrize("up", ["10", "A"])
def test_the_odds_surrender_early_where_the_chart_does(up: str) -> None:
    table = EARLY.changed(max_hands=1)
    hands = [f"2 {card}" for card in range(3, 11)] + [f"10 {card}" for card in range(3, 10)]
    for hand in hands:
        found = ask(table, hand, up)
        assert found.best == chart(table).action(cards(hand), cards(up)[0], list(found.ev)), hand
