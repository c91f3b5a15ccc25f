"""Each boss's twist and move, harsh rule and stake does what its words say."""

from dataclasses import replace

import pytest

from game.modes.tour import events as told
from game.modes.tour.editions.second import SECOND
from game.modes.tour.effects import Charges
from game.rules import events as ev
from game.rules.cards import Card
from tests.tour.second import staging as s
from tests.tour.second.staging import BET, BUST, LOSS, TIE, WIN, paid, played, seated, worth

BOSSES, HARSH, STAKES = SECOND.bosses, SECOND.harsh_rules, SECOND.difficulties
MATCHBOOK = worth(SECOND.charms["matchbook"])
twists, moves, harsh, stakes = s.Covered(), s.Covered(), s.Covered(), s.Covered("0")
USUAL = seated().run.charges


def under(*names):
    """Runs a test under each of these bosses' twists and harsh rules, and notes them as covered."""
    twists.update(name for name in names if name not in HARSH)
    harsh.update(name for name in names if name in HARSH)
    cases = [
        (HARSH[name], {"rule": name}) if name in HARSH else (BOSSES[name], {"boss": name})
        for name in names
    ]
    return pytest.mark.parametrize(("entry", "place"), cases, ids=names)


def moved_by(*bosses):
    moves.update(bosses)
    return pytest.mark.parametrize("boss", bosses)


def moving(boss, *rounds, charms="", **place):
    """Before the bet of the hand in which the boss's first move holds."""
    tour = seated(charms, WIN, *rounds, boss=boss, **place)
    assert (tour.run.threat, tour.run.boss_move) == (boss, "")
    assert told.BossMoved(boss) in s.play(tour, WIN)
    return tour


def after_the_bet(tour):
    return s.of_kind(ev.DealerDealt, s.push(tour, f"bet {BET}"))


def test_every_hardship_has_a_case():
    assert twists == moves == set(BOSSES) and len(BOSSES) >= 12
    assert (harsh, stakes) == (set(HARSH), {stake.id for stake in STAKES})


@under("countess", "house", "house_ties")
def test_the_dealer_wins_ties_unless_the_scales_level_them(entry, place):
    assert s.outcomes(played("", TIE, **place)[1]) == ["tie_lost"]
    assert s.outcomes(played("scales", TIE, **place)[1]) == ["equal"]


@under("phantom", "house_3")
def test_both_cards_are_face_down(entry, place):
    assert after_the_bet(seated("", WIN, **place)) == [ev.DealerDealt(None)] * 2


@under("deacon")
def test_no_double_and_no_split(entry, place):
    tour = seated("long_glove", "5D 5C / 10C 8C", **place)
    after_the_bet(tour)
    assert tour.legal_moves == ("hit", "stand", "pocket")


@under("professor", "cold_deck")
def test_low_cards_are_slipped_into_the_deck(entry, place):
    deck = seated(**place).run.deck
    assert len(deck.in_play) - 26 == len(deck.lent) == entry.figures["count"]
    assert {card.value for card in deck.lent} == ({5, 6} if entry.id == "professor" else {6})


@under("baron")
def test_no_small_bets(entry, place):
    assert seated(**place).bet_range.start == s.SMALL * entry.figures["times"] > s.SMALL


@under("clockmaker", "short_night")
def test_fewer_rounds(entry, place):
    assert seated(**place).run.rounds_left == s.ROUNDS - entry.figures["fewer_rounds"]


@under("miser", "house_2", "rake")
def test_the_house_keeps_a_cut_in_a_line_of_its_own(entry, place):
    tour, events = played("matchbook", WIN, **place)
    cut = MATCHBOOK * entry.figures["cut"] // 100
    assert (paid(events, entry.source), tour.money) == (-cut, s.BUY_IN + BET + MATCHBOOK - cut)


@under("magpie")
def test_the_first_charm_is_taken_for_the_room(entry, place):
    tour, events = played("matchbook diamond", WIN, **place)
    assert [line.source for line in s.of_kind(told.LinePaid, events)] == ["diamond"]
    assert tour.run.charms == ("matchbook", "diamond")
    assert seated("wand", **place).run.charges == USUAL


