"""Setting out on a Tour: a new run as some guest at some stake, the daily run, or a seed."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from game.locales.tour_phrases import feat_goal, stake_effect
from game.messages import InputError
from game.modes.setup import Setup
from game.modes.tour.content import Guest
from game.modes.tour.deck import in_order
from game.modes.tour.editions import LATEST
from game.modes.tour.seeds import daily_seed, parse_seed_code
from game.readers.typed import shown
from game.window.kit.controls import Control, Item, Part, cycled, row_of
from game.window.kit.intents import Intent, Press
from game.window.kit.places import NewGame
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import FULL, back_button, footer, line, prose, sheet
from game.window.kit.text_entry import CODE_KEYS, TextEntry
from game.window.table.card_row import card_picture
from game.window.tour.collection import Collection
from game.window.tour.looks import best_win, card_places, entry_thing
from game.window.tour.reveal import Reveal
from game.window.tour.unlocks import new_run, open_stake, unrevealed
from sounds.cue import Cue
from sprites.city.props import icon
from sprites.controls import plate
from sprites.controls.button import State, tile
from sprites.controls.label import Align, heading
from sprites.controls.shop_tags import badged
from sprites.drawing.palette import CREAM, GOLD, LILAC, MINT, ROSE
from sprites.drawing.pictures import Picture

_GUESTS = FRect(92, 116, 1096, 146)
_ABOUT = FRect(92, 270, 1096, 232)
# Any longer, and the seed would be past what a record may hold.
_LONGEST_CODE = 25


def open_start(ui: Ui, guest: str = "", stake: int = 0) -> None:
    """Whatever has just been unlocked is unveiled first, and then stands chosen."""
    unlocks = unrevealed(LATEST, ui.stored.career)
    newest = {unlock.kind: unlock.id for unlock in unlocks}
    # One new thing at a time: a new guest starts at the lowest stake.
    stake = 0 if "guest" in newest else int(newest.get("stake", stake))
    ui.push(TourStart(ui, newest.get("guest", guest), stake))
    if unlocks:
        ui.push(Reveal(ui, LATEST, unlocks))


def _unchanging(picture: Picture, _: State) -> Picture:
    return picture


def _marks(guest: Guest) -> dict[str, int]:
    """The commonest first."""
    return dict(Counter(one.mark for one in guest.deck if one.mark).most_common())


class TourStart(Screen):
    def __init__(self, ui: Ui, guest: str, stake: int) -> None:
        super().__init__(ui, "new")
        self._career = ui.stored.career
        self._open_guests = LATEST.open_guests(self._career.feats)
        self._open_stake = open_stake(LATEST, self._career)
        self._guest = guest if guest in self._open_guests else self._open_guests[0]
        self._stake = min(stake, self._open_stake)
        self._typed_seed: int | None = None
        self._explained = "", ""  # a guest, and one of the marks in their deck

    def parts(self) -> Iterator[Part]:
        ui, words = self.ui, self.words
        yield from sheet(FULL, words("mode.tour.name"))
        width = (_GUESTS.width + 8) / len(LATEST.guests) - 8
        cells = row_of(_GUESTS, len(LATEST.guests), width, 8)
        for guest, cell in zip(LATEST.guests, cells, strict=True):
            yield from self._portrait(guest, cell)
        yield from self._about(LATEST.guests[self._pointed_at() or self._guest])
        yield from self._stakes(FRect(92, 512, 690, 94))
        detail = words("tour.as_guest", guest=words(f"guest.{self._guest}.name"))
        rect, text = FRect(798, 520, 390, 78), words("tour.new")
        yield self.button("new", rect, text, self._start_new, primary=True, detail=detail)
        back, *places = footer(FULL, 4, 254)
        yield back_button(self, back)
        first = words(f"guest.{LATEST.guest().id}.name")
        lesser = {
            "collection": ("collection.title", "", lambda: ui.push(Collection(ui))),
            "seed": ("tour.type_seed", words("tour.seed_detail"), self._ask_seed),
            "daily": ("tour.daily", f"{date.today().isoformat()}  ·  {first}", self._start_daily),
        }
        for (name, (key, detail, press)), rect in zip(lesser.items(), places, strict=True):
            yield self.button(name, rect, words(key), press, detail=detail)

    def press(self, press: Press) -> None:
        """Keys come into the row of guests at the chosen one, and choose as they go along it.

        Left and right on the button that starts a run go along it too.
        """
        if self.focus == "new" and not {Intent.LEFT, Intent.RIGHT}.isdisjoint(press.intents):
            self.focus = f"guest {self._guest}"
        was_in_row = self._pointed_at()
        super().press(press)
        if self._pointed_at() and not was_in_row:
            self.focus = f"guest {self._guest}"
        elif self._pointed_at() in self._open_guests:
            self._guest = self._pointed_at()

    def uncovered(self) -> None:
        seed, self._typed_seed = self._typed_seed, None
        if seed is not None:
            # A seed gives the same shops to everyone, so nothing unlocked is added to them.
            run = self._new_run()
            tour = replace(run.tour, unlocked=())
            self.ui.go(NewGame(replace(run, seed=seed, ranked=False, tour=tour)))

    def _pointed_at(self) -> str:
        return self.focus.removeprefix("guest ") if self.focus.startswith("guest ") else ""

    def _portrait(self, guest: str, cell: FRect) -> Iterator[Part]:
        locked, name = guest not in self._open_guests, self.words(f"guest.{guest}.name")
        yield Control(f"guest {guest}", cell, tile, partial(self._choose, guest), cue=None)
        stake = self._career.best_wins.get(f"guest.{guest}")
        face = badged(icon(f"guests/{guest}", locked), stake, locked)
        yield Item(FRect(cell.centerx - 50, cell.top + 8, 100, 100), face)
        plaque = FRect(cell.left + 10, cell.bottom - 35, cell.width - 20, 28)
        if guest == self._guest:
            yield Item(plaque, plate.tag(name, plate.ACTIVE, True))
        else:
            yield line(plaque, name, 20, LILAC if locked else CREAM)

    def _about(self, guest: Guest) -> Iterator[Part]:
        words, thing = self.words, entry_thing(self.words, LATEST, guest)
        yield Item(_ABOUT, plate.well())
        left, top, width = _ABOUT.left + 20, _ABOUT.top, 390
        yield Item(FRect(left, top + 8, width, 44), heading(thing.name, 30, Align.LEFT))
        yield prose(FRect(left, top + 52, width, 58), thing.text, 21, CREAM, Align.LEFT)
        for charm in guest.charms[:1]:
            picture, name, effect = entry_thing(words, LATEST, LATEST.charms[charm])
            yield Item(FRect(left, top + 126, 84, 84), picture)
            text = FRect(left + 96, top + 124, width - 96, 28)
            yield line(text, words("tour.starts_with", charm=name), 21, GOLD, Align.LEFT)
            yield prose(FRect(text.bottomleft, (text.width, 58)), effect, 19, CREAM, Align.LEFT)
        deck = FRect(left + width + 16, top + 40, _ABOUT.width - width - 52, 148)
        title = FRect(deck.left, top + 8, deck.width - 132, 26)
        yield line(title, self._deck_title(guest), 20, LILAC, Align.LEFT)
        rect, explain = FRect(deck.right - 124, top + 6, 124, 30), partial(self._explain, guest)
        marks = self.button("marks", rect, words("tour.marks"), explain, hot=Intent.CHART)
        yield marks._replace(focusable=False)
        cards, mark = in_order(guest.deck), self._mark_explained(guest)
        for place, rect in enumerate(card_places(len(cards), deck, 2, 4)):
            look = partial(_unchanging, card_picture(self.ui, cards[place]))
            yield Control(f"card {place}", rect, look, focusable=False, cue=None)
            mark = cards[place].mark if self.hover == f"card {place}" else mark
        foot = FRect(deck.left, deck.bottom + 6, deck.width, 28)
        if mark:
            marked = entry_thing(words, LATEST, LATEST.marks[mark])
            yield line(foot, marked.in_a_line(words), 20, GOLD)
        elif guest.id in self._open_guests:
            won = guest.source in self._career.best_wins
            yield line(foot, best_win(words, self._career, guest), 20, MINT if won else LILAC)
        else:
            how = words("collection.locked", goal=feat_goal(words, LATEST, guest.unlocked_by))
            yield line(foot, how, 22, ROSE)

    def _mark_explained(self, guest: Guest) -> str:
        whose, mark = self._explained
        return mark if whose == guest.id else ""

    def _explain(self, guest: Guest) -> None:
        """The next of the deck's marks, and after the last none."""
        self._explained = guest.id, cycled(("", *_marks(guest)), self._mark_explained(guest), 1)
        if self.hover.startswith("card"):
            self.hover = ""

    def _deck_title(self, guest: Guest) -> str:
        words = self.words
        named = (f"{words(f'mark.{mark}.name')} ×{count}" for mark, count in _marks(guest).items())
        return "  ·  ".join((words("tour.own_deck", cards=len(guest.deck)), *named))

    def _stakes(self, area: FRect) -> Iterator[Part]:
        """Until there is a stake to choose, this is where the Tour says what it is."""
        words, stake = self.words, self._stake
        if not self._open_stake:
            yield prose(area, words("mode.tour.about"), 21)
            return
        name = words("tour.stake_named", number=stake, name=words(f"stake.{stake}.name"))
        rect = FRect(area.left, area.top + 8, area.width, 50)
        yield self.option("stake", rect, words("tour.stake"), name, self._change_stake)
        effect = stake_effect(words, LATEST, stake)
        yield line(FRect(area.left, rect.bottom + 4, area.width, 28), effect, 20, LILAC)

    def _choose(self, guest: str) -> None:
        self.ui.play(Cue.BUTTON if guest in self._open_guests else Cue.DENIED)
        if guest in self._open_guests:
            self._guest, self.focus = guest, "new"

    def _change_stake(self, way: int) -> None:
        self._stake = cycled(range(self._open_stake + 1), self._stake, way)

    def _new_run(self) -> Setup:
        return new_run(LATEST, self._career, self._stake, self._guest)

    def _start_new(self) -> None:
        self.ui.go(NewGame(self._new_run()))

    def _start_daily(self) -> None:
        today, run = date.today(), new_run(LATEST, self._career, 0)
        tour = replace(run.tour, unlocked=(), daily=today.isoformat())
        self.ui.go(NewGame(replace(run, seed=daily_seed(today), tour=tour)))

    def _ask_seed(self) -> None:
        def accept(text: str) -> None:
            self._typed_seed = parse_seed_code(text)
            if self._typed_seed is None:
                raise InputError("seed_code", value=shown(text))

        title, how = self.words("tour.type_seed"), self.words("tour.seed_how")
        self.ui.push(TextEntry(self.ui, title, "", accept, CODE_KEYS, _LONGEST_CODE, how))
