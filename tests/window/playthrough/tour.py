"""The Tour, in both editions."""

from tests.window.playthrough.steps import cash_out, play_until, see_final, visit

# In the first edition, standing on the largest bet soon reaches a trick, and soon loses.
SHORT_TOUR = "09H6H9"
FIRST_TOUR = ("--mode", "tour", "--edition", "1")
RICH = ("--seed", "5", "--money", str(10**10))


def tour(game):
    """A first run, the guest that it unlocks, and a friend's seed, which is given up."""
    game.press("tour")
    game.see("TourStart")
    visit(game, "collection", "Collection", "page", "guests", "bosses", "feats")
    game.press("new")
    play_until(game, "Final")
    see_final(game)
    game.press("again")
    game.see("Reveal")
    while game.screen == "Reveal":
        game.press("on")
    game.see("TourStart", "unlocked")
    game.press("seed")
    game.enter(SHORT_TOUR)
    game.see("Bet")
    assert game.top.session.game.run.guest == "heiress"
    cash_out(game)


def between_rooms(game):
    """With this much money every room takes one hand, which leaves the shops, doors and dawn."""
    tour = game.top.session.game
    play_until(game, "Shop")
    game.see("Shop")
    size = len(tour.run.deck.cards)
    game.press("buy 0", "swap 0", "remove")
    game.see("DeckPicker")
    game.press("card 3")
    game.see("Question", "remove")
    game.press("0", "back")
    assert (tour.run.charms[1], len(tour.run.deck.cards)) == ("matchbook", size - 1)
    game.press("next")
    game.see("Doors")
    game.press("back", "next", "door 1")
    play_until(game, "Shop")
    game.press("charm 1")
    game.see("CharmSheet")
    game.press("raise", "mark", "card 9", "reroll")
    assert tour.run.upgrade("matchbook").level == 2
    game.see("Shop", "traded")
    play_until(game, "Dawn")
    assert any(door.encounter for door in tour.run.path)
    game.see("Dawn")
    game.press("retire")
    see_final(game)
    game.press("back")


def first_edition(game):
    game.press("go")
    play_until(game, "Shop", "most")
    trade(game)
    game.press("menu", "title", "continue", "next")
    game.see("Bet", "boss")
    play_until(game, "Final", "most")
    see_final(game)
    game.press("back")


def trade(game):
    game.see("Shop")
    tour = game.top.tour
    (first,), offer = tour.run.charms, tour.run.offers[0]
    game.press("buy 0", "sell 0")
    game.see("Question")
    game.press("0")
    assert tour.run.charms == (offer,), f"{first} was not traded for {offer}"
    game.press("reroll")
    game.see("Shop", "traded")


def sunrise(game):
    """Only `--mode tour` takes starting money, so this run comes to the title by the menu."""
    game.press("go", "PAUSE", "title", "continue", "go")
    play_until(game, "Sunrise")
    game.see("Sunrise")
    game.press("on")
    see_final(game)
    game.press("back")


CHAPTERS = {
    "tour": (tour,),
    "rooms": (between_rooms, "--mode", "tour", *RICH),
    "first": (first_edition, *FIRST_TOUR, "--seed", SHORT_TOUR),
    "sunrise": (sunrise, *FIRST_TOUR, *RICH),
}
