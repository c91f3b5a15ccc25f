"""The value of every move in one position, for the very cards that are unseen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from game.coach.answers import Odds
from game.coach.dealer import Opponent
from game.coach.hands import MOVES, hands_from, open_moves
from game.coach.kinds import ACE, JOKER, ONE, TEN, VALUES, Floats, Holding, Ints, hand_of
from game.coach.play import TIE, best_moves, look_ahead
from game.coach.splits import SplitHand, split_value
from game.rules.events import Outcome
from game.rules.moves import Action
from game.rules.payouts import amount_returned, is_charlie, is_contested, judge
from game.rules.seats import Hand
from game.rules.table import Table

# On equal values the earlier is advised.
PREFERENCE = (*MOVES, Action.DECLINE, Action.SPLIT, Action.SURRENDER, Action.INSURE)
# Stakes enough to split to four hands and double them all.
AMPLE = 8
_NATURAL, _NO_NATURAL = hand_of((ACE, TEN)), hand_of((TEN, TEN))


@dataclass(frozen=True)
class Position:
    """A hand about to move. `shoe` counts the unseen cards, which leaves out `coming`.

    `funds` is how many more stakes the seat can pay, `room` how many more hands it may hold, and
    `waiting` how many of its split hands have yet to get a second card. `house` is the share of
    the stake that the house put up. `coming` is the next card, where known; it is the dealer's
    after a stand if this is the `last` hand to play. `rivals` is the most pips that hands
    after this one could draw.
    """

    dealer: Opponent
    shoe: Ints
    held: tuple[int, ...]
    stake: int
    room: int
    funds: int = AMPLE
    from_split: bool = False
    waiting: int = 0
    house: float = 0
    coming: int | None = None
    last: bool = True
    rivals: int = 0

    @property
    def table(self) -> Table:
        return self.dealer.table

    @property
    def hand(self) -> Hand:
        return hand_of(self.held, self.stake, self.from_split)

    @property
    def natural_chance(self) -> float:
        return float(self.dealer.natural(self.shoe[None])[0])


def assess(position: Position, legal: Sequence[str]) -> Odds:
    """The odds of the moves of play among `legal`."""
    return summary(position, play_values(position, legal))


def summary(position: Position, ev: dict[Action, float]) -> Odds:
    table, hand, finishes = position.table, position.hand, _dealer_finishes(position)
    top = max(ev.values())
    best = next(move for move in PREFERENCE if move in ev and ev[move] >= top - TIE)
    totals = range(max(2, min(17, table.variant.dealer_stands_on)), 22)
    dealer = {str(total): float(finishes[total]) for total in totals}
    dealer |= {"natural": float(finishes[-1]), "bust": max(0.0, 1 - float(finishes.sum()))}
    if position.coming is None:
        draws = position.dealer.next_card(position.shoe[None])[0]
    else:
        draws = ONE[position.coming]
    return Odds(
        ev,
        best,
        dealer,
        bust_chance=min(1.0, float(draws[hand.lowest + VALUES > 21].sum())),
        approximate=_may_run_out(position, ev),
        one_from_charlie=Action.HIT in ev and is_charlie(table, len(hand.cards) + 1, hand.total),
    )


def _dealer_finishes(position: Position) -> Floats:
    return position.dealer.finishes(position.shoe, position.coming if position.last else None)


def play_values(position: Position, legal: Sequence[str]) -> dict[Action, float]:
    # Drawing comes first, as it works out on the way all that standing needs.
    drawn = _draw(position) if Action.HIT in legal else None
    ev = {Action.STAND: _stand(position)}
    if drawn is not None:
        ev[Action.HIT], double = drawn
        if Action.DOUBLE in legal:
            ev[Action.DOUBLE] = double
    if Action.SPLIT in legal:
        ev[Action.SPLIT] = _split(position)
    if Action.SURRENDER in legal:
        hand = position.hand
        hand.surrendered = True
        ev[Action.SURRENDER] = decided_value(position.table, hand, position.natural_chance)
    return ev


def decided_value(table: Table, hand: Hand, natural: float) -> float:
    """The value of a hand that only the dealer's chance of a `natural` still bears on."""
    with_natural, otherwise = (
        amount_returned(table, hand, judge(table, hand, dealer)) / hand.stake - 1
        for dealer in (_NATURAL, _NO_NATURAL)
    )
    return otherwise + natural * (with_natural - otherwise)


