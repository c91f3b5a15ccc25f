"""Table rules as players abbreviate them: `h17`, `das`, `6:5`, `2d`."""

import re

from game.readers.typed import keyword, plain
from game.rules.settings import CHOICES

# The settings that are true or false, by each name they go by.
_SWITCHES = {
    "h17": "dealer_hits_soft_17",
    "das": "double_after_split",
    "rsa": "resplit_aces",
    "hsa": "hit_split_aces",
    "push22": "dealer_22_pushes",
} | {key.replace("_", ""): key for key, choices in CHOICES.items() if choices == (False, True)}
_FIXED = {
    "s17": ("dealer_hits_soft_17", "false"),
    "ls": ("surrender", "late"),
    "latesurrender": ("surrender", "late"),
    "es": ("surrender", "early"),
    "earlysurrender": ("surrender", "early"),
    "es10": ("surrender", "early_not_ace"),
    "obo": ("natural_takes", "original"),
    "bb+1": ("natural_takes", "busted_plus_one"),
    "ns": ("surrender", "none"),
    "nosurrender": ("surrender", "none"),
    "enhc": ("hole_card", "none"),
    "nhc": ("hole_card", "none"),
    "noholecard": ("hole_card", "none"),
    "peek": ("hole_card", "peek"),
    "nopeek": ("hole_card", "no_peek"),
    "da2": ("double", "any"),
    "doa": ("double", "any"),
    "d9": ("double", "9-11"),
    "d10": ("double", "10-11"),
}
RATIO = re.compile(r"([0-9]{1,12}) ?(?::|/|to|対) ?([0-9]{1,12})")
_WITH_A_FIGURE = {
    "decks": re.compile(r"([0-9]{1,2})[- ]?(?:d|decks?|デッキ)"),
    "blackjack_pays": re.compile(f"(?:bj ?)?({RATIO.pattern})"),
}


def switch_named(word: str) -> str | None:
    """The key of the true-or-false setting that this word stands for."""
    return _SWITCHES.get(keyword(word).replace("_", ""))


def expand(word: str) -> tuple[str, str] | None:
    """The key and the value that this word stands for."""
    name = keyword(word).replace("_", "")
    if name in _FIXED:
        return _FIXED[name]
    if key := switch_named(name):
        return key, "true"
    if key := switch_named(re.sub("^no?", "", name)):
        return key, "false"
    for key, pattern in _WITH_A_FIGURE.items():
        if match := pattern.fullmatch(plain(word)):
            return key, match[1]
    return None


def expand_all(text: str) -> list[tuple[str, str]] | None:
    """One rule, or a list such as `6d, h17, das`; None unless all of it is shorthand."""
    pairs = []
    for part in plain(text).split(","):
        for word in [part] if expand(part) else part.split():
            if (pair := expand(word)) is None:
                return None
            pairs.append(pair)
    return pairs or None
