"""Slow pictures, painted on another thread and faded in, so that no frame waits for one."""

from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from pygame import FRect, Surface

from sprites.drawing.canvas import Canvas
from sprites.drawing.pictures import Picture

_FADE_STEPS = 9


@dataclass
class _Painting:
    job: Future[Surface]
    steps: int = 0
    wanted: bool = True


class Easel:
    """Its pictures may use neither fonts nor `Box.keep`. It holds only those last asked for."""

    def __init__(self) -> None:
        self._painter = ThreadPoolExecutor(1)
        self._paintings: dict[Hashable, _Painting] = {}

    def __len__(self) -> int:
        return len(self._paintings)

    def draw(self, canvas: Canvas, drawing: Picture, rect: FRect) -> bool:
        """True once there is something to see. A picture outside the window is only made ready."""
        box = canvas.box(*rect.size)
        key = drawing, box.size
        if key not in self._paintings:
            self._paintings[key] = _Painting(self._painter.submit(drawing.render, box))
        painting = self._paintings[key]
        painting.wanted = True
        if painting.steps and rect.colliderect(canvas.bounds):
            canvas.place(painting.job.result(), rect.center, painting.steps / _FADE_STEPS)
        return painting.steps > 0

    def clear_away(self) -> None:
        """Drop every picture that has not been drawn since the last time."""
        for key, painting in list(self._paintings.items()):
            if not painting.wanted:
                self._paintings.pop(key).job.cancel()
            painting.wanted = False

    def tick(self) -> bool:
        """True if a picture is fading in."""
        fading = [p for p in self._paintings.values() if p.steps < _FADE_STEPS and p.job.done()]
        for painting in fading:
            painting.steps += 1
        return bool(fading)

    def finish(self) -> None:
        """Wait for every picture, and show it in full."""
        wait(painting.job for painting in self._paintings.values())
        for painting in self._paintings.values():
            painting.steps = _FADE_STEPS

    def close(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)
        self._paintings.clear()
