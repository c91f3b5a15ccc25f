"""The Tour in the window: the first edition's rooms, shop and tricks, and seeds."""

import pygame

from sounds.cue import Cue
from tests.window.between_rooms import hold
from tests.window.driver import BLACKJACK, texts


def test_a_tour_from_the_first_room_through_the_shop_and_a_resume(deal, start):
    game = deal(BLACKJACK, "--edition", "1", mode="tour")
    game.keys("enter a enter")
    assert Cue.CHARM in game.cues
    game.until(lambda: game.screen == "Shop")
    offer = game.session.game.run.offers[1]
    game.tap("enter")
    game.keys("enter")
    assert game.session.game.run.charms == ("matchbook",)
    game.click("buy 1", "sell 0", "0")
    game.close()
    again = start("--resume")
    assert (again.screen, again.session.game.run.charms) == ("Shop", (offer,))
    again.click("next")
    assert (again.scene, again.table.mode.run.room, again.shown.dealer.cards) == ("Bet", 1, ())
    again.play_out(bet="a enter")
    again.keys("enter")
    assert again.screen == "TourIntro"


def test_tricks_have_keys(deal):
    game = deal(BLACKJACK + "KS 9H 6D 8C QH", "--edition", "1", mode="tour")
    game.keys("enter a enter")
    game.until(lambda: game.screen == "Shop")
    hold(game, ("crystal_ball", "lighter", "monocle"))
    game.click("next")
    game.keys("enter f")
    assert str(game.shown.foreseen) == "QH"
    game.keys("v h b")
    assert (len(game.shown.dealer.shown), game.shown.seats[0].hands[0].total.best) == (2, 16)


def test_a_typed_seed_is_the_same_run_as_on_the_command_line(start, tmp_path):
    typed = start()
    typed.click("tour", "seed")
    typed.type("7k2m9q")
    typed.keys("enter")
    given = start("--mode", "tour", "--seed", "7K2M9Q", folder=tmp_path / "other")
    assert typed.session.setup == given.session.setup


def test_a_guests_marked_card_is_explained_when_pointed_at(start):
    game = start()
    game.click("tour")
    assert "Star ×6" in texts(game) and "As the lead card" not in texts(game)
    game.post(pygame.MOUSEMOTION, pos=game.place_of("card 25"))
    game.step()
    assert "Star: As the lead card" in texts(game)
