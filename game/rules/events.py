"""What happened at the table. No event names a card that lies face down."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.cards import Card
from game.rules.side_bets import Line, SideBet


class Outcome(StrEnum):
    EVEN_MONEY = "even_money"
    SURRENDERED = "surrendered"
    SURRENDER_VOID = "surrender_void"
    BUST = "bust"
    DEALER_NATURAL = "dealer_natural"
    BOTH_NATURAL = "both_natural"
    NATURAL = "natural"
    CHARLIE = "charlie"
    DEALER_BUST = "dealer_bust"
    HIGHER = "higher"
    EQUAL = "equal"
    LOWER = "lower"
    TIE_WON = "tie_won"
    TIE_LOST = "tie_lost"
    RESCUED = "rescued"
    DEALER_22 = "dealer_22"
    NATURAL_BEATS_NATURAL = "natural_beats_natural"
    TWENTY_ONE = "twenty_one"
    # Where a dealer's natural does not take all: a double comes back, or a split's whole stake.
    ONE_BET_LOST = "one_bet_lost"
    SPARED = "spared"
    # The lines of `bonus_21`.
    FIVE_CARD_21 = "five_card_21"
    SIX_CARD_21 = "six_card_21"
    SEVEN_CARD_21 = "seven_card_21"
    MIXED_678 = "mixed_678"
    SUITED_678 = "suited_678"
    SPADES_678 = "spades_678"
    MIXED_777 = "mixed_777"
    SUITED_777 = "suited_777"
    SPADES_777 = "spades_777"

    @property
    def sign(self) -> int:
        """1 for a win, 0 for a tie, -1 for a loss."""
        return -1 if self in _LOSSES else 0 if self in _TIES else 1

    @property
    def is_natural(self) -> bool:
        """Whether it is paid as a blackjack."""
        return self in (Outcome.NATURAL, Outcome.NATURAL_BEATS_NATURAL)


_LOSSES = frozenset(
    {
        Outcome.SURRENDERED,
        Outcome.SURRENDER_VOID,
        Outcome.RESCUED,
        Outcome.BUST,
        Outcome.DEALER_NATURAL,
        Outcome.ONE_BET_LOST,
        Outcome.LOWER,
        Outcome.TIE_LOST,
    }
)
_TIES = frozenset({Outcome.BOTH_NATURAL, Outcome.EQUAL, Outcome.DEALER_22, Outcome.SPARED})


class Source(StrEnum):
    """Where a player's card comes from."""

    SHOE = "shoe"
    DECK = "deck"
    SLEEVE = "sleeve"


class Event:
    """The base of all events. Modes add their own, so pass over those you do not know."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class BetPlaced(Event):
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class SideBetPlaced(Event):
    seat: int
    bet: SideBet
    amount: int


@dataclass(frozen=True, slots=True)
class RoundStarted(Event):
    """The last round's cards leave, and the seats that bet get a hand."""


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    fresh_set: bool = False


@dataclass(frozen=True, slots=True)
class Gathered(Event):
    """The house's cards are back in the shoe between rounds, with no show of shuffling."""


@dataclass(frozen=True, slots=True)
class DeckShuffled(Event):
    """A seat's own deck has been dealt through, and now holds these `cards`."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class CardDealt(Event):
    seat: int
    hand: int
    card: Card
    source: Source = Source.SHOE


@dataclass(frozen=True, slots=True)
class DealerDealt(Event):
    card: Card | None


@dataclass(frozen=True, slots=True)
class SideBetHit(Event):
    """It is now certain to pay this line. A dealer's natural, once shown, may bring a better."""

    seat: int
    bet: SideBet
    line: Line


@dataclass(frozen=True, slots=True)
class Insured(Event):
    seat: int
    cost: int


@dataclass(frozen=True, slots=True)
class EvenMoneyTaken(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Peeked(Event):
    natural: bool


@dataclass(frozen=True, slots=True)
class Doubled(Event):
    """The `cost` is 0 if the house stakes it."""

    seat: int
    hand: int
    cost: int


@dataclass(frozen=True, slots=True)
class Split(Event):
    """The `cost` is 0 if the house stakes the new hand."""

    seat: int
    hand: int
    cost: int


@dataclass(frozen=True, slots=True)
class Surrendered(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Rescued(Event):
    """A doubled hand is given up."""

    seat: int
    hand: int


@dataclass(frozen=True, slots=True)
class Foreseen(Event):
    card: Card


@dataclass(frozen=True, slots=True)
class Burned(Event):
    seat: int
    hand: int


@dataclass(frozen=True, slots=True)
class Pocketed(Event):
    """The hand's last card goes into the sleeve."""

    seat: int
    hand: int
    card: Card


@dataclass(frozen=True, slots=True)
class DealerTurnBegan(Event):
    pass


@dataclass(frozen=True, slots=True)
class HoleTurned(Event):
    place: int
    card: Card


@dataclass(frozen=True, slots=True)
class InsuranceSettled(Event):
    seat: int
    returned: int
    net: int


@dataclass(frozen=True, slots=True)
class SideBetSettled(Event):
    seat: int
    bet: SideBet
    line: Line | None
    returned: int
    net: int


@dataclass(frozen=True, slots=True)
class HandSettled(Event):
    seat: int
    hand: int
    outcome: Outcome
    returned: int
    net: int


@dataclass(frozen=True, slots=True)
class BonusPaid(Event):
    """A payout line that a mode adds. `source` means nothing to the rules."""

    seat: int
    source: str
    amount: int


@dataclass(frozen=True, slots=True)
class Credited(Event):
    """A mode's `source` decided a hand, which it made this much better. No money moves."""

    seat: int
    source: str
    amount: int


@dataclass(frozen=True, slots=True)
class MoneyChanged(Event):
    """Money that a mode gives or takes away from the table, as in a shop."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    shuffle_due: bool
