"""A hand somewhere in the search, and where each move takes it."""

from dataclasses import dataclass, field

from game.coach.kinds import Floats
from game.rules.cards import Card
from game.rules.choices import split_cost
from game.rules.moves import Action
from game.rules.seats import Hand, Player
from game.rules.table import Table


@dataclass(frozen=True, eq=False)
class Seat:
    """All about a hand but the hand. `waiting` are the split hands still to be played."""

    player: Player
    lead: Card
    waiting: tuple[Hand, ...] = ()
    unmoved: bool = False  # surrender is only ever a hand's first move

    @staticmethod
    def of(money: int, hands: int, sleeve: Card | None, lead: Card) -> "Seat":
        player = Player("", money)
        player.hands, player.sleeve = [Hand()] * hands, sleeve
        return Seat(player, lead)

    def changed(self, *, cost: int = 0, sleeve: Card | None, new: Hand | None = None) -> "Seat":
        """After a move that costs so much, leaves this in the sleeve and splits off a hand."""
        added, player = (new,) if new else (), self.player
        after = Player("", player.money - cost)
        after.hands, after.sleeve = [*player.hands, *added], sleeve
        return Seat(after, self.lead, added + self.waiting)


@dataclass(slots=True, eq=False)
class Spot:
    """`drawn` packs the cards drawn since the question, and `weight` is roughly its chance.

    Spots of one `line` began alike, and `recent` has the kinds drawn last. The search fills in
    the `values` of the moves, and the `worth` of the best.
    """

    hand: Hand
    seat: Seat
    drawn: int = 0
    weight: float = 1.0
    line: tuple[int, ...] = ()
    recent: tuple[int, ...] = ()
    splits: bool = True
    values: dict[Action, Floats] = field(default_factory=dict)
    worth: Floats = field(init=False)


def after_split(table: Table, hand: Hand, seat: Seat) -> tuple[Hand, Seat]:
    cost, first = split_cost(table, hand), hand.copy()
    second = first.split(cost)
    return first, seat.changed(cost=cost, sleeve=seat.player.sleeve, new=second)


def after_spending(action: Action, held: Hand, seat: Seat) -> tuple[Hand, Seat]:
    """After a pocket, a burn or a card from the sleeve."""
    hand, sleeve = held.copy(), seat.player.sleeve
    if action == Action.BURN:
        hand.tricked = True
        hand.take_last()
    elif sleeve is None:
        sleeve = hand.pocketed = hand.take_last()
    else:
        hand.play_from_sleeve(sleeve)
        sleeve = None
    return hand, seat.changed(sleeve=sleeve)
