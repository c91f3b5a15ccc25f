"""What surrounds the cards in every scene: the top bar, the streak, the count and the corners."""

from collections.abc import Iterator

from pygame import FRect

from game.coach.counting.systems import count_in
from game.locales.coach_phrases import count_lines
from game.locales.figures import yen
from game.storage.settings import Coaching
from game.window.kit.controls import Control, Item, Part, cycled
from game.window.kit.intents import Intent
from game.window.kit.places import Menu
from game.window.scenes.settle import STREAK_FROM
from game.window.table import bar, standings
from game.window.table.mode import ModeAtTable
from game.window.table.sitting import Sitting
from sprites.controls import plate
from sprites.controls.plate import tag, two_lines


def parts(table: Sitting, mode: ModeAtTable) -> Iterator[Part]:
    frame, words, tableau = table.frame, table.words, table.tableau
    tally = table.tallies[tableau.focus]
    if tableau.stakes:
        yield bar.figure(frame, yen(table.stage.money(tableau.focus)))
    else:
        counts = tally.counts
        figure = words("duel.tally", wins=counts.wins, losses=counts.losses, ties=counts.ties)
        yield bar.figure(frame, figure)
    yield from mode.parts()
    if len(table.tallies) > 1 and mode.has_standings:
        yield from standings.parts(frame.standings, tableau, words)
    if mode.streak() >= STREAK_FROM:
        yield mode.streak_badge(mode.streak())
    if table.ui.settings.count and mode.has_count:
        count = count_in(tableau.table, table.ui.settings.system, tableau.shown)
        yield Item(mode.badge_spots()[1], two_lines(*count_lines(words, count), plate.DARK))
    if tableau.shown.shuffle_due and tableau.table.penetration and mode.has_count:
        rect = FRect(frame.shoe.left, frame.shoe.bottom - 20, frame.shoe.width, 22)
        yield Item(rect, tag(words("hud.shuffle_next"), plate.GILDED))


def corner_buttons(table: Sitting, mode: ModeAtTable) -> Iterator[Control]:
    ui, words, row = table.ui, table.words, table.frame.buttons
    coach, following = ui.settings.coach, cycled(list(Coaching), ui.settings.coach, 1)
    corners = (
        (Intent.PAUSE, words("hud.menu"), lambda: ui.go(Menu.PAUSE)),
        (Intent.HELP, words("hud.help"), lambda: ui.go(Menu.HELP)),
        (Intent.COACH, words(f"hud.coach.{coach}"), lambda: ui.change(coach=following)),
        mode.reference(),
    )
    for number, (intent, text, press) in enumerate(corners):
        left = row.left - 166 if number < 2 else row.right + 10
        rect = FRect(left, row.top - 5 + 33 * (number % 2), 156, 31)
        yield table.button(intent.name, rect, text, press, hot=intent)._replace(focusable=False)
