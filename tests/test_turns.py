"""The coach's thread and the frames take turns."""

from concurrent.futures import ThreadPoolExecutor, wait

from game import turns
from game.turns import Turns


def test_the_coach_waits_until_the_frame_has_ended(monkeypatch):
    monkeypatch.setattr(turns, "_LONGEST_WAIT", 60)
    shared = Turns()
    with ThreadPoolExecutor(1) as coach:
        coach.submit(shared.give_way).result(30)
        with shared.frame():
            waiting = coach.submit(shared.give_way)
            assert wait([waiting], 0.02).not_done
        waiting.result(30)


def test_the_coach_gets_on_during_a_frame_that_never_ends():
    shared = Turns()
    with ThreadPoolExecutor(1) as coach, shared.frame():
        assert wait([coach.submit(shared.give_way)], 30).done


def test_a_frame_that_waits_for_the_coach_holds_it_up_only_once(monkeypatch):
    monkeypatch.setattr(turns, "_LEAST_TURN", -1)
    shared = Turns()
    with ThreadPoolExecutor(1) as coach, shared.frame():
        coach.submit(shared.give_way).result(30)
        monkeypatch.setattr(turns, "_LONGEST_WAIT", 20)
        assert wait([coach.submit(shared.give_way)], 10).done
