"""The charms for sale."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.locales import tour_phrases as phrases
from game.locales.figures import yen
from game.modes.tour.content import Charm, Kind, charm_at
from game.modes.tour.effects import BansTricks, Charges
from game.modes.tour.lineup import step_of
from game.modes.tour.run import TourAction
from game.rules.moves import Move
from game.window.kit.controls import Control, Item, Part
from game.window.kit.sheet import line, prose
from game.window.tour.looks import figure_tag, rarity_tag
from game.window.tour.shop.counter import Counter, styles
from game.window.tour.shop.layout import layout_of
from sprites.city.props import icon
from sprites.controls import plate
from sprites.controls.button import tile
from sprites.controls.label import Align
from sprites.drawing.palette import GOLD, LILAC, MINT, ROSE
from sprites.drawing.pictures import Picture


def offers(counter: Counter) -> Iterator[Part]:
    layout = layout_of(counter.edition)
    for slot, charm in enumerate(counter.run.offers):
        cell = layout.offer_cell(slot)
        if charm:
            buy = Move(TourAction.BUY, slot)
            yield Control(f"buy {slot}", cell, tile, partial(counter.make, buy), cue=None)
            yield from _offer(counter, charm, cell, buy)
        else:
            yield from counter.sold(f"buy {slot}", cell, 24)


def _offer(counter: Counter, offer: str, cell: FRect, buy: Move) -> Iterator[Item]:
    words, inner = counter.words, cell.inflate(-24, 0)
    level = counter.terms.level_on_offer(counter.run, offer)
    charm = charm_at(counter.edition.charms[offer], level, 0)
    picture = layout_of(counter.edition).offer_icon(buy.amount or 0)
    yield Item(picture, icon(f"charms/{charm.id}"))
    yield from _corners(counter, charm, inner, (inner.width - picture.width) / 2 - 1)
    if level > 1:
        tag = plate.tag(words("own.level", level=level), plate.WON, True)
        yield Item(FRect(inner.right - 58, picture.bottom - 24, 62, 24), tag)
    name = FRect(inner.left, picture.bottom + 2, inner.width, 32)
    yield line(name, words(f"charm.{charm.id}.name"), 25, GOLD)
    price = FRect(inner.left, cell.bottom - 46, inner.width, 34)
    text = FRect(inner.left, name.bottom + 2, inner.width, price.top - name.bottom - 8)
    if warning := _ban(counter, charm):
        text.height -= 22
        yield line(FRect(inner.left, text.bottom + 1, inner.width, 22), warning, 18, ROSE)
    effect = phrases.effect(words, counter.edition, charm)
    yield prose(text, effect, 19 if counter.edition.tariff else 20)
    yield Item(price, _price(counter, charm, buy))


def _corners(counter: Counter, charm: Charm, inner: FRect, width: float) -> Iterator[Item]:
    """What sort of charm it is on the left, and its builds on the right."""
    words, run, top = counter.words, counter.run, inner.top + 10
    if counter.edition.tariff:
        yield Item(FRect(inner.left - 5, top - 2, width + 3, 21), rarity_tag(words, charm))
        if step_of(run, charm):
            figure = figure_tag(words, run, charm)
            yield Item(FRect(inner.left - 5, top + 23, width - 2, 25), figure)
    else:
        kind = words(f"shop.kind.{charm.kind}")
        yield line(FRect(inner.left, top, 70, 20), kind, 16, LILAC, Align.LEFT)
    held = {build for mine in run.charms for build in counter.edition.charms[mine].builds}
    for row, (name, builds) in enumerate(styles(charm).items()):
        suits = not held.isdisjoint(builds)
        style = ("★" if suits else "") + words(f"build.{name}")
        rect = FRect(inner.right - width, top + 20 * row, width + 4, 20)
        yield line(rect, style, 16, MINT if suits else LILAC, Align.RIGHT)


def _ban(counter: Counter, charm: Charm) -> str:
    """A warning, if a boss ahead would not allow the charm's use."""
    bannable = charm.kind == Kind.TRICK and not any(given.large for given in charm.has(Charges))
    for boss in counter.bosses_ahead:
        if bannable and boss.has(BansTricks):
            key = "shop.banned_by" if counter.run.doors else "shop.banned"
            return counter.words(key, boss=counter.words(f"boss.{boss.id}.name"))
    return ""


def _price(counter: Counter, charm: Charm, buy: Move) -> Picture:
    words, run = counter.words, counter.run
    price, full = counter.terms.price(run, charm.id), len(run.charms) == run.slots
    if counter.edition.tariff:
        return counter.price_tag(price, words("shop.no_slot") if full else "", words("shop.take"))
    key = "shop.buy" if buy in counter.allowed else "shop.full" if full else "shop.too_dear"
    tone = plate.ACTIVE if key == "shop.buy" else plate.QUIET
    return plate.tag(words(key, price=yen(price)), tone, True)
