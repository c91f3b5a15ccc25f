"""The built-in tables."""

from collections.abc import Mapping
from types import MappingProxyType

from game.rules.table import Table, later_rules

_STRIP = Table(name="strip")
_CLASSIC = _STRIP.changed(
    name="classic",
    decks=1,
    penetration=0.0,
    hole_card="no_peek",
    double="none",
    double_after_split=False,
    max_hands=1,
    surrender="none",
    insurance=False,
    play_out=True,
    min_bet=1,
)
_TWO_DECKS = _STRIP.changed(decks=2, penetration=0.65, dealer_hits_soft_17=True)
TABLES: Mapping[str, Table] = MappingProxyType(
    {
        "strip": _STRIP,
        "classic": _CLASSIC,
        "downtown": _TWO_DECKS.changed(name="downtown", surrender="none"),
        "european": _STRIP.changed(
            name="european", hole_card="none", double="9-11", max_hands=2, surrender="none"
        ),
        "joker": _TWO_DECKS.changed(name="joker", jokers=4, charlie=5),
        "duel": _CLASSIC.changed(name="duel", face_down="first"),
        "macau": _STRIP.changed(
            name="macau",
            penetration=0.0,
            hole_card="none",
            natural_takes="original",
            surrender="early_not_ace",
            side_bets=True,
        ),
        "sydney": _STRIP.changed(
            name="sydney",
            decks=8,
            hole_card="none",
            natural_takes="busted_plus_one",
            double="9-11",
            max_hands=2,
            surrender="none",
            side_bets=True,
        ),
        "spanish": _STRIP.changed(
            name="spanish",
            pip_tens=False,
            natural_beats_natural=True,
            any_21_wins=True,
            bonus_21=True,
            double_any_cards=True,
            double_rescue=True,
            resplit_aces=True,
            hit_split_aces=True,
        ),
        "free_bet": _STRIP.changed(
            name="free_bet",
            dealer_hits_soft_17=True,
            free_doubles=True,
            free_splits=True,
            dealer_22_pushes=True,
            resplit_aces=True,
            surrender="none",
            side_bets=True,
        ),
        "exposure": _STRIP.changed(
            name="exposure",
            dealer_hits_soft_17=True,
            face_down="none",
            ties="dealer",
            blackjack_pays="1:1",
            natural_beats_natural=True,
            double="9-11",
            surrender="none",
            insurance=False,
        ),
    }
)


def namesake(table: Table) -> Table | None:
    """The built-in table that this one is, or was changed from.

    A player's own `spanish` may be older than ours. It then has none of the rules that mark ours.
    """
    built_in = TABLES.get(table.name)
    marks = later_rules(built_in) - {"side_bets"} if built_in else None
    return None if marks and marks.isdisjoint(later_rules(table)) else built_in
