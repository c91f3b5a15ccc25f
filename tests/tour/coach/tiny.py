"""Tours with tiny decks, and every way in which the real rules can play one of their hands out."""

from collections import Counter
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import permutations

from game.coach.answers import SPENDING
from game.modes.setup import Entrant, Mode, Setup, TourSetup
from game.modes.tour.deck import LEAST_CARDS, OwnDeck, in_order, marked
from game.modes.tour.editions.second import SECOND
from game.modes.tour.effects import Charges, HidesLead
from game.modes.tour.run import TRICKS, Door, Upgrade
from game.modes.tour.tour import Tour
from game.rules.cards import DECK, JOKER, Rank, is_natural, parse_cards
from game.rules.moves import Move
from game.rules.seats import Player
from game.rules.shoe import Deck, Shoe
from game.rules.table import Table

CARDS = 6
FAR_GOAL = 10**12
HOUSES = ("AS 10S 10S 10S 6S", "10S 10S 10S 7S 9S", "AS 9S 9S 9S 9S", "AS 6S 10S 10S 10S 10S")
MIXED = "2S 3H 4D 5C 6S 7H 8D 9C 10S JH QD KC AS"


def seated(pile, lead=None, spent=(), sleeve=None, house=(), edition=SECOND, units=10, **run):
    """Before a bet, with only these cards in play and money for so many small bets.

    With a `house`, the dealer draws from just those cards.
    """
    if house:
        variants = ((r, replace(r.table.variant, removed_ranks=tuple(Rank))) for r in edition.rooms)
        rooms = (
            replace(room, table=room.table.changed(variant=replace(variant, extra_cards=house)))
            for room, variant in variants
        )
        edition = replace(edition, rooms=tuple(rooms))
    options = TourSetup(run.pop("stake", 0), edition=edition.number)
    tour = Tour(
        Setup(Mode.TOUR, Table(), (Entrant(),), 1, run.pop("stacked", ()), tour=options), edition
    )
    aside, room = DECK[:LEAST_CARDS], run.get("room", 0)
    cards = in_order((*pile, *spent, *filter(None, (lead, sleeve)), *aside))
    usual = {
        "deck": OwnDeck(cards, (), tuple(pile), tuple(spent), aside, sleeve, lead),
        "charms": (),
        "charges": Charges(large=1),
        "goal": FAR_GOAL,
        "bosses": ("",) * room + (run.pop("boss", ""),),
        "path": (Door(),) * room + (Door(rule=run.pop("rule", "")),),
    }
    run = replace(tour.run, **usual | run)
    table = tour.terms.table(run, room)
    shoe = Shoe(table, 1, tour.setup.cards).state()
    tour.restore(replace(tour.checkpoint(), money=(units * table.min_bet,), shoe=shoe), run)
    return tour


def random_tour(chance, ranks=()):
    """Anything of the catalogue may be in force, so a new entry is tried without being named."""

    def card():
        if chance.random() < 0.06:
            return JOKER
        # Few ranks, so that there are pairs, and cards that are alike but for their suit.
        plain = chance.choice([card for card in DECK if card.rank in ranks])
        return marked(plain, chance.choice(list(SECOND.marks))) if chance.random() < 0.3 else plain

    def some(entries, share):
        return chance.choice(list(entries)) if chance.random() < share else ""

    ranks = ranks or [Rank.KING, *chance.sample([rank for rank in Rank if rank != Rank.JOKER], 4)]
    charms = chance.sample(list(SECOND.charms), 5)
    lead, *rest = (card() for _ in range(CARDS))
    boss, cut = some(SECOND.bosses, 0.5), chance.randrange(len(rest) + 1)
    boss_move = boss if chance.random() < 0.5 else ""
    if boss_move and SECOND.bosses[boss].moving.has(HidesLead):
        lead, rest = None, [lead, *rest]
    return seated(
        rest[cut:],
        lead,
        rest[:cut],
        card() if chance.random() < 0.4 else None,
        parse_cards(chance.choice(HOUSES)),
        units=chance.choice((1, 2, 3, 5, 20, 20, 20)),
        stake=chance.choice((0, 0, 0, len(SECOND.difficulties) - 1)),
        room=chance.randrange(len(SECOND.rooms)),
        charms=tuple(charms),
        upgrades=tuple(Upgrade(c, chance.randint(1, 3), chance.randrange(3)) for c in charms),
        charges=Charges(*(chance.randrange(2) for _ in range(3)), pocket=1, large=1),
        boosts=tuple(filter(None, [some(SECOND.favours, 0.5)])),
        boss=boss,
        boss_move=boss_move,
        rule=some(SECOND.harsh_rules, 0.3),
        rounds_left=chance.randint(1, 12),
        streak=chance.randrange(3),
        lost_last=chance.random() < 0.5,
        tokens=chance.randrange(9),
    )


