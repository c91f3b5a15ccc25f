"""Events as lines of text."""

from collections.abc import Iterable

from game.locales import Words
from game.locales.figures import signed_yen
from game.locales.phrases import name_in, why
from game.locales.table_phrases import table_name, table_summary
from game.modes.game import Game
from game.rules import events as ev
from game.rules.cards import Card
from game.rules.moves import Action, Move
from game.rules.payouts import is_charlie
from game.rules.side_bets import PAYS, SideBet
from game.rules.table import later_rules
from game.rules.view import HandView, View
from game.text.console import Console

_ROUND_RULE = "=" * 58
_HAND_RULE = "*" * 10
_DEALER_RULE = "@" * 4
_TOLD_BY_EVENTS = (Action.START, Action.DOUBLE, Action.SPLIT, Action.SURRENDER, Action.INSURE)
# What is told only after the dealer's cards, once the dealer's turn has begun.
_AFTER_THE_REVEAL = ev.InsuranceSettled | ev.SideBetHit | ev.SideBetSettled | ev.HandSettled
_RESULTS = {1: "text.win", 0: "text.tie", -1: "text.lose"}
_PARTLY_RETURNED = {
    ev.Outcome.SURRENDERED: "text.half_back",
    ev.Outcome.RESCUED: "text.half_back",
    ev.Outcome.ONE_BET_LOST: "text.double_back",
    ev.Outcome.SPARED: "text.spared",
}


