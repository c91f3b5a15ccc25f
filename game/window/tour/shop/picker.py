"""The whole deck, spread out: to look at, or to choose a card to remove or to mark."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.modes.tour.deck import LEAST_CARDS, marked
from game.modes.tour.run import TourAction
from game.modes.tour.shop import service_price
from game.rules.cards import Card
from game.rules.moves import Move
from game.window.kit.controls import Control, Item, Part
from game.window.kit.question import Answer, Question
from game.window.kit.screen import Screen
from game.window.kit.sheet import FULL, back_button, footer, line, prose, sheet
from game.window.table.card_row import card_picture
from game.window.tour.between import token_purse
from game.window.tour.looks import card_places, card_thing
from game.window.tour.shop.counter import Counter
from sounds.cue import Cue
from sprites.controls import plate
from sprites.controls.button import State
from sprites.controls.label import Align
from sprites.drawing.palette import CREAM, GOLD, LILAC, PANEL, ROSE
from sprites.drawing.pictures import Picture

_SPREAD = FRect(92, 118, 1096, 372)
_DETAIL = FRect(190, 500, 900, 106)
_MOST_IN_THREE_ROWS = 42
_POINTED_AT = plate.Tone((0x1E, 0xC8, 0xFF), CREAM, CREAM)


def _halo(state: State) -> Picture:
    """Cards may be white or gold, so it is neither."""
    return plate.well(plate.Tone(PANEL, PANEL, CREAM) if state == State.IDLE else _POINTED_AT)


class DeckPicker(Screen):
    """With an `action`, pressing a card pays for that service on it.

    Whatever is lost for good is asked about first. A removed card leaves a gap, so that the others
    stay where they are for the next removal.
    """

    overlay = True
    notice_spot = _DETAIL

    def __init__(self, counter: Counter, action: TourAction | None = None) -> None:
        super().__init__(counter.ui, "card 0" if action else "back")
        self._latest, self._action = counter.latest, action
        self._cards = counter.run.deck.cards
        self._gaps: set[int] = set()

    def parts(self) -> Iterator[Part]:
        words, action, cards = self.words, self._action, self._cards
        title = words(f"picker.{action or 'look'}", cards=len(cards) - len(self._gaps))
        yield from sheet(FULL, title)
        yield from token_purse(self._latest().run.tokens)
        rows = 3 if len(cards) <= _MOST_IN_THREE_ROWS else 4
        pointed = None
        for place, rect in enumerate(card_places(len(cards), _SPREAD, rows, 14)):
            name, there = f"card {place}", place not in self._gaps
            pick = partial(self._pick, place) if action and there else None
            yield Control(name, rect.inflate(14, 14), _halo, pick, cue=None)
            yield Item(rect, card_picture(self.ui, cards[place]) if there else plate.well())
            pointed = place if there and name == self.focus else pointed
        yield Item(_DETAIL, plate.well())
        if pointed is None:
            yield prose(_DETAIL.inflate(-40, -10), self._invitation(), 22, LILAC)
        else:
            yield from self._detail(pointed)
        leave = "common.cancel" if action and not self._gaps else "common.back"
        yield back_button(self, footer(FULL, 1)[0], leave)

    def _invitation(self) -> str:
        counter = self._latest()
        if self._gaps and Move(TourAction.REMOVE, 0) not in counter.allowed:
            if len(counter.run.deck.cards) <= LEAST_CARDS:
                return self.words("picker.thinnest", least=LEAST_CARDS)
            price = service_price(counter.terms, counter.run, TourAction.REMOVE)
            return self.words("picker.too_dear", price=self.words("shop.tokens", count=price))
        mark = counter.run.mark_on_offer
        name = self.words(f"mark.{mark}.name") if mark else ""
        return self.words(f"picker.{self._action or 'look'}_how", mark=name)

    def _detail(self, place: int) -> Iterator[Item]:
        """The card, and what it would become."""
        words, counter, action, one = self.words, self._latest(), self._action, self._cards[place]
        spot, mark = FRect(_DETAIL.left + 8, _DETAIL.top + 9, 88, 88), counter.run.mark_on_offer
        warning = self._overwriting(one)
        if action == TourAction.MARK and one.mark != mark:
            yield Item(spot, card_picture(self.ui, one))
            yield line(FRect(spot.right - 8, spot.centery - 16, 32, 32), "→", 26, GOLD)
            one, spot = marked(one, mark), spot.move(104, 0)
        thing = card_thing(self.ui, counter.edition, one)
        yield Item(spot, thing.picture)
        text = FRect(spot.right + 8, _DETAIL.top + 12, _DETAIL.right - spot.right - 240, 30)
        yield line(text, thing.name, 24, GOLD, Align.LEFT)
        about = FRect(text.bottomleft, (text.width, 30 if warning else 56))
        yield prose(about, thing.text or words("picker.plain"), 20, CREAM, Align.LEFT)
        if warning:
            yield line(FRect(about.bottomleft, (text.width, 26)), warning, 20, ROSE, Align.LEFT)
        if action:
            barred = ""
            if action == TourAction.MARK and self._cards[place].mark == mark:
                barred = words("picker.has_mark")
            elif action == TourAction.REMOVE and len(counter.run.deck.cards) <= LEAST_CARDS:
                barred = words("shop.too_thin")
            price = service_price(counter.terms, counter.run, action)
            tag = counter.price_tag(price, barred, words(f"picker.{action}_verb"))
            yield Item(FRect(_DETAIL.right - 220, _DETAIL.centery - 19, 204, 38), tag)

    def _overwriting(self, one: Card) -> str:
        """A warning, if marking the card would cost it the mark that it has."""
        if self._action != TourAction.MARK or one.mark in ("", self._latest().run.mark_on_offer):
            return ""
        return self.words("picker.overwrites", mark=self.words(f"mark.{one.mark}.name"))

    def _pick(self, place: int) -> None:
        words, counter, action, one = self.words, self._latest(), self._action, self._cards[place]
        assert action is not None
        move = Move(action, place - sum(gap < place for gap in self._gaps))
        loss = words("picker.for_good") if action == TourAction.REMOVE else self._overwriting(one)
        if move not in counter.allowed:
            self.ui.play(Cue.DENIED)
        elif loss:
            price = words("shop.tokens", count=service_price(counter.terms, counter.run, action))
            yes = words("picker.confirm", verb=words(f"picker.{action}_verb"), price=price)
            name = card_thing(self.ui, counter.edition, one).name
            self.ui.play(Cue.BUTTON)
            self.ui.push(
                Question(self.ui, name, loss, Answer(yes, partial(self._make, place, move)))
            )
        else:
            self._make(place, move)

    def _make(self, place: int, move: Move) -> None:
        if move.action == TourAction.REMOVE:
            self._gaps.add(place)
        else:
            self.ui.pop()
        self._latest().make(move)
