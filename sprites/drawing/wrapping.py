"""Line breaking: English at spaces, Japanese between phrases and never against its rules."""

import re
from collections.abc import Callable, Iterator

Fits = Callable[[str], bool]

NEVER_FIRST = "、。，．・：；？！ー～〜…‥）」』】〕〉》％%,.!?:;)"
NEVER_FIRST += "々ゝゞぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
NEVER_LAST = "（「『【〔〈《(¥￥"
_OPEN, _CLOSE = f"[{re.escape(NEVER_LAST)}]*", f"[{re.escape(NEVER_FIRST)}]*"
_LATIN = r"[!-~\u00a0-\u052f\u2010-\u2027−]"
# Any letter but hiragana. A range of all kanji would take a whole frame to compile.
_STEM = r"(?![ぁ-ゖ])\w"
_POLITE = rf"[おご](?={_STEM})"
# A phrase is a word with any polite prefix, and the kana that inflect it or follow it.
_WHOLE_WORD = rf"(?:{_POLITE})?(?:{_LATIN}|{_STEM})+"
_PHRASE = rf"{_OPEN}(?:{_WHOLE_WORD}|.)(?:(?!{_POLITE})[ぁ-ゖ])*{_CLOSE}[ \u3000]*"
_WORD = rf"{_OPEN}(?:{_LATIN}+|.){_CLOSE}[ \u3000]*"
_UNINFLECTED = rf"{_OPEN}(?:{_LATIN}+|[\u30a1-\u30fa\u30fc]+|.){_CLOSE}[ \u3000]*"
_LETTER = "."
_CLAUSE = rf"[^、。]*[、。]{_CLOSE}|.+"
PATTERNS = _PHRASE, _UNINFLECTED, _WORD, _CLAUSE


def wrap(text: str, fits: Fits, suits: Fits | None = None) -> list[str]:
    """Lines end once they no longer `suit`, but only what cannot `fit` is ever taken apart."""
    lines = []
    for paragraph in text.split("\n"):
        if (suits or fits)(paragraph):
            lines.append(paragraph)
            continue
        line = ""
        for piece in _pieces(paragraph, fits, (_PHRASE, _UNINFLECTED, _WORD, _LETTER)):
            if line and not (suits or fits)((line + piece).rstrip()):
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line.rstrip())
    return lines


def wrap_at_clauses(text: str, fits: Fits) -> list[str]:
    """Japanese reads best when each line ends at a comma or a full stop."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        clauses = re.findall(_CLAUSE, paragraph) or [""]
        lines += wrap(clauses[0], fits)
        for clause in clauses[1:]:
            if fits(lines[-1] + clause):
                lines[-1] += clause
            else:
                lines += wrap(clause.lstrip(), fits)
    return lines


def _pieces(text: str, fits: Fits, patterns: tuple[str, ...]) -> Iterator[str]:
    """The largest pieces that each fit on a line."""
    for piece in re.findall(patterns[0], text):
        if len(patterns) == 1 or fits(piece.rstrip()):
            yield piece
        else:
            yield from _pieces(piece, fits, patterns[1:])
