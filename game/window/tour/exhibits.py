"""What each of the collection's shelves holds, for one career."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from game.locales import tour_phrases as phrases
from game.modes.tour.content import Charm, Entry, Guest
from game.modes.tour.deck import marked
from game.modes.tour.editions import LATEST
from game.rules.cards import Card
from game.window.kit.screen import Ui
from game.window.table.card_row import card_picture
from game.window.tour.looks import Thing, best_win, entry_thing, rarity_tag
from sprites.cards.card import Deck, card
from sprites.cards.card_backs import BACKS
from sprites.city.props import icon
from sprites.controls.shop_tags import badged
from sprites.drawing.pictures import Picture

_SAMPLE_CARD = Card.parse("9S")


class Exhibit(NamedTuple):
    """`feat` is the one that it waits for, if it is locked."""

    id: str
    thing: Thing
    remark: str = ""
    feat: str = ""
    tag: Picture | None = None


class Shelf(NamedTuple):
    exhibits: Callable[[Ui], Iterable[Exhibit]]
    columns: int
    rows: int
    named: bool = True


def _earned(entries: Iterable[Charm | Guest], ui: Ui) -> Iterator[Exhibit]:
    """Things that feats unlock, and that remember their best win."""
    words, career = ui.words, ui.stored.career
    for entry in entries:
        feat = "" if entry.unlocked_by in career.feats else entry.unlocked_by
        stake = career.best_wins.get(f"{entry.section}.{entry.id}")
        picture = badged(icon(f"{entry.section}s/{entry.id}", bool(feat)), stake, bool(feat))
        thing = entry_thing(words, LATEST, entry)._replace(picture=picture)
        tag = rarity_tag(words, entry) if isinstance(entry, Charm) else None
        yield Exhibit(entry.id, thing, best_win(words, career, entry), feat, tag)


def _plain(entries: Iterable[Entry], ui: Ui) -> Iterator[Exhibit]:
    return (Exhibit(entry.id, entry_thing(ui.words, LATEST, entry)) for entry in entries)


def _marks(ui: Ui) -> Iterator[Exhibit]:
    for mark in _plain(LATEST.marks.values(), ui):
        on_a_card = card_picture(ui, marked(_SAMPLE_CARD, mark.id))
        yield mark._replace(thing=mark.thing._replace(picture=on_a_card))


def _bosses(ui: Ui) -> Iterator[Exhibit]:
    words = ui.words
    for boss in LATEST.bosses:
        name, twist = words(f"boss.{boss}.name"), phrases.boss_twist(words, LATEST, boss)
        move = words("collection.move", move=phrases.boss_move(words, LATEST, boss))
        yield Exhibit(boss, Thing(icon(f"bosses/{boss}"), name, twist), move)


def _backs(ui: Ui) -> Iterator[Exhibit]:
    feats = {feat.back: feat.id for feat in LATEST.feats.values()}
    for back in BACKS:
        locked = back in feats and feats[back] not in ui.stored.career.feats
        use = "collection.in_use" if back == ui.settings.card_back else "collection.use"
        picture = badged(card(None, Deck(back), locked), None, locked)
        thing = Thing(picture, ui.words(f"back.{back}"), "" if locked else ui.words(use))
        yield Exhibit(back, thing, feat=feats[back] if locked else "")


SHELVES = {
    "charms": Shelf(partial(_earned, LATEST.charms.values()), 7, 4, named=False),
    "guests": Shelf(partial(_earned, LATEST.guests.values()), 3, 2),
    "marks": Shelf(_marks, 5, 2),
    "favours": Shelf(partial(_plain, LATEST.favours.values()), 5, 3),
    "bosses": Shelf(_bosses, 5, 3),
    "backs": Shelf(_backs, 3, 2),
}
