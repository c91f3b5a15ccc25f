"""`text`: the game in a terminal."""

import contextlib

from game.adviser import Adviser
from game.cli import options, sessions
from game.cli.arguments import Arguments
from game.cli.context import Context, require
from game.modes.setup import PLAIN_MODES, Mode
from game.storage.settings import Speed
from game.text.console import Console, on_terminal
from game.text.play import TextGame


def run(arguments: Arguments, context: Context) -> int:
    require("numpy")
    speed = options.read_speed(arguments, Speed.ONE)
    settings = options.with_grading(arguments, context.settings)
    adviser = Adviser(context.root)
    context.store.tidy()
    if resumed := arguments.has("resume"):
        saved = sessions.find_save(arguments, context, PLAIN_MODES)
        session = sessions.resume_session(saved, arguments, context, adviser)
    else:
        mode = options.read_mode(arguments, PLAIN_MODES) or Mode.FIVE
        setup = options.read_setup(arguments, context.store, mode, "classic")
        session = sessions.start_session(
            setup, context, adviser, options.read_record_path(arguments)
        )
    session.grade_by(settings.grading)
    console = Console(0.0 if speed == Speed.INSTANT else 1 / int(speed))
    # Every move is saved as it is made. An interrupt may come in the middle of one, so after
    # it nothing more is written.
    try:
        with contextlib.suppress(EOFError):
            context.tell_notices()
            game = TextGame(session, context.words, console, context.store.folder)
            if settings.count:
                game.keep_count(settings.system, unasked=arguments.has("system"))
            game.run(resumed=resumed)
        session.grade(wait=True)
        session.close()
    except KeyboardInterrupt:
        if on_terminal():
            console.say()  # The shell's prompt would follow the ^C on its line.
    return 0
