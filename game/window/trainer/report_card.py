"""How the casino test went: a mark for each part, and what was missed."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.coach.course import PASS_MARK
from game.locales.coach_phrases import mistake_move, right_move
from game.locales.figures import percent, signed_number, signed_yen
from game.locales.phrases import ranks
from game.modes.exam import Exam
from game.window.kit.controls import Item, Part, row_of
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import back_button, band, footer, line, prose, sheet, subtitle
from sounds.cue import Cue
from sprites.controls import plate
from sprites.controls.label import heading
from sprites.drawing.palette import CREAM, LILAC, MINT, ROSE

_RECT = FRect(90, 26, 1100, 668)
_MISSES_SHOWN = 4


class ReportCard(Screen):
    """It lies over the test's table, and closes that too."""

    overlay = True

    def __init__(self, ui: Ui, exam: Exam, net: int, again: Callable[[], None]) -> None:
        super().__init__(ui, "back")
        self._exam, self._net, self._again = exam, net, again
        ui.play(Cue.WIN if exam.mark >= PASS_MARK else Cue.PUSH)

    def parts(self) -> Iterator[Part]:
        words, exam = self.words, self._exam
        passed, area = exam.mark >= PASS_MARK, _RECT.inflate(-72, 0)
        yield from sheet(_RECT, words("exam.report"))
        verdict = words("exam.passed" if passed else "exam.failed")
        yield Item(band(area, 88, 50), heading(verdict, 36, colour=MINT if passed else CREAM))
        weakest = min(exam.parts, key=lambda name: exam.parts[name].share)
        advice = "exam.pass_rule" if passed else f"exam.practise.{weakest}"
        yield line(band(area, 138, 28), words(advice, mark=percent(PASS_MARK)), 20, LILAC)
        for name, box in zip(exam.parts, row_of(band(area, 176, 366), 3, 334, 13), strict=True):
            yield from self._part(name, box)
        money = words("exam.money", net=signed_yen(self._net))
        yield line(band(area, 552, 28), money, 19, LILAC)
        back, again = footer(_RECT, 2, 280)
        yield back_button(self, back)
        yield self.button("again", again, words("exam.again"), self._start_again, primary=True)

    def back(self) -> None:
        self.ui.pop()
        self.ui.pop()

    def _start_again(self) -> None:
        self.back()
        self._again()

    def _part(self, name: str, box: FRect) -> Iterator[Item]:
        words, part, area = self.words, self._exam.parts[name], box.inflate(-28, -16)
        colour = MINT if part.share >= PASS_MARK else ROSE
        yield Item(box, plate.well())
        yield subtitle(band(area, 0, 30), words(f"exam.part.{name}"))
        yield Item(band(area, 30, 54), heading(percent(part.share), 42, colour=colour))
        yield Item(band(area, 88, 12), plate.meter(part.share, colour))
        yield line(band(area, 104, 26), words("drill.score", right=part.right, of=part.asked), 19)
        misses = self._misses(name)
        for number, miss in enumerate(misses[:_MISSES_SHOWN]):
            row = band(area, 134 + 49 * number, 46)
            yield Item(row, plate.well(plate.DARK))
            yield prose(row.inflate(-12, -2), miss, 17)
        if not misses:
            yield line(band(area, 200, 30), words("exam.flawless"), 21, MINT)
        elif more := misses[_MISSES_SHOWN:]:
            yield line(band(area, 329, 22), words("exam.more", count=len(more)), 16, LILAC)

    def _misses(self, name: str) -> list[str]:
        words, exam = self.words, self._exam
        if name == "plays":
            return [
                words(
                    "exam.miss.plays",
                    round=mistake.round,
                    hand=ranks(mistake.cards),
                    dealer=ranks(mistake.dealer),
                    chosen=mistake_move(words, mistake, mistake.chosen),
                    says=right_move(words, mistake),
                )
                for mistake in sorted(exam.misplays, key=lambda mistake: -mistake.cost)
            ]
        checks, write = (exam.counts, signed_number) if name == "counts" else (exam.bets, str)
        return [
            words(
                f"exam.miss.{name}",
                round=check.round,
                given=write(check.given),
                right=write(check.right),
                at=signed_number(check.at),
            )
            for check in checks
            if not check.correct
        ]
