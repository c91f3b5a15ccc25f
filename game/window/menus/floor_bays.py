"""What stands in each bay of the casino floor, and how it is drawn."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.locales import Words
from game.locales.figures import chip_units
from game.locales.table_phrases import setting_value, table_name
from game.rules.built_in import TABLES, namesake
from game.rules.cards import parse_cards
from game.rules.settings import CHOICES
from game.rules.table import Table
from game.storage.last_game import differences
from game.window.kit.controls import Item
from game.window.table.decor import felt_of, place_of
from game.window.table.stage import face_of
from sprites.cards.card import Deck, card
from sprites.cards.card_art import CARD_ASPECT
from sprites.drawing.canvas import Canvas
from sprites.drawing.easel import Easel
from sprites.floor import bay, signs
from sprites.people import figure
from sprites.table import table_props

FAR_EDGE, SIGN_LEVEL = 294, 74
_VISTA = FRect(-310, 102, 620, 192)
_FIGURE = FRect(-110, FAR_EDGE - 146, 220, 146)
_CARD_HEIGHT, _MOST_CHANGES = 66, 2
# What lies on each table: the dealer's two cards, and a hand to either side.
_DEALT = {
    "strip": ("6D 9C", "AS KH", "8C 8D"),
    "classic": ("7C 9C", "10H 9S", "5D 6C 9H"),
    "downtown": ("6S 9C", "6H 5S", "AD 7C"),
    "european": ("10H 9C", "9S 2D", "AC 9H"),
    "joker": ("9D 9C", "JK 10S", "2H 3C 4D 2S 5C"),
    "duel": ("9C 10S", "10H 7D", ""),
    "macau": ("10S 9C", "8H 8D", "9C 7D"),
    "sydney": ("AD 9C", "9S 9H", "6C 4D"),
    "spanish": ("9D 9C", "6S 7S 8S", "7H 7D 7C"),
    "free_bet": ("6C 9C", "9H 9S", "7D 4S"),
    "exposure": ("10S 6H", "9D 4C", "AH 8S"),
}


def about(words: Words, table: Table) -> str:
    """What makes the table different, in a line. The player's own is told from a built-in one."""
    like = nearest_built_in(table)
    changed = [key for key in differences(table, like) if key != "side_bets"]
    if not changed:
        return words(f"table.{like.name}.about")
    named = [
        words("table.rule", name=words(f"rule.{key}.name"), value=setting_value(words, table, key))
        for key in changed[:_MOST_CHANGES]
    ]
    more = [words("table.more", count=len(changed) - len(named))] * (len(changed) > len(named))
    rules = words("common.list_separator").join(named + more)
    return words("table.like", name=table_name(words, like), rules=rules)


def nearest_built_in(table: Table) -> Table:
    """The one that it is named after, or else the one with the fewest other rules."""
    return namesake(table) or _fewest_differences(table)


@lru_cache(maxsize=32)
def _fewest_differences(table: Table) -> Table:
    return min(TABLES.values(), key=lambda built_in: len(differences(table, built_in)))


class Bay(NamedTuple):
    """Without a table, it is the way to the editor."""

    table: Table | None

    @property
    def felt(self) -> str:
        return felt_of(self.table) if self.table else "onyx"

    @property
    def place(self) -> str:
        return place_of(self.table) if self.table else ""

    def name(self, words: Words) -> str:
        """Short enough for a sign: the line beneath says if the rules have been changed."""
        if self.table is None:
            return words("floor.editor")
        return table_name(words, namesake(self.table) or self.table)

    def draw_furniture(self, canvas: Canvas, easel: Easel, x: float, deck: Deck) -> bool:
        """True once the table itself can be seen."""
        fullness = self.table.decks / max(CHOICES["decks"]) if self.table else 0
        easel.draw(canvas, signs.signboard(self.place, self.felt), signs.SIGN.move(x, SIGN_LEVEL))
        table = bay.gaming_table(self.felt, fullness, deck.back)
        return easel.draw(canvas, table, bay.TABLE.move(x, FAR_EDGE))

    def draw_vista(self, canvas: Canvas, easel: Easel, x: float) -> None:
        easel.draw(canvas, bay.vista(self.place), _VISTA.move(x, 0))

    def draw_dealer(self, canvas: Canvas, pose: figure.Pose, x: float) -> None:
        if self.table:
            figure.draw(canvas, pose, _FIGURE.move(x, -3))
            figure.draw_hands(canvas, pose, _FIGURE.move(x, -3))

    def lettering(self, words: Words, x: float) -> Item:
        rect = FRect((0, 0), signs.NAME_SIZE).move_to(center=(x, SIGN_LEVEL))
        return Item(rect, signs.neon(self.name(words), self.place))

    def pieces(self, words: Words, deck: Deck, x: float) -> Iterator[Item]:
        """The cards and the chips on the felt."""
        if self.table is None:
            return
        dealer, *hands = map(parse_cards, _DEALT[nearest_built_in(self.table).name])
        hidden = self.table.dealer_hidden
        shown = [None if down else dealt for dealt, down in zip(dealer, hidden, strict=False)]
        for side, cards in ((0, shown), *zip((-1, 1), hands, strict=True)):
            step = min(22, 68 / max(1, len(cards))) if side else 50
            for place, dealt in enumerate(cards):
                along = (place - (len(cards) - 1) / 2) * step
                middle = x + 152 * side + along, FAR_EDGE + 46 + abs(side) * 12 - along * side / 5
                rect = FRect(0, 0, _CARD_HEIGHT * CARD_ASPECT, _CARD_HEIGHT).move_to(center=middle)
                yield Item(rect, card(face_of(dealt), deck, angle=10 * side))
            if side and cards:
                chips = FRect(0, 0, 64, 44).move_to(midbottom=(x + 66 * side, FAR_EDGE + 107))
                yield Item(chips, table_props.pile(300 if side < 0 else 2_000, chip_units(words)))
