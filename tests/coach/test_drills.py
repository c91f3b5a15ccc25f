import json
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

import pytest

from game.coach import chart
from game.coach.counting.drills import (
    IndexList,
    IndexQuestion,
    TrayQuestion,
    counting_run,
    play_key,
    running_key,
    tray_key,
)
from game.coach.counting.systems import System
from game.coach.course import Course
from game.coach.drill_odds import odds_of
from game.coach.drills import (
    Kind,
    Question,
    askable_cells,
    mastered,
    pose,
    strategy_question,
)
from game.coach.mastery import TOP_LEVEL, Mastery
from game.rules import TABLES, Table
from game.storage.store import Store
from tests.coach.studies import studied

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
        assert strategy.cell(question.cards, question.dealer, question.legal) == cell
        assert question.key == key
        assert key.endswith(f": {question.answer}")
        assert letters[question.answer] == strategy.sections[cell.section][cell.row][cell.column][0]
        assert Counter((*question.cards, *question.dealer)) <= Counter(table.cards)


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


@pytest.mark.parametrize("name", ["spanish", "free_bet", "exposure", "macau"])
def test_the_drill_follows_the_charts_of_the_floor(name: str) -> None:
    table, generator = TABLES[name], Random(1)
    strategy = chart(table)
    cells = askable_cells(table, strategy)
    assert {cell.section for cell in cells.values()} == {
        s for s, rows in strategy.sections.items() if rows
    }
    assert {cell.column for cell in cells.values()} == set(range(len(strategy.columns)))
    for key, cell in cells.items():
        asked = pose(table, strategy, cell, generator)
        assert strategy.cell(asked.cards, asked.dealer, asked.legal, asked.house) == cell
        if key.endswith((" 4", " 5", " 6", "*", "+", "^")):
            answers = {pose(table, strategy, cell, generator).answer for _ in range(60)}
            assert "hit" in answers and len(answers) > 1, key


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("strip", "hard 11 v 6: double"),
        ("macau", "hard 16 v 10: surrender"),
        ("free_bet", "free_hard 12 v 10: hit"),
        ("spanish", "rescue 16 v 10: surrender"),
        ("exposure", "hard 19 v 20: hit"),
    ],
)
def test_every_other_move_is_shown_to_cost_something(name: str, key: str) -> None:
    table = TABLES[name]
    asked = pose(table, chart(table), askable_cells(table, chart(table))[key], Random(1))
    found = odds_of(table, System.HI_LO, asked)
    assert found.ev.keys() == set(asked.legal)
    assert max(found.ev, key=found.ev.get) == found.best == asked.answer


@pytest.mark.parametrize("length", [0, 20, 52, 130])
def test_a_counting_run(length: int) -> None:
    run, running = counting_run(CLASSIC, System.HI_LO, length, Random(length))
    assert len(run) == length
    assert len(set(run[:52])) == min(length, 52)
    low = sum(card.rank in "23456" for card in run)
    assert running == low - sum(card.rank in ("10", "J", "Q", "K", "A") for card in run)


def test_a_run_of_ko_starts_below_zero() -> None:
    assert counting_run(STRIP, System.KO, 0, Random(1)) == ((), -20)


def test_a_tray_is_right_to_the_nearest_mark_and_the_true_count_is_rounded_down() -> None:
    tray = TrayQuestion(shoe=6, left=3.4, parts=2, running=-1)
    assert [guess for guess in (2.5, 3, 3.5, 4) if tray.is_near(guess)] == [3, 3.5]
    assert (tray.rounded, tray.true, replace(tray, running=10).true) == (3.5, -1, 2)


def strip_indices() -> IndexList:
    return IndexList(STRIP, chart(STRIP), System.HI_LO, studied(STRIP).plays)


def test_the_index_drill_begins_with_the_most_valuable_plays() -> None:
    indices, generator, mastery = strip_indices(), Random(1), Mastery()
    asked: list[IndexQuestion] = []
    for _ in range(150):
        asked.append(indices.question(mastery, generator, asked[-1] if asked else None))
        mastery = mastery.after(asked[-1].key, True)
    met = list(dict.fromkeys(question.play for question in asked))
    assert len(met) >= 18
    assert met == list(indices.plays[: len(met)])
    for hand, moves in (("any", {"insure", "decline"}), ("hard 16", {"stand", "hit"})):
        play = next(play for play in met if play.hand == hand and play.above in moves)
        assert {indices.pose(play, generator).answer for _ in range(20)} == moves


def test_each_leading_play_is_asked_on_a_hand_that_it_decides() -> None:
    indices, generator = strip_indices(), Random(1)
    for play in indices.plays[:40]:
        asked = indices.pose(play, generator)
        assert asked.answer == (play.above if asked.count >= play.index else play.below)
        assert asked.answer in asked.legal


def test_the_course_leads_from_the_chart_to_the_test() -> None:
    indices, system = strip_indices(), System.HI_LO
    course = Course(STRIP, system, indices.chart, indices.plays, Mastery(), False)

    def learn(keys) -> tuple[str, str]:
        nonlocal course
        levels = course.mastery.levels | dict.fromkeys(keys, TOP_LEVEL)
        course = replace(course, mastery=replace(course.mastery, levels=levels))
        return course.next_drill()

    cells = askable_cells(STRIP, indices.chart)
    assert learn([]) == ("chart", "all")
    assert learn(key for key in cells if not key.startswith("soft")) == ("chart", "soft")
    assert learn(cells) == ("counting", "count")
    assert learn([running_key(system)]) == ("counting", "deck")
    course = replace(course, mastery=course.mastery.after_deck(system, 39).after_deck(system, 50))
    assert learn([]) == ("counting", "tray")
    assert learn([tray_key(system)]) == ("indices", "indices")
    assert learn(play_key(system, play) for play in indices.plays[:18]) == ("betting", "spread")
    assert replace(course, has_ramp=True).next_drill() == ("exam", "exam")
    assert replace(course, system=System.ZEN).next_drill() == ("counting", "count")
