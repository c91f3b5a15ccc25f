"""What a beginner needs for each step of the trainer: a small picture and a few lines."""

from collections.abc import Iterator

from pygame import FRect

from game.coach.counting.plays import CORE_PLAYS
from game.coach.counting.ramps import Ramp
from game.coach.course import PASS_MARK, Course, Step
from game.locales import Words
from game.locales.coach_phrases import chart_row_name
from game.locales.count_phrases import play_name
from game.locales.figures import percent, signed_number
from game.window.kit.controls import Item
from game.window.kit.screen import Ui
from game.window.kit.sheet import band, line, prose, subtitle
from game.window.trainer.explanation import number_line
from game.window.trainer.tags import EACH_RANK, tagged_cards
from sprites.controls.graphs import MOVE_COLOURS, bars, grid
from sprites.drawing.palette import LILAC

_SAMPLE_ROWS = ("10", "11", "12", "13")
_MOST_BARS = 12


def parts(ui: Ui, course: Course, step: Step, ramp: Ramp, area: FRect) -> Iterator[Item]:
    words, system = ui.words, course.system
    picture, key = band(area, 0, 132), f"lesson.{step}"
    match step:
        case Step.CHART:
            yield _some_of_the_chart(course, picture)
        case Step.COUNTING:
            yield from tagged_cards(ui, system, EACH_RANK, band(area, 10, 106))
            key = key if system.balanced else "lesson.counting_unbalanced"
        case Step.INDICES if course.plays:
            yield subtitle(band(picture, 4, 30), play_name(words, course.plays[0]))
            yield from number_line(band(picture, 42, 76).inflate(-80, 0), words, course.plays[0], 4)
        case Step.INDICES:
            yield prose(picture, words("indexed.none"), 22, LILAC)
        case Step.BETTING | Step.EXAM:
            yield from _ramp(words, course, ramp, picture)
    start = signed_number(system.start(course.table))
    text = words(key, start=start, system=system.label, mark=percent(PASS_MARK), core=CORE_PLAYS)
    yield prose(band(area, 136, area.height - 136), text, 20)


def _some_of_the_chart(course: Course, area: FRect) -> Item:
    """With each move's letter alone, as the lesson explains no more than those."""
    hard, columns = course.chart.sections["hard"], course.chart.columns[:14]
    rows = tuple(
        (
            chart_row_name("hard", row),
            tuple((code[0], MOVE_COLOURS[code[0]]) for code in hard[row][: len(columns)]),
        )
        for row in _SAMPLE_ROWS
        if row in hard
    )
    return Item(area.inflate(-area.width + 42 * (len(columns) + 1), 0), grid(columns, rows))


def _ramp(words: Words, course: Course, ramp: Ramp, area: FRect) -> Iterator[Item]:
    """A bar for each step, under its bet in units and over the counts that it is for."""
    counts = [count for count, _ in ramp.steps]
    names = [words("lesson.up_to", at=signed_number(counts[0] - 1)) if counts else "–"]
    names += [words("lesson.from", at=signed_number(count)) for count in counts]
    columns = tuple(
        (name, float(units), f"×{units}", units > max(1, ramp.first))
        for name, units in zip(names, ramp.bets, strict=True)
    )[:_MOST_BARS]
    title = "lesson.ramp" if course.system.balanced else "lesson.ramp_unbalanced"
    width = min(area.width, 84 * len(columns))
    yield line(band(area, 0, 22), words(title), 18, LILAC)
    yield Item(band(area, 24, area.height - 24).inflate(width - area.width, 0), bars(columns, 18))
