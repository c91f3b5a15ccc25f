"""The odds of the hand in play, the move to advise, and which others are no mistake."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from game.coach.answers import SPENDING, Odds, Pause
from game.coach.kinds import Floats
from game.coach.play import TIE
from game.coach.reasons import Reason, reason
from game.coach.valuing import PREFERENCE
from game.modes.tour.coach.alike import Detail, Kinds, in_enough_detail
from game.modes.tour.coach.search import Effort, Search, TooManyHandsError
from game.modes.tour.coach.snapshot import Snapshot
from game.modes.tour.coach.spots import Seat, Spot, after_spending
from game.modes.tour.coach.tipping import tipped_by
from game.modes.tour.coach.worth import (
    BARE,
    BUST,
    CLEARS,
    GUARDED,
    NATURAL,
    PAID,
    Appraiser,
    after_peek,
    finishes,
)
from game.rules.events import Outcome
from game.rules.moves import Action
from game.rules.payouts import is_charlie
from game.rules.view import HandView

QUICK = (Effort(width=40),)
THOROUGH = (Effort(most=2000), Effort(width=300))
# These are shares of the swing: what lies between winning the hand and losing it.
# A pocket or a burn is advised only if it gains this much. The sleeve is free to fill again.
_WORTH_SPENDING = {Action.POCKET: 0.33, Action.BURN: 0.33, Action.SLEEVE: 0.1}
# An estimate may be out by this much, over the root of its width, so a move as near is no mistake.
_DOUBT = 0.6
# Of moves that are as likely to clear the room, the one that risks least.
_SAFEST_FIRST = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT)
_SPENDING_REASONS = {
    Action.POCKET: Reason.POCKET_PAYS,
    Action.BURN: Reason.BURN_PAYS,
    Action.SLEEVE: Reason.SLEEVE_PAYS,
}


@dataclass(frozen=True)
class _Value:
    """A move's rows of worth, per unit of the stake. `width` is 0 if it is exact."""

    rows: Floats
    width: int

    @property
    def paid(self) -> float:
        return float(self.rows[PAID])


def advise(snapshot: Snapshot, efforts: tuple[Effort, ...], pause: Pause) -> Odds:
    """Each move is valued by the first of the efforts that does not give up on it."""
    return _Analysis(snapshot, efforts, pause).odds()


