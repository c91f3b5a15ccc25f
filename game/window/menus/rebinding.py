"""Changing the key and the pad button of each intent."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.window.kit.bindings import STORED_IN, Bindings
from game.window.kit.controls import Control, Item, Part
from game.window.kit.display import TICKS_PER_SECOND
from game.window.kit.intents import Device, Intent, Press
from game.window.kit.key_names import ALL_BUTTONS, ALL_KEYS
from game.window.kit.question import Answer, Question
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import FULL, back_button, footer, line, paged, prose, sheet, stripe
from game.window.kit.where import LIVE
from sounds.cue import Cue
from sprites.controls.button import binding
from sprites.controls.label import Align
from sprites.controls.plate import meter
from sprites.drawing.palette import CREAM, GOLD, LILAC, MINT, ROSE

_PER_COLUMN = 8
_CELLS = {Device.KEYBOARD: 296, Device.PAD: 418}
# Every button of a pad may be the answer, so it cancels by giving the old one, or none.
_PATIENCE_SECONDS = 6
_PATIENCE_TICKS = _PATIENCE_SECONDS * TICKS_PER_SECOND


def intent_name(ui: Ui, intent: Intent) -> str:
    return ui.words(f"intent.{intent.name.lower()}")


def _cell_id(intent: Intent, device: Device) -> str:
    return f"{intent.name} {device.name}".lower()


class Rebinding(Screen):
    overlay = True

    def __init__(self, ui: Ui) -> None:
        self.pages = paged(list(LIVE), 2 * _PER_COLUMN)
        super().__init__(ui, _cell_id(self.pages[0][0], ui.bindings(ui.device).device))
        self._page = self._asked = 0
        self._outcome = ""

    @property
    def asks(self) -> object:
        return self._asked

    def parts(self) -> Iterator[Part]:
        ui, words = self.ui, self.words
        yield from sheet(FULL, words("rebind.title"))
        for column, intents in enumerate(paged(self.pages[self._page], _PER_COLUMN)):
            left = 92 + 556 * column
            for device, x in _CELLS.items():
                heading = words(f"help.controls.{device.name.lower()}")
                yield line(FRect(left + x, 112, 116, 26), heading, 18, LILAC)
            for row, intent in enumerate(intents):
                yield from self._row(intent, FRect(left, 140 + 53 * row, 540, 50))
        said, colour = (self._outcome, MINT) if self._outcome else (words("rebind.how"), CREAM)
        yield prose(FRect(92, 564, 1096, 50), said, 20, colour)
        defaults, back, page = footer(FULL, 3, 290)
        changed = any(getattr(ui.settings, name) for name in STORED_IN.values())
        text = words("rebind.defaults")
        yield self.button("defaults", defaults, text, self._ask_to_restore, enabled=changed)
        yield back_button(self, back)
        text = words("rebind.page", number=self._page + 1, of=len(self.pages))
        yield self.button("page", page, text, partial(self._turn, 1), hot=Intent.NEXT)

    def press(self, press: Press) -> None:
        if Intent.PREVIOUS in press.intents:
            self._turn(-1)
        else:
            super().press(press)

    def _row(self, intent: Intent, rect: FRect) -> Iterator[Part]:
        yield stripe(rect)
        name = intent_name(self.ui, intent)
        yield line(FRect(rect.left + 14, rect.top + 8, 276, 34), name, 22, CREAM, Align.LEFT)
        for device, x in _CELLS.items():
            look = partial(binding, prompt=self.ui.prompt(intent, device=device))
            cell, listen = FRect(rect.left + x, rect.top + 3, 116, 45), self._listen
            yield Control(_cell_id(intent, device), cell, look, partial(listen, intent, device))

    def _turn(self, way: int) -> None:
        self._page, self._outcome = (self._page + way) % len(self.pages), ""
        if self.focus not in (control.id for control in self.controls()):
            self.focus = _cell_id(
                self.pages[self._page][0], self.ui.bindings(self.ui.device).device
            )

    def _listen(self, intent: Intent, device: Device) -> None:
        self._asked, self._outcome = self._asked + 1, ""
        self.ui.push(Listening(self.ui, intent, device, partial(self._offer, intent)))

    def _offer(self, intent: Intent, wanted: Bindings) -> None:
        """Take the new bindings, but ask first if they move another intent."""
        ui, words, now = self.ui, self.words, self.ui.bindings(wanted.device)
        moved = [one for one in LIVE if one != intent and wanted.names[one] != now.names[one]]
        take = partial(self._take, wanted, intent, *moved)
        if not moved:
            take()
            return
        rivals = now.rivals(intent, wanted.shown(intent))
        taken = words("rebind.gap").join(intent_name(ui, rival) for rival in rivals)
        text = words("rebind.clash", taken=taken, changes=self._listed(wanted, intent, *moved))
        ui.push(Question(ui, words("rebind.clash_title"), text, Answer(words("rebind.swap"), take)))

    def _take(self, bindings: Bindings, *changed: Intent) -> None:
        self.ui.change(**{STORED_IN[bindings.device]: bindings.changes})
        self._outcome = self._listed(bindings, *changed)

    def _listed(self, bindings: Bindings, *intents: Intent) -> str:
        ui, words = self.ui, self.words
        return " · ".join(
            words("rebind.now", name=intent_name(ui, one), key=ui.prompt_in(bindings, one).text)
            for one in intents
        )

    def _ask_to_restore(self) -> None:
        def restore() -> None:
            self.ui.change(**{name: {} for name in STORED_IN.values()})
            self.focus, self._outcome = "back", words("rebind.restored")

        words = self.words
        yes = Answer(words("rebind.defaults"), restore, for_good=True)
        self.ui.push(Question(self.ui, words("rebind.defaults"), words("rebind.restore"), yes))


class Listening(Screen):
    """Waits for the new key or button, and hands `take` the bindings that it would make."""

    overlay = takes_any_key = True
    has_focus = False

    def __init__(
        self, ui: Ui, intent: Intent, device: Device, take: Callable[[Bindings], None]
    ) -> None:
        super().__init__(ui)
        self._intent, self._bindings, self._take = intent, ui.bindings(device), take
        self._ticks_left = _PATIENCE_TICKS
        self._complaint = ""

    def parts(self) -> Iterator[Part]:
        words, rect = self.words, FRect(320, 190, 640, 340)
        yield from sheet(rect, intent_name(self.ui, self._intent))
        ask = words(f"rebind.press_{self._bindings.device.name.lower()}")
        yield line(FRect(360, 288, 560, 40), ask, 28, GOLD)
        kept = self.ui.prompt_in(self._bindings, self._intent).text
        said = self._complaint or words("rebind.wait", key=kept)
        yield prose(FRect(360, 334, 560, 70), said, 21, ROSE if self._complaint else LILAC)
        yield Item(FRect(480, 416, 320, 10), meter(self._seconds_left() / _PATIENCE_SECONDS, GOLD))
        yield self.button("back", footer(rect, 1)[0], words("common.cancel"), self.back)

    def press(self, press: Press) -> None:
        bindings, intent = self._bindings, self._intent
        escapes = press.name == "Esc" and intent not in (Intent.BACK, Intent.PAUSE)
        if press.device != bindings.device or escapes:
            if escapes or Intent.BACK in press.intents:
                self.back()
        elif press.name not in (ALL_BUTTONS if press.device == Device.PAD else ALL_KEYS):
            self._refuse("rebind.unusable")
        elif bindings.types_numbers(intent, press.name):
            self._refuse("rebind.numeral")
        elif press.name == bindings.shown(intent):
            self.back()
        elif wanted := bindings.rebound(intent, press.name):
            self.back()
            self._take(wanted)
        else:
            rivals = (intent_name(self.ui, one) for one in bindings.rivals(intent, press.name))
            self._refuse("rebind.needed", taken=self.words("rebind.gap").join(rivals))

    def tick(self) -> bool:
        before = self._seconds_left()
        self._ticks_left -= 1
        if not self._ticks_left:
            self.back()
        return self._seconds_left() != before

    def _seconds_left(self) -> int:
        return -(-self._ticks_left // TICKS_PER_SECOND)

    def _refuse(self, key: str, **details: str) -> None:
        self._complaint, self._ticks_left = self.words(key, **details), _PATIENCE_TICKS
        self.ui.play(Cue.DENIED)
