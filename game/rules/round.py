"""One round, from the bets to settlement."""

from collections.abc import Generator, Sequence

from game.rules import events as ev
from game.rules.cards import Card
from game.rules.checks import expect
from game.rules.choices import allows_bet, double_cost, open_actions, open_tricks, split_cost
from game.rules.moves import Action, IllegalMoveError, Move
from game.rules.payouts import is_contested, results
from game.rules.seats import Dealer, Hand, Player
from game.rules.shoe import Shoe
from game.rules.side_bets import SideBet
from game.rules.side_stakes import SideStake
from game.rules.table import MAX_SEATS, Table

# A step of the round: it yields the open actions at each decision, and is sent the move.
_Step = Generator[tuple[Action, ...], Move, None]

_BET = (Action.BET,)
_BET_OR_NOT = (Action.BET, Action.DECLINE)
_START = (Action.START,)
_SURRENDER_OR_NOT = (Action.SURRENDER, Action.DECLINE)
_INSURE_OR_NOT = (Action.INSURE, Action.DECLINE)


class Round:
    """Takes moves until `legal_moves` is empty. Without `stakes` it starts with `start`.

    `seat` and `hand` say whose decision it is.
    """

    def __init__(
        self, table: Table, shoe: Shoe, players: Sequence[Player], *, stakes: bool = True
    ) -> None:
        expect(table, Table)
        expect(shoe, Shoe)
        for player in players:
            expect(player, Player)
        if not 1 <= len(players) <= MAX_SEATS:
            raise ValueError(f"a table seats 1 to {MAX_SEATS} players, not {len(players)}")
        self.table = table
        self.players = players
        self.dealer = Dealer()
        self.seat = self.hand = 0
        self._shoe = shoe
        self._playing: list[tuple[int, Player]] = []
        self._side_stakes: list[SideStake] = []
        self._next_known = self._ace_shows = False
        self._happened: list[ev.Event] = []
        self._steps = self._run(stakes)
        self.legal_moves: tuple[Action, ...] = next(self._steps, ())

    def allows(self, move: Move) -> bool:
        expect(move, Move)
        if move.action not in self.legal_moves:
            return False
        if move.action != Action.BET:
            return move.amount is None and not move.side_bets
        return allows_bet(self.table, self.players[self.seat].money, move)

    def push(self, move: Move) -> list[ev.Event]:
        """Make the move and run on to the next decision. Returns what happened."""
        if not self.allows(move):
            raise IllegalMoveError(move, self.legal_moves)
        self._happened = []
        try:
            self.legal_moves = self._steps.send(move)
        except StopIteration:
            self.legal_moves = ()
        return self._happened

    def push_quietly(self, move: Move) -> None:
        """`push`, for a caller that reads no events."""
        self.push(move)

    def _run(self, stakes: bool) -> _Step:
        yield from self._take_bets(stakes)
        if not self._playing:
            return
        up = self._deal()
        for stake in self._side_stakes:
            self._happened += stake.judge(up, natural_shows=False)
        table = self.table
        self._ace_shows = ace_shows = up is not None and up.is_ace
        peeks = table.peeks and up is not None and (ace_shows or up.value == 10)
        if peeks and table.surrenders_early and table.offers_surrender(ace_shows):
            yield from self._offer_early_surrender()
        if ace_shows and table.insurance:
            yield from self._offer_insurance()
        if peeks and not table.exposed:
            self._happened.append(ev.Peeked(self.dealer.natural))
        if not (peeks and self.dealer.natural):
            for self.seat, player in self._playing:  # noqa: B020
                # A split lengthens the list as it is walked.
                for self.hand, hand in enumerate(player.hands):
                    yield from self._play(player, hand)
                    hand.kept = player.sleeve
        self._play_dealer()
        for stake in self._side_stakes:
            self._happened += stake.judge(up, natural_shows=self.dealer.natural)
        self._settle()

    def _take_bets(self, stakes: bool) -> _Step:
        for seat, player in enumerate(self.players):
            player.hands, player.insurance = [], 0
            if stakes and player.money < self.table.min_bet:
                continue
            self.seat = seat
            move = yield (_BET_OR_NOT if player.may_sit_out else _BET) if stakes else _START
            if move.action == Action.DECLINE:
                continue
            amount = move.amount or 0
            player.money -= amount
            player.hands.append(Hand(amount))
            self._playing.append((seat, player))
            self._happened.append(ev.BetPlaced(seat, amount))
            for bet, beside in move.side_bets:
                stake = SideStake(seat, player, SideBet(bet), beside)
                self._side_stakes.append(stake)
                self._happened.append(stake.place())

    def _deal(self) -> Card | None:
        """Returns the dealer's up card."""
        self._happened.append(ev.RoundStarted())
        if self._shoe.shuffle_due:
            self._shoe.shuffle()
            self._happened.append(ev.Shuffled())
        up = None
        hidden = self.table.dealer_hidden
        for place in (0, 1):
            for seat, player in self._playing:
                self._deal_to(seat, 0, player.hands[0])
            if place == len(hidden):
                break
            card = self._draw()
            self.dealer.add(card)
            if hidden[place]:
                self.dealer.hidden.append(place)
                self._happened.append(ev.DealerDealt(None))
            else:
                up = card
                self._happened.append(ev.DealerDealt(card))
        return up

    def _offer_early_surrender(self) -> _Step:
        for self.seat, player in self._playing:  # noqa: B020
            hand = player.hands[0]
            if not hand.natural and (yield _SURRENDER_OR_NOT).action == Action.SURRENDER:
                self._surrender(hand)

    def _offer_insurance(self) -> _Step:
        for self.seat, player in self._playing:  # noqa: B020
            hand = player.hands[0]
            even_money = self.table.is_even_money(hand.natural)
            cost = self.table.insurance_cost(hand.stake)
            if hand.surrendered or not (even_money or 1 <= cost <= player.money):
                continue
            if (yield _INSURE_OR_NOT).action == Action.DECLINE:
                continue
            if even_money:
                hand.even_money = True
                self._happened.append(ev.EvenMoneyTaken(self.seat))
            else:
                player.money -= cost
                player.insurance = cost
                self._happened.append(ev.Insured(self.seat, cost))

    def _play(self, player: Player, hand: Hand) -> _Step:
        moved = False
        while True:
            if len(hand.cards) == 1:
                self._deal_to(self.seat, self.hand, hand)
            actions = open_actions(self.table, player, hand, self._ace_shows)
            if player.charges or player.sleeve:
                actions = self._with_tricks(actions, player, hand, moved)
            if len(actions) == 1:
                return
            action = (yield actions).action
            if action == Action.STAND:
                return
            self._make(action, player, hand)
            moved = True

    def _make(self, action: str, player: Player, hand: Hand) -> None:
        match action:
            case Action.HIT:
                self._deal_to(self.seat, self.hand, hand)
            case Action.DOUBLE:
                self._double(player, hand)
            case Action.SPLIT:
                self._split(player, hand)
            case Action.SURRENDER:
                self._surrender(hand)
            case Action.POCKET | Action.SLEEVE:
                self._use_sleeve(player, hand)
            case trick:
                self._use_trick(Action(trick), player, hand)

    def _with_tricks(
        self, actions: tuple[Action, ...], player: Player, hand: Hand, moved: bool
    ) -> tuple[Action, ...]:
        if moved and not hand.doubled:
            # A trick leaves two cards in the hand, but it was the hand's first move.
            actions = tuple(action for action in actions if action != Action.SURRENDER)
        return actions + open_tricks(
            self.table,
            player,
            hand,
            actions,
            next_known=self._next_known,
            dealer_hides=bool(self.dealer.hidden),
        )

    def _double(self, player: Player, hand: Hand) -> None:
        cost = double_cost(self.table, hand)
        player.money -= cost
        hand.double(cost)
        self._happened.append(ev.Doubled(self.seat, self.hand, cost))
        self._deal_to(self.seat, self.hand, hand)

    def _split(self, player: Player, hand: Hand) -> None:
        cost = split_cost(self.table, hand)
        player.money -= cost
        player.hands.insert(self.hand + 1, hand.split(cost))
        self._happened.append(ev.Split(self.seat, self.hand, cost))

    def _surrender(self, hand: Hand) -> None:
        hand.surrendered = True
        given_up = ev.Rescued(self.seat, self.hand) if hand.doubled else ev.Surrendered(self.seat)
        self._happened.append(given_up)

    def _use_sleeve(self, player: Player, hand: Hand) -> None:
        """Fill the sleeve from the hand, or empty it into the hand."""
        assert player.deck is not None
        if player.sleeve is None:
            player.charges[Action.POCKET] -= 1
            card = player.sleeve = hand.pocketed = hand.take_last()
            player.deck.hand_over(card)
            self._happened.append(ev.Pocketed(self.seat, self.hand, card))
        else:
            card, player.sleeve = player.sleeve, None
            player.deck.take_back(card)
            hand.play_from_sleeve(card)
            self._happened.append(ev.CardDealt(self.seat, self.hand, card, ev.Source.SLEEVE))

    def _use_trick(self, trick: Action, player: Player, hand: Hand) -> None:
        player.charges[trick] -= 1
        hand.tricked = True
        if trick == Action.FORESEE:
            card = self._cards_of(self.seat).foresee()
            self._next_known = True
            self._happened.append(ev.Foreseen(card))
        elif trick == Action.SPY:
            self._turn_hole_cards()
        else:
            hand.take_last()
            self._happened.append(ev.Burned(self.seat, self.hand))
            if hand.doubled:
                self._deal_to(self.seat, self.hand, hand)

    def _play_dealer(self) -> None:
        table, dealer = self.table, self.dealer
        self._happened.append(ev.DealerTurnBegan())
        self._turn_hole_cards()
        draws = False
        for _, player in self._playing:
            for hand in player.hands:
                draws = draws or (hand.total <= 21 if table.play_out else is_contested(table, hand))
        while len(dealer.cards) < 2 or (draws and table.dealer_draws(dealer.total, dealer.soft)):
            card = self._draw()
            dealer.add(card)
            self._happened.append(ev.DealerDealt(card))

    def _turn_hole_cards(self) -> None:
        for place in self.dealer.hidden:
            self._happened.append(ev.HoleTurned(place, self.dealer.cards[place]))
        self.dealer.hidden.clear()

    def _settle(self) -> None:
        for seat, player in self._playing:
            if player.deck:
                player.deck.clear_table()
            if player.insurance:
                returned = 3 * player.insurance if self.dealer.natural else 0
                player.money += returned
                self._happened.append(
                    ev.InsuranceSettled(seat, returned, returned - player.insurance)
                )
            for stake in self._side_stakes:
                if stake.seat == seat:
                    self._happened.append(stake.settle())
            settled = results(self.table, player.hands, self.dealer)
            for place, hand in enumerate(player.hands):
                outcome, returned = settled[place]
                player.money += returned
                net = returned - hand.own_stake
                self._happened.append(ev.HandSettled(seat, place, outcome, returned, net))
        self._shoe.clear_table()
        self._happened.append(ev.RoundEnded(self._shoe.shuffle_due))

    def _deal_to(self, seat: int, place: int, hand: Hand) -> None:
        card = self._draw(seat)
        hand.add(card)
        source = ev.Source.DECK if self.players[seat].deck else ev.Source.SHOE
        self._happened.append(ev.CardDealt(seat, place, card, source))

    def _draw(self, seat: int | None = None) -> Card:
        self._next_known = False
        return self._cards_of(seat).draw()

    def _cards_of(self, seat: int | None) -> Shoe:
        """What a seat, or the dealer, draws from, with a card to give."""
        if seat is not None and (deck := self.players[seat].deck):
            if deck.empty:
                deck.refill()
                self._happened.append(ev.DeckShuffled(seat, tuple(deck.remaining)))
            return deck
        if self._shoe.empty:
            self._happened.append(ev.Shuffled(self._shoe.refill()))
        return self._shoe
