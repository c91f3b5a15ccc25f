"""The strategy drill: which cell of the chart to ask next, and a hand that falls in it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations_with_replacement
from random import Random
from typing import Literal, NamedTuple

from game.coach.cells import (
    ALL_EXPOSED_COLUMNS,
    BONUS_DRAWS,
    COLUMNS,
    column_of,
    pair_row,
    row_of,
)
from game.coach.mastery import Mastery, answer_key
from game.coach.seating import even_stake, opening_actions, peeks_under
from game.coach.strategy import CODES, Chart, Label
from game.rules.cards import Card, Suit, is_pair
from game.rules.moves import Action
from game.rules.table import Table
from game.rules.view import HandView, SeatView, View

Kind = Literal["hard", "soft", "pairs", "all"]
# A hand or the dealer's cards, each named as in `COLUMNS`.
Faces = tuple[str, ...]

# How likely a cell is to be asked, by its level.
_WEIGHTS = (8, 4, 2, 1)
# Among hundreds of cells a weight alone would not bring a miss back soon, so misses get a share.
_REVIEW_SHARE = 0.35
# The share of the stake that the house has put up.
_HOUSE_SHARES = {"free_hard": 1.0, "free_soft": 1.0, "free_rescue": 0.5}
_RESCUE_OR_NOT = (Action.STAND, Action.SURRENDER)
# A doubled hand takes no more cards, so these share the row of the last.
_STIFF_TOTALS = ("12", "13", "14", "15", "16")
_AMPLE_STAKES = 100


class Cell(NamedTuple):
    section: str
    row: str
    column: int

    @property
    def is_rescue(self) -> bool:
        return self.section.endswith("rescue")

    @property
    def kind(self) -> str:
        return "hard" if self.is_rescue else self.section.removeprefix("free_")


@dataclass(frozen=True)
class Question:
    """`dealer` is the cards that show. `house` is the house's share of the stake."""

    cards: tuple[Card, ...]
    dealer: tuple[Card, ...]
    legal: tuple[Action, ...]
    answer: Action
    key: str
    house: float = 0.0

    @property
    def doubled(self) -> bool:
        return self.legal == _RESCUE_OR_NOT

    def view(self, table: Table) -> View:
        """The hand as it would lie at the table, with a stake and money for any move."""
        stake = 2 * even_stake(table)
        hand = HandView(
            self.cards,
            tuple(range(len(self.cards))),
            stake,
            from_split=self.house == 1,
            doubled=self.doubled,
            house_stake=round(stake * self.house),
        )
        showing = iter(self.dealer)
        cards = tuple(None if down else next(showing) for down in table.dealer_hidden)
        return View(
            (SeatView("", _AMPLE_STAKES * stake, hands=(hand,)),),
            HandView(cards, tuple(range(-len(cards), 0))),
            seen=(*self.cards, *self.dealer),
            peeked=peeks_under(table, self.dealer),
            settled=False,
        )


def cell_key(chart: Chart, cell: Cell) -> str:
    """What the cell is mastered under: `hard 16 v 10: hit`, or with exceptions `...: stand 4*`."""
    printed = chart.sections[cell.section][cell.row][cell.column]
    return answer_key(f"{cell.section} {cell.row} v {chart.columns[cell.column]}", _answer(printed))


@lru_cache(maxsize=64)
def _answer(printed: str) -> str:
    label = Label.parse(printed)
    return f"{CODES[label.code][0]} {label.hits_from}{label.bonus_sign}".strip()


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
    keys = [key for key, cell in cells.items() if cell.kind == kind] or list(cells)
    return pose(table, chart, cells[next_key(keys, mastery, generator, previous)], generator)


def next_key(
    keys: Sequence[str], mastery: Mastery, generator: Random, previous: Question | None
) -> str:
    """The less well something is known, the more often it comes; but never twice running."""
    keys = [key for key in keys if previous is None or key != previous.key] or keys
    missed = [key for key in keys if mastery.needs_review(key)]
    if missed and generator.random() < _REVIEW_SHARE:
        keys = missed
    return generator.choices(keys, [_WEIGHTS[mastery.level(key)] for key in keys])[0]


def askable_cells(table: Table, chart: Chart) -> dict[str, Cell]:
    """The printed cells that this shoe can deal, by key."""
    dealt = dealer_faces(table)
    columns = [column for column, name in enumerate(chart.columns) if name in dealt]
    rows = (Cell(section, row, 0) for section, part in chart.sections.items() for row in part)
    cells = (
        row._replace(column=column)
        for row in rows
        if _usual_hands(table, row)
        for column in columns
    )
    return {cell_key(chart, cell): cell for cell in cells}


def mastered(table: Table, chart: Chart, mastery: Mastery) -> tuple[int, int]:
    """How many of the chart's cells are known, and how many can be asked."""
    keys = askable_cells(table, chart)
    return sum(map(mastery.knows, keys)), len(keys)


