"""One column of a chart: the best play by total against one up card, and what it returns."""

from dataclasses import dataclass

import numpy as np

from game.coach.cells import pair_row, row_name, section_of
from game.coach.dealer import Opponent
from game.coach.hands import DOUBLE, HIT, STAND, Hands, hands_from, open_moves
from game.coach.kinds import (
    ACE,
    JOKER,
    NATURALS,
    ONE,
    SAMPLES,
    TEN,
    VALUES,
    Flags,
    Floats,
    Holding,
    Ints,
    full_shoe,
    hand_of,
    without,
)
from game.coach.play import TIE, look_ahead, visits
from game.coach.position import decided_value
from game.coach.seating import even_stake
from game.coach.splits import SplitHand, split_value
from game.rules.table import Surrender, Table

SECTIONS = ("hard", "soft", "joker")
_PASSES = 8
_FAR_BEHIND = 0.05
# A hand whose weight is scaled by this decides a row only where no weightier hand does.
_FAINT = 1e-7


@dataclass(frozen=True)
class Column:
    """`codes` is by `row_name`. `value` is what a round wins on average."""

    codes: dict[str, str]
    value: float
    insures: bool


class RowMap:
    """Which row of the chart each hand falls in. It serves every column of one table."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.shoe = full_shoe(table)
        jokers = bool(self.shoe[JOKER])
        self.hands = hands_from(table, (), jokers, risks_21=False)
        self.moves = open_moves(table, self.hands, (), from_split=False, funded=True)
        self._sizes = max(1, table.charlie - 2)
        self.names = [
            row_name(section, total, size + 2 if size else 0)
            for section in SECTIONS
            for total in range(22)
            for size in range(self._sizes)
        ]
        self.rows = self._rows_of(self.hands, ())
        # The row of `hands` for each first and second card.
        firsts = self.hands.children[0].clip(max=len(self.hands) - 1)
        self.dealt = self.hands.children[firsts].astype(np.intp).clip(max=len(self.hands) - 1)
        self.lone: dict[int, tuple[Hands, Flags, Ints]] = {}
        for kind in range(JOKER if table.max_hands > 1 else 0):
            hands = hands_from(table, (kind,), jokers, risks_21=False)
            moves = open_moves(table, hands, (kind,), from_split=True, funded=True)
            self.lone[kind] = hands, moves, self._rows_of(hands, (kind,))

    def _rows_of(self, hands: Hands, held: tuple[int, ...]) -> Ints:
        lowest = Holding().plus(*held).lowest + hands.drawn @ VALUES
        totals = hands.totals.astype(np.intp)
        sections = _SECTION_NUMBERS[lowest, totals, hands.drawn[:, JOKER].clip(max=1)]
        sizes = (hands.sizes - 2).clip(0, self._sizes - 1)
        rows: Ints = (sections * 22 + totals) * self._sizes + sizes
        return rows


# By a hand's lowest total, its best total, and whether it holds a joker.
_SECTION_NUMBERS = np.array(
    [SECTIONS.index(section_of(*hand)) for hand in np.ndindex(22, 22, 2)], np.intp
).reshape(22, 22, 2)


@dataclass
class _Plan:
    """For each row of the chart: whether to double where that is open, and else whether to hit."""

    hits: Flags
    doubles: Flags

    def strategy(self, moves: Flags, rows: Ints) -> Flags:
        double = moves[:, DOUBLE] & self.doubles[rows]
        hit = ~double & moves[:, HIT] & (self.hits[rows] | ~moves[:, STAND])
        return np.column_stack((~double & ~hit, hit, double))


class ColumnSolver:
    """Works out one column. Values are those after the peek, if any, until `column` sums them."""

    def __init__(self, row_map: RowMap, shown: tuple[int, ...]) -> None:
        self.row_map, self.table = row_map, row_map.table
        hands, table = row_map.hands, row_map.table
        self.shoe = without(row_map.shoe, ONE[list(shown)].sum(axis=0))
        peeks = table.peeks and bool(NATURALS[shown[0]].any())
        self.dealer = Opponent(table, shown, peeks, row_map.shoe)
        self.outlook = look_ahead(self.dealer, hands, self.shoe)

        ways = self.shoe[:, None] * (self.shoe - ONE)
        self.chances = np.zeros(len(hands))
        np.add.at(self.chances, row_map.dealt, ways / ways.sum())
        self.opening = hands.levels[2]
        self.naturals = self.dealer.natural_before_peek(
            without(self.shoe, hands.drawn[self.opening].astype(np.intp))
        )
        self.weights = self.chances.copy()
        self.weights[self.opening] *= 1 - self.naturals * peeks
        # Half a stake at 2:1. Even money comes to the same.
        self.insurance = (3 * self.naturals - 1) / 2
        offered = table.insurance and shown == (ACE,)
        self.insures = bool(offered and (self.chances[self.opening] * self.insurance).sum() > TIE)
        self.insurance *= self.insures
        self.surrender = np.full(len(hands), -np.inf)
        if table.surrender != Surrender.NONE:
            self.surrender[self.opening] = self._surrender_values()
        self.pairs = row_map.dealt.diagonal()[: len(row_map.lone)]
        self.blackjack = int(row_map.dealt[ACE, TEN])

    def column(self) -> Column:
        row_map = self.row_map
        plan, values = self._best_plan()
        strategy = plan.strategy(row_map.moves, row_map.rows)
        played = values[strategy]
        may_give_up = np.isfinite(self.surrender)
        may_give_up[self.blackjack] = False
        gain = np.where(may_give_up, self.surrender - played, 0)
        gives_up = self._by_row(self._row_weights() * gain) > 0
        worth = np.where(may_give_up & gives_up[row_map.rows], self.surrender, played)

        sizes = row_map.hands.sizes
        deciding = row_map.moves[:, HIT] & (sizes >= 2)
        codes = {
            row_map.names[row]: _code(plan.hits[row], plan.doubles[row], gives_up[row])
            for row in set(row_map.rows[deciding].tolist())
        }
        for kind, hand in enumerate(self.pairs.tolist()):
            name = f"pairs {pair_row(SAMPLES[kind])}"
            codes[name], worth[hand] = self._pair(kind, values[hand], plan)

        worth, naturals = worth[self.opening], self.naturals
        if self.dealer.peeked:
            worth = (1 - naturals) * worth - naturals
        place = self.blackjack - self.opening.start
        blackjack = hand_of((ACE, TEN), even_stake(self.table))
        worth[place] = decided_value(self.table, blackjack, naturals[place])
        value = (self.chances[self.opening] * (worth + self.insurance)).sum()
        return Column(codes, float(value), self.insures)

    def _surrender_values(self) -> Floats:
        hand = hand_of((TEN, TEN), even_stake(self.table))
        hand.surrendered = True
        plain, beaten = (decided_value(self.table, hand, natural) for natural in (0, 1))
        values = plain + self.naturals * (beaten - plain)
        if not self.dealer.peeked:
            return values
        if self.table.surrender == Surrender.EARLY:
            values -= self.insurance
        # What it would have to be worth after the peek to come to the same.
        return (values + self.naturals) / np.maximum(1 - self.naturals, 1e-12)

    def _row_weights(self) -> Floats:
        """The chance of each hand as dealt. Pairs have rows of their own."""
        weights = self.weights.copy()
        weights[self.pairs] *= _FAINT
        weights[self.blackjack] = 0
        weights[self.opening] += _FAINT**3
        return weights

    def _by_row(self, amounts: Floats) -> Floats:
        return np.bincount(self.row_map.rows, amounts, len(self.row_map.names)).astype(float)

    def _best_plan(self) -> tuple[_Plan, Floats]:
        """Improve on a plan until no row would gain by a change. Returns the moves' values too."""
        row_map, outlook = self.row_map, self.outlook
        moves, dealt = row_map.moves, self._row_weights()
        values = outlook.values(moves)[0]
        unseen = _FAINT**4 * (row_map.hands.sizes >= 2)
        strategy, weights = moves, dealt + unseen
        for _ in range(_PASSES):
            gain = values[:, HIT] - values[:, STAND] - TIE
            hits = self._by_row(weights * moves[:, HIT] * gain) > 0
            plain = np.where(hits[row_map.rows], values[:, HIT], values[:, STAND])
            gain = values[:, DOUBLE] - plain - TIE
            plan = _Plan(hits, self._by_row(weights * moves[:, DOUBLE] * gain) > 0)
            before, strategy = strategy, plan.strategy(moves, row_map.rows)
            if np.array_equal(before, strategy):
                break
            values = outlook.values(strategy)[0]
            # A printed row is for two cards. Longer hands decide only the rows that have none.
            reached = visits(row_map.hands, outlook.draws, strategy[:, HIT], dealt)
            weights = dealt + _FAINT * reached + unseen
        return plan, values

    def _pair(self, kind: int, values: Floats, plan: _Plan) -> tuple[str, float]:
        """The code for a pair, and what the pair is then worth."""
        hand = self.pairs[kind]
        stand, hit, double = np.where(self.row_map.moves[hand], values, -np.inf).tolist()
        played, surrender = max(stand, hit, double), float(self.surrender[hand])
        split = self._split(kind, plan, played)
        if split > played:
            return ("Rp", surrender) if surrender > split else ("P", split)
        code = _code(hit > stand, double > max(hit, stand), surrender > played)
        return code, max(played, surrender)

    def _split(self, kind: int, plan: _Plan, to_beat: float) -> float:
        table = self.table
        hands, moves, rows = self.row_map.lone[kind]
        shoe, strategy = without(self.shoe, 2 * ONE[kind]), plan.strategy(moves, rows)
        first = later = SplitHand(self.dealer, hands, shoe, kind, strategy)
        if table.variant.free_split:
            later = SplitHand(self.dealer, hands, shoe, kind, strategy, house=1)
        spare = table.max_hands - 2 if kind != ACE or table.resplit_aces else 0
        # Splitting again is most of the work, and cannot rescue a split that is far behind.
        once = split_value(first, later, 2, 0)
        return once if once < to_beat - _FAR_BEHIND else split_value(first, later, 2, spare)


def _code(hits: bool, doubles: bool, surrenders: bool) -> str:
    plain = "h" if hits else "s"
    return f"R{plain}" if surrenders else f"D{plain}" if doubles else plain.upper()
