"""Deal: the old cards are swept away, and the new ones go round."""

from game.rules import events as ev
from game.window.scenes.scene import Scene
from game.window.table import flourishes, wins
from sounds.cue import Cue


class Deal(Scene):
    def shown(self, event: ev.Event) -> None:
        table = self.table
        match event:
            case ev.RoundStarted() if (
                table.tableau.shown.rounds_dealt > 1 and not table.tableau.own
            ):
                table.cue(Cue.SWEEP)
                self.mode.dealer.sweep()
                flourishes.clear_banners(table.stage)
            case ev.CardDealt(seat, hand) if table.tableau.shown.seats[seat].hands[hand].natural:
                middle, person = table.stage.layout.seats[seat].area.center, seat in table.people
                if person:
                    table.cue(Cue.BLACKJACK)
                    news = wins.credited(table, seat, table.words("banner.blackjack"))
                    flourishes.banner(table.stage, news, seconds=1.6)
                    flourishes.chase(table.stage, 1.6)
                flourishes.burst(table.stage, middle, 72 if person else 14, coins=person)
            case _:
                super().shown(event)
