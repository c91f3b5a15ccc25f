"""The dealer's part in a game: what they do, feel and say as each event is played.

A card is only looked at here once it has been shown, and a peek's finding never is.
"""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.modes.tally import round_sign
from game.rules import events as ev
from game.rules.side_bets import PAYS
from game.window.kit.controls import Item
from game.window.kit.display import TICKS_PER_SECOND
from game.window.table import dealer_gestures as gestures
from game.window.table.dealer import AT_THE_PLAYER, Dealer
from game.window.table.dealer_gestures import Gesture
from game.window.table.dealer_lines import Lines, occasion_of
from game.window.table.rule_words import pushes_on_22
from game.window.table.sitting import Sitting
from game.window.table.tableau import HOUSE_DEALER
from game.window.table.win_sizes import WinSize, size_for_odds
from sprites.people.expressions import Mood
from sprites.people.speech import bubble

SPEECH_SIZE = (290, 62)
_LINE_TICKS = round(3.4 * TICKS_PER_SECOND)
_TALK_SECONDS = 1.0
_CHEERED = ("natural", "bonus", "streak", "long_hand")


class DealerPart:
    """A remark on a round waits until all has been shown, and gives way to any other line."""

    def __init__(self, table: Sitting, streak: Callable[[], int]) -> None:
        """`streak` gives that of the seat in view, as its badge has it."""
        self._table, self._streak, self._occasion = table, streak, ""
        self._about = 0
        self._lines = Lines(table.session.setup.seed)
        self._line = ""  # its key, since the language may change
        self._ticks_left, self._ended = 0, False

    @property
    def _dealer(self) -> Dealer:
        return self._table.stage.dealer

    @property
    def _talks(self) -> bool:
        return self._table.attended and self._table.ui.settings.dealer_talks

    def parts(self) -> Iterator[Item]:
        if self._line and self._talks:
            room = self._table.frame.figure
            spot = FRect(room.centerx + 68, room.bottom - 134, *SPEECH_SIZE)
            yield Item(spot, bubble(self._table.words(self._line)))

    def tick(self) -> None:
        self._ticks_left -= 1
        if self._line and self._ticks_left <= 0:
            self._line = ""
            self._table.ui.redraw()

    def greet(self) -> None:
        dealer, self._line = self._dealer, ""
        dealer.look(AT_THE_PLAYER)
        dealer.feel(Mood.PLEASED if dealer.who == HOUSE_DEALER else dealer.manner.resting)
        dealer.do(dealer.manner.flourish)
        self._remark("greeting")

    def concede(self) -> None:
        """The player has cleared the room."""
        if self._dealer.who == HOUSE_DEALER:
            self._act(Mood.DELIGHTED, gestures.APPLAUD)
        else:
            self._act(Mood.SORRY, gestures.SHRUG)
        self._remark("beaten")

    def threaten(self) -> None:
        """Without a word, as the boss's panel has the threat."""
        self._act(Mood.SLY, gestures.WAG)

    def make_move(self) -> None:
        self._act(self._dealer.manner.lost[0], self._dealer.manner.flourish)
        self._remark("move")

    def _act(self, mood: Mood, gesture: Gesture) -> None:
        self._dealer.look(AT_THE_PLAYER)
        self._dealer.feel(mood)
        self._dealer.do(gesture)

    def _remark(self, occasion: str) -> None:
        table = self._table
        played = table.tableau.shown.rounds_dealt
        if key := self._lines.pick(table.words, self._dealer.who, occasion, played):
            self._say(key)

    def _say(self, key: str) -> None:
        self._occasion = ""
        if self._talks:
            self._line, self._ticks_left = key, _LINE_TICKS
            self._dealer.talk(_TALK_SECONDS)
            self._table.ui.redraw()

    def hold_breath(self) -> None:
        self._line = ""
        self._dealer.talk(0)
        self._dealer.feel(Mood.INTENT, 3)

    def placed(self, event: ev.Event) -> None:
        dealer, layout = self._dealer, self._table.stage.layout
        cards = self._table.tableau.shown.dealer.cards
        match event:
            case ev.RoundStarted():
                dealer.feel(dealer.manner.resting)
                dealer.do(gestures.READY_TO_DEAL)
            case ev.Shuffled():
                self._work(gestures.SHUFFLE, layout.frame.dealer)
            case ev.CardDealt(seat, hand, source=source):
                gesture = gestures.DEAL if source == ev.Source.SHOE else Gesture()
                self._work(gesture, layout.seats[seat].hands[hand].area)
            case ev.DealerDealt():
                self._work(gestures.DEAL, layout.frame.dealer)
            case ev.Peeked() if None in cards:
                self._at_card(gestures.PEEK, cards.index(None))
                dealer.feel(Mood.INTENT, 0.55)
            case ev.DealerTurnBegan() if None in cards:
                self._at_card(gestures.READY_TO_FLIP, cards.index(None))
            case ev.HoleTurned(place):
                self._at_card(gestures.FLIP, place)

    def shown(self, event: ev.Event) -> None:
        table, dealer = self._table, self._dealer
        view = table.tableau.shown
        match event:
            case ev.CardDealt(seat, place) if seat in table.people:
                hand = view.seats[seat].hands[place]
                if hand.total.bust or hand.total.best == 21:
                    dealer.feel((dealer.manner.lost if hand.total.bust else dealer.manner.won)[0])
            case ev.DealerDealt() | ev.HoleTurned():
                if pushes_on_22(table.tableau.table, view.dealer):
                    dealer.feel(Mood.SLY)
                elif view.dealer.total.bust or view.dealer.natural:
                    dealer.feel(Mood.STARTLED if view.dealer.total.bust else Mood.SLY)
                elif len(view.dealer.shown) > 1:
                    dealer.feel(dealer.manner.resting)
            case ev.SideBetHit(bet=bet, line=line):
                if size_for_odds(PAYS[bet][line]) >= WinSize.HUGE:
                    self._act(Mood.DELIGHTED, gestures.APPLAUD)
                else:
                    dealer.feel(dealer.manner.won[0])
            case ev.Doubled(seat, cost=0) | ev.Split(seat, cost=0) if table.tableau.stakes:
                self._work(gestures.PAY, table.stage.layout.seats[seat].area)
            case (
                ev.HandSettled(seat, net=net)
                | ev.InsuranceSettled(seat, net=net)
                | ev.SideBetSettled(seat, net=net)
            ):
                gesture = gestures.PAY if net > 0 else gestures.COLLECT if net else gestures.KNOCK
                spot = table.stage.layout.seats[seat].area
                on_the_left = spot.right < table.frame.figure.centerx
                if table.tableau.stakes:
                    self._work(gesture.mirrored() if on_the_left else gesture, spot)
            case ev.RoundEnded():
                self._ended = True
                self._take_result()

    def rested(self, last_round: bool) -> None:
        table = self._table
        if (
            self._ended
            and last_round
            and not table.session.over
            and self._dealer.who == HOUSE_DEALER
        ):
            self._remark("last_round")
        # Once the turn has passed, the badge is another seat's.
        elif self._occasion and (self._occasion != "streak" or self._about == table.tableau.focus):
            self._remark(self._occasion)
        self._ended, self._occasion = False, ""
        if turn := table.tableau.turn:
            hands = table.stage.layout.seats[turn[0]].hands
            self._dealer.watch(hands[turn[1]].area, table.frame.figure)
        else:
            self._dealer.look(AT_THE_PLAYER)

    def sweep(self) -> None:
        self._work(gestures.SWEEP, self._table.frame.tray)

    def _work(self, gesture: Gesture, spot: FRect) -> None:
        self._dealer.do(gesture)
        self._dealer.watch(spot, self._table.frame.figure)

    def _at_card(self, gesture: Gesture, place: int) -> None:
        self._work(gesture if place else gesture.mirrored(), self._table.frame.dealer)

    def _take_result(self) -> None:
        table, manner, view = self._table, self._dealer.manner, self._table.tableau.shown
        playing = [number for number in table.people if view.seats[number].hands]
        if not playing:
            return
        number = max(playing, key=lambda number: abs(view.seats[number].net))
        seat, sign = view.seats[number], round_sign(view.seats[number])
        self._about, streak = number, self._streak() if number == table.tableau.focus else 0
        occasion = occasion_of(view, seat, table.tallies[number], streak)
        if seat.net > 0 >= sign:
            # A side bet has made up for the hand.
            occasion, sign = "side_bet", 1
        if self._dealer.who != HOUSE_DEALER:
            occasion = ("", "won", "lost")[sign]
        if occasion in _CHEERED:
            self._act(Mood.DELIGHTED, gestures.APPLAUD)
        elif occasion in ("bad_beat", "own_natural", "tie_lost", "on_22"):
            self._act(Mood.SORRY, gestures.SHRUG)
        elif sign:
            self._act(*(manner.won if sign > 0 else manner.lost))
        if occasion == "natural" or self._lines.is_time(view.rounds_dealt):
            self._occasion = occasion
