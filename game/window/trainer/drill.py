"""What every drill has: an empty table, a score, a way out, and progress that is kept."""

from collections.abc import Callable, Iterator
from random import Random

from pygame import FRect

from game.coach.mastery import Mastery
from game.locales import Words
from game.locales.figures import signed_number
from game.rules.table import Table
from game.rules.view import SeatView, View
from game.window.kit.controls import Control, Part
from game.window.kit.intents import Intent
from game.window.kit.screen import Ui
from game.window.table import bar, flourishes
from game.window.table.decor import felt_of, place_of
from game.window.table.presenter import Presenter
from game.window.table.tableau import Tableau
from sounds.cue import Cue
from sprites.controls.plate import LOST, WON, Tone
from sprites.drawing.palette import MINT, ROSE

EMPTY = View((SeatView("", 0),))


def keep(ui: Ui, change: Callable[[Mastery], Mastery]) -> None:
    """Change the player's progress at once, and store it."""
    ui.stored.mastery = change(ui.stored.mastery)
    ui.store.disk.submit(lambda: ui.store.mastery.update(change))


def count_verdict(words: Words, given: float, right: int) -> tuple[str, Tone]:
    key, tone = ("count.right", WON) if given == right else ("count.wrong", LOST)
    return words(key, count=signed_number(right), guess=signed_number(given)), tone


def corner_button(
    screen: Presenter, name: str, text: str, press: Callable[[], object], hot: Intent
) -> Control:
    """Beside the row of buttons: the chart on the right, and anything else on the left."""
    row = screen.frame.buttons
    rect = FRect(row.right + 10 if hot == Intent.CHART else row.left - 166, row.top + 6, 156, 46)
    return screen.button(name, rect, text, press, hot=hot)._replace(focusable=False)


class Drill(Presenter):
    _title = ""
    _leaves_by = Intent.BACK

    def __init__(self, ui: Ui, table: Table) -> None:
        looks = felt_of(table), place_of(table)
        super().__init__(ui, Tableau(table, *looks, EMPTY, EMPTY, stakes=False))
        self.system, self._chance = ui.settings.system, Random()
        self.asked = self.right = 0

    def parts(self) -> Iterator[Part]:
        words, frame = self.words, self.frame
        yield bar.title(frame, words(self._title))
        if score := self._score():
            yield bar.figure(frame, score)
        yield from self._own_parts()
        yield corner_button(self, "back", words("common.back"), self.ui.pop, self._leaves_by)

    def _own_parts(self) -> Iterator[Part]:
        raise NotImplementedError

    def _score(self) -> str:
        return self.words("drill.score", right=self.right, of=self.asked) if self.asked else ""

    def _judge(self, correct: bool, key: str = "", *, banner: bool = True) -> None:
        """Count an answer and announce it. With a `key` it goes into the player's progress."""
        self.asked, self.right = self.asked + 1, self.right + correct
        self.ui.play(Cue.CORRECT if correct else Cue.WRONG)
        if banner:
            verdict = self.words("drill.right" if correct else "drill.wrong")
            flourishes.banner(self.stage, verdict, MINT if correct else ROSE, 0.7)
        if key:
            keep(self.ui, lambda mastery: mastery.after(key, correct))
