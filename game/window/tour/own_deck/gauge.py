"""The gauge by which to choose a bet: how good the coming hand looks."""

from collections.abc import Iterator

from pygame import FRect

from game.coach.answers import Forecast
from game.locales.figures import signed_share
from game.storage.settings import Coaching
from game.window.kit.controls import Item
from game.window.kit.sheet import band, line
from game.window.table.sitting import Sitting
from game.window.tour.own_deck import places
from game.worker import ready
from sprites.controls.dial import DIAL_SIZE, HEATS, NEEDLE_SIZE, dial, needle
from sprites.controls.label import heading
from sprites.controls.plate import GILDED, well
from sprites.drawing.palette import CREAM, LILAC
from sprites.drawing.tween import Span, overshoot

_WARM, _SWING_TICKS = 3, 22
_DIAL_FOOT = 114


class Gauge:
    """For one hand. It comes in pieces, so that a swing of the needle draws nothing else anew."""

    def __init__(self, table: Sitting) -> None:
        self._table = table
        self._swing: Span | None = None

    @property
    def looks_warm(self) -> bool:
        """Whether it says so, or better."""
        forecast = ready(self._table.session.forecast())
        return forecast is not None and _lit_band(forecast) >= _WARM

    def parts(self) -> Iterator[Item]:
        if (asked := self._table.session.forecast()) is None:
            return
        words, area = self._table.words, places.gauge(self._table.frame)
        heat, lit, ink, word, detail = None, None, CREAM, "…", words("own.heat.pending")
        if forecast := ready(asked):
            heat, lit = self._swung_to(forecast.heat), _lit_band(forecast)
            ink, word, detail = HEATS[lit], words(f"own.heat.{lit}"), ""
            if self._table.ui.settings.coach != Coaching.OFF:
                detail = words("own.heat.value", value=signed_share(forecast.value, 0))
        yield Item(area, well(GILDED))
        for size, picture in ((DIAL_SIZE, dial(lit)), (NEEDLE_SIZE, needle(heat))):
            foot = area.centerx, area.top + _DIAL_FOOT
            yield Item(FRect((0, 0), size).move_to(midbottom=foot), picture)
        inner = area.inflate(-16, 0)
        yield line(band(inner, 5, 20), words("own.heat.title"), 15, LILAC)
        yield Item(band(inner, 121 if detail else 129, 20), heading(word, 30, colour=ink))
        if detail:
            yield line(band(inner, 147, 20), detail, 17)

    def _swung_to(self, heat: float) -> float:
        """Where the needle is, on its way there from the middle."""
        ui = self._table.ui
        if self._swing is None:
            self._swing = Span(ui.ticks, 0 if self._table.stage.calm else _SWING_TICKS)
            ui.redraw(until=round(self._swing.end) + 1)
        return round(0.5 + (heat - 0.5) * overshoot(self._swing.share(ui.ticks)), 2)


def _lit_band(forecast: Forecast) -> int:
    return min(len(HEATS) - 1, int(forecast.heat * len(HEATS)))
