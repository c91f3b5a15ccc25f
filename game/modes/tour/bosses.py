"""The boss dealers, each with one twist."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from game.modes.tour import house_rules as rules
from game.modes.tour.lines import Figures
from game.modes.tour.rooms import ROOMS
from game.rules.cards import Rank


@dataclass(frozen=True)
class Boss:
    """A twist is applied after the charms. The boss may hold rooms `earliest` to `latest`.

    Some `figures` act by name alone: `fewer_rounds` shortens the room, `cut` is the percentage
    kept from each payout line, and `stolen` is how many of the first charms do nothing.
    """

    id: str
    figures: Figures = field(default_factory=dict)
    change: rules.Change | None = None
    bans_tricks: bool = False
    earliest: int = 0
    latest: int = len(ROOMS) - 1


_CATALOGUE = (
    Boss("countess", change=rules.tilting_ties(-1)),
    Boss("phantom", change=rules.variant(hides_both=True)),
    Boss("deacon", change=rules.setting(double="none", max_hands=1)),
    Boss("professor", {"count": 36}, rules.adding_ranks(Rank.FOUR, Rank.FIVE, Rank.SIX)),
    Boss("baron", {"times": 12}, rules.higher_minimum),
    Boss("clockmaker", {"fewer_rounds": 6}),
    Boss("miser", {"cut": 30}),
    Boss("magpie", {"stolen": 1}, earliest=3),
    # In the last room he would make every trick in the last shop worthless.
    Boss("inspector", bans_tricks=True, earliest=3, latest=5),
)

BOSSES: Mapping[str, Boss] = MappingProxyType({boss.id: boss for boss in _CATALOGUE})
