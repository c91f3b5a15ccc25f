"""What a study costs, and spreads against play: `python -m tests.bench.spreads [SCALE] [TABLE...]`.

SCALE multiplies the rounds that are played.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from time import process_time

import numpy as np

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
from tests.bench.luck import Luck

MOST_CHARTS, MOST_ERRORS, MOST_DEVIATION = 20, 3, 0.02
# Among fifty shares and advantages, one would often be three errors out by chance.
MOST_ERRORS_BY_BET = 4
PLAYS, ROUNDS = 20, 200_000
# Rounds of one shoe hang together, so errors are taken between batches of whole shoes.
BATCHES = 100
PURSE = 10**9
MOVES = {action: Move(action) for action in Action}
CASES = {
    "strip": (TABLES["strip"], System.KO),
    "spanish": (TABLES["spanish"], System.HI_LO),
    "free_bet": (TABLES["free_bet"], System.OMEGA_2),
    "sydney": (TABLES["sydney"], System.ZEN),
    "downtown": (TABLES["downtown"], System.HI_LO),
}


def timed(table, system):
    """The chart, the study, and the CPU time to each from a cold start."""
    began = process_time()
    strategy = chart(table)
    charted = process_time()
    found = study(table, system, strategy)
    return strategy, found, charted - began, process_time() - began


def counted_rounds(table, system, strategy, plays):
    """Play through the real rules for ever, at one unit.

    Yields each round's count, its win, that win less its luck, and whether it ends the shoe.
    """
    table = table.changed(min_bet=1, max_bet=0)
    shoe, luck, unit = Shoe(table, 1), Luck(table, strategy), even_stake(table)
    tags, deck = {card: system.tag(card) for card in table.cards}, deck_size(table)
    running, bet = system.start(table), Move(Action.BET, unit)
    while True:
        gone, player = len(shoe.discards), Player("", PURSE)
        opening = Count(system, running, len(shoe.remaining), deck).value
        game = Round(table, shoe, [player])
        events, dealer = game.push(bet), game.dealer
        while legal := game.legal_moves:
            hidden = [dealer.cards[place] for place in dealer.hidden]
            seen = running + sum(map(tags.get, shoe.on_table)) - sum(map(tags.get, hidden))
            count = Count(system, seen, len(shoe.remaining) + len(hidden), deck).value
            hand, up = player.hands[game.hand], dealer.cards[0]
            if hand.house_stake:
                move = strategy.action(hand.cards, up, legal, hand.house_stake / hand.stake)
            else:
                move = indexed_action(strategy, plays, count, hand.cards, up, legal)
            events += game.push(MOVES[move])
        running += sum(map(tags.get, shoe.discards[gone:]))
        won = (player.money - PURSE) / unit
        yield opening, won, won - luck.of_round(events, game, unit), shoe.shuffle_due
        if shoe.shuffle_due:
            shoe.shuffle()
            luck.shuffle()
            running = system.start(table)


def batch(rounds, ramp, least):
    """For each bet of the ramp: the rounds, their wins less luck, and their squared wins."""
    sums = {units: [0, 0.0, 0.0] for units in ramp.bets}
    for played, (count, won, steadied, ends_shoe) in enumerate(rounds, 1):
        at = sums[ramp.bet(count)]
        at[:] = at[0] + 1, at[1] + steadied, at[2] + won**2
        if ends_shoe and played >= least:
            break
    return list(sums.values())


def ratio(tops, bottoms):
    """That of the sums over the batches, and its standard error."""
    mean = tops.sum() / bottoms.sum()
    return mean, (tops - mean * bottoms).std(ddof=1) * len(tops) ** 0.5 / bottoms.sum()


def compared(name, computed, played, error, most=MOST_ERRORS_BY_BET):
    """Prints a line of percentages, and says whether the two agree."""
    apart = (played - computed) / error
    figures = f"{100 * computed:8.3f}, played {100 * played:8.3f} ± {100 * error:.3f}"
    print(f"  {name:22}{figures} ({apart:+.1f} errors)")
    return abs(apart) <= most


def check(name, rounds):
    table, system = CASES[name]
    with ProcessPoolExecutor(1) as fresh:
        strategy, found, charted, answered = fresh.submit(timed, table, system).result()
    print(f"{name}, {system.label}: first answer {answered:.1f} s, {answered / charted:.1f} charts")
    ramp, by_count = usual_ramp(table, system), found.by_count(PLAYS)
    spread, bets = Spread.of(by_count, ramp), np.array(ramp.bets)
    playing = counted_rounds(table, system, strategy, found.plays[:PLAYS])
    played, wins, squares = np.array(
        [batch(playing, ramp, rounds / BATCHES) for _ in range(BATCHES)]
    ).T
    everything = played.sum(axis=0)

    holds = [compared("win per 100", spread.win, *ratio(bets @ wins, everything), MOST_ERRORS)]
    for place, units in enumerate(ramp.bets):
        counts = [at for count, at in by_count.items() if ramp.bet(count) == units]
        share = sum(at.share for at in counts)
        advantage = sum(at.share * at.advantage for at in counts) / share
        holds += [
            compared(f"share at {units} units", share, *ratio(played[place], everything)),
            compared(f"advantage at {units} units", advantage, *ratio(wins[place], played[place])),
        ]
    square, error = ratio(bets**2 @ squares, everything)
    deviation = (100 * (square - spread.win**2)) ** 0.5
    doubt = deviation * error / square / 2
    print(
        f"  deviation {spread.sd_per_100:.2f}, played {deviation:.2f}"
        f" ± {doubt:.2f}, in {everything.sum():,.0f} rounds",
        flush=True,
    )
    holds.append(abs(deviation - spread.sd_per_100) <= MOST_DEVIATION * deviation + 2 * doubt)
    return all(holds) and answered <= MOST_CHARTS * charted


def main(scale="1", *names):
    results = [check(name, ROUNDS * float(scale)) for name in names or CASES]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
