"""The menus, and what they keep."""

import threading
import time

import numpy as np
import pygame

from game.rules.table import LATER_SETTINGS, SETTINGS
from game.storage.store import Store
from game.window.menus import help as help_screen
from game.window.menus import table_editor
from sounds.cue import Cue
from sounds.lounge import Recording
from sprites.effects import Burst
from tests.storage.keeping import refusing
from tests.window.driver import BLACKJACK, WIN, texts
from tests.window.test_looks import assert_reachable_by_arrows


def test_continue_returns_to_the_same_hand(deal, start):
    first = deal("KS 9H 2D 8C 3S")
    first.keys("enter")
    first.tap("h")
    view = first.session.view
    first.close()
    second = start()
    second.keys("enter")
    assert (second.scene, second.shown) == ("PlayerTurn", view)


def test_quitting_during_the_reveal_does_not_undo_the_loss(deal, start):
    first = deal("10S KH 7D QC")
    first.keys("enter")
    first.tap("s")
    first.close()
    second = start("--resume")
    assert (second.scene, second.shown.seats[0].money) == ("Bet", 9_500)
    assert second.shown.seats[0].hands[0].outcome == "lower"


def test_the_window_asks_before_it_replaces_a_game(deal, tmp_path):
    game = deal(WIN, mode="five")
    game.keys("enter s esc")
    game.click("title", "play", "start")
    assert game.screen == "Question"
    game.keys("enter")
    assert game.shown.seats[0].money == 10_500
    game.keys("esc")
    game.click("title", "play", "start", "1")
    assert game.shown.seats[0].money == 10_000
    assert len(list((tmp_path / "backups").iterdir())) == 1


def test_a_save_that_could_not_be_read_is_not_replaced_unasked(deal, tmp_path):
    game = deal(WIN, mode="five")
    game.keys("enter s esc")
    (save,) = tmp_path.glob("saves/*")
    game.click("title", "play")
    with refusing("game.json", times=4):
        game.click("start")
    assert (game.screen, game.app.notices.showing.key) == ("TableScreen", "notice.unreadable")
    assert save.exists()


def test_the_music_begins_while_frames_run(start, monkeypatch):
    made, hum = threading.Event(), Recording(np.ones(99_999), np.ones(999))
    monkeypatch.setattr("sounds.bank.render", lambda: ())
    monkeypatch.setattr("sounds.lounge.render", lambda *_, **__: made.set() or hum)
    game = start()
    game.app.mixer.start()
    try:
        assert made.wait(30)
        game.until(lambda: time.sleep(0.01) or pygame.mixer.Channel(0).get_busy())
    finally:
        game.app.mixer.close()


def test_a_game_open_in_another_copy_is_not_opened_twice(deal, start):
    deal(WIN)
    second = start()
    second.keys("enter")
    assert (second.screen, second.app.notices.showing.key) == ("Title", "error.in_use")


def test_settings_apply_at_once_and_are_remembered(start, tmp_path):
    game = start("--mute")
    game.click("settings")
    game.click("speed", "music", "four_colour", "language", "language", along=0.95)
    assert "設定" in texts(game)
    stored = Store(tmp_path).settings.load()
    assert (stored.speed, stored.music, stored.four_colour, stored.language) == ("2", 6, True, "ja")
    assert not stored.muted


def test_the_four_colour_deck_changes_the_cards_on_the_table(deal):
    game = deal("KD 9H QC 8C")
    game.keys("enter")
    before = pygame.image.tobytes(game.picture(), "RGB")
    game.app.change(four_colour=True)
    assert pygame.image.tobytes(game.picture(), "RGB") != before


def test_reduced_motion_has_no_particles_or_chasing_lights(deal, tmp_path):
    shows = {}
    for calm in (False, True):
        game = deal(BLACKJACK, folder=tmp_path / str(calm))
        game.app.change(reduced_motion=calm)
        game.tap("enter")
        game.until(lambda game=game: Cue.BLACKJACK in game.cues)
        stage = game.table.stage
        shows[calm] = (
            any(isinstance(e, Burst) for e in stage.effects),
            stage.now < stage.chasing.end,
        )
    assert shows == {False: (True, True), True: (False, False)}


def test_an_edited_table_shows_its_edge_and_is_offered_from_then_on(start):
    game = start()
    game.click("play", "edit")
    assert "House edge 0.33%" in texts(game)
    game.click("blackjack_pays", "blackjack_pays", along=0.55)
    assert "House edge 1.69%" in texts(game)
    game.click("save")
    for taken in ("open cards", "Strip"):
        game.top.text = ""
        game.type(taken)
        game.keys("enter")
        assert "already" in texts(game)
    game.type(" ../2")
    game.keys("enter")
    assert game.screen == "SetupScreen"
    later = start()
    later.click("play")
    later.click("table", along=0.1)
    later.click("start")
    table = later.session.game.table
    assert (table.name, table.blackjack_pays) == ("Strip ../2", (6, 5))


