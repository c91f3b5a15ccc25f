from dataclasses import replace

import pytest

from game.modes.game import Game
from game.modes.setup import Entrant, Mode
from game.modes.start import entrants, fresh_seed
from game.modes.tally import Counts, Graph
from game.rules.moves import IllegalMoveError, Move
from game.session import Session
from tests.rules.playing import moves, push, set_up

WIN, LOSS, TIE = "10S 10C 9D 8C ", "10S 10C 7D 10D ", "10S 10C 8D 8C "
NATURAL = "AS 9C KD 8C "


def played(session: Session, written: str) -> Session:
    for move in moves(written):
        session.play(move)
    return session


def test_five_ends_after_the_fifth_round() -> None:
    game = Game(set_up(cards=WIN * 5, mode=Mode.FIVE, rounds=5))
    for _ in range(5):
        assert game.legal_moves == ("bet",)
        push(game, "bet 100, stand")
    assert (game.legal_moves, game.players[0].money) == ((), 1500)
    with pytest.raises(IllegalMoveError):
        push(game, "bet 100")


def test_endless_goes_on() -> None:
    game = Game(set_up(cards=TIE * 12))
    push(game, ",".join(["bet 100, stand"] * 12))
    assert (game.legal_moves, game.rounds_played) == (("bet",), 12)


@pytest.mark.parametrize("bet", [1000, 901])
def test_the_game_ends_when_nobody_can_bet(bet: int) -> None:
    game = Game(set_up(cards=LOSS, money=(1000, 99)))
    push(game, f"bet {bet}")
    assert not game.over
    push(game, "stand")
    assert game.over


def test_a_seat_under_the_minimum_sits_out_and_holds_nobody_up() -> None:
    session = Session.unsaved(set_up(cards=WIN, money=(99, 1000, 0)))
    assert session.seat == 1
    played(session, "bet 100, stand")
    assert [(seat.money, len(seat.hands)) for seat in session.view.seats] == [
        (99, 0),
        (1100, 1),
        (0, 0),
    ]
    assert session.tallies[0].counts == Counts()


def test_computers_do_not_play_on_alone() -> None:
    players = (Entrant("Aki", 100), Entrant("Ada", 1000, computer=True))
    game = Game(replace(set_up(cards="10S 10H 10C 7D 10D KD"), players=players))
    push(game, "bet 100, bet 100, stand, stand")
    assert game.over


def test_a_computer_never_has_a_persons_name() -> None:
    names = [seat.name for seat in entrants(Mode.FIVE, ("Ada", "Cleo"), 5)]
    assert len(set(names)) == len(names) == 7


def test_a_duel_has_no_money_and_keeps_a_tally() -> None:
    session = Session.unsaved(set_up(cards=WIN + LOSS + TIE + WIN, money=(0,), mode=Mode.DUEL))
    for _ in range(4):
        assert session.legal_moves == ("start",)
        assert played(session, "start").legal_moves == ("hit", "stand")
        played(session, "stand")
    counts = session.tallies[0].counts
    assert (counts.wins, counts.losses, counts.ties, session.view.seats[0].money) == (2, 1, 1, 0)


@pytest.mark.parametrize(("bet", "offered"), [(300, 300), (700, 300), (900, 100)])
def test_the_last_bet_is_offered_lowered_to_what_can_be_paid(bet: int, offered: int) -> None:
    session = played(Session.unsaved(set_up(cards=LOSS)), f"bet {bet}, stand")
    assert session.offered_bet == offered


@pytest.mark.parametrize(("lowest", "highest", "offered"), [(1, 0, 500), (800, 0, 800), (1, 9, 9)])
def test_the_first_offer_is_within_the_limits(lowest: int, highest: int, offered: int) -> None:
    setup = set_up(money=(10_000,), min_bet=lowest, max_bet=highest)
    assert Session.unsaved(setup).offered_bet == offered


def test_leaving_returns_stakes_that_were_not_dealt_but_never_a_live_one() -> None:
    session = played(Session.unsaved(set_up(money=(1000, 1000))), "bet 400")
    session.leave()
    assert (session.over, session.snapshot().score(0)) == (True, 1000)
    with pytest.raises(IllegalMoveError):
        session.play(Move("bet", 100))
    with pytest.raises(IllegalMoveError):
        played(Session.unsaved(set_up(cards=LOSS)), "bet 400").leave()


def test_a_games_figures() -> None:
    session = Session.unsaved(set_up(cards=WIN + TIE + NATURAL + LOSS + WIN))
    played(session, "bet 100, stand, bet 100, stand, bet 201, bet 500, stand, bet 150, stand")
    tally = session.tallies[0]
    assert tally.counts == Counts(
        rounds=5, wins=3, losses=1, ties=1, naturals=1, best_streak=2, biggest_win=301, net=51
    )
    assert tally.graph.points == (1000, 1100, 1100, 1401, 901, 1051)


def test_the_graph_stays_small_and_evenly_spaced() -> None:
    graph = Graph((0,))
    for number in range(1, 1500):
        graph = graph.after(number)
        assert graph.points == (*range(0, number, graph.stride), number)
        assert len(graph.points) <= 121


def test_equal_scores_share_a_place() -> None:
    assert Session.unsaved(set_up(money=(500, 900, 500, 100))).snapshot().ranking == [
        (1, 1),
        (2, 0),
        (2, 2),
        (4, 3),
    ]


def test_unseeded_games_differ() -> None:
    assert fresh_seed() != fresh_seed()
