"""What a mode adds to the table. `kit/report.py` is the same for the menus."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from pygame import FRect

from game.coach.counting.limits import refusal
from game.coach.standards import Standard
from game.locales.table_phrases import table_name
from game.rules.events import Event
from game.rules.moves import Action
from game.rules.view import HandView, SeatView, View
from game.storage.saves import SavedGame
from game.window.kit.controls import Item, Part
from game.window.kit.intents import Intent
from game.window.kit.places import Asked, FinalScore, StrategyChart
from game.window.kit.sheet import line
from game.window.table import bar, standings, win_sizes
from game.window.table.buttons import MoveFace
from game.window.table.dealer_part import DealerPart
from game.window.table.decor import felt_of, place_of
from game.window.table.playback import Timings
from game.window.table.sitting import Sitting
from game.window.table.tableau import Tableau
from sounds.music import Music
from sprites.controls.plate import ACTIVE, GILDED, Tone, result_marks, two_lines
from sprites.drawing.palette import LILAC

_MOST_MARKS = 10
_LARGE_SHARE, _LAST_ROUND_SHARE = 0.3, 0.15


class ModeAtTable:
    """As it stands, it is the plain game's. One is made for each sitting."""

    timings: ClassVar[Timings] = {}  # of the mode's own events
    waits_at_results = False  # the last result stays until the player moves on
    has_count = True  # the shoe lasts long enough to be counted
    has_standings = True  # several seats are ranked by their money
    coached = True  # the coach and the hints may speak
    bet_intents: ClassVar[tuple[Intent, ...]] = ()  # those that its own buttons take during a bet

    def __init__(self, table: Sitting) -> None:
        self.table = table
        self.dealer = DealerPart(table, self.streak)

    def felt(self) -> str:
        return felt_of(self.table.session.game.table)

    def place(self) -> str:
        """The id of what is seen behind the table, in `sprites/places/catalogue.py`."""
        return place_of(self.table.session.game.table)

    def music(self) -> Music:
        return Music(self.place(), last_round=self.is_last_round() and not self.table.session.over)

    def opening(self, tableau: Tableau) -> Tableau:
        """The table as it is found on sitting down."""
        return tableau

    def looking_back(self, view: View, since: Sequence[str]) -> tuple[Tableau, str]:
        """A past round and its title. `since` has the later moves that were part of no round."""
        past = replace(self.table.tableau, placed=view, shown=view, insurance_lost=False)
        title = self.table.words("title.round", number=view.rounds_dealt)
        return replace(past, turn=None, draft=None, own=None, dealing=False), title

    def table_name(self) -> str:
        """Over the table's rules in the help."""
        return table_name(self.table.words, self.table.session.setup.table)

    def is_last_round(self) -> bool:
        return self.table.round_number == self.table.session.setup.rounds

    def parts(self) -> Iterator[Part]:
        """What is there in every scene: the title, and how far the game has got."""
        table, limit = self.table, self.table.session.setup.rounds
        area, recent = table.frame.progress, table.tallies[table.tableau.focus].recent
        key, slots = "hud.round_of" if limit else "hud.round", len(recent)
        slots = limit if 0 < limit <= _MOST_MARKS else slots
        yield bar.title(table.frame, self.table_name())
        text = table.words(key, number=max(1, table.round_number), of=limit)
        yield line(
            FRect(area.left, area.top + (0 if slots else 9), area.width, 24), text, 19, LILAC
        )
        if slots:
            yield Item(
                FRect(area.left, area.top + 25, area.width, 16),
                result_marks(recent[-slots:], slots),
            )

    def badge_spots(self) -> tuple[FRect, FRect]:
        """For the streak and for the count."""
        box = self.table.frame.left_box
        upper = FRect(box.left, box.top + 2, box.width, 56)
        return upper, upper.move(0, 62)

    def streak(self) -> int:
        """The wins in a row of the seat in view."""
        return self.table.tallies[self.table.tableau.focus].streak

    def streak_badge(self, streak: int) -> Item:
        words = self.table.words
        lines = words("hud.streak", count=streak), words("hud.streak_detail")
        return Item(self.badge_spots()[0], two_lines(*lines, ACTIVE))

    def reference(self) -> tuple[Intent, str, Callable[[], object]]:
        """The last of the corner buttons, which opens what a player wants to look up."""
        table, session = self.table, self.table.session
        hand, dealer, asked = session.deciding, session.view.dealer.shown, None
        if table.waits_for_person and hand is not None and dealer:
            asked = Asked(hand.shown, dealer, session.legal_moves, hand.house_share)
        indexed = session.standard == Standard.INDICES and not refusal(table.tableau.table)
        chart = StrategyChart(table.tableau.table, asked, indexed)
        return Intent.CHART, table.words("hud.chart"), lambda: table.ui.go(chart)

    def caption(self, words: str, tone: Tone = GILDED) -> Item:
        return bar.caption(self.table.frame, words, tone)

    def notice(self, remark: str) -> Item | None:
        """The coach's `remark`, or words of the mode's own. It hides a caption in its place."""
        return bar.remark(self.table.frame, remark) if remark else None

    def offered_bet(self) -> int:
        return self.table.session.offered_bet

    def bet_buttons(self, amount: int, ask_amount: Callable[[], None]) -> list[Part]:
        """In place of the rack of chips and the button that deals this amount."""
        return []

    def betting_begins(self) -> None:
        """A person is about to bet."""

    def bet_caption(self) -> str:
        table = self.table
        if self.is_last_round() and len(table.tallies) > 1:
            return standings.last_round_line(table.tableau, table.session.seat, table.words)
        return ""

    def move_buttons(
        self, legal: tuple[str, ...], details: Mapping[Action, str], best: Action | None
    ) -> Iterator[Part]:
        """For the mode's own moves on a hand, with the coach's `details` and its `best` move."""
        return iter(())

    def move_faces(self, legal: Sequence[str]) -> Mapping[Action, MoveFace]:
        """For the row of moves."""
        return {}

    def hand_remark(self, hand: HandView) -> str:
        return ""

    def coach_caveat(self) -> str:
        """What the coach's figures leave out."""
        return ""

    def result_caption(self) -> Item | None:
        """In place of the round's total."""
        return None

    def win_size(self, seat: int) -> win_sizes.WinSize:
        """For a seat that has won the round."""
        table = self.table
        if table.tableau.stakes:
            return win_sizes.size_for_money(table.tableau.shown.seats[seat])
        return win_sizes.size_for_streak(table.tallies[seat].streak)

    def large_stake(self, seat: SeatView) -> float:
        """The least for which the dealer's card may be turned slowly."""
        share = _LAST_ROUND_SHARE if self.is_last_round() else _LARGE_SHARE
        return share * (seat.money + sum(hand.stake for hand in seat.hands))

    def onward(self) -> str:
        """On the button that leaves the last result."""
        return self.table.words("settle.results")

    def bonus_lines(self, seat: SeatView) -> list[str]:
        """What the history says that a seat won besides its hands."""
        return []

    def placed(self, event: Event) -> None:
        """An event begins."""

    def shown(self, event: Event) -> None:
        """An event can now be read on the table."""

    def rested(self) -> None:
        """All that has happened has been shown."""

    def begin(self) -> None:
        """The player has sat down, to a new game or a saved one."""

    def between_rounds(self) -> None:
        """The game is not over, but wants a move that is not made at the table."""

    def end(self, saved: SavedGame) -> None:
        self.table.ui.go(FinalScore(saved))
