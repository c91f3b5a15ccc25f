"""The drills of the running count: cards at a set pace, and a whole deck against the clock."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.coach.counting.drills import KEPT_BACK, counting_run, deck_run, running_key
from game.coach.mastery import Mastery
from game.locales.figures import signed_number
from game.rules.cards import Card
from game.rules.table import Table
from game.rules.view import HandView, SeatView, View
from game.window.kit.controls import Item, Part, cycled, row_of
from game.window.kit.display import TICKS_PER_SECOND
from game.window.kit.intents import DIRECTIONS, Intent, Press
from game.window.kit.screen import Ui
from game.window.kit.sheet import band, line, paged, subtitle
from game.window.table import bar, flourishes
from game.window.trainer.drill import Drill, count_verdict, keep
from game.window.trainer.number_entry import NumberEntry
from game.window.trainer.tags import tagged_cards, tags_board, tags_line
from sounds.cue import Cue
from sprites.controls import plate
from sprites.controls.keycap import key
from sprites.controls.label import heading
from sprites.drawing.palette import LILAC

_PACES = (30, 40, 60, 90, 120, 180)  # cards a minute
_LENGTHS = (10, 20, 30)
_AT_A_TIME = (1, 2, 3)
_IN_VIEW = 3
_LAST_LOOK_TICKS = 50
_PER_ROW, _ROW_HEIGHT = 10, 128
# Whoever is racing through a deck presses once or twice too often.
_OVERRUN_TICKS = 36


class _Step(Enum):
    READY = auto()
    DEALING = auto()
    ASKING = auto()


class _RunningCount(Drill):
    """Cards go by, and then the count is asked. `cards` is empty before the first run."""

    has_focus = False

    def __init__(self, ui: Ui, table: Table) -> None:
        super().__init__(ui, table)
        self.update(totals=False, printed=False)
        self.cards: tuple[Card, ...] = ()
        self.count = self._dealt = 0
        self.entry, self._step = NumberEntry(), _Step.READY

    @property
    def asks(self) -> object:
        return self.asked

    def press(self, press: Press) -> None:
        intent = next(iter(press.intents), None)
        if self._step == _Step.READY and intent in DIRECTIONS:
            across, down = DIRECTIONS[intent]
            settings = [control for control in self.controls() if control.adjust]
            self.work(settings[0 if across else -1], across - down)
        elif not (self._step == _Step.ASKING and self.entry.type(press)):
            super().press(press)

    def _own_parts(self) -> Iterator[Part]:
        words, frame = self.words, self.frame
        if self._step == _Step.DEALING:
            yield from self._while_dealing()
        elif self._step == _Step.ASKING:
            guess = signed_number(self.entry.value)
            yield Item(self._board(120), heading(words("count.ask"), 48))
            yield from self.entry.parts(self, guess, words("count.answer"), self._answer)
        else:
            yield from self._review() if self.cards else self._introduction()
            first, second, third = row_of(frame.buttons, 3, 300)
            yield from self._settings(first, third)
            text, start = words("count.start"), self._start
            yield self.button("go", second, text, start, hot=Intent.CONFIRM, primary=True)

    def _while_dealing(self) -> Iterator[Part]:
        raise NotImplementedError

    def _settings(self, first: FRect, second: FRect) -> Iterator[Part]:
        raise NotImplementedError

    def _how(self) -> str:
        raise NotImplementedError

    def _review(self) -> Iterator[Item]:
        raise NotImplementedError

    def _start(self) -> None:
        raise NotImplementedError

    def _answer(self) -> None:
        raise NotImplementedError

    def _board(self, height: float) -> FRect:
        """A place in the middle of the felt."""
        board, frame = FRect(0, 0, 820, height), self.frame
        return board.move_to(center=(640, (frame.dealer.top + frame.hands.bottom) / 2))

    def _introduction(self) -> Iterator[Item]:
        yield from tags_board(self.ui, self.system, self._board(216))
        yield bar.caption(self.frame, self._how())

    def _verdict(self) -> Item:
        return bar.caption(self.frame, *count_verdict(self.words, self.entry.value, self.count))

    def _setting(
        self,
        name: str,
        rect: FRect,
        value: str,
        adjust: Callable[[int], None],
        arrows: tuple[Intent, Intent],
    ) -> Iterator[Part]:
        """Each has its own pair of arrows, as a focus could not get out of a row of options."""
        prompt = self.ui.prompt(*arrows)
        yield Item(FRect(rect.left, rect.centery - 16, 64, 28), key(prompt))
        yield self.option(name, rect.inflate(-68, 0).move(34, 0), "", value, adjust)

    def _lay(self, numbers: Sequence[int]) -> None:
        """Put these of the cards on the table, in place of any others."""
        hand = HandView(tuple(self.cards[number] for number in numbers), tuple(numbers))
        view = View((SeatView("", 0, hands=(hand,)),), rounds_dealt=self.asked)
        self.update(placed=view, shown=view)
        if numbers:
            self.ui.play(Cue.DEAL)


class CountingDrill(_RunningCount):
    _title = "trainer.count"

    def __init__(self, ui: Ui, table: Table) -> None:
        super().__init__(ui, table)
        self._pace, self._length, self._wait = _PACES[2], _LENGTHS[0], 0

    def tick(self) -> bool:
        if self._step == _Step.DEALING:
            self._wait -= 1
            if self._wait <= 0:
                self._deal_next()
        return super().tick()

    def _while_dealing(self) -> Iterator[Part]:
        words, frame = self.words, self.frame
        tags = plate.note(tags_line(words, self.system), 26, plate.DARK)
        yield Item(frame.buttons.inflate(-120, -10), tags)
        yield bar.caption(frame, words("count.dealt", number=self._dealt, of=len(self.cards)))

    def _settings(self, first: FRect, second: FRect) -> Iterator[Part]:
        pace = self.words("count.pace", cards=self._pace)
        length = self.words("count.length", cards=self._length)
        yield from self._setting(
            "pace", first, pace, self._change_pace, (Intent.LEFT, Intent.RIGHT)
        )
        yield from self._setting(
            "length", second, length, self._change_length, (Intent.DOWN, Intent.UP)
        )

    def _how(self) -> str:
        return self.words("count.how", start=signed_number(self.system.start(self.tableau.table)))

    def _review(self) -> Iterator[Item]:
        rows = paged(self.cards, _PER_ROW)
        board = self._board(_ROW_HEIGHT * len(rows) + 16)
        yield Item(board, plate.well(plate.GILDED))
        for number, cards in enumerate(rows):
            row = band(board, 12 + _ROW_HEIGHT * number, _ROW_HEIGHT - 8)
            yield from tagged_cards(self.ui, self.system, cards, row)
        yield self._verdict()

    def _change_pace(self, way: int) -> None:
        self._pace = cycled(_PACES, self._pace, way)

    def _change_length(self, way: int) -> None:
        self._length = cycled(_LENGTHS, self._length, way)

    def _start(self) -> None:
        table = self.tableau.table
        self.cards, self.count = counting_run(table, self.system, self._length, self._chance)
        self._step, self._dealt, self._wait = _Step.DEALING, 0, 0
        self.entry = NumberEntry(self.system.start(table))

    def _deal_next(self) -> None:
        if self._dealt == len(self.cards):
            self._step = _Step.ASKING
            self._lay(())
            return
        self._dealt += 1
        last_look = _LAST_LOOK_TICKS if self._dealt == len(self.cards) else 0
        self._wait = 60 * TICKS_PER_SECOND // self._pace + last_look
        self._lay(range(self._dealt)[-_IN_VIEW:])

    def _answer(self) -> None:
        self._step = _Step.READY
        self._judge(self.entry.value == self.count, running_key(self.system), banner=False)


class DeckDrill(_RunningCount):
    """The player turns the cards. The clock runs until the last has been put away."""

    _title = "trainer.deck"

    def __init__(self, ui: Ui, table: Table) -> None:
        super().__init__(ui, table)
        self._kept: tuple[Card, ...] = ()
        self._at_a_time, self._ticks, self._stopped_at = _AT_A_TIME[1], 0, 0
        self._is_best = False

    @property
    def seconds(self) -> float:
        return max(1, self._ticks * 10 // TICKS_PER_SECOND) / 10

    def tick(self) -> bool:
        before = self._ticks // TICKS_PER_SECOND
        self._ticks += self._step == _Step.DEALING
        return super().tick() or self._ticks // TICKS_PER_SECOND != before

    def _score(self) -> str:
        best = self.ui.stored.mastery.deck_seconds.get(self.system)
        return self.words("deck.best", seconds=best) if best else self.words("deck.no_best")

    def _while_dealing(self) -> Iterator[Part]:
        words, frame = self.words, self.frame
        clock = words("deck.clock", seconds=self._ticks // TICKS_PER_SECOND)
        yield Item(FRect(560, frame.hands.top - 104, 160, 58), plate.tag(clock, plate.MONEY, True))
        yield bar.caption(frame, words("count.dealt", number=self._dealt, of=len(self.cards)))
        text = words("deck.stop" if self._dealt == len(self.cards) else "deck.turn")
        rect = row_of(frame.buttons, 1, 300)[0]
        turn = self.button("turn", rect, text, self._turn, hot=Intent.CONFIRM, primary=True)
        yield turn._replace(cue=None)

    def _settings(self, first: FRect, second: FRect) -> Iterator[Part]:
        text = self.words("deck.at_a_time", count=self._at_a_time)
        yield from self._setting("turned", first, text, self._change, (Intent.LEFT, Intent.RIGHT))

    def _how(self) -> str:
        return self.words("deck.how", kept=KEPT_BACK)

    def _review(self) -> Iterator[Item]:
        words, board = self.words, self._board(300).inflate(-260, 0)
        result = "best" if self._is_best else "right" if self.entry.value == self.count else "wrong"
        kept = signed_number(sum(map(self.system.tag, self._kept)))
        proof = words("deck.proof", whole=signed_number(self.system.pivot), kept=kept)
        yield Item(board, plate.well(plate.GILDED))
        yield Item(band(board, 10, 62), heading(words("deck.time", seconds=self.seconds), 46))
        yield subtitle(band(board, 72, 30), words(f"deck.result.{result}"))
        yield from tagged_cards(self.ui, self.system, self._kept, band(board, 114, 132))
        yield line(band(board, 258, 26).inflate(-24, 0), proof, 19, LILAC)
        yield self._verdict()

    def _change(self, way: int) -> None:
        self._at_a_time = cycled(_AT_A_TIME, self._at_a_time, way)

    def _start(self) -> None:
        self.cards, self._kept, self.count = deck_run(self.system, self._chance)
        self._step, self._dealt, self._ticks, self.entry = _Step.DEALING, 0, 0, NumberEntry()
        flourishes.clear_banners(self.stage)
        self._turn()

    def _turn(self) -> None:
        first, self._dealt = self._dealt, min(len(self.cards), self._dealt + self._at_a_time)
        self._lay(range(first, self._dealt))
        # A card that slid in and turned would hold up anyone who counts quickly.
        self.stage.snap()
        if first == self._dealt:
            self._step, self._stopped_at = _Step.ASKING, self.ui.ticks

    def _answer(self) -> None:
        if self.ui.ticks < self._stopped_at + _OVERRUN_TICKS:
            self._stopped_at = self.ui.ticks
            return
        correct, best = self.entry.value == self.count, self.ui.stored.mastery.deck_seconds
        self._step = _Step.READY
        self._is_best = correct and self.seconds < best.get(self.system, self.seconds + 1)
        self._judge(correct, banner=False)
        if self._is_best:
            keep(self.ui, partial(Mastery.after_deck, system=self.system, seconds=self.seconds))
            flourishes.chase(self.stage, 1.6)
