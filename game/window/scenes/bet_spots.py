"""The side bets' spots while a bet is made: what takes chips, and what is said of them."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.locales.figures import signed_percent, yen
from game.rules.side_bets import SideBet
from game.window.kit.controls import Control, Item, Part
from game.window.kit.intents import Device, Intent
from game.window.scenes.draft import Draft
from game.window.table import ledger
from game.window.table.sitting import Sitting
from sprites.controls import plate
from sprites.table.side_spots import aim


def parts(
    table: Sitting,
    draft: Draft,
    values: Mapping[SideBet, float],
    add_to: Callable[[SideBet, int], None],
    to_main: Callable[[], None],
) -> Iterator[Part]:
    """`values` are the coach's, and empty while it is off."""
    place, words = table.stage.layout.seats[table.tableau.focus], table.words
    for bet, spot in place.spots.items():
        hot, add = Intent[bet.name], partial(add_to, bet)
        key_at = spot.key[0] - spot.area.left, spot.key[1] - spot.area.top
        look = partial(aim, prompt=table.ui.prompt(hot), chosen=bet == draft.aim, key_at=key_at)
        yield Control(bet, spot.area, look, partial(add, 1), add, hot, focusable=False, cue=None)
        if values:
            note = words("coach.average", value=signed_percent(values[bet]))
            yield Item(spot.note, plate.tag(note, plate.WON if values[bet] > 0 else plate.QUIET))
    if draft.aim and place.bet.chips and place.bet.stake:
        circle = place.bet.chips.union(place.bet.stake).inflate(8, 4)
        look = partial(aim, prompt=table.ui.prompt(Intent.MAIN_BET), chosen=False, key_at=(2, 12))
        yield Control("main", circle, look, to_main, hot=Intent.MAIN_BET, focusable=False)


def panel(table: Sitting, draft: Draft, values: Mapping[SideBet, float]) -> Iterator[Item]:
    """Beside the dealer: a side bet's pay table, the last round's sum, or the bonus 21s."""
    seat, words = table.tableau.shown.seats[table.tableau.focus], table.words
    if shown := explained(table, draft):
        yield from ledger.pay_table(table.frame.ledger, shown, values.get(shown), words)
    elif ledger.has_sum(seat):
        yield from ledger.round_sum(table.frame.ledger, seat, words)
    elif table.tableau.table.bonus_21 and not table.frame.bonuses:
        yield from ledger.bonus_table(table.frame.ledger, words)


def explained(table: Sitting, draft: Draft) -> SideBet | None:
    """The side bet under the pointer, or else the one that takes chips."""
    pointed = table.hover if table.ui.device == Device.MOUSE else ""
    return next((bet for bet in SideBet if bet == pointed), draft.aim)


def limit_of(table: Sitting, draft: Draft, bet: SideBet) -> str:
    """Which limit holds this side bet where it is."""
    words = table.words
    if dict(draft.sides).get(bet, 0) >= draft.main:
        return words("spot.limit_main", name=words(f"side.{bet}.name"), main=yen(draft.main))
    return words("spot.limit_money", money=yen(draft.money))
