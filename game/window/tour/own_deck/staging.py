"""How long each of the Tour's events takes, and which show of `shows.py` it gets."""

from game.modes.tour import events as told
from game.modes.tour.in_force import Line
from game.modes.tour.lineup import Step, step_of
from game.modes.tour.room_deeds import LendsCards
from game.modes.tour.run import Run
from game.modes.tour.terms import Terms
from game.rules import events as ev
from game.window.kit.controls import Item
from game.window.table import flourishes
from game.window.table.dealer_part import DealerPart
from game.window.table.playback import Timing, Timings
from game.window.table.sitting import Sitting
from game.window.tour.own_deck import holdings, house, places, shows
from sounds.cue import Cue
from sprites.controls import plate

TIMINGS: Timings = {
    ev.RoundStarted: Timing(2),
    ev.Foreseen: Timing(26),
    ev.Pocketed: Timing(20),
    ev.DeckShuffled: Timing(34, lag=24),
    ev.Credited: Timing(26),
    ev.RoundEnded: Timing(30, pause=16),
    ev.Gathered: Timing(10, pause=6),
    told.LinePaid: Timing(15, lag=12),
    told.LeadDealt: Timing(22, lag=20),
    told.CharmGrew: Timing(12),
    told.PocketEarned: Timing(16),
    told.TokensChanged: Timing(16, lag=14),
    told.Shattered: Timing(40, pause=10),
    told.DeckChanged: Timing(44),
    told.CardTaken: Timing(66, lag=62),
    told.FavourUsed: Timing(12),
    told.BossThreatened: Timing(14),
    told.BossMoved: Timing(24),
    told.BossChanged: Timing(130),
    told.RoomCleared: Timing(30, pause=20),
}


def begin(table: Sitting, run: Run, event: ev.Event) -> None:
    match event:
        case told.LinePaid(source=source, amount=amount, rise=rise):
            flourishes.clear_banners(table.stage)
            shows.send_line(table, run, Line(source, amount, rise))
        case told.TokensChanged():
            shows.send_token(table, table.frame.lead.center)
        case told.LeadDealt() | ev.Pocketed():
            table.cue(Cue.DEAL)
        case ev.Foreseen() | told.FavourUsed():
            table.cue(Cue.CHARM)
        case ev.DeckShuffled():
            shows.reshuffle(table)
        case told.CardTaken(taken):
            shows.take_card(table, taken)


def end(table: Sitting, dealer: DealerPart, terms: Terms, run: Run, event: ev.Event) -> None:
    match event:
        case told.TokensChanged():
            table.cue(Cue.CHIP)
        case told.CharmGrew(name):
            step = step_of(run, terms.charm(run, name))
            figure, tone = holdings.badge_of(table.words, step or Step())
            row, news = shows.spot_of(table, run, name), table.words("own.grew", figure=figure)
            shows.call_out(table, news, (row.right + 64, row.centery), tone)
            table.cue(Cue.BUY)
        case told.PocketEarned():
            news = table.words("own.pocket_earned")
            shows.call_out(table, news, table.frame.sleeve_mat.midtop, plate.WON, 1.4)
            table.cue(Cue.CHARM)
        case told.BossThreatened():
            _stress_speech(table, terms, run)
            dealer.threaten()
        case told.BossMoved(boss):
            _stress_speech(table, terms, run)
            dealer.make_move()
            for lending in terms.edition.bosses[boss].moving.has(LendsCards):
                shows.lend_cards(table, lending.cards)


def _stress_speech(table: Sitting, terms: Terms, run: Run) -> None:
    bubble = house.spoken(table.words, terms.edition, run)
    flourishes.pulse(table.stage, Item(places.speech(table.frame), bubble), 0.3)
    table.cue(Cue.BOSS if run.boss_move else Cue.FLIP)
