"""The first edition. It is released: records depend on every figure and on the order of lines."""

from typing import Any

from game.modes.tour import counts, feats
from game.modes.tour import effects as fx
from game.modes.tour import house_rules as rules
from game.modes.tour import payouts as pay
from game.modes.tour.content import Boss, Build, Charm, Edition, Entry, Feat, Guest, Room, by_id
from game.modes.tour.house_rules import every
from game.rules.cards import Rank, Suit
from game.rules.settings import Ties
from game.rules.table import Table

_HIGH, _LONG, _DOUBLES = (Build.HIGH_CARDS,), (Build.LONG_HANDS,), (Build.DOUBLES,)
_PATIENCE, _TRICKS = (Build.PATIENCE,), (Build.TRICKS,)
_SEVENS, _HEARTS = (Build.SEVENS,), (Build.HEARTS,)
_LOW_RANKS = (Rank.FOUR, Rank.FIVE, Rank.SIX)


def _room(
    name: str, felt: str, rounds: int, goal: int, prize: int, bets: tuple[int, int],
    boss: bool = False, **settings: Any,
) -> Room:  # fmt: skip
    # Two decks throughout, so that the cards a charm adds weigh the same in every room.
    table = Table(name=name, decks=2, penetration=0.65, min_bet=bets[0], max_bet=bets[1])
    return Room(name, felt, table.changed(**settings), rounds, goal, prize, boss)


# fmt: off
_ROOMS = (
    _room("lobby", "teal", 30, 11_000, 10_000, (100, 500), blackjack_pays=(2, 1), charlie=5,
          insurance=False, surrender="none", ties=Ties.PLAYER),
    _room("jazz_cellar", "blue", 30, 30_000, 10_000, (200, 5_000), boss=True),
    _room("palm_court", "green", 26, 80_000, 20_000, (500, 8_000),
          resplit_aces=True, hit_split_aces=True, charlie=6),
    _room("night_express", "copper", 28, 250_000, 50_000, (1_000, 25_000), boss=True,
          hole_card="none", surrender="none", max_hands=2),
    _room("masquerade", "violet", 28, 1_000_000, 200_000, (5_000, 80_000),
          jokers=2, dealer_hits_soft_17=True),
    _room("ballroom", "crimson", 30, 4_000_000, 600_000, (20_000, 350_000), boss=True,
          dealer_hits_soft_17=True, surrender="none"),
    _room("vault", "slate", 32, 18_000_000, 3_000_000, (50_000, 1_400_000),
          blackjack_pays=(6, 5), double_after_split=False),
    _room("penthouse", "onyx", 34, 100_000_000, 0, (300_000, 6_000_000), boss=True,
          blackjack_pays=(6, 5), dealer_hits_soft_17=True, surrender="none"),
)

