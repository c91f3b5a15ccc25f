"""The sounds and flourishes for what happens to the player's deck, charms and pay."""

from pygame import FRect

from game.locales.tour_phrases import source_name
from game.modes.tour import events as told
from game.modes.tour.in_force import Line
from game.modes.tour.run import Run
from game.rules.cards import Card
from game.window.table import flourishes
from game.window.table.card_row import card_picture
from game.window.table.presenter import deck_of
from game.window.table.sitting import Sitting
from game.window.tour.own_deck import places
from game.window.tour.own_deck.pay import step_of
from sounds.cue import Cue
from sprites.cards.card import card
from sprites.cards.own_deck import Shattering
from sprites.city.props import icon
from sprites.controls import plate
from sprites.drawing.canvas import Point
from sprites.drawing.tween import Span, ease_out
from sprites.effects import Banner, Flight

_RIFFLE_CARDS = 10


def call_out(table: Sitting, words: str, at: Point, tone: plate.Tone, seconds: float = 1) -> None:
    """A few words that rise from a place."""
    spot = FRect(0, 0, 300, 34).move_to(center=at)
    flourishes.call_out(table.stage, plate.tag(words, tone), spot, seconds)


def spot_of(table: Sitting, run: Run, source: str) -> FRect:
    """Where the source of a payout line lies."""
    frame, (section, _, name) = table.frame, source.rpartition(".")
    if source in run.charms:
        return places.charm(frame, run.charms.index(source))
    if section == "favour":
        return places.favour(frame, min(1, len(run.favours)))
    if section != "mark":
        return places.house(frame)
    hands = zip(table.tableau.placed.seats[0].hands, table.stage.layout.seats[0].hands, strict=True)
    lying = (pair for hand, spot in hands for pair in zip(hand.shown, spot.cards, strict=True))
    return next((rect for one, rect in lying if one.mark == name), frame.sleeve)


def send_line(table: Sitting, run: Run, line: Line) -> None:
    """It stops short of the total, so as not to hide it."""
    stage, step = table.stage, step_of(table.words, line)
    origin, to = spot_of(table, run, line.source).center, places.pay(table.frame).center
    figure = plate.tag(f"{source_name(table.words, line.source)}  {step.figure}", step.tone)
    stage.effects.append(
        Flight(figure, (300, 38), (origin, to), Span(stage.now, 0.24), arc=36, easing=ease_out)
    )
    flourishes.burst(stage, origin, 8)


def send_token(table: Sitting, origin: Point) -> None:
    stage, purse = table.stage, places.tokens(table.frame)
    path = origin, (purse.left + 17, purse.centery)
    stage.effects.append(Flight(icon("tour/token"), (40, 40), path, Span(stage.now, 0.25), arc=30))


def reshuffle(table: Sitting) -> None:
    """The spent cards come back from under the strip, one after another."""
    stage, frame, back = table.stage, table.frame, card(None, deck_of(table.ui))
    table.cue(Cue.SHUFFLE)
    for number in range(_RIFFLE_CARDS):
        side = frame.own_deck.move(70 if number % 2 else -70, -30).center
        span = Span(stage.now + number * 0.035, 0.16)
        path = side, frame.own_deck.center
        stage.effects.append(Flight(back, frame.own_deck.size, path, span, arc=24, waits=0.05))
    call_out(table, table.words("own.shuffled"), frame.strip.center, plate.ACTIVE)


def change_card(table: Sitting, change: told.DeckChanged) -> None:
    """A card breaks, is torn up, is marked, or is copied."""
    stage, frame, words = table.stage, table.frame, table.words
    if change.old and not change.new:
        rect = stage.take_card(change.old) or frame.lead
        pieces = Shattering(
            card_picture(table.ui, change.old), rect, stage.now, stage.chance, stage.calm
        )
        stage.effects.append(pieces)
        table.cue(Cue.BUST)
        news = "own.shattered" if isinstance(change, told.Shattered) else "own.removed"
        call_out(table, words(news), rect.center, plate.LOST)
    elif change.old:
        flourishes.burst(stage, frame.lead.center, 30)
    elif change.new:
        beside = frame.lead.move(-136, 0).center
        _parade(table, change.new, frame.lead.center, beside, frame.strip.center)


def take_card(table: Sitting, taken: Card) -> None:
    """It is held up in the middle of the table, and goes to the boss."""
    frame, stage = table.frame, table.stage
    middle, boss = (640, frame.lead.centery), places.house(frame).move(-160, 0).center
    _parade(table, taken, frame.own_deck.center, middle, boss)
    words = plate.tag(table.words("own.taken"), plate.LOST)
    rect = FRect(0, 0, 400, 34).move_to(midtop=(640, frame.lead.bottom + 8))
    stage.effects.append(Banner(words, rect, Span(stage.now + 0.15, 0.85), still=stage.calm))
    table.cue(Cue.SWEEP)


def lend_cards(table: Sitting, lent: tuple[Card, ...]) -> None:
    """The boss deals them face up onto the player's deck."""
    stage, frame = table.stage, table.frame
    path = frame.figure.midbottom, frame.own_deck.center
    for number, one in enumerate(lent):
        span = Span(stage.now + 0.2 * number, 0.8)
        face, size = card_picture(table.ui, one), frame.own_deck.size
        stage.effects.append(Flight(face, size, path, span, arc=-60, fades=True, easing=ease_out))
    table.cue(Cue.DEAL)


def _parade(table: Sitting, shown: Card, origin: Point, stop: Point, target: Point) -> None:
    stage, face, size = table.stage, card_picture(table.ui, shown), table.frame.lead.size
    out, away = Span(stage.now, 0.22), Span(stage.now + 0.82, 0.3)
    stage.effects.append(Flight(face, size, (origin, stop), out, easing=ease_out))
    waits = away.start - out.end
    stage.effects.append(Flight(face, size, (stop, target), away, waits=waits, fades=True))
