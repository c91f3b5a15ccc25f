"""What a reader says when it refuses."""

from collections.abc import Callable
from typing import Any

import pytest

from game.locales import Words
from game.messages import InputError

ENGLISH, JAPANESE = Words("en"), Words("ja")


def in_words(error: InputError) -> str:
    """The English, once both languages are seen to give one short, printable line."""
    for words in (JAPANESE, ENGLISH):
        line = words.say(error.message)
        assert line.replace("\u3000", " ").isprintable()
        assert len(line) < 1000
    return line


def refusal(reader: Callable[[Any], object], value: object) -> str:
    with pytest.raises(InputError) as error:
        reader(value)
    return in_words(error.value)
