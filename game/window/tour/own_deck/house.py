"""What the player is up against: the goal and the clock, a boss, and a high-roller's rule."""

from collections.abc import Iterator

from pygame import FRect

from game.locales import Words
from game.locales import tour_phrases as phrases
from game.locales.figures import short_yen
from game.modes.tour.content import Boss, Edition
from game.modes.tour.room_deeds import SetsAside
from game.modes.tour.run import Run
from game.modes.tour.terms import Terms
from game.window.kit.controls import Item
from game.window.kit.sheet import line, prose
from game.window.table import bar
from game.window.table.card_row import card_picture
from game.window.table.frame import Frame
from game.window.table.sitting import Sitting
from game.window.tour.own_deck import places
from sprites.city.props import icon
from sprites.controls import plate
from sprites.controls.label import Align
from sprites.controls.readouts import goal_meter, speech
from sprites.drawing.palette import CREAM, GOLD, INK, LILAC, ROSE
from sprites.drawing.pictures import Picture

_FEW_ROUNDS = 3
_HOSTILE, _SPOKEN = plate.Tone(INK, ROSE, CREAM), plate.Tone(CREAM, GOLD, INK)


def task(table: Sitting, terms: Terms, run: Run, meter: Picture) -> Iterator[Item]:
    """The room, its clock, and its goal over a meter. Both editions have these."""
    frame, words, area = table.frame, table.words, table.frame.target
    yield bar.title(frame, phrases.room_title(words, terms.edition, run.room))
    goal = words("tour.goal", goal=short_yen(words, run.goal, 12))
    yield line(FRect(area.topleft, (area.width, 26)), goal, 21, CREAM, Align.LEFT)
    rounds, few = words("tour.rounds_left", count=run.rounds_left), run.rounds_left <= _FEW_ROUNDS
    clock = frame.progress.inflate(0, -14)
    yield line(clock, rounds, 21, ROSE if few else LILAC, Align.RIGHT)
    yield Item(FRect(area.left, area.bottom - 14, area.width, 12), meter)


def top_bar(table: Sitting, terms: Terms, run: Run) -> Iterator[Item]:
    # A stake is not lost until its hand is.
    seat = table.tableau.shown.seats[0]
    staked = (seat.bet or 0) + sum(hand.stake for hand in seat.hands if hand.outcome is None)
    notches = tuple(boss.from_share / 100 for boss in phases(terms, run) if boss.becomes)
    meter = goal_meter(min(1, int(run.share_of_goal(seat.money + staked) * 100) / 100), notches)
    yield from task(table, terms, run, meter)
    purse = places.tokens(table.frame)
    yield Item(FRect(purse.topleft, (34, 34)), icon("tour/token"))
    yield line(FRect(purse.left + 40, purse.top, 42, 34), str(run.tokens), 26, CREAM, Align.LEFT)


def phases(terms: Terms, run: Run) -> list[Boss]:
    """All that the room's boss is in turn."""
    bosses, chain = terms.edition.bosses, [terms.boss(run, run.room)]
    while chain[-1].becomes:
        chain.append(bosses[chain[-1].becomes])
    while earlier := [boss for boss in bosses.values() if chain[0].id == boss.becomes != ""]:
        chain.insert(0, earlier[0])
    return chain


def panel(frame: Frame, words: Words, terms: Terms, run: Run) -> Iterator[Item]:
    box, edition, boss = places.house(frame), terms.edition, terms.boss(run, run.room)
    rule = edition.harsh_rules.get(run.door(run.room).rule)
    if not (boss.id or rule):
        return
    harsh = phrases.effect(words, edition, rule) if rule else ""
    text = FRect(box.left + 116, box.top + 5, box.width - 126, 24)
    yield Item(box, plate.well(_HOSTILE))
    portrait = icon(f"bosses/{boss.id}" if boss.id else "doors/high")
    yield Item(FRect(box.left + 6, box.top + 12, 100, 100), portrait)
    if rule and not boss.id:
        yield line(text.move(0, 6), words("own.high_roller"), 15, ROSE, Align.LEFT)
        yield line(text.move(0, 30), words(f"harsh.{rule.id}.name"), 22, GOLD, Align.LEFT)
        yield prose(FRect(text.left, text.top + 58, text.width, 48), harsh, 18, CREAM, Align.LEFT)
        return
    chain = phases(terms, run)
    role = words("tour.boss_here")
    if chain[1:]:
        role = words("own.phase", number=chain.index(boss) + 1, of=len(chain))
    yield line(FRect(text.topleft, (196, 24)), words(f"boss.{boss.id}.name"), 21, GOLD, Align.LEFT)
    yield line(FRect(text.right - 100, text.top, 100, 24), role, 15, ROSE, Align.RIGHT)
    twists = words("own.and").join(
        filter(None, (phrases.boss_twist(words, edition, boss.id), harsh))
    )
    yield prose(FRect(text.left, text.bottom, text.width, 38), twists, 17, CREAM, Align.LEFT)
    yield Item(places.speech(frame), spoken(words, edition, run))


def hostages(table: Sitting, terms: Terms, run: Run) -> Iterator[Item]:
    """The cards that the boss has taken, in a fan before the portrait."""
    sitting_out = terms.in_force(run, run.room).effects(SetsAside)
    ranks = {rank for deed in sitting_out for rank in deed.ranks}
    taken = [one for one in run.deck.aside if one.mark or one.rank not in ranks]
    for one, rect in zip(taken, places.hostages(table.frame, len(taken)), strict=True):
        yield Item(rect, card_picture(table.ui, one))


def spoken(words: Words, edition: Edition, run: Run) -> Picture:
    """The move that is announced, or that holds now."""
    if run.boss_move:
        return speech(phrases.boss_move_now(words, edition, run.boss_move), plate.LOST)
    if run.threat:
        return speech(
            words("own.quote", text=phrases.boss_move(words, edition, run.threat)), _SPOKEN
        )
    return speech(words("own.no_move"), plate.QUIET)
