"""What `bonus_21` adds to a win, per unit of the stake. Only here do suits matter.

A card without a suit is one whose suit is not known. Which suits come is independent of which
values come, so all the rest of the engine can count by value alone.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.coach.cells import BONUS_DRAWS, suiting_of
from game.coach.kinds import ACE, SAMPLES
from game.rules.cards import Card, Suit
from game.rules.payouts import BONUS_PAYS, bonus_line

# A 21 of more cards than this pays no more. No Charlie is longer.
LONGEST_BONUS = 7
_SUITED_VALUES = frozenset(BONUS_DRAWS.values())
# The suits that a card not yet seen may have: the sixes, sevens and eights of each.
Pool = Counter[Card]


class BonusDraw(NamedTuple):
    """Two cards, suited in one way, that a card of the kind `wanted` makes into 6-7-8 or 7-7-7.

    `share` is the chance of that suiting, and `extra` what the bonus then adds on average.
    """

    second: int
    wanted: int
    suiting: str
    share: float
    extra: float


def pool_of(cards: Iterable[Card]) -> Pool:
    return Counter(card for card in cards if card.value in _SUITED_VALUES and card.suit)


def unsuited(kind: int) -> Card:
    return Card(SAMPLES[kind].rank)


def extra_for(cards: Sequence[Card], bet: int) -> float:
    """For a 21 whose suits are known, or do not matter."""
    if (line := bonus_line(cards)) is None:
        return 0
    won, staked = BONUS_PAYS[line]
    return bet * won // staked / bet - 1


@lru_cache(maxsize=64)
def long_extra(size: int, bet: int) -> float:
    """For a 21 of so many cards that is not 6-7-8 or 7-7-7."""
    return extra_for((SAMPLES[ACE],) * size, bet)


def mean_extra(cards: Sequence[Card], pool: Pool, bet: int) -> float:
    """For any 21."""
    if len(cards) != 3:
        return extra_for(cards, bet)
    return sum(chance * extra_for(known, bet) for known, chance in _suitings(cards, pool))


def bonus_draws(first: Card, second: Card, pool: Pool, bet: int) -> list[BonusDraw]:
    """One for each suiting that the two cards may have; none if they are no such draw."""
    low, high = sorted((first.value, second.value))
    if (value := BONUS_DRAWS.get((low, high))) is None:
        return []
    shares: dict[str, float] = defaultdict(float)
    extras: dict[str, float] = defaultdict(float)
    for cards, chance in _suitings((first, second, unsuited(value - 1)), pool):
        suiting = suiting_of(cards[:2])
        shares[suiting] += chance
        extras[suiting] += chance * extra_for(cards, bet)
    return [
        BonusDraw(second.value - 1, value - 1, suiting, share, extras[suiting] / share)
        for suiting, share in shares.items()
    ]


def second_card_draws(first: Card, pool: Pool, bet: int) -> list[BonusDraw]:
    """The draws that a split card can become."""
    seconds = (unsuited(value - 1) for value in sorted(_SUITED_VALUES))
    return [draw for second in seconds for draw in bonus_draws(first, second, pool, bet)]


def _suitings(
    cards: Sequence[Card], pool: Pool, taken: tuple[Card, ...] = ()
) -> Iterator[tuple[tuple[Card, ...], float]]:
    """Each way to give the unknown suits from the pool, and its chance."""
    if not cards:
        yield (), 1.0
        return
    card, rest = cards[0], cards[1:]
    if card.suit:
        yield from (((card, *more), chance) for more, chance in _suitings(rest, pool, taken))
        return
    suited = [Card(card.rank, suit) for suit in Suit]
    counts = [pool[known] - taken.count(known) for known in suited]
    if sum(counts) <= 0:
        # Such a card can come only after a shuffle, when any suit is as likely.
        counts = [1] * len(suited)
    for known, count in zip(suited, counts, strict=True):
        if count > 0:
            for more, chance in _suitings(rest, pool, (*taken, known)):
                yield (known, *more), chance * count / sum(counts)
