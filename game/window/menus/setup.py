"""The set-up screen: mode, table and players."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from pygame import FRect

from game.locales.figures import yen
from game.locales.phrases import rival_title, seat_name
from game.modes.setup import FIVE_ROUNDS, PLAIN_MODES, Mode
from game.modes.start import entrants
from game.readers.typed import read_name
from game.rules.built_in import TABLES
from game.rules.table import MAX_SEATS, Table
from game.storage.last_game import differences
from game.window.kit.controls import Control, Item, Part, cycled, row_of
from game.window.kit.places import NewGame
from game.window.kit.screen import Screen, Ui
from game.window.kit.sheet import back_button, band, footer, line, prose, rows, sheet, subtitle
from game.window.kit.text_entry import TextEntry
from game.window.menus.floor_bays import Bay, about
from game.window.menus.floor_walk import FloorWalk
from game.window.menus.table_editor import TableEditor, house_edge
from game.window.table.decor import felt_of
from sprites.city.props import icon
from sprites.controls.plate import QUIET, Tone, panel, tag, well
from sprites.drawing.canvas import Canvas
from sprites.drawing.easel import Easel
from sprites.drawing.palette import BUTTON, CREAM, FADED, GOLD, LILAC, PANEL, ROSE, mix
from sprites.floor import bay, signs
from sprites.table.felt import FELTS

_RECT = FRect(110, 26, 1060, 668)
_CARD = FRect(150, 242, 480, 238)
_VISTA = FRect(158, 250, 464, 140)
_SIGN_SCALE, _NAME_MIDDLE = 0.56, (_CARD.centerx, 281)
_SIGN = FRect([side * _SIGN_SCALE for side in signs.SIGN]).move(_NAME_MIDDLE)
_VACANT = Tone(PANEL, BUTTON, FADED)


def offered_tables(ui: Ui) -> list[Table]:
    """The built-in tables, the player's own, and the one last chosen."""
    tables, chosen = [*TABLES.values(), *ui.stored.tables], ui.preset.table
    return tables if any(_is_same(table, chosen) for table in tables) else [*tables, chosen]


def next_table(tables: list[Table], current: Table, way: int) -> Table:
    return tables[(_position(tables, current) + way) % len(tables)]


def _position(tables: list[Table], current: Table) -> int:
    return next((n for n, table in enumerate(tables) if _is_same(table, current)), 0)


def _is_same(one: Table, other: Table) -> bool:
    """But for the switch of the side bets. Two tables may differ only by name."""
    return one.name == other.name and differences(one, other).keys() <= {"side_bets"}


class SetupScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, "start")
        preset = ui.preset
        self.mode, self.table = preset.mode, preset.table
        self.names = [player.name for player in preset.players if not player.computer]
        self.computers = len(preset.players) - len(self.names)
        self._tables = offered_tables(ui)
        self.easel = Easel()

    @property
    def offers(self) -> Table:
        return self.table

    def parts(self) -> Iterator[Part]:
        words = self.words
        # The panel itself is scenery, as the table's picture has to lie on it.
        yield from islice(sheet(_RECT, words("setup.title")), 1, None)
        rect, mode = FRect(150, 126, 480, 52), words(f"mode.{self.mode}.name")
        yield self.option("mode", rect, words("setup.mode"), mode, self._change_mode)
        rounds, money = self.ui.preset.rounds or FIVE_ROUNDS, self.ui.preset.players[0].money
        summary = words(f"mode.{self.mode}.about", count=rounds, money=yen(money))
        yield prose(FRect(160, 182, 460, 56), summary, 20, LILAC)
        affordable = self.mode == Mode.DUEL or money >= self.table.min_bet
        yield from self._table_card(affordable)
        yield self._side_bets()
        walk, edit = row_of(FRect(150, 534, 480, 52), 2, 236, 8)
        yield self.button("walk", walk, words("setup.walk"), self._walk)
        yield self.button("edit", edit, words("setup.edit"), self._edit)
        yield from self._seats()
        back, start = footer(_RECT, 2, 300)
        yield back_button(self, back)
        yield self.button(
            "start", start, words("setup.start"), self._start, primary=True, enabled=affordable
        )

    def draw_scenery(self, canvas: Canvas) -> None:
        here, felt = Bay(self.table), FELTS[felt_of(self.table)]
        canvas.draw(panel(), _RECT)
        canvas.draw(well(Tone(mix(felt.shade, felt.lit, 0.4), felt.lit, CREAM)), _CARD)
        self.easel.draw(canvas, bay.vista(here.place), _VISTA)
        self.easel.draw(canvas, signs.signboard(here.place, here.felt), _SIGN)
        self.easel.clear_away()

    def tick(self) -> bool:
        return self.easel.tick()

    def closed(self) -> None:
        self.easel.close()

    def _table_card(self, affordable: bool) -> Iterator[Part]:
        """Its ends lead to the next table either way, and its middle onto the floor."""
        words, here, text = self.words, Bay(self.table), _CARD.inflate(-24, 0)
        yield Control("table", _CARD, bay.card_frame, self._walk, self._change_table, value_share=1)
        name = FRect((0, 0), signs.NAME_SIZE).scale_by(_SIGN_SCALE).move_to(center=_NAME_MIDDLE)
        yield Item(name, signs.neon(here.name(words), here.place))
        yield prose(band(text, 152, 50), about(words, self.table), 20)
        too_dear = words("setup.too_dear", lowest=yen(self.table.min_bet))
        edge = house_edge(self.ui, self.table) if affordable else too_dear
        yield line(band(text, 203, 30), edge, 22, GOLD if affordable else ROSE)

    def _side_bets(self) -> Control:
        words, rect = self.words, FRect(150, 486, 480, 44)
        reason = "duel" if self.mode == Mode.DUEL else "exposed" if self.table.exposed else ""
        if reason:
            text = words(f"setup.no_side_bets.{reason}")
            return self.button("side_bets", rect, text, self._switch_side_bets, enabled=False)
        value = words("common.on" if self.table.side_bets else "common.off")
        return self.option("side_bets", rect, words("side.title"), value, self._switch_side_bets)

    def _seats(self) -> Iterator[Part]:
        words, duel = self.words, self.mode == Mode.DUEL
        names, computers = (self.names[:1], 0) if duel else (self.names, self.computers)
        yield subtitle(FRect(670, 120, 460, 30), words("setup.players"))
        column = rows(670, 154, 460, 42, 5)
        for seat, name in enumerate(names):
            row, shown = next(column), seat_name(words, name, seat, len(names))
            removable = len(names) > 1
            rect = FRect(row.topleft, (row.width - 106 * removable, row.height))
            text = shown if name else words("setup.unnamed", name=shown)
            yield self.button(f"name {seat}", rect, text, partial(self._rename, seat))
            if removable:
                rect = FRect(row.right - 100, row.top, 100, row.height)
                remove = partial(self._remove, seat)
                yield self.button(f"remove {seat}", rect, words("setup.remove"), remove)
        for seated in entrants(self.mode, tuple(names), computers)[len(names) :]:
            row, text = next(column), rival_title(words, "setup.computer", seated.name)
            yield Item(FRect(row.topleft, (42, 42)), icon(f"rivals/{seated.name.lower()}"))
            rect = FRect(row.left + 48, row.top + 4, row.width - 48, row.height - 8)
            yield Item(rect, tag(text, QUIET, True))
        for _ in range(0 if duel else MAX_SEATS - len(names) - computers):
            yield Item(next(column).inflate(0, -8), tag(words("setup.empty"), _VACANT, True))
        free = not duel and len(names) + computers < MAX_SEATS
        yield self.button(
            "add", FRect(670, 486, 460, 44), words("setup.add"), self._add, enabled=free
        )
        text, change = words("setup.computers"), self._change_computers
        rect = FRect(670, 534, 460, 52)
        yield self.option("computers", rect, text, str(computers), change, enabled=not duel)

    def _change_mode(self, way: int) -> None:
        mode = cycled(PLAIN_MODES, self.mode, way)
        duel_changes = Mode.DUEL in (mode, self.mode)
        # A mode's usual table follows it, unless the player has chosen another.
        usual = {True: TABLES["duel"], False: TABLES["strip"]}
        if _is_same(self.table, usual[self.mode == Mode.DUEL]) and duel_changes:
            self.table = usual[mode == Mode.DUEL]
        self.mode = mode

    def _change_table(self, way: int) -> None:
        self.table = next_table(self._tables, self.table, way)

    def _switch_side_bets(self, way: int = 1) -> None:
        self.table = self.table.changed(side_bets=not self.table.side_bets)

    def _walk(self) -> None:
        def take(table: Table | None) -> None:
            self.focus, self.hover = "start", ""
            if table is None:
                self._edit()
            elif not _is_same(table, self.table):
                self.table = table

        self.ui.push(FloorWalk(self.ui, self._tables, _position(self._tables, self.table), take))

    def _change_computers(self, way: int) -> None:
        self.computers = cycled(range(MAX_SEATS - len(self.names) + 1), self.computers, way)

    def _add(self) -> None:
        self.names.append("")
        if len(self.names) + self.computers == MAX_SEATS:
            self.focus = "start"

    def _remove(self, seat: int) -> None:
        del self.names[seat]
        self.focus = "name 0"

    def _rename(self, seat: int) -> None:
        def accept(text: str) -> None:
            self.names[seat] = read_name(text) if text else ""

        self.ui.push(TextEntry(self.ui, self.words("entry.name"), self.names[seat], accept))

    def _edit(self) -> None:
        def take(table: Table) -> None:
            kept = (old for old in self._tables if old.name != table.name or old in TABLES.values())
            self._tables, self.table = list(kept), table
            if not any(_is_same(old, table) for old in self._tables):
                self._tables.append(table)

        self.ui.push(TableEditor(self.ui, self.table, take))

    def _start(self) -> None:
        preset, duel = self.ui.preset, self.mode == Mode.DUEL
        money = preset.players[0].money
        seated = entrants(Mode.FIVE, tuple(self.names), self.computers, money)
        chosen = replace(preset, mode=self.mode, table=self.table, players=seated)
        last = self.ui.settings.last_game
        if (latest := last.after(preset, chosen, self.ui.stored.tables)) != last:
            self.ui.change(last_game=latest)
        self.ui.preset = preset = chosen
        # The preset's rounds are those of a five-round game, unless the command line set them.
        limited = self.mode == Mode.FIVE or preset.rounds != FIVE_ROUNDS
        players = entrants(self.mode, tuple(self.names[:1]), 0) if duel else seated
        self.ui.go(NewGame(replace(preset, players=players, rounds=preset.rounds * limited)))
