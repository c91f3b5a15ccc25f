"""What moves in the shop. It follows the events of each trade, and never holds the player up."""

from random import Random

from pygame import FRect

from game.modes.tour import events as told
from game.rules.events import Event
from game.window.kit.display import TICKS_PER_SECOND
from game.window.kit.screen import Ui
from game.window.table.card_row import card_picture
from game.window.tour.between import TOKEN
from game.window.tour.shop import layout
from game.window.tour.shop.counter import Counter
from sprites.city.props import icon
from sprites.controls import plate
from sprites.drawing.canvas import Canvas, Point
from sprites.drawing.pictures import Picture
from sprites.drawing.tween import Span, Tween, ease_out
from sprites.effects import Burst, Effect, Flight

_FLIGHT, _SLIDE, _ON_SHOW = 0.32, 0.2, 0.55  # seconds
_CENTRE = 640, 330
_MOST_TOKENS = 8


class Motion:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._effects: list[Effect] = []
        self._arrivals: dict[str, float] = {}
        self._slides: dict[str, Tween] = {}

    @property
    def now(self) -> float:
        return self._ui.ticks / TICKS_PER_SECOND

    def tick(self) -> bool:
        moving = bool(self._effects) or any(self.now <= s.span.end for s in self._slides.values())
        self._effects = [effect for effect in self._effects if self.now < effect.span.end]
        return moving

    def draw(self, canvas: Canvas, blend: float) -> None:
        for effect in self._effects:
            effect.draw(canvas, self.now + blend / TICKS_PER_SECOND)

    def carries(self, charm: str) -> bool:
        """Whether the charm is still on its way to its slot."""
        return self.now < self._arrivals.get(charm, 0)

    def slot_of(self, charm: str, slot: int) -> float:
        """Where the charm of this slot has got to."""
        return slot + (self._slides[charm].at(self.now)[0] if charm in self._slides else 0)

    def pay_in(self, tokens: int, origin: Point) -> None:
        for turn in range(0 if self._ui.settings.reduced_motion else min(tokens, _MOST_TOKENS)):
            span, path = Span(self.now + 0.06 * turn, 0.45), (origin, TOKEN.center)
            self._effects.append(Flight(icon("tour/token"), (36, 36), path, span, arc=30))

    def follow(self, event: Event, before: Counter) -> None:
        if self._ui.settings.reduced_motion:
            return
        run, places = before.run, layout.layout_of(before.edition)
        match event:
            case told.CharmBought(charm, offer, slot):
                path = places.offer_icon(offer).center, _top_of(places.held_cell(slot))
                self._fly(icon(f"charms/{charm}"), 68, path)
                self._arrivals[charm] = self.now + _FLIGHT
                self._sparkle(path[1], _FLIGHT)
            case told.CharmSold(charm, slot):
                path = _top_of(places.held_cell(slot)), TOKEN.center
                self._fly(icon(f"charms/{charm}"), 64, path, fades=True)
                self._slide(dict.fromkeys(run.charms[slot + 1 :], 1))
            case told.CharmsSwapped(slot):
                self._slide({run.charms[slot]: -1, run.charms[slot + 1]: 1})
            case told.CharmRaised(charm, level):
                cell = places.held_cell(run.charms.index(charm))
                self._cheer(cell, before.words("shop.raised", level=level))
            case told.CharmGrew(charm):
                self._cheer(places.held_cell(run.charms.index(charm)), before.words("shop.grew"))
            case told.SlotAdded():
                self._sparkle(places.held_cell(run.slots).center)
            case told.WareBought(ware, offer):
                origin = layout.row_picture(layout.ware_row(offer)).center
                if ware.card:
                    self._fly(card_picture(self._ui, ware.card), 84, (origin, layout.DECK.center))
                else:
                    cell = layout.favour_cell(len(run.favours))
                    self._fly(icon(f"favours/{ware.favour}"), 62, (origin, _top_of(cell)))
            case told.DeckChanged(old, None) if old:
                path = _CENTRE, (_CENTRE[0], 560)
                self._fly(card_picture(self._ui, old), 170, path, fades=True, waits=_ON_SHOW / 2)
            case told.DeckChanged(old, new) if old and new:
                self._sparkle(_CENTRE)
                path = _CENTRE, layout.DECK.center
                self._fly(card_picture(self._ui, new), 170, path, fades=True, waits=_ON_SHOW)
            case told.Restocked():
                self._ui.cross_fade()

    def rearrange(self, before: tuple[str, ...], after: tuple[str, ...]) -> None:
        if not self._ui.settings.reduced_motion:
            self._slide({charm: before.index(charm) - slot for slot, charm in enumerate(after)})

    def _fly(
        self,
        picture: Picture,
        side: float,
        path: tuple[Point, Point],
        *,
        fades: bool = False,
        waits: float = 0,
    ) -> None:
        span, size = Span(self.now + waits, _FLIGHT), (side, side)
        self._effects.append(Flight(picture, size, path, span, arc=50, fades=fades, waits=waits))

    def _slide(self, offsets: dict[str, int]) -> None:
        """Each charm comes from that many slots away."""
        span = Span(self.now, _SLIDE)
        self._slides = {charm: Tween((away,), (0,), span) for charm, away in offsets.items()}

    def _sparkle(self, place: Point, after: float = 0) -> None:
        self._effects.append(Burst(place, 16, self.now + after, Random()))

    def _cheer(self, cell: FRect, words: str) -> None:
        self._sparkle(_top_of(cell))
        path, span = (_top_of(cell), cell.midtop), Span(self.now, 0.9)
        tag = plate.tag(words, plate.WON)
        self._effects.append(Flight(tag, (130, 32), path, span, fades=True, easing=ease_out))


def _top_of(cell: FRect) -> Point:
    """Where a cell has its picture."""
    return cell.centerx, cell.top + 40
