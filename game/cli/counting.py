"""What the commands that count cards share."""

from game.cli.arguments import Arguments
from game.cli.context import Context
from game.cli.progress import progress_bar
from game.coach.counting.spreads import Study
from game.coach.counting.systems import System
from game.locales import Words
from game.messages import InputError, Message
from game.readers.counting import read_system, read_true_count
from game.rules.table import Table
from game.storage.studies import cached_study


def chosen_system(arguments: Arguments, context: Context) -> System:
    return arguments.read("system", read_system, context.settings.system)


def chosen_count(arguments: Arguments, context: Context) -> tuple[System, float] | None:
    """The system and the true count, if one is asked for."""
    system = chosen_system(arguments, context)
    if not arguments.has("true-count"):
        if arguments.has("system"):
            raise InputError("system_alone")
        return None
    if not system.balanced:
        raise InputError("no_true_count", system=system.label)
    return system, arguments.read("true-count", read_true_count, 0.0)


def count_line(words: Words, key: str, system: System, true: float) -> str:
    return words(key, system=system.label, true=f"{true:+g}".replace("-", "−") if true else "0")


def studied(context: Context, table: Table, system: System, refusal: Message | None) -> Study:
    if refusal is not None:
        raise InputError("beyond_method", cause=refusal)
    with progress_bar() as progress:
        return cached_study(context.root, table, system, progress)
