"""Statistics of this game and of all games, and the graph of money."""

from collections.abc import Iterator

from pygame import FRect

from game.locales.figures import percent, signed_yen, yen
from game.modes.tally import Counts, Graph
from game.storage.saves import SavedGame
from game.window.kit.controls import Part
from game.window.kit.report import graph_parts
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import (
    FULL,
    back_button,
    footer,
    gain_colour,
    line,
    prose,
    rows,
    sheet,
    stripe,
    subtitle,
)
from game.worker import ready
from sprites.controls.label import Align
from sprites.drawing.palette import CREAM, GOLD, LILAC

_GAINS = ("net", "bonus", "skill", "luck", "side_net")
# These have a row only for a player who has had them.
_SHOWN_BY = {"bonus": "bonus", "side_net": "side_bets"}


def _figures(counts: Counts) -> dict[str, str]:
    whole = ("rounds", "wins", "losses", "ties", "naturals", "best_streak")
    return {name: f"{getattr(counts, name):,}" for name in whole} | {
        "biggest_win": yen(counts.biggest_win),
        "net": signed_yen(counts.net),
        "accuracy": "–" if counts.accuracy is None else percent(counts.accuracy, 1),
        "mistakes": f"{counts.mistakes:,}",
        "bonus": signed_yen(counts.bonus),
        "skill": signed_yen(counts.skill),
        "luck": signed_yen(counts.luck),
        "side_net": signed_yen(counts.side_net),
    }


class StatisticsScreen(Screen):
    overlay = True

    def __init__(self, ui: Ui, game: SavedGame | None = None) -> None:
        super().__init__(ui, "back")
        self._game = game
        self._lifetime = ui.store.disk.submit(lambda: ui.store.lifetime(game))

    def parts(self) -> Iterator[Part]:
        words, game = self.words, self._game
        counts, graph = ready(self._lifetime) or (Counts(), Graph())
        yield from sheet(FULL, words("title.statistics"))
        columns = ([("this_game", game.counts)] if game else []) + [("all_games", counts)]
        absent = [name for name, count in _SHOWN_BY.items() if not getattr(counts, count)]
        names = [name for name in _figures(counts) if name not in absent]
        step = 444 / len(names)
        height = min(32, step - 1)
        lines = list(zip(names, rows(104, 156, 210, height, step - height), strict=False))
        for name, row in lines:
            yield stripe(FRect(92, row.top, 544, row.height))
            yield line(row, words(f"statistics.{name}"), 22, CREAM, Align.LEFT)
        for place, (title, own) in enumerate(reversed(columns)):
            head, figures = FRect(474 - 156 * place, 120, 150, 30), _figures(own)
            yield line(head, words(f"statistics.{title}"), 20, LILAC, Align.RIGHT)
            for name, row in lines:
                colour = gain_colour(getattr(own, name)) if name in _GAINS else GOLD
                cell = head.move_to(centery=row.centery)
                yield line(cell, figures[name], 22, colour, Align.RIGHT)
        caption = words("statistics.graph" if game else "statistics.last_graph")
        yield subtitle(FRect(660, 120, 520, 30), caption)
        yield from graph_parts(words, game.graph if game else graph, FRect(660, 156, 520, 350))
        yield prose(FRect(660, 514, 520, 86), words("statistics.about"), 18, LILAC)
        yield back_button(self, footer(FULL, 1)[0])
