"""`spread`: what a ramp of bets wins and risks, or the best ramp for a bankroll."""

import json
from dataclasses import dataclass
from functools import partial

from game.cli.arguments import Arguments
from game.cli.context import Context
from game.cli.counting import chosen_system, studied
from game.cli.options import read_table
from game.coach.counting.limits import spread_refusal
from game.coach.counting.ramps import ALL_PLAYS, MOST_UNITS, USUAL_TOP, Ramp
from game.coach.counting.spreads import AtCount, Spread, best_ramp
from game.locales import Words
from game.locales.count_phrases import spread_figures
from game.locales.figures import percent, signed_number, signed_percent, yen
from game.locales.table_phrases import table_name
from game.messages import InputError
from game.readers.counting import read_ramp
from game.readers.typed import plain, read_amount, read_number
from game.rules.table import Table
from game.text.console import in_columns, warn

_USUAL_BANKROLL = 1000
# Rarer counts are left out of the printed table.
_WORTH_A_LINE = 0.002


@dataclass(frozen=True)
class _Money:
    """`unit` is in yen. Without one, the bankroll is given in units."""

    unit: int | None
    bankroll: int

    @property
    def units(self) -> float:
        return self.bankroll / (self.unit or 1)


def run(arguments: Arguments, context: Context) -> int:
    table, system = read_table(arguments, context.store), chosen_system(arguments, context)
    ramp, money = arguments.read("bets", read_ramp, None), _read_money(arguments)
    top = _read_top(arguments, table, money, ramp)
    wanted = arguments.read("indices", _read_plays, 0)
    study = studied(context, table, system, spread_refusal(table))
    plays = min(wanted, len(study.plays))
    if plays < wanted < ALL_PLAYS:
        warn(context.words("spread.fewer_plays", count=plays))
    by_count = study.by_count(plays)
    ramp = ramp or best_ramp(by_count, top, money.units)
    spread = Spread.of(by_count, ramp)
    if not spread.played:
        raise InputError("ramp_unreached", lowest=min(by_count), highest=max(by_count))
    if arguments.has("json"):
        print(json.dumps(_as_json(spread, by_count, ramp, money) | {"indices": plays}))
        return 0
    words = context.words
    print(words("spread.heading", table=table_name(words, table), system=system.label))
    kind = "given" if arguments.has("bets") else "proposed"
    print(words(f"spread.{kind}", bets=ramp, top=top))
    print(words("spread.with_plays", count=plays) if plays else words("spread.chart_alone"))
    print("", *_count_lines(words, by_count, ramp), "", sep="\n")
    print(*in_columns(spread_figures(words, spread, money.unit, money.units), "<><"), sep="\n")
    print("\n" + words("spread.averages"))
    return 0


def _read_money(arguments: Arguments) -> _Money:
    amount = partial(read_amount, lowest=1)
    unit = arguments.read("unit", amount, None)
    money = _Money(unit, arguments.read("bankroll", amount, _USUAL_BANKROLL * (unit or 1)))
    if money.units < 1:
        raise InputError("bankroll_low", bankroll=yen(money.bankroll), unit=yen(unit or 1))
    return money


def _read_top(arguments: Arguments, table: Table, money: _Money, ramp: Ramp | None) -> int:
    """The largest bet, in units."""
    allowed = table.max_bet // money.unit if table.max_bet and money.unit else MOST_UNITS
    if ramp is None:
        usual = max(1, min(USUAL_TOP, allowed))
        top = arguments.read("top", lambda text: read_number(text, 1, MOST_UNITS), usual)
    else:
        arguments.refuse(["top"], "--bets")
        top = max(ramp.bets)
    if top > allowed:
        raise InputError("over_max_bet", bet=yen(top * (money.unit or 1)), limit=yen(table.max_bet))
    return top


def _read_plays(text: str) -> int:
    return ALL_PLAYS if plain(text) == "all" else read_number(text, 0, ALL_PLAYS)


def _as_json(
    spread: Spread, by_count: dict[int, AtCount], ramp: Ramp, money: _Money
) -> dict[str, object]:
    return {
        "bets": str(ramp),
        "win_per_100": spread.win_per_100,
        "sd_per_100": spread.sd_per_100,
        "by_count": {
            count: {"share": at.share, "advantage": at.advantage} for count, at in by_count.items()
        },
        "n0": spread.n0,
        "score": spread.score,
        "risk_of_ruin": spread.risk_of_ruin(money.units),
        "average_bet": spread.average_bet,
        "unit": money.unit or 1,
        "bankroll": money.bankroll,
    }


def _count_lines(words: Words, by_count: dict[int, AtCount], ramp: Ramp) -> list[str]:
    heads = [words(f"spread.head.{key}") for key in ("count", "share", "advantage", "units")]
    rows = [
        [
            signed_number(count),
            percent(at.share, 1),
            signed_percent(at.advantage, 2),
            str(ramp.bet(count)),
        ]
        for count, at in by_count.items()
        if at.share >= _WORTH_A_LINE
    ]
    return in_columns([heads, *rows], ">>>>")
