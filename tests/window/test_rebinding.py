"""Changing keys and pad buttons."""

import json
from random import Random

import pygame
import pytest

from game.locales import LANGUAGES, Words
from game.window.kit.bindings import DEFAULTS
from game.window.kit.intents import Device, Intent
from game.window.kit.key_names import ALL_BUTTONS, ALL_KEYS
from game.window.kit.pads import family_of
from game.window.kit.places import Menu
from game.window.kit.where import LIVE
from sprites.controls.keycap import Family
from tests.window.driver import WIN, texts

KEYBOARD, PAD = DEFAULTS[Device.KEYBOARD], DEFAULTS[Device.PAD]


def rebind(game, cell, keys="", buttons=""):
    game.app.go(Menu.SETTINGS)
    game.click("controls")
    while cell not in game.enabled():
        game.click("page")
    game.click(cell)
    game.keys(keys)
    game.pad(buttons)


def leave(game):
    while len(game.app.screens) > 1:
        game.app.pop()
    game.rest()


def prompt(game, name):
    return game.control(name).look(1).arguments[2].text


def test_every_intent_is_listed_and_named_and_the_defaults_do_not_clash():
    assert set(LIVE) == set(Intent)
    assert KEYBOARD.sound and PAD.sound
    for words in map(Words, LANGUAGES):
        assert all(words(f"intent.{intent.name.lower()}") for intent in Intent)


def test_a_new_key_plays_is_shown_and_is_remembered(deal):
    game = deal(WIN)
    rebind(game, "stand keyboard", "j")
    game.close()
    game = deal(WIN)
    game.keys("enter s")
    assert (game.scene, prompt(game, "stand")) == ("PlayerTurn", "J")
    game.keys("j")
    assert game.shown.seats[0].money == 10_500


def test_a_clash_changes_nothing_until_the_swap_is_agreed(start):
    game = start()
    rebind(game, "hit keyboard", "s")
    assert "Hit [S] · Stand [H]" in texts(game)
    game.keys("esc")
    assert game.app.settings.keys == {}
    game.keys("enter s enter")
    assert game.app.settings.keys == {"hit": ("S",), "stand": ("H",)}


def test_one_key_may_deal_and_hit(deal):
    game = deal("2S 9H 3D 8C 4H")
    rebind(game, "hit keyboard", "space")
    leave(game)
    game.keys("space right right space")
    assert game.shown.seats[0].hands[0].total.best == 9


def test_by_pad_alone_to_a_trigger_and_back_to_the_defaults(start):
    game = start()
    game.app.go(Menu.SETTINGS)
    game.pad("↑")
    while game.top.focus != "controls":
        game.pad("RB")
    game.pad("A A")
    game.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value=30_000)
    game.rest()
    assert game.app.settings.pad_buttons == {"hit": ("RT",)}
    game.pad("↓ " * 8 + "← A ↑ A")
    assert (game.screen, game.app.settings.pad_buttons) == ("Rebinding", {})


def test_keys_that_work_everywhere_are_only_listened_to(start):
    game = start()
    rebind(game, "hit keyboard", "m")
    assert (game.screen, game.app.settings.muted) == ("Question", False)


def test_waiting_or_escaping_changes_nothing_and_a_digit_is_refused(start):
    game = start()
    rebind(game, "coach keyboard", "5")
    assert "typing numbers" in texts(game)
    game.wait(6)
    game.keys("enter esc")
    assert (game.screen, game.app.settings.keys) == ("Rebinding", {})


def test_a_pad_keeps_its_button_by_pressing_it_again(start):
    game = start()
    rebind(game, "coach pad")
    assert "To keep RB, press it again" in texts(game)
    game.pad("RB")
    assert (game.screen, game.app.settings.pad_buttons) == ("Rebinding", {})


def test_enter_and_esc_work_until_given_other_work_and_always_in_a_text_field(start):
    game = start()
    game.app.change(keys={"confirm": ("Z",), "back": ("J",), "fullscreen": ("L",)})
    game.keys("enter")
    game.click("name 0")
    game.keys("z j l")
    assert (game.screen, prompt(game, "ok")) == ("TextEntry", "Enter")
    assert not game.app.settings.fullscreen
    game.keys("esc esc")
    assert game.screen == "Title"
    assert KEYBOARD.rebound(Intent.MUTE, "Enter").meant("Enter") == (Intent.MUTE,)


def test_sentences_and_the_help_follow(deal):
    game = deal(WIN)
    game.app.change(keys={"up": ("O",), "down": ("L",), "mute": ("F9",)})
    for game.app.words in map(Words, LANGUAGES):
        assert "O L" in texts(game)
        game.app.go(Menu.SETTINGS)
        game.top.focus = "muted"
        assert "F9" in texts(game)
        leave(game)
    game.keys("f1")
    game.keys("enter " * [page for page, _ in game.top.pages].index("controls"))
    shown = [part.picture.arguments for part in game.top.parts() if len(part) == 2]
    assert (("← O L →", None),) in shown


@pytest.mark.parametrize(("bindings", "names"), [(KEYBOARD, ALL_KEYS), (PAD, ALL_BUTTONS)])
def test_no_series_of_changes_loses_an_intent_or_fails_to_be_stored(bindings, names):
    chance, default, refused = Random(1), bindings, 0
    for _ in range(200):
        intent, name = chance.choice(list(Intent)), chance.choice(sorted(names))
        changed = bindings.rebound(intent, name)
        refused += changed is None
        bindings = changed or bindings
        assert changed is None or changed.shown(intent) == name
        assert all(
            one in bindings.meant(bindings.shown(one)) for one in Intent if default.shown(one)
        )
        assert default.with_changes(bindings.changes) == bindings
    assert refused < 40


@pytest.mark.parametrize(
    "bad", [{"fly": ["Z"]}, {"hit": ["Pedal"]}, {"confirm": []}, {"hit": ["S"]}, {"coach": ["1"]}]
)
def test_an_unusable_stored_binding_is_told_of_and_the_others_hold(bad, start, tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"keys": bad | {"split": ["J"]}}))
    game = start()
    bindings = game.app.bindings(Device.KEYBOARD)
    assert bindings.sound and bindings.shown(Intent.SPLIT) == "J"
    assert game.app.notices.showing.key == "notice.bindings"


@pytest.mark.parametrize("damaged", [3, ["H"], {"hit": "J"}, {"hit": [None]}, None])
def test_bindings_of_another_shape_are_a_damaged_file(damaged, start, tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"keys": damaged}))
    game = start()
    assert game.app.bindings(Device.KEYBOARD) == KEYBOARD
    assert game.app.notices.showing.key == "notice.damaged"


@pytest.mark.parametrize(
    ("guid", "name", "family", "marks"),
    [
        ("030000005e040000130b000011050000", "Xbox Series X Controller", Family.XBOX, "A X LB"),
        ("030000004c050000e60c000011810000", "Wireless Controller", Family.PLAYSTATION, "× □ L1"),
        ("030000000d0f0000ee00000011010000", "HORIPAD mini for PS4", Family.PLAYSTATION, "× □ L1"),
        ("050000007e0500000920000001800000", "Pro Controller", Family.NINTENDO, "A X L"),
    ],
)
def test_prompts_follow_the_make_of_the_pad(guid, name, family, marks, deal):
    game = deal(WIN)
    game.app.pads.family = family_of(guid, name)
    game.pad("A")
    assert game.app.pads.family == family
    assert [prompt(game, move) for move in ("hit", "double", "surrender")] == marks.split()
