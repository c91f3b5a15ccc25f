"""Table settings, from files, records and the command line."""

import re
import tomllib
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.messages import InputError
from game.readers.files import JsonObject, by_keyword, decode, read_limited, read_object
from game.readers.places import reading
from game.readers.shorthand import RATIO, expand, expand_all, switch_named
from game.readers.spelling import nearest
from game.readers.typed import (
    keyword,
    parse_amount,
    plain,
    read_amount,
    read_choice,
    read_name,
    read_number,
    read_switch,
    shown,
    unknown,
)
from game.readers.versions import NewerFormatError, Plain, Versions, unchanged
from game.rules.built_in import TABLES
from game.rules.settings import CHOICES, Ratio
from game.rules.table import MAX_PENETRATION, SETTINGS, ConflictError, SettingError, Table

TABLE_VERSIONS = Versions(unchanged)
MAX_TABLE_BYTES = 64 * 1024
MAX_TABLE_NAME_LENGTH = 40
_OFF_WORDS = ("none", "off", "false", "no", "no_limit", "なし")
_LINE = re.compile(r"""["']?([^=＝"'#\[]++)["']?\s*+[=＝](.*)""")
_LOOSE_VALUE = re.compile(r"""(?:["“”'‘’]([^"“”]*)["“”'‘’]\s*|([^"“”'‘’#]+))(?:#.*)?""")
_DOTTED_THOUSAND = re.compile(r"[0-9]{1,3}\.[0-9]{3}")
# tomllib's time and memory grow with the square of a dotted key's length.
_MOST_DOTS = 1000
_SHARE = re.compile(r"([0-9]{0,3}[.,][0-9]{1,20}|[0-9]{1,3}) ?(%?)")


def read_table_file(path: Path) -> Table:
    with reading(path):
        return read_table_bytes(read_limited(path, MAX_TABLE_BYTES), _name_from(path))


def _name_from(path: Path) -> str:
    try:
        return read_name(path.stem, MAX_TABLE_NAME_LENGTH)
    except InputError:
        return ""


def read_table_bytes(data: bytes, name: str = "") -> Table:
    if len(data) > MAX_TABLE_BYTES:
        raise InputError("too_large", limit="64 KB")
    text = decode(data)
    strict = _as_toml(text)
    entries = by_keyword(_loose_pairs(text) if strict is None else strict.items())
    if not entries:
        raise InputError("empty_table")
    return _table_from({"name": name} | entries if name else entries)


def _as_toml(text: str) -> dict[str, Any] | None:
    try:
        return None if text.count(".") > _MOST_DOTS else tomllib.loads(text, parse_float=_decimal)
    except (ValueError, RecursionError):
        return None


def _decimal(written: str) -> float | str:
    """`1.000` may mean a thousand, so it stays text, which no amount accepts."""
    return written if _DOTTED_THOUSAND.fullmatch(written) else float(written)


def _loose_pairs(text: str) -> Iterator[tuple[str, Any]]:
    """What people write for TOML: `Max Hands = 2`, `insurance = True`, `H17, DAS`."""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line[0] in "#＃":
            continue
        if match := _LINE.fullmatch(line):
            key, value = match[1].strip(), match[2].strip()
            if strict := _as_toml(f"value = {value}"):
                yield key, strict["value"]
                continue
            if loose := _LOOSE_VALUE.fullmatch(value):
                yield key, (loose[1] or loose[2] or "").strip()
                continue
        elif pairs := expand_all(line.partition("#")[0]):
            yield from pairs
            continue
        raise InputError("table_line", line=number, value=shown(line))


def read_table_value(value: object) -> Table:
    """A record's table: a built-in name, or an object of settings that the record migrates."""
    if isinstance(value, JsonObject):
        return _table_from({"format": TABLE_VERSIONS.newest} | read_object(value))
    return TABLES[read_choice("table", value, TABLES)]


def upgraded(entries: Plain, versions: Versions) -> Plain:
    """The entries as the newest version has them, less `format`. Without one they are of 1."""
    with reading("format"):
        written = entries.pop("format", 1)
        try:
            return versions.upgraded(entries, read_number(written, 1, 10**6))
        except NewerFormatError:
            raise InputError("newer_format", version=shown(written)) from None


