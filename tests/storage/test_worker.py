import pytest

from game.worker import Worker
from tests.cli.running import finish
from tests.storage.test_processes import python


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
