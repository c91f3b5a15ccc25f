from dataclasses import replace

import pytest

from game.coach import Odds, odds
from game.coach.advice import advise
from game.coach.counting.systems import Count, System, count_in
from game.coach.reasons import Reason, cost, reason
from game.rules import TABLES, Action, Card
from tests.coach.cases import Sitting, cards, tiny

STRIP = TABLES["strip"]


def hi_lo(sitting: Sitting) -> Count:
    return count_in(sitting.table, System.HI_LO, sitting.view)


def why(sitting: Sitting) -> Reason:
    view = sitting.view
    return reason(sitting.advice(), view.seats[0].hands[0], view.dealer.shown[0])


def test_advice_is_the_odds_of_the_cards_seen() -> None:
    sitting = Sitting(STRIP, "8 5 10 8 4 7", seats=2)
    assert sitting.advice() == odds(STRIP, cards("8 8"), cards("10")[0], cards("5 4"))


@pytest.mark.parametrize("table", ["strip", "classic"])
@pytest.mark.parametrize("up", ["A", "10", "6"])
def test_the_hole_card_changes_no_advice_or_count(table: str, up: str) -> None:
    one, other = (Sitting(TABLES[table], f"10 {up} 6 {hole}") for hole in ("2", "9"))
    assert one.advice() == other.advice()
    assert hi_lo(one) == hi_lo(other)


def test_a_pair_that_cannot_be_split_or_paid_for() -> None:
    assert Sitting(STRIP, "8 6 8 5").advice().best == Action.SPLIT
    for sitting in (Sitting(STRIP, "8 6 8 5", money=199), Sitting(TABLES["classic"], "8 6 8 5")):
        advice = sitting.advice()
        assert advice.best == Action.STAND
        assert not {Action.SPLIT, Action.DOUBLE} & set(advice.ev)


def test_a_split_is_worth_only_what_the_seat_can_pay_for() -> None:
    def split(money: int, **settings: object) -> float:
        return Sitting(STRIP.changed(**settings), "8 6 8 5", money=money).advice().ev[Action.SPLIT]

    assert split(200) == pytest.approx(split(1000, max_hands=2, double_after_split=False))
    assert split(200) < split(300) < split(1000)


def test_a_resplit_has_only_the_room_that_is_left() -> None:
    def resplit(max_hands: int) -> Odds:
        return Sitting(STRIP.changed(max_hands=max_hands), "8 6 8 5 8", "split").advice()

    assert Action.SPLIT not in resplit(2).ev
    assert resplit(3).best == Action.SPLIT
    assert resplit(3).ev[Action.SPLIT] < resplit(4).ev[Action.SPLIT]


def test_no_surrender_after_a_split() -> None:
    assert Sitting(STRIP, "8 10 7 9").advice().ev[Action.SURRENDER] == -0.5
    advice = Sitting(STRIP, "8 10 8 9 8", "split", money=200).advice()
    assert set(advice.ev) == {Action.HIT, Action.STAND}


def test_advice_follows_a_change_of_table_at_once() -> None:
    sitting = Sitting(STRIP, "6 A 5 7", "decline")
    before = sitting.advice()
    sitting.table = STRIP.changed(dealer_hits_soft_17=True)
    assert (before.best, sitting.advice().best) == (Action.HIT, Action.DOUBLE)
    sitting.table = STRIP
    assert sitting.advice() == before


def test_a_stacked_card_that_the_shoe_lacked_takes_nothing_from_it() -> None:
    sitting = Sitting(TABLES["classic"], "5 5 5 5 5", "hit")
    # One five of spades has gone; the other three fives remain among 51 cards.
    assert sitting.advice().bust_chance == pytest.approx(28 / 51)


def test_a_foreseen_card_that_a_later_seat_may_take_is_owned_up_to() -> None:
    sitting = Sitting(STRIP, "10 5 10 6 4 7", seats=2)
    view = replace(sitting.view, foreseen=Card.parse("5H"))
    advice = advise(STRIP, view, 0, 0, sitting.round.legal_moves)
    assert (advice.best, advice.bust_chance, advice.omits) == (Action.DOUBLE, 0, ("foreseen",))
    assert advise(STRIP, view, 1, 0, sitting.round.legal_moves).omits == ()


