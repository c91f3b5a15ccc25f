"""`replay`: a recorded game as text, as JSON, or in the window."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game.cli.arguments import WINDOW_OPTIONS, Arguments
from game.cli.context import Context
from game.locales import Words
from game.messages import InputError, Message
from game.modes.game import Game
from game.modes.start import new_game
from game.modes.tour.tour import Tour
from game.readers.bets import side_bet_fault
from game.readers.files import read_path
from game.readers.places import reading
from game.readers.records import Record, read_record_file
from game.readers.typed import shown
from game.rules.cards import format_cards
from game.rules.events import Event, HandSettled, RoundStarted
from game.rules.moves import Action, IllegalMoveError, Move
from game.rules.view import View
from game.text.console import Console, warn
from game.text.tour_narrator import narrator_of


def run(arguments: Arguments, context: Context) -> int:
    if not arguments.files:
        raise InputError("no_file")
    if arguments.has("watch"):
        from game.cli.window import watch

        arguments.refuse(["json"], "--watch")
        return watch([_checked(read_path(name))[0] for name in arguments.files], arguments, context)
    for option in WINDOW_OPTIONS:
        if arguments.has(option):
            raise InputError("window_only", option=f"--{option}")
    status = 0
    for name in arguments.files:
        try:
            record, game, view = _checked(read_path(name))
        except InputError as error:
            warn(context.words.say(error.message))
            status = error.exit_status
            continue
        if arguments.has("json"):
            print(json.dumps(_as_seen(game, view)))
        else:
            _narrate(record, context.words)
    return status


def _checked(path: Path) -> tuple[Record, Game, View]:
    """The record, played to its end before anything of it is shown."""
    record = read_record_file(path)
    game = new_game(record.setup)
    # Only the last round dealt is on show, so the view is built from the rest before it.
    start = rest = game.opening_view()
    since_start: list[Event] = []
    rest_at = 0
    with reading(path):
        for _, _, events in _played(record, game):
            since_start += events
            if any(type(event) is RoundStarted for event in events):
                start, since_start = rest, since_start[rest_at:]
            if game.at_rest:
                rest, rest_at = game.opening_view(), len(since_start)
    return record, game, start.after(since_start)


def _played(record: Record, game: Game) -> Iterator[tuple[int, Move, list[Event]]]:
    for number, move in enumerate(record.moves, 1):
        seat = game.round.seat
        try:
            yield seat, move, game.push(move)
        except IllegalMoveError as error:
            if not error.legal:
                raise InputError("move_after_end", number=number, move=shown(move)) from None
            money = game.players[seat].money
            if Action.BET in error.legal and (fault := side_bet_fault(move, money, game.table)):
                raise fault.at(Message("error.move_number", number=number)) from None
            open_moves = _open_moves(game)
            details = {"move": shown(move), "legal": ", ".join(open_moves)}
            raise InputError(
                "illegal_move", number=number, count=len(open_moves), **details
            ) from None


def _open_moves(game: Game) -> list[str]:
    """Each with its range of numbers, or with several where there is a gap: `buy 0-2`, `buy 4`."""
    bets, numbered = game.bet_range, game.tour_moves() if isinstance(game, Tour) else []
    forms = []
    for action in game.legal_moves:
        places = [m.amount for m in numbered if m.action == action and m.amount is not None]
        firsts = (place for place in places if place - 1 not in places)
        lasts = (place for place in places if place + 1 not in places)
        spans = [(bets[0], bets[-1])] if action == Action.BET else zip(firsts, lasts, strict=True)
        ranges = (f"{first}-{last}" if first < last else first for first, last in spans)
        forms += [f"{action} {numbers}" for numbers in ranges] or [action]
    return forms


def _as_seen(game: Game, view: View) -> dict[str, object]:
    return {
        "money": [seat.money for seat in view.seats],
        "dealer": format_cards(view.dealer.cards),
        "hands": [[format_cards(hand.cards) for hand in seat.hands] for seat in view.seats],
        "legal": game.legal_moves,
    }


def _narrate(record: Record, words: Words) -> None:
    game, console = new_game(record.setup), Console()
    narrator = narrator_of(words, console, game)
    narrator.terse = False
    narrator.introduce()
    narrator.tell_unusual_rules()
    announced = 0
    results: Counter[int] = Counter()
    for seat, move, events in _played(record, game):
        if move.action in (Action.BET, Action.START) and announced == narrator.view.rounds_dealt:
            announced += 1
            console.say()
            narrator.line("text.round", number=announced)
        narrator.announce(seat, move)
        narrator.tell(events)
        results.update(event.outcome.sign for event in events if type(event) is HandSettled)
    console.say()
    if game.stakes:
        for seat, seated in enumerate(narrator.view.seats):
            narrator.line("replay.money", name=narrator.name(seat), money=seated.money)
    else:
        narrator.line("duel.tally", wins=results[1], losses=results[-1], ties=results[0])
    narrator.line("replay.over" if game.over else "replay.unfinished")
