"""The charms held: to sell, and where they pay in turn, to raise and to put in order."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.locales import tour_phrases as phrases
from game.locales.figures import short_yen, yen
from game.modes.tour.content import Charm
from game.modes.tour.effects import Charges
from game.modes.tour.lineup import SAMPLE_BET, lineup, step_of
from game.modes.tour.run import CHARM_SLOTS, TOP_LEVEL, TourAction
from game.modes.tour.shop import service_price
from game.rules.moves import Move
from game.window.kit.controls import Control, Item, Part
from game.window.kit.question import Answer, Question
from game.window.kit.sheet import line, prose, subtitle
from game.window.tour.looks import allowance, figure_tag
from game.window.tour.shop.charm_sheet import CharmSheet
from game.window.tour.shop.counter import Counter, styles
from game.window.tour.shop.layout import layout_of
from game.window.tour.shop.motion import Motion
from sprites.city.props import icon
from sprites.controls import plate, shop_tags
from sprites.controls.button import button, tile
from sprites.controls.label import Align
from sprites.controls.shop_tags import level_gems
from sprites.drawing.palette import CREAM, GOLD, LILAC, MINT, ROSE


def held(counter: Counter, motion: Motion) -> Iterator[Part]:
    words, run, layout = counter.words, counter.run, layout_of(counter.edition)
    title = words("shop.held", count=len(run.charms), most=run.slots)
    yield subtitle(FRect(60, layout.held.top - 32, 226, 30), title, Align.LEFT)
    for slot in range(len(run.charms), run.slots):
        yield Item(layout.held_cell(slot), plate.well())
    if counter.edition.tariff:
        yield from _in_order(counter, motion)
    else:
        yield line(FRect(290, 388, 576, 26), words("shop.shares"), 17, LILAC, Align.RIGHT)
        for slot, charm in enumerate(run.charms):
            yield from _for_sale(counter, motion, slot, counter.edition.charms[charm])


def _for_sale(counter: Counter, motion: Motion, slot: int, charm: Charm) -> Iterator[Part]:
    """A charm with which nothing can be done but to sell it."""
    words, cell = counter.words, layout_of(counter.edition).held_cell(slot)
    inner, name = cell.inflate(-14, 0), words(f"charm.{charm.id}.name")
    effect = phrases.charm_effect(words, counter.edition, charm.id)
    sale = words("shop.sell", price=counter.sale_price(charm.id))
    sell = Answer(sale, partial(counter.make, Move(TourAction.SELL, slot)), for_good=True)
    ui = counter.ui
    yield Control(f"sell {slot}", cell, tile, lambda: ui.push(Question(ui, name, effect, sell)))
    if not motion.carries(charm.id):
        spot = FRect(cell.move(10 if charm.builds else 50, 8).topleft, (54, 54))
        yield Item(spot, icon(f"charms/{charm.id}"))
    for row, build in enumerate(styles(charm)):
        rect = FRect(inner.right - 76, cell.top + 10 + 19 * row, 74, 19)
        yield line(rect, words(f"build.{build}"), 15, LILAC, Align.RIGHT)
    yield line(FRect(inner.left, cell.top + 63, inner.width, 24), name, 19, GOLD)
    stolen = slot == 0 and counter.thief
    yield prose(FRect(inner.left, cell.top + 88, inner.width, 52 if stolen else 72), effect, 16)
    tag = FRect(inner.left, cell.bottom - 33, inner.width, 25)
    yield Item(tag, plate.tag(sale, plate.MONEY, True))
    if stolen:
        yield _theft_tag(counter, FRect(inner.left, tag.top - 22, inner.width, 20))


def _in_order(counter: Counter, motion: Motion) -> Iterator[Part]:
    """Under each charm stands the pay so far, and between each two a button that swaps them."""
    words, run, layout = counter.words, counter.run, layout_of(counter.edition)
    pays = lineup(counter.terms, run)
    for slot in range(len(run.charms)):
        press = partial(_look_at, counter, slot)
        yield Control(f"charm {slot}", layout.held_cell(slot), tile, press)
    for slot, charm in enumerate(run.charms):
        cell, last = layout.held_cell(slot), slot == len(run.charms) - 1
        yield from _face(counter, motion, slot, counter.terms.charm(run, charm))
        total = FRect(cell.left + 20, cell.bottom + 6, cell.width - 40, 28)
        yield line(total, short_yen(words, pays.totals[slot], 6), 21, MINT if last else CREAM)
        if not last:
            swap = partial(counter.make, Move(TourAction.SWAP, slot))
            rect = FRect(cell.right - 18, cell.bottom + 4, 44, 34)
            yield Control(f"swap {slot}", rect, lambda state: button(state, "⇄"), swap, cue=None)
    if run.charms:
        plain, full = (short_yen(words, pay, 6) for pay in (pays.plain, pays.totals[-1]))
        key = "shop.pays" if plain == full else "shop.pays_up_to"
        text = words(key, bet=yen(SAMPLE_BET), plain=plain, full=full)
        yield line(FRect(428, layout.held.top - 30, 374, 26), text, 19, MINT, Align.RIGHT)
    if len(run.charms) > 1:
        better = pays.best > pays.totals[-1]
        order = words("shop.put_in_order" if better else "shop.in_order")
        yield Control(
            "order",
            FRect(284, layout.held.top - 36, 136, 34),
            lambda state: button(state, order, primary=better),
            counter.put_in_order,
            cue=None,
        )
    if run.slots == CHARM_SLOTS:
        yield from _sixth_slot(counter, layout.held_cell(CHARM_SLOTS))


def _look_at(counter: Counter, slot: int) -> None:
    counter.ui.push(CharmSheet(counter, slot))


def _face(counter: Counter, motion: Motion, slot: int, charm: Charm) -> Iterator[Item]:
    words, run = counter.words, counter.run
    cell = layout_of(counter.edition).held_cell(motion.slot_of(charm.id, slot))
    inner = cell.inflate(-12, 0)
    if not motion.carries(charm.id):
        yield Item(FRect(cell.centerx - 35, cell.top + 7, 70, 70), icon(f"charms/{charm.id}"))
    if charm.has_levels:
        gems = level_gems(run.upgrade(charm.id).level, TOP_LEVEL)
        yield Item(FRect(cell.right - 20, cell.top + 11, 14, 62), gems)
    name = FRect(inner.left, cell.top + 78, inner.width, 22)
    yield line(name, words(f"charm.{charm.id}.name"), 18, GOLD)
    foot = FRect(inner.left, cell.bottom - 24, inner.width, 19)
    stolen, charged = slot == 0 and counter.thief, charm.has(Charges) and step_of(run, charm)
    figure = FRect(inner.left + 4, name.bottom + 2, inner.width - 8, 26)
    yield Item(
        figure if stolen or charged else figure.inflate(0, 8).move(0, 10),
        figure_tag(words, run, charm),
    )
    if stolen:
        yield _theft_tag(counter, foot)
    elif charged:
        yield line(foot, allowance(words, charm), 15, LILAC)


def _theft_tag(counter: Counter, rect: FRect) -> Item:
    return Item(rect, plate.tag(counter.words("shop.at_risk"), plate.LOST, True))


def _sixth_slot(counter: Counter, cell: FRect) -> Iterator[Part]:
    inner, widen = cell.inflate(-12, 0), Move(TourAction.WIDEN)
    yield Control("widen", cell, tile, partial(counter.make, widen), cue=None)
    yield Item(FRect(cell.centerx - 29, cell.top + 14, 58, 58), icon("tour/slot"))
    name = FRect(inner.left, cell.top + 78, inner.width, 22)
    yield line(name, counter.words("shop.widen"), 18, LILAC)
    price = service_price(counter.terms, counter.run, TourAction.WIDEN)
    tag = FRect(inner.left, cell.top + 103, inner.width, 26)
    if (short := price - counter.run.tokens) > 0:
        # The tag is too narrow to give its reason.
        yield Item(tag, shop_tags.price(price, shop_tags.OUT_OF_REACH))
        yield line(
            FRect(tag.bottomleft, (tag.width, 20)),
            counter.words("shop.short", count=short),
            16,
            ROSE,
        )
    else:
        yield Item(tag.move(0, 11), counter.price_tag(price))
