"""What a study costs, and spreads against play: `python -m tests.bench.spreads [SCALE]`.

SCALE multiplies the rounds that are played.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from time import process_time

from game.coach import chart
from game.coach.counting.plays import indexed_action
from game.coach.counting.ramps import usual_ramp
from game.coach.counting.spreads import Spread
from game.coach.counting.study import study
from game.coach.counting.systems import Count, System, deck_size
from game.coach.seating import even_stake
from game.rules import TABLES
from game.rules.moves import Action, Move
from game.rules.round import Round
from game.rules.seats import Player
from game.rules.shoe import Shoe

MOST_CHARTS, MOST_ERRORS, MOST_DEVIATION = 20, 3, 0.02
PLAYS = 20
PURSE = 10**9
# Each table, its system, and the rounds to play.
CASES = {
    "`strip`": (TABLES["strip"], System.HI_LO, 0),
    "`downtown`": (TABLES["downtown"], System.HI_LO, 400_000),
    "`classic`, dealt to 75%": (TABLES["classic"].changed(penetration=0.75), System.KO, 80_000),
    "`sydney`": (TABLES["sydney"], System.ZEN, 0),
    "`spanish`": (TABLES["spanish"], System.HI_LO, 80_000),
    "`free_bet`": (TABLES["free_bet"], System.OMEGA_2, 80_000),
}


def timed(table, system):
    """The chart, the study, and the CPU time to each from a cold start."""
    began = process_time()
    strategy = chart(table)
    charted = process_time()
    found = study(table, system, strategy)
    return strategy, found, charted - began, process_time() - began


def play(table, system, strategy, plays, ramp, rounds):
    """The mean win of a round through the real rules, and its standard deviation."""
    table = table.changed(min_bet=1, max_bet=0)
    shoe, unit, deck = Shoe(table, 1), even_stake(table), deck_size(table)
    tags = {card: system.tag(card) for card in table.cards}
    running, total, squares = system.start(table), 0.0, 0.0
    for _ in range(rounds):
        if shoe.shuffle_due:
            shoe.shuffle()
            running = system.start(table)
        gone, player = len(shoe.discards), Player("", PURSE)
        units = ramp.bet(Count(system, running, len(shoe.remaining), deck).value)
        game = Round(table, shoe, [player])
        game.push(Move(Action.BET, unit))
        dealer = game.dealer
        while legal := game.legal_moves:
            hidden = [dealer.cards[place] for place in dealer.hidden]
            seen = running + sum(map(tags.get, shoe.on_table)) - sum(map(tags.get, hidden))
            count = Count(system, seen, len(shoe.remaining) + len(hidden), deck).value
            hand, up = player.hands[game.hand], dealer.cards[table.dealer_hidden.index(False)]
            if hand.house_stake:
                move = strategy.action(hand.cards, up, legal, hand.house_stake / hand.stake)
            else:
                move = indexed_action(strategy, plays, count, hand.cards, up, legal)
            game.push(Move(move))
        running += sum(map(tags.get, shoe.discards[gone:]))
        won = units * (player.money - PURSE) / unit
        total, squares = total + won, squares + won**2
    return total / rounds, sqrt(squares / rounds - (total / rounds) ** 2)


def main(scale: float) -> int:
    print("| Table | System | First answer | In charts | Win | Played | Deviation | Played |")
    print("|---|---|---:|---:|---:|---:|---:|---:|")
    holds = True
    for name, (table, system, rounds) in CASES.items():
        with ProcessPoolExecutor(1) as fresh:
            strategy, found, charted, answered = fresh.submit(timed, table, system).result()
        ramp = usual_ramp(table, system)
        spread = Spread.of(found.by_count(PLAYS), ramp)
        holds &= answered <= MOST_CHARTS * charted
        won = swung = ""
        if rounds := round(rounds * scale):
            win, deviation = play(table, system, strategy, found.plays[:PLAYS], ramp, rounds)
            error = deviation / sqrt(rounds)
            holds &= abs(win - spread.win) <= MOST_ERRORS * error
            holds &= abs(10 * deviation / spread.sd_per_100 - 1) <= MOST_DEVIATION
            won, swung = f"{100 * win:.2f} ± {100 * error:.2f}", f"{10 * deviation:.2f}"
        cells = (name, system.label, f"{answered:.1f} s", f"{answered / charted:.1f}")
        cells += (f"{spread.win_per_100:.2f}", won, f"{spread.sd_per_100:.2f}", swung)
        print(f"| {' | '.join(cells)} |", flush=True)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if len(sys.argv) > 1 else 1))