class Narrator:
    def __init__(self, words: Words, console: Console, game: Game, view: View) -> None:
        self.view = view
        self._words = words
        self._console = console
        self._game = game
        self._last_shown: tuple[int, int] | None = None
        self._dealing = self._revealing = False
        # Players know the classic game's lines, so there nothing is added to them.
        classic = game.table.name == "classic" or (game.table.play_out and game.stakes)
        self.terse = classic and len(view.seats) == 1 and not later_rules(game.table)

    def line(self, key: str, /, **details: object) -> None:
        self._console.say(self._words(key, **details))

    def name(self, seat: int) -> str:
        return name_in(self._words, self.view, seat)

    def line_about(self, seat: int, key: str, /, **details: object) -> None:
        """A line with the seat's name in it, or the same line said to the lone player."""
        self.line(f"{key}_you" if self._is_you(seat) else key, name=self.name(seat), **details)

    def introduce(self) -> None:
        mode = self._words(f"mode.{self._game.setup.mode}.name")
        self.line("replay.heading", mode=mode, table=table_name(self._words, self._game.table))

    def tell_unusual_rules(self) -> None:
        """At a table whose results would otherwise puzzle someone who knows blackjack."""
        table = self._game.setup.table
        if later_rules(table):
            rules = table_summary(self._words, self._game.table).replace("\u00a0", " ")
            self.line("text.opening_rules", table=table_name(self._words, table), rules=rules)

    def tell(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            if self._revealing and isinstance(event, _AFTER_THE_REVEAL):
                self._reveal()
            self.view = self.view.after([event])
            self._tell_cards(event)
            self._tell_money(event)
            self._tell_side_bets(event)

    def announce(self, seat: int, move: Move) -> None:
        """Say a move that the reader did not type, unless its events will."""
        if move.action == Action.BET:
            self.line_about(seat, "text.bets", amount=move.amount)
        elif move.action in (Action.HIT, Action.STAND, Action.DECLINE):
            self.line_about(seat, f"text.did.{move.action}")
        elif move.action not in _TOLD_BY_EVENTS:
            action = self._words(f"action.{move.action}")
            self.line("text.chooses", name=self.name(seat), action=action)

    def show_stakes(self) -> None:
        """What is at stake in a round that was begun before this sitting."""
        for seat, seated in enumerate(self.view.seats):
            in_play = sum(hand.own_stake for hand in seated.hands)
            if staked := seated.bet if self.view.settled else in_play:
                self.line_about(seat, "text.bets", amount=staked)
            for side in seated.next_side_bets if self.view.settled else seated.side_bets:
                self._tell_side_bets(ev.SideBetPlaced(seat, side.bet, side.stake))
                if side.line:
                    self._tell_side_bets(ev.SideBetHit(seat, side.bet, side.line))

    def show_table(self) -> None:
        self.line("text.dealer_hand")
        for card in self.view.dealer.cards:
            self._show_card(card)
        if self._game.table.exposed:
            self.line("text.total", total=self.view.dealer.total.best)
        self._console.say(_HAND_RULE)
        for seat, seated in enumerate(self.view.seats):
            if not seated.hands:
                self.line_about(seat, "text.sits_out")
            for place in range(len(seated.hands)):
                self._show_hand(seat, place)

    def turn_to(self, seat: int, place: int) -> None:
        """Show the hand again, unless it is the one just above."""
        if self._last_shown != (seat, place):
            self._show_hand(seat, place)
        if len(self.view.seats) > 1:
            # The other seats' hands have pushed the dealer's off the screen.
            cards = self._words("common.list_separator").join(
                map(self._card_name, self.view.dealer.shown)
            )
            self.line("text.dealer_shows", cards=cards)

    def _tell_cards(self, event: ev.Event) -> None:
        match event:
            case ev.RoundStarted():
                self._console.say(_ROUND_RULE)
                self._dealing = True
            case ev.Shuffled() if self._game.table.penetration or self.view.cards_dealt:
                self.line("text.shuffled")
            case ev.CardDealt() | ev.DealerDealt() if self._dealing:
                dealt = 2 * (len(self.view.hands) - 1) + len(self._game.table.dealer_hidden)
                if self.view.cards_dealt == dealt:
                    self._dealing = False
                    self.show_table()
            case ev.CardDealt(seat, place) | ev.Burned(seat, place):
                self._show_hand(seat, place)
            case ev.Peeked(natural):
                self.line("text.peek_natural" if natural else "text.peek_clear")
            case ev.Foreseen(card):
                self.line("text.foreseen", card=self._card_name(card))
            case ev.DealerTurnBegan():
                self._revealing = True

    def _tell_money(self, event: ev.Event) -> None:
        match event:
            case ev.Insured(seat, cost):
                self.line_about(seat, "text.insured", cost=cost)
            case ev.EvenMoneyTaken(seat):
                self.line_about(seat, "text.took_even_money")
            case ev.Doubled(seat, place, cost):
                stake = self.view.seats[seat].hands[place].stake
                self.line_about(seat, "text.doubled" if cost else "text.free_double", stake=stake)
            case ev.Split(seat, _, cost):
                self.line_about(seat, "text.split" if cost else "text.free_split")
            case ev.Rescued(seat):
                self.line_about(seat, "text.rescued")
            case ev.Surrendered(seat):
                self.line_about(seat, "text.surrendered")
            case ev.InsuranceSettled(seat, returned, net):
                key = "text.insurance_won" if returned else "text.insurance_lost"
                self.line_about(seat, key, amount=abs(net))
            case ev.HandSettled(seat, place, outcome, _, net):
                self._show_result(seat, place, outcome, net)

    def _tell_side_bets(self, event: ev.Event) -> None:
        match event:
            case ev.SideBetPlaced(seat, bet, amount):
                self._side_line(seat, "text.side_placed", bet, amount=amount)
            case ev.SideBetHit(seat, bet, line):
                made = self._words(f"side.line.{line}")
                self._side_line(seat, "text.side_hit", bet, line=made, odds=PAYS[bet][line])
            case ev.SideBetSettled(seat, bet, line, _, net):
                key = "text.side_won" if line else "text.side_lost"
                self._side_line(seat, key, bet, amount=abs(net))

    def _side_line(self, seat: int, key: str, bet: SideBet, **details: object) -> None:
        self.line_about(seat, key, bet=self._words(f"side.{bet}.name"), **details)

    def _show_result(self, seat: int, place: int, outcome: ev.Outcome, net: int) -> None:
        hands = self.view.seats[seat].hands
        key = _result_key(outcome, hands[place])
        if len(hands) > 1:
            self.line(key, name=self._title(seat, place))
        else:
            self.line_about(seat, key)
        if not self.terse and self._game.stakes:
            reason = why(self._words, hands[place], self.view.dealer)
            self.line("text.detail", why=reason, net=signed_yen(net))

    def _is_you(self, seat: int) -> bool:
        return seat == 0 and not self.view.seats[seat].name

    def _title(self, seat: int, place: int) -> str:
        key = "text.hand_you" if self._is_you(seat) else "text.hand"
        title, hands = self._words(key, name=self.name(seat)), len(self.view.seats[seat].hands)
        if hands == 1:
            return title
        return self._words("text.hand_of", title=title, number=place + 1, of=hands)

    def _show_hand(self, seat: int, place: int) -> None:
        hand = self.view.seats[seat].hands[place]
        self._console.say(self._title(seat, place))
        for card in hand.cards:
            self._show_card(card)
        self.line("text.total", total=hand.total.best)
        self._console.say(_HAND_RULE)
        if hand.natural:
            self.line("text.natural")
        elif hand.total.bust:
            self.line("text.bust")
        elif is_charlie(self._game.table, len(hand.cards), hand.total.best):
            self.line("text.charlie", cards=len(hand.cards))
        self._last_shown = seat, place

    def _reveal(self) -> None:
        self._revealing = False
        self._console.say(_DEALER_RULE)
        self.line("text.reveal")
        for card in self.view.dealer.cards:
            self._console.pause()
            self._show_card(card)
        self.line("text.dealer_total", total=self.view.dealer.total.best)

    def _show_card(self, card: Card | None) -> None:
        self.line("text.card", card=self._card_name(card))

    def _card_name(self, card: Card | None) -> str:
        if card is None or card.suit is None:
            return self._words("text.hidden" if card is None else "text.joker")
        return self._words("text.card_name", suit=self._words(f"suit.{card.suit}"), rank=card.rank)


def _result_key(outcome: ev.Outcome, hand: HandView) -> str:
    key = _RESULTS[outcome.sign]
    # With none of the seat's money on the hand, no bet is forfeit or returned.
    if not hand.stake or (not hand.own_stake and outcome.sign <= 0):
        return f"{key}_duel"
    return _PARTLY_RETURNED.get(outcome, key)
