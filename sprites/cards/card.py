"""A playing card: at rest, in flight and turning over."""

import math
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from sprites.cards.card_art import CARD_ASPECT, card_back, card_face, unlettered
from sprites.drawing.canvas import Canvas, Point, stretched
from sprites.drawing.pictures import Box, Picture, picture, wordless_picture
from sprites.drawing.tween import PAST, Span, Tween, ease_in_out, overshoot

LARGEST = 188
FLIGHT_SECONDS = 0.3
FLIP_SECONDS = 0.24
# A dealt card starts to turn just before it lands.
FLIP_DELAY = 0.2
SLIDE_SECONDS = 0.25
_SWEEP_SECONDS = 0.34
_SHOE_HEIGHT, _SHOE_ANGLE, _DECK_HEIGHT = 76, 54, 104
_ANGLE_STEP = 6
_SHADOW_SHARE = 0.07
# Under the pointer: how long a card takes to rise, how far it does, and its steepest tilt.
_LIFT_SECONDS, _LIFT, _TILT = 0.14, 10, 6
_LEAST_LIFTED = 128
# How much a card that is turned where it lies grows towards the players.
_REVEAL_SWELL = 0.12


class Deck(NamedTuple):
    back: str = "burgundy"
    four_colour: bool = False


# A rank, a suit and a mark; None for the back.
CardFace = tuple[str, str, str] | None


def master(box: Box, face: CardFace, deck: Deck) -> Surface:
    """The card at the largest size on the table, from which the smaller ones are reduced."""
    height = box.px(LARGEST)
    whole = box.resized(height, height)
    if face is None:
        return box.keep(deck.back, lambda: box.part(_back(deck.back), whole))
    (rank, suit, mark), colours = face, deck.four_colour

    def make() -> Surface:
        sheet = box.part(_sheet(rank, suit, colours, mark), whole)
        return card_face(rank, suit, height, colours, mark, sheet)

    return box.keep((face, colours), make)


@wordless_picture
def _back(box: Box, design: str) -> Surface:
    return card_back(design, box.height)


@wordless_picture
def _sheet(box: Box, rank: str, suit: str, four_colour: bool, mark: str) -> Surface:
    return unlettered(rank, suit, box.height, four_colour, mark)


def _shadow(box: Box, size: tuple[int, int]) -> Surface:
    def blurred() -> Surface:
        soft = Surface((60, 80), pygame.SRCALPHA)
        pygame.draw.rect(soft, (0, 0, 8, 150), (5, 7, 50, 69), border_radius=4)
        return pygame.transform.gaussian_blur(soft, 3)

    return pygame.transform.smoothscale(box.keep("card shadow", blurred), size)


@picture
def card_shadow(box: Box, angle: int = 0) -> Surface:
    margin = round(box.height * _SHADOW_SHARE)
    shadow = _shadow(box, (round(box.height * CARD_ASPECT) + 2 * margin, box.height + 2 * margin))
    return pygame.transform.rotate(shadow, angle) if angle else shadow


@picture
def card(
    box: Box, face: CardFace, deck: Deck, dimmed: bool = False, angle: int = 0, shadow: bool = True
) -> Surface:
    # Enlarged, the master would be blurred.
    enlarged = face is None and box.height > box.px(LARGEST)
    image = box.part(_back(deck.back), box) if enlarged else master(box, face, deck)
    if image.height != box.height:
        size = max(1, round(box.height * CARD_ASPECT)), box.height
        image = pygame.transform.smoothscale(image, size)
    margin = max(1, round(box.height * _SHADOW_SHARE)) if shadow else 1
    size = image.width + 2 * margin, image.height + 2 * margin
    if shadow:
        surface = box.keep(("shadow", size), lambda: _shadow(box, size)).copy()
    else:
        surface = Surface(size, pygame.SRCALPHA)
    surface.blit(image, (margin, margin))
    if dimmed:
        shade = Surface(size, pygame.SRCALPHA)
        shade.fill((172, 168, 190, 255))
        surface.blit(shade, (0, 0), None, pygame.BLEND_RGBA_MULT)
    return pygame.transform.rotozoom(surface, angle, 1) if angle else surface


class _Drawn(NamedTuple):
    face: CardFace
    image: Surface
    height: float


