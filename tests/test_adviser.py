"""The coach's jobs in the background."""

from concurrent.futures import wait
from threading import Event

import pytest

from game import coach
from game.adviser import Adviser
from game.coach.counting.systems import System
from game.rules.built_in import TABLES


@pytest.fixture
def go(monkeypatch):
    """Every study goes on until this is set."""
    go = Event()

    def study(root, table, system, progress):
        while not go.wait(0.001):
            progress(0.5)
        return system

    monkeypatch.setattr("game.storage.studies.cached_study", study)
    yield go
    go.set()


def test_a_chart_gives_way_to_frames_in_every_column_and_is_the_same_for_it(tmp_path):
    adviser, table, pauses = Adviser(tmp_path), TABLES["strip"], []
    adviser.turns.give_way = lambda: pauses.append(None)
    chart = adviser.chart(table).result()
    assert chart == coach.chart(table)
    assert len(pauses) > len(chart.columns) * len(chart.pairs)


def test_only_the_last_study_asked_for_is_worked_on(tmp_path, go):
    adviser = Adviser(tmp_path)
    *flipped_past, last = (adviser.study(TABLES["strip"], system) for system in System)
    assert not wait([job.study for job in flipped_past], 10).not_done
    assert not last.study.done()
    go.set()
    adviser.slowest.finish()
    assert adviser.study(TABLES["strip"], System.KO).study.result() == System.KO
    assert adviser.study(TABLES["strip"], System.OMEGA_2) is last


def test_a_study_is_given_up_when_the_game_closes(tmp_path, go):
    adviser = Adviser(tmp_path)
    job = adviser.study(TABLES["strip"], System.KO)
    adviser.stop()
    adviser.slowest.caught_up().result(10)
    assert job.study.done() and adviser.check()
