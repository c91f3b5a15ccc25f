"""What a table's less usual rules mean for the hand in play, and the words that say so."""

from collections.abc import Sequence

from game.locales import Words
from game.locales.figures import yen
from game.rules.events import Outcome
from game.rules.moves import Action
from game.rules.payouts import BONUS_PAYS, bonus_line, is_charlie
from game.rules.settings import NaturalTakes, Surrender, Ties
from game.rules.table import Table
from game.rules.view import HandView


def pushes_on_22(table: Table, dealer: HandView) -> bool:
    return table.dealer_22_pushes and dealer.total.best == 22


def sure_win(table: Table, hand: HandView) -> Outcome | None:
    """How a 21 has won already, where no blackjack of the dealer's can still turn up."""
    if not (table.any_21_wins and table.peeks and hand.total.best == 21) or hand.natural:
        return None
    bonus = bonus_line(hand.shown) if table.bonus_21 and not hand.doubled else None
    return bonus or (
        Outcome.CHARLIE if is_charlie(table, len(hand.cards), 21) else Outcome.TWENTY_ONE
    )


def bonus_rows(words: Words) -> tuple[tuple[str, str], ...]:
    """The bonus 21s and their prices. 7-7-7 pays as 6-7-8 does, and shares its rows."""
    lines = (won for won in BONUS_PAYS if not won.endswith("777"))
    return tuple((words(f"felt.bonus.{won}"), str(BONUS_PAYS[won])) for won in lines)


def free_moves(table: Table, hand: HandView, legal: Sequence[str]) -> list[Action]:
    """Those of the `legal` moves that the house stakes."""
    free = {
        Action.DOUBLE: table.doubles_free(len(hand.cards), hand.total.best),
        Action.SPLIT: table.splits_free(hand.shown[0].value),
    }
    return [move for move, is_free in free.items() if is_free and move in legal]


def is_rescue(hand: HandView, legal: Sequence[str]) -> bool:
    return hand.doubled and Action.SURRENDER in legal


def rule_remark(
    words: Words, table: Table, hand: HandView, dealer: HandView, legal: Sequence[str]
) -> str:
    """The rule that bears most on this decision, if it is one that a player may not expect."""
    if is_rescue(hand, legal):
        return words("play.rescue", back=yen(hand.own_stake // 2), staked=yen(hand.own_stake))
    if (free := free_moves(table, hand, legal)) and (table.free_doubles or table.free_splits):
        return words(f"play.free_{free[0]}", amount=yen(hand.stake))
    if table.exposed:
        return _against_both(words, table, hand, dealer)
    up = dealer.shown[0] if dealer.shown else None
    if up is None or not (up.is_ace or up.value == 10):
        return ""
    first_move = len(hand.cards) == 2 and not hand.from_split
    if table.surrender == Surrender.EARLY_NOT_ACE and up.is_ace and first_move:
        return words("play.no_surrender_to_ace")
    raises = Action.DOUBLE in legal or Action.SPLIT in legal
    if raises and not table.peeks and table.natural_takes != NaturalTakes.ALL:
        return words(f"play.takes_{table.natural_takes}")
    return ""


def _against_both(words: Words, table: Table, hand: HandView, dealer: HandView) -> str:
    total = dealer.total
    if table.dealer_draws(total.best, total.soft):
        return words("play.dealer_must_draw", total=total.best)
    if hand.total.best == total.best and table.ties != Ties.PUSH:
        return words(f"play.tie_{table.ties}", total=total.best)
    return words("play.dealer_stands", total=total.best)
