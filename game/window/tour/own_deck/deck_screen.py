"""Every card of the player's deck and where it is; and the charms and favours, in large type."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.modes.tour.deck import OwnDeck, in_order
from game.modes.tour.run import Run
from game.modes.tour.terms import Terms
from game.rules.cards import Card
from game.window.kit.controls import Item, Part
from game.window.kit.intents import Input, Intent, Press
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import FULL, back_button, footer, line, prose, sheet
from game.window.table.card_row import card_picture
from game.window.tour.looks import entry_thing
from sprites.cards.card_art import CARD_ASPECT
from sprites.controls import plate
from sprites.controls.label import Align
from sprites.drawing.palette import CREAM, GOLD, LILAC

_AREA = FRect(FULL.left + 36, FULL.top + 92, FULL.width - 72, 492)
_LEGEND_ROW, _TAG_HEIGHT, _TALLEST = 30, 20, 132
_TONES = {"spent": plate.DARK, "aside": plate.LOST}


def whereabouts(deck: OwnDeck, in_hand: Sequence[Card]) -> list[tuple[Card, str]]:
    """Those still to be drawn come first, and need no word."""
    groups = {
        "": deck.pile,
        "lead": (deck.lead,),
        "hand": in_hand,
        "sleeve": (deck.sleeve,),
        "spent": deck.spent,
        "aside": deck.aside,
    }
    return [
        (one, place) for place, cards in groups.items() for one in in_order(filter(None, cards))
    ]


class DeckScreen(Screen):
    overlay, has_focus = True, False

    def __init__(self, ui: Ui, terms: Terms, run: Run, in_hand: Sequence[Card], page: str) -> None:
        super().__init__(ui)
        self._terms, self._run, self.page = terms, run, page
        self._cards = whereabouts(run.deck, in_hand)

    def parts(self) -> Iterator[Part]:
        words, left = self.words, len(self._run.deck.pile)
        yield from sheet(FULL, words(f"own.{self.page}_title", left=left, of=len(self._cards)))
        yield from self._deck() if self.page == "cards" else self._charms()
        *tabs, back = footer(FULL, 3)
        for rect, page, hot in zip(
            tabs, ("cards", "charms"), (Intent.LEFT, Intent.RIGHT), strict=True
        ):
            turn, here = partial(setattr, self, "page", page), page == self.page
            yield self.button(page, rect, words(f"own.{page}"), turn, hot=hot, primary=here)
        yield back_button(self, back, "common.close")

    def handle(self, given: Input) -> None:
        if isinstance(given, Press) and {Intent.DECK, Intent.CONFIRM} & set(given.intents):
            self.back()
        else:
            super().handle(given)

    def _deck(self) -> Iterator[Item]:
        words, edition, count = self.words, self._terms.edition, len(self._cards)
        held = {one.mark for one, _ in self._cards}
        marks = [mark for mark in edition.marks.values() if mark.id in held]
        area = FRect(
            _AREA.topleft, (_AREA.width, _AREA.height - _LEGEND_ROW * math.ceil(len(marks) / 2))
        )

        def height_with(across: int) -> float:
            by_rows = area.height / math.ceil(count / across) - _TAG_HEIGHT - 8
            return min(_TALLEST, by_rows, (area.width / across - 8) / CARD_ASPECT) // 2 * 2

        across = max(range(1, count + 1), key=height_with)
        height, rows = height_with(across), math.ceil(count / across)
        width, pitch = height * CARD_ASPECT, height + _TAG_HEIGHT + 8
        left, top = area.centerx - (across * (width + 8) - 8) / 2, area.centery - rows * pitch / 2
        for number, (one, place) in enumerate(self._cards):
            row, column = divmod(number, across)
            rect = FRect(left + column * (width + 8), top + row * pitch, width, height)
            yield Item(rect, card_picture(self.ui, one, place in _TONES))
            if place:
                tag = plate.tag(words(f"own.place.{place}"), _TONES.get(place, plate.ACTIVE), True)
                yield Item(FRect(rect.left, rect.bottom + 2, width, _TAG_HEIGHT), tag)
        for number, mark in enumerate(marks):
            row, column = divmod(number, 2)
            x, y = area.left + column * area.width / 2, area.bottom + row * _LEGEND_ROW
            picture, name, effect = entry_thing(words, edition, mark)
            yield Item(FRect(x, y, 28, 28), picture)
            yield line(FRect(x + 34, y, 116, 28), name, 19, GOLD, Align.LEFT)
            yield line(FRect(x + 154, y, 388, 28), effect, 18, CREAM, Align.LEFT)

    def _charms(self) -> Iterator[Item]:
        words, terms, run = self.words, self._terms, self._run
        held = [terms.charm(run, name) for name in run.charms]
        entries = *held, *(terms.edition.favours[name] for name in run.favours)
        for number, entry in enumerate(entries):
            column, row = divmod(number, 4)
            cell = FRect(_AREA.left + 554 * column, _AREA.top + 114 * row, 542, 106)
            picture, name, effect = entry_thing(words, terms.edition, entry)
            if entry in held:
                level = words("own.level", level=run.upgrade(entry.id).level)
                name = f"{number + 1}.  {name}  ·  {level}"
            yield Item(cell, plate.well())
            yield Item(FRect(cell.left + 10, cell.top + 11, 84, 84), picture)
            text = FRect(cell.left + 106, cell.top + 8, cell.width - 118, 30)
            yield line(text, name, 24, GOLD, Align.LEFT)
            yield prose(FRect(text.bottomleft, (text.width, 62)), effect, 21, CREAM, Align.LEFT)
        foot = FRect(_AREA.left, _AREA.bottom - 32, _AREA.width, 30)
        yield line(foot, words("own.order"), 19, LILAC)
