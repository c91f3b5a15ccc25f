"""The unveiling of what has been unlocked, one thing at a time."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.locales import tour_phrases as phrases
from game.modes.tour.content import Edition
from game.window.kit.controls import Item, Part
from game.window.kit.display import TICKS_PER_SECOND
from game.window.kit.intents import Intent
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import draw_border, line, prose
from game.window.tour.looks import Thing, entry_thing
from game.window.tour.remember import remember
from game.window.tour.unlocks import Unlock
from sounds.cue import Cue
from sprites.cards.card import Deck, card
from sprites.controls import plate
from sprites.controls.label import heading
from sprites.controls.shop_tags import stake_chip
from sprites.drawing.canvas import Canvas
from sprites.drawing.palette import GOLD, LILAC
from sprites.drawing.tween import Span, overshoot
from sprites.effects import Shower, ribbon
from sprites.fanfare import beams

_SPOT = FRect(515, 150, 250, 250)
_PLAQUE = FRect(290, 428, 700, 170)
_ARRIVING = Span(0, 0.4)


class Reveal(Screen):
    notice_spot = FRect(140, 516, 1000, 84)

    def __init__(self, ui: Ui, edition: Edition, unlocks: Sequence[Unlock]) -> None:
        super().__init__(ui, "on")
        self._edition, self._unlocks = edition, unlocks
        self._unveil(0)

    @property
    def asks(self) -> object:
        return self._turn

    def parts(self) -> Iterator[Part]:
        words, unlock, thing = self.words, self._unlocks[self._turn], self._thing()
        yield Item(FRect(340, 44, 600, 84), ribbon(words(f"reveal.{unlock.kind}"), GOLD))
        yield Item(_PLAQUE, plate.well(plate.GILDED))
        inner = _PLAQUE.inflate(-48, 0)
        yield Item(FRect(inner.left, inner.top + 8, inner.width, 56), heading(thing.name, 40))
        yield prose(FRect(inner.left, inner.top + 66, inner.width, 62), thing.text, 24)
        yield line(FRect(inner.left, inner.top + 132, inner.width, 26), self._reason(), 19, LILAC)
        left = len(self._unlocks) - self._turn - 1
        text = words("reveal.more", count=left) if left else words("common.ok")
        yield self.button("on", FRect(490, 614, 300, 58), text, self._go_on, primary=True)
        if left:
            rect = FRect(806, 618, 184, 50)
            yield self.button("back", rect, words("reveal.skip"), self.back, hot=Intent.BACK)

    def back(self) -> None:
        remember(self.ui, revealed=tuple(unlock.cause for unlock in self._unlocks))
        self.ui.pop()

    def tick(self) -> bool:
        self._now += 1 / TICKS_PER_SECOND
        return self._now < self._shower.span.end + 0.1

    def draw_scenery(self, canvas: Canvas) -> None:
        arrived = _ARRIVING.share(self._now)
        canvas.dim(0.6)
        draw_border(canvas)
        canvas.draw(beams(), _SPOT.inflate(430, 430), arrived)
        self._shower.draw(canvas, self._now)
        canvas.draw(self._thing().picture, _SPOT, 1, 0.2 + 0.8 * overshoot(arrived))

    def _unveil(self, turn: int) -> None:
        still = self.ui.settings.reduced_motion
        self._turn, self._now = turn, _ARRIVING.end if still else 0.0
        self._shower = Shower([] if still else [_SPOT.center], 60, 0.15, 0)
        self.ui.play(Cue.ROOM_CLEAR)

    def _go_on(self) -> None:
        if self._turn + 1 == len(self._unlocks):
            self.back()
        else:
            self.ui.cross_fade()
            self._unveil(self._turn + 1)

    def _thing(self) -> Thing:
        words, edition, (kind, name, _) = self.words, self._edition, self._unlocks[self._turn]
        match kind:
            case "guest":
                return entry_thing(words, edition, edition.guests[name])
            case "charm":
                return entry_thing(words, edition, edition.charms[name])
            case "back":
                return Thing(
                    card(None, Deck(name)), words(f"back.{name}"), words("reveal.use_back")
                )
            case "stake":
                effect = phrases.stake_effect(words, edition, int(name))
                return Thing(stake_chip(int(name)), words(f"stake.{name}.name"), effect)

    def _reason(self) -> str:
        words, (kind, name, feat) = self.words, self._unlocks[self._turn]
        if kind == "stake":
            return words("reveal.for_winning", stake=words(f"stake.{int(name) - 1}.name"))
        goal = phrases.feat_goal(words, self._edition, feat)
        return words("reveal.for_feat", name=words(f"feat.{feat}.name"), goal=goal)
