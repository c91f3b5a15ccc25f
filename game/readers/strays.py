"""The keys that a record or a question does not use.

They are the writer's own notes, and pass, unless they look like a mistake: to pass over that
would be to answer something other than what was asked.
"""

from collections.abc import Collection

from game.messages import InputError, Message
from game.readers.files import JsonObject
from game.readers.shorthand import switch_named
from game.readers.spelling import misspelt
from game.readers.typed import keyword, shown
from game.rules.settings import CHOICES
from game.rules.table import LATER_SETTINGS, SETTINGS

# Within a slip of a key, but words that people mean as they stand.
_OWN_WORDS = ("seed", "speed", "model", "code", "node", "hour", "hands", "player")


def refuse_strays(document: object, known: Collection[str]) -> None:
    for key, value in document if isinstance(document, JsonObject) else ():
        if keyword(key) not in known and value is not None:
            _check(key, value, known)


def _check(key: str, value: object, known: Collection[str]) -> None:
    word = keyword(key)
    if word in _OWN_WORDS:
        return
    if meant := misspelt(word, known):
        raise InputError("unknown_key", word=shown(key), hint=Message("error.nearest", word=meant))
    setting = switch_named(word) or misspelt(word, SETTINGS) or (word if word == "base" else None)
    # An answer kept beside its question has such keys too: `"insurance": -0.04`.
    is_note = isinstance(value, float) and setting in ("insurance", "double", "surrender")
    if setting in LATER_SETTINGS:
        # Older files may have notes of these names, such as `"ties": 3`.
        is_note = not (isinstance(value, bool | str) and value in CHOICES[setting])
    if setting and not is_note:
        raise InputError("misplaced_setting", word=shown(key), setting=setting)
    if word in ("rule", "rules") and isinstance(value, JsonObject):
        raise InputError(
            "unknown_key", word=shown(key), hint=Message("error.nearest", word="table")
        )
