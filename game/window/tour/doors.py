"""The two doors into the next room, each told from the table that would be played behind it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.locales import tour_phrases as phrases
from game.locales.figures import short_yen
from game.locales.table_phrases import table_rules
from game.modes.tour.content import Entry
from game.modes.tour.house_rules import TiltsTies
from game.modes.tour.run import Door, Run, TourAction
from game.modes.tour.settlement import HIGH_ROLLER_PERCENT
from game.modes.tour.tour import Tour
from game.rules.events import Event
from game.rules.moves import Move
from game.window.kit.controls import Control, Item, Part
from game.window.kit.intents import Intent
from game.window.kit.sheet import figure_row, line, prose, rows, sheet
from game.window.table.sitting import Sitting
from game.window.tour.between import SHEET, BetweenRooms, token_purse
from game.window.tour.encounter import EncounterScreen
from game.window.tour.looks import Thing, money, tokens_asked
from game.window.tour.remember import remember
from sprites.city.props import icon
from sprites.controls import plate, shop_tags
from sprites.controls.button import tile
from sprites.controls.label import Align, heading
from sprites.drawing.palette import CREAM, GOLD, LILAC, MINT, ROSE

_DOOR = FRect(60, 110, 574, 504)
_ADVICE = FRect(372, 622, 832, 58)


class Doors(BetweenRooms):
    notice_spot = FRect(366, 618, 844, 66)
    guarded_seconds = 0.6
    wraps = False

    def __init__(self, table: Sitting, tour: Tour) -> None:
        super().__init__(table, tour, "door 0")
        self._run = tour.run
        self._room = tour.run.room + 1
        self._last = self._room == len(tour.edition.rooms) - 1

    def parts(self) -> Iterator[Part]:
        words = self.words
        yield from sheet(SHEET, phrases.room_title(words, self.tour.edition, self._room))
        yield from token_purse(self._run.tokens)
        for place, door in enumerate(self._run.doors):
            cell = _DOOR.move(586 * place, 0)
            yield Control(f"door {place}", cell, tile, partial(self._open, place))
            yield from self._door(door, cell)
        text, rect = words("doors.back"), FRect(76, 624, 280, 54)
        yield self.button("back", rect, text, self.back, hot=Intent.BACK)
        taught = "doors" in self.ui.stored.career.lessons
        advice = "last" if self._last else "choose" if taught else "lesson"
        colour = LILAC if advice == "choose" else GOLD
        if not self.ui.notices.covers(_ADVICE):
            yield prose(_ADVICE, words(f"doors.{advice}"), 21, colour)

    def back(self) -> None:
        self.ui.pop()

    def _door(self, door: Door, cell: FRect) -> Iterator[Item]:
        words, terms, inner = self.words, self.tour.terms, cell.inflate(-32, 0)
        run = terms.through(self._run, door)
        kind = "high" if door.high_roller else "event" if door.encounter else "safe"
        yield Item(FRect(inner.left - 4, cell.top + 14, 196, 196), icon(f"doors/{kind}"))
        left, width = inner.left + 200, inner.width - 200
        name = heading(words(f"doors.{kind}"), 30, Align.LEFT, ROSE if door.high_roller else GOLD)
        yield Item(FRect(left, cell.top + 10, width, 42), name)
        column = rows(left, cell.top + 54, width, 27, 0)
        for title, figure in self._figures(run, door).items():
            colour = ROSE if door.high_roller and title == "goal" else GOLD
            yield from figure_row(next(column), words(f"doors.{title}"), figure, colour, 0.36)
        yield from self._waiting(run, door, FRect(inner.left, cell.top + 224, inner.width, 112))
        yield from self._rules(run, FRect(inner.left, cell.top + 342, inner.width, 106))
        prize = terms.prize(self._room, door)
        caption = words("doors.last_prize" if self._last else "doors.prize")
        reward = FRect(inner.left, cell.bottom - 50, 230, 38)
        yield Item(reward, shop_tags.price(prize, shop_tags.UNCOMMON, caption))
        if door.high_roller:
            score = words("doors.score", percent=HIGH_ROLLER_PERCENT)
            yield Item(
                FRect(reward.right + 8, reward.top, 156, 38),
                plate.tag(score, shop_tags.UNCOMMON, True),
            )
        way_in = plate.tag(words("doors.enter"), plate.ACTIVE, True)
        yield Item(FRect(inner.right - 140, reward.top, 140, 38), way_in)

    def _figures(self, run: Run, door: Door) -> dict[str, str]:
        words, terms, number = self.words, self.tour.terms, self._room
        room, table = terms.room(number), terms.table(run, number)
        charges = terms.charges(run, number)
        bets = {table.min_bet, max(table.min_bet, room.medium_bet)}
        bets |= {table.max_bet} if charges.large else set()
        return {
            "goal": money(words, terms.goal(number, door)),
            "buy_in": money(words, self.tour.buy_in(number)),
            "rounds": str(terms.rounds(run, number)),
            "bets": " / ".join(short_yen(words, bet, 6) for bet in sorted(bets)),
            "large": str(charges.large),
            "pockets": str(charges.pocket),
        }

    def _waiting(self, run: Run, door: Door, area: FRect) -> Iterator[Item]:
        """Who or what is behind the door."""
        words, edition, move = self.words, self.tour.edition, ""
        if door.boss:
            name = words("doors.boss", name=words(f"boss.{door.boss}.name"))
            twist = phrases.boss_twist(words, edition, door.boss)
            twist += self._cancelled(run, edition.bosses[door.boss])
            if edition.bosses[door.boss].becomes:
                name = words("doors.phased", boss=name, count=self._phases(door.boss))
            thing = Thing(icon(f"bosses/{door.boss}"), name, twist)
            voice = phrases.boss_move(words, edition, door.boss)
            move = words("doors.move", hands=self.tour.terms.hands_a_move, move=voice)
        elif door.rule:
            name = words("doors.rule", name=words(f"harsh.{door.rule}.name"))
            effect = phrases.effect(words, edition, edition.harsh_rules[door.rule])
            effect += self._cancelled(run, edition.harsh_rules[door.rule])
            thing = Thing(icon("tour/hot"), name, effect)
        elif door.encounter:
            name = words("doors.encounter", name=words(f"encounter.{door.encounter}.name"))
            price = tokens_asked(edition.encounters[door.encounter])
            asks = words("doors.asks", price=price, count=run.tokens)
            thing = Thing(
                icon(f"encounters/{door.encounter}"),
                name,
                asks if price else words("doors.on_the_way"),
            )
        else:
            thing = Thing(icon("tour/deck"), words("doors.quiet"), words("doors.quiet_about"))
        harsh = bool(door.boss or door.rule)
        yield Item(area, plate.well(plate.QUIET._replace(edge=ROSE) if harsh else plate.QUIET))
        yield Item(FRect(area.left + 10, area.top + 10, 92, 92), thing.picture)
        text = FRect(area.left + 114, area.top + (6 if move else 24), area.width - 124, 28)
        yield line(text, thing.name, 22, ROSE if harsh else MINT, Align.LEFT)
        about = FRect(text.bottomleft, (text.width, 28 if move else 48))
        yield prose(about, thing.text, 20, CREAM, Align.LEFT)
        if move:
            yield prose(FRect(about.bottomleft, (text.width, 46)), move, 18, LILAC, Align.LEFT)

    def _cancelled(self, run: Run, hardship: Entry) -> str:
        """A word of the charm that undoes what this does to ties, if one is held."""
        charms = self.tour.terms.working_charms(run, self._room)
        against = next((charm for charm in charms if charm.has(TiltsTies)), None)
        if not (against and hardship.has(TiltsTies)):
            return ""
        return self.words("doors.cancelled", charm=self.words(f"charm.{against.id}.name"))

    def _phases(self, boss: str) -> int:
        return 1 + self._phases(self.tour.edition.bosses[boss].becomes) if boss else 0

    def _rules(self, run: Run, area: FRect) -> Iterator[Item]:
        """Those that the room just played did not have come first, parted from any that return."""
        words, terms, rooms = self.words, self.tour.terms, len(self.tour.edition.rooms)
        known = table_rules(words, terms.table(run, run.room))
        rules = table_rules(words, terms.table(run, self._room))
        plain = Run(charms=run.charms, upgrades=run.upgrades)
        seen = Counter(
            r for room in range(rooms) for r in table_rules(words, terms.table(plain, room))
        )
        changed = [rule for rule in rules if rule not in known]
        kinds = {
            "doors.new": [rule for rule in changed if 2 * seen[rule] <= rooms],
            "doors.usual": [rule for rule in changed if 2 * seen[rule] > rooms],
        }
        join = words("common.list_separator").join
        if news := [words(key, rules=join(some)) for key, some in kinds.items() if some]:
            yield prose(FRect(area.topleft, (area.width, 50)), "\n".join(news), 20)
            area = FRect(area.left, area.top + 50, area.width, area.height - 50)
        yield prose(area, join(rule for rule in rules if rule in known), 18 if news else 20, LILAC)

    def _open(self, place: int) -> None:
        remember(self.ui, lessons=("shop", "doors"))
        move = Move(TourAction.DOOR, place)
        if self._run.doors[place].encounter:
            self.play(move, self._meet)
        else:
            self.leave()
            self.table.submit(move)

    def _meet(self, events: Sequence[Event]) -> None:
        self.table.catch_up(events)
        self.leave()
        self.ui.push(EncounterScreen(self.table, self.tour))
