import pytest

from game.worker import Worker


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
