"""The state machine of a round. Scenes hold no rules: they offer moves and show events."""

from enum import Enum, auto

from game.modes.phase import Phase
from game.rules.events import (
    DealerTurnBegan,
    Event,
    HandSettled,
    InsuranceSettled,
    RoundStarted,
    SideBetSettled,
)
from game.session import Session
from game.window.scenes.bet import Bet
from game.window.scenes.deal import Deal
from game.window.scenes.dealer_turn import DealerTurn
from game.window.scenes.player_turn import PlayerTurn
from game.window.scenes.scene import Scene
from game.window.scenes.settle import Settle


class Wanted(Enum):
    """What the game wants next, once all that has happened has been shown."""

    BET = auto()
    MOVE = auto()
    NOTHING = auto()  # at the table: the game is over, or goes on elsewhere


Trigger = type[Event] | Wanted

# Any other trigger leaves the scene as it is. A scene that leads to itself starts afresh.
TRANSITIONS: dict[tuple[type[Scene], Trigger], type[Scene]] = {
    (Bet, Wanted.BET): Bet,  # the next seat's
    (Bet, RoundStarted): Deal,
    (Deal, Wanted.MOVE): PlayerTurn,
    (Deal, DealerTurnBegan): DealerTurn,  # a blackjack has left nothing to decide
    (PlayerTurn, Wanted.MOVE): PlayerTurn,  # after a hit, or on to the next hand
    (PlayerTurn, DealerTurnBegan): DealerTurn,
    (DealerTurn, InsuranceSettled): Settle,
    (DealerTurn, SideBetSettled): Settle,
    (DealerTurn, HandSettled): Settle,
    (Settle, Wanted.BET): Bet,
    (Settle, Wanted.MOVE): PlayerTurn,  # a saved game opens in mid-hand
}
FIRST_SCENE = Settle


def wanted_by(session: Session) -> Wanted:
    if session.over or session.game.phase != Phase.PLAYING:
        return Wanted.NOTHING
    return Wanted.BET if session.deciding is None else Wanted.MOVE


def after(scene: Scene, trigger: Trigger) -> Scene:
    following = TRANSITIONS.get((type(scene), trigger))
    return scene if following is None else following(scene.table, scene.mode)
