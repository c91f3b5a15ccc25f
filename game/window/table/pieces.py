"""The tags and chips of a table, from what has been shown so far."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from pygame import FRect

from game.locales import Words
from game.locales.figures import chip_units, short_yen
from game.locales.phrases import why
from game.rules.events import Outcome
from game.rules.payouts import BONUS_PAYS, is_charlie
from game.rules.view import HandView
from game.window.table.layout import HandLayout, Layout, SeatLayout
from game.window.table.rule_words import pushes_on_22, sure_win
from game.window.table.tableau import Tableau
from sprites.controls import plate
from sprites.controls.plate import Tone, tag, two_lines
from sprites.drawing.pictures import Picture
from sprites.table.side_spots import badge, free_button
from sprites.table.table_props import bet_circle, pile

_WHOLE_REASON = 200  # the width that the longest needs
RESULT_TONES = {1: plate.WON, 0: plate.TIED, -1: plate.LOST}
_COMPARISONS = {Outcome.HIGHER: ">", Outcome.LOWER: "<", Outcome.EQUAL: "="}


class Piece(NamedTuple):
    """A piece that `pops` swells for a moment when its picture changes.

    A pile's `amount` grows only when the chips that were thrown at it have had time to land.
    An `urgent` one is never put off to a later frame, as its old picture would mislead.
    """

    key: Hashable
    rect: FRect
    picture: Picture
    pops: bool = False
    under_cards: bool = False
    amount: int = 0
    urgent: bool = False


def pieces_of(tableau: Tableau, layout: Layout, words: Words) -> Iterator[Piece]:
    dealer = tableau.shown.dealer
    if dealer.shown:
        # The dealer has no choice to make, so a finished soft total is just its number.
        final = len(dealer.cards) > 1 and None not in dealer.cards
        drawing = tableau.table.dealer_draws(dealer.total.best, dealer.total.soft)
        text = _total_text(dealer, both=final and drawing and not tableau.shown.settled)
        text = words("hand.natural_short") if dealer.natural else text
        tone = plate.LOST if dealer.total.bust else plate.GILDED
        if pushes_on_22(tableau.table, dealer):
            tone = plate.TIED
        yield Piece("dealer", layout.dealer.total, tag(text, tone), pops=True, urgent=True)
    for seat, place in enumerate(layout.seats):
        yield from _seat_pieces(tableau, seat, place, words)


def net_tone(net: int) -> Tone:
    return RESULT_TONES[(net > 0) - (net < 0)]


def sum_in(words: Words, amount: int, room: FRect, signed: bool = False) -> str:
    """In full wherever its digits can be read."""
    return short_yen(
        words, amount, 6 if room.width < 70 else 9 if room.width < 130 else 15, signed=signed
    )


def _total_text(hand: HandView, *, both: bool) -> str:
    total = hand.total
    return f"{total.lowest} / {total.best}" if both and total.soft else str(total.best)


def _seat_pieces(tableau: Tableau, seat: int, place: SeatLayout, words: Words) -> Iterator[Piece]:
    seated, central = tableau.shown.seats[seat], seat == tableau.focus
    bet = tableau.draft if central and tableau.draft is not None else seated.bet
    unsettled = [hand for hand in seated.hands if hand.outcome is None]
    staked = sum(hand.stake for hand in unsettled)
    if home := place.home:
        yield Piece((seat, "mat"), home.area, plate.mat(), under_cards=True)
        if central:
            yield Piece(
                (seat, "away"), _middle_of(home.area), tag(words("seat.centre"), plate.QUIET)
            )
        elif place.sum and tableau.stakes and not bet:
            amount = sum_in(words, staked or seated.net, place.sum.inflate(-30, 0), not staked)
            tone = plate.MONEY if staked else net_tone(seated.net)
            yield Piece((seat, "sum"), place.sum, tag(amount, tone), pops=True)
        elif staked and seated.hands[1:] and tableau.stakes:
            own = sum(hand.own_stake for hand in unsettled)
            yield Piece((seat, "chips"), home.chips, pile(own, chip_units(words)))
    # Split hands lie over the circle, until they make room for the next bet.
    clear = not seated.hands[1:] or (bet is not None and not place.name)
    if central and place.bet.chips and tableau.stakes and clear:
        circle = place.bet.chips.inflate(4, -8).move(0, 9)
        yield Piece("circle", circle, bet_circle(), under_cards=True)
    if bet and tableau.stakes:
        yield from _stake_pieces((seat, 0), place.bet, bet, words)
    for number, (hand, spot) in enumerate(zip(seated.hands, place.hands, strict=False)):
        key = (seat, number)
        if hand.shown and tableau.totals:
            status = _status(tableau, hand, key, spot, words)
            yield Piece((key, "total"), spot.total, status, pops=True, urgent=True)
        if hand.outcome is None and hand.house_stake:
            yield from _free_stake_pieces(key, spot, hand, words)
        elif hand.outcome is None and tableau.stakes:
            yield from _stake_pieces(key, spot, hand.stake, words)
        if hand.outcome is not None:
            yield from _result_pieces(tableau, hand, key, spot, words, bool(bet))
        elif hand.total.bust and spot.result and spot.large and tableau.totals:
            stamp = spot.result.inflate(0, -12)
            bust = words("hand.bust_unless" if tableau.can_be_saved(*key) else "hand.bust")
            yield Piece((key, "result"), stamp, tag(bust, plate.LOST), pops=True)
        elif spot.result and spot.large and tableau.totals and sure_win(tableau.table, hand):
            stamp = spot.result.inflate(0, -12)
            yield Piece((key, "result"), stamp, tag(words("hand.wins_21"), plate.WON), pops=True)
    if seated.insurance and (central or len(seated.hands) == 1):
        net = -seated.insurance if tableau.insurance_lost else seated.insurance_net
        amount = sum_in(words, net or seated.insurance, place.insurance.inflate(-30, 0), bool(net))
        text = words(
            "hand.insurance_short" if place.insurance.width < 100 else "hand.insurance",
            amount=amount,
        )
        tone = plate.MONEY if not net else plate.WON if net > 0 else plate.LOST
        yield Piece((seat, "insurance"), place.insurance, tag(text, tone), pops=True)
    if not seated.hands and not bet and not central and seated.money < tableau.table.min_bet:
        yield Piece(
            (seat, "out"), _middle_of(place.area), tag(words("hand.sitting_out"), plate.QUIET)
        )


def _middle_of(mat: FRect) -> FRect:
    return FRect(0, 0, 160, 28).move_to(center=mat.move(0, -18).center)


def _stake_pieces(
    key: tuple[int, int], spot: HandLayout, amount: int, words: Words
) -> Iterator[Piece]:
    if spot.chips:
        yield Piece((key, "chips"), spot.chips, pile(amount, chip_units(words)), amount=amount)
    if spot.stake:
        figure = tag(sum_in(words, amount, spot.stake), plate.MONEY)
        yield Piece((key, "stake"), spot.stake, figure, pops=True)


def _free_stake_pieces(
    key: tuple[int, int], spot: HandLayout, hand: HandView, words: Words
) -> Iterator[Piece]:
    """The chips are the seat's own, and the figure is all that a win is paid on."""
    if chips := spot.chips:
        half = chips.move_to(width=chips.width * 0.76).move(-chips.width * 0.11, 0)
        if own := hand.own_stake:
            yield Piece((key, "chips"), half, pile(own, chip_units(words)), amount=own)
        side = min(chips.height * 0.9, chips.width * (0.5 if own else 1))
        place = FRect(0, 0, side, side).move_to(midbottom=chips.midbottom)
        count = 2 if hand.doubled and not own else 1
        button = free_button(words("hand.free"), count)
        place = place.move_to(right=chips.right) if own else place
        yield Piece((key, "free"), place, button, amount=hand.house_stake)
    if stake := spot.stake:
        amount = sum_in(words, hand.stake, stake.inflate(0 if spot.chips else -30, 0))
        figure = tag(amount, plate.HOUSE) if chips else badge(amount, plate.HOUSE, free_button(""))
        yield Piece((key, "stake"), stake, figure, pops=True)


