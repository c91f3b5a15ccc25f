"""Moves, as they are typed and recorded."""

import re
from collections.abc import Iterable

from game.messages import InputError
from game.readers.places import reading
from game.readers.typed import plain, read_amount, read_number, shown, unknown
from game.rules.moves import Action, Move
from game.rules.side_bets import SideBet
from game.rules.table import MAX_AMOUNT

_ACTION_WORDS: dict[str, tuple[str, ...]] = {
    Action.HIT: ("h", "ヒット", "ひっと"),
    Action.STAND: ("s", "スタンド", "すたんど"),
    Action.DOUBLE: ("d", "double down", "free double", "ダブル", "ダブルダウン", "だぶる"),
    Action.SPLIT: ("p", "free split", "スプリット", "すぷりっと"),
    Action.SURRENDER: ("r", "rescue", "サレンダー", "されんだー", "レスキュー"),
    Action.INSURE: ("insurance", "even money", "インシュランス", "イーブンマネー"),
    Action.DECLINE: (),
}
_SIDE_BET_WORDS = {
    SideBet.PAIRS: ("pairs", "pair", "ペア", "ぺあ"),
    SideBet.POKER: ("poker", "21+3", "ポーカー", "ぽーかー"),
    SideBet.LADIES: ("ladies", "lady", "レディース", "れでぃーす"),
}
_SIDE_BETS = {plain(word): bet for bet, words in _SIDE_BET_WORDS.items() for word in words}
_SIDE_BET_NAME = re.compile(rf"(?<![a-z])({'|'.join(map(re.escape, _SIDE_BETS))})(?![a-z])")
_OTHER_NAME = re.compile(r"(?<![^\s,])([^\s,=]+) ?=")


def split_side_bets(text: str) -> tuple[str, dict[SideBet, str]]:
    """`100 pairs=25, poker 1k` as the words for the main bet and for each side bet."""
    main, *rest = _SIDE_BET_NAME.split(plain(text))
    if not rest and "=" not in main:
        return text, {}
    sides: dict[SideBet, str] = {}
    for name, amount in zip(rest[::2], rest[1::2], strict=True):
        if _SIDE_BETS[name] in sides:
            raise InputError("side_twice", bet=_SIDE_BETS[name])
        sides[_SIDE_BETS[name]] = amount.lstrip(" =:").rstrip(" ,+")
    for part in (main, *sides.values()):
        if other := _OTHER_NAME.search(part):
            raise unknown("side_bet", other[1], list(SideBet))
    for bet, amount in sides.items():
        if not amount:
            raise InputError("side_amount", bet=bet)
    if not (main := main.rstrip(" ,+")):
        raise InputError("side_alone")
    return main, sides


def _side_amount(bet: SideBet, text: str) -> int:
    with reading(bet):
        return read_amount(text, -MAX_AMOUNT)


def action_named(text: str, actions: Iterable[str]) -> str | None:
    word = plain(text)
    for action in actions:
        forms = (action, *_ACTION_WORDS.get(action, ()))
        if word in map(plain, forms):
            return action
    return None


def read_move(value: object) -> Move:
    """Any word is a move here: whether it is open is for the game to say."""
    if not isinstance(value, str) or not plain(value):
        raise InputError("move", value=shown(value))
    if action := action_named(value, _ACTION_WORDS):
        return Move(action)
    word, _, amount = plain(value).partition(" ")
    if word == Action.BET and amount:
        main, sides = split_side_bets(amount)
        side_bets = tuple((bet, _side_amount(bet, text)) for bet, text in sides.items())
        return Move(word, read_amount(main, -MAX_AMOUNT), side_bets)
    return Move(word, read_number(amount, 0, MAX_AMOUNT) if amount else None)
