"""The pause menu."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.window.kit.controls import Part
from game.window.kit.intents import Intent
from game.window.kit.places import Menu
from game.window.kit.question import Answer, Question
from game.window.kit.screen import Screen
from game.window.kit.sheet import prose, rows, sheet
from game.window.menus.history import open_history
from game.window.menus.reports import report_of
from game.window.menus.statistics import StatisticsScreen
from game.window.play.screen import TableScreen
from sprites.drawing.palette import LILAC


class Pause(Screen):
    overlay, closes_by = True, Intent.PAUSE

    def __init__(self, table: TableScreen) -> None:
        super().__init__(table.ui, "resume")
        self._table = table
        self._report = report_of(table.session.setup.mode)

    def parts(self) -> Iterator[Part]:
        ui, words, session = self.ui, self.words, self._table.session
        entries: dict[str, Callable[[], object]] = {
            "resume": self.back,
            "history": partial(self._once_shown, partial(open_history, self._table)),
            "statistics": partial(self._once_shown, self._statistics),
            "settings": partial(ui.go, Menu.SETTINGS),
            "help": partial(ui.go, Menu.HELP),
            "leave": partial(self._once_shown, self._ask_to_leave),
            "title": self._to_title,
            "quit": partial(ui.go, Menu.QUIT),
        }
        if not self._report.may_be_left(session.setup):
            del entries["leave"]
        # By what has been shown, so that the menu gives nothing away.
        shown = self._table.tableau.shown
        closed = {"history": shown.rounds_dealt <= (not shown.settled), "leave": not shown.settled}
        rect = FRect(0, 0, 500, 156 + 58 * len(entries)).move_to(center=(640, 360))
        yield from sheet(rect, words("pause.title_text"))
        column = rows(rect.left + 60, rect.top + 96, 380, 52)
        for name, press in entries.items():
            text = words(self._report.leave_title if name == "leave" else f"pause.{name}")
            first, is_open = name == "resume", not closed.get(name)
            yield self.button(name, next(column), text, press, primary=first, enabled=is_open)
        saved = words("pause.saved" if ui.store.folder.saving else "pause.not_saved")
        more = self._report.pause_remarks(words, session.setup)
        remark = "  ·  ".join([saved, *more])
        yield prose(FRect(rect.left + 50, rect.bottom - 58, 400, 40), remark, 18, LILAC)

    def _once_shown(self, then: Callable[[], None]) -> None:
        """What looks at the game as it stands comes after its last move is saved and shown."""

        def go_on(_: None) -> None:
            self._table.finish_animation()
            then()

        self.ui.wait(self.ui.store.disk.caught_up(), go_on)

    def _statistics(self) -> None:
        self.ui.push(StatisticsScreen(self.ui, self._table.session.snapshot()))

    def _to_title(self) -> None:
        if self._table.session.over:
            self._table.move_on()
        else:
            self.ui.go(Menu.TITLE)

    def _ask_to_leave(self) -> None:
        words = self.words
        title, text = words(self._report.leave_title), words(self._report.leave_text)
        if self._table.session.view.settled:
            yes = Answer(words("leave.yes"), self._leave, for_good=True)
            self.ui.push(Question(self.ui, title, text, yes))

    def _leave(self) -> None:
        self._table.session.leave()
        self._table.move_on()
