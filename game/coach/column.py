"""One column of a chart: the best play by total against what the dealer shows, and its return.

Most columns have one `Deal`. Where both of the dealer's cards show, a column has one for each way
to make its total, so arrays here have a row for each deal.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from game.coach.cells import LOWEST_RESCUE, pair_row, row_name
from game.coach.deal import Deal
from game.coach.hands import DOUBLE, HIT, STAND
from game.coach.kinds import SAMPLES, Flags, Floats
from game.coach.plans import Plan, rescue_rows, rescues_by_hand
from game.coach.play import TIE, visits
from game.coach.row_map import RowMap
from game.coach.stakes import Stake

_PASSES = 8
_FAR_BEHIND = 0.05
# A hand whose weight is scaled by this decides a row only where no weightier hand does.
_FAINT = 1e-7


@dataclass(frozen=True)
class Column:
    """`codes` is by `row_name`. `value` is the column's part of what a round wins on average."""

    codes: dict[str, str]
    value: float
    insures: bool


@dataclass(frozen=True)
class _Section:
    """The rows for one kind of stake. `values` is of each move, and `worth` of the move made."""

    plan: Plan
    codes: dict[str, str]
    values: Floats
    worth: Floats


class ColumnSolver:
    """`showings` has the chance of each thing that the dealer may show in this column."""

    def __init__(self, row_map: RowMap, showings: Mapping[tuple[int, ...], float]) -> None:
        self.row_map, self.table = row_map, row_map.table
        self.deals = [Deal(row_map, shown) for shown in showings]
        self._chances = np.array(list(showings.values()))
        # A column that cannot be dealt is filled in all the same.
        shares = self._chances + _FAINT
        self._shares = shares / shares.sum()
        self._dealt = np.array([deal.weights for deal in self.deals]) * self._shares[:, None]
        # Pairs have rows of their own.
        self._dealt[:, row_map.pairs] *= _FAINT
        self._dealt[:, row_map.blackjack] = 0
        self._dealt[:, row_map.opening] += _FAINT**3
        self._surrender = np.array([deal.surrender for deal in self.deals])
        # What the bonus adds to a hit, by deal, for each of the map's `draws`.
        self._bonuses = [
            np.array(
                [draw.extra * deal.outlook.hit_to_win(hand, draw.wanted) for deal in self.deals]
            )
            for hand, draw in row_map.draws
        ]

    def column(self) -> Column:
        row_map, table = self.row_map, self.table
        row_map.pause()
        rescues = self._best_rescues() if table.double_rescue else None
        own = free = self._section("", row_map.moves, Stake(row_map.bet), rescues)
        if table.free_splits and row_map.lone:
            moves = row_map.moves & np.array([True, True, table.double_after_split])
            free = self._section("free_", moves, Stake(row_map.bet, house=1), rescues)
        codes = own.codes | free.codes | ({} if rescues is None else _rescue_codes(rescues))
        for kind, hand in enumerate(row_map.pairs.tolist()):
            row_map.pause()
            pair_codes, own.worth[:, hand] = self._pair(kind, own, free.plan)
            codes |= pair_codes
        values = [deal.value(worth) for deal, worth in zip(self.deals, own.worth, strict=True)]
        return Column(codes, float(self._chances @ values), self.deals[0].insures)

    def _by_row(self, amounts: Floats) -> Floats:
        summed = amounts.sum(axis=0)
        return np.bincount(self.row_map.rows, summed, len(self.row_map.names)).astype(float)

    def _best_rescues(self) -> Flags:
        """Each total goes by the hands that a double on two cards can make."""
        hands, doubles = self.row_map.hands, self.row_map.moves[:, DOUBLE]
        gains = 0
        for deal, dealt in zip(self.deals, self._dealt, strict=True):
            weights = visits(hands, deal.outlook.draws, doubles & (hands.sizes == 2), dealt) - dealt
            gain = deal.outlook.rescue_gains(Stake(self.row_map.bet))
            gains += gain * np.append(weights + _FAINT**4, 0)
        return np.array([np.bincount(rescue_rows(hands), row) > 0 for row in np.asarray(gains)])

    def _best_plan(self, moves: Flags, stake: Stake, rescues: Flags | None) -> tuple[Plan, Floats]:
        """Improve on a plan until no row would gain by a change. Returns the moves' values too."""
        row_map, outlooks = self.row_map, [deal.outlook for deal in self.deals]
        hands, given_up = row_map.hands, rescues_by_hand(rescues, row_map.hands)
        values = np.array([outlook.values(moves, stake, given_up)[0] for outlook in outlooks])
        unseen = _FAINT**4 * (hands.sizes >= 2)
        strategy, weights = moves, self._dealt + unseen
        for _ in range(_PASSES):
            stand, hit, double = (values[..., move] for move in (STAND, HIT, DOUBLE))
            hits = self._by_row(weights * moves[:, HIT] * (hit - stand - TIE)) > 0
            gain = double - np.where(hits[row_map.rows], hit, stand) - TIE
            plan = Plan(hits, self._by_row(weights * moves[:, DOUBLE] * gain) > 0, rescues=rescues)
            before, strategy = strategy, plan.strategy(moves, row_map.rows)
            if np.array_equal(before, strategy):
                break
            for place, (outlook, dealt) in enumerate(zip(outlooks, self._dealt, strict=True)):
                values[place] = outlook.values(strategy, stake, given_up)[0]
                # A printed row is for two cards. Longer hands decide only the rows that have none.
                reached = visits(hands, outlook.draws, strategy[:, HIT], dealt)
                weights[place] = dealt + _FAINT * reached + unseen
        return plan, values

    def _section(self, prefix: str, moves: Flags, stake: Stake, rescues: Flags | None) -> _Section:
        row_map = self.row_map
        plan, values = self._best_plan(moves, stake, rescues)
        strategy = plan.strategy(moves, row_map.rows)
        played = values[:, strategy]
        may_give_up = np.isfinite(self._surrender) & (not stake.house)
        gain = np.where(may_give_up, self._surrender - played, 0)
        gives_up = self._by_row(self._dealt * gain) > 0
        worth = np.where(may_give_up & gives_up[row_map.rows], self._surrender, played)

        def name(row: int, suiting: str = "") -> str:
            section, total, size = row_map.names[row]
            return row_name(prefix + section, total, size, suiting)

        codes = {
            name(row): _code(plan.hits[row], plan.doubles[row], gives_up[row])
            for row in row_map.deciding
        }
        chased = self._chase(values[..., HIT], worth)
        for (row, suiting), hits in chased.items():
            codes[name(row, suiting)] = "H" if hits else codes[name(row)]
        chases = frozenset(part for part, hits in chased.items() if hits)
        return _Section(replace(plan, chases=chases), codes, values, worth)

    def _chase(self, hit: Floats, worth: Floats) -> dict[tuple[int, str], bool]:
        """Whether each row and suiting hits for 6-7-8 or 7-7-7. The gain is added to `worth`."""
        gains = defaultdict(list)
        for (hand, draw), bonus in zip(self.row_map.draws, self._bonuses, strict=True):
            gain = draw.share * (hit[:, hand] + bonus - worth[:, hand])
            gains[int(self.row_map.rows[hand]), draw.suiting].append((hand, gain))
        chased = {}
        for part, hands in gains.items():
            chased[part] = bool(sum(self._dealt[:, hand] @ gain for hand, gain in hands) >= 0)
            for hand, gain in hands:
                worth[:, hand] += gain * chased[part]
        return chased

    def _pair(self, kind: int, own: _Section, free_plan: Plan) -> tuple[dict[str, str], Floats]:
        """The codes for a pair, and what the pair is then worth in each deal."""
        row_map, shares, face = self.row_map, self._shares, pair_row(SAMPLES[kind])
        hand = row_map.pairs[kind]
        values = np.where(row_map.moves[hand], own.values[:, hand], -np.inf)
        stand, hit, double = means = np.average(values, axis=0, weights=shares)
        surrender = self._surrender[:, hand]
        gives_up = np.average(surrender, weights=shares) > means.max()
        plain = surrender if gives_up else values[:, means.argmax()]
        code = _code(hit > stand, double > max(hit, stand), gives_up)
        codes, worth = {row_name("pairs", face): code}, plain.copy()
        for (drawing, draw), bonus in zip(row_map.draws, self._bonuses, strict=True):
            if drawing == hand:
                gain = values[:, HIT] + bonus - plain
                chased = code == "H" or shares @ gain > 0
                codes[row_name("pairs", face, suiting=draw.suiting)] = "H" if chased else code
                worth += draw.share * gain * chased

        splits = [(deal, deal.split_hands(kind, own.plan, free_plan)) for deal in self.deals]
        split = np.array([deal.split(hands, again=False) for deal, hands in splits])
        # Splitting again is most of the work, and cannot rescue a split that is far behind.
        if shares @ split < means.max() - _FAR_BEHIND:
            return codes, worth
        row_map.pause()
        split = np.array([deal.split(hands, again=True) for deal, hands in splits])
        if shares @ split > shares @ worth:
            return dict.fromkeys(codes, "P"), split
        if gives_up and shares @ split > means.max():
            return {name: "Rp" if old == code else old for name, old in codes.items()}, worth
        return codes, worth


def _code(hits: bool, doubles: bool, surrenders: bool) -> str:
    plain = "h" if hits else "s"
    return f"R{plain}" if surrenders else f"D{plain}" if doubles else plain.upper()


def _rescue_codes(rescues: Flags) -> dict[str, str]:
    return {
        row_name(section, total): "Rs" if rescues[own, total] else "S"
        for section, own in (("rescue", 2), ("free_rescue", 1))
        for total in range(LOWEST_RESCUE, 21)
    }
