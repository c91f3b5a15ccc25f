"""Games with chosen cards, and games at random."""

from collections.abc import Sequence
from random import Random
from typing import Any

from hypothesis import strategies as st

from game.modes.game import Game
from game.modes.setup import Entrant, Mode, Setup
from game.rules.built_in import TABLES
from game.rules.cards import parse_cards
from game.rules.events import Event
from game.rules.moves import Action, Move
from game.rules.settings import CHOICES, NEEDS
from game.rules.side_bets import SideBet
from game.rules.table import Table


def set_up(
    table: str = "strip",
    cards: str = "",
    money: Sequence[int] = (1000,),
    mode: Mode = Mode.ENDLESS,
    rounds: int = 0,
    seed: int = 1,
    ranked: bool = False,
    **rules: Any,
) -> Setup:
    players = tuple(Entrant(f"P{seat}", held) for seat, held in enumerate(money, 1))
    changed = TABLES[table].changed(**rules)
    return Setup(mode, changed, players, seed, parse_cards(cards), rounds, ranked)


def moves(written: str) -> list[Move]:
    return [Move.parse(move.strip()) for move in written.split(",")]


def push(game: Game, written: str) -> list[Event]:
    return [event for move in moves(written) for event in game.push(move)]


def random_move(game: Game, chance: Random) -> Move:
    legal = game.legal_moves
    # Left to chance, splits would be too rare to reach a fourth hand.
    action = Action.SPLIT if Action.SPLIT in legal else chance.choice(legal)
    if action != Action.BET:
        return Move(action)
    bets = game.bet_range
    bet = chance.choice([bets[0], chance.choice(bets), chance.choice(bets[:50])])
    left, sides = game.players[game.round.seat].money - bet, []
    for side in SideBet:
        if (amounts := game.table.side_bet_range(bet, left)) and chance.random() < 0.7:
            sides.append((side, chance.choice(amounts)))
            left -= sides[-1][1]
    return Move(action, bet, tuple(sides))


@st.composite
def choices(draw: st.DrawFn) -> dict[str, Any]:
    """A value for every setting that has a list of them, all going together."""
    settings = {key: draw(st.sampled_from(values)) for key, values in CHOICES.items()}
    # Unless half the needs gave way, nearly every table would have to peek.
    gives_way = draw(st.booleans())
    for need in NEEDS:
        if settings[need.key] == need.value and settings[need.other] not in need.allowed:
            if gives_way:
                settings[need.key] = getattr(Table(), need.key)
            else:
                settings[need.other] = need.allowed[0]
    return settings


@st.composite
def tables(draw: st.DrawFn) -> Table:
    lowest = draw(st.sampled_from([1, 5, 100]))
    return Table(
        **draw(choices()),
        penetration=draw(st.sampled_from([0, 0.5, 0.9])),
        blackjack_pays=draw(st.sampled_from([(3, 2), (6, 5), (1, 1), (7, 3)])),
        min_bet=lowest,
        max_bet=draw(st.sampled_from([0, lowest, lowest * 7])),
    )


@st.composite
def setups(draw: st.DrawFn) -> Setup:
    mode = draw(st.sampled_from([Mode.ENDLESS, Mode.FIVE, Mode.DUEL]))
    purses = st.sampled_from([10_000, 0, 1, 99, 101, 777, 10**9])
    money = draw(st.lists(purses, min_size=1, max_size=1 if mode == Mode.DUEL else 7))
    players = tuple(Entrant(f"P{seat}", held) for seat, held in enumerate(money, 1))
    seed = draw(st.integers(0, 2**128))
    return Setup(mode, draw(tables()), players, seed, rounds=5 if mode == Mode.FIVE else 0)
