"""The table of a Tour that is played with one's own deck."""

from collections import Counter
from dataclasses import replace
from itertools import count

import pygame
import pytest

from game.cli.arguments import parse
from game.cli.context import Context
from game.cli.window import open_replay
from game.locales import LANGUAGES, Words
from game.locales.figures import yen
from game.modes.phase import Phase
from game.modes.setup import TourSetup
from game.modes.tour.bots.simulation import bots_of, new_tour
from game.modes.tour.editions import SECOND
from game.modes.tour.effects import Charges
from game.modes.tour.lineup import Step
from game.modes.tour.run import Door, Upgrade
from game.readers.records import read_record_bytes
from game.rules.cards import Card
from game.storage.records import record_bytes
from game.storage.store import Store
from game.window.kit.controls import Item
from game.window.table.stage import face_of
from game.window.tour.own_deck import holdings, house, lessons, places
from game.window.tour.own_deck.pay import Reckoning
from sounds.cue import Cue
from sprites.cards.card_art import card_face
from sprites.drawing import text
from tests.window.driver import BLACKJACK, Driver, texts
from tests.window.own_deck_walks import TOUR, arrange, meeting

WIN, LOSS, BUST = "KS 9H QD 8C ", "KS 9H 7D KC ", "9D 10D 4H 8C KD "


@pytest.fixture
def sit(start):
    def sit_down(cards="", **changes):
        game = start(*TOUR)
        arrange(game, cards, **changes)
        return game

    return sit_down


def room_of(game):
    return game.session.game.terms.room(game.session.game.run.room)


def stake(game):
    return game.shown.seats[0].hands[0].stake


def charm_text(game, place):
    _, name, _, _, badges, level = game.control(f"charm {place}").look(1).arguments
    return " ".join((name, level, *(badge for badge, _ in badges)))


def test_every_mark_changes_the_part_of_a_card_that_shows_in_a_fan():
    def edge(mark):
        return pygame.image.tobytes(
            card_face("2", "S", 140, mark=mark).subsurface(0, 0, 26, 140), "RGBA"
        )

    assert len({edge(mark) for mark in ("", *SECOND.marks)}) == len(SECOND.marks) + 1


@pytest.mark.parametrize("device", ["keys", "pad", "click"])
@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_one_press_bets_and_deals(sit, device, size):
    game = sit(WIN)
    room, large = room_of(game), game.session.game.run.charges.large
    place = ["small", "medium", "large"].index(size)
    getattr(game, device)(
        {"keys": "qwe"[place], "pad": "XBY"[place], "click": f"deal {size}"}[device]
    )
    assert game.scene == "PlayerTurn"
    assert stake(game) == (room.table.min_bet, room.medium_bet, room.table.max_bet)[place]
    assert game.table.mode.run.charges.large == large - (size == "large")


def test_a_bet_says_what_its_win_pays_and_just_enough_clears_the_room(sit):
    game = sit(WIN, money=SECOND.rooms[0].goal - SECOND.rooms[0].medium_bet)
    promised, before = game.control("deal enough").look(1).arguments[3], game.session.game.money
    game.keys("g s")
    assert promised == f"wins {yen(game.session.game.money - before)}"
    assert game.session.game.phase == Phase.SHOP
    assert "Rounds to spare" in texts(game)


def test_enter_never_repeats_a_large_bet_and_a_typed_one_is_announced(sit):
    game = sit(LOSS * 3, money=SECOND.rooms[0].goal - 1)
    room = room_of(game)
    game.keys("q s e s")
    assert game.table.scene.amount == room.table.min_bet
    assert "spends a large bet" not in texts(game)
    game.keys(" ".join(str(room.medium_bet + 1)))
    assert "spends a large bet" in texts(game)
    game.keys("enter")
    assert stake(game) == room.medium_bet + 1


def test_with_no_large_bet_left_its_key_does_nothing(sit):
    game = sit(WIN, charges=Charges(pocket=1))
    game.keys("e")
    assert game.scene == "Bet" and "none left" in texts(game)


def test_the_lead_card_itself_slides_into_the_hand_and_a_pocketed_one_into_the_sleeve(sit):
    game = sit(BUST)
    stage = game.table.stage

    def sprite_of(code):
        return next(s for s in stage._cards.values() if s.face == face_of(Card.parse(code)))

    lead = sprite_of("9D")
    game.keys("w h")
    drawn = sprite_of("KD")
    assert sprite_of("9D") is lead and not drawn.dimmed
    assert "GO BUST" in texts(game) and "Pocket the K | back to 13" in texts(game)
    assert "STAND" not in texts(game)
    game.pad("↓")
    assert sprite_of("KD") is drawn and drawn.rect.center == game.table.frame.sleeve.center


