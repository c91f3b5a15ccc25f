"""What a good player works out about one room, and keeps until it leaves."""

from bisect import bisect_right
from random import Random

from game.modes.tour.bots.second.samples import Samples
from game.modes.tour.bots.second.sketch import Sketch, states_after
from game.modes.tour.deck import OwnDeck
from game.modes.tour.outlook import plain_win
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
        factor = self._lead_pay(card) / self._usual_pay if self._usual_pay > 0 else 1
        return (self.sketch.lead(card) + _USUAL_LOSSES) * factor - _USUAL_LOSSES

    def hand(self, deck: OwnDeck) -> float:
        """The same for the coming hand. Near the end of the deck, the cards left say much."""
        if deck.lead is None:
            return self.sketch.worth
        coming, openings = deck.pile or deck.spent, self.sketch.openings
        opening = float(openings.take(states_after([deck.lead], coming)).sum()) / len(coming)
        return self.lead(deck.lead) + opening - self.sketch.lead(deck.lead)

    def share_over(self, worth: float) -> float:
        """The share of the deck's cards that lead to more than this."""
        return 1 - bisect_right(self._leads, worth) / len(self._leads)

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

    def _lead_pay(self, card: Card) -> int:
        if (known := self._lead_pays.get(card)) is None:
            terms, run = self._tour.terms, self._tour.run
            known = self._lead_pays[card] = plain_win(terms, run, self._medium, card).pays
        return known
