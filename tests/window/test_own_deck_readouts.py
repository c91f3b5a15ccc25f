"""What the table of a Tour with one's own deck tells the player is true, and stays to be read."""

from dataclasses import replace

import pytest

from game.locales.figures import short_yen
from game.modes.phase import Phase
from game.modes.tour.deck import OwnDeck
from game.rules.cards import Card, parse_cards
from game.window.table.stage import face_of
from game.window.tour.own_deck import captions, house
from game.window.tour.own_deck.gauge import Gauge
from sprites.effects import Flight
from tests.window.driver import texts
from tests.window.own_deck_walks import TOUR, arrange, meeting
from tests.window.test_own_deck import BUST, LOSS, WIN, charm_text

FAR = 10**9


@pytest.fixture
def game(start):
    return start(*TOUR)


def sleeved(game, code):
    return replace(game.session.game.run.deck, sleeve=Card.parse(code))


@pytest.mark.parametrize("speed", ["1", "instant"])
@pytest.mark.parametrize(
    ("cards", "told"), [(WIN, "Last hand: 20 beats 17"), (LOSS, "short of the goal")]
)
def test_a_rooms_last_result_waits_for_the_player(start, speed, cards, told):
    game = start(*TOUR, "--speed", speed)
    arrange(game, cards, money=game.session.game.run.goal - 1, rounds_left=1)
    game.keys("q s")
    game.wait(6)
    assert game.top is game.table and told in texts(game)
    game.keys("enter")
    game.until(lambda: game.screen != "TableScreen", 5)


def test_the_gauge_swings_to_the_forecast_and_only_its_needle_changes(start):
    game, seen = start(*TOUR, "--speed", "1"), []
    game.until(lambda: game.session.forecast().done() and not game.table.animating)
    gauge = Gauge(game.table)
    for _ in range(40):
        seen.append({item.picture.paint.__name__: item.picture for item in gauge.parts()})
        game.step()
    heats = [pieces.pop("needle").arguments[0] for pieces in seen]
    assert (heats[0], heats[-1]) == (0.5, round(game.session.forecast().result().heat, 2))
    assert len(set(heats)) > 2
    assert all(pieces == seen[0] for pieces in seen)


@pytest.mark.parametrize("charm", ["album", "hot_streak", "corset", "hip_flask", "crown"])
def test_a_badge_shows_what_its_charm_gives_now(game, charm):
    deck = OwnDeck.of(game.session.game.run.deck.cards[6:])
    deck = replace(deck, sleeve=Card.parse("7H"))
    arrange(game, WIN, charms=(charm,), streak=4, deck=deck, goal=FAR)
    before = charm_text(game, 0)
    game.keys("w")
    during, bet = charm_text(game, 0), game.session.game.bet
    game.keys("s")
    ((_, paid),) = game.session.view.seats[0].bonuses
    figures = f"+{round(100 * paid / bet)}%", f"×{1 + paid / bet:g}"
    assert during.endswith(figures)
    # The Crown counts cards that have not been dealt before the bet.
    assert before.endswith(figures) == (charm != "crown")


def test_a_hand_that_only_a_charm_pays_for_is_no_part_of_a_streak(game):
    arrange(game, WIN * 2 + "KS 9H 5D 8C KD", charms=("umbrella",), goal=FAR)
    game.keys("w s w s")
    assert "2 IN A ROW" in texts(game)
    game.keys("w h s")
    assert game.session.view.seats[0].net > 0 and "IN A ROW" not in texts(game)


def face(game, action):
    _, title, _, _, detail, *warns = game.control(action).look(1).arguments
    return title, detail, any(warns)


@pytest.mark.parametrize(("move", "keys"), [("sleeve", "k s"), ("double", "f d s")])
def test_a_move_promises_what_its_win_then_pays(game, move, keys):
    charms = ("matchbook", "hip_flask", "dove", "cufflinks", "crystal_ball")
    charges = replace(game.session.game.run.charges, foresee=1)
    deck = sleeved(game, "9H")
    arrange(game, deck=deck)
    arrange(game, "5S 9H 6D 8C 8H", charms=charms, charges=charges, goal=FAR)
    before, (*preparing, key, _) = game.session.game.money, keys.split()
    game.keys(" ".join(("q", *preparing)))
    promised = face(game, move)[1]
    game.keys(f"{key} s")
    assert promised.endswith(
        f"wins {short_yen(game.app.words, game.session.game.money - before, 7)}"
    )


def test_the_sleeve_says_what_each_move_does_and_why_it_cannot_be_made(game):
    arrange(game, BUST + WIN, goal=FAR)
    game.keys("q")
    assert face(game, "pocket") == ("Pocket the 4", "draw another", False)
    game.keys("h k")
    assert face(game, "sleeve") == ("Play the K", "from the next hand", False)
    assert "pocket left" not in texts(game)
    game.keys("s q")
    assert face(game, "sleeve") == ("Play the K", "30: BUST", True)


@pytest.mark.parametrize("beyond", [0, 1])
def test_the_last_round_says_to_the_yen_whether_a_win_clears(game, beyond):
    tour = game.session.game
    arrange(game, WIN, charms=(), rounds_left=1, goal=tour.money + tour.table.min_bet + beyond)
    game.keys("q")
    assert ("A WIN CLEARS THE ROOM", "A WIN FALLS SHORT")[beyond] in texts(game)
    game.keys("s")
    assert tour.phase == (Phase.SHOP, Phase.LOST)[beyond]


