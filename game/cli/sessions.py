"""Starting the game that the command line asks for, or resuming a saved one."""

from collections.abc import Sequence
from pathlib import Path

from game.adviser import Adviser
from game.cli.arguments import GAME_OPTIONS, TOUR_OPTIONS, Arguments
from game.cli.context import Context
from game.cli.options import read_mode, read_record_path
from game.messages import InputError, Message
from game.modes.setup import Mode, Setup
from game.readers.typed import printable
from game.session import Session
from game.storage.saves import SavedGame, why_unavailable


def start_session(setup: Setup, context: Context, adviser: Adviser, record: Path | None) -> Session:
    store = context.store
    for backup in store.make_room(setup.mode):
        store.folder.notices.append(Message("notice.backed_up", path=printable(str(backup))))
    return Session.start(setup, store, adviser, record)


def find_save(arguments: Arguments, context: Context, modes: Sequence[Mode]) -> SavedGame:
    mode = read_mode(arguments, modes)
    wanted = modes if mode is None else (mode,)
    saves = context.store.unfinished()
    if saved := next((game for game in saves if game.setup.mode in wanted), None):
        return saved
    if obstacle := why_unavailable(context.store.folder, *(f"{mode}-*" for mode in wanted)):
        raise obstacle
    if others := [game.setup.mode for game in saves if game.setup.mode in modes]:
        raise InputError("save_other_mode", mode=mode, others=", ".join(others))
    raise InputError("save_window_only" if saves else "no_save")


def resume_session(
    saved: SavedGame, arguments: Arguments, context: Context, adviser: Adviser
) -> Session:
    store = context.store
    settled = GAME_OPTIONS + TOUR_OPTIONS
    if ignored := [f"--{option}" for option in settled if arguments.has(option)]:
        notice = Message("notice.resume_ignores", options=", ".join(ignored), count=len(ignored))
        store.folder.notices.append(notice)
    return Session.resume(saved.id, store, adviser, read_record_path(arguments))