def _table_from(entries: dict[str, Any]) -> Table:
    entries = upgraded(entries, TABLE_VERSIONS)
    with reading("base"):
        table = TABLES[read_choice("table", entries.pop("base", "strip"), TABLES)]
    if "name" in entries:
        with reading("name"):
            table = table.changed(name=read_name(entries.pop("name"), MAX_TABLE_NAME_LENGTH))
    known = (*SETTINGS, "name", "base")
    return with_settings(table, by_keyword(_setting(*entry, known) for entry in entries.items()))


def _setting(key: str, value: object, known: Collection[str] = SETTINGS) -> tuple[str, object]:
    """The entry under its setting's own key: `das = no` is `double_after_split = no`."""
    if switch := switch_named(key):
        return switch, value
    if keyword(key) in SETTINGS:
        return keyword(key), value
    if (pair := expand(key)) is None:
        raise unknown("key", key, known)
    with reading(key):
        if read_switch(value):
            return pair
        # Saying no to `s17` gives its one opposite; saying no to `ls` leaves a choice.
        if pair[1] == "false":
            return pair[0], True
        raise InputError("use_setting", setting=pair[0])


def read_rule(text: str) -> Sequence[tuple[str, object]]:
    """The settings in one `--rule`: `KEY=VALUE`, or shorthand such as `h17` or `6d,das`."""
    key, equals, value = text.replace("＝", "=").partition("=")
    if equals:
        return [_setting(key, value.strip().strip("\"'"))]
    if pairs := expand_all(text):
        return pairs
    if setting := nearest(plain(shown(text)), SETTINGS):
        raise InputError("rule_value", value=shown(text), setting=setting)
    raise InputError("rule", value=shown(text))


def with_settings(table: Table, entries: Mapping[str, object]) -> Table:
    settings = {}
    for key, value in entries.items():
        with reading(key):
            settings[key] = _read_setting(key, value)
    try:
        return table.changed(**settings)
    except ConflictError as error:
        allowed = " / ".join(map(shown, error.need.allowed))
        clash = {"key": error.key, "value": shown(error.value), "other": error.other}
        raise InputError("needs", allowed=allowed, **clash) from None
    except SettingError as error:
        # Each value has been read by now; only the two limits can still disagree.
        lowest = settings.get("min_bet", table.min_bet)
        raise InputError("max_bet", value=error.value, lowest=lowest).at(error.key) from None


def _read_setting(key: str, value: object) -> Any:
    off = keyword(shown(value)) in _OFF_WORDS
    match key:
        case "penetration":
            return _read_penetration(value)
        case "blackjack_pays":
            return _read_ratio(value)
        case "min_bet":
            return read_amount(value, 1)
        case "max_bet":
            return 0 if off else read_amount(value)
    choices = CHOICES[key]
    if isinstance(choices[0], bool):
        return read_switch(value)
    if isinstance(choices[0], str):
        return (
            "none"
            if off and key in ("double", "surrender", "face_down")
            else read_choice("value", value, choices)
        )
    number = 0 if off else parse_amount(value)
    if number not in choices:
        raise InputError("setting", value=shown(value), choices=", ".join(map(str, choices)))
    return number


def _read_penetration(value: object) -> float:
    share = value if isinstance(value, int | float) and not isinstance(value, bool) else None
    if isinstance(value, str) and (match := _SHARE.fullmatch(plain(value))):
        share = float(match[1].replace(",", ".") + ("e-2" if match[2] else ""))
    if share is None or not 0 <= share <= MAX_PENETRATION:
        raise InputError("penetration", value=shown(value))
    return float(share)


def _read_ratio(value: object) -> Ratio:
    match = RATIO.fullmatch(plain(value)) if isinstance(value, str) else None
    if match is None or not int(match[1]) >= int(match[2]) >= 1:
        raise InputError("ratio", value=shown(value))
    return Ratio(int(match[1]), int(match[2]))
