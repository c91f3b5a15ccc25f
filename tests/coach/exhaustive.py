"""Every way a real round can go from a tiny shoe. It shares nothing with the coach."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.rules import Action, Card, Move, Player, Round, SeatView, Shoe, Table, View, events

TRICKS = (Action.FORESEE, Action.BURN, Action.SPY)
# What each of the four hands wins on average, and then the insurance.
Nets = tuple[float, ...]
# The cards dealt so far, the hole card among them, and their chance.
World = tuple[tuple[Card, ...], float]
Policy = Callable[[View, int, Sequence[Action]], Action]


class _ScriptEndedError(Exception):
    pass


class _ScriptedShoe(Shoe):
    shuffle_due = empty = False

    def __init__(self, script: Sequence[Card]) -> None:
        self._script = list(script)[::-1]

    def foresee(self) -> Card:
        if not self._script:
            raise _ScriptEndedError
        return self._script[-1]

    def draw(self) -> Card:
        self.foresee()
        return self._script.pop()

    def clear_table(self) -> None:
        pass


@dataclass(frozen=True)
class Decision:
    view: View
    hand: int
    legal: tuple[Action, ...]
    nets: dict[Action, Nets]


class Exhaustive:
    """Plays by `policy`, or else tries every move and keeps each decision with its results."""

    def __init__(
        self,
        table: Table,
        opening: Sequence[Card | None] = (),
        *,
        bet: int = 100,
        money: int = 1000,
        trick: Action | None = None,
        policy: Policy | None = None,
    ) -> None:
        self._table, self._money, self._trick, self._policy = table, money, trick, policy
        self._opening, self._cards = opening, Counter(table.cards)
        self.decisions: list[Decision] = []
        self.nets = self._after((Move(Action.BET, bet),), [((), 1.0)], View((SeatView("", money),)))

    def _after(self, moves: tuple[Move, ...], worlds: list[World], view: View) -> Nets:
        """The worlds in which the last move shows the same are one position to the player."""
        totals = [0.0] * 5
        alike = defaultdict(list)
        for world, play, shown in self._outcomes(moves, worlds):
            if play.legal_moves:
                alike[tuple(shown), play.hand, play.legal_moves].append(world)
            for event in shown:
                if isinstance(event, events.HandSettled | events.InsuranceSettled):
                    totals[getattr(event, "hand", -1)] += world[1] * event.net
        for (news, hand, legal), group in alike.items():
            nets = self._decide(moves, group, view.after(news), hand, legal)
            weight = sum(chance for _, chance in group)
            totals = [total + weight * net for total, net in zip(totals, nets, strict=True)]
        return tuple(total / sum(chance for _, chance in worlds) for total in totals)

    def _decide(
        self,
        moves: tuple[Move, ...],
        worlds: list[World],
        view: View,
        hand: int,
        legal: tuple[Action, ...],
    ) -> Nets:
        tried = [self._policy(view, hand, legal)] if self._policy else legal
        nets = {move: self._after((*moves, Move(move)), worlds, view) for move in tried}
        plain = {move: net for move, net in nets.items() if move not in TRICKS}
        self.decisions.append(Decision(view, hand, legal, plain))
        whole_seat = Action.SPLIT in legal or Action.DECLINE in legal
        whole_seat |= self._table.natural_takes == "busted_plus_one"
        return max((plain or nets).values(), key=lambda net: sum(net) if whole_seat else net[hand])

    def _outcomes(
        self, moves: tuple[Move, ...], worlds: list[World]
    ) -> Iterator[tuple[World, Round, list[events.Event]]]:
        waiting = list(worlds)
        while waiting:
            script, chance = waiting.pop()
            player = Player("", self._money)
            player.charges = {self._trick: 1} if self._trick else {}
            play = Round(self._table, _ScriptedShoe(script), [player])
            try:
                shown = [play.push(move) for move in moves][-1]
            except _ScriptEndedError:
                waiting += (((*script, card), chance * p) for card, p in self._next(script))
            else:
                yield (script, chance), play, shown

    def _next(self, script: tuple[Card, ...]) -> list[tuple[Card, float]]:
        to_come = self._opening[len(script) :]
        if to_come and to_come[0] is not None:
            return [(to_come[0], 1.0)]
        left = self._cards - Counter((*script, *filter(None, to_come)))
        assert left, "the shoe ran out"
        return [(card, count / left.total()) for card, count in left.items()]
