import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.locales import Words
from sprites.drawing.fonts import Face
from sprites.drawing.text import fit_line, fit_paragraph, render_line, width_of
from sprites.drawing.wrapping import NEVER_FIRST, NEVER_LAST, wrap


def within(letters):
    return lambda line: len(line) <= letters


@pytest.mark.parametrize(
    ("text", "letters", "lines"),
    [
        (
            "Take another card, as often as you dare.",
            18,
            ["Take another card,", "as often as you", "dare."],
        ),
        (
            "ディーラーが確認します。持ち金は¥10,000です。",
            12,
            ["ディーラーが確認します。", "持ち金は", "¥10,000です。"],
        ),
        ("最善は「ヒット」でした。", 8, ["最善は「ヒット」", "でした。"]),
        ("デッキにご乗車です。", 7, ["デッキに", "ご乗車です。"]),
        ("a\nb", 9, ["a", "b"]),
    ],
)
def test_lines_break_between_words_and_phrases(text, letters, lines):
    assert wrap(text, within(letters)) == lines


@pytest.mark.parametrize("letters", [12, 17, 25])
def test_japanese_lines_keep_the_rules_at_both_ends(letters):
    for text in Words("ja").templates.values():
        if "{" not in text and "\n" not in text and " " not in text:
            lines = wrap(text, within(letters))
            assert "".join(lines).replace("　", "") == text.replace("　", "")
            assert all(len(line) <= letters for line in lines)
            assert not [line for line in lines[1:] if line[0] in NEVER_FIRST], lines
            assert not [line for line in lines[:-1] if line[-1] in NEVER_LAST], lines


def test_a_line_shrinks_before_it_is_cut():
    wide = width_of("Midnight Blackjack", Face.BOLD, 30)
    smaller, cut = (
        fit_line("Midnight Blackjack", Face.BOLD, 30, round(wide * s)) for s in (0.7, 0.3)
    )
    assert (smaller.cut, cut.cut, cut.lines[0][-1]) == (False, True, "…")
    assert width_of(smaller.lines[0], Face.BOLD, smaller.pixels) <= wide * 0.7 + 1


@given(st.text(st.characters(exclude_categories=()), max_size=30))
def test_any_text_can_be_drawn_within_its_place(text):
    for fit in (fit_line(text, Face.BOLD, 20, 120), fit_paragraph(text, Face.BOLD, 20, 120, 400)):
        for line in fit.lines:
            assert render_line(line, Face.BOLD, fit.pixels, (255, 255, 255)).width <= 120


def test_a_size_looks_the_same_after_many_others_have_been_used():
    def drawn(pixels):
        return pygame.image.tobytes(render_line("勝ち Win", Face.BOLD, pixels, (9, 9, 9)), "RGBA")

    first = drawn(40)
    assert len({drawn(pixels) for pixels in range(41, 80)}) == 39
    assert drawn(40) == first


def test_japanese_lines_end_at_a_clause_where_there_is_room():
    words = "6デッキ、ソフト17でスタンド、最初の2枚ならダブル可、レイトサレンダー"
    fit = fit_paragraph(words, Face.BODY, 20, 400, 100)
    assert "".join(fit.lines) == words
    assert [line[-1] for line in fit.lines[:-1]] == ["、"]
