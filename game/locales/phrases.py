"""Phrases that the window and the text game share."""

from collections.abc import Collection, Sequence
from enum import Enum
from typing import Any

from game.coach.answers import Odds
from game.coach.cells import LOWEST_RESCUE, SUITINGS
from game.coach.counting.systems import Count
from game.coach.reasons import reason
from game.coach.standards import Standard
from game.coach.strategy import BONUS_SIGNS, CODES, Chart, Label
from game.locales import Words
from game.modes.rivals import RIVALS, temperament_of
from game.modes.tally import Mistake
from game.rules.built_in import TABLES, namesake
from game.rules.cards import Card
from game.rules.events import Outcome
from game.rules.moves import Action
from game.rules.payouts import BONUS_PAYS
from game.rules.settings import Doubling, HoleCard, NaturalTakes, Surrender, Ties
from game.rules.table import SETTINGS, Table
from game.rules.view import HandView, View

_BRIEF_NAME = 10


def yen(amount: float) -> str:
    whole = round(amount)
    return f"−¥{-whole:,}" if whole < 0 else f"¥{whole:,}"


def signed_yen(amount: float) -> str:
    return ("+" if round(amount) > 0 else "±" if round(amount) == 0 else "") + yen(amount)


def short_yen(words: Words, amount: int, digits: int, *, signed: bool = False) -> str:
    """In full up to that many digits; past them in the language's large units, cut short."""
    write = signed_yen if signed else yen
    if abs(amount) < 10**digits:
        return write(amount)
    units = (pair.split("=") for pair in words("common.large_units").split())
    power, unit = max((int(n), unit) for n, unit in units if 10 ** int(n) <= abs(amount))
    whole, tenth = divmod(abs(amount) * 10 // 10**power, 10)
    fraction = f".{tenth}" if tenth and whole < 100 else ""
    return write(whole if amount > 0 else -whole) + fraction + unit


def chip_units(words: Words) -> str:
    """How the thousands and millions on a chip are written."""
    return words("common.chip_units")


def percent(share: float, digits: int = 0) -> str:
    return f"{share:.{digits}%}".replace("-", "−")


def signed_percent(share: float, digits: int = 1) -> str:
    return f"{share:+.{digits}%}".replace("-", "−")


def signed_share(share: float, digits: int = 1) -> str:
    """In percent, but as a multiple once charms have made that too long to read."""
    return signed_percent(share, digits) if share < 10 else f"+{share:,.0f}×"


def ranks(cards: Sequence[Card | None]) -> str:
    return ",".join("?" if card is None else card.rank for card in cards)


def seat_name(words: Words, name: str, seat: int, seats: int) -> str:
    if name:
        return name
    return words("seat.you") if seats == 1 or seat == 0 else words("seat.numbered", number=seat + 1)


def name_in(words: Words, view: View, seat: int, computers: Collection[int] = ()) -> str:
    """Only at the seats of `computers` is a name translated: a person's stays as typed."""
    name = view.seats[seat].name
    return seat_name(
        words, rival_name(words, name) if seat in computers else name, seat, len(view.seats)
    )


def brief_name(name: str) -> str:
    """For a narrow place, while the whole name is on the seat's plate."""
    return name if len(name) <= _BRIEF_NAME else f"{name[: _BRIEF_NAME - 1]}…"


def rival_name(words: Words, name: str) -> str:
    return words(f"rival.{name.lower()}") if name in RIVALS else name


def rival_title(words: Words, key: str, name: str) -> str:
    """The line `key`, with a computer's name and way of betting."""
    way = words(f"temperament.{temperament_of(name)}")
    return words(key, name=rival_name(words, name), way=way)


def table_name(words: Words, table: Table) -> str:
    if (built_in := namesake(table)) is None:
        # A player's own "Free Bet" must not pass for ours.
        taken = any(table.name == words(f"table.{name}.name") for name in TABLES)
        own = words("table.changed", name=table.name) if taken else table.name
        return own or words("table.unnamed")
    name = words(f"table.{table.name}.name")
    if table == built_in:
        return name
    keys = (*SETTINGS, "variant")
    if all(getattr(table, key) == getattr(built_in, key) for key in keys if key != "side_bets"):
        return words("table.with_side_bets" if table.side_bets else "table.no_side_bets", name=name)
    return words("table.changed", name=name)


def setting_value(words: Words, table: Table, key: str) -> str:
    return _value_name(words, key, getattr(table, key))


def _value_name(words: Words, key: str, value: Any) -> str:
    match key:
        case _ if isinstance(value, bool):
            return words("common.yes" if value else "common.no")
        case "penetration" | "charlie" | "max_bet" | "jokers" if not value:
            return words(f"rule.{key}.zero")
        case "penetration":
            return f"{value * 100:.4g}%"
        case "min_bet" | "max_bet":
            return yen(value)
        case _ if isinstance(value, Enum):
            return words(f"rule.{key}.{value}")
    return str(value)


def why(words: Words, hand: HandView, dealer: HandView, *, alone: bool = False) -> str:
    """Why a settled hand won or lost: "20 beats 19". `alone`, no word beside it names a push."""
    return words(
        "why.pushed" if alone and hand.outcome == Outcome.EQUAL else f"why.{hand.outcome}",
        total=hand.total.best,
        dealer=dealer.total.best,
        cards=len(hand.cards),
        pays=BONUS_PAYS.get(hand.outcome) if hand.outcome else None,
    )


def action_name(words: Words, action: str, hand: HandView | None, table: Table) -> str:
    even_money = hand is not None and table.is_even_money(hand.natural)
    return _move_name(words, action, even_money, doubled=hand is not None and hand.doubled)


def _move_name(words: Words, action: str, even_money: bool = False, *, doubled: bool) -> str:
    if action == Action.INSURE and even_money:
        return words("action.even_money")
    return words("action.rescue" if action == Action.SURRENDER and doubled else f"action.{action}")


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
        move=_move_name(words, odds.best, doubled=hand.doubled),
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
    return _move_name(words, action, mistake.even_money, doubled=mistake.doubled)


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


def felt_print(words: Words, table: Table, stakes: bool) -> tuple[str, str]:
    """The table's rules as its felt prints them: a main line and a lesser one."""
    variant, pays = table.variant, table.blackjack_pays
    dealer = (
        "felt.hits_soft"
        if table.dealer_hits_soft_17 and variant.dealer_stands_on == 17
        else "felt.stands"
    )
    main = [words("felt.pays", won=pays.won, staked=pays.staked)] if stakes else []
    main.append(words(dealer, total=variant.dealer_stands_on))
    limits = {0: "felt.minimum", table.min_bet: "felt.only_bet"}.get(table.max_bet, "felt.limits")
    spares = table.natural_takes != NaturalTakes.ALL and not table.peeks
    lesser = (
        (table.ties != Ties.PUSH, f"felt.ties_{table.ties}"),
        (table.dealer_22_pushes, "felt.push_22"),
        (table.free_doubles and table.free_splits, "felt.free_both"),
        (table.free_doubles and not table.free_splits, "felt.free_doubles"),
        (table.free_splits and not table.free_doubles, "felt.free_splits"),
        (table.any_21_wins, "felt.wins_21"),
        (table.bonus_21 and stakes, "felt.bonus_21"),
        (not table.pip_tens, "felt.no_tens"),
        (table.natural_beats_natural and not table.any_21_wins, "felt.natural_wins"),
        (spares, f"felt.takes_{table.natural_takes}"),
        (table.surrender == Surrender.EARLY_NOT_ACE, "felt.not_ace"),
        (table.charlie, "felt.charlie"),
        (table.jokers, "felt.jokers"),
        (table.hole_card == HoleCard.NONE, "felt.no_hole_card"),
        (table.insurance and not variant.hides_both, "felt.insurance"),
        (stakes, limits),
    )
    details = {"cards": table.charlie, "lowest": yen(table.min_bet), "highest": yen(table.max_bet)}
    notes = [words(key, **details) for holds, key in lesser if holds]
    # The short rules of a table for 21s have room for a third.
    first = 3 if table.any_21_wins and table.bonus_21 else 2
    return "  ·  ".join(main), "  ·  ".join(notes[:first] + notes[first:][-1:])


def table_summary(words: Words, table: Table) -> str:
    """The rules that matter most, in a line or two."""
    rules = _rules(words, table)
    return words("common.list_separator").join(rule for rule, major in rules if major)


def table_rules(words: Words, table: Table) -> list[str]:
    """Every rule that bears on a hand, in a few words each."""
    return [rule for rule, _ in _rules(words, table)]


def _rules(words: Words, table: Table) -> list[tuple[str, bool]]:
    """Each with whether it is one of those that matter most."""
    variant, splits, doubles = table.variant, table.max_hands > 1, table.double != Doubling.NONE
    draws = "hits_soft" if table.dealer_hits_soft_17 else "stands_soft"
    usual_hole = not variant.hides_both
    major = {
        "decks": True,
        "pays": True,
        draws if variant.dealer_stands_on == 17 else "draws_to": True,
        f"double.{table.double}": not (table.double == Doubling.ANY and table.double_any_cards),
        "double_any_cards": doubles and table.double_any_cards,
        "no_split": not splits,
        "free_doubles": doubles and table.free_doubles,
        "double_rescue": doubles and table.double_rescue,
        "free_split": splits and variant.free_split,
        "free_splits": splits and table.free_splits and not variant.free_split,
        "no_double_after_split": splits and doubles and not table.double_after_split,
        f"surrender_{table.surrender}": table.surrender != Surrender.NONE,
        "hides_both": variant.hides_both,
        "no_hole_card": usual_hole and table.hole_card == HoleCard.NONE,
        f"ties_{table.ties}": table.ties != Ties.PUSH,
        f"takes_{table.natural_takes}": table.natural_takes != NaturalTakes.ALL and not table.peeks,
        "exposed": table.exposed,
        "dealer_22_pushes": table.dealer_22_pushes,
        "any_21_wins": table.any_21_wins,
        "bonus_21": table.bonus_21,
        "no_pip_tens": not table.pip_tens,
        "side_bets": table.side_bets,
        "jokers": table.jokers,
        "charlie": table.charlie,
        "removed": variant.removed_ranks,
        "added": variant.extra_cards,
    }
    minor = {
        "ties_push": table.ties == Ties.PUSH,
        "natural_beats_natural": table.natural_beats_natural,
        "peeks": table.peeks and not table.exposed,
        "no_peek": usual_hole and table.hole_card == HoleCard.NO_PEEK,
        "split": splits,
        "resplit_aces": table.max_hands > 2 and table.resplit_aces,
        "hit_split_aces": splits and table.hit_split_aces,
        "insurance": usual_hole and table.insurance,
    }
    details = {
        "ratio": table.blackjack_pays,
        "total": variant.dealer_stands_on,
        "cards": table.charlie,
        "hands": table.max_hands,
        "ranks": "/".join(dict.fromkeys(variant.removed_ranks)),
    }
    counts = {"decks": table.decks, "jokers": table.jokers, "added": len(variant.extra_cards)}

    def worded(key: str) -> str:
        # No rule is broken across lines.
        return words(f"summary.{key}", count=counts.get(key), **details).replace(" ", "\u00a0")

    listed = ((major, True), (minor, False))
    return [(worded(key), matters) for group, matters in listed for key in group if group[key]]


def edge_line(words: Words, house_edge: float) -> str:
    key = "chart.edge" if house_edge >= 0 else "chart.player_edge"
    return words(key, edge=percent(abs(house_edge), 2))


def signed_number(number: float, digits: int = 0) -> str:
    return f"{number:+,.{digits}f}".replace("-", "−") if round(number, digits) else "0"
