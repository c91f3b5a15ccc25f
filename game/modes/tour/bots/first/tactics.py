"""How a good player plays a hand: by the chart, unless a trick or a charm says otherwise."""

from functools import cache, lru_cache, reduce

from game import coach
from game.modes.tour import counts
from game.modes.tour.bots.first.estimates import Bonuses, Opponent, Pips, move_values
from game.modes.tour.content import Charm
from game.modes.tour.payouts import Count, Pays, PaysSurrender
from game.modes.tour.tour import Tour
from game.rules.cards import Card
from game.rules.moves import Action
from game.rules.seats import Hand
from game.rules.settings import Variant
from game.rules.table import Table

_NO_BONUSES = Bonuses()
_STIFF = range(12, 17)
_FORGONE = 0.1  # roughly what each other charm would pay on a hand that is played out
_CAUTION = 2  # a thin double is not worth a large share of the money


def play(tour: Tour, foreseen: Card | None) -> Action:
    """It looks at no card that lies face down."""
    legal, table, dealer = tour.round.legal_moves, tour.table, tour.round.dealer
    hand = tour.players[0].hands[tour.round.hand]
    held = tuple(tour.terms.working_charms(tour.run, tour.run.room))
    if Action.INSURE in legal:
        return Action.DECLINE
    if trick := _trick(hand, legal):
        return trick
    if Action.SPLIT in legal and table.variant.free_split:
        return Action.SPLIT
    shown = [card for place, card in enumerate(dealer.cards) if place not in dealer.hidden]
    stands_on = table.variant.dealer_stands_on
    by_chart = _chart(stands_on).action(hand.cards, shown[0] if shown else None, legal)
    if by_chart == Action.SPLIT or any(card.is_joker for card in (*hand.cards, *shown)):
        return by_chart
    if Action.HIT in legal and foreseen is None and _worth_a_charlie(table, hand, held):
        return Action.HIT
    bonuses = _bonuses(held)
    refund = _refund(held) if hand.total in _STIFF else 0
    if len(shown) == 1 and foreseen is None and bonuses == _NO_BONUSES and not refund:
        return by_chart
    opponent = Opponent(
        reduce(Pips.plus, (card.value for card in shown), Pips()), stands_on, bonuses
    )
    pips = Pips(hand.lowest, hand.soft)
    values = move_values(pips, opponent, foreseen.value if foreseen else 0)
    values[Action.DOUBLE] -= _CAUTION * hand.stake / (tour.money + hand.stake)
    values[Action.DECLINE] = max(values.values())
    values[Action.SURRENDER] = refund - 0.5 - _FORGONE * (len(held) - 1)
    return max((move for move in legal if move in values), key=values.__getitem__)


@cache
def _chart(dealer_stands_on: int) -> coach.Chart:
    """Of all that a run changes, only the dealer's target moves the chart far."""
    return coach.chart(Table(decks=2, variant=Variant(dealer_stands_on=dealer_stands_on)))


def _trick(hand: Hand, legal: tuple[Action, ...]) -> Action | None:
    if Action.BURN in legal and (hand.total > 21 or (hand.doubled and hand.total < 17)):
        return Action.BURN
    if Action.FORESEE in legal and not hand.soft and hand.total in _STIFF:
        return Action.FORESEE
    if Action.SPY in legal and 9 <= hand.total <= 19:
        return Action.SPY
    return None


def _worth_a_charlie(table: Table, hand: Hand, held: tuple[Charm, ...]) -> bool:
    """Whether to draw on, for a Charlie that a charm pays for."""
    limit = {1: 18, 2: 14}.get(table.charlie - len(hand.cards), 0)
    return hand.lowest <= limit and _paid_by(held, counts.charlies) > 0


@lru_cache(maxsize=256)
def _bonuses(held: tuple[Charm, ...]) -> Bonuses:
    counted = counts.doubles_won, counts.busts, counts.drawn_to_21
    return Bonuses(*(_paid_by(held, count) for count in counted))


@lru_cache(maxsize=256)
def _paid_by(held: tuple[Charm, ...], count: Count) -> float:
    return sum(p.percent for charm in held for p in charm.has(Pays) if p.each is count) / 100


def _refund(held: tuple[Charm, ...]) -> float:
    return sum(pays.percent for charm in held for pays in charm.has(PaysSurrender)) / 100
