import json
import re
from pathlib import Path

import pytest

from game.rules.built_in import TABLES
from game.storage.store import Store
from tests.cli.running import DATA, Ran, Terminal, finish, read_until, run, send, spawn

QUESTIONS = (DATA / "odds.jsonl").read_text(encoding="utf-8").splitlines()[:3]
SIXTEEN = ("odds", "--hand", "10 6", "--up", "10")
CLASSIC = ("--table", "classic")


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """One for all, so that the chart is computed once."""
    return tmp_path_factory.mktemp("data")


def test_odds_as_json_and_in_words(folder: Path) -> None:
    answer = json.loads(run(folder, *SIXTEEN, "--json").out)
    assert answer["ev"] == pytest.approx(json.loads(QUESTIONS[0])["ev"], abs=1e-9)
    assert answer["best"] == "surrender"
    assert re.search("スタンド +−54.10%", run(folder, *SIXTEEN, "--lang", "ja").out)


def test_odds_follow_the_rules_and_the_cards_seen(folder: Path) -> None:
    question = (*SIXTEEN, "--json", "--rule", "Surrender=None", "--rule", "double=9-11")
    answer = json.loads(run(folder, *question).out)
    assert (set(answer["ev"]), answer["best"]) == ({"hit", "stand"}, "hit")
    assert json.loads(run(folder, *question, "--seen", "5 5 4 4 5 4").out)["best"] == "stand"


