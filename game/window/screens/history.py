"""Looking back through this game's rounds."""

from collections.abc import Iterator
from functools import partial

from game.locales.phrases import name_in, signed_yen, yen
from game.rules.view import View
from game.window.intents import Input, Intent
from game.window.scenes.moves import row_of
from game.window.screen import Item, Part
from game.window.table import hud
from game.window.table.pieces import RESULT_TONES, Tableau
from game.window.table.play import TableScreen
from game.window.table.presenter import Presenter
from sprites.plate import note


class History(Presenter):
    def __init__(self, table: TableScreen, latest: View, earlier: Iterator[View]) -> None:
        now = table.tableau
        super().__init__(
            table.app, Tableau(now.table, now.felt, latest, latest, now.focus, stakes=now.stakes)
        )
        self._earlier = earlier
        self._rounds = [latest]
        self._place = 0
        self._go(0)

    @staticmethod
    def of(table: TableScreen) -> "History | None":
        session = table.session
        assert session.keeper is not None
        rounds = session.keeper.past_rounds(session.snapshot())
        latest = next(rounds, None)
        return None if latest is None else History(table, latest, rounds)

    def parts(self) -> Iterator[Part]:
        words, frame, view = self.words, self.frame, self.tableau.shown
        seat, name = view.seats[self.tableau.focus], name_in(words, view, self.tableau.focus)
        yield hud.bar_title(frame, words("pause.history"))
        yield hud.bar_middle(frame, words("title.round", number=view.rounds_dealt))
        if self.tableau.stakes:
            yield hud.bar_figure(frame, yen(seat.money))
            lines = [f"{name}  {signed_yen(seat.net)}"]
            lines += (
                f"{words(f'charm.{charm}.name')} {signed_yen(paid)}"
                for charm, paid in seat.bonuses
                if f"charm.{charm}.name" in words.templates
            )
            yield Item(
                frame.caption,
                note("  ·  ".join(lines), 20, RESULT_TONES[(seat.net > 0) - (seat.net < 0)]),
            )
        earlier, later, other, back = row_of(frame.buttons, 4, 224)
        more = self._place + 1 < len(self._rounds)
        yield self.button(
            "earlier",
            earlier,
            words("history.earlier"),
            partial(self._go, 1),
            hot=Intent.LEFT,
            enabled=more,
        )
        yield self.button(
            "later",
            later,
            words("history.later"),
            partial(self._go, -1),
            hot=Intent.RIGHT,
            enabled=self._place > 0,
        )
        yield self.button(
            "seat",
            other,
            words("history.seat"),
            self._next_seat,
            hot=Intent.UP,
            enabled=len(view.seats) > 1,
        )
        yield self.button("back", back, words("common.back"), self.back, hot=Intent.BACK)

    def handle(self, given: Input) -> None:
        super().handle(given)
        self.focus = ""

    def _go(self, way: int) -> None:
        self._place += way
        # One round ahead is always read, to know whether there is one.
        if self._place + 1 == len(self._rounds) and (view := next(self._earlier, None)):
            self._rounds.append(view)
        view = self._rounds[self._place]
        self.update(placed=view, shown=view)
        self.stage.snap()

    def _next_seat(self) -> None:
        self.update(focus=(self.tableau.focus + 1) % len(self.tableau.shown.seats))
