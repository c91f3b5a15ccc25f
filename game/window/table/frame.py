"""The places on a table that do not depend on the cards."""

from typing import NamedTuple

from pygame import FRect

from sprites.cards.card import LARGEST
from sprites.cards.card_art import CARD_ASPECT
from sprites.places.scenery import HEIGHT as SCENERY_HEIGHT

BAR_HEIGHT = 52
_FAR_EDGE = 198
# Side seats on the left, as (left, top), in their order of play; those on the right mirror them.
_INNER_TOP, _OUTER_TOP = (210, 266), (10, 218)
_OUTER_BOTTOM, _INNER_BOTTOM = (10, 380), (210, 428)
_SLOT_SIZE, _ONLY_SLOT = (196, 156), (122, 384, 280, 184)
# With more side seats than this, no felt is left between them and the dealer.
_ROOMY_SIDES = 4
_MOST_WITH_A_SPARE_SLOT = 6
_SPOT_SIZE, _STRIP_HEIGHT = (104, 128), 50


class Company(NamedTuple):
    """What the cards of the seat in play share the felt with.

    `flanked` is for a mode that has columns of its own at both sides.
    """

    side_seats: int = 0
    flanked: bool = False
    side_bets: bool = False


class Frame(NamedTuple):
    """The `figure` is the dealer in person, whose foot is the table's far edge; `dealer` holds
    their cards, and `hands` those of the seat in play. `progress` and `target` are on the bar.

    `side_bets` has a place for each, or none. `bonuses` is for a printed pay table, if one fits.
    """

    bounds: FRect
    bar: FRect
    progress: FRect
    target: FRect
    figure: FRect
    rim: FRect
    ribbon_y: float
    shoe: FRect
    tray: FRect
    rack: FRect
    dealer: FRect
    left_box: FRect
    right_box: FRect
    banner: FRect
    hands: FRect
    slots: tuple[FRect, ...]
    standings: FRect
    caption: FRect
    buttons: FRect
    lower: float
    spread: float
    side_bets: tuple[FRect, ...]
    bonuses: FRect | None

    @property
    def ledger(self) -> FRect:
        """For a side bet's pay table, or the sum of a round."""
        return FRect(self.right_box.left, self.right_box.top - 4, self.right_box.width, 158)

    # The places that follow are for a player with a deck of their own.

    @property
    def lead(self) -> FRect:
        return FRect(444, self.lower + 396, 172 * CARD_ASPECT, 172)

    @property
    def strip(self) -> FRect:
        return FRect(968 + self.spread, self.lower + 190, 300, 134)

    @property
    def own_deck(self) -> FRect:
        return FRect(self.strip.left + 4, self.strip.bottom + 16, 104 * CARD_ASPECT, 104)

    @property
    def sleeve_mat(self) -> FRect:
        return FRect(self.strip.left + 94, self.strip.bottom + 8, 206, 120)

    @property
    def sleeve(self) -> FRect:
        return self.own_deck.move_to(left=self.sleeve_mat.left + 8)


