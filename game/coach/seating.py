"""The seat that the coach imagines where there is no game: rich, and never rounded down."""

from collections.abc import Sequence
from math import gcd

from game.coach.cells import Showing, cards_shown
from game.rules.cards import Card
from game.rules.choices import open_actions
from game.rules.moves import Action
from game.rules.seats import Hand, Player
from game.rules.table import Table


def even_stake(table: Table) -> int:
    """A stake whose payouts need no rounding."""
    won, staked = table.blackjack_pays
    return 2 * staked // gcd(won, staked)


def opening_actions(table: Table, cards: Sequence[Card], up: Showing = None) -> tuple[Action, ...]:
    """The moves of an unsplit hand whose seat can pay for anything."""
    hand, player = Hand(), Player("", 0)
    for card in cards:
        hand.add(card)
    player.hands.append(hand)
    return open_actions(table, player, hand, any(card.is_ace for card in cards_shown(up)))


def peeks_under(table: Table, up: Showing) -> bool:
    threat = any(card.is_ace or card.value == 10 for card in cards_shown(up))
    return threat and table.peeks and not table.exposed