class UnscriptedError(Exception):
    def __init__(self, shoe):
        self.own, self.cards = isinstance(shoe, Deck), Counter(shoe.remaining)


class Replays:
    """Plays a Tour's coming hand again and again, with each draw chosen by a script.

    A line of play is the player's `own` draws and the `moves`. The `house` draws apart.
    """

    def __init__(self, tour, bet, monkeypatch, ends_with_sleeve=False):
        self.ends_with_sleeve = ends_with_sleeve
        self.start, self.bet, self.chance = tour, bet, None
        self.best, self.paid = cache(self.best), cache(self.paid)
        monkeypatch.setattr(Shoe, "foresee", lambda shoe: self._next_card(shoe))
        monkeypatch.setattr(Shoe, "draw", Shoe._draw_known)

    def played(self, own, house, moves):
        """The Tour and its view. With a `chance`, scripts that run out are added to."""
        tour = self.tour = copy(self.start)
        tour.players, tour.shoe = [Player("", self.start.money)], Shoe(tour.table, 0)
        tour._open_round()
        self.scripts, self.taken = {True: list(own), False: list(house)}, Counter()
        self.events = tour.push(Move("bet", self.bet))
        for move in moves:
            self.events += tour.push(Move(move))
        return tour

    def _next_card(self, shoe):
        own = isinstance(shoe, Deck)
        if self.tour.rounds_played:
            return shoe.remaining[0]
        if shoe._foreseen is None:
            if self.taken[own] == len(self.scripts[own]):
                if self.chance is None:
                    raise UnscriptedError(shoe)
                self.scripts[own].append(self.chance.choice(shoe.remaining))
            shoe._foreseen = self.scripts[own][self.taken[own]]
            self.taken[own] += 1
        return shoe._foreseen

    def deals(self):
        """Every deal to the dealer, as often as it happens, by what the player would know of it."""
        table, known = self.start.table, {}
        for deal in permutations(table.cards, len(table.dealer_hidden)):
            shown = tuple(c for c, down in zip(deal, table.dealer_hidden, strict=True) if not down)
            known.setdefault((shown, table.peeks and is_natural(deal)), []).append(deal)
        return {seen: tuple(deals) for seen, deals in known.items()}

    def best(self, own, deals, moves):
        """What the round wins on average with best play from here, spending nothing."""
        try:
            tour = self.played(own, deals[0], moves)
            if not tour.at_rest:
                free = [move for move in tour.legal_moves if move not in (*SPENDING, *TRICKS)]
                if self.ends_with_sleeve and "sleeve" in moves:
                    free = ["stand"]
                elif (
                    self.ends_with_sleeve and "sleeve" in tour.legal_moves and "split" not in moves
                ):
                    free.append("sleeve")
                return max(self.best(own, deals, (*moves, move)) for move in free)
        except UnscriptedError as draw:
            if draw.own:
                return _mean(draw.cards, lambda card: self.best((*own, card), deals, moves))
        return _mean(Counter(deals), lambda house: self.paid(own, house, moves))

    def paid(self, own, house, moves):
        try:
            return self.played(own, house, moves).money - self.start.money
        except UnscriptedError as draw:
            return _mean(draw.cards, lambda card: self.paid(own, (*house, card), moves))


def _mean(counted, value):
    return sum(value(thing) * times for thing, times in counted.items()) / counted.total()


def play(session, *moves):
    """Bets the least and makes the moves. Returns the odds then, if the hand goes on."""
    session.play(Move("bet", session.game.table.min_bet))
    for move in moves:
        session.play(Move(move))
    return None if session.deciding is None else session.advice().result()
