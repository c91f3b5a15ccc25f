"""Who won, and what comes back."""

from game.rules.events import Outcome
from game.rules.seats import Hand
from game.rules.table import Surrender, Table, Ties

_TIE_OUTCOMES = {
    Ties.PUSH: Outcome.EQUAL,
    Ties.DEALER: Outcome.TIE_LOST,
    Ties.PLAYER: Outcome.TIE_WON,
}
_STAKES_BACK = {outcome: outcome.sign + 1 for outcome in Outcome}


def is_charlie(table: Table, cards: int, total: int) -> bool:
    return 0 < table.charlie <= cards and total <= 21


def is_contested(table: Table, hand: Hand) -> bool:
    """Whether the dealer's total can still decide this hand."""
    decided = hand.total > 21 or hand.surrendered or hand.natural
    return not (decided or is_charlie(table, len(hand.cards), hand.total))


def judge(table: Table, hand: Hand, dealer: Hand) -> Outcome:
    if hand.even_money:
        return Outcome.EVEN_MONEY
    if hand.surrendered:
        void = dealer.natural and table.surrender == Surrender.LATE
        return Outcome.SURRENDER_VOID if void else Outcome.SURRENDERED
    if hand.total > 21:
        return Outcome.BUST
    if dealer.natural:
        return Outcome.BOTH_NATURAL if hand.natural else Outcome.DEALER_NATURAL
    if hand.natural:
        return Outcome.NATURAL
    if is_charlie(table, len(hand.cards), hand.total):
        return Outcome.CHARLIE
    if dealer.total > 21:
        return Outcome.DEALER_BUST
    if hand.total == dealer.total:
        return _TIE_OUTCOMES[table.variant.ties]
    return Outcome.HIGHER if hand.total > dealer.total else Outcome.LOWER


def amount_returned(table: Table, hand: Hand, outcome: Outcome) -> int:
    if outcome is Outcome.NATURAL:
        return hand.stake + hand.stake * table.blackjack_pays.won // table.blackjack_pays.staked
    if outcome is Outcome.SURRENDERED:
        return hand.stake // 2
    return max(0, hand.stake * _STAKES_BACK[outcome] - hand.house_stake)
