"""What a good player works out about one room, and keeps until it leaves."""

from functools import lru_cache
from itertools import pairwise
from math import comb
from operator import mul
from random import Random

from game.modes.tour.bots.second.samples import Samples
from game.modes.tour.bots.second.sketch import Sketch, states_after
from game.modes.tour.deck import OwnDeck
from game.modes.tour.showdown import Showdown
from game.modes.tour.tour import Tour
from game.rules.cards import Card, parse_cards
from game.rules.events import Outcome
from game.rules.seats import Hand

_USUAL_START = parse_cards("8S 7D")
_USUAL_LOSSES = 0.4  # a hand's worth, plus this, is about what its wins bring


class Study:
    """Made before the room's first bet. `sketch` is of the hand that was last looked at."""

    def __init__(self, tour: Tour, whim: Random) -> None:
        run = tour.run
        self._tour, self.room = tour, run.room
        self.samples = Samples(run, tour.edition.marks, whim)
        self._medium = tour.terms.room(run.room).medium_bet
        # The sketch knows only a card's value, so what its suit and mark pay is measured here.
        self._at_first = tour.in_force
        self._usual_sum = round(self._medium * self.samples.usual_sum(self._at_first))
        self._lead_pays: dict[Card, int] = {}
        self._usual_pay = sum(map(self._lead_pay, run.deck.in_play)) / len(run.deck.in_play)
        self._sketches: dict[object, tuple[Sketch, list[float]]] = {}
        self._gains: dict[tuple[Card | None, Card | None], float] = {}
        self.look()

    def look(self) -> None:
        """Sketch the coming hand, unless its boss, move and favours have been met before."""
        run = self._tour.run
        if (known := self._sketches.get(key := (run.bosses, run.boss_move, run.boosts))) is None:
            in_force, cards = self._tour.in_force, run.deck.in_play
            self.sketch = Sketch(in_force.table, cards, self.samples.pays(in_force, cards))
            known = self._sketches[key] = self.sketch, sorted(map(self.lead, cards))
        self.sketch, self._leads = known

    def lead(self, card: Card) -> float:
        """What a hand is worth that this card leads."""
        return self._led_by(card, self.sketch.lead(card))

    def hand(self, deck: OwnDeck) -> float:
        """The same for the coming hand. Near the end of the deck, the cards left say much."""
        if deck.lead is None:
            return self.sketch.worth
        coming, openings = deck.pile or deck.spent, self.sketch.openings
        opening = float(openings.take(states_after([deck.lead], coming)).sum()) / len(coming)
        return self._led_by(deck.lead, opening)

    def nth_best(self, place: int, hands: int) -> float:
        """The average worth of the best lead of so many hands, or of the second, and so on."""
        return float(sum(map(mul, _chances(len(self._leads), place, hands), self._leads)))

    def gain(self, kept: Card | None = None, sleeved: Card | None = None) -> float:
        """By what share a win is larger with this card in the sleeve, or played from it."""
        if (known := self._gains.get((kept, sleeved))) is not None:
            return known
        in_force, hand = self._tour.in_force, Hand(self._medium)
        hand.cards, hand.total = [*_USUAL_START, sleeved or _USUAL_START[0]], 19
        show = Showdown(hand.stake, [hand], [Outcome.HIGHER], self._tour.run, hand.stake)
        without = max(1, in_force.pay(show))
        hand.kept, hand.sleeved = kept, 2 if sleeved else None
        return self._gains.setdefault((kept, sleeved), max(1, in_force.pay(show)) / without - 1)

    def _led_by(self, card: Card, worth: float) -> float:
        factor = self._lead_pay(card) / self._usual_pay if self._usual_pay > 0 else 1
        return (worth + _USUAL_LOSSES) * factor - _USUAL_LOSSES

    def _lead_pay(self, card: Card) -> int:
        """Beside what the rest of a usual hand adds, so that no one card seems to be all of it."""
        if (known := self._lead_pays.get(card)) is None:
            hand, run = Hand(self._medium), self._tour.run
            hand.add(card)
            show = Showdown(hand.stake, [hand], [Outcome.HIGHER], run, self._usual_sum, lead=card)
            known = self._lead_pays[card] = self._at_first.pay(show)
        return known


@lru_cache(maxsize=2048)
def _chances(cards: int, place: int, hands: int) -> tuple[float, ...]:
    """That each card, from the worst up, comes in this place among so many leads."""

    def reaches(share: float) -> float:
        fewer = (comb(hands, n) * share**n * (1 - share) ** (hands - n) for n in range(place))
        return 1 - sum(fewer) if hands >= place else 0

    tails = [reaches(1 - worse / cards) for worse in range(cards + 1)]
    return tuple(this - higher for this, higher in pairwise(tails))
