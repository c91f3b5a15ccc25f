"""Which moves a hand has. This one list lights the buttons and checks the move."""

from game.rules.cards import is_pair
from game.rules.moves import Action
from game.rules.payouts import is_charlie
from game.rules.seats import Hand, Player
from game.rules.table import Surrender, Table

_HIT_OR_STAND = (Action.HIT, Action.STAND)
_STAND = (Action.STAND,)
_DOUBLE = (Action.DOUBLE,)
_SPLIT = (Action.SPLIT,)
_SURRENDER = (Action.SURRENDER,)


def split_cost(table: Table, hand: Hand) -> int:
    return 0 if table.variant.free_split else hand.stake


def open_actions(table: Table, player: Player, hand: Hand) -> tuple[Action, ...]:
    """The hand's moves, tricks aside. With `stand` alone, it stands by itself."""
    size, total = len(hand.cards), hand.total
    if (
        hand.natural
        or hand.surrendered
        or hand.doubled
        or total > (21 if table.play_out else 20)
        or is_charlie(table, size, total)
    ):
        return _STAND
    may_draw = table.hit_split_aces or not (hand.from_split and hand.cards[0].is_ace)
    actions: tuple[Action, ...] = _HIT_OR_STAND if may_draw else _STAND
    if (
        (size == 2 or table.variant.double_any_cards)
        and may_draw
        and total in table.double_totals
        and (table.double_after_split or not hand.from_split)
        and player.money >= hand.stake
    ):
        actions += _DOUBLE
    if size > 2:
        return actions
    if (
        is_pair(hand.cards)
        and len(player.hands) < table.max_hands
        and (table.resplit_aces or not (hand.from_split and hand.cards[0].is_ace))
        and player.money >= split_cost(table, hand)
    ):
        actions += _SPLIT
    if not hand.from_split and table.surrender != Surrender.NONE:
        actions += _SURRENDER
    return actions


def open_tricks(
    player: Player, hand: Hand, *, deciding: bool, next_known: bool, dealer_hides: bool
) -> tuple[Action, ...]:
    """The tricks that the player has a charge for and that could change something."""
    useful = {
        Action.FORESEE: deciding and not next_known,
        Action.BURN: len(hand.cards) > 2 and (deciding or hand.doubled or hand.total > 21),
        Action.SPY: deciding and dealer_hides,
    }
    if hand.total == 21:
        return ()
    return tuple(trick for trick, helps in useful.items() if helps and player.charges.get(trick))
