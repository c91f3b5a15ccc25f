"""The trainer's strategy and counting drills."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from random import Random
from typing import Literal, NamedTuple

from game.coach.cells import COLUMNS, pair_row, row_of
from game.coach.counting import tag
from game.coach.mastery import Mastery, answer_key
from game.coach.seating import opening_actions
from game.coach.strategy import Chart
from game.rules.cards import Card, is_pair
from game.rules.moves import Action
from game.rules.table import Table

Kind = Literal["hard", "soft", "pairs", "all"]

# How likely a cell is to be asked, by its level.
_WEIGHTS = (8, 4, 2, 1)
# Among hundreds of cells a weight alone would not bring a miss back soon, so misses get a share.
_REVIEW_SHARE = 0.35
_FIRST_MOVES = {
    "H": Action.HIT,
    "S": Action.STAND,
    "D": Action.DOUBLE,
    "P": Action.SPLIT,
    "R": Action.SURRENDER,
}


class Cell(NamedTuple):
    section: str
    row: str
    column: int


@dataclass(frozen=True)
class Question:
    cards: tuple[Card, ...]
    up: Card
    legal: tuple[Action, ...]
    answer: Action
    key: str


def cell_key(cell: Cell, code: str) -> str:
    """What the cell is mastered under, such as `hard 16 v 10: hit`."""
    hand = f"{cell.section} {cell.row} v {COLUMNS[cell.column]}"
    return answer_key(hand, _FIRST_MOVES[code[0]])


def _key_in(chart: Chart, cell: Cell) -> str:
    return cell_key(cell, chart.sections[cell.section][cell.row][cell.column])


def strategy_question(
    table: Table,
    chart: Chart,
    kind: Kind,
    mastery: Mastery,
    generator: Random,
    previous: Question | None = None,
) -> Question:
    """A hand from another cell than `previous`. A kind that the table lacks counts as "all"."""
    cells = askable_cells(table, chart)
    keys = [key for key, cell in cells.items() if cell.section == kind] or list(cells)
    keys = [key for key in keys if previous is None or key != previous.key] or keys
    missed = [key for key in keys if mastery.needs_review(key)]
    if missed and generator.random() < _REVIEW_SHARE:
        keys = missed
    key = generator.choices(keys, [_WEIGHTS[mastery.level(key)] for key in keys])[0]
    return pose(table, chart, cells[key], generator)


def askable_cells(table: Table, chart: Chart) -> dict[str, Cell]:
    """The printed cells that this shoe can deal, by key."""
    rows = [(section, row) for section, part in chart.sections.items() for row in part]
    hands, faces = _hands_by_row(table), _cards_by_face(table)
    columns = [column for column, face in enumerate(COLUMNS) if face in faces]
    cells = (Cell(*row, column) for row in rows if row in hands for column in columns)
    return {_key_in(chart, cell): cell for cell in cells}


def mastered(table: Table, chart: Chart, mastery: Mastery) -> tuple[int, int]:
    """How many of the chart's cells are known, and how many can be asked."""
    keys = askable_cells(table, chart)
    return sum(map(mastery.knows, keys)), len(keys)


def pose(table: Table, chart: Chart, cell: Cell, generator: Random) -> Question:
    """Some hand that falls in the cell."""
    wanted = (*generator.choice(_hands_by_row(table)[cell.section, cell.row]), COLUMNS[cell.column])
    piles = {face: list(_cards_by_face(table)[face]) for face in wanted}
    *held, up = (_take(piles[face], generator) for face in wanted)
    generator.shuffle(held)
    legal = opening_actions(table, held)
    return Question(tuple(held), up, legal, chart.action(held, up, legal), _key_in(chart, cell))


def counting_run(table: Table, length: int, generator: Random) -> tuple[tuple[Card, ...], int]:
    """Cards off the top of the table's shoe, shuffled again if need be, and their count."""
    cards: list[Card] = []
    while len(cards) < length:
        cards += generator.sample(table.cards, min(length - len(cards), len(table.cards)))
    return tuple(cards), sum(map(tag, cards))


@lru_cache(maxsize=4)
def _cards_by_face(table: Table) -> dict[str, list[Card]]:
    """The shoe's cards, jokers aside, under the headings of `COLUMNS`."""
    faces = defaultdict(list)
    for card in table.cards:
        if not card.is_joker:
            faces[pair_row(card)].append(card)
    return dict(faces)


def _take(pile: list[Card], generator: Random) -> Card:
    """The last card of a pile stays, for a shoe with very few of a rank."""
    return pile.pop(generator.randrange(len(pile))) if len(pile) > 1 else pile[0]


@lru_cache(maxsize=4)
def _hands_by_row(table: Table) -> dict[tuple[str, str], list[tuple[str, ...]]]:
    """The faces that make each row: two cards, or three where two would be a pair."""
    samples = [pile[0] for pile in _cards_by_face(table).values()]
    rows: dict[tuple[str, str], list[tuple[str, ...]]] = {}
    for size in (3, 2):
        found = defaultdict(list)
        for cards in combinations_with_replacement(samples, size):
            section, total = row_of(cards)
            splits = table.max_hands > 1 and is_pair(cards)
            row = ("pairs", pair_row(cards[0])) if splits else (section, str(total))
            found[row].append(tuple(map(pair_row, cards)))
        rows |= found
    return rows
