"""The way to each place. Only this file knows every screen and every mode.

A screen is imported when it is first needed, which keeps the launch short.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.messages import InputError
from game.modes.setup import Mode, Setup
from game.window.app import App
from game.window.kit.places import (
    BetSpread,
    FinalScore,
    Menu,
    NewGame,
    NextTour,
    Place,
    Replay,
    Resume,
    StrategyChart,
)
from game.window.kit.question import Answer, Question

if TYPE_CHECKING:
    from game.session import Session
    from game.window.table.mode import ModeAtTable


def follow(app: App, place: Place) -> None:
    match place:
        case Menu.TITLE:
            from game.window.menus.title import Title

            app.switch(lambda: Title(app))
        case Menu.SETUP:
            from game.window.menus.setup import SetupScreen

            app.push(SetupScreen(app))
        case Menu.TOUR:
            from game.window.tour.start import open_start

            open_start(app)
        case NextTour(guest, stake):
            from game.window.tour.start import open_start

            open_start(app, guest, stake)
        case Menu.TRAINER:
            from game.window.trainer.menu import Trainer

            app.push(Trainer(app))
        case Menu.SCORES:
            from game.window.menus.scores import Scores

            app.push(Scores(app))
        case Menu.STATISTICS:
            from game.window.menus.statistics import StatisticsScreen

            app.push(StatisticsScreen(app))
        case Menu.SETTINGS:
            from game.window.menus.settings import SettingsScreen

            app.push(SettingsScreen(app))
        case Menu.HELP:
            from game.window.menus.help import Help

            if isinstance(app.top, Help):
                app.pop()
            else:
                app.push(Help(app, app.screens))
        case Menu.PAUSE:
            from game.window.menus.pause import Pause
            from game.window.play.screen import TableScreen

            app.push(Pause(next(s for s in app.screens if isinstance(s, TableScreen))))
        case Menu.QUIT:
            app.running = False
        case StrategyChart(table, asked, indices=True):
            from game.window.menus.index_chart import IndexChart

            app.push(IndexChart(app, table, asked))
        case StrategyChart(table, asked):
            from game.window.menus.chart import ChartScreen

            app.push(ChartScreen(app, table, asked))
        case BetSpread(table):
            from game.window.trainer.spread import SpreadScreen

            app.push(SpreadScreen(app, table))
        case FinalScore(game):
            from game.window.menus.final import Final

            app.switch(lambda: Final(app, game))
        case Replay(records):
            from game.window.play.unattended import Watch

            app.switch(lambda: Watch(app, records, _at_table(records[0].setup)))
        case NewGame(setup):
            app.wait(app.store.disk.submit(app.stored.read), lambda _: _ask_to_start(app, setup))
        case Resume(game_id):
            _resume(app, game_id)


def sit_down(app: App, open_session: Callable[[], "Session"]) -> None:
    """Go to the table. The session is opened once the last one has been closed."""
    from game.window.kit.report import following
    from game.window.menus.primer import offer_primer
    from game.window.play.screen import TableScreen

    def make() -> TableScreen:
        session = open_session()
        return TableScreen(app, session, _at_table(session.setup))

    screen = app.switch(make)
    screen.mode.begin()
    if screen.session.setup.mode != Mode.TOUR:
        offer_primer(app, screen.tableau.table)
    # The record, the seed and the cards that the command line gave were for this one game.
    app.record, app.preset = None, following(app.preset)


def _at_table(setup: Setup) -> type["ModeAtTable"]:
    if setup.mode != Mode.TOUR:
        from game.window.table.mode import ModeAtTable

        return ModeAtTable
    from game.modes.tour.editions import EDITIONS
    from game.window.tour.at_own_table import OwnDeckAtTable
    from game.window.tour.at_table import TourAtTable

    has_deck = EDITIONS[setup.tour.edition].guest(setup.tour.guest).deck
    return OwnDeckAtTable if has_deck else TourAtTable


def _ask_to_start(app: App, setup: Setup) -> None:
    """Start a game, but first ask if that would replace an unfinished one."""
    from game.session import Session
    from game.window.menus.reports import report_of

    def begin() -> Session:
        if saved is not None:
            app.store.disk.submit(partial(app.store.replace, saved.id))
        return Session.start(setup, app.store, app.adviser, app.record)

    words, start = app.words, partial(sit_down, app, begin)
    saved = next((game for game in app.stored.saves if game.setup.mode == setup.mode), None)
    if saved is None:
        start()
        return
    keep = Answer(words("replace.keep"), partial(_resume, app, saved.id))
    text = words("replace.text", game=report_of(setup.mode).describe(words, saved))
    replace = Answer(words("replace.replace"), start)
    app.push(Question(app, words("replace.title"), text, keep, replace))


def _resume(app: App, game_id: str) -> None:
    from game.session import Session

    def claim() -> Session | InputError:
        try:
            return Session.resume(game_id, app.store, app.adviser, app.record)
        except InputError as error:
            return error

    def go_on(claimed: Session | InputError) -> None:
        if isinstance(claimed, InputError):
            app.notices.add(claimed.message)
        else:
            sit_down(app, lambda: claimed)

    app.wait(app.store.disk.submit(claim), go_on)
