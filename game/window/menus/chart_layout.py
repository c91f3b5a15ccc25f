"""Where a chart's sections, key and remarks go. A chart that fits no one sheet has pages."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.coach.cells import COLUMNS
from game.coach.strategy import Chart

HEADING = 30
_TOP, _ROW_HEIGHT = 114, 27
_LEFTS, _WIDTH, _WIDE = (84, 458, 832), 360, 850
# Each page as columns of sections.
_PAGES = (
    (("hard",), ("soft", "rescue"), ("pairs",)),
    (("free_hard",), ("free_soft", "free_rescue"), ()),
)
_WIDE_PAGES = (
    ("hard",),
    ("soft", "pairs"),
    ("rescue", "free_rescue"),
    ("free_hard",),
    ("free_soft",),
)
_ROOMY_KEY_LINES = 8


class Page(NamedTuple):
    """Each grid has its heading just above it."""

    grids: dict[str, FRect]
    key: FRect
    headline: FRect
    remark: FRect


def pages_of(chart: Chart, key_lines: int) -> list[Page]:
    if len(chart.columns) > len(COLUMNS):
        pages = [_wide_page(chart, sections) for sections in _WIDE_PAGES]
    else:
        pages = [_page(chart, columns, key_lines) for columns in _PAGES]
    return [page for page in pages if page.grids]


def _page(chart: Chart, columns: Sequence[Sequence[str]], key_lines: int) -> Page:
    """The key lies under the soft hands and the remarks under the pairs, unless it needs more."""
    roomy = key_lines <= _ROOMY_KEY_LINES and not chart.sections.get(columns[1][1])
    heights = (492, 274, 330) if roomy else (492, 358, 282)
    grids: dict[str, FRect] = {}
    for left, height, sections in zip(_LEFTS, heights, columns, strict=True):
        grids |= _stacked(chart, sections, FRect(left, _TOP, _WIDTH, height))
    key = FRect(502, 400, 322, 208) if roomy else FRect(872, 400, 332, 214)
    headline = FRect(860, 456, 332, 32) if roomy else FRect(480, 474, 344, 28)
    if not columns[-1]:
        key.topleft = 872, 170
    return Page(grids, key, headline, FRect(headline.bottomleft, (headline.width, 112)))


def _wide_page(chart: Chart, sections: Sequence[str]) -> Page:
    grids = _stacked(chart, sections, FRect(76, _TOP, _WIDE, 498))
    key, headline = FRect(944, 170, 260, 234), FRect(940, 410, 264, 32)
    return Page(grids, key, headline, FRect(940, 444, 264, 166))


def _stacked(chart: Chart, sections: Sequence[str], area: FRect) -> dict[str, FRect]:
    """Those that the chart has, one under another, with rows as tall as there is room for."""
    lines = {name: len(rows) + 1 for name in sections if (rows := chart.sections.get(name))}
    grids, top = {}, area.top
    for name, count in lines.items():
        height = count * min(
            _ROW_HEIGHT, (area.height - HEADING * len(lines)) / sum(lines.values())
        )
        grids[name] = FRect(area.left, top + HEADING, area.width, height)
        top += HEADING + height
    return grids