def pose(table: Table, chart: Chart, cell: Cell, generator: Random) -> Question:
    """Some hand that falls in the cell. Where it has an exception, half the hands try that."""
    label = Label.parse(chart.sections[cell.section][cell.row][cell.column])
    groups = [_usual_hands(table, cell)]
    if label.hits_from:
        sizes = max(2, int(label.hits_from) - 1), int(label.hits_from)
        groups += [hands_in(table, cell.kind, cell.row, size) for size in sizes]
    if label.bonus_sign:
        bonus = [tuple(map(str, values)) for values in BONUS_DRAWS]
        groups.append([faces for faces in groups[0] if faces in bonus])
    faces = generator.choice(generator.choice([group for group in groups if group]))
    shown = generator.choice(dealer_faces(table)[chart.columns[cell.column]])
    held, dealer = deal(table, faces, shown, generator)
    if label.bonus_sign and len(held) == 2 and generator.random() < 2 / 3:
        suit = generator.choice((Suit.SPADES, Suit.HEARTS))
        held = tuple(replace(card, suit=suit) for card in held)
    house = _HOUSE_SHARES.get(cell.section, 0.0)
    legal = _RESCUE_OR_NOT if cell.is_rescue else opening_actions(table, held, dealer)
    if house == 1:
        barred = {Action.SURRENDER} | (set() if table.double_after_split else {Action.DOUBLE})
        legal = tuple(move for move in legal if move not in barred)
    answer = chart.action(held, dealer, legal, house)
    return Question(held, dealer, legal, answer, cell_key(chart, cell), house)


def deal(
    table: Table, hand: Faces, dealer: Faces, generator: Random
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Cards of the shoe with these faces: the hand's in any order, and the dealer's."""
    piles = {face: list(_cards_by_face(table)[face]) for face in (*hand, *dealer)}
    held, shown = ([_take(piles[face], generator) for face in faces] for faces in (hand, dealer))
    generator.shuffle(held)
    if len(held) > 2:
        # The highest card comes last, or the hand might have stood before.
        held.sort(key=lambda card: card.value)
    return tuple(held), tuple(shown)


def hands_in(table: Table, section: str, row: str, size: int) -> list[Faces]:
    """The hands of so many cards in a row of `hard`, `soft` or `pairs`."""
    return _hands_by_row(table, size).get((section, row), [])


@lru_cache(maxsize=4)
def dealer_faces(table: Table) -> dict[str, list[Faces]]:
    """What the dealer can show, under the heading of each column."""
    if not table.exposed:
        return {face: [(face,)] for face in COLUMNS if face in _cards_by_face(table)}
    found = defaultdict(list)
    for cards in combinations_with_replacement(_samples(table), 2):
        found[ALL_EXPOSED_COLUMNS[column_of(cards)]].append(tuple(map(pair_row, cards)))
    return dict(found)


def _usual_hands(table: Table, cell: Cell) -> list[Faces]:
    """Two cards; or three where two would be a pair, or the hand has been doubled."""
    if cell.is_rescue:
        totals = _STIFF_TOTALS if cell.row == _STIFF_TOTALS[-1] else (cell.row,)
        hands = (faces for total in totals for faces in hands_in(table, "hard", total, 3))
        return [faces for faces in hands if "A" not in faces]
    return hands_in(table, cell.kind, cell.row, 2) or hands_in(table, cell.kind, cell.row, 3)


@lru_cache(maxsize=4)
def _cards_by_face(table: Table) -> dict[str, list[Card]]:
    """The shoe's cards, jokers aside, under the headings of `COLUMNS`."""
    faces = defaultdict(list)
    for card in table.cards:
        if not card.is_joker:
            faces[pair_row(card)].append(card)
    return dict(faces)


def _samples(table: Table) -> list[Card]:
    return sorted((pile[0] for pile in _cards_by_face(table).values()), key=lambda c: c.value)


def _take(pile: list[Card], generator: Random) -> Card:
    """The last card of a pile stays, for a shoe with very few of a rank."""
    return pile.pop(generator.randrange(len(pile))) if len(pile) > 1 else pile[0]


@lru_cache(maxsize=20)
def _hands_by_row(table: Table, size: int) -> dict[tuple[str, str], list[Faces]]:
    samples = _samples(table)
    hands: list[tuple[Card, ...]] = [()]
    for _ in range(size):
        hands = [
            (*hand, card)
            for hand in hands
            for card in samples
            if (not hand or hand[-1].value <= card.value)
            and sum(held.value for held in hand) + card.value <= 21
        ]
    rows = defaultdict(list)
    for cards in hands:
        section, total = row_of(cards)
        splits = table.max_hands > 1 and is_pair(cards)
        row = ("pairs", pair_row(cards[0])) if splits else (section, str(total))
        rows[row].append(tuple(map(pair_row, cards)))
    return dict(rows)
