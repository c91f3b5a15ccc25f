"""`odds`: the exact value of each move."""

import codecs
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from game import coach
from game.cli.arguments import Arguments
from game.cli.context import Context
from game.cli.counting import chosen_count, count_line
from game.cli.options import read_table
from game.coach.answers import HandError, Odds
from game.coach.counting.asking import odds_at
from game.messages import InputError, Message, describe_os_error
from game.readers.cards import read_hand, read_ranks
from game.readers.files import decode, read_path
from game.readers.places import reading
from game.readers.questions import read_question
from game.readers.records import MAX_RECORD_BYTES
from game.readers.tables import MAX_TABLE_BYTES
from game.rules.table import Table
from game.rules.view import HandView
from game.text.advice import hand_lines
from game.text.console import warn


def run(arguments: Arguments, context: Context) -> int:
    table = read_table(arguments, context.store)
    if at_count := chosen_count(arguments, context, table):
        arguments.refuse(("seen", "batch"), "--true-count")
    if arguments.has("batch"):
        arguments.refuse(("hand", "up", "seen"), "--batch")
        return _run_batches(arguments, table, context)
    hand, seen = arguments.read("hand", read_hand, ()), arguments.read("seen", read_ranks, ())
    up = arguments.read("up", read_ranks, None)
    if up is None or not arguments.has("hand"):
        raise InputError("odds_needs")
    with _worded_faults():
        if at_count:
            odds = odds_at(table, *at_count, hand, up)
        else:
            odds = coach.odds(table, hand, up, seen)
    if arguments.has("json"):
        print(_as_json(odds))
        return 0
    if at_count:
        print(count_line(context.words, "indices.odds_at", *at_count))
    print(*hand_lines(context.words, odds, table, HandView(hand), up), sep="\n")
    return 0


@contextmanager
def _worded_faults() -> Iterator[None]:
    try:
        yield
    except HandError as error:
        details = {"found": error.found, "limit": error.limit, "rank": error.rank}
        raise InputError(f"hand_{error.fault}", **details) from None


def _as_json(odds: Odds) -> str:
    keys = ("ev", "best", "dealer", "bust_chance", "insurance", "approximate")
    early = {"before_peek": odds.before_peek} if odds.before_peek else {}
    return json.dumps({key: getattr(odds, key) for key in keys} | early)


def _run_batches(arguments: Arguments, table: Table, context: Context) -> int:
    status, rules_unused = 0, False
    for name in arguments.options["batch"]:
        for number, line in enumerate(_lines(name), 1):
            if not line.strip():
                continue
            try:
                with reading(name), reading(Message("error.line", number=number)):
                    asked = read_question(line)
                    with _worded_faults():
                        odds = coach.odds(asked.table or table, asked.hand, asked.up, asked.seen)
            except InputError as error:
                warn(context.words.say(error.message))
                status = error.exit_status
                continue
            print(_as_json(odds), flush=True)
            if arguments.has("rule") and asked.table is not None and not rules_unused:
                warn(context.words("notice.own_table"))
                rules_unused = True
    return status


def _lines(name: str) -> Iterator[str]:
    with reading(name):
        try:
            if name != "-":
                with read_path(name).open("rb") as file:
                    yield from _decoded_lines(file)
            elif sys.stdin is not None:
                yield from _decoded_lines(sys.stdin.buffer)
        except OSError as error:
            raise InputError("unreadable", cause=describe_os_error(error)) from None


def _decoded_lines(file: BinaryIO) -> Iterator[str]:
    """Each as soon as it comes, except from UTF-16, whose lines cannot be told apart as bytes."""
    while line := file.readline(MAX_TABLE_BYTES + 1):
        if len(line) > MAX_TABLE_BYTES:
            raise InputError("too_large", limit="64 KB")
        if b"\0" in line or line.startswith(codecs.BOM_UTF16_LE):
            line += file.read(MAX_RECORD_BYTES)
            if len(line) > MAX_RECORD_BYTES:
                raise InputError("too_large", limit="32 MB")
        yield from decode(line).removesuffix("\n").split("\n")
