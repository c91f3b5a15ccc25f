"""The sprites of a table. They ease towards the layout, so snapping to it is always safe."""

import math
from collections.abc import Callable
from random import Random

from pygame import FRect

from game.locales import Words
from game.rules.cards import Card
from game.window.table import fixtures, surroundings
from game.window.table.card_spots import CardKey, card_spots
from game.window.table.dealer import Dealer
from game.window.table.frame import frame_of
from game.window.table.layout import Layout, lay_out, over_the_lead
from game.window.table.piece_sprites import PieceSprites
from game.window.table.pieces import pieces_of
from game.window.table.side_pieces import side_pieces
from game.window.table.suspense import Suspense
from game.window.table.tableau import Tableau
from sprites.cards.card import SLIDE_SECONDS, CardFace, CardSprite, Deck
from sprites.drawing.canvas import Canvas, Point
from sprites.drawing.tween import PAST, Span, Tween
from sprites.effects import Effect, UnderWords
from sprites.people import figure
from sprites.table import table_props

# Money starts to count up as the chips get to it.
_COUNT_DELAY, _COUNT_SECONDS = 0.45, 0.5


def face_of(card: Card | None) -> CardFace:
    if card is None:
        return None
    return card.rank.value, card.suit.value if card.suit else "", card.mark


