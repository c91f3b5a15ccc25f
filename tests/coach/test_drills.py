import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from random import Random

import pytest

from game.coach import chart, odds
from game.coach.counting import count_of
from game.coach.deviations import MARGIN, deviation_question
from game.coach.drills import (
    Kind,
    Question,
    askable_cells,
    counting_run,
    mastered,
    pose,
    strategy_question,
)
from game.coach.mastery import TOP_LEVEL, Mastery
from game.rules import TABLES, Table
from game.storage.store import Store
from tests.coach.cases import tiny

STRIP, CLASSIC = TABLES["strip"], TABLES["classic"]


def questions(table: Table, kind: Kind, mastery: Mastery, count: int) -> list[Question]:
    generator, asked, last = Random(1), [], None
    for _ in range(count):
        last = strategy_question(table, chart(table), kind, mastery, generator, last)
        asked.append(last)
    return asked


def test_mastery_climbs_and_a_miss_takes_it_all() -> None:
    mastery, key = Mastery(), "hard 16 v 10"
    for _ in range(5):
        mastery = mastery.after(key, True)
    missed = mastery.after(key, False)
    assert (mastery.level(key), missed.level(key)) == (TOP_LEVEL, 0)
    assert (missed.right[key], missed.wrong[key]) == (5, 1)
    assert Mastery(**json.loads(json.dumps(asdict(missed)))) == missed


@pytest.mark.parametrize(("table", "count"), [(STRIP, 340), (CLASSIC, 240)])
def test_every_cell_can_be_asked_and_is_graded_by_its_code(table: Table, count: int) -> None:
    strategy, generator = chart(table), Random(1)
    cells = askable_cells(table, strategy)
    assert len(cells) == count
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
    for key, cell in cells.items():
        question = pose(table, strategy, cell, generator)
        assert strategy.cell(question.cards, question.up, question.legal) == cell
        assert question.key == key
        assert key.endswith(f": {question.answer}")
        assert letters[question.answer] == strategy.sections[cell.section][cell.row][cell.column][0]
        assert Counter((*question.cards, question.up)) <= Counter(table.cards)


def test_a_hand_is_not_mastered_where_its_move_differs(tmp_path: Path) -> None:
    european = TABLES["european"]
    hands = [key.partition(":")[0] for key in askable_cells(STRIP, chart(STRIP))]
    old = {"format": 1, "levels": dict.fromkeys(hands, 3), "right": dict.fromkeys(hands, 4)}
    (tmp_path / "trainer.json").write_text(json.dumps(old))
    store = Store(tmp_path)
    mastery = store.mastery.load()
    assert mastered(STRIP, chart(STRIP), mastery) == (340, 340)
    assert mastered(european, chart(european), mastery) == (314, 340)
    assert mastery.right["hard 16 v 10: surrender"] == 4
    # The old file does not say at which table it was earned, so one answer proves the level.
    store.mastery.update(lambda m: m.after("hard 16 v 10: hit", True))
    store.mastery.update(lambda m: m.after("hard 16 v 9: hit", False))
    store.mastery.update(lambda m: m.after("hard 16 v 9: hit", True))
    mastery = Store(tmp_path).mastery.load()
    assert mastered(european, chart(european), mastery) == (315, 340)
    assert mastered(STRIP, chart(STRIP), mastery) == (340, 340)


@pytest.mark.parametrize("kind", ["hard", "soft", "pairs"])
def test_a_drill_keeps_to_its_kind(kind: Kind) -> None:
    assert all(asked.key.startswith(kind) for asked in questions(STRIP, kind, Mastery(), 20))


def test_a_table_without_splitting_drills_the_rest() -> None:
    asked = questions(CLASSIC, "pairs", Mastery(), 30)
    assert {question.key.split()[0] for question in asked} == {"hard", "soft"}


def test_a_missed_hand_comes_back_often_but_never_at_once() -> None:
    key = "soft 18 v 9: hit"
    asked = [question.key for question in questions(STRIP, "all", Mastery().after(key, False), 100)]
    assert asked.count(key) > 15
    assert all(asked[place] != asked[place + 1] for place in range(99))


@pytest.mark.parametrize("length", [0, 20, 52, 130])
def test_a_counting_run(length: int) -> None:
    run, running = counting_run(CLASSIC, length, Random(length))
    assert len(run) == length
    assert len(set(run[:52])) == min(length, 52)
    low = sum(card.rank in "23456" for card in run)
    assert running == low - sum(card.rank in ("10", "J", "Q", "K", "A") for card in run)


@pytest.mark.parametrize("table", [STRIP, CLASSIC])
def test_the_count_changes_most_answers(table: Table) -> None:
    strategy, generator = chart(table), Random(2)
    asked = [deviation_question(table, strategy, generator) for _ in range(15)]
    assert 7 <= sum(question.changed for question in asked) <= 13
    for question in asked:
        shown = (*question.seen, *question.cards, question.up)
        assert Counter(shown) <= Counter(table.cards)
        assert question.count == count_of(table, shown)
        assert question.odds == odds(table, question.cards, question.up, question.seen)
        assert question.chart_move == strategy.action(question.cards, question.up, question.legal)
        assert question.lead >= MARGIN


def test_a_shoe_that_no_count_can_change_still_gives_a_question() -> None:
    table = tiny("8 9 " * 20, max_hands=1)
    assert not deviation_question(table, chart(table), Random(1)).changed


def test_the_count_drill_weighs_an_early_surrender_before_the_peek() -> None:
    table = STRIP.changed(surrender="early", max_hands=1)
    strategy, generator = chart(table), Random(3)
    asked = [deviation_question(table, strategy, generator) for _ in range(25)]
    offered = [question for question in asked if question.odds.before_peek]
    assert any(question.answer == "surrender" for question in offered)
    for question in offered:
        give_up, play_on = question.odds.before_peek.values()
        assert (question.answer == "surrender") == (give_up > play_on)
        assert MARGIN <= question.lead <= abs(give_up - play_on) + 1e-12