_CHARMS = by_id(
    Charm("matchbook", (pay.Pays(20, counts.wins),), 16),
    Charm("top_hat", (pay.PaysNatural(200, suited=500),), 24, _HIGH),
    Charm("crown", (pay.Pays(35, counts.courts),), 22, _HIGH),
    Charm("twins", (pay.Pays(80, counts.opening_pair),), 22, _HIGH),
    Charm("staircase", (pay.Pays(45, counts.cards_past_two),), 24, _LONG),
    Charm("bullseye", (pay.Pays(150, counts.drawn_to_21),), 24, _LONG + _SEVENS),
    Charm("umbrella", (pay.Pays(50, counts.busts),), 22, _LONG),
    Charm("cufflinks", (pay.Pays(200, counts.doubles_won),), 26, _DOUBLES),
    Charm("champagne", (pay.Pays(50, counts.dealer_busts),), 22, _PATIENCE),
    Charm("hot_streak", (pay.PaysStreak(30, most=150),), 22, _PATIENCE + _TRICKS),
    Charm("lucky_sevens", (pay.PaysSevens(50, jackpot=777),), 22, _SEVENS),
    Charm("locket", (pay.Pays(45, counts.hearts),), 24, _HEARTS),
    Charm("diamond", (pay.Echoes(100, counts.pat_wins),), 28, _HIGH + _PATIENCE),
    Charm("gramophone", (pay.Echoes(200, counts.long_hands),), 28, _LONG),
    Charm("dice", (pay.Echoes(150, counts.raised),), 28, _DOUBLES),
    Charm("mirror", (pay.Echoes(50, counts.always),), 30, tuple(Build), "jackpot"),
    Charm("bow_tie", (pay.Pays(200, counts.flushes),), 24, _HEARTS + _HIGH, "one_suit"),
    Charm("phoenix", (pay.Pays(60, counts.comeback),), 24, (), "comeback"),
    Charm("hourglass", (pay.PaysLateWins(100, rounds=10),), 24, (), "last_call"),
    Charm("piggy_bank", (pay.PaysInterest(2),), 26, (), "halfway"),

    Charm("jester", (rules.AddsJokers(4), pay.Pays(100, counts.jokers)), 22, _LONG),
    Charm("fan", (rules.Charlie(5), pay.Pays(500, counts.charlies)), 24, _LONG),
    Charm("long_glove", (rules.Sets("double", "any"), rules.Sets("double_any_cards", True),
                         pay.Pays(150, counts.doubles_won)), 24, _DOUBLES),
    Charm("scissors", (rules.Sets("free_split", True), pay.Pays(100, counts.splits_won)), 24,
          _DOUBLES + _HIGH),
    Charm("scales", (rules.TiltsTies(Ties.PLAYER),), 20, _PATIENCE),
    Charm("ace_sleeve", (rules.AddsCards(8, every(Rank.ACE)), rules.BlackjackPays(3)), 24, _HIGH),
    Charm("razor", (rules.RemovesRanks(_LOW_RANKS), pay.Pays(20, counts.pat_wins)), 24, _HIGH),
    Charm("cocktail", (rules.DealerDrawsTo(19),), 30, _PATIENCE),
    Charm("pocket_watch", (fx.MoreRounds(12),), 18),
    Charm("horseshoe", (rules.AddsCards(12, every(Rank.SEVEN)),
                        pay.Pays(70, counts.wins_with_a_seven)), 22, _SEVENS, "three_sevens"),
    Charm("rose", (rules.AddsCards(52, every(Suit.HEARTS)), pay.Pays(30, counts.wins_with_a_heart)),
          22, _HEARTS, "on_a_roll"),
    Charm("white_flag", (rules.Sets("surrender", "early"), pay.PaysSurrender(80, 12, 16)), 20,
          _PATIENCE, "long_hand"),

    Charm("crystal_ball", (fx.Charges(foresee=9),), 26, _TRICKS + _DOUBLES),
    Charm("lighter", (fx.Charges(burn=6),), 24, _TRICKS + _LONG),
    Charm("monocle", (fx.Charges(spy=15),), 24, _TRICKS),
    Charm("rabbit", (fx.Charges(foresee=4), pay.Pays(80, counts.win_by_trick)), 24, _TRICKS),
    Charm("wand", (fx.Charges(foresee=3, burn=3, spy=3),), 26, _TRICKS, "champion"),
)
# fmt: on

_BOSSES = by_id(
    Boss("countess", (rules.TiltsTies(Ties.DEALER),)),
    Boss("phantom", (rules.Sets("hides_both", True),)),
    Boss("deacon", (rules.Sets("double", "none"), rules.Sets("max_hands", 1))),
    Boss("professor", (rules.AddsCards(36, every(*_LOW_RANKS)),)),
    Boss("baron", (rules.RaisesMinimum(12),)),
    Boss("clockmaker", (fx.FewerRounds(6),)),
    Boss("miser", (pay.TakesCut(30),)),
    Boss("magpie", (fx.StealsFirstCharm(),), earliest=3),
    # In the last room he would make every trick in the last shop worthless.
    Boss("inspector", (fx.BansTricks(),), earliest=3, latest=5),
)

_DIFFICULTIES = (
    Entry("0"),
    Entry("1", (fx.DearerShop(30),)),
    Entry("2", (fx.FewerRounds(4),)),
    Entry("3", (fx.SmallerPrizes(25),)),
    Entry("4", (fx.HigherGoals(25),)),
)

_FEATS = by_id(
    Feat("first_boss", feats.Clears(2), "emerald"),
    Feat("halfway", feats.Clears(4)),
    Feat("on_a_roll", feats.WinsInARow(6)),
    Feat("long_hand", feats.LongHand(6)),
    Feat("one_suit", feats.OneSuit(4)),
    Feat("three_sevens", feats.Sevens(3)),
    Feat("last_call", feats.LastCall()),
    Feat("comeback", feats.Comeback(5)),
    Feat("jackpot", feats.Jackpot(15), "sunburst"),
    Feat("champion", feats.WinsTour(0), "midnight"),
    Feat("high_roller", feats.WinsTour(2), "peacock"),
    Feat("legend", feats.WinsTour(4), "ivory"),
)

FIRST = Edition(
    1, _ROOMS, _CHARMS, _BOSSES, _DIFFICULTIES, _FEATS, by_id(Guest("", charms=("matchbook",)))
)
