"""A game's past, one line for each stretch between rests. It is only ever appended to."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.readers.files import patiently
from game.readers.typed import is_name_letter
from game.readers.versions import NewerFormatError, Versions, unchanged
from game.rules.moves import Move
from game.rules.side_bets import PAYS
from game.rules.view import View
from game.storage.disk import append
from game.storage.document import Format

_BLOCK = 64 * 1024


@dataclass(frozen=True)
class Entry:
    """`moves` follow `moves_before` earlier ones. `view` is the round they settled, if any."""

    moves_before: int
    moves: tuple[str, ...]
    view: View | None = None

    def check(self) -> None:
        if self.moves_before < 0:
            raise ValueError(self.moves_before)
        for move in self.moves:
            Move.parse(move)


ENTRY_FORMAT = Format(Entry, Versions(unchanged, unchanged), Entry.check)


def is_whole(view: View, seats: int) -> bool:
    """Whether a stored view can be that of a settled table with this many seats."""
    numbered = all(len(hand.ids) == len(hand.cards) for hand in view.hands)
    judged = all(hand.outcome and hand.cards for seat in view.seats for hand in seat.hands)
    sides = [side for seat in view.seats for side in seat.side_bets]
    judged = judged and all(side.line in (None, *PAYS[side.bet]) for side in sides)
    named = all(is_name_letter(letter) for seat in view.seats for letter in seat.name)
    figures = (
        view.rounds_dealt,
        view.cards_dealt,
        *(figure for seat in view.seats for figure in (seat.money, seat.insurance)),
        *(side.stake for side in sides),
        *(figure for hand in view.hands for figure in (hand.house_stake, hand.own_stake)),
        *(number for hand in view.hands for number in hand.ids),
    )
    sound = numbered and judged and named and min(figures) >= 0
    return view.settled and len(view.seats) == seats and sound


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.unwritten: tuple[Entry, ...] = ()

    def flush(self, version: int | None = None) -> None:
        if self.unwritten:
            lines = (ENTRY_FORMAT.encode(entry, version) for entry in self.unwritten)
            # The line break comes first, so that a torn line never swallows the next.
            append(self.path, b"".join(b"\n" + line for line in lines))
            self.unwritten = ()

    def backwards(self, moves_made: int) -> Iterator[Entry]:
        """Newest first. Lines that are damaged, or that no save ever confirmed, are passed."""
        for entry in self._all_backwards():
            if entry.moves_before + len(entry.moves) <= moves_made:
                moves_made = entry.moves_before
                yield entry

    def _all_backwards(self) -> Iterator[Entry]:
        yield from reversed(self.unwritten)
        for line in self._lines_backwards():
            try:
                yield ENTRY_FORMAT.parse(line)
            except (ValueError, NewerFormatError):
                continue

    def _lines_backwards(self) -> Iterator[bytes]:
        try:
            end, rest = self.path.stat().st_size, b""
            while end:
                start = max(0, end - _BLOCK)
                with patiently(lambda: self.path.open("rb")) as file:
                    file.seek(start)
                    rest, *lines = (file.read(end - start) + rest).split(b"\n")
                yield from reversed(lines)
                end = start
        except OSError:
            return
        yield rest
