"""A side bet's two moments: when it hits, and when it is settled."""

from pygame import FRect

from game.rules import events as ev
from game.rules.side_bets import PAYS, SideBet
from game.window.table import chip_flights, flourishes, ledger, wins
from game.window.table.playback import hit_ticks
from game.window.table.presenter import TICK_SECONDS
from game.window.table.sitting import Sitting
from game.window.table.stage import Stage
from game.window.table.win_sizes import WinSize, size_for_odds
from sounds.cue import Cue
from sprites.drawing.palette import MINT


def spot_of(stage: Stage, seat: int, bet: SideBet) -> FRect:
    place = stage.layout.seats[seat]
    if bet in place.spots:
        return place.spots[bet].chips
    return FRect((0, 0), chip_flights.SMALL_PILE).move_to(midbottom=place.badges[bet].midtop)


def hit(table: Sitting, event: ev.SideBetHit) -> None:
    """The show is over by the time that play goes on, since it may hide the dealer's cards."""
    stage, words, view = table.stage, table.words, table.tableau.shown
    sides = view.seats[event.seat].side_bets
    stake = next(side.stake for side in sides if side.bet == event.bet)
    odds = PAYS[event.bet][event.line]
    size, seconds = size_for_odds(odds), hit_ticks(event) * TICK_SECONDS
    title = words("spot.hit", line=words(f"side.line.{event.line}"), odds=odds)
    title = wins.credited(table, event.seat, title)
    origin = spot_of(stage, event.seat, event.bet).center
    flourishes.burst(stage, origin, 20 + 14 * size, coins=size > WinSize.PLAIN)
    if size >= WinSize.HUGE:
        wins.celebrate(table, size, title, wins.roll_to(words, stake * odds), seconds)
        return
    table.cue(Cue.CHARM, 3 * sum(side.line is not None for side in sides))
    flourishes.banner(stage, title, MINT, seconds + 0.5)
    if size == WinSize.BIG:
        table.cue(Cue.BIG_WIN)
        flourishes.chase(stage, 1.6)


def settle(table: Sitting, event: ev.SideBetSettled) -> None:
    stage, spot = table.stage, spot_of(table.stage, event.seat, event.bet)
    chip_flights.settle(stage, event.seat, spot, event.returned, event.net)
    if event.net > 0:
        sides = table.tableau.shown.seats[event.seat].side_bets
        table.cue(Cue.CHARM, 4 * sum(side.net > 0 for side in sides))
        flourishes.burst(stage, spot.center, 16, coins=True)
        swell_total(table, event.seat)


def swell_total(table: Sitting, seat: int) -> None:
    stage, seated = table.stage, table.tableau.shown.seats[seat]
    if seat == table.tableau.focus and ledger.has_sum(seated):
        flourishes.pulse(stage, ledger.sum_total(table.frame.ledger, seated, table.words), 0.2)
