"""`indices`, `spread` and `--true-count`."""

import json
from math import exp

import pytest

from game.coach.counting.systems import System
from game.rules.built_in import TABLES
from game.storage.studies import cached_study
from tests.cli.running import Terminal, finish, run, spawn
from tests.coach.studies import studied

RAMP = ("spread", "--bets", "1,2:4,3:8,4:12")
# A table with little to work out.
SMALL = ("--table", "classic", "--rule", "penetration=0.4", "--rule", "insurance=true")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It has the study of `strip` in its cache."""
    folder, study = tmp_path_factory.mktemp("data"), studied(TABLES["strip"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.coach.counting.study.study", lambda *_: study)
        patch.setattr("game.storage.studies.cached_chart", lambda *_: None)
        cached_study(folder, TABLES["strip"], System.HI_LO)
    return folder


def answer(folder, *argv):
    ran = run(folder, *argv, "--json")
    assert (ran.status, ran.err) == (0, "")
    return json.loads(ran.out)


def test_indices_as_json_and_in_words(folder):
    first = answer(folder, "indices", "--system", "Hi Lo")["plays"][0]
    assert first.pop("gain") > 0
    assert first == {"hand": "any", "up": "A", "index": 3, "above": "insure", "below": "decline"}
    assert "Hard 16 v 10" in run(folder, "indices").out
    assert "ハード16 対 10" in run(folder, "indices", "--lang", "ja").out


def test_a_spread_s_figures_fit_together(folder):
    spread = answer(folder, *RAMP, "--unit", "¥500", "--bankroll", "20万")
    win, variance = spread["win_per_100"] / 100, spread["sd_per_100"] ** 2 / 100
    assert spread["n0"] == pytest.approx(variance / win**2)
    assert spread["score"] == pytest.approx(1e6 / spread["n0"])
    assert spread["risk_of_ruin"] == pytest.approx(exp(-2 * win * 400 / variance))
    assert sum(at["share"] for at in spread["by_count"].values()) == pytest.approx(1)
    assert answer(folder, *RAMP, "--bankroll", 400)["risk_of_ruin"] == spread["risk_of_ruin"]
    assert answer(folder, "spread", "--bets", "1")["risk_of_ruin"] == 1
    wins = [answer(folder, *RAMP, "--indices", n)["win_per_100"] for n in (0, 1, 18, "all")]
    assert wins == sorted(set(wins))
    assert "Risk of ruin" in run(folder, *RAMP).out
    assert "破産確率" in run(folder, *RAMP, "--lang", "ja").out


def test_without_bets_a_ramp_is_proposed(folder):
    best = answer(folder, "spread", "--top", 8, "--bankroll", 600)
    assert best["bets"].startswith("1,1:")
    assert best["bets"].endswith(":8")
    assert best == answer(folder, "spread", "--bets", best["bets"], "--bankroll", 600)
    limited = answer(folder, "spread", "--unit", 100, "--rule", "max_bet=500")
    assert limited["bets"].endswith(":5")


def test_a_new_process_answers_from_the_cache_without_the_engine(folder):
    ran = finish(spawn(folder, *RAMP, "--json", before="sys.modules['numpy'] = None"))
    assert json.loads(ran.out) == answer(folder, *RAMP)


def test_ko_goes_by_the_running_count_and_a_damaged_cache_is_made_again(tmp_path):
    first = run(tmp_path, "spread", *SMALL, "--system", "KO", "--json", screen=Terminal)
    assert "100%" in first.err
    by_count = json.loads(first.out)["by_count"]
    assert max(by_count, key=lambda count: by_count[count]["share"]) == "0"
    assert by_count["5"]["advantage"] > by_count["0"]["advantage"] + 0.01
    (cached,) = tmp_path.glob("cache/study-*")
    cached.write_text(json.dumps(json.loads(cached.read_text()) | {"squares": [1.0]}))
    assert answer(tmp_path, "spread", *SMALL, "--system", "ko") == json.loads(first.out)


def test_odds_and_the_chart_at_a_true_count(folder):
    twelve = ("odds", "--hand", "10 2", "--up", "5", "--true-count")
    assert [answer(folder, *twelve, count)["best"] for count in ("-3", "＋１")] == ["hit", "stand"]
    assert "true count of −1.5" in run(folder, *twelve, "-1.5").out
    chart = ("chart", "--table", "classic")
    assert answer(folder, *chart, "--true-count", "0") == answer(folder, *chart)
    assert answer(folder, *chart, "--true-count=-6")["hard"]["13"][0] == "H"
    assert "Zen true count of +4" in run(folder, *chart, "--true-count", 4, "--system", "zen").out


def test_ko_is_asked_by_its_running_count(folder):
    sixteen = ("odds", "--hand", "10 4 2", "--up", "10", "--system", "ko", "--true-count")
    # Half way through six decks, -8 is what a fresh shoe comes to on average.
    assert [answer(folder, *sixteen, count)["best"] for count in (-22, -4)] == ["hit", "stand"]
    assert "KO running count of −4" in run(folder, *sixteen, -4).out


def test_a_table_that_is_always_shuffled_has_indices_and_a_warning(folder):
    ran = run(folder, "indices", "--table", "classic", "--json")
    plays = json.loads(ran.out)["plays"]
    assert "shuffles after every round" in ran.err
    assert 0 < sum(play["gain"] for play in plays) < 0.1
    # With one deck no true count lies between -1 and 0, which must not hide this play.
    assert [plays[0][key] for key in ("hand", "up", "index")] == ["hard 16", "10", 0]


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (("indices", "--table", "exposure"), "go by one up card"),
        (("spread", "--table", "macau"), "shuffles after every round"),
        (("spread", "--table", "exposure"), "both of the dealer's cards"),
        (("spread", "--rule", "decks=1", "--rule", "penetration=0.9"), "As few as 6 cards"),
        (("indices", "--system", "halves"), "--system: Unknown count system"),
        (("spread", "--bets", "1,3:4,2:8"), "--bets: The counts must rise"),
        (("spread", "--bets", "0,60:1"), "sit out every count"),
        ((*RAMP, "--top", "8"), "--top cannot go with --bets"),
        ((*RAMP, "--unit", "0"), "--unit"),
        ((*RAMP, "--unit", "500", "--bankroll", "100"), "would not pay for one unit"),
        ((*RAMP, "--unit", "100", "--rule", "max_bet=1000"), "over the table's limit"),
        ((*RAMP, "--indices", "-1"), "--indices"),
        (("chart", "--true-count", "high"), "not a true count"),
        (("chart", "--true-count", "90", "--system", "ko"), "running count from -68 to +52"),
        (("chart", "--system", "zen"), "without --true-count"),
        (("odds", "--hand", "A7", "--up", "2", "--seen", "5", "--true-count", "1"), "cannot go"),
        (("odds", "--hand", "K Q 5", "--up", "2", "--true-count", "1"), "bust"),
    ],
)
def test_nonsense_is_refused_with_the_cause(folder, argv, cause):
    ran = run(folder, *argv)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
