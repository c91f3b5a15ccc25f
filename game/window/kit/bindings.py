"""Which key and which pad button means what: the defaults, and a player's changes to them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from game.window.kit.intents import DIRECTIONS, Device, Intent
from game.window.kit.key_names import ALL_BUTTONS, ALL_KEYS
from game.window.kit.where import Where, live, rivals

KEYS: dict[str, tuple[Intent, ...]] = {
    "Enter": (Intent.CONFIRM,),
    "Space": (Intent.CONFIRM,),
    "Esc": (Intent.BACK, Intent.PAUSE),
    "↑": (Intent.UP,),
    "↓": (Intent.DOWN,),
    "-": (Intent.DOWN,),
    "←": (Intent.LEFT,),
    "→": (Intent.RIGHT,),
    "PgDn": (Intent.NEXT,),
    "Tab": (Intent.NEXT, Intent.DECK),
    "PgUp": (Intent.PREVIOUS,),
    "Bksp": (Intent.ERASE,),
    "X": (Intent.CLEAR,),
    "Del": (Intent.CLEAR,),
    "A": (Intent.MAXIMUM,),
    "H": (Intent.HIT,),
    "S": (Intent.STAND,),
    "D": (Intent.DOUBLE,),
    "P": (Intent.SPLIT,),
    "R": (Intent.SURRENDER,),
    "Y": (Intent.YES,),
    "N": (Intent.NO,),
    "F": (Intent.FORESEE,),
    "B": (Intent.BURN, Intent.MAIN_BET),
    "V": (Intent.SPY,),
    "K": (Intent.SLEEVE,),
    "Q": (Intent.SMALL_BET, Intent.PAIRS),
    "W": (Intent.MEDIUM_BET, Intent.POKER),
    "E": (Intent.LARGE_BET, Intent.LADIES),
    "G": (Intent.ENOUGH_BET,),
    "U": (Intent.FIRST_FAVOUR,),
    "I": (Intent.SECOND_FAVOUR,),
    "C": (Intent.COACH,),
    "T": (Intent.CHART,),
    "F1": (Intent.HELP,),
    "F11": (Intent.FULLSCREEN,),
    "M": (Intent.MUTE,),
}
PAD_BUTTONS: dict[str, tuple[Intent, ...]] = {
    "A": (Intent.CONFIRM, Intent.HIT),
    "B": (Intent.BACK, Intent.STAND, Intent.NO, Intent.MEDIUM_BET, Intent.MAIN_BET),
    "X": (Intent.DOUBLE, Intent.CLEAR, Intent.ERASE, Intent.SMALL_BET),
    "Y": (Intent.SPLIT, Intent.YES, Intent.MAXIMUM, Intent.LARGE_BET),
    "LB": (Intent.SURRENDER, Intent.PREVIOUS, Intent.ENOUGH_BET, Intent.POKER),
    "RB": (Intent.COACH, Intent.NEXT),
    "Back": (Intent.CHART, Intent.DECK),
    "Start": (Intent.PAUSE,),
    "L3": (Intent.HELP,),
    "↑": (Intent.UP, Intent.BURN),
    "↓": (Intent.DOWN, Intent.SLEEVE),
    "←": (Intent.LEFT, Intent.FORESEE),
    "→": (Intent.RIGHT, Intent.SPY),
    "LT": (Intent.FIRST_FAVOUR, Intent.PAIRS),
    "RT": (Intent.SECOND_FAVOUR, Intent.LADIES),
}
# The intents without which no menu can be worked or left.
_LIFELINES = (Intent.CONFIRM, Intent.BACK, Intent.PAUSE, *DIRECTIONS)
_NUMERALS = tuple("0123456789-")


@dataclass(frozen=True)
class Bindings:
    """The keys, or the pad's buttons, of each intent. The first is the one that prompts show."""

    device: Device
    names: Mapping[Intent, tuple[str, ...]]

    def shown(self, intent: Intent) -> str:
        return next(iter(self.names[intent]), "")

    def meant(self, name: str) -> tuple[Intent, ...]:
        """What a press means. A screen steers by the first intent, so steering comes first."""
        intents = self._holders(name)
        # Nobody is locked out: Enter, Esc and their like also keep their work until given other.
        intents += [
            intent
            for intent in _LIFELINES
            if name == self._default.shown(intent)
            and not (intent in intents or self.rivals(intent, name))
        ]
        return tuple(sorted(intents, key=lambda i: (live(i, self.device) == Where.TYPING, i.value)))

    def rivals(self, intent: Intent, name: str) -> list[Intent]:
        """Those that have this key, and are live somewhere that the intent is."""
        return [other for other in self._holders(name) if rivals(intent, other, self.device)]

    def types_numbers(self, intent: Intent, name: str) -> bool:
        """Whether the key is needed for typing a bet or a count, where the intent is live."""
        among_numbers = bool(live(intent, self.device) & (Where.BET | Where.LEAD | Where.MENU))
        return among_numbers and name in _NUMERALS and name not in self._default.names[intent]

    def rebound(self, intent: Intent, name: str) -> "Bindings | None":
        """With this key for the intent, and its old one for any rival. None if that cannot be."""
        old, names = self.shown(intent), {**self.names, intent: (name,)}
        moved = [(intent, name)]
        # A rival may meet rivals of its own on the key that it gets, so the exchange spreads.
        for mover, taken in moved:
            for rival in self.rivals(mover, taken):
                if rival not in dict(moved):
                    spare = tuple(key for key in names[rival] if key != taken)
                    names[rival] = spare or (old if taken == name else name,)
                    moved += [] if spare else [(rival, names[rival][0])]
        changed = replace(self, names=names)
        return changed if changed.sound else None

    @property
    def sound(self) -> bool:
        """Every key exists, nothing has lost its last one, and no two intents clash."""
        known = ALL_BUTTONS if self.device == Device.PAD else ALL_KEYS
        held = [(intent, name) for intent, names in self.names.items() for name in names]
        return (
            all(name in known and not self.types_numbers(intent, name) for intent, name in held)
            and all(self.names[intent] or not self._default.names[intent] for intent in Intent)
            and not any(
                first == second and rivals(one, other, self.device)
                for (one, first), (other, second) in combinations(held, 2)
            )
        )

    @cached_property
    def changes(self) -> dict[str, tuple[str, ...]]:
        """What differs from the defaults, as it is stored."""
        return {
            intent.name.lower(): names
            for intent, names in self.names.items()
            if names != self._default.names[intent]
        }

    def with_changes(self, changes: Mapping[str, Sequence[str]]) -> "Bindings":
        """With as many of the stored changes as can be had, whatever they hold."""
        wanted = {i: tuple(changes[i.name.lower()]) for i in Intent if i.name.lower() in changes}
        whole = replace(self, names={**self.names, **wanted})
        if not wanted or whole.sound:
            return whole
        bindings = self
        for intent, names in wanted.items():
            bindings = (bindings.rebound(intent, names[0]) if names else None) or bindings
        return bindings

    @property
    def _default(self) -> "Bindings":
        return DEFAULTS[self.device]

    def _holders(self, name: str) -> list[Intent]:
        return [intent for intent, names in self.names.items() if name in names]


def _by_intent(device: Device, table: Mapping[str, Iterable[Intent]]) -> Bindings:
    return Bindings(device, {i: tuple(name for name in table if i in table[name]) for i in Intent})


DEFAULTS = {
    Device.KEYBOARD: _by_intent(Device.KEYBOARD, KEYS),
    Device.PAD: _by_intent(Device.PAD, PAD_BUTTONS),
}
# The setting that holds each device's changes.
STORED_IN = {Device.KEYBOARD: "keys", Device.PAD: "pad_buttons"}