def test_a_win_is_not_said_to_clear_a_boss_who_has_more_phases(game):
    met = meeting(game, "house", 7)
    arrange(game, WIN, **met | {"money": met["goal"] - 1})
    game.keys("w")
    assert "A WIN PAYS" in texts(game)
    game.keys("s")
    assert game.session.game.phase == Phase.PLAYING


def test_a_boss_shows_the_cards_taken_but_not_those_that_a_charm_set_aside(game):
    deck = replace(game.session.game.run.deck, aside=(Card.parse("5D"),))
    held = {"charms": ("razor",), "threat": "countess", "deck": deck}
    arrange(game, LOSS, **meeting(game, "countess"), **held)
    game.keys("q s")
    tour = game.session.game
    shown = house.hostages(game.table, tour.terms, tour.run)
    assert [item.picture.arguments[0] for item in shown] == [face_of(tour.run.deck.aside[-1])]


def test_each_kind_of_mark_is_told_of_when_it_is_first_dealt(game):
    arrange(game, "KS 9H QD*gilded 8C KS 9H QD*velvet 8C", goal=FAR)
    game.keys("q")
    assert "A marked card. Gilded" in texts(game)
    game.keys("s q")
    assert "A marked card. Velvet" in texts(game)


def test_a_spent_sleeve_says_how_to_earn_a_pocket_and_then_shows_it(game):
    arrange(game, WIN, charges=replace(game.session.game.run.charges, pocket=0), goal=FAR)
    assert "Win on 20+ to earn a pocket" in texts(game)
    game.keys("q s")
    assert "1 pocket left" in texts(game)


@pytest.mark.parametrize(
    ("second", "pile", "told", "warns"),
    [
        ("6D", "AS 5S 6S KS", "2 of 4 bust", False),
        ("AD", "5S KS", "cannot bust", False),
        ("9D", "5S KS", "2 of 2 bust", True),
        ("9D", "3S*minus 2S*two_faced KS", "1 of 3 bust", False),
    ],
)
def test_hit_counts_the_cards_to_come_that_would_bust(game, second, pile, told, warns):
    # The hand is dealt from stacked cards that are not in the pile, and so leave it whole.
    deck = replace(game.session.game.run.deck, pile=tuple(parse_cards(pile)))
    arrange(game, f"{'9H' if second == 'AD' else 'QH'} 9C {second} 8C", deck=deck, goal=FAR)
    game.keys("q")
    assert face(game, "hit") == ("HIT", told, warns)


def test_a_bet_of_all_the_money_says_so(game):
    assert "ALL IN" not in texts(game)
    arrange(game, WIN, money=2000)
    assert "ALL IN" in texts(game) and "LARGE" not in texts(game)


@pytest.mark.parametrize(
    ("charm", "told"), [("matchbook", "wins ¥950"), ("staircase", "wins ¥500+")]
)
def test_a_bet_says_when_its_win_may_come_to_more(game, charm, told):
    arrange(game, WIN, charms=(charm,))
    assert game.control("deal small").look(1).arguments[3] == told


@pytest.mark.parametrize(("lead", "lit"), [("KS*star", True), ("KS", False)])
def test_a_charm_that_repeats_marks_is_lit_with_them(game, lead, lit):
    arrange(game, f"{lead} 9H QD 8C", charms=("metronome",), goal=FAR)
    game.keys("q")
    assert ("✓" in charm_text(game, 0)) == lit


def test_a_favour_in_force_stays_in_view_beside_a_trick(game):
    charges = replace(game.session.game.run.charges, foresee=1)
    arrange(game, WIN, favours=("safety_net",), charges=charges, goal=FAR)
    game.keys("u q")
    assert game.control("foresee").enabled and "Safety Net" in texts(game)


def test_the_reward_names_the_tokens_that_were_missed_too(game):
    arrange(game, WIN, money=game.session.game.run.goal - 1, rounds_left=1)
    game.keys("q s")
    assert all(way in texts(game) for way in ("Rounds to spare", "Over the goal", "Interest", "+0"))


@pytest.mark.parametrize(("cards", "told"), [("KS*star 9H QD", True), ("KS 9H QD*star", False)])
def test_a_lead_cards_mark_is_not_promised_on_another_card(game, cards, told):
    arrange(game, f"{cards} 8C", goal=FAR)
    game.keys("q")
    game.app.settings = replace(game.app.settings, hints=False)
    assert bool(captions.of_mark(game.table, game.session.game, game.session.deciding)) == told


def until_the_move_of(game, boss):
    arrange(game, WIN, **meeting(game, boss, 3) | {"goal": FAR}, threat=boss)
    game.keys("w")
    game.tap("s")
    game.until(lambda: game.table.mode.run.boss_move)


def cards_in_flight(game):
    flying = (one.drawing for one in game.table.stage.effects if isinstance(one, Flight))
    return [drawing.arguments[0] for drawing in flying if drawing.paint.__name__ == "card"]


def test_the_cards_that_a_boss_lends_are_seen_to_join_the_deck(game):
    until_the_move_of(game, "conductor")
    lent = game.session.game.run.deck.lent
    assert lent and cards_in_flight(game) == list(map(face_of, lent))


def test_a_taken_card_is_not_with_the_boss_while_it_is_still_held_up(game):
    until_the_move_of(game, "countess")
    game.until(lambda: cards_in_flight(game))
    game.wait(0.7)
    assert not game.table.mode.run.deck.aside
    game.rest()
    assert game.table.mode.run.deck.aside == game.session.game.run.deck.aside != ()
