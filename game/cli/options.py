"""The options that several commands share, read into a table or a set-up."""

import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from game.cli.arguments import TOUR_OPTIONS, Arguments
from game.coach.standards import Standard
from game.messages import InputError, Message, describe_os_error
from game.modes.setup import FIVE_ROUNDS, STARTING_MONEY, Mode, Setup, TourSetup
from game.modes.start import entrants, fresh_seed
from game.readers.cards import read_cards
from game.readers.counting import read_system
from game.readers.files import read_path
from game.readers.places import reading
from game.readers.records import check_seats
from game.readers.tables import read_rule, read_table_file, with_settings
from game.readers.typed import (
    keyword,
    plain,
    read_amount,
    read_choice,
    read_names,
    read_number,
    read_seed,
    shown,
    unknown,
)
from game.rules.built_in import TABLES
from game.rules.table import MAX_AMOUNT, MAX_SEATS, Table, later_rules
from game.storage.settings import Settings, Speed
from game.storage.store import Store

_UNRANKED = ("seed", "cards", "money", "rounds")


def read_table(arguments: Arguments, store: Store, default: str = "strip") -> Table:
    table = arguments.read("table", lambda name: _find_table(name, store), TABLES[default])
    with reading("--rule"):
        given = [pair for text in arguments.options.get("rule", []) for pair in read_rule(text)]
        settings = dict(given)
        table = with_settings(table, settings)
    for key in dict.fromkeys(key for key, value in given if value != settings[key]):
        last = shown(settings[key])
        store.folder.notices.append(Message("notice.last_holds", option=f"--rule {key}", last=last))
    return table


def _find_table(name: str, store: Store) -> Table:
    built_in = TABLES.get(keyword(name))
    # A player's own table may be older than a later built-in one of its name, and comes first.
    if built_in and not later_rules(built_in):
        return built_in
    path = read_path(name)
    # Unlike Path.exists, this one answers False to a name that is too long to be a file's.
    if os.path.lexists(path) and not path.is_dir():
        return read_table_file(path)
    saved = {keyword(table.name): table for table in store.tables.load()}
    if table := saved.get(keyword(name), built_in):
        return table
    if any(mark in name for mark in "./\\"):
        return read_table_file(path)
    raise unknown("table", name, [*TABLES, *(table.name for table in saved.values())])


def read_mode(arguments: Arguments, modes: Sequence[Mode]) -> Mode | None:
    return arguments.read("mode", lambda name: Mode(read_choice("mode", name, modes)), None)


def read_speed(arguments: Arguments, default: Speed) -> Speed:
    return arguments.read(
        "speed", lambda name: Speed(read_choice("value", name, list(Speed))), default
    )


def with_grading(arguments: Arguments, stored: Settings) -> Settings:
    """The settings, with the standard and the count that the command line asks for."""
    standard = arguments.read("grade", lambda text: read_choice("value", text, [*Standard]), None)
    return replace(
        stored,
        standard=Standard(standard or stored.standard),
        system=arguments.read("system", read_system, stored.system),
        count=stored.count or arguments.has("system"),
    )


def read_rounds(arguments: Arguments, default: int) -> int:
    return arguments.read("rounds", lambda text: read_number(text, 1, MAX_AMOUNT), default)


def read_setup(arguments: Arguments, store: Store, mode: Mode, default_table: str) -> Setup:
    if mode == Mode.TOUR:
        return _read_tour_setup(arguments, store)
    refuse_tour_options(arguments)
    table = read_table(arguments, store, "duel" if mode == Mode.DUEL else default_table)
    names = arguments.read("players", read_names, ("",))
    computers = arguments.read("cpu", lambda text: read_number(text, 0, MAX_SEATS - 1), 0)
    check_seats(mode, len(names) + computers)
    money = arguments.read("money", read_amount, STARTING_MONEY)
    if mode == Mode.DUEL and arguments.has("money"):
        store.folder.notices.append(Message("notice.duel_money"))
    if mode != Mode.DUEL and money < table.min_bet:
        raise InputError("cannot_bet", money=money, lowest=table.min_bet)
    return Setup(
        mode,
        table,
        entrants(mode, names, computers, money),
        arguments.read("seed", read_seed, fresh_seed()),
        arguments.read("cards", read_cards, ()),
        read_rounds(arguments, FIVE_ROUNDS if mode == Mode.FIVE else 0),
        ranked=not any(map(arguments.has, _UNRANKED)),
    )


