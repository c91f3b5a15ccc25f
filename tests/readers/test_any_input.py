"""Whatever comes in, a reader gives a value or an error that both languages can tell."""

import json
from collections.abc import Callable
from typing import Any

from hypothesis import given
from hypothesis import strategies as st

from game.messages import InputError
from game.readers import cards, typed
from game.readers.bets import read_bet
from game.readers.moves import read_move
from game.readers.records import read_record_bytes
from game.readers.tables import read_rule, read_table_bytes, with_settings
from game.rules.table import SETTINGS, Table
from tests.readers.refusal import in_words
from tests.readers.test_record_files import RECORD

texts = st.text(st.characters(), max_size=30) | st.text(
    "0159,.:-=¥円万千k/% AST♠{}\"'#\n１²", max_size=12
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "money", "stake", "unlocked"]), inner)
    ),
    max_leaves=4,
)


def attempt(reader: Callable[[Any], object], value: object) -> None:
    try:
        assert reader(value) is not None
    except InputError as error:
        in_words(error)


@given(texts)
def test_any_text(text: str) -> None:
    for reader in (
        typed.read_amount,
        cards.read_cards,
        cards.read_hand,
        lambda typed: read_bet(typed, 500, range(100, 501)),
        read_move,
        typed.read_names,
        typed.read_seed,
        typed.read_switch,
        read_rule,
    ):
        attempt(reader, text)
    for key in SETTINGS:
        attempt(lambda entries: with_settings(Table(), entries), {key: text})
    for key in ("name", "base", "format", "decks", "penetration", "min_bet"):
        attempt(read_table_bytes, f"{key} = {text}".encode(errors="surrogatepass"))


@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]), st.binary())
def test_any_bytes(mark: bytes, data: bytes) -> None:
    attempt(read_table_bytes, mark + data)
    attempt(read_record_bytes, mark + data)


@given(values)
def test_any_value_in_any_place_of_a_record(value: object) -> None:
    changes: list[dict[str, object]] = [{key: value} for key in (*RECORD, "mode", "rounds", "tour")]
    changes += [{key: [value]} for key in ("players", "moves", "cards")]
    changes += [{"table": {key: value}} for key in (*SETTINGS, "name", "base")]
    for change in changes:
        attempt(read_record_bytes, json.dumps(RECORD | change).encode())
