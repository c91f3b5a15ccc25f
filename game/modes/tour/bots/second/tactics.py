"""How a good player plays a hand: for what it would pay, from the cards left, with the sleeve."""

import numpy as np

from game.modes.tour.bots.second.samples import MOST_CARDS, Ending, plain
from game.modes.tour.bots.second.sketch import state_of, states_after
from game.modes.tour.bots.second.study import Study
from game.modes.tour.tour import Tour
from game.rules.cards import Card
from game.rules.moves import Action

# What a charge is kept for, as a share of what a usual win pays on the medium bet.
_POCKET_PRICE, _BURN_PRICE, _SLEEVE_PRICE = 0.4, 0.35, 0.12
_HANDS_KEPT = 3  # how long a card that pays from the sleeve is reckoned to stay there


def play(tour: Tour, study: Study, foreseen: Card | None, hands_left: float) -> Action:
    """`hands_left` is how long the room is likely to last, which sets the price of charges."""
    legal, dealer, player = tour.round.legal_moves, tour.round.dealer, tour.players[0]
    hand, run = player.hands[tour.round.hand], tour.run
    if Action.FORESEE in legal and 9 <= hand.total <= 17 and not hand.soft:
        return Action.FORESEE
    if Action.SPY in legal and 9 <= hand.total <= 19:
        return Action.SPY
    shown = tuple(c.value for place, c in enumerate(dealer.cards) if place not in dealer.hidden)
    usual, (sketch, up) = study.sketch.worth, study.sketch.seeing(shown)
    cards, win = hand.cards, max(0.5, float(sketch.pays[plain(2, 1)]))
    unit = win * tour.terms.room(run.room).medium_bet / tour.bet

    def onward(held: list[Card]) -> float:
        return float(sketch.best[min(MOST_CARDS, len(held))][state_of(held), up])

    def price(share: float, charges: int) -> float:
        return share * unit * min(1, hands_left / (3 * max(1, charges)))

    pocket_price = price(_POCKET_PRICE, run.charges.pocket)
    burn_price = price(_BURN_PRICE, run.charges.burn)
    stand = float(sketch.standing[min(MOST_CARDS, len(cards))][state_of(cards), up])
    values = {Action.STAND: stand, Action.SURRENDER: float(sketch.pays[Ending.SURRENDER])}
    coming = [foreseen] if foreseen else run.deck.pile or run.deck.spent or run.deck.cards
    if Action.HIT in legal:
        undone = [stand - burn_price] * bool(run.charges.burn)
        undone += [stand - pocket_price] * bool(run.charges.pocket and not player.sleeve)
        floor, states = max(undone, default=-9.0), states_after(cards, coming)
        following = sketch.best[min(MOST_CARDS, len(cards) + 1)][:, up].take(states)
        values[Action.HIT] = sum(np.maximum(following, floor).tolist()) / len(states)
        if Action.DOUBLE in legal:
            doubled = sum(sketch.doubled[:, up].take(states).tolist()) / len(states)
            values[Action.DOUBLE] = doubled - _risk(tour, win)
    if Action.SPLIT in legal:
        share = sketch.pays[Ending.SPLIT] / win
        one = (
            onward(cards[:1])
            if not cards[0].is_ace
            else sketch.doubled[state_of(cards[:1]), up] / 2
        )
        free = 0.45 if tour.table.variant.free_split else -_risk(tour, win)
        values[Action.SPLIT] = 2 * float(max(one, one * share)) + free
    if Action.BURN in legal:
        values[Action.BURN] = onward(cards[:-1]) - burn_price
    later = min(_HANDS_KEPT, hands_left) * usual * unit / win
    if Action.POCKET in legal:
        kept = study.gain(kept=cards[-1])
        sprung = study.gain(sleeved=cards[-1]) * (0.5 if cards[-1].value < 8 else 0.3)
        values[Action.POCKET] = onward(cards[:-1]) - pocket_price + kept * later + sprung * unit / 2
    if Action.SLEEVE in legal and player.sleeve:
        value = onward([*cards, player.sleeve])
        value += max(0, value) * study.gain(sleeved=player.sleeve)
        # With pockets left, an empty sleeve is worth more than a full one.
        saved = price(_SLEEVE_PRICE, 1) * (-1 if run.charges.pocket else 1)
        values[Action.SLEEVE] = value - saved - study.gain(kept=player.sleeve) * later
    return max((move for move in legal if move in values), key=values.__getitem__)


def _risk(tour: Tour, win: float) -> float:
    """A second bet that leaves little money is not worth a small gain."""
    return win * tour.bet / max(tour.bet, tour.money) / 2
