"""Choosing a table, the pictures that explain a new one, and what the set-up screen remembers."""

import math
from concurrent.futures import Future
from itertools import pairwise

import pygame
import pytest

from game.locales import Words
from game.locales.table_phrases import table_name
from game.modes.setup import Mode
from game.rules.built_in import TABLES
from game.rules.table import SETTINGS, Table
from game.storage.last_game import LastGame, differences
from game.storage.store import Store
from game.window.menus.floor_bays import Bay, about
from game.window.menus.primer import LESSONS, lessons_for
from tests.window.driver import texts

NEW_TABLES = ("macau", "sydney", "spanish", "free_bet", "exposure")


@pytest.fixture
def uncharted(start):
    """A game whose coach never finishes a chart. `asked` lists the tables that it was asked for."""

    def open_game(*argv, **options):
        game = start(*argv, **options)
        game.asked = []
        game.app.adviser.chart = lambda table: game.asked.append(table.name) or Future()
        return game

    return open_game


def chosen(game):
    top = game.top
    return top.mode, top.table.name, top.table, top.names, top.computers


def test_every_device_walks_past_each_table_and_round_to_the_first(uncharted, tmp_path):
    Store(tmp_path).tables.save(Table(name="Mine", decks=3))
    game = uncharted()
    game.click("play", "walk")
    steps = (
        lambda: game.keys("right"),
        lambda: game.pad("→"),
        lambda: game.click("next"),
        lambda: (game.post(pygame.MOUSEWHEEL, y=-1), game.step()),
        lambda: game.press_mouse((940, 240)),
    )
    passed = []
    for step in (steps * 3)[: len(TABLES) + 2]:
        step()
        passed.append(game.top.table and game.top.table.name)
    assert passed == [*list(TABLES)[1:], "Mine", None, "strip"]
    game.keys("left left enter enter")
    assert game.session.game.table.decks == 3


def test_leaving_the_floor_changes_nothing_and_its_last_bay_opens_the_editor(uncharted):
    game = uncharted()
    game.click("play", "walk")
    game.keys("right esc")
    assert game.top.table.name == "strip"
    game.click("table")
    game.keys("left enter")
    assert game.screen == "TableEditor"


def test_the_edge_is_the_coachs_and_is_asked_for_only_where_the_walk_stops(start, uncharted):
    game = start()
    game.click("play", "walk")
    game.keys("right")
    assert f"{game.app.adviser.chart(TABLES['classic']).result().house_edge:.2%}" in texts(game)
    game = uncharted()
    game.click("play", "walk")
    game.asked.clear()
    for _ in range(3):
        game.tap("right")
        game.wait(0.1)
        texts(game)
    game.wait(0.5)
    assert "House edge …" in texts(game)
    assert set(game.asked) <= {"strip", "european"} and "european" in game.asked


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_it_glides_unless_motion_is_reduced_and_keeps_few_pictures(uncharted, reduced_motion):
    game = uncharted()
    game.app.change(reduced_motion=reduced_motion)
    game.click("play", "walk")
    game.tap("right")
    places = []
    for _ in range(10):
        game.draw()
        places.append(game.top._along)
        game.wait(0.05)
    assert places[-1] == 1
    assert (set(places) == {1}) == reduced_motion
    assert all(a <= b for a, b in pairwise(places))
    for _ in TABLES:
        game.keys("right")
        game.draw()
        assert len(game.top.easel) <= 15


def test_the_side_bet_switch_follows_the_table_and_says_when_it_cannot_be_used(uncharted):
    game = uncharted()
    game.click("play", "side_bets")
    assert game.top.table == TABLES["strip"].changed(side_bets=True)
    game.click("walk")
    game.keys("enter")
    assert game.top.table.side_bets
    for table in list(TABLES.values())[1:]:
        game.click("table", along=0.9)
        assert game.top.table == table
        assert ("side_bets" in game.enabled()) != table.exposed
    game.click("side_bets")
    assert "both dealer cards show" in texts(game) and not game.top.table.side_bets


def test_the_last_choices_come_back_and_options_come_first_for_their_run(start):
    game = start()
    game.click("play")
    game.click("mode", "table", "side_bets", "add", "computers", along=0.9)
    game.click("name 1")
    game.type("さくら")
    game.keys("enter")
    choices = chosen(game)
    assert choices == (
        Mode.ENDLESS, "classic", TABLES["classic"].changed(side_bets=True), ["", "さくら"], 1
    )  # fmt: skip
    game.click("start")
    game.close()
    game = start("--table", "strip", "--players", "Aki")
    game.click("play")
    assert chosen(game) == (Mode.ENDLESS, "strip", TABLES["strip"], ["Aki"], 0)
    game.click("start")
    game.close()
    game = start()
    game.click("play")
    assert chosen(game) == choices


