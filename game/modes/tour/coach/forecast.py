"""What the coming hand is worth, before the bet, and how its lead card ranks in the deck."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from math import tanh
from statistics import fmean

import numpy as np

from game.coach.answers import Forecast, Pause
from game.coach.kinds import Floats
from game.modes.tour.coach.alike import Detail, in_enough_detail
from game.modes.tour.coach.search import Effort, Search
from game.modes.tour.coach.snapshot import Snapshot
from game.modes.tour.coach.spots import Seat, Spot
from game.modes.tour.coach.worth import NATURAL, PAID, Appraiser, after_peek, finishes
from game.rules.cards import Card
from game.rules.events import Outcome
from game.rules.seats import Hand
from game.rules.table import Table


@dataclass(frozen=True)
class Care:
    """The efforts for this hand and for the deck's other leads. Unless it goes `apart`, the
    leads share their samples, and so do bets that look alike.
    """

    hand: Effort
    leads: Effort
    apart: bool


QUICK = Care(Effort(width=24), Effort(width=8), apart=False)
THOROUGH = Care(Effort(width=200), Effort(width=50), apart=True)
# Leads whose values are nearer than this share of a hand's usual return rank about alike.
_NEAR = 0.18


def forecast(snapshot: Snapshot, bets: tuple[int, ...], care: Care, pause: Pause) -> Forecast:
    """For each of these bets. The value and the heat are those of the first."""
    deal = _Deal(snapshot, pause)
    lead, (pile, spent, whole) = snapshot.run.deck.lead, snapshot.piles
    sample = lead or whole[0]
    alike: dict[Hashable, float] = {}
    by_bet = {}
    for bet in bets:
        # Bets look alike if a win pays the same share of each, and both or neither can be doubled.
        looks = deal.win_pays(sample, bet), min(2, snapshot.money // bet)
        if care.apart or looks not in alike:
            leads = Counter([lead] if lead else pile or spent)
            values = deal.values(snapshot, leads, bet, care.hand, drawn=lead is None)
            alike[looks] = sum(values[card] * n for card, n in leads.items()) / leads.total()
        by_bet[bet] = alike[looks]
    value, approximate = by_bet[bets[0]], deal.estimated
    return Forecast(value, _heat(deal, value, bets[0], care), by_bet, approximate)


def _heat(deal: "_Deal", value: float, bet: int, care: Care) -> float:
    """The share of the deck's cards that lead a worse hand, each with all the rest to come."""
    whole = deal.snapshot.piles[-1]
    shuffled = replace(deal.snapshot, piles=(whole, whole))
    pays = {card: deal.win_pays(card, bet) for card in whole}
    # One card leads for all that count the same and whose win pays the same.
    looks = {card: (card.value, card.stretches, card.is_joker, pays[card]) for card in whole}
    leader = {alike: card for card, alike in looks.items()}
    groups: dict[float, Counter[Card]] = {}
    for card in whole:
        groups.setdefault(pays[card] if care.apart else 0, Counter())[leader[looks[card]]] += 1
    values = []
    for leads in groups.values():
        shared = deal.values(shuffled, leads, bet, care.leads, drawn=True)
        # Shared samples give every lead the average pay, so each gets its own back.
        usual = sum(pays[card] for card in leads.elements()) / leads.total()
        for card in leads.elements():
            scale = (1 + max(0, pays[card])) / (1 + max(0, usual))
            values.append((1 + shared[card]) * scale - 1)
    near = _NEAR * (1 + max(0, fmean(values)))
    return fmean((1 + tanh((value - other) / near)) / 2 for other in values)


class _Deal:
    """Values lead cards against all that the dealer may show."""

    def __init__(self, snapshot: Snapshot, pause: Pause) -> None:
        self.snapshot, self.estimated = snapshot, False
        self._pause, self._detail = pause, Detail()
        table = snapshot.in_force.table
        ups = _up_cards(table)
        ends = [finishes(table, shown) for shown in ups]
        self._chances = np.array(list(ups.values()))
        # A natural that the peek finds ends the hand before its first move.
        self._cut_short = np.array([end[NATURAL] * table.peeks for end in ends])
        self._ends = [after_peek(end) for end in ends] if table.peeks else ends

    def win_pays(self, lead: Card, bet: int) -> float:
        hand, appraiser = self._hand(lead, bet), Appraiser(self.snapshot, bet, self._ends[:1])
        return round(appraiser.pays(hand, Outcome.HIGHER, lead, self.snapshot.money)[0] / bet, 2)

    def values(
        self, snapshot: Snapshot, leads: Counter[Card], bet: int, effort: Effort, *, drawn: bool
    ) -> dict[Card, float]:
        """Per unit of the bet. A lead that is still to be `drawn` is the piles' first card."""
        appraiser = Appraiser(snapshot, bet, self._ends)
        money = snapshot.money - bet

        def work(detail: Detail) -> dict[Card, float]:
            search = Search(appraiser, snapshot.piles, detail, effort, self._pause)
            search.ends_with_sleeve = True
            spots = [
                Spot(
                    self._hand(lead, bet),
                    replace(Seat.of(money, 1, snapshot.sleeve, lead), unmoved=True),
                    search.kinds.packed([lead] * drawn),
                    copies / leads.total(),
                )
                for lead, copies in leads.items()
            ]
            search.solve(spots, drawn)
            self.estimated |= search.estimated
            beaten = self._against_natural(search, appraiser, drawn)
            return {spot.seat.lead: self._mean(spot.worth, beaten(spot)) / bet for spot in spots}

        values, self._detail = in_enough_detail(work, self._detail)
        return values

    def _against_natural(
        self, search: Search, appraiser: Appraiser, count: int
    ) -> Callable[[Spot], float]:
        def pays(spot: Spot) -> float:
            total, seat = 0.0, spot.seat
            for kind, chance in search.kinds.chances(spot.drawn, count):
                hand = spot.hand.copy()
                hand.add(search.kinds.cards[kind])
                total += chance * appraiser.against_natural(hand, seat.lead, seat.player.money)
            return total

        return pays if self._cut_short.any() else lambda _: 0.0

    def _mean(self, played: Floats, beaten: float) -> float:
        worth = (1 - self._cut_short) * played[PAID] + self._cut_short * beaten
        return float(worth @ self._chances)

    def _hand(self, lead: Card, bet: int) -> Hand:
        hand = Hand(bet)
        hand.add(lead)
        hand.kept = self.snapshot.sleeve
        return hand


def _up_cards(table: Table) -> dict[tuple[Card, ...], float]:
    """What the dealer may show, with one card for each value, and its chance."""
    if all(table.dealer_hidden):
        return {(): 1.0}
    alike = {(card.value, card.is_joker): card for card in table.cards}
    shown = Counter(alike[card.value, card.is_joker] for card in table.cards)
    return {(card,): copies / len(table.cards) for card, copies in shown.items()}
