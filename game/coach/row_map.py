"""Every hand that a table can deal, and the row of the chart that each falls in."""

from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game.coach.answers import Pause
from game.coach.bonuses import BonusDraw, pool_of, second_card_draws, unsuited
from game.coach.cells import MOST_CARDS, section_of
from game.coach.hands import HIT, Hands, hands_from, open_moves
from game.coach.kinds import ACE, JOKER, TEN, VALUES, Flags, Holding, Ints, full_shoe
from game.coach.seating import even_stake
from game.rules.table import Table

_SECTIONS = ("hard", "soft", "joker")
# By a hand's lowest total, its best total, and whether it holds a joker.
_SECTION_NUMBERS = np.array(
    [_SECTIONS.index(section_of(*hand)) for hand in np.ndindex(22, 22, 2)], np.intp
).reshape(22, 22, 2)


class Row(NamedTuple):
    """`size` is 0 in the row for two cards, which may serve longer hands too."""

    section: str
    total: int
    size: int


class Lone(NamedTuple):
    """The hands that grow from one split card, with their moves and rows."""

    hands: Hands
    moves: Flags
    rows: Ints
    draws: list[BonusDraw]


class RowMap:
    """It serves every column of one table. `shoe` is what is dealt from, if not a full one.

    `rows` gives each hand's place in `names`. `dealt` gives the hand for each first and second
    card, and `draws` lists the two-card hands that can make 6-7-8 or 7-7-7 for a bonus. Work on
    its columns calls `pause` every few milliseconds.
    """

    def __init__(self, table: Table, shoe: Ints | None = None, pause: Pause = lambda: None) -> None:
        self.table, self.bet, self.pause = table, even_stake(table), pause
        self.shoe = full_shoe(table) if shoe is None else shoe
        jokers = bool(self.shoe[JOKER])
        self.hands = hands_from(table, (), jokers, risks_21=False)
        pause()
        self.moves = open_moves(table, self.hands, (), from_split=False, funded=True)
        longest = table.charlie - 1 if table.charlie else MOST_CARDS if counts_cards(table) else 2
        self._sizes = longest - 1
        self.names = [
            Row(section, total, size + 2 if size else 0)
            for section in _SECTIONS
            for total in range(22)
            for size in range(self._sizes)
        ]
        self.rows = self._rows_of(self.hands, ())
        self.deciding = sorted(set(self.rows[self.moves[:, HIT] & (self.hands.sizes > 1)].tolist()))
        firsts = self.hands.children[0].clip(max=len(self.hands) - 1)
        self.dealt = self.hands.children[firsts].astype(np.intp).clip(max=len(self.hands) - 1)
        self.opening = self.hands.levels[2]
        self.blackjack = int(self.dealt[ACE, TEN])

        pool = pool_of(table.cards)
        draws = [
            second_card_draws(unsuited(kind), pool, self.bet) if table.bonus_21 else []
            for kind in range(JOKER)
        ]
        self.draws = [
            (int(self.dealt[low, high]), draw)
            for low, high in combinations_with_replacement(range(JOKER), 2)
            for draw in draws[low]
            if draw.second == high
        ]
        self.lone: dict[int, Lone] = {}
        for kind in range(JOKER if table.max_hands > 1 else 0):
            pause()
            hands = hands_from(table, (kind,), jokers, risks_21=False)
            moves = open_moves(table, hands, (kind,), from_split=True, funded=True)
            self.lone[kind] = Lone(hands, moves, self._rows_of(hands, (kind,)), draws[kind])
        self.pairs = self.dealt.diagonal()[: len(self.lone)]

    def _rows_of(self, hands: Hands, held: tuple[int, ...]) -> Ints:
        lowest = Holding().plus(*held).lowest + hands.drawn @ VALUES
        totals = hands.totals.astype(np.intp)
        sections = _SECTION_NUMBERS[lowest, totals, hands.drawn[:, JOKER].clip(max=1)]
        sizes = (hands.sizes - 2).clip(0, self._sizes - 1)
        rows: Ints = (sections * 22 + totals) * self._sizes + sizes
        return rows


def counts_cards(table: Table) -> bool:
    """Whether the printed chart goes by the number of cards."""
    return table.bonus_21 or table.double_any_cards
