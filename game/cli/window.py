"""The window: the title screen, or straight to a table."""

import gc
import re
import sys
from dataclasses import replace
from typing import TYPE_CHECKING

from game.cli import options
from game.cli.arguments import Arguments
from game.cli.context import Context, require
from game.cli.crash import log_crash
from game.locales import Words
from game.messages import InputError, Message
from game.modes.setup import GAME_MODES, Mode, Setup
from game.modes.start import entrants
from game.platforms import THREAD_SLICE
from game.readers.places import reading
from game.readers.records import Record
from game.readers.typed import plain, shown
from game.storage.last_game import LastGame
from game.storage.settings import MAX_SIZE, MIN_SIZE, Settings
from game.window.kit.places import FinalScore, Menu, Replay
from game.window.startup import desktop_language, load_pygame

if TYPE_CHECKING:
    from game.window.app import App

_PACKAGES = (
    "pygame",
    "numpy",
    "noto_cjk_sans_jp_bold",
    "fontpkg_barlow_condensed",
    "fontpkg_abril_fatface",
)
# Drawing what is ready, and painting it, need the rest of a frame's 16 ms on a slow machine.
_FRAME_BUDGET = 0.003


def run(arguments: Arguments, context: Context) -> int:
    return _run_app(open_game(arguments, context), context)


def watch(records: list[Record], arguments: Arguments, context: Context) -> int:
    return _run_app(open_replay(records, arguments, context), context)


def open_replay(records: list[Record], arguments: Arguments, context: Context) -> "App":
    app = _open_window(_read_settings(arguments, context.settings), context, records[0].setup)
    app.go(Replay(records))
    return app


def open_game(arguments: Arguments, context: Context) -> "App":
    """The app on its first screen. Every option is read before a window opens or a save moves."""
    store, mode = context.store, options.read_mode(arguments, list(Mode))
    settings = _read_settings(arguments, context.settings)
    record = options.read_record_path(arguments)
    direct = mode in GAME_MODES
    setup = options.read_setup(arguments, store, mode if mode and direct else Mode.FIVE, "strip")
    preset = options.read_setup(Arguments(), store, Mode.FIVE, "strip") if direct else setup
    store.tidy()
    _check_names(setup)
    ending = store.endings.load()
    # A game that ended unseen is the one to resume, if there is no other.
    resumes = arguments.has("resume") and (ending is None or bool(store.unfinished()))
    if not (direct or resumes):
        app = _open_window(settings, context, preset)
        app.record = record
        _offer_last_game(app, arguments)
        first = FinalScore(ending) if ending else Menu.TITLE
        app.go(Menu.TRAINER if mode == Mode.TRAINER else first)
        return app
    from game.cli import sessions  # Not needed to reach the title.

    saved = sessions.find_save(arguments, context, GAME_MODES) if arguments.has("resume") else None
    app = _open_window(settings, context, preset)
    _offer_last_game(app, Arguments() if direct else arguments)
    session = (
        sessions.start_session(setup, context, app.adviser, record)
        if saved is None
        else sessions.resume_session(saved, arguments, context, app.adviser)
    )
    from game.window.routes import sit_down

    sit_down(app, lambda: session)
    return app


def _offer_last_game(app: "App", arguments: Arguments) -> None:
    """Give the set-up screen its last choices, wherever no option says otherwise."""
    last, preset = app.settings.last_game, app.preset
    seats_given = arguments.has("players") or arguments.has("cpu")
    if last.mode == Mode.DUEL and (seats_given or arguments.has("money")):
        # A duel would have no use for them.
        last = LastGame(names=last.names, computers=last.computers)
    if not seats_given:
        money = preset.players[0].money
        preset = replace(preset, players=entrants(Mode.FIVE, last.names, last.computers, money))
    if not (arguments.has("table") or arguments.has("rule")):
        if table := last.find_table(app.stored.tables):
            preset = replace(preset, table=table)
        else:
            app.notices.add(Message("notice.table_gone", name=last.table))
            app.change(last_game=replace(last, table=preset.table.name, rules={}))
    app.preset = preset if arguments.has("rounds") else replace(preset, mode=last.mode)


def go_live(app: "App", context: Context) -> None:
    """From here on there are frames to draw, and nothing may hold one up."""
    context.tell_notices(again_in=app.notices.add)
    context.store.go_background(app.adviser.turns.give_way)
    app.budget = _FRAME_BUDGET
    sys.setswitchinterval(THREAD_SLICE)
    # What is loaded by now stays for good; a collection that walked it all would drop a frame.
    gc.freeze()


def _run_app(app: "App", context: Context) -> int:
    go_live(app, context)
    opening_size = app.display.usual_size
    try:
        app.run()
        if app.display.usual_size != opening_size:
            app.change(size=app.display.usual_size)
        app.close()
    finally:
        # After an error nothing new is written, but a move already on its way still lands.
        context.store.disk.finish()
        app.mixer.close()
    if app.mixer.failure is not None:
        where = log_crash(app.mixer.failure, context.root)
        context.store.folder.notices.append(Message("notice.no_sound", where=where))
    context.tell_notices()
    return 0


def _read_settings(arguments: Arguments, stored: Settings) -> Settings:
    return replace(
        options.with_grading(arguments, stored),
        size=arguments.read("size", _read_size, None),
        fullscreen=arguments.has("fullscreen") or (stored.fullscreen and not arguments.has("size")),
        muted=stored.muted or arguments.has("mute"),
        speed=options.read_speed(arguments, stored.speed),
    )


def _read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,5}) ?[x×*] ?([0-9]{1,5})", plain(text))
    width, height = map(int, match.groups()) if match else (0, 0)
    if not (MIN_SIZE[0] <= width <= MAX_SIZE[0] and MIN_SIZE[1] <= height <= MAX_SIZE[1]):
        least, most = ("{}x{}".format(*size) for size in (MIN_SIZE, MAX_SIZE))
        raise InputError("size", value=shown(text), least=least, most=most)
    return width, height


def _check_names(setup: Setup) -> None:
    """A terminal shows any name, but the window only what some font has."""
    names = "".join(player.name for player in setup.players)
    if not names.isascii():
        require(*_PACKAGES)
        load_pygame()
        from game.window.kit.letters import check_drawable

        with reading("--players"):
            check_drawable(names)


def _open_window(settings: Settings, context: Context, preset: Setup) -> "App":
    require(*_PACKAGES)
    load_pygame()
    from game.window.app import App
    from game.window.kit.display import Display
    from game.window.routes import follow

    context.language = context.chosen_language or desktop_language()
    words = Words(context.language)
    display = Display(
        words("title.name"), settings.size, context.settings.size, settings.fullscreen
    )
    context.store.endings.wanted = True
    return App(display, context.store, settings, words, preset, follow)
