"""The eight rooms, and the stakes that make them harder."""

from dataclasses import dataclass, field
from typing import Any

from game.modes.tour.lines import Figures
from game.rules.table import Table, Ties, Variant


@dataclass(frozen=True)
class Room:
    """The player must hold `goal` at the end of one of `rounds` rounds."""

    id: str
    felt: str
    table: Table
    rounds: int
    goal: int
    prize: int
    has_boss: bool = False


@dataclass(frozen=True)
class Stake:
    """Each level keeps the hardships of those below it."""

    level: int
    figures: Figures = field(default_factory=dict)


def _room(
    name: str,
    felt: str,
    rounds: int,
    goal: int,
    prize: int,
    bets: tuple[int, int],
    boss: bool = False,
    **rules: Any,
) -> Room:
    # Two decks throughout, so that the cards a charm adds weigh the same in every room.
    table = Table(name=name, decks=2, penetration=0.65, min_bet=bets[0], max_bet=bets[1])
    return Room(name, felt, table.changed(**rules), rounds, goal, prize, boss)


# fmt: off
ROOMS = (
    _room("lobby", "teal", 30, 11_000, 10_000, (100, 500), blackjack_pays=(2, 1), charlie=5,
          insurance=False, surrender="none", variant=Variant(ties=Ties.PLAYER)),
    _room("jazz_cellar", "blue", 30, 30_000, 10_000, (200, 5_000), boss=True),
    _room("palm_court", "green", 26, 80_000, 20_000, (500, 8_000),
          resplit_aces=True, hit_split_aces=True, charlie=6),
    _room("night_express", "copper", 28, 250_000, 50_000, (1_000, 25_000), boss=True,
          hole_card="none", surrender="none", max_hands=2),
    _room("masquerade", "violet", 28, 1_000_000, 200_000, (5_000, 80_000),
          jokers=2, dealer_hits_soft_17=True),
    _room("ballroom", "crimson", 30, 4_000_000, 600_000, (20_000, 350_000), boss=True,
          dealer_hits_soft_17=True, surrender="none"),
    _room("vault", "slate", 32, 18_000_000, 3_000_000, (50_000, 1_400_000),
          blackjack_pays=(6, 5), double_after_split=False),
    _room("penthouse", "onyx", 34, 100_000_000, 0, (300_000, 6_000_000), boss=True,
          blackjack_pays=(6, 5), dealer_hits_soft_17=True, surrender="none"),
)
# fmt: on

STAKES = (
    Stake(0),
    Stake(1, {"markup": 30}),
    Stake(2, {"fewer_rounds": 4}),
    Stake(3, {"prize_cut": 25}),
    Stake(4, {"higher_goals": 25}),
)


def hardship(stake: int, figure: str) -> int:
    """The sum of a figure over this level and those below it."""
    return sum(level.figures.get(figure, 0) for level in STAKES[: stake + 1])
