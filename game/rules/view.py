"""The table as a player sees it. It is built from events alone, so it can hold no secret."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any

from game.rules import events as ev
from game.rules.cards import Card, Total, is_natural, total_of
from game.rules.side_bets import Line, SideBet


@dataclass(frozen=True)
class HandView:
    """`cards` has None for a card that lies face down; `ids` numbers them in order of dealing.

    `stake` includes the `house_stake` of free moves.
    """

    cards: tuple[Card | None, ...] = ()
    ids: tuple[int, ...] = ()
    stake: int = 0
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False
    even_money: bool = False
    outcome: ev.Outcome | None = None
    net: int = 0
    house_stake: int = 0

    @property
    def own_stake(self) -> int:
        return self.stake - self.house_stake

    @property
    def house_share(self) -> float:
        return self.house_stake / self.stake if self.stake else 0

    @cached_property
    def shown(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card is not None)

    @cached_property
    def total(self) -> Total:
        return total_of(self.shown)

    @property
    def natural(self) -> bool:
        return not self.from_split and len(self.cards) == 2 and is_natural(self.shown)


@dataclass(frozen=True)
class SideBetView:
    """`line` is set once the bet has hit, and `net` once it is settled."""

    bet: SideBet
    stake: int
    line: Line | None = None
    net: int = 0


@dataclass(frozen=True)
class SeatView:
    """`bet` and `next_side_bets` are placed for the coming round, while the rest shows the last."""

    name: str
    money: int
    bet: int | None = None
    hands: tuple[HandView, ...] = ()
    insurance: int = 0
    insurance_net: int = 0
    bonuses: tuple[tuple[str, int], ...] = ()
    credits: tuple[tuple[str, int], ...] = ()
    side_bets: tuple[SideBetView, ...] = ()
    next_side_bets: tuple[SideBetView, ...] = ()

    @property
    def side_net(self) -> int:
        return sum(side.net for side in self.side_bets)

    @property
    def net(self) -> int:
        """What the seat has won or lost so far in the round on show."""
        bonus = sum(amount for _, amount in self.bonuses)
        return sum(hand.net for hand in self.hands) + self.insurance_net + self.side_net + bonus


@dataclass(frozen=True)
class View:
    """`seen` is every card of the shoe shown since the shuffle, those on the table included."""

    seats: tuple[SeatView, ...]
    dealer: HandView = HandView()
    rounds_dealt: int = 0
    cards_dealt: int = 0
    seen: tuple[Card, ...] = ()
    foreseen: Card | None = None
    peeked: bool = False
    settled: bool = True
    shuffle_due: bool = False

    @property
    def hands(self) -> tuple[HandView, ...]:
        """Every hand on the table, the dealer's first."""
        return self.dealer, *(hand for seat in self.seats for hand in seat.hands)

    def after(self, events: Iterable[ev.Event]) -> "View":
        return reduce(_apply, events, self)


def _apply(view: View, event: ev.Event) -> View:
    match event:
        case ev.BetPlaced(seat, amount):
            return _with_seat(view, seat, -amount, bet=amount)
        case ev.RoundStarted():
            seats = tuple(_opening_seat(seat) for seat in view.seats)
            return View(seats, rounds_dealt=view.rounds_dealt + 1, seen=view.seen, settled=False)
        case ev.Shuffled(fresh_set):
            in_play = () if fresh_set or view.settled else view.hands
            seen = tuple(card for hand in in_play for card in hand.shown)
            return replace(view, seen=seen, shuffle_due=False)
        case ev.Gathered():
            return replace(view, seen=(), shuffle_due=False)
        case ev.CardDealt(seat, place, card, source):
            hand = _holding(view.seats[seat].hands[place], card, view.cards_dealt)
            drawn = _after_draw(view, card if source == ev.Source.SHOE else None)
            if source == ev.Source.SLEEVE:
                drawn = replace(drawn, foreseen=view.foreseen)
            return _with_hands(drawn, seat, place, hand)
        case ev.DealerDealt(card):
            dealer = _holding(view.dealer, card, view.cards_dealt)
            return replace(_after_draw(view, card), dealer=dealer)
        case ev.HoleTurned(place, card):
            cards = (*view.dealer.cards[:place], card, *view.dealer.cards[place + 1 :])
            return replace(view, dealer=replace(view.dealer, cards=cards), seen=(*view.seen, card))
        case ev.Peeked():
            return replace(view, peeked=True)
        case ev.Foreseen(card):
            return replace(view, foreseen=card)
        case ev.RoundEnded(shuffle_due):
            return replace(view, settled=True, shuffle_due=shuffle_due, foreseen=None)
    return _apply_to_seat(view, event)


