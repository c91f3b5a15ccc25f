from dataclasses import FrozenInstanceError, dataclass, field, replace
from itertools import product

import pytest

from game.rules.frozen import frozen


def samples(decorator):
    @decorator
    class Bet:
        seat: int
        amount: int = 5
        note: str = field(default="", compare=False, repr=False)

    @decorator
    class SideBet(Bet):
        pass

    @decorator
    class Nothing:
        pass

    return [
        Bet(1),
        Bet(1, note="a"),
        replace(Bet(1), amount=6),
        SideBet(1),
        Nothing(),
        Nothing(),
        1,
    ]


@pytest.mark.parametrize("slots", [False, True])
def test_it_behaves_as_a_frozen_dataclass(slots):
    ours, theirs = samples(frozen(slots=slots)), samples(dataclass(frozen=True, slots=slots))
    assert list(map(repr, ours)) == list(map(repr, theirs))
    assert [a == b for a, b in product(ours, ours)] == [a == b for a, b in product(theirs, theirs)]
    assert len(set(ours)) == len(set(theirs)) == 5
    with pytest.raises(FrozenInstanceError):
        ours[0].seat = 2