def test_a_high_score_is_celebrated_named_and_entered_once(start, tmp_path):
    game = start("--mode", "five")
    game.play_out()
    assert Cue.HIGH_SCORE in game.cues
    game.click("name")
    game.type("Aki")
    game.keys("enter esc")
    game.click("scores")
    assert "Aki" in texts(game)
    (board,) = Store(tmp_path).scores.load().boards
    assert [score.name for score in board.scores] == ["Aki"]


def test_a_seeded_game_enters_no_high_score(deal, tmp_path):
    game = deal(WIN, "--rounds", "1", mode="five")
    game.play_out()
    assert "name" not in game.enabled()
    assert not Store(tmp_path).scores.load().boards


def test_history_goes_back_round_by_round_and_cashing_out_ends_the_game(deal):
    game = deal(WIN + BLACKJACK + "10S KH 7D QC")
    game.keys("enter s enter enter s esc")
    game.click("history")
    nets = []
    for _ in range(4):
        nets.append(game.top.tableau.shown.seats[0].net)
        game.keys("left")
    assert nets == [-500, 750, 500, 500]
    game.keys("esc")
    game.click("leave", "0")
    game.wait(1.5)
    assert "¥10,750" in texts(game)


def test_play_goes_on_under_a_notice_when_nothing_can_be_saved(deal, tmp_path):
    (tmp_path / "file").touch()
    game = deal(WIN, folder=tmp_path / "file" / "data")
    game.keys("enter s")
    assert game.shown.seats[0].money == 10_500
    assert game.app.notices.showing.key == "notice.not_saving"
    game.wait(10)
    badge = game.picture().get_at([round(n) for n in game.app.canvas.to_pixels(915, 14)])
    assert badge.r > 2 * badge.g


def test_hints_stop_after_the_first_game(deal):
    game = deal(WIN * 3, "--rounds", "3", mode="five")
    assert "Click chips" in texts(game)
    game.play_out()
    game.keys("enter")
    assert "Click chips" not in texts(game)


def test_a_second_enter_does_not_end_the_game(deal):
    game = deal(WIN)
    game.keys("enter s esc")
    game.click("leave")
    game.keys("enter")
    assert (game.screen, game.session.over) == ("Pause", False)


def test_the_keyboard_reaches_the_keys_on_screen(start):
    game = start(lang="ja")
    game.keys("enter")
    game.click("name 0")
    game.keys("up")
    game.post(pygame.MOUSEMOTION, pos=(3, 3))
    game.keys("enter")
    assert (game.screen, len(game.top.text)) == ("TextEntry", 1)
    game.type("ん")
    game.keys("left enter")
    assert (game.screen, game.top.names[0][1:]) == ("SetupScreen", "ん")


def test_rules_that_outgrow_their_grids_go_on_further_pages(start, monkeypatch):
    for module in (help_screen, table_editor):
        monkeypatch.setattr(module, "_PER_COLUMN", 4)
    game, edited, explained = start(), [], ""
    game.click("play", "edit")
    for _ in range(-(-len(SETTINGS) // 8)):
        edited += (name for name in game.enabled() if name in SETTINGS)
        assert_reachable_by_arrows("editor", game.top)
        game.click("page", along=0.95)
    assert edited == list(SETTINGS)
    game.keys("f1")
    while game.screen == "Help":
        explained += texts(game)
        game.keys("enter")
    listed = [key for key in SETTINGS if explained.count(game.app.words(f"rule.{key}.about")) == 1]
    assert listed == [key for key in SETTINGS if key not in LATER_SETTINGS]


def test_the_editor_says_what_gave_way_to_a_rule_and_puts_it_back(start, monkeypatch):
    monkeypatch.setattr(table_editor, "house_edge", lambda ui, table: "")
    game = start("--table", "macau")
    game.click("play", "edit")
    before = game.top.table
    game.click("face_down", along=0.95)
    table = game.top.table
    assert (table.face_down, table.hole_card, table.surrender) == ("none", "peek", "late")
    assert "“Insurance: No”, “Side bets: No”" in texts(game)
    game.click("face_down", along=0.95)
    assert game.top.table == before.changed(face_down="first")
    assert "Put back" in texts(game)
    game.top.table = game.top.table.fitted("free_splits", True)
    game.click("hole_card", "hole_card", along=0.95)
    assert "“Free splits: No”" in texts(game)


def test_the_help_has_the_rules_and_pay_tables_of_a_variant(start):
    game, explained = start("--table", "spanish", "--rule", "side_bets"), ""
    game.keys("f1")
    while game.screen == "Help":
        explained += texts(game)
        game.keys("enter")
    assert all(words in explained for words in ("Rescue a double", "1,000:1", "Seven or more"))
    assert "Free doubles" not in explained
