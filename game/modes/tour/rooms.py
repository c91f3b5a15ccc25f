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
    name: str, felt: str, rounds: int, goal: int, prize: int, bets: tuple[int, int], **rules: Any
) -> Room:
    # Two decks throughout, so that the cards a charm adds weigh the same in every room.
    table = Table(name=name, decks=2, penetration=0.65, min_bet=bets[0], max_bet=bets[1])
    has_boss = rules.pop("boss", False)
    return Room(name, felt, table.changed(**rules), rounds, goal, prize, has_boss)


# fmt: off
ROOMS = (
    _room("lobby", "teal", 15, 11_000, 9_000, (100, 3_000), blackjack_pays=(2, 1), charlie=5,
          insurance=False, surrender="none", variant=Variant(ties=Ties.PLAYER)),
    _room("jazz_cellar", "blue", 18, 20_000, 12_000, (200, 4_000), boss=True),
    _room("palm_court", "green", 20, 50_000, 20_000, (400, 8_000),
          resplit_aces=True, hit_split_aces=True, charlie=6),
    _room("night_express", "copper", 24, 150_000, 45_000, (1_000, 20_000), boss=True,
          hole_card="none", surrender="none", max_hands=2),
    _room("masquerade", "violet", 24, 500_000, 150_000, (3_000, 60_000),
          jokers=2, dealer_hits_soft_17=True),
    _room("ballroom", "crimson", 26, 2_000_000, 500_000, (10_000, 250_000), boss=True,
          dealer_hits_soft_17=True, surrender="none"),
    _room("vault", "slate", 28, 10_000_000, 2_500_000, (50_000, 1_000_000),
          blackjack_pays=(6, 5), double_after_split=False),
    _room("penthouse", "onyx", 30, 50_000_000, 0, (250_000, 5_000_000), boss=True,
          blackjack_pays=(6, 5), dealer_hits_soft_17=True, surrender="none"),
)
# fmt: on

STAKES = (
    Stake(0),
    Stake(1, {"markup": 30}),
    Stake(2, {"fewer_rounds": 4}),
    Stake(3, {"prize_cut": 50}),
    Stake(4, {"higher_goals": 20}),
)


def hardship(stake: int, figure: str) -> int:
    """The sum of a figure over this level and those below it."""
    return sum(level.figures.get(figure, 0) for level in STAKES[: stake + 1])
