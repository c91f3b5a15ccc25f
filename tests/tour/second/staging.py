"""Runs of the second edition put in a chosen place, with chosen cards.

A round is written `the player's cards / the dealer's / the moves`. Without moves, the player bets
`BET`, hits for every card after the second, and stands.
"""

from dataclasses import replace

from game.modes.phase import Phase
from game.modes.setup import Entrant, Mode, Setup, TourSetup
from game.modes.tour.deck import OwnDeck
from game.modes.tour.editions.second import SECOND
from game.modes.tour.events import LinePaid
from game.modes.tour.run import Door
from game.modes.tour.tour import Tour
from game.rules.cards import parse_cards
from game.rules.events import HandSettled
from game.rules.moves import Move
from game.rules.table import Table

SMALL, BET, LARGE, BUY_IN, GOAL, ROUNDS = 1000, 2000, 5000, 100_000, 10**9, 30
WIN, LOSS, TIE = "10S 9D / 10C 8C", "10S 7D / 10C 8C", "10S 8D / 10C 8C"
BUST, DEALER_BUST = "10S 6D KD / 10C 8C", "10S 8D / 10C 6C KC"
NATURAL, DOUBLE = "AS KD / 9C 8C", "6S 5D 9D / 10C 8C / double"
SPLIT = "9S 9D 10S 10H / 10C 8C / split, stand, stand"
FOUR_CARDS, FIVE_CARDS = "2S 3D 5D 9D / 10C 8C", "2S 3D 2H 3C 4S / 10C 8C"
POCKET = "10S 9D 9C / 10C 8C / hit, pocket, stand"
FROM_SLEEVE = "6S 5D / 10C 8C / sleeve, stand"
PLAIN_DECK = "2S 2H 3D 3C 4S 4H 5D 5C 6S 6H 7D 7C 8S 8H 9D 9C 10S 10H JD JC QS QH KD KC AS AH"

# The real catalogues in rooms that are all alike, so that no case depends on the balance.
_TABLE = Table(
    decks=1,
    insurance=False,
    surrender="none",
    max_hands=2,
    min_bet=SMALL,
    max_bet=LARGE,
    variant=SECOND.rooms[0].table.variant,
)
EVEN = replace(
    SECOND,
    rooms=tuple(
        replace(room, table=_TABLE, rounds=ROUNDS, goal=GOAL, buy_in=BUY_IN, medium_bet=BET)
        for room in SECOND.rooms
    ),
)
LAST_ROOM = len(SECOND.rooms) - 1


def set_up(cards="", seed=1, money=10_000, ranked=False, **options):
    players, tour = (Entrant(money=money),), TourSetup(edition=2, **options)
    return Setup(Mode.TOUR, Table(), players, seed, parse_cards(cards), ranked=ranked, tour=tour)


def stack(*rounds):
    """The rounds' cards in the order of dealing."""
    cards = []
    for written in rounds:
        own, dealers = (part.split() for part in written.split("/")[:2])
        cards += [own[0], dealers[0], own[1], dealers[1], *own[2:], *dealers[2:]]
    return " ".join(cards)


def amend(tour, money=None, **changes):
    checkpoint = tour.checkpoint()
    if money is not None:
        checkpoint = replace(checkpoint, money=(money,))
    tour.restore(checkpoint, replace(tour.run, **changes))
    return tour


def in_shop(charms="", cards="", *, room=2, deck=PLAIN_DECK, door=None, options=None, **run):
    """In the shop before `room`. Marked cards that will be dealt are added to the deck."""
    # The first card is the lead of the first room, which is never played.
    tour = Tour(set_up(f"2S {cards}" if cards else "", **options or {}), EVEN)
    special = [card for card in parse_cards(cards) if card.mark]
    return amend(
        tour,
        phase=Phase.SHOP,
        room=room - 1,
        bosses=("",) * room,
        path=(Door(),) * room,
        doors=(door or Door(),),
        charms=tuple(charms.split()),
        deck=OwnDeck.of([*parse_cards(deck), *special]),
        **run,
    )


def seated(charms="", *rounds, cards="", boss="", rule="", **place):
    """Before the first bet in a room, where `cards` and then those of `rounds` will be dealt."""
    dealt = f"{cards} {stack(*rounds)}".strip()
    tour = in_shop(charms, dealt, door=Door(boss=boss, rule=rule), **place)
    tour.push(Move("door", 0))
    return tour


def push(tour, written):
    return [event for move in written.split(",") for event in tour.push(Move.parse(move.strip()))]


def play(tour, written, bet=BET):
    own, _, *moves = written.split("/")
    events = tour.push(Move("bet", bet))
    for move in moves or ["hit"] * (len(own.split()) - 2):
        events += push(tour, move)
    if not (moves or tour.at_rest):
        events += push(tour, "stand")
    assert tour.at_rest
    return events


def played(charms, *rounds, bet=BET, **place):
    """The tour after these rounds, and the events of the last."""
    tour = seated(charms, *rounds, **place)
    return tour, [play(tour, written, bet) for written in rounds][-1]


def cleared(charms="", *, rounds_left=ROUNDS, **place):
    """The tour after a win that clears the room, and that round's events."""
    tour = amend(seated(charms, WIN, **place), goal=BUY_IN + 1, rounds_left=rounds_left)
    return tour, play(tour, WIN)


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def paid(events, source):
    return sum(line.amount for line in of_kind(LinePaid, events) if line.source == source)


def outcomes(events):
    return [hand.outcome for hand in of_kind(HandSettled, events)]


def net(events):
    """Of the hands alone."""
    return sum(hand.net for hand in of_kind(HandSettled, events))


def worth(entry, count=1, win=BET, bet=BET):
    """What the entry's words promise for so many things counted, beside a plain `win`."""
    figures = entry.figures
    if "percent" in figures:
        return bet * figures["percent"] * count // 100
    return win * round(100 * figures["more_times"]) * count // 100


class Covered(set):
    """The ids that have a case. As a decorator, it notes those that a test is about."""

    def __call__(self, *ids):
        self.update(ids)
        return lambda test: test
