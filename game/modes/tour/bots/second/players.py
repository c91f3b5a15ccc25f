"""The good player, and those who each lack one of its skills."""

from collections.abc import Mapping
from functools import cache
from random import Random
from types import MappingProxyType

from game import coach
from game.modes.phase import Phase
from game.modes.tour import room_deeds as deeds
from game.modes.tour.bots.second import tactics
from game.modes.tour.bots.second.shopping import Shopper
from game.modes.tour.bots.second.study import Study
from game.modes.tour.content import Charm, Favour
from game.modes.tour.run import TourAction
from game.modes.tour.seeds import derived_seed
from game.modes.tour.tour import Tour
from game.rules.cards import Card
from game.rules.events import CardDealt, Foreseen
from game.rules.moves import Action, Move
from game.rules.table import Table

_SAFE_MARGIN = 2.0  # the high-roller's door is for a build that can win this many goals
_CUSHION = 7  # the losses in a row that its money should bear, when there is all the time
_PATIENCE = 0.75  # the share of the rounds to spare for which it will wait for a good lead
_THRIFTY_SHOPS = 2


class Good:
    """Knows its charms and deck, bets by the lead card, uses the sleeve, and shops with a plan."""

    def __init__(self, tour: Tour) -> None:
        self.tour = tour
        self._whim = Random(derived_seed(tour.setup.seed, "whim"))
        self._foreseen: Card | None = None
        self._planned: list[Move] = []
        self._hands_left = 0.0
        self._study: Study | None = None
        self._shopper: Shopper | None = None

    @property
    def study(self) -> Study:
        """Of the room that it is in, or has just cleared."""
        if self._study is None or self._study.room != self.tour.run.room:
            self._study = Study(self.tour, self._whim)
        return self._study

    @property
    def shopper(self) -> Shopper:
        tour = self.tour
        if self._shopper is None:
            self._shopper = Shopper(tour.terms, tour.run, self.study.samples, self.liking)
        return self._shopper

    def step(self) -> Move:
        move = self.move()
        for event in self.tour.push(move):
            if type(event) is Foreseen:
                self._foreseen = event.card
            elif type(event) is CardDealt and move.action != Action.SLEEVE:
                self._foreseen = None
        return move

    def move(self) -> Move:
        tour = self.tour
        if tour.phase == Phase.DAWN:
            return Move(TourAction.RETIRE)
        if tour.phase == Phase.ENCOUNTER:
            return tour.tour_moves()[0]
        if tour.phase == Phase.SHOP:
            self._planned = self._planned or self.trades()
            if self._planned:
                return self._planned.pop(0)
            door, self._shopper = self.door(), None
            return door
        if not tour.at_rest:
            return Move(self.play())
        self.study.look()
        for move in tour.tour_moves() if tour.run.favours else ():
            if self._suits(self._favour(move)):
                return move
        bets = tour.bet_range
        return Move(Action.BET, max(bets[0], min(bets[-1], self.bet())))

    def bet(self) -> int:
        """Large bets are kept for the best leads among the hands that the room has left."""
        tour, run, usual = self.tour, self.tour.run, max(0.05, self.study.sketch.worth)
        room, money, worth = tour.terms.room(run.room), tour.money, self.worth()
        small, medium, large = room.table.min_bet, room.medium_bet, room.table.max_bet
        needed = max(0, run.goal - money) / usual
        extra = min(run.charges.large, run.rounds_left) * (large - medium)
        # How much of all that can still be staked the goal is likely to take.
        strain = needed / (run.rounds_left * medium + extra)
        self._hands_left = min(run.rounds_left, max(1, (needed - extra) / medium, needed / large))
        if money >= run.goal:
            return small
        cushion = max(1, _CUSHION * (1 - strain))
        if worth <= 0 or worth < usual * (0.6 - strain):
            bet = small
        elif run.charges.large and money >= cushion * large and worth >= self.worth_later():
            bet = large
        else:
            bet = medium if money >= cushion * medium * (2 if worth < usual else 1.2) else small
        return large if run.rounds_left == 1 else bet

    def worth(self) -> float:
        """Of the coming hand."""
        return self.study.hand(self.tour.run.deck)

    def worth_later(self) -> float:
        """Of the hand on which it could expect to make this large bet, if it kept it."""
        run = self.tour.run
        hands = self._hands_left + _PATIENCE * (run.rounds_left - self._hands_left)
        return self.study.nth_best(run.charges.large, round(hands) - 1)

    def play(self) -> Action:
        return tactics.play(self.tour, self.study, self._foreseen, self._hands_left)

    def trades(self) -> list[Move]:
        return self.shopper.moves(self.tour.run)

    def door(self) -> Move:
        run = self.tour.run
        safe, high = run.doors
        shops_follow = run.room + 2 < len(self.tour.edition.rooms)
        if not shops_follow and safe.boss == high.boss:
            return Move(TourAction.DOOR, 0)
        margin = self.shopper.margin(run, high)
        bold = margin > _SAFE_MARGIN and shops_follow
        easier = not bold and safe.boss != high.boss and margin > self.shopper.margin(run, safe)
        return Move(TourAction.DOOR, int(bold or easier))

    def liking(self, charm: Charm) -> float:
        """What a charm seems to be worth beyond its strength."""
        return 0

    def _better_leads(self) -> float:
        """The share of the cards to come that are better leads than this one."""
        deck, lead = self.tour.run.deck, self.study.lead
        if deck.lead is None:
            return 0.5
        worth, coming = lead(deck.lead), deck.pile or deck.spent
        return sum(lead(card) > worth for card in coming) / len(coming)

    def _favour(self, move: Move) -> Favour:
        return self.tour.edition.favours[self.tour.run.favours[move.amount or 0]]

    def _suits(self, favour: Favour) -> bool:
        """Whether this is a good moment for it."""
        run, better = self.tour.run, self._better_leads()
        kinds = set(map(type, favour.effects))
        if deeds.AddsRounds in kinds:
            return run.rounds_left == 1
        if deeds.Recharges in kinds:
            return run.rounds_here >= 6
        on_poor_lead = deeds.RedrawsLead, deeds.LeadsWithBest, deeds.RemovesLead, deeds.SleevesLead
        return better < 0.25 if kinds.isdisjoint(on_poor_lead) else better > 0.75


