"""A game's running figures. They stay the same size however long it lasts."""

from dataclasses import dataclass, fields, replace

from game.coach.standards import Standard
from game.rules.cards import Card
from game.rules.moves import Action
from game.rules.side_bets import SideStakes
from game.rules.view import SeatView, View

_GRAPH_POINTS = 120
_RECENT_ROUNDS = 10
_COSTLIEST = 3


@dataclass(frozen=True)
class Counts:
    """A round is won, lost or tied by its net result, side bets aside.

    `cost` is the yen that mistakes gave up, and `bonus` what charms and marks brought in.
    `net` includes the `side_net` of the `side_bets` placed, of which `side_hits` paid.
    """

    rounds: int = 0
    wins: int = 0
    losses: int = 0
    ties: int = 0
    naturals: int = 0
    best_streak: int = 0
    biggest_win: int = 0
    net: int = 0
    decisions: int = 0
    mistakes: int = 0
    cost: float = 0.0
    bonus: int = 0
    side_bets: int = 0
    side_hits: int = 0
    side_staked: int = 0
    side_net: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        sums = {f.name: getattr(self, f.name) + getattr(other, f.name) for f in fields(self)}
        sums["best_streak"] = max(self.best_streak, other.best_streak)
        sums["biggest_win"] = max(self.biggest_win, other.biggest_win)
        return Counts(**sums)

    @property
    def accuracy(self) -> float | None:
        return 1 - self.mistakes / self.decisions if self.decisions else None

    @property
    def skill(self) -> float:
        return -self.cost

    @property
    def luck(self) -> float:
        """On the main bet."""
        return self.net - self.skill - self.bonus - self.side_net


@dataclass(frozen=True)
class Graph:
    """Money at the start and after every `stride` rounds; the last point is always the latest."""

    points: tuple[int, ...] = ()
    stride: int = 1
    rounds: int = 0

    def after(self, money: int) -> "Graph":
        kept = self.points if self.rounds % max(1, self.stride) == 0 else self.points[:-1]
        if len(kept) <= _GRAPH_POINTS:
            return Graph((*kept, money), self.stride, self.rounds + 1)
        return Graph((*kept[::2], money), self.stride * 2, self.rounds + 1)


@dataclass(frozen=True)
class Mistake:
    """`loss` is per unit of the stake, and `cost` the same in yen.

    With a `room`, which counts from 1, the `round` is counted within it. `best` is the move of the
    `standard`, which is EXACT wherever no other move was better.
    """

    round: int
    cards: tuple[Card, ...]
    dealer: tuple[Card, ...]
    chosen: Action
    best: Action
    loss: float
    cost: float
    even_money: bool = False
    room: int = 0
    standard: Standard = Standard.EXACT
    doubled: bool = False


@dataclass(frozen=True)
class SeatTally:
    """`recent` has 1, 0 or -1 for each of the last rounds."""

    counts: Counts = Counts()
    graph: Graph = Graph()
    streak: int = 0
    last_bet: int = 0
    recent: tuple[int, ...] = ()
    costliest: tuple[Mistake, ...] = ()
    last_side_bets: SideStakes = ()

    def after_round(self, seat: SeatView) -> "SeatTally":
        tally = replace(self, graph=self.graph.after(seat.money))
        if not seat.hands:
            return tally
        sign = round_sign(seat)
        streak = self.streak + 1 if sign > 0 else self.streak if sign == 0 else 0
        played = Counts(
            rounds=1,
            wins=int(sign > 0),
            losses=int(sign < 0),
            ties=int(sign == 0),
            naturals=int(seat.hands[0].natural),
            best_streak=streak,
            biggest_win=seat.net,
            net=seat.net,
            bonus=sum(amount for _, amount in seat.bonuses + seat.credits),
            side_bets=len(seat.side_bets),
            side_hits=sum(side.line is not None for side in seat.side_bets),
            side_staked=sum(side.stake for side in seat.side_bets),
            side_net=seat.side_net,
        )
        recent = (*self.recent, sign)[-_RECENT_ROUNDS:]
        return replace(tally, counts=self.counts + played, streak=streak, recent=recent)

    def after_decision(self, mistake: Mistake | None) -> "SeatTally":
        if mistake is None:
            return replace(self, counts=self.counts + Counts(decisions=1))
        worst = sorted((*self.costliest, mistake), key=lambda m: (-m.cost, -m.loss))[:_COSTLIEST]
        counts = self.counts + Counts(decisions=1, mistakes=1, cost=mistake.cost)
        return replace(self, counts=counts, costliest=tuple(worst))


def round_sign(seat: SeatView) -> int:
    """1, 0 or -1: by the money, side bets aside, or by the cards where nothing was staked."""
    first = seat.hands[0]
    balance = (
        seat.net - seat.side_net if first.stake or first.outcome is None else first.outcome.sign
    )
    return (balance > 0) - (balance < 0)


def opening_tallies(view: View) -> tuple[SeatTally, ...]:
    return tuple(SeatTally(graph=Graph((seat.money,))) for seat in view.seats)
