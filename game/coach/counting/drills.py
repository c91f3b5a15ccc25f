"""The questions of the counting drills: runs of cards, the discard tray and index plays."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.coach.counting.plays import ANY_HAND, IndexPlay, indexed_action
from game.coach.counting.systems import System, count_like, count_of, deck_size
from game.coach.drills import Faces, Question, deal, dealer_faces, hands_in, next_key
from game.coach.mastery import Mastery, answer_key
from game.coach.seating import opening_actions
from game.coach.strategy import Chart
from game.rules.cards import DECK, Card
from game.rules.moves import Action
from game.rules.table import Table

# A whole deck always counts to the same, so the last cards stay face down.
KEPT_BACK = 3
# A new index play comes whenever fewer than this are being learnt, and now and then besides.
_LEARNT_AT_ONCE, _NEW_ANYWAY = 5, 0.12
# Counts near the index are asked, as only those show whether it is known.
_OFFSETS = (-3, -2, -1, -1, 0, 0, 1, 2)


def running_key(system: System) -> str:
    return f"{system} running count"


def tray_key(system: System) -> str:
    return f"{system} tray"


def play_key(system: System, play: IndexPlay) -> str:
    return answer_key(f"{system} {play.hand} v {play.up}", f"{play.above} from {play.index}")


def counting_run(
    table: Table, system: System, length: int, generator: Random
) -> tuple[tuple[Card, ...], int]:
    """Cards off the top of the table's shoe, shuffled again if need be, and the count after."""
    cards: list[Card] = []
    while len(cards) < length:
        cards += generator.sample(table.cards, min(length - len(cards), len(table.cards)))
    return tuple(cards), system.start(table) + sum(map(system.tag, cards))


class DeckRun(NamedTuple):
    """One plain deck. `running` is the count of the cards `shown`, from 0."""

    shown: tuple[Card, ...]
    kept: tuple[Card, ...]
    running: int


def deck_run(system: System, generator: Random) -> DeckRun:
    cards = tuple(generator.sample(DECK, len(DECK)))
    return DeckRun(cards[KEPT_BACK:], cards[:KEPT_BACK], sum(map(system.tag, cards[KEPT_BACK:])))


def deck_parts(table: Table) -> int:
    """A tray is judged to half a deck, or with few decks to a quarter."""
    return 2 if table.decks > 2 else 4


@dataclass(frozen=True)
class TrayQuestion:
    """All in decks. `parts` is how finely they are judged."""

    shoe: float
    left: float
    parts: int
    running: int

    @property
    def rounded(self) -> float:
        return max(1, round(self.left * self.parts)) / self.parts

    @property
    def true(self) -> int:
        """By the rounded decks, as a player works it out."""
        return int(self.running // self.rounded)

    def is_near(self, guess: float) -> bool:
        """Either of the marks on both sides of the truth will do."""
        return abs(guess - self.left) * self.parts < 1


def tray_question(table: Table, system: System, generator: Random) -> TrayQuestion:
    size, deck = len(table.cards), deck_size(table)
    dealt = round(size * generator.uniform(0.08, min(0.85, max(0.7, table.penetration))))
    left = (size - dealt) / deck
    # Mostly a count that would raise a bet, which is where converting matters.
    running = round(count_like(table, system, generator.uniform(-3, 6.5)) * left)
    running = running if system.balanced else count_of(table, system).running
    return TrayQuestion(size / deck, left, deck_parts(table), running)


@dataclass(frozen=True, kw_only=True)
class IndexQuestion(Question):
    """`rank` is the play's place in the list, from 1 for the most valuable."""

    play: IndexPlay
    rank: int
    count: int


@dataclass(frozen=True)
class IndexList:
    """A table's index plays, the most valuable first, to be drilled."""

    table: Table
    chart: Chart
    system: System
    plays: Sequence[IndexPlay]

    def question(
        self, mastery: Mastery, generator: Random, previous: Question | None = None
    ) -> IndexQuestion | None:
        """Plays are brought in one by one, in order. None if no play can be asked."""
        plays = {play_key(self.system, play): play for play in self.plays}
        while plays:
            met = [key for key in plays if key in mastery.levels]
            new = [key for key in plays if key not in mastery.levels]
            learning = sum(not mastery.knows(key) for key in met)
            if new and (learning < _LEARNT_AT_ONCE or generator.random() < _NEW_ANYWAY):
                key = new[0]
            else:
                key = next_key(met, mastery, generator, previous)
            if question := self.pose(plays.pop(key), generator):
                return question
        return None

    def pose(self, play: IndexPlay, generator: Random) -> IndexQuestion | None:
        """A hand that this play decides, and no other: three cards, if two would surrender."""
        offsets = generator.sample(_OFFSETS, len(_OFFSETS))
        for faces in self._hands(play, generator):
            shown = generator.choice(dealer_faces(self.table)[play.up])
            cards, dealer = deal(self.table, faces, shown, generator)
            legal = opening_actions(self.table, cards, dealer)
            legal = (Action.INSURE, Action.DECLINE) if play.hand == ANY_HAND else legal
            answers = {
                count: indexed_action(self.chart, self.plays, count, cards, dealer[0], legal)
                for count in (play.index + offset for offset in offsets)
            }
            if (answers[play.index] == play.move) == (answers[play.index - 1] == play.move):
                continue
            for count, answer in answers.items():
                if answer == play.move_at(count):
                    key, rank = play_key(self.system, play), self.plays.index(play) + 1
                    return IndexQuestion(
                        cards, dealer, legal, answer, key, play=play, rank=rank, count=count
                    )
        return None

    def _hands(self, play: IndexPlay, generator: Random) -> list[Faces]:
        """A few of each length, the shortest first."""
        section, row = "pairs" if play.section == "pair" else play.section, play.row
        if play.hand == ANY_HAND:
            section, row = "hard", str(generator.randint(9, 19))
        groups = (hands_in(self.table, section, row, size) for size in (2, 3))
        return [faces for hands in groups for faces in generator.sample(hands, min(3, len(hands)))]
