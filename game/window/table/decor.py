"""The felt of each family of tables, and the place that is seen behind it."""

from game.rules.built_in import namesake
from game.rules.table import Table

_LOOKS = {
    "strip": ("teal", "boulevard"),
    "classic": ("green", "club"),
    "downtown": ("crimson", "saloon"),
    "european": ("blue", "riviera"),
    "joker": ("violet", "carnival"),
    "duel": ("slate", "clock_tower"),
    "macau": ("jade", "salon"),
    "sydney": ("ocean", "harbour"),
    "spanish": ("sangria", "patio"),
    "free_bet": ("bronze", "champagne_bar"),
    "exposure": ("navy", "studio"),
}
_OWN_TABLE_FELTS = ("amber", "rose", "forest", "indigo", "copper", "onyx")


def felt_of(table: Table) -> str:
    return _look_of(table)[0]


def place_of(table: Table) -> str:
    return _look_of(table)[1]


def _look_of(table: Table) -> tuple[str, str]:
    own = _OWN_TABLE_FELTS[sum(map(ord, table.name)) % len(_OWN_TABLE_FELTS)]
    return _LOOKS.get(table.name if namesake(table) else "", (own, "club"))
