"""Messages that lie over every screen: what befell a file, and "not saving"."""

from collections import deque

from pygame import FRect

from game.locales import Words
from game.messages import Message
from game.storage.folder import DataFolder
from game.window.kit.display import TICKS_PER_SECOND
from game.window.kit.intents import Input, Pointer
from sprites.controls.plate import GILDED, LOST, note, tag
from sprites.drawing.canvas import Canvas

_NOTICE_TICKS, _READING_TICKS, _FLASH_TICKS = (n * TICKS_PER_SECOND for n in (10, 3, 2))


class Notices:
    def __init__(self, folder: DataFolder, canvas: Canvas) -> None:
        self.showing: Message | None = None
        self.spot: FRect | None = None
        self.clear_of: FRect | None = None
        self._folder, self._canvas = folder, canvas
        self._waiting: deque[tuple[Message, FRect | None]] = deque()
        self._own_spot: FRect | None = None
        self._ticks_left = 0
        self._brief = False
        self._saving = True

    def add(self, message: Message, spot: FRect | None = None) -> None:
        """It lies at `spot`, unless the screen on top has a place for notices."""
        self._waiting.append((message, spot))

    def flash(self, key: str) -> None:
        """A word of feedback, which gives way to any real notice."""
        if self.showing is None or self._brief:
            self._put_up(Message(key), brief=True)

    def dismiss(self, given: Input) -> bool:
        """A click on the notice closes it, and is used up. Once it can have been read, so does any
        key, which goes on to do its work.
        """
        if self.showing is None:
            return False
        hit = isinstance(given, Pointer) and self._rect().collidepoint(given.position)
        if hit or self._ticks_left < _NOTICE_TICKS - _READING_TICKS:
            self.showing = None
        return hit

    def covers(self, area: FRect) -> bool:
        return self.showing is not None and self._rect().colliderect(area)

    def tick(self) -> bool:
        folder = self._folder
        if folder.notices:
            self._waiting.extend((message, None) for message in folder.take_notices())
        before = self.showing, self._saving
        self._saving = folder.saving
        self._ticks_left -= 1
        if self._ticks_left <= 0:
            self.showing = None
        if self._waiting and (self.showing is None or self._brief):
            message, self._own_spot = self._waiting.popleft()
            self._put_up(message, brief=False)
        return before != (self.showing, self._saving)

    def draw(self, words: Words) -> None:
        canvas = self._canvas
        if self.showing is not None:
            # It fills a screen's own spot, so as to hide a title whole or not at all.
            wide = self.spot is not None and not self._brief
            canvas.draw(note(words.say(self.showing), 20, GILDED, wide), self._rect())
        if not self._saving:
            corner = FRect(canvas.bounds.centerx + 190, canvas.bounds.top + 11, 170, 28)
            canvas.draw(tag(words("notice.not_saving_badge"), LOST), corner)

    def _put_up(self, message: Message, *, brief: bool) -> None:
        self.showing, self._brief = message, brief
        self._ticks_left = _FLASH_TICKS if brief else _NOTICE_TICKS

    def _rect(self) -> FRect:
        top = self._canvas.bounds.top + 6
        usual = self.spot or self._own_spot or FRect(140, top + 48, 1000, 84)
        rect, face = FRect(490, top, 300, 40) if self._brief else usual, self.clear_of
        if face is None or not rect.colliderect(face):
            return rect
        beside = rect if self._brief else FRect(0, 0, face.left - 12, 136)
        return beside.move_to(topright=(face.left, top + 50))
