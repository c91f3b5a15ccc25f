"""The contract of a mode. As it stands, it is the plain game of `five` and `endless`."""

from dataclasses import dataclass

from game.coach.answers import Forecast, Odds, Pause, Question
from game.modes.career import Career
from game.modes.phase import Phase, Progress
from game.modes.setup import Setup
from game.modes.tally import Counts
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


class Game:
    """Rounds at one table. A mode is a subclass, and all above it use only what is public here.

    `at_rest` holds between rounds, before the first bet: only then is a checkpoint whole.
    """

    stakes = True

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.table = setup.table
        self.players = [Player(entrant.name, entrant.money) for entrant in setup.players]
        self.shoe = Shoe(self.table, setup.seed, setup.cards)
        self.rounds_played = 0
        self._open_round()

    @property
    def phase(self) -> Phase:
        return Phase.ENDED if self.at_rest and self._has_ended() else Phase.PLAYING

    @property
    def progress(self) -> Progress | None:
        """What has to be stored beside the checkpoint."""
        return None

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return self.round.legal_moves if self.phase == Phase.PLAYING else ()

    @property
    def over(self) -> bool:
        return not self.legal_moves

    @property
    def bet_range(self) -> range:
        return self.table.bet_range(self.players[self.round.seat].money)

    @property
    def has_chart(self) -> bool:
        """Whether the table's strategy chart holds in this game."""
        return True

    @property
    def board_table(self) -> Table:
        """The table under which the high scores list this game."""
        return self.setup.table

    def allows(self, move: Move) -> bool:
        return self.phase == Phase.PLAYING and self.round.allows(move)

    def push(self, move: Move) -> list[Event]:
        if not self.allows(move):
            raise IllegalMoveError(move, self.legal_moves)
        events = self.round.push(move)
        self.at_rest = False
        if not self.round.legal_moves:
            self.rounds_played += 1
            self._after_round(events)
            self._open_round()
        return events

    def advice_question(self, view: View) -> Question[Odds]:
        """How the coach values the decision at hand. `view` is the table as the player sees it."""
        asked = self.table, view, self.round.seat, self.round.hand, self.legal_moves

        def answer(_: Pause) -> Odds:
            # NumPy loads with it, on the coach's thread.
            from game.coach.advice import advise

            return advise(*asked)

        return Question(answer)

    def forecast_question(self) -> Question[Forecast] | None:
        """How the coach values the coming hand, in a mode that shows a card before the bet."""
        return None

    @property
    def room_and_round(self) -> tuple[int, int] | None:
        """Both from 1, for the round in play, in a mode that counts its rounds room by room."""
        return None

    def score(self, seat: int, counts: Counts) -> int:
        """What the high scores take for a seat with these figures."""
        return self.players[seat].money

    def added_to(self, career: Career) -> Career:
        """The career with what this game has earned. Adding a game twice changes nothing."""
        return career

    def opening_view(self) -> View:
        """An empty table with everyone seated. For a game at rest."""
        seats = tuple(SeatView(player.name, player.money) for player in self.players)
        return View(seats, rounds_dealt=self.rounds_played)

    def checkpoint(self) -> Checkpoint:
        money = tuple(player.money for player in self.players)
        return Checkpoint(money, self.rounds_played, self.shoe.state())

    def restore(self, checkpoint: Checkpoint, progress: Progress | None = None) -> None:
        """Go to a checkpoint of a game with this set-up; ValueError if it cannot be one."""
        if progress is not None:
            raise ValueError(progress)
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
