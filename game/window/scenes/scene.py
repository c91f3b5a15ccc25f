"""The contract of a scene."""

from collections.abc import Iterator

from game.rules import events as ev
from game.window.kit.controls import Item, Part
from game.window.kit.intents import Input
from game.window.table import flourishes, side_shows
from game.window.table.buttons import play_buttons
from game.window.table.mode import ModeAtTable
from game.window.table.presenter import deck_of
from game.window.table.sitting import Sitting
from sounds.cue import Cue
from sprites.controls.plate import GILDED, Tone


class Scene:
    """One step of a round. What can happen in more than one scene is here.

    `table` is the game at the table. The house rules are `table.tableau.table`.
    """

    opens_round = False  # it already belongs to the round not yet dealt
    takes_moves = False  # its buttons are moves on a hand

    def __init__(self, table: Sitting, mode: ModeAtTable) -> None:
        self.table, self.mode = table, mode
        self._peeking = False

    def parts(self) -> Iterator[Part]:
        """The scene's own buttons and words. These are for while nobody can move."""
        if self._peeking:
            yield self.caption(self.table.words("play.peeking"))
        yield from self.idle_buttons()

    def handle(self, given: Input) -> bool:
        """True if the scene took the input; if not, it goes to the buttons."""
        return False

    def tick(self) -> bool:
        """True if there is something new to draw."""
        return False

    def placed(self, event: ev.Event) -> None:
        """An event begins."""
        match event:
            case ev.CardDealt() | ev.DealerDealt():
                self.table.cue(Cue.DEAL)
            case ev.HoleTurned():
                self.table.cue(Cue.FLIP)
            case ev.Shuffled():
                self.table.cue(Cue.SHUFFLE)
                flourishes.shuffle(self.table.stage, deck_of(self.table.ui))

    def shown(self, event: ev.Event) -> None:
        """An event can now be read on the table."""
        if isinstance(event, ev.Peeked):
            self._peeking = True
            self.table.stage.peek()
        elif isinstance(event, ev.SideBetHit):
            side_shows.hit(self.table, event)

    def caption(self, words: str, tone: Tone = GILDED) -> Item:
        return self.mode.caption(words, tone)

    def idle_buttons(self) -> Iterator[Part]:
        return play_buttons(self.table, own=self.mode.move_faces(()))
