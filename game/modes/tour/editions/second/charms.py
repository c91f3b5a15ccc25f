"""The charms, by the build that each serves best."""

from game.modes.tour import counts
from game.modes.tour import effects as fx
from game.modes.tour import house_rules as rules
from game.modes.tour import payouts as pay
from game.modes.tour.content import Build, Charm, Rarity, by_id
from game.modes.tour.effects import Effect, Occasion
from game.modes.tour.house_rules import every
from game.modes.tour.payouts import Grows, Multiplies, Pays
from game.modes.tour.room_deeds import LendsCards, LendsToSleeve, SetsAside
from game.rules.cards import JOKER, Card, Rank, parse_cards
from game.rules.settings import Ties

_COMMON, _UNCOMMON, _RARE = Rarity.COMMON, Rarity.UNCOMMON, Rarity.RARE


def _charm(name: str, rarity: Rarity, builds: str, *effects: Effect, feat: str = "") -> Charm:
    return Charm(name, effects, 0, tuple(map(Build, builds.split())), feat, rarity)


# fmt: off
CHARMS = by_id(
    _charm("matchbook", _COMMON, "", Pays(90, counts.wins)),
    _charm("cigar", _UNCOMMON, "", Multiplies(40, counts.wins)),
    _charm("candle", _COMMON, "", Multiplies(100, counts.wins), Grows(-25, Occasion.ROOM_CLEARED),
           feat="fifth_night"),
    _charm("mirror", _RARE, "", fx.RepeatsNeighbour()),
    _charm("phoenix", _COMMON, "", Multiplies(120, counts.comeback), feat="comeback"),
    _charm("black_cat", _COMMON, "", Pays(30, counts.wins), Grows(6, counts.losses),
           feat="tenth_night"),
    _charm("hourglass", _COMMON, "", pay.MultipliesLate(120, counts.wins, rounds=8),
           feat="last_call"),
    _charm("piggy_bank", _UNCOMMON, "", Pays(12, counts.tokens_held), feat="halfway"),
    _charm("tip_jar", _COMMON, "", fx.TokensARoom(3)),
    _charm("pocket_watch", _COMMON, "", fx.MoreRounds(5)),

    _charm("top_hat", _UNCOMMON, "high_cards thin_deck", Multiplies(200, counts.naturals)),
    _charm("crown", _COMMON, "high_cards", Pays(100, counts.courts)),
    _charm("twins", _COMMON, "high_cards thin_deck", Pays(280, counts.opening_pair)),
    _charm("diamond", _UNCOMMON, "high_cards patience", Multiplies(70, counts.pat_wins)),
    _charm("pearls", _UNCOMMON, "high_cards", Multiplies(20, counts.wins),
           Grows(12, counts.naturals), feat="jackpot"),
    _charm("razor", _UNCOMMON, "high_cards thin_deck", SetsAside((Rank.FIVE, Rank.SIX)),
           Pays(80, counts.pat_wins)),
    _charm("ace_sleeve", _UNCOMMON, "high_cards sleeve", LendsToSleeve(Card.parse("AS")),
           Pays(120, counts.aces)),

    _charm("staircase", _COMMON, "long_hands", Pays(110, counts.cards_past_two)),
    _charm("bullseye", _UNCOMMON, "long_hands sleeve", Multiplies(170, counts.drawn_to_21)),
    _charm("umbrella", _COMMON, "long_hands", Pays(150, counts.busts)),
    _charm("gramophone", _UNCOMMON, "long_hands", Multiplies(120, counts.long_wins)),
    _charm("ivy", _COMMON, "long_hands", Pays(50, counts.wins), Grows(20, counts.long_wins)),
    _charm("fan", _UNCOMMON, "long_hands", rules.Charlie(5), Multiplies(100, counts.charlies)),
    _charm("jester", _UNCOMMON, "long_hands", LendsCards(2, (JOKER,)), Pays(200, counts.jokers)),
    _charm("tightrope", _RARE, "long_hands sleeve", Multiplies(400, counts.drew_on_17)),

    _charm("cufflinks", _COMMON, "doubles", Pays(280, counts.doubles_won)),
    _charm("dice", _UNCOMMON, "doubles", Multiplies(90, counts.raised)),
    _charm("anvil", _UNCOMMON, "doubles", Multiplies(20, counts.wins),
           Grows(7, counts.doubles_won)),
    _charm("long_glove", _UNCOMMON, "doubles long_hands", rules.Sets("double", "any"),
           rules.Sets("double_any_cards", True), Pays(250, counts.doubles_won)),
    _charm("scissors", _COMMON, "doubles high_cards", rules.Sets("free_split", True),
           Pays(300, counts.splits_won)),

    _charm("champagne", _COMMON, "patience", Pays(170, counts.dealer_busts)),
    _charm("corkscrew", _COMMON, "patience", Pays(40, counts.wins), Grows(9, counts.dealer_busts)),
    _charm("turtle", _UNCOMMON, "patience", Multiplies(130, counts.low_wins)),
    _charm("hot_streak", _UNCOMMON, "patience tricks", Multiplies(35, counts.wins_before),
           feat="regular_wins"),
    _charm("scales", _COMMON, "patience", rules.TiltsTies(Ties.PLAYER), Pays(250, counts.ties_won)),
    _charm("cocktail", _RARE, "patience", rules.DealerDrawsTo(19), Pays(50, counts.dealer_busts)),
    _charm("white_flag", _COMMON, "patience", rules.Sets("surrender", "late"),
           pay.PaysSurrender(220, 12, 16), feat="long_hand"),

    _charm("lucky_sevens", _COMMON, "sevens", pay.PaysSevens(240, jackpot=2100)),
    _charm("horseshoe", _UNCOMMON, "sevens", LendsCards(3, every(Rank.SEVEN)),
           Multiplies(110, counts.wins_with_a_seven), feat="three_sevens"),
    _charm("clover", _UNCOMMON, "sevens", Multiplies(20, counts.wins),
           Grows(9, counts.wins_with_a_seven), feat="fifteenth_night"),

    _charm("locket", _COMMON, "hearts", Pays(130, counts.hearts)),
    _charm("bouquet", _COMMON, "hearts", Pays(40, counts.wins), Grows(7, counts.hearts)),
    _charm("rose", _UNCOMMON, "hearts", LendsCards(4, parse_cards("AH KH QH 9H")),
           Multiplies(50, counts.wins_with_a_heart), feat="on_a_roll"),
    _charm("bow_tie", _UNCOMMON, "hearts high_cards", Multiplies(200, counts.flushes),
           feat="one_suit"),
    _charm("kaleidoscope", _UNCOMMON, "long_hands marks", Multiplies(170, counts.three_suits),
           feat="florist_wins"),

    _charm("thimble", _COMMON, "sleeve", fx.Charges(pocket=2), Pays(150, counts.pocket_wins)),
    _charm("dove", _UNCOMMON, "sleeve", Multiplies(250, counts.sleeve_wins)),
    _charm("hip_flask", _COMMON, "sleeve", Pays(24, counts.pips_in_sleeve)),
    _charm("valet", _UNCOMMON, "sleeve", Multiplies(20, counts.wins),
           Grows(12, counts.sleeve_wins), feat="conjurer_wins"),

    _charm("spotlight", _COMMON, "lead high_cards", Pays(200, counts.high_leads)),
    _charm("underdog", _UNCOMMON, "lead long_hands", Multiplies(110, counts.low_leads)),
    _charm("bookends", _UNCOMMON, "lead thin_deck", Multiplies(300, counts.twin_of_lead),
           feat="heiress_wins"),
    _charm("baton", _UNCOMMON, "lead", Multiplies(15, counts.wins), Grows(6, counts.large_wins)),
    _charm("velvet_rope", _UNCOMMON, "lead", fx.Charges(large=2), Pays(50, counts.large_wins)),
    _charm("penny", _UNCOMMON, "lead", Multiplies(250, counts.small_wins), feat="daredevil_wins"),

    _charm("loupe", _COMMON, "marks", Pays(110, counts.marks)),
    _charm("album", _UNCOMMON, "marks", Multiplies(6, counts.marks_owned)),
    _charm("metronome", _RARE, "marks", fx.RepeatsMarks()),
    _charm("chandelier", _RARE, "marks", Multiplies(30, counts.wins),
           Grows(50, Occasion.CARD_SHATTERED), feat="twentieth_night"),
    _charm("library", _UNCOMMON, "marks", Multiplies(20, counts.wins),
           Grows(12, Occasion.CARD_ADDED), feat="acrobat_wins"),

    _charm("corset", _COMMON, "thin_deck", Pays(25, counts.cards_missing)),
    _charm("urn", _UNCOMMON, "thin_deck", Multiplies(20, counts.wins),
           Grows(8, Occasion.CARD_REMOVED)),

    _charm("crystal_ball", _UNCOMMON, "tricks doubles", fx.Charges(foresee=6)),
    _charm("lighter", _COMMON, "tricks long_hands", fx.Charges(burn=3)),
    _charm("monocle", _COMMON, "tricks", fx.Charges(spy=8)),
    _charm("rabbit", _UNCOMMON, "tricks", fx.Charges(foresee=3),
           Multiplies(70, counts.win_by_trick)),
    _charm("wand", _RARE, "tricks", fx.Charges(foresee=3, burn=3, spy=3), feat="champion"),
)
# fmt: on
