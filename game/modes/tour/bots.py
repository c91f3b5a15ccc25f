"""Players for measuring the Tour's balance."""

from collections.abc import Mapping
from random import Random
from types import MappingProxyType

from game.modes.tour import tactics
from game.modes.tour.charms import CHARMS, MAX_CHARMS
from game.modes.tour.run import ShopAction, Tour
from game.modes.tour.seeds import derived_seed
from game.modes.tour.state import Phase, price, reroll_price
from game.rules.cards import Card
from game.rules.events import CardDealt, Foreseen, RoundEnded
from game.rules.moves import Action, Move

_STEADY_SHARE = 0.13
_HURRY = 1.5  # a bet is at least this many times what each round left must bring
_FLOAT = 0.9  # the share of the goal just reached that is kept out of the shop
_SYNERGY = 0.3
_UPGRADE = 1.25  # how much better a charm must be to take another's place
_MOST_REROLLS = 2


class Good:
    """Plays the chart, spreads its risk over the rounds left, and collects one build."""

    def __init__(self, tour: Tour) -> None:
        self.tour = tour
        self.foreseen: Card | None = None

    def step(self) -> None:
        for event in self.tour.push(self.move()):
            if type(event) is Foreseen:
                self.foreseen = event.card
            elif type(event) in (CardDealt, RoundEnded):
                self.foreseen = None

    def move(self) -> Move:
        tour = self.tour
        if tour.standing.phase == Phase.SHOP:
            return self.shop()
        if tour.at_rest:
            bets = tour.bet_range
            return Move(Action.BET, max(bets[0], min(bets[-1], self.bet())))
        return Move(self.play())

    def bet(self) -> int:
        standing, money = self.tour.standing, self.tour.money
        gap = standing.goal - money
        return min(gap, int(max(money * _STEADY_SHARE, _HURRY * gap / standing.rounds_left)))

    def play(self) -> Action:
        return tactics.play(self.tour, self.foreseen)

    def worth(self, charm: str) -> float:
        """The shop's own price is the guide, raised for each held charm that it works with."""
        entry = CHARMS[charm]
        others = [CHARMS[held] for held in self.tour.standing.charms if held != charm]
        friends = [other for other in others if not set(entry.builds).isdisjoint(other.builds)]
        if entry.echoes:
            paying = [other for other in others if other.line and not other.echoes]
            return entry.cost * sum(0.6 if other in friends else 0.15 for other in paying)
        return entry.cost * (1 + _SYNERGY * len(friends))

    def shop(self) -> Move:
        tour, standing = self.tour, self.tour.standing
        spare = tour.money - _FLOAT * standing.goal
        within_reach = [c for c in standing.offers if c and price(standing, c, tour.stake) <= spare]
        best = max(within_reach, key=self.worth, default="")
        full = len(standing.charms) == MAX_CHARMS
        if best and not full and self.worth(best) > 0:
            return Move(ShopAction.BUY, standing.offers.index(best))
        if best and full:
            worst = min(standing.charms, key=self.worth)
            if self.worth(best) > _UPGRADE * self.worth(worst):
                return Move(ShopAction.SELL, standing.charms.index(worst))
        if standing.rerolls < _MOST_REROLLS and spare > 10 * reroll_price(standing, tour.stake):
            return Move(ShopAction.REROLL)
        return Move(ShopAction.NEXT)


class Reckless(Good):
    """Always makes the largest bet."""

    def bet(self) -> int:
        return self.tour.money


class Naive(Good):
    """Bets as well as `Good`, but plays like the dealer and buys one charm a shop, at random."""

    def __init__(self, tour: Tour) -> None:
        super().__init__(tour)
        self._whim = Random(derived_seed(tour.setup.seed, "whim"))

    def play(self) -> Action:
        tour = self.tour
        if Action.DECLINE in tour.legal_moves:
            return Action.DECLINE
        draws = tour.players[0].hands[tour.round.hand].total < 17
        return Action.HIT if draws and Action.HIT in tour.legal_moves else Action.STAND

    def shop(self) -> Move:
        offers = self.tour.standing.offers
        move = Move(ShopAction.BUY, int(self._whim.random() * len(offers)))
        return move if all(offers) and self.tour.allows(move) else Move(ShopAction.NEXT)


BOTS: Mapping[str, type[Good]] = MappingProxyType(
    {"good": Good, "reckless": Reckless, "naive": Naive}
)
