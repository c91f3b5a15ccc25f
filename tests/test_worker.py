import threading

import pytest

from game.adviser import Adviser
from game.rules.built_in import TABLES
from game.worker import Worker, ready
from tests.cli.running import finish
from tests.storage.test_processes import python


def test_finishing_waits_for_the_jobs_that_jobs_submit():
    worker, done = Worker(), []

    def chain(left):
        done.append(left)
        if left:
            worker.submit(lambda: chain(left - 1))

    worker.submit(lambda: chain(50))
    worker.finish()
    assert done == list(range(50, -1, -1))


def test_a_failure_is_raised_even_if_nobody_asks_for_the_result():
    worker = Worker()
    worker.submit(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        worker.finish()


def test_jobs_run_in_order_and_a_failure_is_raised_once() -> None:
    worker, done = Worker(), list[int]()
    worker.submit(lambda: done.append(1))
    worker.submit(lambda: 1 // 0)
    worker.submit(lambda: done.append(2))
    with pytest.raises(ZeroDivisionError):
        worker.finish()
    assert (done, worker.submit(lambda: 3).result()) == ([1, 2], 3)
    worker.finish()


def test_an_exit_waits_for_the_job_at_hand() -> None:
    code = """
import threading, time
from game.worker import Worker
begun = threading.Event()
Worker().submit(lambda: (begun.set(), time.sleep(0.1), print("ended")))
begun.wait()
"""
    assert finish(python(code)).out == "ended\n"


def test_a_check_tells_once_that_a_job_has_ended():
    worker, go = Worker(), threading.Event()
    job = worker.submit(lambda: go.wait(60) and 21)
    assert (worker.check(), ready(job)) == (False, None)
    go.set()
    job.result()
    assert (worker.check(), worker.check(), ready(job)) == (True, False, 21)


def test_charts_that_were_flipped_past_are_not_computed(tmp_path, monkeypatch):
    computed, go, adviser = [], threading.Event(), Adviser(tmp_path)
    monkeypatch.setattr(
        "game.adviser.cached_chart", lambda _, table, pause: computed.append(table.decks)
    )
    adviser.slow.submit(lambda: go.wait(60))
    for decks in (1, 2, 4, 1):
        adviser.chart(TABLES["strip"].changed(decks=decks))
    go.set()
    adviser.slow.finish()
    assert computed == [1]


def test_each_job_first_waits_its_turn():
    done = []
    worker = Worker(before=lambda: done.append("turn"))
    worker.submit(lambda: done.append(1))
    worker.submit(lambda: done.append(2)).result()
    assert done == ["turn", 1, "turn", 2]
