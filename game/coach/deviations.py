"""The drill on hands where the count changes the right move.

Such hands lie on the borders of the chart. Each is tried against a shoe that is ordinary but for
its count, so the answer never turns on something that a counter could not know.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

from game.coach.advice import odds
from game.coach.answers import HandError, Odds
from game.coach.cells import COLUMNS
from game.coach.counting import HiLo, count_of, tag
from game.coach.drills import Cell, Question, askable_cells, pose
from game.coach.strategy import Chart
from game.rules.cards import DECK, Card
from game.rules.moves import Action
from game.rules.table import Table

_CHANGED_SHARE = 2 / 3
_FAR_COUNTS = (-6, 7)
_SHARE_UNSEEN = (0.55, 0.75)
# Per unit of the stake: a lead smaller than this is too fine to call from the count.
MARGIN = 0.008
# The search stops after this much work, where a hand takes 1 and a pair, which is slower, more.
_BUDGET = 80
_PAIR_WORK = 5


@dataclass(frozen=True)
class Deviation:
    """`seen` leaves out the cards on the table; `count` takes them in."""

    cards: tuple[Card, ...]
    up: Card
    legal: tuple[Action, ...]
    seen: tuple[Card, ...]
    count: HiLo
    chart_move: Action
    odds: Odds
    key: str

    @property
    def true_count(self) -> float:
        return self.count.true

    @property
    def answer(self) -> Action:
        return self.odds.best

    @property
    def changed(self) -> bool:
        return self.answer != self.chart_move

    @property
    def values(self) -> dict[Action, float]:
        """What each move is worth when it is chosen: before the peek, with early surrender."""
        ev, early = self.odds.ev, self.odds.early_surrender
        if early is None:
            return ev
        # A lesser move costs something only in the rounds that go on after the peek.
        goes_on, top = 1 - early.dealer["natural"], max(ev.values())
        played = {move: early.ev[Action.DECLINE] - goes_on * (top - ev[move]) for move in ev}
        return played | {Action.SURRENDER: early.ev[Action.SURRENDER]}

    @property
    def lead(self) -> float:
        """How much better the answer is than the next best move."""
        second, first = sorted(self.values.values())[-2:]
        return first - second


def deviation_question(table: Table, chart: Chart, generator: Random) -> Deviation:
    """Two times in three the count overturns the chart; otherwise it falls short of doing so."""
    wants_change = generator.random() < _CHANGED_SHARE
    cells = list(askable_cells(table, chart).values())
    borders = [cell for cell in cells if _on_border(chart, cell)] or cells
    tried: list[Deviation] = []
    work = 0

    def at(question: Question, true_count: float) -> Deviation:
        nonlocal work
        work += _PAIR_WORK if Action.SPLIT in question.legal else 1
        tried.append(_with_count(table, question, true_count, generator))
        return tried[-1]

    while work < _BUDGET:
        question = pose(table, chart, generator.choice(borders), generator)
        try:
            far = at(question, generator.choice(_FAR_COUNTS))
        except HandError:
            # The shoe has too few of a rank for this hand.
            continue
        if not far.changed or far.lead < MARGIN:
            continue
        level = at(question, 0)
        if level.changed:
            continue
        turn = _turning_count(level, far)
        low, high = (turn, far.true_count) if wants_change else (turn, -turn / 2)
        near = at(question, low + (high - low) * generator.uniform(0.3, 0.9))
        if near.lead >= MARGIN and near.answer == (far if wants_change else level).answer:
            return near
        if wants_change and at(question, far.true_count).answer == far.answer:
            return far
    if not tried:
        raise ValueError(table)
    return min(tried, key=lambda plain: (plain.changed, plain.lead < MARGIN, plain.lead))


def _turning_count(level: Deviation, far: Deviation) -> float:
    """The true count at which the two hands' answers are worth the same."""
    behind = level.values[level.answer] - level.values[far.answer]
    ahead = far.values[far.answer] - far.values[level.answer]
    return level.true_count + (far.true_count - level.true_count) * behind / (behind + ahead)


def _on_border(chart: Chart, cell: Cell) -> bool:
    """Whether a cell beside, above or below this one has another code."""
    rows = chart.sections[cell.section]
    grid, place = list(rows.values()), list(rows).index(cell.row)
    around = {grid[row][cell.column] for row in range(len(grid)) if abs(row - place) <= 1}
    around |= {grid[place][side] for side in range(len(COLUMNS)) if abs(side - cell.column) <= 1}
    return len(around) > 1


def _with_count(
    table: Table, question: Question, true_count: float, generator: Random
) -> Deviation:
    showing = (*question.cards, question.up)
    pool = list((Counter(table.cards) - Counter(showing)).elements())
    share = generator.uniform(*_SHARE_UNSEEN)
    running = true_count * share * len(table.cards) / len(DECK)
    seen: list[Card] = []
    for sign in (1, 0, -1):
        group = [card for card in pool if tag(card) == sign]
        unseen = share * sum(tag(card) == sign for card in table.cards) - sign * running / 2
        seen += _evenly(group, len(group) - round(unseen), generator)
    generator.shuffle(seen)
    return Deviation(
        question.cards,
        question.up,
        question.legal,
        tuple(seen),
        count_of(table, (*seen, *showing)),
        question.answer,
        odds(table, question.cards, question.up, seen),
        question.key,
    )


def _evenly(group: list[Card], count: int, generator: Random) -> list[Card]:
    """So many of the cards, with each value as near its fair share as can be."""
    count = min(count, len(group))
    generator.shuffle(group)
    group.sort(key=lambda card: card.value)
    offset = generator.random()
    return [group[int((place + offset) * len(group) / count)] for place in range(count)]
