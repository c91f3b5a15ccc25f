"""A simulation's batches of rounds. A worker process that plays them needs no NumPy."""

from dataclasses import dataclass
from typing import NamedTuple

from game.coach.seating import even_stake
from game.coach.strategy import Chart
from game.rules.moves import Action, Move
from game.rules.round import Round
from game.rules.seats import Player
from game.rules.shoe import Shoe
from game.rules.table import MAX_AMOUNT, Table

BATCH_ROUNDS = 5_000
# Four hands, all doubled, and insurance.
_STAKES_IN_HAND = 9
_MOVES = {action: Move(action) for action in Action}


class Tally(NamedTuple):
    """The sum of each round's winnings, and of their squares."""

    rounds: int
    net: int
    squares: int


@dataclass(frozen=True)
class BatchPlan:
    """A whole simulation. Each batch has a seed of its own, so any process can play any one."""

    table: Table
    chart: Chart
    rounds: int
    seed: int

    @property
    def batches(self) -> int:
        return -(-self.rounds // BATCH_ROUNDS)

    @property
    def bet(self) -> int:
        return min(even_stake(self.table), MAX_AMOUNT)

    def play(self, batch: int) -> Tally:
        table = self.table.changed(min_bet=1, max_bet=0)
        shoe, choose = Shoe(table, self.seed + batch), self.chart.action
        bet, purse = Move(Action.BET, self.bet), self.bet * _STAKES_IN_HAND
        player = Player("", purse)
        players = [player]
        places = [place for place, hidden in enumerate(table.dealer_hidden) if not hidden]
        rounds = min(BATCH_ROUNDS, self.rounds - batch * BATCH_ROUNDS)
        net = squares = 0
        for _ in range(rounds):
            player.money = purse
            play = Round(table, shoe, players)
            play.push_quietly(bet)
            dealt = play.dealer.cards
            up = dealt[places[0]] if len(places) == 1 else dealt[: len(places)]
            while legal := play.legal_moves:
                hand = player.hands[play.hand]
                move = choose(hand.cards, up, legal, hand.house_stake / hand.stake)
                play.push_quietly(_MOVES[move])
            won = player.money - purse
            net += won
            squares += won * won
        return Tally(rounds, net, squares)
