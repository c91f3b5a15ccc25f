"""What a table shows, as plain data. The stage makes a picture of it."""

from dataclasses import dataclass, replace

from game.rules.cards import Card
from game.rules.side_bets import SideStakes
from game.rules.table import Table
from game.rules.view import HandView, View
from game.window.table.frame import Company

HOUSE_DEALER = "dealer"


@dataclass(frozen=True)
class OwnCards:
    """The cards of a player's own deck that are in no hand.

    `leads` counts the lead cards dealt, so that a new one is told from one that has been changed.
    With a `reprieve`, the hand in play is bust but can still be saved.
    """

    left: int
    lead: Card | None = None
    sleeve: Card | None = None
    leads: int = 0
    reprieve: bool = False


@dataclass(frozen=True)
class Tableau:
    """All that the table shows. Cards are `placed` as they set off, and `shown` once turned.

    `turn` is the seat and hand in play. `draft` is the bet that the focus seat is making up,
    with its `draft_sides`.
    """

    table: Table
    felt: str
    place: str
    placed: View
    shown: View
    focus: int = 0
    turn: tuple[int, int] | None = None
    stakes: bool = True
    totals: bool = True
    computers: tuple[int, ...] = ()
    draft: int | None = None
    draft_sides: SideStakes = ()
    dealing: bool = False  # a side bet that has not hit still may
    insurance_lost: bool = False
    printed: bool = True  # the felt bears the table's rules
    dealer: str = HOUSE_DEALER  # or a boss
    own: OwnCards | None = None
    flanked: bool = False  # the mode has columns of its own at both sides

    @property
    def company(self) -> Company:
        """A lone person is always the focus, and needs no place at the side."""
        seats = len(self.placed.seats)
        lone = seats == 1 or seats - len(self.computers) == 1
        side_bets = self.table.side_bets and self.stakes and not self.flanked
        return Company(seats - lone, self.flanked, side_bets)

    @property
    def acting(self) -> int | None:
        """The seat that is playing a hand or making up a bet."""
        return self.turn[0] if self.turn else None if self.draft is None else self.focus

    def cleared(self) -> "Tableau":
        """With the last round's cards off the table."""
        view = self.shown
        seats = (replace(s, hands=(), insurance=0, bonuses=(), credits=()) for s in view.seats)
        bare = replace(view, seats=tuple(seats), dealer=HandView())
        return replace(self, placed=bare, shown=bare)

    def can_be_saved(self, seat: int, hand: int) -> bool:
        return self.own is not None and self.own.reprieve and self.turn == (seat, hand)


def is_dimmed(hand: HandView) -> bool:
    return hand.total.bust or hand.surrendered
