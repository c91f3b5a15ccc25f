"""Seeds that people can share, and the random streams that come from one."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable
from datetime import date

CODE_LENGTH = 6
_LONGEST_CODE = 64
# Crockford's base 32. What is mistaken for a digit is read as that digit.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011", " -")
_SEEDS: int = len(_DIGITS) ** CODE_LENGTH


def seed_code(seed: int) -> str:
    """A seed and its negative give the same run, and the same code."""
    seed, code = abs(seed), ""
    while seed:
        seed, digit = divmod(seed, len(_DIGITS))
        code = _DIGITS[digit] + code
    code = code.rjust(CODE_LENGTH, _DIGITS[0])
    # Digits alone would be taken for a seed written in decimal.
    return f"{code[:3]}-{code[3:]}" if code.isdigit() else code


def parse_seed_code(text: str) -> int | None:
    code = unicodedata.normalize("NFKC", text).strip().upper().translate(_AS_MEANT)
    if not 0 < len(code) <= _LONGEST_CODE or not set(code) <= set(_DIGITS):
        return None
    seed = 0
    for digit in code:
        seed = seed * len(_DIGITS) + _DIGITS.index(digit)
    return seed


def random_seed() -> int:
    return secrets.randbelow(_SEEDS)


def daily_seed(day: date) -> int:
    return derived_seed(day.toordinal(), "daily") % _SEEDS


def derived_seed(seed: int, *purpose: object) -> int:
    """A seed for one purpose, which nothing drawn for another can disturb."""
    return _hashed("/".join(map(str, (abs(seed), *purpose))))


def derived_seeds(seed: int, purposes: Iterable[str]) -> dict[str, int]:
    """The same for each of these."""
    start = f"{abs(seed)}/"
    return {purpose: _hashed(start + purpose) for purpose in purposes}


def _hashed(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], "big")
