"""The trainer's five steps: how far the player is with each, and what to practise next."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from game.coach.counting.drills import play_key, running_key, tray_key
from game.coach.counting.limits import refusal
from game.coach.counting.plays import CORE_PLAYS, IndexPlay
from game.coach.counting.systems import System
from game.coach.drills import askable_cells
from game.coach.mastery import Mastery
from game.coach.strategy import Chart
from game.rules.table import Table

DECK_SECONDS = 40
PASS_MARK = 0.9
# The last cells of the chart can be mastered along with the later steps.
_ENOUGH_OF_THE_CHART = 0.8


class Step(StrEnum):
    CHART = "chart"
    COUNTING = "counting"
    INDICES = "indices"
    BETTING = "betting"
    EXAM = "exam"


class Progress(NamedTuple):
    done: int
    of: int

    @property
    def share(self) -> float:
        return min(1, self.done / self.of) if self.of else 0.0


@dataclass(frozen=True)
class Course:
    """`plays` is None until they have been worked out."""

    table: Table
    system: System
    chart: Chart
    plays: Sequence[IndexPlay] | None
    mastery: Mastery
    has_ramp: bool

    @cached_property
    def by_kind(self) -> dict[str, Progress]:
        """The chart's cells that are mastered, for each kind of hand that the table has."""
        kinds: dict[str, list[bool]] = {}
        for key, cell in askable_cells(self.table, self.chart).items():
            kinds.setdefault(cell.kind, []).append(self.mastery.knows(key))
        return {kind: Progress(sum(known), len(known)) for kind, known in kinds.items()}

    @property
    def counting_skills(self) -> dict[str, bool]:
        """By the drill that teaches each."""
        mastery, system = self.mastery, self.system
        skills = {
            "count": mastery.knows(running_key(system)),
            "deck": mastery.deck_seconds.get(system, DECK_SECONDS + 1) <= DECK_SECONDS,
        }
        return skills | ({"tray": mastery.knows(tray_key(system))} if system.balanced else {})

    def progress(self, step: Step) -> Progress:
        """The test's is its best mark against the pass mark, both in percent."""
        match step:
            case Step.CHART:
                kinds = self.by_kind.values()
                return Progress(sum(kind.done for kind in kinds), sum(kind.of for kind in kinds))
            case Step.COUNTING:
                return Progress(sum(self.counting_skills.values()), len(self.counting_skills))
            case Step.INDICES:
                core = [play_key(self.system, play) for play in (self.plays or ())[:CORE_PLAYS]]
                return Progress(sum(map(self.mastery.knows, core)), len(core))
            case Step.BETTING:
                return Progress(int(self.has_ramp), 1)
            case Step.EXAM:
                best = self.mastery.test_marks.get(self.system, 0)
                return Progress(int(best * 100 + 1e-9), round(PASS_MARK * 100))

    def is_open(self, step: Step) -> bool:
        """The later steps need a table at which a count builds up."""
        return step in (Step.CHART, Step.COUNTING) or refusal(self.table) is None

    def next_drill(self) -> tuple[Step, str]:
        """The first thing that is not yet learnt; once all is, the test again."""
        chart = self.progress(Step.CHART)
        if chart.share < _ENOUGH_OF_THE_CHART:
            weakest = min(self.by_kind, key=lambda kind: self.by_kind[kind].share, default="all")
            return Step.CHART, weakest if chart.done else "all"
        for drill, learnt in self.counting_skills.items():
            if not learnt:
                return Step.COUNTING, drill
        if not self.is_open(Step.INDICES):
            return Step.CHART, "all"
        indices = self.progress(Step.INDICES)
        if self.plays is None or indices.done < indices.of:
            return Step.INDICES, "indices"
        return (Step.EXAM, "exam") if self.has_ramp else (Step.BETTING, "spread")
