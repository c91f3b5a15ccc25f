"""The second edition as it was frozen: its figures, and games and saves of the good bot's.

`python -m tests.tour.second.pinning` records them again, which is right only until it is released.
"""

import gzip
import hashlib
import json
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.modes.phase import Phase
from game.modes.setup import TourSetup
from game.modes.tour import counts
from game.modes.tour.bots.second.players import Good
from game.modes.tour.bots.simulation import new_tour
from game.modes.tour.editions.second import SECOND
from game.modes.tour.run import TourAction
from game.rules.cards import Card, format_cards
from game.rules.moves import Action, Move
from game.rules.table import Table
from game.session import Session
from game.storage.records import record_bytes
from game.storage.store import Store
from tests.released import position

PINNED = Path(__file__).parents[2] / "data" / "second_edition.json.gz"
_COUNTS = {count: name for name, count in vars(counts).items() if callable(count)}
_MOVES_AFTER_A_SAVE = 40
# Each guest's game is saved after the first such move from the fourth room on.
_SAVED_AFTER = (
    Action.BET,
    Action.POCKET,
    TourAction.BUY,
    TourAction.DOOR,
    Action.STAND,
    Action.HIT,
)


@cache
def pinned() -> dict:
    return json.loads(gzip.decompress(PINNED.read_bytes()))


def figures(thing: object = SECOND) -> object:
    """All that the catalogues hold. A table is left to the games, as it may gain settings."""
    if isinstance(thing, Table):
        return [thing.min_bet, thing.max_bet]
    if is_dataclass(thing) and not isinstance(thing, Card):
        named = {field.name: figures(getattr(thing, field.name)) for field in fields(thing)}
        return {type(thing).__name__: named}
    if hasattr(thing, "items"):
        return {str(key): figures(value) for key, value in thing.items()}
    if isinstance(thing, tuple):
        return list(map(figures, thing))
    return _COUNTS[thing] if callable(thing) else str(thing)


def standing(session: Session) -> dict:
    run = session.game.progress
    return position(session) | {
        "tokens": run.tokens,
        "deck": format_cards(run.deck.cards),
        "lead_and_sleeve": format_cards((run.deck.lead, run.deck.sleeve)),
        "charges": list(vars(run.charges).values()),
        "levels": [[known.charm, known.level, known.growth] for known in run.upgrades],
        "favours": list(run.favours),
        "wares": [str(ware.card or ware.favour) for ware in run.wares] + [run.mark_on_offer],
        "doors": [[door.boss, door.rule, door.encounter] for door in run.doors],
    }


def play_on(session: Session, moves: Iterable[str]) -> dict:
    """Where the moves lead, with a digest of every position on the way."""
    digest = hashlib.sha256()
    for move in moves:
        session.play(Move.parse(move))
        digest.update(json.dumps(standing(session), sort_keys=True).encode())
    return standing(session) | {"digest": digest.hexdigest()[:16]}


def _long_game(options: TourSetup, seed: int, rooms: int) -> tuple[object, list[str], list[int]]:
    """The first from this seed on that clears so many rooms, and the room of each move."""
    tour = new_tour(seed, options)
    bot, moves, places = Good(tour), [], []
    while not tour.over:
        places.append(tour.run.room)
        if tour.phase == Phase.DAWN and not options.unlocked:
            tour.push(move := Move(TourAction.ENCORE))
        else:
            move = bot.step()
        moves.append(str(move))
    if tour.run.rooms_cleared < rooms:
        return _long_game(options, seed + 1, rooms)
    return tour.setup, moves, places


def _save(setup, moves: list[str], after: int) -> dict:
    with TemporaryDirectory() as folder:
        session = Session.start(setup, Store(root := Path(folder)), None)
        play_on(session, moves[:after])
        resumes_to = standing(session)
        session.close()
        saved = (path for path in root.glob("saves/**/*") if path.is_file())
        files = {path.relative_to(root).as_posix(): path.read_bytes().hex() for path in saved}
    again, then = Session.unsaved(setup), moves[after : after + _MOVES_AFTER_A_SAVE]
    play_on(again, moves[:after])
    return {"files": files, "resumes_to": resumes_to, "then": then, "result": play_on(again, then)}


def record() -> None:
    games, saves, everything = {}, {}, SECOND.unlocked_charms(SECOND.feats)
    for number, guest in enumerate(SECOND.guests):
        stake = number % len(SECOND.difficulties)
        first = TourSetup(edition=2, guest=guest)
        veteran = TourSetup(stake, everything, edition=2, guest=guest, number=20)
        for name, options, rooms in ((guest, first, 8 - number), (f"{guest}_veteran", veteran, 5)):
            setup, moves, places = _long_game(options, 100 * len(games), rooms)
            written = json.loads(record_bytes(setup, moves))
            games[name] = {"record": written, "result": play_on(Session.unsaved(setup), moves)}
        late = range(places.index(3), len(moves))
        after = next(n for n in late if moves[n].startswith(_SAVED_AFTER[number]))
        saves[guest] = _save(setup, moves, after + 1)
    data = json.dumps({"figures": figures(), "games": games, "saves": saves})
    PINNED.write_bytes(gzip.compress(data.encode(), mtime=0))


if __name__ == "__main__":
    record()
