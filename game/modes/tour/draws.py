"""What the seed decides apart from the cards: who deals, the doors, and what the shop offers.

Each draw has a seed of its own, so two runs of a seed meet the same things whatever they did
before, but for the charms that one of them holds or has not unlocked.
"""

from collections.abc import Callable, Collection, Iterable
from math import log
from random import Random

from game.modes.tour.content import Edition, Rarity
from game.modes.tour.deck import marked
from game.modes.tour.run import NO_OFFERS, SHOP_SLOTS, Door, Run, Ware
from game.modes.tour.seeds import derived_seed, derived_seeds
from game.modes.tour.terms import Terms
from game.rules.cards import DECK

_WEIGHTS = {Rarity.COMMON: 10, Rarity.UNCOMMON: 7, Rarity.RARE: 3}
_ENCOUNTER_SHARE = 0.6
_SEEDS = 2**64


def by_lot(ids: Iterable[str], seed: int, weight: Callable[[str], int] = lambda _: 1) -> list[str]:
    """The ids in a random order, in which each one's lot depends on the seed and itself alone."""
    lots = derived_seeds(seed, ids)
    return sorted(lots, key=lambda id: -log((lots[id] + 1) / _SEEDS) / weight(id))


def draw_bosses(edition: Edition, seed: int) -> tuple[str, ...]:
    """Those known at the start: with doors, only the first room's."""
    if edition.has_doors:
        return ("",)
    waiting = _by_place(edition.bosses, derived_seed(seed, "bosses"))
    drawn: list[str] = []
    for number, room in enumerate(edition.rooms):
        free = (edition.bosses[boss] for boss in waiting if boss not in drawn)
        fit = (boss.id for boss in free if boss.earliest <= number <= boss.latest)
        drawn.append(next(fit) if room.has_boss else "")
    return tuple(drawn)


def draw_doors(terms: Terms, seed: int, run: Run) -> tuple[Door, ...]:
    """The safe door into the next room, and the high-roller's."""
    edition, number = terms.edition, run.room + 1
    room, seed = terms.room(number), derived_seed(seed, "doors", number)
    rule = by_lot(edition.harsh_rules, seed)[0]
    if room.boss:
        return Door(boss=room.boss), Door(True, room.boss)
    if room.has_boss:
        place, met = number % len(edition.rooms), run.bosses[-len(edition.rooms) :]
        place = max(place, 3) if run.dawned else place
        fit = (b.id for b in edition.bosses.values() if b.earliest <= place <= b.latest)
        safe, high, *_ = by_lot((boss for boss in fit if boss not in met), seed)
        return Door(boss=safe), Door(True, high)
    fresh = set(edition.encounters) - {door.encounter for door in run.path[-len(edition.rooms) :]}
    meets = Random(seed).random() < _ENCOUNTER_SHARE
    return Door(encounter=by_lot(fresh, seed)[0] if meets else ""), Door(True, rule=rule)


def draw_offers(edition: Edition, seed: int, run: Run, pool: Collection[str]) -> tuple[str, ...]:
    """Charms of the pool that are neither held nor on offer now. Rare ones grow likelier."""
    seed = derived_seed(seed, "shop", run.room, run.rerolls)
    if edition.tariff:
        weights = _WEIGHTS | {Rarity.RARE: _WEIGHTS[Rarity.RARE] + run.room}
        order = by_lot(pool, seed, lambda charm: weights[edition.charms[charm].rarity])
    else:
        order = _by_place(edition.charms, seed)
    taken = run.charms + run.offers
    offers = tuple(charm for charm in order if charm in pool and charm not in taken)
    return (offers + NO_OFFERS)[:SHOP_SLOTS]


def draw_wares(edition: Edition, seed: int, run: Run) -> tuple[tuple[Ware, ...], str]:
    """A marked card, a plain one and a favour; and the mark that may be put on a card."""
    seed = derived_seed(seed, "wares", run.room, run.rerolls)
    chance = Random(seed)
    special, plain = (DECK[int(chance.random() * len(DECK))] for _ in range(2))
    on_card, on_offer, *_ = by_lot(edition.marks, seed)
    favour = by_lot(edition.favours, seed)[0]
    return (Ware(marked(special, on_card)), Ware(plain), Ware(favour=favour)), on_offer


def _by_place(ids: Iterable[str], seed: int) -> list[str]:
    """The first edition's shuffle, which depends on the order of its catalogues."""
    generator = Random(seed)
    return sorted(ids, key=lambda _: generator.random())