@under("inspector")
def test_no_pocketing_and_no_tricks(entry, place):
    assert seated("wand thimble", **place).run.charges == Charges(large=USUAL.large)


@under("widow", "bust_fine", "bouncer")
def test_a_fine(entry, place):
    fines = [paid(played("", r, **place)[1], entry.source) for r in (BUST, LOSS, TIE)]
    assert fines == [-worth(entry), -worth(entry) * (entry.id == "bouncer"), 0]


def test_a_fine_takes_no_more_than_there_is():
    tour = s.amend(seated("", LOSS, boss="bouncer"), money=BET + 1)
    assert (paid(s.play(tour, LOSS), "boss.bouncer"), tour.money, tour.phase) == (-1, 0, "lost")


@under("conductor")
def test_the_dealer_has_no_court_cards(entry, place):
    tour, _ = played("", WIN, **place)
    assert {card.rank for card in tour.shoe.remaining} == {"A", *map(str, range(2, 11))}


@under("tight_sleeves", "low_limit")
def test_fewer_charges(entry, place):
    use = "pocket" if entry.id == "tight_sleeves" else "large"
    assert seated(**place).run.charges == USUAL + Charges(**{use: -entry.figures[use]}) != USUAL


@moved_by("countess", "house", "magpie")
def test_the_best_card_is_taken_for_the_room(boss):
    deck = moving(boss, deck=f"{s.PLAIN_DECK} 4D*star").run.deck
    (taken,) = deck.aside
    assert taken.mark == "star" if boss == "magpie" else taken.is_ace
    assert deck.is_whole and taken in deck.cards and taken not in deck.in_play


@moved_by("phantom")
def test_the_bet_comes_before_the_lead(boss):
    tour = moving(boss, WIN, favours=("redraw",))
    assert (tour.run.deck.lead, tour.legal_moves) == (None, ("bet",))
    assert s.outcomes(s.play(tour, WIN)) == ["higher"] and tour.run.deck.lead


@moved_by("professor")
def test_the_lead_is_the_bosses_card(boss):
    tour = moving(boss)
    lead = tour.run.deck.lead
    assert lead.value == BOSSES[boss].moving.figures["rank"] and lead == tour.run.deck.lent[-1]
    assert s.of_kind(ev.CardDealt, s.push(tour, f"bet {BET}"))[0].card == lead


@moved_by("baron")
def test_a_large_bet_is_taken(boss):
    assert moving(boss).run.charges == USUAL + Charges(large=-1)


@moved_by("clockmaker")
@pytest.mark.parametrize(("written", "fined"), [(WIN, False), (TIE, True), (LOSS, True)])
def test_a_hand_that_is_not_won_costs_rounds(boss, written, fined):
    tour = moving(boss, written)
    before = tour.run.rounds_left
    s.play(tour, written)
    assert before - tour.run.rounds_left == 1 + fined * BOSSES[boss].moving.figures["rounds"]


@moved_by("deacon", "bouncer", "house_3")
def test_a_fine_for_one_hand(boss):
    written = WIN if boss == "deacon" else LOSS
    tour = moving(boss, written, written)
    during, after = (paid(s.play(tour, written), f"boss.{boss}") for _ in range(2))
    assert after - during == worth(BOSSES[boss].moving)


