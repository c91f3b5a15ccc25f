"""What the player holds: charms, favours, the sleeve, and what is left of the deck."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import FRect

from game.locales import Words
from game.locales import tour_phrases as phrases
from game.locales.figures import short_yen
from game.modes.tour import effects as fx
from game.modes.tour.change import Deed
from game.modes.tour.content import Edition
from game.modes.tour.deck import OwnDeck, in_order
from game.modes.tour.lineup import Step, step_of
from game.modes.tour.run import TRICKS, Run, TourAction
from game.modes.tour.terms import Terms
from game.rules.cards import MINUS, TWO_FACED, Card
from game.rules.moves import Move
from game.rules.view import SeatView
from game.window.kit.controls import Control, Item, Part
from game.window.kit.intents import Intent
from game.window.kit.sheet import line, prose
from game.window.table.sitting import Sitting
from game.window.tour.looks import entry_thing, figure_of
from game.window.tour.own_deck import places
from sprites.city.props import icon
from sprites.controls import plate
from sprites.controls.button import State, tone_of
from sprites.controls.readouts import Badge, listing, pips
from sprites.controls.shop_tags import ADDS, MULTIPLIES
from sprites.drawing.palette import CREAM, GOLD, INK, ROSE, mix
from sprites.drawing.pictures import Picture
from sprites.table.deck_strip import Column, strip

FAVOUR_KEYS = (Intent.FIRST_FAVOUR, Intent.SECOND_FAVOUR)
_LIT = plate.Tone(mix(INK, GOLD, 0.24), GOLD, CREAM)
_UNLIT = plate.QUIET._replace(ink=CREAM)
_VALUES = ("−3", "2", "3", "4", "5", "6", "7", "8", "9", "10", "A", "2/12", "JK")
_RARE_VALUES = ("−3", "2/12", "JK")


def badge_of(words: Words, step: Step) -> Badge:
    return figure_of(words, step), MULTIPLIES if step.multiplies else ADDS


def charm_row(
    words: Words, terms: Terms, run: Run, name: str, seat: SeatView, firing: Mapping[str, Step]
) -> Picture:
    """It is lit if it is `firing` for the hand in play, or has had a part in the seat's round."""
    charm, level = terms.charm(run, name), run.upgrade(name).level
    working = [held.id for held in terms.working_charms(run, run.room)]
    paid = sum(amount for source, amount in seat.bonuses if source == name)
    decided = name in dict(seat.credits)
    step = firing.get(name) or step_of(run, charm)
    badges = [badge_of(words, step)] if step else []
    gives = sum(charm.has(fx.Charges), fx.Charges())
    if any(map(gives.of, TRICKS)):
        left = sum(run.charges.of(trick) for trick in TRICKS if gives.of(trick))
        badges.append((words("own.left", count=left), plate.TIED))
    tone = _LIT if paid or decided or name in firing else _UNLIT
    if name not in working:
        badges, tone = [(words("own.stolen"), plate.LOST)], plate.QUIET
    elif paid:
        badges = [(short_yen(words, paid, 7, signed=True), plate.WON)]
    elif decided:
        badges = [(words("own.decided"), plate.ACTIVE)]
    elif name == working[0] and _threatens_a_charm(terms, run):
        badges, tone = [(words("own.taken_next"), plate.LOST)], tone._replace(edge=ROSE)
    elif tone == _LIT:
        badges[:1] = [(f"✓ {text}", plate.ACTIVE) for text, _ in badges[:1]] or [
            ("✓", plate.ACTIVE)
        ]
    return listing(
        icon(f"charms/{name}", name not in working),
        words(f"charm.{name}.name"),
        phrases.effect(words, terms.edition, charm),
        tone,
        tuple(badges),
        words("own.level", level=level) if level > 1 else "",
    )


def _threatens_a_charm(terms: Terms, run: Run) -> bool:
    return bool(run.threat and terms.edition.bosses[run.threat].moving.has(fx.StealsFirstCharm))


