"""Cards that lie still, as a picture among a screen's parts."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.rules.cards import Card
from game.window.kit.controls import Item
from game.window.kit.screen import Ui
from game.window.table.layout import fan
from game.window.table.presenter import deck_of
from game.window.table.stage import face_of
from sprites.cards.card import card
from sprites.drawing.pictures import Picture


def card_picture(ui: Ui, one: Card | None, dimmed: bool = False) -> Picture:
    return card(face_of(one), deck_of(ui), dimmed)


def card_row(
    ui: Ui, cards: Sequence[Card | None], area: FRect, dimmed: bool = False
) -> Iterator[Item]:
    """As tall as the area, and overlapping as much as its width needs."""
    for one, rect in zip(cards, fan(len(cards), area, area.height), strict=True):
        yield Item(rect, card_picture(ui, one, dimmed))


def sample(codes: str) -> list[Card | None]:
    """Cards by their codes, of which `??` is one face down."""
    return [None if code == "??" else Card.parse(code) for code in codes.split()]
