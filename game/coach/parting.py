"""The hands that a position's split makes, each played as is best with no other card gone."""

from dataclasses import replace
from typing import NamedTuple

from game.coach.bonuses import BonusDraw, second_card_draws, unsuited
from game.coach.hands import HIT, hands_from, open_moves
from game.coach.kinds import Flags
from game.coach.play import TIE, Outlook, best_moves, look_ahead
from game.coach.position import Position
from game.coach.splits import Split, SplitHand, Strategy
from game.coach.stakes import Stake
from game.rules.cards import Card
from game.rules.settings import NaturalTakes


class Parted(NamedTuple):
    """`hands` has the pair's two and then those already waiting. A resplit adds a `fresh` one."""

    hands: tuple[SplitHand, ...]
    fresh: SplitHand


def part(position: Position, *, funded: bool) -> Parted:
    table, kind = position.table, position.held[0]
    outlook, moves = _lone_card(position, funded)
    # Under `busted_plus_one` each hand is played for the chance that it alone is left standing.
    forfeit = _standing_cost(position, outlook, moves) if _shares_forfeit(position) else 0
    later = float(table.splits_free(position.cards[0].value))
    cards = (*position.cards, *position.waiting, unsuited(kind))
    # Hands that are staked alike are one and the same, unless their suits matter.
    seats = [
        (card if table.bonus_21 else cards[-1], later if place else position.house)
        for place, card in enumerate(cards)
    ]
    strategies = {
        (card, house): _best(position, card, Stake(position.stake, house, forfeit), outlook, moves)
        for card, house in dict.fromkeys(seats)
    }
    used = list(strategies.values())
    split = Split(position.dealer, outlook.hands, position.shoe, kind, used, outlook)
    made = {seat: SplitHand(split, strategy) for seat, strategy in strategies.items()}
    *hands, fresh = (made[seat] for seat in seats)
    return Parted(tuple(hands), fresh)


def forfeit_of(position: Position, waiting: int) -> float:
    """How much of the one bet that a natural takes is this hand's doing, with so many to follow.

    Under `busted_plus_one` standing costs the seat that bet only if all of those bust.
    """
    if not (waiting and _shares_forfeit(position)):
        return float(position.liable)
    return _standing_cost(position, *_lone_card(position, position.funds > 0)) ** waiting


def _shares_forfeit(position: Position) -> bool:
    shared = position.table.natural_takes == NaturalTakes.BUSTED_PLUS_ONE
    return shared and position.liable and position.dealer.may_spare and position.natural_chance > 0


def _standing_cost(position: Position, outlook: Outlook, moves: Flags) -> float:
    """The forfeit, less what it saves a later hand not to be liable itself."""
    covered, liable = (
        outlook.values(moves, Stake(position.stake, 0, cost))[1][0] for cost in (0, 1)
    )
    return float(1 - (covered - liable) / position.natural_chance)


def _lone_card(position: Position, funded: bool) -> tuple[Outlook, Flags]:
    table, held = position.table, position.held[:1]
    hands = hands_from(table, held, position.has_jokers)
    moves = open_moves(table, hands, held, from_split=True, funded=funded)
    return look_ahead(position.dealer, hands, position.shoe, moves), moves


def _best(position: Position, card: Card, stake: Stake, outlook: Outlook, moves: Flags) -> Strategy:
    table = position.table
    values, best = outlook.values(moves, stake)
    chosen = best_moves(values, moves)

    def move_for(draw: BonusDraw) -> int:
        row = outlook.hands.children[0, draw.second]
        hit = values[row, HIT] + draw.extra * outlook.hit_to_win(row, draw.wanted)
        return HIT if hit > best[row] + TIE else int(chosen[row].argmax())

    draws = second_card_draws(card, position.pool, stake.bet) if table.bonus_21 else []
    return Strategy(
        replace(stake, forfeit=0),
        chosen,
        outlook.rescue_gains(stake) > TIE if table.double_rescue else None,
        tuple((draw, move_for(draw)) for draw in draws),
    )
