"""The set-up screen's choices, kept in the settings from one launch to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.messages import InputError
from game.modes.setup import Mode, Setup
from game.readers.tables import with_settings
from game.rules.built_in import TABLES
from game.rules.table import SETTINGS, Table


@dataclass(frozen=True)
class LastGame:
    """`table` names a built-in or a saved one, and `rules` has what was changed of it."""

    mode: Mode = Mode.FIVE
    table: str = "strip"
    rules: dict[str, str] = field(default_factory=dict)
    names: tuple[str, ...] = ("",)
    computers: int = 0

    def find_table(self, saved: Sequence[Table]) -> Table | None:
        """None if it has gone, or is no longer one that these rules fit."""
        base = _named(self.table, saved)
        if base is None or not self.rules.keys() <= set(SETTINGS):
            return None
        try:
            return with_settings(base, self.rules)
        except InputError:
            return None

    def after(self, offered: Setup, chosen: Setup, saved: Sequence[Table]) -> "LastGame":
        """With only what the player changed, since an option lasts for its own run."""
        last = self if chosen.mode == offered.mode else replace(self, mode=chosen.mode)
        if (chosen.table.name, chosen.table) != (offered.table.name, offered.table):
            base = _named(chosen.table.name, saved) or TABLES["strip"]
            last = replace(last, table=base.name, rules=differences(chosen.table, base))
        if chosen.players != offered.players:
            names = tuple(player.name for player in chosen.players if not player.computer)
            last = replace(last, names=names, computers=len(chosen.computers))
        return last


def differences(table: Table, base: Table) -> dict[str, str]:
    """The table's settings that are not the base's, as `--rule` would write them."""
    values = {key: getattr(table, key) for key in SETTINGS}
    return {key: str(value) for key, value in values.items() if value != getattr(base, key)}


def _named(name: str, saved: Sequence[Table]) -> Table | None:
    return next((table for table in (*TABLES.values(), *saved) if table.name == name), None)
