"""The settings screen. Each change applies at once and is remembered."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.locales import LANGUAGES
from game.rules.cards import parse_cards
from game.storage.settings import FULL_VOLUME, Coaching, Speed
from game.window.kit.controls import Control, Item, Part, cycled
from game.window.kit.intents import Device, Intent
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import FULL, back_button, footer, prose, sheet
from game.window.menus.rebinding import Rebinding
from game.window.table.card_row import card_picture
from game.window.table.presenter import deck_of
from sounds.cue import Cue
from sprites.cards.card_backs import BACKS

_SIZES = ((960, 540), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))
_LEFT = ("language", "speed", "effects", "music", "muted", "fullscreen", "size")
_RIGHT = ("coach", "count", "hints", "dealer_talks", "four_colour", "reduced_motion", "card_back")
_HOT = {"muted": Intent.MUTE, "fullscreen": Intent.FULLSCREEN}
_SAMPLES = (*parse_cards("AS KH QD JC"), None)


def _backs_earned(feats: tuple[str, ...]) -> set[str]:
    if not feats:
        return set()
    from game.modes.tour.editions import LATEST  # Slow to load, so only for those who need it.

    return {feat.back for feat in LATEST.feats.values() if feat.id in feats}


class SettingsScreen(Screen):
    overlay = True

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, _LEFT[0])
        earned = _backs_earned(ui.stored.career.feats)
        self._backs = [back for back in BACKS if back == BACKS[0] or back in earned]

    def parts(self) -> Iterator[Part]:
        words = self.words
        yield from sheet(FULL, words("settings.title"))
        for column, names in enumerate((_LEFT, _RIGHT)):
            for row, name in enumerate(names):
                yield self._setting(name, FRect(92 + 556 * column, 120 + 53 * row, 540, 48))
        for place, sample in enumerate(_SAMPLES):
            rect = FRect(763 + 64 * place, 493, 54, 76)
            yield Item(rect, card_picture(self.ui, sample))
        if self.focus != "back":
            yield prose(FRect(92, 572, 1096, 38), self._about(self.focus), 21)
        back, controls = footer(FULL, 2, 290)
        yield self.button("controls", controls, words("rebind.title"), self._rebind)
        yield back_button(self, back)

    def _about(self, name: str) -> str:
        key = self.ui.prompt(_HOT[name], device=Device.KEYBOARD).text if name in _HOT else ""
        return self.words(f"settings.{name}.about", key=key)

    def _rebind(self) -> None:
        self.ui.push(Rebinding(self.ui))

    def _setting(self, name: str, rect: FRect) -> Control:
        words, value = self.words, getattr(self.ui.settings, name)
        title = words(f"settings.{name}.name")
        if name in ("effects", "music"):
            return self.option(
                name, rect, title, "", partial(self._turn, name), level=value / FULL_VOLUME
            )
        choices: Sequence[Any] = (False, True)
        match name:
            case "language":
                choices, text = ("", *LANGUAGES), words(f"language.{value or 'system'}")
            case "speed":
                choices, text = list(Speed), words(f"settings.speeds.{value}")
            case "coach":
                choices, text = list(Coaching), words(f"settings.coaching.{value}")
            case "card_back":
                value = deck_of(self.ui).back
                choices, text = self._backs, words(f"back.{value}")
            case "size":
                display = self.ui.display
                value = display.window.size
                choices = sorted(
                    {value, *(size for size in _SIZES if display.fitted(size) == size)}
                )
                text = "{} × {}".format(*value)
            case _:
                text = words("common.on" if value else "common.off")

        def adjust(way: int) -> None:
            self.ui.change(**{name: cycled(choices, value, way)})

        enabled = name != "size" or not self.ui.settings.fullscreen
        return self.option(name, rect, title, text, adjust, enabled=enabled)

    def _turn(self, name: str, way: int) -> None:
        volume = getattr(self.ui.settings, name) + way
        self.ui.change(**{name: max(0, min(FULL_VOLUME, volume))})
        self.ui.play(Cue.CHIP)
