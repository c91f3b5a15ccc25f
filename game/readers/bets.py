"""A bet as it is typed: an amount, or a share of the player's money."""

import re

from game.messages import InputError
from game.readers.moves import split_side_bets
from game.readers.typed import hundredths, keyword, parse_amount, plain, shown
from game.rules.moves import Action, Move
from game.rules.table import Table

_ALL = ("all", "all_in", "allin", "全額", "全部", "ぜんぶ", "オールイン")
_HALF = ("half", "半分", "半額", "はんぶん")
_MOST = ("max", "maximum", "最大", "最高", "マックス")
_LEAST = ("min", "minimum", "最小", "最低", "ミニマム")
_LEADING_WORD = re.compile(rf"^(?:bet|{plain('ベット')}) ?")


def parse_bet(text: str, money: int, bets: range) -> int | None:
    """The amount meant, rounded down and perhaps outside `bets`; None if this is not one."""
    if plain(text).endswith("%"):
        share = hundredths(plain(text).removesuffix("%").strip())
        return None if share is None else money * share // 10_000
    named = ((_ALL, money), (_HALF, money // 2), (_MOST, bets.stop - 1), (_LEAST, bets.start))
    for spellings, amount in named:
        if keyword(text) in map(keyword, spellings):
            return amount
    return parse_amount(text)


def parse_bet_move(text: str, money: int, table: Table) -> Move | None:
    """`100`, or `bet half pairs=25`, perhaps outside the limits; None if this is no bet."""
    main, sides = split_side_bets(_LEADING_WORD.sub("", plain(text)))
    bet = parse_bet(main, money, table.bet_range(money))
    if bet is None:
        return None
    left, side_bets = money - bet, []
    for side, typed in sides.items():
        amount = parse_bet(typed, money, table.side_bet_range(bet, left))
        if amount is None:
            raise InputError("amount", value=shown(typed)).at(side)
        # Nothing on a side bet is a way of leaving it out.
        if amount:
            side_bets.append((side, amount))
            left -= amount
    return Move(Action.BET, bet, tuple(side_bets))


def side_bet_fault(move: Move, money: int, table: Table) -> InputError | None:
    """The limit that the side bets of a bet break, if its main bet is within the table's."""
    if not move.side_bets or move.amount is None or move.amount not in table.bet_range(money):
        return None
    if not table.side_bets:
        return InputError("no_side_bets")
    for side, amount in move.side_bets:
        if not 1 <= amount <= move.amount:
            return InputError("side_limit", bet=side, highest=move.amount)
    total = move.amount + sum(amount for _, amount in move.side_bets)
    return InputError("side_money", total=total, money=money) if total > money else None


def read_bet(text: str, money: int, bets: range) -> int:
    amount = parse_bet(text, money, bets)
    if amount is None:
        raise InputError("not_a_bet", value=shown(text))
    if amount not in bets:
        raise InputError("bet", lowest=f"¥{bets.start:,}", highest=f"¥{bets.stop - 1:,}")
    return amount
