"""Tokens, the shop, doors, encounters, and dawn."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from game.modes.career import Career
from game.modes.start import new_game
from game.modes.tour import events as told
from game.modes.tour.deck import LEAST_CARDS
from game.modes.tour.draws import draw_doors, draw_offers
from game.modes.tour.editions.second import SECOND
from game.modes.tour.run import CHARM_SLOTS, MOST_FAVOURS, TOP_LEVEL, Door, Run, Upgrade, Ware
from game.modes.tour.terms import HIGH_ROLLER_GOAL, HIGH_ROLLER_PRIZE, Terms
from game.rules.cards import Card, parse_cards
from tests.tour.second import staging as s

TARIFF, CHARMS, RICH = SECOND.tariff, SECOND.charms, 100
FULL = "matchbook cigar crown twins dove"
SHELF = {
    "offers": ("locket", "", "mirror"),
    "wares": (Ware(Card.parse("KS*glass")), Ware(Card.parse("9S")), Ware(favour="redraw")),
    "mark_on_offer": "minus",
}


def price(charm):
    return TARIFF.charms[CHARMS[charm].rarity]


def open_moves(tour):
    return set(map(str, tour.tour_moves()))


def holdings(run):
    """What a trade or a choice may change."""
    return Counter(
        [*map(str, run.deck.cards), *run.charms, *run.favours, *["slot"] * run.slots]
        + ["level"] * sum(known.level - 1 for known in run.upgrades)
    )


def change(tour, moves):
    """The tokens gained, and what else was gained and lost."""
    before = tour.run
    s.push(tour, moves)
    old, new = holdings(before), holdings(tour.run)
    gained, lost = (sorted(things.elements()) for things in (new - old, old - new))
    return tour.run.tokens - before.tokens, gained, lost


@pytest.mark.parametrize("saved", [0, 2 * TARIFF.saved_a_token - 1, RICH])
def test_tokens_come_for_clearing_for_spare_rounds_and_as_interest(saved):
    tour, events = s.cleared(tokens=saved, rounds_left=2 * TARIFF.spare_rounds_a_token + 1)
    earned = Counter({event.cause: event.amount for event in s.of_kind(told.TokensChanged, events)})
    interest = TARIFF.most_interest if saved == RICH else int(saved > 0)
    assert earned == Counter(prize=SECOND.rooms[2].prize, spare_rounds=2, interest=interest)
    assert (tour.run.tokens, tour.money) == (saved + earned.total(), s.BUY_IN + s.BET)


@pytest.mark.parametrize(("steps", "more", "tokens"), [(1, -1, 0), (1, 0, 1), (2, 1, 2), (9, 0, 3)])
def test_tokens_come_for_money_over_the_goal(steps, more, tokens):
    money = s.BUY_IN * (100 + steps * TARIFF.percent_over_a_token) // 100 + more
    tour = s.amend(s.seated("", s.WIN), money=money - s.BET, goal=s.BUY_IN)
    s.play(tour, s.WIN)
    assert sum(paid.amount for paid in tour.run.takings if paid.charm == "over_goal") == tokens


@pytest.mark.parametrize(("room", "level"), [(2, 1), (3, 2), (5, 2), (6, 3), (30, TOP_LEVEL)])
def test_later_shops_sell_higher_levels_and_never_buy_them_back_at_a_loss(room, level):
    tour = s.in_shop(room=room, tokens=RICH, **SHELF)
    assert change(tour, "buy 0") == (
        1 - level - price("locket"),
        [*["level"] * (level - 1), "locket"],
        [],
    )
    assert change(tour, "buy 2") == (-price("mirror"), ["mirror"], [])
    s.push(tour, "sell 0, sell 0")
    assert tour.run.tokens < RICH and not tour.run.upgrades


def test_several_rare_charms_are_open_at_first_and_later_shops_have_more_of_them():
    rare = {charm for charm in SECOND.starting_charms if CHARMS[charm].rarity == "rare"}

    def met(room):
        run, pool = Run(room=room), SECOND.starting_charms
        return sum(len(rare & set(draw_offers(SECOND, seed, run, pool))) for seed in range(200))

    assert len(rare) >= 4 and met(6) > 1.5 * met(0) > 0


@pytest.mark.parametrize(
    ("moves", "cost", "gained", "lost"),
    [
        ("buy 0", price("locket"), "locket", ""),
        ("buy 2", price("mirror"), "mirror", ""),
        ("buy 3", TARIFF.marked_card, "KS*glass", ""),
        ("buy 4", TARIFF.card, "9S", ""),
        ("buy 5", TARIFF.favour, "redraw", ""),
        ("sell 1", -(price("cigar") // 2), "", "cigar"),
        ("upgrade 0, upgrade 0", 2 * TARIFF.upgrade + 1, "level level", ""),
        ("upgrade 1, sell 1", TARIFF.upgrade - price("cigar") // 2 - 1, "", "cigar"),
        ("remove 0, remove 0", 2 * TARIFF.removal + 1, "", "2H 2S"),
        ("mark 25", TARIFF.mark, "3S*minus", "AS"),
        ("widen", TARIFF.slot, "slot", ""),
        ("reroll, reroll", 2 * TARIFF.reroll + 1, "", ""),
        ("swap 0", 0, "", ""),
    ],
)
def test_each_trade_costs_its_price_and_needs_it(moves, cost, gained, lost):
    tour = s.in_shop("matchbook cigar", tokens=RICH, **SHELF)
    assert change(tour, moves) == (-cost, gained.split(), lost.split())
    if cost > 0 and "," not in moves:
        assert moves in open_moves(s.in_shop("matchbook cigar", tokens=cost, **SHELF))
        assert moves not in open_moves(s.in_shop("matchbook cigar", tokens=cost - 1, **SHELF))


@pytest.mark.parametrize(
    ("charms", "place", "before", "refused"),
    [
        (FULL, {}, "", "buy 0"),
        (FULL, {}, "widen, buy 0", "buy 2"),
        ("", {}, "widen", "widen"),
        ("", {}, "buy 0", "buy 0"),
        ("", {}, "buy 3", "buy 3"),
        ("", {}, "mark 9", "mark 12"),
        ("", {"favours": ("credit",) * MOST_FAVOURS}, "", "buy 5"),
        ("", {"deck": "5D " * (LEAST_CARDS + 1)}, "remove 0", "remove 0"),
        ("cigar", {"upgrades": (Upgrade("cigar", TOP_LEVEL - 1),)}, "upgrade 0", "upgrade 0"),
        ("mirror", {"offers": ("", "", "")}, "", "upgrade 0"),
        ("cigar crown", {}, "", "swap 1"),
        ("", {}, "", "next"),
    ],
)
def test_the_shop_has_limits(charms, place, before, refused):
    tour = s.in_shop(charms, tokens=RICH, **SHELF | place)
    before and s.push(tour, before)
    assert refused not in open_moves(tour)


def test_charms_change_places_and_a_reroll_brings_others():
    tour = s.in_shop(FULL, tokens=RICH, **SHELF)
    s.push(tour, "swap 0, swap 1, reroll")
    assert tour.run.charms[:3] == ("cigar", "crown", "matchbook")
    assert set(tour.run.offers) <= set(SECOND.starting_charms) - {"locket", *FULL.split()}
    assert tour.run.wares != SHELF["wares"] and tour.run.slots == CHARM_SLOTS


def test_a_room_starts_afresh_from_its_buy_in():
    tour = s.amend(s.seated("", s.POCKET), money=s.GOAL)
    charges = tour.run.charges
    s.play(tour, s.POCKET, s.LARGE)
    s.push(tour, "door 1")
    run = tour.run
    assert (tour.money, run.share_of_goal(tour.money), run.deck.sleeve) == (s.BUY_IN, 0, None)
    assert (len(run.deck.pile), run.deck.spent, run.rounds_here) == (25, (), 0)
    assert run.charges == charges or run.bosses[-1] == "inspector"


def test_the_high_rollers_door_asks_more_and_pays_more():
    tour = s.in_shop(cards=s.stack(s.WIN), door=Door(high_roller=True))
    s.push(tour, "door 0")
    assert tour.run.goal == s.GOAL * (100 + HIGH_ROLLER_GOAL) // 100
    s.play(s.amend(tour, goal=s.BUY_IN + 1), s.WIN)
    safe = s.cleared()[0].run
    assert tour.run.tokens == safe.tokens + HIGH_ROLLER_PRIZE and tour.run.score > safe.score


@pytest.mark.parametrize("seed", range(8))
def test_two_doors_lead_to_each_room_and_nobody_is_met_twice(seed):
    terms, run = Terms(SECOND), Run(bosses=("",), path=(Door(),))
    for number in range(1, 30):
        safe, high = doors = draw_doors(terms, seed, replace(run, room=number - 1))
        room = terms.room(number)
        assert (safe.high_roller, high.high_roller, safe.rule) == (False, True, "")
        assert bool(safe.boss) == bool(high.boss) == room.has_boss != bool(high.rule)
        assert safe.boss == high.boss == room.boss or (safe.boss != high.boss and not room.boss)
        for boss in (SECOND.bosses[door.boss] for door in doors if door.boss):
            assert number > s.LAST_ROOM or boss.earliest <= number <= boss.latest
        run = terms.through(replace(run, room=number - 1), doors[seed % 2])
    met = [door.boss or door.encounter for door in run.path[: s.LAST_ROOM + 1]]
    assert max(Counter(filter(None, met)).values()) == 1


def marks(mark):
    return lambda gained, lost, n: len(lost) == n == sum(f"*{mark}" in card for card in gained)


def cards(written):
    return lambda gained, lost, n: (gained, lost) == (written.split(), [])


def burns(*values):
    return lambda gained, lost, n: (
        [card.value in values for card in parse_cards(" ".join(gained + lost))] == [True] * n
    )


def charm_of(rarity):
    return lambda gained, lost, n: [CHARMS[charm].rarity for charm in gained + lost] == [rarity]


NOTHING = cards("")
# What each choice does besides its tokens, judged by what was gained and lost, and its count.
CHOICES = {
    "fortune_teller stars": marks("star"),
    "fortune_teller favours": lambda gained, lost, n: (
        len(set(gained) & set(SECOND.favours)) == MOST_FAVOURS
    ),
    "fortune_teller leave": NOTHING,
    "card_sharp aces": cards("AC AD"),
    "card_sharp faces": cards("2D*two_faced 3S*minus"),
    "jeweller gold": marks("gilded"),
    "jeweller glass": marks("glass"),
    "jeweller leave": NOTHING,
    "lost_wallet hand_in": cards("level"),
    "lost_wallet keep": cards("5S 6D"),
    "cloakroom ticket": charm_of("uncommon"),
    "cloakroom velvet": marks("velvet"),
    "cloakroom leave": NOTHING,
    "fireplace low": burns(4, 5, 6),
    "fireplace high": burns(10),
    "fireplace leave": NOTHING,
    "old_friend loan": NOTHING,
    "old_friend copies": cards("AH AS"),
    "fountain wish": charm_of("rare"),
    "fountain fish": NOTHING,
}


def meeting(encounter, charms="cigar", **place):
    tour = s.in_shop(charms, door=Door(encounter=encounter), **place)
    assert told.EncounterBegan(encounter) in s.push(tour, "door 0")
    return tour


def test_every_choice_has_a_case():
    listed = {f"{e.id} {choice.id}" for e in SECOND.encounters.values() for choice in e.choices}
    assert set(CHOICES) == listed


@pytest.mark.parametrize("case", CHOICES)
def test_a_choice_does_what_it_says_and_leads_into_the_room(case):
    encounter, name = case.split()
    choices = SECOND.encounters[encounter].choices
    place = [choice.id for choice in choices].index(name)
    tour, figures = meeting(encounter, tokens=RICH), choices[place].figures
    tokens, gained, lost = change(tour, f"choose {place}")
    assert tokens == figures.get("tokens", 0) - figures.get("price", 0)
    assert CHOICES[case](gained, lost, figures.get("count"))
    assert (tour.phase, tour.run.room) == ("playing", 2)


@pytest.mark.parametrize("encounter", SECOND.encounters)
def test_the_last_choice_is_open_to_a_player_who_can_take_no_other(encounter):
    top = tuple(Upgrade(charm, TOP_LEVEL) for charm in FULL.split())
    place = {"deck": "5D*steel " * LEAST_CARDS, "favours": ("credit",) * MOST_FAVOURS}
    tour = meeting(encounter, FULL, upgrades=top, **place)
    choices = SECOND.encounters[encounter].choices
    closed = {n for n, choice in enumerate(choices) if set(choice.figures) != {"tokens"}}
    assert {move.amount for move in tour.tour_moves()} & closed <= {len(choices) - 1}
    assert f"choose {len(choices) - 1}" in open_moves(tour)


def test_at_dawn_the_winner_may_go_home():
    tour, _ = s.cleared(room=s.LAST_ROOM)
    assert (tour.phase, tour.run.won, tour.legal_moves) == ("dawn", True, ("encore", "retire"))
    s.push(tour, "retire")
    assert (tour.phase, tour.over, tour.run.rooms_cleared) == ("won", True, s.LAST_ROOM + 1)


def test_a_run_that_goes_on_stays_won_with_the_charms_that_it_had_at_dawn():
    tour, _ = s.cleared("cigar", room=s.LAST_ROOM, tokens=RICH, options={"stake": 1, "number": 4})
    won = tour.added_to(Career(best_wins={"charm.cigar": 3}))
    assert won.best_wins == {"guest.regular": 1, "charm.cigar": 3}
    assert (won.open_stake, won.runs) == (2, 4)
    score = tour.run.score
    s.push(tour, "encore, sell 0, buy 0")
    assert tour.added_to(won) == won
    s.push(tour, "door 1")
    s.amend(tour, rounds_left=1)
    s.push(tour, f"bet {s.BET}")
    tour.at_rest or s.push(tour, "stand")
    assert (tour.phase, tour.run.won) == ("lost", True) and tour.run.score >= score
    assert tour.added_to(Career()).best_wins == {"guest.regular": 1, "charm.cigar": 1}


def test_the_goals_after_dawn_grow_ever_faster():
    terms = Terms(SECOND)
    goals = [terms.goal(room) for room in range(s.LAST_ROOM, 30)]
    rises = [later / earlier for earlier, later in pairwise(goals)]
    assert rises == sorted(set(rises)) and rises[0] > 1


@pytest.mark.parametrize("money", [5_000, 10_000, 15_000])
def test_more_or_less_money_scales_every_buy_in_and_the_goal_bar_starts_empty(money):
    tour = new_game(s.set_up(s.stack(s.WIN), money=money))
    for room in SECOND.rooms[:2]:
        assert tour.money == tour.run.buy_in == room.buy_in * money // 10_000
        assert tour.run.share_of_goal(tour.money) == 0 < tour.run.share_of_goal(tour.money + 1)
        if tour.run.room == 0:
            s.play(s.amend(tour, goal=tour.money + 1), s.WIN, room.table.min_bet)
            s.push(tour, "door 0")


def test_removals_grow_dearer_over_the_whole_run():
    tour = s.in_shop(tokens=50)
    s.push(tour, "remove 0, remove 0, remove 0")
    assert tour.run.tokens == 50 - 3 * TARIFF.removal - 3
    s.push(tour, "door 0")
    assert tour.run.removals == 3
