"""A game of rounds at one table: the modes `five`, `endless` and `duel`."""

from dataclasses import dataclass

from game.modes.setup import Mode, Setup
from game.rules.events import Event
from game.rules.moves import IllegalMoveError, Move
from game.rules.round import Round
from game.rules.seats import Player
from game.rules.shoe import Shoe, ShoeState
from game.rules.table import Table
from game.rules.view import SeatView, View


@dataclass(frozen=True)
class Checkpoint:
    """A game at rest, as plain data that needs no replaying."""

    money: tuple[int, ...]
    rounds_played: int
    shoe: ShoeState


def duel_table(table: Table) -> Table:
    """With no money there is nothing to double, split, surrender or insure."""
    return table.changed(double="none", max_hands=1, surrender="none", insurance=False)


class Game:
    """`at_rest` holds between rounds, before the first bet: only then is a checkpoint whole."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.stakes = setup.mode != Mode.DUEL
        self.table = setup.table if self.stakes else duel_table(setup.table)
        self.players = [Player(entrant.name, entrant.money) for entrant in setup.players]
        self.shoe = Shoe(self.table, setup.seed, setup.cards)
        self.rounds_played = 0
        self._open_round()

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return () if self.at_rest and self._has_ended() else self.round.legal_moves

    @property
    def over(self) -> bool:
        return not self.legal_moves

    @property
    def bet_range(self) -> range:
        return self.table.bet_range(self.players[self.round.seat].money)

    def push(self, move: Move) -> list[Event]:
        if self.over:
            raise IllegalMoveError(move, ())
        events = self.round.push(move)
        self.at_rest = False
        if not self.round.legal_moves:
            self.rounds_played += 1
            self._after_round(events)
            self._open_round()
        return events

    def opening_view(self) -> View:
        """An empty table with everyone seated. For a game at rest."""
        seats = tuple(SeatView(player.name, player.money) for player in self.players)
        return View(seats, rounds_dealt=self.rounds_played)

    def checkpoint(self) -> Checkpoint:
        money = tuple(player.money for player in self.players)
        return Checkpoint(money, self.rounds_played, self.shoe.state())

    def restore(self, checkpoint: Checkpoint) -> None:
        """Go to a checkpoint of a game with this set-up; ValueError if it cannot be one."""
        for player, money in zip(self.players, checkpoint.money, strict=True):
            if money < 0:
                raise ValueError(money)
            player.money = money
        self.rounds_played = checkpoint.rounds_played
        self.shoe = Shoe.restored(self.table, checkpoint.shoe)
        self._open_round()

    def _open_round(self) -> None:
        self.round = Round(self.table, self.shoe, self.players, stakes=self.stakes)
        self.at_rest = True

    def _after_round(self, events: list[Event]) -> None:
        """A mode's turn to act on the settled round, and to add events of its own."""

    def _has_ended(self) -> bool:
        if 0 < self.setup.rounds <= self.rounds_played:
            return True
        # Computers do not play on by themselves once every person is out.
        people = [
            player
            for player, entrant in zip(self.players, self.setup.players, strict=True)
            if not entrant.computer
        ]
        return self.stakes and all(p.money < self.table.min_bet for p in people or self.players)
