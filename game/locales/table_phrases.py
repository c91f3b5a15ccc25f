"""A table's name, rules and edge, in words."""

from enum import Enum
from typing import Any

from game.locales import Words
from game.locales.figures import percent, yen
from game.rules.built_in import TABLES, namesake
from game.rules.settings import Doubling, HoleCard, NaturalTakes, Surrender, Ties
from game.rules.table import SETTINGS, Table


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
