"""What the engine says of a drill's hand, for explaining an answer. It needs NumPy."""

from dataclasses import replace

from game.coach.advice import advise, odds
from game.coach.answers import HandError, Odds
from game.coach.counting.asking import odds_at
from game.coach.counting.drills import IndexQuestion
from game.coach.counting.systems import System
from game.coach.drills import Question
from game.rules.moves import Action
from game.rules.table import Table


def odds_of(table: Table, system: System, question: Question) -> Odds | None:
    """With the question's answer as `best`. None if a tiny shoe cannot hold the hand."""
    cards, dealer = question.cards, question.dealer
    try:
        if isinstance(question, IndexQuestion):
            # A true count is rounded down, so on average it is a half more than it is called.
            count = question.count + (0.5 if system.balanced else 0)
            found = odds_at(table, system, count, cards, dealer)
        elif question.house or question.doubled:
            found = advise(table, question.view(table), 0, 0, question.legal)
        else:
            found = odds(table, cards, dealer)
    except HandError:
        return None
    if Action.INSURE in question.legal:
        found = next(offer for offer in found.offers if Action.INSURE in offer.ev)
    return replace(found, ev=_when_chosen(found), best=question.answer, offers=())


def _when_chosen(found: Odds) -> dict[Action, float]:
    """With early surrender, every move is valued before the peek."""
    ev, early = found.ev, found.early_surrender
    if early is None:
        return ev
    # A lesser move costs something only in the rounds that go on after the peek.
    goes_on, top = 1 - early.dealer["natural"], max(ev.values())
    played = {move: early.ev[Action.DECLINE] - goes_on * (top - ev[move]) for move in ev}
    return played | {Action.SURRENDER: early.ev[Action.SURRENDER]}
