"""The odds of a hand: as it lies on the table, or as someone names it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.coach.answers import Fault, HandError, Odds
from game.coach.bonuses import Pool, pool_of
from game.coach.cells import cards_shown, pair_row
from game.coach.dealer import Opponent
from game.coach.kinds import ACE, NATURALS, ONE, SAMPLES, Ints, full_shoe, kinds_of, tally
from game.coach.position import AMPLE, Position, decided_value
from game.coach.seating import even_stake, opening_actions, peeks_under
from game.coach.valuing import assess, play_values, summary, surrender_value
from game.rules.cards import Card, is_natural, total_of
from game.rules.checks import expect, expect_cards
from game.rules.choices import open_actions
from game.rules.moves import Action
from game.rules.seats import Player
from game.rules.settings import NaturalTakes
from game.rules.table import Table
from game.rules.view import View

# A hand draws on 20 at most, and then a ten at most.
_MOST_PIPS = 30


def odds(
    table: Table, hand: Sequence[Card], up: Card | Sequence[Card], seen: Sequence[Card] = ()
) -> Odds:
    """The odds of an unsplit hand with ample money, after the peek where there is one.

    What is offered before the peek is weighed too. `up` is two cards where both show. `seen` is
    the other cards shown since the shuffle. Suits count only for `bonus_21`, where a card with
    none may be of any. Raises HandError.
    """
    expect(table, Table)
    if up is None:
        expect(up, Card)
    hand, shown, seen = expect_cards(hand), cards_shown(up), expect_cards(seen)
    check_hand(table, hand, shown)
    return odds_from(table, hand, shown, shoe_without(table, (*hand, *shown, *seen)), seen)


def shoe_without(table: Table, named: Sequence[Card]) -> Ints:
    """Raises HandError if the shoe does not hold these cards."""
    full, gone = full_shoe(table), tally(named)
    for card, found, limit in zip(SAMPLES, gone.tolist(), full.tolist(), strict=True):
        if found > limit:
            rank = str(card) if card.is_joker else pair_row(card)
            raise HandError(Fault.NOT_IN_SHOE, found, limit, rank)
    return full - gone


def check_hand(table: Table, hand: Sequence[Card], shown: Sequence[Card]) -> None:
    """Raises HandError unless these cards could be waiting for a move."""
    if len(hand) < 2:
        raise HandError(Fault.TOO_FEW_CARDS, len(hand), 2)
    if (total := total_of(hand)).bust:
        raise HandError(Fault.BUST, total.lowest, 21)
    fault, count = (Fault.NEEDS_TWO_UP, 2) if table.exposed else (Fault.NEEDS_ONE_UP, 1)
    if len(shown) != count:
        raise HandError(fault, len(shown), count)
    if is_natural(shown):
        raise HandError(Fault.DEALER_NATURAL, 2, 2)


def odds_from(
    table: Table, hand: Sequence[Card], shown: Sequence[Card], shoe: Ints, seen: Sequence[Card] = ()
) -> Odds:
    """`odds`, where `shoe` counts the unseen cards of each kind."""
    dealer = Opponent(table, kinds_of(shown), False, tally(seen) if seen else full_shoe(table))
    pool = _pool_without(table, (*hand, *shown, *seen)) if table.bonus_21 else Pool()
    position = Position(dealer, shoe, tuple(hand), even_stake(table), table.max_hands - 1, pool)
    peeks = peeks_under(table, shown)
    answer = _after_peek(position, opening_actions(table, hand, shown), peeks)
    return _with_offers(position, answer, peeks) if len(hand) == 2 else answer


def _pool_without(table: Table, named: Sequence[Card]) -> Pool:
    full, gone = pool_of(table.cards), pool_of(named)
    if card := next(iter(gone - full), None):
        raise HandError(Fault.NOT_IN_SHOE, gone[card], full[card], str(card))
    return full - gone


def _with_offers(position: Position, answer: Odds, peeks: bool) -> Odds:
    """The odds of play, with the offers that come before it, worked out from the last back."""
    table, hand = position.table, position.hand
    ace_shows = position.dealer.shown == (ACE,)
    insurable = table.insurance and ace_shows
    early = peeks and table.surrenders_early and table.offers_surrender(ace_shows)
    may_give_up = early and not hand.natural
    if not (insurable or may_give_up):
        return answer
    onward = answer.ev[answer.best]
    if peeks:
        onward = _before_peek(position, onward)
    if insurable:
        gain = _insurance(position)
        offer = summary(position, {Action.INSURE: onward + gain, Action.DECLINE: onward})
        answer = replace(answer, insurance=gain, offers=(offer,))
        onward = offer.ev[offer.best]
    if may_give_up:
        offer = _surrender_or(position, onward)
        best = answer.best if offer.best == Action.DECLINE else offer.best
        answer = replace(answer, best=best, offers=(offer, *answer.offers))
    return answer


def advise(table: Table, view: View, seat: int, hand: int, legal: Sequence[str]) -> Odds:
    """The odds of a hand's decision, from what a player can see. Tricks are ignored."""
    position = _position(table, view, seat, hand)
    money = view.seats[seat].money
    if Action.INSURE in legal:
        return _insure_or_not(position, money)
    if Action.DECLINE in legal:
        return _surrender_or_not(position, money)
    answer = _after_peek(position, legal, view.peeked and position.dealer.hidden > 0)
    if position.coming is not None and not position.last:
        # The card is counted in this hand's draw, but not in whichever hand gets it instead.
        return replace(answer, omits=("foreseen",))
    return answer


