import codecs
from pathlib import Path

import pytest
from hypothesis import given

from game.readers.tables import (
    MAX_TABLE_BYTES,
    read_rule,
    read_table_bytes,
    read_table_file,
    with_settings,
)
from game.rules.built_in import TABLES
from game.rules.table import Table
from game.storage.records import table_bytes
from tests.readers.refusal import refusal
from tests.rules.playing import tables

CLEAN = """# 金曜の夜
name = "表の卓"
base = "downtown"
max_hands = 2
penetration = 0.5
blackjack_pays = "6:5"
hole_card = "no_peek"
double = "9-11"
insurance = false
min_bet = 1000
"""
MEANT = TABLES["downtown"].changed(
    max_hands=2,
    penetration=0.5,
    blackjack_pays=(6, 5),
    hole_card="no_peek",
    double="9-11",
    insurance=False,
    min_bet=1000,
)
WRITTEN = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "capitals": CLEAN.upper(),
    "title case": CLEAN.title(),
    "hyphens": CLEAN.replace("_", "-"),
    "spaces": CLEAN.replace("_", " "),
    "quoted": CLEAN.replace("2", '"2"').replace("0.5", "'0.5'").replace("false", '"False"'),
    "unquoted": CLEAN.replace('"', ""),
    "curly quotes": CLEAN.replace('= "', "= “").replace('"', "”"),
    "amounts": CLEAN.replace("1000", "1,000円 # 最低").replace("0.5", "50%"),
    "three decimals": CLEAN.replace("0.5", "0.500"),
    "full width": CLEAN.replace(" = ", "　＝　").replace("1000", "１０００"),
    "many dots": CLEAN + "# " + "." * 2000,
}
SAVED = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"", "utf-16-le"),
    (b"", "cp932"),
]


@pytest.mark.parametrize("form", WRITTEN)
def test_every_form_in_every_encoding_gives_the_same_table(form: str) -> None:
    for mark, encoding in SAVED:
        table = read_table_bytes(mark + WRITTEN[form].encode(encoding))
        assert (table, table.name) == (MEANT, "表の卓")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("dekcs = 2", 'Did you mean "decks"'),
        ("[table]\ndecks = 2", '"table"'),
        ("decks = 9", "decks: "),
        ("decks = 2.5", "decks: "),
        ("decks = true", "decks: "),
        ("decks = 2\nDecks = 4", "twice"),
        ("decks = 2\ndecks = 4", "twice"),
        ("decks = 2\njokers 4", "Line 2"),
        ("min_bet = 1.000", 'min_bet: "1.000"'),
        ("min_bet = 0", "min_bet: "),
        ("min_bet = 1000000000001", "1,000,000,000,000"),
        ("max_bet = 50", "max_bet: "),
        ("penetration = 75", "penetration: "),
        ("penetration = nan", "penetration: "),
        ('blackjack_pays = "1:2"', "blackjack_pays: "),
        ('blackjack_pays = "3:0"', "blackjack_pays: "),
        ("surrender = true", "none, late, early"),
        ("insurance = maybe", "insurance: "),
        ("charlie = 4", "0, 5, 6, 7"),
        ('base = "clasic"', 'Did you mean "classic"'),
        ("format = 3", "newer"),
        ("", "no settings"),
        ("\ufeff\n  \n# decks = 2\n", "no settings"),
        ("das = true\ndouble_after_split = false", "twice"),
        ("h17\ns17", "twice"),
        ("ls = false", "with the key surrender"),
        ("h17 dax", "Line 1"),
    ],
)
def test_a_refusal_names_the_file_the_key_and_the_cause(
    tmp_path: Path, text: str, told: str
) -> None:
    path = tmp_path / "home.toml"
    path.write_bytes(text.encode())
    line = refusal(read_table_file, path)
    assert told in line
    assert "home.toml" in line


def test_the_limit_on_size() -> None:
    fits = b"decks = 2 #".ljust(MAX_TABLE_BYTES, b"x")
    assert read_table_bytes(fits).decks == 2
    assert "64 KB" in refusal(read_table_bytes, fits + b"x")


@pytest.mark.parametrize(
    "data",
    [b"a" + b" " * 65_000 + b"b", b"a" + b".a" * 32_000 + b"=1", b"a=" + b"[" * 65_000],
    ids=["spaces", "dots", "brackets"],
)
def test_a_file_that_would_be_slow_to_parse_is_refused(data: bytes) -> None:
    assert refusal(read_table_bytes, data)


@given(tables())
def test_a_saved_table_reads_back(table: Table) -> None:
    read = read_table_bytes(table_bytes(table.changed(name='"夜" #1 \\')))
    assert (read, read.name) == (table, '"夜" #1 \\')


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("あき", "cp932"), ("夜", "cp932"), ("€5", "utf-8"), ("λJΩñ", "utf-8"), ("Zoë", "cp1252")],
)
def test_a_short_name_is_not_taken_for_one_in_another_encoding(name: str, encoding: str) -> None:
    assert read_table_bytes(f'name = "{name}"\ndecks = 2\n'.encode(encoding)).name == name


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932"])
@pytest.mark.parametrize("line", ["decks=2", "2d", 'min_bet="1万円"\n', 'name="東京 2D"'])
def test_a_file_of_one_line_is_read_in_every_encoding(line: str, encoding: str) -> None:
    read, meant = read_table_bytes(line.encode(encoding)), read_table_bytes(line.encode())
    assert (read, read.name) == (meant, meant.name)


@pytest.mark.parametrize(
    ("written", "settings"),
    [
        ("h17", {"dealer_hits_soft_17": True}),
        ("S17", {"dealer_hits_soft_17": False}),
        ("s17=no", {"dealer_hits_soft_17": True}),
        ("das", {"double_after_split": True}),
        ("nodas", {"double_after_split": False}),
        ("NDAS", {"double_after_split": False}),
        ("no DAS", {"double_after_split": False}),
        ("das=false", {"double_after_split": False}),
        ("rsa", {"resplit_aces": True}),
        ("no-insurance", {"insurance": False}),
        ("ls", {"surrender": "late"}),
        ("early surrender", {"surrender": "early"}),
        ("enhc", {"hole_card": "none"}),
        ("d10", {"double": "10-11"}),
        ("6:5", {"blackjack_pays": (6, 5)}),
        ("２Ｄ", {"decks": 2}),
        ("8 decks, H17 6:5", {"decks": 8, "dealer_hits_soft_17": True, "blackjack_pays": (6, 5)}),
    ],
)
@pytest.mark.parametrize("base", ["strip", "classic", "downtown"])
def test_rules_as_players_write_them(base: str, written: str, settings: dict[str, object]) -> None:
    meant = TABLES[base].changed(**settings)
    assert with_settings(TABLES[base], dict(read_rule(written))) == meant
    assert read_table_bytes(f"base = {base}\n{written}".encode()) == meant
