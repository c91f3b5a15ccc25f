"""The second edition's shop, doors and encounters."""

from dataclasses import replace

import pytest

from game.locales import Words
from game.locales.figures import yen
from game.locales.table_phrases import table_rules, table_summary
from game.messages import Message
from game.modes.phase import Phase
from game.modes.tour import run_deeds
from game.modes.tour.change import Deed
from game.modes.tour.deck import LEAST_CARDS, OwnDeck
from game.modes.tour.editions import EDITIONS, SECOND
from game.modes.tour.lineup import lineup
from game.modes.tour.run import Door, Run, Ware
from game.modes.tour.terms import Terms
from game.rules.cards import Card
from game.window.menus.rule_rows import rule_rows
from game.window.tour import encounter
from tests.window.between_rooms import SEEDED, alter, finish_room, hold, meet
from tests.window.driver import texts


@pytest.fixture
def shop(start):
    game = start(*SEEDED)
    finish_room(game)
    return game


def run_of(game):
    return game.session.game.run


def test_the_shop_says_what_the_room_earned_also_on_resuming(shop, start):
    earned = f"Room cleared: {run_of(shop).tokens} tokens"
    assert earned in texts(shop)
    shop.click("reroll")
    shop.close()
    again = start("--resume")
    assert again.screen == "Shop"
    assert earned in texts(again)


def test_enter_pressed_over_and_over_neither_buys_nor_takes_a_door(shop):
    before = run_of(shop)
    for _ in range(8):
        shop.keys("enter")
        shop.pad("A")
    assert (shop.screen, run_of(shop)) == ("Doors", before)
    shop.wait(1)
    shop.keys("enter")
    assert run_of(shop).path[-1] == before.doors[0]


def test_the_arrows_do_not_go_round_from_one_door_to_the_other(shop):
    assert shop.top.focus == "next"
    shop.keys("y right right")
    assert shop.top.focus == "door 1"
    shop.keys("left left")
    assert shop.top.focus == "door 0"


def test_the_focus_stays_where_something_was_bought(shop):
    shop.keys("tab tab enter")
    bought = run_of(shop)
    shop.keys("enter right")
    assert (len(bought.charms), run_of(shop), shop.top.focus) == (2, bought, "buy 2")


def test_every_trade_can_be_made(shop):
    card = Card.parse("AD*glass")
    wares = (Ware(card), Ware(Card.parse("2C")), Ware(favour="carbon"))
    hold(shop, ("cigar", "crown"), tokens=99, wares=wares, mark_on_offer="star")
    lowest, second, *_ = cards = run_of(shop).deck.cards
    shop.click("buy 3", "buy 5", "remove", "card 0", "0", "back")
    shop.click("mark", "card 0", "widen", "swap 0")
    shop.click("charm 1", "raise", "charm 0", "sell")
    run = run_of(shop)
    assert (run.charms, run.upgrade("cigar").level, run.slots) == (("cigar",), 2, 6)
    assert (run.favours, len(run.deck.cards)) == (("carbon",), len(cards))
    assert {card, replace(second, mark="star")} <= set(run.deck.cards) - {lowest}
    assert lowest not in run.deck.cards


def test_removals_are_asked_about_and_leave_the_other_cards_in_their_places(shop):
    alter(shop, tokens=99)
    cards = run_of(shop).deck.cards
    shop.click("remove", "card 2", "back")
    assert run_of(shop).deck.cards == cards
    places = [control.rect for control in shop.top.controls()]
    shop.click("card 2", "0", "card 2", "card 5", "0")
    assert run_of(shop).deck.cards == (*cards[:2], *cards[3:5], *cards[6:])
    assert ([c.rect for c in shop.top.controls()], shop.top.focus) == (places, "card 5")


def test_a_mark_is_overwritten_only_after_a_warning(shop):
    deck = OwnDeck.of((Card.parse("2C*glass"), *run_of(shop).deck.cards))
    alter(shop, tokens=99, mark_on_offer="star", deck=deck)
    shop.click("mark", "card 0")
    assert (run_of(shop).deck, "lose its Glass mark" in texts(shop)) == (deck, True)
    shop.click("0")
    assert (shop.screen, run_of(shop).deck.cards[0].mark) == ("Shop", "star")


def test_one_press_puts_the_charms_in_their_best_order(shop):
    hold(shop, ("cigar", "dice", "matchbook", "lighter", "crown"))
    terms = shop.session.game.terms
    before = lineup(terms, run_of(shop))
    shop.click("order")
    ordered = run_of(shop)
    assert lineup(terms, ordered).totals[-1] == before.best > before.totals[-1]
    shop.click("order")
    assert run_of(shop) == ordered


def test_the_next_room_is_told_with_the_buy_in_that_it_will_have(start):
    game = start(*SEEDED, "--money", "30000")
    finish_room(game)
    assert f"Turn {yen(game.session.game.buy_in(1))} into" in texts(game)


def test_a_door_says_what_is_cancelled_what_returns_and_what_is_asked(shop):
    doors = (Door(encounter="fountain"), Door(True, rule="house_ties"))
    hold(shop, ("cigar",), doors=doors)
    shop.keys("y")
    curious, harsh, _ = texts(shop).replace("\xa0", " ").split("Go in")
    assert "Back to normal: Ties push" in curious
    assert "One choice there costs" in curious
    assert "New here: Dealer wins ties" in harsh
    assert ("Score +" in harsh, "Score +" in curious, "cancelled" in harsh) == (True, False, False)
    shop.keys("esc")
    hold(shop, ("scales",))
    shop.keys("y")
    assert "cancelled by your Loaded Scales" in texts(shop)


