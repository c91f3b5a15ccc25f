"""What a Tour adds to the narration of a record."""

from game.locales import Words
from game.locales import tour_phrases as phrases
from game.locales.figures import signed_yen, yen
from game.modes.game import Game
from game.modes.tour import events as told
from game.modes.tour.run import TourAction
from game.modes.tour.tour import Tour
from game.rules import events as ev
from game.rules.cards import Card
from game.rules.moves import Action, Move
from game.text.console import Console
from game.text.narrator import Narrator

_ANNOUNCED = (TourAction.REROLL, TourAction.NEXT, TourAction.ENCORE, TourAction.RETIRE)
_TOLD_BY_EVENTS = {*TourAction, Action.POCKET, Action.SLEEVE} - {*_ANNOUNCED}


class TourNarrator(Narrator):
    _game: Tour

    def introduce(self) -> None:
        run = self._game.run
        self.line("mode.tour.name")
        if run.guest:
            self.line("text.tour.guest", guest=self._named("guest", run.guest))
        self._tell_money(told.RoomEntered(run.room))
        if run.deck.lead:
            self._tell_cards(told.LeadDealt(run.deck.lead))

    def announce(self, seat: int, move: Move) -> None:
        if move.action not in _TOLD_BY_EVENTS:
            super().announce(seat, move)

    def _tell_cards(self, event: ev.Event) -> None:
        match event:
            case told.LeadDealt(card):
                self.line("text.tour.lead", card=self._card_name(card))
            case ev.DeckShuffled():
                self.line("text.tour.deck_shuffled")
            case ev.Pocketed(seat, place, card):
                self.line("text.tour.pocketed", card=self._card_name(card))
                self._show_hand(seat, place)
            case ev.CardDealt(seat, place, card, ev.Source.SLEEVE):
                self.line("text.tour.from_sleeve", card=self._card_name(card))
                self._show_hand(seat, place)
            case told.PocketEarned():
                self.line("text.tour.pocket_earned")
            case told.CardTaken(card):
                self.line("text.tour.taken", card=self._card_name(card))
            case told.Shattered(old):
                self.line("text.tour.shattered", card=self._card_name(old))
            case told.DeckChanged(None, card):
                self.line("text.tour.card_added", card=self._card_name(card))
            case told.DeckChanged(card, None):
                self.line("text.tour.card_removed", card=self._card_name(card))
            case told.DeckChanged(old, new):
                self.line("text.tour.marked", old=self._card_name(old), new=self._card_name(new))
            case _:
                super()._tell_cards(event)

    def _tell_money(self, event: ev.Event) -> None:
        match event:
            case ev.BonusPaid(_, source, amount):
                why = phrases.source_name(self._words, source)
                self.line("text.detail", why=why, net=signed_yen(amount))
            case ev.Credited(_, source, amount):
                why = phrases.source_name(self._words, source)
                self.line("text.tour.credited", why=why, amount=yen(amount))
            case told.TokensChanged(amount, cause):
                why = self._words(f"text.tour.cause.{cause}")
                self.line("text.tour.tokens", why=why, amount=f"{amount:+}".replace("-", "−"))
            case told.RoomCleared() if self._game.edition.tariff:
                self.line("text.tour.cleared")
            case told.RoomCleared(_, prize):
                self.line("text.room_cleared", prize=yen(prize))
            case told.RoomEntered(room):
                self._tell_room(room)
            case _:
                self._tell_holdings(event)
                self._tell_meetings(event)
                super()._tell_money(event)

    def _tell_room(self, room: int) -> None:
        words, edition, run = self._words, self._game.edition, self._game.run
        self._console.say(phrases.room_title(words, edition, room))
        if not edition.has_doors:
            return
        door = run.door(room)
        money = {"buy_in": yen(run.buy_in), "goal": yen(run.goal)}
        self.line("text.tour.room", rounds=run.rounds_left, **money)
        if door.high_roller:
            self.line("text.tour.high_roller")
        if door.rule:
            self._explain(
                "harsh", door.rule, phrases.effect(words, edition, edition.harsh_rules[door.rule])
            )
        if door.boss:
            self._explain("boss", door.boss, phrases.boss_twist(words, edition, door.boss))

    def _tell_holdings(self, event: ev.Event) -> None:
        match event:
            case told.CharmBought(charm):
                self.line("text.did.buy", name=self.name(0), charm=self._named("charm", charm))
            case told.CharmSold(charm):
                self.line("text.did.sell", name=self.name(0), charm=self._named("charm", charm))
            case told.WareBought(ware):
                thing = (
                    self._card_name(ware.card) if ware.card else self._named("favour", ware.favour)
                )
                self.line("text.did.buy", name=self.name(0), charm=thing)
            case told.CharmGained(charm):
                self.line("text.tour.gained", thing=self._named("charm", charm))
            case told.FavourGained(favour):
                self.line("text.tour.gained", thing=self._named("favour", favour))
            case told.FavourUsed(favour):
                self.line("text.tour.used", favour=self._named("favour", favour))
            case told.CharmRaised(charm, level):
                self.line("text.tour.raised", charm=self._named("charm", charm), level=level)
            case told.CharmGrew(charm):
                now = self._game.terms.charm(self._game.run, charm)
                self._explain("charm", charm, phrases.effect(self._words, self._game.edition, now))
            case told.CharmsSwapped():
                charms = (self._named("charm", charm) for charm in self._game.run.charms)
                self.line(
                    "text.tour.order", charms=self._words("common.list_separator").join(charms)
                )
            case told.SlotAdded():
                self.line("text.tour.slot")

    def _tell_meetings(self, event: ev.Event) -> None:
        words, edition = self._words, self._game.edition
        match event:
            case told.BossThreatened(boss):
                move = phrases.boss_move(words, edition, boss)
                self.line("text.tour.threat", boss=self._named("boss", boss), move=move)
            case told.BossMoved(boss):
                self.line("text.tour.moved", boss=self._named("boss", boss))
            case told.BossChanged(boss):
                self._explain("boss", boss, phrases.boss_twist(words, edition, boss))
            case told.EncounterBegan(name):
                self._explain("encounter", name, words(f"encounter.{name}.scene"))
            case told.Chose(name, chosen):
                encounter = edition.encounters[name]
                (choice,) = (choice for choice in encounter.choices if choice.id == chosen)
                self._console.say(phrases.choice_text(words, encounter, choice))
            case told.FeatEarned(feat):
                self.line("text.tour.feat", feat=self._named("feat", feat))

    def _explain(self, section: str, entry: str, text: str) -> None:
        self.line("text.tour.explained", thing=self._named(section, entry), text=text)

    def _named(self, section: str, entry: str) -> str:
        return self._words(f"{section}.{entry}.name")

    def _card_name(self, card: Card | None) -> str:
        name = super()._card_name(card)
        if card is None or not card.mark:
            return name
        return self._words("text.tour.card", card=name, mark=self._named("mark", card.mark))


def narrator_of(words: Words, console: Console, game: Game) -> Narrator:
    """The narrator for a game of any mode, from its start."""
    kind = TourNarrator if isinstance(game, Tour) else Narrator
    return kind(words, console, game, game.opening_view())
