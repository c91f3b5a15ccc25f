"""Which moves a hand has. This one list lights the buttons and checks the move."""

from game.rules.cards import is_pair
from game.rules.moves import Action, Move
from game.rules.payouts import is_charlie
from game.rules.seats import Hand, Player
from game.rules.side_bets import SideBet
from game.rules.table import Table

_HIT_OR_STAND = (Action.HIT, Action.STAND)
_STAND = (Action.STAND,)
_DOUBLE = (Action.DOUBLE,)
_SPLIT = (Action.SPLIT,)
_SURRENDER = (Action.SURRENDER,)
_RESCUE_OR_NOT = (Action.STAND, Action.SURRENDER)


def allows_bet(table: Table, money: int, move: Move) -> bool:
    """Whether a seat with this money may make the bet, side bets and all."""
    if type(move.amount) is not int or move.amount not in table.bet_range(money):
        return False
    if not move.side_bets:
        return True
    money -= move.amount
    unused = list(SideBet)
    for bet, amount in move.side_bets:
        fits = type(amount) is int and amount in table.side_bet_range(move.amount, money)
        if not fits or bet not in unused:
            return False
        money -= amount
        unused.remove(bet)
    return True


def double_cost(table: Table, hand: Hand) -> int:
    return 0 if table.doubles_free(len(hand.cards), hand.total) else hand.stake


def split_cost(table: Table, hand: Hand) -> int:
    return 0 if table.splits_free(hand.cards[0].value) else hand.stake


def open_actions(
    table: Table, player: Player, hand: Hand, ace_shows: bool = False
) -> tuple[Action, ...]:
    """The hand's moves, tricks aside. With `stand` alone, it stands by itself."""
    size, total = len(hand.cards), hand.total
    if total > 21 or hand.natural or hand.surrendered or is_charlie(table, size, total):
        return _STAND
    if hand.doubled:
        return _RESCUE_OR_NOT if table.double_rescue and total < 21 else _STAND
    if total == 21 and not _plays_on_at_21(table, hand):
        return _STAND
    may_draw = table.hit_split_aces or not (hand.from_split and hand.cards[0].is_ace)
    actions: tuple[Action, ...] = _HIT_OR_STAND if may_draw else _STAND
    if (
        (size == 2 or table.double_any_cards)
        and may_draw
        and total in table.double_totals
        and (table.double_after_split or not hand.from_split)
        and (player.money >= hand.stake or double_cost(table, hand) == 0)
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
    if not hand.from_split and table.offers_surrender(ace_shows):
        actions += _SURRENDER
    return actions


def _plays_on_at_21(table: Table, hand: Hand) -> bool:
    return not table.any_21_wins and (table.play_out or (table.variant.plays_soft_21 and hand.soft))


def open_tricks(
    table: Table,
    player: Player,
    hand: Hand,
    actions: tuple[Action, ...],
    *,
    next_known: bool,
    dealer_hides: bool,
) -> tuple[Action, ...]:
    """The tricks that the player has a charge or a card for, and that could change something."""
    deciding, size = len(actions) > 1, len(hand.cards)
    if hand.total == 21 and not deciding:
        return ()
    may_undo = (deciding or hand.total > 21) and not hand.doubled
    may_redraw = hand.doubled and not table.variant.doubles_are_final
    useful = {
        Action.FORESEE: deciding and not next_known,
        Action.BURN: size > 2 and (may_undo or may_redraw),
        Action.SPY: deciding and dealer_hides,
        Action.POCKET: may_undo and player.sleeve is None and hand.sleeved != size - 1,
    }
    tricks = tuple(trick for trick, helps in useful.items() if helps and player.charges.get(trick))
    # A card is kept for a later hand: it cannot go back into the one that it came from.
    if player.sleeve is not None and Action.HIT in actions and hand.pocketed is None:
        tricks += (Action.SLEEVE,)
    return tricks