def test_a_duel_has_no_stake() -> None:
    sitting = Sitting(TABLES["classic"], "10 10 6 7")
    seat = sitting.view.seats[0]
    seats = (replace(seat, money=0, hands=(replace(seat.hands[0], stake=0),)),)
    advice = advise(sitting.table, replace(sitting.view, seats=seats), 0, 0, ("hit", "stand"))
    assert advice == sitting.advice()


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        ("10 7 10 5", Reason.STRONG_HAND),
        ("10 6 4 5", Reason.DEALER_OFTEN_BUSTS),
        ("10 9 7 5", Reason.HIT_TOO_RISKY),
        ("3 9 4 5", Reason.CANNOT_BUST),
        ("10 8 5 5", Reason.DEALER_LIKELY_HIGHER),
        ("A 6 4 5", Reason.DOUBLE_WEAK_DEALER),
        ("6 9 5 5", Reason.DOUBLE_GOOD_DRAW),
        ("A 9 A 5", Reason.SPLIT_TO_WIN),
        ("8 9 8 5", Reason.SPLIT_TO_LOSE_LESS),
        ("10 10 6 5", Reason.SURRENDER_SAVES),
        ("10 A 6 5", Reason.INSURANCE_LOSES),
    ],
)
def test_reasons(deal: str, expected: Reason) -> None:
    assert why(Sitting(STRIP, deal)) == expected


def test_reasons_at_other_tables() -> None:
    assert why(Sitting(STRIP.changed(surrender="early"), "10 10 10 5")) == Reason.PLAY_ON
    assert why(Sitting(tiny("9 8 A 5 5 5" + " 10" * 9), "9 A 8 5")) == Reason.INSURANCE_PAYS
    assert why(Sitting(TABLES["joker"], "2 6 3 9 4 4", "hit", "hit")) == Reason.CHARLIE_NEAR


@pytest.mark.parametrize(
    ("table", "deal", "moves", "expected"),
    [
        ("free_bet", "6 10 4 9", (), Reason.FREE_MOVE),
        ("free_bet", "8 7 8 10 10 9", ("split", "stand"), Reason.HOUSE_STAKE),
        ("exposure", "10 10 9 9", (), Reason.STANDING_LOSES),
        ("spanish", "6 5 8 9", (), Reason.BONUS_NEAR),
        ("spanish", "6 7 5 9 4", ("double",), Reason.PLAY_ON),
        ("spanish", "6 9 5 9 4", ("double",), Reason.SURRENDER_SAVES),
    ],
)
def test_reasons_on_the_floor(table, deal, moves, expected):
    assert why(Sitting(TABLES[table], deal, *moves)) == expected


def test_the_cost_of_a_mistake() -> None:
    advice = Sitting(STRIP, "10 10 6 5").advice()
    assert cost(advice, Action.SURRENDER, 1000) == cost(advice, Action.SPY, 1000) == 0
    assert cost(advice, "stand", 1000) == pytest.approx(40.954, abs=1e-3)


def test_the_count_takes_in_the_hole_card_once_turned() -> None:
    sitting = Sitting(STRIP, "2 10 3 K")
    assert hi_lo(sitting) == Count(System.HI_LO, 1, 309, 52)
    sitting.play("stand")
    assert hi_lo(sitting).running == 0


def test_the_count_is_zero_when_a_shuffle_is_due() -> None:
    sitting = Sitting(TABLES["classic"], "2 9 3 8", "stand")
    assert hi_lo(sitting) == Count(System.HI_LO, 0, 52, 52)


@pytest.mark.parametrize("hole_card", ["peek", "no_peek", "none"])
@pytest.mark.parametrize("hand", ["10 7", "8 8", "A 10"])
def test_a_named_hand_meets_the_offers_that_a_round_makes(hole_card: str, hand: str) -> None:
    table = STRIP.changed(surrender="early", hole_card=hole_card, max_hands=2)
    sitting = Sitting(table, hand.replace(" ", " A ") + " 5")
    for offer in odds(table, cards(hand), cards("A")[0]).offers:
        assert offer.ev == pytest.approx(sitting.advice().ev)
        sitting.play("decline")
    assert "decline" not in sitting.round.legal_moves
