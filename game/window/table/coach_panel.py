"""The dealer's chances, as the full coach shows them."""

from collections.abc import Iterator

from pygame import FRect

from game.coach.answers import Odds
from game.locales import Words
from game.locales.figures import percent
from game.rules.moves import Action
from game.window.kit.controls import Item
from game.window.kit.sheet import line
from sprites.controls import plate
from sprites.controls.graphs import bars
from sprites.drawing.palette import GOLD, LILAC


def parts(box: FRect, odds: Odds, words: Words) -> Iterator[Item]:
    def column(end: str, chance: float) -> tuple[str, float, str, bool]:
        key = "over_22" if end == "bust" and "22" in odds.dealer else end
        name = end if end.isdigit() else words(f"coach.finish_short.{key}")
        return name, chance, percent(chance), end == "bust"

    columns = tuple(column(end, p) for end, p in odds.dealer.items() if p or end != "natural")
    strip = FRect(box.left + 8, box.top + 4, box.width - 16, 18)
    yield Item(box, plate.well(plate.GILDED))
    yield line(strip, words("coach.finishes"), 15, LILAC)
    yield Item(FRect(strip.left, strip.bottom, strip.width, box.height - 46), bars(columns))
    if Action.HIT in odds.ev:
        key = "coach.hit_busts" if odds.bust_chance else "coach.hit_is_safe"
        risk = words(key, chance=percent(odds.bust_chance))
        yield line(strip.move(0, box.height - 26), risk, 15, GOLD)
