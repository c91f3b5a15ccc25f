"""Cards as players write them: with suits to be dealt, or as bare ranks to be asked about."""

import re

from game.messages import InputError
from game.readers.typed import plain, shown
from game.rules.cards import JOKER, Card, Rank, Suit

_SUIT_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC")
_BETWEEN_CARDS = re.compile(r"(?<=\S)(?:[-/+・]| [-/+・] )(?=\S)|[,; ]")
_RANK = "(?P<rank>10|[2-9ATJQK])"
# The suit follows its rank, or in a word that starts with a suit, comes before it.
_RANK_FIRST = re.compile(f"{_RANK}(?P<suit>[SHDC]?)")
_SUIT_FIRST = re.compile(f"(?P<suit>[SHDC]){_RANK}")
_JOKER_NAMES = ("JK", "JOKER", "🃏", plain("ジョーカー"))
_RANK_NAMES = {"1": "A", "11": "A", "ACE": "A", "TEN": "T", "JACK": "J", "QUEEN": "Q", "KING": "K"}
_TOTAL = re.compile(
    r"(?:hard|soft|ハ-ド|ソフト) ?[0-9]{1,2}|[hs]1[1-9]|[hs]2[01]|[4-9]|1[0-9]|2[01]"
)


def read_cards(value: object) -> tuple[Card, ...]:
    """Cards with their suits."""
    return _read_all(value, bare_ranks=False)


def read_ranks(value: object) -> tuple[Card, ...]:
    """Cards that need no suits: a bare rank has none."""
    return _read_all(value, bare_ranks=True)


def read_hand(value: object) -> tuple[Card, ...]:
    written = plain(_as_text(value))
    if _TOTAL.fullmatch(written):
        raise InputError("bare_total", value=shown(_as_text(value)))
    # One card is no hand, so this is not a joker.
    return read_ranks("J K" if written == "jk" else value)


def _as_text(value: object) -> str:
    """JSON may give a number, or a list of numbers and words."""
    items = value if type(value) is list else [value]
    return " ".join(item if isinstance(item, str) else shown(item) for item in items)


def _read_all(value: object, *, bare_ranks: bool) -> tuple[Card, ...]:
    words = [word for word in _BETWEEN_CARDS.split(plain(_as_text(value)).upper()) if word]
    cards = {word: _read_word(word, bare_ranks) for word in dict.fromkeys(words)}
    return tuple(card for word in words for card in cards[word])


def _read_word(word: str, bare_ranks: bool) -> list[Card]:
    """One card, or several run together: `A7`, `AsKh`."""
    if word in _JOKER_NAMES:
        return [JOKER]
    if bare_ranks and "JK" in word:
        raise InputError("jack_king", value=shown(word))
    letters = _RANK_NAMES.get(word, word).translate(_SUIT_SIGNS)
    pattern = _SUIT_FIRST if letters[0] in "SHDC" else _RANK_FIRST
    cards, read_to = [], 0
    while (match := pattern.match(letters, read_to)) and (match["suit"] or bare_ranks):
        suit = Suit(match["suit"]) if match["suit"] else None
        cards.append(Card(Rank(match["rank"].replace("T", "10")), suit))
        read_to = match.end()
    if read_to < len(letters):
        raise InputError("rank" if bare_ranks else "card", value=shown(word))
    return cards
