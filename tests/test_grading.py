"""A move is held against the chosen standard, wherever it is graded."""

from dataclasses import replace

import pytest

from game import coach
from game.adviser import Adviser, Studying
from game.coach.counting.plays import CORE_PLAYS, indexed_action
from game.coach.counting.systems import Count, System, count_in
from game.coach.standards import Grading, Standard
from game.modes.setup import Entrant, Mode, Setup
from game.rules.built_in import TABLES
from game.rules.cards import parse_cards
from game.rules.moves import Action, Move
from game.session import Session
from tests.cli.running import run
from tests.coach.studies import studied

# The chart stands on 12 against a 4, but a ten and a two do a little better by hitting.
TEN_AND_TWO = "10S 4H 2D 8C 5H"
LOW_CARDS = [card for card in TABLES["strip"].cards if 2 <= card.value <= 6][:40]


@pytest.fixture(scope="module")
def adviser(tmp_path_factory):
    adviser = Adviser(tmp_path_factory.mktemp("charts"), background=False)
    # The other tests have worked these out already.
    adviser.chart = lambda table: adviser.slow.submit(lambda: coach.chart(table))
    adviser.study = lambda table, system: Studying(adviser.slow, lambda _: studied(table, system))
    return adviser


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
        chart, hand = adviser.chart(session.game.table).result(), session.deciding
        dealer, legal = session.view.dealer.shown, session.legal_moves
        return chart.action(hand.shown, dealer, legal, hand.house_share)

    return choose


@pytest.mark.parametrize("table", ["strip", "downtown", "classic", "free_bet", "exposure"])
def test_a_player_of_the_chart_makes_no_mistake(adviser, table):
    counts = played(seated(adviser, Standard.CHART, table), 20, by_the_chart(adviser))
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


@pytest.mark.parametrize(
    ("table", "learnt"), [("strip", CORE_PLAYS), ("strip", None), ("classic", None)]
)
def test_a_player_of_the_indices_makes_no_mistake(adviser, table, learnt):
    def choose(session):
        rules, view = session.game.table, session.view
        chart, plays = adviser.chart(rules).result(), adviser.indices(rules, System.HI_LO)
        count, up = count_in(rules, System.HI_LO, view).value, view.dealer.shown[0]
        cards, legal = session.deciding.shown, session.legal_moves
        return indexed_action(chart, plays[:learnt], count, cards, up, legal)

    assert played(seated(adviser, Standard.INDICES, table), 45, choose).accuracy == 1


@pytest.mark.parametrize(
    ("standard", "move", "mistakes"),
    [
        (Standard.CHART, "decline", 0),
        (Standard.CHART, "insure", 0),
        (Standard.INDICES, "decline", 1),
        (Standard.INDICES, "insure", 0),
        (Standard.EXACT, "decline", 1),
    ],
)
def test_insurance_at_a_high_count_is_graded_by_the_standard(adviser, standard, move, mistakes):
    session = seated(adviser, standard, "strip", "9S AH 9D 8C")
    session.view = replace(session.view, seen=tuple(LOW_CARDS))
    session.play(Move(Action.BET, 100))
    session.play(Move(move))
    assert len(session.grade(wait=True)) == mistakes


@pytest.mark.parametrize(("move", "mistakes"), [("hit", 0), ("double", 0), ("stand", 1)])
def test_a_play_that_is_not_taught_may_be_made_or_not(adviser, move, mistakes):
    plays = adviser.indices(TABLES["strip"], System.HI_LO)
    assert ("hard 8", "4") in [(play.hand, play.up) for play in plays[CORE_PLAYS:]]
    session = seated(adviser, Standard.INDICES, "strip", "5S 4H 3D 8C")
    session.view = replace(session.view, seen=tuple(LOW_CARDS))
    session.play(Move(Action.BET, 100))
    assert (session.advice().result().best, session.standard_move(wait=True)) == ("double", "hit")
    session.play(Move(move))
    assert len(session.grade(wait=True)) == mistakes


def test_leeway_allows_each_count_that_a_fair_look_at_the_tray_gives():
    count = Count(System.HI_LO, running=8, unseen=104)
    assert Grading().counts(count) == [4]
    assert Grading(leeway=0.5).counts(count) == [4, 3, 5]
    assert Grading(leeway=0.5).counts(replace(count, system=System.KO)) == [8]


def test_the_text_game_takes_its_standard_and_its_count_from_the_command_line(tmp_path):
    def said(*options):
        argv = "text", "--table", "strip", "--rounds", "1", "--cards", TEN_AND_TWO, *options
        return run(tmp_path, *argv, "--speed", "instant", "--lang", "en", typed="100\n?\n2\n").out

    plain, exact = said(), said("--grade", "exact", "--system", "KO")
    assert "The chart says Stand, which is no mistake." in plain
    assert "was better" not in plain and "count" not in plain
    assert "Hit was better" in exact and "KO count −19" in exact
