"""What the coach answers, as plain data that needs no NumPy."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

from game.rules.moves import Action

T = TypeVar("T")

# The moves that have a value, but use up something that could be kept for another hand.
SPENDING = (Action.POCKET, Action.BURN, Action.SLEEVE)
# Values nearer than this look the same when shown.
_UNSEEN = 0.001


class Fault(StrEnum):
    TOO_FEW_CARDS = "too_few_cards"
    BUST = "bust"
    NOT_IN_SHOE = "not_in_shoe"
    NEEDS_ONE_UP = "needs_one_up"
    NEEDS_TWO_UP = "needs_two_up"
    DEALER_NATURAL = "dealer_natural"


class HandError(ValueError):
    """No such hand can be waiting for a move.

    `found` and `limit` are the cards held and 2, the total and 21, the dealer's cards that were
    named and that show, or the cards of `rank` that were named and that the shoe holds. That is
    "A", "2" to "10" or "JK", or a card such as "7S" where its suit counts.
    """

    def __init__(self, fault: Fault, found: int, limit: int, rank: str = "") -> None:
        super().__init__(fault, found, limit, rank)
        self.fault = fault
        self.found = found
        self.limit = limit
        self.rank = rank

    def __str__(self) -> str:
        return {
            Fault.TOO_FEW_CARDS: f"a hand needs at least {self.limit} cards, not {self.found}",
            Fault.BUST: f"the hand is bust with {self.found}",
            Fault.NOT_IN_SHOE: f"{self.found} of rank {self.rank}, but the shoe has {self.limit}",
            Fault.NEEDS_ONE_UP: f"the dealer shows one card at this table, not {self.found}",
            Fault.NEEDS_TWO_UP: f"the dealer shows two cards at this table, not {self.found}",
            Fault.DEALER_NATURAL: "the dealer shows a natural, which has ended the round",
        }[self.fault]


@dataclass(frozen=True)
class Odds:
    """`ev` is what each legal move wins on average, per unit of the hand's stake.

    `dealer` has the chance of each finish if the hand stands; a 22 that pushes is not counted as a
    bust. `insurance` is what insuring adds, in the same unit as `ev`, where it is on offer.
    `approximate` warns that the shoe could run out, and `omits` names whatever else the figures
    leave out.

    `offers` has the odds of what a round asks before this hand is played: early surrender, then
    insurance. Where an early surrender should be taken, it is `best` whatever `ev` says.

    In a Tour with its own deck, `approximate` warns that the `estimated` moves are not exact. An
    `excused` move is no mistake though another is better, and `why` is the reason for the best.
    `tipped_by` is the charm or the like that the reason names. Where a win clears the room, the
    advice goes by each move's chance of that, in `clears`. `with_undo` is the figure for a hit,
    of whichever kind the advice goes by, if one bust is taken back.
    """

    ev: dict[Action, float]
    best: Action
    dealer: dict[str, float]
    bust_chance: float
    insurance: float | None = None
    approximate: bool = False
    omits: tuple[str, ...] = ()
    one_from_charlie: bool = False
    offers: tuple["Odds", ...] = ()
    estimated: tuple[Action, ...] = ()
    excused: tuple[Action, ...] = ()
    why: str = ""
    tipped_by: str = ""
    clears: dict[Action, float] = field(default_factory=dict)
    with_undo: float | None = None

    @property
    def early_surrender(self) -> "Odds | None":
        return next((offer for offer in self.offers if Action.SURRENDER in offer.ev), None)

    @property
    def before_peek(self) -> dict[Action, float] | None:
        """The values of surrendering early and of declining to, where that is offered."""
        return None if self.early_surrender is None else self.early_surrender.ev

    @property
    def graded(self) -> dict[Action, float]:
        """The values of the moves that spend nothing. Only these are held against each other."""
        return {action: value for action, value in self.ev.items() if action not in SPENDING}

    @property
    def figures(self) -> dict[Action, float]:
        """What the advice goes by. An advised hit counts on the undo that is in hand."""
        figures = dict(self.clears or self.ev)
        if self.best == Action.HIT and self.with_undo is not None:
            figures[Action.HIT] = self.with_undo
        return figures

    @property
    def saved(self) -> dict[Action, float]:
        """The moves that would do better than `best`, but by too little to spend: by how much."""
        figures = self.figures
        gains = {move: figures[move] - figures[self.best] for move in SPENDING if move in figures}
        return {move: gain for move, gain in gains.items() if gain > _UNSEEN}

    @property
    def undo_would_pay(self) -> bool:
        """Whether a hit would beat `best` if its bust were taken back."""
        return self.with_undo is not None and self.with_undo > self.figures[self.best] + _UNSEEN

    @property
    def best_graded(self) -> Action:
        graded = self.graded
        return self.best if self.best in graded else max(graded, key=graded.__getitem__)


@dataclass(frozen=True)
class Forecast:
    """What the coming hand wins on average, per unit of the bet, if nothing is spent on it.

    `value` is for the medium bet, and `by_bet` has each one-key bet by its amount. `heat` runs
    from 0 for the worst lead card of the deck to 1 for the best.
    """

    value: float
    heat: float
    by_bet: dict[int, float] = field(default_factory=dict)
    approximate: bool = False


class StaleError(Exception):
    """Play has moved on, and nobody waits for the answer."""


# Long work calls this often. It may wait for a frame to end, or raise StaleError.
Pause = Callable[[], None]


@dataclass(frozen=True)
class Question(Generic[T]):
    """Work for the coach's thread, which holds all that it needs of the game.

    `first` answers quickly. `refine` betters that answer.
    """

    first: Callable[[Pause], T]
    refine: Callable[[T, Pause], T] | None = None


@dataclass(frozen=True)
class Simulation:
    rounds: int
    house_edge: float
    standard_error: float
