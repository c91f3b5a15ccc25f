"""Why the best move is best, and what another one costs."""

from enum import StrEnum, auto

from game.coach.answers import Odds
from game.rules.cards import Card
from game.rules.moves import Action
from game.rules.view import HandView

# From a full shoe, a 2 to 6 busts more often than this and every other card less often.
_OFTEN_BUSTS = 1 / 3


class Reason(StrEnum):
    """The comments say what holds whenever the reason is given."""

    ONLY_MOVE = auto()  # nothing but standing is open
    STRONG_HAND = auto()  # stand: 17 or more, which wins more than it loses
    DEALER_OFTEN_BUSTS = auto()  # stand: the dealer busts at least one time in three
    HIT_TOO_RISKY = auto()  # stand: a card busts the hand at least one time in three
    CHARLIE_NEAR = auto()  # hit: any card that does not bust makes a Charlie
    CANNOT_BUST = auto()  # hit: no card left can bust the hand
    DEALER_LIKELY_HIGHER = auto()  # hit: the dealer beats this total more often than not
    DOUBLE_WEAK_DEALER = auto()  # double: ahead, and the card shown busts one time in three
    DOUBLE_GOOD_DRAW = auto()  # double: with one more card the hand wins more than it loses
    SPLIT_TO_WIN = auto()  # split: the two hands win on average
    SPLIT_TO_LOSE_LESS = auto()  # split: the two hands lose on average, but less than the pair
    SURRENDER_SAVES = auto()  # surrender: playing on loses more than giving up
    FREE_MOVE = auto()  # double or split: the house stakes it
    HOUSE_STAKE = auto()  # hit, stand or double: the house staked some of the hand
    STANDING_LOSES = auto()  # hit: the dealer's cards beat the hand as it is
    BONUS_NEAR = auto()  # hit: a 21 with the next card would earn a bonus
    PLAY_ON = auto()  # no early surrender or rescue: playing on loses less than giving up
    INSURANCE_PAYS = auto()  # insurance or even money: a natural comes over one time in three
    INSURANCE_LOSES = auto()  # neither: a natural is too unlikely for the price
    CHARMS_PAY = auto()  # payout lines favour the move; without them it would lose or not be best
    CLEARS_ROOM = auto()  # a win clears the room, and no move that spends nothing is likelier to
    HIT_WITH_UNDO = auto()  # hit: it is best because a bust can be taken back
    STAND_KEEPS_UNDO = auto()  # stand: such a hit would do better, but by too little
    UNDO_BUST = auto()  # pocket or burn: the hand is bust
    BUST_PAYS = auto()  # stand: the bust wins money, and more than undoing it would
    POCKET_PAYS = auto()  # pocket: it beats every move that spends nothing
    BURN_PAYS = auto()  # burn: likewise
    SLEEVE_PAYS = auto()  # sleeve: likewise
    BEST_ON_BALANCE = auto()  # any move, when nothing simpler is true


def reason(odds: Odds, hand: HandView, up: Card | None) -> Reason:
    """The plainest true reason for `odds.best`."""
    if odds.why:
        return Reason(odds.why)
    if len(odds.ev) == 1:
        return Reason.ONLY_MOVE
    ahead = odds.ev[odds.best] > 0
    often_busts = odds.dealer["bust"] >= _OFTEN_BUSTS
    candidates = {
        Action.STAND: (
            (Reason.STRONG_HAND, ahead and hand.total.best >= 17),
            (Reason.DEALER_OFTEN_BUSTS, often_busts),
            (Reason.HIT_TOO_RISKY, odds.bust_chance >= _OFTEN_BUSTS),
        ),
        Action.HIT: (
            (Reason.CHARLIE_NEAR, odds.one_from_charlie),
            (Reason.CANNOT_BUST, odds.bust_chance == 0),
            (Reason.DEALER_LIKELY_HIGHER, _dealer_beats(odds, hand.total.best) > 0.5),
        ),
        Action.DOUBLE: (
            (Reason.DOUBLE_WEAK_DEALER, ahead and often_busts and up is not None),
            (Reason.DOUBLE_GOOD_DRAW, ahead),
        ),
        Action.SPLIT: ((Reason.SPLIT_TO_WIN, ahead), (Reason.SPLIT_TO_LOSE_LESS, True)),
        Action.SURRENDER: ((Reason.SURRENDER_SAVES, True),),
        Action.INSURE: ((Reason.INSURANCE_PAYS, True),),
        Action.DECLINE: (
            (Reason.PLAY_ON, Action.SURRENDER in odds.ev),
            (Reason.INSURANCE_LOSES, odds.dealer["natural"] <= 1 / 3 + 1e-9),
        ),
    }
    return next((why for why, holds in candidates[odds.best] if holds), Reason.BEST_ON_BALANCE)


def cost(odds: Odds, action: str, stake: int) -> float:
    """The yen that `action` gives up on average against the best move.

    A trick, a pocket or a card from the sleeve costs nothing, and neither does saving it.
    """
    value = next((value for move, value in odds.graded.items() if move == action), None)
    if value is None or action in odds.excused:
        return 0.0
    return max(0.0, odds.ev[odds.best_graded] - value) * stake


def _dealer_beats(odds: Odds, total: int) -> float:
    higher = (odds.dealer.get(str(end), 0) for end in range(total + 1, 22))
    return odds.dealer["natural"] + sum(higher)
