"""A move is held against the chosen standard, wherever it is graded."""

import pytest

from game.adviser import Adviser
from game.coach.standards import Grading, Standard
from game.modes.setup import Entrant, Mode, Setup
from game.rules.cards import parse_cards
from game.rules.moves import Action, Move
from game.rules.table import TABLES
from game.session import Session

# The chart stands on 12 against a 4, but a ten and a two do a little better by hitting.
TEN_AND_TWO = "10S 4H 2D 8C 5H"


@pytest.fixture(scope="module")
def adviser(tmp_path_factory):
    return Adviser(tmp_path_factory.mktemp("charts"), background=False)


def seated(adviser, standard, table="strip", cards=""):
    setup = Setup(Mode.ENDLESS, TABLES[table], (Entrant("", 10**7),), 3, tuple(parse_cards(cards)))
    session = Session.unsaved(setup, adviser)
    session.grade_by(Grading(standard))
    return session


def played(session, rounds, choose):
    while session.game.rounds_played < rounds:
        session.play(Move(choose(session)) if session.deciding else Move(Action.BET, 100))
    session.grade(wait=True)
    return session.tallies[0].counts


def by_the_chart(adviser):
    def choose(session):
        chart = adviser.chart(session.game.table).result()
        return chart.action(session.deciding.shown, session.view.dealer.shown, session.legal_moves)

    return choose


@pytest.mark.parametrize("table", ["strip", "downtown", "european", "classic"])
def test_a_player_of_the_chart_makes_no_mistake(adviser, table):
    counts = played(seated(adviser, Standard.CHART, table), 30, by_the_chart(adviser))
    assert (counts.accuracy, counts.cost) == (1, 0)


@pytest.mark.parametrize("standard", [Standard.EXACT, Standard.CHART])
def test_the_exact_best_is_never_a_mistake(adviser, standard):
    session = seated(adviser, standard, "downtown")
    assert played(session, 25, lambda s: s.advice().result().best).accuracy == 1


@pytest.mark.parametrize(
    ("standard", "move", "right"),
    [
        (Standard.CHART, "stand", None),
        (Standard.CHART, "hit", None),
        (Standard.CHART, "double", "stand"),
        (Standard.EXACT, "stand", "hit"),
        (Standard.EXACT, "double", "hit"),
    ],
)
def test_a_mistake_names_the_standards_move_and_costs_the_gap_to_it(adviser, standard, move, right):
    session = seated(adviser, standard, "strip", TEN_AND_TWO)
    session.play(Move(Action.BET, 1000))
    ev = session.advice().result().ev
    session.play(Move(move))
    found = [(m.best, m.standard, m.cost) for m in session.grade(wait=True)]
    gap = right and pytest.approx(1000 * (ev[right] - ev[move]))
    assert found == ([(right, standard, gap)] if right else [])
