"""What follows from an edition at one stake: a run's rooms, tables, goals and prices."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from game.modes.phase import Phase
from game.modes.tour import effects as fx
from game.modes.tour.content import Boss, Charm, E, Edition, Entry, Room, charm_at
from game.modes.tour.in_force import InForce
from game.modes.tour.run import TOP_LEVEL, Door, Run, Upgrade
from game.modes.tour.showdown import BetSize
from game.rules.table import Table

HIGH_ROLLER_GOAL, HIGH_ROLLER_PRIZE = 10, 4  # percent more, and tokens more
_USUAL_HANDS_A_MOVE = 3
_REROLL_COST = 3  # a percentage of the goal, and as much again for each reroll in this shop
_PRICE_STEP = 50
_NO_BOSS, _PLAIN_DOOR, _NEW_RUN = Boss(""), Door(), Run()


@dataclass(frozen=True)
class Terms:
    edition: Edition
    stake: int = 0

    def room(self, number: int) -> Room:
        """After dawn the rooms come round again, with the last one's bets and farther goals."""
        rooms = self.edition.rooms
        if number < len(rooms):
            return rooms[number]
        place, last, goal = rooms[number % len(rooms)], rooms[-1], rooms[-1].goal
        for step in range(number - len(rooms) + 1):
            goal = goal * (3 + step) // 2
        table = place.table.changed(min_bet=last.table.min_bet, max_bet=last.table.max_bet)
        return replace(
            last,
            id=place.id,
            felt=place.felt,
            table=table,
            goal=goal,
            boss=place.boss,
            has_boss=place.has_boss,
        )

    def boss(self, run: Run, room: int) -> Boss:
        """The room's boss, or one with no id and no twist."""
        return self.edition.bosses.get("".join(run.bosses[room : room + 1]), _NO_BOSS)

    def can_be_cleared(self, run: Run) -> bool:
        """Until the last round, a boss with phases must be met in every one of them."""
        return not self.boss(run, run.room).becomes or run.rounds_left == 1

    def charm(self, run: Run, charm: str) -> Charm:
        """The charm with its present figures."""
        upgrade = run.upgrade(charm)
        return charm_at(self.edition.charms[charm], upgrade.level, upgrade.growth)

    def in_force(self, run: Run, room: int) -> InForce:
        """For the coming hand, or for the first hand of a room ahead."""
        hand = (run.boss_move, run.boosts) if room == run.room else ("", ())
        key = room, run.charms, run.upgrades, run.bosses, run.path, hand
        # Nearly every question is the last one again, and comparing is quicker than hashing.
        last_key, answer = self._last_in_force[0]
        if answer is None or key != last_key:
            house = self.boss(run, room).id, run.door(room).rule
            answer = _in_force(self, room, run.charms, run.upgrades, *house, *hand)
            self._last_in_force[0] = key, answer
        return answer

    @cached_property
    def _last_in_force(self) -> list[tuple[object, InForce | None]]:
        return [(None, None)]

    def working_charms(self, run: Run, room: int) -> tuple[Charm, ...]:
        """The charms held, less those that the room's boss steals."""
        return self.in_force(run, room).charms

    def through(self, run: Run, door: Door) -> Run:
        """The run with this door chosen for its next room, to see or to play what lies there."""
        ahead = run.room + 1
        return run.changed(bosses=(*run.bosses[:ahead], door.boss), path=(*run.path[:ahead], door))

    def goal(self, room: int, door: Door = _PLAIN_DOOR) -> int:
        higher = sum(effect.higher_goals for effect in self.hardships(fx.HigherGoals))
        higher += HIGH_ROLLER_GOAL * door.high_roller
        return _rounded(self.room(room).goal * (100 + higher) // 100)

    def prize(self, room: int, door: Door = _PLAIN_DOOR) -> int:
        """In the shop's money."""
        cut = sum(effect.prize_cut for effect in self.hardships(fx.SmallerPrizes))
        return self.room(room).prize * (100 - cut) // 100 + HIGH_ROLLER_PRIZE * door.high_roller

    def rounds(self, run: Run, room: int) -> int:
        in_force = self.in_force(run, room)
        more = sum(effect.extra_rounds for effect in in_force.effects(fx.MoreRounds))
        fewer = sum(effect.fewer_rounds for effect in in_force.effects(fx.FewerRounds))
        return self.room(room).rounds + more - fewer

    def charges(self, run: Run, room: int) -> fx.Charges:
        """The charges with which the player would enter the room."""
        in_force = self.in_force(run, room)
        given = [*self.edition.guest(run.guest).has(fx.Charges), *in_force.effects(fx.Charges)]
        charges = sum(given, fx.Charges())
        return fx.Charges(large=charges.large) if in_force.effects(fx.BansTricks) else charges

    def total_for_a_pocket(self, run: Run) -> int | None:
        """The least on which a win would earn a pocket now, if one can be earned."""
        if run.charges.pocket or self.in_force(run, run.room).effects(fx.BansTricks):
            return None
        ways = self.edition.guest(run.guest).has(fx.EarnsPockets)
        return min((way.least_total for way in ways), default=None)

    def table(self, run: Run, room: int) -> Table:
        """The table for the coming hand. Once the large bets are spent, its maximum is lower."""
        table, medium = self.in_force(run, room).table, self.room(room).medium_bet
        spent = medium and room == run.room and not run.charges.large
        return _capped(table, table.name, medium) if spent else table

    def size_of(self, run: Run, bet: int) -> BetSize:
        room = self.room(run.room)
        if bet > room.medium_bet > 0:
            return BetSize.LARGE
        return BetSize.SMALL if bet <= room.table.min_bet else BetSize.MEDIUM

    @cached_property
    def hands_a_move(self) -> int:
        """A boss makes a move in every so many hands."""
        restless = self.hardships(fx.RestlessBosses)
        return min((effect.hands for effect in restless), default=_USUAL_HANDS_A_MOVE)

    def price(self, run: Run, charm: str) -> int:
        """Like all prices, in tokens where the edition has a tariff, and else in yen."""
        entry, tariff = self.edition.charms[charm], self.edition.tariff
        if tariff:
            return tariff.charms[entry.rarity] + self.level_on_offer(run, charm) - 1
        return self._marked_up(run, entry.cost)

    def level_on_offer(self, run: Run, charm: str) -> int:
        """Later shops sell charms at higher levels, so that a new one can still be worth a slot."""
        tariff = self.edition.tariff
        if not (tariff and self.edition.charms[charm].has_levels):
            return 1
        return min(TOP_LEVEL, 1 + run.rooms_cleared // tariff.rooms_a_level)

    def sell_price(self, run: Run, charm: str) -> int:
        """Half of its price at the first level and the lowest stake, and a token for each level."""
        if tariff := self.edition.tariff:
            half = tariff.charms[self.edition.charms[charm].rarity] // 2
            return half + run.upgrade(charm).level - 1
        return _rounded(Terms(self.edition).price(run, charm) // 2)

    def reroll_price(self, run: Run) -> int:
        if tariff := self.edition.tariff:
            return tariff.reroll + run.rerolls
        return self._marked_up(run, _REROLL_COST * (run.rerolls + 1))

    def reserve(self, run: Run) -> int:
        """The least money that the player may hold: the next bet's minimum, if it must pay that."""
        carries_over = run.phase == Phase.SHOP and not self.edition.tariff
        if run.phase != Phase.PLAYING and not carries_over:
            return 0
        return self.table(run, run.rooms_cleared).min_bet

    def hardships(self, kind: type[E]) -> list[E]:
        levels = self.edition.difficulties[: self.stake + 1]
        return [effect for level in levels for effect in level.has(kind)]

    def _marked_up(self, run: Run, percent: int) -> int:
        markup = 100 + sum(effect.markup for effect in self.hardships(fx.DearerShop))
        return _rounded(self.goal(run.room) * percent * markup // 10_000)


@lru_cache(maxsize=256)
def _in_force(
    terms: Terms,
    room: int,
    held: tuple[str, ...],
    upgrades: tuple[Upgrade, ...],
    boss: str,
    harsh_rule: str,
    boss_move: str,
    boosts: tuple[str, ...],
) -> InForce:
    edition, run = terms.edition, _NEW_RUN.changed(upgrades=upgrades)
    others: list[Entry] = [edition.favours[favour] for favour in boosts]
    others += edition.difficulties[1 : terms.stake + 1]
    if harsh_rule:
        others.append(edition.harsh_rules[harsh_rule])
    if boss:
        others.append(edition.bosses[boss])
    if boss_move:
        others.append(edition.bosses[boss_move].moving)
    stolen = sum(len(entry.has(fx.StealsFirstCharm)) for entry in others)
    charms = tuple(terms.charm(run, charm) for charm in held[stolen:])
    return InForce(terms.room(room).table, charms, tuple(others), edition.marks)


@lru_cache(maxsize=64)
def _capped(table: Table, name: str, max_bet: int) -> Table:
    return table.changed(name=name, max_bet=max(table.min_bet, max_bet))


def _rounded(amount: int) -> int:
    return amount - amount % _PRICE_STEP
