"""Splitting the command line into a command, options and files.

Not argparse, whose errors and help cannot be had in Japanese.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from game.locales import LANGUAGES
from game.messages import InputError, Message
from game.readers.places import reading
from game.readers.shorthand import expand
from game.readers.spelling import nearest
from game.readers.typed import keyword, plain, read_choice, shown
from game.rules.table import SETTINGS

T = TypeVar("T")
D = TypeVar("D")

# Each option, and how its value is written; a switch has none.
OPTIONS = {
    "mode": "NAME",
    "table": "NAME|FILE",
    "rule": "KEY=VALUE",
    "players": '"Aki,Ben"',
    "cpu": "N",
    "money": "N",
    "rounds": "N",
    "seed": "N",
    "cards": '"AS KH ..."',
    "record": "FILE",
    "resume": "",
    "size": "WxH",
    "fullscreen": "",
    "mute": "",
    "speed": "1|2|4|instant",
    "grade": "chart|indices|exact",
    "hand": '"10 6"',
    "up": "CARD",
    "seen": '"5 5 A"',
    "system": "NAME",
    "true-count": "N",
    "bets": '"1,2:4,3:8"',
    "top": "N",
    "unit": "N",
    "bankroll": "N",
    "indices": "N|all",
    "batch": "FILE",
    "bot": "NAME",
    "runs": "N",
    "edition": "1|2",
    "guest": "NAME",
    "json": "",
    "watch": "",
    "lang": "|".join(LANGUAGES),
    "data-dir": "DIR",
    "help": "",
    "version": "",
}
GAME_OPTIONS = ("table", "rule", "players", "cpu", "money", "rounds", "seed", "cards")
TOUR_OPTIONS = ("edition", "guest")
COUNT_OPTIONS = ("grade", "system")
WINDOW_OPTIONS = ("size", "fullscreen", "mute", "speed")
_AT_A_COUNT = ("true-count", "system")
_BETTING = ("bets", "top", "unit", "bankroll", "indices")
_EVERYWHERE = ("lang", "data-dir", "help", "version")
COMMANDS = {
    "window": (
        "mode",
        *GAME_OPTIONS,
        *TOUR_OPTIONS,
        "record",
        "resume",
        *COUNT_OPTIONS,
        *WINDOW_OPTIONS,
        *_EVERYWHERE,
    ),
    "text": (
        "mode",
        *GAME_OPTIONS,
        "record",
        "resume",
        *COUNT_OPTIONS,
        "speed",
        "mute",
        *_EVERYWHERE,
    ),
    "replay": ("json", "watch", *WINDOW_OPTIONS, *_EVERYWHERE),
    "odds": ("hand", "up", "seen", *_AT_A_COUNT, "batch", "table", "rule", "json", *_EVERYWHERE),
    "chart": (*_AT_A_COUNT, "table", "rule", "json", *_EVERYWHERE),
    "indices": ("system", "table", "rule", "json", *_EVERYWHERE),
    "spread": (*_BETTING, "system", "table", "rule", "json", *_EVERYWHERE),
    "simulate": (
        "table",
        "rule",
        "rounds",
        "seed",
        "mode",
        "bot",
        "runs",
        *TOUR_OPTIONS,
        "json",
        *_EVERYWHERE,
    ),
}
NAMED_COMMANDS = tuple(command for command in COMMANDS if command != "window")
# Given again, these add to a list: the values are joined with commas.
_LISTS = ("seen", "cards", "players")
# Each value of these is read by itself.
_SERIES = ("rule", "batch")
# A second value of these would be a second question. For any other option, the last one holds.
_ONCE = ("hand", "up")
_OTHER_NAMES = {"dealer": "up", "upcard": "up", "up_card": "up", "language": "lang"}
_OTHER_NAMES |= {"tc": "true-count", "ramp": "bets", "spread": "bets", "largest_bet": "top"}


@dataclass
class Arguments:
    command: str = "window"
    files: list[str] = field(default_factory=list)
    options: dict[str, list[str]] = field(default_factory=dict)

    def has(self, option: str) -> bool:
        return option in self.options

    def read(self, option: str, reader: Callable[[str], T], default: D) -> T | D:
        """The option's value, through a reader whose error then names the option."""
        if option not in self.options:
            return default
        values = self.options[option]
        with reading(f"--{option}"):
            return reader(",".join(values) if option in _LISTS else values[-1])

    def overruled(self) -> list[Message]:
        """A notice for each option whose earlier value gives way to a later one."""
        return [
            Message("notice.last_holds", option=f"--{option}", last=shown(values[-1]))
            for option, values in self.options.items()
            if option not in _LISTS + _SERIES and len(set(values)) > 1
        ]

    def refuse(self, options: Sequence[str], beside: str) -> None:
        for option in options:
            if self.has(option):
                raise InputError("conflict", option=f"--{option}", other=beside)


def peek(argv: Sequence[str], option: str) -> str | None:
    """An option's value, from a command line that may be wrong in other ways."""
    found = None
    for word, following in zip(argv, [*argv[1:], None], strict=False):
        name, equals, value = word.partition("=")
        if name == f"--{option}":
            found = value if equals else following
    return None if found is None or found.startswith("--") else found


def parse(argv: Sequence[str]) -> Arguments:
    arguments = Arguments()
    words = iter(argv)
    for word in words:
        if word == "--":
            arguments.files += words
        elif word.startswith("-") and word != "-":
            written, equals, value = ("--help" if word == "-h" else word).partition("=")
            name = written.removeprefix("--")
            if name not in OPTIONS:
                raise InputError("unknown_option", word=shown(written), hint=_hint(written))
            if OPTIONS[name] and not equals:
                value = next(words, "--")
                if value.startswith("--"):
                    raise InputError("needs_value", option=written, form=OPTIONS[name])
            elif equals and not OPTIONS[name]:
                raise InputError("takes_no_value", option=written)
            if not value and OPTIONS[name].endswith(("FILE", "DIR")):
                raise InputError("needs_value", option=written, form=OPTIONS[name])
            arguments.options.setdefault(name, []).append(value)
        else:
            arguments.files.append(word)
    _check(arguments)
    return arguments


def _hint(written: str) -> Message:
    """What may have been meant by an option that does not exist."""
    name = keyword(shown(written)).strip("_")
    if name in SETTINGS:
        return Message("error.nearest", word=f"--rule {name}=...")
    if expand(name):
        return Message("error.nearest", word=f"--rule {name}")
    if option := _OTHER_NAMES.get(name) or nearest(name, OPTIONS):
        return Message("error.nearest", word=f"--{option}")
    return Message("error.see_help")


def _check(arguments: Arguments) -> None:
    if arguments.files:
        arguments.command = read_choice("command", arguments.files.pop(0), NAMED_COMMANDS)
    if arguments.files and arguments.command != "replay":
        raise InputError("stray", value=shown(arguments.files[0]))
    for option in arguments.options:
        if option not in COMMANDS[arguments.command]:
            users = ", ".join(name for name in NAMED_COMMANDS if option in COMMANDS[name])
            key = "other_command" if users else "window_only"
            if option in TOUR_OPTIONS:
                key = "tour_command"
            raise InputError(key, option=f"--{option}", commands=users)
    for option in _ONCE:
        first, *later = arguments.options.get(option, [""])
        for last in later:
            if plain(last) != plain(first):
                values = {"first": shown(first), "last": shown(last)}
                raise InputError("option_twice", option=f"--{option}", **values)
    arguments.read("lang", lambda value: read_choice("value", value, LANGUAGES), "")
