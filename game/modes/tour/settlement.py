"""What a settled round means for the run: its payout lines, then the clock and the score."""

from collections.abc import Sequence

from game.modes.phase import Phase
from game.modes.tour import effects as fx
from game.modes.tour.change import Change
from game.modes.tour.credit import credits
from game.modes.tour.events import FeatEarned, LinePaid, PocketEarned, TokenCause
from game.modes.tour.in_force import InForce
from game.modes.tour.payouts import Echoes, Grows, Payout, TakesCut
from game.modes.tour.run import Earning
from game.modes.tour.showdown import Showdown
from game.rules.cards import Card
from game.rules.events import BonusPaid, Credited

_GOAL_POINTS = 1000
_SPARE_ROUND_POINTS = 50
_MOST_GOALS_SCORED = 2
_STAKE_PERCENT = HIGH_ROLLER_PERCENT = 50


def pay_round(change: Change, in_force: InForce, show: Showdown) -> None:
    """The first edition's lines: once for the round, in the order held but with echoes last."""
    held = [(charm.id, pays) for charm in in_force.charms for pays in charm.has(Payout)]
    plain = {charm: pays.amount(show) for charm, pays in held if not isinstance(pays, Echoes)}
    show.bonus = sum(plain.values())
    echoed = {charm: pays.amount(show) for charm, pays in held if isinstance(pays, Echoes)}
    kept = 100 - sum(cut.percent for cut in in_force.effects(TakesCut))
    paid = ((charm, amount * kept // 100) for charm, amount in (plain | echoed).items())
    lines = [BonusPaid(0, charm, amount) for charm, amount in paid if amount > 0]
    show.bonus = sum(line.amount for line in lines)
    change.tell(*lines)


def pay_hands(
    change: Change, in_force: InForce, show: Showdown, nets: Sequence[int], dealer: Sequence[Card]
) -> None:
    """Each hand is paid by itself. Charms grow and glass shatters only once all are paid."""
    singles = list(map(show.of_one, show.hands, show.outcomes, nets))
    for place, single in enumerate(singles):
        change.tell(*credits(in_force, single.hands[0], dealer, single.net))
        total = single.net
        for source, amount, rise in in_force.lines(single):
            # The house cannot take more than there is.
            if amount := max(amount, -(show.money + show.bonus)):
                total, show.bonus = total + amount, show.bonus + amount
                change.tell(LinePaid(0, source, amount, place, rise, total))
    for single in singles:
        _grow(change, in_force, single)
        if single.won:
            _work_marks(change, in_force, single)


def _grow(change: Change, in_force: InForce, single: Showdown) -> None:
    for charm in in_force.charms:
        for grows in charm.has(Grows):
            if callable(grows.on) and (steps := int(grows.on(single))):
                change.grow(charm.id, steps)


def _work_marks(change: Change, in_force: InForce, single: Showdown) -> None:
    wins = (won for _, mark in in_force.firing_marks(single) for won in mark.has(fx.WinsTokens))
    change.earn(sum(won.tokens for won in wins), TokenCause.MARK)
    for card in single.winning_cards:
        for shatters in in_force.marks[card.mark].has(fx.Shatters) if card.mark else ():
            deck = change.run.deck
            breaks = change.chance().random() * shatters.one_in < 1
            if breaks and card in deck.spent and deck.can_lose(card):
                change.swap_card(card, None, shatters=True)


def close_round(change: Change, in_force: InForce, show: Showdown) -> None:
    """Move the clock and the figures on, and see whether the room is over."""
    run, money = change.run, show.money + show.bonus
    lost_time = in_force.effects(fx.LossCostsRounds) if show.net <= 0 else ()
    # A push neither feeds a streak nor ends it.
    streak = 0 if show.net < 0 else run.streak + (show.net > 0)
    change.set(
        rounds_left=max(0, run.rounds_left - 1 - sum(lost.rounds for lost in lost_time)),
        streak=streak,
        lost_last=show.net < 0 if show.net else run.lost_last,
        peak=max(run.peak, money),
        trough=min(run.trough, money),
        best_round=max(run.best_round, show.net + show.insurance_net + show.bonus),
        best_streak=max(run.best_streak, streak),
        earnings=_earnings(change),
        boosts=(),
        boss_move="",
    )
    run, terms = change.run, change.terms
    if money >= run.goal and (terms.can_be_cleared(show.run) or not run.rounds_left):
        points = _GOAL_POINTS * min(money, _MOST_GOALS_SCORED * run.goal) // run.goal
        _end_room(change, _after_clearing(change), points + _SPARE_ROUND_POINTS * run.rounds_left)
    elif run.rounds_left == 0 or money < terms.reserve(run):
        _end_room(change, Phase.LOST, _GOAL_POINTS * min(run.peak, run.goal) // run.goal // 2)
    elif run.deck.cards and show.won:
        _earn_pocket(change, max(hand.total for hand in show.won))


def _earn_pocket(change: Change, total: int) -> None:
    least = change.terms.total_for_a_pocket(change.run)
    if least is not None and total >= least:
        change.set(charges=change.run.charges + fx.Charges(pocket=1))
        change.tell(PocketEarned())


def _after_clearing(change: Change) -> Phase:
    if change.run.room != len(change.edition.rooms) - 1:
        return Phase.SHOP
    return Phase.DAWN if change.edition.has_doors else Phase.WON


def _end_room(change: Change, phase: Phase, points: int) -> None:
    run = change.run
    percent = 100 + _STAKE_PERCENT * change.terms.stake
    percent += HIGH_ROLLER_PERCENT * run.door(run.room).high_roller
    score = run.score + points * (run.room + 1) * percent // 100
    change.set(phase=phase, score=score, threat="")
    if phase == Phase.DAWN:
        change.set(dawned=True, won_with=run.charms)


def award_feats(change: Change, show: Showdown) -> None:
    run, stake = change.run, change.terms.stake
    for feat in change.edition.feats.values():
        if feat.id not in run.feats and feat.challenge.met(show, run, stake):
            change.set(feats=(*change.run.feats, feat.id))
            change.tell(FeatEarned(feat.id))


def _earnings(change: Change) -> tuple[Earning, ...]:
    sums = {earning.charm: earning.amount for earning in change.run.earnings}
    lines = [line for line in change.events if isinstance(line, BonusPaid | Credited)]
    for line in lines:
        sums[line.source] = sums.get(line.source, 0) + line.amount
    return tuple(map(Earning, sums, sums.values())) if lines else change.run.earnings
