"""What the commands that count cards share."""

from game.cli.arguments import Arguments
from game.cli.context import Context
from game.cli.progress import progress_bar
from game.coach.counting.spreads import Study
from game.coach.counting.systems import System, count_like
from game.locales import Words
from game.messages import InputError, Message
from game.readers.counting import (
    FARTHEST_TRUE_COUNT,
    read_running_count,
    read_system,
    read_true_count,
)
from game.rules.table import Table
from game.storage.studies import cached_study


def chosen_system(arguments: Arguments, context: Context) -> System:
    return arguments.read("system", read_system, context.settings.system)


def chosen_count(
    arguments: Arguments, context: Context, table: Table
) -> tuple[System, float] | None:
    """The system and the count, if one is asked for. KO's is a running count, like its indices."""
    system = chosen_system(arguments, context)
    if not arguments.has("true-count"):
        if arguments.has("system"):
            raise InputError("system_alone")
        return None
    if system.balanced:
        return system, arguments.read("true-count", read_true_count, 0.0)
    ends = (round(count_like(table, system, way * FARTHEST_TRUE_COUNT)) for way in (-1, 1))
    return system, arguments.read("true-count", lambda text: read_running_count(text, *ends), 0.0)


def count_line(words: Words, key: str, system: System, count: float) -> str:
    figure = f"{count:+g}".replace("-", "−") if count else "0"
    return words(key if system.balanced else f"{key}_running", system=system.label, true=figure)


def studied(context: Context, table: Table, system: System, refusal: Message | None) -> Study:
    if refusal is not None:
        raise InputError("beyond_method", cause=refusal)
    with progress_bar() as progress:
        return cached_study(context.root, table, system, progress)
