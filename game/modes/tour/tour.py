"""The Tour as a mode: a run from the first bet to the summary."""

from dataclasses import replace

from game.coach.answers import Forecast, Odds, Question
from game.modes.career import Career
from game.modes.game import Checkpoint, Game
from game.modes.phase import Phase, Progress
from game.modes.setup import STARTING_MONEY, Setup
from game.modes.tally import Counts
from game.modes.tour import events as told
from game.modes.tour import moves, rooms, settlement
from game.modes.tour.change import Change
from game.modes.tour.coach.questions import about_bets, about_hand
from game.modes.tour.coach.snapshot import Snapshot
from game.modes.tour.content import Edition
from game.modes.tour.deck import OwnDeck
from game.modes.tour.draws import draw_bosses
from game.modes.tour.effects import Charges
from game.modes.tour.in_force import InForce
from game.modes.tour.run import TRICKS, Door, Run
from game.modes.tour.seeds import derived_seed
from game.modes.tour.showdown import BetSize, Showdown
from game.modes.tour.soundness import is_sound
from game.modes.tour.terms import Terms
from game.rules import events as ev
from game.rules.moves import Action, IllegalMoveError, Move
from game.rules.shoe import Deck, Shoe
from game.rules.table import Table
from game.rules.view import View

_CHARGED = (*TRICKS, Action.POCKET)


