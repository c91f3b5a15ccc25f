"""What a settled round means for the run: the charms' lines, then the new standing."""

from dataclasses import replace

from game.modes.tour.charms import CHARMS
from game.modes.tour.rooms import ROOMS
from game.modes.tour.showdown import Showdown
from game.modes.tour.state import Earning, Phase, Standing, active_charms, boss_of
from game.rules.events import BonusPaid

_GOAL_POINTS = 1000
_SPARE_ROUND_POINTS = 50
_MOST_GOALS_SCORED = 2
_STAKE_PERCENT = 50


def payout_lines(show: Showdown, standing: Standing) -> list[BonusPaid]:
    """The lines that pay, in the order held but with echoes last. Adds them to `show.bonus`."""
    held = [CHARMS[charm] for charm in active_charms(standing, standing.room)]
    held.sort(key=lambda charm: charm.echoes)
    kept = 100 - boss_of(standing, standing.room).figures.get("cut", 0)
    amounts: dict[str, int] = {}
    for echoes in (False, True):
        for charm in held:
            if charm.line and charm.echoes == echoes:
                amounts[charm.id] = charm.line(show, charm.figures)
        show.bonus = sum(amounts.values())
    paid = ((charm.id, amounts.get(charm.id, 0) * kept // 100) for charm in held)
    lines = [BonusPaid(0, charm, amount) for charm, amount in paid if amount > 0]
    show.bonus = sum(line.amount for line in lines)
    return lines


def after_round(
    standing: Standing, show: Showdown, lines: list[BonusPaid], min_bet: int, stake: int
) -> Standing:
    money = show.money + show.bonus
    rounds_left = standing.rounds_left - 1
    peak = max(standing.peak, money)
    phase, points = Phase.PLAYING, 0
    if money >= standing.goal:
        phase = Phase.WON if standing.room == len(ROOMS) - 1 else Phase.SHOP
        points = _GOAL_POINTS * min(money, _MOST_GOALS_SCORED * standing.goal) // standing.goal
        points += _SPARE_ROUND_POINTS * rounds_left
    elif rounds_left == 0 or money < min_bet:
        phase = Phase.LOST
        points = _GOAL_POINTS * min(peak, standing.goal) // standing.goal // 2
    # A push neither feeds a streak nor ends it.
    streak = 0 if show.net < 0 else standing.streak + (show.net > 0)
    return replace(
        standing,
        phase=phase,
        rounds_left=rounds_left,
        streak=streak,
        lost_last=show.net < 0 if show.net else standing.lost_last,
        peak=peak,
        trough=min(standing.trough, money),
        score=standing.score + points * (standing.room + 1) * (100 + _STAKE_PERCENT * stake) // 100,
        best_round=max(standing.best_round, show.net + show.insurance_net + show.bonus),
        best_streak=max(standing.best_streak, streak),
        earnings=_with_lines(standing.earnings, lines) if lines else standing.earnings,
    )


def _with_lines(earnings: tuple[Earning, ...], lines: list[BonusPaid]) -> tuple[Earning, ...]:
    by_charm = {earning.charm: earning for earning in earnings}
    for line in lines:
        before = by_charm[line.source].amount if line.source in by_charm else 0
        by_charm[line.source] = Earning(line.source, before + line.amount)
    return tuple(by_charm.values())
