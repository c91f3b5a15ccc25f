"""Count systems, true counts and ramps of bets, as they are typed."""

import re
from itertools import pairwise

from game.coach.counting.ramps import FARTHEST_COUNT, MOST_UNITS, Ramp
from game.coach.counting.systems import System
from game.messages import InputError
from game.readers.typed import plain, shown, unknown

FARTHEST_TRUE_COUNT = 20
_SPELLINGS = {
    System.HI_LO: ("hilo", "highlow", "hilow", "highlo", "ハイロー"),
    System.KO: ("ko", "knockout", "ノックアウト"),
    System.ZEN: ("zen", "zencount", "ゼン"),
    System.OMEGA_2: ("omega2", "omegaii", "omegaⅱ", "omega", "オメガ2", "オメガii", "オメガⅱ"),
}
_COUNT = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)")
_STEP = re.compile(r"([+-]?[0-9]{1,9}):\+?([0-9]{1,9})")
_FIRST = re.compile(r"\+?[0-9]{1,9}")


def read_system(text: str) -> System:
    for system, spellings in _SPELLINGS.items():
        if _letters(text) in map(_letters, spellings):
            return system
    raise unknown("system", text, list(System))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, plain(text)))


def read_true_count(text: str) -> float:
    count = _count_within(text, -FARTHEST_TRUE_COUNT, FARTHEST_TRUE_COUNT)
    if count is None:
        raise InputError("true_count", value=shown(text), limit=FARTHEST_TRUE_COUNT)
    return count


def read_running_count(text: str, lowest: int, highest: int) -> float:
    count = _count_within(text, lowest, highest)
    if count is None:
        raise InputError("running_count", value=shown(text), lowest=lowest, highest=highest)
    return count


def _count_within(text: str, lowest: int, highest: int) -> float | None:
    figure = re.sub(r"^([+-]) ", r"\1", plain(text).removeprefix("±"))
    fits = _COUNT.fullmatch(figure) and lowest <= float(figure) <= highest
    return float(figure) if fits else None


def read_ramp(text: str) -> Ramp:
    """`1,2:4,3:8`: the first bet, and then each count with the bet from there on."""
    tight = re.sub(r"(?<=[+-]) ", "", re.sub(r" ?([:,;]) ?", r"\1", plain(text)))
    first, *rest = re.split("[,; ]", tight.rstrip(",;"))
    if not _FIRST.fullmatch(first):
        raise InputError("ramp_first", value=shown(first or text))
    ramp = Ramp(int(first), tuple(map(_read_step, rest)))
    check_ramp(ramp)
    return ramp


def _read_step(text: str) -> tuple[int, int]:
    if not (step := _STEP.fullmatch(text)):
        raise InputError("ramp_step", value=shown(text))
    return int(step[1]), int(step[2])


def check_ramp(ramp: Ramp) -> None:
    counts = [count for count, _ in ramp.steps]
    for count in counts:
        if abs(count) > FARTHEST_COUNT:
            raise InputError("ramp_count", value=count, limit=FARTHEST_COUNT)
    for earlier, later in pairwise(counts):
        if later == earlier:
            raise InputError("ramp_twice", value=later)
        if later < earlier:
            raise InputError("ramp_order", earlier=earlier, later=later)
    for units in ramp.bets:
        if not 0 <= units <= MOST_UNITS:
            raise InputError("ramp_units", value=units, limit=MOST_UNITS)
    if not any(ramp.bets):
        raise InputError("ramp_idle")
