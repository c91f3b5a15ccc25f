"""The speed and the errors of the Tour's coach: `python -m tests.bench.tour_coach [RUNS]`."""

import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random
from typing import TypeVar

from game.coach import odds
from game.coach.answers import Odds
from game.modes.phase import Phase
from game.modes.setup import Entrant, Mode, Setup, TourSetup
from game.modes.tour.editions.second import SECOND
from game.modes.tour.tour import Tour
from game.rules.moves import Move
from game.rules.table import Table
from tests.coach.cases import cards, go_on, read_cases, table_of

T = TypeVar("T")
RUNS, HANDS_A_RUN, MORE_CHARMS = 18, 6, 4
PLAIN = "a plain hand's odds"


def tours(runs: int) -> Iterator[Tour]:
    """Each guest in turn, with random charms beside their own."""
    for seed, guest in zip(range(runs), cycle(SECOND.guests)):
        options = TourSetup(edition=SECOND.number, guest=guest)
        tour = Tour(Setup(Mode.TOUR, Table(), (Entrant(),), seed, tour=options), SECOND)
        charms = (*tour.run.charms, *Random(seed).sample(list(SECOND.charms), MORE_CHARMS))
        run = replace(tour.run, charms=tuple(dict.fromkeys(charms)), goal=10**12)
        tour.restore(tour.checkpoint(), run)
        yield tour


def main(runs: int) -> None:
    times: dict[str, list[float]] = defaultdict(list)
    errors: dict[str, list[float]] = defaultdict(list)
    plain_cases = read_cases("odds.jsonl")
    Random(0).shuffle(plain_cases)
    plain = cycle(plain_cases)
    answers: list[tuple[Odds, Odds]] = []

    def timed(name: str, work: Callable[[], T]) -> T:
        start, result = time.process_time(), work()
        times[name].append(time.process_time() - start)
        return result

    for tour in tours(runs):
        view = tour.opening_view()
        while tour.phase == Phase.PLAYING and tour.rounds_played < HANDS_A_RUN:
            # In between, so that both are timed in the same spells of the machine.
            case = next(plain)
            hand, (up,), seen = (cards(case[key]) for key in ("hand", "up", "seen"))
            timed(PLAIN, partial(odds, table_of(case["table"]), hand, up, seen))
            if coming := tour.forecast_question():
                guess = timed("forecast, first", partial(coming.first, go_on))
                better = timed("forecast, refined", partial(coming.refine, guess, go_on))
                errors["forecast"].append(abs(guess.value - better.value))
                errors["heat"].append(abs(guess.heat - better.heat))
                move = Move("bet", tour.bet_range.start)
            else:
                question = tour.advice_question(view)
                first = timed("odds, first", partial(question.first, go_on))
                refined = timed("odds, refined", partial(question.refine, first, go_on))
                errors["odds"].append(max(abs(first.ev[a] - refined.ev[a]) for a in first.ev))
                answers.append((first, refined))
                move = Move(refined.best)
            view = view.after(tour.push(move))

    unit = statistics.median(times.pop(PLAIN))
    print(f"In medians of {PLAIN} ({1000 * unit:.1f} ms):")
    table({name: [seconds / unit for seconds in taken] for name, taken in times.items()})
    print("How far a first answer lies from the refined one:")
    table(errors)
    shares = {
        "exact at first": [not first.approximate for first, _ in answers],
        "exact once refined": [not refined.approximate for _, refined in answers],
        "hit, stand and double exact once refined": [
            not {"hit", "stand", "double"} & {*refined.estimated} for _, refined in answers
        ],
        "same advice": [first.best == refined.best for first, refined in answers],
        "first answer would fault the refined one's move": [
            refined.best_graded not in (first.best_graded, *first.excused)
            for first, refined in answers
        ],
    }
    for name, holds in shares.items():
        print(f"{name}: {sum(holds)} of {len(holds)}")


def table(figures: dict[str, list[float]]) -> None:
    print(f"{'':<20}{'count':>8}{'median':>8}{'90%':>8}{'99%':>8}")
    for name, values in figures.items():
        cuts = statistics.quantiles(values, n=100, method="inclusive")
        print(f"{name:<20}{len(values):>8}" + "".join(f"{cuts[p]:>8.2f}" for p in (49, 89, 98)))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else RUNS)