class Tour(Game):
    """One player's run through the rooms of an edition. `pool` has the charms that it may meet.

    While cards are in play, `bet` is the round's opening bet and `run_at_bet` the run before it.
    `last_round` is the one that was settled last, with what was in force for it.
    """

    def __init__(self, setup: Setup, edition: Edition) -> None:
        options = setup.tour
        fits = (
            len(setup.players) == 1,
            0 <= options.stake < len(edition.difficulties),
            options.guest in ("", *edition.guests),
            set(options.unlocked) <= set(edition.charms),
        )
        if not all(fits):
            raise ValueError(setup)
        self.edition = edition
        self.terms = Terms(edition, options.stake)
        # Everyone plays the same daily Tour, whatever they have unlocked.
        self.pool = frozenset(edition.starting_charms + (() if options.daily else options.unlocked))
        guest = edition.guest(options.guest)
        self.run = self.run_at_bet = Run(
            bosses=draw_bosses(edition, setup.seed),
            charms=guest.charms,
            guest=guest.id,
            number=options.number,
            deck=OwnDeck.of(guest.deck),
            path=(Door(),) * edition.has_doors,
        )
        self.bet = 0
        self.last_round: tuple[Showdown, InForce] | None = None
        super().__init__(setup)
        change = self._change()
        self._enter(change, 0)
        self._collect(change.events)
        self._take_up(change.run)

    @property
    def money(self) -> int:
        return self.players[0].money

    @property
    def phase(self) -> Phase:
        return self.run.phase

    @property
    def progress(self) -> Run:
        return self.run

    @property
    def board_table(self) -> Table:
        return Table()

    @property
    def in_force(self) -> InForce:
        """What bears on the hand in play, or on the coming one."""
        return self.terms.in_force(self.run, self.run.room)

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return super().legal_moves + tuple(dict.fromkeys(m.action for m in self.tour_moves()))

    def buy_in(self, room: int) -> int:
        """A player who was given more or less money than usual has every buy-in in proportion."""
        return self.terms.room(room).buy_in * self.setup.players[0].money // STARTING_MONEY

    def tour_moves(self) -> list[Move]:
        """The open moves that are no part of a round, each with its number."""
        return moves.open_moves(self._change(), self.money) if self.at_rest else []

    def allows(self, move: Move) -> bool:
        return super().allows(move) or move in self.tour_moves()

    def push(self, move: Move) -> list[ev.Event]:
        before = self.run
        if super().allows(move):
            events = self._play(move)
        elif move in self.tour_moves():
            change = self._change()
            if moves.make(change, move, self.shoe):
                self._enter(change, before.room + 1)
            self._collect(change.events)
            if change.run.doors and change.run.phase == before.phase == Phase.SHOP:
                # No card is dealt until a door is taken, which lays the table afresh.
                self.run = self.run_at_bet = change.run
            else:
                self._take_up(change.run)
            events = change.events
        else:
            raise IllegalMoveError(move, self.legal_moves)
        return events if self.run is before else [*events, told.RunChanged(self.run)]

    @property
    def has_chart(self) -> bool:
        return not self.run.deck.cards

    def advice_question(self, view: View) -> Question[Odds]:
        if not self.run.deck.cards:
            return super().advice_question(view)
        return about_hand(Snapshot.in_play(self.terms, self.run_at_bet, self.bet, self.round, view))

    @property
    def room_and_round(self) -> tuple[int, int] | None:
        return (self.run.room + 1, self.run.rounds_here + 1) if self.run.deck.cards else None

    def forecast_question(self) -> Question[Forecast] | None:
        if not (self.run.deck.cards and Action.BET in self.legal_moves):
            return None
        bets, room = self.bet_range, self.terms.room(self.run.room)
        wanted = room.medium_bet, room.table.min_bet, room.table.max_bet
        possible = (max(bets.start, min(bet, bets.stop - 1)) for bet in wanted)
        snapshot = Snapshot.before_bet(self.terms, self.run, self.money)
        return about_bets(snapshot, tuple(dict.fromkeys(possible)))

    def score(self, seat: int, counts: Counts) -> int:
        return self.run.score

    def added_to(self, career: Career) -> Career:
        run, stake, best = self.run, self.terms.stake, dict(career.best_wins)
        if run.dawned:
            for name in (f"guest.{run.guest}", *(f"charm.{charm}" for charm in run.won_with)):
                best[name] = max(stake, best.get(name, 0))
        opened = min(stake + 1 if run.won else 0, len(self.edition.difficulties) - 1)
        return replace(
            career,
            feats=tuple(dict.fromkeys(career.feats + run.feats)),
            open_stake=max(career.open_stake, opened),
            runs=max(career.runs, run.number if self.rounds_played else 0),
            best_wins=best,
        )

    def restore(self, checkpoint: Checkpoint, progress: Progress | None = None) -> None:
        stacked = bool(self.setup.cards)
        if not (isinstance(progress, Run) and is_sound(self.terms, progress, stacked=stacked)):
            raise ValueError(progress)
        if min(checkpoint.money, default=0) < self.terms.reserve(progress):
            raise ValueError(checkpoint.money)
        self._take_up(progress)
        super().restore(checkpoint)

    def _change(self) -> Change:
        return Change(self.terms, self.setup.seed, self.pool, self.run)

    def _take_up(self, run: Run) -> None:
        """Make this the run, with the table that goes with it, and open a round there."""
        self.run, self.table = run, self.terms.table(run, run.room)
        self._open_round()

    def _open_round(self) -> None:
        run, player = self.run, self.players[0]
        self.run_at_bet = run
        player.charges = {use: left for use in _CHARGED if (left := run.charges.of(use))}
        if run.deck.cards:
            seed = derived_seed(self.setup.seed, "deck", run.room, run.rounds_here)
            player.deck = Deck(self.shoe, run.deck.pile, run.deck.spent, seed, run.deck.lead)
            player.sleeve = run.deck.sleeve
        super()._open_round()

    def _collect(self, events: list[ev.Event]) -> None:
        """Move the money that these events give or take away from the table."""
        self.players[0].money += sum(e.amount for e in events if type(e) is ev.MoneyChanged)

    def _enter(self, change: Change, room: int) -> None:
        money = self.buy_in(room) if self.terms.room(room).buy_in else self.money
        if money != self.money:
            change.tell(ev.MoneyChanged(0, money - self.money))
        rooms.enter(change, room, money)
        table, seed = self.terms.table(change.run, room), self.setup.seed
        self.shoe = Shoe(table, derived_seed(seed, "shoe", room), self.shoe.stacked)
        if money < table.min_bet:
            change.set(phase=Phase.LOST)
        elif change.run.deck.cards:
            rooms.before_hand(change, self.shoe)
        else:
            change.tell(ev.Shuffled())

    def _play(self, move: Move) -> list[ev.Event]:
        if move.action == Action.BET:
            self.bet = move.amount or 0
            if self.terms.size_of(self.run, self.bet) == BetSize.LARGE:
                self.run = self.run.changed(charges=self.run.charges + Charges(large=-1))
        elif move.action in _CHARGED:
            self.run = self.run.changed(charges=self.run.charges + Charges(**{move.action: -1}))
        events = super().push(move)
        if not self.at_rest:
            self._follow_deck()
        return events

    def _follow_deck(self) -> None:
        """Bring the run's account of the player's deck up to what the round has drawn."""
        player = self.players[0]
        if player.deck:
            pile, spent = tuple(player.deck.remaining), tuple(player.deck.discards)
            deck = self.run.deck.changed(pile=pile, spent=spent, sleeve=player.sleeve, lead=None)
            self.run = self.run.changed(deck=deck)

    def showdown(self, settled: list[ev.HandSettled]) -> Showdown:
        """The round in play, with its hands settled so."""
        hands, run = self.players[0].hands, self.run_at_bet
        outcomes, net = [hand.outcome for hand in settled], sum(hand.net for hand in settled)
        lead, size = hands[0].cards[0], self.terms.size_of(run, self.bet)
        return Showdown(self.bet, hands, outcomes, run, net, self.money, lead=lead, size=size)

    def _after_round(self, events: list[ev.Event]) -> None:
        self._follow_deck()
        change, in_force, deck = self._change(), self.in_force, self.players[0].deck
        settled = [event for event in events if type(event) is ev.HandSettled]
        show = self.showdown(settled)
        self.last_round = show, in_force
        show.insurance_net = sum(e.net for e in events if type(e) is ev.InsuranceSettled)
        if deck:
            nets = [hand.net for hand in settled]
            settlement.pay_hands(change, in_force, show, nets, self.round.dealer.cards)
            change.set(rounds_here=self.run.rounds_here + 1)
        else:
            settlement.pay_round(change, in_force, show)
        self.players[0].money += show.bonus
        settlement.close_round(change, in_force, show)
        # The lines are paid just before the round ends.
        events[-1:-1], change.events = change.events, events
        if deck:
            self.shoe.shuffle()
            change.tell(ev.Gathered())
        if change.run.rooms_cleared > change.run.room:
            rooms.clear(change, self.money)
            self._collect(change.events)
        settlement.award_feats(change, show)
        if deck and change.run.phase == Phase.PLAYING:
            rooms.before_hand(change, self.shoe, deck.foreseen, after_win=bool(show.won))
            if self.money < self.terms.reserve(change.run):
                change.set(phase=Phase.LOST)
        self.run, self.table = change.run, self.terms.table(change.run, change.run.room)
