"""What the exact engine makes of every hand in a few leaning shoes, when the chart is played."""

from dataclasses import dataclass

import numpy as np

from game.coach.cells import LOWEST_RESCUE, SUITINGS, column_of, row_name
from game.coach.counting.leaning import Leaning
from game.coach.deal import Deal
from game.coach.hands import HIT
from game.coach.kinds import ACE, JOKER, KINDS, SAMPLES, TEN, Flags, Floats, Ints, hand_of
from game.coach.plans import Plan, rescues_by_hand
from game.coach.play import OWN_STAKES, visits
from game.coach.position import decided_value
from game.coach.row_map import RowMap
from game.coach.seating import opening_actions
from game.coach.stakes import Stake
from game.coach.strategy import CODES, Chart
from game.rules.cards import Card
from game.rules.moves import Action

# A hand makes the last of these that it wants to, and always wants the first.
MOVES = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
_RARE = 1e-7
_FAR_BEHIND = 0.03
# Without suits, a hand is read from the chart as one of mixed suits is.
_CARDS = (*(Card(card.rank) for card in SAMPLES[:JOKER]), SAMPLES[JOKER])


@dataclass(frozen=True)
class Valued:
    """The hands against one up card. Those that a counter cannot tell apart share a row.

    `cards` is one hand of each row, `legal` its moves, and `tags` the sum of its tags and the up
    card's. The last axis of the figures is the shoe, and each is an average over all rounds.

    `dealt` is the chance of being dealt the hand, and `beaten` that of a dealer's natural as well.
    `asked` is the chance that it is asked for a move, and `wins` what each of `MOVES` then wins.
    `settled` is the win of the rounds that a natural settles first, and its square.
    """

    up: Card
    cards: tuple[tuple[Card, ...], ...]
    legal: tuple[tuple[Action, ...], ...]
    tags: Ints
    dealt: Floats
    beaten: Floats
    asked: Floats
    wins: Floats
    settled: Floats


