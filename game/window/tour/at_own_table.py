"""The Tour at the table for a guest who brings a deck, put together from `own_deck/`."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.locales.tour_phrases import room_title
from game.modes.phase import Phase
from game.modes.tour import events as told
from game.modes.tour import outlook
from game.modes.tour.in_force import Line
from game.modes.tour.lineup import as_step
from game.modes.tour.run import TRICKS
from game.rules import events as ev
from game.rules.moves import Action
from game.rules.view import HandView, SeatView, View
from game.window.kit.controls import Control, Item, Part
from game.window.kit.intents import Intent
from game.window.table import flourishes
from game.window.table.buttons import MoveFace
from game.window.table.playback import Timings
from game.window.table.presenter import deck_of
from game.window.table.sitting import Sitting
from game.window.table.tableau import Tableau
from game.window.tour.at_table import TourAtTable
from game.window.tour.own_deck import (
    captions,
    holdings,
    house,
    lessons,
    loose_cards,
    pay,
    places,
    prospects,
    reward,
    shows,
    staging,
)
from game.window.tour.own_deck.bets import BET_KEYS, Bets
from game.window.tour.own_deck.deck_screen import DeckScreen
from game.window.tour.own_deck.following import on_entering, run_after
from game.window.tour.own_deck.moves import Moves, idle_faces
from game.window.tour.own_deck.pay import Reckoning
from game.window.tour.remember import remember
from sounds.cue import Cue
from sprites.cards.card import card
from sprites.controls import plate
from sprites.controls.readouts import spotlight
from sprites.drawing.palette import GOLD
from sprites.effects import Effect


class OwnDeckAtTable(TourAtTable):
    timings: ClassVar[Timings] = {**TourAtTable.timings, **staging.TIMINGS}
    has_count, waits_at_results = False, True
    bet_intents = (*BET_KEYS.values(), *holdings.FAVOUR_KEYS, Intent.DECK)

    def __init__(self, table: Sitting) -> None:
        super().__init__(table)
        self._bets: Bets | None = None
        self._moves: Moves | None = None
        self._usual_bet = 0
        self._last_round: View | None = None
        self._rewards: list[told.TokensChanged] | None = None
        self._entrance: Effect | None = None
        self._teaching: lessons.Lesson | None = None

    # What is on the table

    def opening(self, tableau: Tableau) -> Tableau:
        run, view = self.run, tableau.shown
        own = loose_cards.as_found(self.table, run.deck)
        tableau = replace(tableau, own=own, flanked=True, dealer=self._who_deals())
        if view.settled and view.seats[0].hands and run.phase != Phase.PLAYING:
            self._reckoning = Reckoning(view.seats[0].net, settled=True)
        elif view.settled:
            self._last_round = view if run.rounds_here else None
            return tableau.cleared()
        return tableau

    def parts(self) -> Iterator[Part]:
        table, terms, run = self.table, self._tour.terms, self.run
        frame, words = table.frame, table.words
        yield from house.top_bar(table, terms, run)
        yield from house.panel(frame, words, terms, run)
        yield from house.hostages(table, terms, run)
        for place, name in enumerate(run.charms):
            yield self._charm(place, name)
        yield holdings.deck_strip(table, run.deck, partial(self._look_at, "cards"))
        yield from holdings.sleeve(table, terms, run)
        if not self._tricks_shown:
            yield from holdings.favours(table, terms, run, betting=self._bets is not None)
        elif self._tricks_shown == 1:
            yield from holdings.favour_in_force(table, terms.edition, run)
        if table.tableau.shown.foreseen and table.tableau.placed.foreseen:
            rect = FRect(0, 0, 88, 22).move_to(center=frame.own_deck.midbottom)
            yield Item(rect, plate.tag(words("tour.next_card"), plate.ACTIVE))
        if self._rewards and terms.edition.tariff:
            yield from self._recap()
            yield from reward.receipt(frame, words, terms.edition.tariff, self._rewards)
        elif table.tableau.shown.seats[0].hands:
            verdict = prospects.verdict(terms, run, self._short_after_win())
            yield from pay.plaque(frame, words, self._reckoning, verdict)
        else:
            yield from self._between_hands()
        if lesson := self._lesson():
            yield Item(lesson.about.inflate(14, 14), spotlight())

    def streak(self) -> int:
        """As the charms count it: a push that a charm pays for is still no win."""
        return self.run.streak

    def streak_badge(self, streak: int) -> Item:
        words = self.table.words("hud.streak", count=streak)
        return Item(places.streak(self.table.frame), plate.tag(words, plate.ACTIVE))

    def reference(self) -> tuple[Intent, str, Callable[[], object]]:
        """A chart for a plain shoe would mislead here."""
        return Intent.DECK, self.table.words("own.deck"), partial(self._look_at, "cards")

    def caption(self, words: str, tone: plate.Tone = plate.GILDED) -> Item:
        betting = self._bets is not None and self.table.waits_for_person
        rect = places.caption(self.table.frame, betting=betting)
        return Item(rect, plate.note(words, 20, tone))

    def notice(self, remark: str) -> Item | None:
        table, words, draft = self.table, self.table.words, self.table.tableau.draft
        if self._bets and draft and self._bets.is_large(draft):
            return self.caption(words("own.spends_large", count=self.run.charges.large), plate.LOST)
        if self._bets and draft is not None and draft not in self._tour.bet_range:
            return None
        if lesson := self._lesson():
            return self.caption(lesson.text, plate.ACTIVE)
        if remark and self._rewards is None:
            return self.caption(remark, plate.LOST)
        line = captions.of_hand(table, self.run, self._short_after_win())
        return self.caption(*line) if line else None

    def result_caption(self) -> Item | None:
        if self.run.phase != Phase.LOST or self.table.animating:
            return None
        cause = captions.of_defeat(self.table.words, self.run, self._tour.money)
        return self.caption(cause, plate.LOST)

    def bonus_lines(self, seat: SeatView) -> list[str]:
        """One for each source, however many hands and cards it paid for."""
        sums: Counter[str] = Counter()
        for source, amount in seat.bonuses:
            sums[source] += amount
        return super().bonus_lines(replace(seat, bonuses=tuple(sums.items())))

    def onward(self) -> str:
        dawn = self.run.phase in (Phase.DAWN, Phase.ENCOUNTER)
        return self.table.words("own.onward") if dawn else super().onward()

    def large_stake(self, seat: SeatView) -> float:
        """A large bet always is one, and so is a medium one doubled."""
        medium = self._tour.terms.room(self.run.room).medium_bet
        return min(super().large_stake(seat), 2 * medium)

    # The bet

    def offered_bet(self) -> int:
        """Never a large one, which is only made on purpose."""
        bets, medium = self._tour.bet_range, self._tour.terms.room(self.run.room).medium_bet
        return max(bets.start, min(self._usual_bet or medium, bets.stop - 1))

    def bet_buttons(self, amount: int, ask_amount: Callable[[], None]) -> list[Part]:
        return list(self._bets.buttons(amount, ask_amount)) if self._bets else []

    def bet_caption(self) -> str:
        return captions.before_bet(self.table, self._tour, self.run)

    # A hand

    def move_faces(self, legal: Sequence[str]) -> Mapping[Action, MoveFace]:
        if self._moves and legal:
            return self._moves.faces(legal)
        return idle_faces(self.table.words, self.run.deck.sleeve)

    def move_buttons(
        self, legal: tuple[str, ...], details: Mapping[Action, str], best: Action | None
    ) -> Iterator[Part]:
        return super().move_buttons(legal, details, best) if self._tricks_shown else iter(())

    def hand_remark(self, hand: HandView) -> str:
        return captions.of_mark(self.table, self._tour, hand) or super().hand_remark(hand)

    # Events

    def placed(self, event: ev.Event) -> None:
        table, playing = self.table, self.run.phase == Phase.PLAYING
        if self._teaching:
            # A lesson is learnt once the player has moved with it in view.
            remember(table.ui, lessons=(self._teaching.id,))
            self._teaching = None
        # Asked now, the coach has the next gauge ready by the time that the lead card lands.
        table.session.forecast()
        loose_cards.move(table, self._tour, self.run, event)
        match event:
            case told.RunChanged(run):
                self.run = run
                loose_cards.lay(table, self.run.deck)
            case told.RoomEntered():
                self._lay_new_table()
                self.run, self._usual_bet = on_entering(self.run), 0
                self._rewards = self._last_round = None
                loose_cards.lay(table, self.run.deck)
            case ev.BetPlaced(amount=amount) if self._bets and not self._bets.is_large(amount):
                self._usual_bet = amount
            case ev.RoundStarted():
                flourishes.clear_banners(table.stage)
                self._bets, self._charms_fired = None, 0
                bet = table.tableau.shown.seats[0].hands[0].stake
                self._reckoning = prospects.reckoning_of(
                    outlook.plain_win(self._tour.terms, self.run, bet)
                )
            case ev.Gathered() if self._tour.phase == Phase.PLAYING:
                self._sweep()
            case told.RoomCleared():
                self._sweep()
                self._rewards = []
            case told.TokensChanged() if self._rewards is not None and playing:
                self._rewards.append(event)
                shows.send_token(table, reward.row_of(table.frame, event.cause).midright)
            case _ if playing:
                staging.begin(table, self.run, event)

    def shown(self, event: ev.Event) -> None:
        table, self.run = self.table, run_after(self.run, event)
        match event:
            case ev.CardDealt(hand=place) | ev.Pocketed(hand=place) | ev.Burned(hand=place):
                hand = table.tableau.shown.seats[0].hands[place]
                if hand.cards == table.session.view.seats[0].hands[place].cards:
                    self._reckoning = prospects.of_hand(self._tour, place)
            case ev.HandSettled():
                self._reckoning = Reckoning(table.tableau.shown.seats[0].net, settled=True)
            case ev.Credited(source=source):
                self._add_line(Line(source, 0))
            case told.LinePaid(source=source, amount=amount, rise=rise):
                self._add_line(Line(source, amount, rise))
            case told.RoomCleared():
                self._cheer_room(0)
            case told.BossChanged(boss):
                self._bring_on(boss)
            case _ if self.run.phase == Phase.PLAYING:
                staging.end(table, self.dealer, self._tour.terms, self.run, event)
        if not isinstance(event, ev.BonusPaid | told.RoomCleared):
            super().shown(event)

    def rested(self) -> None:
        table, tour = self.table, self._tour
        playing = tour.phase == Phase.PLAYING and not table.session.over
        self._bets = Bets(table, tour) if playing and tour.at_rest else None
        hand = table.session.deciding
        self._moves = Moves(table, tour, hand) if hand else None
        if playing and not tour.at_rest:
            self._reckoning = prospects.reckoning_of(outlook.if_won(tour))
        self._teaching = self._lesson()

    def begin(self) -> None:
        table, run = self.table, self.run
        if run.phase in (Phase.SHOP, Phase.ENCOUNTER, Phase.DAWN) and not table.session.over:
            self.between_rounds()
        elif not (table.session.view.rounds_dealt or table.session.over):
            title = room_title(table.words, self._edition, run.room)
            flourishes.banner(table.stage, title, GOLD, 1.8)

    @property
    def _tricks_shown(self) -> int:
        """They share a place with the favours, which are no use once the cards are dealt."""
        in_play = self.table.tableau.turn is not None
        return sum(bool(self.run.charges.of(trick)) for trick in TRICKS) if in_play else 0

    def _bring_on(self, boss: str, *, with_twist: bool = True) -> None:
        super()._bring_on(boss, with_twist=with_twist)
        self._entrance = self.table.stage.effects[-1]

    def _feat_spot(self) -> FRect:
        return self.table.frame.right_box.inflate(0, -24)

    def _trick_spot(self, place: int) -> FRect:
        return places.trick(self.table.frame, place)

    def _short_after_win(self) -> int | None:
        seat = self.table.tableau.shown.seats[0]
        return prospects.short_after_win(self.run, seat, self._reckoning)

    def _charm(self, place: int, name: str) -> Control:
        table, reckoning = self.table, self._reckoning
        seat = table.tableau.shown.seats[0]
        lines = reckoning.lines if reckoning and seat.hands else ()
        firing = {one.source: as_step(one, self._tour.bet) for one in reversed(lines)}
        row = holdings.charm_row(table.words, self._tour.terms, self.run, name, seat, firing)
        rect, read = places.charm(table.frame, place), partial(self._look_at, "charms")
        return Control(f"charm {place}", rect, lambda _: row, read, focusable=False)

    def _between_hands(self) -> Iterator[Item]:
        table = self.table
        # A boss who is making an entrance stands in the same place.
        if self.run.phase == Phase.PLAYING and self._entrance not in table.stage.effects:
            yield from self._recap()
        if self._bets and not table.animating:
            yield from self._bets.gauge.parts()
            if self.run.deck.lead is None:
                yield Item(table.frame.lead, card(None, deck_of(table.ui)))

    def _recap(self) -> Iterator[Item]:
        """It lies where the dealer's cards did, so it waits until they are gone."""
        table = self.table
        if not table.stage.sweeping:
            yield pay.recap(table.frame, table.words, self.run, self._last_round)

    def _lesson(self) -> lessons.Lesson | None:
        if not self.table.waits_for_person or self.run.phase != Phase.PLAYING:
            return None
        return lessons.next_lesson(self.table, self._tour, self._bets)

    def _look_at(self, page: str) -> None:
        ui, view = self.table.ui, self.table.tableau.shown
        held = () if view.settled else [one for hand in view.seats[0].hands for one in hand.shown]
        ui.push(DeckScreen(ui, self._tour.terms, self.run, held, page))

    def _sweep(self) -> None:
        table = self.table
        table.cue(Cue.SWEEP)
        self.dealer.sweep()
        self._last_round = table.tableau.shown
        table.stage.follow(table.tableau.cleared())
