"""The shop's right-hand side: cards, a favour, work on the deck, and what the player has."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.modes.tour.deck import LEAST_CARDS
from game.modes.tour.run import MOST_FAVOURS, SHOP_SLOTS, TourAction, Ware
from game.modes.tour.shop import service_price, ware_price
from game.rules.moves import Move
from game.window.kit.controls import Control, Item, Part
from game.window.kit.sheet import line, prose
from game.window.tour.looks import Thing, card_thing, deck_bars, entry_thing
from game.window.tour.shop import layout
from game.window.tour.shop.counter import Counter
from game.window.tour.shop.picker import DeckPicker
from sounds.cue import Cue
from sprites.city.props import icon
from sprites.controls import plate
from sprites.controls.button import tile
from sprites.controls.label import Align
from sprites.drawing.palette import CREAM, GOLD, LILAC
from sprites.drawing.pictures import Picture


def ware_thing(counter: Counter, ware: Ware) -> Thing:
    words, edition = counter.words, counter.edition
    if ware.card is None:
        favour = entry_thing(words, edition, edition.favours[ware.favour])
        return favour._replace(name=words("shop.favour", name=favour.name))
    card = card_thing(counter.ui, edition, ware.card)
    return card._replace(text=card.text or words("shop.plain_card"))


def wares(counter: Counter) -> Iterator[Part]:
    words, run = counter.words, counter.run
    for place, ware in enumerate(run.wares):
        row, slot = layout.ware_row(place), SHOP_SLOTS + place
        if ware == Ware():
            yield from counter.sold(f"buy {slot}", row, 20)
            continue
        full = ware.favour and len(run.favours) == MOST_FAVOURS
        barred = words("shop.hands_full") if full else ""
        price = counter.price_tag(ware_price(counter.terms, ware), barred)
        buy = partial(counter.make, Move(TourAction.BUY, slot))
        yield from _row(f"buy {slot}", row, ware_thing(counter, ware), price, buy)


def services(counter: Counter) -> Iterator[Part]:
    words, run, edition = counter.words, counter.run, counter.edition
    marking, removing = layout.ware_row(len(run.wares)), layout.ware_row(len(run.wares) + 1)
    if run.mark_on_offer:
        mark = entry_thing(words, edition, edition.marks[run.mark_on_offer])
        mark = mark._replace(name=words("shop.mark", mark=mark.name))
        yield from _service(counter, TourAction.MARK, marking, mark)
    else:
        yield from counter.sold("mark", marking, 20)
    about = words("shop.remove_about", least=LEAST_CARDS)
    thing = Thing(icon("tour/remove"), words("shop.remove"), about)
    barred = words("shop.too_thin") if len(run.deck.cards) <= LEAST_CARDS else ""
    yield from _service(counter, TourAction.REMOVE, removing, thing, barred)


def belongings(counter: Counter) -> Iterator[Part]:
    """The deck and the favours held."""
    ui, words, run, cell = counter.ui, counter.words, counter.run, layout.DECK
    yield Control("deck", cell, tile, lambda: ui.push(DeckPicker(counter)))
    title = words("shop.deck", cards=len(run.deck.cards))
    yield line(FRect(cell.left + 10, cell.top + 4, cell.width - 20, 24), title, 19, GOLD)
    yield Item(FRect(cell.left + 10, cell.top + 30, cell.width - 20, 60), deck_bars(run.deck.cards))
    for slot in range(MOST_FAVOURS):
        cell = layout.favour_cell(slot)
        if slot < len(run.favours):
            yield Control(f"favour {slot}", cell, tile)
            picture = FRect(0, 0, 62, 62).move_to(midtop=(cell.centerx, cell.top + 6))
            yield Item(picture, icon(f"favours/{run.favours[slot]}"))
        else:
            yield Item(cell, plate.well())
        name = FRect(cell.left + 4, cell.bottom - 25, cell.width - 8, 20)
        yield line(name, words("shop.favour_slot"), 15, LILAC)


def _service(
    counter: Counter, action: TourAction, row: FRect, thing: Thing, barred: str = ""
) -> Iterator[Part]:
    def pick() -> None:
        possible = any(move.action == action for move in counter.allowed)
        counter.ui.play(Cue.BUTTON if possible else Cue.DENIED)
        if possible:
            counter.ui.push(DeckPicker(counter, action))

    price = counter.price_tag(service_price(counter.terms, counter.run, action), barred)
    return _row(action.value, row, thing, price, pick)


def _row(
    name: str, row: FRect, thing: Thing, price: Picture, press: Callable[[], None]
) -> Iterator[Part]:
    yield Control(name, row, tile, press, cue=None)
    yield Item(layout.row_picture(row), thing.picture)
    # The price is wider when it has a reason to give.
    tag = FRect(0, row.top + 6, 146 if price.arguments[-1] else 62, 26)
    tag.right = row.right - 7
    title = FRect(row.left + 74, tag.top, tag.left - row.left - 78, 26)
    yield line(title, thing.name, 20, GOLD, Align.LEFT)
    yield Item(tag, price)
    text = FRect(title.left, tag.bottom, row.right - title.left - 8, 42)
    yield prose(text, thing.text, 18, CREAM, Align.LEFT)
