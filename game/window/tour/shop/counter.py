"""What the shop's parts are drawn from, and all that they may ask of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from game.locales import Words
from game.locales.figures import yen
from game.modes.tour.content import Build, Charm, Edition, Entry
from game.modes.tour.effects import StealsFirstCharm
from game.modes.tour.run import Run
from game.modes.tour.terms import Terms
from game.rules.moves import Move
from game.window.kit.controls import Control, Part
from game.window.kit.screen import Ui
from game.window.kit.sheet import prose
from sounds.cue import Cue
from sprites.controls import plate, shop_tags
from sprites.controls.button import State, tile
from sprites.drawing.palette import LILAC
from sprites.drawing.pictures import Picture


@dataclass(frozen=True)
class Counter:
    """The shop as of the last move that was saved. `make` refuses a move that is not `allowed`.

    `latest` gives the counter that has followed this one, for a screen that outlasts a move.
    """

    ui: Ui
    terms: Terms
    run: Run
    allowed: frozenset[Move]
    make: Callable[[Move], None]
    put_in_order: Callable[[], None]
    latest: Callable[[], "Counter"]

    @property
    def words(self) -> Words:
        return self.ui.words

    @property
    def edition(self) -> Edition:
        return self.terms.edition

    @cached_property
    def bosses_ahead(self) -> list[Entry]:
        """Those who may deal in the next room."""
        run = self.run
        ways = [self.terms.through(run, door) for door in run.doors] or [run]
        return [boss for way in ways if (boss := self.terms.boss(way, run.room + 1)).id]

    @property
    def thief(self) -> str:
        """The boss ahead who would take the first charm, if there is one."""
        return next((boss.id for boss in self.bosses_ahead if boss.has(StealsFirstCharm)), "")

    def price_tag(self, price: int, barred: str = "", verb: str = "") -> Picture:
        """In tokens, with what stands in the way: the words `barred`, or too few of them."""
        short = price - self.run.tokens
        if reason := barred or (self.words("shop.short", count=short) if short > 0 else ""):
            return shop_tags.price(price, shop_tags.OUT_OF_REACH, "", reason)
        return shop_tags.price(price, plate.ACTIVE, verb)

    def sold(self, name: str, cell: FRect, size: float) -> Iterator[Part]:
        """An empty place on the shelf. It is still a control, so that the focus stays put."""

        def look(state: State) -> Picture:
            return plate.well() if state == State.IDLE else tile(state)

        yield Control(name, cell, look, cue=Cue.DENIED)
        yield prose(cell.inflate(-24, 0), self.words("shop.sold"), size, LILAC)

    def sale_price(self, charm: str) -> str:
        price = self.terms.sell_price(self.run, charm)
        return self.words("shop.tokens", count=price) if self.edition.tariff else yen(price)


def styles(charm: Charm) -> dict[str, tuple[Build, ...]]:
    """The lines that name its builds. A charm of nearly every build has one line for them all."""
    builds = charm.builds
    return {"any": builds} if len(builds) > 3 else {build: (build,) for build in builds}
