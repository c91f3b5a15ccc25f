"""What a Tour adds to the table: the goal, the boss, the charms and the foreseen card."""

from collections.abc import Iterator

from pygame import FRect

from game.locales import tour_phrases as phrases
from game.locales.figures import signed_yen
from game.modes.tour.run import Run
from game.modes.tour.terms import Terms
from game.window.kit.controls import Item
from game.window.kit.sheet import band, line, prose
from game.window.table.card_row import card_picture
from game.window.table.frame import Frame
from game.window.table.sitting import Sitting
from game.window.tour.own_deck import house
from sprites.city.props import icon
from sprites.controls import plate
from sprites.controls.label import Align, paragraph
from sprites.controls.plate import meter, tag, well
from sprites.drawing.palette import CREAM, GOLD, INK, LILAC, MINT, ROSE


def charm_row(frame: Frame, place: int) -> FRect:
    return FRect(12 - frame.spread, frame.lower + 218 + 68 * place, 300, 65)


def foreseen_spot(frame: Frame) -> FRect:
    return FRect(952 + frame.spread / 2, frame.lower + 292, 72, 100)


def side_row(frame: Frame, top: float, height: float) -> FRect:
    """A place in the column on the right."""
    return FRect(1040 + frame.spread / 2, frame.lower + top + 24, 210, height)


def parts(table: Sitting, terms: Terms, run: Run) -> Iterator[Item]:
    frame, words = table.frame, table.words
    share = round(table.stage.money(0) / run.goal, 2)
    yield from house.task(table, terms, run, meter(min(1, share), MINT if share >= 1 else GOLD))
    yield from _boss(table, terms, run)
    yield from _charms(table, terms, run)
    # It is here once it has arrived, and until it sets off again.
    if (foreseen := table.tableau.shown.foreseen) and table.tableau.placed.foreseen:
        rect = foreseen_spot(frame)
        yield Item(rect, card_picture(table.ui, foreseen))
        above = FRect(rect.centerx - 46, rect.top - 27, 92, 23)
        yield Item(above, tag(words("tour.next_card"), plate.ACTIVE))


def _boss(table: Sitting, terms: Terms, run: Run) -> Iterator[Item]:
    """This room's boss, or else the next room's, so that the player can prepare."""
    words, box = table.words, table.frame.left_box
    here = bool(run.bosses[run.room])
    boss = run.bosses[run.room if here else min(run.room + 1, len(terms.edition.rooms) - 1)]
    if not boss:
        return
    yield Item(box, well(plate.Tone(INK, ROSE, CREAM) if here else plate.QUIET))
    yield Item(FRect(box.left + 8, box.top + 16, 92, 92), icon(f"bosses/{boss}"))
    text = FRect(box.left + 106, box.top + 8, box.width - 114, 20)
    title = words("tour.boss_here" if here else "tour.boss_next")
    yield line(text, title, 15, ROSE if here else LILAC, Align.LEFT)
    yield line(text.move(0, 22), words(f"boss.{boss}.name"), 21, GOLD, Align.LEFT)
    twist = phrases.boss_twist(words, terms.edition, boss)
    yield Item(band(text, 46, 64), paragraph(twist, 17, CREAM, Align.LEFT, top=True))


def _charms(table: Sitting, terms: Terms, run: Run) -> Iterator[Item]:
    words, paid = table.words, dict(table.tableau.shown.seats[0].bonuses)
    working = [charm.id for charm in terms.working_charms(run, run.room)]
    for place, charm in enumerate(run.charms):
        row, stolen = charm_row(table.frame, place), charm not in working
        yield Item(row, well(plate.GILDED if charm in paid else plate.QUIET))
        yield Item(FRect(row.left + 5, row.top + 7, 50, 50), icon(f"charms/{charm}", stolen))
        text = FRect(row.left + 60, row.top + 3, row.width - 66, 20)
        name = FRect(text.topleft, (140, 20)) if charm in paid else text
        yield line(name, words(f"charm.{charm}.name"), 18, GOLD, Align.LEFT)
        if charm in paid:
            figure = tag(signed_yen(paid[charm]), plate.WON, True)
            yield Item(FRect(text.right - 88, text.top + 1, 88, 20), figure)
        effect = phrases.charm_effect(words, terms.edition, charm)
        yield prose(
            band(text, 19, 41), words("tour.stolen") if stolen else effect, 16, CREAM, Align.LEFT
        )
