"""The three things to know before the first room."""

from collections.abc import Iterator

from pygame import FRect

from game.locales.figures import chip_units, yen
from game.locales.tour_phrases import room_title
from game.modes.tour.content import Edition
from game.modes.tour.run import Run
from game.window.kit.controls import Item, Part
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import footer, sheet, subtitle
from sprites.city.props import icon
from sprites.controls.label import paragraph
from sprites.controls.plate import well
from sprites.table.table_props import pile

_RECT = FRect(150, 100, 980, 520)


class TourIntro(Screen):
    overlay = True

    def __init__(self, ui: Ui, edition: Edition, run: Run) -> None:
        super().__init__(ui, "go")
        self._edition, self._run = edition, run

    def parts(self) -> Iterator[Part]:
        words, run = self.words, self._run
        yield from sheet(_RECT, room_title(words, self._edition, run.room))
        pictures = {
            "goal": pile(run.goal, chip_units(words)),
            "charms": icon(f"charms/{next(iter(run.charms), 'matchbook')}"),
            "bosses": icon(f"bosses/{next(filter(None, run.bosses), 'countess')}"),
        }
        for place, (name, drawing) in enumerate(pictures.items()):
            cell = FRect(190 + 304 * place, 196, 292, 334)
            yield Item(cell, well())
            spot = FRect(0, 0, 190 if name == "goal" else 112, 112)
            yield Item(spot.move_to(midtop=(cell.centerx, 210)), drawing)
            yield subtitle(FRect(cell.left + 12, 330, 268, 32), words(f"tour.intro.{name}_title"))
            text = words(f"tour.intro.{name}", goal=yen(run.goal), rounds=run.rounds_left)
            yield Item(FRect(cell.left + 16, 368, 260, 154), paragraph(text, 21, top=True))
        yield self.button(
            "go", footer(_RECT, 1, 300)[0], words("tour.intro.go"), self.back, primary=True
        )
