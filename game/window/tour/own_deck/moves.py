"""The faces of the moves whose result can be told beforehand: hit, double, and the sleeve's two."""

from collections.abc import Sequence
from functools import cached_property

from game.locales import Words
from game.locales.figures import short_yen
from game.modes.tour import outlook
from game.modes.tour.tour import Tour
from game.rules.cards import Card, total_of
from game.rules.moves import Action
from game.rules.view import HandView
from game.window.kit.intents import Intent
from game.window.table.buttons import MoveFace
from game.window.table.sitting import Sitting
from game.window.tour.own_deck.holdings import name_of

_FIGURE_LENGTH = 7


def idle_faces(words: Words, kept: Card | None) -> dict[Action, MoveFace]:
    """For while no move can be made."""
    action, name = (Action.SLEEVE, "own.play") if kept else (Action.POCKET, "own.pocket")
    return {action: MoveFace(words(name), Intent.SLEEVE)}


class Moves:
    """The choice at one decision on a hand."""

    def __init__(self, table: Sitting, tour: Tour, hand: HandView) -> None:
        self._table, self._tour, self._hand = table, tour, hand
        self._kept, self._foreseen = tour.run.deck.sleeve, table.session.view.foreseen

    def faces(self, legal: Sequence[str]) -> dict[Action, MoveFace]:
        if self._kept:
            faces = {Action.SLEEVE: self._play(self._kept, legal)}
        else:
            faces = {Action.POCKET: self._pocket(legal)}
        if Action.HIT in legal:
            faces[Action.HIT] = self._hit()
        if Action.DOUBLE in legal:
            faces[Action.DOUBLE] = self._double()
        if self._hand.total.bust:
            faces[Action.STAND] = MoveFace(self._table.words("own.take_bust"), Intent.STAND)
        return faces

    def _pocket(self, legal: Sequence[str]) -> MoveFace:
        words, (*rest, last) = self._table.words, self._hand.shown
        if Action.POCKET not in legal:
            why = "" if self._tour.run.charges.pocket else words("own.bet.spent")
            return MoveFace(words("own.pocket"), Intent.SLEEVE, why)
        if rest[1:]:
            detail = words("own.back_to", total=total_of(rest).best)
        elif self._foreseen:
            total = total_of((*rest, self._foreseen)).best
            detail = words("own.draws_known", card=name_of(self._foreseen), total=total)
        else:
            detail = words("own.draws_another")
        title = words("own.pocket_card", card=name_of(last))
        return MoveFace(title, Intent.SLEEVE, detail, leads=self._hand.total.bust)

    def _play(self, kept: Card, legal: Sequence[str]) -> MoveFace:
        words, tour = self._table.words, self._tour
        title = words("own.play_card", card=name_of(kept))
        if Action.SLEEVE not in legal:
            fresh = tour.players[0].hands[tour.round.hand].pocketed
            return MoveFace(title, Intent.SLEEVE, words("own.next_hand") if fresh else "")
        total = total_of((*self._hand.shown, kept)).best
        if self._played is None:
            return MoveFace(title, Intent.SLEEVE, words("own.busts", total=total), warns=True)
        pays = short_yen(words, self._played.pays, _FIGURE_LENGTH)
        return MoveFace(title, Intent.SLEEVE, words("own.makes", total=total, amount=pays))

    def _hit(self) -> MoveFace:
        words, coming = self._table.words, self._coming
        totals = [total_of((*self._hand.shown, card)) for card in coming]
        busts = sum(total.bust for total in totals)
        if self._foreseen and busts:
            detail = words("own.busts", total=totals[0].best)
        elif self._foreseen:
            detail = words("own.draws_known", card=name_of(self._foreseen), total=totals[0].best)
        elif busts:
            detail = words("own.bust_risk", busts=busts, of=len(coming))
        else:
            detail = words("own.no_risk")
        doomed = 0 < busts == len(coming)
        return MoveFace(words("action.hit").upper(), Intent.HIT, detail, warns=doomed)

    def _double(self) -> MoveFace:
        words, pays = self._table.words, self._doubled
        title = words("action.double").upper()
        if not pays:
            return MoveFace(title, Intent.DOUBLE, words("hand.bust"), warns=True)
        key = "own.bet.wins" if min(pays) == max(pays) else "own.wins_at_least"
        least = short_yen(words, min(pays), _FIGURE_LENGTH)
        return MoveFace(title, Intent.DOUBLE, words(key, amount=least))

    @property
    def _coming(self) -> Sequence[Card]:
        """The cards that may be drawn next."""
        deck = self._tour.run.deck
        return (self._foreseen,) if self._foreseen else deck.pile or deck.spent

    @cached_property
    def _played(self) -> outlook.Prospect | None:
        return outlook.if_played(self._tour)

    @cached_property
    def _doubled(self) -> list[int]:
        """What a win pays, for each card that may come and not bust the hand."""
        wins = (outlook.if_doubled(self._tour, card) for card in set(self._coming))
        return [won.pays for won in wins if won]
