"""What a player has earned over all their games."""

from dataclasses import dataclass, field

from game.rules.events import Event


@dataclass(frozen=True)
class Career:
    """`open_stake` is the hardest stake at which a Tour may be played.

    `best_wins` has the hardest stake won by each `guest.ID` and `charm.ID`. `revealed` names the
    feats whose prizes have been shown, and `lessons` the parts of the Tour that have been taught.
    """

    feats: tuple[str, ...] = ()
    open_stake: int = 0
    runs: int = 0
    best_wins: dict[str, int] = field(default_factory=dict)
    revealed: tuple[str, ...] = ()
    lessons: tuple[str, ...] = ()


class Milestone(Event):
    """An event that adds to the career, which is then stored at once."""

    __slots__ = ()
