"""What is unusual about a table, in pictures. It is shown before a first game there."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.locales.figures import chip_units
from game.locales.table_phrases import table_name
from game.rules.events import Outcome
from game.rules.payouts import BONUS_PAYS
from game.rules.settings import NaturalTakes, Surrender, Ties
from game.rules.table import Table
from game.window.kit.controls import Item, Part, row_of
from game.window.kit.intents import Input, Intent, Pointer, Press
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import FULL, band, footer, line, paged, sheet, subtitle
from game.window.menus.floor_bays import about
from game.window.table.card_row import card_row, sample
from game.window.table.decor import felt_of
from sprites.controls import plate
from sprites.controls.label import paragraph
from sprites.drawing.palette import CREAM, LILAC, mix
from sprites.table.felt import FELTS
from sprites.table.side_spots import free_button
from sprites.table.table_props import chip

_PER_PAGE = 4
_BET = 100
_CARD_HEIGHT = 100


class Lesson(NamedTuple):
    """One rule, as a round: `??` is a card face down, and `|` parts two hands.

    `chips` has a letter for each bet: `o` for the player's own, and `f` for one that is free.
    With none, the picture is of the cards that are out of the shoe, over those that stay.
    """

    id: str
    holds: Callable[[Table], bool]
    dealer: str
    hands: str
    chips: str
    tone: plate.Tone


def _takes(rule: NaturalTakes) -> Callable[[Table], bool]:
    return lambda table: table.natural_takes == rule and not table.peeks


def _surrenders_early(table: Table) -> bool:
    return table.surrender == Surrender.EARLY_NOT_ACE


# fmt: off
LESSONS = (
    Lesson("exposed", lambda t: t.exposed, "10S 6H", "9D 4C", "o", plate.ACTIVE),
    Lesson("ties", lambda t: t.ties == Ties.DEALER, "10C 8D", "9H 9S", "o", plate.LOST),
    Lesson("even", lambda t: t.exposed and t.blackjack_pays == (1, 1), "9C 7D", "AS KH", "o",
           plate.WON),
    Lesson("no_hole", lambda t: t.natural_takes != NaturalTakes.ALL and len(t.dealer_hidden) == 1,
           "10H", "6S 5D", "o", plate.ACTIVE),
    Lesson("original", _takes(NaturalTakes.ORIGINAL), "10H AS", "6S 5D 9C", "oo", plate.LOST),
    Lesson("busted", _takes(NaturalTakes.BUSTED_PLUS_ONE), "10H AS", "8S 6D 9C | 8H 3C 9D", "ooo",
           plate.LOST),
    Lesson("early", _surrenders_early, "KD", "10C 6H", "o", plate.TIED),
    Lesson("no_tens", lambda t: not t.pip_tens, "10S 10H 10D 10C", "JS QH KD", "", plate.LOST),
    Lesson("any_21", lambda t: t.any_21_wins, "9C 7D 5S", "9H 4S 8D", "o", plate.WON),
    Lesson("bonus", lambda t: t.bonus_21, "9D 9C", "6S 7S 8S", "o", plate.WON),
    Lesson("rescue", lambda t: t.double_rescue, "9S ??", "6H 5C 2D", "oo", plate.TIED),
    Lesson("free_double", lambda t: t.free_doubles, "9C 8D", "7D 4S 9H", "of", plate.WON),
    Lesson("free_split", lambda t: t.free_splits, "6C ??", "8S 10D | 8H AC", "of", plate.ACTIVE),
    Lesson("dealer_22", lambda t: t.dealer_22_pushes, "10S 6D 6H", "10H 9C", "o", plate.TIED),
)
# fmt: on


def lessons_for(table: Table) -> list[Lesson]:
    return [lesson for lesson in LESSONS if lesson.holds(table)]


def primer_pages(table: Table) -> list[Sequence[Lesson]]:
    return paged(lessons_for(table), _PER_PAGE)


def primer_page(ui: Ui, table: Table, lessons: Sequence[Lesson]) -> Iterator[Item]:
    words, felt = ui.words, FELTS[felt_of(table)]
    cloth = plate.Tone(mix(felt.shade, felt.lit, 0.7), felt.lit, CREAM)
    yield line(FRect(92, 112, 1096, 32), about(words, table), 23, LILAC)
    width = min(440, 1108 / len(lessons) - 8)
    cells = row_of(FRect(FULL.left, 148, FULL.width, 462), len(lessons), width, 8)
    for lesson, cell in zip(lessons, cells, strict=True):
        inner, key = cell.inflate(-20, 0), f"primer.{lesson.id}"
        yield Item(cell, plate.well())
        yield subtitle(band(inner, 5, 32), words(f"{key}.title"))
        yield Item(band(cell, 38, 312).inflate(-12, 0), plate.well(cloth))
        yield from _round(ui, lesson, band(inner, 46, 296).inflate(-12, 0))
        text = words(f"{key}.text", **{line.value: pays for line, pays in BONUS_PAYS.items()})
        yield Item(band(inner, 354, 106), paragraph(text, 20, top=True))


def _round(ui: Ui, lesson: Lesson, area: FRect) -> Iterator[Item]:
    """The dealer's cards, what comes of it, and the player's cards beside their chips."""
    words, units = ui.words, chip_units(ui.words)
    yield from card_row(ui, sample(lesson.dealer), band(area, 20, _CARD_HEIGHT), not lesson.chips)
    verdict = words(f"primer.{lesson.id}.tag", pays=BONUS_PAYS[Outcome.SPADES_678])
    yield Item(band(area, 131, 34), plate.tag(verdict, lesson.tone))
    row, hands = band(area, 176, _CARD_HEIGHT), lesson.hands.split("|")
    if lesson.chips:
        yield line(band(area, -3, 20), words("primer.dealer"), 17)
        yield line(band(area, 279, 20), words("seat.you"), 17)
        row.width = min(row.width - 54, 170 * len(hands))
        row.centerx = area.centerx - 27
    for hand, room in zip(hands, row_of(row, len(hands), row.width / len(hands) - 8), strict=True):
        yield from card_row(ui, sample(hand), room)
    side = min(48, 112 / max(1, len(lesson.chips)))
    for number, kind in enumerate(lesson.chips):
        level = row.centery + (number - (len(lesson.chips) - 1) / 2) * (side + 2)
        spot = FRect(0, 0, side, side).move_to(center=(row.right + 28, level))
        yield Item(spot, free_button(words("hand.free")) if kind == "f" else chip(_BET, units))


def offer_primer(ui: Ui, table: Table) -> None:
    """Explain the table, if it has a rule that has not been explained yet."""
    if any(lesson.id not in ui.settings.explained for lesson in lessons_for(table)):
        ui.push(Primer(ui, table))


class Primer(Screen):
    """Any key or click reads on."""

    overlay, has_focus = True, False

    def __init__(self, ui: Ui, table: Table) -> None:
        super().__init__(ui)
        self._table, self._pages = table, primer_pages(table)

    @property
    def asks(self) -> object:
        return len(self._pages)

    def parts(self) -> Iterator[Part]:
        ui, words, last = self.ui, self.words, len(self._pages) == 1
        yield from sheet(FULL, table_name(words, self._table))
        yield from primer_page(ui, self._table, self._pages[0])
        (rect,), text = footer(FULL, 1, 300), words("primer.play" if last else "help.later")
        yield self.button("on", rect, text, self._read_on, hot=Intent.CONFIRM, primary=True)
        again = words("primer.again", key=ui.prompt(Intent.HELP).text)
        yield line(FRect(rect.right + 16, rect.top + 12, 360, 30), again, 19, LILAC)

    def handle(self, given: Input) -> None:
        if self.ui.display.canvas.held == 1:
            return  # The last screen is still up, and an impatient key would close this one unseen.
        if isinstance(given, Press) or (isinstance(given, Pointer) and given.button):
            self.work(self.controls()[0])
        else:
            super().handle(given)

    def _read_on(self) -> None:
        read = {*self.ui.settings.explained, *(lesson.id for lesson in self._pages[0])}
        self.ui.change(explained=tuple(sorted(read)))
        if len(self._pages) > 1:
            self._pages = self._pages[1:]
        else:
            self.ui.pop()
