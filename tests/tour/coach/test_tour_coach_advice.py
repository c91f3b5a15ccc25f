"""What the Tour's coach advises and grades. Its charms here are made up, with fixed figures."""

from dataclasses import replace
from random import Random
from threading import Event

import pytest

from game.adviser import Adviser
from game.coach.answers import Question, StaleError
from game.coach.reasons import Reason
from game.locales import Words
from game.locales.coach_phrases import advice_caveat, advice_sentence, move_figure
from game.modes.tour import counts
from game.modes.tour.coach import advice
from game.modes.tour.coach.alike import Detail, Kinds, Unordered, in_enough_detail
from game.modes.tour.coach.search import Effort
from game.modes.tour.coach.snapshot import Snapshot
from game.modes.tour.coach.worth import Appraiser, finishes
from game.modes.tour.deck import marked
from game.modes.tour.editions.second import SECOND
from game.modes.tour.effects import Charges
from game.modes.tour.payouts import Pays
from game.rules.cards import DECK, Card, Rank, Suit, parse_cards
from game.rules.events import Outcome
from game.rules.moves import Move
from game.rules.seats import Hand
from game.rules.shoe import Shoe
from game.rules.view import HandView
from tests.coach.cases import go_on
from tests.tour.coach.tiny import MIXED, play, seated


def mistakes(session, *moves):
    play(session, *moves)
    return [(mistake.chosen, mistake.best) for mistake in session.grade()]


def test_a_charm_changes_the_advice_and_is_named_as_the_reason(sit):
    assert play(sit("10S", "6H 4D 9C")).best == "stand"
    odds = play(sit("10S", "6H 4D 9C", pays=Pays(900, counts.cards_past_two)))
    assert (odds.best, odds.why) == ("hit", Reason.CHARMS_PAY)
    assert odds.tipped_by == "made_up"


def test_a_mark_that_tips_the_move_is_named(sit):
    odds = play(sit("10S", "6H 4D 9C", "7S*gilded 7H*gilded KS KH KD"))
    assert (odds.best, odds.tipped_by) == ("hit", "mark.gilded")
    for words in (Words("en"), Words("ja")):
        assert words("mark.gilded.name") in advice_sentence(words, odds, HandView(), HandView())


def near_goal(sit, short, *deal, **options):
    """The room is cleared by winning `short` small bets."""
    tour = sit(*deal, **options).game
    return sit(*deal, goal=tour.money + short * tour.table.min_bet, **options)


def test_where_a_win_clears_the_room_the_likeliest_win_is_advised_and_is_no_mistake(sit):
    deal, pays = ("10S", "6H 4D 9C"), Pays(900, counts.cards_past_two)
    odds = play(near_goal(sit, 1, *deal, pays=pays))
    assert (odds.best, odds.why) == ("stand", Reason.CLEARS_ROOM)
    assert odds.clears["stand"] == pytest.approx(odds.dealer["bust"])
    assert move_figure(Words("en"), odds, "stand") == f"clears {odds.dealer['bust']:.0%}"
    for move in ("stand", "hit"):
        assert mistakes(near_goal(sit, 1, *deal, pays=pays), move) == []
    assert mistakes(near_goal(sit, 2, *deal, pays=pays), "stand") == [("stand", "hit")]


def test_near_the_goal_a_double_is_needless_but_a_poor_move_is_still_a_mistake(sit):
    assert mistakes(near_goal(sit, 1, "6S", "6H 5D 9C"), "hit") == []
    assert mistakes(near_goal(sit, 1, "6S", "6H 5D 9C"), "stand") == [("stand", "hit")]


def test_the_goal_counts_for_nothing_while_the_boss_has_a_phase_to_come(sit):
    boss = next(boss.id for boss in SECOND.bosses.values() if boss.becomes)
    assert not play(near_goal(sit, 1, "10S", "6H 9D 9C", boss=boss)).clears


@pytest.mark.parametrize("undo", ["pocket", "burn"])
def test_a_hit_counts_on_an_undo_in_hand(sit, undo):
    deal = "10S", "9H 7D 9C", "4S 4H KS KH KD KC QS QH QD QC"
    assert play(sit(*deal)).why == Reason.HIT_TOO_RISKY
    odds = play(sit(*deal, charges=Charges(**{undo: 1})))
    assert odds.with_undo == pytest.approx(odds.ev["hit"] + 0.8 * (1 + odds.ev["stand"]))
    assert odds.why != Reason.HIT_TOO_RISKY
    deal = "10S", "7H 9D 9C", "2S KS KH"
    odds = play(sit(*deal, charges=Charges(**{undo: 1})))
    assert (odds.best, odds.why) == ("stand", Reason.STAND_KEEPS_UNDO)
    odds = play(sit(*deal, charges=Charges(**{undo: 1}), rounds_left=1))
    assert (odds.best, odds.why) == ("hit", Reason.HIT_WITH_UNDO)
    assert odds.figures["hit"] == max(odds.figures.values())


