"""How the menus tell of a mode's games. `table/mode.py` is the same for the table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.locales import Words
from game.locales.figures import yen
from game.locales.table_phrases import table_name
from game.modes.phase import Phase
from game.modes.setup import Mode, Setup
from game.modes.start import fresh_seed
from game.modes.tally import Graph, SeatTally
from game.rules.built_in import TABLES
from game.storage.saves import SavedGame
from game.storage.scores import Board
from game.window.kit.controls import Item
from game.window.kit.places import NewGame, Place
from game.window.kit.screen import Ui
from game.window.kit.sheet import line, prose
from game.window.kit.stored import Stored
from sprites.controls.graphs import money_line
from sprites.controls.plate import well
from sprites.drawing.palette import LILAC


class Review(NamedTuple):
    """The sums of `Counts` that the coach's review shows, with their names, and a note."""

    gains: dict[str, str]
    note: str


class ModeReport:
    """As it stands, it is the plain game's. The names of words are keys in the language files."""

    score_title, again_title = "final.score", "final.again"
    leave_title, leave_text = "pause.leave", "leave.text"
    asks_name = True  # after a high score, the focus is on entering a name

    def progress(self, words: Words, saved: SavedGame) -> str:
        return words("title.round", number=saved.checkpoint.rounds_played + 1)

    def describe(self, words: Words, saved: SavedGame) -> str:
        """An unfinished game, in one line."""
        money = [yen(saved.checkpoint.money[0])] if saved.game.stakes else []
        mode = words(f"mode.{saved.setup.mode}.name")
        return "  ·  ".join([mode, self.progress(words, saved), *money])

    def may_be_left(self, setup: Setup) -> bool:
        """Whether the pause menu offers to end the game between rounds."""
        return setup.open_ended

    def pause_remarks(self, words: Words, setup: Setup) -> list[str]:
        return []

    def score_text(self, score: int) -> str:
        return yen(score)

    def usual_board(self, mode: Mode) -> Board:
        """The board that the high scores show even while it is empty."""
        return Board(mode, TABLES["duel" if mode == Mode.DUEL else "strip"])

    def board_title(self, words: Words, board: Board) -> str:
        table, mode = table_name(words, board.table), words(f"mode.{board.mode}.name")
        return table if board.mode == board.table.name else f"{mode}  ·  {table}"

    def verdict(self, saved: SavedGame) -> str:
        """The key of the final score's title."""
        money, least = saved.checkpoint.money, saved.setup.table.min_bet
        broke = saved.game.stakes and all(money[seat] < least for seat in saved.people)
        return "final.broke" if broke else "final.title"

    def is_defeat(self, saved: SavedGame) -> bool:
        return saved.game.phase == Phase.LOST

    def downfall(self, ui: Ui, saved: SavedGame) -> list[Item]:
        """Why the game was lost, on either side of the final score's title."""
        return []

    def seconds_on_show(self, saved: SavedGame) -> float:
        """How long the final score is safe from Enter."""
        return 0

    def review(self, saved: SavedGame) -> Review:
        gains = {name: f"statistics.{name}" for name in ("net", "skill", "luck")}
        if any(tally.counts.side_bets for tally in saved.tallies):
            return Review(gains | {"side_net": "statistics.side_net"}, "review.about_sides")
        return Review(gains, "review.about")

    def summary(
        self, words: Words, saved: SavedGame, tally: SeatTally, area: FRect
    ) -> Iterator[Item]:
        """How the game went, under the final score."""
        counts = tally.counts
        record = words("duel.tally", wins=counts.wins, losses=counts.losses, ties=counts.ties)
        yield line(FRect(area.topleft, (area.width, 32)), record, 24)
        yield from graph_parts(words, tally.graph, area.inflate(0, -40).move(0, 20))

    def again(self, setup: Setup, stored: Stored) -> Place:
        return NewGame(following(setup))

    def again_detail(self, words: Words, setup: Setup, stored: Stored) -> str:
        return ""


def following(setup: Setup) -> Setup:
    """The same game again, with other cards. A seeded one stays repeatable."""
    return replace(setup, cards=(), seed=fresh_seed() if setup.ranked else setup.seed + 1)


def graph_parts(words: Words, graph: Graph, area: FRect) -> Iterator[Item]:
    yield Item(area, well())
    if len(graph.points) < 2:
        yield prose(area.inflate(-40, -20), words("statistics.no_graph"), 20, LILAC)
        return
    places = (min(1, n * graph.stride / max(1, graph.rounds)) for n in range(len(graph.points)))
    points = tuple(zip(places, graph.points, strict=True))
    high, low = (
        words("statistics.high", amount=yen(max(graph.points))),
        words("statistics.low", amount=yen(min(graph.points))),
    )
    yield Item(area.inflate(-20, -14), money_line(points, high, low))