def _stand(position: Position) -> float:
    hand, finishes = position.hand, _dealer_finishes(position)
    if hand.natural:
        return decided_value(position.table, hand, float(finishes[-1]))
    if is_contested(position.table, hand):
        win, loss = position.dealer.showdown_with(finishes, hand.total)
    else:
        busted = judge(position.table, hand, _NO_NATURAL) is Outcome.BUST
        loss = 1.0 if busted else float(finishes[-1])
        win = 1 - loss
    return win - (1 - position.house) * loss


def _has_jokers(position: Position) -> bool:
    return bool(position.shoe[JOKER] or position.dealer.reserve[JOKER])


def _solve(position: Position) -> tuple[Floats, float, float]:
    """The value of each of `MOVES` and of the best, and the chance of losing by standing."""
    table, held = position.table, position.held
    if Holding().plus(*held).lowest > 21:
        return np.full(len(MOVES), position.house - 1), position.house - 1, 1.0
    hands = hands_from(table, held, _has_jokers(position))
    moves = open_moves(
        table, hands, held, from_split=position.from_split, funded=position.funds > 0
    )
    outlook = look_ahead(position.dealer, hands, position.shoe, moves)
    values, best = outlook.values(moves, position.house)
    return values[0], float(best[0]), float(outlook.loss[0])


def _draw(position: Position) -> tuple[float, float]:
    """The values of hitting and of doubling."""
    if position.coming is None:
        _, hit, double = _solve(position)[0].tolist()
        return hit, double
    values, best, loss = _solve(replace(position, held=(*position.held, position.coming)))
    return best, 2 * float(values[0]) - position.house * loss


def _split(position: Position) -> float:
    """What the seat gains in all, so a resplit is charged for the room it takes from the rest."""
    cost = 0 if position.table.variant.free_split else 1
    funds, spare = position.funds - cost, position.room - 1
    if position.held[0] == ACE and not position.table.resplit_aces:
        spare = 0
    if cost:
        spare = min(spare, funds)
    first, later = _split_hands(position, funded=funds > 0)
    rest = 0.0
    if position.waiting:
        unsplit = later if funds else _split_hands(position, funded=position.funds > 0)[1]
        rest = max(unsplit.all_of(position.waiting, more) for more in (0, spare + 1))
    plans = [_split_with(position, first, later, spare=0)]
    if funds == 1:
        # The last stake pays for one double, or for one more split and no double.
        poor_first, poor_later = _split_hands(position, funded=False)
        lack = later.all_of(1, 0) - poor_later.all_of(1, 0)
        plans[0] -= first.doubling_chance() * lack
        if cost:
            first, later = poor_first, poor_later
    if spare:
        plans.append(_split_with(position, first, later, spare))
    return max(plans) - rest


def _split_with(position: Position, first: SplitHand, later: SplitHand, spare: int) -> float:
    waiting, kind = position.waiting + 2, position.held[0]
    if position.coming is None:
        return split_value(first, later, waiting, spare)
    if position.coming == kind and spare:
        return split_value(first, later, waiting + 1, spare - 1)
    funds = position.funds - (not position.table.variant.free_split)
    known = replace(position, held=(kind, position.coming), from_split=True, funds=funds)
    return _solve(known)[1] + later.all_of(waiting - 1, spare)


def _split_hands(position: Position, *, funded: bool) -> tuple[SplitHand, SplitHand]:
    """The first hand of a split and each later one, played as is best with no other card gone."""
    table, dealer, shoe, held = position.table, position.dealer, position.shoe, position.held[:1]
    hands = hands_from(table, held, _has_jokers(position))
    moves = open_moves(table, hands, held, from_split=True, funded=funded)
    outlook = look_ahead(dealer, hands, shoe, moves)

    def played(house: float) -> SplitHand:
        strategy = best_moves(outlook.values(moves, house)[0], moves)
        return SplitHand(dealer, hands, shoe, held[0], strategy, house, outlook)

    first = played(position.house)
    return first, played(1) if table.variant.free_split and not position.house else first


def _may_run_out(position: Position, ev: dict[Action, float]) -> bool:
    """Whether the hands and the dealer could use up every pip left, and want another card."""
    shoe, lowest = position.shoe, position.hand.lowest
    most = 20 + int(VALUES[shoe > 0].max(initial=0))
    wanted = max(0, position.dealer.most_pips) + position.rivals
    if Action.SPLIT in ev:
        wanted += most * (position.room + 1) - lowest
    elif len(ev) > 1:
        wanted += most - lowest
    return int(shoe @ VALUES) <= wanted