def _apply_to_seat(view: View, event: ev.Event) -> View:
    match event:
        case ev.Insured(seat, cost):
            return _with_seat(view, seat, -cost, insurance=cost)
        case ev.EvenMoneyTaken(seat):
            return _with_hand(view, seat, 0, even_money=True)
        case ev.Surrendered(seat):
            return _with_hand(view, seat, 0, surrendered=True)
        case ev.Rescued(seat, place):
            return _with_hand(view, seat, place, surrendered=True)
        case ev.Doubled(seat, place, cost):
            hand = view.seats[seat].hands[place]
            house_stake = hand.house_stake + hand.stake - cost
            doubled = replace(hand, stake=2 * hand.stake, house_stake=house_stake, doubled=True)
            return _with_hands(_with_seat(view, seat, -cost), seat, place, doubled)
        case ev.Split(seat, place, cost):
            pair = view.seats[seat].hands[place]
            house_stakes = pair.house_stake, pair.stake - cost
            halves = (
                HandView((card,), (number,), pair.stake, from_split=True, house_stake=house_stake)
                for card, number, house_stake in zip(
                    pair.cards, pair.ids, house_stakes, strict=True
                )
            )
            return _with_hands(_with_seat(view, seat, -cost), seat, place, *halves)
        case ev.Burned(seat, place) | ev.Pocketed(seat, place):
            hand = view.seats[seat].hands[place]
            return _with_hand(view, seat, place, cards=hand.cards[:-1], ids=hand.ids[:-1])
        case ev.InsuranceSettled(seat, returned, net):
            return _with_seat(view, seat, returned, insurance_net=net)
        case ev.HandSettled(seat, place, outcome, returned, net):
            paid = _with_seat(view, seat, returned)
            return _with_hand(paid, seat, place, outcome=outcome, net=net)
        case ev.BonusPaid(seat, source, amount):
            bonuses = (*view.seats[seat].bonuses, (source, amount))
            return _with_seat(view, seat, amount, bonuses=bonuses)
        case ev.Credited(seat, source, amount):
            return _with_seat(view, seat, 0, credits=(*view.seats[seat].credits, (source, amount)))
        case ev.MoneyChanged(seat, amount):
            return _with_seat(view, seat, amount)
    return _apply_to_side_bet(view, event)


def _apply_to_side_bet(view: View, event: ev.Event) -> View:
    match event:
        case ev.SideBetPlaced(seat, bet, amount):
            placed = (*view.seats[seat].next_side_bets, SideBetView(bet, amount))
            return _with_seat(view, seat, -amount, next_side_bets=placed)
        case ev.SideBetHit(seat, bet, line):
            return _with_side_bet(view, seat, 0, bet, line=line)
        case ev.SideBetSettled(seat, bet, line, returned, net):
            return _with_side_bet(view, seat, returned, bet, line=line, net=net)
    return view


def _opening_seat(seat: SeatView) -> SeatView:
    hands = () if seat.bet is None else (HandView(stake=seat.bet),)
    return SeatView(seat.name, seat.money, hands=hands, side_bets=seat.next_side_bets)


def _holding(hand: HandView, card: Card | None, number: int) -> HandView:
    return replace(hand, cards=(*hand.cards, card), ids=(*hand.ids, number))


def _after_draw(view: View, card: Card | None) -> View:
    seen = view.seen if card is None else (*view.seen, card)
    return replace(view, cards_dealt=view.cards_dealt + 1, seen=seen, foreseen=None)


def _with_seat(view: View, seat: int, gain: int, **changes: Any) -> View:
    seats = list(view.seats)
    seats[seat] = replace(seats[seat], money=seats[seat].money + gain, **changes)
    return replace(view, seats=tuple(seats))


def _with_side_bet(view: View, seat: int, gain: int, bet: SideBet, **changes: Any) -> View:
    sides = view.seats[seat].side_bets
    changed = tuple(replace(side, **changes) if side.bet == bet else side for side in sides)
    return _with_seat(view, seat, gain, side_bets=changed)


def _with_hands(view: View, seat: int, place: int, *new: HandView) -> View:
    hands = view.seats[seat].hands
    return _with_seat(view, seat, 0, hands=(*hands[:place], *new, *hands[place + 1 :]))


def _with_hand(view: View, seat: int, place: int, **changes: Any) -> View:
    return _with_hands(view, seat, place, replace(view.seats[seat].hands[place], **changes))
