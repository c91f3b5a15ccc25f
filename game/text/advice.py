"""The coach's answers as lines of text."""

from collections.abc import Iterator

from game.coach.answers import Odds
from game.locales import Words
from game.locales.phrases import (
    action_name,
    advice_caveat,
    advice_sentence,
    mistake_line,
    percent,
    signed_percent,
    signed_yen,
)
from game.modes.tally import SeatTally
from game.rules.table import Table
from game.rules.view import HandView
from game.text.console import padded, width_of


def odds_lines(
    words: Words, odds: Odds, table: Table, hand: HandView, dealer: HandView
) -> Iterator[str]:
    names = {action: action_name(words, action, hand, table) for action in odds.ev}
    widest = max(map(width_of, names.values()))
    yield words("coach.values")
    for action, value in odds.ev.items():
        best = "  " + words("coach.best") if action == odds.best else ""
        yield f"  {padded(names[action], widest)} {signed_percent(value, 2):>9}{best}"
    finishes = (
        f"{end if end.isdigit() else words(f'coach.finish.{end}')}: {percent(chance, 1)}"
        for end, chance in odds.dealer.items()
        if chance > 0
    )
    yield words("coach.finishes_line", finishes=", ".join(finishes))
    if "hit" in odds.ev:
        yield words("coach.hit_busts", chance=percent(odds.bust_chance, 1))
    yield advice_sentence(words, odds, hand, dealer)
    if caveat := advice_caveat(words, odds):
        yield caveat


def review_lines(words: Words, tally: SeatTally, stakes: bool) -> Iterator[str]:
    counts = tally.counts
    if stakes:
        yield words("text.skill_luck", skill=signed_yen(counts.skill), luck=signed_yen(counts.luck))
    for mistake in tally.costliest:
        yield "  " + mistake_line(words, mistake)