@moved_by("miser")
def test_a_cut_of_the_rest(boss):
    lines = s.of_kind(told.LinePaid, s.play(moving(boss, WIN, charms="matchbook"), WIN))
    rest = MATCHBOOK + lines[1].amount
    assert lines[2].amount == -(rest * BOSSES[boss].moving.figures["cut"] // 100)


@moved_by("inspector")
def test_both_cards_are_face_down_for_one_hand(boss):
    assert after_the_bet(moving(boss, WIN)) == [ev.DealerDealt(None)] * 2
    assert after_the_bet(seated("", WIN, boss=boss))[0] == ev.DealerDealt(Card.parse("10C"))


@moved_by("widow", "house_2", "phantom")
def test_the_first_charm_does_nothing_for_one_hand(boss):
    tour = moving(boss, WIN, WIN, charms="matchbook")
    assert [paid(s.play(tour, WIN), "matchbook") for _ in range(2)] == [0, MATCHBOOK]


@moved_by("conductor")
def test_low_cards_join_what_is_left_of_the_deck_for_the_room(boss):
    deck = moving(boss, WIN).run.deck
    assert len(deck.lent) == BOSSES[boss].moving.figures["count"]
    assert all(card.value <= 6 and card in deck.pile for card in deck.lent)
    assert deck.cards == seated().run.deck.cards


@stakes("2")
@pytest.mark.parametrize("stake", [1, 2])
def test_each_move_is_announced_a_hand_ahead_and_sooner_at_a_high_stake(stake):
    tour, seen = seated("", *[WIN] * 7, boss="miser", options={"stake": stake}), ""
    for _ in range(7):
        seen += "!" if tour.run.boss_move else "?" if tour.run.threat else "."
        s.play(tour, WIN)
    hands = STAKES[2].figures["hands"] if stake == 2 else 3
    assert seen == ("?!".ljust(hands, ".") * 4)[:7]


def test_no_move_is_announced_that_the_clock_would_cut_off():
    tour = s.amend(seated("", *[WIN] * 3, boss="miser"), rounds_left=4)
    events = [event for _ in range(3) for event in s.play(tour, WIN)]
    assert not s.of_kind(told.BossThreatened, events)


def test_the_house_changes_as_the_goal_nears_and_never_changes_back():
    tour = s.amend(seated("", *[WIN, WIN, LOSS] * 2, boss="house"), goal=s.BUY_IN + 100 * BET)
    for phase in (BOSSES["house"], BOSSES["house_2"]):
        s.amend(tour, money=s.BUY_IN + (phase.from_share - 2) * BET)
        changes = [s.of_kind(told.BossChanged, s.play(tour, r)) for r in (WIN, WIN, LOSS)]
        assert changes == [[], [told.BossChanged(phase.becomes)], []]
    assert tour.terms.boss(tour.run, tour.run.room).id == "house_3"


def test_each_phase_of_the_house_takes_a_win_however_rich_the_player():
    tour = s.amend(seated("", WIN, LOSS, WIN, WIN, boss="house"), goal=s.BUY_IN // 2)
    met = []
    for written in (WIN, LOSS, WIN, WIN):
        met.append(tour.terms.boss(tour.run, tour.run.room).id)
        s.play(tour, written)
    assert met == ["house", "house_2", "house_2", "house_3"]
    assert tour.run.rooms_cleared == tour.run.room + 1


def test_the_goal_held_after_the_last_round_beats_the_house_in_any_phase():
    tour = s.amend(seated("", WIN, boss="house"), goal=s.BUY_IN, rounds_left=1)
    s.play(tour, WIN)
    assert tour.run.rooms_cleared == tour.run.room + 1


@stakes("1")
@pytest.mark.parametrize("stake", range(len(STAKES)))
def test_from_the_first_stake_blackjack_pays_less_and_the_house_takes_a_cut(stake):
    tour, events = played("matchbook", WIN, options={"stake": stake})
    assert tour.table.blackjack_pays == ((1, 1) if stake else (3, 2))
    assert paid(events, "stake.1") == -MATCHBOOK * STAKES[1].figures["cut"] // 100 * bool(stake)


@stakes("3", "4")
def test_the_highest_stakes_take_charges_and_raise_the_goal():
    third, fourth = (seated(options={"stake": stake}).run for stake in (3, 4))
    assert third.charges == replace(USUAL, pocket=USUAL.pocket - STAKES[3].figures["pocket"])
    assert fourth.charges == replace(third.charges, large=USUAL.large - STAKES[4].figures["large"])
    higher = s.GOAL * (100 + STAKES[4].figures["higher_goals"]) // 100
    assert (third.goal, fourth.goal) == (s.GOAL, higher)