def test_a_saved_table_is_found_by_its_name(folder: Path) -> None:
    Store(folder).tables.save(TABLES["classic"].changed(name="Home game"))
    answer = json.loads(run(folder, *SIXTEEN, "--json", "--table", "home-game").out)
    assert set(answer["ev"]) == {"hit", "stand"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_batch_answers_each_line_and_numbers_a_bad_one(folder: Path, encoding: str) -> None:
    path = folder / "questions.jsonl"
    path.write_bytes("\r\n".join(["", *QUESTIONS[:2], "{", QUESTIONS[2]]).encode(encoding))
    ran = run(folder, "odds", "--batch", path)
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert "line 4" in ran.err
    for question, answer in zip(QUESTIONS, ran.lines, strict=True):
        assert json.loads(answer)["ev"]["hit"] == pytest.approx(json.loads(question)["ev"]["hit"])


def test_a_batch_answers_before_its_input_ends(folder: Path) -> None:
    process = spawn(folder, "odds", "--batch", "-", env={"PYTHONUNBUFFERED": ""})
    send(process, QUESTIONS[0])
    assert json.loads(read_until(process, "ev"))["best"] == "surrender"
    assert finish(process).status == 0


def test_the_chart_as_json_even_from_a_damaged_cache(folder: Path) -> None:
    case = json.loads((DATA / "charts.jsonl").read_bytes().splitlines()[0])
    chart = json.loads(run(folder, "chart", *CLASSIC, "--json").out)
    assert set(chart) == {"house_edge", "hard", "soft"}
    assert chart["house_edge"] == pytest.approx(case["house_edge"], abs=1e-4)
    assert chart["hard"]["13"] == case["hard"]["13"]
    (cached,) = (folder / "cache").iterdir()
    cached.write_bytes(cached.read_bytes()[:99])
    assert json.loads(run(folder, "chart", *CLASSIC, "--json").out) == chart


def test_the_chart_has_colour_only_on_a_terminal(
    folder: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.delenv("NO_COLOR", raising=False)
    # On Windows the real console is asked, and a test has none.
    monkeypatch.setattr("game.cli.chart.switch_on_colour", lambda: True)
    piped = run(folder, "chart", *CLASSIC).out
    coloured = run(folder, "chart", *CLASSIC, screen=Terminal).out
    assert coloured != piped == re.sub(r"\x1b\[[0-9;]*m", "", coloured)
    monkeypatch.setenv("NO_COLOR", "1")
    assert run(folder, "chart", *CLASSIC, screen=Terminal).out == piped


def test_simulate_repeats_by_seed_with_a_bar_only_on_a_terminal(folder: Path) -> None:
    command = ("simulate", *CLASSIC, "--rounds", "2,000", "--seed", 5, "--json")
    piped, shown = run(folder, *command), run(folder, *command, screen=Terminal)
    result = json.loads(piped.out)
    assert (piped.out, piped.err) == (shown.out, "")
    assert "100%" in shown.err
    assert result["rounds"] == 2000
    assert result["standard_error"] == pytest.approx(2000**-0.5, rel=0.1)
    assert abs(result["house_edge"] - 0.02) < 3 * result["standard_error"]
    assert "2,000" in run(folder, *command[:-1], "--lang", "ja").out


def test_simulate_plays_tours(folder: Path) -> None:
    command = ("simulate", "--mode", "tour", "--bot", "naive", "--runs", 4, "--seed", 1)
    result = json.loads(run(folder, *command, "--json").out)
    assert (result["runs"], result["win_rate"] * 4 in range(5)) == (4, True)
    assert "of 4 Tours" in run(folder, *command).out


def advised(folder: Path, *question: str) -> list[list[str]]:
    lines = run(folder, "odds", *question).lines
    return [line.split()[:-1] for line in lines if line.endswith("BEST")]


def test_odds_show_both_sides_of_an_early_surrender(folder: Path) -> None:
    question = ("--hand", "10 7", "--up", "A", "--rule", "surrender=early")
    assert advised(folder, *question) == [["Surrender", "−50.00%"]]
    assert re.search("Decline +−63.73%.*Stand +−47.63%", run(folder, "odds", *question).out, re.S)
    answer = json.loads(run(folder, "odds", *question, "--json").out)
    assert answer["best"] == "surrender"
    assert answer["before_peek"] == pytest.approx({"surrender": -0.5, "decline": -0.6373}, abs=5e-5)
    assert "before_peek" not in json.loads(run(folder, *SIXTEEN, "--json").out)


@pytest.mark.parametrize(
    ("hand", "seen", "best"),
    [
        # 15 of the 39 unseen cards are tens; from the fresh deck, 15 of 49.
        ("A K", "2 2 2 3 3 3 4 4 4 5", [["Even", "money", "+100.00%"]]),
        ("A K", "", [["Decline", "+104.08%"]]),
        ("10 9", "2 2 2 3 3 3 4 4 4 5", [["Insurance"], ["Stand"]]),
        ("10 9", "", [["Decline"], ["Stand"]]),
    ],
)
def test_odds_weigh_insurance_and_even_money(
    folder: Path, hand: str, seen: str, best: list[list[str]]
) -> None:
    found = advised(folder, "--hand", hand, "--up", "A", "--seen", seen, "--rule", "decks=1")
    assert [line[: len(wanted)] for line, wanted in zip(found, best, strict=True)] == best


def test_odds_say_when_they_take_the_peek_for_granted(folder: Path) -> None:
    assert "has no blackjack" in run(folder, *SIXTEEN).out
    assert "has no blackjack" not in run(folder, *SIXTEEN, *CLASSIC).out


def test_the_chart_says_which_edge_it_gives(folder: Path) -> None:
    every_round = run(folder, "chart", *CLASSIC)
    assert every_round.lines[1:3] == ["House edge 1.97% (fresh shoe)", ""]
    assert (
        "deals 75% of the shoe" in run(folder, "chart", *CLASSIC, "--rule", "penetration=75%").out
    )


def test_one_round_has_no_error_figure(folder: Path) -> None:
    command = ("simulate", *CLASSIC, "--rounds", 1)
    assert json.loads(run(folder, *command, "--json").out)["standard_error"] is None
    told = run(folder, *command).out
    assert ", 1 round: " in told
    assert "±" not in told
    assert "±" in run(folder, *command[:-1], 50).out
    assert (
        "of 1 Tour." in run(folder, "simulate", "--mode", "tour", "--bot", "naive", "--runs", 1).out
    )


def test_every_seen_card_counts_however_many_options_name_them(folder: Path) -> None:
    repeated = run(folder, *SIXTEEN, "--json", "--seen", "5 5", "--seen", "A")
    assert repeated == run(folder, *SIXTEEN, "--json", "--seen", "5 5 A")
    assert repeated != run(folder, *SIXTEEN, "--json", "--seen", "A")


@pytest.mark.parametrize(
    ("earlier", "later"),
    [(("--table", "strip"), CLASSIC), (("--rule", "2d"), ("--rule", "decks=1"))],
)
def test_an_option_that_is_overruled_is_told(
    folder: Path, earlier: tuple[str, str], later: tuple[str, str]
) -> None:
    both, alone = run(folder, *SIXTEEN, *earlier, *later), run(folder, *SIXTEEN, *later, *later)
    assert (both.status, both.out, alone.err) == (0, alone.out, "")
    assert f"{later[0]} " in both.err
    assert "only the last" in both.err


def ask_in_a_batch(folder: Path, extra: dict[str, object], *argv: str) -> Ran:
    line = json.dumps({"hand": [10, 6], "up": 10} | extra)
    return run(folder, "odds", "--batch", "-", *argv, typed=line)


@pytest.mark.parametrize(
    ("extra", "remedy"),
    [
        ({"sen": "5 5"}, 'Did you mean "seen"'),
        ({"seen": "", "Sene": "5 5"}, 'Did you mean "seen"'),
        ({"tabel": "classic"}, 'Did you mean "table"'),
        ({"rules": {"decks": 1}}, 'Did you mean "table"'),
        ({"decks": 1}, '"table": {"decks": ...}'),
        ({"deck": 1}, '"table": {"decks": ...}'),
        ({"H17": True}, '"table": {"dealer_hits_soft_17": ...}'),
        ({"insurance": False}, '"table": {"insurance": ...}'),
    ],
)
def test_a_key_that_would_change_the_answer_is_never_passed_over(
    folder: Path, extra: dict[str, object], remedy: str
) -> None:
    ran = ask_in_a_batch(folder, extra)
    assert (ran.status, ran.out) == (2, "")
    assert remedy in ran.err


def test_a_question_may_carry_notes_and_its_own_answer(folder: Path) -> None:
    answer = run(folder, *SIXTEEN, "--json")
    notes = {"id": 1, "label": "x", "seed": 7, "note": "", "name": "a", "case": 3, "table": None}
    assert ask_in_a_batch(folder, notes | json.loads(answer.out) | {"insurance": -0.04}) == answer


def test_a_rule_that_a_line_does_not_use_is_told(folder: Path) -> None:
    assert "--rule" in ask_in_a_batch(folder, {"table": "strip"}, "--rule", "h17").err
    assert ask_in_a_batch(folder, {}, "--rule", "h17").err == ""


def test_several_batches_are_all_answered(folder: Path) -> None:
    (path := folder / "one.jsonl").write_text(QUESTIONS[1], encoding="utf-8")
    assert len(ask_in_a_batch(folder, {}, "--batch", str(path)).lines) == 2


def test_odds_take_both_dealers_cards_only_where_both_show(folder: Path) -> None:
    exposed = ("odds", "--hand", "10 9", "--table", "exposure", "--up")
    answer = json.loads(run(folder, *exposed, "10 9", "--json").out)
    assert (answer["ev"]["stand"], answer["best"]) == (-1, "hit")
    one, two = run(folder, *exposed, "10"), run(folder, "odds", "--hand", "10 9", "--up", "10 9")
    assert (one.status, two.status) == (2, 2)
    assert "shows two cards" in one.err
    assert "shows one card" in two.err


def test_the_chart_gives_side_bets_and_labels_only_where_there_are_any(folder: Path) -> None:
    def keys(*rules: str) -> dict[str, dict[str, float]]:
        return json.loads(run(folder, "chart", *CLASSIC, "--json", *rules).out)

    assert set(keys()) == {"house_edge", "hard", "soft"}
    # From one deck, 3 cards in 51 make a pair: one of the same colour, and two mixed.
    assert keys("--rule", "side_bets=true")["side_bets"]["pairs"] == pytest.approx(24 / 51)
    assert "labels" in keys("--rule", "bonus_21=true")
    printed = run(folder, "chart", *CLASSIC, "--rule", "bonus_21=true").out
    assert "or more cards" in printed
