"""A strategy chart as plain data that needs no NumPy, and the one way to read a move from it."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from game.coach.cells import (
    ALL_EXPOSED_COLUMNS,
    COLUMNS,
    EXPOSED_COLUMNS,
    LOWEST_RESCUE,
    SUITINGS,
    Showing,
    cards_shown,
    column_of,
    make_up,
    pair_row,
    row_name,
    row_of,
    suiting_of,
)
from game.rules.cards import Card, is_pair
from game.rules.checks import expect_cards
from game.rules.moves import Action

# Raise this whenever `chart` may answer differently, so that cached charts are dropped.
CHART_VERSION = 3
# The moves of each code, the first that is open being the one to make.
CODES = {
    "H": (Action.HIT,),
    "S": (Action.STAND,),
    "Dh": (Action.DOUBLE, Action.HIT),
    "Ds": (Action.DOUBLE, Action.STAND),
    "Df": (Action.DOUBLE, Action.HIT),
    "P": (Action.SPLIT,),
    "Pf": (Action.SPLIT,),
    "Rh": (Action.SURRENDER, Action.HIT),
    "Rs": (Action.SURRENDER, Action.STAND),
    "Rp": (Action.SURRENDER, Action.SPLIT),
}
# For each of `SUITINGS`: hit for 6-7-8 or 7-7-7 with two cards that are suited at least so well.
BONUS_SIGNS = ("*", "+", "^")
_LABEL = re.compile(f"({'|'.join(CODES)})([3-6]?)([*+^]?)")
_LAST_RESORTS = (Action.DECLINE, Action.STAND)

Rows = dict[str, tuple[str, ...]]


class Label(NamedTuple):
    """A printed cell, such as `S4*`: its code, and when to hit instead."""

    code: str
    hits_from: str = ""
    bonus_sign: str = ""

    def __str__(self) -> str:
        return "".join(self)

    @staticmethod
    def parse(text: str) -> "Label":
        if not (found := _LABEL.fullmatch(text)):
            raise ValueError(text)
        return Label(*found.groups())

    def code_for(self, cards: Sequence[Card]) -> str:
        if self.hits_from and len(cards) >= int(self.hits_from):
            return "H"
        suitings = SUITINGS[BONUS_SIGNS.index(self.bonus_sign) :] if self.bonus_sign else ()
        return "H" if suiting_of(cards) in suitings else self.code


@dataclass(frozen=True)
class Chart:
    """A table's strategy, and the house edge against it from a full shoe.

    `hard`, `soft` and `pairs` have a code for each of `columns`. `sections` is the chart as
    printed, with a `Label` in each cell. `plays` holds all that `action` goes by: every row,
    printed or not, named as `row_name` does, with more columns for a joker showing.
    """

    house_edge: float
    hard: dict[int, tuple[str, ...]]
    soft: dict[int, tuple[str, ...]]
    pairs: Rows
    plays: Rows = field(default_factory=dict)
    insures: bool = False
    sections: dict[str, Rows] = field(default_factory=dict)
    columns: tuple[str, ...] = COLUMNS

    @staticmethod
    def from_plain(data: Mapping[str, Any]) -> "Chart":
        """The chart back from `dataclasses.asdict` and JSON; ValueError if it cannot be one."""
        try:
            exposed = tuple(data["columns"]) == EXPOSED_COLUMNS
            columns = EXPOSED_COLUMNS if exposed else COLUMNS
            width = len(columns)
            return Chart(
                float(data["house_edge"]),
                {int(row): codes for row, codes in _checked(data["hard"], width).items()},
                {int(row): codes for row, codes in _checked(data["soft"], width).items()},
                _checked(data["pairs"], width),
                _checked(data["plays"], len(ALL_EXPOSED_COLUMNS) if exposed else width + 1),
                bool(data["insures"]),
                {name: _checked(rows, width, True) for name, rows in data["sections"].items()},
                columns,
            )
        except (AttributeError, KeyError, TypeError) as error:
            raise ValueError(error) from error

    def action(
        self, cards: Sequence[Card], up: Showing, legal: Sequence[str], house: float = 0
    ) -> Action:
        """The chart's move, which is always one of `legal`.

        `house` is the share of the hand's stake that the house put up.
        """
        # All that the answer turns on, as a simulation asks the same few things again and again.
        try:
            size, first = len(cards), cards[0].value if len(cards) == 2 else 0
            suits = (cards[0].suit, cards[1].suit) if 6 <= first <= 8 else None
            column = self._column(up)
            question = make_up(cards), size, first, suits, column, tuple(legal), house
        except AttributeError:
            # Checked only once it has gone wrong, which costs a simulation nothing.
            expect_cards(cards)
            raise
        if (answer := self._answers.get(question)) is None:
            answer = self._answers[question] = self._look_up(cards, column, legal, house)
        return answer

    def cell(
        self, cards: Sequence[Card], up: Showing, legal: Sequence[str], house: float = 0
    ) -> tuple[str, str, int] | None:
        """The section, row and column to mark, or None if no printed cell fits the hand."""
        column, (section, row) = self._column(up), self._row(cards, legal, house)
        labels = self.sections.get(section, {}).get(row, ())
        if column >= len(labels):
            return None
        # Near a Charlie, say, the printed cell may be wrong for the hand.
        printed = first_open(Label.parse(labels[column]).code_for(cards), legal)
        fits = Action.INSURE in legal or printed == self.action(cards, up, legal, house)
        return (section, row, column) if fits else None

    @cached_property
    def _answers(self) -> dict[Hashable, Action]:
        return {}

    def _column(self, up: Showing) -> int:
        exposed = len(self.columns) > len(COLUMNS)
        if isinstance(up, Card) and not exposed:
            return column_of(up)
        shown = cards_shown(up)
        if exposed and len(shown) != 2:
            raise ValueError(f"this chart goes by both of the dealer's cards, not {len(shown)}")
        return column_of(shown if exposed else shown[:1])

    def _row(self, cards: Sequence[Card], legal: Sequence[str], house: float) -> tuple[str, str]:
        # Insurance and early surrender come before the split is offered.
        offered = Action.DECLINE in legal
        if Action.SPLIT in legal or (offered and self.pairs and is_pair(cards)):
            return "pairs", pair_row(cards[0])
        section, total = row_of(cards)
        if Action.SURRENDER in legal and not (offered or Action.HIT in legal):
            return "free_rescue" if house else "rescue", str(max(total, LOWEST_RESCUE))
        return f"free_{section}" if house and "free_hard" in self.sections else section, str(total)

    def _look_up(
        self, cards: Sequence[Card], column: int, legal: Sequence[str], house: float
    ) -> Action:
        if Action.INSURE in legal:
            return Action.INSURE if self.insures else Action.DECLINE
        section, row = self._row(cards, legal, house)
        if section == "free_rescue" and house == 1:
            # None of the stake is the seat's, so there is nothing to save.
            return Action.STAND
        names = (
            row_name(section, row, len(cards), suiting_of(cards)),
            row_name(section, row),
            # A joker can be stacked at a table that has none.
            row_name(section.replace("joker", "soft"), row),
        )
        code = next((self.plays[name][column] for name in names if name in self.plays), "S")
        return first_open(code, legal)


def first_open(code: str, legal: Sequence[str]) -> Action:
    for move in CODES[code] + _LAST_RESORTS:
        if move in legal:
            return move
    return Action(legal[0])


def _checked(rows: Mapping[str, Sequence[str]], width: int, printed: bool = False) -> Rows:
    fits = _LABEL.fullmatch if printed else CODES.get
    for codes in rows.values():
        if len(codes) != width or not all(map(fits, codes)):
            raise ValueError(codes)
    return {row: tuple(codes) for row, codes in rows.items()}
