"""Indices against published ones, and spreads against a separate simulation."""

import json
from math import exp
from pathlib import Path

import numpy as np
import pytest

from game import coach
from game.coach.counting.asking import chart_at, odds_at
from game.coach.counting.leaning import Leaning
from game.coach.counting.limits import refusal, spread_refusal
from game.coach.counting.ramps import ALL_PLAYS, Ramp, usual_ramp
from game.coach.counting.spreads import AtCount, Spread, best_ramp
from game.coach.counting.systems import System
from game.coach.counting.valuing import MOVES, Valuer
from game.readers.counting import read_ramp
from game.rules.built_in import TABLES
from game.rules.cards import parse_cards
from tests.coach.studies import studied

STRIP = TABLES["strip"]
CASES = (Path(__file__).parents[1] / "data/spreads.jsonl").read_text().splitlines()
# Don Schlesinger's Illustrious 18 and Fab 4, for six decks and a dealer who stands on soft 17.
PUBLISHED = {
    "insure": {"any v A": 3},
    "stand": {
        "hard 16 v 10": 0,
        "hard 15 v 10": 4,
        "hard 16 v 9": 5,
        "hard 12 v 2": 3,
        "hard 12 v 3": 2,
        "hard 12 v 4": 0,
        "hard 12 v 5": -2,
        "hard 12 v 6": -1,
        "hard 13 v 2": -1,
        "hard 13 v 3": -2,
    },
    "split": {"pair 10 v 5": 5, "pair 10 v 6": 4},
    "double": {
        "hard 10 v 10": 4,
        "hard 10 v A": 4,
        "hard 11 v A": 1,
        "hard 9 v 2": 1,
        "hard 9 v 7": 3,
    },
    "surrender": {"hard 14 v 10": 3, "hard 15 v 10": 0, "hard 15 v 9": 2, "hard 15 v A": 1},
}


def test_the_indices_are_within_one_of_the_published():
    plays = studied(STRIP).plays
    ours = {(play.above, f"{play.hand} v {play.up}"): play.index for play in plays}
    for move, hands in PUBLISHED.items():
        for hand, index in hands.items():
            assert abs(ours[move, hand] - index) <= 1, (move, hand)
    assert [play.hand for play in plays[:2]] == ["any", "hard 16"]
    assert all(-6 <= play.index <= 10 and play.above != play.below for play in plays)
    assert len({(play.hand, play.up, play.move) for play in plays}) == len(plays)


def test_each_play_adds_its_gain_and_the_best_come_first():
    study, ramp = studied(STRIP), usual_ramp(STRIP, System.HI_LO)
    gains = [play.gain for play in study.plays]
    assert gains == sorted(gains, reverse=True)
    plain = Spread.of(study.by_count(), ramp).win_per_100
    for plays in (1, 20, ALL_PLAYS):
        added = Spread.of(study.by_count(plays), ramp).win_per_100 - plain
        assert added == pytest.approx(sum(gains[:plays]), abs=0.001)


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in CASES], ids=lambda case: case["bets"]
)
def test_a_spread_agrees_with_a_separate_simulation(case):
    by_count = studied(STRIP.changed(**case["table"])).by_count()
    spread = Spread.of(by_count, read_ramp(case["bets"]))
    assert spread.win_per_100 == pytest.approx(case["win_per_100"], abs=0.05)
    assert spread.sd_per_100 == pytest.approx(case["sd_per_100"], rel=0.01)
    for count, figures in case["by_count"].items():
        assert by_count[int(count)].share == pytest.approx(figures["share"], abs=0.001)
        assert by_count[int(count)].advantage == pytest.approx(figures["advantage"], abs=0.0015)


