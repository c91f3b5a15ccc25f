"""Index plays, and the move of someone who adds them to the chart."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.coach.cells import (
    COLUMNS,
    JOKER_COLUMN,
    column_of,
    pair_row,
    row_name,
    row_of,
    suiting_of,
)
from game.coach.strategy import CODES, Chart
from game.rules.cards import Card, is_pair
from game.rules.moves import Action

ANY_HAND = "any"
# The first plays of a list, which bring most of what all of them do. A student must know these.
CORE_PLAYS = 18
# A hand is asked these in turn, and hits if it takes none. Each play is about one of them.
QUESTIONS = (Action.INSURE, Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAND)


@dataclass(frozen=True)
class IndexPlay:
    """`above` is the move at the index or over. `gain` is in units per 100 rounds.

    `hand` is `hard 16`, `soft 18`, `pair 10`, or `any` for insurance.
    """

    hand: str
    up: str
    index: int
    above: Action
    below: Action
    gain: float = 0.0

    @property
    def move(self) -> Action:
        """The move at issue, which is made on one side of the index alone."""
        return min(self.above, self.below, key=(*QUESTIONS, Action.HIT, Action.DECLINE).index)

    @property
    def section(self) -> str:
        return self.hand.partition(" ")[0]

    @property
    def row(self) -> str:
        return self.hand.partition(" ")[2]

    def move_at(self, count: int) -> Action:
        return self.above if count >= self.index else self.below


def indexed_action(
    chart: Chart,
    plays: Sequence[IndexPlay],
    count: int,
    cards: Sequence[Card],
    up: Card | None,
    legal: Sequence[str],
) -> Action:
    """The move of the chart with these plays. `count` takes in the cards on the table."""
    charted = chart.action(cards, up, legal)
    # A doubled hand, or a split ace, may be asked something but cannot draw.
    undecided = Action.HIT in legal or Action.DECLINE in legal
    if up is None or column_of(up) == JOKER_COLUMN or not undecided:
        return charted
    face = COLUMNS[column_of(up)]
    against = [play for play in plays if play.up == face]
    for move in QUESTIONS:
        if move not in legal:
            continue
        hand = hand_name(chart, move, cards, up, legal)
        play = next((play for play in against if play.hand == hand and play.move == move), None)
        if play is None:
            if charted == move:
                break
        elif play.move_at(count) == move:
            return move
        elif move == Action.STAND:
            return Action.HIT
        elif charted == move:
            charted = chart.action(cards, up, past(move, legal))
    return charted


def fair_actions(
    chart: Chart,
    plays: Sequence[IndexPlay],
    counts: Sequence[int],
    cards: Sequence[Card],
    up: Card,
    legal: Sequence[str],
) -> tuple[Action, ...]:
    """The moves of whoever has learnt the core plays, or any more, at each of these counts.

    The first is that of the core plays at the first count.
    """
    face = None if up.is_joker else COLUMNS[column_of(up)]
    further = (rank for rank, play in enumerate(plays, 1) if rank > CORE_PLAYS and play.up == face)
    moves = (
        indexed_action(chart, plays[:learnt], count, cards, up, legal)
        for learnt in (CORE_PLAYS, *further)
        for count in counts
    )
    return tuple(dict.fromkeys(moves))


def past(move: Action, legal: Sequence[str]) -> list[str]:
    """The moves left to a hand that has turned down this one, and so those asked before it."""
    return [other for other in legal if other not in QUESTIONS[: QUESTIONS.index(move) + 1]]


def hand_name(
    chart: Chart, move: Action, cards: Sequence[Card], up: Card, legal: Sequence[str]
) -> str | None:
    """The hand of the play that would say whether to make this move."""
    if move == Action.INSURE:
        return ANY_HAND
    # Early surrender comes before the split is offered.
    if Action.SPLIT in legal or (Action.DECLINE in legal and chart.pairs and is_pair(cards)):
        splits = chart.action(cards, up, (Action.SPLIT, Action.STAND)) == Action.SPLIT
        if move == Action.SPLIT or (move == Action.SURRENDER and splits):
            return f"pair {pair_row(cards[0])}"
    section, total = row_of(cards)
    name, column = row_name(section, total), column_of(up)
    # Near a Charlie or a bonus, a hand may be played in a way of its own.
    own = chart.plays.get(row_name(section, total, len(cards), suiting_of(cards)))
    usual = chart.plays.get(name)
    apart = own and usual and (move in CODES[own[column]]) != (move in CODES[usual[column]])
    return None if apart else name
