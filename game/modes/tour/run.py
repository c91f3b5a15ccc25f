"""A run of the Tour, from the first bet to the summary."""

from dataclasses import replace
from enum import StrEnum

from game.modes.game import Checkpoint, Game
from game.modes.setup import Setup
from game.modes.tour import state
from game.modes.tour.charms import MAX_CHARMS, STARTING_CHARMS, WELCOME_CHARM
from game.modes.tour.draws import draw_bosses, draw_offers
from game.modes.tour.feats import new_feats
from game.modes.tour.rooms import STAKES
from game.modes.tour.seeds import derived_seed
from game.modes.tour.settlement import after_round, payout_lines
from game.modes.tour.showdown import Showdown
from game.modes.tour.state import NO_OFFERS, TRICKS, Phase, Standing
from game.rules import events as ev
from game.rules.moves import Action, IllegalMoveError, Move
from game.rules.shoe import Shoe


class ShopAction(StrEnum):
    BUY = "buy"
    SELL = "sell"
    REROLL = "reroll"
    NEXT = "next"


class Tour(Game):
    """One player's run. `pool` holds the charms that its shops may offer."""

    def __init__(self, setup: Setup) -> None:
        if len(setup.players) != 1 or not 0 <= setup.tour.stake < len(STAKES):
            raise ValueError(setup)
        self.stake = setup.tour.stake
        # Everyone plays the same daily Tour, whatever they have unlocked.
        self.pool = frozenset(STARTING_CHARMS + (() if setup.tour.daily else setup.tour.unlocked))
        self.standing = Standing(bosses=draw_bosses(setup.seed), charms=(WELCOME_CHARM,))
        self._bet = 0
        self._used_trick = False
        super().__init__(setup)
        self._enter(0, Shoe(self.table, 0, setup.cards))
        if self.money < self.table.min_bet:
            self.standing = replace(self.standing, phase=Phase.LOST)

    @property
    def money(self) -> int:
        return self.players[0].money

    @property
    def legal_moves(self) -> tuple[str, ...]:
        if self.standing.phase == Phase.PLAYING:
            return self.round.legal_moves
        slots = (None, *range(MAX_CHARMS))
        return tuple(
            action for action in ShopAction if any(self.allows(Move(action, n)) for n in slots)
        )

    def allows(self, move: Move) -> bool:
        if self.standing.phase == Phase.PLAYING:
            return self.round.allows(move)
        cost = self._cost(move) if self.standing.phase == Phase.SHOP else None
        if cost is None:
            return False
        return cost <= 0 or self.money - cost >= state.reserve(self.standing)

    def push(self, move: Move) -> list[ev.Event]:
        if not self.allows(move):
            raise IllegalMoveError(move, self.legal_moves)
        before = self.standing
        events = self._shop(move) if before.phase == Phase.SHOP else self._play(move)
        if self.standing is not before:
            events.append(state.StandingChanged(self.standing))
        return events

    def resume(self, checkpoint: Checkpoint, standing: Standing) -> None:
        """Go to a rest point of a run with this set-up; ValueError if it cannot be one."""
        standing.check()
        least = 0
        if standing.phase == Phase.PLAYING:
            least = state.table_of(standing, standing.room).min_bet
        elif standing.phase == Phase.SHOP:
            least = state.reserve(standing)
        if min(checkpoint.money, default=0) < least:
            raise ValueError(checkpoint.money)
        self._stand(standing)
        self.restore(checkpoint)

    def _stand(self, standing: Standing) -> None:
        """Take up a standing, with the table and the charges that go with it."""
        self.standing = standing
        self.table = state.table_of(standing, standing.room)
        charges = {trick: standing.charges.of(trick) for trick in TRICKS}
        self.players[0].charges = {trick: left for trick, left in charges.items() if left}

    def _enter(self, room: int, last_shoe: Shoe) -> None:
        self._stand(
            replace(
                self.standing,
                phase=Phase.PLAYING,
                room=room,
                rounds_left=state.rounds_of(self.standing, room, self.stake),
                goal=state.goal_of(room, self.stake),
                charges=state.charges_of(self.standing, room),
                offers=NO_OFFERS,
                rerolls=0,
                peak=self.money,
                trough=self.money,
            )
        )
        seed = derived_seed(self.setup.seed, "shoe", room)
        self.shoe = Shoe(self.table, seed, last_shoe.state().stacked)
        self._open_round()

    def _play(self, move: Move) -> list[ev.Event]:
        if move.action == Action.BET:
            self._bet, self._used_trick = move.amount or 0, False
        elif move.action in TRICKS:
            charges = self.standing.charges
            spent = replace(charges, **{str(move.action): charges.of(move.action) - 1})
            self.standing = replace(self.standing, charges=spent)
            self._used_trick = True
        return super().push(move)

    def _after_round(self, events: list[ev.Event]) -> None:
        show = self._showdown(events)
        lines = payout_lines(show, self.standing)
        self.players[0].money += show.bonus
        events[-1:-1] = lines
        standing = after_round(self.standing, show, lines, self.table.min_bet, self.stake)
        if standing.rooms_cleared > standing.room:
            prize = state.prize_of(standing.room, self.stake)
            events += [state.RoomCleared(standing.room, prize), *self._pay(prize)]
        if standing.phase == Phase.SHOP:
            standing = self._restocked(standing)
        if feats := new_feats(show, standing, self.stake):
            standing = replace(standing, feats=standing.feats + feats)
            events += map(state.FeatEarned, feats)
        self.standing = standing

    def _showdown(self, events: list[ev.Event]) -> Showdown:
        standing = self.standing
        settled = [event for event in events if type(event) is ev.HandSettled]
        return Showdown(
            bet=self._bet,
            hands=self.players[0].hands,
            outcomes=[hand.outcome for hand in settled],
            money=self.money,
            streak=standing.streak,
            lost_last=standing.lost_last,
            rounds_left=standing.rounds_left,
            used_trick=self._used_trick,
            net=sum(hand.net for hand in settled),
            insurance_net=sum(event.net for event in events if type(event) is ev.InsuranceSettled),
        )

    def _cost(self, move: Move) -> int | None:
        """What a move in the shop takes (a sale, less than nothing), or None if there is none."""
        standing, slot = self.standing, move.amount
        if slot is None:
            if move.action == ShopAction.REROLL:
                return state.reroll_price(standing, self.stake)
            return 0 if move.action == ShopAction.NEXT else None
        if type(slot) is not int or slot < 0:
            return None
        if move.action == ShopAction.SELL and slot < len(standing.charms):
            return -state.sell_price(standing, standing.charms[slot])
        offer = standing.offers[slot] if slot < len(standing.offers) else ""
        if move.action == ShopAction.BUY and offer and len(standing.charms) < MAX_CHARMS:
            return state.price(standing, offer, self.stake)
        return None

    def _shop(self, move: Move) -> list[ev.Event]:
        standing, slot = self.standing, move.amount or 0
        if move.action == ShopAction.NEXT:
            self._enter(standing.room + 1, self.shoe)
            return [state.RoomEntered(self.standing.room), ev.Shuffled()]
        events = self._pay(-(self._cost(move) or 0))
        charms, offers = list(standing.charms), list(standing.offers)
        if move.action == ShopAction.REROLL:
            self._stand(self._restocked(replace(standing, rerolls=standing.rerolls + 1)))
            return events
        if move.action == ShopAction.BUY:
            charms.append(offers[slot])
            offers[slot] = ""
        else:
            del charms[slot]
        self._stand(replace(standing, charms=tuple(charms), offers=tuple(offers)))
        return events

    def _restocked(self, standing: Standing) -> Standing:
        return replace(standing, offers=draw_offers(self.setup.seed, standing, self.pool))

    def _pay(self, amount: int) -> list[ev.Event]:
        self.players[0].money += amount
        return [ev.MoneyChanged(0, amount)] if amount else []