def _status(
    tableau: Tableau, hand: HandView, key: tuple[int, int], spot: HandLayout, words: Words
) -> Picture:
    """The hand's total, or a word for it if there is room."""
    total, number = hand.total, str(hand.total.best)
    if not spot.result and hand.outcome in _COMPARISONS:
        comparison = f"{total.best} {_COMPARISONS[hand.outcome]} {tableau.shown.dealer.total.best}"
        return tag(comparison)
    if hand.natural:
        return tag(words("hand.natural"), plate.ACTIVE, brief=words("hand.natural_short"))
    if total.bust:
        return tag(number, plate.LOST)
    if hand.surrendered:
        gave_up = words("hand.rescued" if hand.doubled else "hand.surrendered")
        return tag(gave_up, plate.QUIET, brief=number)
    if sure_win(tableau.table, hand):
        return tag(number, plate.WON)
    if is_charlie(tableau.table, len(hand.cards), total.best):
        return tag(words("hand.charlie"), plate.WON, brief=number)
    if tableau.turn != key:
        return tag(number)
    # An ace's lower count matters only to a hand that may still draw.
    plays_on = not hand.doubled and (total.best < 21 or tableau.table.variant.plays_soft_21)
    return tag(_total_text(hand, both=plays_on), plate.ACTIVE, brief=number)


def _result_pieces(
    tableau: Tableau,
    hand: HandView,
    key: tuple[int, int],
    spot: HandLayout,
    words: Words,
    has_bet: bool,
) -> Iterator[Piece]:
    assert hand.outcome is not None
    sign = hand.outcome.sign
    tone, reason = RESULT_TONES[sign], why(words, hand, tableau.shown.dealer)
    verdict = words(("hand.tie", "hand.win", "hand.lose")[sign])
    if hand.outcome == Outcome.SPARED:
        verdict = words("hand.returned")
    brief = f"hand.brief.{hand.outcome}"
    if spot.result and spot.result.width < _WHOLE_REASON and brief in words.templates:
        pays = BONUS_PAYS.get(hand.outcome)
        reason = words(brief, pays=pays, total=hand.total.best, cards=len(hand.cards))
    if spot.stake is None:
        assert spot.result is not None
        yield Piece((key, "result"), spot.result, tag(verdict, tone, True), pops=True)
        return
    room = spot.result if spot.large and spot.result else spot.stake
    seat = tableau.shown.seats[key[0]]
    # A lone hand has all that the charms add. Between split hands, only the sum above is whole.
    net = hand.net if seat.hands[1:] else seat.net - seat.insurance_net - seat.side_net
    in_part = seat.hands[1:] and (tableau.own or seat.bonuses)
    amount = sum_in(words, net, room, signed=True) if net and not in_part else verdict
    if spot.large and spot.result:
        yield Piece((key, "result"), spot.result, two_lines(amount, reason, tone), pops=True)
        return
    if spot.result:
        yield Piece((key, "result"), spot.result, tag(reason, tone), pops=True)
    if not has_bet:
        yield Piece((key, "stake"), spot.stake, tag(amount, tone), pops=True)
