"""The buttons for moves, which the scenes and the drills share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.locales import Words
from game.locales.figures import short_yen
from game.rules.moves import Action
from game.rules.table import Table
from game.rules.view import HandView
from game.window.kit.controls import Control, row_of
from game.window.kit.intents import Intent
from game.window.table.presenter import Presenter
from game.window.table.rule_words import free_moves, is_rescue
from game.window.table.sitting import Sitting
from sprites.controls.button import State, button
from sprites.controls.keycap import Prompt
from sprites.drawing.pictures import Picture

PLAYS = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
_WIDTHS = {4: 177, 5: 177, 6: 146}


class MoveFace(NamedTuple):
    """How a mode words a move's button. One that `leads` stands out unless the coach speaks.

    One that `warns` is red and keeps its own detail, unless the coach advises it.
    """

    words: str
    hot: Intent
    detail: str = ""
    leads: bool = False
    warns: bool = False


def rule_faces(
    words: Words, table: Table, hand: HandView, legal: Sequence[str]
) -> dict[Action, MoveFace]:
    """For the moves that the house stakes, and for a rescue."""
    faces = {
        move: MoveFace(words(f"play.button.{move}"), Intent[move.name], words("play.button.free"))
        for move in free_moves(table, hand, legal)
    }
    if is_rescue(hand, legal):
        back = words("play.button.back", amount=short_yen(words, hand.own_stake // 2, 7))
        faces[Action.SURRENDER] = MoveFace(words("play.button.rescue"), Intent.SURRENDER, back)
    return faces


def play_buttons(
    screen: Presenter | Sitting,
    legal: Sequence[str] = (),
    choose: Callable[[Action], object] = lambda _: None,
    details: Mapping[Action, str] | None = None,
    best: Action | None = None,
    own: Mapping[Action, MoveFace] | None = None,
) -> Iterator[Control]:
    """A button for each move that the table has at all, lit if it is in `legal`.

    A mode's `own` faces replace the usual ones, or follow them.
    """
    table = screen.tableau.table
    gives_up = table.surrender != "none" or table.double_rescue
    offered = (True, True, table.double_totals, table.max_hands > 1, gives_up)
    # A move is worked by the intent of the same name.
    faces = {
        action: MoveFace(screen.words(f"action.{action}").upper(), Intent[action.name])
        for action, has in zip(PLAYS, offered, strict=True)
        if has
    }
    if table.surrender == "none" and gives_up:
        faces[Action.SURRENDER] = MoveFace(screen.words("play.button.rescue"), Intent.SURRENDER)
    faces.update(own or {})
    rects = row_of(screen.frame.buttons, len(faces), _WIDTHS.get(len(faces), 220))
    for (action, face), rect in zip(faces.items(), rects, strict=True):
        control = screen.button(
            action,
            rect,
            face.words,
            partial(choose, action),
            hot=face.hot,
            primary=action == best if best else face.leads,
            detail=(details or {}).get(action) or face.detail,
            enabled=action in legal,
        )
        if face.warns and action != best:
            look = partial(_warning, face, screen.ui.prompt(face.hot))
            control = control._replace(look=look)
        yield control


def _warning(face: MoveFace, prompt: Prompt, state: State) -> Picture:
    return button(state, face.words, prompt, False, face.detail, True)
