"""Everything that bears on a hand: the charms, favours, boss, door and stake, taken together."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from game.modes.tour import effects as fx
from game.modes.tour.content import Charm, E, Entry, Mark, Place
from game.modes.tour.house_rules import HouseRule
from game.modes.tour.payouts import Multiplies, Payout
from game.modes.tour.showdown import Showdown
from game.rules.table import Table


class Line(NamedTuple):
    """What one source did to a hand's pay. `rise` is in percent, where it multiplied."""

    source: str
    amount: int
    rise: int = 0


@dataclass(frozen=True, eq=False)
class InForce:
    """`charms` are those that work, at their present figures. `others` apply after them."""

    plain_table: Table
    charms: tuple[Charm, ...]
    others: tuple[Entry, ...]
    marks: Mapping[str, Mark]
    _by_kind: dict[type, tuple[Any, ...]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def table(self) -> Table:
        return self.table_without("")

    def table_without(self, charm: str) -> Table:
        # By their ids, so that the order in which charms are held never changes the table.
        charms = sorted((held for held in self.charms if held.id != charm), key=lambda c: c.id)
        rules = tuple(_effects((*charms, *self.others), HouseRule))
        return _changed(self.plain_table, self.plain_table.name, rules)

    def effects(self, kind: type[E]) -> tuple[E, ...]:
        if (found := self._by_kind.get(kind)) is None:
            found = self._by_kind[kind] = tuple(_effects((*self.charms, *self.others), kind))
        return found

    def lines(self, show: Showdown) -> list[Line]:
        """Pay a showdown of one hand, and leave the sum in its `bonus`.

        Marks that add come first, then the charms from first to last, then marks that multiply.
        Favours follow, and the house has the last word.
        """
        adding, multiplying = self._mark_steps(show)
        show.bonus, lines = 0, []
        for source, payout in (*adding, *self._charm_steps, *multiplying, *self._other_steps):
            if amount := payout.amount(show):
                rise = payout.rise(show) if isinstance(payout, Multiplies) else 0
                lines.append(Line(source, amount, rise))
                show.bonus += amount
        return lines

    def pay(self, show: Showdown) -> int:
        """All that a showdown of one hand wins or loses."""
        self.lines(show)
        return show.net + show.bonus

    def firing_marks(self, show: Showdown) -> list[tuple[str, Mark]]:
        """The marks that lie where they work, by id, once for each source that fires them."""
        (hand,), found = show.hands, []
        for place, card in enumerate(hand.cards):
            if card.mark:
                mark = self.marks[card.mark]
                leads = mark.place is Place.AS_LEAD and place == 0 and card == show.lead
                sprung = mark.place is Place.FROM_SLEEVE and place == hand.sleeved
                if leads or sprung or mark.place is Place.IN_HAND:
                    found.append(mark)
        if hand.kept and hand.kept.mark and self.marks[hand.kept.mark].place is Place.IN_SLEEVE:
            found.append(self.marks[hand.kept.mark])
        found.sort(key=lambda mark: mark.id)
        return [(source, mark) for mark in found for source in (mark.source, *self._repeaters)]

    def _mark_steps(self, show: Showdown) -> tuple[list["_Step"], list["_Step"]]:
        steps: tuple[list[_Step], list[_Step]] = [], []
        for source, mark in self.firing_marks(show):
            for payout in mark.has(Payout):
                steps[isinstance(payout, Multiplies)].append((source, payout))
        return steps

    @cached_property
    def _repeaters(self) -> list[str]:
        """The sources that have every mark pay again, and are credited with that."""
        entries = *self.charms, *self.others
        return [entry.source for entry in entries for _ in entry.has(fx.RepeatsMarks)]

    @property
    def mark_repeats(self) -> int:
        return 1 + len(self._repeaters)

    @property
    def steps(self) -> list["_Step"]:
        """The payouts of all but the marks, in order, with their sources."""
        return self._charm_steps + self._other_steps

    @cached_property
    def _charm_steps(self) -> list["_Step"]:
        return [
            (c.source, payout) for c, payer in payers(self.charms) for payout in payer.has(Payout)
        ]

    @cached_property
    def _other_steps(self) -> list["_Step"]:
        return [(entry.source, payout) for entry in self.others for payout in entry.has(Payout)]


_Step = tuple[str, Payout]


def payers(charms: Iterable[Charm]) -> Iterator[tuple[Charm, Charm]]:
    """Each charm, and the one whose payouts it makes: itself, unless it repeats its neighbour."""
    before = None
    for charm in charms:
        yield charm, before if before and charm.has(fx.RepeatsNeighbour) else charm
        before = charm


def _effects(entries: Iterable[Entry], kind: type[E]) -> Iterator[E]:
    return (effect for entry in entries for effect in entry.has(kind))


@lru_cache(maxsize=512)
def _changed(table: Table, name: str, rules: tuple[HouseRule, ...]) -> Table:
    """The `name` is only for the cache, to which tables with the same rules are one."""
    for rule in rules:
        table = rule.applied(table)
    return table
