"""The trainer: a path of five steps, each with its lesson, its drills and its progress."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import cast

from pygame import FRect

from game.coach.counting.drills import IndexList, running_key, tray_key
from game.coach.counting.limits import refusal, spread_refusal
from game.coach.counting.plays import CORE_PLAYS
from game.coach.counting.systems import System
from game.coach.course import DECK_SECONDS, Course, Step
from game.coach.drills import Kind
from game.coach.mastery import TOP_LEVEL
from game.coach.standards import Standard
from game.locales.table_phrases import table_name
from game.messages import Message
from game.modes.exam import Exam
from game.rules.table import Table
from game.window.kit.controls import Control, Item, Part, cycled, row_of
from game.window.kit.intents import Device, Intent, Press
from game.window.kit.places import BetSpread, Menu, StrategyChart
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import FULL, back_button, band, footer, prose, sheet
from game.window.menus.setup import next_table, offered_tables
from game.window.trainer import lessons
from game.window.trainer.counting_drill import CountingDrill, DeckDrill
from game.window.trainer.exam_table import ExamTable
from game.window.trainer.hand_drills import IndexDrill, StrategyDrill
from game.window.trainer.mastery_map import MasteryMap
from game.window.trainer.tray_drill import TrayDrill
from game.window.trainer.waiting import waiting
from game.worker import ready
from sprites.controls import plate
from sprites.controls.path import path_step
from sprites.drawing.palette import LILAC

_PATH = FRect(88, 116, 1104, 96)
_LESSON, _DRILLS = FRect(88, 224, 668, 268), FRect(772, 224, 420, 268)
_SETTINGS, _ABOUT = FRect(88, 508, 1104, 48), FRect(88, 562, 1104, 48)
_KINDS = ("hard", "soft", "pairs")
# Each step's buttons, row by row.
_ROWS = {
    Step.CHART: (("all",), _KINDS, ("map",)),
    Step.COUNTING: (("count",), ("deck",), ("tray",)),
    Step.INDICES: (("indices",), ("index_chart",)),
    Step.BETTING: (("spread",),),
    Step.EXAM: (("exam",),),
}
_NEED_INDICES = (Step.INDICES, Step.EXAM)
_DRILL_HEIGHT, _GAP = 82, 11


class Trainer(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, "next")
        self.table, self._tables = ui.preset.table, offered_tables(ui)
        self._chosen: Step | None = None
        self._course: Course | None = None
        self._progress = 0.0

    @property
    def offers(self) -> Table:
        return self.table

    @property
    def course(self) -> Course | None:
        """None until the chart is there."""
        ui, system = self.ui, self.ui.settings.system
        chart, betting = ready(ui.adviser.chart(self.table)), ui.stored.betting
        if chart is None:
            self._course = None
            return None
        # Indices take a while, so they wait until the player has got to them or looks at them.
        course = Course(
            self.table, system, chart, None, ui.stored.mastery, betting.has_ramp(system)
        )
        started = any(key.startswith(f"{system} ") for key in course.mastery.levels)
        if started or self._chosen in _NEED_INDICES:
            course = replace(course, plays=ui.adviser.indices(self.table, system))
        # The one that is kept has already counted the mastered cells.
        if course != self._course:
            self._course = course
        return self._course

    def tick(self) -> bool:
        shown, self._progress = self._progress, 0.0
        if (course := self._course) and self._waits_for_indices(course):
            self._progress = self.ui.adviser.study(course.table, course.system).progress
        return shown != self._progress

    def back(self) -> None:
        self.ui.go(Menu.TITLE)

    def press(self, press: Press) -> None:
        if press.device == Device.PAD and {Intent.NEXT, Intent.PREVIOUS} & set(press.intents):
            self.focus = f"step {self._step}"
            self._walk(1 if Intent.NEXT in press.intents else -1)
        else:
            super().press(press)

    def parts(self) -> Iterator[Part]:
        words, course = self.words, self.course
        yield from sheet(FULL, words("mode.trainer.name"))
        yield from self._path(course)
        yield Item(_LESSON, plate.well())
        if course is None:
            yield prose(_LESSON.inflate(-60, -60), words("chart.pending"), 22, LILAC)
        else:
            yield from self._lesson(course)
        yield from self._drills(course)
        yield from self._settings()
        step, drill = course.next_drill() if course else (Step.CHART, "all")
        yield prose(_ABOUT, self._about(drill), 20, LILAC)
        back, onward = footer(FULL, 2, 400)
        yield back_button(self, back)
        text = words("trainer.next", drill=words(f"trainer.{drill}"))
        press, possible = partial(self._open, drill), self._is_ready(course, step, drill)
        yield self.button("next", onward, text, press, primary=True, enabled=possible)

    def _move_focus(
        self, controls: list[Control], focused: Control | None, way: tuple[int, int]
    ) -> None:
        """Up and down go in reading order, as a step's drills do not lie under it."""
        if way[1]:
            self._step_focus(controls, way[1])
        else:
            super()._move_focus(controls, focused, way)

    @property
    def _step(self) -> Step:
        """The one on show: until the player chooses, the one to practise."""
        return self._chosen or (self._course.next_drill()[0] if self._course else Step.CHART)

    def _path(self, course: Course | None) -> Iterator[Part]:
        """Only the step on show takes the focus, and left and right then walk along the path."""
        rects, on_show = row_of(_PATH, len(Step), 216, 6), self._step
        for number, (step, rect) in enumerate(zip(Step, rects, strict=True), 1):
            look = partial(
                path_step,
                number=number,
                name=self.words(f"trainer.step.{step}"),
                status=self._status(course, step) if course else "…",
                share=course.progress(step).share if course and course.is_open(step) else 0.0,
                chosen=step == on_show,
            )
            choose = partial(self._choose, step)
            yield Control(f"step {step}", rect, look, choose, self._walk, focusable=step == on_show)

    def _status(self, course: Course, step: Step) -> str:
        done, of = course.progress(step)
        if not course.is_open(step):
            return self.words("trainer.status.closed")
        if not done and step not in (Step.CHART, Step.COUNTING):
            return self.words("trainer.status.not_yet")
        return self.words(f"trainer.status.{step}", done=done, of=of)

    def _lesson(self, course: Course) -> Iterator[Item]:
        area, step = _LESSON.inflate(-36, -24), self._step
        if why := self._refusal(step):
            yield prose(area.inflate(-40, 0), self.words.say(why), 22, LILAC)
        elif self._waits_for_indices(course):
            yield from waiting(area, self.words("indexed.pending"), self._progress)
        else:
            ramp = self.ui.stored.betting.ramp(self.table, course.system)
            yield from lessons.parts(self.ui, course, step, ramp, area)

    def _waits_for_indices(self, course: Course) -> bool:
        return course.plays is None and self._step in _NEED_INDICES and course.is_open(self._step)

    def _refusal(self, step: Step) -> Message | None:
        if step in (Step.CHART, Step.COUNTING):
            return None
        return (spread_refusal if step == Step.BETTING else refusal)(self.table)

    def _drills(self, course: Course | None) -> Iterator[Part]:
        step = self._step
        top = (_DRILLS.height + _GAP - len(_ROWS[step]) * (_DRILL_HEIGHT + _GAP)) / 2
        for number, names in enumerate(_ROWS[step]):
            row = band(_DRILLS, top + number * (_DRILL_HEIGHT + _GAP), _DRILL_HEIGHT)
            rects = row_of(row, len(names), (row.width + 8) / len(names) - 8, 8)
            for name, rect in zip(names, rects, strict=True):
                text = self.words(f"trainer.{name}_short" if names[1:] else f"trainer.{name}")
                detail, possible = self._detail(course, name), self._is_ready(course, step, name)
                press = partial(self._open, name)
                yield self.button(name, rect, text, press, detail=detail, enabled=possible)

    def _detail(self, course: Course | None, drill: str) -> str:
        """How far the player is with the drill, or else what it is."""
        words, mastery, system = self.words, self.ui.stored.mastery, self.ui.settings.system
        key = {"count": running_key(system), "tray": tray_key(system)}.get(drill, "")
        if drill in _KINDS:
            done, of = course.by_kind.get(drill, (0, 0)) if course else (0, 0)
            return words("trainer.fraction", done=done, of=of) if of else "–"
        if drill == "deck" and system in mastery.deck_seconds:
            seconds = mastery.deck_seconds[system]
            return words("trainer.deck_time", seconds=seconds, goal=DECK_SECONDS)
        if key in mastery.levels:
            in_a_row = words("trainer.in_a_row", done=mastery.level(key), of=TOP_LEVEL)
            return words("trainer.level.3") if mastery.knows(key) else in_a_row
        return words(f"trainer.{drill}_detail")

    def _is_ready(self, course: Course | None, step: Step, drill: str) -> bool:
        if course is None or self._refusal(step):
            return False
        if step in _NEED_INDICES:
            return course.plays is not None and (bool(course.plays) or step == Step.EXAM)
        return drill not in _KINDS or drill in course.by_kind

    def _settings(self) -> Iterator[Part]:
        words, settings, change = self.words, self.ui.settings, self.ui.change
        table, system, standard = row_of(_SETTINGS, 3, 360, 12)
        name = table_name(words, self.table)
        yield self.option("table", table, words("setup.table"), name, self._change_table)
        yield self.option(
            "system",
            system,
            words("trainer.system"),
            settings.system.label,
            self._change_system,
        )
        yield self.option(
            "standard",
            standard,
            words("trainer.standard"),
            words(f"standard.{settings.standard}.name"),
            lambda way: change(standard=cycled(list(Standard), settings.standard, way)),
        )

    def _about(self, next_drill: str) -> str:
        """Of the setting or the kind of hand in focus; or else, why the next drill is next."""
        settings = self.ui.settings
        about = {
            "system": f"trainer.systems.{settings.system.name.lower()}",
            "standard": f"standard.{settings.standard}.about",
            **{kind: f"trainer.kinds.{kind}" for kind in _KINDS},
        }
        key = about.get(self.focus, f"trainer.why.{next_drill}")
        return self.words(key, goal=DECK_SECONDS, core=CORE_PLAYS)

    def _choose(self, step: Step) -> None:
        self._chosen, self.focus = step, f"step {step}"

    def _walk(self, way: int) -> None:
        self._choose(cycled(list(Step), self._step, way))

    def _change_table(self, way: int) -> None:
        self.table = next_table(self._tables, self.table, way)

    def _change_system(self, way: int) -> None:
        self.ui.change(system=cycled(list(System), self.ui.settings.system, way))

    def _open(self, name: str) -> None:
        ui, table, course = self.ui, self.table, self.course
        assert course is not None
        system, betting = course.system, ui.stored.betting
        match name:
            case "count":
                ui.push(CountingDrill(ui, table))
            case "deck":
                ui.push(DeckDrill(ui, table))
            case "tray":
                ui.push(TrayDrill(ui, table))
            case "indices":
                ui.push(IndexDrill(ui, IndexList(table, course.chart, system, course.plays or ())))
            case "index_chart":
                ui.go(StrategyChart(table, indices=True))
            case "spread":
                ui.go(BetSpread(table))
            case "exam":
                ramp, unit = betting.ramp(table, system), betting.unit_at(table)
                ui.push(ExamTable(ui, Exam(table, system, ramp, unit)))
            case "map":
                ui.push(MasteryMap(ui, table, ui.stored.mastery))
            case _:
                ui.push(StrategyDrill(ui, table, course.chart, cast(Kind, name)))
