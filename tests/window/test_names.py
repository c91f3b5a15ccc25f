"""A name is drawn, or refused because it cannot be."""

import pygame
import pytest

from game.locales import Words
from game.messages import InputError
from game.readers.typed import read_name
from sprites.drawing import text
from sprites.drawing.fonts import Face
from tests.window.driver import texts

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def forget_fonts():
    text._setting.cache_clear()
    text.width_of.cache_clear()


@pytest.fixture(autouse=True)
def only_the_games_fonts(monkeypatch):
    monkeypatch.setattr(text, "_system_fonts", tuple)
    forget_fonts()
    yield
    forget_fonts()


def drawn(words):
    return pygame.image.tobytes(text.render_line(words, Face.BOLD, 30, (255, 255, 255)), "RGBA")


@pytest.mark.parametrize(
    "name", ["Aki🦊", "👩\u200d🚀", SCOTLAND, "สมชาย", "\U0001fae9x", "\ue123x"]
)
def test_the_window_refuses_what_it_cannot_draw_but_a_terminal_takes_it(name, start):
    assert read_name(name) == name
    with pytest.raises(InputError) as refusal:
        start("--mode", "five", "--players", name)
    assert "--players" in (said := Words("en").say(refusal.value.message)) and "No font" in said


def test_a_field_says_why_it_takes_no_emoji(start):
    game = start()
    game.click("play", "name 0")
    game.type("Zoë♥\ufe0f")
    game.type("🦊")
    assert game.top.text == "Zoë♥\ufe0f"
    assert "U+1F98A fox face" in texts(game)


def test_a_stored_name_gets_question_marks_and_no_crossed_boxes():
    assert drawn("Aki🦊" + SCOTLAND) == drawn("Aki??")
    assert drawn("♥\ufe0f") == drawn("♥")
