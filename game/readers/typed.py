"""Words, numbers, amounts and names."""

import re
import unicodedata
from collections.abc import Collection

from game.messages import InputError, Message
from game.readers.spelling import nearest
from game.rules.table import MAX_AMOUNT

MAX_NAME_LENGTH = 16
MAX_SEED = 10**39
_SHOWN_LENGTH = 40
_FEW_CHOICES = 4

# Not NFKC, which would also read "1²" as 12.
_PLAIN_FORMS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord(typed): ord(plain)
    for forms, plain in (("−–—ー‐", "-"), ("、", ","), ("￥\\", "¥"), ("。", "."))
    for typed in forms
}
_INVISIBLE = dict.fromkeys((0xFEFF, 0x200B, 0xFE0E, 0xFE0F))
_DIGITS = r"[0-9]+|[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,3}(?: [0-9]{3})+"
_NUMBER = re.compile(rf"([+-]?) ?({_DIGITS})")
_AMOUNT = re.compile(r"([+-]?)(?:¥ ?)?([+-]?)(.+?) ?(?:円|yen)?")
_FIGURE = re.compile(_DIGITS)
_UNITS = {"兆": 10**12, "億": 10**8, "m": 10**6, "万": 10**4, "千": 1000, "k": 1000, "百": 100}
# With three decimals the point might be one that groups thousands.
_DECIMAL = re.compile(r"([0-9]{1,15})(?:\.([0-9]{1,2}))?")


def plain(text: str) -> str:
    """Half-width, lower case, single-spaced."""
    return " ".join(text.translate(_PLAIN_FORMS).translate(_INVISIBLE).lower().split())


def keyword(text: str) -> str:
    """A key or a word of a file: `Max-Hands` and `max hands` are both `max_hands`."""
    return re.sub(r"[-_ ]+", "_", plain(text))


def shown(value: object) -> str:
    """A player's input, made short and safe to quote in a message."""
    if value is None:
        return "null"
    if isinstance(value, list | dict):
        # A JSON object is read as a subclass of list.
        return "[…]" if type(value) is list else "{…}"
    if isinstance(value, int) and abs(value) > MAX_SEED:
        return "…"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return printable(text[:_SHOWN_LENGTH]) + ("…" if len(text) > _SHOWN_LENGTH else "")


def printable(text: str) -> str:
    return "".join(
        letter if letter.isprintable() or letter == "\u3000" else ascii(letter)[1:-1]
        for letter in text
    )


def unknown(kind: str, word: object, known: Collection[str]) -> InputError:
    """The error for a word that is none of `known`, with the nearest one if any is near."""
    near = nearest(plain(shown(word)), known)
    # A few choices are better listed: the nearest to `surrender = true` is only a guess.
    hint = (
        Message("error.nearest", word=near)
        if near and (kind != "value" or len(known) > _FEW_CHOICES)
        else Message("error.choices", choices=", ".join(known))
    )
    return InputError(f"unknown_{kind}", word=shown(word), hint=hint)


def read_choice(kind: str, value: object, known: Collection[str]) -> str:
    for choice in known:
        if isinstance(value, str) and keyword(value) == keyword(choice):
            return choice
    raise unknown(kind, value, known)


def _whole(value: object) -> int | None:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def _from_digits(sign: str, digits: str) -> int:
    # Anything this long is past every limit, and converting all of it would be slow.
    return int(sign + (re.sub("[, ]", "", digits).lstrip("0")[:50] or "0"))


def hundredths(text: str) -> int | None:
    """150 for `1.5`, without the rounding of a float."""
    match = _DECIMAL.fullmatch(text)
    return int(match[1] + (match[2] or "").ljust(2, "0")) if match else None


def _with_units(text: str, below: int | None = None) -> int | None:
    """`1,000`, `1.5k` or `2万5千`. Units come largest first, so each part is `below` the last."""
    unit = next((unit for unit in _UNITS if unit in text), None)
    if unit is None:
        return _from_digits("", text) if _FIGURE.fullmatch(text) else None
    size = _UNITS[unit]
    if below is not None and size >= below:
        return None
    before, _, after = (part.strip() for part in text.partition(unit))
    if (count := hundredths(before)) is not None and "." in before:
        return None if after else count * size // 100
    if unit.isascii() and (after or not before):
        return None  # `1k5` may mean 1,500 or 1,005.
    count = _with_units(before, size) if before else 1
    rest = _with_units(after, size) if after else 0
    return None if count is None or rest is None or rest >= size else count * size + rest


def _parse_digits(value: object) -> int | None:
    if isinstance(value, str) and (match := _NUMBER.fullmatch(plain(value))):
        return _from_digits(*match.groups())
    return _whole(value)


def read_number(value: object, lowest: int, highest: int) -> int:
    number = _parse_digits(value)
    if number is None and isinstance(value, str):
        number = _with_units(plain(value))
    if number is None or not lowest <= number <= highest:
        raise InputError("number", value=shown(value), lowest=lowest, highest=highest)
    return number


def read_seed(value: object) -> int:
    seed = _parse_digits(value)
    if seed is None or abs(seed) > MAX_SEED:
        raise InputError("seed", value=shown(value))
    return seed


def parse_amount(value: object) -> int | None:
    """A whole number of yen, of any sign and size; None if this is not one."""
    if not isinstance(value, str):
        return _whole(value)
    match = _AMOUNT.fullmatch(plain(value))
    if match is None or (match[1] and match[2]):
        return None
    amount = _with_units(match[3])
    return -amount if amount and "-" in (match[1], match[2]) else amount


def read_amount(value: object, lowest: int = 0) -> int:
    amount = parse_amount(value)
    if amount is None:
        raise InputError("amount", value=shown(value))
    if amount > MAX_AMOUNT:
        raise InputError("amount_limit", limit=MAX_AMOUNT)
    if amount < lowest:
        raise InputError("amount_low", value=shown(value), lowest=lowest)
    return amount


def read_switch(value: object) -> bool:
    word = plain(shown(value))
    if word in ("true", "yes", "on", "1", "はい", "あり"):
        return True
    if word in ("false", "no", "off", "0", "いいえ", "なし"):
        return False
    raise InputError("switch", value=shown(value))


def is_name_letter(letter: str) -> bool:
    # The joiners are part of Persian, Indic and emoji spelling, and the tags spell some flags.
    # Other format codes only mislead.
    hidden = unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp")
    return not hidden or letter in "\u200c\u200d" or "\U000e0020" <= letter <= "\U000e007f"


def read_name(value: object, longest: int = MAX_NAME_LENGTH) -> str:
    if type(value) is int:
        value = shown(value)
    if not isinstance(value, str):
        raise InputError("name_length", value=shown(value), longest=longest)
    if not all(map(is_name_letter, value)):
        raise InputError("name_control", value=shown(value))
    name = unicodedata.normalize("NFC", value).replace("\xa0", " ").strip()
    if len(name) > longest or not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise InputError("name_length", value=shown(value), longest=longest)
    return name


def read_names(text: str) -> tuple[str, ...]:
    return tuple(read_name(name) for name in re.split("[,，、]", text))