@pytest.mark.parametrize("name", ["sydney", "spanish", "free_bet"])
def test_a_study_plays_the_chart_of_a_table_with_rules_of_its_own(name):
    table = TABLES[name].changed(decks=2, max_hands=2)
    chart = coach.chart(table)
    valuer, won = Valuer(Leaning(table, System.HI_LO), np.zeros(1), chart), 0
    for valued in map(valuer.against, valuer.ups):
        won += valued.settled[0, 0]
        for cards, legal, wins in zip(valued.cards, valued.legal, valued.wins, strict=True):
            if len(cards) == 2:
                won += wins[MOVES.index(chart.action(cards, valued.up, legal)), 0]
    # A study leaves out the hands that hit for a bonus only when suited.
    assert won == pytest.approx(-chart.house_edge, abs=1e-4 if table.bonus_21 else 1e-7)


def test_the_figures_of_a_spread():
    by_count = {0: AtCount(0.5, -0.02, 1.3), 1: AtCount(0.5, 0.01, 1.2)}
    spread = Spread.of(by_count, Ramp(0, ((1, 4),)))
    variance = 0.5 * 16 * 1.2 - 0.02**2
    assert (spread.win, spread.variance, spread.played) == pytest.approx((0.02, variance, 0.5))
    assert spread.n0 == pytest.approx(variance / 0.02**2)
    assert spread.score == pytest.approx(1e6 * 0.02**2 / variance)
    assert spread.risk_of_ruin(500) == pytest.approx(exp(-20 / variance))
    assert Spread.of(by_count, Ramp()).risk_of_ruin(10**9) == 1


@pytest.mark.parametrize(("top", "bankroll"), [(12, 1000), (12, 200), (4, 50_000)])
def test_no_change_to_the_best_ramp_grows_the_bankroll_faster(top, bankroll):
    by_count = studied(STRIP).by_count()
    best = best_ramp(by_count, top, bankroll)
    bets = {count: best.bet(count) for count in by_count}

    def growth(bets):
        spread = Spread.of(by_count, Ramp.through(bets))
        return spread.win - spread.variance / (2 * bankroll)

    assert min(bets.values()) == 1 < max(bets.values()) <= top
    for count in range(-5, 9):
        assert all(growth(bets | {count: bet}) <= growth(bets) + 1e-9 for bet in range(1, top + 1))


@pytest.mark.parametrize("system", [System.HI_LO, System.ZEN])
def test_the_odds_at_a_count_turn_where_its_indices_say(system):
    def at(count, hand, up):
        return odds_at(STRIP, system, count, parse_cards(hand), parse_cards(up))

    low, high = (2.5, 3.5) if system == System.HI_LO else (4, 6)
    assert at(low, "9S 9H", "AS").insurance < 0 < at(high, "9S 9H", "AS").insurance
    assert [at(count, "9S 3H", "3S").best for count in (0, high)] == ["hit", "stand"]


def test_the_average_shoe_at_a_count_is_close_to_a_real_one():
    hand, up, table = parse_cards("8S 7H"), parse_cards("9S"), STRIP.changed(decks=8)
    seen = parse_cards("2S 3S 4S 5S 6S " * 6 + "7S 8S 9S " * 4 + "10S JS QS KS AS " * 2)
    real = coach.odds(table, hand, up, seen)
    average = odds_at(table, System.HI_LO, 20 * 52 / 361, hand, up)
    assert average.ev == pytest.approx(real.ev, abs=0.001)
    assert average.ev != pytest.approx(coach.odds(table, hand, up).ev, abs=0.01)


def test_the_chart_at_a_count():
    table = STRIP.changed(max_hands=1, surrender="none")
    plain, high = coach.chart(table), chart_at(table, System.HI_LO, 5)
    assert (plain.hard[12][1], high.hard[12][1], high.insures) == ("H", "S", True)
    assert 0.02 < plain.house_edge - high.house_edge < 0.035


def test_tables_beyond_the_method_say_why():
    causes = {name: cause.key for name, table in TABLES.items() if (cause := refusal(table))}
    shuffled = dict.fromkeys(("classic", "duel", "macau"), "error.count_shuffled")
    assert causes == shuffled | {"exposure": "error.count_exposed"}
    deep = STRIP.changed(decks=1, penetration=0.9)
    assert (refusal(deep), spread_refusal(deep).key) == (None, "error.count_too_deep")
