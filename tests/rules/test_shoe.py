from collections import Counter
from itertools import product
from random import Random

import pytest

from game.modes.game import Game
from game.rules import events as ev
from game.rules.built_in import TABLES
from game.rules.cards import DECK, JOKER, Card, format_cards, parse_cards, total_of
from game.rules.moves import Move
from game.rules.shoe import Shoe
from tests.rules.playing import push, random_move, set_up

ONE_DECK = TABLES["classic"]


def dealt(shoe: Shoe, count: int) -> list[Card]:
    return [shoe.draw() for _ in range(count)]


def test_every_card_is_as_likely_in_every_place() -> None:
    shoe, shuffles = Shoe(ONE_DECK, 2024), 2600
    found: Counter[tuple[int, Card]] = Counter()
    for _ in range(shuffles):
        found.update(enumerate(dealt(shoe, 52)))
        shoe.clear_table()
        shoe.shuffle()
    expected = shuffles / 52
    chi_squared = sum((found[cell] - expected) ** 2 / expected for cell in product(range(52), DECK))
    # The mean is 52 * 51, and this is four standard deviations.
    assert abs(chi_squared - 52 * 51) < 295


def test_every_order_of_four_cards_is_as_likely() -> None:
    shoe = Shoe(ONE_DECK, 7)
    orders: Counter[tuple[Card, ...]] = Counter()
    for _ in range(12_000):
        shoe.remaining = list(DECK[:4])
        orders[tuple(dealt(shoe, 4))] += 1
    assert len(orders) == 24
    assert sum((count - 500) ** 2 / 500 for count in orders.values()) < 49.7  # p = 0.001


@pytest.mark.parametrize(
    ("table", "seed", "cards"),
    [("classic", 7, "4H 8S 7D 4S KH 5H 3S 10H"), ("strip", 2**100, "3D 6H 5C 2C 9C 9H JS KD")],
)
def test_a_seed_always_gives_the_same_cards(table: str, seed: int, cards: str) -> None:
    """Saves and records rest on this."""
    assert format_cards(dealt(Shoe(TABLES[table], seed), 8)) == cards


def test_a_restored_shoe_deals_on_as_the_original_does() -> None:
    shoe = Shoe(ONE_DECK, 3, parse_cards("AS KH 2D"))
    dealt(shoe, 2)
    shoe.clear_table()
    assert dealt(Shoe.restored(ONE_DECK, shoe.state()), 20) == dealt(shoe, 20)


def test_stacked_cards_leave_the_shoe_or_are_dealt_all_the_same() -> None:
    shoe = Shoe(ONE_DECK, 1, parse_cards("AS AS JK"))
    assert format_cards(dealt(shoe, 3)) == "AS AS JK"
    assert set(dealt(shoe, 51)) == set(DECK) - {Card.parse("AS")}
    assert shoe.empty


@pytest.mark.parametrize(("cards", "due"), [(38, False), (39, False), (40, True)])
def test_a_shuffle_is_due_once_more_than_the_share_is_dealt(cards: int, due: bool) -> None:
    shoe = Shoe(ONE_DECK.changed(penetration=0.75), 1)
    dealt(shoe, cards)
    assert shoe.shuffle_due == due


def test_the_cut_card_waits_for_the_next_round() -> None:
    game = Game(set_up(cards="2S 10H 3S 7H 4S 5S 6S", decks=1, penetration=0.1))
    events = push(game, "bet 100, hit, hit, hit, stand")
    assert ev.Shuffled() not in events
    assert events[-1] == ev.RoundEnded(shuffle_due=True)
    assert push(game, "bet 100")[1:3] == [ev.RoundStarted(), ev.Shuffled()]


def test_no_card_is_in_two_places_after_the_shoe_runs_out() -> None:
    game = Game(set_up(money=(10**9,) * 7, decks=1, penetration=0.9, max_bet=100))
    view, chance, ran_out = game.opening_view(), Random(1), 0
    while game.rounds_played < 30:
        for event in game.push(random_move(game, chance)):
            ran_out += event == ev.Shuffled() and view.cards_dealt > 0
            view = view.after([event])
        on_show = [card for hand in view.hands for card in hand.shown]
        assert len(set(on_show)) == len(on_show)
        assert not set(game.shoe.on_table) & {*game.shoe.remaining, *game.shoe.discards}
    assert ran_out >= 5


def test_a_fresh_set_is_opened_for_one_round_only() -> None:
    game = Game(set_up("classic", format_cards(DECK[:4])))
    game.shoe.remaining, game.shoe._penetration = list(DECK[:4]), 1.0
    events = push(game, "bet 1, hit")
    assert ev.Shuffled(fresh_set=True) in events
    while not game.at_rest:
        game.push(Move("stand"))
    assert Counter(game.shoe.remaining + game.shoe.discards) == Counter(DECK)


def test_a_total_is_the_best_of_all_that_the_cards_can_count() -> None:
    counts = {JOKER: range(1, 12), DECK[0]: (1, 11), DECK[1]: (2,), DECK[5]: (6,), DECK[12]: (10,)}
    for size in (1, 2, 3, 4):
        for cards in product(counts, repeat=size):
            possible = {sum(values) for values in product(*(counts[card] for card in cards))}
            best = max((total for total in possible if total <= 21), default=min(possible))
            total = total_of(cards)
            assert (total.best, total.soft) == (best, best > min(possible))
