"""The spread screen: move the steps of a ramp, and see what it wins and risks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from statistics import NormalDist

from pygame import FRect

from game.coach.counting.plays import CORE_PLAYS
from game.coach.counting.ramps import ALL_PLAYS, USUAL_TOP
from game.coach.counting.spreads import AtCount, Spread, best_ramp
from game.locales.count_phrases import spread_figures
from game.locales.figures import percent, short_yen, signed_percent
from game.locales.table_phrases import table_name
from game.rules.table import MAX_AMOUNT, Table
from game.window.kit.controls import Control, Item, Part, cycled, row_of
from game.window.kit.intents import Input, Pointer
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import (
    FULL,
    back_button,
    band,
    corner_note,
    footer,
    line,
    prose,
    sheet,
    stripe,
)
from game.window.trainer.ramp_steps import Steps
from game.window.trainer.tags import tags_board
from game.window.trainer.waiting import waiting
from game.worker import ready
from sounds.cue import Cue
from sprites.controls.label import Align
from sprites.controls.plate import well
from sprites.controls.spread_plots import (
    CHIPS_FROM,
    CHIPS_TO,
    advantage_bar,
    bankroll_fan,
    ramp_step,
)
from sprites.drawing.palette import CREAM, GOLD, LILAC, MINT, ROSE

_MOST_UNITS = 20
_PLAYS = (0, 5, CORE_PLAYS, ALL_PLAYS)
_AMOUNTS = [figure * 10**power for power in range(13) for figure in (1, 2, 3, 5)]
_LEAST_BANKROLL = 10
_FAN_ROUNDS, _FAN_POINTS = 20_000, 60
_FAN_CURVES = [NormalDist().inv_cdf(share) for share in (0.05, 0.25, 0.5, 0.75, 0.95)]
_HIGH_RISK = 0.135

_HEADS, _FIRST_ROW, _ROW = 112, 142, 40
# The left edge and the width of each column of the ramp.
_COLUMNS = {"count": (96, 88), "share": (184, 62), "advantage": (256, 194), "units": (456, 244)}
_FAN = FRect(722, _FIRST_ROW, 466, 150)
_FIGURES = FRect(722, 298, 466, 50)
_TAGS, _WAITING = FRect(230, 150, 820, 216), FRect(290, 390, 700, 200)
_OPTIONS = FRect(FULL.left, 556, FULL.width, 48)


class SpreadScreen(Screen):
    """Only for a table that has no `spread_refusal`."""

    def __init__(self, ui: Ui, table: Table) -> None:
        super().__init__(ui, "back")
        self._table, self._system = table, ui.settings.system
        self._betting = ui.stored.betting
        self._steps = Steps(table, self._system, self._betting.ramp(table, self._system))
        self._top = max(self._steps.bets)
        self._job = ui.adviser.study(table, self._system)
        self._progress = 0.0
        self._by_count: dict[int, AtCount] = {}
        self.tick()

    @property
    def spread(self) -> Spread:
        return Spread.of(self._by_count, self._steps.ramp)

    @property
    def _unit(self) -> int:
        return self._betting.unit_at(self._table)

    @property
    def _bankroll(self) -> int:
        return max(self._betting.bankroll, _LEAST_BANKROLL * self._unit)

    @property
    def _most(self) -> int:
        """The most units that a step can hold."""
        return min(_MOST_UNITS, (self._table.max_bet or MAX_AMOUNT) // self._unit)

    def tick(self) -> bool:
        if self._by_count:
            return False
        if self._job.study.done():
            self._fit()
            self.focus = f"step{len(self._steps.bets) // 2}"
            return True
        shown, self._progress = self._progress, self._job.progress
        return shown != self._progress

    def parts(self) -> Iterator[Part]:
        words = self.words
        yield from sheet(FULL, words("spread.title"))
        yield corner_note(table_name(words, self._table), Align.LEFT)
        yield corner_note(self._system.label, Align.RIGHT)
        if not self._by_count:
            yield from tags_board(self.ui, self._system, _TAGS)
            yield from waiting(_WAITING, words("spread.pending"), self._progress)
            yield back_button(self, footer(FULL, 1)[0])
            return
        yield from self._ramp()
        yield from self._fan()
        yield from self._figures()
        yield from self._options()
        back, best = footer(FULL, 2, 280)
        yield back_button(self, back)
        name = words("spread.best", top=self._best_top())
        yield self.button("best", best, name, self._propose, primary=True)
        yield prose(FRect(92, best.top, 246, best.height), words("spread.averages"), 16, LILAC)
        yield prose(FRect(942, best.top, 246, best.height), words("spread.kelly"), 16, LILAC)

    def handle(self, given: Input) -> None:
        """A click among a step's chips sets it to the chip under the mouse."""
        if isinstance(given, Pointer) and given.button == 1:
            step = self.point_at(given.position)
            if step and step.id.startswith("step"):
                along = (given.position[0] - step.rect.left) / step.rect.width
                if CHIPS_FROM < along < CHIPS_TO:
                    units = ceil(_MOST_UNITS * (along - CHIPS_FROM) / (CHIPS_TO - CHIPS_FROM))
                    row = int(step.id.removeprefix("step"))
                    self.work(step._replace(adjust=None, press=partial(self._set, row, units)))
                    return
        super().handle(given)

    def _ramp(self) -> Iterator[Part]:
        words, steps = self.words, self._steps
        cells = {key: FRect(left, _HEADS, width, 28) for key, (left, width) in _COLUMNS.items()}
        for key, cell in cells.items():
            yield line(cell, words(f"spread.head.{key}"), 19, GOLD)
        advantages = [at.advantage for at in self._by_count.values()]
        scale = min(0, *advantages), max(0, *advantages)
        for row, count in enumerate(steps.counts):
            top = _FIRST_ROW + row * _ROW
            name, share, bar, bet = (cell.move_to(top=top, height=36) for cell in cells.values())
            yield stripe(name.union(bar).inflate(8, 0).move(-2, 0))
            yield line(name, steps.name(row), 21)
            if at := self._by_count.get(count):
                yield line(share, percent(at.share, 1), 18, LILAC)
                figure = signed_percent(at.advantage, 2)
                yield Item(bar.inflate(-8, 4), advantage_bar(at.advantage, *scale, figure))
            look = partial(
                ramp_step, units=steps.bets[row], most=_MOST_UNITS, idle=words("spread.sit_out")
            )
            adjust = partial(self._nudge, row)
            yield Control(f"step{row}", bet, look, None, adjust, cue=Cue.CHIP, value_share=1)

    def _fan(self) -> Iterator[Item]:
        words, spread, units = self.words, self.spread, self._bankroll / self._unit
        times = [_FAN_ROUNDS * point / _FAN_POINTS for point in range(_FAN_POINTS + 1)]
        curves = tuple(
            tuple(max(0, 1 + spread.result_after(rounds, deviations) / units) for rounds in times)
            for deviations in _FAN_CURVES
        )
        ends = tuple(self._yen(round(curve[-1] * self._bankroll, -2)) for curve in curves[::2])
        span = words("spread.rounds", number=f"{_FAN_ROUNDS:,}")
        axis = (
            words("spread.fan_start", money=self._yen(self._bankroll)),
            words("spread.ruin"),
            span,
        )
        yield line(_FAN.move_to(top=_HEADS, height=28), words("spread.fan"), 19, GOLD)
        yield Item(_FAN, well())
        yield Item(_FAN.inflate(-4, -4), bankroll_fan(curves, ends, axis))

    def _figures(self) -> Iterator[Item]:
        spread, units = self.spread, self._bankroll / self._unit
        risky = spread.risk_of_ruin(units) > _HIGH_RISK
        colours = (MINT if spread.win > 0 else ROSE, GOLD, GOLD, GOLD, ROSE if risky else MINT)
        figures = spread_figures(self.words, spread, self._unit, units)
        for row, (figure, colour) in enumerate(zip(figures, colours, strict=True)):
            area = _FIGURES.move(0, row * _FIGURES.height).inflate(-12, 0)
            name = band(area, 0, 26)
            yield line(name.move_to(width=260), figure.name, 21, CREAM, Align.LEFT)
            value = FRect(name.right - 190, name.top, 190, name.height)
            yield line(value, figure.value, 23, colour, Align.RIGHT)
            yield prose(band(area, 23, 21), figure.about, 16, LILAC, Align.LEFT)

    def _options(self) -> Iterator[Control]:
        words, plays = self.words, self._betting.indices
        known = {0: "common.off", ALL_PLAYS: "spread.all_plays"}.get(plays, "spread.best_plays")
        options = {
            "unit": (self._yen(self._unit), self._change_unit),
            "bankroll": (self._yen(self._bankroll), self._change_bankroll),
            "plays": (words(known, number=plays), self._change_plays),
        }
        for (key, (value, adjust)), rect in zip(
            options.items(), row_of(_OPTIONS, 3, 358), strict=True
        ):
            yield self.option(key, rect, words(f"spread.{key}"), value, adjust)

    def _yen(self, amount: float) -> str:
        return short_yen(self.words, int(amount), 7)

    def _nudge(self, row: int, way: int) -> None:
        self._set(row, self._steps.bets[row] + way)

    def _set(self, row: int, units: int) -> None:
        self._steps.move(row, min(units, self._most))
        self._top = max(self._steps.bets)
        self._keep()

    def _best_top(self) -> int:
        """The largest bet that the player last chose, unless that would leave no ramp."""
        return min(self._top if self._top > 1 else USUAL_TOP, self._most)

    def _propose(self) -> None:
        units = self._bankroll / self._unit
        self._steps.take(best_ramp(self._by_count, self._best_top(), units))
        self._keep()

    def _change_unit(self, way: int) -> None:
        table = self._table
        unit = _next(self._unit, way, table.min_bet, table.max_bet or MAX_AMOUNT // _MOST_UNITS)
        self._betting = replace(self._betting, unit=unit)
        self._keep()

    def _change_bankroll(self, way: int) -> None:
        bankroll = _next(self._bankroll, way, _LEAST_BANKROLL * self._unit, MAX_AMOUNT)
        self._betting = replace(self._betting, bankroll=bankroll)
        self._keep()

    def _change_plays(self, way: int) -> None:
        self._betting = replace(self._betting, indices=cycled(_PLAYS, self._betting.indices, way))
        self._keep()

    def _fit(self) -> None:
        """Bring the steps within the table's limit, and the figures in line with the plays."""
        self._steps.bets = [min(bet, self._most) for bet in self._steps.bets]
        if study := ready(self._job.study):
            self._by_count = self._steps.merged(study.by_count(self._betting.indices))

    def _keep(self) -> None:
        self._fit()
        ui, system, ramp = self.ui, self._system, self._steps.ramp
        ui.stored.betting = chosen = self._betting = self._betting.with_ramp(system, ramp)
        # Another copy of the game may have stored the ramps of other systems meanwhile.
        ui.store.disk.submit(
            lambda: ui.store.betting.update(
                lambda old: replace(chosen, ramps=old.ramps).with_ramp(system, ramp)
            )
        )


def _next(amount: int, way: int, lowest: int, highest: int) -> int:
    """The next round amount that way, within the limits."""
    onward: Sequence[int] = [other for other in _AMOUNTS[::way] if (other - amount) * way > 0]
    return max(lowest, min(highest, onward[0] if onward else amount))
