"""Each format's own version and migrations, and what can be stored."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from game import coach
from game.messages import InputError
from game.readers.records import read_record_bytes, read_record_file
from game.readers.tables import read_table_bytes
from game.readers.versions import NewerFormatError, Versions
from game.rules.built_in import TABLES
from game.rules.cards import Rank, parse_cards
from game.rules.settings import Ties, Variant
from game.rules.table import Table
from game.storage import charts, journal
from game.storage.document import Format, SharedDocument
from game.storage.plain import from_plain, to_plain
from game.storage.records import record_bytes, table_bytes
from game.storage.settings import Settings
from game.storage.store import Store
from tests.rules.playing import set_up
from tests.storage.keeping import WIN, leave_game, notices, resumed


@dataclass(frozen=True)
class Purse:
    yen: int = 0


@dataclass(frozen=True)
class Voucher:
    code: str


@dataclass(frozen=True)
class Chip:
    worth: int


PURSE = Format(
    Purse, Versions(lambda v1: {"hundreds": v1["chips"]}, lambda v2: {"yen": v2["hundreds"] * 100})
)
VARIANT = Variant(
    Ties.DEALER,
    True,
    19,
    True,
    True,
    extra_cards=parse_cards("7S JK"),
    removed_ranks=(Rank.TEN, Rank.ACE),
)


@pytest.mark.parametrize(
    "data", [b'{"format":1,"chips":3}', b'{"format":2,"hundreds":3}', b'{"format":3,"yen":300}']
)
def test_each_older_version_takes_the_rest_of_the_chain(data: bytes) -> None:
    assert PURSE.encode(PURSE.parse(data)) == b'{"format":3,"yen":300}'


def test_a_later_version_is_refused_and_a_failed_migration_is_damage() -> None:
    with pytest.raises(NewerFormatError):
        PURSE.parse(b'{"format":4}')
    for damaged in (b'{"format":1}', b'{"format":2,"hundreds":null}'):
        with pytest.raises(ValueError):
            PURSE.parse(damaged)


def test_a_file_is_rewritten_only_when_it_changes_and_others_keep_their_version(tmp_path) -> None:
    store, path, old = Store(tmp_path), tmp_path / "purse.json", b'{"format":1,"chips":3}'
    path.write_bytes(old)
    purse = SharedDocument(store.folder, "purse", PURSE)
    assert (purse.load(), path.read_bytes()) == (Purse(300), old)
    purse.update(lambda held: Purse(held.yen + 1))
    store.settings.update(lambda settings: settings)
    assert json.loads(path.read_bytes()) == {"format": 3, "yen": 301}
    assert json.loads((tmp_path / "settings.json").read_bytes())["format"] == 1
    assert notices(store) == []


def test_one_history_may_hold_lines_of_several_versions(tmp_path: Path, monkeypatch) -> None:
    history = journal.Journal(tmp_path / "history.jsonl")
    history.path.write_bytes(b'{"format":1,"moves_before":0,"played":["hit"]}')
    versions = Versions(lambda v1: v1 | {"moves": v1["played"]})
    monkeypatch.setattr(journal, "ENTRY_FORMAT", Format(journal.Entry, versions))
    history.unwritten = (journal.Entry(1, ("stand",)),)
    history.flush()
    assert [entry.moves for entry in history.backwards(2)] == [("stand",), ("hit",)]


def test_records_and_table_files_migrate_apart(monkeypatch) -> None:
    tables = Versions(lambda v1: {"decks": v1["packs"]})
    for home in ("readers.tables", "storage.records"):
        monkeypatch.setattr(f"game.{home}.TABLE_VERSIONS", tables)
    assert read_table_bytes(b"packs = 2") == Table(decks=2)
    assert read_table_bytes(table_bytes(TABLES["macau"])) == TABLES["macau"]
    setup = set_up(decks=2)
    written = record_bytes(setup, [])
    assert (json.loads(written)["format"], read_record_bytes(written).setup.table.decks) == (1, 2)

    monkeypatch.setattr(
        "game.readers.records.RECORD_VERSIONS", Versions(lambda v1: v1 | {"seed": 9})
    )
    assert read_record_bytes(written).setup.seed == 9
    with pytest.raises(InputError):
        read_table_bytes(b"format = 3")


def test_a_cached_chart_is_read_and_one_of_a_later_version_is_not(tmp_path: Path) -> None:
    chart = charts.cached_chart(tmp_path, TABLES["classic"])
    (path,) = (tmp_path / "cache").iterdir()
    marked = json.loads(path.read_bytes()) | {"house_edge": 0.5}
    path.write_text(json.dumps(marked))
    assert charts.cached_chart(tmp_path, TABLES["classic"]) == replace(chart, house_edge=0.5)
    path.write_text(json.dumps(marked | {"format": 2}))
    assert charts.cached_chart(tmp_path, TABLES["classic"]) == coach.chart(TABLES["classic"])


def test_a_variant_and_a_big_seed_last_in_a_save_and_its_record(tmp_path: Path) -> None:
    setup = replace(set_up(cards=WIN, variant=VARIANT), seed=2**128 - 1)
    leave_game(tmp_path, setup, "bet 100")
    session = resumed(Store(tmp_path), tmp_path / "record.json")
    session.close()
    recorded = read_record_file(tmp_path / "record.json").setup
    assert session.setup == setup
    assert (recorded.table, recorded.seed) == (setup.table, setup.seed)
    assert (recorded.table.ties, recorded.table.double_any_cards) == (Ties.DEALER, True)


@pytest.mark.parametrize(
    "variant", [{"tie": "push"}, {"dealer_stands_on": 99}, {"removed_ranks": list(Rank)}, []]
)
def test_a_record_with_an_impossible_variant_is_refused(variant: object) -> None:
    record = {"table": {"variant": variant}, "players": ["Ann"], "moves": []}
    with pytest.raises(InputError):
        read_record_bytes(json.dumps(record).encode())


def test_a_union_is_read_as_the_member_that_was_stored_or_not_at_all() -> None:
    for value in (Voucher("A"), Chip(5), None):
        assert from_plain(Voucher | Chip | None, to_plain(value)) == value
    with pytest.raises(ValueError):
        from_plain(Purse | Chip, {"worth": 5})  # every key of a Purse may be missing
    # This is a fault in the code, which must not pass for damage to a file.
    with pytest.raises(NotImplementedError):
        from_plain(set[int] | None, [3])


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        (Settings, {"music": 3.9}),
        (Settings, {"music": "3"}),
        (Settings, {"music": True}),
        (Settings, {"muted": "no"}),
        (Settings, {"score_name": None}),
        (Settings, {"size": [1280]}),
        (tuple[str, ...], "word"),
        (tuple[str, ...], {"a": 1}),
        (dict[str, int], []),
        (Table, {"variant": []}),
    ],
)
def test_no_value_is_bent_into_shape(kind: type, data: object) -> None:
    with pytest.raises(ValueError):
        from_plain(kind, data)
