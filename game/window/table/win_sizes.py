"""How large a win is."""

from enum import IntEnum

from game.rules.view import SeatView


class WinSize(IntEnum):
    """A plain win has only the sparks and the chime of each winning hand."""

    PLAIN = 0
    BIG = 1
    HUGE = 2
    JACKPOT = 3


# Each of these that a win reaches makes it one size larger.
_TIMES_THE_BET, _SHARE_OF_MONEY = (2, 4, 8), (0.2, 1)
_WINS_IN_A_ROW = (3, 5, 8)
# In a Tour a win must reach both of these, for each size.
_TOUR_TIMES_THE_BET, _SHARE_OF_THE_WAY = (2, 3, 6), (0.3, 0.75, 1.25)
_SIDE_BET_ODDS = (10, 25, 100)


def size_for_money(seat: SeatView) -> WinSize:
    """By the multiple of the bet, and larger if much of the seat's money rode on it.

    Daring makes a jackpot only of a win that is huge already, and doubles the money. What
    side bets won is left out, as they have had their own show.
    """
    won = seat.net - max(0, seat.side_net)
    by_bet = _reached(won, _opening_bet(seat), _TIMES_THE_BET)
    by_money = _reached(won, seat.money - seat.net, _SHARE_OF_MONEY)
    if by_bet >= WinSize.HUGE and by_money == len(_SHARE_OF_MONEY):
        return WinSize.JACKPOT
    return WinSize(max(by_bet, min(by_bet + by_money, WinSize.HUGE)))


def size_for_odds(odds: int) -> WinSize:
    """Of a side bet's line."""
    return WinSize(_reached(odds, 1, _SIDE_BET_ODDS))


def size_for_streak(streak: int) -> WinSize:
    """Where nothing is staked."""
    return WinSize(_reached(streak, 1, _WINS_IN_A_ROW))


def size_for_goal(seat: SeatView, buy_in: int, goal: int) -> WinSize:
    """Charms make large multiples usual, so a win is also judged by what was left to the goal.

    That counts as at least half of the whole way, or any last step would be a jackpot.
    """
    way = max(goal - (seat.money - seat.net), (goal - buy_in) // 2)
    by_bet = _reached(seat.net, _opening_bet(seat), _TOUR_TIMES_THE_BET)
    return WinSize(min(by_bet, _reached(seat.net, way, _SHARE_OF_THE_WAY)))


def _reached(amount: int, unit: int, marks: tuple[float, ...]) -> int:
    return sum(amount >= unit * mark for mark in marks)


def _opening_bet(seat: SeatView) -> int:
    first = seat.hands[0]
    return first.stake // 2 if first.doubled else first.stake
