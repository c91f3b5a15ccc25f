"""The questions of `odds --batch`, one to a line."""

from dataclasses import dataclass

from game.messages import InputError
from game.readers.cards import read_hand, read_ranks
from game.readers.files import read_json, read_object
from game.readers.places import reading
from game.readers.strays import refuse_strays
from game.readers.tables import read_table_value
from game.rules.cards import Card
from game.rules.table import Table

_KEYS = ("table", "hand", "up", "seen")


@dataclass(frozen=True)
class Question:
    """`table` is None where the line names none."""

    table: Table | None
    hand: tuple[Card, ...]
    up: tuple[Card, ...]
    seen: tuple[Card, ...]


def read_question(line: str) -> Question:
    document = read_json(line)
    entries = read_object(document, _KEYS)
    refuse_strays(document, _KEYS)
    for key in ("hand", "up"):
        if key not in entries:
            raise InputError("missing_key", key=key)
    with reading("table"):
        table = read_table_value(entries["table"]) if entries.get("table") is not None else None
    with reading("hand"):
        hand = read_hand(entries["hand"])
    with reading("up"):
        up = read_ranks(entries["up"])
    with reading("seen"):
        seen = read_ranks(entries.get("seen") or "")
    return Question(table, hand, up, seen)
