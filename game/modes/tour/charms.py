"""The charms. Each changes the table, adds a payout line or gives charges."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from types import MappingProxyType

from game.modes.tour import house_rules as rules
from game.modes.tour import lines
from game.rules.cards import Rank, Suit

MAX_CHARMS = 5
WELCOME_CHARM = "matchbook"


class Kind(StrEnum):
    PAYOUT = "payout"
    RULE = "rule"
    TRICK = "trick"


class Build(StrEnum):
    """Charms of one build make each other stronger."""

    HIGH_CARDS = "high_cards"
    LONG_HANDS = "long_hands"
    DOUBLES = "doubles"
    PATIENCE = "patience"
    TRICKS = "tricks"
    SEVENS = "sevens"
    HEARTS = "hearts"


@dataclass(frozen=True)
class Charm:
    """`cost` is a percentage of the goal of the room before the shop.

    `figures` feeds the charm's words as well as its `change` and `line`. Some act by name alone:
    `foresee`, `burn` and `spy` are charges in each room, and `extra_rounds` lengthens it.
    A line that `echoes` is worked out after the others.
    """

    id: str
    kind: Kind
    cost: int
    figures: lines.Figures = field(default_factory=dict)
    line: lines.Line | None = None
    change: rules.Change | None = None
    builds: tuple[Build, ...] = ()
    unlocked_by: str = ""
    echoes: bool = False


_PAYOUT, _RULE, _TRICK = Kind
_HIGH, _LONG, _DOUBLES, _PATIENCE, _TRICKS, _SEVENS, _HEARTS = ((build,) for build in Build)

# fmt: off
_CATALOGUE = (
    Charm("matchbook", _PAYOUT, 16, {"percent": 20}, lines.wins),
    Charm("top_hat", _PAYOUT, 24, {"percent": 200, "suited": 500}, lines.natural, builds=_HIGH),
    Charm("crown", _PAYOUT, 22, {"percent": 35}, lines.courts, builds=_HIGH),
    Charm("twins", _PAYOUT, 22, {"percent": 80}, lines.opening_pair, builds=_HIGH),
    Charm("staircase", _PAYOUT, 24, {"percent": 45}, lines.cards_past_two, builds=_LONG),
    Charm("bullseye", _PAYOUT, 24, {"percent": 150}, lines.drawn_to_21, builds=_LONG + _SEVENS),
    Charm("umbrella", _PAYOUT, 22, {"percent": 50}, lines.busts, builds=_LONG),
    Charm("cufflinks", _PAYOUT, 26, {"percent": 200}, lines.doubles_won, builds=_DOUBLES),
    Charm("champagne", _PAYOUT, 22, {"percent": 50}, lines.dealer_busts, builds=_PATIENCE),
    Charm("hot_streak", _PAYOUT, 22, {"percent": 30, "most": 150}, lines.streak,
          builds=_PATIENCE + _TRICKS),
    Charm("lucky_sevens", _PAYOUT, 22, {"percent": 50, "jackpot": 777}, lines.sevens,
          builds=_SEVENS),
    Charm("locket", _PAYOUT, 24, {"percent": 45}, lines.hearts, builds=_HEARTS),
    Charm("diamond", _PAYOUT, 28, {"percent": 100}, lines.echo_pat_hand,
          builds=_HIGH + _PATIENCE, echoes=True),
    Charm("gramophone", _PAYOUT, 28, {"percent": 200}, lines.echo_long_hand, builds=_LONG,
          echoes=True),
    Charm("dice", _PAYOUT, 28, {"percent": 150}, lines.echo_raise, builds=_DOUBLES, echoes=True),
    Charm("mirror", _PAYOUT, 30, {"percent": 50}, lines.echo_always, builds=tuple(Build),
          unlocked_by="jackpot", echoes=True),
    Charm("bow_tie", _PAYOUT, 24, {"percent": 200}, lines.flushes, builds=_HEARTS + _HIGH,
          unlocked_by="one_suit"),
    Charm("phoenix", _PAYOUT, 24, {"percent": 60}, lines.comeback, unlocked_by="comeback"),
    Charm("hourglass", _PAYOUT, 24, {"percent": 100, "rounds": 10}, lines.late_wins,
          unlocked_by="last_call"),
    Charm("piggy_bank", _PAYOUT, 26, {"percent": 2}, lines.interest, unlocked_by="halfway"),

    Charm("jester", _RULE, 22, {"count": 4, "percent": 100}, lines.jokers, rules.more_jokers,
          _LONG),
    Charm("fan", _RULE, 24, {"cards": 5, "percent": 500}, lines.charlies, rules.charlie, _LONG),
    Charm("long_glove", _RULE, 24, {"percent": 150}, lines.doubles_won,
          rules.both(rules.setting(double="any"), rules.variant(double_any_cards=True)), _DOUBLES),
    Charm("scissors", _RULE, 24, {"percent": 100}, lines.splits_won,
          rules.variant(free_split=True), _DOUBLES + _HIGH),
    Charm("scales", _RULE, 20, change=rules.tilting_ties(1), builds=_PATIENCE),
    Charm("ace_sleeve", _RULE, 24, {"count": 8, "odds": 3},
          change=rules.both(rules.adding_ranks(Rank.ACE), rules.natural_odds), builds=_HIGH),
    Charm("razor", _RULE, 24, {"percent": 20}, lines.pat_wins,
          rules.removing(Rank.FOUR, Rank.FIVE, Rank.SIX), _HIGH),
    Charm("cocktail", _RULE, 30, {"total": 19}, change=rules.dealer_draws_to, builds=_PATIENCE),
    Charm("pocket_watch", _RULE, 18, {"extra_rounds": 12}),
    Charm("horseshoe", _RULE, 22, {"count": 12, "percent": 70}, lines.wins_with_a_seven,
          rules.adding_ranks(Rank.SEVEN), _SEVENS, "three_sevens"),
    Charm("rose", _RULE, 22, {"count": 52, "percent": 30}, lines.wins_with_a_heart,
          rules.adding_suit(Suit.HEARTS), _HEARTS, "on_a_roll"),
    Charm("white_flag", _RULE, 20, {"percent": 80, "lowest": 12, "highest": 16},
          lines.stiff_surrender, rules.setting(surrender="early"), _PATIENCE, "long_hand"),

    Charm("crystal_ball", _TRICK, 26, {"foresee": 9}, builds=_TRICKS + _DOUBLES),
    Charm("lighter", _TRICK, 24, {"burn": 6}, builds=_TRICKS + _LONG),
    Charm("monocle", _TRICK, 24, {"spy": 15}, builds=_TRICKS),
    Charm("rabbit", _TRICK, 24, {"foresee": 4, "percent": 80}, lines.win_by_trick, builds=_TRICKS),
    Charm("wand", _TRICK, 26, {"foresee": 3, "burn": 3, "spy": 3}, builds=_TRICKS,
          unlocked_by="champion"),
)
# fmt: on

CHARMS: Mapping[str, Charm] = MappingProxyType({charm.id: charm for charm in _CATALOGUE})
STARTING_CHARMS = tuple(charm.id for charm in _CATALOGUE if not charm.unlocked_by)