def test_a_large_bet_is_worth_a_pocket_that_a_small_one_is_not(sit):
    small, large = (sit("10S", "8H 7D 9C", charges=Charges(pocket=1, large=1)) for _ in range(2))
    large.play(Move("bet", large.game.table.max_bet))
    assert play(small).best != "pocket" == large.advice().result().best


def test_a_charm_that_changes_nothing_leaves_the_usual_reason(sit):
    odds = play(sit("10S", "7H 9D 9C", pays=Pays(50, counts.wins)))
    assert (odds.best, odds.why) == ("stand", Reason.STRONG_HAND)


def test_a_hand_that_loses_on_its_cards_is_not_called_strong(sit):
    odds = play(sit("10S", "9H 7D 9C", pays=Pays(900, counts.wins)))
    assert odds.ev["stand"] > 0
    assert odds.why != Reason.STRONG_HAND


@pytest.mark.parametrize("undo", ["pocket", "burn"])
def test_a_bust_that_can_be_undone_is_never_told_to_stand(sit, undo):
    for pays in (None, Pays(90, counts.busts)):
        odds = play(sit("10S", "KH 6D 9C KS", pays=pays, charges=Charges(**{undo: 1})), "hit")
        assert (odds.best, odds.why) == (undo, Reason.UNDO_BUST)


def test_but_a_bust_that_wins_more_than_its_undoing_is_kept(sit):
    session = sit("10S", "KH 6D 9C KS", "5S 5H", Pays(300, counts.busts), charges=Charges(burn=1))
    odds = play(session, "hit")
    assert (odds.best, odds.why) == ("stand", Reason.BUST_PAYS)


def test_a_pocket_is_not_advised_for_a_trifle_until_the_last_hand(sit):
    odds = play(sit("10S", "8H 7D 9C", charges=Charges(pocket=1)))
    assert odds.ev["pocket"] > odds.ev[odds.best]
    assert "worth more later" in advice_caveat(Words("en"), odds)
    assert move_figure(Words("en"), odds, "pocket").endswith("more: save it")
    assert play(sit("10S", "8H 7D 9C", charges=Charges(pocket=1), rounds_left=1)).best == "pocket"


def test_a_pocket_or_the_sleeve_is_advised_for_a_large_gain(sit):
    assert play(sit("10S", "8H 6D 9C", "KS KH AS", charges=Charges(pocket=1))).best == "pocket"
    assert play(sit("10S", "8H 6D 9C", sleeve="5H")).best == "sleeve"


@pytest.mark.parametrize("move", ["pocket", "foresee", "spy"])
def test_spending_is_never_a_mistake(sit, move):
    assert mistakes(sit("10S", "6H KD 9C", charges=Charges(1, 1, 1, 1)), move) == []


def test_nor_is_a_card_from_the_sleeve_that_busts(sit):
    assert mistakes(sit("10S", "6H KD 9C", sleeve="KH"), "sleeve") == []


def test_saving_is_never_a_mistake_and_the_move_is_held_against_those_that_spend_nothing(sit):
    assert mistakes(sit("10S", "8H 3D 9C 8S", sleeve="8H"), "hit") == []
    assert mistakes(sit("10S", "8H 3D 9C", sleeve="8H"), "stand") == [("stand", "hit")]
    assert mistakes(sit("10S", "8H 3D 9C KS", charges=Charges(pocket=1)), "hit", "stand") == []


@pytest.mark.parametrize("undo", ["pocket", "burn"])
def test_a_hit_is_no_mistake_where_an_undo_in_hand_makes_it_right(sit, undo):
    charges = Charges(**{undo: 1})
    assert mistakes(sit("10S", "6H 5D 9C"), "hit") == [("hit", "stand")]
    assert mistakes(sit("10S", "6H 5D 9C", charges=charges), "hit") == []
    assert mistakes(sit("10S", "6H 5D 9C", charges=charges), "stand") == []
    # An undo does not make up for missing a double, nor does a pocket help a full sleeve.
    assert mistakes(sit("6S", "6H 5D 9C", charges=charges), "hit") == [("hit", "double")]
    full = sit("10S", "6H 5D 9C", sleeve="KH", charges=Charges(pocket=1))
    assert mistakes(full, "hit") == [("hit", "stand")]


def test_the_answer_knows_neither_the_hole_card_nor_the_generator_nor_the_piles_order(sit):
    answers = []
    for seed, hole in enumerate(("9C", "KD")):
        pile = Random(seed).sample(MIXED.split(), 13)
        session = sit("9S", f"10H 4D {hole}", " ".join(pile), charges=Charges(pocket=1), draws=seed)
        tour = session.game
        tour.setup, tour.shoe = (
            replace(tour.setup, seed=seed),
            Shoe(tour.table, seed, tour.shoe.stacked),
        )
        tour._open_round()
        coming = session.forecast().result()
        odds = play(session)
        answers.append((coming, tour.advice_question(session.view).first(go_on), odds))
    assert answers[0] == answers[1]


def test_a_question_is_not_changed_by_later_play(sit):
    session = sit("4S", "10H 3D 9C")
    play(session)
    question = session.game.advice_question(session.view)
    before = question.first(go_on)
    session.play(Move("hit"))
    assert question.first(go_on) == before


