"""The show that a win gets, by its size. None holds up the next round."""

from dataclasses import replace

from pygame import FRect

from game.locales import Words
from game.locales.figures import short_yen
from game.locales.phrases import brief_name, name_in, why
from game.rules.events import Outcome
from game.rules.payouts import BONUS_PAYS
from game.window.table import flourishes
from game.window.table.frame import BAR_HEIGHT
from game.window.table.sitting import Sitting
from game.window.table.stage import Stage
from game.window.table.win_sizes import WinSize
from sounds.cue import Cue
from sprites.drawing.palette import GOLD, MINT
from sprites.drawing.tween import Span
from sprites.effects import Burst
from sprites.fanfare import Beams, Marquee, Rain, sign

_CUES = {WinSize.BIG: Cue.BIG_WIN, WinSize.HUGE: Cue.HUGE_WIN, WinSize.JACKPOT: Cue.JACKPOT}
_ROLL_STEPS = 12


def credited(table: Sitting, seat: int, news: str) -> str:
    """With the seat's name, where it could be another person's."""
    if len(table.people) < 2:
        return news
    name = brief_name(name_in(table.words, table.tableau.shown, seat))
    return table.words("banner.win_of", name=name, win=news)


def roll_to(words: Words, amount: int) -> list[str]:
    """The figures that a marquee passes on its way up."""
    amounts = (amount * step // _ROLL_STEPS for step in range(1, _ROLL_STEPS + 1))
    return [short_yen(words, passed, 12, signed=True) for passed in amounts]


def celebrate(
    table: Sitting, size: WinSize, title: str, figures: list[str], seconds: float = 0
) -> None:
    """The last of the `figures` is the win. A marquee stays that many `seconds`, if any."""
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
    span = Span(stage.now, seconds or (2.8 if jackpot else 2.0))
    looks = (("#4a0820", "#b01838"), GOLD) if jackpot else (("#0c1440", "#23358f"), MINT)
    width, height = (600, 184) if jackpot else (530, 164)
    # Over the dealer's cards, which have had their say; the winning hand stays in view.
    rect = FRect(0, 0, min(width, frame.banner.width + 10), height)
    rect.midbottom = frame.dealer.move(0, 4).midbottom
    flourishes.clear_banners(stage)
    marquee = Marquee(sign(title, *looks), figures, rect, span, still=stage.calm)
    stage.effects.append(marquee)
    if not stage.calm:
        stage.effects.append(Beams(marquee))
        _throw_coins(stage, rect, span, jackpot=jackpot)


def _throw_coins(stage: Stage, marquee: FRect, span: Span, *, jackpot: bool) -> None:
    flourishes.shake(stage, 0.6 if jackpot else 0.3)
    ends = marquee.midleft, marquee.midright
    for turn in range(4 if jackpot else 2):
        start = span.start + 0.4 * turn
        stage.effects += (Burst(end, 30, start, stage.chance, coins=True) for end in ends)
    if jackpot:
        # From below the bar, whose gold letters would be lost among coins.
        below_bar = stage.layout.frame.bounds.move(0, BAR_HEIGHT + 20)
        stage.effects.append(Rain(below_bar, 130, span, stage.chance))


def cheer_21(table: Sitting, seat: int, place: int, won: Outcome) -> None:
    """A 21 that wins by itself, or that has a bonus, is named as soon as it is sure."""
    stage, view = table.stage, table.tableau.shown
    hand, bonus = replace(view.seats[seat].hands[place], outcome=won), BONUS_PAYS.get(won)
    middle = stage.layout.seats[seat].hands[place].area.center
    news = credited(table, seat, why(table.words, hand, view.dealer))
    flourishes.banner(stage, news, GOLD if bonus else MINT, 1.6)
    table.cue(Cue.BLACKJACK if bonus else Cue.CHARM)
    if bonus:
        flourishes.burst(stage, middle, 28 * bonus.won // bonus.staked, coins=True)
        flourishes.chase(stage, 1.6)
    else:
        flourishes.burst(stage, middle, 18)