def _read_tour_setup(arguments: Arguments, store: Store) -> Setup:
    from game.modes.tour.editions import EDITIONS  # Not needed to reach the title.
    from game.modes.tour.seeds import daily_seed, random_seed

    arguments.refuse(("table", "rule", "cpu", "rounds"), "--mode tour")
    names = arguments.read("players", read_names, ("",))
    check_seats(Mode.TOUR, len(names))
    money = arguments.read("money", lambda text: read_amount(text, 100), STARTING_MONEY)
    daily = arguments.read("seed", plain, "") == "daily"
    tour, career = read_tour_options(arguments), store.career.load()
    edition = EDITIONS[tour.edition]
    if money < (lowest := edition.rooms[0].table.min_bet):
        raise InputError("small_buy_in", money=money, lowest=lowest)
    if daily:
        seed, tour = daily_seed(date.today()), replace(tour, daily=date.today().isoformat())
    elif arguments.has("seed"):
        seed = arguments.read("seed", _read_tour_seed, 0)
    else:
        seed, tour = random_seed(), replace(tour, unlocked=edition.unlocked_charms(career.feats))
    if edition.has_doors:
        tour = replace(tour, number=career.runs + 1)
    ranked = not any(arguments.has(option) for option in _UNRANKED if not daily or option != "seed")
    # Any guest may be tried, but only one who could have been chosen in the window counts.
    ranked &= tour.guest in ("", *edition.open_guests(() if daily else career.feats))
    cards = arguments.read("cards", read_cards, ())
    players = entrants(Mode.TOUR, names, 0, money)
    return Setup(Mode.TOUR, TABLES["strip"], players, seed, cards, ranked=ranked, tour=tour)


def read_tour_options(arguments: Arguments) -> TourSetup:
    from game.modes.tour.editions import EDITIONS, LATEST

    number = arguments.read("edition", lambda text: read_number(text, 1, max(EDITIONS)), None)
    edition = LATEST if number is None else EDITIONS[number]
    if not edition.guest().id:
        arguments.refuse(["guest"], f"--edition {edition.number}")
    guest = arguments.read("guest", lambda name: read_choice("value", name, edition.guests), "")
    return TourSetup(edition=edition.number, guest=guest)


def refuse_tour_options(arguments: Arguments, *others: str) -> None:
    for option in (*TOUR_OPTIONS, *others):
        if arguments.has(option):
            raise InputError("tour_only", option=f"--{option}")


def _read_tour_seed(text: str) -> int:
    from game.modes.tour.seeds import parse_seed_code

    code = None if plain(text).isdigit() else parse_seed_code(text)
    return read_seed(text) if code is None else code


def read_record_path(arguments: Arguments) -> Path | None:
    return arguments.read("record", _writable_path, None)


def _writable_path(name: str) -> Path:
    path = Path(os.path.realpath(read_path(name)))
    with reading(name):
        try:
            # The record is renamed into place, which would replace a device or a pipe.
            if path.exists() and not path.is_file():
                raise InputError("not_a_file")
            path.parent.mkdir(parents=True, exist_ok=True)
            probe = path.with_name(f".{path.name}.{os.getpid()}.tmp")
            probe.touch()
            probe.unlink()
        except OSError as error:
            raise InputError("unwritable", cause=describe_os_error(error)) from None
    return path