def test_the_sleeve_says_the_total_that_its_card_makes(sit):
    game = sit(BUST + "5S 6D 6H 10C")
    game.keys("w h k s w")
    assert "Play the K | 21, wins" in texts(game)


def test_the_strip_holds_every_card_that_has_not_been_shown(start):
    game = start(*TOUR[:-2])
    whole, mode = Counter(game.session.game.run.deck.cards), game.table.mode
    game.tap("w")
    while game.table.animating:
        game.step()
        seen = [card for hand in game.shown.seats[0].hands for card in hand.shown]
        if seen and not game.shown.settled:
            assert Counter(mode.run.deck.pile) + Counter(seen) == whole
    game.keys("tab")
    assert Counter(card for card, _ in game.top._cards) == whole
    game.keys("tab")
    assert game.top is game.table


def test_what_a_win_would_pay_is_what_it_pays_line_by_line(sit):
    game = sit("KS*glass 9H QD*gilded 8C", charms=("matchbook", "turtle", "cigar"), goal=10**9)
    before, mode = game.session.game.money, game.table.mode
    game.keys("w")
    promised = mode._reckoning
    assert ["✓" in charm_text(game, place) for place in range(3)] == [True, False, True]
    game.cues.clear()
    game.tap("s")
    totals = []
    while game.table.animating:
        game.step()
        if mode._reckoning.settled and mode._reckoning.total not in totals:
            totals.append(mode._reckoning.total)
    steps = (Reckoning(promised.base, promised.lines[:n]).total for n in range(5))
    assert totals == list(steps) and totals[-1] == game.session.game.money - before
    assert game.cues.count(Cue.CHARM) == 4


def test_a_charm_shows_its_present_figure_and_a_boss_marks_the_one_it_will_take(sit):
    game = sit(LOSS)
    held = {"charms": ("pearls", "cigar"), "upgrades": (Upgrade("cigar", 3),)}
    arrange(game, **meeting(game, "widow"), **held, threat="widow")
    tour = game.session.game
    times = tour.terms.charm(tour.run, "cigar").figures["times"]
    assert charm_text(game, 1).endswith(f"Lv 3 ×{times:g}")
    assert charm_text(game, 0).endswith("OFF NEXT HAND") and "“Next hand" in texts(game)
    game.keys("w s")
    assert charm_text(game, 0).endswith("SWITCHED OFF") and "This hand:" in texts(game)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_charm_favour_boss_and_rule_can_be_read_whole(sit, monkeypatch, language):
    game, fits = sit(), []
    game.app.words = words = Words(language)
    for fitter in ("fit_line", "fit_paragraph"):
        real = getattr(text, fitter)
        monkeypatch.setattr(text, fitter, lambda *a, real=real: fits.append(real(*a)) or fits[-1])
    table, terms, run = game.table, game.session.game.terms, game.session.game.run
    parts = []
    for name in SECOND.charms:
        held = replace(run, charms=(name,), upgrades=(Upgrade(name, 5),))
        row = holdings.charm_row(words, terms, held, name, game.shown.seats[0], {name: Step(12345)})
        parts.append(Item(places.charm(table.frame, 0), row))
    for name in SECOND.favours:
        parts += holdings.favours(table, terms, replace(run, favours=(name,)), betting=False)
    rule = max(SECOND.harsh_rules, key=lambda name: len(words.templates[f"harsh.{name}.effect"]))
    for boss in SECOND.bosses:
        met = replace(run, bosses=(boss,), path=(Door(True, boss, rule),))
        for moving in ({"threat": boss}, {"boss_move": boss}):
            parts += house.panel(table.frame, words, terms, replace(met, **moving))
    for rect, picture in parts:
        game.app.canvas.image(picture, *rect.size)
    assert fits and not [fit for fit in fits if fit.cut]


def test_the_felt_follows_the_rules_from_hand_to_hand(sit):
    game = sit(LOSS, favours=("mickey",))
    usual = game.table.tableau.table
    game.keys("u")
    assert game.table.tableau.table == game.session.game.table != usual
    game.keys("w s")
    assert game.table.tableau.table == usual


