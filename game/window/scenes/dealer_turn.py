"""DealerTurn: the hole card is turned, and the dealer draws a card a second.

Now and then one card, on which much hangs, is turned slowly.
"""

from collections.abc import Iterator

from game.rules import events as ev
from game.window.kit.controls import Part
from game.window.scenes.scene import Scene
from game.window.table import flourishes
from game.window.table.rule_words import pushes_on_22
from game.window.table.suspense import hangs_on_a_card
from game.window.table.tableau import is_dimmed
from sprites.drawing.palette import LILAC


class DealerTurn(Scene):
    def parts(self) -> Iterator[Part]:
        total = self.table.tableau.shown.dealer.total.best
        yield self.caption(self.table.words(f"dealer.{self._news()}", total=total))
        yield from self.idle_buttons()

    def placed(self, event: ev.Event) -> None:
        super().placed(event)
        table = self.table
        if isinstance(event, ev.HoleTurned | ev.DealerDealt) and self._calls_for_suspense():
            table.stage.suspense.begin(table.round_number, dealt=isinstance(event, ev.DealerDealt))
            table.ui.duck(True)
            self.mode.dealer.hold_breath()

    def shown(self, event: ev.Event) -> None:
        stage = self.table.stage
        if stage.suspense.on:
            stage.suspense.end(at_once=self.table.hurried)
            self.table.ui.duck(False)
        dealer = self.table.tableau.shown.dealer
        if not isinstance(event, ev.DealerDealt):
            super().shown(event)
        elif pushes_on_22(self.table.tableau.table, dealer):
            flourishes.banner(stage, self.table.words("banner.push_22"), LILAC)
        elif dealer.total.bust:
            flourishes.burst(stage, stage.layout.dealer.total.center, 16)

    def _news(self) -> str:
        view, rules = self.table.tableau.shown, self.table.tableau.table
        total = view.dealer.total
        if pushes_on_22(rules, view.dealer):
            return "pushes"
        if view.dealer.natural or total.bust:
            return "bust" if total.bust else "natural"
        contested = any(not (hand.natural or is_dimmed(hand)) for hand in view.hands[1:])
        if rules.exposed:
            return "turn" if contested and rules.dealer_draws(total.best, total.soft) else "has"
        return "turn" if contested else "shows"

    def _calls_for_suspense(self) -> bool:
        """It goes by what has been shown, and so never by the card that is coming."""
        table, view, rules = self.table, self.table.tableau.shown, self.table.tableau.table
        due = table.stage.suspense.is_due(table.round_number, last_round=self.mode.is_last_round())
        seats = (view.seats[seat] for seat in table.people if due and table.attended)
        return any(hangs_on_a_card(s, view.dealer, rules, self.mode.large_stake(s)) for s in seats)