def test_a_remembered_duel_gives_way_to_options_that_it_has_no_use_for(start):
    start().app.change(last_game=LastGame(Mode.DUEL, "duel"))
    assert start().app.preset.mode == Mode.DUEL
    preset = start("--cpu", "2").app.preset
    assert (preset.mode, preset.table.name, len(preset.players)) == (Mode.FIVE, "strip", 3)


@pytest.mark.parametrize(
    "last",
    [
        LastGame(table="Gone"),
        LastGame(table="exposure", rules={"side_bets": "True"}),
        LastGame(rules={"no such rule": "1"}),
    ],
)
def test_a_table_that_has_gone_is_told_of_once_and_two_presses_still_start(start, last):
    start().app.change(last_game=last)
    game = start()
    assert game.app.notices.showing.key == "notice.table_gone"
    game.keys("enter enter")
    assert game.session.game.table == TABLES["strip"]
    assert start().app.notices.showing is None


def test_any_changed_rule_is_remembered_as_it_was():
    odd = Table(
        penetration=0.123456789, blackjack_pays=(7, 5), min_bet=7, max_bet=10**12, charlie=6
    )
    covered = set()
    for table in (*TABLES.values(), odd):
        for base in TABLES.values():
            rules = differences(table, base)
            assert LastGame(table=base.name, rules=rules).find_table([]) == table
            covered |= rules.keys()
    assert covered == set(SETTINGS)


def test_only_the_new_tables_are_explained_and_every_lesson_has_one():
    taught = {name: lessons_for(table) for name, table in TABLES.items()}
    assert tuple(name for name in taught if taught[name]) == NEW_TABLES
    assert set().union(*taught.values()) == set(LESSONS)


def test_a_first_game_is_explained_once_and_again_in_the_help(start):
    argv = "--mode", "five", "--rule", "dealer_22_pushes=true"
    game = start(*argv, primers=True)
    assert "The catch: 22" in texts(game)
    game.keys("h")
    assert (game.screen, game.scene) == ("TableScreen", "Bet")
    game.close()
    game = start(*argv, primers=True)
    assert game.screen == "TableScreen"
    game.keys("f1")
    assert "The catch: 22" in texts(game)


def test_the_floor_explains_the_table_in_view(uncharted):
    game = uncharted()
    game.click("play", "walk", "bay 9", "rules")
    assert "Free doubles" in texts(game)
    game.keys("esc")
    game.click("bay 2", "rules")
    assert "This table's rules" in texts(game) and "Downtown" in texts(game)


@pytest.mark.parametrize(
    ("table", "cards", "keys", "cell"),
    [
        ("spanish", "6S KH 5D 7C 2H", "enter d", ("After doubling", "10", "Rs")),
        ("exposure", "AS KH 6D 6C", "enter", ("Soft", "16", "H")),
        ("free_bet", "8S 9H 8D 7C KH 9D", "enter p s", ("Hard, on a free hand", "9", "H")),
    ],
)
def test_the_chart_opens_at_the_hand_in_play_and_has_every_section(deal, table, cards, keys, cell):
    game = deal(cards, "--table", table)
    game.keys(f"{keys} t")

    def grids():
        pictures = [part.picture for part in game.top.parts() if len(part) == 2]
        pairs = (pair for pair in pairwise(pictures) if pair[1].paint.__name__ == "grid")
        return {title.arguments[0]: grid.arguments for title, grid in pairs}

    seen = grids()
    ((title, columns, rows, (row, column)),) = [(t, *grid) for t, grid in seen.items() if grid[2]]
    assert (title, columns[column], rows[row][1][column][0]) == cell
    game.keys("left")
    assert len(seen | grids()) == len(game.app.adviser.chart(TABLES[table]).result().sections)


def test_a_table_of_ones_own_is_told_from_the_nearest_built_in_one():
    mine = TABLES["spanish"].changed(name="Mine", decks=8)
    assert about(Words("en"), mine) == "Like Spanish, except: Decks (8)."
    assert about(Words("en"), mine.changed(jokers=2, charlie=5)).endswith("(2), and 1 more.")


@pytest.mark.parametrize("side_bets", [False, True])
def test_an_older_table_of_a_later_built_in_ones_name_is_still_the_players_own(side_bets):
    mine, words = TABLES["strip"].changed(name="spanish", decks=7, side_bets=side_bets), Words("en")
    assert Bay(mine).name(words) == table_name(words, mine) == "spanish"
    assert (about(words, mine), Bay(mine).place) == ("Like The Strip, except: Decks (7).", "club")
    assert table_name(words, TABLES["spanish"].changed(decks=7)) == "Spanish, house rules"


def test_an_impatient_key_does_not_close_the_pictures_before_they_are_seen(uncharted):
    game = uncharted("--rule", "dealer_22_pushes=true", primers=True, draws=True)
    game.keys("enter")
    game.app.budget = -1
    game.tap("enter")
    game.tap("space")
    assert game.screen == "Primer"
    game.app.budget = math.inf
    game.wait(0.3)
    game.tap("h")
    assert game.screen == "TableScreen"