class CardSprite:
    """Its pose is x, y, height and angle. It comes from a shoe, or `upright` off a deck."""

    def __init__(
        self, face: CardFace, rect: FRect, home: Point, now: float, upright: bool = False
    ) -> None:
        self.face = face
        self.dimmed = self.hidden = self._swept = self._revealed = False
        self._flight = Span(now, FLIGHT_SECONDS)
        start = (*home, _DECK_HEIGHT, 0) if upright else (*home, _SHOE_HEIGHT, _SHOE_ANGLE)
        self._pose = Tween(start, _pose_of(rect), self._flight, _thrown)
        self._flip = PAST if face is None else Span(now + FLIP_DELAY, FLIP_SECONDS)
        self._peek = PAST
        self._touch = Tween.resting(0, 0)
        self._closing: CardFace = None
        self._last: _Drawn | None = None

    @property
    def rests_at(self) -> float:
        return max(self._pose.span.end, self._flip.end, self._peek.end)

    @property
    def rect(self) -> FRect:
        """Where it comes to rest."""
        x, y, height, _ = self._pose.target
        return FRect(0, 0, height * CARD_ASPECT, height).move_to(center=(x, y))

    @property
    def touch_ends(self) -> float:
        return self._touch.span.end

    def is_aloft(self, now: float) -> bool:
        """Off the felt: under the pointer, or being dealt and not yet turned."""
        turning_up = now < self._flip.end and not self._revealed
        return self._in_flight(now) or turning_up or self._is_lifted(now)

    def _is_lifted(self, now: float) -> bool:
        return self._touch.at(now)[0] > 0 and now >= self.rests_at

    def touch(self, x: float | None, now: float, *, calm: bool) -> None:
        """It rises under a pointer at `x`, which presses that side down. None lets it go."""
        target = 0, 0
        if x is not None:
            across = (self.rect.centerx - x) / self.rect.width
            target = 1, 0 if calm else 2 * round(across * _TILT)
        self._touch = self._touch.towards(target, now, 0 if calm else _LIFT_SECONDS)

    def _in_flight(self, now: float) -> bool:
        return now < self._flight.end

    def move_to(self, rect: FRect, now: float) -> None:
        if self._in_flight(now):
            self._pose = self._pose._replace(target=_pose_of(rect))
        else:
            self._pose = self._pose.towards(_pose_of(rect), now, SLIDE_SECONDS)

    def turn(self, face: CardFace, now: float) -> None:
        if face != self.face:
            self.face, self._flip = face, Span(now, FLIP_SECONDS * 1.4)
            self._revealed = True

    def peek(self, now: float) -> None:
        self._peek = Span(now, 0.5)

    def sweep(self, tray: Point, now: float) -> None:
        self._flip, self._closing = Span(now, _SWEEP_SECONDS * 0.6), self.face
        self.face, self.dimmed, self._swept = None, False, True
        span = Span(now, _SWEEP_SECONDS)
        self._pose = Tween(self._pose.at(now), (*tray, _SHOE_HEIGHT * 0.8, 0), span, ease_in_out)

    def snap(self) -> None:
        self._pose, self._touch = self._pose.finished(), self._touch.finished()
        self._flight = self._flip = self._peek = PAST

    def draw(self, canvas: Canvas, deck: Deck, now: float) -> None:
        if self.hidden:
            return
        if canvas.opening and self._last is None:
            height = self.rect.height
            if canvas.image_in_time(card(self.face, deck, self.dimmed), height, height) is None:
                return
        x, y, height, angle = self._pose.at(now)
        if self._is_lifted(now):
            self._draw_lifted(canvas, deck, now)
            return
        if now >= self.rests_at:
            image, zoom = self._image(canvas, card(self.face, deck, self.dimmed), height)
            canvas.place(stretched(image, zoom, zoom), (x, y))
            return
        flown, turned = self._flight.share(now), self._flip.share(now)
        peeking = math.sin(math.pi * self._peek.share(now))
        lift = max(math.sin(math.pi * flown), math.sin(math.pi * turned) * 0.7, peeking * 0.5)
        narrowing = abs(math.cos(math.pi * turned)) * (1 - 0.25 * peeking)
        face = self.face if turned > 0.5 else self._closing
        # The arc bows towards the players.
        y += 46 * math.sin(math.pi * min(1, _thrown(flown)))
        step = max(0, round(angle / _ANGLE_STEP) * _ANGLE_STEP) if turned in (0, 1) else 0
        # Between poses the cached picture is only stretched: rasterising would cost a frame.
        full = self._pose.origin[2] // 2 * 2 if self._closing else self._pose.target[2]
        drawn = LARGEST * 0.75 if face is None else full
        swell = _REVEAL_SWELL * math.sin(math.pi * turned) * (self._revealed and not self._swept)
        y, zoom = y + height * swell / 2, height / drawn * (1 + 0.07 * lift + swell)
        # Swept cards keep their shadows close, as a whole table of them is slow to paint.
        aloft = lift > 0.01 and not self._swept
        if aloft and (shadow := canvas.image_in_time(card_shadow(step), drawn, drawn)):
            place = x + 9 * lift, y + 13 * lift
            canvas.place(stretched(shadow, zoom * narrowing, zoom), place, 1 - 0.4 * lift)
        image, more = self._image(canvas, card(face, deck, self.dimmed, step, not aloft), drawn)
        canvas.place(stretched(image, zoom * more * narrowing, zoom * more), (x, y - 8 * lift))

    def _draw_lifted(self, canvas: Canvas, deck: Deck, now: float) -> None:
        """A small card also grows, until it is easy to read."""
        (lift, tilt), rect = self._touch.at(now), self.rect
        full, angle = max(_LEAST_LIFTED, rect.height * 1.05 // 2 * 2), 2 * round(tilt / 2)
        grown = rect.scale_by(1 + (full / rect.height - 1) * lift).move(0, -_LIFT * lift)
        grown.clamp_ip(canvas.bounds.inflate(-12, 0))
        zoom, shadow = grown.height / full, canvas.image(card_shadow(angle), full, full)
        canvas.place(stretched(shadow, zoom, zoom), grown.move(6 * lift, 14 * lift).center, 0.8)
        image = canvas.image(card(self.face, deck, False, angle, False), full, full)
        canvas.place(stretched(image, zoom, zoom), grown.center)

    def _image(self, canvas: Canvas, look: Picture, height: float) -> tuple[Surface, float]:
        """With the zoom that makes it that high: in a busy frame, the last one of this face."""
        last = self._last
        if last is None or last.face != look.arguments[0]:
            image = canvas.image(look, height, height)
        elif (fresh := canvas.image_in_time(look, height, height)) is not None:
            image = fresh
        else:
            return last.image, height / last.height
        self._last = _Drawn(look.arguments[0], image, height)
        return image, 1


def _pose_of(rect: FRect) -> tuple[float, ...]:
    return rect.centerx, rect.centery, rect.height, 0


def _thrown(share: float) -> float:
    """It gathers speed as it leaves the shoe."""
    return overshoot(math.pow(share, 1.5))