@pytest.mark.parametrize("favour", SECOND.favours)
def test_after_any_favour_the_table_shows_the_run_as_it_is(start, favour):
    game = start(*TOUR[:-2])
    arrange(game, favours=("overtime", favour))
    usable = "favour 1" in game.enabled()
    game.click("favour 1")
    run, own = game.session.game.run, game.table.tableau.own
    assert len(run.favours) == 2 - usable and game.scene == "Bet"
    assert (own.lead, own.sleeve) == (run.deck.lead, run.deck.sleeve)
    lying = {sprite.face for sprite in game.table.stage._cards.values() if not sprite.hidden}
    assert lying == {face_of(card) for card in (own.lead, own.sleeve) if card}


def test_a_lesson_is_taught_once_and_not_in_a_later_run(start, tmp_path):
    game = start(*TOUR)
    first = game.app.words("own.lesson.lead")
    assert first in texts(game)
    game.keys("w")
    game.close()
    assert "lead" in Store(tmp_path).career.load().lessons
    game = start("--mode", "tour", "--edition", "2")
    assert game.scene == "Bet" and first not in texts(game)


def resumed(start, game):
    game.close()
    game = start()
    game.keys("enter")
    return game


def test_a_run_resumes_at_a_bust_that_can_be_undone(start):
    game = start(*TOUR[:-1], BUST)
    game.keys("w h")
    game = resumed(start, game)
    assert game.table.tableau.can_be_saved(0, 0)
    game.keys("k")
    assert game.table.tableau.own.sleeve == Card.parse("KD")


@pytest.mark.parametrize("edition", ["1", "2"])
def test_each_round_stays_in_its_own_room(start, edition):
    rich = ("--money", str(10**6), "--cards", BLACKJACK * 2)
    game = start("--mode", "tour", "--edition", edition, "--seed", "5", *rich)
    first = game.table.tableau.felt
    while game.screen != "Shop":
        game.keys("enter")
    game.click("next")
    while game.top is not game.table:
        game.click(next(name for name in game.enabled() if name != "back"))
    game = resumed(start, game)
    second = game.table.tableau.felt
    assert second != first and not any(hand.cards for hand in game.shown.hands)
    game.keys("enter")
    while game.screen != "Pause":
        game.keys("esc")
    game.click("history")
    assert game.top.tableau.felt == second
    game.keys("left")
    assert game.top.tableau.felt == first


def test_a_record_is_watched_through_shops_and_doors(tmp_path):
    for seed in count():
        tour = new_tour(seed, TourSetup(edition=2))
        bot, moves = bots_of(SECOND)["naive"](tour), []
        while not tour.over and tour.run.room < 2:
            moves.append(bot.step())
        if not tour.over:
            break
    records = [read_record_bytes(record_bytes(tour.setup, list(map(str, moves))))]
    app = open_replay(records, parse(["--speed", "instant"]), Context(tmp_path, "en"))
    game = Driver(tmp_path, app=app)
    game.until(lambda: "The record ends here." in texts(game), 300)
    assert game.table.mode.run == tour.run
    assert game.table.tableau.felt == tour.terms.room(tour.run.room).felt
    game.close()


def test_the_coach_marks_and_values_a_burn(sit):
    game = sit(BUST, charges=Charges(burn=1))
    game.keys("c c w h")
    burn = game.control("burn").look(1).arguments
    assert True in burn[2:] and "avg" in burn[-1] and "BEST" in burn[-1]


def test_no_mistake_is_shown_over_a_rooms_reward(sit):
    game = sit("KS 9H QD 8C AS", goal=1)
    game.keys("c c w h")
    game.until(lambda: "Your reward" in texts(game))
    game.table.remark = "Stand was better"
    assert "was better" not in texts(game)


@pytest.mark.parametrize(("lead", "taught"), [("KS", True), ("AS", False)])
def test_a_lead_is_called_strong_only_where_the_gauge_agrees(sit, lead, taught):
    game = sit()
    # Among aces and kings, a king makes 20 or a blackjack, and so is the better lead.
    aces = (Card.parse("AH"),) * 8 + (Card.parse("KH"),) * 8
    deck = replace(game.session.game.run.deck, cards=aces, pile=aces, spent=())
    game.session._drop_answers()
    arrange(game, lead, deck=deck)
    game.until(lambda: game.session.forecast().done())
    due = lessons._before_a_bet(game.table, game.session.game, game.table.mode._bets)
    assert ("large" in [lesson.id for lesson in due]) == taught
