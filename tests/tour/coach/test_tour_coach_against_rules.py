"""The Tour's coach against exhaustive play of the real Tour."""

from collections import Counter
from random import Random

import pytest

from game.modes.tour.coach.advice import advise
from game.modes.tour.coach.forecast import QUICK, Care, forecast
from game.modes.tour.coach.search import Effort
from game.modes.tour.coach.snapshot import Snapshot
from game.rules.cards import Rank
from game.rules.moves import Action
from tests.coach.cases import go_on
from tests.tour.coach.tiny import Replays, random_tour

EXACT = Effort(most=10**6)


def compare_decisions(tour, chance, monkeypatch):
    """Plays one hand at random, and checks each decision. Returns the moves compared."""
    replays, compared = Replays(tour, chance.choice(tour.bet_range), monkeypatch), Counter()
    own, house, moves = (), (), ()
    while True:
        replays.chance = chance
        playing = replays.played(own, house, moves)
        if playing.at_rest:
            return compared
        own, house, replays.chance = *map(tuple, replays.scripts.values()), None
        view = tour.opening_view().after(replays.events)
        snapshot = Snapshot.in_play(tour.terms, tour.run, replays.bet, playing.round, view)
        odds, shown = advise(snapshot, (EXACT,), go_on), view.dealer.shown
        deals = (house,) if len(shown) > 1 else replays.deals()[shown, False]
        exact = [move for move in odds.ev if move not in odds.estimated]
        real = {m: replays.best(own, deals, (*moves, m)) / snapshot.hand.stake for m in exact}
        # The real figures take in the other hand of a split as well.
        others = real["stand"] - odds.ev["stand"] if len(snapshot.hands) > 1 and exact else 0
        assert {move: odds.ev[move] + others for move in exact} == pytest.approx(real, abs=1e-9)
        compared.update(exact)
        keeps_going = [move for move in snapshot.legal if move != Action.STAND]
        moves += (Action.SPLIT if Action.SPLIT in keeps_going else chance.choice(keeps_going),)


def compare_forecast(tour, chance, monkeypatch):
    bet = chance.choice(tour.bet_range)
    snapshot = Snapshot.before_bet(tour.terms, tour.run, tour.money)
    answer = forecast(snapshot, (bet,), Care(EXACT, QUICK.leads, apart=False), go_on)
    if answer.approximate:
        return Counter()
    replays = Replays(tour, bet, monkeypatch, ends_with_sleeve=True)
    deals = replays.deals().values()
    real = sum(len(alike) * replays.best((), alike, ()) for alike in deals) / sum(map(len, deals))
    assert answer.value == pytest.approx(real / bet, abs=1e-9)
    return Counter(["bet", "sleeved" if tour.run.deck.sleeve else "bare"])


def compared(compare, least, wanted, ranks=()):
    """Tries at least so many random Tours, and more until all that is wanted has been compared."""
    seen = Counter()
    for seed in range(100):
        with pytest.MonkeyPatch.context() as monkeypatch:
            chance = Random(seed)
            seen += compare(random_tour(chance, ranks), chance, monkeypatch)
        if seed >= least - 1 and seen >= Counter(wanted):
            return True
    return False


def test_every_move_is_worth_what_exhaustive_play_wins():
    assert compared(compare_decisions, 12, ["hit", "stand", "double", "pocket", "burn", "sleeve"])


def test_so_are_splits_and_the_moves_after_them():
    assert compared(compare_decisions, 2, {"split": 2}, (Rank.NINE, Rank.KING))


def test_the_forecast_is_what_exhaustive_play_wins():
    assert compared(
        compare_forecast, 3, {"sleeved": 2, "bare": 1}, (Rank.ACE, Rank.SEVEN, Rank.NINE, Rank.KING)
    )
