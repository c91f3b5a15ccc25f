"""What lies beyond the shop: the one next room, or a glimpse of what is behind the doors."""

from collections.abc import Iterator

from pygame import FRect

from game.locales import tour_phrases as phrases
from game.locales.figures import yen
from game.locales.table_phrases import table_summary
from game.window.kit.controls import Control, Item, Part
from game.window.kit.sheet import band, figure_row, line, prose, rows, subtitle
from game.window.tour.looks import money
from game.window.tour.shop import layout
from game.window.tour.shop.counter import Counter
from sprites.city.props import icon
from sprites.controls import plate
from sprites.controls.button import tile
from sprites.controls.label import Align, heading
from sprites.drawing.palette import CREAM, GOLD, LILAC, ROSE

_ROOM = FRect(882, 110, 338, 504)


def glimpse(counter: Counter, open_doors: Control, buy_in: int) -> Iterator[Part]:
    """It opens the doors, as the button does that is given."""
    words, run, terms, area = counter.words, counter.run, counter.terms, layout.AHEAD
    room, bosses = run.room + 1, list(dict.fromkeys(boss.id for boss in counter.bosses_ahead))
    yield Control("ahead", area, tile, open_doors.press)
    for place, boss in enumerate(reversed(bosses), 1):
        yield Item(FRect(area.right - 52 * place - 2, area.top + 4, 50, 50), icon(f"bosses/{boss}"))
    text = FRect(area.left + 12, area.top + 4, area.width - 20 - 52 * len(bosses), 26)
    title = words("shop.next_is", room=phrases.room_title(words, counter.edition, room))
    yield line(text, title, 20, GOLD, Align.LEFT)
    need = words("shop.need", buy_in=money(words, buy_in), goal=money(words, terms.goal(room)))
    yield line(text.move(0, 24), need, 17, CREAM, Align.LEFT)


def next_room(counter: Counter) -> Iterator[Item]:
    words, run, terms, edition = counter.words, counter.run, counter.terms, counter.edition
    room, inner = run.room + 1, _ROOM.inflate(-32, 0)
    table = terms.table(run, room)
    yield Item(_ROOM, plate.well())
    yield line(band(inner, 8, 22), words("shop.ahead"), 17, LILAC)
    yield Item(band(inner, 30, 40), heading(phrases.room_title(words, edition, room), 26))
    figures = {
        "goal": yen(terms.goal(room)),
        "rounds": str(terms.rounds(run, room)),
        "bets": words("shop.range", lowest=yen(table.min_bet), highest=yen(table.max_bet)),
    }
    column = rows(inner.left, inner.top + 76, inner.width, 29, 1)
    for name, figure in figures.items():
        yield from figure_row(next(column), words(f"shop.{name}"), figure, share=0.36)
    yield prose(band(inner, 168, 118), table_summary(words, table), 18, LILAC)
    now = bool(run.bosses[room])
    if boss := next(filter(None, run.bosses[room : room + 2]), ""):
        when = words("shop.boss_there" if now else "shop.boss_after")
        yield line(band(inner, 288, 24), when, 18, ROSE if now else LILAC)
        yield Item(FRect(inner.centerx - 50, inner.top + 316, 100, 100), icon(f"bosses/{boss}"))
        yield subtitle(band(inner, 418, 28), words(f"boss.{boss}.name"))
        yield prose(band(inner, 446, 52), phrases.boss_twist(words, edition, boss), 19)
