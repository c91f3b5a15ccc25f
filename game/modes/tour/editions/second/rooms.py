"""The rooms, what makes them harder, and the shop's prices."""

from typing import Any

from game.modes.tour import counts
from game.modes.tour import effects as fx
from game.modes.tour import house_rules as rules
from game.modes.tour import payouts as pay
from game.modes.tour.content import Entry, HarshRule, Rarity, Room, Tariff, by_id
from game.modes.tour.house_rules import every
from game.modes.tour.room_deeds import LendsCards
from game.rules.cards import Rank
from game.rules.settings import Surrender, Ties, Variant
from game.rules.table import Table

# In small bets.
_MEDIUM, _LARGE, _BUY_IN = 2, 8, 16
# The house shuffles its one deck for every hand: the deck worth counting is the player's own.
_TABLE = Table(decks=1, penetration=0.9, insurance=False, surrender=Surrender.NONE, max_hands=2)
_VARIANT = Variant(doubles_are_final=True, plays_soft_21=True)


def _room(
    name: str, felt: str, rounds: int, small_bet: int, goal: int, prize: int,
    boss: bool | str = False, ties: Ties = Ties.PUSH, buy_in: int = _BUY_IN, large: int = _LARGE,
    **settings: Any,
) -> Room:  # fmt: skip
    """The `goal`, the `buy_in` and the `large` bet are in small bets."""
    table = _TABLE.changed(name=name, min_bet=small_bet, max_bet=small_bet * large, **settings)
    table = table.changed(variant=_VARIANT, ties=ties)
    money = small_bet * buy_in, small_bet * _MEDIUM
    always = boss if isinstance(boss, str) else ""
    return Room(name, felt, table, rounds, goal * small_bet, prize, bool(boss), *money, always)


# fmt: off
ROOMS = (
    # The goal is so near here that one large bet of the usual size could reach it.
    _room("lobby", "teal", 17, 500, 58, 8, ties=Ties.PLAYER, buy_in=22, large=6),
    _room("jazz_cellar", "blue", 18, 1_000, 64, 9, boss=True),
    _room("palm_court", "green", 18, 2_000, 134, 8, hit_split_aces=True),
    _room("night_express", "copper", 18, 5_000, 200, 9, boss=True, hole_card="none"),
    _room("masquerade", "violet", 18, 10_000, 395, 8, dealer_hits_soft_17=True),
    _room("ballroom", "crimson", 18, 20_000, 555, 9, boss=True),
    _room("vault", "slate", 18, 50_000, 1140, 8, double_after_split=False),
    _room("penthouse", "onyx", 20, 100_000, 1750, 9, boss="house"),
)
# fmt: on

HARSH_RULES = by_id(
    HarshRule("short_night", (fx.FewerRounds(3),)),
    HarshRule("house_ties", (rules.TiltsTies(Ties.DEALER),)),
    HarshRule("tight_sleeves", (fx.Charges(pocket=-1),)),
    HarshRule("low_limit", (fx.Charges(large=-1),)),
    HarshRule("rake", (pay.TakesCut(15),)),
    HarshRule("bust_fine", (pay.Fines(50, counts.busts),)),
    HarshRule("cold_deck", (LendsCards(3, every(Rank.SIX)),)),
)

DIFFICULTIES = (
    Entry("0"),
    Entry("1", (rules.BlackjackPays(1), pay.TakesCut(10))),
    Entry("2", (fx.RestlessBosses(2),)),
    Entry("3", (fx.Charges(pocket=-1),)),
    Entry("4", (fx.Charges(large=-1), fx.HigherGoals(20))),
)

TARIFF = Tariff(
    charms={Rarity.COMMON: 4, Rarity.UNCOMMON: 6, Rarity.RARE: 8},
    card=1,
    marked_card=3,
    favour=2,
    mark=2,
    removal=1,
    upgrade=4,
    slot=8,
    reroll=1,
    rooms_a_level=3,
    spare_rounds_a_token=4,
    percent_over_a_token=15,
    most_for_over=3,
    saved_a_token=4,
    most_interest=3,
)
