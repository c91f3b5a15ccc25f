"""Systems, counts and ramps as people type them."""

import pytest

from game.coach.counting.systems import System
from game.readers.counting import read_ramp, read_system, read_true_count
from tests.readers.refusal import refusal


@pytest.mark.parametrize(
    ("system", "forms"),
    [
        (System.HI_LO, ["hi-lo", "Hi-Lo", "hilo", " HI LO ", "High/Low", "ＨｉーＬｏ", "ハイロー"]),
        (System.KO, ["KO", "K-O", "Knock-Out"]),
        (System.ZEN, ["Zen", "zen count"]),
        (System.OMEGA_2, ["omega-2", "omega II", "Omega_2", "Omega Ⅱ", "ｏｍｅｇａ２"]),
    ],
)
def test_systems(system, forms):
    assert {read_system(form) for form in forms} == {system}


def test_counts():
    assert [read_true_count(form) for form in ("+ 3", "－１．５", ".5")] == [3, -1.5, 0.5]


@pytest.mark.parametrize(
    "form",
    ["1,-1:2,3:8", " 1, -1 : 2 , +3:8, ", "１、－１：２、＋３：８", "1 -1:2 + 3:8", "1;-1:2;3:8"],
)
def test_ramps(form):
    assert str(read_ramp(form)) == "1,-1:2,3:8"


@pytest.mark.parametrize(
    ("reader", "text", "cause"),
    [
        (read_system, "omega-3", 'Did you mean "omega-2"'),
        (read_system, "halves", "hi-lo, ko, zen, omega-2"),
        (read_true_count, "nan", "not a true count"),
        (read_true_count, "21", "-20 to +20"),
        (read_ramp, "", "starts with"),
        (read_ramp, "2:4", "starts with"),
        (read_ramp, "-1,2:4", "starts with"),
        (read_ramp, "1,2,4", '"2" is not a step'),
        (read_ramp, "1,2:-4", "negative"),
        (read_ramp, "1,2.5:4", "whole numbers"),
        (read_ramp, "1,,2:4", "not a step"),
        (read_ramp, "1,2:4,2:8", "two steps"),
        (read_ramp, "1,3:4,2:8", "2 comes after 3"),
        (read_ramp, "1,500:4", "count of 500"),
        (read_ramp, "1,2:5000", "0 to 1,000"),
        (read_ramp, "0,2:0", "Every bet is 0"),
    ],
)
def test_nonsense_is_refused_with_the_cause(reader, text, cause):
    assert cause in refusal(reader, text)
