"""The coach's answers as lines of text."""

from collections.abc import Iterator

from game.coach.answers import Odds
from game.coach.seating import peeks_under
from game.locales import Words
from game.locales.coach_phrases import advice_caveat, advice_sentence, mistake_line
from game.locales.figures import percent, signed_percent, signed_yen
from game.locales.phrases import action_name
from game.modes.tally import SeatTally
from game.rules.cards import Card
from game.rules.moves import Action
from game.rules.table import Table
from game.rules.view import HandView
from game.text.console import padded, width_of


def odds_lines(
    words: Words, odds: Odds, table: Table, hand: HandView, dealer: HandView
) -> Iterator[str]:
    """The odds of the one decision that a game is waiting for."""
    yield words("coach.values")
    yield from _value_lines(words, odds, table, hand, advised=True)
    yield from _chance_lines(words, odds)
    yield advice_sentence(words, odds, hand, dealer)
    if caveat := advice_caveat(words, odds):
        yield caveat


def hand_lines(
    words: Words, odds: Odds, table: Table, hand: HandView, up: tuple[Card, ...]
) -> Iterator[str]:
    """The odds of every decision that a hand meets, in the order in which a round asks."""
    dealer, peeks = HandView(up), peeks_under(table, up)
    if not (odds.offers or peeks):
        yield from odds_lines(words, odds, table, hand, dealer)
        return
    yield words("coach.values")
    steps = [
        ("early_surrender" if offer is odds.early_surrender else "insurance", offer)
        for offer in odds.offers
    ]
    # A hand of 21 has nothing more to decide once it has met its offers.
    if len(odds.ev) > 1 or not steps:
        steps.append(("after_peek" if peeks else "play", odds))
    given_up = False
    for name, step in steps:
        if odds.offers:
            yield ""
        yield words(f"coach.step.{name}")
        yield from _value_lines(words, step, table, hand, advised=not given_up)
        if step is steps[-1][1]:
            yield from _chance_lines(words, step)
        if not given_up:
            yield advice_sentence(words, step, hand, dealer)
        given_up = given_up or step.best == Action.SURRENDER
    if caveat := advice_caveat(words, odds):
        yield caveat


def _value_lines(
    words: Words, odds: Odds, table: Table, hand: HandView, *, advised: bool
) -> Iterator[str]:
    names = {action: action_name(words, action, hand, table) for action in odds.ev}
    widest = max(map(width_of, names.values()))
    for action, value in odds.ev.items():
        best = "  " + words("coach.best") if advised and action == odds.best else ""
        yield f"  {padded(names[action], widest)} {signed_percent(value, 2):>9}{best}"


def _chance_lines(words: Words, odds: Odds) -> Iterator[str]:
    finishes = (
        f"{end if end.isdigit() else words(f'coach.finish.{end}')}: {percent(chance, 1)}"
        for end, chance in odds.dealer.items()
        if chance > 0
    )
    yield words("coach.finishes_line", finishes=", ".join(finishes))
    if "hit" in odds.ev:
        yield words("coach.hit_busts", chance=percent(odds.bust_chance, 1))


def review_lines(words: Words, tally: SeatTally, stakes: bool) -> Iterator[str]:
    counts = tally.counts
    if stakes:
        yield words("text.skill_luck", skill=signed_yen(counts.skill), luck=signed_yen(counts.luck))
    for mistake in tally.costliest:
        yield "  " + mistake_line(words, mistake)
