"""Looking back through this game's rounds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from game.locales.figures import signed_yen, yen
from game.locales.phrases import name_in
from game.rules.view import View
from game.window.kit.controls import Part, row_of
from game.window.kit.intents import Intent
from game.window.kit.sheet import back_button
from game.window.play.screen import TableScreen
from game.window.table import bar, ledger
from game.window.table.pieces import net_tone
from game.window.table.presenter import Presenter

_ROUNDS_READ_AT_ONCE = 20
_Past = tuple[View, tuple[str, ...]]


def open_history(table: TableScreen) -> None:
    ui, session = table.ui, table.session
    assert session.saver is not None
    past = session.saver.past(session.snapshot())

    def look_at(latest: list[_Past]) -> None:
        if latest:
            ui.push(History(table, latest, past))
        else:
            ui.notices.flash("history.none")

    ui.wait(ui.store.disk.submit(partial(_some_of, past)), look_at)


def _some_of(rounds: Iterator[_Past]) -> list[_Past]:
    return list(islice(rounds, _ROUNDS_READ_AT_ONCE))


class History(Presenter):
    has_focus = False

    def __init__(self, table: TableScreen, latest: list[_Past], earlier: Iterator[_Past]) -> None:
        past, self._title = table.mode.looking_back(*latest[0])
        super().__init__(table.ui, past)
        self._mode, self._rounds, self._earlier = table.mode, latest, earlier
        self._place = 0

    def table_name(self) -> str:
        return self._mode.table_name()

    def parts(self) -> Iterator[Part]:
        words, frame, view = self.words, self.frame, self.tableau.shown
        seat = view.seats[self.tableau.focus]
        name = name_in(words, view, self.tableau.focus, self.tableau.computers)
        yield bar.title(frame, words("pause.history"))
        yield bar.middle(frame, self._title)
        if self.tableau.stakes:
            yield bar.figure(frame, yen(seat.money))
            lines = f"{name}  {signed_yen(seat.net)}", *self._mode.bonus_lines(seat)
            yield bar.caption(frame, "  ·  ".join(lines), net_tone(seat.net))
        if ledger.has_sum(seat):
            yield from ledger.round_sum(frame.ledger, seat, words)
        *places, back = row_of(frame.buttons, 4, 224)
        buttons = (
            ("earlier", partial(self._go, 1), Intent.LEFT, self._place + 1 < len(self._rounds)),
            ("later", partial(self._go, -1), Intent.RIGHT, self._place > 0),
            ("seat", partial(self._change_seat, 1), Intent.UP, len(view.seats) > 1),
        )
        for rect, (key, press, hot, enabled) in zip(places, buttons, strict=True):
            yield self.button(key, rect, words(f"history.{key}"), press, hot=hot, enabled=enabled)
        yield back_button(self, back)

    def _go(self, way: int) -> None:
        self._place += way
        if self._place + 1 == len(self._rounds):
            reading = self.ui.store.disk.submit(partial(_some_of, self._earlier))
            self.ui.wait(reading, self._rounds.extend)
        past, self._title = self._mode.looking_back(*self._rounds[self._place])
        self.stage.follow(replace(past, focus=self.tableau.focus))
        self.stage.snap()

    def _change_seat(self, way: int) -> None:
        self.update(focus=(self.tableau.focus + way) % len(self.tableau.shown.seats))
