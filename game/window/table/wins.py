"""How large a win is, and the show that it gets. No show holds up the next round."""

from enum import IntEnum

from pygame import FRect

from game.rules.view import SeatView
from game.window.table import flourishes
from game.window.table.frame import BAR_HEIGHT
from game.window.table.sitting import Sitting
from game.window.table.stage import Stage
from sounds.cue import Cue
from sprites.drawing.palette import GOLD, MINT
from sprites.drawing.tween import Span
from sprites.effects import Burst
from sprites.fanfare import Beams, Marquee, Rain, sign


class WinSize(IntEnum):
    """A plain win has only the sparks and the chime of each winning hand."""

    PLAIN = 0
    BIG = 1
    HUGE = 2
    JACKPOT = 3


# Each of these that a win reaches makes it one size larger.
_TIMES_THE_BET, _SHARE_OF_MONEY = (2, 4, 20), (0.2, 1)
_WINS_IN_A_ROW = (3, 5, 8)
# In a Tour a win must reach both of these, for each size.
_TOUR_TIMES_THE_BET, _SHARE_OF_THE_WAY = (2, 3, 6), (0.3, 0.75, 1.25)
_CUES = {WinSize.BIG: Cue.BIG_WIN, WinSize.HUGE: Cue.HUGE_WIN, WinSize.JACKPOT: Cue.JACKPOT}
_ROLL_STEPS = 12


def size_for_money(seat: SeatView) -> WinSize:
    """By the multiple of the bet, and larger if much of the seat's money rode on it.

    Daring makes a jackpot only of a win that is huge already, and doubles the money.
    """
    by_bet = _reached(seat.net, _opening_bet(seat), _TIMES_THE_BET)
    by_money = _reached(seat.net, seat.money - seat.net, _SHARE_OF_MONEY)
    if by_bet >= WinSize.HUGE and by_money == len(_SHARE_OF_MONEY):
        return WinSize.JACKPOT
    return WinSize(max(by_bet, min(by_bet + by_money, WinSize.HUGE)))


def size_for_streak(streak: int) -> WinSize:
    """Where nothing is staked."""
    return WinSize(_reached(streak, 1, _WINS_IN_A_ROW))


def size_for_goal(seat: SeatView, buy_in: int, goal: int) -> WinSize:
    """Charms make large multiples usual, so a win is also judged by what was left to the goal.

    That counts as at least half of the whole way, or any last step would be a jackpot.
    """
    way = max(goal - (seat.money - seat.net), (goal - buy_in) // 2)
    by_bet = _reached(seat.net, _opening_bet(seat), _TOUR_TIMES_THE_BET)
    return WinSize(min(by_bet, _reached(seat.net, way, _SHARE_OF_THE_WAY)))


def _reached(amount: int, unit: int, marks: tuple[float, ...]) -> int:
    return sum(amount >= unit * mark for mark in marks)


def _opening_bet(seat: SeatView) -> int:
    first = seat.hands[0]
    return first.stake // 2 if first.doubled else first.stake


def roll_to(amount: int) -> list[int]:
    """The figures that a marquee passes on its way up."""
    return [amount * step // _ROLL_STEPS for step in range(1, _ROLL_STEPS + 1)]


def celebrate(table: Sitting, size: WinSize, title: str, figures: list[str]) -> None:
    """The last of the `figures` is the win."""
    stage, frame = table.stage, table.frame
    table.cue(_CUES[size])
    flourishes.chase(stage, 1.2 + 0.6 * size)
    if size == WinSize.BIG:
        # In a Tour the hand's sum lies in the banner's usual place.
        above = FRect(340, frame.dealer.top + 22, 600, 84) if stage.tableau.flanked else None
        flourishes.banner(stage, f"{title} {figures[-1]}".strip(), seconds=1.4, at=above)
        flourishes.burst(stage, (above or frame.banner).center, 60, coins=True)
        return
    jackpot = size == WinSize.JACKPOT
    span = Span(stage.now, 2.8 if jackpot else 2.0)
    looks = (("#4a0820", "#b01838"), GOLD) if jackpot else (("#0c1440", "#23358f"), MINT)
    width, height = (600, 184) if jackpot else (480, 164)
    # Over the dealer's cards, which have had their say; the winning hand stays in view.
    rect = FRect(0, 0, min(width, frame.banner.width), height)
    rect.midbottom = frame.banner.centerx, frame.banner.top + 2
    flourishes.clear_banners(stage)
    marquee = Marquee(sign(title, *looks), figures, rect, span, still=stage.calm)
    stage.effects.append(marquee)
    if not stage.calm:
        stage.effects.append(Beams(marquee))
        _throw_coins(stage, rect, span, jackpot=jackpot)


def _throw_coins(stage: Stage, marquee: FRect, span: Span, *, jackpot: bool) -> None:
    stage.shaking = Span(span.start, 0.6 if jackpot else 0.3)
    ends = marquee.midleft, marquee.midright
    for turn in range(4 if jackpot else 2):
        start = span.start + 0.4 * turn
        stage.effects += (Burst(end, 30, start, stage.chance, coins=True) for end in ends)
    if jackpot:
        # From below the bar, whose gold letters would be lost among coins.
        below_bar = stage.layout.frame.bounds.move(0, BAR_HEIGHT + 20)
        stage.effects.append(Rain(below_bar, 130, span, stage.chance))
