"""Every word that a player reads."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from game.messages import Message
from game.platforms import preferred_languages

LANGUAGES = ("en", "ja")
_SECTION_HEAD = re.compile(r"^\[(\w+)\]", re.MULTILINE)


class LanguageFileError(Exception):
    """A language file is missing or damaged. Its words are here, as no file can be relied on."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self._where = f"{path} ({cause})"

    def in_words(self, japanese_too: bool) -> str:
        english = f"A language file is missing or damaged: {self._where}. Install the game again."
        japanese = "言語ファイルがないか、壊れています。ゲームをインストールし直してください。"
        return f"{english}\n{japanese}" if japanese_too else english


class _Templates(Mapping[str, str]):
    """A language file by dotted key. A section is parsed when first needed: the title needs few."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            _, *pieces = _SECTION_HEAD.split(path.read_text("utf-8-sig"))
        except OSError as error:
            raise LanguageFileError(path, error.strerror or str(error)) from error
        except ValueError as error:
            raise LanguageFileError(path, str(error)) from error
        self._sources = dict(zip(pieces[::2], pieces[1::2], strict=True))
        self._parsed: dict[str, dict[str, str]] = {}

    def __getitem__(self, key: str) -> str:
        return self._section(key.partition(".")[0])[key]

    def __iter__(self) -> Iterator[str]:
        return (key for name in self._sources for key in self._section(name))

    def __len__(self) -> int:
        return sum(len(self._section(name)) for name in self._sources)

    def _section(self, name: str) -> dict[str, str]:
        if name not in self._parsed:
            try:
                self._parsed[name] = dict(_flatten(tomllib.loads(self._sources[name]), f"{name}."))
            except ValueError as error:
                raise LanguageFileError(self._path, f"[{name}] {error}") from error
        return self._parsed[name]


class Words:
    """One language. Details fill a template once, so a player's text is never a template."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._path = Path(__file__).with_name(f"{language}.toml")
        self.templates = _Templates(self._path)

    def __call__(self, key: str, /, **details: object) -> str:
        if details.get("count") == 1 and f"{key}_one" in self.templates:
            key += "_one"
        filled = {
            name: self.say(detail) if isinstance(detail, Message) else detail
            for name, detail in details.items()
        }
        try:
            return self.templates[key].format_map(filled)
        except (LookupError, ValueError, AttributeError) as error:
            # The line is missing, or is no text, or its {placeholders} are wrong.
            raise LanguageFileError(self._path, key) from error

    def sentences(self, *sentences: str) -> str:
        """One after another, without any that are empty."""
        return self("common.sentence_gap").join(filter(None, sentences))

    def say(self, message: Message) -> str:
        return self(message.key, **message.details)


def _flatten(tree: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def system_language(otherwise: Iterable[str] = ()) -> str:
    """The first of the player's languages that the game has. `otherwise` stands in for none."""
    codes = (name[:2].lower() for name in preferred_languages() or otherwise)
    return next((code for code in codes if code in LANGUAGES), "en")
