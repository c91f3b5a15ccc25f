"""The gallery's walks through the table of a Tour that is played with one's own deck."""

from dataclasses import replace

from game.modes.tour.deck import OwnDeck, marked
from game.modes.tour.effects import Charges
from game.modes.tour.events import RunChanged
from game.modes.tour.run import Door, Upgrade
from game.rules.cards import JOKER, parse_cards
from game.rules.events import MoneyChanged

TOUR = ("--mode", "tour", "--edition", "2", "--seed", "5", "--cards", "9S")
SIX_CHARMS = ("matchbook", "ace_sleeve", "wand", "rabbit", "library", "cigar")


def arrange(game, cards="", money=None, **changes):
    """Change the run before a bet, as if it had come about in play. The first card is the lead."""
    tour, table = game.session.game, game.table
    checkpoint = tour.checkpoint()
    gain = 0 if money is None else money - tour.money
    run = replace(tour.run, **changes)
    if cards:
        lead, *rest = parse_cards(cards)
        run = replace(run, deck=replace(run.deck, lead=lead))
        checkpoint = replace(checkpoint, shoe=replace(checkpoint.shoe, stacked=tuple(rest)))
    tour.restore(replace(checkpoint, money=(tour.money + gain,)), run)
    events = [MoneyChanged(0, gain), RunChanged(run)]
    game.session.view = game.session.view.after(events)
    table.mode._teaching = None
    table.catch_up(events)
    table.update(felt=table.mode.felt(), place=table.mode.place())
    table.update(dealer=table.mode._who_deals())
    table._await_next()
    table.stage.snap()
    game.step()


def meeting(game, boss, room=0, rule=""):
    """The changes to a run that put it in this room, with this boss."""
    tour = game.session.game
    path = (*[Door()] * room, Door(bool(rule), boss, rule))
    figures = tour.terms.room(room)
    return {
        "room": room,
        "bosses": (*[""] * room, boss),
        "path": path,
        "buy_in": figures.buy_in,
        "money": figures.buy_in,
        "goal": figures.goal,
    }


def first_run(start):
    game = start(*TOUR)
    arrange(game, "9D 10D 4H 8C KD  AH*gilded 9D 6C 8S  5S 6D 6H 10C 9H")
    game.wait(2)
    yield "own-bet", game
    game.keys("w")
    yield "own-hand", game
    game.keys("h")
    yield "own-bust", game
    game.keys("k s")
    yield "own-marked-lead", game
    game.keys("e")
    yield "own-sleeve", game
    game.keys("tab")
    yield "own-deck", game


def crowded(start):
    """Six charms, two favours, every trick and mark, the House, a split, and the largest sums."""
    cards = "8S*glass 6D 8H*star 10C 2C*two_faced 3D*minus 10H*gilded KS*wild 9D"
    game = start(*TOUR)
    tour = game.session.game
    plain = tour.run.deck.pile
    extra = [marked(card, mark) for card, mark in zip(plain, tour.edition.marks, strict=False)]
    deck = OwnDeck.of((*plain, *extra, JOKER, *parse_cards("KS KH QD")))
    arrange(
        game,
        cards,
        **meeting(game, "house_2", 7, "rake") | {"money": 1_234_567_890_123, "goal": 9 * 10**12},
        charms=SIX_CHARMS,
        slots=6,
        upgrades=(Upgrade("matchbook", 5, 0), Upgrade("library", 3, 10**3), Upgrade("rabbit", 2)),
        favours=("second_wind", "sleight"),
        charges=Charges(6, 3, 3, 2, 3),
        deck=deck,
        tokens=128,
        threat="house_2",
    )
    game.keys("c c")
    yield "own-crowded-bet", game
    game.keys("e p h h f")
    yield "own-crowded-split", game
    game.keys("tab")
    yield "own-crowded-deck", game
    game.keys("right")
    yield "own-crowded-charms", game
    game.keys("esc s")
    game.tap("s")
    game.until(lambda: len(game.shown.seats[0].bonuses) > 9)
    yield "own-crowded-paid", game
    game.rest()
    yield "own-boss-move", game
    game.keys("esc")
    game.click("history")
    yield "own-history", game


def bosses(start):
    game = start(*TOUR)
    arrange(game, "KS 9H QD 8C", **meeting(game, "phantom", 1) | {"goal": 10**9}, threat="phantom")
    game.keys("w s")
    yield "own-no-lead", game
    house = meeting(game, "house", 7) | {"boss_move": ""}
    arrange(game, "KS 9H QD 8C", **house | {"money": house["goal"] // 2})
    game.keys("w")
    game.tap("s")
    game.until(lambda: game.table.mode.run.bosses[-1] != "house")
    game.wait(0.5)
    yield "own-next-phase", game


def cleared(start):
    game = start(*TOUR)
    run = game.session.game.run
    held = {"tokens": 9, "charms": ("tip_jar",), "path": (Door(True, rule="rake"),)}
    arrange(game, "KS 9H QD 8C", money=run.goal - 1, **held)
    yield "own-high-roller", game
    game.keys("e s")
    game.wait(1)
    yield "own-reward", game


WALKS = (first_run, crowded, bosses, cleared)
