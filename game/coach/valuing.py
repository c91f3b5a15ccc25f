"""The value of every move in one position, for the very cards that are unseen."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game.coach.answers import Odds
from game.coach.bonuses import bonus_draws, mean_extra
from game.coach.cells import suiting_of
from game.coach.hands import DOUBLE, HIT, MOVES, STAND, hands_from, open_moves
from game.coach.kinds import ACE, ONE, VALUES, Floats, kind_of
from game.coach.parting import Parted, forfeit_of, part
from game.coach.play import TIE, look_ahead
from game.coach.position import Position, decided_value
from game.coach.reasons import Reason
from game.coach.splits import split_value
from game.coach.stakes import Stake
from game.rules.choices import double_cost, open_actions, split_cost
from game.rules.moves import Action
from game.rules.payouts import is_charlie, is_contested
from game.rules.seats import Player
from game.rules.settings import NaturalTakes

# On equal values the earlier is advised.
PREFERENCE = (*MOVES, Action.DECLINE, Action.SPLIT, Action.SURRENDER, Action.INSURE)


def assess(position: Position, legal: Sequence[str]) -> Odds:
    """The odds of the moves of play among `legal`."""
    return summary(position, play_values(position, legal))


def summary(position: Position, ev: dict[Action, float]) -> Odds:
    table, hand, finishes = position.table, position.hand, _dealer_finishes(position)
    top = max(ev.values())
    best = next(move for move in PREFERENCE if move in ev and ev[move] >= top - TIE)
    totals = range(max(2, min(17, table.variant.dealer_stands_on)), position.dealer.highest + 1)
    dealer = {str(total): float(finishes[total]) for total in totals}
    dealer |= {"natural": float(finishes[-1]), "bust": max(0.0, 1 - float(finishes.sum()))}
    if position.coming is None:
        draws = position.dealer.next_card(position.shoe[None])[0]
    else:
        draws = ONE[kind_of(position.coming)]
    return Odds(
        ev,
        best,
        dealer,
        bust_chance=min(1.0, float(draws[hand.lowest + VALUES > 21].sum())),
        approximate=_may_run_out(position, ev),
        one_from_charlie=Action.HIT in ev and is_charlie(table, len(hand.cards) + 1, hand.total),
        why=_reason_in_rules(position, ev, best) if len(ev) > 1 else "",
    )


def _reason_in_rules(position: Position, ev: dict[Action, float], best: Action) -> str:
    """Why `best` is best, where that lies in a rule that the figures alone do not show."""
    table, hand = position.table, position.hand
    cost = {Action.DOUBLE: double_cost, Action.SPLIT: split_cost}.get(best)
    if cost and not cost(table, hand):
        return Reason.FREE_MOVE
    if position.house and best in MOVES:
        return Reason.HOUSE_STAKE
    if position.doubled and best == Action.STAND:
        return Reason.PLAY_ON
    if best != Action.HIT:
        return ""
    if ev[Action.STAND] < TIE - 1:
        return Reason.STANDING_LOSES
    # A 21 is then one card away, and would be a long one or 6-7-8 or 7-7-7.
    near = hand.total > 10 and (len(hand.cards) > 3 or suiting_of(position.cards))
    return Reason.BONUS_NEAR if table.bonus_21 and near else ""


def _dealer_finishes(position: Position) -> Floats:
    coming = kind_of(position.coming) if position.coming and position.last else None
    return position.dealer.finishes(position.shoe, coming)


def play_values(position: Position, legal: Sequence[str]) -> dict[Action, float]:
    stake = _stake(position)
    # Drawing comes first, as it works out on the way all that standing needs.
    drawn = _draw(position, stake) if Action.HIT in legal else None
    ev = {Action.STAND: _stand(position, stake)}
    if drawn is not None:
        ev[Action.HIT], double = drawn
        if Action.DOUBLE in legal:
            ev[Action.DOUBLE] = double
    if Action.SPLIT in legal:
        ev[Action.SPLIT] = _split(position)
    if Action.SURRENDER in legal:
        ev[Action.SURRENDER] = surrender_value(position)
    return ev


def surrender_value(position: Position) -> float:
    hand = position.hand.copy()
    hand.surrendered = True
    return decided_value(position.table, hand, position.natural_chance)


def _stake(position: Position) -> Stake:
    forfeit = forfeit_of(position, len(position.waiting))
    return Stake(position.stake, position.house, forfeit / 2 if position.doubled else forfeit)


def _stand(position: Position, stake: Stake) -> float:
    table, hand, finishes = position.table, position.hand, _dealer_finishes(position)
    natural, bust = float(finishes[-1]), hand.total > 21
    if hand.natural:
        return decided_value(table, hand, natural)
    if is_contested(table, hand):
        win, loss = position.dealer.showdown_with(finishes, hand.total)
    else:
        loss = 1.0 if bust else natural
        win = 1 - loss
    if table.bonus_21 and hand.total == 21 and not hand.doubled:
        win *= 1 + mean_extra(position.cards, position.pool, stake.bet)
    return win - stake.own * loss + stake.spared(table, stake.own, bust=bust) * natural


def _draw(position: Position, stake: Stake) -> tuple[float, float]:
    """The values of hitting and of doubling."""
    if position.coming is None:
        values = _solve(position, stake)
        return float(values[HIT]), float(values[DOUBLE])
    drawn = replace(position, cards=(*position.cards, position.coming), coming=None)
    free = not double_cost(position.table, position.hand)
    doubled = replace(drawn, stake=2 * stake.bet, doubled=True, house=(stake.house + free) / 2)
    legal = open_actions(position.table, Player("", 0), doubled.hand)
    return _best_value(drawn, stake), 2 * max(play_values(doubled, legal).values())


def _best_value(position: Position, stake: Stake) -> float:
    """Of a hand that will not be split or surrendered."""
    player = Player("", position.funds * position.stake)
    legal = open_actions(position.table, player, position.hand)
    values = _solve(position, stake) if Action.HIT in legal else np.zeros(len(MOVES))
    values[STAND] = _stand(position, stake)
    return float(values[[move in legal for move in MOVES]].max())


def _solve(position: Position, stake: Stake) -> Floats:
    """The value of each of `MOVES`, for a hand that may draw."""
    table, held = position.table, position.held
    hands = hands_from(table, held, position.has_jokers)
    moves = open_moves(
        table, hands, held, from_split=position.from_split, funded=position.funds > 0
    )
    outlook = look_ahead(position.dealer, hands, position.shoe, moves)
    values: Floats = outlook.values(moves, stake)[0][0]
    if table.bonus_21 and len(held) == 2:
        first, second = position.cards
        for draw in bonus_draws(first, second, position.pool, stake.bet):
            values[HIT] += draw.share * draw.extra * outlook.hit_to_win(0, draw.wanted)
    return values


def _split(position: Position) -> float:
    """What the seat gains in all, so a resplit is charged for the room it takes from the rest."""
    table = position.table
    paid = not table.splits_free(position.cards[0].value)
    funds, spare = position.funds - paid, position.room - 1
    if position.held[0] == ACE and not table.resplit_aces:
        spare = 0
    if paid:
        spare = min(spare, funds)
    parted = part(position, funded=funds > 0)
    rest = 0.0
    if position.waiting:
        unsplit = parted if funds else part(position, funded=position.funds > 0)
        rest = max(_later_value(position, unsplit, 2, more) for more in (0, spare + 1))
    again, shortfall = parted, 0.0
    if funds == 1:
        # The last stake pays for one double, or for one more split and no double.
        poor = part(position, funded=False)
        lack = parted.fresh.any_card(0, 0) - poor.fresh.any_card(0, 0)
        shortfall = parted.hands[0].paid_doubling_chance() * lack
        again = poor if paid else parted
    plans = [_split_with(position, parted, spare=0) - shortfall]
    if spare:
        plans.append(_split_with(position, again, spare) - (0 if paid else shortfall))
    return max(plans) - rest


def _split_with(position: Position, parted: Parted, spare: int) -> float:
    (first, *later), fresh, coming = parted.hands, parted.fresh, position.coming
    if coming is None:
        return split_value(parted.hands, fresh, spare, position.liable)
    if kind_of(coming) == position.held[0] and spare:
        return split_value((first, fresh, *later), fresh, spare - 1, position.liable)
    known = replace(
        position,
        cards=(position.cards[0], coming),
        from_split=True,
        funds=position.funds - (not position.table.splits_free(position.cards[0].value)),
        waiting=(position.cards[1], *position.waiting),
        coming=None,
    )
    return _best_value(known, _stake(known)) + _later_value(position, parted, 1, spare)


def _later_value(position: Position, parted: Parted, first: int, spare: int) -> float:
    """The value of the hands from the `first` on, in the way that `forfeit_of` shares a natural."""
    liable = position.liable and position.table.natural_takes == NaturalTakes.BUSTED_PLUS_ONE
    return split_value(parted.hands[first:], parted.fresh, spare, liable)


def _may_run_out(position: Position, ev: dict[Action, float]) -> bool:
    """Whether the hands and the dealer could use up every pip left, and want another card."""
    shoe, lowest = position.shoe, position.hand.lowest
    most = 20 + int(VALUES[shoe > 0].max(initial=0))
    wanted = max(0, position.dealer.most_pips) + position.rivals
    if Action.SPLIT in ev:
        wanted += most * (position.room + 1) - lowest
    elif len(ev) > 1 and not position.doubled:
        wanted += most - lowest
    return int(shoe @ VALUES) <= wanted
