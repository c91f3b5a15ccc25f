"""The side bets on the felt: the spots of the seat in play, and the other seats' badges."""

from collections.abc import Iterator

from game.locales import Words
from game.locales.figures import chip_units
from game.rules.side_bets import PAYS, SideBet
from game.rules.view import SideBetView
from game.window.table.layout import Layout, SpotLayout
from game.window.table.pieces import Piece, sum_in
from game.window.table.tableau import Tableau
from sprites.controls import plate
from sprites.table import side_spots
from sprites.table.table_props import pile


def odds_of(side: SideBetView) -> int:
    """To 1; nothing unless it has hit."""
    return PAYS[side.bet][side.line] if side.line else 0


def side_pieces(tableau: Tableau, layout: Layout, words: Words) -> Iterator[Piece]:
    for seat, place in enumerate(layout.seats):
        sides, waiting = _on_the_felt(tableau, seat)
        undecided = waiting or tableau.dealing
        for bet, spot in place.spots.items():
            yield from _spot_pieces(seat, bet, sides.get(bet), spot, words, undecided)
        for bet, rect in place.badges.items():
            if side := sides.get(bet):
                text, tone = sum_in(words, side.stake, rect), plate.MONEY
                if side.net > 0:
                    text, tone = sum_in(words, side.net, rect, signed=True), plate.WON
                elif side.line:
                    text, tone = f"{odds_of(side)}:1", plate.WON
                elif not undecided:
                    text, tone = words("spot.missed"), plate.QUIET
                badge = side_spots.badge(text, tone, side_spots.emblem(bet))
                yield Piece((seat, bet, "badge"), rect, badge, pops=True)


def _on_the_felt(tableau: Tableau, seat: int) -> tuple[dict[SideBet, SideBetView], bool]:
    """A seat's side bets, and whether they are for the round to come."""
    if seat == tableau.focus and tableau.draft is not None:
        return {bet: SideBetView(bet, stake) for bet, stake in tableau.draft_sides}, True
    seated = tableau.shown.seats[seat]
    waiting = seated.bet is not None
    sides = seated.next_side_bets if waiting else seated.side_bets
    return {side.bet: side for side in sides}, waiting


def _spot_pieces(
    seat: int,
    bet: SideBet,
    side: SideBetView | None,
    spot: SpotLayout,
    words: Words,
    undecided: bool,
) -> Iterator[Piece]:
    staked = side is not None and not side.net
    name = side_spots.printed(words(f"side.{bet}.name").upper())
    yield Piece((bet, "name"), spot.name, name)
    yield Piece((bet, "ring"), spot.chips, side_spots.ring(bet, not staked), under_cards=True)
    if side is None:
        most = side_spots.printed(words("spot.up_to", odds=max(PAYS[bet].values())))
        yield Piece((bet, "most"), spot.stake.inflate(0, -6), most)
        return
    if staked:
        chips = pile(side.stake, chip_units(words))
        yield Piece((seat, bet, "chips"), spot.chips.move(0, -3), chips, amount=side.stake)
    text, tone = sum_in(words, side.stake, spot.stake.inflate(-8, 0)), plate.MONEY
    if odds := odds_of(side):
        text = sum_in(words, side.stake * odds, spot.stake.inflate(-8, 0), signed=True)
        tone = plate.WON
        yield Piece((seat, bet, "odds"), spot.note, plate.tag(f"{odds}:1", plate.ACTIVE), pops=True)
    elif not undecided:
        text, tone = words("spot.missed"), plate.QUIET
    yield Piece((seat, bet, "stake"), spot.stake, plate.tag(text, tone), pops=True)
