"""The Tour at the table: its words, its tricks, its events, and its screens between rounds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.locales.figures import signed_yen, yen
from game.locales.tour_phrases import boss_twist, feat_prizes, room_title, source_key, source_name
from game.messages import Message
from game.modes.phase import Phase
from game.modes.tour.events import FeatEarned, RoomCleared, RoomEntered, RunChanged
from game.modes.tour.in_force import Line
from game.modes.tour.payouts import Payout
from game.modes.tour.run import TRICKS, TourAction
from game.modes.tour.tour import Tour
from game.rules import events as ev
from game.rules.moves import Action, Move
from game.rules.settings import Surrender
from game.rules.view import HandView, SeatView, View
from game.storage.saves import SavedGame
from game.window.kit.controls import Item, Part
from game.window.kit.intents import Intent
from game.window.table import chip_flights, flourishes, win_sizes
from game.window.table.bar import caption
from game.window.table.mode import ModeAtTable
from game.window.table.playback import Timing, Timings
from game.window.table.presenter import deck_of
from game.window.table.sitting import Sitting
from game.window.table.tableau import HOUSE_DEALER, Tableau
from game.window.tour import hud
from game.window.tour.interlude import open_interlude
from game.window.tour.intro import TourIntro
from game.window.tour.own_deck import pay
from game.window.tour.own_deck.pay import Reckoning
from game.window.tour.sunrise import Sunrise
from sounds.cue import Cue
from sounds.music import Music
from sprites.cards.card import card
from sprites.controls import plate
from sprites.drawing.palette import GOLD, MINT, ROSE
from sprites.drawing.tween import Span
from sprites.effects import Flight


class TourAtTable(ModeAtTable):
    """`run` is the game's, as far as it has been shown."""

    timings: ClassVar[Timings] = {
        ev.Foreseen: Timing(22, lag=16),
        ev.Burned: Timing(22),
        ev.BonusPaid: Timing(30, lag=15),
        RoomCleared: Timing(30, pause=45),
        RoomEntered: Timing(12),
        FeatEarned: Timing(6),
    }

    def __init__(self, table: Sitting) -> None:
        super().__init__(table)
        tour = table.session.game
        assert isinstance(tour, Tour)
        self._tour, self._edition, self.run = tour, tour.edition, tour.run
        self._known_feats = table.ui.stored.career.feats
        self._charms_fired = 0
        self._reckoning: Reckoning | None = None

    def music(self) -> Music:
        """Once the room is over, the band relaxes."""
        if self.run.phase != Phase.PLAYING:
            return Music(self.table.tableau.place)
        boss = self._tour.terms.boss(self.run, self.run.room).id
        return super().music()._replace(boss=bool(boss))

    def felt(self) -> str:
        return self._tour.terms.room(self.run.room).felt

    def place(self) -> str:
        return self._tour.terms.room(self.run.room).id

    def opening(self, tableau: Tableau) -> Tableau:
        """Before a room's first round, the last cards dealt were the room before's."""
        run, tableau = self.run, replace(tableau, flanked=True, dealer=self._who_deals())
        fresh = run.rounds_left == self._tour.terms.rounds(run, run.room)
        return tableau.cleared() if fresh and self._tour.at_rest else tableau

    def looking_back(self, view: View, since: Sequence[str]) -> tuple[Tableau, str]:
        (past, title), run = super().looking_back(view, since), self._tour.run
        left = sum(move.startswith((TourAction.NEXT, TourAction.DOOR)) for move in since)
        number = run.room + (run.phase == Phase.ENCOUNTER) - left
        room, boss = self._tour.terms.room(number), self._tour.terms.boss(run, number)
        # The rules of an earlier room depended on charms that may since have been sold.
        past = replace(past, felt=room.felt, place=room.id, printed=not left)
        past = replace(past, dealer=boss.id or HOUSE_DEALER)
        return past, f"{self.table.words(f'room.{room.id}.name')}  ·  {title}"

    def table_name(self) -> str:
        return self.table.words(f"room.{self._tour.terms.room(self.run.room).id}.name")

    def is_last_round(self) -> bool:
        return self.run.rounds_left == 1

    def parts(self) -> Iterator[Part]:
        yield from hud.parts(self.table, self._tour.terms, self.run)
        if self._reckoning:
            yield from pay.plaque(self.table.frame, self.table.words, self._reckoning)

    def badge_spots(self) -> tuple[FRect, FRect]:
        """The boss has their usual place."""
        return hud.side_row(self.table.frame, 196, 52), hud.side_row(self.table.frame, 254, 50)

    def betting_begins(self) -> None:
        if self.run.rounds_left == 1:
            flourishes.banner(self.table.stage, self.table.words("banner.last_round"), ROSE, 1.6)

    def bet_caption(self) -> str:
        words, view, run = self.table.words, self.table.tableau.shown, self.run
        key, short = f"tour.lesson.{view.rounds_dealt}", run.goal - view.seats[0].money
        if run.room or key not in words.templates:
            key = "tour.last_round" if run.rounds_left == 1 else "tour.to_go"
            key = key if short > 0 else "tour.keep_goal"
        return words(key, amount=yen(short), goal=yen(run.goal))

    def move_buttons(
        self, legal: tuple[str, ...], details: Mapping[Action, str], best: Action | None
    ) -> Iterator[Part]:
        table = self.table
        for place, trick in enumerate(filter(self.run.charges.of, TRICKS)):
            name = f"{table.words(f'action.{trick}')} ×{self.run.charges.of(trick)}"
            rect, hot = self._trick_spot(place), Intent[trick.name]
            use = partial(table.submit, Move(trick))
            detail, lit = details.get(trick, ""), trick == best
            yield table.button(
                trick, rect, name, use, hot=hot, enabled=trick in legal, primary=lit, detail=detail
            )

    def hand_remark(self, hand: HandView) -> str:
        legal, offered = self.table.session.legal_moves, self.table.tableau.table.surrender
        opening = len(hand.cards) == 2 and not hand.from_split and Action.HIT in legal
        spent = opening and offered != Surrender.NONE and Action.SURRENDER not in legal
        return self.table.words("play.no_surrender") if spent else ""

    def coach_caveat(self) -> str:
        if self.run.deck.cards:
            return ""
        pays = any(self._edition.charms[charm].has(Payout) for charm in self.run.charms)
        return self.table.words("coach.omits_charms") if pays else ""

    def result_caption(self) -> Item | None:
        table = self.table
        if self.run.phase == Phase.SHOP and not table.animating:
            prize = signed_yen(self._tour.terms.prize(self.run.room))
            return caption(table.frame, table.words("shop.prize", prize=prize), plate.WON)
        return None

    def win_size(self, seat: int) -> win_sizes.WinSize:
        return win_sizes.size_for_goal(
            self.table.tableau.shown.seats[seat], self.run.buy_in, self.run.goal
        )

    def bonus_lines(self, seat: SeatView) -> list[str]:
        words = self.table.words
        known = (line for line in seat.bonuses if source_key(line[0]) in words.templates)
        return [f"{source_name(words, source)} {signed_yen(amount)}" for source, amount in known]

    def onward(self) -> str:
        shops = self.run.phase == Phase.SHOP and not self.table.session.over
        return self.table.words("settle.shop") if shops else super().onward()

    def placed(self, event: ev.Event) -> None:
        table, stage = self.table, self.table.stage
        match event:
            case RunChanged(run):
                self.run = run
            case RoomEntered():
                self._lay_new_table()
            case ev.RoundStarted():
                self._charms_fired = 0
            case ev.Foreseen():
                table.cue(Cue.CHARM)
                back = card(None, deck_of(table.ui))
                flourishes.from_shoe(stage, back, hud.foreseen_spot(table.frame))
            case ev.BonusPaid(source=charm, amount=amount):
                net = table.tableau.shown.seats[0].net
                self._reckoning = self._reckoning or Reckoning(net, settled=True)
                table.update(printed=False)
                row = hud.charm_row(table.frame, self.run.charms.index(charm))
                flourishes.burst(stage, (row.left + 30, row.centery), 12)
                path, span = (row.midright, table.frame.banner.center), Span(stage.now, 0.28)
                paid = plate.tag(signed_yen(amount), plate.WON)
                stage.effects.append(Flight(paid, (200, 40), path, span, arc=60))

    def shown(self, event: ev.Event) -> None:
        table, stage, words = self.table, self.table.stage, self.table.words
        match event:
            case ev.Burned(seat, place):
                table.cue(Cue.CHARM)
                last = stage.layout.seats[seat].hands[place].cards[-1]
                flourishes.burst(stage, last.midright, 24)
            case ev.BonusPaid(source=charm, amount=amount):
                self._add_line(Line(charm, amount))
            case RoomCleared(_, prize):
                self._cheer_room(prize)
            case RoomEntered(room) if boss := self._tour.terms.boss(self.run, room).id:
                # A lead card is about to land where the twist would be written.
                self._bring_on(boss, with_twist=not self.run.deck.cards)
            case RoomEntered(room):
                flourishes.banner(stage, room_title(words, self._edition, room), GOLD, 1.8)
                self.dealer.greet()
            case FeatEarned(feat) if self._is_news(feat):
                name, prizes = words(f"feat.{feat}.name"), feat_prizes(words, self._edition, feat)
                news = Message("tour.feat_earned", name=name, prizes=prizes)
                table.ui.notices.add(news, self._feat_spot())

    def rested(self) -> None:
        self._reckoning = None
        self.table.update(printed=True)

    def begin(self) -> None:
        session = self.table.session
        if self.run.phase in (Phase.SHOP, Phase.ENCOUNTER, Phase.DAWN):
            self.between_rounds()
        elif not session.view.rounds_dealt and not session.over:
            self.table.ui.push(TourIntro(self.table.ui, self._edition, self.run))

    def between_rounds(self) -> None:
        open_interlude(self.table, self._tour)

    def end(self, saved: SavedGame) -> None:
        if self._tour.phase == Phase.WON:
            self.table.ui.switch(lambda: Sunrise(self.table.ui, saved, self._tour))
        else:
            super().end(saved)

    def _add_line(self, line: Line) -> None:
        table, before = self.table, self._reckoning
        assert before is not None
        self._reckoning = before._replace(lines=(*before.lines, line))
        total = pay.total(table.frame, table.words, self._reckoning)
        flourishes.pulse(table.stage, total, 0.32 if line.rise else 0.14)
        if line.amount < 0:
            table.cue(Cue.CHIPS)
            return
        table.cue(Cue.CHARM, self._charms_fired * 2)
        self._charms_fired += 1
        if line.rise:
            flourishes.burst(table.stage, total.rect.center, 10 * self._charms_fired, coins=True)

    def _is_news(self, feat: str) -> bool:
        """At a run's end the reveals tell of it, where the edition has them."""
        ending = self._edition.has_doors and self._tour.phase not in (Phase.PLAYING, Phase.SHOP)
        return self.table.session.setup.ranked and feat not in self._known_feats and not ending

    def _who_deals(self) -> str:
        return self._tour.terms.boss(self.run, self.run.room).id or HOUSE_DEALER

    def _feat_spot(self) -> FRect | None:
        return None

    def _trick_spot(self, place: int) -> FRect:
        return hud.side_row(self.table.frame, 312 + 48 * place, 44)

    def _lay_new_table(self) -> None:
        """The last room's cards have no place on this one's felt."""
        table, self.run = self.table, self._tour.run
        table.stage.follow(table.tableau.cleared())
        table.ui.cross_fade()
        table.update(table=self._tour.table, felt=self.felt(), place=self.place())
        table.update(dealer=self._who_deals())
        table.stage.snap()

    def _bring_on(self, boss: str, *, with_twist: bool = True) -> None:
        table, words = self.table, self.table.words
        table.cue(Cue.BOSS)
        flourishes.banner(table.stage, words(f"boss.{boss}.name"), ROSE, 2.6)
        twist = boss_twist(words, self._edition, boss) if with_twist else ""
        flourishes.entrance(table.stage, twist)
        table.update(dealer=boss)
        self.dealer.greet()

    def _cheer_room(self, prize: int) -> None:
        table, stage, banner = self.table, self.table.stage, self.table.frame.banner
        if prize:
            paid = plate.tag(table.words("shop.prize", prize=signed_yen(prize)), plate.WON)
            path = (banner.centerx, banner.bottom + 26), chip_flights.purse(stage, 0)
            span = Span(stage.now + 0.55, 0.35)
            stage.effects.append(Flight(paid, (460, 44), path, span, fades=True, waits=0.55))
        table.cue(Cue.ROOM_CLEAR)
        self.dealer.concede()
        flourishes.banner(stage, table.words("banner.room_cleared"), MINT, 2.2)
        flourishes.burst(stage, banner.center, 80, coins=True)
        flourishes.chase(stage, 2.2)
