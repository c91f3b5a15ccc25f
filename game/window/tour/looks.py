"""How the Tour's things look away from the table, wherever they are shown."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.locales import Words
from game.locales import tour_phrases as phrases
from game.locales.figures import short_yen
from game.modes.career import Career
from game.modes.tour import effects as fx
from game.modes.tour.content import Charm, Edition, Encounter, Entry, Rarity
from game.modes.tour.deck import in_order
from game.modes.tour.lineup import Step, step_of
from game.modes.tour.run import Run
from game.modes.tour.run_deeds import TakesTokens
from game.rules.cards import DECK, MINUS, Card
from game.window.kit.screen import Ui
from game.window.table.card_row import card_picture
from sprites.cards.card_art import CARD_ASPECT
from sprites.city.props import icon
from sprites.controls import plate, shop_tags
from sprites.drawing.pictures import Picture

_RANKS = tuple(dict.fromkeys(one.rank for one in in_order(DECK)))
_RARITY_TONES = {
    Rarity.COMMON: plate.QUIET,
    Rarity.UNCOMMON: shop_tags.UNCOMMON,
    Rarity.RARE: shop_tags.RARE,
}


class Thing(NamedTuple):
    """A picture that suits a square, with its name and what it does."""

    picture: Picture
    name: str
    text: str

    def in_a_line(self, words: Words) -> str:
        return words("own.named", name=self.name, text=self.text)


def money(words: Words, amount: int) -> str:
    return short_yen(words, amount, 9)


def entry_thing(words: Words, edition: Edition, entry: Entry) -> Thing:
    """A charm, a mark, a favour or a guest."""
    name = words(f"{entry.section}.{entry.id}.name")
    return Thing(icon(f"{entry.section}s/{entry.id}"), name, phrases.effect(words, edition, entry))


def tokens_asked(encounter: Encounter) -> int:
    """The price of its dearest choice."""
    prices = (deed.price for choice in encounter.choices for deed in choice.has(TakesTokens))
    return max(prices, default=0)


def card_thing(ui: Ui, edition: Edition, one: Card) -> Thing:
    """Its text is its mark's, if it has one."""
    words = ui.words
    name = words("shop.card", rank=one.rank, suit=words(f"suit.{one.suit}"))
    if not one.mark:
        return Thing(card_picture(ui, one), name, "")
    mark = entry_thing(words, edition, edition.marks[one.mark])
    name = words("shop.marked_card", card=name, mark=mark.name)
    return Thing(card_picture(ui, one), name, mark.text)


def card_places(count: int, area: FRect, rows: int, gap: float = 8) -> list[FRect]:
    """Every card whole, in that many even rows, as large as the area allows."""
    columns = max(1, -(-count // rows))
    tallest = (area.height + gap) / rows - gap
    height = min(tallest, ((area.width + gap) / columns - gap) / CARD_ASPECT) // 2 * 2
    width = height * CARD_ASPECT
    left = area.centerx - (columns * (width + gap) - gap) / 2
    top = area.centery - (rows * (height + gap) - gap) / 2
    cells = (divmod(place, columns) for place in range(count))
    return [
        FRect(left + column * (width + gap), top + row * (height + gap), width, height)
        for row, column in cells
    ]


def deck_bars(cards: Sequence[Card]) -> Picture:
    """A minus three is no three, so it has a bar of its own."""
    marks: dict[str, list[bool]] = {rank: [] for rank in _RANKS}
    if minus := [True for one in cards if one.mark == MINUS]:
        marks = {"−3": minus} | marks
    for one in cards:
        if one.mark != MINUS and one.rank in marks:
            marks[one.rank].append(bool(one.mark))
    return shop_tags.rank_bars(tuple((r, has.count(False), sum(has)) for r, has in marks.items()))


def best_win(words: Words, career: Career, entry: Entry) -> str:
    stake = career.best_wins.get(f"{entry.section}.{entry.id}")
    key = f"stake.{stake}.name"
    return (
        words("tour.best_win", stake=words(key)) if key in words.templates else words("tour.no_win")
    )


def rarity_tag(words: Words, charm: Charm) -> Picture:
    return plate.tag(words(f"rarity.{charm.rarity}"), _RARITY_TONES[charm.rarity], True)


def figure_tag(words: Words, run: Run, charm: Charm) -> Picture:
    """The charm's present figure: blue where it adds, and orange where it multiplies."""
    step = step_of(run, charm)
    if step is None:
        return plate.tag(allowance(words, charm), plate.TIED, True)
    tone = shop_tags.MULTIPLIES if step.multiplies else shop_tags.ADDS
    return plate.tag(figure_of(words, step), plate.TIED if step.repeats else tone, True)


def figure_of(words: Words, step: Step) -> str:
    """What a charm gives, at the table and in the shop alike."""
    if step.repeats:
        return words("shop.figure.repeats")
    figure = f"×{1 + step.percent / 100:g}" if step.multiplies else f"+{step.percent:,}%"
    return words("shop.figure.each", figure=figure) if step.each else figure


def allowance(words: Words, charm: Charm) -> str:
    """What the charm gives in each room, or else that it changes a rule."""
    for charges in charm.has(fx.Charges):
        return words("shop.figure.charges", count=sum(vars(charges).values()))
    for more in charm.has(fx.MoreRounds):
        return words("shop.figure.rounds", count=more.extra_rounds)
    for tip in charm.has(fx.TokensARoom):
        return words("shop.figure.tokens", count=tip.tokens)
    return words("shop.kind.rule")
