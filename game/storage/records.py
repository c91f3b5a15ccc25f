"""Writing game records and table files. `game.readers` reads them."""

import json
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from game.messages import InputError
from game.modes.setup import Mode, Setup
from game.readers.records import RECORD_FORMAT
from game.readers.tables import TABLE_FORMAT, read_table_file
from game.rules.cards import format_cards
from game.rules.table import SETTINGS, TABLES, Table
from game.storage.disk import locked, write_atomically
from game.storage.folder import DataFolder
from game.storage.plain import to_plain


def _table_entries(table: Table) -> dict[str, Any]:
    settings = {key: to_plain(getattr(table, key)) for key in SETTINGS}
    name = {"name": table.name} if table.name else {}
    return name | {"base": "strip"} | settings | {"blackjack_pays": str(table.blackjack_pays)}


def record_bytes(setup: Setup, moves: Sequence[str]) -> bytes:
    built_in = TABLES.get(setup.table.name) == setup.table
    record: dict[str, Any] = {
        "format": RECORD_FORMAT,
        "mode": setup.mode,
        "table": setup.table.name if built_in else _table_entries(setup.table),
        "players": [
            {"name": player.name or f"P{number}", "money": player.money}
            | ({"computer": True} if player.computer else {})
            for number, player in enumerate(setup.players, 1)
        ],
        "seed": setup.seed,
    }
    if setup.cards:
        record["cards"] = format_cards(setup.cards)
    if setup.rounds:
        record["rounds"] = setup.rounds
    if setup.mode == Mode.TOUR:
        record["tour"] = to_plain(setup.tour)
    return (json.dumps(record | {"moves": moves}, ensure_ascii=False) + "\n").encode()


def table_bytes(table: Table) -> bytes:
    # JSON's strings, numbers and booleans are also TOML's.
    entries = {"format": TABLE_FORMAT} | _table_entries(table)
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in entries.items())
    return "".join(lines).encode()


class SavedTables:
    """The player's own tables, one file each."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._path = folder.root / "tables"

    def load(self) -> list[Table]:
        return list(self._by_path().values())

    def save(self, table: Table) -> None:
        """Replaces the table of that name, if there is one."""
        with self._folder.writing("tables"), locked(self._folder.root / "locks" / "tables"):
            same = (path for path, old in self._by_path().items() if old.name == table.name)
            # The prefix keeps clear of the names that Windows reserves.
            stem = "table-" + re.sub(r"[^a-z0-9]+", "-", table.name.lower()).strip("-")
            names = (self._path / f"{stem.rstrip('-')}-{number}.toml" for number in count(1))
            path = next(same, None) or next(name for name in names if not name.exists())
            write_atomically(path, table_bytes(table))

    def _by_path(self) -> dict[Path, Table]:
        tables = {}
        try:
            paths = sorted(self._path.glob("*.toml"))
        except OSError:
            paths = []
        for path in paths:
            try:
                tables[path] = read_table_file(path)
            except InputError as error:
                self._folder.notices.append(error.message)
        return tables
