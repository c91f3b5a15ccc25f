import subprocess
import sys
from pathlib import Path

import pytest

from game.modes.setup import TourSetup
from game.modes.tour.bots.second.players import BOTS
from game.modes.tour.bots.simulation import bots_of, simulate_tour
from game.modes.tour.editions import EDITIONS
from tests.tour.second import staging as s


@pytest.mark.parametrize(("edition", "runs"), [(1, 40), (2, 12)])
def test_good_play_gets_further_than_the_others(edition: int, runs: int) -> None:
    bots, options = bots_of(EDITIONS[edition]), TourSetup(edition=edition)
    good, *others = (
        simulate_tour(bots[b], options, runs, 1) for b in ("good", "reckless", "naive")
    )
    assert 0 < good.win_rate < 1
    assert all(sum(other.cleared) < sum(good.cleared) for other in others)
    assert good.cleared[0] > 0.8


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_seed_repeats_and_progress_is_told(edition: int) -> None:
    told: list[int] = []
    good, options = bots_of(EDITIONS[edition])["good"], TourSetup(edition=edition)
    assert simulate_tour(good, options, 2, 5, told.append) == simulate_tour(good, options, 2, 5)
    assert told == [1, 2]


@pytest.mark.parametrize("guest", EDITIONS[2].guests)
def test_every_bot_plays_every_guest_with_every_charm_on_offer(guest: str) -> None:
    options = TourSetup(unlocked=tuple(EDITIONS[2].charms), edition=2, guest=guest)
    for seed, bot in enumerate(bots_of(EDITIONS[2]).values()):
        assert 0 <= simulate_tour(bot, options, 1, seed).clock_used <= 1


def test_good_keeps_its_large_bets_for_a_star_and_blind_sees_no_lead() -> None:
    def bets(bot: str) -> list[str]:
        tours = (s.seated("matchbook", cards=lead) for lead in ("6S", "AS*star"))
        return [str(BOTS[bot](s.amend(tour, goal=2 * s.BUY_IN)).move()) for tour in tours]

    assert bets("good") == [f"bet {s.BET}", f"bet {s.LARGE}"]
    assert bets("blind") == [f"bet {s.LARGE}"] * 2


def test_the_tour_loads_without_numpy_or_pygame() -> None:
    code = "import sys, game.modes.start; assert not {'numpy', 'pygame'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])
