"""The text game: ask, play the move, tell what happened."""

from game.coach.answers import Odds
from game.coach.counting.systems import System, count_in
from game.locales import Words
from game.locales.coach_phrases import count_lines, mistake_notice, standard_allows
from game.locales.figures import percent, signed_yen
from game.messages import InputError, Message
from game.modes.setup import Mode
from game.readers.bets import parse_bet_move, side_bet_fault
from game.readers.moves import action_named
from game.readers.typed import parse_amount, plain
from game.rules.moves import Action, Move
from game.rules.table import MAX_AMOUNT, Table
from game.rules.view import HandView
from game.session import Session
from game.storage.folder import DataFolder
from game.text.advice import odds_lines, review_lines
from game.text.console import Console
from game.text.narrator import Narrator
from game.text.side_bets import pay_table_lines

_MENU_NUMBERS: dict[str, str] = {
    Action.HIT: "1",
    Action.STAND: "2",
    Action.DOUBLE: "3",
    Action.SPLIT: "4",
    Action.SURRENDER: "5",
    Action.INSURE: "6",
    Action.DECLINE: "7",
}
_YES = ("y", "yes", "はい")
_NO = ("n", "no", "いいえ")
_LEAVE = ("q", "quit", "やめる", "おわり", "終了")


class TextGame:
    def __init__(
        self, session: Session, words: Words, console: Console, folder: DataFolder
    ) -> None:
        self._session = session
        self._words = words
        self._console = console
        self._folder = folder
        self._narrator = Narrator(words, console, session.game, session.view)
        self._line = self._narrator.line
        self._alone = len(session.setup.players) == 1
        self._by_name = sum(not player.computer for player in session.setup.players) > 1
        self._coached = False
        self._system: System | None = None
        self._tells_count = False

    def keep_count(self, system: System, *, unasked: bool) -> None:
        """The count comes with the coach's odds, or `unasked` before every bet and move."""
        self._system, self._tells_count = system, unasked

    def run(self, *, resumed: bool) -> None:
        """Plays to the end of the game. EOFError if the input ends first."""
        session = self._session
        self._open(resumed)
        while not session.over:
            for notice in self._folder.take_notices():
                self._console.warn(self._words.say(notice))
            if session.game.at_rest:
                self._announce_round()
            move = self._computer_move() if session.computer_to_move else self._ask()
            if move is None:
                session.leave()
                break
            events = session.play(move)
            for mistake in session.grade(wait=self._coached):
                if self._coached:
                    self._console.say(mistake_notice(self._words, mistake))
            self._narrator.tell(events)
            if session.game.at_rest and not session.game.stakes:
                self._show_tally()
        self._close()

    def _open(self, resumed: bool) -> None:
        setup = self._session.setup
        if resumed:
            self._line("text.resumed")
            if not self._session.game.at_rest:
                self._announce_round()
                self._narrator.show_stakes()
            if not self._session.view.settled:
                self._narrator.show_table()
            return
        if setup.rounds:
            self._line("text.opening", count=setup.rounds)
        else:
            self._line("text.opening_endless")
        if setup.mode != Mode.DUEL:
            self._line("text.opening_broke")
        if not self._narrator.terse:
            self._line("text.opening_coach")
        self._narrator.tell_unusual_rules()
        if self._session.game.table.side_bets:
            self._line("text.opening_side_bets")

    def _announce_round(self) -> None:
        self._console.say()
        self._line("text.round", number=self._session.game.rounds_played + 1)

    def _computer_move(self) -> Move | None:
        session = self._session
        move = session.computer_move(wait=True)
        if move is not None:
            self._narrator.announce(session.seat, move)
        return move

    def _ask(self) -> Move | None:
        """None to leave the table."""
        legal = self._session.legal_moves
        if self._tells_count:
            self._show_count()
        if Action.BET in legal:
            return self._ask_bet()
        if Action.START in legal:
            self._line("text.start")
            return None if self._leaves(self._console.ask()) else Move(Action.START)
        return self._ask_decision(legal)

    def _leaves(self, typed: str) -> bool:
        return self._session.setup.open_ended and plain(typed) in _LEAVE

    def _ask_bet(self) -> Move | None:
        session = self._session
        table, money = session.game.table, session.view.seats[session.seat].money
        name = self._narrator.name(session.seat)
        self._line("text.bet_named" if self._by_name else "text.bet", name=name, money=money)
        while not self._leaves(typed := self._console.ask()):
            if table.side_bets and plain(typed) == "?":
                for line in pay_table_lines(self._words, table, session.view):
                    self._console.say(line)
            elif bet := self._read_bet(typed, money):
                return bet
        return None

    def _read_bet(self, typed: str, money: int) -> Move | None:
        """None once it has said why this is no bet that can be made."""
        session, table = self._session, self._session.game.table
        try:
            bet = parse_bet_move(typed, money, table)
        except InputError as error:
            said = error.message if table.side_bets else Message("text.not_a_number")
            self._console.say(self._words.say(said))
            return None
        if bet is None or bet.amount is None:
            self._line("text.not_a_number")
        elif session.game.allows(bet):
            if parse_amount(typed) is None and not self._narrator.terse:
                # Say what a word or a percentage came to.
                self._narrator.announce(session.seat, bet)
            return bet
        elif fault := side_bet_fault(bet, money, table):
            self._console.say(self._words.say(fault.message))
        else:
            self._refuse_amount(bet.amount, money)
        return None

    def _refuse_amount(self, amount: int, money: int) -> None:
        table = self._session.game.table
        if amount < table.min_bet == 1:
            self._line("text.too_little")
        elif amount > money:
            self._line("text.too_much")
            if amount > MAX_AMOUNT:
                # On standard error, as the classic game's output has no such line.
                self._console.warn(self._words("error.amount_limit", limit=MAX_AMOUNT))
        elif amount < table.min_bet and not table.max_bet:
            self._line("text.minimum", lowest=table.min_bet)
        else:
            self._line("text.limits", lowest=table.min_bet, highest=table.max_bet or MAX_AMOUNT)

    def _ask_decision(self, legal: tuple[str, ...]) -> Move:
        session = self._session
        self._narrator.turn_to(session.seat, session.hand)
        name = self._narrator.name(session.seat)
        self._line("text.what_named" if self._by_name else "text.what", name=name)
        hand = session.deciding
        assert hand is not None
        cost = session.game.table.insurance_cost(hand.stake)
        for action in legal:
            key, back = _menu_key(action, hand, session.game.table), hand.own_stake // 2
            self._line(f"text.menu.{key}", number=_MENU_NUMBERS[action], cost=cost, back=back)
        while True:
            typed = plain(self._console.ask())
            if chosen := _chosen(typed, legal):
                return Move(chosen)
            if typed == "?" and (advice := session.advice()):
                self._coached = True
                table, dealer = session.game.table, session.view.dealer
                for line in odds_lines(self._words, advice.result(), table, hand, dealer):
                    self._console.say(line)
                self._show_standard(advice.result(), hand)
                if not self._tells_count:
                    self._show_count()
            else:
                self._line("text.wrong")

    def _show_standard(self, odds: Odds, hand: HandView) -> None:
        session, words = self._session, self._words
        if (move := session.standard_move(wait=True)) and move != odds.best:
            self._console.say(
                standard_allows(words, session.standard, move, hand, session.game.table)
            )

    def _show_count(self) -> None:
        if self._system is not None:
            count = count_in(self._session.game.table, self._system, self._session.view)
            self._console.say("  ·  ".join(count_lines(self._words, count)))

    def _show_tally(self) -> None:
        counts = self._session.tallies[0].counts
        self._line("duel.tally", wins=counts.wins, losses=counts.losses, ties=counts.ties)

    def _close(self) -> None:
        session = self._session
        session.grade(wait=True)
        seats = session.view.seats
        if not session.game.stakes:
            self._line("text.duel_over")
        elif self._alone and seats[0].money == 0:
            self._line("text.broke")
        elif self._alone:
            if seats[0].money < session.game.table.min_bet:
                self._line("text.below_minimum", lowest=session.game.table.min_bet)
            self._narrator.line_about(0, "text.score", score=seats[0].money)
        else:
            self._line("text.ranking")
            for place, seat in session.snapshot().ranking:
                name = self._narrator.name(seat)
                self._line("text.place", place=place, name=name, score=seats[seat].money)
        for seat, tally in enumerate(session.tallies):
            if placed := tally.counts.side_bets:
                hits, net = tally.counts.side_hits, signed_yen(tally.counts.side_net)
                self._narrator.line_about(
                    seat, "text.side_total", placed=placed, hits=hits, net=net
                )
        if self._coached or not self._narrator.terse:
            for seat, tally in enumerate(session.tallies):
                if tally.counts.accuracy is not None:
                    accuracy = percent(tally.counts.accuracy)
                    self._narrator.line_about(seat, "text.accuracy", accuracy=accuracy)
                    for line in review_lines(self._words, tally, session.game.stakes):
                        self._console.say(line)


def _menu_key(action: str, hand: HandView, table: Table) -> str:
    match action:
        case Action.INSURE if table.is_even_money(hand.natural):
            return "even_money"
        case Action.DOUBLE if table.doubles_free(len(hand.cards), hand.total.best):
            return "free_double"
        case Action.SPLIT if table.splits_free(hand.shown[0].value):
            return "free_split"
        case Action.SURRENDER if hand.doubled:
            return "rescue"
    return action


def _chosen(typed: str, legal: tuple[str, ...]) -> str | None:
    if Action.DECLINE in legal and typed in _YES + _NO:
        return legal[0] if typed in _YES else Action.DECLINE
    by_number = (action for action in legal if _MENU_NUMBERS[action] == typed)
    return next(by_number, None) or action_named(typed, legal)
