"""The menus, and what they keep."""

import json

import pygame

from game.cli.arguments import parse
from game.cli.context import Context
from game.cli.window import open_replay
from game.readers.records import read_record_bytes
from game.storage.store import Store
from game.window.screens.title import IDLE_TICKS
from game.worker import Job
from sounds.cue import Cue
from sprites.effects import Burst
from tests.window.driver import Driver
from tests.window.gallery import hold

WIN = "KS 9H QD 8C "
BLACKJACK = "AS 9H KD 8C "


def texts(game):
    """All the words among the top screen's pictures."""
    pictures = (part.picture if len(part) == 2 else part.look(1) for part in game.top.parts())
    return " | ".join(a for picture in pictures for a in picture.arguments if isinstance(a, str))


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
    game.type("Strip")
    game.keys("enter")
    assert "already" in texts(game)
    game.type(" ../2")
    game.keys("enter")
    assert game.screen == "SetupScreen"
    later = start()
    later.click("play")
    later.click("table", along=0.55)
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


def test_the_coach_marks_the_best_move_and_prices_a_mistake(deal):
    game = deal("6S 6H 5D KC 9S", "--rounds", "1")
    game.keys("1 0 0 0 enter")
    assert "BEST" not in texts(game)
    game.keys("c")
    assert "DOUBLE | BEST" in texts(game)
    game.keys("c")
    assert "DOUBLE | avg +68.3%  BEST" in texts(game)
    game.keys("t")
    assert game.top._chart.value.cell(*game.top._asked) == ("hard", "11", 4)
    game.keys("t s")
    assert "Double was better: Stand cost you ¥833" in texts(game)
    game.play_out()
    assert "Stand cost ¥833" in texts(game)


def test_no_frame_waits_for_the_coach_and_a_late_answer_is_never_shown(deal):
    game = deal("2S 6H 3D KC 9S")
    game.keys("c c")
    jobs, odds = [], game.app.adviser.odds

    def slow_odds(*question):
        jobs.append(Job(lambda: odds(*question).result()))
        return jobs[-1]

    game.app.adviser.odds = slow_odds
    game.keys("enter h")
    jobs[0].run()
    game.wait(0.1)
    assert "BEST" not in texts(game)
    jobs[1].run()
    game.wait(0.1)
    assert "Stand, and let the dealer" in texts(game)


def test_the_count_takes_in_the_hole_card_only_once_it_is_turned(deal):
    game = deal("KS 9H QD AC")
    game.app.change(count=True)
    game.keys("enter")
    assert "Count −2" in texts(game)
    game.keys("s")
    assert "Count −3" in texts(game)


def test_hints_stop_after_the_first_game(deal):
    game = deal(WIN * 3, "--rounds", "3", mode="five")
    assert "Click chips" in texts(game)
    game.play_out()
    game.keys("enter")
    assert "Click chips" not in texts(game)


def test_drills_are_graded_and_mastery_is_kept(start, tmp_path):
    game = start("--mode", "trainer")
    game.click("soft")
    game.wait(0.5)
    first = game.top.question
    game.click("hit" if first.answer == "stand" else "stand")
    game.keys("enter")
    game.wait(0.5)
    second = game.top.question
    game.click(second.answer)
    assert [cue for cue in game.cues if cue in (Cue.WRONG, Cue.CORRECT)] == [Cue.WRONG, Cue.CORRECT]
    assert Store(tmp_path).mastery.load().levels == {first.key: 0, second.key: 1}


def test_the_counting_drill_keeps_its_pace_and_checks_the_count(start):
    game = start("--mode", "trainer")
    game.click("count")
    game.click("pace", along=0.05)
    game.pad("→ → → → A")
    game.until(lambda: "more" in game.enabled(), seconds=4)
    game.keys(" ".join(str(game.top.count - 1)) + " right enter")
    assert "1 of 1 right" in texts(game)


def test_the_title_plays_by_itself_when_idle_and_saves_nothing(start, tmp_path):
    game = start()
    game.wait(IDLE_TICKS / 60 + 20)
    assert game.top.demonstration.session.game.rounds_played >= 1
    game.keys("x")
    assert game.top.demonstration is None
    assert not Store(tmp_path).unfinished()


def test_a_tour_from_the_first_room_through_the_shop_and_a_resume(deal, start):
    game = deal(BLACKJACK, mode="tour")
    game.keys("enter a enter")
    assert Cue.CHARM in game.cues
    game.until(lambda: game.screen == "Shop")
    offer = game.session.standing.offers[1]
    game.tap("enter")
    game.keys("enter")
    assert game.session.standing.charms == ("matchbook",)
    game.click("buy 1", "sell 0", "0")
    game.close()
    again = start("--resume")
    assert (again.screen, again.session.standing.charms) == ("Shop", (offer,))
    again.click("next")
    assert (again.scene, again.table.standing.room, again.shown.dealer.cards) == ("Bet", 1, ())
    again.play_out(bet="a enter")
    again.keys("enter")
    assert again.screen == "TourIntro"


def test_tricks_have_keys(deal):
    game = deal(BLACKJACK + "KS 9H 6D 8C QH", mode="tour")
    game.keys("enter a enter")
    game.until(lambda: game.screen == "Shop")
    hold(game, ("crystal_ball", "lighter", "monocle"))
    game.click("next")
    game.keys("enter f")
    assert str(game.shown.foreseen) == "QH"
    game.keys("v h b")
    assert (len(game.shown.dealer.shown), game.shown.seats[0].hands[0].total.best) == (2, 16)


def test_a_typed_seed_is_the_same_run_as_on_the_command_line(start, tmp_path):
    typed = start()
    typed.click("tour", "seed")
    typed.type("7k2m9q")
    typed.keys("enter")
    given = start("--mode", "tour", "--seed", "7K2M9Q", folder=tmp_path / "other")
    assert typed.session.setup == given.session.setup


def test_watching_a_record_with_pause_and_step(tmp_path):
    record = {
        "table": "strip",
        "players": ["Aki"],
        "cards": WIN * 2,
        "moves": ["bet 100", "stand"] * 2,
    }
    records = [read_record_bytes(json.dumps(record).encode())]
    game = Driver(tmp_path, app=open_replay(records, parse([]), Context(tmp_path, "en")))
    game.keys("space")
    game.wait(5)
    assert game.shown.rounds_dealt == 0
    game.keys("right right")
    game.wait(5)
    assert (game.shown.rounds_dealt, game.shown.seats[0].money) == (1, 10_100)
    game.keys("space")
    game.wait(10)
    assert game.shown.seats[0].money == 10_200
    assert "The record ends here." in texts(game)
    game.tap("esc")
    assert not game.app.running
    game.close()


def test_a_remark_on_a_mistake_ends_with_the_next_move(deal):
    game = deal("KS 6H 3D 8C 5H", "--speed", "instant")
    game.keys("enter c h")
    assert "Stand was better" in texts(game)
    game.keys("s")
    assert "was better" not in texts(game)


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


def test_a_count_below_zero_can_be_typed_on_the_keypad(start):
    game = start("--mode", "trainer")
    game.click("count", "go")
    game.until(lambda: "more" in game.enabled())
    for key in (pygame.K_KP_MINUS, pygame.K_KP3):
        game.post(pygame.KEYDOWN, key=key, scancode=0, mod=0)
    game.step()
    assert game.top.guess == -3