class Stage:
    """`now` is the table's own clock, in seconds at speed 1."""

    def __init__(
        self, tableau: Tableau, bounds: FRect, words: Words, is_calm: Callable[[], bool]
    ) -> None:
        self.now = self._real_seconds = 0.0
        self.place_clock = surroundings.PlaceClock()
        self._is_calm = is_calm
        self.chance = Random(0)
        self.effects: list[Effect] = []
        self.shaking = self.chasing = PAST
        self.dealer, self.suspense = Dealer(tableau.dealer, is_calm), Suspense()
        self._bounds, self._words = bounds, words
        self._cards: dict[CardKey, CardSprite] = {}
        self._dealers: set[CardKey] = set()
        self._leaving: list[CardSprite] = []
        self._pieces = PieceSprites()
        self._money = [Tween.resting(seat.money) for seat in tableau.shown.seats]
        self._layout: Layout | None = None
        self._rests_at = self._tags_rest_at = 0.0
        self.follow(tableau)
        self.snap()

    @property
    def calm(self) -> bool:
        """Whether the player has asked for reduced motion."""
        return self._is_calm()

    @property
    def words(self) -> Words:
        return self._words

    @property
    def layout(self) -> Layout:
        if self._layout is None:
            placed, focus, turn = self.tableau.placed, self.tableau.focus, self.tableau.turn
            active = turn[1] if turn and turn[0] == focus else None
            frame = frame_of(self._bounds, self.tableau.company)
            betting = self.tableau.draft is not None or bool(placed.seats[focus].bet)
            self._layout = lay_out(placed, frame, focus, active, betting=betting)
            if self.tableau.own and not placed.seats[focus].hands:
                self._layout = over_the_lead(self._layout)
        return self._layout

    @property
    def moving(self) -> bool:
        self._arrange()
        ends = max(self._rests_at, self.shaking.end, self.chasing.end)
        return self.now < ends or bool(self.effects) or self.suspense.light < 1

    @property
    def counting(self) -> bool:
        """Whether any seat's money has yet to be counted up or down."""
        self._arrange()
        return any(self.now < counter.span.end for counter in self._money)

    @property
    def sweeping(self) -> bool:
        """Whether any card is still on its way off the table."""
        self._arrange()
        return bool(self._leaving)

    @property
    def shoe_mouth(self) -> Point:
        shoe = self.layout.frame.shoe
        return shoe.left + 23, shoe.centery + 17

    def money(self, seat: int, now: float | None = None) -> int:
        """As far as it has been counted."""
        self._arrange()
        counter, moment = self._money[seat], self.now if now is None else now
        if moment >= counter.span.end:
            return self.tableau.shown.seats[seat].money
        return round(counter.at(moment)[0])

    def follow(self, tableau: Tableau) -> None:
        """Several events may fall on one tick, so the sprites are only told when they are used."""
        self.tableau, self._layout = tableau, None
        self._arranged = self._drawn = False
        if tableau.dealer != self.dealer.who:
            self.dealer.become(tableau.dealer)

    def _arrange(self) -> None:
        if self._arranged:
            return
        self._arranged, tableau, now = True, self.tableau, self.now
        self._place_cards()
        sources = pieces_of, side_pieces
        pieces = (piece for of in sources for piece in of(tableau, self.layout, self._words))
        self._pieces.follow(pieces, now, calm=self.calm)
        self._count_money()
        self._touch(None, None)
        self._tags_rest_at = now + SLIDE_SECONDS
        counts = (counter.span.end for counter in self._money)
        cards = (sprite.rests_at for sprite in (*self._cards.values(), *self._leaving))
        self._rests_at = max([self._tags_rest_at, *counts, *cards])

    def snap(self) -> None:
        self._arrange()
        for sprite in self._cards.values():
            sprite.snap()
        self._pieces.snap()
        self._money = [counter.finished() for counter in self._money]
        self._leaving, self.effects = [], []
        self.dealer.snap()
        self.shaking = self.chasing = PAST
        self._rests_at = self._tags_rest_at = self.now

    def advance(self, seconds: float, speed: float) -> None:
        self._arrange()
        self.now += seconds * speed
        self._real_seconds += seconds
        self.dealer.advance(self.now, seconds)
        self.suspense.tick()
        if self.effects or self._leaving:
            self.effects = [effect for effect in self.effects if self.now < effect.span.end]
            self._leaving = [sprite for sprite in self._leaving if self.now < sprite.rests_at]

    def take_card(self, card: Card) -> FRect | None:
        """Hide one of the player's cards, which an effect now stands for. Returns where it lay."""
        self._arrange()
        for key, sprite in self._cards.items():
            if sprite.face == face_of(card) and key not in self._dealers and not sprite.hidden:
                sprite.hidden = True
                return sprite.rect
        return None

    def point_at(self, position: Point | None) -> None:
        """Lift the card under the pointer, until it moves off or anything happens on the table."""
        self._arrange()
        lying = (s for s in self._cards.values() if self.now >= s.rests_at and not s.hidden)
        under = [sprite for sprite in lying if position and sprite.rect.collidepoint(position)]
        self._touch(under[-1] if under else None, position)
        # Even a card that jumps up at once needs a frame.
        ends = [sprite.touch_ends for sprite in self._cards.values()]
        self._rests_at = max([self._rests_at, *(end + 0.01 for end in ends)])

    def peek(self) -> None:
        self._arrange()
        for sprite in self._cards.values():
            if sprite.face is None:
                sprite.peek(self.now)
                self._rests_at = max(self._rests_at, sprite.rests_at)

    def fit(self, bounds: FRect, words: Words) -> None:
        if bounds != self._bounds or words is not self._words:
            self._bounds, self._words = bounds, words
            self.follow(self.tableau)
            self.snap()

    def draw(self, canvas: Canvas, deck: Deck, ahead: float = 0) -> None:
        """`ahead` is the seconds since the last tick, by which motion is carried on."""
        self._arrange()
        now = self.now + ahead
        frame, tableau = self.layout.frame, self.tableau
        canvas.backdrop(surroundings.backdrop(canvas, frame, tableau.felt, tableau.place))
        if not self._drawn:
            self._drawn = True
            canvas.forget_layers()
        self.place_clock.draw(canvas, frame, tableau.place)
        canvas.layer("furniture", lambda: self._draw_furniture(canvas, deck), not self.sweeping)
        if now < self.chasing.end and not self.calm:
            surroundings.draw_chase(canvas, frame, self._real_seconds)
        # All that is drawn after this stays lit.
        if self.suspense.light < 1 and not self.calm:
            canvas.dim(self.suspense.light)
        pose = self.dealer.pose()
        figure.draw(canvas, pose, frame.figure)
        if tableau.stakes:
            canvas.draw(table_props.rack(), frame.rack)
        # While only cards move, the tags and plates are as they were in the last frame.
        still = now >= max(self._tags_rest_at, self.shaking.end)
        if now < self.shaking.end and not self.calm:
            strength = 7 * (1 - self.shaking.share(now))
            canvas.shift = strength * math.sin(now * 70), strength * 0.4 * math.cos(now * 53)
        canvas.layer("mats", lambda: self._pieces.draw(canvas, now, under_cards=True), still)
        aloft = self._aloft(now)
        for sprite in (*self._cards.values(), *self._leaving):
            if sprite not in aloft:
                sprite.draw(canvas, deck, now)
        figure.draw_hands(canvas, pose, frame.figure)
        self.dealer.draw_ahead(canvas, frame.figure)
        # Under the words, so as not to hide the figure that they are for.
        for effect in self.effects:
            if isinstance(effect, UnderWords):
                effect.draw(canvas, now)
        canvas.layer("plates", lambda: self._draw_plates(canvas, now), still and not self.counting)
        canvas.layer("tags", lambda: self._pieces.draw(canvas, now, under_cards=False), still)
        canvas.shift = (0, 0)

    def draw_above(self, canvas: Canvas, deck: Deck, ahead: float = 0) -> None:
        """What passes over a screen's own panels: cards that are off the felt, and effects."""
        now = self.now + ahead
        for sprite in self._aloft(now):
            sprite.draw(canvas, deck, now)
        for effect in self.effects:
            if not isinstance(effect, UnderWords):
                effect.draw(canvas, now)

    def _aloft(self, now: float) -> list[CardSprite]:
        return [card for card in self._cards.values() if card.is_aloft(now)]

    def _touch(self, touched: CardSprite | None, position: Point | None) -> None:
        for sprite in self._cards.values():
            x = position[0] if position and sprite is touched else None
            sprite.touch(x, self.now, calm=self.calm)

    def _place_cards(self) -> None:
        tableau, frame = self.tableau, self.layout.frame
        spots = list(card_spots(tableau, self.layout))
        before, self._cards = self._cards, {}
        staying = {spot.key for spot in spots}
        gone = {key: sprite for key, sprite in before.items() if key not in staying}
        for key, card, rect, seat, dimmed in spots:
            face, own = face_of(card), tableau.own is not None and seat is not None
            sprite = before.get(key) or (self._handed_on(gone, face) if own else None)
            home = frame.own_deck.center if own else self.shoe_mouth
            sprite = self._cards[key] = sprite or CardSprite(face, rect, home, self.now, own)
            sprite.move_to(rect, self.now)
            sprite.turn(face, self.now)
            sprite.dimmed = dimmed
        for key, sprite in gone.items():
            home = self.shoe_mouth if key in self._dealers else frame.strip.center
            sprite.sweep(home if tableau.own else frame.tray.center, self.now)
            self._leaving.append(sprite)
        self._dealers = {spot.key for spot in spots if spot.seat is None}

    def _handed_on(self, gone: dict[CardKey, CardSprite], face: CardFace) -> CardSprite | None:
        """The sprite of a player's card that has left one place, as it turns up in another."""
        for key, sprite in gone.items():
            if sprite.face == face and key not in self._dealers and not sprite.hidden:
                return gone.pop(key)
        return None

    def _count_money(self) -> None:
        for seat, seated in enumerate(self.tableau.shown.seats):
            counter, start, seconds = self._money[seat], self.now, SLIDE_SECONDS
            if seated.money > counter.target[0]:
                rising = self.now < counter.span.end and counter.target > counter.origin
                start = max(start, counter.span.start) if rising else start + _COUNT_DELAY
                seconds = _COUNT_SECONDS
            if (seated.money,) != counter.target:
                self._money[seat] = Tween(
                    counter.at(self.now), (seated.money,), Span(start, seconds)
                )

    def _draw_furniture(self, canvas: Canvas, deck: Deck) -> None:
        frame = self.layout.frame
        surroundings.draw_edges(canvas, frame)
        fixtures.draw_print(canvas, self.tableau, frame, self._words)
        fixtures.draw_furniture(canvas, self.tableau, frame, deck, len(self._leaving))

    def _draw_plates(self, canvas: Canvas, now: float) -> None:
        money = [self.money(seat, now) for seat in range(len(self._money))]
        fixtures.draw_plates(canvas, self.tableau, self.layout, self._words, money)
