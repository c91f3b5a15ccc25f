"""The pictures that have been rasterised, and those that another thread is working on."""

from collections import OrderedDict
from collections.abc import Hashable
from concurrent.futures import Future

from pygame import Surface

# So that a machine whose other cores are busy still gets its pictures.
_FRAMES_TO_DELIVER = 5


class Images:
    """When they take more than `room` pixels, the least recently used are dropped."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._held: OrderedDict[Hashable, Surface] = OrderedDict()
        self._ordered: dict[Hashable, tuple[Future[Surface], int]] = {}
        self._frame = 0

    def get(self, key: Hashable) -> Surface | None:
        image = self._held.get(key)
        if image is not None:
            self._held.move_to_end(key)
        return image

    def add(self, key: Hashable, image: Surface) -> Surface:
        if key not in self._held:
            self._held[key] = image
            self._room -= _cost(image)
        while self._room < 0 and len(self._held) > 1:
            self._room += _cost(self._held.popitem(last=False)[1])
        return image

    def expects(self, key: Hashable) -> bool:
        return key in self._ordered

    def expect(self, key: Hashable, job: Future[Surface]) -> None:
        self._ordered[key] = job, self._frame + _FRAMES_TO_DELIVER

    def wait_for(self, key: Hashable) -> Surface | None:
        """None unless it is expected."""
        order = self._ordered.pop(key, None)
        return self.add(key, order[0].result()) if order else None

    def take_deliveries(self, *, insist: bool) -> None:
        """Once a frame. To `insist` is to wait for those that are overdue."""
        self._frame += 1
        for key, (job, due) in list(self._ordered.items()):
            if job.done() or (insist and self._frame >= due):
                self.wait_for(key)


def _cost(image: Surface) -> int:
    return image.width * image.height + 256
