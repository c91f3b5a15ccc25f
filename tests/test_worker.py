import time

import pytest

from game.worker import Worker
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


def test_a_held_worker_starts_nothing_until_it_is_released(monkeypatch):
    monkeypatch.setattr("game.worker._LONGEST_HOLD", 60)
    worker, order = Worker(), []
    worker.hold()
    worker.submit(lambda: order.append("job"))
    time.sleep(0.05)
    order.append("frame")
    worker.release()
    worker.finish()
    assert order == ["frame", "job"]


def test_whoever_holds_a_worker_can_still_wait_for_a_job():
    worker = Worker()
    worker.hold()
    assert worker.submit(lambda: 21).result() == 21
    worker.finish()