def frame_of(bounds: FRect, company: Company) -> Frame:
    """A tall window shows more of the place, and parts the dealer from the players; a wide one
    spreads the sides.
    """
    spare, sides = bounds.height - 720, company.side_seats
    upper = bounds.top + min(spare * 0.5, SCENERY_HEIGHT - _FAR_EDGE)
    lower, edge = bounds.top + spare * 0.8, upper + _FAR_EDGE
    middle, spread = (upper + lower) / 2, min(150, (bounds.width - 1280) / 2)
    # The cards give up a little height to a hand's pay, or to the name of the seat in play.
    tight = bool(sides or company.flanked)
    height = 172 if tight else LARGEST
    half = 228 + spread * 0.5 if sides else 300 if company.flanked else 440
    reach = 184 if sides or company.flanked else 208
    dealer = FRect(640 - reach, edge + 12, 2 * reach, 146 if tight else 158)
    band = (358, 80) if company.flanked else (357, 52) if sides else (370, 54)
    rim = FRect(-360 - spread * 1.3, lower - 172, 2000 + spread * 2.6, 800)
    crowded = sides > _ROOMY_SIDES
    standings = _placed(FRect(_INNER_TOP if crowded else _OUTER_TOP, _SLOT_SIZE), lower, spread)
    hands = FRect(640 - half, lower + 614 - height, 2 * half, height)
    spots: tuple[FRect, ...] = ()
    if company.side_bets and crowded:
        hands.height -= _STRIP_HEIGHT
        spots = _strip_under(hands)
    elif company.side_bets:
        spots = _spots(lower, spread, alone=not sides)
    return Frame(
        bounds=bounds,
        bar=FRect(bounds.left, bounds.top, bounds.width, BAR_HEIGHT),
        progress=FRect(334, bounds.top + 4, 176, 42),
        target=FRect(772, bounds.top + 4, 186, 42),
        figure=FRect(490, edge - 190, 300, 190),
        rim=rim,
        ribbon_y=middle + (374 if tight else 388),
        shoe=FRect(dealer.right + 4, edge - 34, 122, 93),
        tray=FRect(dealer.left - 126, edge - 34, 122, 93),
        rack=FRect(588, edge - 14, 104, 26),
        dealer=dealer,
        left_box=FRect(12 - spread, edge - 138, 256, 124),
        right_box=FRect(1008 + spread, edge - 138, 260, 124),
        banner=FRect(412, middle + band[0], 456, band[1]).inflate(0 if sides else 144, 0),
        hands=hands,
        slots=_slots(sides, lower, spread),
        standings=standings if spots and not crowded else _mirrored(standings),
        caption=FRect(190, lower + 616, 900, 34),
        buttons=FRect(176, lower + 654 + spare * 0.08, 928, 58),
        lower=lower,
        spread=spread,
        side_bets=spots,
        bonuses=_bonuses(company, lower, spread),
    )


def _bonuses(company: Company, lower: float, spread: float) -> FRect | None:
    """At the far left, or if a seat or the standings are there, in the last seat's empty place."""
    sides = company.side_seats
    if company.flanked or sides > _MOST_WITH_A_SPARE_SLOT:
        return None
    if sides > _ROOMY_SIDES or (sides > 2 and company.side_bets):
        return _placed(FRect(_INNER_TOP, _SLOT_SIZE), lower, spread)
    if sides and company.side_bets:
        return None
    return FRect(20 - spread * 0.5, lower + (222 if sides else 250), 250, 156)


def _spots(lower: float, spread: float, *, alone: bool) -> tuple[FRect, ...]:
    """Beside the dealer's cards. Alone, they rise with the rail."""
    left, width = 952 + spread * 0.5, _SPOT_SIZE[0] + 3
    tops = (294, 280, 256) if alone else (250, 246, 242)
    return tuple(FRect((left + width * n, lower + top), _SPOT_SIZE) for n, top in enumerate(tops))


def _strip_under(hands: FRect) -> tuple[FRect, ...]:
    width = hands.width / 3
    first = FRect(hands.left + 1, hands.bottom + 2, width - 2, _STRIP_HEIGHT - 1)
    return tuple(first.move(width * n, 0) for n in range(3))


def _slots(count: int, lower: float, spread: float) -> tuple[FRect, ...]:
    """From left to right, round the rail. Two seats have the room of four."""
    arc = [FRect(at, _SLOT_SIZE) for at in (_INNER_TOP, _OUTER_TOP, _OUTER_BOTTOM, _INNER_BOTTOM)]
    arc = [_placed(slot, lower, spread) for slot in (arc if count > 2 else [FRect(_ONLY_SLOT)])]
    left, right = arc[len(arc) - (count + 1) // 2 :], arc[len(arc) - count // 2 :]
    return *left, *map(_mirrored, reversed(right))


def _placed(slot: FRect, lower: float, spread: float) -> FRect:
    return slot.move(-spread * (0.8 if slot.left < 100 else 0.6), lower)


def _mirrored(rect: FRect) -> FRect:
    return rect.move_to(right=1280 - rect.left)
