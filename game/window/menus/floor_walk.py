"""Choosing a table, by walking along the casino floor. The floor is a ring, and has no end."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.locales.table_phrases import edge_line, table_summary
from game.rules.table import Table
from game.window.kit.controls import Control, Item, Part, row_of
from game.window.kit.intents import Input, Intent, Pointer, Press, Wheel
from game.window.kit.places import Menu, StrategyChart
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import back_button, band, line, prose
from game.window.menus.floor_bays import SIGN_LEVEL, Bay, about
from game.window.table.dealer import Dealer
from game.window.table.dealer_gestures import WAVE
from game.window.table.presenter import TICK_SECONDS, deck_of
from game.window.table.surroundings import PlaceClock
from game.worker import ready
from sounds.cue import Cue
from sprites.controls.button import State
from sprites.controls.plate import GILDED, Tone, tag, well
from sprites.drawing.canvas import STAGE, Canvas
from sprites.drawing.easel import Easel
from sprites.drawing.palette import GOLD, INK, LILAC
from sprites.drawing.pictures import Picture
from sprites.drawing.tween import Tween
from sprites.floor import bay, hall, signs
from sprites.people.expressions import Mood
from sprites.table.table_props import bulb

_PITCH = 680
_GLIDE_SECONDS = 0.42
# In bays. Any farther, and it would pass some that are not yet painted.
_LONGEST_GLIDE = 2
_PLACARD = FRect(170, 500, 940, 108)
_EDGE = Tone(INK, GOLD, GOLD)
_MOST_WAYPOINTS = 21
_WAYS = {Intent.UP: -1, Intent.PREVIOUS: -1, Intent.DOWN: 1, Intent.NEXT: 1}


class FloorWalk(Screen):
    """`take` is given the table that is chosen, or None for one that is yet to be made."""

    has_focus, keeps_pace = False, True

    def __init__(
        self, ui: Ui, tables: Sequence[Table], first: int, take: Callable[[Table | None], None]
    ) -> None:
        super().__init__(ui)
        self.easel = Easel()
        self._bays, self._take = [*map(Bay, tables), Bay(None)], take
        # How many bays along the walk is heading. It goes on counting round the ring.
        self._goal, self._glide = first, Tween.resting(first)
        self._along: float = first
        self._way = 1
        self._now, self._clock = 0.0, PlaceClock()
        self._edges: dict[Table, float] = {}
        self._dealer = Dealer("dealer", lambda: ui.settings.reduced_motion)
        self._waiting_pose = self._dealer.pose()

    @property
    def table(self) -> Table | None:
        return self._bay(self._goal).table

    @property
    def gliding(self) -> bool:
        return self._now < self._glide.span.end

    @property
    def offers(self) -> Table | None:
        return self.table

    def parts(self) -> Iterator[Part]:
        words, table = self.words, self.table
        yield from (self._pointer(way) for way in (-1, 1))
        yield from self._placard()
        yield from self._waypoints()
        back, chart, rules, choose = row_of(FRect(0, 654, STAGE.width, 54), 4, 226, 12)
        yield back_button(self, back)
        for name, rect, text, hot, press in (
            ("chart", chart, words("hud.chart"), Intent.CHART, self._show_chart),
            ("rules", rules, words("floor.rules"), Intent.HELP, partial(self.ui.go, Menu.HELP)),
        ):
            yield self.button(name, rect, text, press, hot=hot, enabled=table is not None)
        text = words("floor.choose" if table else "floor.make")
        yield self.button("choose", choose, text, self._choose, hot=Intent.CONFIRM, primary=True)

    def handle(self, given: Input) -> None:
        match given:
            case Wheel(steps):
                self._walk(-steps)
            case Press(intents=(intent, *_)) if intent in _WAYS:
                self._walk(_WAYS[intent])
            case Pointer((x, y), 1) if y < _PLACARD.top:
                if away := round((x - STAGE.centerx) / _PITCH):
                    self._walk(away)
                else:
                    self.work(next(c for c in self.controls() if c.id == "choose"))
            case _:
                super().handle(given)

    def tick(self) -> bool:
        was_gliding, dealer = self.gliding, self._dealer
        self._now += TICK_SECONDS
        dealer.awake = self.ui.display.focused
        dealer.advance(self._now, TICK_SECONDS)
        if was_gliding and not self.gliding:
            dealer.feel(Mood.PLEASED)
            dealer.do(WAVE)
        return self.easel.tick() or was_gliding

    def stirs(self) -> bool:
        lively = self.ui.display.focused and not self.ui.settings.reduced_motion
        return (lively and self._clock.advance(TICK_SECONDS)) | self._dealer.has_stirred()

    def rehearse(self) -> Iterator[object]:
        """The cards and the name of each table, the nearest first."""
        canvas, words, count = self.ui.display.canvas, self.words, len(self._bays)
        for away in sorted(range(-count // 2, count // 2), key=abs)[:_MOST_WAYPOINTS]:
            near = self._bay(self._goal + away)
            for rect, drawing in (
                near.lettering(words, 0),
                *near.pieces(words, deck_of(self.ui), 0),
            ):
                yield canvas.image(drawing, *rect.size)

    def closed(self) -> None:
        self.easel.close()

    def draw(self, canvas: Canvas, blend: float) -> None:
        (self._along,) = self._glide.at(self._now + blend * TICK_SECONDS)
        self.draw_scenery(canvas)
        self.draw_parts(canvas)

    def draw_scenery(self, canvas: Canvas) -> None:
        # By whole pixels, so that all of it moves as one.
        walked = round(self._along * _PITCH * canvas.scale) / canvas.scale
        reach = int(canvas.bounds.width / 2 / _PITCH) + 2
        numbers = range(round(self._along) - reach, round(self._along) + reach + 1)
        hall.draw_hall(canvas, walked)
        # The easel paints in the order of asking.
        for number in sorted(numbers, key=lambda number: abs(number - self._goal)):
            self._draw_bay(canvas, number, STAGE.centerx + number * _PITCH - walked)
        for number in numbers:
            column = hall.COLUMN.move(STAGE.centerx + (number + 0.5) * _PITCH - walked, 0)
            if column.colliderect(canvas.bounds):
                canvas.draw(hall.column(), column)
        hall.draw_dusk(canvas)
        self.easel.clear_away()

    def _draw_bay(self, canvas: Canvas, number: int, x: float) -> None:
        here, deck, reached = self._bay(number), deck_of(self.ui), number == self._goal
        here.draw_vista(canvas, self.easel, x)
        laid = here.draw_furniture(canvas, self.easel, x, deck)
        if not canvas.bounds.colliderect(bay.TABLE.move(x, 0)):
            return
        # The name does not wait for the easel, as nothing else says which table this is.
        pieces = here.pieces(self.words, deck, x) if laid else ()
        for rect, drawing in (here.lettering(self.words, x), *pieces):
            if image := canvas.image_in_time(drawing, *rect.size):
                canvas.place(image, rect.center)
        if not laid:
            return
        here.draw_dealer(canvas, self._dealer.pose() if reached else self._waiting_pose, x)
        if reached:
            lit, step = canvas.image(bulb(), 1, 1), int(self._clock.seconds * 5)
            for across, down in signs.bulbs(here.place)[step % 4 :: 4]:
                canvas.place(lit, (x + across, SIGN_LEVEL + down))

    def _bay(self, number: int) -> Bay:
        return self._bays[number % len(self._bays)]

    def _placard(self) -> Iterator[Item]:
        words, table, inner = self.words, self.table, _PLACARD.inflate(-32, 0)
        yield Item(_PLACARD, well(GILDED))
        if table is None:
            yield line(band(inner, 20, 34), words("floor.editor_about"), 26)
            yield line(band(inner, 58, 28), words("floor.editor_more"), 19, LILAC)
            return
        yield Item(band(inner, -17, 34), tag(self._edge(table), _EDGE))
        yield line(band(inner, 22, 34), about(words, table), 26)
        yield prose(band(inner, 56, 48), table_summary(words, table), 18, LILAC)

    def _edge(self, table: Table) -> str:
        # The coach skips a table that is only passed. With time to spare, it goes on to the next.
        for near in () if self.gliding else (table, self._bay(self._goal + self._way).table):
            if near and near not in self._edges:
                if (chart := ready(self.ui.adviser.chart(near))) is None:
                    break
                self._edges[near] = chart.house_edge
        edge = self._edges.get(table)
        return self.words("chart.edge_pending") if edge is None else edge_line(self.words, edge)

    def _pointer(self, way: int) -> Control:
        def look(state: State) -> Picture:
            return bay.pointer(way, state != State.IDLE)

        rect = FRect(0, 0, 60, 60).move_to(center=(STAGE.centerx + way * 520, _PLACARD.centery))
        name, hot = ("next", Intent.RIGHT) if way > 0 else ("previous", Intent.LEFT)
        walk = partial(self._walk, way)
        return Control(name, rect, look, walk, hot=hot, focusable=False, cue=None)

    def _waypoints(self) -> Iterator[Control]:
        """A plan of the floor, or of as much as fits."""
        here, count = self._goal % len(self._bays), min(len(self._bays), _MOST_WAYPOINTS)
        first = max(0, min(here - count // 2, len(self._bays) - count))
        for number, rect in enumerate(row_of(FRect(0, 615, STAGE.width, 34), count, 42, 2), first):
            felt = self._bays[number].felt if self._bays[number].table else ""

            def look(state: State, felt: str = felt, reached: bool = number == here) -> Picture:
                return bay.waypoint(felt, reached, state != State.IDLE)

            walk = partial(self._walk, number - here)
            yield Control(f"bay {number}", rect, look, walk, focusable=False, cue=None)

    def _walk(self, bays: int) -> None:
        self._goal, self._way = self._goal + bays, 1 if bays >= 0 else -1
        self.ui.play(Cue.SWEEP)
        self._glide = self._glide.towards((self._goal,), self._now, _GLIDE_SECONDS)
        if far := abs(bays) > _LONGEST_GLIDE:
            self.ui.cross_fade()
        if far or self.ui.settings.reduced_motion:
            self._glide = self._glide.finished()

    def _show_chart(self) -> None:
        if self.table:
            self.ui.go(StrategyChart(self.table))

    def _choose(self) -> None:
        self.ui.pop()
        self._take(self.table)