def test_what_cannot_be_bought_says_why_and_changes_nothing(shop):
    charms = ("cigar", "crown", "twins", "ivy", "dice")
    thin = OwnDeck.of(run_of(shop).deck.cards[:LEAST_CARDS])
    hold(shop, charms, tokens=0, favours=("carbon", "redraw"), deck=thin)
    before, said = run_of(shop), texts(shop)
    for reason in (
        "Sell a charm first",
        "Hands full",
        "Too thin",
        f"need {SECOND.tariff.slot} more",
    ):
        assert reason in said
    shop.click("buy 0", "buy 3", "buy 5", "mark", "remove", "widen")
    assert (shop.screen, run_of(shop)) == ("Shop", before)


def test_the_figure_follows_the_order_of_the_charms(shop):
    hold(shop, ("cigar", "matchbook"))
    times, adds = (SECOND.charms[charm].effects[0].percent for charm in ("cigar", "matchbook"))
    best = (100 + adds) * (100 + times) // 100
    assert f"wins {yen(100 + times + adds)}" in texts(shop)
    assert f"comes to {yen(best)}" in texts(shop)
    shop.click("swap 0")
    assert f"wins {yen(best)}" in texts(shop)
    assert "comes to" not in texts(shop)


def test_the_figure_is_not_cut_by_the_boss_just_beaten():
    run = Run(Phase.SHOP, charms=("matchbook", "crown", "mirror", "umbrella"))
    win, court = (SECOND.charms[charm].effects[0].percent for charm in run.charms[:2])
    for boss in ("", "magpie", "miser"):
        pays = lineup(Terms(SECOND), replace(run, bosses=(boss,)))
        assert (pays.plain, pays.totals[-1]) == (100 + win, 100 + win + 2 * court)


def test_the_charm_that_a_thief_would_take_is_marked(shop):
    alter(shop, doors=(Door(boss="baron"), Door(True, "miser")))
    assert "Would be taken" not in texts(shop)
    alter(shop, doors=(Door(boss="baron"), Door(True, "magpie")))
    assert texts(shop).count("Would be taken") == 1


@pytest.mark.parametrize("place", [0, 1])
def test_a_door_tells_of_the_room_that_is_then_played(shop, place):
    hold(shop, ("cocktail",), doors=(Door(boss="deacon"), Door(True, "phantom")))
    shop.keys("y esc")
    assert shop.screen == "Shop"
    shop.keys("y")
    said = texts(shop).split("Go in")[place]
    shop.keys(f"{('left', 'right')[place]} enter")
    tour = shop.session.game
    assert shop.scene == "Bet"
    for fact in (yen(tour.run.goal), yen(tour.money), *table_rules(shop.app.words, tour.table)):
        assert fact in said
    assert "soft" not in said


@pytest.mark.parametrize("edition", EDITIONS.values())
def test_each_charm_and_boss_that_changes_a_table_changes_its_words(edition):
    words, terms = Words("en"), Terms(edition)
    runs = [Run(charms=(charm,)) for charm in edition.charms]
    runs += [Run(room=0, bosses=("", boss)) for boss in edition.bosses]
    plain = terms.table(Run(), 1)
    for table in (terms.table(run, 1) for run in runs):
        assert (rule_rows(words, table) == rule_rows(words, plain)) == (table == plain)
        same = table.changed(min_bet=plain.min_bet) == plain
        assert (table_summary(words, table) == table_summary(words, plain)) == same
        if table.variant.dealer_stands_on != 17:
            assert "17" not in table_summary(words, table) + str(rule_rows(words, table))


def test_an_encounter_resumes_closes_choices_and_shows_what_came_of_one(shop, start):
    meet(shop, "jeweller", tokens=0)
    shop.close()
    game = start("--resume")
    assert (game.screen, "choice 0" in game.enabled()) == ("EncounterScreen", False)
    assert "Too few tokens" in texts(game)
    game.click("choice 1")
    game.wait(1)
    glass = [card for card in run_of(game).deck.cards if card.mark == "glass"]
    assert glass
    assert all(f"{card.rank} of " in texts(game) for card in glass)
    game.keys("enter")
    assert (game.scene, game.table.mode.run) == ("Bet", run_of(game))
    assert game.shown.seats[0].money == game.session.game.money


def test_every_deed_that_can_close_a_choice_has_a_reason():
    kinds = (kind for kind in Deed.__subclasses__() if kind.__module__ == run_deeds.__name__)
    assert {kind for kind in kinds if "is_possible" in vars(kind)} == set(encounter._OBSTACLES)


def test_the_lessons_are_given_once_and_leave_the_others_alone(shop):
    shop.app.store.career.update(lambda career: replace(career, lessons=("other",)))
    lessons = [shop.app.words(f"{name}.lesson") for name in ("shop", "doors")]
    for taught in (False, True):
        alter(shop, doors=(Door(), Door(True, rule="rake")))
        said = texts(shop)
        shop.click("next")
        assert [lesson in said + texts(shop) for lesson in lessons] == [not taught] * 2
        shop.click("door 0")
        finish_room(shop)
    assert {"other", "shop", "doors"} <= set(shop.app.store.career.load().lessons)


def test_a_notice_lies_over_nothing_that_can_be_pressed(shop):
    shop.app.notices.add(Message("notice.rules_changed"))
    shop.wait(0.1)
    shop.picture()
    assert shop.app.notices._rect().collidelist([c.rect for c in shop.top.controls()]) < 0


def test_the_picker_says_when_another_removal_is_too_dear(shop):
    alter(shop, tokens=2)
    shop.click("remove", "card 2", "0")
    assert "The next would cost 2 tokens" in texts(shop)
