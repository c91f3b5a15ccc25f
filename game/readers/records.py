"""Game records."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.messages import InputError, Message
from game.modes.setup import (
    FIVE_ROUNDS,
    GAME_MODES,
    STARTING_MONEY,
    Entrant,
    Mode,
    Setup,
    TourSetup,
)
from game.readers.cards import read_cards
from game.readers.files import JsonObject, decode, read_json, read_limited, read_list, read_object
from game.readers.moves import read_move
from game.readers.places import reading
from game.readers.strays import refuse_strays
from game.readers.tables import read_table_value, upgraded
from game.readers.typed import (
    read_amount,
    read_choice,
    read_name,
    read_number,
    read_seed,
    read_switch,
    shown,
)
from game.readers.versions import Versions, unchanged
from game.rules.cards import Rank
from game.rules.moves import Move
from game.rules.settings import Ties, Variant
from game.rules.table import MAX_AMOUNT, MAX_SEATS, Table, later_rules

RECORD_VERSIONS = Versions(unchanged, unchanged)
MAX_RECORD_BYTES = 32 * 1024 * 1024
# Those of every version, so that a migration finds the old ones.
_KEYS = ("format", "mode", "table", "players", "seed", "cards", "rounds", "tour", "moves")


@dataclass(frozen=True)
class Record:
    setup: Setup
    moves: tuple[Move, ...]


def version_of(setup: Setup) -> int:
    """The oldest version of a record or a save that holds this game, which more programs read."""
    if later_rules(setup.table):
        return 3
    return 1 if setup.tour.edition == 1 else 2


def read_record_file(path: Path) -> Record:
    with reading(path):
        return read_record_bytes(read_limited(path, MAX_RECORD_BYTES))


def read_record_bytes(data: bytes) -> Record:
    if len(data) > MAX_RECORD_BYTES:
        raise InputError("too_large", limit="32 MB")
    if not (text := decode(data)).strip():
        raise InputError("empty_record")
    document = read_json(text)
    given = read_object(document, _KEYS)
    entries = {key: value for key, value in given.items() if value is not None}
    entries = upgraded(entries, RECORD_VERSIONS)
    # After the format: a newer one would explain any key that looks wrong.
    refuse_strays(document, _KEYS)
    with reading("mode"):
        mode = Mode(read_choice("mode", entries.get("mode", "endless"), GAME_MODES))
    for key in ("players", "moves") if mode == Mode.TOUR else ("table", "players", "moves"):
        if key not in entries:
            raise InputError("missing_key", key=key)
    return Record(_read_setup(mode, entries), _read_moves(entries["moves"]))


def _read_setup(mode: Mode, entries: dict[str, Any]) -> Setup:
    with reading("table"):
        table = _read_table(entries.get("table", "strip"))
    with reading("players"):
        listed = read_list(entries["players"])
        check_seats(mode, len(listed))
        players = tuple(map(_read_player, listed))
    with reading("seed"):
        seed = read_seed(entries.get("seed", 0))
    with reading("cards"):
        cards = read_cards(entries.get("cards", ""))
    with reading("rounds"):
        usual = FIVE_ROUNDS if mode == Mode.FIVE else 0
        rounds = read_number(entries.get("rounds", usual), 0, MAX_AMOUNT)
    with reading("tour"):
        tour = _read_tour(entries["tour"]) if "tour" in entries else TourSetup()
    return Setup(mode, table, players, seed, cards, rounds, tour=tour)


def _read_table(value: object) -> Table:
    """Only a record's table may have a `variant`."""
    if not isinstance(value, JsonObject) or "variant" not in dict(value):
        return read_table_value(value)
    table = read_table_value(JsonObject(pair for pair in value if pair[0] != "variant"))
    with reading("variant"):
        table = table.changed(variant=_read_variant(dict(value)["variant"]))
        if not table.cards:
            raise InputError("no_cards")
    return table


def _read_variant(value: object) -> Variant:
    readers: dict[str, Callable[[object], Any]] = {
        "ties": lambda ties: Ties(read_choice("value", ties, list(Ties))),
        "dealer_stands_on": lambda total: read_number(total, 0, 21),
        "extra_cards": read_cards,
        "removed_ranks": lambda ranks: tuple(
            Rank(read_choice("value", rank, list(Rank))) for rank in read_list(ranks)
        ),
    }
    entries = {}
    for key, entry in read_object(value).items():
        read_choice("key", key, Variant.__dataclass_fields__)
        with reading(key):
            entries[key] = readers.get(key, read_switch)(entry)
    return Variant(**entries)


def check_seats(mode: Mode, seats: int) -> None:
    if mode in (Mode.DUEL, Mode.TOUR, Mode.TRAINER) and seats != 1:
        raise InputError("one_seat", mode=mode)
    if not 1 <= seats <= MAX_SEATS:
        raise InputError("seats", count=seats, limit=MAX_SEATS)


def _read_player(value: object) -> Entrant:
    if not isinstance(value, JsonObject):
        return Entrant(read_name(value))
    entries = read_object(value)
    for key in entries:
        read_choice("key", key, ("name", "money", "computer"))
    with reading("name"):
        name = read_name(entries["name"]) if "name" in entries else ""
    with reading("money"):
        money = read_amount(entries.get("money", STARTING_MONEY))
    with reading("computer"):
        return Entrant(name, money, read_switch(entries.get("computer", False)))


def _read_tour(value: object) -> TourSetup:
    from game.modes.tour.editions import EDITIONS  # Not needed to reach the title.

    entries = read_object(value)
    for key in entries:
        read_choice("key", key, ("stake", "unlocked", "daily", "edition", "guest", "number"))
    with reading("edition"):
        edition = EDITIONS[read_number(entries.get("edition", 1), 1, max(EDITIONS))]
    with reading("stake"):
        stake = read_number(entries.get("stake", 0), 0, len(edition.difficulties) - 1)
    with reading("unlocked"):
        listed = read_list(entries.get("unlocked", []))
        unlocked = tuple(read_choice("value", charm, edition.charms) for charm in listed)
    with reading("guest"):
        guest = entries.get("guest") and read_choice("value", entries["guest"], edition.guests)
    with reading("number"):
        number = read_number(entries.get("number", 0), 0, MAX_AMOUNT)
    daily = shown(entries.get("daily", ""))
    return TourSetup(stake, unlocked, daily, edition.number, guest or "", number)


def _read_moves(value: object) -> tuple[Move, ...]:
    with reading("moves"):
        listed = read_list(value)
    moves = []
    known: dict[str, Move] = {}
    for number, written in enumerate(listed, 1):
        if not isinstance(written, str) or written not in known:
            with reading(Message("error.move_number", number=number)):
                known[written] = read_move(written)
        moves.append(known[written])
    return tuple(moves)
