"""Payout lines: what a charm adds to a settled round, in yen."""

from collections.abc import Callable, Mapping

from game.modes.tour.showdown import Showdown
from game.rules.cards import Rank, Suit, is_pair
from game.rules.events import Outcome

Figures = Mapping[str, int]
Line = Callable[[Showdown, Figures], int]

_COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)


def each(count: Callable[[Showdown], int]) -> Line:
    """The line that pays the charm's `percent` of the bet for each thing counted."""
    return lambda show, figures: show.share(figures["percent"] * count(show))


wins = each(lambda show: len(show.won))
cards_past_two = each(lambda show: sum(len(hand.cards) - 2 for hand in show.won))
hearts = each(lambda show: sum(card.suit == Suit.HEARTS for card in show.winning_cards))
courts = each(lambda show: sum(card.rank in _COURTS for card in show.winning_cards))
flushes = each(lambda show: sum(len({card.suit for card in h.cards}) == 1 for h in show.won))
wins_with_a_seven = each(lambda show: sum(any(c.value == 7 for c in h.cards) for h in show.won))
wins_with_a_heart = each(
    lambda show: sum(any(card.suit == Suit.HEARTS for card in hand.cards) for hand in show.won)
)
jokers = each(lambda show: sum(card.is_joker for hand in show.hands for card in hand.cards))
opening_pair = each(lambda show: len(show.hands) > 1 or is_pair(show.hands[0].cards[:2]))
doubles_won = each(lambda show: sum(hand.doubled for hand in show.won))
splits_won = each(lambda show: sum(hand.from_split for hand in show.won))
drawn_to_21 = each(lambda show: sum(h.total == 21 and len(h.cards) > 2 for h in show.hands))
busts = each(lambda show: show.outcomes.count(Outcome.BUST))
dealer_busts = each(lambda show: show.outcomes.count(Outcome.DEALER_BUST))
charlies = each(lambda show: show.outcomes.count(Outcome.CHARLIE))
pat_wins = each(lambda show: sum(len(hand.cards) == 2 for hand in show.won))
comeback = each(lambda show: show.lost_last and show.net > 0)
win_by_trick = each(lambda show: show.used_trick and show.net > 0)


def natural(show: Showdown, figures: Figures) -> int:
    hand = show.hands[0]
    if not hand.natural:
        return 0
    first, second = hand.cards
    return show.share(figures["suited" if first.suit == second.suit else "percent"])


def sevens(show: Showdown, figures: Figures) -> int:
    count = sum(card.value == 7 for hand in show.hands for card in hand.cards)
    return show.share(figures["jackpot"] if count >= 3 else figures["percent"] * count)


def stiff_surrender(show: Showdown, figures: Figures) -> int:
    stiff = figures["lowest"] <= show.hands[0].total <= figures["highest"]
    return show.share(figures["percent"]) * (stiff and show.outcomes[0] == Outcome.SURRENDERED)


def streak(show: Showdown, figures: Figures) -> int:
    return show.share(min(figures["most"], figures["percent"] * show.streak)) * (show.net > 0)


def late_wins(show: Showdown, figures: Figures) -> int:
    return wins(show, figures) if show.rounds_left <= figures["rounds"] else 0


def interest(show: Showdown, figures: Figures) -> int:
    return show.money * figures["percent"] // 100


def echo(when: Callable[[Showdown], bool]) -> Line:
    """The line that pays the charm's `percent` of what the other charms pay."""
    return lambda show, figures: show.bonus * figures["percent"] // 100 * when(show)


echo_always = echo(lambda _: True)
echo_pat_hand = echo(lambda show: any(len(hand.cards) == 2 for hand in show.won))
echo_long_hand = echo(lambda show: any(len(hand.cards) >= 4 for hand in show.hands))
echo_raise = echo(lambda show: any(hand.doubled or hand.from_split for hand in show.hands))
