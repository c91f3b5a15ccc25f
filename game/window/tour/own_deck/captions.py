"""The line under the cards: what is left to do, and what to beware of."""

from game.locales import Words
from game.locales.figures import short_yen
from game.locales.tour_phrases import source_name
from game.modes.tour.content import Place
from game.modes.tour.run import Run
from game.modes.tour.tour import Tour
from game.rules.moves import Action
from game.rules.view import HandView
from game.storage.settings import Coaching
from game.window.table.sitting import Sitting
from game.window.tour.own_deck.lessons import mark_line
from game.window.tour.own_deck.loose_cards import can_be_saved
from sprites.controls import plate


def before_bet(table: Sitting, tour: Tour, run: Run) -> str:
    words, lead = table.words, run.deck.lead
    short = run.goal - table.tableau.shown.seats[0].money
    if lead and lead.mark and run.rounds_left > 1:
        return mark_line(table, tour, lead)
    key = "tour.last_round" if run.rounds_left == 1 else "tour.to_go"
    if short <= 0 and not tour.terms.can_be_cleared(run):
        return words("own.next_phase")
    figures = {"amount": short_yen(words, short, 12), "goal": short_yen(words, run.goal, 12)}
    return words(key if short > 0 else "tour.keep_goal", **figures)


def of_mark(table: Sitting, tour: Tour, hand: HandView) -> str:
    """The hand's last mark, unless a hint or the coach needs the line."""
    marks, settings = tour.edition.marks, table.ui.settings
    # A mark that works only on the lead card would seem to promise something on any other.
    marked = [
        one
        for place, one in enumerate(hand.shown)
        if one.mark and not (place and marks[one.mark].place is Place.AS_LEAD)
    ]
    if marked and settings.coach != Coaching.FULL and not settings.hints:
        return mark_line(table, tour, marked[-1])
    return ""


def of_hand(table: Sitting, run: Run, short: int | None) -> tuple[str, plate.Tone] | None:
    """`short` is how far from the goal a win would leave the player."""
    words = table.words
    if table.waits_for_person and can_be_saved(table):
        ways = (way for way in (Action.POCKET, Action.BURN) if way in table.session.legal_moves)
        return words(f"own.bust.{'_or_'.join(ways)}"), plate.GILDED
    if table.waits_for_person and run.rounds_left == 1 and short is not None and short > 0:
        return words("own.last_falls_short", amount=short_yen(words, short, 12)), plate.LOST
    if credits := table.tableau.shown.seats[0].credits:
        return words("own.credit", name=source_name(words, credits[0][0])), plate.GILDED
    return None


def of_defeat(words: Words, run: Run, money: int) -> str:
    cause = "money" if run.rounds_left else "rounds"
    return words(f"own.out_of.{cause}", amount=short_yen(words, run.goal - money, 12))
