"""An encounter behind a door: the scene, a choice, and what came of it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from random import Random

from pygame import FRect

from game.locales import tour_phrases as phrases
from game.modes.tour import events as told
from game.modes.tour import run_deeds as deeds
from game.modes.tour.change import Change, Deed
from game.modes.tour.content import Entry
from game.modes.tour.deck import LEAST_CARDS
from game.modes.tour.run import TourAction
from game.modes.tour.tour import Tour
from game.rules.events import Event
from game.rules.moves import Move
from game.window.kit.controls import Control, Item, Part, row_of
from game.window.kit.display import TICKS_PER_SECOND
from game.window.kit.sheet import line, prose, rows, sheet
from game.window.table.sitting import Sitting
from game.window.tour.between import SHEET, BetweenRooms, token_purse
from game.window.tour.looks import Thing, card_thing, entry_thing
from sounds.cue import Cue
from sprites.city.props import icon
from sprites.controls import plate
from sprites.controls.button import tile
from sprites.controls.label import Align
from sprites.drawing.canvas import Canvas
from sprites.drawing.palette import CREAM, FADED, GOLD, LILAC, ROSE
from sprites.effects import Burst

_PICTURE = FRect(70, 150, 400, 400)
_TEXT = FRect(500, 116, 704, 498)
_TICKS_APART = 12
_OBSTACLES: dict[type[Deed], str] = {
    deeds.TakesTokens: "tokens",
    deeds.MarksCards: "plain_cards",
    deeds.RemovesCards: "thin_deck",
    deeds.GivesCharm: "no_slot",
    deeds.RaisesCharm: "no_level",
    deeds.GivesFavours: "favours",
}


class EncounterScreen(BetweenRooms):
    """`_events` are those of the choice, once it is made. The table plays them on leaving."""

    notice_spot = FRect(286, 618, 586, 66)
    wraps = False

    def __init__(self, table: Sitting, tour: Tour) -> None:
        super().__init__(table, tour)
        self._run = tour.run
        self._encounter = tour.edition.encounters[tour.run.path[-1].encounter]
        self._events: Sequence[Event] = ()
        self._chosen, self._chosen_at = 0, 0
        self._sparks: list[Burst] = []
        self.focus = f"choice {tour.tour_moves()[0].amount}"

    @property
    def asks(self) -> object:
        return bool(self._events)

    def parts(self) -> Iterator[Part]:
        words, name = self.words, self._encounter.id
        yield from sheet(SHEET, words(f"encounter.{name}.name"))
        yield from token_purse((self.tour.run if self._events else self._run).tokens)
        yield Item(_PICTURE, icon(f"encounters/{name}"))
        yield from self._outcome() if self._events else self._choices()
        yield self.menu_button(FRect(76, 624, 200, 54))

    def tick(self) -> bool:
        age = self.ui.ticks - self._chosen_at
        turn, late = divmod(age - 1, _TICKS_APART)
        if self._events and not late and turn < len(results := self._results()):
            self.ui.play(Cue.CHARM, 2 * turn)
            if not self.ui.settings.reduced_motion:
                place = self._cells(results)[turn].move(0, -60).center
                self._sparks.append(Burst(place, 14, age / TICKS_PER_SECOND, Random()))
        return bool(self._events) and age < 2 * TICKS_PER_SECOND

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        for burst in self._sparks:
            burst.draw(canvas, (self.ui.ticks - self._chosen_at + blend) / TICKS_PER_SECOND)

    def _choices(self) -> Iterator[Part]:
        words, encounter = self.words, self._encounter
        scene = words(f"encounter.{encounter.id}.scene")
        yield prose(FRect(_TEXT.topleft, (_TEXT.width, 120)), scene, 28)
        column = rows(_TEXT.left, 250, _TEXT.width, 112, 12)
        for place, choice in enumerate(encounter.choices):
            cell, obstacle = next(column), self._obstacle(choice)
            choose = partial(self._choose, place)
            yield Control(f"choice {place}", cell, tile, choose, enabled=not obstacle)
            picture, about = self._promise(choice)
            spot = FRect(cell.left + 16, cell.top + 18, 76, 76)
            yield Item(spot, icon("tour/lock" if obstacle else picture))
            text = FRect(cell.left + 108, cell.top + 10, cell.width - 124, cell.height - 20)
            if remark := obstacle or about:
                text.height -= 34
                under = FRect(text.bottomleft, (text.width, 26))
                yield line(under, remark, 19, ROSE if obstacle else LILAC, Align.LEFT)
            said = phrases.choice_text(words, encounter, choice)
            yield prose(text, said, 24, FADED if obstacle else CREAM, Align.LEFT)

    def _obstacle(self, choice: Entry) -> str:
        """Why the choice is closed, if it is."""
        run = self._run
        trial = Change(self.tour.terms, self.tour.setup.seed, self.tour.pool, run)
        for deed in choice.has(Deed):
            if not deed.is_possible(trial):
                key = f"outcome.closed.{_OBSTACLES[type(deed)]}"
                return self.words(
                    key, count=run.tokens, least=LEAST_CARDS, cards=len(run.deck.cards)
                )
        return ""

    def _promise(self, choice: Entry) -> tuple[str, str]:
        """The name of a picture for the choice, and what the marks that it gives do."""
        words, edition = self.words, self.tour.edition
        marks = [deed.mark for deed in choice.has(deeds.MarksCards)]
        marks += (c.mark for deed in choice.has(deeds.GivesCards) for c in deed.cards if c.mark)
        things = (entry_thing(words, edition, edition.marks[mark]) for mark in marks)
        about = "  ·  ".join(thing.in_a_line(words) for thing in things)
        pictures = (
            (deeds.GivesCharm, "tour/slot"),
            (deeds.RaisesCharm, "tour/upgrade"),
            (deeds.GivesFavours, f"favours/{next(iter(edition.favours))}"),
            (deeds.RemovesCards, "tour/remove"),
            (deeds.GivesTokens, "tour/token"),
        )
        picture = next((name for kind, name in pictures if choice.has(kind)), "tour/deck")
        return f"marks/{marks[0]}" if marks else picture, about

    def _outcome(self) -> Iterator[Part]:
        words, encounter, results = self.words, self._encounter, self._results()
        said = phrases.choice_text(words, encounter, encounter.choices[self._chosen])
        yield prose(FRect(_TEXT.topleft, (_TEXT.width, 90)), said, 26)
        come = 1 + (self.ui.ticks - self._chosen_at) // _TICKS_APART
        for (caption, thing), cell in zip(results[:come], self._cells(results), strict=False):
            inner, side = cell.inflate(-20, 0), min(150, cell.width - 24)
            yield Item(cell, plate.well(plate.GILDED))
            yield line(FRect(inner.left, cell.top + 12, inner.width, 26), caption, 19, LILAC)
            spot = FRect(0, 0, side, side).move_to(center=(cell.centerx, cell.top + 124))
            yield Item(spot, thing.picture)
            yield line(FRect(inner.left, cell.top + 212, inner.width, 32), thing.name, 23, GOLD)
            yield prose(FRect(inner.left, cell.top + 248, inner.width, 116), thing.text, 19)
        onward = words("outcome.on")
        yield self.button("on", FRect(882, 624, 322, 54), onward, self._go_on, primary=True)

    @staticmethod
    def _cells(results: Sequence[tuple[str, Thing]]) -> list[FRect]:
        count, height = len(results), 378 if any(thing.text for _, thing in results) else 264
        width = min(280, (_TEXT.width + 10) / max(1, count) - 10)
        return row_of(FRect(_TEXT.left, 216, _TEXT.width, height), count, width)

    def _results(self) -> list[tuple[str, Thing]]:
        """Each thing that the choice changed, under a word for what befell it."""
        words, edition, tour = self.words, self.tour.edition, self.tour
        results = []
        for event in takewhile(lambda e: not isinstance(e, told.RoomEntered), self._events):
            match event:
                case told.DeckChanged(old, new) if one := new or old:
                    what = "marked" if old and new else "added" if new else "removed"
                    thing = card_thing(self.ui, edition, one)
                case told.CharmGained(charm) | told.CharmRaised(charm):
                    what = "gained" if isinstance(event, told.CharmGained) else "raised"
                    thing = entry_thing(words, edition, tour.terms.charm(tour.run, charm))
                case told.FavourGained(favour):
                    what, thing = "gained", entry_thing(words, edition, edition.favours[favour])
                case told.TokensChanged(amount) if amount > 0:
                    tokens, total = words("shop.tokens", count=amount), tour.run.tokens
                    thing = Thing(icon("tour/token"), tokens, words("outcome.total", count=total))
                    what = "gained"
                case _:
                    continue
            results.append((words(f"outcome.{what}"), thing))
        return results

    def _choose(self, place: int) -> None:
        def show(events: Sequence[Event]) -> None:
            self.ui.cross_fade()
            self._events, self._chosen, self._chosen_at = events, place, self.ui.ticks
            self.focus = "on"

        self.play(Move(TourAction.CHOOSE, place), show)

    def _go_on(self) -> None:
        entering = (isinstance(event, told.RoomEntered) for event in self._events)
        first = list(entering).index(True)
        self.leave()
        self.table.catch_up(self._events[:first])
        self.table.play_back(self._events[first:])
