"""Side bets and the variants, in the text game and in records."""

import json

import pytest

from game.rules.built_in import TABLES
from game.storage.store import Store
from tests.cli.running import run

PAIR = "8S KH 8S KD"


def typed(folder, table, cards, *lines, lang="en"):
    game = ("--table", table, "--cards", cards, "--rounds", 1, "--lang", lang)
    return run(folder, "text", *game, typed="".join(f"{line}\n" for line in lines))


@pytest.mark.parametrize(
    "bet",
    [
        "1000 pairs=25 ladies=10",
        "bet 1,000 Pairs = ¥25, Ladies = 10",
        "1k ladies:10 pair:25 poker=0",
        "10% + pairs 25 + ladies 10",
        "１０００　ペア＝２５　レディース１０円",
        "ベット1000円、ペア25円、レディース10円",
    ],
)
def test_the_ways_of_typing_side_bets(tmp_path, bet):
    ran = typed(tmp_path, "macau", PAIR, bet, "s")
    assert "Your Pairs bet wins ¥625." in ran.lines
    assert "Your Ladies bet of ¥10 is lost." in ran.lines
    assert "Your score is ¥9,615" in ran.lines
    assert "Your side bets: 1 of 2 hit, for +¥615." in ran.lines


@pytest.mark.parametrize(
    ("table", "bet", "told"),
    [
        ("strip", "100 pairs=5", "side_bets"),
        ("macau", "100 pairs=101", "up to the main bet of ¥100"),
        ("macau", "100 poker=-1", "from ¥1"),
        ("macau", "6000 pairs=3000 poker=1001", "¥10,001"),
        ("macau", "100 piars=5", '"pairs"'),
        ("macau", "100 pairs=5 pairs=6", "twice"),
        ("macau", "100 pairs", "pairs=25"),
        ("macau", "100 pairs=lots", '"lots"'),
        ("macau", "pairs=5", "main bet"),
        ("macau", "5 pairs=5", "100"),
    ],
)
def test_a_refused_bet_names_its_limit_when_typed_or_recorded(tmp_path, table, bet, told):
    ran = typed(tmp_path, table, "KS KH 9S 9H", bet, "100", "s")
    assert told in ran.lines[ran.lines.index("Enter your bet. (You have ¥10,000)") + 1]
    assert "Your score is ¥10,000" in ran.lines
    record = {"table": table, "players": ["Aki"], "moves": [f"bet {bet}"]}
    (path := tmp_path / "game.json").write_text(json.dumps(record))
    replayed = run(tmp_path, "replay", path)
    assert (replayed.status, replayed.out) == (2, "")
    assert told in replayed.err and "move 1" in replayed.err.lower()


@pytest.mark.parametrize(
    ("table", "cards", "answers", "told"),
    [
        ("free_bet", "6S KH 5S 8H KD", "d", ["3:Double - free", "for free", "+¥2,000"]),
        ("free_bet", "8S KH 8D 9H KD KD", "p s s", ["4:Split - free", "(2 of 2) loses.\n"]),
        ("free_bet", "KS KH 9S 6H 6D", "s", ["You tie.", "22 pushes: "]),
        ("spanish", "6S KH 5S 8H 2D", "d rescue", ["5:Rescue", "¥1,000 back", "Half your bet"]),
        ("spanish", "6S KH 5S 8H 2D", "d ? s", ["Rescue: playing on", "Rescue was best"]),
        ("spanish", "6H KH 7H 8C 8H", "h", ["Suited 6-7-8 pays 2:1: +¥2,000"]),
        ("macau", "8S KH 8D 3D KD KD AH", "p d s", ["double is returned", "but the bet is"]),
        ("exposure", "KS 5H 9S 7H 7D", "s", ["7 of Hearts\nTotal: 12", "Dealer wins the tie"]),
    ],
)
def test_every_new_thing_is_told(tmp_path, table, cards, answers, told):
    out = typed(tmp_path, table, cards, "1000", *answers.split()).out
    assert [words for words in told if words not in out] == []


def test_the_top_line_is_told_after_the_dealers_cards(tmp_path):
    out = typed(tmp_path, "macau", "QH KS QH AS", "?", "100 ladies=1", "s").out
    told = ("1,000:1", "−24.7%", "pays 125 to 1", "What will", "A of Spades", "pays 1,000 to 1")
    assert sorted(told, key=out.index) == list(told)


def test_a_resumed_game_tells_of_its_side_bets_and_pays_them(tmp_path):
    typed(tmp_path, "macau", PAIR, "100 pairs=25")
    ran = run(tmp_path, "text", "--resume", typed="s\n")
    assert "You bet ¥25 on Pairs." in ran.lines
    assert "Your score is ¥10,525" in ran.lines


@pytest.mark.parametrize("language", ["en", "ja"])
def test_an_impossible_table_is_refused_with_both_keys(tmp_path, language):
    ran = run(tmp_path, "text", "--table", "spanish", "--rule", "enhc", "--lang", language)
    assert (ran.status, ran.out) == (2, "")
    assert "double_rescue = true" in ran.err and "hole_card = peek" in ran.err


def test_a_saved_table_keeps_its_name_when_a_built_in_one_takes_it(tmp_path):
    Store(tmp_path).tables.save(TABLES["strip"].changed(name="Spanish", min_bet=777))
    assert "¥777" in typed(tmp_path, "spanish", PAIR, "100").out
