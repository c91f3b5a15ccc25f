"""What the engine does not say of a round: how many cards it takes, and how widely it swings.

Both come from a few thousand seeded rounds of the real rules, so they hold for any table.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import cycle, islice
from statistics import fmean

from game.coach.cells import pair_row
from game.coach.seating import even_stake
from game.coach.strategy import Chart
from game.rules.cards import DECK, Card
from game.rules.moves import Action, Move
from game.rules.round import Round
from game.rules.seats import Player
from game.rules.shoe import Shoe
from game.rules.table import MAX_AMOUNT, Table

_ROUNDS = 3_000
_ROUNDS_A_PAIR = 200
# Four hands, all doubled, and insurance.
_STAKES_IN_HAND = 9
_MOVES = {action: Move(action) for action in Action}
_UP_CARDS = DECK[-13:]
_PAIRS = [(DECK[rank], DECK[13 + rank]) for rank in (*range(9), 12)]


@dataclass(frozen=True)
class Sample:
    """`rounds` has each round's cards in the order of dealing.

    The squares are the mean squared win of a round that begins with a hit or a stand, with a
    double, and with a split of each pair.
    """

    rounds: tuple[tuple[Card, ...], ...]
    plain_square: float
    double_square: float
    split_squares: dict[str, float]


class _Seat:
    """One player of the chart, who never insures and gets a full shoe for every round."""

    def __init__(self, table: Table, chart: Chart) -> None:
        self.table = table.changed(penetration=0.0, face_down="second", min_bet=1, max_bet=0)
        self.chart = chart
        self._stake = min(even_stake(table), MAX_AMOUNT)

    def play(self, shoe: Shoe, *, splits: bool = False) -> tuple[Action | None, float]:
        """The first move of play, if there was one, and the square of the win."""
        player = Player("", self._stake * _STAKES_IN_HAND)
        play, first = Round(self.table, shoe, [player]), None
        play.push(Move(Action.BET, self._stake))
        while legal := play.legal_moves:
            if splits and Action.SPLIT in legal:
                action = Action.SPLIT
            elif Action.INSURE in legal or (splits and Action.DECLINE in legal):
                action = Action.DECLINE
            else:
                hand = player.hands[play.hand]
                house = hand.house_stake / hand.stake
                action = self.chart.action(hand.cards, play.dealer.cards[0], legal, house)
            if action != Action.DECLINE:
                first = first or action
            play.push(_MOVES[action])
        return first, (player.money / self._stake - _STAKES_IN_HAND) ** 2


def sample(table: Table, chart: Chart) -> Sample:
    seat = _Seat(table, chart)
    shoe, rounds = Shoe(seat.table, 0), []
    squares: dict[Action | None, list[float]] = defaultdict(list)
    for _ in range(_ROUNDS):
        first, square = seat.play(shoe)
        squares[first].append(square)
        rounds.append(tuple(shoe.discards))
    plain = fmean(squares[Action.HIT] + squares[Action.STAND])
    splits = {pair_row(pair[0]): _split_square(seat, pair) for pair in _PAIRS if chart.pairs}
    return Sample(tuple(rounds), plain, fmean(squares[Action.DOUBLE] or [4 * plain]), splits)


def _split_square(seat: _Seat, pair: tuple[Card, Card]) -> float:
    """Against the cards that the chart splits this pair against, or else a five or a six."""
    either = (Action.SPLIT, Action.STAND)
    ups = [up for up in _UP_CARDS if seat.chart.action(pair, up, either) == Action.SPLIT]
    deals = islice(cycle(ups or _UP_CARDS[4:6]), _ROUNDS_A_PAIR)
    shoes = (
        Shoe(seat.table, seed, (pair[0], up, pair[1]))
        for seed, up in enumerate(deals, pair[0].value * _ROUNDS_A_PAIR)
    )
    rounds = (seat.play(shoe, splits=True) for shoe in shoes)
    return fmean(square for first, square in rounds if first == Action.SPLIT)