def favours(table: Sitting, terms: Terms, run: Run, *, betting: bool) -> Iterator[Part]:
    """Those that are held, and then those that have been used and last for this hand."""
    words, edition = table.words, terms.edition
    for place, name in enumerate((*run.favours, *_lasting(edition, run))[: len(FAVOUR_KEYS)]):
        row = _favour_row(words, edition, name)
        rect, use = places.favour(table.frame, place), Move(TourAction.USE, place)
        if place >= len(run.favours):
            yield Item(rect, _used(words, edition, name))
        elif not betting:
            yield Item(rect, row(plate.QUIET))
        else:
            hot, usable = FAVOUR_KEYS[place], table.session.game.allows(use)
            control = table.button(f"favour {place}", rect, "", partial(table.submit, use), hot=hot)
            look = partial(_favour_look, partial(row, prompt=table.ui.prompt(hot)))
            yield control._replace(
                look=look, enabled=usable and table.waits_for_person, focusable=False
            )


def favour_in_force(table: Sitting, edition: Edition, run: Run) -> Iterator[Item]:
    """In the second place, which the button of a single trick leaves free."""
    for name in _lasting(edition, run)[-1:]:
        yield Item(places.favour(table.frame, 1), _used(table.words, edition, name))


def _lasting(edition: Edition, run: Run) -> list[str]:
    return [name for name in run.boosts if not edition.favours[name].has(Deed)]


def _favour_row(words: Words, edition: Edition, name: str) -> Callable[..., Picture]:
    return partial(listing, *entry_thing(words, edition, edition.favours[name]))


def _used(words: Words, edition: Edition, name: str) -> Picture:
    return _favour_row(words, edition, name)(_LIT, ((words("own.used"), plate.ACTIVE),))


def _favour_look(row: Callable[[plate.Tone], Picture], state: State) -> Picture:
    return row(plate.QUIET if state == State.DISABLED else tone_of(state, False))


def sleeve(table: Sitting, terms: Terms, run: Run) -> Iterator[Item]:
    """The words beside the sleeve. Its mat and its card are the stage's."""
    words, mat, left = table.words, table.frame.sleeve_mat, run.charges.pocket
    text = FRect(table.frame.sleeve.right + 6, mat.top + 12, 112, 26)
    yield line(text, words("own.sleeve"), 22, GOLD)
    if whole := max(left, terms.charges(run, run.room).pocket):
        yield Item(FRect(text.left, text.bottom + 6, text.width, 20), pips(left, whole))
    count = words("own.pockets", count=left) if left else words("own.no_pockets")
    if left and run.deck.sleeve:
        count = words("own.sleeve_full")
    elif total := terms.total_for_a_pocket(run):
        count = words("own.earn_pocket", total=total)
    yield prose(FRect(text.left, text.bottom + 30, text.width, 46), count, 17)


def deck_strip(table: Sitting, deck: OwnDeck, press: Callable[[], object]) -> Control:
    whole = Counter(map(_value_of, deck.cards + deck.lent))
    whole.subtract(map(_value_of, deck.aside))
    left: dict[str, list[str]] = {value: [] for value in _VALUES}
    for card in sorted(in_order(deck.pile), key=lambda card: bool(card.mark)):
        left[_value_of(card)].append(card.mark)
    columns = tuple(
        Column(value, tuple(marks), max(0, whole[value] - len(marks)))
        for value, marks in left.items()
        if whole[value] or marks or value not in _RARE_VALUES
    )
    key = "own.deck_left" if deck.pile else "own.deck_empty"
    title = table.words(key, left=len(deck.pile), of=whole.total())

    def look(state: State) -> Picture:
        return strip(title, columns, plate.DARK if state == State.IDLE else plate.GILDED)

    return Control("strip", table.frame.strip, look, press, focusable=False)


def name_of(card: Card) -> str:
    """As its index reads."""
    return _value_of(card) if card.mark in (MINUS, TWO_FACED) else card.rank.value


def _value_of(card: Card) -> str:
    if card.is_ace or card.is_joker:
        return card.rank.value
    return {MINUS: "−3", TWO_FACED: "2/12"}.get(card.mark, str(card.value))
