"""The shop's screen: its parts put together, the line of advice under them, and the trades."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.locales import tour_phrases as phrases
from game.locales.figures import short_yen, yen
from game.modes.tour.content import Tariff
from game.modes.tour.events import RunChanged, TokenCause
from game.modes.tour.lineup import best_swaps, lineup
from game.modes.tour.run import CHARM_SLOTS, Run, TourAction
from game.modes.tour.tour import Tour
from game.rules.events import Event
from game.rules.moves import Move
from game.window.kit.controls import Item, Part
from game.window.kit.intents import Intent
from game.window.kit.sheet import line, sheet
from game.window.table.sitting import Sitting
from game.window.tour.between import SHEET, BetweenRooms, token_purse
from game.window.tour.doors import Doors
from game.window.tour.looks import entry_thing, tokens_asked
from game.window.tour.shop import ahead, wares
from game.window.tour.shop.counter import Counter
from game.window.tour.shop.held import held
from game.window.tour.shop.layout import NOTE, layout_of
from game.window.tour.shop.motion import Motion
from game.window.tour.shop.offers import offers
from sounds.cue import Cue
from sprites.controls.label import Align, heading
from sprites.drawing.canvas import Canvas
from sprites.drawing.palette import CREAM, GOLD, LILAC, MINT, ROSE, Colour
from sprites.drawing.tween import Tween

_CUES: dict[str, Cue] = {
    TourAction.BUY: Cue.BUY,
    TourAction.WIDEN: Cue.BUY,
    TourAction.UPGRADE: Cue.CHARM,
    TourAction.MARK: Cue.CHARM,
    TourAction.REMOVE: Cue.SWEEP,
    TourAction.SWAP: Cue.FLIP,
}
_TAKINGS = FRect(84, 42, 376, 26)


class Shop(BetweenRooms):
    """`_counter` takes on a move only once that has been saved."""

    def __init__(self, table: Sitting, tour: Tour) -> None:
        # Where the way on leads only to the doors, it does no harm to start on it.
        super().__init__(table, tour, "next" if tour.run.doors else "")
        if tour.edition.tariff:
            self.notice_spot = NOTE.inflate(0, 8).move(0, 3)
        self._counter = self._counter_at(tour.run)
        self._motion = Motion(self.ui)
        self._earned = sum(taken.amount for taken in tour.run.takings)
        before = Tween.resting(max(0, self._funds() - self._earned))
        self._purse = before.towards((self._funds(),), self.ui.ticks, 50)
        self._motion.pay_in(self._earned, _TAKINGS.center)

    @property
    def asks(self) -> object:
        return self._counter.run

    def parts(self) -> Iterator[Part]:
        words, counter, run = self.words, self._counter, self._counter.run
        places, funds = layout_of(counter.edition), round(self._purse.at(self.ui.ticks)[0])
        onward = words("shop.to_doors" if run.doors else "shop.next")
        leave = self.button("next", places.next, onward, self._go_on, hot=Intent.YES, primary=True)
        yield from sheet(SHEET, words("shop.title"))
        yield from offers(counter)
        yield from held(counter, self._motion)
        cost = counter.terms.reroll_price(run)
        if tariff := counter.edition.tariff:
            yield from token_purse(funds)
            yield from self._takings()
            yield from (*wares.wares(counter), *wares.services(counter))
            yield from wares.belongings(counter)
            yield from ahead.glimpse(counter, leave, self.tour.buy_in(run.room + 1))
            if not self.ui.notices.covers(NOTE):
                text, colour = self._note(tariff)
                yield line(NOTE, text, 19, colour)
            price = words("shop.tokens", count=cost)
        else:
            yield Item(FRect(900, 40, 290, 50), heading(yen(funds), 38, Align.RIGHT, CREAM))
            prize = words("shop.prize", prize=yen(counter.terms.prize(run.room)))
            yield line(FRect(90, 50, 320, 30), prize, 21, MINT, Align.LEFT)
            yield from ahead.next_room(counter)
            price = yen(cost)
        yield self.menu_button(places.menu)
        reroll = Move(TourAction.REROLL)
        yield self.button(
            "reroll",
            places.reroll,
            words("shop.reroll", price=price),
            partial(self._make, reroll),
            hot=Intent.CLEAR,
            enabled=reroll in counter.allowed,
        )
        yield leave

    def tick(self) -> bool:
        return self._motion.tick() or self.ui.ticks <= self._purse.span.end

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        if self.ui.top is self:
            self._motion.draw(canvas, blend)

    def take(self, events: Sequence[Event]) -> None:
        self.table.catch_up(events)
        for event in events:
            self._motion.follow(event, self._counter)
            if isinstance(event, RunChanged):
                self._counter = self._counter_at(event.run)
        self._purse = self._purse.towards((self._funds(),), self.ui.ticks, 24)

    def _counter_at(self, run: Run) -> Counter:
        terms, allowed = self.tour.terms, frozenset(self.tour.tour_moves())
        return Counter(
            self.ui, terms, run, allowed, self._make, self._put_in_order, lambda: self._counter
        )

    def _funds(self) -> int:
        return self.tour.run.tokens if self.tour.edition.tariff else self.tour.money

    def _takings(self) -> Iterator[Item]:
        words, taken = self.words, {t.charm: t.amount for t in self._counter.run.takings}
        total = words("shop.earned", tokens=words("shop.tokens", count=self._earned))
        yield line(_TAKINGS, total, 22, MINT, Align.LEFT)
        causes = (words(f"shop.cause.{c}", count=taken[c]) for c in TokenCause if c in taken)
        under = FRect(_TAKINGS.bottomleft, (_TAKINGS.width, 22))
        yield line(under, " · ".join(causes), 18, CREAM, Align.LEFT)

    def _note(self, tariff: Tariff) -> tuple[str, Colour]:
        """About what is pointed at, or else the advice that matters most."""
        words, counter = self.words, self._counter
        run, edition = counter.run, counter.edition
        entries = {f"charm {n}": counter.terms.charm(run, c) for n, c in enumerate(run.charms)}
        favours = {f"favour {n}": edition.favours[f] for n, f in enumerate(run.favours)}
        pointed, pays = self.hover or self.focus, lineup(counter.terms, run)
        if entry := entries.get(pointed) or favours.get(pointed):
            return entry_thing(words, edition, entry).in_a_line(words), CREAM
        if pointed == "widen" and run.slots == CHARM_SLOTS:
            return words("shop.widen_about"), CREAM
        if pointed == "ahead" and counter.bosses_ahead:
            bosses = dict.fromkeys(boss.id for boss in counter.bosses_ahead)
            return "  ·  ".join(map(self._twist, bosses)), ROSE
        if counter.thief and run.charms:
            return self._twist(counter.thief), ROSE
        if run.charms and pays.best > pays.totals[-1]:
            return words("shop.better_order", best=short_yen(words, pays.best, 6)), GOLD
        if "shop" not in self.ui.stored.career.lessons:
            return words("shop.lesson"), GOLD
        for encounter in (edition.encounters[d.encounter] for d in run.doors if d.encounter):
            if price := tokens_asked(encounter):
                name = words(f"encounter.{encounter.id}.name")
                return words("shop.asked_ahead", name=name, price=price), GOLD
        if run.room + 2 == len(edition.rooms):
            return words("shop.last"), GOLD
        return words("shop.advice", saved=tariff.saved_a_token), LILAC

    def _twist(self, boss: str) -> str:
        twist = phrases.boss_twist(self.words, self.tour.edition, boss)
        return self.words("own.named", name=self.words(f"boss.{boss}.name"), text=twist)

    def _make(self, move: Move) -> None:
        allowed = move in self._counter.allowed
        self.ui.play(_CUES.get(move.action, Cue.CHIPS) if allowed else Cue.DENIED)
        if allowed:
            self.play(move, self.take)

    def _put_in_order(self) -> None:
        before, swaps = self.tour.run.charms, best_swaps(self.tour.terms, self.tour.run)
        self.ui.play(Cue.FLIP if swaps else Cue.DENIED)
        moves = (Move(TourAction.SWAP, slot) for slot in swaps)
        events = [event for move in moves for event in self.table.session.play(move)]

        def show(_: None) -> None:
            self.take(events)
            self._motion.rearrange(before, self.tour.run.charms)

        self.ui.wait(self.ui.store.disk.caught_up(), show)

    def _go_on(self) -> None:
        if self.tour.run.doors:
            self.ui.push(Doors(self.table, self.tour))
        else:
            self.leave()
            self.table.submit(Move(TourAction.NEXT))
