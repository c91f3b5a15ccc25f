"""What seats, moves and results are called, in the window and the text game alike."""

from collections.abc import Collection, Sequence

from game.locales import Words
from game.modes.rivals import RIVALS, temperament_of
from game.rules.cards import Card
from game.rules.events import Outcome
from game.rules.moves import Action
from game.rules.payouts import BONUS_PAYS
from game.rules.table import Table
from game.rules.view import HandView, View

_BRIEF_NAME = 10


def ranks(cards: Sequence[Card | None]) -> str:
    return ",".join("?" if card is None else card.rank for card in cards)


def seat_name(words: Words, name: str, seat: int, seats: int) -> str:
    if name:
        return name
    return words("seat.you") if seats == 1 or seat == 0 else words("seat.numbered", number=seat + 1)


def name_in(words: Words, view: View, seat: int, computers: Collection[int] = ()) -> str:
    """Only at the seats of `computers` is a name translated: a person's stays as typed."""
    name = view.seats[seat].name
    return seat_name(
        words, rival_name(words, name) if seat in computers else name, seat, len(view.seats)
    )


def brief_name(name: str) -> str:
    """For a narrow place, while the whole name is on the seat's plate."""
    return name if len(name) <= _BRIEF_NAME else f"{name[: _BRIEF_NAME - 1]}…"


def rival_name(words: Words, name: str) -> str:
    return words(f"rival.{name.lower()}") if name in RIVALS else name


def rival_title(words: Words, key: str, name: str) -> str:
    """The line `key`, with a computer's name and way of betting."""
    way = words(f"temperament.{temperament_of(name)}")
    return words(key, name=rival_name(words, name), way=way)


def why(words: Words, hand: HandView, dealer: HandView, *, alone: bool = False) -> str:
    """Why a settled hand won or lost: "20 beats 19". `alone`, no word beside it names a push."""
    return words(
        "why.pushed" if alone and hand.outcome == Outcome.EQUAL else f"why.{hand.outcome}",
        total=hand.total.best,
        dealer=dealer.total.best,
        cards=len(hand.cards),
        pays=BONUS_PAYS.get(hand.outcome) if hand.outcome else None,
    )


def action_name(words: Words, action: str, hand: HandView | None, table: Table) -> str:
    even_money = hand is not None and table.is_even_money(hand.natural)
    return move_name(words, action, even_money, doubled=hand is not None and hand.doubled)


def move_name(words: Words, action: str, even_money: bool = False, *, doubled: bool) -> str:
    if action == Action.INSURE and even_money:
        return words("action.even_money")
    return words("action.rescue" if action == Action.SURRENDER and doubled else f"action.{action}")
