"""Writing game records and table files. `game.readers` reads them."""

import json
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from game.messages import InputError
from game.modes.setup import Mode, Setup
from game.readers.files import read_limited
from game.readers.records import MAX_RECORD_BYTES, read_record_bytes, version_of
from game.readers.tables import TABLE_VERSIONS, read_table_file
from game.rules.built_in import TABLES
from game.rules.cards import format_cards
from game.rules.settings import Variant
from game.rules.table import SETTINGS, Table, later_rules
from game.storage.disk import locked, write_atomically
from game.storage.folder import DataFolder
from game.storage.plain import to_plain


def _table_entries(table: Table) -> dict[str, Any]:
    settings = {key: value for key, value in to_plain(table).items() if key in SETTINGS}
    name = {"name": table.name} if table.name else {}
    return name | {"base": "strip"} | settings | {"blackjack_pays": str(table.blackjack_pays)}


def record_bytes(setup: Setup, moves: Sequence[str]) -> bytes:
    built_in = TABLES.get(setup.table.name) == setup.table
    record: dict[str, Any] = {
        "format": version_of(setup),
        "mode": setup.mode,
        "table": setup.table.name if built_in else _table_entries(setup.table),
        "players": [
            {"name": player.name or f"P{number}", "money": player.money}
            | ({"computer": True} if player.computer else {})
            for number, player in enumerate(setup.players, 1)
        ],
        "seed": setup.seed,
    }
    if setup.table.variant != Variant():
        record["table"]["variant"] = to_plain(setup.table.variant)
    if setup.cards:
        record["cards"] = format_cards(setup.cards)
    if setup.rounds:
        record["rounds"] = setup.rounds
    if setup.mode == Mode.TOUR:
        record["tour"] = to_plain(setup.tour)
        if setup.tour.edition == 1:
            # The first release refuses a key that it does not know.
            record["tour"] = {key: record["tour"][key] for key in ("stake", "unlocked", "daily")}
    return (json.dumps(record | {"moves": moves}, ensure_ascii=False) + "\n").encode()


def is_outgrown(path: Path, record: bytes) -> bool:
    """Whether the record holds all that the file does: nothing, or this game at an earlier move."""
    try:
        data = read_limited(path, MAX_RECORD_BYTES)
        if not data:
            return True
        old, new = read_record_bytes(data), read_record_bytes(record)
    except InputError:
        return False
    # A record that was edited by hand may hold notes.
    unedited = record_bytes(old.setup, list(map(str, old.moves))) == data
    return unedited and old.setup == new.setup and old.moves == new.moves[: len(old.moves)]


def table_bytes(table: Table) -> bytes:
    version = TABLE_VERSIONS.newest if later_rules(table) else 1
    entries = {"format": version} | _table_entries(table)
    # JSON's strings, numbers and booleans are also TOML's.
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in entries.items())
    return "".join(lines).encode()


class SavedTables:
    """The player's own tables, one file each."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._path = folder.root / "tables"
        self._unwritten: dict[str, Table] = {}
        self._told: set[Path] = set()

    def load(self) -> list[Table]:
        """Those that could not be written are offered too, for as long as the game runs."""
        unwritten = self._unwritten.copy()
        stored = (table for table in self._by_path().values() if table.name not in unwritten)
        return [*stored, *unwritten.values()]

    def save(self, table: Table) -> None:
        """Replaces the table of that name, if there is one."""
        self._unwritten[table.name] = table
        self.catch_up()

    def catch_up(self) -> None:
        for table in list(self._unwritten.values()):
            with self._folder.writing("tables"), locked(self._folder.root / "locks" / "tables"):
                write_atomically(self._path_for(table.name), table_bytes(table))
                del self._unwritten[table.name]

    def _path_for(self, name: str) -> Path:
        same = (path for path, old in self._by_path().items() if old.name == name)
        # The prefix keeps clear of the names that Windows reserves.
        stem = "table-" + re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
        paths = (self._path / f"{stem.rstrip('-')}-{number}.toml" for number in count(1))
        return next(same, None) or next(path for path in paths if not path.exists())

    def _by_path(self) -> dict[Path, Table]:
        tables = {}
        for path in self._folder.entries("tables"):
            if not path.match("*.toml"):
                continue
            try:
                tables[path] = read_table_file(path)
            except InputError as error:
                if path not in self._told:
                    self._told.add(path)
                    self._folder.notices.append(error.message)
        return tables
