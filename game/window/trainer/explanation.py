"""Why a drill's answer is right, beside the cards: the reason, the figures and the index."""

from collections.abc import Iterator, Mapping

from pygame import FRect

from game.coach.answers import Odds
from game.coach.counting.plays import IndexPlay
from game.locales import Words
from game.locales.count_phrases import play_name
from game.locales.figures import percent, signed_number, signed_percent, yen
from game.rules.moves import Action
from game.window.kit.controls import Item, row_of
from game.window.kit.sheet import band, figure_row, line, prose, subtitle
from game.window.table.frame import Frame
from sprites.controls import plate
from sprites.controls.graphs import MOVE_COLOURS
from sprites.drawing.palette import CREAM, LILAC, MINT, ROSE

_SAMPLE_BET = 1000
_ROW_HEIGHT = 25
# Under this share of the bet, a cost would be shown as nothing.
_LEAST_COST = 0.0005
_LETTERS = {Action.SPLIT: "P", Action.SURRENDER: "R", Action.INSURE: "D", Action.DECLINE: "H"}


def parts(
    frame: Frame,
    words: Words,
    odds: Odds,
    names: Mapping[Action, str],
    chosen: Action,
    reason: str,
) -> Iterator[Item]:
    """On the felt, to the right of the cards."""
    cost = odds.ev[odds.best] - odds.ev[chosen]
    height = 118 + _ROW_HEIGHT * len(odds.ev) + (62 if cost >= _LEAST_COST else 0)
    box = FRect(934, frame.shoe.bottom + 10, 322, height)
    area = box.inflate(-32, -16)
    yield Item(box, plate.well(plate.GILDED))
    yield prose(band(area, 0, 74), reason, 19)
    yield line(band(area, 76, 22), words("drill.values"), 16, LILAC)
    for number, move in enumerate(sorted(odds.ev, key=odds.ev.__getitem__, reverse=True)):
        row, name = band(area, 100 + _ROW_HEIGHT * number, _ROW_HEIGHT), names[move]
        colour = MINT if move == odds.best else ROSE if move == chosen else CREAM
        name = words("drill.yours", move=name) if move == chosen else name
        yield from figure_row(row, name, signed_percent(odds.ev[move]), colour, 0.72)
    if cost >= _LEAST_COST:
        amounts = {"cost": yen(cost * _SAMPLE_BET), "bet": yen(_SAMPLE_BET)}
        text = words("drill.cost", share=percent(cost, 1), **amounts)
        yield prose(band(area, area.height - 56, 52), text, 19, ROSE)


def index_card(box: FRect, words: Words, play: IndexPlay, count: int, note: str) -> Iterator[Item]:
    area = box.inflate(-20, -16)
    yield Item(box, plate.well(plate.GILDED))
    yield subtitle(band(area, 0, 30), play_name(words, play))
    yield from number_line(band(area, 36, 68), words, play, 3, count)
    yield line(band(area, 112, 22), note, 16, LILAC)


def number_line(
    area: FRect, words: Words, play: IndexPlay, reach: int, marked: int | None = None
) -> Iterator[Item]:
    """So many counts on each side of the index, under the move that is made there."""
    counts, height = range(play.index - reach, play.index + reach), area.height / 2 - 2
    halves = row_of(band(area, 0, height), 2, area.width / 2 - 2, 4)
    for move, rect in zip((play.below, play.above), halves, strict=True):
        ground, ink = MOVE_COLOURS[_LETTERS.get(move, move[0].upper())]
        yield Item(rect, plate.tag(words(f"action.{move}"), plate.Tone(ground, ground, ink), True))
    cells = row_of(band(area, height + 4, height), len(counts), area.width / len(counts) - 4, 4)
    for count, rect in zip(counts, cells, strict=True):
        tone = plate.ACTIVE if count == marked else plate.DARK
        yield Item(rect, plate.tag(signed_number(count), tone, True))
