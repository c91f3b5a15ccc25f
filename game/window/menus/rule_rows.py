"""A table's rules as the help lists them, with its variant's in place of those that they undo."""

from typing import NamedTuple

from game.locales import Words
from game.locales.table_phrases import setting_value
from game.rules.settings import Doubling, Variant
from game.rules.table import LATER_SETTINGS, SETTINGS, Table, later_rules


class RuleRow(NamedTuple):
    name: str
    value: str
    about: str


def rule_rows(words: Words, table: Table) -> list[RuleRow]:
    variant, usual, yes = table.variant, Variant(), words("common.yes")
    departures = {
        "hides_both": yes,
        "dealer_stands_on": str(variant.dealer_stands_on),
        "free_split": yes,
        "doubles_are_final": yes,
        "plays_soft_21": yes,
        "extra_cards": str(len(variant.extra_cards)),
        "removed_ranks": " ".join(dict.fromkeys(variant.removed_ranks)),
    }
    undone = {
        "dealer_hits_soft_17": variant.dealer_stands_on != usual.dealer_stands_on,
        "double": table.double_any_cards and table.double == Doubling.ANY,
        "double_any_cards": table.double == Doubling.NONE,
        "free_split": table.max_hands == 1,
        "hole_card": variant.hides_both or table.exposed,
        "face_down": variant.hides_both,
        "insurance": variant.hides_both,
        "side_bets": True,  # They have a page of their own.
    } | dict.fromkeys(set(LATER_SETTINGS) - later_rules(table), True)
    # What sets the table apart comes first. The usual game need not list all that it is not.
    keys = sorted(SETTINGS, key=lambda key: key not in LATER_SETTINGS)
    varied = [
        RuleRow(words(f"variant.{key}.name"), value, words(f"variant.{key}.about"))
        for key, value in departures.items()
        if getattr(variant, key) != getattr(usual, key) and not undone.get(key)
    ]
    return varied + [
        RuleRow(words(f"rule.{k}.name"), setting_value(words, table, k), words(f"rule.{k}.about"))
        for k in keys
        if not undone.get(k)
    ]
