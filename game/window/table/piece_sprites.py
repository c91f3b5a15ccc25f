"""The tags and chips in motion: each slides to its place, and swells when it has news."""

from collections.abc import Hashable, Iterable

from game.window.table.pieces import Piece
from sprites.cards.card import SLIDE_SECONDS
from sprites.drawing.canvas import Canvas
from sprites.drawing.pictures import Picture
from sprites.drawing.tween import PAST, Span, Tween, ease_out

# Thrown chips join their pile as they start to fade.
TOSS_SECONDS, _LANDING_SECONDS = 0.22, 0.17
_POP_SECONDS = 0.18


class _Mover:
    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.place = Tween.resting(*piece.rect.center)
        self.pop = PAST
        self.former: Picture | None = None
        self.lands_at = 0.0


class PieceSprites:
    def __init__(self) -> None:
        self._movers: dict[Hashable, _Mover] = {}

    def follow(self, pieces: Iterable[Piece], now: float, *, calm: bool) -> None:
        before, self._movers = self._movers, {}
        for piece in pieces:
            mover = before.get(piece.key)
            old = mover.piece if mover else None
            mover = self._movers[piece.key] = mover or _Mover(piece)
            mover.piece = piece
            mover.place = mover.place.towards(piece.rect.center, now, SLIDE_SECONDS)
            if piece.amount > (old.amount if old else 0):
                if now >= mover.lands_at:
                    mover.former = old.picture if old else None
                mover.lands_at = now + _LANDING_SECONDS
            changed = old is None or old.picture.arguments[:1] != piece.picture.arguments[:1]
            if changed and piece.pops and not calm:
                mover.pop = Span(now, _POP_SECONDS)

    def snap(self) -> None:
        for mover in self._movers.values():
            mover.place, mover.pop, mover.lands_at = mover.place.finished(), PAST, 0

    def draw(self, canvas: Canvas, now: float, *, under_cards: bool) -> None:
        for key, mover in self._movers.items():
            piece = mover.piece
            drawing = mover.former if now < mover.lands_at else piece.picture
            if piece.under_cards == under_cards and drawing is not None:
                zoom = 1 + 0.35 * (1 - ease_out(mover.pop.share(now)))
                rect = piece.rect.move_to(center=mover.place.at(now))
                canvas.draw(drawing, rect, zoom=zoom, slot=key, urgent=piece.urgent)
