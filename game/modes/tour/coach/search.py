"""The value of every move, by best play over all the cards that may come, one draw at a time.

No pocket or trick is spent on the way.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import reduce
from random import Random

import numpy as np

from game.coach.answers import Pause
from game.coach.kinds import Floats
from game.modes.tour.coach.alike import Detail, Kinds, Unordered
from game.modes.tour.coach.sampling import Draw, samples
from game.modes.tour.coach.snapshot import Piles
from game.modes.tour.coach.spots import Spot, after_spending, after_split
from game.modes.tour.coach.worth import GUARDED, PAID, Appraiser
from game.rules.choices import open_actions
from game.rules.moves import Action

_FORCED = (Action.HIT,)
_STAND = (Action.STAND,)
# How often a high hard total draws, and any hand doubles or splits, is a guess. It decides only
# where samples are spent.
_SELDOM = 0.15
_HIGH = 17
# A sampling search lets hands stand once they are this share of one sample.
_NEGLIGIBLE = 0.03


@dataclass(frozen=True)
class Effort:
    """With a `width`, each draw is followed for about so many hands, and split hands are played
    apart. Without one all is exact, but the search gives up after `most` hands.
    """

    width: int = 0
    most: int = 0


class TooManyHandsError(Exception):
    pass


# For each move that draws: the chances of the cards, and the hands that they make.
_Edges = dict[Action, tuple[list[float], list[Draw]]]


class Search:
    """`estimated` says whether anything that it has solved is less than exact.

    Only one that `guards` works out the GUARDED row. Only one that `ends_with_sleeve` lets a hand
    that was not split take the sleeve's card as its last.
    """

    def __init__(
        self, appraiser: Appraiser, piles: Piles, detail: Detail, effort: Effort, pause: Pause
    ) -> None:
        self.kinds = Kinds(piles, detail)
        self.estimated = self.guards = self.ends_with_sleeve = False
        self._appraiser, self._table = appraiser, appraiser.table
        self._detail, self._effort, self._pause = detail, effort, pause
        self._own_cards = sum(map(len, piles[:-1]))
        self._hands = 0
        self._chance = Random(0)

    def solve(self, spots: list[Spot], count: int = 0) -> None:
        """Fill in the spots, each of which comes after `count` draws."""
        for number, spot in enumerate(spots):
            spot.line = (number,)
        self._solve(spots, count)
        self.estimated |= self._appraiser.unsure

    def split(self, spots: list[Spot], count: int = 0) -> list[Floats]:
        """What each of these pairs is worth if it is split."""
        halves = []
        for spot in spots:
            first, seat = after_split(self._table, spot.hand, spot.seat)
            halves.append([Spot(first, seat, spot.drawn, spot.weight)])
            if self._effort.width:
                self.estimated = True
                halves[-1].append(Spot(seat.waiting[0].copy(), seat, spot.drawn, spot.weight))
        self.solve([half for pair in halves for half in pair], count)
        return [reduce(np.add, (half.worth for half in pair)) for pair in halves]

    def _solve(self, spots: list[Spot], count: int) -> None:
        if not spots:
            return
        draws: dict[Hashable, Draw] = {}
        actions = [self._actions(spot) for spot in spots]
        edges = [self._edges(*pair, count, draws) for pair in zip(spots, actions, strict=True)]
        self._hands += len(draws)
        if 0 < self._effort.most < self._hands:
            raise TooManyHandsError
        following = self._follow(list(draws.values()), count + 1, len(spots))
        for spot, moves, drawing in zip(spots, actions, edges, strict=True):
            self._pause()
            self._finish(spot, moves, draws=bool(drawing))
            for action, (chances, ahead) in drawing.items():
                worths = [following[draw] for draw in ahead]
                spot.values[action] = np.dot(np.array(worths).transpose(1, 2, 0), chances)
        self._add_waiting_hands([spot for spot in spots if spot.seat.waiting], count)
        pairs = [spot for spot, moves in zip(spots, actions, strict=True) if Action.SPLIT in moves]
        if pairs:
            for spot, worth in zip(pairs, self.split(pairs, count), strict=True):
                spot.values[Action.SPLIT] = worth
        for spot, drawing in zip(spots, edges, strict=True):
            spot.worth = reduce(np.maximum, spot.values.values())
            if self.guards and Action.HIT in drawing and len(spot.hand.cards) > 1:
                self._guard(spot, *drawing[Action.HIT], following)

    def _actions(self, spot: Spot) -> tuple[Action, ...]:
        if len(spot.hand.cards) == 1:
            return _FORCED
        actions = open_actions(self._table, spot.seat.player, spot.hand)
        if not spot.splits:
            return tuple(action for action in actions if action != Action.SPLIT)
        if len(actions) > 1 and 0 < spot.weight * self._effort.width < _NEGLIGIBLE:
            self.estimated = True
            return _STAND
        return actions

    def _edges(
        self, spot: Spot, actions: tuple[Action, ...], count: int, draws: dict[Hashable, Draw]
    ) -> _Edges:
        """The spot's draws. Those that make the same hand as another spot's are shared."""
        edges: _Edges = {}
        if Action.HIT not in actions:
            return edges
        self._pause()
        self.estimated |= count >= self._own_cards
        if not (chances := self.kinds.chances(spot.drawn, count)):
            return edges
        hand, units = spot.hand, self.kinds.units
        ordered = len(hand.cards) < self._detail.first or self._detail.last > 0
        # The order of the first cards is in the line, and that of the last in `recent`.
        recent = spot.recent[1:] if len(spot.recent) == self._detail.last else spot.recent
        for action in (Action.HIT, Action.DOUBLE) if Action.DOUBLE in actions else _FORCED:
            doubles, ahead = action == Action.DOUBLE, []
            seldom = doubles or (hand.lowest >= _HIGH)
            weight = spot.weight * _SELDOM if seldom else spot.weight
            for kind, chance in chances:
                key = spot.line, spot.drawn + units[kind], doubles, recent, ordered and kind
                if (draw := draws.get(key)) is None:
                    draw = draws[key] = Draw(spot, kind, doubles, 0.0)
                draw.weight += weight * chance
                ahead.append(draw)
            edges[action] = [chance for _, chance in chances], ahead
        return edges

    def _follow(self, draws: list[Draw], count: int, parents: int) -> dict[Draw, Floats]:
        """The worth of each hand drawn: its own, or else that of its group's sample."""
        width = self._effort.width
        if not width or parents == 1 or (len(draws) <= width and not self.estimated):
            spots = [self._lay_out(draw, draw.weight) for draw in draws]
            self._solve(spots, count)
            return {draw: spot.worth for draw, spot in zip(draws, spots, strict=True)}
        groups = list(samples(draws, self.kinds.cards, width, self._chance))
        picked: dict[Draw, Spot] = {}
        for group, shares in groups:
            weight = sum(draw.weight for draw in group)
            picked |= {draw: self._lay_out(draw, weight * share) for draw, share in shares.items()}
        self.estimated |= len(picked) < len(draws)
        self._solve(list(picked.values()), count)
        worths: dict[Draw, Floats] = {}
        for group, shares in groups:
            mean = reduce(np.add, (picked[draw].worth * share for draw, share in shares.items()))
            worths |= dict.fromkeys(group, mean)
        return worths | {draw: spot.worth for draw, spot in picked.items()}

    def _lay_out(self, draw: Draw, weight: float) -> Spot:
        parent, detail = draw.parent, self._detail
        hand, seat, line = parent.hand.copy(), parent.seat, parent.line
        if len(hand.cards) < detail.first:
            line += (draw.kind,)
        if draw.doubles:
            seat = seat.changed(cost=hand.stake, sleeve=seat.player.sleeve)
            hand.stake, hand.doubled = 2 * hand.stake, True
        hand.cards = cards = Unordered(hand.cards)
        cards.detail = detail
        hand.add(self.kinds.cards[draw.kind])
        recent = (*parent.recent, draw.kind)[-detail.last :] if detail.last else ()
        return Spot(hand, seat, parent.drawn + self.kinds.units[draw.kind], weight, line, recent)

    def _finish(self, spot: Spot, actions: tuple[Action, ...], *, draws: bool) -> None:
        """Value the moves that end the hand as it is. A lone card stands only if none is left."""
        hand, seat, worth = spot.hand, spot.seat, self._appraiser.worth
        hand.kept = seat.player.sleeve
        if len(hand.cards) > 1 or not draws:
            spot.values[Action.STAND] = worth(hand, seat.lead, seat.player.money)
        may_end = self.ends_with_sleeve and hand.kept and not hand.from_split
        if may_end and len(hand.cards) > 1 and Action.HIT in actions:
            ended, _ = after_spending(Action.SLEEVE, hand, seat)
            ended.cards = cards = Unordered(ended.cards)
            cards.detail, ended.kept = self._detail, None
            spot.values[Action.SLEEVE] = worth(ended, seat.lead, seat.player.money)
        if seat.unmoved and Action.SURRENDER in actions:
            given_up = hand.copy()
            given_up.surrendered = True
            spot.values[Action.SURRENDER] = worth(given_up, seat.lead, seat.player.money)

    def _add_waiting_hands(self, spots: list[Spot], count: int) -> None:
        """To standing, add the next split hand, with the cards and the money that are left."""
        if self._effort.width:
            self.estimated |= bool(spots)
            return
        standing = [spot for spot in spots if Action.STAND in spot.values]
        nexts: dict[Hashable, Spot] = {}
        keys = [(s.drawn, s.seat.player.money, s.seat.lead, s.seat.waiting) for s in standing]
        for spot, key in zip(standing, keys, strict=True):
            if key not in nexts:
                hand, *rest = spot.seat.waiting
                nexts[key] = Spot(hand.copy(), replace(spot.seat, waiting=tuple(rest)), spot.drawn)
        self.solve(list(nexts.values()), count)
        for spot, key in zip(standing, keys, strict=True):
            spot.values[Action.STAND] = spot.values[Action.STAND] + nexts[key].worth

    def _guard(
        self, spot: Spot, chances: list[float], ahead: list[Draw], following: dict[Draw, Floats]
    ) -> None:
        """A bust that is undone leaves the hand worth about what it is now."""
        room, cards = 21 - spot.hand.lowest, self.kinds.cards
        busts = [(c, d) for c, d in zip(chances, ahead, strict=True) if cards[d.kind].value > room]
        if busts:
            hit = spot.values[Action.HIT]
            # All the busts are undone, or none.
            shares, drawn = zip(*busts, strict=True)
            lost = np.dot(shares, [following[draw][GUARDED] for draw in drawn])
            hit[GUARDED] += np.maximum(0, sum(shares) * spot.worth[PAID] - lost)
            spot.worth[GUARDED] = np.maximum(spot.worth[GUARDED], hit[GUARDED])
