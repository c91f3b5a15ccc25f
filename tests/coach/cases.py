"""The reference cases, and small builders that the coach's tests share."""

import json
from pathlib import Path
from typing import Any

from game.coach import Odds
from game.coach.advice import advise
from game.rules import TABLES, Card, Move, Player, Round, SeatView, Shoe, Table, View
from game.rules.cards import Rank
from game.rules.settings import Ratio, Variant

_BARE = set(Rank) - {Rank.JOKER}
_DATA = Path(__file__).parents[1] / "data"


def read_cases(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (_DATA / name).read_text("utf-8").splitlines()]


def table_of(described: str | dict[str, Any]) -> Table:
    if isinstance(described, str):
        return TABLES[described]
    settings = dict(described)
    if "blackjack_pays" in settings:
        settings["blackjack_pays"] = Ratio(*map(int, settings["blackjack_pays"].split(":")))
    return TABLES[settings.pop("base", "strip")].changed(**settings)


def cards(ranks: str) -> tuple[Card, ...]:
    """A bare rank is a spade."""
    return tuple(Card.parse(f"{code}S" if code in _BARE else code) for code in ranks.split())


def tiny(ranks: str, **settings: Any) -> Table:
    """`strip` with only these cards. `settings` may name fields of the variant too."""
    twists = {key: settings.pop(key) for key in vars(Variant()) if key in settings}
    variant = Variant(removed_ranks=tuple(Rank), extra_cards=cards(ranks), **twists)
    return TABLES["strip"].changed(min_bet=1, variant=variant, **settings)


class Sitting:
    """One round with stacked cards, and the view of it."""

    def __init__(self, table: Table, ranks: str, *moves: str, money: int = 1000, seats: int = 1):
        self.table = table
        self.players = [Player("", money) for _ in range(seats)]
        self.round = Round(table, Shoe(table, 1, cards(ranks)), self.players)
        self.view = View(tuple(SeatView("", money) for _ in range(seats)))
        self.play(*["bet 100"] * seats, *moves)

    def play(self, *moves: str) -> None:
        for move in moves:
            self.view = self.view.after(self.round.push(Move.parse(move)))

    def advice(self) -> Odds:
        play = self.round
        return advise(self.table, self.view, play.seat, play.hand, play.legal_moves)


def go_on():
    """The pause of a coach that nothing holds up."""