class Valuer:
    """`ups` are the kinds of card that the dealer can show."""

    def __init__(self, leaning: Leaning, leans: Floats, chart: Chart) -> None:
        self._leaning, self._table, self._chart = leaning, leaning.table, chart
        self._row_maps = [RowMap(self._table, leaning.shoe(lean)) for lean in leans.tolist()]
        self._map = row_map = self._row_maps[0]
        hands, self.ups = row_map.hands, np.flatnonzero(row_map.shoe).tolist()
        tags = hands.drawn @ leaning.tags
        pairs = np.where(hands.sizes == 2, (hands.drawn == 2) @ np.arange(1, KINDS + 1), 0)
        # Two cards that can make a bonus have a row of the chart to themselves.
        apart = np.isin(np.arange(len(hands)), [hand for hand, _ in row_map.draws])
        alike = np.column_stack((row_map.rows, hands.sizes, tags, pairs, apart, row_map.moves))
        _, samples, groups = np.unique(alike, axis=0, return_index=True, return_inverse=True)
        self._groups, self._tags = groups.ravel(), tags[samples]
        self._cards = [
            tuple(_CARDS[kind] for kind in np.repeat(range(KINDS), drawn))
            for drawn in hands.drawn[samples]
        ]

    def against(self, up: int) -> Valued:
        card, deals = _CARDS[up], [Deal(row_map, (up,)) for row_map in self._row_maps]
        legal = [opening_actions(self._table, cards, card) for cards in self._cards]
        plan, free_plan = self._plan(card, ""), self._plan(card, "free_")
        strategy = plan.strategy(self._map.moves, self._map.rows)
        values = np.array([self._values(deal, plan, strategy) for deal in deals])
        for kind, hand in enumerate(self._map.pairs.tolist()):
            rivals = values[:, : MOVES.index(Action.SPLIT), hand].max(axis=1)
            values[:, MOVES.index(Action.SPLIT), hand] = _split(
                deals, kind, plan, free_plan, rivals
            )

        # The plan knows nothing of splitting and surrendering.
        leaves = [
            len(cards) == 2 and self._chart.action(cards, card, moves) != Action.HIT
            for cards, moves in zip(self._cards, legal, strict=True)
        ]
        draws_on = np.where(
            self._map.hands.sizes == 2, ~np.array(leaves)[self._groups], strategy[:, HIT]
        )
        shares = np.array([row_map.shoe[up] / row_map.shoe.sum() for row_map in self._row_maps])
        chances = np.array([_chances(deal, draws_on) for deal in deals])
        by_hand = np.concatenate((chances, values * chances[:, -1:]), axis=1).T * shares
        summed = np.zeros((len(self._cards), *by_hand.shape[1:]))
        np.add.at(summed, self._groups, by_hand)
        kept = np.flatnonzero(summed[:, :3].max(axis=(1, 2)) > _RARE)
        dealt, beaten, asked = summed[kept, :3].swapaxes(0, 1)
        return Valued(
            card,
            tuple(self._cards[row] for row in kept),
            tuple(legal[row] for row in kept),
            self._tags[kept] + self._leaning.tags[up],
            dealt,
            beaten,
            asked,
            summed[kept, 3:],
            np.array([_settled(deal) for deal in deals]).T * shares,
        )

    def _plan(self, up: Card, prefix: str) -> Plan:
        """The chart's column, in the engine's terms. `prefix` picks the rows for a free hand."""

        def moves(section: str, total: int, size: int = 0, suiting: str = "") -> tuple[Action, ...]:
            names, plays = (
                (row_name(section, total, size, suiting), row_name(section, total)),
                self._chart.plays,
            )
            return CODES[next((plays[name][column_of(up)] for name in names if name in plays), "S")]

        rows = [(prefix + section, total, size) for section, total, size in self._map.names]
        chases = frozenset(
            (row, suiting)
            for row in {int(self._map.rows[hand]) for hand, _ in self._map.draws}
            for suiting in SUITINGS
            if moves(*rows[row], suiting) == (Action.HIT,)
        )
        rescues = [
            [Action.SURRENDER in moves(section, max(total, LOWEST_RESCUE)) for total in range(22)]
            for section in ("", "free_rescue", "rescue")[: len(OWN_STAKES)]
        ]
        return Plan(
            np.array([Action.HIT in moves(*row) for row in rows]),
            np.array([Action.DOUBLE in moves(*row) for row in rows]),
            chases,
            np.array(rescues) if self._table.double_rescue else None,
        )

    def _values(self, deal: Deal, plan: Plan, strategy: Flags) -> Floats:
        """The value of each of `MOVES` for each hand, with splits left at nothing."""
        rescues = rescues_by_hand(plan.rescues, self._map.hands)
        stand, hit, double = deal.outlook.values(strategy, Stake(self._map.bet), rescues)[0].T
        for hand, draw in self._map.draws:
            hit[hand] += draw.share * draw.extra * deal.outlook.hit_to_win(hand, draw.wanted)
        surrender = np.where(np.isfinite(deal.surrender), deal.surrender, 0)
        if self._table.surrenders_early and deal.dealer.peeked:
            # The engine charges it for the insurance that it forgoes, which is weighed apart here.
            surrender[self._map.opening] += deal.insurance / (1 - deal.naturals)
        return np.array([hit, stand, double, np.zeros(len(hit)), surrender])


def _split(deals: list[Deal], kind: int, plan: Plan, free_plan: Plan, rivals: Floats) -> Floats:
    splits = [(deal, deal.split_hands(kind, plan, free_plan)) for deal in deals]
    once = np.array([deal.split(hands, again=False) for deal, hands in splits])
    # Splitting again is most of the work, and cannot rescue a split that is always far behind.
    if (once < rivals - _FAR_BEHIND).all():
        return once
    return np.array([deal.split(hands, again=True) for deal, hands in splits])


def _chances(deal: Deal, draws_on: Flags) -> Floats:
    """For each hand, the `dealt`, `beaten` and `asked` of `Valued`."""
    row_map = deal.row_map
    beaten, first = np.zeros(len(deal.chances)), deal.weights.copy()
    beaten[row_map.opening] = deal.chances[row_map.opening] * deal.naturals
    first[row_map.blackjack] = 0
    return np.array(
        [deal.chances, beaten, visits(row_map.hands, deal.outlook.draws, draws_on, first)]
    )


def _settled(deal: Deal) -> Floats:
    row_map, blackjack = deal.row_map, deal.row_map.blackjack
    lost = np.delete(deal.chances - deal.weights, blackjack).sum()
    both = deal.naturals[blackjack - row_map.opening.start]
    chances = np.array([lost, *(deal.chances[blackjack] * np.array([1 - both, both]))])
    hand = hand_of((ACE, TEN), row_map.bet)
    wins = np.array([-1, decided_value(deal.table, hand, 0), decided_value(deal.table, hand, 1)])
    return np.array([chances @ wins, chances @ wins**2])