def _position(table: Table, view: View, seat: int, place: int) -> Position:
    player = view.seats[seat]
    hand = player.hands[place]
    full = Counter(table.cards)
    # Card by card, as a stacked card that the shoe lacked took nothing out of it.
    unseen = full - Counter(view.seen) - Counter([view.foreseen] if view.foreseen else [])
    in_play = Counter(card for held in view.hands for card in held.shown)
    discards = (Counter(view.seen) & full) - in_play
    dealer = Opponent(
        table, kinds_of(view.dealer.shown), False, tally((discards or full).elements())
    )
    later = [*player.hands[place + 1 :], *(h for s in view.seats[seat + 1 :] for h in s.hands)]
    later = [
        held
        for held in later
        if not held.surrendered and held.total.best < 21 + table.play_out and not held.natural
    ]
    takes_any = table.natural_takes == NaturalTakes.ORIGINAL
    return Position(
        dealer,
        tally(unseen.elements()),
        hand.shown,
        stake=hand.stake or even_stake(table),
        room=table.max_hands - len(player.hands),
        pool=pool_of(unseen.elements()) if table.bonus_21 else Pool(),
        funds=min(AMPLE, player.money // hand.stake) if hand.stake else AMPLE,
        from_split=hand.from_split,
        doubled=hand.doubled,
        waiting=tuple(held.shown[0] for held in player.hands[place + 1 :]),
        house=hand.house_share,
        liable=not any(takes_any or not held.total.bust for held in player.hands[:place]),
        coming=view.foreseen,
        last=not later,
        rivals=sum(_MOST_PIPS - held.total.lowest for held in later),
    )


def _peeked(position: Position) -> Position:
    return replace(position, dealer=replace(position.dealer, peeked=True))


def _after_peek(position: Position, legal: Sequence[str], peeked: bool) -> Odds:
    if not peeked:
        return assess(position, legal)
    if position.natural_chance < 1:
        return assess(_peeked(position), legal)
    # Every unseen card would have made a natural, so the hole card came from elsewhere.
    holes = full_shoe(position.table) * (NATURALS[position.dealer.shown[0]] == 0)
    stranger = replace(position, shoe=position.shoe + ONE[holes.argmax()])
    return replace(assess(_peeked(stranger), legal), approximate=True)


def _insurance(position: Position) -> float:
    """What insurance or even money adds, per unit of the stake."""
    hand, natural = position.hand.copy(), position.natural_chance
    if position.table.is_even_money(hand.natural):
        plain = decided_value(position.table, hand, natural)
        hand.even_money = True
        return decided_value(position.table, hand, natural) - plain
    return position.table.insurance_cost(hand.stake) / hand.stake * (3 * natural - 1)


def _played_on(position: Position, money: int) -> Odds:
    """The odds of the moves to come, with this much money and the peek yet to be made."""
    table, hand, natural = position.table, position.hand, position.natural_chance
    player = Player("", money)
    player.hands.append(hand)
    legal = open_actions(table, player, hand, position.dealer.shown == (ACE,))
    position = replace(position, funds=min(AMPLE, money // hand.stake))
    if not table.peeks:
        return summary(position, play_values(position, legal))
    ev = dict.fromkeys(legal, 0.0)
    if natural < 1:
        ev = play_values(_peeked(position), legal)
    return summary(position, {move: _before_peek(position, ev[move]) for move in ev})


def _before_peek(position: Position, value: float) -> float:
    """What a move of this value after the peek is worth while the dealer may have a natural."""
    natural = position.natural_chance
    return (1 - natural) * value + natural * decided_value(position.table, position.hand, 1)


def _insure_or_not(position: Position, money: int) -> Odds:
    plain = insured = _played_on(position, money)
    left = money - position.table.insurance_cost(position.stake)
    if not position.hand.natural and left // position.stake < position.funds:
        insured = _played_on(position, max(0, left))
    gain = _insurance(position)
    ev = {Action.INSURE: insured.ev[insured.best] + gain, Action.DECLINE: plain.ev[plain.best]}
    answer = summary(position, ev)
    return replace(answer, insurance=gain, approximate=plain.approximate)


def _surrender_or_not(position: Position, money: int) -> Odds:
    table, hand = position.table, position.hand
    insurable = (
        table.insurance
        and position.dealer.shown == (ACE,)
        and 1 <= table.insurance_cost(hand.stake) <= money
    )
    onward = (_insure_or_not if insurable else _played_on)(position, money)
    return replace(_surrender_or(position, onward.ev[onward.best]), approximate=onward.approximate)


def _surrender_or(position: Position, onward: float) -> Odds:
    return summary(position, {Action.SURRENDER: surrender_value(position), Action.DECLINE: onward})
