"""Bet: making up a stake with chips, digits or arrows, and dealing."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game import worker
from game.coach.side_bets import side_bet_values
from game.locales.figures import chip_units, yen
from game.locales.phrases import name_in
from game.readers.bets import read_bet
from game.rules import events as ev
from game.rules.moves import Action, Move
from game.rules.side_bets import SideBet
from game.rules.table import MAX_AMOUNT
from game.storage.settings import Coaching
from game.window.kit.controls import Control, Item, Part, row_of
from game.window.kit.intents import DIRECTIONS, Device, Input, Intent, Press, Wheel
from game.window.kit.text_entry import NUMBER_KEYS, TextEntry
from game.window.scenes import bet_spots
from game.window.scenes.draft import Draft
from game.window.scenes.scene import Scene
from game.window.table import chip_flights
from game.window.table.mode import ModeAtTable
from game.window.table.sitting import Sitting
from sounds.cue import Cue
from sprites.controls import plate
from sprites.controls.button import State, token
from sprites.drawing.palette import GOLD
from sprites.drawing.pictures import Picture
from sprites.table.chip_art import DENOMINATIONS, chips_for
from sprites.table.side_spots import badge, emblem
from sprites.table.table_props import chip

_RACK_CHIPS = 5
_CHIPS_TOSSED = 4
_HINTED_ROUNDS, _SPOTS_HINTED_AFTER = 2, 1


def _rack_for(bets: range) -> tuple[int, ...]:
    """The largest chips that can be bet. They change seldom, so they stay under the pointer."""
    least, most = (bisect_right(DENOMINATIONS, bet) for bet in (bets.start, bets.stop - 1))
    end = min(len(DENOMINATIONS), max(most, least - 1 + _RACK_CHIPS))
    return DENOMINATIONS[end - _RACK_CHIPS : end]


class Bet(Scene):
    opens_round = True

    def __init__(self, table: Sitting, mode: ModeAtTable) -> None:
        super().__init__(table, mode)
        session = table.session
        self.bets = session.game.bet_range
        offered = mode.offered_bet() if session.game.stakes else 0
        self.draft = Draft(self.bets, session.view.seats[session.seat].money, offered)
        self._typing = self._at_limit = False
        self._computers = session.computer_to_move
        self._values: Future[dict[SideBet, float]] | None = None
        self._has_spots = table.tableau.company.side_bets
        if table.waits_for_person and session.game.stakes:
            if self._has_spots:
                self.draft.wanted = dict(session.offered_side_bets(offered))
            table.update(draft=offered, draft_sides=self.draft.sides)
            for aim, amount in ((None, offered), *self.draft.sides):
                self._toss(amount, aim)
            mode.betting_begins()

    @property
    def amount(self) -> int:
        """Of the bet that takes chips."""
        return self.draft.amount

    @property
    def rack(self) -> tuple[int, ...]:
        return _rack_for(range(1, self.draft.main + 1) if self.draft.aim else self.bets)

    def parts(self) -> Iterator[Part]:
        table, words, row = self.table, self.table.words, self.table.frame.buttons
        if self._computers:
            # Its amount and its chips would pass for the player's own.
            yield from self.idle_buttons()
            return
        ready = table.waits_for_person
        deal = partial(table.button, "deal", hot=Intent.CONFIRM, primary=True)
        if not table.tableau.stakes:
            start = partial(table.submit, Move(Action.START))
            yield deal(row_of(row, 1, 300)[0], words("bet.deal"), start, enabled=ready)
            return
        if ready and (caption := self._caption()):
            yield caption
        if own := self.mode.bet_buttons(self.amount, self._ask_amount):
            yield from own
            return
        if ready:
            values = self._coachs_values() if self._has_spots else {}
            yield from bet_spots.parts(table, self.draft, values, self._add_to, self._to_main)
            yield from bet_spots.panel(table, self.draft, values)
        limits, aim = self.draft.limits, self.draft.aim
        clear, most = (FRect(row.left + x, row.top, 118, row.height) for x in (0, 440))
        yield table.button(
            "clear", clear, words("bet.clear"), self._clear, hot=Intent.CLEAR, enabled=ready
        )
        for value in self.rack:
            add, look = (
                partial(self._add_chip, value),
                partial(token, face=chip(value, chip_units(words))),
            )
            control = Control(f"chip {value}", self._chip_rect(value), look, partial(add, 1), add)
            usable = ready and value < limits.stop
            yield control._replace(enabled=usable, focusable=False, cue=None)
        highest = partial(self._set, limits.stop - 1)
        yield table.button(
            "most", most, words("bet.most"), highest, hot=Intent.MAXIMUM, enabled=ready
        )
        valid = self.draft.main in self.bets
        field = FRect(row.left + 568, row.top + 4, 174, row.height - 10)
        tone = plate.MONEY if valid else plate.LOST

        def amount_look(state: State) -> Picture:
            lit = tone._replace(edge=GOLD) if state == State.LIT else tone
            if aim:
                return badge(yen(self.amount), lit, emblem(aim))
            return plate.tag(yen(self.amount), lit, True)

        yield Control(
            "amount", field, amount_look, self._ask_amount, enabled=ready, focusable=False
        )
        rect = FRect(row.right - 176, row.top, 176, row.height)
        yield deal(rect, words(self._deal_key()), self._deal, enabled=ready and valid)

    def handle(self, given: Input) -> bool:
        if not (self.table.waits_for_person and self.table.tableau.stakes):
            return False
        if isinstance(given, Wheel):
            self._step(given.steps, large=False)
            return True
        if not isinstance(given, Press) or set(given.intents) & set(self.mode.bet_intents):
            return False
        intent = next(iter(given.intents), None)
        if given.digit is not None:
            typed = (self.amount if self._typing else 0) * 10 + given.digit
            self._set(min(typed, MAX_AMOUNT), typing=True)
        elif intent == Intent.ERASE:
            self._set(self.amount // 10, typing=True)
        elif intent in DIRECTIONS:
            across, down = DIRECTIONS[intent]
            self._step(across - down, large=bool(across))
        else:
            # After a refused amount, the next digit starts afresh.
            self._typing = self._typing and intent != Intent.CONFIRM
            return intent in (Intent.NEXT, Intent.PREVIOUS) and given.device != Device.PAD
        return True

    def shown(self, event: ev.Event) -> None:
        if isinstance(event, ev.BetPlaced) and event.amount:
            self.table.cue(Cue.CHIPS)
            stage = self.table.stage
            # A person's chips were tossed there as the bet was made up.
            if self._computers and (spot := stage.layout.seats[event.seat].bet.chips):
                chip_flights.add_stake(stage, event.seat, spot, event.amount)

    def _deal_key(self) -> str:
        table = self.table
        later = (seat for seat in table.people if seat > table.session.seat)
        seats, bet_range = table.tableau.shown.seats, table.tableau.table.bet_range
        return "bet.place" if any(bet_range(seats[seat].money) for seat in later) else "bet.deal"

    def _caption(self) -> Item | None:
        table, words, view = self.table, self.table.words, self.table.tableau.shown
        draft = self.draft
        if draft.main not in self.bets:
            return self.caption(self._limits(self.bets), plate.LOST if draft.main else plate.GILDED)
        if held := draft.aim if self._at_limit else draft.cut:
            return self.caption(bet_spots.limit_of(table, draft, held), plate.LOST)
        if side := bet_spots.explained(table, draft):
            key = table.ui.prompt(Intent.MAIN_BET).text
            back = words("spot.back", key=key) if draft.aim else ""
            about = words(
                "spot.about", name=words(f"side.{side}.name"), about=words(f"side.{side}.about")
            )
            return self.caption(words.sentences(about, back))
        own = self.mode.bet_caption()
        if len(table.people) > 1:
            whose = words("bet.whose", name=name_in(words, view, table.session.seat))
            return self.caption(words.sentences(whose, own))
        if own:
            return self.caption(own)
        if self._has_spots and view.rounds_dealt == _SPOTS_HINTED_AFTER and not draft.sides:
            keys = table.ui.prompt(Intent.PAIRS, Intent.POKER, Intent.LADIES).text
            return self.caption(words("hint.side_bets", keys=keys))
        if table.ui.settings.hints and view.rounds_dealt < _HINTED_ROUNDS:
            pad = "_pad" if table.ui.device == Device.PAD else ""
            hint = "hint.bet_again" if view.rounds_dealt else f"hint.bet{pad}"
            return self.caption(words(hint, keys=table.ui.prompt(Intent.UP, Intent.DOWN).text))
        return None

    def _chip_rect(self, value: int) -> FRect:
        row = self.table.frame.buttons
        place = self.rack.index(value) - (len(self.rack) - 1) / 2
        return FRect(0, 0, 62, 62).move_to(center=(row.left + 279 + place * 62, row.centery - 1))

    def _coachs_values(self) -> Mapping[SideBet, float]:
        """Nothing until they have been worked out, which is done off the frame's thread."""
        table = self.table
        if table.ui.settings.coach == Coaching.OFF or not self.mode.coached:
            return {}
        if self._values is None:
            work = partial(side_bet_values, table.tableau.table, table.tableau.shown)
            self._values = table.ui.adviser.quick.submit(work)
        return worker.ready(self._values) or {}

    def _least_chip(self) -> int:
        """For a side bet, one of which about five make the main bet."""
        least = max(1, self.draft.main // 5) if self.draft.aim else self.bets.start
        return max(value for value in DENOMINATIONS if value <= least)

    def _add_to(self, side: SideBet, way: int) -> None:
        self.draft.aim = side
        self._add_chip(self._least_chip(), way)

    def _to_main(self) -> None:
        self.draft.aim, self._typing, self._at_limit = None, False, False

    def _add_chip(self, value: int, way: int) -> None:
        self._move_to(max(0, self.amount + way * value))

    def _step(self, way: int, *, large: bool) -> None:
        """To the next round figure. Steps grow with the bet, so that any amount is near."""
        digits, least = len(str(max(1, self.amount - (way < 0)))), self._least_chip()
        step = max(least * 5, 10 ** (digits - 1)) if large else max(least, 10 ** max(0, digits - 2))
        amount = (self.amount // step + 1) * step if way > 0 else (self.amount - 1) // step * step
        self._move_to(max(self.draft.limits.start, amount))

    def _move_to(self, amount: int) -> None:
        """Only typing can take the main bet over its limit."""
        self._set(amount if self.draft.aim else min(amount, self.bets.stop - 1))

    def _clear(self) -> None:
        before = self.amount
        self.draft.clear()
        self._typing = self._at_limit = False
        self._show_change(before)

    def _set(self, amount: int, *, typing: bool = False) -> None:
        """A side bet stops at its limit, which the caption then names."""
        before = self.amount
        self.draft.set(amount)
        self._at_limit = self.amount < amount
        self._typing = typing and not self._at_limit
        self._show_change(before)

    def _show_change(self, before: int) -> None:
        table, draft = self.table, self.draft
        table.cue(Cue.CHIP if self.amount != before or self._typing else Cue.DENIED)
        possible = draft.main < self.bets.stop
        table.update(draft=draft.main * possible, draft_sides=draft.sides if possible else ())
        if max(self.amount, before) < self.bets.stop:
            self._toss(self.amount - before, draft.aim)

    def _toss(self, change: int, side: SideBet | None) -> None:
        table = self.table
        if self.mode.bet_intents:
            # The mode's own buttons are where the rack would be.
            return
        place = table.stage.layout.seats[table.tableau.focus]
        circle = place.spots[side].chips if side else place.bet.chips
        assert circle is not None
        for number, value in enumerate(chips_for(abs(change))[:_CHIPS_TOSSED]):
            home = self._chip_rect(min(self.rack, key=lambda held: abs(held - value))).center
            path = (home, circle.center) if change > 0 else (circle.center, home)
            chip_flights.toss(table.stage, value, *path, delay=number * 0.04)

    def _ask_amount(self) -> None:
        """Any sum at all, for a player who has only the mouse."""
        ui, draft, digits = self.table.ui, self.draft, len(str(MAX_AMOUNT))

        def accept(text: str) -> None:
            self._set(read_bet(text, draft.money, draft.limits))

        title = ui.words(f"side.{draft.aim}.name" if draft.aim else "bet.amount")
        how = self._limits(draft.limits)
        ui.push(TextEntry(ui, title, str(self.amount), accept, NUMBER_KEYS, digits, how))

    def _limits(self, bets: range) -> str:
        return self.table.words("error.bet", lowest=yen(bets.start), highest=yen(bets.stop - 1))

    def _deal(self) -> None:
        self.table.submit(Move(Action.BET, self.draft.main, self.draft.sides))