class Book(Good):
    """Plays the plain chart, and never uses the sleeve."""

    def play(self) -> Action:
        tour, dealer = self.tour, self.tour.round.dealer
        hand = tour.players[0].hands[tour.round.hand]
        up = None if 0 in dealer.hidden else dealer.cards[0]
        if hand.total > 21:
            return Action.BURN if Action.BURN in tour.legal_moves else Action.STAND
        # The chart knows no marks, so it is shown a plain hand of the same total.
        odd = any(card.value < 0 or (card.stretches and not card.is_ace) for card in hand.cards)
        cards = _plain_hand(hand.total, hand.soft) if odd else hand.cards
        return _chart().action(cards, up, tour.round.legal_moves)


class Thrifty(Good):
    """Buys nothing after the third room."""

    def trades(self) -> list[Move]:
        return super().trades() if self.tour.run.room < _THRIFTY_SHOPS else []


class Reckless(Good):
    """Always bets the most."""

    def bet(self) -> int:
        return max(super().bet(), self.tour.money)


class Blind(Good):
    """Bets by money and rounds alone."""

    def worth(self) -> float:
        return self.study.sketch.worth

    def worth_later(self) -> float:
        """No hand seems better than another, so there is nothing to wait for."""
        return 0


class Naive(Good):
    """Plays like the dealer, and spends its tokens at random."""

    def play(self) -> Action:
        tour = self.tour
        draws = tour.players[0].hands[tour.round.hand].total < 17
        return Action.HIT if draws and Action.HIT in tour.legal_moves else Action.STAND

    def trades(self) -> list[Move]:
        buys = [move for move in self.tour.tour_moves() if move.action == TourAction.BUY]
        return [self._whim.choice(buys)] if buys else []


@cache
def _chart() -> coach.Chart:
    return coach.chart(Table(decks=2))


def _plain_hand(total: int, soft: bool) -> list[Card]:
    first = 11 if soft else 10 if total > 11 else 2
    return [
        Card.parse("AS" if soft else f"{first}S"),
        Card.parse(f"{min(10, max(2, total - first))}H"),
    ]


BOTS: Mapping[str, type[Good]] = MappingProxyType(
    {bot.__name__.lower(): bot for bot in (Good, Book, Thrifty, Reckless, Blind, Naive)}
)
