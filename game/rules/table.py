"""A table: its settings, checked, and what follows from them."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, SupportsFloat

from game.rules.cards import DECK, JOKER, Card, Rank
from game.rules.settings import (
    CHOICES,
    NEEDS,
    Doubling,
    FaceDown,
    HoleCard,
    NaturalTakes,
    Need,
    Ratio,
    Surrender,
    Ties,
    Variant,
)

MAX_AMOUNT = 10**12
MAX_SEATS = 7
MAX_PENETRATION = 0.9


class SettingError(ValueError):
    """A table setting does not exist, or has a value that it may not take."""

    def __init__(self, key: str, value: object) -> None:
        super().__init__(key, value)
        self.key = key
        self.value = value

    def __str__(self) -> str:
        if self.key not in Table.__dataclass_fields__:
            return f"{self.key!r} is not a table setting; they are {', '.join(SETTINGS)}"
        allowed = _OPEN_RANGES.get(self.key) or ", ".join(map(str, CHOICES.get(self.key, ())))
        return f"{self.key} cannot be {self.value!r}; it takes {allowed}"


class ConflictError(SettingError):
    """Two settings, `key` and `other`, have values that cannot go together."""

    def __init__(self, need: Need) -> None:
        super().__init__(need.key, need.value)
        self.args = (need,)
        self.need = need
        self.other = need.other

    def __str__(self) -> str:
        allowed = " or ".join(map(str, self.need.allowed))
        return f"{self.key} = {self.value} needs {self.other} = {allowed}"


_OPEN_RANGES = {
    "name": "a string",
    "penetration": f"a number from 0 to {MAX_PENETRATION}",
    "blackjack_pays": 'whole numbers of at least 1:1, such as "6:5" or (6, 5)',
    "min_bet": f"a whole number from 1 to {MAX_AMOUNT:,}",
    "max_bet": f"0 for no limit, or a whole number from min_bet to {MAX_AMOUNT:,}",
    "variant": "a Variant",
}
# By whether an ace shows.
_NO_SURRENDER = {False: (Surrender.NONE,), True: (Surrender.NONE, Surrender.EARLY_NOT_ACE)}
_DOUBLE_TOTALS = {
    Doubling.NONE: range(0),
    Doubling.ANY: range(22),
    Doubling.NINE_TO_ELEVEN: range(9, 12),
    Doubling.TEN_TO_ELEVEN: range(10, 12),
}


def _whole(number: Any) -> int:
    if int(number) != number:
        raise ValueError(number)
    return int(number)


def _ratio(pays: Any) -> Ratio:
    won, staked = map(int, pays.split(":")) if isinstance(pays, str) else map(_whole, pays)
    if not MAX_AMOUNT >= won >= staked >= 1:
        raise ValueError(pays)
    return Ratio(won, staked)


@dataclass(frozen=True, kw_only=True)
class Table:
    """The house rules. The defaults are the `strip` table; the name is no part of equality."""

    name: str = field(default="", compare=False)
    decks: int = 6
    jokers: int = 0
    penetration: float = 0.75
    dealer_hits_soft_17: bool = False
    blackjack_pays: Ratio = Ratio(3, 2)
    hole_card: HoleCard = HoleCard.PEEK
    face_down: FaceDown = FaceDown.SECOND
    double: Doubling = Doubling.ANY
    double_after_split: bool = True
    max_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: Surrender = Surrender.LATE
    insurance: bool = True
    charlie: int = 0
    play_out: bool = False
    min_bet: int = 100
    max_bet: int = 0
    side_bets: bool = False
    pip_tens: bool = True
    ties: Ties = Ties.PUSH
    natural_takes: NaturalTakes = NaturalTakes.ALL
    natural_beats_natural: bool = False
    dealer_22_pushes: bool = False
    any_21_wins: bool = False
    bonus_21: bool = False
    double_any_cards: bool = False
    double_rescue: bool = False
    free_doubles: bool = False
    free_splits: bool = False
    variant: Variant = Variant()

    def __post_init__(self) -> None:
        for key, choices in CHOICES.items():
            value = getattr(self, key)
            if value not in choices:
                raise SettingError(key, value)
            # Plain strings are welcome, and become the enum's members.
            object.__setattr__(self, key, choices[choices.index(value)])
        for key, convert in (("blackjack_pays", _ratio), ("min_bet", _whole), ("max_bet", _whole)):
            try:
                object.__setattr__(self, key, convert(getattr(self, key)))
            except (TypeError, ValueError, OverflowError):
                raise SettingError(key, getattr(self, key)) from None
        checks = {
            "name": isinstance(self.name, str),
            "variant": isinstance(self.variant, Variant),
            "penetration": isinstance(self.penetration, SupportsFloat)
            and 0 <= self.penetration <= MAX_PENETRATION,
            "min_bet": 1 <= self.min_bet <= MAX_AMOUNT,
            "max_bet": self.max_bet == 0 or self.min_bet <= self.max_bet <= MAX_AMOUNT,
        }
        for key, holds in checks.items():
            if not holds:
                raise SettingError(key, getattr(self, key))
        if need := self.unmet_need():
            raise ConflictError(need)
        self._adopt_from_variant()

    def _adopt_from_variant(self) -> None:
        for key in ("ties", "double_any_cards"):
            value, usual = getattr(self.variant, key), getattr(Variant, key)
            if value != usual:
                object.__setattr__(self, key, value)
                object.__setattr__(self, "variant", replace(self.variant, **{key: usual}))

    def unmet_need(self, **settings: Any) -> Need | None:
        """What keeps the table from being changed like this."""
        for need in NEEDS:
            value, other = (settings.get(k, getattr(self, k)) for k in (need.key, need.other))
            if value == need.value and other not in need.allowed:
                return need
        return None

    def changed(self, **settings: Any) -> "Table":
        for key, value in settings.items():
            if key not in self.__dataclass_fields__:
                raise SettingError(key, value)
        return replace(self, **settings)

    def fitted(self, key: str, value: Any) -> "Table":
        """The table with this setting, and with those that cannot go with it changed to suit."""
        settings = {key: value}
        while need := self.unmet_need(**settings):
            if need.other == key:
                settings[need.key] = getattr(Table, need.key)
            else:
                settings[need.other] = need.allowed[-1]
        return self.changed(**settings)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every card of a full shoe."""
        removed = self.variant.removed_ranks + (() if self.pip_tens else (Rank.TEN,))
        deck = tuple(card for card in DECK if card.rank not in removed)
        return deck * self.decks + (JOKER,) * self.jokers + self.variant.extra_cards

    @cached_property
    def double_totals(self) -> range:
        return _DOUBLE_TOTALS[self.double]

    @cached_property
    def peeks(self) -> bool:
        """Whether a dealer's natural is known before anyone plays."""
        return self.hole_card == HoleCard.PEEK and not self.variant.hides_both

    @cached_property
    def exposed(self) -> bool:
        """Whether both of the dealer's cards are dealt face up."""
        return self.face_down == FaceDown.NONE and not self.variant.hides_both

    @cached_property
    def surrenders_early(self) -> bool:
        return self.surrender in (Surrender.EARLY, Surrender.EARLY_NOT_ACE)

    @cached_property
    def dealer_hidden(self) -> tuple[bool, ...]:
        """For each card that the dealer gets in the deal, whether it lies face down."""
        if self.variant.hides_both:
            return True, True
        if self.hole_card == HoleCard.NONE:
            return (False,)
        return self.face_down == FaceDown.FIRST, self.face_down == FaceDown.SECOND

    def bet_range(self, money: int) -> range:
        """The bets open to a seat with this money: empty if it must sit out."""
        return range(self.min_bet, min(money, self.max_bet or MAX_AMOUNT) + 1)

    def side_bet_range(self, bet: int, money: int) -> range:
        """What one side bet may be, beside this main bet and with this money left."""
        return range(1, min(bet, money) + 1 if self.side_bets else 1)

    def offers_surrender(self, ace_shows: bool) -> bool:
        return self.surrender not in _NO_SURRENDER[ace_shows]

    def doubles_free(self, cards: int, total: int) -> bool:
        """Whether the house stakes the double of such a hand."""
        return self.free_doubles and cards == 2 and 9 <= total <= 11

    def splits_free(self, value: int) -> bool:
        """Whether the house stakes the split of two cards of this value."""
        return self.variant.free_split or (self.free_splits and value != 10)

    @staticmethod
    def insurance_cost(stake: int) -> int:
        return stake // 2

    def is_even_money(self, natural: bool) -> bool:
        """Whether insuring such a hand is taking even money."""
        won, staked = self.blackjack_pays
        return natural and won * 2 == staked * 3 and not self.natural_beats_natural

    def dealer_draws(self, total: int, soft: bool) -> bool:
        stands_on = self.variant.dealer_stands_on
        return total < stands_on or (total == 17 and soft and self.dealer_hits_soft_17)


SETTINGS = tuple(key for key in Table.__dataclass_fields__ if key not in ("name", "variant"))
# Those added since the first release.
LATER_SETTINGS = SETTINGS[SETTINGS.index("max_bet") + 1 :]


def later_rules(table: Table) -> set[str]:
    """The settings for which the first release would refuse this table, or play another game."""
    keys = {key for key in LATER_SETTINGS if getattr(table, key) != getattr(Table, key)}
    if table.face_down == FaceDown.NONE:
        keys.add("face_down")
    if table.surrender == Surrender.EARLY_NOT_ACE:
        keys.add("surrender")
    return keys