class _Analysis:
    def __init__(self, snapshot: Snapshot, efforts: tuple[Effort, ...], pause: Pause) -> None:
        self.snapshot, self.hand, self.table = snapshot, snapshot.hand, snapshot.in_force.table
        self._efforts, self._pause = efforts, pause
        ends = finishes(self.table, snapshot.dealer)
        self.ends = after_peek(ends) if snapshot.peeked else ends
        self.appraiser = Appraiser(snapshot, snapshot.bet, [self.ends])
        hands = snapshot.hands
        self.seat = replace(
            Seat.of(snapshot.money, len(hands), snapshot.sleeve, hands[0].cards[0]),
            waiting=hands[snapshot.place + 1 :],
            unmoved=Action.SURRENDER in snapshot.legal,
        )
        self._detail = Detail()
        self.values: dict[Action, _Value] = {}

    def odds(self) -> Odds:
        legal, hand = self.snapshot.legal, self.hand
        for action in (Action.STAND, *(a for a in (Action.SPLIT, *SPENDING) if a in legal)):
            self.values |= self._valued(action)
        values = self.values = {move: self.values[move] for move in legal if move in self.values}
        ev = {action: value.paid for action, value in values.items()}
        free = _best({action: ev[action] for action in ev if action not in SPENDING})
        clears = self._chances_to_clear() if self._plays_for_goal(free) else {}
        with_undo = self._hit_with_undo(clears)
        best, counts_undo = self._advised(ev, clears, with_undo)
        totals = range(min(17, self.table.variant.dealer_stands_on), 22)
        dealer = {str(total): float(self.ends[total]) for total in totals}
        odds = Odds(
            ev,
            best,
            dealer | {"natural": float(self.ends[NATURAL]), "bust": float(self.ends[BUST])},
            self._bust_chance(),
            approximate=any(value.width for value in values.values()),
            one_from_charlie=Action.HIT in ev
            and is_charlie(self.table, len(hand.cards) + 1, hand.total),
            estimated=tuple(action for action, value in values.items() if value.width),
            clears=clears,
            with_undo=with_undo,
        )
        why, source = (Reason.HIT_WITH_UNDO, "") if counts_undo else self._reason(odds)
        return replace(odds, excused=self._excused(odds, free), why=why, tipped_by=source)

    def _valued(self, action: Action) -> dict[Action, _Value]:
        """The value of a split or a spending move. Standing brings all the others with it."""
        for effort in self._efforts[:-1]:
            with suppress(TooManyHandsError):
                return self._searched(action, effort)
        return self._searched(action, self._efforts[-1])

    def _searched(self, action: Action, effort: Effort) -> dict[Action, _Value]:
        work = partial(self._search, action, effort)
        values, self._detail = in_enough_detail(work, self._detail)
        return values

    def _search(self, action: Action, effort: Effort, detail: Detail) -> dict[Action, _Value]:
        self.appraiser.unsure = False
        search = Search(self.appraiser, self.snapshot.piles, detail, effort, self._pause)
        spot = Spot(self.hand.copy(), self.seat)
        worths: dict[Action, Floats]
        if action == Action.SPLIT:
            worths = {action: search.split([spot])[0]}
        elif action in SPENDING:
            search.solve([spot := Spot(*after_spending(action, self.hand, self.seat))])
            worths = {action: spot.worth}
        else:
            # The split is valued apart, as it may need another effort than the rest.
            spot.splits, search.guards = False, self.snapshot.may_undo
            search.solve([spot])
            worths = spot.values
        # The waiting hands count only by what this one's move gains or costs them.
        theirs = 0.0 * worths[action]
        if self.seat.waiting and not effort.width:
            hand, *rest = self.seat.waiting
            search.solve([spot := Spot(hand.copy(), replace(self.seat, waiting=tuple(rest)))])
            theirs = spot.worth
        width = (effort.width or THOROUGH[-1].width) * search.estimated
        final = () if self.appraiser.unsure else self._final_moves()
        return {
            move: _Value((worth - theirs)[:, 0] / self.hand.stake, 0 if move in final else width)
            for move, worth in worths.items()
        }

    def _final_moves(self) -> tuple[Action, ...]:
        """Those that are exact at any effort, as nothing is left to decide after them."""
        one_card = not self.seat.waiting and any(self.snapshot.piles[:-1])
        return Action.STAND, Action.SURRENDER, *[Action.DOUBLE] * one_card

    def _win_clears(self, move: Action) -> bool:
        """Whether a win on the cards held, at this move's stake, would clear the room."""
        hand, seat, money = self.hand.copy(), self.seat, self.seat.player.money
        if len(self.snapshot.hands) > 1 or hand.total > 21:
            return False
        short = self.appraiser.short_of_goal(hand, money)
        hand.kept = self.snapshot.sleeve
        if move == Action.DOUBLE:
            money, hand.stake, hand.doubled = money - hand.stake, 2 * hand.stake, True
        return self.appraiser.pays(hand, Outcome.HIGHER, seat.lead, money)[0] >= short

    def _plays_for_goal(self, free: Action) -> bool:
        """A hand so poor that it is best given up is still played for its money."""
        return free != Action.SURRENDER and self._win_clears(Action.STAND)

    def _chances_to_clear(self) -> dict[Action, float]:
        """A split is given the mean chance of its two hands."""
        stake = self.hand.stake
        return {
            action: float(value.rows[CLEARS]) * stake / (2 if action == Action.SPLIT else 1)
            for action, value in self.values.items()
        }

    def _hit_with_undo(self, clears: dict[Action, float]) -> float | None:
        if not (self.snapshot.may_undo and Action.HIT in self.values and self._bust_chance()):
            return None
        if clears:
            hit = clears[Action.HIT]
            return min(1.0, hit + self._bust_chance() * max(hit, clears[Action.STAND]))
        return float(self.values[Action.HIT].rows[GUARDED])

    def _advised(
        self, ev: dict[Action, float], clears: dict[Action, float], with_undo: float | None
    ) -> tuple[Action, bool]:
        """The best move that spends nothing, unless spending gains enough.

        With it comes whether it is a hit that is best only because a bust can be undone.
        """
        figures = clears or ev
        unspent = {action: figures[action] for action in figures if action not in SPENDING}
        free = _best(unspent, _SAFEST_FIRST if clears else PREFERENCE)
        gains = {action: figures[action] - figures[free] for action in SPENDING if action in ev}
        if self.hand.total > 21:
            # Only a bust that charms turn into the better win is left to stand.
            undo = max(gains, key=gains.__getitem__)
            return free if ev[free] > max(0, ev[undo]) else undo, False
        run = self.snapshot.run
        # What is kept would serve a medium bet, and nothing is kept past the room's last hand.
        usual = min(1, self.snapshot.terms.room(run.room).medium_bet / self.hand.stake)
        thrift = (1 if clears else self._swing()) * usual * (run.rounds_left > 1)
        spare = {a: gain - _WORTH_SPENDING[a] * thrift for a, gain in gains.items()}
        if with_undo is not None:
            price = _WORTH_SPENDING[Action.BURN] * thrift * self._bust_chance()
            spare[Action.HIT] = with_undo - figures[free] - price
        best = max((a for a in spare if spare[a] > TIE), key=spare.__getitem__, default=free)
        return best, best == Action.HIT != free

    def _excused(self, odds: Odds, free: Action) -> tuple[Action, ...]:
        best, chances, excused = self.values[free], self._chances_to_clear(), []
        for action, value in self.values.items():
            if action == free or action in SPENDING:
                continue
            width = min(filter(None, (value.width, best.width)), default=0)
            doubt = self._swing() * _DOUBT / width**0.5 if width else 0.0
            guarded = action == Action.HIT and self.snapshot.may_undo
            # A safe hit may be making ready for the card in the sleeve.
            prepares = action == Action.HIT and Action.SLEEVE in odds.ev and not odds.bust_chance
            pays = value.rows[GUARDED if guarded else PAID] + doubt >= best.paid - TIE
            as_likely = chances[action] + doubt / self._swing() >= chances[free] - TIE
            clears = as_likely and chances[action] > 0 and self._win_clears(action)
            if prepares or pays or clears:
                excused.append(action)
        return tuple(excused)

    def _reason(self, odds: Odds) -> tuple[Reason, str]:
        """With it comes the source that it names, if it names one."""
        best = odds.best
        if self.hand.total > 21:
            return Reason.UNDO_BUST if best in SPENDING else Reason.BUST_PAYS, ""
        if best in SPENDING:
            return _SPENDING_REASONS[best], ""
        if odds.clears:
            return Reason.CLEARS_ROOM, ""
        if best == Action.STAND and odds.undo_would_pay:
            return Reason.STAND_KEEPS_UNDO, ""
        # The usual reasons speak of winning and losing hands, so they go by the bare values.
        bare = {a: float(v.rows[BARE]) for a, v in self.values.items() if a not in SPENDING}
        turned = best in (Action.SPLIT, Action.SURRENDER) and bare[best] * odds.ev[best] < 0
        rival = _best(bare) if bare[best] < max(bare.values()) - TIE else None
        if turned or rival:
            source = tipped_by(self.snapshot, self.appraiser, self.seat, best, rival)
            return Reason.CHARMS_PAY if source else Reason.BEST_ON_BALANCE, source
        up = next(iter(self.snapshot.dealer), None)
        return reason(replace(odds, ev=bare), HandView(tuple(self.hand.cards)), up), ""

    def _swing(self) -> float:
        hand, seat = self.hand.copy(), self.seat
        hand.kept = self.snapshot.sleeve
        won, lost = (
            self.appraiser.pays(hand, outcome, seat.lead, seat.player.money)[0]
            for outcome in (Outcome.HIGHER, Outcome.LOWER)
        )
        return max(1, (won - lost) / hand.stake)

    def _bust_chance(self) -> float:
        kinds = Kinds(self.snapshot.piles, Detail())
        lowest = self.hand.lowest
        return min(
            1.0, sum(c for k, c in kinds.chances(0, 0) if lowest + kinds.cards[k].value > 21)
        )


def _best(ev: dict[Action, float], order: Sequence[Action] = PREFERENCE) -> Action:
    top = max(ev[move] for move in order if move in ev)
    return next(move for move in order if move in ev and ev[move] >= top - TIE)
