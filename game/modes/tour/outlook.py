"""What a win would pay, for the table to show before it is known."""

from bisect import bisect_left
from dataclasses import replace
from typing import NamedTuple

from game.modes.tour.in_force import InForce, Line
from game.modes.tour.run import Run
from game.modes.tour.showdown import BetSize, Showdown
from game.modes.tour.terms import Terms
from game.modes.tour.tour import Tour
from game.rules.cards import Card
from game.rules.events import Outcome
from game.rules.payouts import amount_returned, is_charlie
from game.rules.seats import Hand


class Prospect(NamedTuple):
    """A win's whole pay, and the lines that would make it up."""

    pays: int
    lines: list[Line]


def if_won(tour: Tour) -> Prospect | None:
    """The hand in play, were it to stand and win. None if it is bust."""
    return _if_it_won(tour, _in_play(tour))


def if_played(tour: Tour) -> Prospect | None:
    """The same, once the sleeve's card has been played."""
    hand = _in_play(tour)
    assert hand.kept is not None
    hand.play_from_sleeve(hand.kept)
    hand.kept = None
    return _if_it_won(tour, hand)


def if_doubled(tour: Tour, card: Card) -> Prospect | None:
    """The same, once the hand has been doubled and has drawn this card."""
    hand = _in_play(tour)
    hand.stake, hand.doubled = 2 * hand.stake, True
    hand.add(card)
    return _if_it_won(tour, hand)


def _in_play(tour: Tour) -> Hand:
    player = tour.players[0]
    hand = player.hands[tour.round.hand].copy()
    hand.kept = player.sleeve
    return hand


def _if_it_won(tour: Tour, hand: Hand) -> Prospect | None:
    run = tour.run_at_bet
    lead, size = tour.players[0].hands[0].cards[0], tour.terms.size_of(run, tour.bet)
    return _as_won(tour.in_force, Showdown(tour.bet, [], [], run, 0, lead=lead, size=size), hand)


def had_it_won(tour: Tour, place: int) -> Prospect | None:
    """The same for a hand of the round just settled, while the dealer's cards are being shown."""
    assert tour.last_round is not None
    show, in_force = tour.last_round
    return _as_won(in_force, show, show.hands[place])


def _as_won(in_force: InForce, show: Showdown, hand: Hand) -> Prospect | None:
    table = in_force.table
    if hand.total > 21 or hand.surrendered:
        return None
    # A total under the dealer's least wins only if the dealer busts.
    low = hand.total < table.variant.dealer_stands_on
    outcome = Outcome.DEALER_BUST if low else Outcome.HIGHER
    if hand.natural or is_charlie(table, len(hand.cards), hand.total):
        outcome = Outcome.NATURAL if hand.natural else Outcome.CHARLIE
    net = amount_returned(table, hand, outcome) - hand.stake + hand.house_stake
    return _prospect(in_force, replace(show, hands=[hand], outcomes=[outcome], net=net))


def plain_win(terms: Terms, run: Run, bet: int, lead: Card | None = None) -> Prospect:
    """The coming hand's win on this bet, counting only its lead card and the sleeve."""
    hand, lead = Hand(bet), lead or run.deck.lead
    hand.kept = run.deck.sleeve
    if lead is not None:
        hand.add(lead)
    show = Showdown(
        bet, [hand], [Outcome.HIGHER], run, bet, lead=lead, size=terms.size_of(run, bet)
    )
    return _prospect(terms.in_force(run, run.room), show)


def quick_bets(tour: Tour) -> dict[BetSize, int]:
    """The room's three bets, as far as each can be made now; short of money, all that is left."""
    room, bets = tour.terms.room(tour.run.room), tour.bet_range
    amounts = room.table.min_bet, room.medium_bet, room.table.max_bet
    wanted = (
        (size, min(amount, bets.stop - 1)) for size, amount in zip(BetSize, amounts, strict=True)
    )
    return {
        size: amount
        for size, amount in wanted
        if amount in bets and tour.terms.size_of(tour.run, amount) == size
    }


def just_enough(tour: Tour) -> int | None:
    """The least bet, if any, with which a win clears the room, if it leaves the sleeve as it is."""
    if not tour.terms.can_be_cleared(tour.run):
        return None
    bets, short = tour.bet_range, tour.run.goal - tour.money

    def clears(bet: int) -> bool:
        return plain_win(tour.terms, tour.run, bet).pays >= short

    # Some charms pay by the size of the bet, so each size is searched by itself.
    medium = max(bets.start, tour.terms.room(tour.run.room).medium_bet) + 1 - bets.start
    for stretch in (bets[:1], bets[1:medium], bets[medium:]):
        if stretch and clears(stretch[-1]):
            return stretch[bisect_left(stretch, True, key=clears)]
    return None


def _prospect(in_force: InForce, show: Showdown) -> Prospect:
    lines = in_force.lines(show)
    return Prospect(show.net + show.bonus, lines)
