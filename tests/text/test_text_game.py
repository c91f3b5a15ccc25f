import json
import re
from pathlib import Path
from random import Random

import pytest

from game.rules.built_in import TABLES
from tests.cli.running import DATA, play, run

WIN, LOSS = "10S 10C 9D 8C ", "10S 10C 7D 10D "
STRIP = ("--table", "strip", "--rounds", 1)
JAPANESE = re.compile("[ぁ-ヿ一-鿿]")


def transcript(name: str, suffix: str) -> str:
    return (DATA / "text" / f"{name}.{suffix}").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["broke", "natural-and-21", "wrong-input"])
def test_the_transcripts_to_the_letter(tmp_path: Path, name: str) -> None:
    game = ("text", "--cards", transcript(name, "cards"))
    japanese = run(tmp_path, *game, "--lang", "ja", typed=transcript(name, "in"))
    assert (japanese.status, japanese.out, japanese.err) == (0, transcript(name, "out"), "")
    english = run(tmp_path, *game, "--lang", "en", typed=transcript(name, "in"))
    assert len(english.lines) == len(japanese.lines)
    assert not JAPANESE.search(english.out)


def test_the_classic_table_from_a_file_reads_the_same(tmp_path: Path) -> None:
    (table := tmp_path / "mine.toml").write_bytes(b'base = "classic"')
    game = ("text", "--table", table, "--lang", "ja", "--cards", transcript("broke", "cards"))
    assert run(tmp_path, *game, typed=transcript("broke", "in")).out == transcript("broke", "out")


@pytest.mark.parametrize(
    ("cards", "answers", "told", "score"),
    [
        ("6S 9C 5D 8C KH", "3", "You double the bet to ¥2,000.", "12,000"),
        ("6S 9C 5D 8C KH", "Ｄ", "You double the bet to ¥2,000.", "12,000"),
        ("8S 9C 8D 9D AH 2H", "4 ２ stand", "Your hand (2 of 2) loses.", "10,000"),
        ("10S KC 6D 8C", "5", "Half your bet is returned.", "9,500"),
        ("10S AC 9D KC", "y", "Your insurance wins ¥1,000.", "10,000"),
        ("10S AC 9D 7C", "6 s", "Your insurance of ¥500 is lost.", "10,500"),
        ("10S AC 9D KC", "n", "The dealer checks: blackjack!", "9,000"),
        ("AS AC KD KC", "yes", "You take even money.", "11,000"),
    ],
)
def test_every_move(tmp_path: Path, cards: str, answers: str, told: str, score: str) -> None:
    ran = play(tmp_path, f"¥1,000 {answers}", *STRIP, "--cards", cards)
    assert told in ran.out
    assert f"Your score is ¥{score}" in ran.lines


def test_early_surrender_is_asked_before_the_peek(tmp_path: Path) -> None:
    ran = play(tmp_path, "1000 y", *STRIP, "--rule", "surrender=early", "--cards", "10S KC 6D AC")
    assert "Your score is ¥9,500" in ran.lines


def test_a_number_always_means_the_same_move(tmp_path: Path) -> None:
    ran = play(tmp_path, "10000 3 4", *STRIP, "--cards", "8S 9C 8D 9D")
    assert [line[:3] for line in ran.lines[-5:]] == ["1:H", "2:S", "5:S", "Ple", "Ple"]


@pytest.mark.parametrize(
    ("bet", "reply"),
    [
        ("1.5", "数値を入力してください"),
        ("0", "このテーブルのBET金額は100円から500円までです"),
        ("-5", "このテーブルのBET金額は100円から500円までです"),
        ("全額", "このテーブルのBET金額は100円から500円までです"),
        ("10001", "そんなにお金持ってないでしょ！"),
        ("99", "このテーブルのBET金額は100円から500円までです"),
        ("501", "このテーブルのBET金額は100円から500円までです"),
    ],
)
def test_the_replies_to_a_bad_bet(tmp_path: Path, bet: str, reply: str) -> None:
    ran = play(tmp_path, bet, *STRIP, "--rule", "max_bet=500", "--lang", "ja")
    assert ran.lines[-2:] == ["BET金額を入力してください。（持ち金：10000円）", reply]


def test_a_bet_of_nothing_is_told_the_minimum(tmp_path: Path) -> None:
    assert "minimum bet at this table is ¥100" in play(tmp_path, "0", *STRIP).lines[-1]
    assert play(tmp_path, "0").lines[-1] == "Make it 1 or more!"


@pytest.mark.parametrize(
    ("bet", "amount"), [("all", 10_000), ("max", 10_000), ("半分", 5000), ("10%", 1000)]
)
def test_a_bet_in_words_is_made_and_its_amount_told(tmp_path: Path, bet: str, amount: int) -> None:
    ran = play(tmp_path, f"{bet} 2", *STRIP, "--cards", WIN)
    assert {f"You bet ¥{amount:,}.", f"Your score is ¥{10_000 + amount:,}"} <= set(ran.lines)


def test_repeated_players_and_cards_add_up(tmp_path: Path) -> None:
    seats = ("--players", "A", "--players", "B")
    ran = play(
        tmp_path, "100 200 2 2", *STRIP, *seats, "--cards", "10S 9S 10C", "--cards", "KH 9H 9C"
    )
    assert {"1. A: ¥10,100", "2. B: ¥9,800"} <= set(ran.lines)


