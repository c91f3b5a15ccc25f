from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.tour import state
from game.modes.tour.bosses import BOSSES
from game.modes.tour.charms import CHARMS, MAX_CHARMS
from game.modes.tour.rooms import ROOMS, STAKES
from game.modes.tour.run import Tour
from game.modes.tour.state import Charges, Phase
from game.rules import events as ev
from game.rules.cards import parse_cards
from game.rules.moves import Move
from tests.tour.staging import LOBBY_BET, LOSS, WIN, amend, in_shop, play, seated, start


def any_move(tour: Tour, whim: Random) -> Move:
    action = whim.choice(tour.legal_moves)
    if action == "bet":
        return Move(action, whim.choice(tour.bet_range))
    moves = [Move(action, slot) for slot in (None, *range(MAX_CHARMS))]
    return whim.choice([move for move in moves if tour.allows(move)])


def test_reaching_the_goal_pays_the_prize_and_opens_the_shop() -> None:
    tour = start(WIN + WIN + LOSS)
    play(tour, bet=LOBBY_BET)
    assert tour.standing.phase == Phase.PLAYING
    events = play(tour, bet=LOBBY_BET)
    prize = ROOMS[0].prize
    assert events[-3:] == [
        state.RoomCleared(0, prize),
        ev.MoneyChanged(0, prize),
        state.StandingChanged(tour.standing),
    ]
    assert (tour.standing.phase, tour.standing.room, tour.at_rest) == (Phase.SHOP, 0, True)
    assert tour.standing.score > 0
    assert tour.push(Move("next"))[:2] == [state.RoomEntered(1), ev.Shuffled()]
    assert tour.table == state.table_of(tour.standing, 1)
    assert tour.shoe.state().stacked == parse_cards(LOSS)


@pytest.mark.parametrize("stake", range(len(STAKES)))
@pytest.mark.parametrize("room", range(1, len(ROOMS)))
def test_a_goal_is_well_above_the_last_goal_and_its_prize(room: int, stake: int) -> None:
    brought = state.goal_of(room - 1, stake) + state.prize_of(room - 1, stake)
    assert state.goal_of(room, stake) >= 1.4 * brought


def test_charges_are_full_again_in_the_next_room() -> None:
    tour = seated("monocle", WIN, money=ROOMS[1].goal)
    full = tour.standing.charges
    play(tour, "spy stand")
    tour.push(Move("next"))
    assert tour.standing.charges == full


def test_a_run_ends_out_of_rounds_or_out_of_money_or_past_the_last_room() -> None:
    late, broke = seated("", WIN), seated("", LOSS, money=1100)
    amend(late, rounds_left=1)
    won = seated("", WIN, room=7, money=ROOMS[7].goal)
    for tour, phase in ((late, Phase.LOST), (broke, Phase.LOST), (won, Phase.WON)):
        play(tour, bet=max(1000, tour.table.min_bet))
        assert (tour.standing.phase, tour.over, tour.legal_moves) == (phase, True, ())
    assert won.standing.score > late.standing.score > broke.standing.score > 0


def test_too_little_money_to_start_is_a_lost_run() -> None:
    assert start(money=1).standing.phase == Phase.LOST


def test_each_stake_adds_one_hardship_and_keeps_the_others() -> None:
    standing = start().standing
    ease = [
        (
            -state.price(standing, "crown", level),
            state.rounds_of(standing, 2, level),
            state.prize_of(2, level),
            -state.goal_of(2, level),
        )
        for level in range(len(STAKES))
    ]
    for level, figures in enumerate(ease):
        harder = [now < before for now, before in zip(figures, ease[0], strict=True)]
        assert harder == [place < level for place in range(4)]


@pytest.mark.parametrize("stake", [-1, len(STAKES)])
def test_an_unknown_stake_is_refused(stake: int) -> None:
    with pytest.raises(ValueError):
        start(stake=stake)


@pytest.mark.parametrize(
    "damage",
    [
        {"room": 8},
        {"room": 7, "phase": Phase.SHOP},
        {"room": 7},
        {"rounds_left": 0},
        {"goal": 0},
        {"charms": ("nothing",)},
        {"charms": ("fan", "fan")},
        {"bosses": ()},
        {"offers": ("matchbook", "", "")},
        {"charges": Charges(burn=-1)},
    ],
)
def test_an_impossible_standing_is_refused(damage: dict[str, Any]) -> None:
    tour = start()
    with pytest.raises(ValueError):
        tour.resume(tour.checkpoint(), replace(tour.standing, **damage))


@settings(max_examples=80, deadline=None)
@given(
    charms=st.lists(st.sampled_from(list(CHARMS)), max_size=MAX_CHARMS, unique=True),
    boss=st.sampled_from(["", *BOSSES]),
    room=st.integers(1, len(ROOMS) - 1),
    stake=st.integers(0, len(STAKES) - 1),
    seed=st.integers(0, 2**30),
)
def test_any_charms_keep_the_invariants_and_resume_alike(
    charms: list[str], boss: str, room: int, stake: int, seed: int
) -> None:
    options: dict[str, Any] = {"seed": seed, "stake": stake, "unlocked": tuple(CHARMS)}
    tour = in_shop(" ".join(charms), "", boss, room, ROOMS[room].goal * 3 // 4, **options)
    view, shown, whim = tour.opening_view(), tour.standing, Random(seed)
    while not tour.over:
        if tour.at_rest:
            twin = start(**options)
            twin.resume(tour.checkpoint(), tour.standing)
        move = any_move(tour, whim)
        events = tour.push(move)
        assert twin.push(move) == events
        view = view.after(events)
        if events and isinstance(events[-1], state.StandingChanged):
            shown = events[-1].standing
        assert view.seats[0].money == tour.money >= 0
        assert shown == tour.standing
        assert tour.over == (shown.phase in (Phase.WON, Phase.LOST))
        assert tour.table == twin.table == state.table_of(shown, shown.room)
        assert all(left == shown.charges.of(t) for t, left in tour.players[0].charges.items())
        if tour.at_rest and shown.phase == Phase.PLAYING:
            assert Counter(tour.shoe.remaining + tour.shoe.discards) == Counter(tour.table.cards)
    start(**options).resume(tour.checkpoint(), tour.standing)
