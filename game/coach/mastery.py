"""The trainer's record of what has been learnt."""

from dataclasses import dataclass, field, replace

TOP_LEVEL = 3
_REVIEW_BELOW_LEVEL = 2
_BEFORE_THE_ANSWER = ": "


def answer_key(question: str, answer: str) -> str:
    """Such as `hard 11 v A: hit`. Where another table's answer differs, so does the key."""
    return f"{question}{_BEFORE_THE_ANSWER}{answer}"


@dataclass(frozen=True)
class Mastery:
    """A right answer adds a level to its key, and a miss takes them all.

    The best `deck_seconds` and the best `test_marks`, from 0 to 1, are kept by count system.
    """

    levels: dict[str, int] = field(default_factory=dict)
    right: dict[str, int] = field(default_factory=dict)
    wrong: dict[str, int] = field(default_factory=dict)
    deck_seconds: dict[str, float] = field(default_factory=dict)
    test_marks: dict[str, float] = field(default_factory=dict)

    def level(self, key: str) -> int:
        return max(0, min(TOP_LEVEL, self.levels.get(key, 0)))

    def knows(self, key: str) -> bool:
        return self.level(key) == TOP_LEVEL

    def needs_review(self, key: str) -> bool:
        return self.wrong.get(key, 0) > 0 and self.level(key) < _REVIEW_BELOW_LEVEL

    def after(self, key: str, correct: bool) -> "Mastery":
        # A level that was stored for the hand alone may have been earned with this very answer.
        earned = self.level(key if key in self.levels else key.partition(_BEFORE_THE_ANSWER)[0])
        return replace(
            self,
            levels=self.levels | {key: min(TOP_LEVEL, earned + 1) if correct else 0},
            right=self.right | {key: self.right.get(key, 0) + correct},
            wrong=self.wrong | {key: self.wrong.get(key, 0) + (not correct)},
        )

    def after_deck(self, system: str, seconds: float) -> "Mastery":
        best = min(seconds, self.deck_seconds.get(system, seconds))
        return replace(self, deck_seconds=self.deck_seconds | {system: best})

    def after_test(self, system: str, mark: float) -> "Mastery":
        best = max(mark, self.test_marks.get(system, mark))
        return replace(self, test_marks=self.test_marks | {system: best})
