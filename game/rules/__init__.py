"""The rules of blackjack, in pure Python. What `__all__` lists is the offered interface."""

from game.rules import events
from game.rules.built_in import TABLES
from game.rules.cards import Card
from game.rules.moves import Action, IllegalMoveError, Move
from game.rules.round import Round
from game.rules.seats import Player
from game.rules.shoe import Shoe
from game.rules.table import SettingError, Table
from game.rules.view import SeatView, View

__all__ = [
    "TABLES",
    "Action",
    "Card",
    "IllegalMoveError",
    "Move",
    "Player",
    "Round",
    "SeatView",
    "SettingError",
    "Shoe",
    "Table",
    "View",
    "events",
]
