"""Every word that a player reads."""

import os
import sys
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from game.messages import Message

LANGUAGES = ("en", "ja")
_WINDOWS_JAPANESE = 0x11


class Words:
    """One language. Details fill a template once, so a player's text is never a template."""

    def __init__(self, language: str) -> None:
        self.language = language
        source = Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8")
        self.templates = dict(_flatten(tomllib.loads(source)))

    def __call__(self, key: str, /, **details: object) -> str:
        if details.get("count") == 1 and f"{key}_one" in self.templates:
            key += "_one"
        filled = {
            name: self.say(detail) if isinstance(detail, Message) else detail
            for name, detail in details.items()
        }
        return self.templates[key].format_map(filled)

    def say(self, message: Message) -> str:
        return self(message.key, **message.details)


def _flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def system_language() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name[:2].lower() if name[:2].lower() in LANGUAGES else "en"
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_JAPANESE:
            return "ja"
    return "en"
