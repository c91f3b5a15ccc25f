"""The index plays against one up card, and what each adds at each count."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from game.coach.cells import COLUMNS, column_of, pair_row
from game.coach.counting.plays import ANY_HAND, IndexPlay, hand_name, past
from game.coach.counting.sampling import Sample
from game.coach.counting.tallies import Tallies
from game.coach.counting.valuing import MOVES, Valued
from game.coach.kinds import Flags, Floats, Ints
from game.coach.strategy import Chart
from game.rules.cards import is_natural
from game.rules.moves import Action
from game.rules.table import Table

_SPLIT, _SURRENDER = MOVES.index(Action.SPLIT), MOVES.index(Action.SURRENDER)


@dataclass(frozen=True)
class Found:
    """A play, and what it adds to a round's win and to its square, by the count of the bet."""

    play: IndexPlay
    figures: Floats


class ColumnIndexer:
    """Settles the questions from the last that a hand is asked to the first.

    So a double is weighed against the hit or stand that the count calls for, and so on up.
    """

    def __init__(
        self, table: Table, valued: Valued, chart: Chart, sample: Sample, tallies: Tallies
    ) -> None:
        self._valued, self._chart, self._tallies = valued, chart, tallies
        self._table = table
        self._rows = np.arange(len(valued.cards))
        self._showing = [
            (len(cards) + 1, tags)
            for cards, tags in zip(valued.cards, valued.tags.tolist(), strict=True)
        ]
        self._wants = np.array([self._wanted(row) for row in self._rows.tolist()])
        self._charted = len(MOVES) - 1 - self._wants[:, ::-1].argmax(axis=1)
        # By row, move, win or square, and shoe.
        self._figures = np.stack((valued.wins, self._squares(sample)), axis=2)

    def charted(self) -> Floats:
        """This column's part in the win and its square under the chart, for each shoe."""
        valued = self._valued
        first = np.flatnonzero(valued.dealt.any(axis=1))
        figures: Floats = self._figures[first, self._charted[first]].sum(axis=0)
        if self._chart.insures and self._insurable:
            figures += self._insured().sum(axis=0)
        return figures + valued.settled

    def plays(self) -> list[Found]:
        if self._valued.up.is_joker:
            return []
        by_move = np.array([self._tallies.by_move(*showing) for showing in self._showing])
        wins = np.einsum("rcl,rml->rmc", by_move, self._valued.wins)
        chosen = np.zeros((len(self._rows), by_move.shape[1]), np.intp)
        plays = []
        for move in range(1, len(MOVES)):
            takes = np.repeat(self._wants[:, [move]], chosen.shape[1], axis=1)
            leads = wins[:, move] - np.take_along_axis(wins, chosen[:, None], 1)[:, 0]
            for hand, rows in self._hands_asked(move).items():
                # A pair that the chart splits seldom comes to be played by its total.
                voters = [row for row in rows if move >= _SPLIT or not self._wants[row, _SPLIT]]
                if voters and (turn := self._turn(leads[voters].sum(axis=0))):
                    index, takes[rows] = turn
                    usual = max(voters, key=lambda row: self._valued.asked[row].sum())
                    other = self._beside(index, takes[usual], chosen[usual])
                    plays.append((self._play(hand, index, takes[usual], MOVES[move], other), rows))
            chosen[takes] = move
        found = [Found(play, self._gain(play, rows, chosen)) for play, rows in plays]
        return found + self._insurance(by_move)

    def _wanted(self, row: int) -> list[bool]:
        """For each of `MOVES`, whether the chart makes it if it makes no later one."""
        cards, up = self._valued.cards[row], self._valued.up
        wanted = [self._chart.action(cards, up, self._valued.legal[row])]
        while wanted[-1] not in (Action.HIT, Action.STAND):
            wanted.append(self._chart.action(cards, up, past(wanted[-1], self._valued.legal[row])))
        return [move in wanted or move == Action.HIT for move in MOVES]

    def _squares(self, sample: Sample) -> Floats:
        valued = self._valued
        plain, doubled = sample.plain_square, sample.double_square
        splits = (sample.split_squares.get(pair_row(cards[0]), 0) for cards in valued.cards)
        each = np.array([(plain, plain, doubled, split, 1 / 4) for split in splits])
        squares: Floats = each[:, :, None] * valued.asked[:, None]
        if self._gives_up_early:
            squares[:, _SURRENDER] -= valued.beaten * 3 / 4
        return squares

    @property
    def _gives_up_early(self) -> bool:
        return self._table.peeks and self._table.surrenders_early

    def _hands_asked(self, move: int) -> dict[str, list[int]]:
        """The rows that a play about this move would decide, by that play's hand."""
        valued, hands = self._valued, defaultdict(list)
        for row, (cards, legal) in enumerate(zip(valued.cards, valued.legal, strict=True)):
            if MOVES[move] in legal and Action.HIT in legal:
                hand = hand_name(self._chart, MOVES[move], cards, valued.up, legal)
                if hand and not hand.startswith("joker"):
                    hands[hand].append(row)
        return hands

    def _turn(self, leads: Floats) -> tuple[int, Flags] | None:
        """The index that gains most from a move with these leads, and where it is then made."""
        counts = self._tallies.move_counts
        # Each is summed from its own end, whose counts are so rare that rounding would hide them.
        rising = np.append(leads[::-1].cumsum()[::-1], 0)
        falling = np.append(0, leads.cumsum())
        rises = rising.max() >= falling.max()
        place = int((rising if rises else falling).argmax())
        # Some counts never come: with one deck, a true count cannot lie between -1 and 0.
        come = np.flatnonzero(leads)
        below, above = come[come < place], come[come >= place]
        if not (len(below) and len(above)) or leads[below[-1]] * leads[above[0]] > 0:
            return None
        index = int(counts[above[0]])
        if index not in self._tallies.indices:
            return None
        return index, (counts >= index) == rises

    def _beside(self, index: int, takes: Flags, chosen: Ints) -> Action:
        """What is done instead, just across the index."""
        place = index - int(self._tallies.move_counts[0])
        return MOVES[chosen[place - 1 if takes[place] else place]]

    def _play(self, hand: str, index: int, takes: Flags, move: Action, other: Action) -> IndexPlay:
        above, below = (move, other) if takes[-1] else (other, move)
        return IndexPlay(hand, COLUMNS[column_of(self._valued.up)], index, above, below)

    def _gain(self, play: IndexPlay, rows: list[int], chosen: Ints) -> Floats:
        """A change from the chart is owed to the play about the earlier of the two questions."""
        gain = np.zeros((2, len(self._tallies.shares)))
        for row in rows:
            charted = self._charted[row]
            owed = np.maximum(chosen[row], charted) == MOVES.index(play.move)
            if (owed := owed & (chosen[row] != charted)).any():
                change = self._figures[row, chosen[row, owed]] - self._figures[row, charted]
                weights = self._tallies.by_both(*self._showing[row])[:, owed]
                gain += np.einsum("bcl,cfl->fb", weights, change)
        return gain

    @property
    def _insurable(self) -> bool:
        return self._valued.up.is_ace and self._table.insurance

    def _insured(self) -> Floats:
        """What insuring adds to the win and to its square, by row."""
        valued, table = self._valued, self._table
        beaten, clear = valued.beaten, valued.dealt - valued.beaten
        natural = np.array([is_natural(cards) for cards in valued.cards])[:, None]
        played = valued.wins[self._rows, self._charted] + (0 if table.peeks else beaten)
        won, staked = table.blackjack_pays
        when_clear = np.where(natural, clear * won / staked, played)
        square = np.where(natural, beaten, -beaten) + clear / 4 - when_clear
        offered = valued.dealt.any(axis=1) & ~(self._gives_up_early & self._wants[:, _SURRENDER])
        figures: Floats = np.stack((beaten - clear / 2, square), axis=1) * offered[:, None, None]
        return figures

    def _insurance(self, by_move: Floats) -> list[Found]:
        if not self._insurable:
            return []
        insured = self._insured()
        if not (turn := self._turn(np.einsum("rcl,rl->c", by_move, insured[:, 0]))):
            return []
        index, takes = turn
        change = takes.astype(float) - self._chart.insures
        gain = np.zeros((2, len(self._tallies.shares)))
        for row in np.flatnonzero(self._valued.dealt.any(axis=1)):
            weights = self._tallies.by_both(*self._showing[row])
            gain += np.einsum("bcl,c,fl->fb", weights, change, insured[row])
        return [Found(self._play(ANY_HAND, index, takes, Action.INSURE, Action.DECLINE), gain)]