@pytest.mark.parametrize(
    ("holds", "share"),
    [
        (lambda cards: any(card.suit == Suit.CLUBS for card in cards), 1 / 2),
        (lambda cards: any(card.rank == Rank.QUEEN for card in cards), 1 / 4),
        (lambda cards: Card.parse("KC") in cards, 1 / 4),
    ],
)
def test_a_new_charm_tells_cards_apart_without_the_coach_being_told(sit, holds, share):
    pays = Pays(100, lambda show: holds(show.hands[0].cards))
    plain, paid = (play(sit("6S", "6H 5D 9C", "10S JC QH KC", pay)) for pay in (None, pays))
    assert paid.ev["hit"] == pytest.approx(plain.ev["hit"] + share)


def test_a_new_charm_tells_orders_apart_too(sit):
    ends_on_a_two = Pays(100, lambda show: show.hands[0].cards[-1].value == 2)
    # Only after a three and then a two does the hand, which is 21 by then, end on the two.
    deal = "10S", "KH 6D 9C", "2S 3S"
    plain, paid = (play(sit(*deal, pay)) for pay in (None, replace(ends_on_a_two, percent=10)))
    assert paid.ev["hit"] == pytest.approx(plain.ev["hit"] + 0.05)


def test_cards_that_nothing_tells_apart_are_one_kind():
    piles = (parse_cards("10S JC QH KC KD*glass 5S 5H"),)
    assert len(Kinds(piles, Detail()).cards) == 3
    assert len(Kinds(piles, Detail(frozenset({"suit"}))).cards) == 6


def test_no_payout_turns_on_an_order_of_cards_that_the_coach_cannot_see_it_read():
    """A count that needs an order must index or slice the hand's cards, not walk them in pairs."""
    chance, tour = Random(0), seated(DECK)
    for charm in SECOND.charms:
        run = replace(tour.run, charms=(charm,), boosts=(chance.choice(list(SECOND.favours)),))
        snapshot = Snapshot.before_bet(tour.terms, run, tour.money)
        appraiser = Appraiser(snapshot, 1000, [finishes(tour.table, ())])

        def pays(cards, detail, appraiser=appraiser):
            hand = Hand(1000)
            hand.cards = Unordered()
            hand.cards.detail = detail
            for card in cards:
                hand.add(card)
            ends = Outcome.HIGHER, Outcome.LOWER
            return [appraiser.pays(hand, outcome, cards[0], 10**6) for outcome in ends]

        for _ in range(20):
            cards = chance.sample([card for card in DECK if card.value < 8], 5)
            cards[2] = marked(cards[2], chance.choice(list(SECOND.marks)))
            paid, detail = in_enough_detail(lambda d, cards=cards: pays(cards, d), Detail())
            middle = cards[detail.first : len(cards) - detail.last]
            cards[detail.first : len(cards) - detail.last] = chance.sample(middle, len(middle))
            assert pays(cards, detail) == paid, charm


def test_a_deck_that_can_never_bust_still_gets_an_answer(sit):
    odds = play(sit("3S*minus", pile="3S*minus " * 3, charges=Charges(pocket=1)))
    assert {"hit", "split"} <= set(odds.estimated)


def test_a_copy_of_a_hand_has_every_field():
    hand = Hand()
    for name in Hand.__slots__:
        setattr(hand, name, [name])
    assert all(getattr(hand.copy(), name) == [name] for name in Hand.__slots__)


def test_a_first_answer_names_its_estimates_and_is_near_the_exact_one(sit):
    session = sit("3S", "9H 4D 9C", f"{MIXED} 2H 5D*glass", Pays(90, counts.hearts))
    play(session)
    tour = session.game
    snapshot = Snapshot.in_play(tour.terms, tour.run_at_bet, tour.bet, tour.round, session.view)
    first = advice.advise(snapshot, advice.QUICK, go_on)
    exact = advice.advise(snapshot, (Effort(most=10**6),), go_on)
    assert "hit" in first.estimated and "stand" not in first.estimated
    assert ["≈" in move_figure(Words("en"), first, m) for m in ("hit", "stand")] == [True, False]
    assert advice_caveat(Words("en"), first) == ""
    assert not exact.approximate and advice_caveat(Words("en"), exact) == ""
    assert first.ev == pytest.approx(exact.ev, abs=0.1)


def test_refining_stops_once_play_has_moved_on(sit, tmp_path):
    def moved_on():
        raise StaleError

    with pytest.raises(StaleError):
        sit("3S").game.forecast_question().refine(None, moved_on)

    def endless(_, pause):
        begun.set()
        while True:
            pause()

    session, begun = sit("3S", "9H 4D 9C"), Event()
    session._adviser = Adviser(tmp_path)
    session.game.forecast_question = lambda: Question(lambda _: "first", endless)
    session.forecast()
    begun.wait()
    assert session.forecast().result() == "first"
    assert play(session).best == "hit"
    session.close()
    session._adviser.quick.finish()
