"""`--help` and `--version`."""

from game import __version__
from game.cli.arguments import COMMANDS, NAMED_COMMANDS, OPTIONS, Arguments
from game.cli.context import Context

_COLUMN = 28


def run(arguments: Arguments, context: Context) -> int:
    if not arguments.has("help"):
        print(f"Midnight Blackjack {__version__}")
        return 0
    words, command = context.words, arguments.command
    print(words(f"usage.{command}.line"), words(f"usage.{command}.job"), sep="\n\n")
    if command == "window":
        print("\n" + words("usage.commands"))
        for name in NAMED_COMMANDS:
            print(f"  {name:<{_COLUMN}}{words(f'usage.{name}.job')}")
    print("\n" + words("usage.options"))
    for option in COMMANDS[command]:
        special = f"usage.{command}.{option}"
        text = words(special if special in words.templates else f"option.{option}")
        print(f"  {f'--{option} {OPTIONS[option]}':<{_COLUMN}}{text}")
    return 0
