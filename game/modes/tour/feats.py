"""Feats, and the charms and card backs that they unlock."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from game.modes.tour.charms import CHARMS
from game.modes.tour.lines import Figures
from game.modes.tour.showdown import Showdown
from game.modes.tour.state import Phase, Standing

# Asked after each round, with the standing that the round led to, and the stake.
Test = Callable[[Showdown, Standing, int, Figures], bool]


@dataclass(frozen=True)
class Feat:
    id: str
    test: Test
    figures: Figures = field(default_factory=dict)
    back: str = ""

    @property
    def charms(self) -> tuple[str, ...]:
        return unlocked_charms([self.id])


def _rooms(_: Showdown, standing: Standing, __: int, figures: Figures) -> bool:
    return standing.rooms_cleared >= figures["rooms"]


def _streak(_: Showdown, standing: Standing, __: int, figures: Figures) -> bool:
    return standing.streak >= figures["wins"]


def _long_hand(show: Showdown, _: Standing, __: int, figures: Figures) -> bool:
    return any(len(hand.cards) >= figures["cards"] for hand in show.won)


def _one_suit(show: Showdown, _: Standing, __: int, figures: Figures) -> bool:
    return any(
        len(hand.cards) >= figures["cards"] and len({card.suit for card in hand.cards}) == 1
        for hand in show.won
    )


def _sevens(show: Showdown, _: Standing, __: int, figures: Figures) -> bool:
    return sum(card.value == 7 for hand in show.hands for card in hand.cards) >= figures["count"]


def _last_call(_: Showdown, standing: Standing, __: int, ___: Figures) -> bool:
    return standing.rooms_cleared > standing.room and standing.rounds_left == 0


def _comeback(_: Showdown, standing: Standing, __: int, figures: Figures) -> bool:
    cleared = standing.rooms_cleared > standing.room
    return cleared and standing.trough * 100 <= standing.goal * figures["percent"]


def _jackpot(show: Showdown, _: Standing, __: int, figures: Figures) -> bool:
    return show.net + show.bonus >= show.bet * figures["times"]


def _won(_: Showdown, standing: Standing, stake: int, figures: Figures) -> bool:
    return standing.phase == Phase.WON and stake >= figures.get("stake", 0)


_CATALOGUE = (
    Feat("first_boss", _rooms, {"rooms": 2}, "emerald"),
    Feat("halfway", _rooms, {"rooms": 4}),
    Feat("on_a_roll", _streak, {"wins": 6}),
    Feat("long_hand", _long_hand, {"cards": 6}),
    Feat("one_suit", _one_suit, {"cards": 4}),
    Feat("three_sevens", _sevens, {"count": 3}),
    Feat("last_call", _last_call),
    Feat("comeback", _comeback, {"percent": 5}),
    Feat("jackpot", _jackpot, {"times": 15}, "sunburst"),
    Feat("champion", _won, back="midnight"),
    Feat("high_roller", _won, {"stake": 2}, "peacock"),
    Feat("legend", _won, {"stake": 4}, "ivory"),
)

FEATS: Mapping[str, Feat] = MappingProxyType({feat.id: feat for feat in _CATALOGUE})


def unlocked_charms(feats: Iterable[str]) -> tuple[str, ...]:
    """The charms that these feats add to the starting set."""
    earned = set(feats) - {""}
    return tuple(charm.id for charm in CHARMS.values() if charm.unlocked_by in earned)


def new_feats(show: Showdown, standing: Standing, stake: int) -> tuple[str, ...]:
    return tuple(
        feat.id
        for feat in _CATALOGUE
        if feat.id not in standing.feats and feat.test(show, standing, stake, feat.figures)
    )
