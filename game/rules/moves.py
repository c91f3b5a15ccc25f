"""What a player can do."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.side_bets import SideBet, SideStakes


class Action(StrEnum):
    BET = "bet"
    START = "start"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    # Tricks: open only to a player who holds a charge.
    FORESEE = "foresee"
    BURN = "burn"
    SPY = "spy"
    POCKET = "pocket"
    # Open to a player whose sleeve holds a card.
    SLEEVE = "sleeve"


@dataclass(frozen=True, slots=True)
class Move:
    """An action, with its number if it takes one. Modes may add actions of their own."""

    action: str
    amount: int | None = None
    side_bets: SideStakes = ()

    def __str__(self) -> str:
        main = str(self.action) if self.amount is None else f"{self.action} {self.amount}"
        return main + "".join(f" {bet}={amount}" for bet, amount in self.side_bets)

    @staticmethod
    def parse(text: str) -> "Move":
        """The move written `hit`, `bet 100` or `bet 100 pairs=25`; else ValueError."""
        action, _, rest = text.partition(" ")
        amount, *sides = rest.split() or [""]
        named = (side.partition("=") for side in sides)
        side_bets = tuple((SideBet(bet), int(stake)) for bet, _, stake in named)
        return Move(action, int(amount) if amount else None, side_bets)


class IllegalMoveError(ValueError):
    """The move was refused, and nothing changed. `legal` holds the actions that were open."""

    def __init__(self, move: Move, legal: tuple[str, ...]) -> None:
        super().__init__(str(move), [str(action) for action in legal])
        self.move = move
        self.legal = legal
