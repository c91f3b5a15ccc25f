"""The top ten of each mode and table."""

from dataclasses import dataclass, replace

from game.modes.game import Game
from game.modes.setup import Mode
from game.rules.table import Table

TOP = 10


@dataclass(frozen=True)
class Score:
    """`id` names the game and the seat, so that entering it twice changes nothing."""

    id: str
    name: str
    score: int
    date: str = ""


@dataclass(frozen=True)
class Board:
    """Each edition of the Tour has a board for each stake, and one for the daily runs."""

    mode: Mode
    table: Table = Table()
    stake: int = 0
    daily: bool = False
    scores: tuple[Score, ...] = ()
    edition: int = 1

    @staticmethod
    def of(game: Game) -> "Board":
        tour = game.setup.tour
        return Board(
            game.setup.mode, game.board_table, tour.stake, bool(tour.daily), (), tour.edition
        )

    @property
    def key(self) -> tuple[Mode, Table, int, bool, int]:
        """Tables with the same rules share a board, whatever their names."""
        return self.mode, self.table, self.stake, self.daily, self.edition


@dataclass(frozen=True)
class HighScores:
    boards: tuple[Board, ...] = ()

    def board(self, wanted: Board) -> Board:
        return next((board for board in self.boards if board.key == wanted.key), wanted)

    def entered(self, wanted: Board, new: tuple[Score, ...]) -> "HighScores":
        board = self.board(wanted)
        known = {score.id for score in board.scores}
        scores = [*board.scores, *(score for score in new if score.id not in known)]
        scores.sort(key=lambda entry: -entry.score)
        others = tuple(other for other in self.boards if other is not board)
        return HighScores((*others, replace(board, scores=tuple(scores[:TOP]))))

    def renamed(self, score_id: str, name: str) -> "HighScores":
        def rename(score: Score) -> Score:
            return replace(score, name=name) if score.id == score_id else score

        boards = (replace(board, scores=tuple(map(rename, board.scores))) for board in self.boards)
        return HighScores(tuple(boards))
