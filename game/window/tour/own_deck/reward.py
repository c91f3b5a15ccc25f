"""The receipt for a cleared room: the tokens that it pays, and those that it might have paid."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pygame import FRect

from game.locales import Words
from game.modes.tour.content import Tariff
from game.modes.tour.events import TokenCause, TokensChanged
from game.window.kit.controls import Item
from game.window.kit.sheet import line, subtitle
from game.window.table.frame import Frame
from sprites.city.props import icon
from sprites.controls import plate
from sprites.controls.label import Align
from sprites.drawing.palette import CREAM, GOLD, LILAC, MINT, Colour

_OPEN_TO_ALL = TokenCause.PRIZE, TokenCause.SPARE_ROUNDS, TokenCause.OVER_GOAL, TokenCause.INTEREST
_CAUSES = *_OPEN_TO_ALL, TokenCause.CHARM


def _box(frame: Frame) -> FRect:
    """Wide enough to hide the empty betting circle."""
    return FRect(334, frame.lower + 390, 612, 222)


def row_of(frame: Frame, cause: TokenCause) -> FRect:
    box = _box(frame)
    return FRect(box.left + 80, box.top + 37 + 27 * _CAUSES.index(cause), box.width - 160, 27)


def receipt(
    frame: Frame, words: Words, tariff: Tariff, rewards: Sequence[TokensChanged]
) -> Iterator[Item]:
    box, earned = _box(frame), Counter[TokenCause]()
    for paid in rewards:
        earned[paid.cause] += paid.amount
    yield Item(box, plate.well(plate.GILDED))
    yield subtitle(FRect(box.left + 20, box.top + 5, box.width - 40, 32), words("own.reward.title"))
    for cause in _CAUSES:
        if tokens := earned[cause]:
            yield from _row(row_of(frame, cause), _name(words, tariff, cause), tokens, CREAM, MINT)
        elif cause in _OPEN_TO_ALL:
            yield from _row(row_of(frame, cause), _name(words, tariff, cause), 0, LILAC, LILAC)
    foot = row_of(frame, TokenCause.PRIZE).move_to(bottom=box.bottom - 6)
    yield Item(FRect(foot.left, foot.top - 15, foot.width, 14), plate.divider())
    yield from _row(foot, words("own.reward.total"), earned.total(), CREAM, GOLD)


def _name(words: Words, tariff: Tariff, cause: TokenCause) -> str:
    return words(
        f"own.reward.{cause}",
        rounds=tariff.spare_rounds_a_token,
        over=tariff.percent_over_a_token,
        most_over=tariff.most_for_over,
        saved=tariff.saved_a_token,
        most_interest=tariff.most_interest,
    )


def _row(row: FRect, name: str, tokens: int, ink: Colour, accent: Colour) -> Iterator[Item]:
    yield line(FRect(row.topleft, (row.width - 82, row.height)), name, 19, ink, Align.LEFT)
    yield line(
        FRect(row.right - 80, row.top, 42, row.height), f"+{tokens}", 19, accent, Align.RIGHT
    )
    yield Item(FRect(row.right - 28, row.top, 27, 27), icon("tour/token"))
