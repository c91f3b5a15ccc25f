"""How a good player shops: for the most strength a token, over the rooms to come."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import product
from math import inf, log
from typing import NamedTuple

from game.modes.tour import effects as fx
from game.modes.tour import room_deeds, shop
from game.modes.tour.bots.second.samples import Samples, marks_of
from game.modes.tour.bots.second.sketch import Sketch
from game.modes.tour.content import Build, Charm, charm_at
from game.modes.tour.deck import marked
from game.modes.tour.house_rules import HouseRule
from game.modes.tour.in_force import InForce, payers
from game.modes.tour.payouts import Grows, Multiplies, Payout
from game.modes.tour.run import SHOP_SLOTS, Door, Run, TourAction
from game.modes.tour.terms import Terms
from game.rules.cards import MINUS, TWO_FACED, Card
from game.rules.moves import Move

# What the sketch cannot see, as the share by which one of each makes a build stronger.
_CHARGES = {"foresee": 0.04, "burn": 0.07, "spy": 0.02, "pocket": 0.07, "large": 0.08}
_ROUND, _TOKEN_A_ROOM, _DEED, _FAVOUR, _FED_CHARM = 0.04, 0.018, 0.12, 0.04, 0.06
_DEEDS = room_deeds.LendsCards, room_deeds.LendsToSleeve, room_deeds.SetsAside
_OCCASIONS_A_ROOM = {fx.Occasion.ROOM_CLEARED: 1.0, fx.Occasion.CARD_REMOVED: 1.5}
_HANDS_A_ROOM = 9
_CARDS_A_HAND = 2.2  # for as many does a card's worth as a lead count
_LOOKS_AHEAD = 0.5  # the share of the growth to come that is counted
_LEAST_GAIN, _WORTH_REROLLING = 0.012, 0.03  # for each token
_LEAST_FOR_A_CHARM = 4  # tokens
_PLAIN_ROOM = 2
_WIDEN = Move(TourAction.WIDEN)
_PLAYED_FOR = {Build.DOUBLES, Build.LONG_HANDS, Build.PATIENCE}


class _Trade(NamedTuple):
    """`gain` is the logarithm of how much stronger the moves make the build."""

    moves: list[Move]
    cost: int
    gain: float


class Shopper:
    """For one visit. `liking` adds to what a charm seems worth, for a player set on one build."""

    def __init__(
        self, terms: Terms, run: Run, samples: Samples, liking: Callable[[Charm], float]
    ) -> None:
        self._terms, self._samples, self._liking = terms, samples, liking
        self._rooms = max(0, len(terms.edition.rooms) - 2 - run.room)
        self._usual = self._sketch(
            _in_order(terms.charm(run, c) for c in run.charms), run.deck.cards
        )
        self._new_ways: dict[str, float] = {}
        # Not `cache` on methods, whose cycles would keep every room's samples alive.
        self._steps: dict[str, int] = {}
        self._strengths: dict[object, float] = {}
        self._unseen: dict[Charm, float] = {}

    def moves(self, run: Run) -> list[Move]:
        """The next moves to make, or none once it is time to leave."""
        ranks = [_rank(self._terms.edition.charms[charm]) for charm in run.charms]
        if swaps := [n for n in range(len(ranks) - 1) if ranks[n] > ranks[n + 1]]:
            return [Move(TourAction.SWAP, swaps[0])]
        if not run.tokens:
            return []
        costs = shop.costs(self._terms, run)
        held = [self._in_time(run, charm) for charm in run.charms]
        trades = list(self._deck_trades(run, held, costs))
        if run.tokens >= _LEAST_FOR_A_CHARM:
            trades += self._charm_trades(run, held, costs)
        rate, moves = max(
            ((t.gain / max(1, t.cost), t.moves) for t in trades),
            default=(0, []),
            key=lambda t: t[0],
        )
        reroll = Move(TourAction.REROLL)
        if rate < _WORTH_REROLLING and run.rerolls < 2 and run.tokens >= costs[reroll] + 6:
            return [reroll]
        return moves if rate > _LEAST_GAIN else []

    def margin(self, run: Run, door: Door) -> float:
        """What the build can expect to win behind a door, over what it must."""
        terms, ahead, deck = self._terms, run.room + 1, run.deck.cards
        run, room = terms.through(run, door), terms.room(ahead)
        in_force = terms.in_force(run, ahead)
        worth = Sketch(in_force.table, deck, self._samples.pays(in_force, deck)).worth
        large = terms.charges(run, ahead).large * (room.table.max_bet - room.medium_bet)
        staked = terms.rounds(run, ahead) * room.medium_bet + large
        return worth * staked / (terms.goal(ahead, door) - room.buy_in)

    def _charm_trades(
        self, run: Run, held: list[Charm], costs: Mapping[Move, int]
    ) -> Iterator[_Trade]:
        deck, terms = run.deck.cards, self._terms
        strength = partial(self._strength, marks=marks_of(deck), cards=len(deck))
        now = strength(held)
        fewer = [held[:slot] + held[slot + 1 :] for slot in range(len(held))]
        for slot, charm in enumerate(run.charms):
            if costs.get(upgrade := Move(TourAction.UPGRADE, slot), inf) <= run.tokens:
                raised = strength([*fewer[slot], self._in_time(run, charm, 1)])
                yield _Trade([upgrade], costs[upgrade], raised - now)
        ways: list[tuple[list[Move], list[Charm]]] = [([], held)]
        if len(held) == run.slots:
            weakest = max(range(len(held)), key=lambda slot: strength(fewer[slot]))
            ways = [([Move(TourAction.SELL, weakest)], fewer[weakest]), ([_WIDEN], held)]
        for (place, name), (first, kept) in product(enumerate(run.offers), ways):
            cost = sum(costs.get(move, run.tokens) for move in first)
            if name and (cost := cost + terms.price(run, name)) <= run.tokens:
                new = self._grown(name, terms.level_on_offer(run, name), 0)
                gain = strength([*kept, new]) - now + self._new_way(held, new)
                yield _Trade([*first, Move(TourAction.BUY, place)], cost, gain)

    def _new_way(self, held: list[Charm], new: Charm) -> float:
        """What a charm gains by its rule, or once the player plays for it: solve the game again."""
        if not new.has(HouseRule) and _PLAYED_FOR.isdisjoint(new.builds):
            return 0
        if new.id not in self._new_ways:
            sketch = self._sketch(_in_order([*held, new]), self._usual.deck)
            as_usual = float(sketch.pays @ self._usual.endings)
            self._new_ways[new.id] = log(max(0.05, sketch.worth) / max(0.05, as_usual))
        return self._new_ways[new.id]

    def _deck_trades(
        self, run: Run, held: list[Charm], costs: Mapping[Move, int]
    ) -> Iterator[_Trade]:
        deck, usual, marks = run.deck.cards, self._usual, marks_of(run.deck.cards)

        def trade(move: Move, old: Card | None, new: Card | None) -> _Trade:
            better = sum(
                way * (usual.lead(c) - usual.worth) for way, c in ((-1, old), (1, new)) if c
            )
            gain = _CARDS_A_HAND * better / len(deck) / max(0.3, usual.worth)
            if new and new.mark:
                more = tuple(sorted((*marks, new.mark)))
                gain += self._strength(held, more, len(deck) + (not old))
                gain -= self._strength(held, marks, len(deck))
            # The samples were dealt from the deck as it was, so they miss what these charms gain.
            fed = Build.MARKS if new and new.mark else None if new else Build.THIN_DECK
            return _Trade(
                [move], costs[move], gain + _FED_CHARM * sum(fed in c.builds[:1] for c in held)
            )

        for place, ware in enumerate(run.wares):
            if costs.get(buy := Move(TourAction.BUY, SHOP_SLOTS + place), inf) <= run.tokens:
                yield (
                    trade(buy, None, ware.card) if ware.card else _Trade([buy], costs[buy], _FAVOUR)
                )
        plain = sorted([card for card in deck if not card.mark], key=usual.lead)
        for card in plain[:1]:
            if costs.get(remove := Move(TourAction.REMOVE, deck.index(card)), inf) <= run.tokens:
                yield trade(remove, card, None)
        # A mark that changes what a card counts goes on the worst, and any other on the best.
        for card in plain[:1] if run.mark_on_offer in (MINUS, TWO_FACED) else plain[-1:]:
            if costs.get(mark := Move(TourAction.MARK, deck.index(card)), inf) <= run.tokens:
                yield trade(mark, card, marked(card, run.mark_on_offer))

    def _in_time(self, run: Run, name: str, levels: int = 0) -> Charm:
        """The charm as it will be once it has grown some more."""
        upgrade = run.upgrade(name)
        return self._grown(name, upgrade.level + levels, upgrade.growth)

    def _grown(self, name: str, level: int, growth: int) -> Charm:
        charm = self._terms.edition.charms[name]
        if name not in self._steps:
            self._steps[name] = self._steps_to_come(charm)
        return charm_at(charm, level, growth + self._steps[name])

    def _steps_to_come(self, charm: Charm) -> int:
        steps = 0.0
        for grows in charm.has(Grows):
            if callable(grows.on):
                steps += _HANDS_A_ROOM * float(
                    self._samples.by_kind(grows.on) @ self._usual.endings
                )
            else:
                steps += _OCCASIONS_A_ROOM.get(grows.on, 0.5)
        return round(steps * (self._rooms + 1) * _LOOKS_AHEAD)

    def _strength(self, charms: list[Charm], marks: tuple[str, ...], cards: int) -> float:
        """The logarithm of what a hand is worth with these charms and marks, played as now."""
        key = frozenset(charms), marks
        if key not in self._strengths:
            payouts = [p for _, payer in payers(_in_order(charms)) for p in payer.has(Payout)]
            repeats = 1 + sum([len(charm.has(fx.RepeatsMarks)) for charm in charms])
            worth = self._samples.paid_by(payouts, marks, cards, repeats).dot(self._usual.endings)
            self._strengths[key] = log(max(0.05, worth)) + sum(map(self._unseen_gain, charms))
        return self._strengths[key]

    def _unseen_gain(self, charm: Charm) -> float:
        if charm in self._unseen:
            return self._unseen[charm]
        gain = 0.0
        for effect in charm.effects:
            match effect:
                case fx.Charges():
                    gain += sum(effect.of(use) * worth for use, worth in _CHARGES.items())
                case fx.MoreRounds(rounds):
                    gain += _ROUND * rounds
                case fx.TokensARoom(tokens):
                    gain += _TOKEN_A_ROOM * self._rooms * tokens
                case _:
                    gain += _DEED * isinstance(effect, _DEEDS)
        return self._unseen.setdefault(charm, log(1 + gain) + self._liking(charm))

    def _in_force(self, charms: tuple[Charm, ...]) -> InForce:
        return InForce(self._terms.room(_PLAIN_ROOM).table, charms, (), self._terms.edition.marks)

    def _sketch(self, charms: tuple[Charm, ...], deck: Sequence[Card]) -> Sketch:
        in_force = self._in_force(charms)
        return Sketch(in_force.table, deck, self._samples.pays(in_force, deck))


@lru_cache(maxsize=1024)
def _rank(charm: Charm) -> int:
    """Those that add go first, and one that repeats its neighbour last."""
    return 2 if charm.has(fx.RepeatsNeighbour) else 1 if charm.has(Multiplies) else 0


def _in_order(charms: Iterable[Charm]) -> tuple[Charm, ...]:
    return tuple(sorted(charms, key=_rank))
