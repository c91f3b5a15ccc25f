"""The side bets of one round, from their placing to their settlement."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.rules import events as ev
from game.rules.cards import Card
from game.rules.seats import Player
from game.rules.side_bets import PAYS, Line, SideBet, line_of


@dataclass(slots=True)
class SideStake:
    """One seat's money on one side bet. `line` is the best that it is known to have made."""

    seat: int
    player: Player
    bet: SideBet
    amount: int
    dealt: tuple[Card, ...] = ()
    line: Line | None = None

    def place(self) -> ev.SideBetPlaced:
        self.player.money -= self.amount
        return ev.SideBetPlaced(self.seat, self.bet, self.amount)

    def judge(self, up: Card | None, natural_shows: bool) -> Iterator[ev.SideBetHit]:
        """Tell of a line not told of before. First called after the deal, before any split."""
        self.dealt = first, second = self.dealt or tuple(self.player.hands[0].cards)
        line = line_of(self.bet, first, second, up, natural_shows)
        if line is not None and line != self.line:
            self.line = line
            yield ev.SideBetHit(self.seat, self.bet, line)

    def settle(self) -> ev.SideBetSettled:
        returned = 0 if self.line is None else self.amount * (PAYS[self.bet][self.line] + 1)
        self.player.money += returned
        return ev.SideBetSettled(self.seat, self.bet, self.line, returned, returned - self.amount)
