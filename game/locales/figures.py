"""Money, shares and counts, as they are written."""

from game.locales import Words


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


def signed_number(number: float, digits: int = 0) -> str:
    return f"{number:+,.{digits}f}".replace("-", "−") if round(number, digits) else "0"