def test_money_for_a_duel_is_not_ignored_in_silence(tmp_path: Path) -> None:
    assert "--money is not used" in play(tmp_path, "", "--mode", "duel", "--money", 500).err


def test_a_bet_past_the_limit_names_it_beside_the_classic_reply(tmp_path: Path) -> None:
    ran = play(tmp_path, "9" * 5000, "--lang", "ja")
    assert ran.lines[-1] == "そんなにお金持ってないでしょ！"
    assert "1,000,000,000,000" in ran.err


def test_the_coach_answers_and_then_counts_the_cost(tmp_path: Path) -> None:
    ran = play(tmp_path, "1000 ？ 2", *STRIP, "--cards", "10S 10C 6D 8C")
    best = next(line for line in ran.lines if "BEST" in line)
    assert best.split() == ["Surrender", "−50.00%", "BEST"]
    assert "Stand cost you ¥41" in ran.out
    assert "You made the best move 0% of the time." in ran.lines


def test_the_coach_copes_with_cards_that_the_shoe_lacks(tmp_path: Path) -> None:
    ran = play(tmp_path, "100 ? 1 ? 1 ? 2", "--rounds", 1, "--cards", "AS AS AS AS AS JK AS")
    assert (ran.status, ran.err, ran.out.count("BEST")) == (0, "", 3)


def test_seven_players_are_asked_by_name_and_ranked(tmp_path: Path) -> None:
    names = ["{0}", "%s", "a/b\\", "{name}", "あき", "Ben", "Zoë"]
    answers = " ".join(f"{seat}00" for seat in range(1, 8)) + " 2" * 7
    cards = "10S " * 7 + "9C " + "10H " * 7 + "8C"
    ran = play(tmp_path, answers, *STRIP, "--players", ",".join(names), "--cards", cards)
    for seat, name in enumerate(names):
        assert f"{name}, what will you do?" in ran.lines
        assert f"{7 - seat}. {name}: ¥10,{seat + 1}00" in ran.lines
    assert ran.lines.count("The dealer shows: 9 of Clubs") == 7


def test_a_player_who_cannot_bet_is_passed_over(tmp_path: Path) -> None:
    cards = "10S 10H 10C 7D KD 9C " + WIN
    ran = play(tmp_path, "9950 100 2 2 100 2", *STRIP[:3], 2, "--players", "A,B", "--cards", cards)
    assert "A cannot pay the minimum bet, and sits out." in ran.lines
    assert "1. B: ¥10,200" in ran.lines


def test_a_lone_player_under_the_minimum_gets_a_score(tmp_path: Path) -> None:
    ran = play(tmp_path, "9950 2", "--table", "strip", "--cards", LOSS)
    assert {"You cannot pay the minimum bet of ¥100.", "Your score is ¥50"} <= set(ran.lines)


def test_computers_play_the_chart_unasked(tmp_path: Path) -> None:
    ran = play(tmp_path, "100 2", "--cpu", 1, "--rounds", 1, "--cards", "10S 10H 9C 9D 3D 8C 7H")
    told = ["Enter your bet. (You have ¥10,000)", "Ada bets ¥500.", "Ada hits.", "Ada stands."]
    assert [line for line in ran.lines if line in told] == told
    assert "1. Ada: ¥10,500" in ran.lines


def test_endless_goes_on_until_the_player_leaves(tmp_path: Path) -> None:
    ran = play(tmp_path, "100 2 " * 6 + "q", "--mode", "endless", "--cards", WIN * 6)
    assert ran.lines[-1] == "Your score is ¥10,600"
    assert play(tmp_path, "", "--resume").status == 2


def test_a_duel_hides_the_first_card_and_keeps_a_tally(tmp_path: Path) -> None:
    ran = play(tmp_path, "start 2 start 2 q", "--mode", "duel", "--cards", WIN + LOSS)
    dealer = ran.lines.index("Dealer's hand")
    assert ran.lines[dealer + 1 : dealer + 3] == ["  => ???????", "  => 8 of Clubs"]
    assert "Won 1  ·  Lost 1  ·  Tied 0" in ran.lines
    assert "¥" not in ran.out


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("table", TABLES)
def test_any_typing_at_any_table_ends_as_its_record_replays(
    tmp_path: Path, table: str, language: str
) -> None:
    chance, record = Random(table + language), tmp_path / "game.json"
    answers = " ".join(chance.choices(["100", "101", "?", "x", *"1223456yn"], k=600))
    game = ("--table", table, "--players", "A,B", "--rounds", 3, "--seed", chance.randrange(999))
    ran = play(tmp_path, answers, *game, "--lang", language, "--record", record)
    assert (ran.status, ran.err) == (0, "")
    assert bool(JAPANESE.search(ran.out)) == (language == "ja")
    replayed = json.loads(run(tmp_path, "replay", record, "--json").out)
    assert replayed["legal"] == []
    for name, money in zip("AB", replayed["money"], strict=True):
        assert (f"{name}: ¥{money:,}" if language == "en" else f"{name}　{money}円") in ran.out
