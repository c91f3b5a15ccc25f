"""What the coach, its review and its chart say."""

from game.coach.answers import Odds
from game.coach.cells import LOWEST_RESCUE, SUITINGS
from game.coach.counting.systems import Count
from game.coach.reasons import reason
from game.coach.standards import Standard
from game.coach.strategy import BONUS_SIGNS, CODES, Chart, Label
from game.locales import Words
from game.locales.figures import percent, signed_number, signed_share, yen
from game.locales.phrases import action_name, move_name, ranks
from game.modes.tally import Mistake
from game.rules.moves import Action
from game.rules.table import Table
from game.rules.view import HandView


def advice_sentence(words: Words, odds: Odds, hand: HandView, dealer: HandView) -> str:
    up, tipped_by = dealer.shown[0] if dealer.shown else None, ""
    if odds.tipped_by:
        # Imported here, as loading the Tour would stall a plain game for several frames.
        from game.locales.tour_phrases import source_name

        tipped_by = source_name(words, odds.tipped_by)
    return words(
        f"reason.{reason(odds, hand, up)}",
        bust=percent(odds.bust_chance),
        dealer_bust=percent(odds.dealer["bust"]),
        natural=percent(odds.dealer["natural"]),
        move=move_name(words, odds.best, doubled=hand.doubled),
        name=tipped_by,
        with_undo=signed_share(odds.with_undo or 0, 0),
    )


def move_figure(words: Words, odds: Odds, move: Action) -> str:
    """For the move's button. One that is better saved shows only what it would add."""
    rough = move in odds.estimated
    if move in odds.saved:
        key, value = "coach.saved", signed_share(odds.saved[move], int(odds.saved[move] < 0.1))
    elif odds.clears:
        key, value = "coach.clears", percent(odds.figures[move])
    else:
        key, value = "coach.average", signed_share(odds.figures[move], 0 if rough else 1)
    return words(key, value=words("coach.about", value=value) if rough else value)


def advice_caveat(words: Words, odds: Odds) -> str:
    """What the figures leave out, and why a move with a higher one is not the one advised."""
    remarks = []
    if saved := odds.saved:
        remarks.append(words(f"coach.not_worth.{max(saved, key=saved.__getitem__)}"))
    if odds.omits or (odds.approximate and not odds.estimated):
        remarks.append(words("coach.omits" if odds.omits else "coach.approximate"))
    return words.sentences(*remarks)


def mistake_move(words: Words, mistake: Mistake, action: Action) -> str:
    """The move's name as it reads in a sentence."""
    if action == Action.DECLINE:
        return words("coach.declining")
    return move_name(words, action, mistake.even_money, doubled=mistake.doubled)


def mistake_cost(words: Words, mistake: Mistake) -> str:
    """In yen, or as a share of a bet where that would round to nothing."""
    if mistake.cost >= 1:
        return yen(mistake.cost)
    return words("coach.of_a_bet", share=percent(mistake.loss, 1))


def mistake_round(words: Words, mistake: Mistake) -> str:
    if mistake.room:
        return words("review.round_of_room", room=mistake.room, round=mistake.round)
    return words("review.round", round=mistake.round)


def right_move(words: Words, mistake: Mistake) -> str:
    """That the move was best; or, where another was better still, whose move it is."""
    move = mistake_move(words, mistake, mistake.best)
    return words(f"standard.{mistake.standard}.says", move=move)


def standard_allows(
    words: Words, standard: Standard, move: Action, hand: HandView, table: Table
) -> str:
    """For a move of the standard that the coach would not make."""
    says = words(f"standard.{standard}.says", move=action_name(words, move, hand, table))
    return words("coach.also_right", says=says)


def count_lines(words: Words, count: Count) -> tuple[str, str]:
    """The running count; and the true count, where the system has one, with the decks left."""
    running = words("hud.running", system=count.system.label, running=signed_number(count.running))
    key = "hud.true" if count.system.balanced else "hud.decks_left"
    return running, words(key, true=signed_number(count.value), decks=count.decks_left)


def mistake_line(words: Words, mistake: Mistake) -> str:
    return words(
        "review.mistake",
        round=mistake_round(words, mistake),
        hand=ranks(mistake.cards),
        dealer=ranks(mistake.dealer) or "?",
        chosen=mistake_move(words, mistake, mistake.chosen),
        best=right_move(words, mistake),
        cost=mistake_cost(words, mistake),
    )


def mistake_notice(words: Words, mistake: Mistake) -> str:
    chosen, cost = mistake_move(words, mistake, mistake.chosen), mistake_cost(words, mistake)
    if mistake.standard != Standard.EXACT:
        says = right_move(words, mistake)
        return words("coach.below_standard", says=says, chosen=chosen, cost=cost)
    best = mistake_move(words, mistake, mistake.best)
    return words("coach.mistake", chosen=chosen, best=best, cost=cost)


def chart_row_name(section: str, row: int | str) -> str:
    if section == "pairs":
        return f"{row},{row}"
    if section.endswith("rescue") and int(row) == LOWEST_RESCUE:
        return f"6-{row}"
    return f"A,{int(row) - 11}" if section.endswith("soft") else str(row)


def chart_legend(words: Words, chart: Chart) -> list[tuple[str, str]]:
    """The codes that this chart uses and what they mean, and then a sample of each sign."""
    rows = (row for section in chart.sections.values() for row in section.values())
    labels = sorted(map(Label.parse, {label for row in rows for label in row}))
    labels.sort(key=lambda label: len(label.code))
    used = {label.code for label in labels}
    legend = [(code, words(f"chart.code.{code}")) for code in CODES if code in used]
    if counted := next((label for label in labels if label.hits_from), None):
        sample = counted.code + counted.hits_from
        legend.append((sample, words("chart.sign.cards", count=int(counted.hits_from))))
    for sign, suiting in zip(BONUS_SIGNS, SUITINGS, strict=True):
        if signed := next((label for label in labels if label.bonus_sign == sign), None):
            legend.append((signed.code + sign, words(f"chart.sign.{suiting}")))
    return legend
