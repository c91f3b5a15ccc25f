"""Every language file says everything, and the fonts can write it."""

import ast
import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

from game.coach.reasons import Reason
from game.locales import LANGUAGES, Words, system_language, tour_phrases
from game.locales.figures import short_yen, signed_yen
from game.locales.table_phrases import setting_value, table_name
from game.modes.tour.content import Build
from game.modes.tour.editions.first import FIRST
from game.modes.tour.run import TourAction
from game.rules.built_in import TABLES
from game.rules.events import Outcome
from game.rules.moves import Action
from game.rules.settings import CHOICES
from game.rules.table import SETTINGS
from sprites.cards.card_backs import BACKS
from sprites.drawing.fonts import Face, font_path
from sprites.drawing.text import has_glyph

ENGLISH, JAPANESE = Words("en"), Words("ja")
GAME = Path(__file__).parents[2] / "game"
SOURCES = sorted(GAME.rglob("*.py"))
EVERY = [Words(path.stem) for path in sorted(GAME.glob("locales/*.toml"))]
in_every_language = pytest.mark.parametrize("words", EVERY, ids=lambda words: words.language)


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def strings_in(paths):
    trees = (ast.parse(path.read_text("utf-8")) for path in paths)
    nodes = (node for tree in trees for node in ast.walk(tree))
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def test_every_file_is_offered_under_its_own_name():
    assert {words.language for words in EVERY} == set(LANGUAGES)
    assert all(ENGLISH(f"language.{language}") for language in LANGUAGES)


@in_every_language
def test_each_file_has_the_same_keys_and_placeholders(words):
    assert ENGLISH.templates.keys() == words.templates.keys()
    for key, template in ENGLISH.templates.items():
        assert placeholders(template) == placeholders(words.templates[key]), key


@in_every_language
def test_section_by_section_a_file_reads_as_it_does_whole(words):
    def lines(tree, prefix):
        for key, value in tree.items():
            branch = isinstance(value, dict)
            yield from lines(value, f"{prefix}{key}.") if branch else [(prefix + key, value)]

    whole = tomllib.loads((GAME / f"locales/{words.language}.toml").read_text("utf-8"))
    assert dict(words.templates) == dict(lines(whole, ""))


def test_no_english_sentence_is_left_in_the_japanese():
    for key, template in JAPANESE.templates.items():
        assert (
            not re.search(r"[a-z]{2,} [a-z]{2,} [a-z]{2,}", template) or not template.isascii()
        ), key


def test_every_key_that_the_code_names_exists():
    sections = {key.partition(".")[0] for key in ENGLISH.templates}
    named = {s for s in strings_in(SOURCES) if re.fullmatch(r"[a-z_]+(\.[a-z_0-9]+)+", s)}
    keys = {
        s for s in named if s.partition(".")[0] in sections and not s.endswith((".json", ".jsonl"))
    }
    assert len(keys) > 200
    assert not {
        key for key in keys if not any(known.startswith(key) for known in ENGLISH.templates)
    }


@in_every_language
def test_every_catalogue_is_put_into_words(words):
    keys = [f"action.{action}" for action in (*Action, *TourAction)]
    keys += [f"why.{outcome}" for outcome in Outcome] + [f"reason.{why}" for why in Reason]
    keys += [f"rule.{key}.{part}" for key in SETTINGS for part in ("name", "about")]
    keys += [f"table.{name}.{part}" for name in TABLES for part in ("name", "about")]
    keys += [f"build.{build}" for build in Build] + [f"back.{back}" for back in BACKS]
    catalogues = {
        "charm": FIRST.charms,
        "boss": FIRST.bosses,
        "feat": FIRST.feats,
        "stake": range(len(FIRST.difficulties)),
    }
    keys += [f"{kind}.{entry}.name" for kind, entries in catalogues.items() for entry in entries]
    assert not set(keys) - words.templates.keys()
    lines = [tour_phrases.charm_effect(words, FIRST, charm) for charm in FIRST.charms]
    lines += [tour_phrases.boss_twist(words, FIRST, boss) for boss in FIRST.bosses]
    lines += [tour_phrases.feat_goal(words, FIRST, feat) for feat in FIRST.feats]
    lines += [
        tour_phrases.stake_effect(words, FIRST, stake) for stake in range(len(FIRST.difficulties))
    ]
    lines += [tour_phrases.room_title(words, FIRST, room) for room in range(len(FIRST.rooms))]
    for key, values in CHOICES.items():
        plain = TABLES["strip"].changed(insurance=False)
        lines += [setting_value(words, plain.changed(**{key: v}), key) for v in values]
    assert all(line and "{" not in line for line in lines)


@in_every_language
def test_the_fonts_have_every_glyph(words):
    drawn = strings_in([*GAME.glob("window/**/*.py"), *GAME.glob("locales/*.py")])
    letters = set("".join([*words.templates.values(), *drawn]))
    for face in Face:
        fonts = font_path(face), font_path(Face.JAPANESE)
        printable = (letter for letter in letters if letter.isprintable())
        assert not [c for c in printable if not any(has_glyph(font, c) for font in fonts)]
    assert not has_glyph(font_path(Face.JAPANESE), "ก")


def test_a_name_is_never_a_template():
    assert ENGLISH("bet.whose", name="{name}{0}%s") == "{name}{0}%s to bet."


@pytest.mark.parametrize(
    ("amount", "english", "japanese"),
    [
        (999_999, "¥999,999", "¥999,999"),
        (1_250_000, "¥1.2M", "¥125万"),
        (-123_456_789_012, "−¥123B", "−¥1,234億"),
        (10**12, "¥1T", "¥1兆"),
    ],
)
def test_large_sums_in_small_places(amount, english, japanese):
    assert (short_yen(ENGLISH, amount, 6), short_yen(JAPANESE, amount, 6)) == (english, japanese)


def test_signs():
    assert [signed_yen(n) for n in (1500, -0.2, -7)] == ["+¥1,500", "±¥0", "−¥7"]


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "zz_ZZ.UTF-8"}, "en"),
        ({"LANG": "C", "LC_MESSAGES": "ja"}, "ja"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "fr:ja:en"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LANGUAGE": "fr"}, "ja"),
        ({"LC_ALL": "C", "LANGUAGE": "ja"}, "en"),
    ],
)
def test_the_system_language(monkeypatch, variables, language):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language in LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_own_table_never_has_a_built_in_ones_label(language):
    words = Words(language)
    labels = {table_name(words, table) for table in TABLES.values()}
    own = {table_name(words, TABLES["strip"].changed(name=label, decks=3)) for label in labels}
    assert len(own) == len(labels) and own.isdisjoint(labels)
