"""Values that no game could have stored. Each check raises ValueError: the file is damaged."""

from datetime import date

from game.coach.counting.ramps import Betting
from game.coach.mastery import TOP_LEVEL, Mastery
from game.messages import InputError
from game.modes.career import Career
from game.modes.setup import GAME_MODES, PLAIN_MODES, STAKES_BY_EDITION, Setup
from game.modes.tally import Counts, Graph, SeatTally
from game.readers.counting import check_ramp
from game.readers.typed import is_name_letter
from game.rules.table import MAX_SEATS, Table
from game.storage.scores import TOP, HighScores
from game.storage.settings import Settings
from game.storage.statistics import Statistics

_STAKES = range(max(STAKES_BY_EDITION.values()))


def check_settings(settings: Settings) -> None:
    _require(min(settings.size or (1,)) > 0, _is_name(settings.score_name))
    last = settings.last_game
    _require(last.mode in PLAIN_MODES, all(map(_is_name, last.names)))
    _require(0 < len(last.names) <= len(last.names) + last.computers <= MAX_SEATS)


def check_scores(scores: HighScores) -> None:
    for board in scores.boards:
        _require(board.mode in GAME_MODES, board.stake in _STAKES, len(board.scores) <= TOP)
        _require(board.edition in STAKES_BY_EDITION)
        _check_table(board.table)
        for score in board.scores:
            _require(score.score >= 0, _is_name(score.name))
            if score.date:
                date.fromisoformat(score.date)


def check_statistics(statistics: Statistics) -> None:
    _require(statistics.games >= 0)
    _check_figures(statistics.counts, statistics.last_graph)


def check_betting(betting: Betting) -> None:
    _require(betting.unit > 0, betting.bankroll > 0, betting.indices >= 0)
    try:
        for ramp in betting.ramps.values():
            check_ramp(ramp)
    except InputError as error:
        raise ValueError(betting) from error


def check_career(career: Career) -> None:
    _require(career.open_stake in _STAKES, career.runs >= 0)
    _require(all(stake in _STAKES for stake in career.best_wins.values()))


def check_mastery(mastery: Mastery) -> None:
    _require(
        all(0 <= level <= TOP_LEVEL for level in mastery.levels.values()),
        all(answers >= 0 for answers in (*mastery.right.values(), *mastery.wrong.values())),
        all(seconds > 0 for seconds in mastery.deck_seconds.values()),
        all(0 <= mark <= 1 for mark in mastery.test_marks.values()),
    )


def check_setup(setup: Setup) -> None:
    _check_table(setup.table)
    _require(setup.mode in GAME_MODES, setup.rounds >= 0)
    _require(setup.tour.stake in _STAKES, setup.tour.number >= 0, _is_name(setup.tour.daily))
    _require(all(player.money >= 0 for player in setup.players))


def check_tally(tally: SeatTally) -> None:
    _check_figures(tally.counts, tally.graph)
    _require(tally.streak >= 0, tally.last_bet >= 0, set(tally.recent) <= {-1, 0, 1})
    _require(all(amount > 0 for _, amount in tally.last_side_bets))
    for mistake in tally.costliest:
        _require(
            min(mistake.round, mistake.room, mistake.loss, mistake.cost) >= 0, bool(mistake.cards)
        )


def _check_table(table: Table) -> None:
    _require(_is_name(table.name), bool(table.cards), 0 <= table.variant.dealer_stands_on <= 21)


def _check_figures(counts: Counts, graph: Graph) -> None:
    _require(
        min(counts.losses, counts.ties, counts.biggest_win, counts.cost) >= 0,
        counts.wins + counts.losses + counts.ties <= counts.rounds,
        0 <= counts.best_streak <= counts.wins,
        0 <= counts.side_hits <= counts.side_bets <= counts.side_staked,
        0 <= counts.naturals <= counts.rounds,
        0 <= counts.mistakes <= counts.decisions,
        min((graph.stride - 1, graph.rounds, *graph.points)) >= 0,
    )


def _is_name(text: str) -> bool:
    return all(map(is_name_letter, text))


def _require(*conditions: bool) -> None:
    if not all(conditions):
        raise ValueError(conditions)
