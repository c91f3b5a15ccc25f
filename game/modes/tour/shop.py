"""The shop between rooms: what each move there costs, and what it does."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from game.modes.tour import events as told
from game.modes.tour.change import Change
from game.modes.tour.deck import LEAST_CARDS, marked
from game.modes.tour.draws import draw_offers, draw_wares
from game.modes.tour.run import (
    CHARM_SLOTS,
    MOST_FAVOURS,
    SHOP_SLOTS,
    TOP_LEVEL,
    Run,
    TourAction,
    Ware,
)
from game.modes.tour.terms import Terms
from game.rules.moves import Move

# A shop has some sixty moves, which are listed again after each of them.
_move = cache(Move)
_last_costs: list[tuple[Terms | None, Run | None, Mapping[Move, int]]] = [(None, None, {})]


def costs(terms: Terms, run: Run) -> Mapping[Move, int]:
    """Every trade that can be made, affordable or not. A sale costs less than nothing."""
    # A trade is chosen, checked and paid for from the same list.
    last_terms, last_run, known = _last_costs[0]
    if last_terms is not terms or last_run is not run:
        known = _trades(terms, run)
        _last_costs[0] = terms, run, known
    return known


def _trades(terms: Terms, run: Run) -> dict[Move, int]:
    trades = {}
    for slot, offer in enumerate(run.offers):
        if offer and len(run.charms) < run.slots:
            trades[_move(TourAction.BUY, slot)] = terms.price(run, offer)
    for slot, ware in enumerate(run.wares):
        if ware.card or (ware.favour and len(run.favours) < MOST_FAVOURS):
            trades[_move(TourAction.BUY, SHOP_SLOTS + slot)] = ware_price(terms, ware)
    for slot, charm in enumerate(run.charms):
        trades[_move(TourAction.SELL, slot)] = -terms.sell_price(run, charm)
    trades[_move(TourAction.REROLL)] = terms.reroll_price(run)
    return trades | _services(terms, run) if terms.edition.tariff else trades


def ware_price(terms: Terms, ware: Ware) -> int:
    tariff = terms.edition.tariff
    assert tariff is not None
    if ware.card is None:
        return tariff.favour
    return tariff.marked_card if ware.card.mark else tariff.card


def service_price(terms: Terms, run: Run, service: TourAction, charm: str = "") -> int:
    """Each removal of a run costs a token more, and so does each level."""
    tariff = terms.edition.tariff
    assert tariff is not None
    match service:
        case TourAction.UPGRADE:
            return tariff.upgrade + run.upgrade(charm).level - 1
        case TourAction.REMOVE:
            return tariff.removal + run.removals
    return tariff.mark if service == TourAction.MARK else tariff.slot


def _services(terms: Terms, run: Run) -> dict[Move, int]:
    services, cards = {}, run.deck.cards
    for slot, charm in enumerate(run.charms):
        if terms.edition.charms[charm].has_levels and run.upgrade(charm).level < TOP_LEVEL:
            price = service_price(terms, run, TourAction.UPGRADE, charm)
            services[_move(TourAction.UPGRADE, slot)] = price
    services |= _each(TourAction.SWAP, range(len(run.charms) - 1), 0)
    if len(cards) > LEAST_CARDS:
        price = service_price(terms, run, TourAction.REMOVE)
        services |= _each(TourAction.REMOVE, range(len(cards)), price)
    if run.mark_on_offer:
        price = service_price(terms, run, TourAction.MARK)
        fit = [n for n, card in enumerate(cards) if card.mark != run.mark_on_offer]
        services |= _each(TourAction.MARK, tuple(fit), price)
    if run.slots == CHARM_SLOTS:
        services[_move(TourAction.WIDEN)] = service_price(terms, run, TourAction.WIDEN)
    return services


@lru_cache(maxsize=256)
def _each(service: TourAction, places: Sequence[int], price: int) -> dict[Move, int]:
    return {Move(service, place): price for place in places}


def restock(change: Change) -> None:
    change.set(offers=draw_offers(change.edition, change.seed, change.run, change.pool))
    if change.edition.tariff:
        wares, mark = draw_wares(change.edition, change.seed, change.run)
        change.set(wares=wares, mark_on_offer=mark)


def trade(change: Change, move: Move) -> None:
    """Make one of the trades of `costs`, once it has been paid for."""
    run, slot = change.run, move.amount or 0
    charms = list(run.charms)
    match move.action:
        case TourAction.BUY if slot < SHOP_SLOTS:
            change.set(charms=(*charms, run.offers[slot]))
            change.give_level(run.offers[slot], change.terms.level_on_offer(run, run.offers[slot]))
            change.set(offers=(*run.offers[:slot], "", *run.offers[slot + 1 :]))
            change.tell(told.CharmBought(run.offers[slot], slot, len(charms)))
        case TourAction.BUY:
            _buy_ware(change, slot - SHOP_SLOTS)
        case TourAction.SELL:
            sold = charms.pop(slot)
            upgrades = tuple(known for known in run.upgrades if known.charm != sold)
            change.set(charms=tuple(charms), upgrades=upgrades)
            change.tell(told.CharmSold(sold, slot))
        case TourAction.REROLL:
            change.set(rerolls=run.rerolls + 1)
            restock(change)
            change.tell(told.Restocked())
        case TourAction.UPGRADE:
            change.raise_level(charms[slot])
        case TourAction.SWAP:
            charms.insert(slot + 1, charms.pop(slot))
            change.set(charms=tuple(charms))
            change.tell(told.CharmsSwapped(slot))
        case TourAction.REMOVE:
            change.set(removals=run.removals + 1)
            change.swap_card(run.deck.cards[slot], None)
        case TourAction.MARK:
            change.set(mark_on_offer="")
            change.swap_card(run.deck.cards[slot], marked(run.deck.cards[slot], run.mark_on_offer))
        case TourAction.WIDEN:
            change.set(slots=run.slots + 1)
            change.tell(told.SlotAdded())


def _buy_ware(change: Change, place: int) -> None:
    run = change.run
    ware = run.wares[place]
    change.set(wares=(*run.wares[:place], Ware(), *run.wares[place + 1 :]))
    change.tell(told.WareBought(ware, place))
    if ware.card:
        change.swap_card(None, ware.card)
    else:
        change.set(favours=(*run.favours, ware.favour))
