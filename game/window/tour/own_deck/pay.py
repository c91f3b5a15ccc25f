"""A hand's pay as a sum that can be read from left to right."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from pygame import FRect

from game.locales import Words
from game.locales.figures import short_yen
from game.locales.phrases import why
from game.modes.tour.in_force import Line
from game.modes.tour.run import Run
from game.rules.view import View
from game.window.kit.controls import Item
from game.window.kit.sheet import gain_colour
from game.window.table.frame import Frame
from game.window.table.pieces import net_tone
from game.window.tour.own_deck import places
from sprites.city.props import icon
from sprites.controls import plate
from sprites.controls.readouts import Step, sum_plate, total_plate
from sprites.controls.shop_tags import ADDS, MULTIPLIES
from sprites.drawing.palette import GOLD, INK, MINT, ROSE
from sprites.drawing.pictures import Picture
from sprites.effects import coin

_MOST_STEPS = 7
_FOLDERS = {"": "charms", "mark": "marks", "favour": "favours", "boss": "bosses"}


class Verdict(StrEnum):
    """What a win would do for the room. It falls short only in the last round."""

    PAYS = "would_pay"
    CLEARS = "would_clear"
    FALLS_SHORT = "would_fall_short"


class Reckoning(NamedTuple):
    """What the hands themselves make, and the lines after that. One of nothing is a credit."""

    base: int
    lines: tuple[Line, ...] = ()
    settled: bool = False

    @property
    def total(self) -> int:
        return self.base + sum(line.amount for line in self.lines)


def icon_of(source: str) -> Picture:
    """A harsh rule and a stake have no pictures of their own."""
    section, _, name = source.rpartition(".")
    return icon(f"{_FOLDERS[section]}/{name}" if section in _FOLDERS else "doors/high")


def step_of(words: Words, line: Line) -> Step:
    if line.rise:
        return Step(icon_of(line.source), f"×{1 + line.rise / 100:g}", MULTIPLIES)
    if not line.amount:
        return Step(icon_of(line.source), words("own.decided"), plate.ACTIVE)
    return Step(
        icon_of(line.source), _brief(words, line.amount), ADDS if line.amount > 0 else plate.LOST
    )


def _brief(words: Words, amount: int) -> str:
    return short_yen(words, amount, 6, signed=True).replace("¥", "")


def plaque(
    frame: Frame, words: Words, reckoning: Reckoning | None, verdict: Verdict = Verdict.PAYS
) -> Iterator[Item]:
    """Without a reckoning, the hand cannot win as it is."""
    steps: tuple[Step, ...] = ()
    if reckoning:
        # A long sum keeps its last steps, and gathers the others into its first.
        early, late = reckoning.lines[: 1 - _MOST_STEPS], reckoning.lines[1 - _MOST_STEPS :]
        first = Step(coin(), _brief(words, Reckoning(reckoning.base, early).total), plate.DARK)
        steps = first, *(step_of(words, line) for line in late)
    rect = places.pay(frame)
    yield Item(rect, sum_plate(steps, places.TOTAL_WIDTH + 6, "" if steps else words("own.no_win")))
    yield total(frame, words, reckoning, verdict)


def total(
    frame: Frame, words: Words, reckoning: Reckoning | None, verdict: Verdict = Verdict.PAYS
) -> Item:
    rect = places.pay(frame).inflate(-12, -12)
    rect = FRect(rect.right - places.TOTAL_WIDTH, rect.top, places.TOTAL_WIDTH, rect.height)
    if reckoning is None:
        return Item(rect, total_plate(words("own.would_pay"), "—", plate.QUIET))
    figure = short_yen(words, reckoning.total, 10, signed=reckoning.settled)
    if reckoning.settled:
        return Item(rect, total_plate(words("own.pays"), figure, net_tone(reckoning.total)))
    ink = {Verdict.CLEARS: MINT, Verdict.FALLS_SHORT: ROSE}.get(verdict, GOLD)
    tone = plate.GILDED if verdict == Verdict.PAYS else plate.Tone(INK, ink, ink)
    return Item(rect, total_plate(words(f"own.{verdict}"), figure, tone, ink))


def recap(frame: Frame, words: Words, run: Run, last: View | None) -> Item:
    """How the last hand went, or before a room's first one, what is to be done there."""
    if last is None or not last.seats[0].hands:
        task, goal = words("own.task", count=run.rounds_left), short_yen(words, run.goal, 12)
        return Item(places.recap(frame), total_plate(task, goal, plate.GILDED, GOLD))
    seat = last.seats[0]
    reasons = " / ".join(
        dict.fromkeys(why(words, hand, last.dealer, alone=True) for hand in seat.hands)
    )
    title, net = words("own.last_hand", why=reasons), short_yen(words, seat.net, 12, signed=True)
    return Item(places.recap(frame), total_plate(title, net, plate.QUIET, gain_colour(seat.net)))
