"""Who won, and what comes back."""

from collections.abc import Mapping, Sequence

from game.rules.cards import Card, Rank, Suit
from game.rules.events import Outcome
from game.rules.seats import Hand
from game.rules.settings import NaturalTakes, Ratio, Surrender, Ties
from game.rules.table import Table

BONUS_PAYS: Mapping[Outcome, Ratio] = {
    Outcome.FIVE_CARD_21: Ratio(3, 2),
    Outcome.SIX_CARD_21: Ratio(2, 1),
    Outcome.SEVEN_CARD_21: Ratio(3, 1),
    Outcome.MIXED_678: Ratio(3, 2),
    Outcome.SUITED_678: Ratio(2, 1),
    Outcome.SPADES_678: Ratio(3, 1),
    Outcome.MIXED_777: Ratio(3, 2),
    Outcome.SUITED_777: Ratio(2, 1),
    Outcome.SPADES_777: Ratio(3, 1),
}
LONG_21S = {5: Outcome.FIVE_CARD_21, 6: Outcome.SIX_CARD_21, 7: Outcome.SEVEN_CARD_21}
LINES_678 = Outcome.MIXED_678, Outcome.SUITED_678, Outcome.SPADES_678
LINES_777 = Outcome.MIXED_777, Outcome.SUITED_777, Outcome.SPADES_777
_THREE_CARD_21S: Mapping[tuple[Rank, ...], tuple[Outcome, ...]] = {
    (Rank.SIX, Rank.SEVEN, Rank.EIGHT): LINES_678,
    (Rank.SEVEN,) * 3: LINES_777,
}
_TIE_OUTCOMES = {
    Ties.PUSH: Outcome.EQUAL,
    Ties.DEALER: Outcome.TIE_LOST,
    Ties.PLAYER: Outcome.TIE_WON,
}
# The losses from which, all together, a dealer's natural takes just one opening bet.
_SPARED_BY = {
    NaturalTakes.ORIGINAL: (Outcome.DEALER_NATURAL, Outcome.BUST),
    NaturalTakes.BUSTED_PLUS_ONE: (Outcome.DEALER_NATURAL,),
}
# The outcomes that give back nothing, the stake or twice the stake.
_STAKES_BACK = {
    outcome: outcome.sign + 1
    for outcome in Outcome
    if not outcome.is_natural
    and outcome not in (*BONUS_PAYS, Outcome.SURRENDERED, Outcome.RESCUED, Outcome.ONE_BET_LOST)
}


def is_charlie(table: Table, cards: int, total: int) -> bool:
    return 0 < table.charlie <= cards and total <= 21


def is_contested(table: Table, hand: Hand) -> bool:
    """Whether the dealer's total can still decide this hand."""
    decided = hand.total > (20 if table.any_21_wins else 21) or hand.surrendered or hand.natural
    return not (decided or is_charlie(table, len(hand.cards), hand.total))


def bonus_line(cards: Sequence[Card]) -> Outcome | None:
    """The line of `bonus_21` that the cards of a 21 make."""
    lines = _THREE_CARD_21S.get(tuple(sorted(card.rank for card in cards)))
    if lines is None:
        return LONG_21S.get(min(len(cards), max(LONG_21S)))
    mixed, suited, spades = lines
    suits = {card.suit for card in cards}
    return mixed if len(suits) > 1 else spades if Suit.SPADES in suits else suited


def judge(table: Table, hand: Hand, dealer: Hand) -> Outcome:
    """One hand by itself: `results` adds what `natural_takes` spares."""
    if hand.even_money:
        return Outcome.EVEN_MONEY
    if hand.surrendered:
        if hand.doubled:
            return Outcome.RESCUED
        void = dealer.natural and table.surrender == Surrender.LATE
        return Outcome.SURRENDER_VOID if void else Outcome.SURRENDERED
    if hand.total > 21:
        return Outcome.BUST
    if dealer.natural:
        if hand.natural and table.natural_beats_natural:
            return Outcome.NATURAL_BEATS_NATURAL
        return Outcome.BOTH_NATURAL if hand.natural else Outcome.DEALER_NATURAL
    if hand.natural:
        return Outcome.NATURAL
    outcome = _by_totals(table, hand, dealer)
    if table.bonus_21 and hand.total == 21 and not hand.doubled and outcome.sign > 0:
        return bonus_line(hand.cards) or outcome
    return outcome


def _by_totals(table: Table, hand: Hand, dealer: Hand) -> Outcome:
    if is_charlie(table, len(hand.cards), hand.total):
        return Outcome.CHARLIE
    if table.any_21_wins and hand.total == 21:
        return Outcome.TWENTY_ONE
    if dealer.total > 21:
        pushes = table.dealer_22_pushes and dealer.total == 22
        return Outcome.DEALER_22 if pushes else Outcome.DEALER_BUST
    if hand.total == dealer.total:
        return _TIE_OUTCOMES[table.ties]
    return Outcome.HIGHER if hand.total > dealer.total else Outcome.LOWER


def amount_returned(table: Table, hand: Hand, outcome: Outcome) -> int:
    """A win is paid on the whole stake, but the house's part of the stake never comes back."""
    if (stakes := _STAKES_BACK.get(outcome)) is not None:
        return stakes and hand.stake * stakes - hand.house_stake
    if outcome is Outcome.ONE_BET_LOST:
        return hand.own_stake - hand.stake // 2
    if outcome is Outcome.SURRENDERED or outcome is Outcome.RESCUED:
        return hand.own_stake // 2
    pays = BONUS_PAYS.get(outcome, table.blackjack_pays)
    return hand.own_stake + hand.stake * pays.won // pays.staked


def results(table: Table, hands: Sequence[Hand], dealer: Hand) -> list[tuple[Outcome, int]]:
    """The outcome of each of a seat's hands, and what comes back from it."""
    settled = []
    spares = dealer.natural and table.natural_takes != NaturalTakes.ALL
    one_bet_taken = False
    for hand in hands:
        outcome = judge(table, hand, dealer)
        if spares and outcome in _SPARED_BY[table.natural_takes]:
            if one_bet_taken:
                outcome = Outcome.SPARED
            elif hand.doubled:
                outcome = Outcome.ONE_BET_LOST
            one_bet_taken = True
        settled.append((outcome, amount_returned(table, hand, outcome)))
    return settled
