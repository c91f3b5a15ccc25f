"""What the Tour's coach makes of a hand before its bet. Its charms here are made up."""

from dataclasses import replace

import pytest

from game.adviser import Adviser
from game.modes.setup import Entrant, Mode, Setup, TourSetup
from game.modes.tour import counts
from game.modes.tour.coach import forecast
from game.modes.tour.coach.search import Effort
from game.modes.tour.coach.snapshot import Snapshot
from game.modes.tour.editions.second import SECOND
from game.modes.tour.effects import HidesLead
from game.modes.tour.payouts import Pays
from game.rules.table import Table
from game.session import Session
from tests.coach.cases import go_on
from tests.tour.coach.tiny import play


def test_a_forecast_is_given_only_while_a_bet_is_awaited_on_an_own_deck(sit, tmp_path):
    session = sit("3S", "9H 4D 9C")
    assert session.forecast().result().value < 0
    play(session)
    assert session.forecast() is None
    for mode in (Mode.FIVE, Mode.TOUR):
        setup = Setup(mode, Table(), (Entrant(),), 1, tour=TourSetup(edition=1))
        assert Session.unsaved(setup, Adviser(tmp_path, background=False)).forecast() is None


def test_heat_ranks_the_lead_in_its_deck(sit):
    def heat(lead, **options):
        return sit(lead, **options).game.forecast_question().first(go_on).heat

    assert heat("6S") < 0.3 < 0.6 < heat("KS") < 0.9 < heat("AH") <= 1
    assert heat("6S*gilded") > heat("6S")
    assert heat("KS", pile="KS " * 15) == pytest.approx(0.5)


def test_heat_follows_a_charm_that_pays_for_low_leads(sit):
    low, high = (sit(lead, pays=Pays(900, counts.low_leads)) for lead in ("5S", "KS"))
    assert high.forecast().result().heat < 0.5 < low.forecast().result().heat


def test_a_hidden_lead_is_worth_the_mean_of_those_that_it_may_be(sit):
    def value(session):
        tour, exact = session.game, replace(forecast.QUICK, hand=Effort(most=10**6))
        snapshot = Snapshot.before_bet(tour.terms, tour.run, tour.money)
        return forecast.forecast(snapshot, (tour.table.min_bet,), exact, go_on).value

    boss = next(boss.id for boss in SECOND.bosses.values() if boss.moving.has(HidesLead))
    cards = ["KS", "9H", "8D", "7C", "AS"]
    shown = [value(sit(lead, pile=" ".join(set(cards) - {lead}), boss=boss)) for lead in cards]
    hidden = value(sit("", pile=" ".join(cards), boss=boss, boss_move=boss))
    assert hidden == pytest.approx(sum(shown) / len(shown))


def test_each_size_of_bet_has_its_own_forecast(sit):
    session = sit("KS", pays=Pays(300, counts.small_wins), units=100)
    question, table = session.game.forecast_question(), session.game.table
    for answer in (question.first(go_on), session.forecast().result()):
        assert answer.by_bet[table.min_bet] > answer.value + 1
        assert answer.by_bet[table.max_bet] == pytest.approx(answer.value)
