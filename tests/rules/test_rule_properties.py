from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.game import Game
from game.modes.setup import Setup
from game.readers.records import read_record_bytes
from game.rules import Player, Round, Shoe
from game.rules import events as ev
from game.rules.cards import parse_cards
from game.rules.moves import Action, IllegalMoveError, Move
from game.rules.table import Table
from game.rules.view import View
from game.storage.records import record_bytes
from tests.rules.playing import push, random_move, set_up, setups, tables

chances = st.integers(0, 2**32).map(Random)
SETTLEMENTS = ev.HandSettled | ev.InsuranceSettled | ev.SideBetSettled


def held_by(hand):
    return list(hand.cards), hand.stake, hand.house_stake, hand.doubled, hand.surrendered


def cards_of(game: Game) -> list[object]:
    return [[held_by(hand) for hand in player.hands] for player in game.players]


def state_of(game: Game) -> object:
    turn = game.legal_moves, game.round.seat, game.round.hand
    return game.checkpoint(), cards_of(game), game.round.dealer.cards[:], turn


def staked(view: View) -> int:
    in_play = 0 if view.settled else sum(hand.own_stake for hand in view.hands)
    insured = 0 if view.settled else sum(seat.insurance for seat in view.seats)
    sides = [side for seat in view.seats for side in seat.next_side_bets]
    sides += [side for seat in view.seats for side in seat.side_bets if not view.settled]
    placed = sum(seat.bet or 0 for seat in view.seats)
    return in_play + insured + placed + sum(side.stake for side in sides)


@settings(max_examples=60)
@given(setups(), chances)
def test_money_and_cards_are_conserved_and_the_view_agrees(setup: Setup, chance: Random) -> None:
    game = Game(setup)
    view, house = game.opening_view(), 0
    borrowed = False
    for _ in range(80):
        if game.over:
            break
        events = game.push(random_move(game, chance))
        view = view.after(events)
        house -= sum(e.net for e in events if isinstance(e, SETTLEMENTS))
        money = [player.money for player in game.players]
        assert min(money) >= 0
        assert sum(money) + staked(view) + house == sum(seat.money for seat in setup.players)
        assert [seat.money for seat in view.seats] == money

        shoe = game.shoe
        borrowed = not view.settled and (borrowed or ev.Shuffled(fresh_set=True) in events)
        if not borrowed:
            assert Counter(shoe.remaining + shoe.on_table + shoe.discards) == Counter(
                game.table.cards
            )
        if not view.settled:
            dealer = game.round.dealer
            shown = [None if n in dealer.hidden else card for n, card in enumerate(dealer.cards)]
            assert list(view.dealer.cards) == shown
            seen = [[held_by(hand) for hand in seat.hands] for seat in view.seats]
            assert seen == cards_of(game)
            held = [card for player in game.players for hand in player.hands for card in hand.cards]
            assert Counter(held + dealer.cards) == Counter(shoe.on_table)


@settings(max_examples=50)
@given(setups(), chances)
def test_offered_moves_are_accepted_and_others_change_nothing(setup: Setup, chance: Random) -> None:
    game, made = Game(setup), list[Move]()
    for _ in range(25):
        legal, bets, before = game.legal_moves, game.bet_range, state_of(game)
        refused = [Move(action) for action in (*Action, "cheat") if action not in legal]
        refused += [Move(action, 1) for action in legal if action != Action.BET]
        refused += [Move(Action.BET, bet) for bet in (None, 0, -1, bets.start - 1, bets.stop)]
        refused += [Move(action, None, (("pairs", 1),)) for action in legal]
        for sides in ("pairs=0", f"poker={bets.start + 1}", "ladies=1 ladies=1"):
            refused.append(Move.parse(f"bet {bets.start} {sides}"))
        if not game.table.side_bets or bets.stop > game.players[game.round.seat].money:
            refused.append(Move.parse(f"bet {bets.stop - 1} pairs=1"))
        if Action.BET not in legal:
            refused.append(Move(Action.BET, bets.start))
        for move in refused:
            with pytest.raises(IllegalMoveError) as error:
                game.push(move)
            assert error.value.legal == legal
        assert state_of(game) == before
        if game.over:
            break
        for action in legal:
            for amount in (bets[0], bets[-1]) if action == Action.BET else (None,):
                twin = Game(setup)
                for move in (*made, Move(action, amount)):
                    twin.push(move)
        made.append(random_move(game, chance))
        game.push(made[-1])


@given(setups(), chances)
def test_a_record_replays_to_the_same_state(setup: Setup, chance: Random) -> None:
    game, made = Game(setup), list[str]()
    while len(made) < 60 and not game.over:
        move = random_move(game, chance)
        game.push(move)
        made.append(str(move))
    record = read_record_bytes(record_bytes(setup, made))
    replayed = Game(record.setup)
    for move in record.moves:
        replayed.push(move)
    assert record.setup == setup
    assert state_of(replayed) == state_of(game)


@given(tables(), st.sampled_from(["AC", "KC", "6C"]), chances)
def test_swapping_the_hole_card_changes_nothing_that_is_shown(
    table: Table, up: str, chance: Random
) -> None:
    hole_card = "peek" if table.hole_card == "peek" else "no_peek"
    table = table.changed(hole_card=hole_card, face_down=chance.choice(["first", "second"]))
    games = []
    for hole in ("4D", "9D"):
        first, second = (hole, up) if table.face_down == "first" else (up, hole)
        cards = parse_cards(f"8S {first} 8H {second} " + "2S 3S 8C " * 12)
        games.append(Game(replace(set_up(money=(10**6,)), table=table, cards=cards)))
    one, other = games
    view = one.opening_view()
    while True:
        assert one.legal_moves == other.legal_moves
        move = random_move(one, chance)
        events, others = one.push(move), other.push(move)
        if ev.DealerTurnBegan() in events:
            break
        view = view.after(events)
        assert events == others
        assert "DIAMONDS" not in repr(view)
    turn = events.index(ev.DealerTurnBegan())
    assert events[:turn] == others[:turn]
    assert events[turn + 1] != others[turn + 1]


def test_without_a_peek_a_natural_in_the_hole_does_not_show() -> None:
    natural, other = (Game(set_up("classic", f"9S AC 7H {hole}")) for hole in ("KD", "5D"))
    assert push(natural, "bet 10") == push(other, "bet 10")


@given(tables(), chances)
def test_a_quiet_move_does_what_any_move_does(table: Table, chance: Random) -> None:
    told, quiet = (Round(table, Shoe(table, 7), [Player("", 10 * table.min_bet)]) for _ in "12")
    while legal := told.legal_moves:
        action = chance.choice(legal)
        move = Move(action, table.min_bet if action == Action.BET else None)
        told.push(move)
        quiet.push_quietly(move)
        assert quiet.legal_moves == told.legal_moves
    assert (quiet.players[0].money, quiet.dealer.cards) == (
        told.players[0].money,
        told.dealer.cards,
    )
