"""The end of a Tour that was won: dawn over the city, and the bosses who were beaten."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from pygame import FRect

from game.modes.tour.rooms import STAKES
from game.modes.tour.state import Standing
from game.storage.saves import SavedGame
from game.window.screen import TICKS_PER_SECOND, Item, Part, Screen, row_of
from game.window.screens.final import Final
from sounds.cue import Cue
from sprites import plate
from sprites.canvas import Canvas
from sprites.effects import Burst, ribbon
from sprites.palette import GOLD
from sprites.props import icon, night_sky

if TYPE_CHECKING:
    from game.window.app import App

_BURSTS = 6


class Sunrise(Screen):
    def __init__(self, app: "App", saved: SavedGame, standing: Standing) -> None:
        super().__init__(app, "on")
        self._saved, self._standing = saved, standing
        self._now, chance = 0.0, Random()
        spots = (
            []
            if app.settings.reduced_motion
            else [(240 + 400 * (n % 3), 220) for n in range(_BURSTS)]
        )
        self._bursts = [
            Burst(spot, 60, 0.5 * n, chance, coins=True) for n, spot in enumerate(spots)
        ]
        app.play(Cue.HIGH_SCORE)

    def parts(self) -> Iterator[Part]:
        words, standing, setup = self.words, self._standing, self._saved.setup
        yield Item(FRect(220, 64, 840, 104), ribbon(words("final.tour_won"), GOLD))
        bosses = [boss for boss in standing.bosses if boss]
        for boss, rect in zip(
            bosses, row_of(FRect(0, 200, 1280, 170), len(bosses), 170, 30), strict=True
        ):
            yield Item(rect, icon(f"bosses/{boss}"))
            name = FRect(rect.left - 10, rect.bottom + 6, 190, 32)
            yield Item(name, plate.tag(words(f"boss.{boss}.name"), plate.GILDED))
        held = row_of(FRect(0, 436, 1280, 84), len(standing.charms), 84, 16)
        for charm, rect in zip(standing.charms, held, strict=True):
            yield Item(rect, icon(f"charms/{charm}"))
        if setup.ranked and setup.tour.stake + 1 < len(STAKES):
            harder = words("final.stake_open", name=words(f"stake.{setup.tour.stake + 1}.name"))
            yield Item(FRect(290, 540, 700, 40), plate.note(harder, 22))
        yield self.button(
            "on", FRect(470, 604, 340, 58), words("settle.results"), self.back, primary=True
        )

    def back(self) -> None:
        self.app.switch(lambda: Final(self.app, self._saved))

    def tick(self) -> bool:
        moving = bool(self._bursts)
        self._now += 1 / TICKS_PER_SECOND
        self._bursts = [burst for burst in self._bursts if self._now < burst.span.end]
        return moving

    def draw(self, canvas: Canvas, blend: float) -> None:
        canvas.backdrop(night_sky(dawn=True))
        self.draw_parts(canvas)
        for burst in self._bursts:
            burst.draw(canvas, self._now + blend / TICKS_PER_SECOND)
